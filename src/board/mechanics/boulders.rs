//! A boulder falls and swaps, but never matches. Only a blast breaks it, and a beam goes no further.

use super::MechanicEvent;
use crate::board::{Cell, EventSink, Grid, Level, Mask, Piece, State};

impl Grid {
    pub fn boulders(&self) -> Mask {
        self.holding(Piece::Boulder)
    }

    /// What a blast in `cell` lights of `lanes`, spreading from `start` by `grow` until it meets a boulder.
    pub(in crate::board) fn beam(
        &self,
        cell: Cell,
        start: Mask,
        lanes: Mask,
        grow: fn(Mask) -> Mask,
    ) -> Mask {
        let stops = (self.boulders() & lanes) - Mask::of(cell);
        if stops.is_empty() {
            return lanes;
        }
        start.grown(|lit| lit | (grow(lit - stops) & lanes))
    }
}

/// A boulder is in no run, so whatever hits its cell is a blast.
pub fn shatter(state: &mut State, level: &Level, exposed: Mask, events: &mut impl EventSink) {
    for cell in exposed & state.grid.boulders() {
        state.remove(level, MechanicEvent::BoulderBroken { cell }, events);
    }
}
