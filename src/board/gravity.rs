//! The fall phase of a step: straight falls, portals, slides and refills.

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
            loop {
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
        let Some(lowest_gap) = (self.grid.empty() & Mask::column(column)).last() else { return };
        let fixed = self.grid.fixed();
        let lids = level.lids(column);
        // Bit `n` is set while row `n` is empty and can be reached from the row being looked at.
        let mut gaps = 0_u16;
        let take_lowest = |gaps: &mut u16| {
            let row = gaps.checked_ilog2()?;
            *gaps ^= 1 << row;
            Some(Cell::new(row as u8, column))
        };
        for row in (0..=lowest_gap.row()).rev() {
            let from = Cell::new(row, column);
            match self.grid.piece(from) {
                Piece::Hole => {}
                Piece::Empty => gaps |= 1 << row,
                _ if fixed.contains(from) => gaps = 0,
                _ => {
                    if let Some(to) = take_lowest(&mut gaps) {
                        self.grid.enact(Event::Fell { from, to }, events);
                        gaps |= 1 << row;
                    }
                }
            }
            if lids >> row & 1 == 1 {
                gaps = 0;
            }
        }
        if level.is_puzzle {
            return;
        }
        while let Some(cell) = take_lowest(&mut gaps) {
            let piece = mechanics::feed(self, level, column, events).unwrap_or_else(|| self.next_gem(level));
            self.grid.enact(Event::Spawned { cell, piece }, events);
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
