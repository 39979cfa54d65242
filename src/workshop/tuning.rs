//! Finds the moves and stars that make a level easy, normal or hard.

use std::rc::Rc;

use super::Appraisal;
use crate::board::Level;
use crate::bot::rating::{LONGEST_MOVES, stars_from};

const GAMES_FOR_MOVES: u32 = 200;
/// The casual bot's, and the expert's.
const GAMES_FOR_STARS: (u32, u32) = (80, 12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Easy,
    Normal,
    Hard,
}

impl Aim {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// How often the casual bot should win: the middle of that verdict's band.
    fn percent(self) -> u32 {
        [93, 70, 40][self as usize]
    }
}

pub struct Tuning {
    aim: Aim,
    level: Level,
    games: Appraisal,
    has_moves: bool,
}

impl Tuning {
    /// The casual bot ignores the move limit, so one long game tells how it would fare under every shorter one.
    pub fn new(level: &Level, aim: Aim) -> Self {
        let level = Level { moves: Some(LONGEST_MOVES), is_hard: aim == Aim::Hard, ..level.clone() };
        Self {
            aim,
            games: Appraisal::of_games(Rc::new(level.clone()), GAMES_FOR_MOVES, 0),
            level,
            has_moves: false,
        }
    }

    /// Does one slice. True if there are more.
    pub fn think(&mut self) -> bool {
        if self.games.think() {
            return true;
        }
        let Some(moves) = self.moves().filter(|_| !self.has_moves) else { return false };
        self.has_moves = true;
        self.level.moves = Some(moves);
        self.games = Appraisal::of_games(Rc::new(self.level.clone()), GAMES_FOR_STARS.0, GAMES_FOR_STARS.1);
        true
    }

    fn moves(&self) -> Option<u32> {
        let casual = &self.games.casual;
        let wins_wanted = (casual.games * self.aim.percent()).div_ceil(100);
        casual.moves_needed.get(wins_wanted.checked_sub(1)? as usize).map(|&moves| moves.max(1) as u32)
    }

    /// Once there is no more to think about. `None` if no number of moves is enough.
    pub fn tuned(self) -> Option<Level> {
        let at = |scores: &[u64], percent: usize| scores.get(scores.len() * percent / 100).copied();
        let casual = &self.games.casual.scores;
        let expert = &self.games.expert.scores;
        let stars = || {
            let lowest = at(casual, 0)?.min(at(expert, 0).unwrap_or(u64::MAX));
            Some(stars_from(&self.level, lowest, at(casual, 50)?, at(casual, 85).max(at(expert, 50))?))
        };
        let stars = stars().filter(|_| self.level.rules.gives_stars);
        self.has_moves.then_some(Level { stars, ..self.level })
    }
}
