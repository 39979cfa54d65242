//! Panels, fills and lines.

use super::Canvas;
use super::palette::rgb;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

const CLEAR: Color = Color::new(0.0, 0.0, 0.0, 0.0);

/// How a rounded rectangle is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub top: Color,
    pub bottom: Color,
    /// A line just inside the edge: its width and colour.
    pub border: (f32, Color),
    /// The strength, 0 to 1, of the light that catches the upper edge.
    pub rim: f32,
    /// How far the drop shadow spreads.
    pub shadow: f32,
    /// Light all round the outside: its reach and colour.
    pub glow: (f32, Color),
    /// The strength, 0 to 1, of a candy's shine on the upper half.
    pub gloss: f32,
    /// A darker edge below the rectangle, which makes a button look raised: its height and colour.
    pub lip: (f32, Color),
}

impl Panel {
    /// The violet glass of HUD boxes, cards and quiet buttons.
    pub const GLASS: Self =
        Self::gradient(rgb(0x41307f), rgb(0x261b58)).border(1.0, rgb(0x54439a)).rim(0.3).shadow(14.0);

    pub const fn flat(color: Color) -> Self {
        Self::gradient(color, color)
    }

    pub const fn gradient(top: Color, bottom: Color) -> Self {
        let none = (0.0, CLEAR);
        Self { top, bottom, border: none, rim: 0.0, shadow: 0.0, glow: none, gloss: 0.0, lip: none }
    }

    /// A glossy, raised button.
    pub const fn candy(top: Color, bottom: Color) -> Self {
        let lip =
            Color::new(bottom.r * bottom.r * 0.7, bottom.g * bottom.g * 0.7, bottom.b * bottom.b * 0.7, 1.0);
        Self::gradient(top, bottom).rim(0.7).gloss(1.0).shadow(12.0).lip(4.0, lip)
    }

    /// A border round nothing, for focus rings and the cursor.
    pub const fn outline(width: f32, color: Color) -> Self {
        Self::flat(CLEAR).border(width, color)
    }

    pub const fn border(self, width: f32, color: Color) -> Self {
        Self { border: (width, color), ..self }
    }

    pub const fn rim(self, rim: f32) -> Self {
        Self { rim, ..self }
    }

    pub const fn shadow(self, shadow: f32) -> Self {
        Self { shadow, ..self }
    }

    pub const fn glow(self, reach: f32, color: Color) -> Self {
        Self { glow: (reach, color), ..self }
    }

    pub const fn gloss(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub const fn lip(self, height: f32, color: Color) -> Self {
        Self { lip: (height, color), ..self }
    }
}

#[allow(unused_variables)]
impl Canvas {
    /// A rounded rectangle. The radius stops at half the shorter side, so a large one makes a pill.
    pub fn panel(&mut self, rect: Rect, radius: f32, style: Panel) {}

    /// A round panel.
    pub fn circle(&mut self, center: Vec2, radius: f32, style: Panel) {}

    /// A flat rectangle with hard edges, for dimming.
    pub fn fill(&mut self, rect: Rect, color: Color) {}

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {}
}
