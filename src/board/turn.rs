//! The phases of a turn, in order: swap, resolve, judge, belts, end of turn, ensure a move, and after a win the
//! finale.

use super::cell::Move;
use super::events::{Event, EventSink};
use super::hits::line_for;
use super::level::Level;
use super::mechanics::{self, TurnStart};
use super::moves::Moves;
use super::piece::Piece;
use super::state::{Outcome, State};
use super::step::Trigger;

const MAX_BONUS_MOVES: u32 = 20;

impl State {
    /// Every phase but the finale. The swap must be legal. Returns the moves that can follow.
    pub(super) fn play_turn(&mut self, level: &Level, swap: Move, events: &mut impl EventSink) -> Moves {
        let start = TurnStart::of(&self.grid);
        self.swap(swap, events);
        self.resolve(level, Trigger::Swap(swap), events);
        self.judge(level);
        // Even the last move gets its step of the belts, which may still win.
        if !level.conveyors.is_empty() && self.outcome != Outcome::Won && !self.is_stuck {
            self.run_belts(level, events);
        }
        if self.outcome == Outcome::Playing {
            mechanics::end_turn(self, level, start, events);
            if self.blown_fuse().is_none() {
                return self.ensure_a_move(level, events);
            }
            self.judge(level);
        }
        Moves::default()
    }

    /// The swap and its own step. Nothing falls, unless something could land.
    pub(super) fn play_first_step(&mut self, level: &Level, swap: Move, events: &mut impl EventSink) {
        self.swap(swap, events);
        self.step(level, Trigger::Swap(swap), 0, self.grid.matches(level.rules), events);
        if mechanics::could_land(&self.grid) {
            self.settle(level, events);
        }
    }

    fn swap(&mut self, swap: Move, events: &mut impl EventSink) {
        self.moves_made = self.moves_made.saturating_add(1);
        self.grid.enact(Event::Swapped(swap), events);
    }

    /// Plays one trigger to rest, step by step, and lifts any runs that the step limit left.
    fn resolve(&mut self, level: &Level, trigger: Trigger, events: &mut impl EventSink) {
        if !self.cascade(level, trigger, events) && !self.reshuffle(level, events) {
            self.is_stuck = true;
        }
    }

    fn run_belts(&mut self, level: &Level, events: &mut impl EventSink) {
        mechanics::convey(&mut self.grid, level, events);
        self.settle(level, events);
        if !self.grid.matches(level.rules).is_empty() {
            self.resolve(level, Trigger::Belts, events);
        }
        self.judge(level);
    }

    fn ensure_a_move(&mut self, level: &Level, events: &mut impl EventSink) -> Moves {
        loop {
            let legal = Moves::legal(&self.grid, level.rules);
            if !legal.is_empty() {
                return legal;
            }
            // One that succeeds leaves a move.
            if !self.reshuffle(level, events) {
                self.is_stuck = true;
                self.judge(level);
                return legal;
            }
        }
    }

    pub(super) fn has_last_blast(&self, level: &Level) -> bool {
        self.outcome == Outcome::Won && level.rules.has_last_blast && !level.is_puzzle
    }

    /// Fires every special that no chain holds, all in one step.
    pub(super) fn play_last_blast(&mut self, level: &Level, events: &mut impl EventSink) {
        let specials = self.grid.specials() - self.grid.chains();
        if !specials.is_empty() {
            events.emit(Event::LastBlast { specials });
            self.resolve(level, Trigger::LastBlast, events);
        }
    }

    /// What each of the finale's lines pays besides its gems. Between them they pay for every spare move.
    pub(super) fn points_a_bonus(&self, level: &Level) -> u64 {
        let spare = self.moves_left(level).unwrap_or(0);
        level.rules.points_a_spare_move * u64::from(spare) / u64::from(self.bonuses(level).max(1))
    }

    /// How many spare moves the finale spends.
    pub(super) fn bonuses(&self, level: &Level) -> u32 {
        let has_finale = self.outcome == Outcome::Won && level.goals.has_targets() && !level.is_puzzle;
        self.moves_left(level).filter(|_| has_finale).unwrap_or(0).min(MAX_BONUS_MOVES)
    }

    /// A spare move turns a gem into a line, and fires it.
    pub(super) fn play_bonus(&mut self, level: &Level, events: &mut impl EventSink) {
        let Some(cell) = self.chance.pick_cell(self.grid.plain_gems()) else { return };
        let Some(color) = self.grid.piece(cell).color() else { return };
        self.grid.enact(Event::Bonus { cell, piece: Piece::Gem(color, Some(line_for(cell))) }, events);
        self.resolve(level, Trigger::Bonus(cell), events);
    }
}
