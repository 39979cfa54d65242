//! Works out all that a step hits: its runs, the swap's own effect, and each special set off in turn.

use super::blast::Blast;
use super::cell::{Cell, Move};
use super::events::{Cause, Event, EventSink};
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::piece::{Color, Piece, Special};
use super::rules::SpecialSwap;

#[derive(Clone, Copy)]
pub(super) struct Hits {
    pub hit: Mask,
    /// The hit cells that also strike what is [`touchable`](Grid::touchable) beside them.
    pub touching: Mask,
    pub fired: Mask,
}

/// The line that a combo or the finale makes of the gem in this cell.
pub(super) fn line_for(cell: Cell) -> Special {
    if cell.is_even() { Special::Row } else { Special::Column }
}

impl Hits {
    pub fn of_runs(runs: Mask) -> Self {
        Self { hit: runs, touching: runs, fired: Mask::EMPTY }
    }

    /// Those of these [`touchable`](Grid::touchable) cells that are hit, or touched from beside.
    #[inline(always)]
    pub fn reached_among(&self, cells: Mask) -> Mask {
        if cells.is_empty() { cells } else { cells & (self.hit | self.touching.beside()) }
    }

    /// Why a [`touchable`](Grid::touchable) cell is reached.
    #[inline(always)]
    pub fn cause(&self, cell: Cell) -> Cause {
        if self.hit.contains(cell) {
            Cause::Blast
        } else {
            Cause::Neighbours(Mask::of(cell).beside() & self.touching)
        }
    }

    /// Adds what the swap itself sets off. The two pieces have already changed places.
    pub fn add_swap(&mut self, grid: &mut Grid, level: &Level, swap: Move, events: &mut impl EventSink) {
        let pair = swap.cells();
        let specials = pair & grid.specials();
        if specials.is_empty() {
            return;
        }
        let combines = level.rules.special_swap == SpecialSwap::Combines;
        let combo = match (grid.piece(swap.from), grid.piece(swap.to)) {
            (Piece::Rainbow, Piece::Rainbow) => Some(Blast::RainbowAndRainbow),
            (Piece::Rainbow, Piece::Gem(color, special)) | (Piece::Gem(color, special), Piece::Rainbow) => {
                let rainbow = if grid.rainbows().contains(swap.to) { swap.to } else { swap.from };
                if let Some(special) = special.filter(|_| combines) {
                    convert(grid, color, special, rainbow, events);
                }
                return self.fire(grid, rainbow, Blast::Rainbow(Some(color)), events);
            }
            (Piece::Gem(_, Some(a)), Piece::Gem(_, Some(b))) if combines => Blast::of_pair(a, b),
            _ => None,
        };
        if let Some(blast) = combo {
            self.fired |= pair;
            self.fire(grid, swap.to, blast, events);
        } else if level.rules.special_swap == SpecialSwap::Fires || (combines && specials == pair) {
            self.hit |= specials;
        }
    }

    /// Fires every special that is hit, wave by wave, until no more are.
    pub fn spread(&mut self, grid: &Grid, level: &Level, events: &mut impl EventSink) {
        let armed = grid.specials() - grid.chains();
        loop {
            let wave = (self.hit & armed) - self.fired;
            if wave.is_empty() {
                return;
            }
            for cell in wave {
                let special = grid.piece(cell).special();
                let blast = special.map_or_else(|| Blast::Rainbow(commonest_color(grid, level)), Blast::of);
                self.fire(grid, cell, blast, events);
            }
        }
    }

    fn fire(&mut self, grid: &Grid, cell: Cell, blast: Blast, events: &mut impl EventSink) {
        let area = blast.area(grid, cell);
        self.touching |= blast.color_taken(grid, cell);
        self.hit |= area;
        self.fired.insert(cell);
        events.emit(Event::Fired { cell, blast, area });
    }
}

/// A rainbow copies a line or a bomb onto every plain gem of its colour.
fn convert(grid: &mut Grid, color: Color, partner: Special, by: Cell, events: &mut impl EventSink) {
    if !partner.is_line() && partner != Special::Bomb {
        return;
    }
    for cell in grid.plain_gems() & grid.colored(color) {
        let special = if partner.is_line() { line_for(cell) } else { partner };
        grid.enact(Event::Converted { cell, piece: Piece::Gem(color, Some(special)), by }, events);
    }
}

fn commonest_color(grid: &Grid, level: &Level) -> Option<Color> {
    // Reversed, because a tie goes to the last maximum.
    // A level may give gems of a colour that it never draws; those come last.
    let commonest =
        level.colors.iter().chain(&Color::ALL).rev().copied().max_by_key(|&color| grid.colored(color).len());
    commonest.filter(|&color| !grid.colored(color).is_empty())
}
