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

/// What a kind shades to, its own colour, and what it brightens to. Shade deepens the hue and never greys it.
pub const fn gem_tones(kind: board::Color) -> [Color; 3] {
    let (deep, pale) = match kind {
        board::Color::Red => (0x4c0020, 0xff625c),
        board::Color::Blue => (0x08209c, 0x8cecff),
        board::Color::Green => (0x004c40, 0x94ffb4),
        board::Color::Yellow => (0xc27200, 0xffffc0),
        board::Color::Purple => (0x240664, 0xdc74ff),
        board::Color::Orange => (0x901c00, 0xffd450),
    };
    [rgb(deep), gem_color(kind), rgb(pale)]
}

/// The tones of the light round a piece that has no kind.
pub const NEUTRAL_TONES: [Color; 3] = [rgb(0x8060c0), rgb(0xffc890), rgb(0xfff4ff)];
/// The tones of a silhouette.
pub const INK_TONES: [Color; 3] = [rgb(0x120529); 3];
