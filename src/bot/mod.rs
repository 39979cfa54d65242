//! Programs that play: the hints, the Daily's par, and the three players that measure a level.
//!
//! They see what a player sees. Every move that they try is played on [`Game::imagined`], and all their
//! arithmetic is on integers, so they choose alike on every platform.

mod par;
#[allow(dead_code, reason = "only the tool plays whole games")]
mod players;
mod quick_pick;
#[allow(
    dead_code,
    unused_imports,
    reason = "only the tool rates levels, and it has threads in place of slices"
)]
pub mod rating;
#[cfg(test)]
mod released;
mod search;
#[cfg(test)]
mod tests;
mod worth;

pub use par::Par;
#[allow(unused_imports, reason = "only the tool plays whole games")]
pub use players::{Bot, Skill};
pub use quick_pick::simplest;
pub use search::Search;

/// A bot leaves a game without a move limit after this many moves.
pub const PATIENCE_MOVES: u32 = 200;
