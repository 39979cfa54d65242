//! Which swaps are legal. Player, hints, bot and the no-moves test all ask here.

use super::cell::{Cell, Move, STRIDE};
use super::chance::Chance;
use super::grid::Grid;
use super::mask::Mask;
use super::piece::Color;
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

impl Grid {
    /// The match that the gem in `swap.from` completes when it lands, on a board at rest.
    #[inline]
    pub fn match_made_by(&self, swap: Move, rules: &RuleSet) -> Mask {
        let Some(color) = self.piece(swap.from).color() else { return Mask::EMPTY };
        let mut gems = self.colored(color);
        gems.remove(swap.from);
        gems.insert(swap.to);
        if rules.matches_squares { gems.runs() | gems.squares() } else { gems.runs() }
    }
}

impl Moves {
    pub(super) fn legal(grid: &Grid, rules: &RuleSet) -> Self {
        let movable = grid.movable();
        let swaps = Color::ALL.iter().fold(Self::firing(grid, rules), |swaps, &color| {
            swaps.or(Self::matching(grid.colored(color), rules))
        });
        swaps.and(Self::between(movable, movable))
    }

    /// Whether [`Moves::legal`] would find any. It stops at the first colour that has one.
    pub(super) fn exist(grid: &Grid, rules: &RuleSet) -> bool {
        let possible = Self::between(grid.movable(), grid.movable());
        let any = |swaps: Self| !swaps.and(possible).is_empty();
        Color::ALL.iter().any(|&color| any(Self::matching(grid.colored(color), rules)))
            || any(Self::firing(grid, rules))
    }

    pub(super) fn check(grid: &Grid, rules: &RuleSet, swap: Move) -> Result<(), Refusal> {
        let both_in = |cells: Mask| cells.contains(swap.from) && cells.contains(swap.to);
        let matches = |swap| !grid.match_made_by(swap, rules).is_empty();
        if !both_in(grid.cells()) {
            Err(Refusal::OffBoard)
        } else if !swap.from.is_beside(swap.to) {
            Err(Refusal::NotSideBySide)
        } else if !both_in(grid.movable()) {
            Err(Refusal::CannotMove)
        } else if matches(swap) || matches(swap.reversed()) || Self::firing(grid, rules).contains(swap) {
            Ok(())
        } else {
            Err(Refusal::NoMatch)
        }
    }

    /// The swaps that carry one of these gems into a match of them.
    #[inline(always)]
    pub(super) fn matching(gems: Mask, rules: &RuleSet) -> Self {
        let runs = Self::making_runs(gems);
        if rules.matches_squares { runs.or(Self::making_squares(gems)) } else { runs }
    }

    fn making_squares(gems: Mask) -> Self {
        let on_left = gems.right();
        let on_right = gems.left();
        // Each names the side of a cell on which the square's other three gems lie.
        let upper_left = on_left & (gems & on_left).down();
        let lower_left = on_left & (gems & on_left).up();
        let upper_right = on_right & (gems & on_right).down();
        let lower_right = on_right & (gems & on_right).up();
        Self {
            right: (gems & (upper_right | lower_right).left()) | (on_right & (upper_left | lower_left)),
            down: (gems & (lower_left | lower_right).up()) | (gems.up() & (upper_left | upper_right)),
        }
    }

    #[inline(always)]
    fn making_runs(gems: Mask) -> Self {
        let on_left = gems.right();
        let on_right = gems.left();
        let above = gems.down();
        let below = gems.up();
        let two_left = on_left & on_left.right();
        let two_right = on_right & on_right.left();
        let two_above = above & above.down();
        let two_below = below & below.up();
        let fits_across = two_left | two_right | (on_left & on_right);
        let fits_down = two_above | two_below | (above & below);
        // A gem cannot make a run with the cell that it has just left.
        Self {
            right: (gems & (two_right | fits_down).left()) | (on_right & (two_left | fits_down)),
            down: (gems & (two_below | fits_across).up()) | (below & (two_above | fits_across)),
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
    pub fn iter(self) -> impl Iterator<Item = Move> {
        (self.right | self.down).into_iter().flat_map(move |from| {
            let swap = |along: Mask, offset| {
                along.contains(from).then_some(Move { from, to: Cell(from.0 + offset) })
            };
            swap(self.right, 1).into_iter().chain(swap(self.down, STRIDE))
        })
    }
}
