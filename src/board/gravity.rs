//! The fall phase of a step: straight falls, portals, slides and refills.

use std::num::NonZero;

use super::cell::Cell;
use super::events::{Event, EventSink};
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::mechanics::{self, Portal};
use super::piece::Piece;
use super::state::State;

impl State {
    /// Ends, because every round moves a piece down or through a portal, or takes one off the board.
    pub(super) fn settle(&mut self, level: &Level, events: &mut impl EventSink) {
        loop {
            let mut columns = self.grid.empty().columns();
            while columns != 0 {
                self.drop_column(level, columns.trailing_zeros() as u8, events);
                columns &= columns - 1;
            }
            while !self.grid.empty().is_empty() {
                let (from, to) = if let Some(Portal { entry: from, exit: to }) = level.open_portal(&self.grid)
                {
                    self.grid.enact(Event::Ported { from, to }, events);
                    (from, to)
                } else if let Some((from, to)) = next_slide(&self.grid, level) {
                    self.grid.enact(Event::Fell { from, to }, events);
                    (from, to)
                } else {
                    break;
                };
                self.drop_column(level, to.column(), events);
                self.drop_column(level, from.column(), events);
            }
            if !mechanics::land(self, level, events) {
                return;
            }
        }
    }

    /// Lets one column fall straight down, then refills what is open to the sky, lowest cell first.
    fn drop_column(&mut self, level: &Level, column: u8, events: &mut impl EventSink) {
        // Each of these has a bit for each row, from the bottom up.
        let mut gaps = self.grid.empty().upward_in(column);
        let cells = self.grid.cells().upward_in(column);
        let mut lids = if level.portals.is_empty() { 0 } else { level.lids(column).reverse_bits() };
        if !self.grid.fixed().is_empty() {
            lids |= (self.grid.fixed().upward_in(column) & cells & !gaps) >> 1;
        }
        let take_lowest = |rows: &mut u16| {
            let height = NonZero::new(*rows)?.trailing_zeros();
            *rows &= *rows - 1;
            Some(Cell::new((u16::BITS - 1 - height) as u8, column))
        };
        while gaps != 0 {
            // A shaft reaches from the lowest gap up to the next lid, or to the sky.
            let from_lowest_gap = gaps | gaps.wrapping_neg();
            lids &= from_lowest_gap;
            let shaft = from_lowest_gap & (lids ^ lids.wrapping_sub(1));
            // The shaft's pieces take its places in order, from the bottom.
            let mut places = shaft & cells;
            let mut pieces = places & !gaps;
            while let Some(from) = take_lowest(&mut pieces)
                && let Some(to) = take_lowest(&mut places)
            {
                self.grid.enact(Event::Fell { from, to }, events);
            }
            if lids == 0 && !level.is_puzzle {
                while let Some(cell) = take_lowest(&mut places) {
                    let piece =
                        mechanics::feed(self, level, column, events).unwrap_or_else(|| self.next_gem(level));
                    self.grid.enact(Event::Spawned { cell, piece }, events);
                }
            }
            gaps &= !shaft;
        }
    }

    fn next_gem(&mut self, level: &Level) -> Piece {
        let listed = level.refill.get(self.refills_used as usize).copied();
        self.refills_used += u32::from(listed.is_some());
        Piece::Gem(listed.unwrap_or_else(|| self.chance.pick(&level.colors)), None)
    }
}

/// The lowest gap that a piece can slide into. Straight falls are over, so no gap can be fed from above.
fn next_slide(grid: &Grid, level: &Level) -> Option<(Cell, Cell)> {
    let movable = grid.movable();
    // A puzzle keeps its gaps under the open sky, where refills would have come: its columns do not crumble.
    let gaps = if level.is_puzzle { grid.empty() & grid.fixed().beneath() } else { grid.empty() };
    let mut gaps = gaps & (movable.left() | movable.right()).down();
    loop {
        let to = gaps.last()?;
        let above = Mask::of(to).up();
        let beside = ((above.left() | above.right()) & movable).into_iter();
        // Sliding back to before a portal could go round for ever.
        let sources: Mask =
            beside.filter(|&from| level.portals_behind(from) <= level.portals_behind(to)).collect();
        // Alternating sides drains the two neighbours evenly.
        if let Some(from) = if to.is_even() { sources.first() } else { sources.last() } {
            return Some((from, to));
        }
        gaps.remove(to);
    }
}
