//! The rules: pure, deterministic and integer-only. [`Game::play`] is the one way to change a game.

mod blast;
mod cell;
mod chance;
mod deal;
mod events;
mod forge;
mod game;
mod goals;
mod gravity;
mod grid;
mod level;
mod mask;
mod moves;
mod notation;
mod piece;
mod reach;
mod rules;
mod step;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

#[allow(unused_imports, reason = "only the tool tells the faults apart")]
pub use cell::MoveFault;
pub use cell::{CELL_SLOTS, Cell, Direction, MAX_SIDE, Move};
pub use chance::Chance;
pub use events::{Blast, Event, EventSink, StepScore};
pub use game::{Game, Outcome, State};
pub use goals::{Blocker, Goals, Target};
pub use grid::Grid;
pub use level::{Layout, Level};
pub use mask::Mask;
pub use moves::Refusal;

pub use piece::{Color, Piece, Special};
pub use rules::RuleSet;
