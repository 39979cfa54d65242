//! The mechanics, one file each, and the phases of a turn in which they act.
//!
//! The rest of the rules, the bots and the HUD know them only by what this file offers.

mod boulders;
mod chains;
mod conveyors;
mod crates;
mod fuses;
mod ice;
mod keys;
mod moss;
mod portals;
mod wells;

use super::cell::Cell;
use super::events::{Cause, Event, EventSink};
use super::goals::Tally;
use super::grid::Grid;
use super::hits::Hits;
use super::level::Level;
use super::mask::Mask;
use super::piece::Piece;
use super::state::State;
pub use conveyors::Conveyor;
pub(super) use conveyors::run as convey;
pub use fuses::Fuse;
pub use portals::Portal;
pub(super) use wells::give as feed;
pub use wells::{Well, WellState};

/// Something that a level can ask to have cleared off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    Ice,
    Crates,
    Chains,
    Moss,
    Keys,
    Boulders,
    Fuses,
}

/// How a [`Blocker`] leaves the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// It stays in its cell until that is hit.
    HitInPlace,
    /// The same, but a run beside it will do.
    TouchedInPlace,
    /// It moves about until it is hit.
    Hit,
    /// The same, but only a blast will do.
    Blasted,
    /// It has to fall to the floor.
    Landed,
}

impl Blocker {
    pub const ALL: [Self; 7] =
        [Self::Ice, Self::Crates, Self::Chains, Self::Moss, Self::Keys, Self::Boulders, Self::Fuses];

    /// What a firefly takes first, hardest to reach by a swap first. Fuses and keys have ranks of their own.
    pub(super) const PREY: [Self; 5] = [Self::Boulders, Self::Moss, Self::Crates, Self::Chains, Self::Ice];

    /// As a level file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Crates => "crates",
            Self::Chains => "chains",
            Self::Moss => "moss",
            Self::Keys => "keys",
            Self::Boulders => "boulders",
            Self::Fuses => "fuses",
        }
    }

    /// What a level calls it when it asks for a number of them.
    pub fn tally(self) -> Option<Tally> {
        match self {
            Self::Ice | Self::Crates | Self::Chains | Self::Moss => None,
            Self::Keys => Some(Tally::Keys),
            Self::Boulders => Some(Tally::Boulders),
            Self::Fuses => Some(Tally::Fuses),
        }
    }

    /// The plainest piece of its kind. `None` for one that lies under or over a piece.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Ice | Self::Chains => None,
            Self::Crates => Some(Piece::Crate(1)),
            Self::Moss => Some(Piece::Moss),
            Self::Keys | Self::Boulders | Self::Fuses => self.tally().map(Tally::piece),
        }
    }

    pub fn cells(self, grid: &Grid) -> Mask {
        match self {
            Self::Ice => grid.ice(),
            Self::Crates => grid.crates(),
            Self::Chains => grid.chains(),
            Self::Moss => grid.moss(),
            Self::Keys => grid.keys(),
            Self::Boulders => grid.boulders(),
            Self::Fuses => grid.fuses(),
        }
    }

    pub(super) fn exit(self) -> Exit {
        match self {
            Self::Ice | Self::Chains => Exit::HitInPlace,
            Self::Crates | Self::Moss => Exit::TouchedInPlace,
            Self::Fuses => Exit::Hit,
            Self::Boulders => Exit::Blasted,
            Self::Keys => Exit::Landed,
        }
    }

    /// The cells in which a hit works toward clearing it.
    pub fn cells_to_hit(self, grid: &Grid, level: &Level) -> Mask {
        if self.exit() == Exit::Landed { keys::ways_down(grid, level) } else { self.cells(grid) }
    }

    /// One that can never be cleared, given all that runs and blasts could ever hit.
    pub(super) fn out_of_reach(self, grid: &Grid, ever: &Hits) -> Option<Cell> {
        match self.exit() {
            Exit::HitInPlace => (self.cells(grid) - ever.hit).first(),
            Exit::TouchedInPlace => (self.cells(grid) - ever.reached_among(grid.touchable())).first(),
            Exit::Landed => keys::trapped(grid, ever.hit),
            // These move about, so one cell says nothing.
            Exit::Hit | Exit::Blasted => None,
        }
    }
}

/// Something that happens to a mechanic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MechanicEvent {
    IceCracked {
        cell: Cell,
        layers_left: u8,
    },
    CrateStruck {
        cell: Cell,
        hits_left: u8,
        by: Cause,
    },
    Unchained {
        cell: Cell,
    },
    MossCleared {
        cell: Cell,
        by: Cause,
    },
    MossGrew {
        cell: Cell,
    },
    KeyCollected {
        cell: Cell,
    },
    BoulderBroken {
        cell: Cell,
    },
    /// The gem is cleared by an event of its own, in the same step.
    FuseDefused {
        cell: Cell,
    },
    /// At 0 it blows.
    FuseTicked {
        cell: Cell,
        count: u8,
    },
}

