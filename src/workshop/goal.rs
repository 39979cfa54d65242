//! A level's goals one at a time, so that the editor can list, add and drop them alike.

use crate::board::{Blocker, Color, Forging, Game, Goals, Level, Tally, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Target(Target),
}

impl Goal {
    pub fn all_of(goals: Goals) -> impl Iterator<Item = Self> + Clone {
        goals.targets().map(Self::Target).chain(goals.score.map(|_| Self::Score))
    }

    /// Those that this level could have, and has not.
    pub fn on_offer(level: &Level) -> Vec<Self> {
        let can_be_tallied = |tally: Tally| match tally {
            _ if level.wells_of(tally).next().is_some() => true,
            Tally::Keys | Tally::Boulders | Tally::Fuses => false,
            Tally::Fireflies => level.rules.matches_squares,
            Tally::Lines | Tally::Bombs | Tally::Rainbows => level.rules.forging == Forging::ByGroup,
        };
        let possible = Goals {
            score: Some(1),
            collect: Color::ALL.map(|color| level.colors.contains(&color).into()),
            clear: Blocker::ALL.map(|blocker| !blocker.cells(&level.layout.grid).is_empty()),
            clear_gems: level.is_puzzle,
            tallies: Tally::ALL.map(|tally| can_be_tallied(tally).into()),
        };
        Self::all_of(possible).filter(|goal| goal.amount(&level.goals) == 0).collect()
    }

    /// 0 if it is not among these goals, and 1 for one that has no number.
    pub fn amount(self, goals: &Goals) -> u64 {
        match self {
            Self::Score => goals.score.unwrap_or(0),
            Self::Target(Target::Collect(color)) => goals.collect[color as usize].into(),
            Self::Target(Target::Tally(tally)) => goals.tallies[tally as usize].into(),
            Self::Target(Target::Clear(blocker)) => goals.clear[blocker as usize].into(),
            Self::Target(Target::Gems) => goals.clear_gems.into(),
        }
    }

    /// How much of it there is to do before the first move.
    pub fn at_start(self, level: &Level) -> u64 {
        match self {
            Self::Target(Target::Clear(blocker)) => blocker.cells(&level.layout.grid).len().into(),
            Self::Target(Target::Gems) => level.layout.grid.gems_and_rainbows().len().into(),
            Self::Score | Self::Target(Target::Collect(_) | Target::Tally(_)) => self.amount(&level.goals),
        }
    }

    pub fn set(self, goals: &mut Goals, amount: u64) {
        match self {
            Self::Score => goals.score = Some(amount).filter(|&score| score > 0),
            Self::Target(Target::Collect(color)) => goals.collect[color as usize] = amount as u32,
            Self::Target(Target::Tally(tally)) => goals.tallies[tally as usize] = amount as u32,
            Self::Target(Target::Clear(blocker)) => goals.clear[blocker as usize] = amount > 0,
            Self::Target(Target::Gems) => goals.clear_gems = amount > 0,
        }
    }

    /// What one press adds to its number. `None` if it has no number.
    pub fn step(self) -> Option<u64> {
        match self {
            Self::Score => Some(500),
            Self::Target(Target::Collect(_)) => Some(5),
            Self::Target(Target::Tally(_)) => Some(1),
            Self::Target(Target::Clear(_) | Target::Gems) => None,
        }
    }

    /// The score that a level has only because its rules supply one gives way to the first real goal.
    pub fn add_to(self, level: &mut Level) {
        if !level.goals.has_targets() && level.goals.score == level.rules.score_goal(level.number) {
            level.goals.score = None;
        }
        self.set(&mut level.goals, 4 * self.step().unwrap_or(1));
    }

    pub fn is_met(self, game: &Game) -> bool {
        match self {
            Self::Score => game.state().score >= self.amount(&game.level().goals),
            Self::Target(target) => game.state().remaining(game.level(), target) == 0,
        }
    }
}
