//! Sparks, debris and light. All but shards add light to what is beneath; a colour's alpha is its strength.

use super::Canvas;
use super::batch::Vertex;
use super::canvas::Pass;
use super::shapes::LUMINOUS;
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;

/// The outline of a piece of debris.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shard {
    /// A faceted chip of gem or ice; long and thin, a splinter.
    Chip,
    Leaf,
    /// A slip of paper.
    Confetti,
}

// The forms of `effect.glsl`. Those of the shards follow.
const LIGHT: u8 = 0;
const SPARK: u8 = 1;
const FIRST_SHARD: u8 = 2;

const LAMP: Vec2 = vec2(-0.55, -0.835);
const RING_STEPS: usize = 48;
/// The width of a ring's outer glow, as a share of its wake.
const RING_FRONT: f32 = 0.3;
const ARC_MAX_STEPS: usize = 12;
/// The length of one stroke of lightning, in widths.
const ARC_STEP: f32 = 1.5;
const RAY_COUNT: usize = 16;
/// Half the width of a ray, as a share of the angle between rays.
const RAY_SPREAD: f32 = 0.36;
const RAY_SHARPNESS: f32 = 4.0;
/// The reach of the glow between the rays, as a share of their length.
const RAY_HALO: f32 = 0.6;

impl Canvas {
    /// A four-pointed twinkle with a white heart. `radius` reaches its tips.
    pub fn spark(&mut self, center: Vec2, radius: f32, angle: f32, color: Color) {
        let vertex = Vertex { accent: [SPARK, 0, 0, 0], ..self.light(color, 1.0) };
        self.speck(center, Vec2::splat(radius), Vec2::from_angle(angle), vertex);
    }

    /// A soft ball of light that fades to nothing at `radius`.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.speck(center, Vec2::splat(radius), Vec2::X, self.light(color, 0.0));
    }

    /// Solid debris of the full `size`, whose facets catch the light as `angle` turns. Swing one side of
    /// `size` through zero to make it tumble.
    pub fn shard(&mut self, shard: Shard, center: Vec2, size: Vec2, angle: f32, color: Color) {
        let turn = Vec2::from_angle(angle);
        let lamp = vec2(turn.x, -turn.y).rotate(LAMP) * size.signum();
        let pixel = (2.0 * self.pixel() / size.abs().min_element()).min(1.0);
        let vertex = Vertex {
            color: self.ink(color),
            accent: [FIRST_SHARD + shard as u8, 0, 0, 0],
            params: [pixel, 0.0, lamp.x, lamp.y],
            ..Vertex::default()
        };
        self.speck(center, size / 2.0, turn, vertex);
    }

    /// A round-ended ray with a white-hot core. `width` includes its halo.
    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.capsule(Pass::Effects, from, to, width / 2.0, self.light(color, 1.0));
    }

    /// A shock wave: a bright front at `radius`, with a wake of `thickness` inside it.
    pub fn ring(&mut self, center: Vec2, radius: f32, thickness: f32, color: Color) {
        let sides = [((radius - thickness).max(0.0), 0.25), (radius + thickness * RING_FRONT, 0.9)];
        let step = Vec2::from_angle(TAU / RING_STEPS as f32);
        let mut from = Vec2::X;
        for index in 1..=RING_STEPS {
            let to = if index == RING_STEPS { Vec2::X } else { step.rotate(from) };
            for (edge, core) in sides {
                let vertex = self.light(color, core);
                let corners =
                    [(from * radius, 0.0), (to * radius, 0.0), (to * edge, 1.0), (from * edge, 1.0)];
                let quad = corners.map(|(offset, v)| Vertex {
                    position: center + offset,
                    uv: vec2(0.0, v),
                    ..vertex
                });
                self.push(Pass::Effects, quad);
            }
            from = to;
        }
    }

    /// Lightning. `width` includes its halo, and each `seed` gives another path.
    pub fn arc(&mut self, from: Vec2, to: Vec2, width: f32, color: Color, seed: u32) {
        let length = from.distance(to);
        let steps = ((length / (width * ARC_STEP)) as usize).clamp(3, ARC_MAX_STEPS);
        let across = (to - from).normalize_or(Vec2::X).perp();
        let bow = scatter(seed, 0) * length * 0.12;
        let vertex = self.light(color, 1.0);
        // All joints are cut square to the whole arc, so that strokes meet without a gap or an overlap.
        let joint = |index: usize| {
            let share = index as f32 / steps as f32;
            let swell = 4.0 * share * (1.0 - share);
            let zigzag = scatter(seed, index as u32) * swell.sqrt() * 0.6 * length / steps as f32;
            let point = from.lerp(to, share) + across * (bow * swell + zigzag);
            let half_width = width * (0.25 + 0.3 * swell);
            [-1.0, 1.0].map(|v| Vertex {
                position: point + across * v * half_width,
                uv: vec2(0.0, v),
                ..vertex
            })
        };
        let mut start = joint(0);
        for index in 1..=steps {
            let end = joint(index);
            self.push(Pass::Effects, [start[0], end[0], end[1], start[1]]);
            start = end;
        }
        self.speck(to, Vec2::splat(width), Vec2::X, vertex);
    }

    /// A sunburst, turned by `angle`. Unlike the other effects it is drawn among the shapes, in their order,
    /// so that a card or a star can stand in front of it.
    pub fn rays(&mut self, center: Vec2, radius: f32, angle: f32, color: Color) {
        let sector = TAU / RAY_COUNT as f32;
        let [bright, clear] = [color.a, 0.0].map(|alpha| self.ink(color.with_alpha(alpha)));
        // `uv` grows from a ray's side to its middle, and the ramp softens the side.
        let params = [0.0, 1.0, RAY_SHARPNESS, 0.0];
        let heart = Vertex { position: center, color: bright, accent: LUMINOUS, params, ..Vertex::default() };
        for ray in 0..RAY_COUNT {
            let reach = if ray % 2 == 0 { radius } else { 0.8 * radius };
            let tip = |lean: f32, depth: f32| Vertex {
                position: center + Vec2::from_angle(angle + sector * (ray as f32 + lean)) * reach,
                uv: vec2(depth, 0.0),
                color: clear,
                ..heart
            };
            self.push(Pass::Shapes, [heart, tip(-RAY_SPREAD, 0.0), tip(0.0, 1.0), tip(RAY_SPREAD, 0.0)]);
        }
        let halo = Vertex { params: [-1.0, 1.0, 0.0, 1.0], ..heart };
        self.capsule(Pass::Shapes, center, center, RAY_HALO * radius, halo);
    }

    /// `core` is the strength of the white at its heart.
    fn light(&self, color: Color, core: f32) -> Vertex {
        Vertex {
            color: self.ink(color),
            accent: [LIGHT, 0, 0, 0],
            params: [core, 0.0, 0.0, 0.0],
            ..Vertex::default()
        }
    }

    fn speck(&mut self, center: Vec2, half_size: Vec2, turn: Vec2, vertex: Vertex) {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        self.push(
            Pass::Effects,
            corners.map(|uv| Vertex { position: center + turn.rotate(uv * half_size), uv, ..vertex }),
        );
    }
}

/// A number from -1 to 1 that depends on both arguments, and on nothing else.
pub(super) fn scatter(seed: u32, index: u32) -> f32 {
    let mut bits = (seed ^ index.wrapping_mul(0x9e37_79b9)).wrapping_add(0x7f4a_7c15);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    }
    bits as i32 as f32 / i32::MAX as f32
}
