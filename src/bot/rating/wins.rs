//! The games that a bot won, and the figures that sum them up.

use crate::board::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub seed: u32,
    pub moves: Vec<Move>,
    /// How many of them it took to meet the goals. A game played for score goes on after that.
    pub moves_needed: u32,
    pub score: u64,
    pub stars: u8,
    /// `None` without a move limit.
    pub spare_moves: Option<u32>,
}

/// In the order of their seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wins(pub Vec<Win>);

impl Wins {
    /// The score that `percent` in a hundred of these wins do not exceed.
    pub fn score_at(&self, percent: usize) -> Option<u64> {
        percentile(self.0.iter().map(|win| win.score), percent)
    }

    pub fn median_score(&self) -> Option<u64> {
        self.score_at(50)
    }

    pub fn median_spare_moves(&self) -> Option<u64> {
        percentile(self.0.iter().filter_map(|win| win.spare_moves.map(u64::from)), 50)
    }

    /// How many earned one, two and three stars.
    pub fn by_stars(&self) -> [u32; 3] {
        [1, 2, 3].map(|stars| self.0.iter().filter(|win| win.stars == stars).count() as u32)
    }
}

/// The value that `percent` in a hundred of these do not exceed.
pub(super) fn percentile(values: impl IntoIterator<Item = u64>, percent: usize) -> Option<u64> {
    let mut values: Vec<u64> = values.into_iter().collect();
    values.sort_unstable();
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied()
}
