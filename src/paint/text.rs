//! Lines of text, and the one-colour icons that are drawn like letters.

use super::Canvas;
use super::batch::Vertex;
use super::font::{ATLAS_WIDTH, CAP_HEIGHT, FIRST_ICON, FONT, Glyph, OUTER_REACH, TEXELS_PER_EM};
use super::glyph_atlas::{FIELD_SPAN, FIELD_START};
use super::shapes::{Band, SHADOW, Wash};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

// In ems.
const MAX_OUTLINE: f32 = 0.14;
const SHADOW_DROP: f32 = 0.06;
const SHADOW_BLUR: f32 = 0.06;
/// The width of a letter's smoothed edge, in physical pixels.
const EDGE_PIXELS: f32 = 1.4;
/// The `accent` that makes `shape.glsl` read its distance from the glyph atlas.
const FROM_GLYPH_ATLAS: [u8; 4] = [1, 0, 0, 0];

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
        lay_out(text, self.tracking, &mut |_, _| {}) * self.size
    }

    /// This style, made smaller if the line would be wider than `width`.
    pub fn fit(self, text: &str, width: f32) -> Self {
        let natural = self.width(text);
        if natural > width { Self { size: self.size * width.max(0.0) / natural, ..self } } else { self }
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
    #[allow(dead_code)]
    Up,
    Down,
    NextMistake,
    Redo,
    Plus,
    Minus,
    Mirror,
    Pencil,
    Bin,
    Restart,
}

/// Calls `visit` with each glyph and its place along the line, and returns the line's width; all in ems.
fn lay_out(text: &str, tracking: f32, visit: &mut dyn FnMut(&Glyph, f32)) -> f32 {
    let font = &*FONT;
    let mut x = 0.0;
    let mut previous = None;
    for character in text.chars() {
        let glyph = font.glyph(code_of(character));
        if let Some(previous) = previous {
            x += font.kerning(previous, glyph) + tracking;
        }
        visit(glyph, x);
        x += glyph.advance;
        previous = Some(glyph);
    }
    x
}

/// Icons live among the private code points, where a level's name must not reach them.
fn code_of(character: char) -> u32 {
    if u32::from(character) < FIRST_ICON { character.into() } else { char::REPLACEMENT_CHARACTER.into() }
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
        let size = style.size;
        let left = match style.align {
            Align::Left => at.x,
            Align::Center => at.x - style.width(text) / 2.0,
            Align::Right => at.x - style.width(text),
        };
        let baseline = at.y + CAP_HEIGHT * size / 2.0;
        let softness = self.pixel() * EDGE_PIXELS;
        let outline = style.outline.map(|(width, color)| (width.min(MAX_OUTLINE * size), color));
        // Each coat covers the whole line before the next, or an outline would cut into the letter before.
        let mut paint = |drop: f32, band: Band, wash: Wash| {
            lay_out(text, style.tracking, &mut |glyph, x| {
                self.glyph(glyph, vec2(left + x * size, baseline + drop), Coat { size, band, wash });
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
        let coat =
            Coat { size, band: Band::within(0.0, self.pixel() * EDGE_PIXELS), wash: Wash::flat(color) };
        self.glyph(FONT.glyph(FIRST_ICON + icon as u32), center, coat);
    }

    fn glyph(&mut self, glyph: &Glyph, origin: Vec2, Coat { size, band, wash }: Coat) {
        let font = &*FONT;
        let atlas_size = vec2(ATLAS_WIDTH as f32, font.atlas_height as f32);
        // The quad leaves out the part of the field that this coat does not reach.
        let trim = (OUTER_REACH - band.reach() / size * TEXELS_PER_EM).max(0.5);
        let params = band.ramps(FIELD_START * size, FIELD_SPAN * size);
        let vertex = Vertex { params, accent: FROM_GLYPH_ATLAS, ..Vertex::default() };
        for &(outline, offset) in &glyph.parts {
            let outline = &font.outlines[outline];
            let corner = |texel: Vec2| {
                let position = origin + (offset + outline.bounds.point() + texel / TEXELS_PER_EM) * size;
                (position, (outline.texels.point() + texel) / atlas_size)
            };
            let (low, low_uv) = corner(Vec2::splat(trim));
            let (high, high_uv) = corner(outline.texels.size() - trim);
            let xs = [(low.x, low_uv.x), (high.x, high_uv.x)];
            let ys = [(low.y, low_uv.y), (high.y, high_uv.y)];
            self.upright(xs, ys, vertex, wash);
        }
    }
}
