//! Text's metrics, and how it is drawn.

use super::*;

fn text_width(text: &str, size: f32) -> f32 {
    TextStyle::new(size, WHITE).width(text)
}

#[test]
fn widths_are_those_of_the_typeface() {
    // Fredoka 600 gives 0 an advance of 572 thousandths of an em.
    assert!((text_width("0", 1000.0) - 572.0).abs() < 0.01);
    assert_eq!(text_width("", 20.0), 0.0);
    assert_eq!(text_width("Level 23", 40.0), 2.0 * text_width("Level 23", 20.0));
    assert_eq!(text_width("é", 20.0), text_width("e", 20.0));
}

#[test]
fn a_soft_hyphen_shows_only_at_the_end_of_a_line() {
    assert_eq!(text_width("Edel\u{ad}stein\u{200b}", 20.0), text_width("Edelstein", 20.0));
    assert_eq!(text_width("Edel\u{ad}", 20.0), text_width("Edel-", 20.0));
}

#[test]
fn pairs_are_kerned_and_tracking_lies_between_letters() {
    assert!(text_width("AV", 100.0) < text_width("A", 100.0) + text_width("V", 100.0) - 2.0);
    let tracked = TextStyle::new(100.0, WHITE).tracking(0.1);
    assert!((tracked.width("MOVES") - text_width("MOVES", 100.0) - 40.0).abs() < 0.01);
}

#[test]
fn fitting_shrinks_only_what_is_too_wide() {
    let style = TextStyle::new(40.0, WHITE).tracking(0.1);
    assert_eq!(style.fit("Zen", 500.0), style);
    assert!((style.fit("A very long name", 100.0).width("A very long name") - 100.0).abs() < 0.01);
}

#[test]
fn every_promised_character_has_a_glyph_and_any_other_is_a_box() {
    let drawn = |character: char| {
        let mut canvas = blank();
        canvas.text(&character.to_string(), WINDOW / 2.0, TextStyle::new(50.0, WHITE));
        quads(&canvas, Pass::Shapes).to_vec()
    };
    let missing = drawn('漢');
    assert_eq!(missing.len(), 1);
    for character in ('!'..='~').chain('¡'..='¬').chain('®'..='ÿ').chain("–—‘’“”„…œŁởЖї".chars())
    {
        assert!(!drawn(character).is_empty() && drawn(character) != missing, "{character}");
    }
    for character in ['\0', '\n', '\u{e000}', '😀'] {
        assert_eq!(drawn(character), missing, "{character:?}");
    }
    assert!(drawn(' ').is_empty());
}

#[test]
fn capitals_are_centred_on_the_anchor_and_alignment_moves_the_line() {
    let ink = |style: TextStyle| {
        let mut canvas = blank();
        canvas.text("HH", WINDOW / 2.0, style);
        let (low, high) = extent(quads(&canvas, Pass::Shapes));
        (low + high - WINDOW) / 2.0
    };
    let style = TextStyle::new(100.0, WHITE);
    let half_width = vec2(text_width("HH", 100.0) / 2.0, 0.0);
    assert!(ink(style).length() < 2.0);
    assert!(ink(style.left()).distance(half_width) < 2.0 && ink(style.right()).distance(-half_width) < 2.0);
}

#[test]
fn the_atlas_draws_letters_with_their_holes_and_outlines() {
    let across = |style: TextStyle| {
        let mut canvas = blank();
        canvas.text("O", WINDOW / 2.0, style);
        canvas.glyphs.paint();
        (300..700).map(|x| opacity_at(&canvas, vec2(x as f32, 500.3)) > 0.5).collect::<Vec<bool>>()
    };
    let style = TextStyle::new(300.0, WHITE);
    let plain = across(style);
    let outlined = across(style.outline(15.0, WHITE));
    assert_eq!(
        plain.chunk_by(|a, b| a == b).map(|run| run[0]).collect::<Vec<_>>(),
        [false, true, false, true, false]
    );
    let inked = |row: &[bool]| row.iter().filter(|&&is_inked| is_inked).count();
    assert!((50..=70).contains(&(inked(&outlined) - inked(&plain))), "four edges of 15 pixels");
}

#[test]
fn every_icon_is_its_own_picture_within_its_square() {
    use Icon::*;
    let mut seen = Vec::new();
    let mut canvas = blank();
    let menus = [Pause, Play, Step, Back, Close, Check, Hint, Gear, Question, Share, Home];
    let others = [Undo, StepBack, Review, History, Eye, Down, NextMistake];
    for icon in menus.into_iter().chain(others).chain([Redo, Plus, Mirror, Pencil, Bin, Restart, Globe]) {
        canvas.begin(WINDOW, 1.0);
        canvas.icon(icon, WINDOW / 2.0, 100.0, Color::new(1.0, 0.0, 0.0, 1.0));
        let [quad] = quads(&canvas, Pass::Shapes) else { panic!("{icon:?} is one quad") };
        let (low, high) = extent(&[*quad]);
        assert!(
            low.min_element() > 448.0 && high.max_element() < 552.0 && area(&[*quad]) > 3000.0,
            "{icon:?}"
        );
        assert!(!seen.contains(&(quad[0].uv, quad[0].accent)), "{icon:?}");
        seen.push((quad[0].uv, quad[0].accent));
    }
}
