//! Works out all that a step hits: its runs, the swap's own effect, and each special set off in turn.

use super::blast::Blast;
use super::cell::{Cell, Move};
use super::events::{Cause, Event, EventSink};
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::piece::{Color, Piece, Special};
use super::state::State;

const FIREFLIES_FROM_TWO: u8 = 3;

#[derive(Clone, Copy)]
pub(super) struct Hits {
    pub hit: Mask,
    /// The hit cells that also strike what is [`touchable`](Grid::touchable) beside them.
    pub touching: Mask,
    pub fired: Mask,
    /// The fireflies that have fired, and have yet to fly.
    airborne: Mask,
    /// What a combo has launched.
    flock: Option<Flock>,
}

/// The fireflies that leave one cell.
#[derive(Clone, Copy)]
struct Flock {
    from: Cell,
    color: Color,
    count: u8,
    cargo: Option<Special>,
}

/// The line that a combo or the finale makes of the gem in this cell.
pub(super) fn line_for(cell: Cell) -> Special {
    if cell.is_even() { Special::Row } else { Special::Column }
}

impl Hits {
    pub fn of_runs(runs: Mask) -> Self {
        Self { hit: runs, touching: runs, fired: Mask::EMPTY, airborne: Mask::EMPTY, flock: None }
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
        let combines = level.rules.has_combos();
        let rainbows = pair & grid.rainbows();
        let partner = (pair - rainbows).first().map(|cell| grid.piece(cell));
        if let (Some(rainbow), Some(color)) = (rainbows.first(), partner.and_then(Piece::color)) {
            if let Some(special) = partner.and_then(Piece::special).filter(|_| combines) {
                convert(grid, color, special, rainbow, events);
            }
            return self.fire(grid, rainbow, Blast::Rainbow(Some(color)), events);
        }
        let combo = match (grid.piece(swap.from), grid.piece(swap.to)) {
            (Piece::Rainbow, Piece::Rainbow) => Some(Blast::RainbowAndRainbow),
            (Piece::Gem(color, Some(Special::Firefly)), Piece::Gem(_, Some(other)))
            | (Piece::Gem(_, Some(other)), Piece::Gem(color, Some(Special::Firefly)))
                if combines =>
            {
                let blast = Blast::of_pair(Special::Firefly, other);
                let cargo = Some(other).filter(|&other| other != Special::Firefly);
                let count = if cargo.is_some() { 1 } else { FIREFLIES_FROM_TWO };
                self.flock = blast.map(|_| Flock { from: swap.to, color, count, cargo });
                blast
            }
            (Piece::Gem(_, Some(a)), Piece::Gem(_, Some(b))) if combines => Blast::of_pair(a, b),
            _ => None,
        };
        if let Some(blast) = combo {
            self.fired |= pair;
            self.fire(grid, swap.to, blast, events);
        } else if level.rules.fires_on_swap() || (combines && specials == pair) {
            self.hit |= specials;
        }
    }

    /// Sends each firefly to its target, once all else has gone off, so that none is wasted on a cell that is hit anyway.
    pub fn fly(&mut self, state: &State, level: &Level, events: &mut impl EventSink) {
        let grid = &state.grid;
        while let Some(Flock { from, color, count, cargo }) = self.next_flock(grid) {
            for _ in 0..count {
                let Some(to) = state.firefly_target(level, self.hit) else { return };
                events.emit(Event::Flew { from, to, color, cargo });
                self.hit.insert(to);
                if let Some(blast) = cargo.map(Blast::of) {
                    let area = blast.area(grid, to);
                    self.hit |= area;
                    events.emit(Event::Fired { cell: to, blast, area });
                }
                self.spread(grid, level, events);
            }
        }
    }

    fn next_flock(&mut self, grid: &Grid) -> Option<Flock> {
        self.flock.take().or_else(|| {
            let from = self.airborne.first()?;
            self.airborne.remove(from);
            Some(Flock { from, color: grid.piece(from).color()?, count: 1, cargo: None })
        })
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
        if blast == Blast::Firefly {
            self.airborne.insert(cell);
        }
        events.emit(Event::Fired { cell, blast, area });
    }
}

/// A rainbow copies a line, a bomb or a firefly onto every plain gem of its colour.
fn convert(grid: &mut Grid, color: Color, partner: Special, by: Cell, events: &mut impl EventSink) {
    if matches!(partner, Special::Cross | Special::Burst) {
        return;
    }
    for cell in grid.plain_gems() & grid.colored(color) {
        let special = if partner.is_line() { line_for(cell) } else { partner };
        grid.enact(Event::Converted { cell, piece: Piece::Gem(color, Some(special)), by }, events);
    }
}

/// Inlined, its counting is hoisted into every step.
#[inline(never)]
fn commonest_color(grid: &Grid, level: &Level) -> Option<Color> {
    // Reversed, because a tie goes to the last maximum.
    // A level may give gems of a colour that it never draws; those come last.
    let commonest =
        level.colors.iter().chain(&Color::ALL).rev().copied().max_by_key(|&color| grid.colored(color).len());
    commonest.filter(|&color| !grid.colored(color).is_empty())
}
