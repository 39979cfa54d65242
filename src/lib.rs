//! Gemfall, a match-3 game. The library exists so that the game, the tool and the Android build share one
//! crate; it offers nothing but their entry points.

mod app;
mod board;
mod bot;
mod catalog;
mod date;
mod json;
mod level_file;
#[cfg(test)]
mod mutation;
mod paint;
mod platform;
mod replay;
mod report;
mod save;
mod sound;
mod spelling;
mod view;
mod words;

#[doc(hidden)]
pub use platform::entry::*;
