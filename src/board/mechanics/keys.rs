//! A key falls and swaps, but never matches or breaks. It is collected on the floor of its column.

use super::MechanicEvent;
use crate::board::{Cell, EventSink, Grid, Level, Mask, Piece, State};

impl Grid {
    pub fn keys(&self) -> Mask {
        self.holding(Piece::Key)
    }
}

impl Level {
    /// Where keys are collected: each column's lowest cell, unless a portal leads on from it.
    pub fn key_floors(&self) -> Mask {
        let grid = &self.layout.grid;
        (0..grid.columns())
            .filter_map(|column| grid.floor(column))
            .filter(|&floor| self.is_key_floor(floor))
            .collect()
    }

    fn is_key_floor(&self, cell: Cell) -> bool {
        self.layout.grid.floor(cell.column()) == Some(cell)
            && self.portals.iter().all(|portal| portal.entry != cell)
    }
}

/// Whether there was any to collect.
pub fn collect(state: &mut State, level: &Level, events: &mut impl EventSink) -> bool {
    let loose = (state.grid.keys() - state.grid.chains()).into_iter();
    let landed: Mask = loose.filter(|&key| level.is_key_floor(key)).collect();
    for cell in landed {
        state.remove(level, MechanicEvent::KeyCollected { cell }, events);
    }
    !landed.is_empty()
}

/// The cells that keys have still to fall through.
pub fn ways_down(grid: &Grid, level: &Level) -> Mask {
    grid.keys().into_iter().fold(Mask::EMPTY, |ways, key| ways | level.way_down(key))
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
