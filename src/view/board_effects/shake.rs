//! The board's shake.

use macroquad::math::Vec2;

use crate::view::feel;
use crate::view::tween::Time;

pub struct Shake {
    began: Time,
    reach: f32,
}

impl Shake {
    pub const STILL: Self = Self { began: Time::LONG_AGO, reach: 0.0 };

    /// A weaker jolt does not cut a stronger one short.
    pub fn jolt(&mut self, reach: f32, now: Time) {
        if reach > self.offset(now).length() {
            *self = Self { began: now, reach };
        }
    }

    /// How far the board is thrown, in cells.
    pub fn offset(&self, now: Time) -> Vec2 {
        const GOLDEN_ANGLE: f32 = 2.4;
        let jolts = now.since(self.began) / feel::JOLT;
        if jolts >= feel::JOLTS {
            return Vec2::ZERO;
        }
        Vec2::from_angle(jolts.floor() * GOLDEN_ANGLE + 1.0) * self.reach * (1.0 - 0.7 * jolts / feel::JOLTS)
    }
}
