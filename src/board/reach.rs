//! Finds goals that no play can meet. It errs toward "possible", so what it names is certain.

use super::cell::Cell;
use super::goals::Blocker;
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::piece::Special;
use super::rules::Forging;

impl Level {
    /// A blocker on `grid` that the goals ask for and that nothing can ever remove.
    pub fn out_of_reach(&self, grid: &Grid) -> Option<(Blocker, Cell)> {
        let (in_runs, blasted) = (grid.cells().runs(), blast_reach(grid, self.rules.forging));
        let hittable = in_runs | blasted;
        let mut wanted = Blocker::ALL.into_iter().filter(|&blocker| self.goals.clear[blocker as usize]);
        wanted.find_map(|blocker| {
            let present = blocker.cells(grid);
            let lost = match blocker {
                Blocker::Ice | Blocker::Chains => (present - hittable).first(),
                Blocker::Crates | Blocker::Moss => (present - in_runs.beside() - blasted).first(),
                Blocker::Keys => present.into_iter().find(|&key| is_trapped(grid, key, hittable)),
            };
            lost.map(|cell| (blocker, cell))
        })
    }
}

/// Every cell that a special, given or forged, could ever hit.
fn blast_reach(grid: &Grid, forging: Forging) -> Mask {
    let cells = grid.cells();
    let (across, down) = (cells.runs_across(), cells.runs_down());
    let fours = (across & across.left()).runs_across() | (down & down.up()).runs_down();
    let fives = (across & across.left() & across.right()).runs_across()
        | (down & down.up() & down.down()).runs_down();
    let (forges, may_take_colors) = match forging {
        Forging::Nothing => (Mask::EMPTY, false),
        Forging::ByRun => (fours, !fives.is_empty()),
        // Runs that cross may add up to a rainbow.
        Forging::ByGroup => (fours, !fives.is_empty() || across.overlaps(down)),
    };
    let takes_colors = |cell: Cell| matches!(grid.piece(cell).special(), None | Some(Special::Burst));
    if may_take_colors || grid.specials().into_iter().any(takes_colors) {
        return cells;
    }
    // The widest combos: three rows and three columns, and five by five.
    let reach = |cell: Cell| {
        Mask::row(cell.row()).taller()
            | Mask::column(cell.column()).wider()
            | Mask::of(cell).wider().taller().wider().taller()
    };
    cells
        & roaming(forges | grid.specials(), cells)
            .into_iter()
            .fold(Mask::EMPTY, |all, cell| all | reach(cell))
}

/// Where pieces that start in `from` can get to by swaps, slides and falls.
fn roaming(mut from: Mask, cells: Mask) -> Mask {
    loop {
        let grown = (from.beneath() | from.wider() | from.up() | from.wider().down()) & cells;
        if grown == from {
            return from;
        }
        from = grown;
    }
}

/// A key is trapped by a chain that nothing can hit, or in a shaft whose floor never clears.
fn is_trapped(grid: &Grid, key: Cell, hittable: Mask) -> bool {
    let column = grid.cells() & Mask::column(key.column());
    let shaft: Mask = column.into_iter().filter(|&cell| cell >= key).collect();
    let sides = shaft.left() | shaft.right();
    let has_exit = (sides | sides.down()).overlaps(grid.cells());
    let vacant = grid.empty() | grid.keys() | hittable | hittable.beside();
    let floor_clears = shaft.last().is_some_and(|floor| vacant.contains(floor));
    (grid.chains() - hittable).contains(key) || !(floor_clears || has_exit)
}
