//! Where the goals need a hit. A firefly flies by this, and the bots aim by it.

use super::blast::Blast;
use super::cell::Cell;
use super::goals::{Tally, Target};
use super::level::Level;
use super::mask::Mask;
use super::mechanics::{Blocker, Fuse};
use super::piece::{Color, Special};
use super::state::State;

impl State {
    /// Whether a goal that is not yet met asks for these.
    pub fn needs(&self, level: &Level, blocker: Blocker) -> bool {
        level.goals.clear[blocker as usize]
            || blocker.tally().is_some_and(|tally| self.remaining(level, Target::Tally(tally)) > 0)
    }

    /// The cells in which a hit works toward a goal.
    pub fn cells_to_hit(&self, level: &Level, target: Target) -> Mask {
        match target {
            Target::Collect(color) => self.grid.colored(color),
            Target::Gems => self.grid.gems_and_rainbows(),
            Target::Clear(blocker) => blocker.cells_to_hit(&self.grid, level),
            Target::Tally(tally) => {
                let held = tally.blocker().map(|blocker| blocker.cells_to_hit(&self.grid, level));
                held.unwrap_or_else(|| tally.cells(&self.grid)) | self.under_ready_wells(level, tally)
            }
        }
    }

    /// Where the firefly in this cell would fly, if it went off now.
    pub fn firefly_in(&self, level: &Level, cell: Cell) -> Option<Cell> {
        self.grid.piece(cell).special().filter(|&special| special == Special::Firefly)?;
        self.firefly_target(level, Blast::Firefly.area(&self.grid, cell))
    }

    /// Where a firefly flies when these cells are already hit. docs/rules.md has the same list.
    pub(super) fn firefly_target(&self, level: &Level, hit: Mask) -> Option<Cell> {
        let grid = &self.grid;
        let open = grid.cells() - hit;
        let lowest = |cells: Mask| (cells & open).last();
        let prey = |is_wanted: &dyn Fn(Blocker) -> bool| {
            Blocker::PREY
                .into_iter()
                .filter(|&blocker| is_wanted(blocker))
                .find_map(|blocker| lowest(blocker.cells(grid)))
        };
        let fuse = || {
            let lit = grid.lit_fuses().filter(|&(cell, _)| open.contains(cell));
            let (cell, count) = lit.min_by_key(|&(cell, count)| (count, !cell.0))?;
            (count <= Fuse::URGENT || self.needs(level, Blocker::Fuses)).then_some(cell)
        };
        let under_a_key = || {
            let ways = self.needs(level, Blocker::Keys).then(|| Blocker::Keys.cells_to_hit(grid, level))?;
            ((ways & open) - grid.keys() - grid.empty()).first()
        };
        let for_a_tally = || {
            let mut unmet =
                Tally::ALL.map(Target::Tally).into_iter().filter(|&target| self.remaining(level, target) > 0);
            unmet.find_map(|target| lowest(self.cells_to_hit(level, target) - grid.keys() - grid.empty()))
        };
        let wanted_color = || {
            let wanted = |color: Color| self.remaining(level, Target::Collect(color));
            let in_reach = |&color: &Color| wanted(color) > 0 && grid.colored(color).overlaps(open);
            let most_wanted =
                Color::ALL.into_iter().rev().filter(in_reach).max_by_key(|&color| wanted(color))?;
            lowest(grid.colored(most_wanted))
        };
        fuse()
            .or_else(|| prey(&|blocker| self.needs(level, blocker)))
            .or_else(under_a_key)
            .or_else(for_a_tally)
            .or_else(wanted_color)
            .or_else(|| prey(&|_| true))
            .or_else(|| lowest(grid.gems_and_rainbows()))
    }
}
