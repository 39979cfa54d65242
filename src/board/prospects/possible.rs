//! Where things could ever happen in a level, on any seed and with any play.
//!
//! Each set of cells starts from the layout, and grows by what the others allow until none grows. That errs toward
//! "possible", so what is left out is certain. A mechanic that moves pieces in a new way must be added to `carry`.

use crate::board::coloring::Coloring;
use crate::board::hits::Hits;
use crate::board::mechanics::Exit;
use crate::board::moves::Moves;
use crate::board::rules::{Forging, SpecialSwap};
use crate::board::{Blast, Blocker, Cell, Color, Conveyor, Grid, Level, Mask, Piece, Special};

const GEMS_A_RUN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Possible<'a> {
    level: &'a Level,
    hit: Mask,
    touching: Mask,
    blasted: Mask,
    /// Cells that nothing fixed holds.
    free: Mask,
    /// Free cells that can be empty, if only within a step.
    vacant: Mask,
    swaps: Moves,
    /// Where lines, crosses and bombs can be.
    blasters: Mask,
    /// Where rainbows, bursts and fireflies can be, all of which may hit any cell.
    rovers: Mask,
    unbreakable: Mask,
}

impl<'a> Possible<'a> {
    pub fn in_level(level: &'a Level) -> Self {
        let grid = &level.layout.grid;
        // Each well's gift is taken to lie at the top of its column from the start.
        let holding = |is_wanted: fn(Piece) -> bool| {
            let gifts = level.wells.iter().filter(|well| is_wanted(well.piece));
            let given = grid.cells().into_iter().filter(|&cell| is_wanted(grid.piece(cell)));
            given.chain(gifts.filter_map(|well| grid.ceiling(well.column))).collect::<Mask>()
        };
        let start = Self {
            level,
            hit: Mask::EMPTY,
            touching: Mask::EMPTY,
            blasted: Mask::EMPTY,
            free: grid.cells() - grid.fixed(),
            vacant: grid.empty(),
            swaps: Moves::default(),
            blasters: holding(|piece| piece.special().is_some() && !is_rover(piece)),
            rovers: holding(is_rover),
            unbreakable: holding(|piece| piece == Piece::Key),
        };
        fully_grown(start, |mut possible| {
            possible.add_swaps();
            possible.add_runs();
            possible.add_blasts();
            possible.add_gaps();
            possible.blasters = possible.carry(possible.blasters);
            possible.rovers = possible.carry(possible.rovers);
            possible.unbreakable = possible.carry(possible.unbreakable);
            possible
        })
    }

    pub fn never_cleared(&self, blocker: Blocker) -> Option<Cell> {
        let grid = self.grid();
        // What travels is cleared wherever it can get to.
        let stranded = |ends: Mask| {
            blocker.cells(grid).into_iter().find(|&cell| !self.carry(Mask::of(cell)).overlaps(ends))
        };
        match blocker.exit() {
            Exit::Blasted => stranded(self.blasted),
            Exit::Hit => stranded(self.hit),
            Exit::Landed if self.level.has_fixtures() => stranded(self.floors()),
            Exit::Landed => stranded(self.floors()).or_else(|| blocker.out_of_reach(grid, &self.hits())),
            Exit::HitInPlace | Exit::TouchedInPlace => blocker.out_of_reach(grid, &self.hits()),
        }
    }

