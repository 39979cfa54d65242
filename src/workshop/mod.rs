//! Making a level: what a brush or a dial does to it, and how hard the bots find the result.
//!
//! Every edit is a function from one level to the next.

mod appraisal;
mod brush;
mod dial;
mod draft;
mod goal;
#[cfg(test)]
mod tests;
mod tuning;

pub use appraisal::{Appraisal, Reading, Verdict};
pub use brush::{Brush, GROUPS, MOST_A_GROUP, Stroke, palette};
pub use dial::{Dial, GIFTS, Kit};
pub use draft::{Doubts, blank, set_puzzle, settled, toggle_color};
pub use goal::Goal;
pub use tuning::{Aim, Tuning};
