//! The shortest solution of a puzzle, by a breadth-first search of its positions.
//!
//! Nothing is pruned and positions are compared whole, so an answer is a proof. A position is kept as the move that
//! first reached it, and is played again from its parent when its turn comes.

mod rescue;
mod seen;
#[cfg(test)]
mod tests;

use super::search::choices;
use crate::board::{Game, Move, Outcome};
pub use rescue::{Advice, Rescue};
use seen::Seen;

/// The most positions that a search inside the game may keep. A typical one takes 60 bytes.
pub const POSITIONS_IN_GAME: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Solved(Solution),
    /// Proved: no line wins.
    Unsolvable,
    /// The limit of positions was reached. All that is proved is that no line of this many moves wins.
    Unknown {
        beyond: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// One of the shortest lines.
    pub moves: Vec<Move>,
    /// Every swap that begins a shortest line, once. A combo is reversed if only that way round does.
    pub first_moves: Vec<Move>,
}

/// How a position was first reached.
#[derive(Clone, Copy)]
struct Way {
    parent: u32,
    swap: Move,
}

/// A search that can be run a slice at a time.
pub struct Solver {
    /// Numbers the positions in the order found. The start is 0.
    seen: Seen,
    /// For each position but the start.
    ways: Vec<Way>,
    openings: Vec<Move>,
    /// For each position, a bit for each of the openings that reach it in the fewest moves.
    opened_by: Vec<u8>,
    /// The positions from the start to the one being expanded, each with its number.
    path: Vec<(usize, Game)>,
    /// The next position to expand, and how many moves lead to it.
    next: usize,
    depth: usize,
    /// The first position that is one move deeper.
    layer_end: usize,
    is_full: bool,
    /// The first winning move that was found, and the bits of all the openings that win as quickly.
    win: Option<Way>,
    won_by: Vec<u8>,
    answer: Option<Answer>,
}

impl Solver {
    /// Searches on from this position of a puzzle, keeping at most `limit` positions.
    pub fn new(game: &Game, limit: usize) -> Self {
        let openings: Vec<_> = choices(game).collect();
        let no_openings = vec![0; openings.len().div_ceil(8)];
        let mut seen = Seen::with_room_for(limit);
        seen.number(game);
        let is_won = game.state().outcome == Outcome::Won;
        Self {
            seen,
            ways: Vec::new(),
            openings,
            opened_by: no_openings.clone(),
            path: vec![(0, game.clone())],
            next: 0,
            depth: 0,
            layer_end: 1,
            is_full: false,
            win: None,
            won_by: no_openings,
            answer: is_won.then_some(Answer::Solved(Solution { moves: Vec::new(), first_moves: Vec::new() })),
        }
    }

    /// How many different positions it has met in which play could go on.
    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    /// Plays about this many more moves, and returns the answer once it is known.
    pub fn advance(&mut self, simulated_moves: u32) -> Option<&Answer> {
        let mut played = 0;
        while self.answer.is_none() && played < simulated_moves as usize {
            played += 1 + self.expand(self.next);
            self.next += 1;
            if self.is_full && self.win.is_none() {
                self.answer = Some(Answer::Unknown { beyond: self.depth });
            } else if self.next == self.layer_end {
                self.depth += 1;
                self.layer_end = self.seen.len();
                self.answer = self.answer_after_layer();
            }
        }
        self.answer.as_ref()
    }

    /// Tries every move of a position, and returns how many there are.
    fn expand(&mut self, parent: usize) -> usize {
        self.walk_to(parent, self.depth);
        let position = self.path[self.depth].1.clone();
        let width = self.won_by.len();
        let mut tried = 0;
        for swap in choices(&position) {
            let child = after(&position, swap);
            let way = Way { parent: parent as u32, swap };
            let number = if child.is_over() || self.win.is_some() { None } else { self.keep(&child, way) };
            let (known, deeper) = self.opened_by.split_at_mut(self.layer_end * width);
            let bits = match number {
                Some(number) => &mut deeper[(number - self.layer_end) * width..][..width],
                None if child.state().outcome == Outcome::Won => {
                    self.win.get_or_insert(way);
                    &mut self.won_by[..]
                }
                None => &mut [],
            };
            bits.iter_mut().zip(&known[parent * width..]).for_each(|(bits, inherited)| *bits |= inherited);
            if let Some(bits) = bits.get_mut(tried / 8).filter(|_| parent == 0) {
                *bits |= 1 << (tried % 8);
            }
            tried += 1;
        }
        tried
    }

    /// The position's number, unless fewer moves reach it too, or there is no room for it.
    fn keep(&mut self, position: &Game, way: Way) -> Option<usize> {
        let number = self.seen.number(position);
        self.is_full |= number.is_none();
        if number > Some(self.ways.len()) {
            self.ways.push(way);
            self.opened_by.resize(self.seen.len() * self.won_by.len(), 0);
        }
        number.filter(|&number| number >= self.layer_end)
    }

    /// Makes `path` end at this position. Neighbours in a layer share most of their path, so it costs about a move.
    fn walk_to(&mut self, number: usize, depth: usize) {
        if self.path.get(depth).is_none_or(|(held, _)| *held != number) {
            let Way { parent, swap } = self.ways[number - 1];
            self.walk_to(parent as usize, depth - 1);
            self.path.truncate(depth);
            self.path.push((number, after(&self.path[depth - 1].1, swap)));
        }
    }

    /// A layer with a win is searched to its end, to find every first move.
    fn answer_after_layer(&self) -> Option<Answer> {
        match self.win {
            Some(win) => Some(Answer::Solved(self.solution(win))),
            None => (self.next == self.layer_end).then_some(Answer::Unsolvable),
        }
    }

    fn solution(&self, mut way: Way) -> Solution {
        let mut moves = vec![way.swap];
        while way.parent > 0 {
            way = self.ways[way.parent as usize - 1];
            moves.insert(0, way.swap);
        }
        let mut first_moves: Vec<Move> = Vec::new();
        for (index, &swap) in self.openings.iter().enumerate() {
            if self.won_by[index / 8] >> (index % 8) & 1 == 1 && !first_moves.contains(&swap.reversed()) {
                first_moves.push(swap);
            }
        }
        Solution { moves, first_moves }
    }
}

fn after(position: &Game, swap: Move) -> Game {
    let mut child = position.clone();
    // Only legal moves come here, and a refused one would change nothing.
    let _ = child.play_before_finale(swap, &mut ());
    child
}
