//! The glyph packs, and the atlas that holds their fields.

use std::collections::BTreeSet;

use super::*;
use crate::formats::level_file::is_drawable;
use crate::paint::font::Font;
use crate::paint::glyph_atlas::{FIELD_SPAN, GlyphAtlas, OUTER_REACH, SIDE};
use crate::paint::glyph_packs::{base_font, find, is_among_letters};
use crate::paint::text::is_unseen;
use crate::words::Language;

fn font_of(pack: GlyphPack) -> &'static Font {
    pack.font().unwrap()
}

fn finish(atlas: &mut GlyphAtlas) -> usize {
    1 + std::iter::from_fn(|| atlas.paint().then_some(())).count()
}

#[test]
fn each_language_has_a_glyph_for_all_that_it_says() {
    let mut lacking = BTreeSet::new();
    for language in &Language::ALL[1..] {
        let file = format!("assets/languages/{}.po", language.tag());
        let pack = GlyphPack::for_language(language.tag());
        // The web has fetched only the language's own pack, and the base font's ideographs may be another's forms.
        let is_held = |character: char| {
            let has_it = |font: &Font| font.glyph(character.into()).is_some();
            pack.map(font_of).is_some_and(has_it) || (character < '\u{3000}' && has_it(base_font()))
        };
        let text = std::fs::read_to_string(&file).unwrap();
        let characters = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
        for character in characters.filter(|&character| !is_unseen(character) && !is_held(character)) {
            lacking.insert(format!("{character} (U+{:04X}) in {file}", u32::from(character)));
        }
    }
    assert!(lacking.is_empty(), "run `./build.sh fonts`: there is no glyph for {lacking:#?}");
}

#[test]
fn the_base_font_has_each_languages_own_name() {
    for character in Language::ALL.into_iter().flat_map(|language| language.own_name().chars()) {
        assert!(base_font().glyph(character.into()).is_some(), "{character}");
    }
}

#[test]
fn level_files_are_warned_of_exactly_the_letters_that_are_drawn_as_boxes() {
    assert_eq!(first_box("Łódź Привет, Ґанок їжака, Ђурђевак, Việt Nước, Șț İıĞ"), None);
    // The base font's few ideographs are no use to a level, and a level file's spaces are plain.
    for letter in ('\0'..'\u{3000}').filter(|&letter| letter != '\u{202f}') {
        assert_eq!(is_drawable(letter), find(letter).is_some(), "{letter:?}");
        let is_in_pack = font_of(GlyphPack::Letters).glyph(letter.into()).is_some();
        let is_in_base = base_font().glyph(letter.into()).is_some();
        assert!(is_among_letters(letter) == is_in_pack || is_in_base, "{letter:?}");
    }
}

#[test]
fn japanese_and_chinese_each_draw_their_own_form_of_a_character() {
    for pack in [Some(GlyphPack::Japanese), Some(GlyphPack::Chinese), None] {
        GlyphPack::choose(pack);
        assert_eq!(find('石').map(|(font, _)| font.number), pack.map(|pack| pack as usize));
    }
}

#[test]
fn a_cut_or_foreign_pack_is_refused_and_a_damaged_one_does_no_harm() {
    let whole = GlyphPack::Russian.embedded();
    assert!(GlyphPack::Russian.install(whole) && !GlyphPack::Chinese.install(whole));
    assert!(!GlyphPack::Russian.install(b"<!doctype html><title>Not found</title>"));
    assert!((0..whole.len()).step_by(37).all(|length| !GlyphPack::Russian.install(&whole[..length])));

    let mut accepted = 0;
    for place in (1..whole.len()).step_by(97) {
        let mut damaged = whole.to_vec();
        damaged[place] ^= 1 << (place % 8);
        let Some(font) = Font::read(damaged.leak()) else { continue };
        let font: &'static Font = Box::leak(Box::new(font));
        let mut atlas = GlyphAtlas::new();
        let sound = font_of(GlyphPack::Russian);
        for (index, _) in font.outlines.iter().enumerate().filter(|(index, outline)| {
            sound.outlines.get(*index).is_none_or(|sound| sound.bounds != outline.bounds)
        }) {
            atlas.want(font, index);
            accepted += 1;
        }
        atlas.paint();
    }
    assert!(accepted > 10, "{accepted}");
}

