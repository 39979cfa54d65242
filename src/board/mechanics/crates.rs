//! A crate fills its cell and never moves. It takes one hit a step, from a blast or from a run beside it.

use super::MechanicEvent;
use crate::board::hits::Hits;
use crate::board::{Cell, Event, EventSink, Grid, Mask, Piece};

impl Grid {
    pub fn crates(&self) -> Mask {
        self.holding(Piece::Crate(1))
    }

    /// The hits that the cell's crate can still take; 0 if it has none.
    pub fn crate_hits(&self, cell: Cell) -> u8 {
        if let Piece::Crate(hits) = self.piece(cell) { hits } else { 0 }
    }
}

pub fn with_hits(hits: u8) -> Piece {
    if hits == 0 { Piece::Empty } else { Piece::Crate(hits) }
}

pub fn strike(grid: &mut Grid, hits: &Hits, reached: Mask, events: &mut impl EventSink) {
    for cell in reached & grid.crates() {
        let hits_left = grid.crate_hits(cell).saturating_sub(1);
        let by = hits.cause(cell);
        grid.enact(Event::Mechanic(MechanicEvent::CrateStruck { cell, hits_left, by }), events);
    }
}
