//! Which swaps are legal. Player, hints, bot and the no-moves test all ask here.

use super::cell::{Cell, Move, STRIDE};
use super::chance::Chance;
use super::coloring::Coloring;
use super::grid::Grid;
use super::mask::Mask;
use super::rules::{RuleSet, SpecialSwap};

/// Why a swap was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffBoard,
    NotSideBySide,
    /// One of the cells is empty or holds something fixed.
    CannotMove,
    NoMatch,
}

/// A set of swaps, each kept under its left or upper cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    right: Mask,
    down: Mask,
}

impl Refusal {
    /// Why a swap that is not among the legal ones of a game in play is not.
    pub(super) fn of(grid: &Grid, swap: Move) -> Self {
        let both_in = |cells: Mask| cells.contains(swap.from) && cells.contains(swap.to);
        if !both_in(grid.cells()) {
            Self::OffBoard
        } else if !swap.from.is_beside(swap.to) {
            Self::NotSideBySide
        } else if !both_in(grid.movable()) {
            Self::CannotMove
        } else {
            Self::NoMatch
        }
    }
}

impl Grid {
    /// The match that the gem in `swap.from` completes when it lands, on a board at rest.
    #[inline]
    pub fn match_made_by(&self, swap: Move, rules: &RuleSet) -> Mask {
        let Some(color) = self.piece(swap.from).color() else { return Mask::EMPTY };
        let gems = (self.colored(color) - Mask::of(swap.from)) | Mask::of(swap.to);
        if rules.matches_squares { gems.runs() | gems.squares() } else { gems.runs() }
    }
}

/// The gems that are like their neighbour across one corner.
#[derive(Clone, Copy)]
struct Diagonal {
    all: Mask,
    /// Those whose neighbour is also like the next gem of its row, further out.
    with_row: Mask,
    with_column: Mask,
}

impl Diagonal {
    #[inline(always)]
    fn new(all: Mask, row_pairs: Mask, column_pairs: Mask) -> Self {
        Self { all, with_row: all & row_pairs, with_column: all & column_pairs }
    }
}

impl Moves {
    /// The board must be at rest.
    pub(super) fn legal(grid: &Grid, rules: &RuleSet) -> Self {
        let movable = grid.movable();
        let swaps = Self::matching(&Coloring::of(grid), rules).or(Self::firing(grid, rules));
        swaps.and(Self::between(movable, movable))
    }

    /// The swaps that carry a gem into a match.
    #[inline]
    pub(super) fn matching(gems: &Coloring, rules: &RuleSet) -> Self {
        let on_right = gems.moved(Mask::left);
        let below = gems.moved(Mask::up);
        // The cells that have two gems of one colour in line on that side.
        let like_right = gems.like(&on_right);
        let like_below = gems.like(&below);
        let two_right = like_right.left();
        let two_left = like_right.right().right();
        let two_below = like_below.up();
        let two_above = like_below.down().down();
        // The gems that are like the next but one on that side.
        let far_right = gems.like(&on_right.moved(Mask::left));
        let far_left = far_right.right().right();
        let far_below = gems.like(&below.moved(Mask::up));
        let far_above = far_below.down().down();
        let lower_right =
            Diagonal::new(gems.like(&below.moved(Mask::left)), two_right.up(), two_below.left());
        let lower_left =
            Diagonal::new(gems.like(&below.moved(Mask::right)), two_left.up(), two_below.right());
        let upper_right = Diagonal::new(lower_left.all.down().left(), two_right.down(), two_above.left());
        let upper_left = Diagonal::new(lower_right.all.down().right(), two_left.down(), two_above.right());

        // A gem that moves comes between two diagonal neighbours, and next to the far one.
        let for_squares = |gems: Mask| if rules.matches_squares { gems } else { Mask::EMPTY };
        let sideways = |a: &Diagonal, b: &Diagonal, far: Mask, two_ahead: Mask| {
            let ahead = far & (two_ahead | for_squares(a.with_row | b.with_row));
            ahead | a.with_column | b.with_column | (a.all & b.all)
        };
        let upright = |a: &Diagonal, b: &Diagonal, far: Mask, two_ahead: Mask| {
            let ahead = far & (two_ahead | for_squares(a.with_column | b.with_column));
            ahead | a.with_row | b.with_row | (a.all & b.all)
        };
        Self {
            right: sideways(&upper_right, &lower_right, far_right, two_right.left())
                | sideways(&upper_left, &lower_left, far_left, two_left.right()).left(),
            down: upright(&lower_left, &lower_right, far_below, two_below.up())
                | upright(&upper_left, &upper_right, far_above, two_above.down()).up(),
        }
    }

