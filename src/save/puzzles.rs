//! How far the player has come in the puzzles, by their records.

use std::ops::RangeInclusive;

use super::Records;
use crate::catalog::{GameName, puzzles};

/// So that one hard puzzle never bars the way.
const UNSOLVED_AND_OPEN: usize = 3;

impl Records {
    /// Only a solution leaves a score.
    pub fn is_solved(&self, puzzle: u32) -> bool {
        self.get(GameName::Puzzle(puzzle)).best > 0
    }

    pub fn puzzles_solved(&self, among: RangeInclusive<u32>) -> u32 {
        among.filter(|&puzzle| self.is_solved(puzzle)).count() as u32
    }

    pub fn puzzle_stars(&self, among: RangeInclusive<u32>) -> u32 {
        among.filter(|&puzzle| self.get(GameName::Puzzle(puzzle)).stars > 0).count() as u32
    }

    /// The puzzles that can be played and are not yet solved, in order.
    pub fn open_puzzles(&self) -> impl Iterator<Item = u32> {
        puzzles::NUMBERS.filter(|&puzzle| !self.is_solved(puzzle)).take(UNSOLVED_AND_OPEN)
    }

    /// The first open one after `last`, so that those which the player has passed over do not come back at once.
    pub fn puzzle_after(&self, last: u32) -> Option<u32> {
        self.open_puzzles().find(|&puzzle| puzzle > last).or(self.open_puzzles().next())
    }
}
