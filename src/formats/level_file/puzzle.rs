//! What a level with `"refill": "none"` may hold: nothing that needs chance.

use super::values::{Field, Reader};
use crate::board::{Color, Level};
use crate::formats::spelling::folded;

/// The `refill` of a puzzle.
pub const NO_REFILL: &str = "none";
/// In `goals.clear`, beside the blockers.
pub const GEMS: &str = "gems";

pub fn says_none(refill: &Field) -> bool {
    refill.json.as_str().is_some_and(|text| folded(text) == NO_REFILL)
}

impl Reader {
    pub(super) fn check_puzzle(&mut self, level: &Level) {
        let grid = &level.layout.grid;
        if !level.is_puzzle {
            if level.goals.clear_gems {
                let cause = "new gems fall in, so they cannot all be cleared; add `\"refill\": \"none\"`";
                self.blame("goals.clear", cause.into());
            }
            return;
        }
        let by_chance = [(level.layout.random, "is a random gem"), (grid.spreading(), "spreads at random")];
        for (cells, what) in by_chance {
            if let Some(cell) = cells.first() {
                let cause = format!("a puzzle leaves nothing to chance, but cell {cell} {what}");
                self.blame("board", cause);
            }
        }
        if level.goals.clear_gems && grid.gems_and_rainbows().is_empty() {
            self.blame("goals.clear", "the board has no gems".into());
        }
        // A random cell reads as red, and has been refused already.
        for color in Color::ALL.into_iter().filter(|_| level.layout.random.is_empty()) {
            if level.goals.collect[color as usize] > 0 && grid.colored(color).is_empty() {
                let cause = "the board has no gem of this colour, and none falls in";
                self.blame(&format!("goals.collect.{}", color.letter()), cause.into());
            }
        }
    }
}
