//! Finds goals that no play can meet. It errs toward "possible", so what it names is certain.

use super::blast::Blast;
use super::cell::Cell;
use super::grid::Grid;
use super::hits::Hits;
use super::level::Level;
use super::mask::Mask;
use super::mechanics::Blocker;
use super::piece::Special;
use super::rules::Forging;

impl Level {
    /// A blocker on `grid` that the goals ask for and that nothing can ever remove.
    pub fn out_of_reach(&self, grid: &Grid) -> Option<(Blocker, Cell)> {
        // An outline says too little once pieces can fly, or travel by other ways than down.
        let is_firefly = |cell: Cell| grid.piece(cell).special() == Some(Special::Firefly);
        let may_forge_one = self.rules.matches_squares && !grid.cells().squares().is_empty();
        if self.has_fixtures() || may_forge_one || grid.specials().into_iter().any(is_firefly) {
            return None;
        }
        let mut ever = Hits::of_runs(grid.cells().runs());
        ever.hit |= blast_reach(grid, self.rules.forging);
        let mut wanted = Blocker::ALL.into_iter().filter(|&blocker| self.goals.clear[blocker as usize]);
        wanted.find_map(|blocker| Some((blocker, blocker.out_of_reach(grid, &ever)?)))
    }
}

/// Every cell that a special, given or forged, could ever hit.
fn blast_reach(grid: &Grid, forging: Forging) -> Mask {
    let cells = grid.cells();
    let across = cells.runs_across();
    let down = cells.runs_down();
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
    // The two widest combos, with no boulder in their way.
    let bare = Grid::new(grid.columns(), grid.rows());
    let reach = |cell: Cell| Blast::LineAndBomb.area(&bare, cell) | Blast::BombAndBomb.area(&bare, cell);
    roaming(forges | grid.specials(), cells).into_iter().fold(Mask::EMPTY, |all, cell| all | reach(cell))
        & cells
}

/// Where pieces that start in `from` can get to by swaps, slides and falls.
fn roaming(from: Mask, cells: Mask) -> Mask {
    from.grown(|from| (from.beneath() | from.wider() | from.up() | from.wider().down()) & cells)
}
