//! The games that a bot won, and the figures that sum them up.

use crate::board::{Game, Level, Move, Target};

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

/// What a lost game lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Target(Target),
    Score,
    /// A fuse blew, whatever the goals still asked for.
    Time,
}

impl Lack {
    pub(super) fn in_loss(game: &Game) -> Vec<Self> {
        let level = game.level();
        let state = game.state();
        let is_blown = state.blown_fuse().is_some();
        let lacks = Self::possible(level).filter(|&lack| match lack {
            Self::Target(target) => !is_blown && state.remaining(level, target) > 0,
            Self::Score => !is_blown && level.goals.score > Some(state.score),
            Self::Time => is_blown,
        });
        lacks.collect()
    }

    fn possible(level: &Level) -> impl Iterator<Item = Self> {
        level.goals.targets().map(Self::Target).chain([Self::Score, Self::Time])
    }
}

/// How one game ended.
pub type Ending = Result<Win, Vec<Lack>>;

/// One bot's wins and what its losses lacked, both in the order of their seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub games: Vec<Win>,
    lacks: Vec<Lack>,
}

impl Wins {
    pub fn add(&mut self, ending: Ending) {
        match ending {
            Ok(win) => self.games.push(win),
            Err(lacks) => self.lacks.extend(lacks),
        }
    }

    /// What most losses lacked, and how many did. `None` if there was no loss.
    pub fn most_lacked(&self, level: &Level) -> Option<(Lack, usize)> {
        let counted =
            Lack::possible(level).map(|lack| (lack, self.lacks.iter().filter(|&&each| each == lack).count()));
        counted.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count)
    }

    /// The score that `percent` in a hundred of these wins do not exceed.
    pub fn score_at(&self, percent: usize) -> Option<u64> {
        percentile(self.games.iter().map(|win| win.score), percent)
    }

    pub fn median_score(&self) -> Option<u64> {
        self.score_at(50)
    }

    pub fn median_spare_moves(&self) -> Option<u64> {
        percentile(self.games.iter().filter_map(|win| win.spare_moves.map(u64::from)), 50)
    }

    /// How many earned one, two and three stars.
    pub fn by_stars(&self) -> [u32; 3] {
        [1, 2, 3].map(|stars| self.games.iter().filter(|win| win.stars == stars).count() as u32)
    }
}

/// The value that `percent` in a hundred of these do not exceed.
pub(super) fn percentile(values: impl IntoIterator<Item = u64>, percent: usize) -> Option<u64> {
    let mut values: Vec<u64> = values.into_iter().collect();
    values.sort_unstable();
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied()
}
