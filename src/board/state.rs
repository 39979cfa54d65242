//! All that changes in a game, and how that stands against the level's goals.

use super::cell::{Cell, MAX_SIDE};
use super::chance::Chance;
use super::events::{Event, EventSink};
use super::goals::{Tally, Target};
use super::grid::Grid;
use super::level::Level;
use super::mechanics::WellState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
    /// Out of moves, with no goal to meet.
    Finished,
}

/// All that changes in a game. It has a fixed size, so a copy is cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub grid: Grid,
    pub chance: Chance,
    /// How much of the level's `refill` list is used up.
    pub refills_used: u32,
    pub score: u64,
    pub cleared: u64,
    /// Indexed by [`Color`](super::Color).
    pub collected: [u32; 6],
    /// Indexed by [`Tally`]. Only those that the level asks for are counted.
    pub tallies: [u32; Tally::ALL.len()],
    /// Indexed by column.
    pub wells: [WellState; MAX_SIDE as usize],
    pub moves_made: u32,
    pub outcome: Outcome,
    /// The game ended because it had no move, and no deal could give it one.
    pub is_stuck: bool,
}

impl State {
    pub fn moves_left(&self, level: &Level) -> Option<u32> {
        level.moves.map(|limit| limit.saturating_sub(self.moves_made))
    }

    /// How many more of `target` the level asks for.
    pub fn remaining(&self, level: &Level, target: Target) -> u32 {
        match target {
            Target::Collect(color) => {
                level.goals.collect[color as usize].saturating_sub(self.collected[color as usize])
            }
            Target::Tally(tally) => {
                level.goals.tallies[tally as usize].saturating_sub(self.tallies[tally as usize])
            }
            Target::Clear(blocker) => blocker.cells(&self.grid).len(),
            Target::Gems => self.grid.gems_and_rainbows().len(),
        }
    }

    /// Whether the goal is met, and the moves that are left can still earn a star.
    pub fn is_playing_for_stars(&self, level: &Level) -> bool {
        let ends_when_met = level.goals.has_targets() || level.is_puzzle;
        let goes_on = !ends_when_met && !self.is_stuck && self.moves_left(level) != Some(0);
        goes_on && self.meets_goals(level) && level.star_scores().is_some_and(|scores| self.score < scores[2])
    }

    pub fn meets_goals(&self, level: &Level) -> bool {
        let meets_targets = || level.goals.targets().all(|target| self.remaining(level, target) == 0);
        self.score >= level.goals.score.unwrap_or(0) && (!level.goals.has_targets() || meets_targets())
    }

    pub(super) fn tally(
        &mut self,
        level: &Level,
        tally: Option<Tally>,
        cell: Cell,
        events: &mut impl EventSink,
    ) {
        if let Some(tally) = tally.filter(|&tally| level.goals.tallies[tally as usize] > 0) {
            self.tallies[tally as usize] = self.tallies[tally as usize].saturating_add(1);
            events.emit(Event::Tallied { cell, tally });
        }
    }

    pub(super) fn judge(&mut self, level: &Level) {
        let is_last_turn = self.is_stuck || self.moves_left(level) == Some(0);
        let is_met = self.moves_made > 0 && self.meets_goals(level);
        let may_end_early = level.goals.has_targets() || !level.rules.gives_stars || level.is_puzzle;
        self.outcome = match (level.goals.exist(), is_last_turn) {
            _ if self.blown_fuse().is_some() => Outcome::Lost,
            (true, _) if (is_last_turn || may_end_early) && is_met => Outcome::Won,
            (true, true) => Outcome::Lost,
            (false, true) => Outcome::Finished,
            (_, false) => Outcome::Playing,
        };
    }
}
