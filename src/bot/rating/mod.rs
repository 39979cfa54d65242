//! How hard a level is: bots play it many times, and their wins are counted.
//!
//! A [`Survey`] says which batch of games comes next. A [`Rater`] plays them a slice at a time, and the tool
//! spreads them over threads. Each game depends on its seed alone, so both arrive at the same [`Rating`].

mod advice;
mod batch;
#[cfg(test)]
mod tests;
mod wins;

use std::rc::Rc;

use super::Skill;
use crate::board::Level;
pub use advice::{Advice, LONGEST_MOVES, casual_aim_percent, stars_from};
pub use batch::{Batch, Playout, Seeds};
pub use wins::{Ending, Lack, Win, Wins};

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

/// Plays a survey on one thread, a slice at a time.
pub struct Rater {
    survey: Survey,
    current: Option<BatchInPlay>,
}

struct BatchInPlay {
    level: Rc<Level>,
    skill: Skill,
    games_over: u32,
    playout: Option<Playout>,
    wins: Wins,
}

impl BatchInPlay {
    fn next_of(survey: &Survey) -> Option<Self> {
        let Batch { level, skill, .. } = survey.next_batch()?;
        Some(Self { level: Rc::new(level), skill, games_over: 0, playout: None, wins: Wins::default() })
    }

    /// True once every game is over.
    fn spend(&mut self, seeds: Seeds, allowance: &mut u32) -> bool {
        while let Some(seed) = seeds.nth(self.games_over) {
            let playout = self.playout.get_or_insert_with(|| Playout::new(&self.level, self.skill, seed));
            if !playout.spend(allowance) {
                return false;
            }
            if let Some(playout) = self.playout.take() {
                self.wins.add(playout.into_ending());
            }
            self.games_over += 1;
        }
        true
    }
}

impl Rater {
    pub fn new(survey: Survey) -> Self {
        Self { current: BatchInPlay::next_of(&survey), survey }
    }

    /// Simulates about this many more moves, and returns the rating once it is complete.
    pub fn advance(&mut self, mut simulated_moves: u32) -> Option<Rating> {
        while let Some(batch) = &mut self.current {
            if !batch.spend(self.survey.seeds, &mut simulated_moves) {
                return None;
            }
            self.survey.record(std::mem::take(&mut batch.wins));
            self.current = BatchInPlay::next_of(&self.survey);
        }
        Some(self.survey.rating())
    }
}
