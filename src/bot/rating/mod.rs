//! How hard a level is: bots play it many times, and their wins are counted.
//!
//! A [`Survey`] says which batch of games comes next, and the tool spreads them over threads. The Workshop plays
//! the same games a step at a time. Each [`Playout`] depends on its seed alone, so both arrive at the same figures.

mod advice;
mod playout;
#[cfg(test)]
mod tests;
mod wins;

use super::Skill;
use crate::board::Level;
pub use advice::{Advice, LONGEST_MOVES, casual_aim_percent, stars_from};
pub use playout::Playout;
pub use wins::{Ending, Lack, Win, Wins};

/// Consecutive seeds, which wrap around after the last.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: u32,
    pub count: u32,
}

impl Seeds {
    pub fn nth(self, index: u32) -> Option<u32> {
        (index < self.count).then_some(self.first.wrapping_add(index))
    }
}

/// A game for each seed.
pub struct Batch {
    pub level: Level,
    pub skill: Skill,
    pub seeds: Seeds,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rating {
    /// How many games each bot played.
    pub games: u32,
    pub wins: Vec<(Skill, Wins)>,
    /// `None` if none was sought, and `Some(None)` if the level is too hard for any.
    pub advice: Option<Option<Advice>>,
}

impl Rating {
    /// The win with the highest score.
    pub fn best(&self) -> Option<&Win> {
        self.wins.iter().flat_map(|(_, wins)| &wins.games).max_by_key(|win| win.score)
    }
}

/// The batches that a rating needs, and the wins of those played so far.
pub struct Survey {
    level: Level,
    seeds: Seeds,
    skills: Vec<Skill>,
    seeks_advice: bool,
    /// One for each skill, and then the trials for the advice.
    played: Vec<Wins>,
}

impl Survey {
    /// A level with no goal cannot be won, so it is not played and gets no advice.
    pub fn new(level: Level, seeds: Seeds, skills: Vec<Skill>, seeks_advice: bool) -> Self {
        let has_goal = level.goals.exist();
        let played = if has_goal { Vec::new() } else { vec![Wins::default(); skills.len()] };
        Self { level, seeds, skills, seeks_advice: seeks_advice && has_goal, played }
    }

    /// Advice may need fewer.
    pub fn most_games_left(&self) -> u64 {
        let trials = if self.seeks_advice { advice::MOST_TRIALS } else { 0 };
        (self.skills.len() + trials - self.played.len()) as u64 * u64::from(self.seeds.count)
    }

    /// `None` once the survey is complete.
    pub fn next_batch(&self) -> Option<Batch> {
        let (skill, moves) = match self.skills.get(self.played.len()) {
            Some(&skill) => (skill, self.level.moves),
            None => {
                let (skill, moves) = advice::next_trial(&self.level, self.seeds.count, self.trials()?)?;
                (skill, Some(moves))
            }
        };
        Some(Batch { level: Level { moves, ..self.level.clone() }, skill, seeds: self.seeds })
    }

    /// Takes the wins of [`Survey::next_batch`], in the order of their seeds.
    pub fn record(&mut self, wins: Wins) {
        self.played.push(wins);
    }

    /// Covers the batches recorded so far.
    pub fn rating(&self) -> Rating {
        let trials = self.trials().filter(|_| self.next_batch().is_none());
        Rating {
            games: self.seeds.count,
            wins: self.skills.iter().copied().zip(self.played.iter().cloned()).collect(),
            advice: trials.map(|trials| advice::conclude(&self.level, self.seeds.count, trials)),
        }
    }

    fn trials(&self) -> Option<&[Wins]> {
        self.played.get(self.skills.len()..).filter(|_| self.seeks_advice)
    }
}
