//! What falls out of the bottom of a portal's entry comes in at the top of its exit.
//!
//! A piece only ever moves down, or to a place that lies behind more portals. So every fall ends, whatever the portals.

use crate::board::{Cell, Grid, Level, Mask};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub entry: Cell,
    pub exit: Cell,
}

impl Level {
    /// Bit `n` is set if nothing falls into row `n` of this column from the row above.
    #[inline]
    pub(in crate::board) fn lids(&self, column: u8) -> u16 {
        let lid = |cell: Cell, below: u8| u16::from(cell.column() == column) << (cell.row() + below);
        self.portals.iter().fold(0, |lids, portal| lids | lid(portal.exit, 0) | lid(portal.entry, 1))
    }

    /// The cells between the same lids as this one, holes included.
    fn shaft(&self, cell: Cell) -> Mask {
        let lids = self.lids(cell.column());
        let above = lids & ((2 << cell.row()) - 1);
        let top = above.checked_ilog2().unwrap_or(0);
        Mask::column(cell.column()) & Mask::rows(top..(lids - above).trailing_zeros())
    }

    /// How many portals a piece comes through on its way to this cell. On a cycle it is all of them.
    pub(in crate::board) fn portals_behind(&self, mut cell: Cell) -> usize {
        for passed in 0..self.portals.len() {
            let shaft = self.shaft(cell);
            let Some(feeder) = self.portals.iter().find(|portal| shaft.contains(portal.exit)) else {
                return passed;
            };
            cell = feeder.entry;
        }
        self.portals.len()
    }

    /// False for a portal that is on a cycle, or is fed by one. Nothing passes through it.
    pub fn leads_onward(&self, portal: Portal) -> bool {
        self.portals_behind(portal.exit) > self.portals_behind(portal.entry)
    }

    /// A portal that a piece can pass through now.
    #[inline]
    pub(in crate::board) fn open_portal(&self, grid: &Grid) -> Option<Portal> {
        self.portals.iter().copied().find(|&portal| {
            grid.empty().contains(portal.exit)
                && grid.movable().contains(portal.entry)
                && self.leads_onward(portal)
        })
    }

    /// The cells through which a piece in this one would fall, if nothing were in its way.
    pub fn way_down(&self, from: Cell) -> Mask {
        let mut shaft = self.shaft(from);
        let mut way = shaft - Mask::rows(0..u32::from(from.row()) + 1);
        for _ in &self.portals {
            let Some(next) = self.portals.iter().find(|portal| shaft.contains(portal.entry)) else { break };
            shaft = self.shaft(next.exit);
            way |= shaft;
        }
        way & self.layout.grid.cells()
    }
}