#[test]
fn a_field_is_within_a_sixth_of_a_texel_of_the_true_distance() {
    GlyphPack::choose(Some(GlyphPack::Japanese));
    let mut atlas = GlyphAtlas::new();
    for (font, glyph) in "G&a.語Жぬポ".chars().map(|character| find(character).unwrap()) {
        let outline = font.parts(glyph)[0].0;
        let field = atlas.want(font, outline).unwrap();
        atlas.paint();
        let mut edges = Vec::new();
        font.outlines[outline].for_each_edge(&mut |from, to| edges.push((from, to)));
        let width = field.texels.w as usize;
        for texel in
            (0..width * field.texels.h as usize).map(|at| vec2((at % width) as f32, (at / width) as f32))
        {
            let point = field.corner + (texel + 0.5) / field.texels_per_em;
            let to_edge = |&(from, to): &(Vec2, Vec2)| {
                let share = (point - from).dot(to - from) / from.distance_squared(to).max(1e-12);
                point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
            };
            let is_passed = |(from, to): &&(Vec2, Vec2)| {
                (from.y <= point.y) != (to.y <= point.y)
                    && from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y) < point.x
            };
            let sign = if edges.iter().filter(is_passed).count() % 2 == 1 { -1.0 } else { 1.0 };
            let truth = sign * edges.iter().map(to_edge).fold(f32::MAX, f32::min);
            let at = field.texels.point() + texel;
            let value = atlas.texels[4 * (at.y as usize * SIDE + at.x as usize) + usize::from(field.channel)];
            let read = OUTER_REACH + FIELD_SPAN * f32::from(value) / 255.0;
            let error = (read - truth.max(OUTER_REACH + FIELD_SPAN)).abs() * field.texels_per_em;
            // The border is left blank.
            assert!(error < 0.15 || truth > OUTER_REACH - 0.02, "{error} at {texel} of {outline}");
            assert!(error < 0.05 || truth.abs() * field.texels_per_em > 1.4, "{error} at the edge");
        }
    }
}

#[test]
fn a_whole_language_is_painted_ahead_without_allocating_and_then_the_atlas_rests() {
    for pack in [None, Some(GlyphPack::Russian), Some(GlyphPack::Japanese), Some(GlyphPack::Chinese)] {
        GlyphPack::choose(pack);
        let fonts: Vec<_> = [base_font()].into_iter().chain(pack.map(font_of)).collect();
        let mut atlas = GlyphAtlas::new();
        atlas.want(base_font(), 0);
        let mut frames = 0;
        assert_eq!(allocation_counter::measure(|| frames = finish(&mut atlas)).count_total, 0);
        assert!((3..120).contains(&frames), "{frames} frames for {pack:?}");
        assert!(atlas.take_changes().is_some());

        let mut fields = Vec::new();
        for font in fonts {
            fields.extend((0..font.outlines.len()).map(|outline| atlas.want(font, outline).expect("room")));
        }
        assert!(!atlas.paint() && atlas.take_changes().is_none(), "{pack:?}");
        for (index, field) in fields.iter().enumerate() {
            let inner = Rect { w: field.texels.w - 0.5, h: field.texels.h - 0.5, ..field.texels };
            let collides = |other: &glyph_atlas::Field| {
                let other_inner = Rect { w: other.texels.w - 0.5, h: other.texels.h - 0.5, ..other.texels };
                other.channel == field.channel && other_inner.overlaps(&inner)
            };
            assert!(!fields[..index].iter().any(collides) && inner.right().max(inner.bottom()) < SIDE as f32);
        }
    }
}

#[test]
fn english_needs_no_upload_after_the_first_frame() {
    let mut atlas = GlyphAtlas::new();
    atlas.paint_base_font();
    assert!(atlas.take_changes().is_some());
    assert!(!atlas.paint() && atlas.take_changes().is_none());
}

#[test]
fn a_full_atlas_starts_again_with_what_the_next_frame_draws() {
    let mut atlas = GlyphAtlas::new();
    let outlines = |font: &'static Font| (0..font.outlines.len()).map(move |outline| (font, outline));
    let copies = (1..=4).map(|number| {
        let mut font = Font::read(GlyphPack::Letters.embedded()).unwrap();
        font.number = number;
        &*Box::leak(Box::new(font))
    });
    let (font, outline) =
        copies.flat_map(outlines).find(|&(font, outline)| atlas.want(font, outline).is_none()).unwrap();
    assert!(atlas.paint());
    atlas.begin_frame();
    assert!(atlas.want(font, outline).is_some());
    atlas.paint();
    let (top, texels) = atlas.take_changes().unwrap();
    let inked = texels.iter().filter(|&&value| value > 0).count();
    assert!(top == 0 && texels.len() == 4 * SIDE * SIDE && (100..10_000).contains(&inked), "{inked}");
}
