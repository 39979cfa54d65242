//! A key falls and swaps, but never matches or breaks. It is collected on the floor of its column.

use super::MechanicEvent;
use crate::board::{Cell, Event, EventSink, Grid, Mask, Piece};

impl Grid {
    pub fn keys(&self) -> Mask {
        self.holding(Piece::Key)
    }
}

/// Whether there was any to collect.
pub fn collect(grid: &mut Grid, events: &mut impl EventSink) -> bool {
    let loose = (grid.keys() - grid.chains()).into_iter();
    let landed: Mask = loose.filter(|&key| grid.floor(key.column()) == Some(key)).collect();
    for cell in landed {
        grid.enact(Event::Mechanic(MechanicEvent::KeyCollected { cell }), events);
    }
    !landed.is_empty()
}

/// The cells that keys have still to fall through.
pub fn ways_down(grid: &Grid) -> Mask {
    grid.keys().beneath() & grid.cells()
}

/// A key that can never reach the floor, when only these cells can ever be hit.
pub fn trapped(grid: &Grid, hittable: Mask) -> Option<Cell> {
    grid.keys().into_iter().find(|&key| is_trapped(grid, key, hittable))
}

/// A key is trapped by a chain that nothing can hit, or in a shaft whose floor never clears.
fn is_trapped(grid: &Grid, key: Cell, hittable: Mask) -> bool {
    let column = grid.cells() & Mask::column(key.column());
    let shaft: Mask = column.into_iter().filter(|&cell| cell >= key).collect();
    let sides = shaft.left() | shaft.right();
    let has_exit = (sides | sides.down()).overlaps(grid.cells());
    let vacant = grid.empty() | grid.keys() | hittable | hittable.beside();
    let floor_clears = shaft.last().is_some_and(|floor| vacant.contains(floor));
    (grid.chains() - hittable).contains(key) || !(floor_clears || has_exit)
}
