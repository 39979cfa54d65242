//! Blitz: a clock, heat and time gems round a game of the `depths` rules.
//!
//! Thinking time is part of each move, so these rules read no clock. They follow a turn's events rather than take
//! part in it, so a board plays the same with or without them.

use super::cell::{Cell, Move};
use super::events::{Event, EventSink, StepScore};
use super::game::Game;
use super::goals::Goals;
use super::level::Level;
use super::moves::{Moves, Refusal};
use super::piece::Color;
use super::rules::RuleSet;
use super::state::Outcome;

/// What each time gem is worth in turn. There are no more after these, so every game ends.
const TIME_GEM_SECONDS: [u8; 9] = [5, 4, 4, 3, 3, 2, 2, 1, 1];
/// New gems before the first time gem, and how many more come between each and the next.
const FIRST_TIME_GEM: u16 = 24;
const LATER_BY: u16 = 12;
/// A last blast's cascade can forge new specials, which get a blast of their own.
const MOST_LAST_BLASTS: u32 = 8;

/// How many quick moves have been made in a row, less what waiting has cooled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heat(pub u8);

impl Heat {
    /// The quick moves that raise the multiplier by one.
    pub const STEP: u8 = 4;
    pub const FULL: Self = Self(4 * Self::STEP);

    pub const fn multiplier(self) -> u8 {
        1 + self.0 / Self::STEP
    }

    /// The longest thought that still makes a quick move.
    pub fn window_ms(self) -> u32 {
        3_400 - 400 * u32::from(self.multiplier())
    }

    /// Each window that passes costs a multiplier. Also returns what is left of the window that is open.
    pub fn after_thinking(mut self, mut thought_ms: u32) -> (Self, u32) {
        while thought_ms > self.window_ms() && self.0 > 0 {
            thought_ms -= self.window_ms();
            self.0 = (self.0 / Self::STEP).saturating_sub(1) * Self::STEP;
        }
        (self, self.window_ms().saturating_sub(thought_ms))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blitz {
    /// After the last move. It is 0 once the game is over, and otherwise enough for a move.
    pub left_ms: u32,
    pub heat: Heat,
    /// The most heat that the game has had.
    pub peak: Heat,
    /// The board has one at a time.
    pub time_gem: Option<Cell>,
    pub time_gems_taken: u8,
    /// New gems to come before the next time gem.
    wait: u16,
}

impl Blitz {
    pub const START: Self = Self {
        left_ms: 60_000,
        heat: Heat(0),
        peak: Heat(0),
        time_gem: None,
        time_gems_taken: 0,
        wait: FIRST_TIME_GEM,
    };
    /// What a move costs at least.
    pub const LEAST_MS: u32 = 400;

    pub fn level() -> Level {
        Level {
            name: "Blitz".into(),
            colors: Color::ALL.to_vec(),
            moves: None,
            goals: Goals::default(),
            ..Level::standard(&RuleSet::DEPTHS, 1)
        }
    }

    /// What the time gem on the board, or the next one, is worth.
    pub fn time_gem_seconds(&self) -> u32 {
        TIME_GEM_SECONDS.get(usize::from(self.time_gems_taken)).map_or(0, |&seconds| seconds.into())
    }

    pub fn seconds_won(&self) -> u32 {
        TIME_GEM_SECONDS.iter().take(self.time_gems_taken.into()).map(|&seconds| u32::from(seconds)).sum()
    }

    pub fn after_thinking(self, thought_ms: u32) -> Self {
        Self {
            left_ms: self.left_ms.saturating_sub(thought_ms),
            heat: self.heat.after_thinking(thought_ms).0,
            ..self
        }
    }

    /// As a move begins.
    pub fn after_paying(self, thought_ms: u32) -> Self {
        let paid = self.after_thinking(thought_ms.max(Self::LEAST_MS));
        let heat = Heat(paid.heat.0 + u8::from(thought_ms <= self.heat.window_ms())).min(Heat::FULL);
        Self { heat, peak: self.peak.max(heat), ..paid }
    }

    /// Whether this event clears the time gem.
    pub fn is_won_by(&self, event: Event) -> bool {
        matches!(event, Event::Cleared { cell, .. } if self.time_gem == Some(cell))
    }

    /// Keeps up with one event of a turn. The time gem is a mark on a piece, and goes where that goes.
    pub fn follow(&mut self, event: Event) {
        match event {
            _ if self.is_won_by(event) => {
                self.left_ms += 1_000 * self.time_gem_seconds();
                self.time_gem = None;
                self.time_gems_taken += 1;
            }
            Event::Swapped(Move { from, to }) | Event::Fell { from, to } if self.time_gem == Some(from) => {
                self.time_gem = Some(to)
            }
            Event::Swapped(Move { from, to }) if self.time_gem == Some(to) => self.time_gem = Some(from),
            Event::Spawned { cell, .. } => {
                self.wait = self.wait.saturating_sub(1);
                if self.wait == 0 && self.time_gem.is_none() && self.time_gem_seconds() > 0 {
                    self.time_gem = Some(cell);
                    self.wait = FIRST_TIME_GEM + LATER_BY * u16::from(self.time_gems_taken + 1);
                }
            }
            Event::LastBlast { .. } => self.stop(),
            // A reshuffle leaves the mark in its cell, and this board has no toy that moves a piece.
            _ => {}
        }
    }

    fn stop(&mut self) {
        *self = Self { left_ms: 0, time_gem: None, wait: u16::MAX, ..*self };
    }

    /// Plays a swap that was thought about for this long, which must be within the clock. A move that leaves too
    /// little time for another is followed by the last blast.
    pub fn play(
        &mut self,
        game: &mut Game,
        swap: Move,
        thought_ms: u32,
        events: &mut dyn EventSink,
    ) -> Result<(), Refusal> {
        let mut turn = Vec::new();
        game.play(swap, &mut turn)?;
        *self = self.after_paying(thought_ms);
        self.pass_on(&turn, game, events);
        if self.left_ms < Self::LEAST_MS || game.is_over() {
            self.run_out(game, events);
        }
        Ok(())
    }

    /// Ends the game: the specials go off at the multiplier that the clock has left standing.
    pub fn run_out(&mut self, game: &mut Game, events: &mut dyn EventSink) {
        *self = self.after_thinking(self.left_ms);
        self.stop();
        let mut blasts = Vec::new();
        for _ in 0..MOST_LAST_BLASTS {
            game.state.play_last_blast(&game.level, &mut blasts);
        }
        self.pass_on(&blasts, game, events);
        game.state.outcome = Outcome::Finished;
        game.legal = Moves::default();
    }

    /// Follows the board's events, and reports them with the points that they really pay.
    fn pass_on(&mut self, turn: &[Event], game: &mut Game, events: &mut dyn EventSink) {
        for &event in turn {
            self.follow(event);
            events.emit(if let Event::Scored(step) = event {
                let points = step.points * u64::from(self.heat.multiplier());
                game.state.score += points - step.points;
                Event::Scored(StepScore { points, ..step })
            } else {
                event
            });
        }
    }
}
