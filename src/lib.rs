//! Gemfall, a match-3 game. The library exists so that the game, the tool and the Android build share one
//! crate; it offers nothing but their entry points.

mod app;
mod board;
mod bot;
mod catalog;
mod formats;
#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/mod.rs"]
pub mod fuzz;
mod paint;
mod platform;
mod save;
mod session;
mod sound;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod tool;
mod view;
mod words;
mod workshop;

#[doc(hidden)]
pub use platform::entry::*;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
#[doc(hidden)]
pub use tool::run_tool;
