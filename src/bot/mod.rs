//! Programs that play: the hints, the Daily's par and medals, the three players that measure a level, and a game's
//! review.
//!
//! `solver` solves puzzles, which leave nothing to chance. The others see what a player sees: every move that they try
//! is played on [`Game::imagined`](crate::board::Game::imagined). All their arithmetic is on integers, so they choose
//! alike on every platform.

mod medals;
mod par;
mod players;
mod quick_pick;
#[allow(dead_code, unused_imports, reason = "only the tool makes whole surveys")]
pub mod rating;
#[cfg(test)]
mod released;
pub mod review;
mod search;
#[allow(dead_code, reason = "only the tool reports all that a search finds")]
pub mod solver;
#[cfg(test)]
mod tests;
mod worth;

pub use medals::{Heats, Marks, Medal};
pub use par::Par;
pub use players::{Bot, Skill};
pub use quick_pick::simplest;
pub use search::Search;
#[allow(unused_imports, reason = "only the tool composes puzzles")]
pub use {players::CARELESS_ONE_IN, search::choices};

/// A bot leaves a game without a move limit after this many moves.
pub const PATIENCE_MOVES: u32 = 200;
