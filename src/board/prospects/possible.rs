//! Where things could ever happen in a level, on any seed and with any play.
//!
//! Each set of cells starts from the layout, and grows by what the others allow until none grows. That errs toward
//! "possible", so what is left out is certain. A mechanic that moves pieces in a new way must be added to `carry`.

use crate::board::hits::Hits;
use crate::board::moves::Moves;
use crate::board::rules::{Forging, SpecialSwap};
use crate::board::{Blast, Blocker, Cell, Color, Grid, Level, Mask, Special};

const GEMS_A_RUN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Possible<'a> {
    level: &'a Level,
    hit: Mask,
    touching: Mask,
    /// Cells that nothing fixed holds.
    free: Mask,
    /// Free cells that can be empty, if only within a step.
    vacant: Mask,
    swaps: Moves,
    /// Where lines, crosses and bombs can be.
    blasters: Mask,
    /// Where rainbows and bursts can be.
    color_takers: Mask,
    unbreakable: Mask,
}

impl<'a> Possible<'a> {
    pub fn in_level(level: &'a Level) -> Self {
        let grid = &level.layout.grid;
        let takes_a_color = |&cell: &Cell| matches!(grid.piece(cell).special(), None | Some(Special::Burst));
        let color_takers: Mask = grid.specials().into_iter().filter(takes_a_color).collect();
        let start = Self {
            level,
            hit: Mask::EMPTY,
            touching: Mask::EMPTY,
            free: grid.cells() - grid.fixed(),
            vacant: grid.empty(),
            swaps: Moves::default(),
            blasters: grid.specials() - color_takers,
            color_takers,
            unbreakable: grid.unbreakable(),
        };
        fully_grown(start, |mut possible| {
            possible.add_swaps();
            possible.add_runs();
            possible.add_blasts();
            possible.add_gaps();
            possible.blasters = possible.carry(possible.blasters);
            possible.color_takers = possible.carry(possible.color_takers);
            possible.unbreakable = possible.carry(possible.unbreakable);
            possible
        })
    }

    pub fn never_cleared(&self, blocker: Blocker) -> Option<Cell> {
        // What no hit breaks can only leave by the floor.
        let mut travellers = (blocker.cells(self.grid()) & self.grid().unbreakable()).into_iter();
        let is_stranded = |&cell: &Cell| !self.carry(Mask::of(cell)).overlaps(self.floors());
        travellers.find(is_stranded).or_else(|| blocker.out_of_reach(self.grid(), &self.hits()))
    }

    fn grid(&self) -> &'a Grid {
        &self.level.layout.grid
    }

    fn hits(&self) -> Hits {
        Hits { hit: self.hit, touching: self.touching, fired: Mask::EMPTY }
    }

    fn floors(&self) -> Mask {
        (0..self.grid().columns()).filter_map(|column| self.grid().floor(column)).collect::<Mask>()
            & self.free
    }

    /// The cells that another piece can come into.
    fn stirred(&self) -> Mask {
        self.vacant | self.swaps.cells()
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
        let matching = Color::ALL.map(|color| Moves::matching(self.colored(color)));
        let swaps = matching.into_iter().fold(Moves::between(self.firing_by_swap(), self.free), Moves::or);
        self.swaps = swaps.and(Moves::between(self.free, self.free));
    }

    fn firing_by_swap(&self) -> Mask {
        match self.level.rules.special_swap {
            SpecialSwap::Nothing => self.color_takers,
            SpecialSwap::Fires | SpecialSwap::Combines => self.color_takers | self.blasters,
        }
    }

    fn add_runs(&mut self) {
        let stirred = self.stirred();
        for color in Color::ALL {
            let gems = self.colored(color);
            // A deal leaves no run, so one of a run's cells must have changed.
            let across = (gems & gems.left() & gems.right() & stirred.wider()).wider();
            let down = (gems & gems.up() & gems.down() & stirred.taller()).taller();
            self.hit |= across | down;
            self.touching |= across | down;
            self.add_forgings(across, down);
        }
    }

    fn add_forgings(&mut self, across: Mask, down: Mask) {
        let has_four = !((across & across.left()).runs_across() | (down & down.up()).runs_down()).is_empty();
        let has_five = !((across & across.left() & across.right()).runs_across()
            | (down & down.up() & down.down()).runs_down())
        .is_empty();
        let (forges_blasters, forges_color_takers) = match self.level.rules.forging {
            Forging::Nothing => (false, false),
            Forging::ByRun => (has_four, has_five),
            // Runs that cross make a bomb, and may add up to a rainbow.
            Forging::ByGroup => (has_four || across.overlaps(down), has_five || across.overlaps(down)),
        };
        if forges_blasters {
            self.blasters |= across | down;
        }
        if forges_color_takers {
            self.color_takers |= across | down;
        }
    }

    fn add_blasts(&mut self) {
        let set_off = (self.hit | (self.firing_by_swap() & self.swaps.cells())) & self.free;
        if self.color_takers.overlaps(set_off) {
            // Two rainbows together hit every cell.
            self.hit = self.grid().cells();
        }
        let widest = match self.level.rules.special_swap {
            SpecialSwap::Nothing | SpecialSwap::Fires => [Blast::Cross, Blast::Bomb],
            SpecialSwap::Combines => [Blast::LineAndBomb, Blast::BombAndBomb],
        };
        for cell in self.blasters & set_off {
            for blast in widest {
                self.hit |= blast.area(self.grid(), cell);
            }
        }
    }

    fn add_gaps(&mut self) {
        let grid = self.grid();
        let touchable =
            if grid.spreading().is_empty() { grid.touchable() } else { grid.cells() - grid.chains() };
        let struck = self.hits().reached_among(touchable);
        self.free |= self.hit | struck;
        let landed = self.unbreakable & self.floors();
        let falling_in = next_cells(self.vacant, grid, Mask::up) | self.slide_targets().up().wider();
        self.vacant |= (self.hit | struck | landed | falling_in) & self.free;
    }

    /// Only a gap that cannot be filled from straight above is slid into.
    fn slide_targets(&self) -> Mask {
        let grid = self.grid();
        if grid.spreading().is_empty() { self.vacant & grid.fixed().beneath() } else { self.vacant }
    }

    /// Where pieces that start in `from` can get to by swaps, falls and slides.
    fn carry(&self, from: Mask) -> Mask {
        fully_grown(from, |reached| {
            let moving = reached & self.free;
            let swapped = self.swaps.and(Moves::between(moving, self.free)).cells();
            let fallen = next_cells(moving, self.grid(), Mask::down) & self.vacant;
            let slid = moving.wider().down() & self.slide_targets();
            reached | swapped | fallen | slid
        })
    }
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
