//! The moves that led to a position. The rules are deterministic, so they give back every earlier one.

use std::rc::Rc;

use super::replay::MAX_MOVES;
use crate::board::{Game, Level, Move, State};

/// An endless game that has outgrown a replay code keeps at least this many of its last moves.
pub const MOVES_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// The position before the first of `moves`. `None` for the deal.
    pub origin: Option<Box<State>>,
    pub moves: Vec<Move>,
    /// In a game with a clock, the thought before each move. Such a game is too short to forget any.
    pub thoughts_ms: Vec<u32>,
}

impl Log {
    /// Adds a move, and forgets the oldest ones once there are too many.
    pub(super) fn push(&mut self, swap: Move, level: &Rc<Level>, seed: u32) {
        self.moves.push(swap);
        let limit = if self.origin.is_none() { MAX_MOVES } else { 2 * MOVES_KEPT };
        if self.moves.len() <= limit {
            return;
        }
        let forgotten = self.moves.len() - MOVES_KEPT;
        if let Some(origin) = self.position(forgotten, level, seed) {
            self.origin = Some(Box::new(*origin.state()));
            self.moves.drain(..forgotten);
            self.moves.shrink_to(2 * MOVES_KEPT + 1);
        }
    }

    /// The game after the first `count` moves. `None` if there are fewer, or the log is not this level's.
    pub(super) fn position(&self, count: usize, level: &Rc<Level>, seed: u32) -> Option<Game> {
        let mut game = match &self.origin {
            Some(state) => Game::resume(Rc::clone(level), **state)?,
            None => Game::new(Rc::clone(level), seed),
        };
        for &swap in self.moves.get(..count)? {
            game.play(swap, &mut ()).ok()?;
        }
        Some(game)
    }
}
