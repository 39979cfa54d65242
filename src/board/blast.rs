//! Works out all that a step hits: its runs, the swap's own effect, and each special set off in turn.

use super::cell::{Cell, Move};
use super::events::{Blast, Event, EventSink};
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::piece::{Color, Piece, Special};
use super::rules::SpecialSwap;

#[derive(Clone, Copy)]
pub(super) struct Hits {
    pub hit: Mask,
    /// The hit cells that also strike a crate or moss beside them.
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
            (Piece::Gem(_, Some(a)), Piece::Gem(_, Some(b))) if combines => combo_of(a, b).or(combo_of(b, a)),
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
                let blast = match grid.piece(cell).special() {
                    Some(Special::Row) => Blast::Row,
                    Some(Special::Column) => Blast::Column,
                    Some(Special::Cross) => Blast::Cross,
                    Some(Special::Bomb) => Blast::Bomb,
                    Some(Special::Burst) => Blast::Burst,
                    None => Blast::Rainbow(commonest_color(grid, level)),
                };
                self.fire(grid, cell, blast, events);
            }
        }
    }

    fn fire(&mut self, grid: &Grid, cell: Cell, blast: Blast, events: &mut impl EventSink) {
        let (row, column, here) = (Mask::row(cell.row()), Mask::column(cell.column()), Mask::of(cell));
        let mut take = |color: Option<Color>| {
            let gems = color.map_or(Mask::EMPTY, |color| grid.colored(color));
            self.touching |= gems;
            gems | here
        };
        let area = grid.cells()
            & match blast {
                Blast::Row => row,
                Blast::Column => column,
                Blast::Cross | Blast::LineAndLine => row | column,
                Blast::Bomb => here.wider().taller(),
                Blast::Burst => take(grid.piece(cell).color()),
                Blast::Rainbow(color) => take(color),
                Blast::LineAndBomb => row.taller() | column.wider(),
                Blast::BombAndBomb => here.wider().taller().wider().taller(),
                Blast::RainbowAndRainbow => grid.cells(),
            };
        self.hit |= area;
        self.fired.insert(cell);
        events.emit(Event::Fired { cell, blast, area });
    }
}

fn combo_of(a: Special, b: Special) -> Option<Blast> {
    match (a, b) {
        (Special::Bomb, Special::Bomb) => Some(Blast::BombAndBomb),
        (_, Special::Bomb) if a.is_line() => Some(Blast::LineAndBomb),
        _ => (a.is_line() && b.is_line()).then_some(Blast::LineAndLine),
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
