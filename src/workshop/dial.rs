//! Everything that is set by stepping through numbers or choices.

use std::ops::RangeInclusive;

use super::Goal;
use super::brush::{Tile, retile};
use crate::board::{Color, Fuse, Level, MAX_SIDE, MIN_SIDE, Piece, RuleSet, Special, Well};

/// What a well can be set to give. A fuse has the count of the fuse brush.
pub const GIFTS: [Piece; 8] = [
    Piece::Key,
    Piece::Boulder,
    Piece::Fuse(Fuse::new(Color::Red, Fuse::FAIR_MOVES)),
    Piece::Gem(Color::Red, Some(Special::Row)),
    Piece::Gem(Color::Red, Some(Special::Column)),
    Piece::Gem(Color::Red, Some(Special::Bomb)),
    Piece::Gem(Color::Red, Some(Special::Firefly)),
    Piece::Rainbow,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Columns,
    Rows,
    Rules,
    /// 0 is no limit.
    Moves,
    Goal(Goal),
    FuseCount,
    Gift,
    GiftEvery,
    GiftCount,
}

/// How the brushes that have settings are set.
#[derive(Clone, Copy)]
pub struct Kit {
    fuse: u8,
    gift: u8,
    every: u8,
    count: u8,
}

impl Default for Kit {
    fn default() -> Self {
        Self { fuse: 2 * Fuse::FAIR_MOVES, gift: 0, every: 3, count: 4 }
    }
}

impl Kit {
    pub fn fuse(self) -> u8 {
        self.fuse
    }

    pub fn well(self, column: u8) -> Well {
        let gift = GIFTS[usize::from(self.gift)];
        let piece = gift.fuse().map_or(gift, |fuse| Piece::Fuse(Fuse::new(fuse.color(), self.fuse)));
        Well { column, piece, is_random: piece.color().is_some(), every: self.every, count: self.count }
    }
}

impl Dial {
    pub fn range(self, level: &Level) -> RangeInclusive<u64> {
        match self {
            Self::Columns | Self::Rows => MIN_SIDE.into()..=MAX_SIDE.into(),
            Self::Rules => 0..=RuleSet::ALL.len() as u64 - 1,
            Self::Moves => (!level.is_puzzle && level.rules.moves(1).is_some()).into()..=999,
            Self::Goal(Goal::Score) => 0..=999_999_999,
            Self::Goal(_) => 0..=9_999,
            Self::FuseCount => 1..=Fuse::LONGEST.into(),
            Self::Gift => 0..=GIFTS.len() as u64 - 1,
            Self::GiftEvery => 1..=20,
            Self::GiftCount => 1..=99,
        }
    }

    /// Its values are a list that goes round, and not numbers.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Rules | Self::Gift)
    }

    pub fn value(self, level: &Level, kit: Kit) -> u64 {
        match self {
            Self::Columns => level.layout.grid.columns().into(),
            Self::Rows => level.layout.grid.rows().into(),
            Self::Rules => RuleSet::ALL.iter().position(|&rules| rules == level.rules).unwrap_or(0) as u64,
            Self::Moves => level.moves.unwrap_or(0).into(),
            Self::Goal(goal) => goal.amount(&level.goals),
            Self::FuseCount => kit.fuse.into(),
            Self::Gift => kit.gift.into(),
            Self::GiftEvery => kit.every.into(),
            Self::GiftCount => kit.count.into(),
        }
    }

    /// The value one press up or down.
    pub fn stepped(self, is_up: bool, level: &Level, kit: Kit) -> u64 {
        let value = self.value(level, kit);
        let step = if let Self::Goal(goal) = self { goal.step().unwrap_or(1) } else { 1 };
        let last = *self.range(level).end();
        match is_up {
            _ if self.is_choice() => (value + if is_up { 1 } else { last }) % (last + 1),
            true => (value / step + 1) * step,
            false => value.saturating_sub(1) / step * step,
        }
    }

    /// A value beyond its range sets the nearest one within it.
    pub fn set(self, value: u64, level: &mut Level, kit: &mut Kit) {
        let range = self.range(level);
        let value = value.clamp(*range.start(), *range.end());
        let grid = level.layout.grid;
        match self {
            Self::Columns => resize(level, value as u8, grid.rows()),
            Self::Rows => resize(level, grid.columns(), value as u8),
            Self::Rules => level.rules = RuleSet::ALL[value as usize],
            Self::Moves => level.moves = Some(value as u32).filter(|&moves| moves > 0),
            Self::Goal(goal) => goal.set(&mut level.goals, value),
            Self::FuseCount => kit.fuse = value as u8,
            Self::Gift => kit.gift = value as u8,
            Self::GiftEvery => kit.every = value as u8,
            Self::GiftCount => kit.count = value as u8,
        }
    }
}

/// The board grows and shrinks on the right and at the bottom.
fn resize(level: &mut Level, columns: u8, rows: u8) {
    let layout = level.layout;
    let bare = Tile::bare(level);
    retile(level, columns, rows, &|cell| {
        let is_old = cell.column() < layout.grid.columns() && cell.row() < layout.grid.rows();
        if is_old { Tile::of(&layout, cell) } else { bare }
    });
}
