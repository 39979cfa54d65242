//! Fills cells so that the board has no match and at least one move.

use super::cell::{CELL_SLOTS, Cell, STRIDE};
use super::chance::Chance;
use super::events::{Event, EventSink};
use super::grid::Grid;
use super::level::Level;
use super::mask::Mask;
use super::moves::Moves;
use super::piece::Color;
use super::rules::RuleSet;
use super::state::State;

const MAX_DEALS: u32 = 100;
const MARGIN: usize = 2 * STRIDE as usize;

/// Gives each of `cells` a random colour, keeping its special, fuse and chain. `None` if every deal fails.
pub(super) fn deal(grid: &Grid, cells: Mask, level: &Level, chance: &mut Chance) -> Option<Grid> {
    let mut attempts = (0..MAX_DEALS).filter_map(|_| deal_once(grid, cells, level, chance));
    attempts.find(|dealt| !Moves::legal(dealt, level.rules).is_empty())
}

fn deal_once(grid: &Grid, cells: Mask, level: &Level, chance: &mut Chance) -> Option<Grid> {
    let colors = &level.colors;
    let in_play = colors.iter().fold(0, |bits, &color| bits | 1 << color as u8);
    let mut placed = Placed([0; _]);
    for cell in grid.gems() - cells {
        placed.put(cell, grid.piece(cell).color()?);
    }
    let mut dealt = *grid;
    for cell in cells {
        let fitting = in_play & !placed.barred_colors(cell, level.rules);
        if fitting == 0 {
            return None;
        }
        let fits = |color: &Color| fitting >> *color as u8 & 1 == 1;
        // This ends: some colour fits, and the generator visits every state.
        let color = std::iter::repeat_with(|| chance.pick(colors)).find(fits)?;
        placed.put(cell, color);
        dealt.put(cell, grid.piece(cell).recolored(color));
    }
    Some(dealt)
}

/// The colour of each gem placed so far, as a bit. Blank rows lie above and below, and a row's spare slots beside.
struct Placed([u8; MARGIN + CELL_SLOTS + MARGIN]);

impl Placed {
    fn put(&mut self, cell: Cell, color: Color) {
        self.0[MARGIN + cell.index()] = 1 << color as u8;
    }

    /// A bit for each colour that would complete a match in this cell.
    fn barred_colors(&self, cell: Cell, rules: &RuleSet) -> u8 {
        let bit = |offset: i8| self.0[(MARGIN + cell.index()).wrapping_add_signed(offset.into())];
        let along = |step: i8| {
            let before = bit(-step);
            let after = bit(step);
            (bit(-2 * step) & before) | (before & after) | (after & bit(2 * step))
        };
        let down = STRIDE as i8;
        let square = |across: i8, down: i8| bit(across) & bit(down) & bit(across + down);
        let squares = || square(-1, -down) | square(1, -down) | square(-1, down) | square(1, down);
        along(1) | along(down) | if rules.matches_squares { squares() } else { 0 }
    }
}

impl State {
    /// Deals the plain gems, the empty cells and any match afresh. If that fails, the board is kept.
    pub(super) fn reshuffle(&mut self, level: &Level, events: &mut impl EventSink) -> bool {
        if level.is_puzzle {
            return false;
        }
        let lifted = self.grid.plain_gems() | self.grid.empty() | self.grid.matches(level.rules);
        let mut bare = self.grid;
        bare.apply(Event::Reshuffled { lifted });
        let Some(dealt) = deal(&bare, lifted, level, &mut self.chance) else { return false };
        self.grid.enact(Event::Reshuffled { lifted }, events);
        for cell in lifted {
            self.grid.enact(Event::Dealt { cell, piece: dealt.piece(cell) }, events);
        }
        true
    }
}
