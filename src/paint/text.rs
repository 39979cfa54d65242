//! Lines of text, and the one-colour icons that are drawn like letters.

use super::Canvas;
use macroquad::color::Color;
use macroquad::math::Vec2;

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
        text.chars().count() as f32 * self.size * (0.52 + self.tracking)
    }

    /// This style, made smaller if the line would be wider than `width`.
    pub fn fit(self, text: &str, width: f32) -> Self {
        let natural = self.width(text);
        if natural > width { Self { size: self.size * width.max(0.0) / natural, ..self } } else { self }
    }
}

/// The width of one line without tracking.
pub fn text_width(text: &str, size: f32) -> f32 {
    TextStyle::new(size, Color::default()).width(text)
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
    Restart,
    Home,
    Calendar,
}

#[allow(unused_variables)]
impl Canvas {
    /// One line of text. `at.y` is the vertical centre of its capitals. A character that the typeface lacks
    /// is drawn as a box.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {}

    /// An icon that fits a square of `size`.
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {}
}