    fn grid(&self) -> &'a Grid {
        &self.level.layout.grid
    }

    fn hits(&self) -> Hits {
        let mut hits = Hits::of_runs(self.touching);
        hits.hit = self.hit;
        hits
    }

    fn floors(&self) -> Mask {
        self.level.key_floors() & self.free
    }

    /// The cells that another piece can come into.
    fn stirred(&self) -> Mask {
        self.vacant | self.swaps.cells() | self.level.belts()
    }

    /// Where a gem of this colour can be. A reshuffle can put any colour in play into any free gem's cell.
    fn colored(&self, color: Color) -> Mask {
        let grid = self.grid();
        let given = grid.colored(color) - self.level.layout.random;
        let anywhere = (grid.gems() & self.free) | self.stirred();
        let refills = self.level.refill.iter().filter(|&&listed| listed == color).count();
        if self.level.colors.contains(&color) {
            given | anywhere | self.level.layout.random
        } else if given.len() as usize + refills >= GEMS_A_RUN {
            given | anywhere
        } else {
            Mask::EMPTY
        }
    }

    fn add_swaps(&mut self) {
        let matching =
            Color::ALL.map(|color| Moves::matching(&Coloring::only(self.colored(color)), self.level.rules));
        let swaps = matching.into_iter().fold(Moves::between(self.firing_by_swap(), self.free), Moves::or);
        self.swaps = swaps.and(Moves::between(self.free, self.free));
    }

    fn firing_by_swap(&self) -> Mask {
        match self.level.rules.special_swap {
            SpecialSwap::Nothing => self.rovers,
            SpecialSwap::Fires | SpecialSwap::Combines | SpecialSwap::FiresAndCombines => {
                self.rovers | self.blasters
            }
        }
    }

    fn add_runs(&mut self) {
        let stirred = self.stirred();
        for color in Color::ALL {
            let gems = self.colored(color);
            // A deal leaves no run, so one of a run's cells must have changed.
            let across = (gems & gems.left() & gems.right() & stirred.wider()).wider();
            let down = (gems & gems.up() & gems.down() & stirred.taller()).taller();
            let squares = if self.level.rules.matches_squares { gems.squares() } else { Mask::EMPTY };
            self.hit |= across | down | squares;
            self.touching |= across | down | squares;
            self.rovers |= squares;
            self.add_forgings(across, down);
        }
    }

    fn add_forgings(&mut self, across: Mask, down: Mask) {
        let has_four = !((across & across.left()).runs_across() | (down & down.up()).runs_down()).is_empty();
        let has_five = !((across & across.left() & across.right()).runs_across()
            | (down & down.up() & down.down()).runs_down())
        .is_empty();
        let (forges_blasters, forges_rovers) = match self.level.rules.forging {
            Forging::Nothing => (false, false),
            Forging::ByRun => (has_four, has_five),
            // Runs that cross make a bomb, and may add up to a rainbow.
            Forging::ByGroup => (has_four || across.overlaps(down), has_five || across.overlaps(down)),
        };
        if forges_blasters {
            self.blasters |= across | down;
        }
        if forges_rovers {
            self.rovers |= across | down;
        }
    }

    fn add_blasts(&mut self) {
        let set_off = (self.hit | (self.firing_by_swap() & self.swaps.cells())) & self.free;
        if self.rovers.overlaps(set_off) {
            // Two rainbows together hit every cell.
            self.blasted = self.grid().cells();
        }
        let widest = match self.level.rules.special_swap {
            SpecialSwap::Nothing | SpecialSwap::Fires => [Blast::Cross, Blast::Bomb],
            SpecialSwap::Combines | SpecialSwap::FiresAndCombines => [Blast::LineAndBomb, Blast::BombAndBomb],
        };
        // The boulders may have gone from a beam's way.
        let bare = Grid::new(self.grid().columns(), self.grid().rows());
        for cell in self.blasters & set_off {
            for blast in widest {
                self.blasted |= blast.area(&bare, cell) & self.grid().cells();
            }
        }
        self.hit |= self.blasted;
    }

    fn add_gaps(&mut self) {
        let grid = self.grid();
        let touchable =
            if grid.spreading().is_empty() { grid.touchable() } else { grid.cells() - grid.chains() };
        let struck = self.hits().reached_among(touchable);
        self.free |= self.hit | struck;
        let landed = self.unbreakable & self.floors();
        let falling_in = next_cells(self.vacant, grid, Mask::up) | self.slide_targets().up().wider();
        let portals = self.level.portals.iter().filter(|portal| self.vacant.contains(portal.exit));
        let drained = portals.map(|portal| portal.entry).collect::<Mask>() | self.conveyed(self.vacant);
        self.vacant |= (self.hit | struck | landed | falling_in | drained) & self.free;
    }

    /// Only a gap that cannot be filled from straight above is slid into.
    fn slide_targets(&self) -> Mask {
        let grid = self.grid();
        let is_plain = grid.spreading().is_empty() && self.level.portals.is_empty();
        if is_plain { self.vacant & grid.fixed().beneath() } else { self.vacant }
    }

    /// Every conveyor that has one of these cells.
    fn conveyed(&self, cells: Mask) -> Mask {
        let belts = self.level.conveyors.iter().map(Conveyor::area);
        belts.filter(|belt| belt.overlaps(cells)).fold(Mask::EMPTY, |all, belt| all | belt)
    }

    /// Where pieces that start in `from` can get to by swaps, falls, slides, portals and conveyors.
    fn carry(&self, from: Mask) -> Mask {
        fully_grown(from, |reached| {
            let moving = reached & self.free;
            let swapped = self.swaps.and(Moves::between(moving, self.free)).cells();
            let fallen = next_cells(moving, self.grid(), Mask::down) & self.vacant;
            let slid = moving.wider().down() & self.slide_targets();
            let portals = self.level.portals.iter().filter(|portal| moving.contains(portal.entry));
            let ported = portals.map(|portal| portal.exit).collect::<Mask>() & self.vacant;
            reached | swapped | fallen | slid | ported | self.conveyed(moving)
        })
    }
}

fn is_rover(piece: Piece) -> bool {
    piece == Piece::Rainbow || matches!(piece.special(), Some(Special::Burst | Special::Firefly))
}

/// The cells that follow these in one direction, across any holes.
fn next_cells(from: Mask, grid: &Grid, step: fn(Mask) -> Mask) -> Mask {
    let mut found = Mask::EMPTY;
    let mut searching = step(from);
    while !searching.is_empty() {
        found |= searching & grid.cells();
        searching = step(searching - grid.cells());
    }
    found
}

fn fully_grown<T: Copy + PartialEq>(mut value: T, grow: impl Fn(T) -> T) -> T {
    loop {
        let grown = grow(value);
        if grown == value {
            return value;
        }
        value = grown;
    }
}
