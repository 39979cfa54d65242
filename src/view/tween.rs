//! Clocks and curves. Every animation is a function of elapsed time, so all frame rates end on one picture.

use std::f32::consts::{PI, TAU};

/// A moment on some clock, in seconds. Double precision keeps a day-long game smooth.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Time(pub f64);

impl Time {
    pub const LONG_AGO: Self = Self(-1e6);

    pub fn since(self, earlier: Self) -> f32 {
        (self.0 - earlier.0) as f32
    }

    pub fn after(self, seconds: f32) -> Self {
        Self(self.0 + f64::from(seconds))
    }

    /// Goes from 0 to 1 once a period, and starts again.
    pub fn cycle(self, period: f32) -> f32 {
        let turns = self.0 / f64::from(period);
        (turns - turns.floor()) as f32
    }

    /// Swings between −1 and 1. `offset` is in periods.
    pub fn wave(self, period: f32, offset: f32) -> f32 {
        ((self.cycle(period) + offset) * TAU).sin()
    }
}

/// How far through `duration` something of this `age` is, from 0 to 1.
pub fn progress(age: f32, duration: f32) -> f32 {
    (age / duration).clamp(0.0, 1.0)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

pub fn ease_in(t: f32) -> f32 {
    t * t
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Eases out, passing the end by about a twentieth on the way.
pub fn overshoot(t: f32) -> f32 {
    const PULL: f32 = 1.2;
    1.0 + (PULL + 1.0) * (t - 1.0).powi(3) + PULL * (t - 1.0).powi(2)
}

/// [`overshoot`] with a gentler start, for things that must be followed by eye.
pub fn swing(t: f32) -> f32 {
    overshoot(t * t.sqrt())
}

/// From 0 up to 1 and back.
pub fn hump(t: f32) -> f32 {
    (t * PI).sin().max(0.0)
}

/// Swings `swings` times about 0, dying away to nothing.
pub fn ring_out(t: f32, swings: f32) -> f32 {
    (t * swings * PI).sin() * (1.0 - t).powi(2)
}

/// From 0 to 1, with a springy excess that settles.
pub fn elastic(t: f32) -> f32 {
    1.0 - (t * 3.5 * PI).cos() * (1.0 - t).powi(3)
}

/// Fully visible until the last `tail` of `t`, then gone by its end.
pub fn fade_out(t: f32, tail: f32) -> f32 {
    progress(1.0 - t, tail)
}

/// Three shares from 0 to 1 for the `index`th of many things. Multiples of irrational numbers scatter evenly
/// without a generator.
pub fn scattered(index: usize) -> [f32; 3] {
    [0.618_034, 0.414_214, 0.732_051].map(|step| ((index + 1) as f32 * step).fract())
}