    /// The swaps that need no run.
    fn firing(grid: &Grid, rules: &RuleSet) -> Self {
        let specials = grid.specials();
        let rainbows = grid.rainbows();
        if specials.is_empty() {
            return Self::default();
        }
        Self::between(rainbows, grid.gems() | rainbows).or(match rules.special_swap {
            SpecialSwap::Nothing => Self::default(),
            SpecialSwap::Fires => Self::between(specials - rainbows, grid.cells()),
            SpecialSwap::Combines => Self::between(specials, specials),
            SpecialSwap::FiresAndCombines => Self::between(specials, grid.cells()),
        })
    }

    pub(super) fn between(a: Mask, b: Mask) -> Self {
        Self { right: (a & b.left()) | (b & a.left()), down: (a & b.up()) | (b & a.up()) }
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self { right: self.right | other.right, down: self.down | other.down }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { right: self.right & other.right, down: self.down & other.down }
    }

    /// Both cells of every swap.
    pub(super) fn cells(self) -> Mask {
        self.right | self.right.right() | self.down | self.down.down()
    }

    pub fn is_empty(self) -> bool {
        (self.right | self.down).is_empty()
    }

    pub fn len(self) -> usize {
        (self.right.len() + self.down.len()) as usize
    }

    /// True for a listed swap and for its reverse.
    pub fn contains(self, swap: Move) -> bool {
        let along = if swap.from.row() == swap.to.row() { self.right } else { self.down };
        swap.from.is_beside(swap.to) && along.contains(swap.from.min(swap.to))
    }

    /// One at random, either way round.
    pub fn pick(self, chance: &mut Chance) -> Option<Move> {
        let swap = self.iter().nth(chance.below(self.len()))?;
        Some(if chance.below(2) == 0 { swap } else { swap.reversed() })
    }

    /// In reading order, the swap to the right before the swap down.
    pub fn iter(self) -> Swaps {
        Swaps { rights: self.right.words(), downs: self.down.words(), base: 0 }
    }
}

/// What [`Moves::iter`] has yet to list. Each word of its masks moves to the front in turn.
#[derive(Clone)]
pub struct Swaps {
    rights: [u64; 3],
    downs: [u64; 3],
    base: u8,
}

impl Iterator for Swaps {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        while self.rights[0] | self.downs[0] == 0 {
            let [_, rights @ ..] = self.rights;
            let [_, downs @ ..] = self.downs;
            if rights[0] | rights[1] | downs[0] | downs[1] == 0 {
                return None;
            }
            *self = Self {
                rights: [rights[0], rights[1], 0],
                downs: [downs[0], downs[1], 0],
                base: self.base + 64,
            };
        }
        // Whether the next swap goes right or down is a toss-up, so no branch decides it.
        let either = self.rights[0] | self.downs[0];
        let first = either & either.wrapping_neg();
        let right = self.rights[0] & first;
        self.rights[0] ^= right;
        self.downs[0] ^= first ^ right;
        let from = self.base + first.trailing_zeros() as u8;
        Some(Move { from: Cell(from), to: Cell(from + if right == 0 { STRIDE } else { 1 }) })
    }
}
