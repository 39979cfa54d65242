//! All that the game says to a player, on the screen or to a screen reader, and in which language.
//!
//! A message is a whole sentence or label, written as `message` explains. Its item's doc comment goes to translators.

#[macro_use]
mod message;

pub mod blitz;
pub mod collection;
pub mod daily;
mod games;
mod goals;
mod grammar;
pub mod help;
mod labels;
mod lands;
mod language;
mod mechanics;
mod notices;
pub mod pasted;
pub mod puzzles;
pub mod review;
pub mod safekeeping;
mod speech;
pub mod summary;
#[cfg(test)]
mod tests;
mod toys;
mod translation;
pub mod workshop;

pub use games::*;
pub use goals::*;
pub use grammar::*;
pub use labels::*;
pub use lands::*;
pub use language::Language;
#[cfg(test)]
use language::Plurals;
pub use mechanics::{amount_of, blocker_help, color_name, out_of_reach};
pub use message::Message;
pub use notices::*;
pub use speech::*;
pub use toys::times;
pub use translation::{built_in, in_english, language, speak};

/// The same in every language.
pub const GAME: &str = "Gemfall";
