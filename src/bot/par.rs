//! The score that the expert makes on a given deal: the Daily's par.

use super::PATIENCE_MOVES;
use super::search::Search;
use crate::board::{Game, Move};

/// A whole game by the expert, which can be run a slice at a time.
pub struct Par {
    game: Game,
    search: Search,
    moves: Vec<Move>,
}

impl Par {
    pub fn new(game: Game) -> Self {
        Self { search: Search::new(&game), game, moves: Vec::new() }
    }

    /// Those that it has played so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Simulates about this many more moves, and returns the final score once the game is over.
    pub fn advance(&mut self, mut simulated_moves: u32) -> Option<u64> {
        while !is_done(&self.game) {
            let swap = self.search.spend(&mut simulated_moves)?;
            self.game.play(swap, &mut ()).ok()?;
            self.moves.push(swap);
            self.search = Search::new(&self.game);
        }
        Some(self.game.state().score)
    }
}

pub(super) fn is_done(game: &Game) -> bool {
    game.is_over() || (game.moves_left().is_none() && game.state().moves_made >= PATIENCE_MOVES)
}
