//! How the game looks and moves. Plain code that draws to a [`Canvas`](crate::paint::Canvas): it needs no window.

pub mod feel;
pub mod gesture;
pub mod layout;
pub mod line;
pub mod paragraph;
pub mod playback;
pub mod theme;
pub mod tween;
pub mod gems;
pub mod hud;
pub mod page;
pub mod spectacle;
mod flares;
mod particles;
