//! How the game looks and moves. Plain code that draws to a [`Canvas`](crate::paint::Canvas): it needs no window.

pub mod board_effects;
pub mod feel;
mod flares;
pub mod gems;
pub mod gesture;
pub mod hud;
pub mod layout;
pub mod line;
pub mod page;
pub mod paragraph;
mod particles;
pub mod playback;
pub mod theme;
pub mod tween;
