//! A chain holds its piece still. A hit breaks the chain and spares the piece.

use super::MechanicEvent;
use crate::board::hits::Hits;
use crate::board::{Event, EventSink, Grid};

pub fn snap(grid: &mut Grid, hits: &Hits, events: &mut impl EventSink) {
    for cell in hits.hit & grid.chains() {
        grid.enact(Event::Mechanic(MechanicEvent::Unchained { cell }), events);
    }
}
