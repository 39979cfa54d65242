//! The light of blasts: beams, shock rings and lightning. It keeps the board's time, so gems go as it reaches them.

use macroquad::color::{Color, WHITE};
use macroquad::math::Vec2;

use crate::paint::{Canvas, mix};
use crate::view::feel;
use crate::view::layout::BoardFrame;
use crate::view::tween::{Time, ease_in, ease_out, hump, lerp, progress};

const MOST: usize = 400;
/// Seconds for which light lingers after it has arrived.
const AFTERGLOW: f32 = 0.24;

/// Lengths are in cells.
#[derive(Clone, Copy)]
pub enum Light {
    Glow {
        radius: f32,
    },
    Beam {
        to: Vec2,
        width: f32,
    },
    Shock {
        radius: f32,
    },
    /// A ring that closes in, as a combo winds up.
    Gather {
        radius: f32,
    },
    Arc {
        to: Vec2,
    },
}

struct Flare {
    light: Light,
    origin: Vec2,
    color: Color,
    born: Time,
}

impl Flare {
    /// Seconds until the light has gone as far as it goes.
    fn travel(&self) -> f32 {
        match self.light {
            Light::Glow { .. } => feel::FLASH,
            Light::Beam { to, .. } => self.origin.distance(to) / feel::BEAM_SPEED,
            Light::Shock { radius } => radius / feel::SHOCK_SPEED,
            Light::Gather { .. } => feel::COMBO_WIND_UP - AFTERGLOW,
            Light::Arc { .. } => feel::ARC,
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: BoardFrame, age: f32) {
        let travel = self.travel();
        let cell = frame.cell;
        let origin = frame.to_window(self.origin);
        let out = progress(age, travel);
        let fade = progress(age - travel, AFTERGLOW);
        let whole = progress(age, travel + AFTERGLOW);
        let color = self.color.with_alpha(self.color.a * (1.0 - fade));
        match self.light {
            Light::Glow { radius } => {
                canvas.glow(origin, radius * cell * lerp(0.6, 1.0, ease_out(whole)), color)
            }
            Light::Beam { to, width } => {
                let head = origin.lerp(frame.to_window(to), out);
                canvas.beam(origin, head, width * cell * (1.0 - 0.8 * ease_in(fade)), color);
                canvas.spark(head, width * cell * 0.7 * (1.0 - fade), 0.0, color);
            }
            Light::Shock { radius } => {
                let front = (radius * out + 0.5 * ease_out(fade)) * cell;
                canvas.ring(origin, front, front.min(cell * lerp(1.1, 0.3, fade)), color);
            }
            Light::Gather { radius } => {
                let color = self.color.with_alpha(self.color.a * hump(whole * 0.8));
                canvas.ring(origin, radius * cell * (1.0 - 0.85 * ease_in(whole)), cell * 0.25, color);
                canvas.glow(origin, cell * 1.4, self.color.with_alpha(self.color.a * whole * 0.5));
            }
            Light::Arc { to } => {
                // One path for its whole life: lightning that jumps about would flicker.
                let seed = (to.x * 31.0 + to.y * 977.0) as u32;
                let head = origin.lerp(frame.to_window(to), ease_out(out));
                canvas.arc(origin, head, cell * 0.34, mix(color, WHITE.with_alpha(color.a), 0.2), seed);
                canvas.spark(head, cell * 0.5 * (1.0 - fade), age * 3.0, color);
            }
        }
    }
}

pub struct Flares {
    live: Vec<Flare>,
    now: Time,
}

impl Flares {
    pub fn new() -> Self {
        Self { live: Vec::with_capacity(MOST), now: Time::default() }
    }

    pub fn add(&mut self, light: Light, origin: Vec2, color: Color) {
        self.add_after(0.0, light, origin, color);
    }

    pub fn add_after(&mut self, delay: f32, light: Light, origin: Vec2, color: Color) {
        if self.live.len() < MOST {
            self.live.push(Flare { light, origin, color, born: self.now.after(delay) });
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.now = self.now.after(dt);
        self.live.retain(|flare| self.now.since(flare.born) < flare.travel() + AFTERGLOW);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: BoardFrame) {
        for flare in self.live.iter().filter(|flare| flare.born <= self.now) {
            flare.draw(canvas, frame, self.now.since(flare.born));
        }
    }
}
