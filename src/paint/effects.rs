//! Sparks, debris and light. All but shards add light to what is beneath; a colour's alpha is its strength.

use super::Canvas;
use macroquad::color::Color;
use macroquad::math::Vec2;

/// The outline of a piece of debris.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shard {
    /// A faceted chip of gem or ice; long and thin, a splinter.
    Chip,
    Leaf,
    /// A slip of paper.
    Confetti,
}

#[allow(unused_variables)]
impl Canvas {
    /// A four-pointed twinkle with a white heart. `radius` reaches its tips.
    pub fn spark(&mut self, center: Vec2, radius: f32, angle: f32, color: Color) {}

    /// A soft ball of light that fades to nothing at `radius`.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {}

    /// Solid debris of the full `size`, whose facets catch the light as `angle` turns. Swing one side of
    /// `size` through zero to make it tumble.
    pub fn shard(&mut self, shard: Shard, center: Vec2, size: Vec2, angle: f32, color: Color) {}

    /// A round-ended ray with a white-hot core. `width` includes its halo.
    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {}

    /// A shock wave: a bright front at `radius`, with a wake of `thickness` inside it.
    pub fn ring(&mut self, center: Vec2, radius: f32, thickness: f32, color: Color) {}

    /// Lightning. `width` includes its halo, and each `seed` gives another path.
    pub fn arc(&mut self, from: Vec2, to: Vec2, width: f32, color: Color, seed: u32) {}

    /// A sunburst, turned by `angle`. Unlike the other effects it is drawn among the shapes, in their order,
    /// so that a card or a star can stand in front of it.
    pub fn rays(&mut self, center: Vec2, radius: f32, angle: f32, color: Color) {}
}
