//! Compares the colours of a whole board at once, for its matches and its swaps.

use super::grid::Grid;
use super::mask::Mask;
use super::piece::Color;

/// Each gem's colour as a number from 1 to 6, with one mask for each bit of it. Other cells have 0.
///
/// Two cells are then compared in three masks, and not in one for each colour.
#[derive(Clone, Copy)]
pub(super) struct Coloring([Mask; 3]);

impl Coloring {
    #[inline(always)]
    pub fn of(grid: &Grid) -> Self {
        use Color::{Blue, Green, Orange, Purple, Red, Yellow};
        let any_of = |a, b, c| grid.colored(a) | grid.colored(b) | grid.colored(c);
        Self([any_of(Red, Green, Purple), any_of(Blue, Green, Orange), any_of(Yellow, Purple, Orange)])
    }

    /// These gems have one colour, and there are no others.
    pub fn only(gems: Mask) -> Self {
        Self([gems, Mask::EMPTY, Mask::EMPTY])
    }

    /// The whole board moved by one of [`Mask`]'s steps.
    #[inline(always)]
    pub fn moved(&self, step: impl Fn(Mask) -> Mask) -> Self {
        let [a, b, c] = self.0;
        Self([step(a), step(b), step(c)])
    }

    /// The gems whose colour `other` has in the same cell.
    #[inline]
    pub fn like(&self, other: &Self) -> Mask {
        let [a, b, c] = self.0;
        (a | b | c) - ((a ^ other.0[0]) | (b ^ other.0[1]) | (c ^ other.0[2]))
    }

    /// Every gem that is in a run, or in a square if those match.
    #[inline(always)]
    pub fn matches(&self, with_squares: bool) -> Mask {
        let like_right = self.like(&self.moved(Mask::left));
        let like_below = self.like(&self.moved(Mask::up));
        let runs = (like_right & like_right.right()).wider() | (like_below & like_below.down()).taller();
        if with_squares { runs | (like_right & like_below & like_right.up()).squares_from() } else { runs }
    }
}
