//! The built-in games: their names, levels and seeds.

mod campaign;
#[cfg(test)]
mod campaign_tests;
mod date;
#[cfg(test)]
mod index_tests;
#[allow(dead_code, reason = "only the desktop has a command line")]
pub mod on_disk;
#[cfg(test)]
mod puzzle_tests;
pub mod puzzles;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::board::{Blitz, Level, RuleSet};
use crate::formats::level_file::MAX_NUMBER;
use crate::formats::spelling::{folded, likely_meant, quoted};
use campaign::{BuiltIn, Contents, read_built_in};
pub use campaign::{Campaign, Chapter, Signpost};
pub use date::Date;

// From levels/: the contents of each campaign, such as `JOURNEY`, `DAILY_ROTATION`, `PUZZLES` and `PUZZLES_PACKS`.
include!(concat!(env!("OUT_DIR"), "/levels.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameName {
    Zen,
    Classic,
    Cascade,
    Blitz,
    Ladder(u32),
    Level(Campaign, u32),
    Daily(Date),
    Puzzle(u32),
}

impl GameName {
    /// Reads `zen`, `journey:7` and the like, in any letter case. The error is a message for the player.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mode, detail) = text.split_once(':').map_or((text, None), |(mode, rest)| (mode, Some(rest)));
        let number = |last: u32, advice: &str| {
            let number = detail.and_then(|detail| detail.trim().parse().ok());
            number.filter(|number| (1..=last).contains(number)).ok_or(format!("{advice} 1 to {last}"))
        };
        let name = match (folded(mode).as_str(), detail) {
            ("zen", None) => Ok(Self::Zen),
            ("classic", None) => Ok(Self::Classic),
            ("cascade", None) => Ok(Self::Cascade),
            ("blitz", None) => Ok(Self::Blitz),
            (mode @ ("zen" | "classic" | "cascade" | "blitz"), _) => Err(format!("write just `{mode}`")),
            ("ladder", _) => number(MAX_NUMBER, "write ladder:N, with a rung from").map(Self::Ladder),
            ("puzzle", _) => number(puzzles::COUNT, "write puzzle:N, with a number from").map(Self::Puzzle),
            ("daily", Some(date)) => Date::parse(date).map(Self::Daily),
            ("daily", None) => Err("write daily:YYYY-MM-DD".into()),
            (mode, _) => match Campaign::of_key(mode) {
                Some(campaign) => {
                    let advice = format!("write {mode}:N, with a level from");
                    number(campaign.level_count(), &advice).map(|number| campaign.game(number))
                }
                None => Err(unknown_mode(mode)),
            },
        };
        name.map_err(|advice| format!("{} is not a game: {advice}", quoted(text)))
    }

    /// A number outside its campaign gives the nearest level.
    pub fn level(self) -> Level {
        match self {
            Self::Zen => Level::standard(&RuleSet::ZEN, 1),
            Self::Classic => Level::standard(&RuleSet::CLASSIC, 1),
            Self::Cascade => Level::standard(&RuleSet::CASCADE, 1),
            Self::Blitz => Blitz::level(),
            Self::Ladder(rung) => Level::standard(&RuleSet::LADDER, rung),
            Self::Level(campaign, number) => campaign.level(number),
            Self::Puzzle(number) => puzzles::level(number),
            // Lengthening the rotation would change past days: new layouts need a second one with a start date.
            Self::Daily(date) => {
                read_built_in(DAILY_ROTATION[date.day_number() as usize % DAILY_ROTATION.len()])
            }
        }
    }

    /// Its level or rung.
    pub fn number(self) -> Option<u32> {
        if let Self::Ladder(number) | Self::Level(_, number) = self { Some(number) } else { None }
    }

    /// Its campaign, and its number there.
    pub fn place(self) -> Option<(Campaign, u32)> {
        if let Self::Level(campaign, number) = self { Some((campaign, number)) } else { None }
    }

    pub fn puzzle(self) -> Option<u32> {
        if let Self::Puzzle(number) = self { Some(number) } else { None }
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    /// The level or rung that a win leads to.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Ladder(rung @ ..MAX_NUMBER) => Some(Self::Ladder(rung + 1)),
            Self::Level(campaign, number) if number < campaign.level_count() => {
                Some(campaign.game(number + 1))
            }
            Self::Puzzle(number @ ..puzzles::COUNT) => Some(Self::Puzzle(number + 1)),
            _ => None,
        }
    }

    /// The seed that everyone shares, for a game that has one.
    pub fn default_seed(self) -> Option<u32> {
        self.date().map(Date::as_number).or(self.puzzle().map(|_| 1))
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Zen => f.write_str("zen"),
            Self::Classic => f.write_str("classic"),
            Self::Cascade => f.write_str("cascade"),
            Self::Blitz => f.write_str("blitz"),
            Self::Ladder(rung) => write!(f, "ladder:{rung}"),
            Self::Level(campaign, number) => write!(f, "{}:{number}", campaign.key()),
            Self::Puzzle(number) => write!(f, "puzzle:{number}"),
            Self::Daily(date) => write!(f, "daily:{date}"),
        }
    }
}

fn unknown_mode(mode: &str) -> String {
    let guess = likely_meant(
        mode,
        &["zen", "classic", "cascade", "blitz", "ladder", "journey", "depths", "puzzle", "daily"],
    );
    let guess = guess.map(|mode| format!("did you mean `{mode}`? The")).unwrap_or("the".into());
    guess
        + " games are zen, classic, cascade, blitz, ladder:N, journey:N, depths:N, puzzle:N and daily:YYYY-MM-DD"
}

/// The error is a message for the player.
pub fn parse_seed(text: &str) -> Result<u32, String> {
    let refusal = |_| format!("{} is not a seed: write a whole number from 0 to {}", quoted(text), u32::MAX);
    text.trim().parse().map_err(refusal)
}
