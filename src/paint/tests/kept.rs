//! Whatever earlier frames drew, a frame has the quads that it would have had without them.

use quad_rand::RandGenerator;

use super::*;
use crate::paint::kept::KeptStrokes;

/// Draws a stroke for each of `choices`, whose digits in base 3 vary one thing each.
fn draw(canvas: &mut Canvas, choices: &[u32], pixel_ratio: f32) -> [Vec<Quad>; 2] {
    canvas.begin(WINDOW, pixel_ratio);
    for &choice in choices {
        let digit = |place: u32| (choice / 3_u32.pow(place) % 3) as usize;
        let amount = |place: u32| digit(place) as f32;
        let pen = canvas.save();
        canvas.tier([Tier::Scene, Tier::Scene, Tier::Overlay][digit(0)]);
        canvas.fade(1.0 - 0.5 * amount(1));
        canvas.translate(Vec2::X * amount(2));
        canvas.clip(Rect::new(0.0, 0.0, [1000.0, 1000.0, 120.0][digit(3)], 1000.0));
        let at = Vec2::splat(100.0 + amount(4));
        let color = WHITE.with_alpha(1.0 - 0.2 * amount(5));
        let size = 20.0 + amount(6);
        match (digit(7), digit(8)) {
            (0, text) => canvas.text(["12", "21", "直す"][text], at, TextStyle::new(size, color).shadow()),
            (1, 0) => canvas.line(at, 2.0 * at, size, color),
            (1, icon) => canvas.icon([Icon::Gear, Icon::Home][icon - 1], at, size, color),
            (_, rim) => canvas.circle(at, size, Panel::flat(color).rim(0.3 * rim as f32)),
        }
        canvas.restore(pen);
        // These are no strokes, but they move those that follow.
        (0..digit(9)).for_each(|_| canvas.fill(Rect::new(at.x, at.y, size, size), color));
    }
    canvas.batches.each_ref().map(|tier| tier[Pass::Shapes as usize].quads.to_vec())
}

#[test]
fn a_frame_is_the_same_whatever_was_drawn_before_it() {
    let random = RandGenerator::new();
    let mut canvas = blank();
    let mut forgetful = blank();
    let mut choices = Vec::new();
    let mut pixel_ratio = 1.0;
    for frame in 0..600 {
        let place = random.gen_range(0, choices.len().max(1));
        match random.gen_range(0, 12) {
            0 => pixel_ratio = 3.0 - pixel_ratio,
            1 => GlyphPack::choose([None, Some(GlyphPack::Japanese), Some(GlyphPack::Chinese)][frame % 3]),
            2 => choices.truncate(place),
            // Now and then more than there is room to keep.
            3 if frame % 4 == 0 => choices.extend((0..700).map(|_| random.rand() / 2)),
            4..6 => choices.insert(place, random.rand() / 2),
            _ if choices.is_empty() => {}
            _ => choices[place] += 3_u32.pow(random.gen_range(0, 10)),
        }
        forgetful.kept = KeptStrokes::new();
        let is_same = draw(&mut canvas, &choices, pixel_ratio) == draw(&mut forgetful, &choices, pixel_ratio);
        assert!(is_same, "frame {frame}");
    }
}

#[test]
fn a_text_follows_its_glyphs_when_the_atlas_starts_again() {
    let text = |canvas: &mut Canvas| {
        canvas.begin(WINDOW, 1.0);
        canvas.text("12", Vec2::splat(100.0), TextStyle::new(20.0, WHITE));
        quads(canvas, Pass::Shapes).to_vec()
    };
    let mut canvas = blank();
    canvas.glyphs.paint_base_font();
    let before = text(&mut canvas);
    let fonts = GlyphPack::ALL.map(|pack| pack.font().unwrap());
    let mut outlines =
        fonts.into_iter().flat_map(|font| (0..font.outlines.len()).map(move |outline| (font, outline)));
    assert!(outlines.any(|(font, outline)| canvas.glyphs.want(font, outline).is_none()));
    let after = text(&mut canvas);
    assert!(after != before && after == text(&mut blank()));
}
