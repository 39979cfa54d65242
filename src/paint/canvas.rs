//! One frame's picture as plain data, and the pen that places, fades and clips what is drawn.

use super::palette::rgb;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

/// Within a tier, shapes and text lie lowest, then pieces, then effects; each in the order drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// The board, the HUD and the menus.
    Scene,
    /// Pop-up points, banners and cards: above all of the scene.
    Overlay,
}

/// The living background: a waving gradient under three orbiting glows. It moves with [`Canvas::set_time`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    pub top: Color,
    pub bottom: Color,
    /// Light that is added at the upper left, the middle right and the bottom. Dark, rich colours suit it.
    pub glows: [Color; 3],
}

impl Backdrop {
    /// Violet over midnight blue.
    pub const DUSK: Self = Self::new(0x3b1d78, 0x0f1740, [0x5a1650, 0x2a1a78, 0x0a3a68]);

    /// From colours written as `0xRRGGBB`.
    pub const fn new(top: u32, bottom: u32, glows: [u32; 3]) -> Self {
        Self { top: rgb(top), bottom: rgb(bottom), glows: [rgb(glows[0]), rgb(glows[1]), rgb(glows[2])] }
    }

    /// The backdrop `share` of the way to another, for cross-fades.
    pub fn mix(self, to: Self, share: f32) -> Self {
        let blend = |from, to| super::mix(from, to, share);
        Self {
            top: blend(self.top, to.top),
            bottom: blend(self.bottom, to.bottom),
            glows: [0, 1, 2].map(|index| blend(self.glows[index], to.glows[index])),
        }
    }
}

/// The tier, transform, opacity and clip that apply to whatever is drawn next.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    tier: Tier,
}

/// One frame's picture. It needs no window, and allocates nothing once it has held its busiest frame.
#[derive(Default)]
pub struct Canvas;

#[allow(unused_variables)]
impl Canvas {
    pub fn new() -> Self {
        Self
    }

    /// Starts a new picture with a fresh pen. The backdrop, the time and the Shapes setting carry over.
    pub fn begin(&mut self, size: Vec2, pixel_ratio: f32) {}

    pub fn backdrop(&mut self, backdrop: Backdrop) {}

    /// Sets the clock of everything that moves at rest, in seconds. Call it before drawing pieces.
    pub fn set_time(&mut self, seconds: f64) {}

    /// Whether a gem's whole outline is its kind's shape.
    pub fn set_shapes(&mut self, shapes: bool) {}

    /// The pen as it is now, to hand to [`Self::restore`].
    pub fn save(&self) -> Pen {
        Pen { tier: Tier::Scene }
    }

    pub fn restore(&mut self, pen: Pen) {}

    pub fn tier(&mut self, tier: Tier) {}

    /// Moves all later drawing, on top of the transform so far.
    pub fn translate(&mut self, offset: Vec2) {}

    /// Scales all later drawing about a point, on top of the transform so far.
    pub fn scale_about(&mut self, pivot: Vec2, factor: f32) {}

    /// Multiplies the opacity of all later drawing.
    pub fn fade(&mut self, opacity: f32) {}

    /// Cuts all later drawing to a rectangle (under the current transform), within the clip so far.
    pub fn clip(&mut self, rect: Rect) {}
}
