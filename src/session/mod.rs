//! One game being played, with what it takes to save and share it.

pub mod replay;
pub mod report;

use std::rc::Rc;

use crate::board::{EventSink, Game, Level, Move, Refusal};
use crate::catalog::GameName;
use replay::MAX_MOVES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// `None` for a level file or a level object.
    pub name: Option<GameName>,
    pub seed: u32,
    pub game: Game,
    /// Every move made, or none once there are too many for a replay code.
    pub moves: Vec<Move>,
}

impl Session {
    pub fn new(name: Option<GameName>, level: impl Into<Rc<Level>>, seed: u32) -> Self {
        Self { name, seed, game: Game::new(level.into(), seed), moves: Vec::new() }
    }

    /// A built-in game.
    pub fn named(name: GameName, seed: u32) -> Self {
        Self::new(Some(name), name.level(), seed)
    }

    /// The same level and seed, before the first move.
    pub fn dealt_again(&self) -> Self {
        Self::new(self.name, Rc::clone(self.game.level()), self.seed)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn play(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.game.play(swap, events)?;
        if self.game.state().moves_made as usize <= MAX_MOVES {
            self.moves.push(swap);
        } else {
            self.moves = Vec::new();
        }
        Ok(())
    }

    /// The replay code. `None` unless the level is built in and the game is within [`MAX_MOVES`].
    pub fn code(&self) -> Option<String> {
        let has_every_move = self.moves.len() == self.game.state().moves_made as usize;
        let name = self.name.filter(|_| has_every_move)?;
        Some(replay::encode(name, self.seed, &self.moves, &self.game))
    }
}
