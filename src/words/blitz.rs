//! What is said in and about Blitz.

use std::fmt::{self, Display};

use super::help::Entry;
use super::{Message, sentences};

pub const NAME: Message = message!("Blitz");
pub const IDEA: Message = message!("One minute");
pub const TASK: Message = message!("Score all you can before the clock runs out.");
pub const TIP: Message = message!("Be quick! Fast moves multiply your score.");
pub const CLOCK_HELP: Entry = (
    message!("One minute"),
    message!("The clock runs only while you think. At zero, your specials all go off."),
);
pub const HEAT_HELP: Entry =
    (message!("Heat"), message!("Every four quick moves raise the multiplier, up to ×5. Waiting cools it."));
pub const TIME_GEM_HELP: Entry =
    (message!("Time gems"), message!("Clear the gem in the bright frame for extra seconds."));
pub const HOW_KEYS_WORK: Message =
    message!("Arrows move, Space selects, and an arrow then swaps. G says the time, Escape pauses");

pub const TIME: Message = message!("TIME");
pub const HEAT: Message = message!("HEAT");
pub const SECONDS_WON: Message = message!("SECONDS WON");
pub const READY: Message = message!("Ready…");
pub const GO: Message = message!("Go!");
pub const TIME_IS_UP: Message = message!("Time's up!");
pub const NO_HINTS: Message = message!("Blitz has no hints.");

pub const TOP_TEN: Message = message!("Top ten");
pub const REVIEW_LEAVES_OUT: Message = message!("Heat and time are not judged.");

pub fn multiplier(multiplier: u8) -> impl Display {
    fmt::from_fn(move |f| write!(f, "×{multiplier}"))
}

/// The banner as the multiplier rises to this.
pub fn heated(multiplier: u8) -> &'static str {
    match multiplier {
        ..=2 => text!("Warm! ×2"),
        3 => text!("Hot! ×3"),
        4 => text!("On fire! ×4"),
        5.. => text!("Blazing! ×5"),
    }
}

pub fn seconds_won(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| phrase!(["+{count} second", "+{count} seconds"], count = seconds).fmt(f))
}

pub fn seconds_left(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| phrase!(["{count} second left", "{count} seconds left"], count = seconds).fmt(f))
}

pub fn say_gauges(left_ms: u32, multiplier: u8) -> String {
    sentences(&[
        &seconds_left(left_ms.div_ceil(1_000)).to_string(),
        &say!("Multiplier {multiplier}.", multiplier),
    ])
}

pub fn say_time_gem(cell: impl Display) -> String {
    say!("Time gem on {cell}", cell)
}

/// `place` counts from 1.
pub fn placed(place: usize) -> String {
    say!("Number {place} in your top ten", place)
}
