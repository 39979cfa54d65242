//! Moss fills its cell and goes at one hit, like a weak crate. After a turn that clears none, it takes a gem beside it.

use super::MechanicEvent;
use crate::board::hits::Hits;
use crate::board::{Event, EventSink, Grid, Level, Mask, Piece, State};

impl Grid {
    pub fn moss(&self) -> Mask {
        self.holding(Piece::Moss)
    }
}

pub fn strike(grid: &mut Grid, hits: &Hits, reached: Mask, events: &mut impl EventSink) {
    for cell in reached & grid.moss() {
        grid.enact(Event::Mechanic(MechanicEvent::MossCleared { cell, by: hits.cause(cell) }), events);
    }
}

/// `before` is the moss with which the turn began. It takes no hold on a conveyor.
pub fn spread(state: &mut State, level: &Level, before: Mask, events: &mut impl EventSink) {
    let State { grid, chance, .. } = state;
    if before.is_empty() || grid.moss() != before {
        return;
    }
    if let Some(cell) = chance.pick_cell((before.beside() & grid.plain_gems()) - level.belts()) {
        grid.enact(Event::Mechanic(MechanicEvent::MossGrew { cell }), events);
    }
}
