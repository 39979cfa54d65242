//! A puzzle's hint: the last position of a game that can still be solved, and the move to play there.

use super::{Answer, POSITIONS_IN_GAME, Solver, after};
use crate::board::{Game, Move};
use crate::bot::quick_pick::from_joining_gem;
use crate::bot::search::is_combo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Keep this many of the moves played, and then play the swap, which begins the shortest way on.
    Play { kept: usize, swap: Move },
    /// Not even the start can be solved.
    Unsolvable,
    /// The puzzle has too many positions to tell.
    Unknown,
}

/// A search that can be run a slice at a time.
pub struct Rescue {
    /// From the start to the one being searched.
    positions: Vec<Game>,
    solver: Solver,
}

impl Rescue {
    /// `played` must not have won.
    pub fn new(start: &Game, played: &[Move]) -> Self {
        let mut positions = vec![start.clone()];
        for (index, &swap) in played.iter().enumerate() {
            positions.push(after(&positions[index], swap));
        }
        Self { solver: Solver::new(&positions[played.len()], POSITIONS_IN_GAME), positions }
    }

    /// Plays at most about this many more moves, and returns the advice once it is known.
    pub fn advance(&mut self, simulated_moves: u32) -> Option<Advice> {
        let kept = self.positions.len() - 1;
        match self.solver.advance(simulated_moves)? {
            Answer::Solved(solution) => {
                let position = &self.positions[kept];
                let as_a_player_would = |&swap: &Move| {
                    if is_combo(position, swap) { swap } else { from_joining_gem(position, swap) }
                };
                let swap = solution.moves.first().map(as_a_player_would);
                Some(swap.map_or(Advice::Unknown, |swap| Advice::Play { kept, swap }))
            }
            Answer::Unknown { .. } => Some(Advice::Unknown),
            Answer::Unsolvable if kept == 0 => Some(Advice::Unsolvable),
            Answer::Unsolvable => {
                self.positions.pop();
                self.solver = Solver::new(&self.positions[kept - 1], POSITIONS_IN_GAME);
                None
            }
        }
    }
}
