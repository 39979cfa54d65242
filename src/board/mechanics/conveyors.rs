//! A conveyor moves the pieces in its cells one step after each turn.

use crate::board::{Cell, Event, EventSink, Grid, Level, Mask, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conveyor {
    /// In running order, each beside the one before. The last hands its piece to the first.
    pub cells: Vec<Cell>,
}

impl Conveyor {
    /// Where each cell's piece goes.
    pub fn steps(&self) -> impl Iterator<Item = Move> {
        self.cells.iter().zip(self.cells.iter().cycle().skip(1)).map(|(&from, &to)| Move { from, to })
    }

    pub fn area(&self) -> Mask {
        self.cells.iter().copied().collect()
    }
}

impl Level {
    /// The cells of all its conveyors.
    pub fn belts(&self) -> Mask {
        self.conveyors.iter().fold(Mask::EMPTY, |all, conveyor| all | conveyor.area())
    }
}

pub fn run(grid: &mut Grid, level: &Level, events: &mut impl EventSink) {
    let before = *grid;
    grid.enact(Event::BeltsStarted { cells: level.belts() }, events);
    for Move { from, to } in level.conveyors.iter().flat_map(Conveyor::steps) {
        if !before.empty().contains(from) {
            grid.enact(Event::Conveyed { from, to, piece: before.piece(from) }, events);
        }
    }
}
