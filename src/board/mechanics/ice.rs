//! Ice lies under a cell's piece, and loses a layer each time that the cell is hit.

use super::MechanicEvent;
use crate::board::{Event, EventSink, Grid, Mask};

pub fn crack(grid: &mut Grid, exposed: Mask, events: &mut impl EventSink) {
    for cell in exposed & grid.ice() {
        let layers_left = grid.ice_layers(cell) - 1;
        grid.enact(Event::Mechanic(MechanicEvent::IceCracked { cell, layers_left }), events);
    }
}
