//! A well stands over a column. When it is ready, the next piece to fall in is its gift; then it rests.

use crate::board::{Event, EventSink, Level, Mask, Outcome, Piece, State, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Well {
    pub column: u8,
    pub piece: Piece,
    /// The piece's colour means nothing: each gift draws its own.
    pub is_random: bool,
    /// The turns from one gift until it is ready with the next.
    pub every: u8,
    /// How many it gives in all.
    pub count: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WellState {
    pub given: u8,
    /// The turns that it has still to rest.
    pub wait: u8,
}

impl Well {
    pub fn column_letter(&self) -> char {
        char::from(b'a' + self.column)
    }

    pub fn gifts_left(&self, state: &State) -> u8 {
        self.count.saturating_sub(state.wells[usize::from(self.column)].given)
    }

    pub fn is_ready(&self, state: &State) -> bool {
        self.gifts_left(state) > 0 && state.wells[usize::from(self.column)].wait == 0
    }
}

impl Level {
    pub fn wells_of(&self, tally: Tally) -> impl Iterator<Item = &Well> {
        self.wells.iter().filter(move |well| Tally::of(well.piece) == Some(tally))
    }
}

impl State {
    /// The top cell under each well that is ready with one of these. Emptying it brings the gift in.
    pub fn under_ready_wells(&self, level: &Level, tally: Tally) -> Mask {
        let ready = level.wells_of(tally).filter(|well| well.is_ready(self));
        ready.filter_map(|well| self.grid.ceiling(well.column)).collect()
    }
}

/// What falls into this column next, if that is a gift. The finale gets none.
#[inline]
pub fn give(state: &mut State, level: &Level, column: u8, events: &mut impl EventSink) -> Option<Piece> {
    let well = level.wells.iter().find(|well| well.column == column)?;
    if !well.is_ready(state) || state.outcome == Outcome::Won {
        return None;
    }
    let standing = &mut state.wells[usize::from(column)];
    *standing = WellState { given: standing.given + 1, wait: well.every };
    events.emit(Event::WellGave { column, left: well.gifts_left(state) });
    Some(if well.is_random { well.piece.recolored(state.chance.pick(&level.colors)) } else { well.piece })
}

pub fn rest(state: &mut State, level: &Level, events: &mut impl EventSink) {
    for well in &level.wells {
        if well.gifts_left(state) > 0 && !well.is_ready(state) {
            let standing = &mut state.wells[usize::from(well.column)];
            standing.wait -= 1;
            events.emit(Event::WellTicked { column: well.column, wait: standing.wait });
        }
    }
}
