//! One game by one bot, played in steps that are short enough for any frame.

use std::rc::Rc;

use super::{Ending, Lack, Win};
use crate::board::{EventSink, Game, Level, Move, Outcome};
use crate::bot::par::is_done;
use crate::bot::search::GEMS_A_MOVE;
use crate::bot::{Bot, Search, Skill};

pub struct Playout {
    game: Game,
    seed: u32,
    skill: Skill,
    bot: Bot,
    search: Option<Search>,
    moves: Vec<Move>,
    moves_needed: u32,
    finale_parts: u32,
}

impl Playout {
    pub fn new(level: &Rc<Level>, skill: Skill, seed: u32) -> Self {
        Self {
            game: Game::new(Rc::clone(level), seed),
            seed,
            skill,
            bot: Bot::new(skill, seed),
            search: None,
            moves: Vec::new(),
            moves_needed: 0,
            finale_parts: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// How many moves it took to meet the goals. A game played for score goes on after that.
    pub fn moves_needed(&self) -> u32 {
        self.moves_needed
    }

    /// Plays one trial of the expert's search, one turn, or one part of the finale. Only a turn reports its events.
    /// Returns what that cost in simulated moves, or `None` once nothing is left.
    pub fn step(&mut self, events: &mut impl EventSink) -> Option<u32> {
        let cost_of_turn = |gems: u64| 1 + (gems / GEMS_A_MOVE) as u32;
        if is_done(&self.game) {
            let gems = self.game.play_finale_part(self.finale_parts, &mut ())?;
            self.finale_parts += 1;
            return Some(cost_of_turn(gems));
        }
        let (swap, cost_of_choice) = match self.skill {
            Skill::Random => (self.bot.choose(&self.game)?, 0),
            Skill::Casual => (self.bot.choose(&self.game)?, self.game.legal_moves().len() as u32),
            Skill::Expert => match self.search.get_or_insert_with(|| Search::new(&self.game)).step() {
                Some(cost) => return Some(cost),
                None => (self.search.take()?.advance(0)?, 0),
            },
        };
        let goals = &self.game.level().goals;
        let before = self.game.state();
        let cleared = before.cleared;
        self.moves_needed += u32::from(goals.has_targets() || goals.score > Some(before.score));
        self.game.play_before_finale(swap, events).ok()?;
        self.moves.push(swap);
        Some(cost_of_choice + cost_of_turn(self.game.state().cleared - cleared))
    }

    /// Plays to the end in one go.
    pub fn finish(mut self) -> Ending {
        while self.step(&mut ()).is_some() {}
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
