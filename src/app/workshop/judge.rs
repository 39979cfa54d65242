//! Has the bots rate the level on the screen, and moves its gauge.

use std::rc::Rc;

use crate::app::context::Context;
use crate::board::Level;
use crate::formats::json::Json;
use crate::view::tween::lerp;
use crate::view::workshop::{Gauge, SharedGauge};
use crate::words::workshop as words;
use crate::workshop::{Appraisal, Doubts, Reading, Verdict};

/// Seconds for which the last verdict stays while the next is awaited, so that painting does not make it flicker.
const LINGER: f32 = 0.4;
/// How quickly a needle arrives: the share of its way that is left after a second is e to the minus this.
const EASE: f32 = 9.0;

pub struct Judge {
    pub doubts: Doubts,
    pub appraisal: Appraisal,
    pub gauge: SharedGauge,
    age: f32,
}

impl Judge {
    pub fn new(level: &Rc<Level>) -> Self {
        let doubts = Doubts::of(level);
        let gauge = Rc::new(Gauge { is_puzzle: level.is_puzzle, ..Gauge::default() }.into());
        Self { appraisal: Appraisal::new(level, doubts.is_faulty), doubts, gauge, age: 0.0 }
    }

    /// Starts again on a level that has changed. The needles move on from where they are.
    pub fn retry(&mut self, level: &Rc<Level>) {
        let old = self.gauge.get();
        *self = Self::new(level);
        let reading = Reading { is_final: false, ..old.reading };
        self.gauge.set(Gauge { reading, is_puzzle: level.is_puzzle, ..old });
    }

    pub fn reading(&self) -> Reading {
        self.gauge.get().reading
    }

    /// The share of the way to its goal that anything eased covers in `dt` seconds.
    pub fn approach(dt: f32, context: &Context) -> f32 {
        1.0 - (-EASE * dt).exp() * context.motion().amount()
    }

    /// True in the frame in which the rating becomes final.
    pub fn advance(&mut self, dt: f32, context: &mut Context) -> bool {
        self.age += dt;
        let mut gauge = self.gauge.get();
        let reading = self.appraisal.reading();
        let has_ended = reading.is_final && !gauge.reading.is_final;
        if reading.verdict != Verdict::Pending || self.age > LINGER {
            gauge.reading = reading;
        }
        for (needle, won) in gauge.needles.iter_mut().zip([reading.casual, reading.expert]) {
            *needle = won
                .map_or(*needle, |won| lerp(*needle, 1.0 - won as f32 / 100.0, Self::approach(dt, context)));
        }
        self.gauge.set(gauge);
        if has_ended && !self.doubts.is_faulty {
            context.say(words::say_reading(reading));
        }
        has_ended
    }

    /// As `observe()` reports it.
    pub fn report(&self, level: &Level) -> Json {
        let reading = self.appraisal.reading();
        Json::object()
            .with("level", crate::formats::level_file::write(level))
            .with("faults", Json::from_iter(self.doubts.lines.iter().cloned()))
            .with("verdict", words::verdict(reading.verdict).to_string())
            .with("casual", reading.casual)
            .with("expert", reading.expert)
            .with("games", reading.games)
            .with("final", reading.is_final)
    }
}
