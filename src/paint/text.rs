//! Lines of text, and the one-colour icons that are drawn like letters.

use super::batch::Vertex;
use super::font::{CAP_HEIGHT, FIRST_ICON, Font, Glyph};
use super::glyph_atlas::{self, FIELD_SPAN, OUTER_REACH};
use super::glyph_packs::{base_font, find, is_among_letters};
use super::kept::Stroke;
use super::shapes::{Band, SHADOW, Wash};
use super::{Canvas, GlyphPack};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

// In ems.
const MAX_OUTLINE: f32 = 0.14;
const SHADOW_DROP: f32 = 0.06;
const SHADOW_BLUR: f32 = 0.06;
/// The width of a letter's smoothed edge, in physical pixels.
const EDGE_PIXELS: f32 = 1.4;

/// Marks where a word may be broken. It is drawn only at the end of a line.
pub const SOFT_HYPHEN: char = '\u{ad}';

/// Which part of a line lies at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The em, in pixels. Capitals are 0.7 of it tall.
    pub size: f32,
    pub color: Color,
    /// The colour at the baseline, if it differs from that at the top of the capitals.
    pub bottom: Option<Color>,
    pub align: Align,
    /// Its width in pixels (at most 0.14 of the size) and its colour.
    pub outline: Option<(f32, Color)>,
    pub shadow: bool,
    /// Extra space between letters, in ems.
    pub tracking: f32,
}

impl TextStyle {
    /// Plain, centred text.
    pub const fn new(size: f32, color: Color) -> Self {
        Self { size, color, bottom: None, align: Align::Center, outline: None, shadow: false, tracking: 0.0 }
    }

    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn gradient(self, bottom: Color) -> Self {
        Self { bottom: Some(bottom), ..self }
    }

    pub const fn outline(self, width: f32, color: Color) -> Self {
        Self { outline: Some((width, color)), ..self }
    }