/// What a [`MechanicEvent`] means for the goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub blocker: Blocker,
    pub cell: Cell,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Weakened,
    Removed,
    Added,
    Worsened,
}

impl MechanicEvent {
    #[inline(always)]
    pub fn change(self) -> Change {
        let worn_to = |left: u8| if left == 0 { Fate::Removed } else { Fate::Weakened };
        let (blocker, cell, fate) = match self {
            Self::IceCracked { cell, layers_left } => (Blocker::Ice, cell, worn_to(layers_left)),
            Self::CrateStruck { cell, hits_left, .. } => (Blocker::Crates, cell, worn_to(hits_left)),
            Self::Unchained { cell } => (Blocker::Chains, cell, Fate::Removed),
            Self::MossCleared { cell, .. } => (Blocker::Moss, cell, Fate::Removed),
            Self::MossGrew { cell } => (Blocker::Moss, cell, Fate::Added),
            Self::KeyCollected { cell } => (Blocker::Keys, cell, Fate::Removed),
            Self::BoulderBroken { cell } => (Blocker::Boulders, cell, Fate::Removed),
            Self::FuseDefused { cell } => (Blocker::Fuses, cell, Fate::Removed),
            Self::FuseTicked { cell, .. } => (Blocker::Fuses, cell, Fate::Worsened),
        };
        Change { blocker, cell, fate }
    }

    #[inline(always)]
    pub(super) fn apply(self, grid: &mut Grid) {
        match self {
            Self::IceCracked { cell, layers_left } => grid.set_ice(cell, layers_left),
            Self::CrateStruck { cell, hits_left, .. } => grid.put(cell, crates::with_hits(hits_left)),
            Self::Unchained { cell } => grid.set_chained(cell, false),
            Self::MossCleared { cell, .. } | Self::KeyCollected { cell } | Self::BoulderBroken { cell } => {
                grid.put(cell, Piece::Empty)
            }
            Self::FuseDefused { .. } => {}
            Self::FuseTicked { cell, count } => grid.put(cell, fuses::with_count(grid.piece(cell), count)),
            Self::MossGrew { cell } => grid.put(cell, Piece::Moss),
        }
    }
}

impl Grid {
    /// What a run beside it strikes.
    pub fn touchable(&self) -> Mask {
        self.crates() | self.moss()
    }

    /// What stops a fall, and takes a hit in place of its cell.
    pub fn fixed(&self) -> Mask {
        self.crates() | self.moss() | self.chains()
    }

    /// What takes over other cells as the game goes on.
    pub fn spreading(&self) -> Mask {
        self.moss()
    }

    /// What falls and swaps, but outlasts any hit.
    pub(super) fn unbreakable(&self) -> Mask {
        self.keys()
    }
}

impl State {
    /// Takes a blocker away, and counts it if a goal asks for a number of them.
    fn remove(&mut self, level: &Level, event: MechanicEvent, events: &mut impl EventSink) {
        let Change { blocker, cell, .. } = event.change();
        self.grid.enact(Event::Mechanic(event), events);
        self.tally(level, blocker.tally(), cell, events);
    }
}

/// The strike phase of a step, before its gems are cleared. `exposed` are the hit cells that nothing shields.
pub(super) fn strike(
    state: &mut State,
    level: &Level,
    hits: &Hits,
    exposed: Mask,
    events: &mut impl EventSink,
) {
    let grid = &mut state.grid;
    ice::crack(grid, exposed, events);
    chains::snap(grid, hits, events);
    let reached = hits.reached_among(grid.touchable());
    if !reached.is_empty() {
        crates::strike(grid, hits, reached, events);
        moss::strike(grid, hits, reached, events);
    }
    if exposed.overlaps(grid.boulders() | grid.fuses()) {
        boulders::shatter(state, level, exposed, events);
        fuses::defuse(state, level, exposed, events);
    }
}

/// The landing phase, once nothing more can fall. True if it opened a gap, so that the fall goes on.
pub(super) fn land(state: &mut State, level: &Level, events: &mut impl EventSink) -> bool {
    could_land(&state.grid) && keys::collect(state, level, events)
}

/// Whether [`land`] has anything to look for.
pub(super) fn could_land(grid: &Grid) -> bool {
    !grid.keys().is_empty()
}

/// What the end of a turn needs to know of its start.
#[derive(Clone, Copy)]
pub(super) struct TurnStart {
    moss: Mask,
}

impl TurnStart {
    pub fn of(grid: &Grid) -> Self {
        Self { moss: grid.moss() }
    }
}

/// The end phase of a turn after which the game goes on: the board's own move.
pub(super) fn end_turn(state: &mut State, level: &Level, start: TurnStart, events: &mut impl EventSink) {
    moss::spread(state, level, start.moss, events);
    fuses::burn(&mut state.grid, events);
    wells::rest(state, level, events);
}
