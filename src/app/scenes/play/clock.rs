//! Blitz's chess clock: it measures the player's thought, and hands that to the rules with each move.

use super::Play;
use crate::app::context::Context;
use crate::board::Blitz;
use crate::session::replay::timed::TICK_MS;
use crate::sound::Sound;
use crate::words;

/// A running clock is stored this far ahead, so that a game that is cut off with no warning gets no time back.
const STORED_AHEAD_MS: u32 = 1_000;
/// In seconds.
const STILL_SWIPING: f32 = 1.5;

impl Play {
    /// Whether it has a clock that has yet to run out.
    pub fn is_on_the_clock(&self) -> bool {
        self.session.mode().has_clock && !self.session.has_ended()
    }

    /// A clock runs out in mid-swipe, and the next few touches are not asking to skip the last blast.
    pub(super) fn has_just_run_out(&self) -> bool {
        let seconds = self.view.gauges.as_ref().map(|gauges| gauges.seconds());
        seconds.is_some_and(|(left, age)| left > 0 || age < STILL_SWIPING)
    }

    /// The multiplier that the music follows.
    pub fn multiplier(&self) -> Option<u8> {
        let now = self.view.gauges.as_ref()?.reading();
        (now.left_ms > 0 || !self.session.has_ended()).then(|| now.heat.multiplier())
    }

    /// The time that has gone on the next move.
    pub fn thought_ms(&self) -> u32 {
        let exact = self.view.gauges.as_ref().map_or(0, |gauges| gauges.thought_ms());
        exact.saturating_add(TICK_MS / 2) / TICK_MS * TICK_MS
    }

    /// Lets `dt` real seconds pass. It comes before the picture's own, so the frame in which a turn ends is free.
    pub(super) fn run_clock(&mut self, dt: f32, context: &mut Context) {
        let is_running = self.is_on_the_clock() && self.view.is_players_time();
        let Some(gauges) = self.view.gauges.as_mut().filter(|_| is_running) else { return };
        if gauges.thought_ms() == 0 && dt > 0.0 && !self.session.is_begun() {
            self.view.hud.announce(words::blitz::GO);
            context.sound(Sound::GoalMet);
        }
        gauges.think(dt);
        self.watch_clock(context);
    }

    /// For a script: the next move has been thought about for at least this long.
    pub fn think_until(&mut self, thought_ms: u32, context: &mut Context) {
        if self.is_on_the_clock() {
            self.skip(context);
            self.view.gauges.iter_mut().for_each(|gauges| gauges.think_until(thought_ms));
            self.watch_clock(context);
        }
    }

    fn watch_clock(&mut self, context: &mut Context) {
        let thought_ms = self.thought_ms();
        let left_ms = self.session.blitz().map_or(0, |blitz| blitz.left_ms);
        if thought_ms > left_ms {
            self.hand.drop_everything(&mut self.view);
            self.view.run_out(&mut self.session, context);
            self.keep_turn(context);
            if !self.view.is_busy() {
                self.settle(context);
            }
        } else if thought_ms > self.session.thought_ms().max(Blitz::LEAST_MS) {
            self.session.think((thought_ms + STORED_AHEAD_MS).min(left_ms), &mut ());
            self.store(context);
        }
    }

    /// Stores the clock exactly as it stands.
    pub(super) fn store_clock(&mut self, context: &mut Context) {
        if self.is_on_the_clock() && self.session.thought_ms() != self.thought_ms() {
            self.session.think(self.thought_ms(), &mut ());
            self.store(context);
        }
    }
}
