//! The rules: pure, deterministic and integer-only. [`Game::play`] is the one way to change a game.
//!
//! `turn` has the phases of a turn, `step` those of one step of its cascade, and `mechanics` one file a mechanic.

mod aim;
mod blast;
mod blitz;
mod cell;
mod chance;
mod coloring;
mod deal;
mod events;
mod forge;
mod game;
mod goals;
mod gravity;
mod grid;
mod hits;
mod level;
mod mask;
mod mechanics;
mod moves;
mod notation;
mod packing;
mod piece;
mod prospects;
#[cfg(test)]
mod puzzle_tests;
mod reach;
mod rules;
mod state;
mod step;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod toy_tests;
mod turn;

pub use blast::Blast;
pub use blitz::{Blitz, Heat};
#[allow(unused_imports, reason = "only the tool tells the faults apart")]
pub use cell::MoveFault;
pub use cell::{CELL_SLOTS, Cell, Direction, MAX_SIDE, MIN_SIDE, Move};
pub use chance::Chance;
pub use events::{Cause, Event, EventSink, StepScore};
pub use game::Game;
pub use goals::{Goals, Tally, Target};
pub use grid::Grid;
pub use level::{Layout, Level};
pub use mask::Mask;
pub use mechanics::{Blocker, Change, Conveyor, Fate, Fuse, MechanicEvent, Portal, Well, WellState};
pub use moves::Refusal;
pub use piece::{Color, Piece, Special};
pub use prospects::Hopeless;
pub use rules::{Forging, RuleSet};
pub use state::{Outcome, State};
