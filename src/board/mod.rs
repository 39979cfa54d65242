//! The rules.

mod piece;

pub use piece::{Color, Piece, Special};
