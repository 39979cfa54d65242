//! One bot's games on one level, and how one of them is played.

use std::rc::Rc;

use super::{Ending, Lack, Win};
use crate::board::{Game, Level, Move, Outcome};
use crate::bot::par::is_done;
use crate::bot::{Bot, Search, Skill};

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

/// One game by one bot, which can stop between two moves or in the middle of the expert's search.
pub struct Playout {
    game: Game,
    seed: u32,
    skill: Skill,
    bot: Bot,
    search: Option<Search>,
    moves: Vec<Move>,
    moves_needed: u32,
}

impl Playout {
    pub fn new(level: &Rc<Level>, skill: Skill, seed: u32) -> Self {
        let game = Game::new(Rc::clone(level), seed);
        Self {
            game,
            seed,
            skill,
            bot: Bot::new(skill, seed),
            search: None,
            moves: Vec::new(),
            moves_needed: 0,
        }
    }

    /// Plays to the end in one go.
    pub fn finish(mut self) -> Ending {
        while !self.spend(&mut { u32::MAX }) {}
        self.into_ending()
    }

    /// Takes the moves that it simulates off `allowance`. True once the game is over.
    pub(super) fn spend(&mut self, allowance: &mut u32) -> bool {
        while *allowance > 0 {
            // The end is charged too, so that a row of games that are over at once still yields.
            if is_done(&self.game) || self.game.legal_moves().is_empty() {
                *allowance -= 1;
                return true;
            }
            let Some(swap) = self.choose(allowance) else { break };
            *allowance = allowance.saturating_sub(1);
            self.play(swap);
        }
        false
    }

    /// `None` if the allowance ran out first.
    fn choose(&mut self, allowance: &mut u32) -> Option<Move> {
        match self.skill {
            Skill::Random => self.bot.choose(&self.game),
            Skill::Casual => {
                *allowance = allowance.saturating_sub(self.game.legal_moves().len() as u32);
                self.bot.choose(&self.game)
            }
            Skill::Expert => {
                let swap = self.search.get_or_insert_with(|| Search::new(&self.game)).spend(allowance)?;
                self.search = None;
                Some(swap)
            }
        }
    }

    fn play(&mut self, swap: Move) {
        let goals = self.game.level().goals;
        let has_score = goals.score.is_none_or(|goal| self.game.state().score >= goal);
        self.moves_needed += u32::from(goals.has_targets() || !has_score);
        self.game.play(swap, &mut ()).expect("a bot chooses among the legal moves");
        self.moves.push(swap);
    }

    pub(super) fn into_ending(self) -> Ending {
        if self.game.state().outcome != Outcome::Won {
            return Err(Lack::in_loss(&self.game));
        }
        Ok(Win {
            seed: self.seed,
            moves: self.moves,
            moves_needed: self.moves_needed,
            score: self.game.state().score,
            stars: self.game.stars(),
            spare_moves: self.game.moves_left(),
        })
    }
}
