//! What a turn reports. Applied in order to the old board, its events give the new one.

use super::blast::Blast;
use super::cell::{Cell, Move};
use super::goals::Tally;
use super::grid::Grid;
use super::mask::Mask;
use super::mechanics::MechanicEvent;
use super::piece::{Color, Piece, Special};

/// What struck a piece that runs cannot pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A blast covered its own cell.
    Blast,
    /// These neighbours went in a run, or with their whole colour.
    Neighbours(Mask),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepScore {
    pub cleared: u32,
    pub fired: u32,
    pub points: u64,
}

/// A step runs from `StepBegan` to `Scored`; what falls comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Move),
    /// The finale spends a spare move on this gem, which the next step fires.
    Bonus {
        cell: Cell,
        piece: Piece,
    },
    /// A win sets off these specials, in the next step.
    LastBlast {
        specials: Mask,
    },
    /// `runs` has the squares too.
    StepBegan {
        depth: u32,
        runs: Mask,
    },
    /// The rainbow in `by` turns a plain gem into a special.
    Converted {
        cell: Cell,
        piece: Piece,
        by: Cell,
    },
    /// Comes after whatever set it off.
    Fired {
        cell: Cell,
        blast: Blast,
        area: Mask,
    },
    /// A firefly that has fired flies on, and hits `to`. The next event fires any `cargo` there.
    Flew {
        from: Cell,
        to: Cell,
        color: Color,
        cargo: Option<Special>,
    },
    Mechanic(MechanicEvent),
    /// What has just fired or gone in this cell is one more for a goal.
    Tallied {
        cell: Cell,
        tally: Tally,
    },
    /// `counted` says whether it scores and counts toward a goal.
    Cleared {
        cell: Cell,
        piece: Piece,
        counted: bool,
    },
    /// Comes after its whole `group` has been cleared.
    Forged {
        cell: Cell,
        piece: Piece,
        group: Mask,
    },
    Scored(StepScore),
    /// Straight down, or one cell diagonally.
    Fell {
        from: Cell,
        to: Cell,
    },
    /// A new gem falls in from the top of the column.
    Spawned {
        cell: Cell,
        piece: Piece,
    },
    /// From a portal's entry to its exit.
    Ported {
        from: Cell,
        to: Cell,
    },
    /// The next `Spawned` is this well's gift, and it has `left` more.
    WellGave {
        column: u8,
        left: u8,
    },
    /// A resting well is ready in `wait` more turns.
    WellTicked {
        column: u8,
        wait: u8,
    },
    /// These cells' pieces all leave at once; a `Conveyed` follows for each.
    BeltsStarted {
        cells: Mask,
    },
    Conveyed {
        from: Cell,
        to: Cell,
        piece: Piece,
    },
    /// These cells lose their pieces and chains; a `Dealt` follows for each.
    Reshuffled {
        lifted: Mask,
    },
    Dealt {
        cell: Cell,
        piece: Piece,
    },
}

/// Where a turn's events go. With `()` the compiler drops them, which is what the bot wants.
pub trait EventSink {
    fn emit(&mut self, event: Event);
}

impl EventSink for () {
    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}

impl EventSink for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

impl Grid {
    /// The resolver changes the board only through this, so its events cannot miss anything.
    #[inline(always)]
    pub(super) fn enact(&mut self, event: Event, events: &mut impl EventSink) {
        self.apply(event);
        events.emit(event);
    }

    #[inline(always)]
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Swapped(Move { from, to }) => self.swap(from, to),
            Event::Fell { from, to } | Event::Ported { from, to } => {
                let piece = self.take(from);
                self.fill(to, piece);
            }
            Event::Spawned { cell, piece } => self.fill(cell, piece),
            Event::Bonus { cell, piece }
            | Event::Converted { cell, piece, .. }
            | Event::Forged { cell, piece, .. }
            | Event::Conveyed { to: cell, piece, .. }
            | Event::Dealt { cell, piece } => self.put(cell, piece),
            Event::Cleared { cell, .. } => _ = self.take(cell),
            Event::Mechanic(event) => event.apply(self),
            Event::Reshuffled { lifted } | Event::BeltsStarted { cells: lifted } => {
                for cell in lifted {
                    self.put(cell, Piece::Empty);
                    self.set_chained(cell, false);
                }
            }
            Event::StepBegan { .. }
            | Event::Fired { .. }
            | Event::Scored(_)
            | Event::LastBlast { .. }
            | Event::Flew { .. }
            | Event::Tallied { .. }
            | Event::WellGave { .. }
            | Event::WellTicked { .. } => {}
        }
    }
}