    pub const fn shadow(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub const fn tracking(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// The width of one line in this style, tracking included.
    pub fn width(&self, text: &str) -> f32 {
        lay_out(text, self.tracking, &mut |_, _, _| {}) * self.size
    }

    fn left_of(&self, text: &str, anchor: f32) -> f32 {
        match self.align {
            Align::Left => anchor,
            Align::Center => anchor - self.width(text) / 2.0,
            Align::Right => anchor - self.width(text),
        }
    }

    /// This style, first without its tracking and then smaller, if the line would be wider than `width`.
    pub fn fit(self, text: &str, width: f32) -> Self {
        let natural = self.width(text);
        if natural <= width {
            self
        } else if self.tracking > 0.0 {
            self.tracking(0.0).fit(text, width)
        } else {
            Self { size: self.size * width.max(0.0) / natural, ..self }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Pause,
    Play,
    /// A triangle against a bar: one move on.
    Step,
    Back,
    Close,
    Check,
    /// A light bulb.
    Hint,
    Gear,
    Question,
    Share,
    Home,
    Undo,
    StepBack,
    Review,
    History,
    Eye,
    Down,
    NextMistake,
    Redo,
    Plus,
    Minus,
    Mirror,
    Pencil,
    Bin,
    Restart,
    #[allow(dead_code)]
    Globe,
}

/// Marks that only say where a line may break, or may not.
pub(super) fn is_unseen(character: char) -> bool {
    matches!(character, SOFT_HYPHEN | '\u{200b}' | '\u{2060}')
}

/// Calls `visit` with each glyph and its place along the line, and returns the line's width; all in ems.
fn lay_out(text: &str, tracking: f32, visit: &mut dyn FnMut(&'static Font, &Glyph, f32)) -> f32 {
    let mut x = 0.0;
    let mut previous: Option<(&Font, &Glyph)> = None;
    let hyphen = text.ends_with(SOFT_HYPHEN).then_some('-');
    for character in text.chars().filter(|&character| !is_unseen(character)).chain(hyphen) {
        let Some((font, glyph)) = find(character).or_else(|| find(char::REPLACEMENT_CHARACTER)) else {
            continue;
        };
        if let Some((font_before, before)) = previous {
            x += tracking + if font_before.number == font.number { font.kerning(before, glyph) } else { 0.0 };
        }
        visit(font, glyph, x);
        x += glyph.advance;
        previous = Some((font, glyph));
    }
    x
}

/// The first character of a text that would be drawn as a box.
#[cfg(test)]
pub fn first_box(text: &str) -> Option<char> {
    text.chars().find(|&character| !is_unseen(character) && find(character).is_none())
}

/// One coat of paint over glyphs.
#[derive(Clone, Copy)]
struct Coat {
    size: f32,
    band: Band,
    wash: Wash,
}

impl Canvas {
    /// One line of text. `at.y` is the vertical centre of its capitals. A character that the typeface lacks
    /// is drawn as a box.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        self.lacks_letters |= !text.is_ascii()
            && text.chars().any(|character| is_among_letters(character) && find(character).is_none());
        #[cfg(test)]
        self.mark_text(text, vec2(style.left_of(text, at.x), at.y), style);
        self.stroke(&Stroke::text(text, at, style), &|canvas| canvas.paint_text(text, at, style));
    }

    fn paint_text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let size = style.size;
        let left = style.left_of(text, at.x);
        let baseline = at.y + CAP_HEIGHT * size / 2.0;
        let softness = self.pixel() * EDGE_PIXELS;
        let outline = style.outline.map(|(width, color)| (width.min(MAX_OUTLINE * size), color));
        // Each coat covers the whole line before the next, or an outline would cut into the letter before.
        let mut paint = |drop: f32, band: Band, wash: Wash| {
            lay_out(text, style.tracking, &mut |font, glyph, x| {
                self.glyph(font, glyph, vec2(left + x * size, baseline + drop), Coat { size, band, wash });
            });
        };
        if style.shadow {
            let band =
                Band::within(outline.map_or(0.0, |(width, _)| width), softness.max(SHADOW_BLUR * size));
            paint(SHADOW_DROP * size, band, Wash::flat(SHADOW.with_alpha(SHADOW.a * style.color.a)));
        }
        if let Some((width, color)) = outline {
            paint(0.0, Band::within(width, softness), Wash::flat(color.with_alpha(color.a * style.color.a)));
        }
        let top = (baseline - CAP_HEIGHT * size, style.color);
        paint(
            0.0,
            Band::within(0.0, softness),
            Wash { top, bottom: (baseline, style.bottom.unwrap_or(style.color)) },
        );
    }

    /// An icon that fits a square of `size`.
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {
        self.stroke(&Stroke::Icon { icon, center, size, color }, &|canvas| {
            let coat =
                Coat { size, band: Band::within(0.0, canvas.pixel() * EDGE_PIXELS), wash: Wash::flat(color) };
            if let Some(glyph) = base_font().glyph(FIRST_ICON + icon as u32) {
                canvas.glyph(base_font(), glyph, center, coat);
            }
        });
    }

    /// The pack that would have spared this picture a box. Only the web can be without one.
    #[allow(dead_code, reason = "only the web fetches packs")]
    pub fn lacking_pack(&self) -> Option<GlyphPack> {
        self.lacks_letters.then_some(GlyphPack::Letters)
    }

    fn glyph(&mut self, font: &'static Font, glyph: &Glyph, origin: Vec2, Coat { size, band, wash }: Coat) {
        let params = band.ramps(OUTER_REACH * size, FIELD_SPAN * size);
        for &(outline, offset) in font.parts(glyph) {
            let Some(field) = self.glyphs.want(font, outline) else { continue };
            let corner = |texel: Vec2| {
                let position = origin + (offset + field.corner + texel / field.texels_per_em) * size;
                (position, (field.texels.point() + texel) / glyph_atlas::SIDE as f32)
            };
            // The quad leaves out the part of the field that this coat does not reach.
            let trim = ((OUTER_REACH - band.reach() / size) * field.texels_per_em).max(0.5);
            let (low, low_uv) = corner(Vec2::splat(trim));
            let (high, high_uv) = corner(field.texels.size() - trim);
            let xs = [(low.x, low_uv.x), (high.x, high_uv.x)];
            let ys = [(low.y, low_uv.y), (high.y, high_uv.y)];
            let accent = [1 + field.channel, 0, 0, 0];
            self.upright(xs, ys, Vertex { params, accent, ..Vertex::default() }, wash);
        }
    }
}
