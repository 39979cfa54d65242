//! What is said in and about Blitz.

use std::fmt::{self, Display};

use super::counted;
use super::help::Entry;

pub const NAME: &str = "Blitz";
pub const IDEA: &str = "One minute";
pub const TASK: &str = "Score all you can before the clock runs out.";
pub const TIP: &str = "Be quick! Fast moves multiply your score.";
pub const CLOCK_HELP: Entry =
    ("One minute", "The clock runs only while you think. At zero, your specials all go off.");
pub const HEAT_HELP: Entry =
    ("Heat", "Every four quick moves raise the multiplier, up to ×5. Waiting cools it.");
pub const TIME_GEM_HELP: Entry = ("Time gems", "Clear the gem in the bright frame for extra seconds.");
pub const HOW_KEYS_WORK: &str =
    "Arrows move, Space selects, and an arrow then swaps. G says the time, Escape pauses";

pub const TIME: &str = "TIME";
pub const HEAT: &str = "HEAT";
pub const SECONDS_WON: &str = "SECONDS WON";
pub const READY: &str = "Ready…";
pub const GO: &str = "Go!";
pub const TIME_IS_UP: &str = "Time's up!";
pub const NO_HINTS: &str = "Blitz has no hints.";

pub const TOP_TEN: &str = "Top ten";
pub const NO_SCORES: &str = "Your ten best games of Blitz will be here.";
pub const REVIEW_LEAVES_OUT: &str = "Heat and time are not judged.";

pub fn multiplier(multiplier: u8) -> impl Display {
    fmt::from_fn(move |f| write!(f, "×{multiplier}"))
}

/// The banner as the multiplier rises to this.
pub fn heated(multiplier: u8) -> &'static str {
    match multiplier {
        ..=2 => "Warm! ×2",
        3 => "Hot! ×3",
        4 => "On fire! ×4",
        5.. => "Blazing! ×5",
    }
}

pub fn seconds_won(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "+{}", counted(seconds.into(), "second")))
}

pub fn seconds_left(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} left", counted(seconds.into(), "second")))
}

pub fn say_gauges(left_ms: u32, multiplier: u8) -> String {
    format!("{}. Multiplier {multiplier}.", seconds_left(left_ms.div_ceil(1_000)))
}

pub fn say_time_gem(cell: impl Display) -> String {
    format!("Time gem on {cell}")
}

/// `place` counts from 1.
pub fn placed(place: usize) -> String {
    format!("Number {place} in your top ten")
}
