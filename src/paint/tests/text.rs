//! Text's metrics, and the glyph atlas.

use super::*;
use crate::paint::font::{ATLAS_WIDTH, FONT, TEXELS_PER_EM};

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
fn level_files_are_warned_of_exactly_the_letters_that_the_typeface_lacks() {
    let box_glyph = FONT.glyph(char::REPLACEMENT_CHARACTER.into());
    for letter in '\0'..='\u{d7ff}' {
        let is_in_typeface = !std::ptr::eq(FONT.glyph(letter.into()), box_glyph);
        assert_eq!(crate::formats::level_file::is_drawable(letter), is_in_typeface, "{letter:?}");
    }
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
    for character in ('!'..='~').chain('¡'..='¬').chain('®'..='ÿ').chain("–—‘’“”…".chars())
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
    let glyphs = glyph_atlas::paint(&FONT);
    let across = |style: TextStyle| {
        let mut canvas = blank();
        canvas.text("O", WINDOW / 2.0, style);
        (300..700).map(|x| opacity_at(&canvas, vec2(x as f32, 500.3), &glyphs) > 0.5).collect::<Vec<bool>>()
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
fn each_field_has_its_own_place_and_ends_far_outside_its_outline() {
    let glyphs = glyph_atlas::paint(&FONT);
    let mut is_taken = vec![false; glyphs.len()];
    for outline in &FONT.outlines {
        let [left, top, width, height] =
            [outline.texels.x, outline.texels.y, outline.texels.w, outline.texels.h].map(|n| n as usize);
        assert!(left + width <= ATLAS_WIDTH && outline.bounds.w * TEXELS_PER_EM > width as f32 - 0.01);
        for (x, y) in (0..width * height).map(|index| (index % width, index / width)) {
            let index = (top + y) * ATLAS_WIDTH + left + x;
            assert!(!std::mem::replace(&mut is_taken[index], true));
            let is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            assert!(!is_border || glyphs[index][0] > 240, "a contour leaks");
        }
    }
}

#[test]
fn every_icon_is_its_own_picture_within_its_square() {
    use Icon::*;
    let mut seen = Vec::new();
    let menus = [Pause, Play, Step, Back, Close, Check, Hint, Gear, Question, Share, Home];
    let others = [Undo, StepBack, Review, History, Eye, Up, Down, NextMistake];
    for icon in menus.into_iter().chain(others).chain([Redo, Plus, Mirror, Pencil, Bin, Restart]) {
        let mut canvas = blank();
        canvas.icon(icon, WINDOW / 2.0, 100.0, Color::new(1.0, 0.0, 0.0, 1.0));
        let [quad] = quads(&canvas, Pass::Shapes) else { panic!("{icon:?} is one quad") };
        let (low, high) = extent(&[*quad]);
        assert!(
            low.min_element() > 448.0 && high.max_element() < 552.0 && area(&[*quad]) > 3000.0,
            "{icon:?}"
        );
        assert!(!seen.contains(&quad[0].uv), "{icon:?}");
        seen.push(quad[0].uv);
    }
}
