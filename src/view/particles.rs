//! Sparks, chips and confetti. Each is a function of its age, so they cost nothing between frames.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use quad_rand::RandGenerator;

use super::feel;
use super::layout::BoardFrame;
use super::tween::{Time, ease_in, lerp, progress};
use crate::paint::{Canvas, Shard};

/// Beyond this, more would only hide the board and cost fill rate.
const MOST: usize = 1_000;

/// A kind of particle, and how a burst of it flies. Pairs are ranges to draw from; lengths are in cells.
#[derive(Clone, Copy)]
pub struct Spray {
    /// `None` is a spark of light.
    pub shard: Option<Shard>,
    pub count: usize,
    pub speed: [f32; 2],
    /// Upward speed that all of them share.
    pub lift: f32,
    pub gravity: f32,
    pub size: [f32; 2],
    /// Width over length.
    pub slenderness: f32,
    pub life: f32,
}

impl Spray {
    pub const SPARKS: Self = Self {
        shard: None,
        count: feel::SPARKS_A_GEM / 2,
        speed: feel::SPARK_SPEED,
        lift: 0.0,
        gravity: feel::SPARK_GRAVITY,
        size: [0.1, 0.24],
        slenderness: 1.0,
        life: feel::SPARK_LIFE,
    };
    pub const CHIPS: Self =
        Self { shard: Some(Shard::Chip), size: [0.12, 0.26], slenderness: 0.8, ..Self::SPARKS };
    /// What a blocker breaks into.
    pub const DEBRIS: Self = Self {
        count: 10,
        lift: 1.5,
        gravity: 10.0,
        size: [0.2, 0.42],
        slenderness: 0.6,
        life: 0.7,
        ..Self::CHIPS
    };
    pub const FIREWORK: Self =
        Self { count: 30, speed: [2.0, 4.4], gravity: 2.4, size: [0.16, 0.36], life: 0.9, ..Self::SPARKS };
    pub const CONFETTI: Self = Self {
        shard: Some(Shard::Confetti),
        count: 22,
        speed: [0.5, 4.5],
        lift: 8.0,
        gravity: 7.0,
        size: [0.2, 0.32],
        slenderness: 0.6,
        life: 2.8,
    };
}

struct Particle {
    shard: Option<Shard>,
    origin: Vec2,
    velocity: Vec2,
    gravity: f32,
    size: Vec2,
    /// Radians a second.
    spin: f32,
    color: Color,
    born: Time,
    life: f32,
}

pub struct Particles {
    live: Vec<Particle>,
    random: RandGenerator,
    now: Time,
}

impl Particles {
    pub fn new(seed: u32) -> Self {
        let random = RandGenerator::new();
        random.srand(u64::from(seed));
        Self { live: Vec::with_capacity(MOST), random, now: Time::default() }
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    pub fn between(&self, [low, high]: [f32; 2]) -> f32 {
        self.random.gen_range(low, high)
    }

    pub fn spray(&mut self, spray: Spray, origin: Vec2, color: Color) {
        self.spray_after(0.0, spray, origin, color);
    }

    pub fn spray_after(&mut self, delay: f32, spray: Spray, origin: Vec2, color: Color) {
        // Bursts thin out as the pool fills, so that the last gem of a great blast still gets some.
        let room = MOST - self.live.len();
        let count = (spray.count * 2 * room).div_ceil(MOST).min(spray.count).min(room);
        for index in 0..count {
            let way = Vec2::from_angle((index as f32 + self.between([0.0, 1.0])) / count as f32 * TAU);
            self.live.push(Particle {
                shard: spray.shard,
                origin: origin + way * self.between([0.05, 0.3]),
                velocity: way * self.between(spray.speed) - Vec2::Y * spray.lift,
                gravity: spray.gravity,
                size: vec2(spray.slenderness, 1.0) * self.between(spray.size),
                spin: self.between([3.0, 11.0]) * way.x.signum(),
                color,
                born: self.now.after(delay),
                life: spray.life * self.between([0.75, 1.0]),
            });
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.now = self.now.after(dt);
        self.live.retain(|particle| self.now.since(particle.born) < particle.life);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: BoardFrame) {
        for particle in self.live.iter().filter(|particle| particle.born <= self.now) {
            let age = self.now.since(particle.born);
            let at = frame.to_window(
                particle.origin + particle.velocity * age + Vec2::Y * particle.gravity * age * age / 2.0,
            );
            let size = particle.size * frame.cell * (1.0 - ease_in(progress(age, particle.life)));
            let angle = particle.spin * (age + 1.0);
            match particle.shard {
                None => canvas.spark(at, size.y, angle / 4.0, particle.color),
                Some(shard) => {
                    let tumble = lerp(0.25, 1.0, (angle * 1.3).cos().abs());
                    canvas.shard(shard, at, size * vec2(tumble, 1.0), angle, particle.color);
                }
            }
        }
    }
}
