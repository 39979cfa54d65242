//! How the game looks and moves. Plain code that draws to a [`Canvas`](crate::paint::Canvas): it needs no window.
//!
//! - The board: `playback` lays a turn's events out in time, `gems` draws it, `board_effects` adds light and shake, and
//!   `mechanics` has one file a mechanic.
//! - Tweens: `tween` has the clocks and curves, and `feel` their numbers.
//! - Particles: `particles`.
//! - The HUD: `hud`, in the boxes that `layout` gives it.
//! - Blitz's clock, heat and time gem: `blitz`.
//! - The end of a game: `ending`.
//! - Menus and cards: `page`, with `map`, `calendar` and `collection` for those screens' own pictures.
//! - A game's review: `review`.
//! - The editor and custom levels: `workshop`.

pub mod blitz;
pub mod board_effects;
pub mod calendar;
pub mod collection;
pub mod ending;
pub mod feedback;
pub mod feel;
pub mod gems;
pub mod gesture;
pub mod hud;
pub mod layout;
pub mod line;
pub mod line_breaks;
pub mod map;
pub mod mechanics;
pub mod page;
pub mod paragraph;
mod particles;
pub mod playback;
pub mod pointers;
mod pose;
pub mod review;
pub mod theme;
pub mod tween;
pub mod workshop;
