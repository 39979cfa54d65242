//! The expert's choice of one move, by successive halving: every candidate is tried against the same imagined
//! refills, the worse half is dropped, and the rest are tried again.

use super::quick_pick::likeliest;
use super::worth::worth;
use crate::board::{Chance, Game, Move};

/// What one choice costs, give or take the rounding that gives all candidates the same number of trials.
const BUDGET_SIMULATED_MOVES: usize = 300;
/// A trial plays the candidate and then the likeliest move after it.
const MOVES_A_TRIAL: usize = 2;
/// A move that cascades on and on is charged as one for each this many gems, so that a slice stays short.
pub(super) const GEMS_A_MOVE: u64 = 16;

#[derive(Clone, Copy)]
struct Candidate {
    swap: Move,
    /// The sum over its trials. Those still in the race have all had the same ones.
    worth: i64,
}

/// A search that can be run a slice at a time. Its answer depends only on what a player can see.
pub struct Search {
    position: Game,
    candidates: Vec<Candidate>,
    trials_a_round: usize,
    trials_this_round: usize,
    chance: Chance,
    /// The refills that the candidates are now being tried against.
    refills: u32,
}

impl Search {
    pub fn new(game: &Game) -> Self {
        let candidates: Vec<_> = choices(game).map(|swap| Candidate { swap, worth: 0 }).collect();
        let rounds = candidates.len().next_power_of_two().ilog2().max(1) as usize;
        let state = game.state();
        Self {
            position: game.imagined(0),
            candidates,
            trials_a_round: BUDGET_SIMULATED_MOVES / MOVES_A_TRIAL / rounds,
            trials_this_round: 0,
            chance: Chance((state.score as u32).rotate_left(12) ^ state.moves_made),
            refills: 0,
        }
    }

    /// Simulates about this many more moves, and returns the choice once it is made. A game that is over has none.
    pub fn advance(&mut self, mut simulated_moves: u32) -> Option<Move> {
        self.spend(&mut simulated_moves)
    }

    /// [`Search::advance`], leaving in `allowance` what it did not need.
    pub(super) fn spend(&mut self, allowance: &mut u32) -> Option<Move> {
        while *allowance > 0
            && let Some(cost) = self.step()
        {
            *allowance = allowance.saturating_sub(cost);
        }
        self.candidates.first().map(|candidate| candidate.swap).filter(|_| self.is_decided())
    }

    /// Plays one trial, and returns its cost in simulated moves. `None` once the choice is made.
    pub(super) fn step(&mut self) -> Option<u32> {
        (!self.is_decided()).then(|| (self.try_next() / GEMS_A_MOVE).max(MOVES_A_TRIAL as u64) as u32)
    }

    fn is_decided(&self) -> bool {
        self.candidates.len() <= 1
    }

    /// Returns how many gems the trial cleared.
    fn try_next(&mut self) -> u64 {
        let racing = self.candidates.len();
        let turn = self.trials_this_round % racing;
        if turn == 0 {
            self.refills = self.chance.draw();
        }
        let candidate = &mut self.candidates[turn];
        let mut imagined = self.position.imagined(self.refills);
        candidate.worth += trial(&mut imagined, candidate.swap);
        self.trials_this_round += 1;
        if turn + 1 == racing && self.trials_this_round + racing / 2 >= self.trials_a_round {
            self.trials_this_round = 0;
            self.drop_worst(racing / 2);
        }
        imagined.state().cleared - self.position.state().cleared
    }

    fn drop_worst(&mut self, how_many: usize) {
        for _ in 0..how_many {
            let worst = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].worth);
            self.candidates.remove(worst.unwrap_or(0));
        }
    }
}

/// Each move that does something of its own. A combo centres on its second cell, so it has two ways round.
pub fn choices(game: &Game) -> impl Iterator<Item = Move> {
    let ways = |swap: Move| [Some(swap), is_combo(game, swap).then(|| swap.reversed())];
    game.legal_moves().iter().flat_map(ways).flatten()
}

pub(super) fn is_combo(game: &Game, swap: Move) -> bool {
    (swap.cells() - game.grid().specials()).is_empty()
}

/// The worth after the swap is the surer; that after one more move sees what it set up, and counts double.
pub(super) fn trial(game: &mut Game, swap: Move) -> i64 {
    // Only legal moves come here, and a refused one would change nothing.
    let _ = game.play_before_finale(swap, &mut ());
    let at_once = worth(game);
    if let Some(next) = likeliest(game) {
        let _ = game.play_before_finale(next, &mut ());
    }
    at_once + 2 * worth(game)
}
