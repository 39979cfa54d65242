//! A fuse is a gem with a count, which drops after each turn. At 0 the level is lost.

use super::MechanicEvent;
use crate::board::{Cell, Color, Event, EventSink, Grid, Level, Mask, Piece, State};

/// A colour and a count in one byte, so that a [`Piece`] is no larger for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fuse(u8);

const COLORS: u8 = Color::ALL.len() as u8;

impl Fuse {
    pub const LONGEST: u8 = 30;
    /// The fewest moves that a player has to clear a fuse which chance has placed.
    pub const FAIR_MOVES: u8 = 5;
    /// From this count down, a fuse comes before any goal.
    pub const URGENT: u8 = 3;

    /// `count` must not be above [`Fuse::LONGEST`].
    pub const fn new(color: Color, count: u8) -> Self {
        Self(count * COLORS + color as u8)
    }

    pub const fn color(self) -> Color {
        Color::ALL[(self.0 % COLORS) as usize]
    }

    pub const fn count(self) -> u8 {
        self.0 / COLORS
    }
}

impl Grid {
    pub fn fuses(&self) -> Mask {
        self.holding(Piece::Fuse(Fuse(0)))
    }

    /// The fuses that burn, with their counts. A chain holds a fuse's count as well as its place.
    pub fn lit_fuses(&self) -> impl Iterator<Item = (Cell, u8)> {
        let lit = (self.fuses() - self.chains()).into_iter();
        lit.filter_map(|cell| Some((cell, self.piece(cell).fuse()?.count())))
    }
}

impl State {
    /// The fuse that has lost the level.
    #[inline]
    pub fn blown_fuse(&self) -> Option<Cell> {
        if self.grid.fuses().is_empty() {
            return None;
        }
        self.grid.lit_fuses().find(|&(_, count)| count == 0).map(|(cell, _)| cell)
    }
}

pub fn with_count(piece: Piece, count: u8) -> Piece {
    piece.color().map_or(piece, |color| Piece::Fuse(Fuse::new(color, count)))
}

pub fn defuse(state: &mut State, level: &Level, exposed: Mask, events: &mut impl EventSink) {
    for cell in exposed & state.grid.fuses() {
        state.remove(level, MechanicEvent::FuseDefused { cell }, events);
    }
}

pub fn burn(grid: &mut Grid, events: &mut impl EventSink) {
    for cell in grid.fuses() - grid.chains() {
        let count = grid.piece(cell).fuse().map_or(0, Fuse::count).saturating_sub(1);
        grid.enact(Event::Mechanic(MechanicEvent::FuseTicked { cell, count }), events);
    }
}
