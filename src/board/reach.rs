//! Finds goals that no play can meet. It errs toward "possible", so what it names is certain.

use super::cell::Cell;
use super::goals::Blocker;
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::rules::Forging;

impl Level {
    /// A blocker on `grid` that the goals ask for and that nothing can ever remove.
    pub fn out_of_reach(&self, grid: &Grid) -> Option<(Blocker, Cell)> {
        let cells = grid.cells();
        // Where a run could ever lie.
        let (across, down) = (cells.runs_across(), cells.runs_down());
        let fits_four =
            [(across & across.left()).runs_across(), (down & down.up()).runs_down()] != [Mask::EMPTY; 2];
        let can_forge = match self.rules.forging {
            Forging::Nothing => false,
            Forging::ByRun => fits_four,
            Forging::ByGroup => fits_four || across.overlaps(down),
        };
        if can_forge || !grid.specials().is_empty() {
            return None;
        }
        let hittable = across | down;
        let mut wanted = Blocker::ALL.into_iter().filter(|&blocker| self.goals.clear[blocker as usize]);
        wanted.find_map(|blocker| {
            let present = blocker.cells(grid);
            let lost = match blocker {
                Blocker::Ice | Blocker::Chains => (present - hittable).first(),
                Blocker::Crates | Blocker::Moss => (present - hittable.beside()).first(),
                Blocker::Keys => present.into_iter().find(|&key| is_trapped(grid, key, hittable)),
            };
            lost.map(|cell| (blocker, cell))
        })
    }
}

/// A chained key never moves, as no run takes it in. A free one is trapped in a shaft whose floor never clears.
fn is_trapped(grid: &Grid, key: Cell, hittable: Mask) -> bool {
    let column = grid.cells() & Mask::column(key.column());
    let shaft: Mask = column.into_iter().filter(|&cell| cell >= key).collect();
    let exits = (shaft.left() | shaft.right()) & grid.cells();
    let slopes = (shaft.left() | shaft.right()).down() & grid.cells();
    let floor_clears =
        shaft.last().is_some_and(|floor| floor == key || (hittable | hittable.beside()).contains(floor));
    grid.chains().contains(key) || (!floor_clears && (exits | slopes).is_empty())
}
