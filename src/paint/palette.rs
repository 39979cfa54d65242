//! The gems' colours, and the colour arithmetic that the rest of the game shares.

use crate::board;
use macroquad::color::Color;

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0)
}

/// The colour `share` of the way from one colour to another, alpha included.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// A kind's colour. The six stay apart under protanopia, deuteranopia and tritanopia.
pub const fn gem_color(kind: board::Color) -> Color {
    rgb(match kind {
        board::Color::Red => 0xde062a,
        board::Color::Blue => 0x3999ff,
        board::Color::Green => 0x36de8a,
        board::Color::Yellow => 0xfff63c,
        board::Color::Purple => 0x8a3cd5,
        board::Color::Orange => 0xf38700,
    })
}
