//! Keeps the board to three flashes a second, for players whom more could harm.

use crate::view::feel::{self, Motion};
use crate::view::tween::Time;

/// How strong light is under reduced motion.
const SOFTENED: f32 = 0.5;

pub struct Flashes {
    /// The last three, oldest first.
    times: [Time; 3],
    brightness: f32,
}

impl Flashes {
    pub const NONE_YET: Self = Self { times: [Time::LONG_AGO; 3], brightness: 1.0 };

    /// Scales all the light of the current step: 0 if it may not flash.
    pub fn brightness(&self) -> f32 {
        self.brightness
    }

    pub fn last(&self) -> Time {
        self.times[2]
    }

    pub fn begin_step(&mut self, now: Time, motion: Motion) {
        self.brightness = 0.0;
        // Plain matches leave room in the allowance, so that a blast seldom goes without its light.
        if motion == Motion::Full && now.since(self.last()) >= feel::FLASH_GAP {
            self.light_step(now, motion);
        }
    }

    /// Lights the current step, unless three have been lit within the last second.
    pub fn light_step(&mut self, now: Time, motion: Motion) {
        if self.brightness == 0.0 && now.since(self.times[0]) > 1.0 {
            self.times = [self.times[1], self.times[2], now];
            self.brightness = if motion == Motion::Full { 1.0 } else { SOFTENED };
        }
    }
}
