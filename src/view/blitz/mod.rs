//! Blitz's clock, heat and time gem, as far as the board has shown them.

mod draw;

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::layout::spot;
use super::playback::Playback;
use super::tween::Time;
use crate::board::{Blitz, Event, Heat};
use crate::paint::{mix, rgb};

/// The clock turns red, and then ticks aloud, with this many seconds to go.
const LOW_SECONDS: u32 = 10;
const COUNTDOWN_SECONDS: u32 = 5;
/// The time in which the light goes two thirds of the way to a new heat's.
const GLOW_CHANGE: f32 = 0.2;
/// For each multiplier, from a cold blue to a hot pink.
const HEAT_COLORS: [Color; 5] = [rgb(0x8fd8ff), rgb(0xffdc55), rgb(0xffa42c), rgb(0xff6a3c), rgb(0xff5cc8)];

/// What the gauges have to say, for the banner, the sound and the speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The multiplier has risen to this.
    Heated(u8),
    Cooled,
    TimeWon(u32),
    Low(u32),
    Tick,
}

/// The seconds of a time gem, on their way to the clock.
#[derive(Clone, Copy)]
struct Prize {
    seconds: u32,
    from: Vec2,
    won: Time,
}

pub struct Gauges {
    shown: Blitz,
    /// As the turn that is being shown leaves it.
    settled: Blitz,
    /// How many of that turn's events `shown` has followed.
    followed: usize,
    /// Seconds of thought since the last move.
    thought: Time,
    /// What the last frame read, and when that changed.
    heat: (Heat, Time),
    seconds: (u32, Time),
    /// It follows the heat smoothly, from 0 to 1.
    glow: f32,
    prize: Prize,
    now: Time,
}

impl Gauges {
    pub fn new(blitz: Blitz, thought_ms: u32) -> Self {
        let now = blitz.after_thinking(thought_ms);
        let mut gauges = Self {
            shown: blitz,
            settled: blitz,
            followed: 0,
            thought: Time::default(),
            heat: (now.heat, Time::LONG_AGO),
            seconds: (now.left_ms.div_ceil(1_000), Time::LONG_AGO),
            glow: glow_of(now.heat),
            prize: Prize { seconds: 0, from: Vec2::ZERO, won: Time::LONG_AGO },
            now: Time::default(),
        };
        gauges.think_until(thought_ms);
        gauges
    }

    pub fn think(&mut self, dt: f32) {
        self.thought = self.thought.after(dt);
    }

    /// It never gives time back.
    pub fn think_until(&mut self, thought_ms: u32) {
        self.thought.0 = self.thought.0.max(f64::from(thought_ms) / 1_000.0);
    }

    pub fn thought_ms(&self) -> u32 {
        (self.thought.0 * 1_000.0 + 0.5) as u32
    }

    /// The clock and the heat as they stand.
    pub fn reading(&self) -> Blitz {
        self.shown.after_thinking(self.thought_ms())
    }

    /// A turn begins with the clock and the heat at `start`, and will leave them at `end`.
    pub fn show_turn(&mut self, start: Blitz, end: Blitz) {
        self.shown = start;
        self.settled = end;
        self.followed = 0;
        self.thought = Time::default();
    }

    /// Catches up with the playback, so a skipped animation needs no special care.
    pub fn advance(&mut self, dt: f32, playback: &Playback, on_signal: &mut dyn FnMut(Signal)) {
        self.now = self.now.after(dt);
        self.follow(playback, on_signal);
        let Blitz { heat, left_ms, .. } = self.reading();
        let [before, after] = [self.heat.0, heat].map(Heat::multiplier);
        if after > before {
            on_signal(Signal::Heated(after));
        } else if after < before {
            on_signal(Signal::Cooled);
        }
        if heat != self.heat.0 {
            self.heat = (heat, self.now);
        }
        self.glow += (glow_of(heat) - self.glow) * (1.0 - (-dt / GLOW_CHANGE).exp());

        let seconds = left_ms.div_ceil(1_000);
        if seconds < self.seconds.0 && (1..=COUNTDOWN_SECONDS).contains(&seconds) {
            on_signal(Signal::Tick);
        } else if seconds <= LOW_SECONDS && self.seconds.0 > LOW_SECONDS && seconds > 0 {
            on_signal(Signal::Low(seconds));
        }
        if seconds != self.seconds.0 {
            self.seconds = (seconds, self.now);
        }
    }

    fn follow(&mut self, playback: &Playback, on_signal: &mut dyn FnMut(Signal)) {
        let mut begun = playback.events_begun().get(self.followed..).unwrap_or_default();
        while let [event, later @ ..] = begun {
            if let Event::Cleared { cell, piece, .. } = *event
                && self.shown.is_won_by(*event)
            {
                // Its step has begun, but a blast may have yet to reach it.
                let is_over = later.iter().any(|event| matches!(event, Event::Spawned { .. }));
                if !is_over && playback.shown().grid.piece(cell) == piece {
                    break;
                }
                self.prize =
                    Prize { seconds: self.shown.time_gem_seconds(), from: spot(cell), won: self.now };
                on_signal(Signal::TimeWon(self.prize.seconds));
            }
            self.shown.follow(*event);
            self.followed += 1;
            begun = later;
        }
        if !playback.is_busy() {
            self.shown = self.settled;
            self.followed = playback.events_begun().len();
        }
    }

    /// The whole seconds on the clock, and when they last changed.
    pub fn seconds(&self) -> (u32, f32) {
        (self.seconds.0, self.now.since(self.seconds.1))
    }

    /// Whether the game goes on after the turn that is being shown.
    pub fn has_time_left(&self) -> bool {
        self.settled.left_ms > 0
    }

    pub fn is_low(&self) -> bool {
        self.seconds.0 <= LOW_SECONDS
    }

    /// The heat, and the seconds since it changed.
    pub fn heat(&self) -> (Heat, f32) {
        (self.heat.0, self.now.since(self.heat.1))
    }

    /// The share of its time that a quick move still has.
    pub fn window_left(&self) -> f32 {
        let (heat, left_ms) = self.shown.heat.after_thinking(self.thought_ms());
        if self.has_time_left() { left_ms as f32 / heat.window_ms() as f32 } else { 0.0 }
    }

    /// How strong the heat's light is, from 0 to 1.
    pub fn glow(&self) -> f32 {
        self.glow
    }

    pub fn color(&self) -> Color {
        let place = self.glow * (HEAT_COLORS.len() - 1) as f32;
        let lower = (place as usize).min(HEAT_COLORS.len() - 2);
        mix(HEAT_COLORS[lower], HEAT_COLORS[lower + 1], place - lower as f32)
    }
}

fn glow_of(heat: Heat) -> f32 {
    f32::from(heat.multiplier() - 1) / f32::from(Heat::FULL.multiplier() - 1)
}
