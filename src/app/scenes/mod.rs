//! One module a scene.

mod calendar;
mod collection;
mod ending;
mod map;
mod play;
mod puzzles;
mod recent;
mod replay;
mod review;
mod title;
pub mod workshop;

pub use calendar::Calendar;
pub use collection::Collection;
pub use ending::Ending;
pub use map::Map;
pub use play::Play;
pub use puzzles::Puzzles;
pub use recent::Recent;
pub use replay::Replay;
pub use review::Review;
pub use title::Title;
