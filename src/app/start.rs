//! What the app opens on.

use super::io::Request;
use crate::board::Level;
use crate::catalog::{Date, GameName, parse_seed};
use crate::formats::level_code;
use crate::formats::level_file::{self, Checked, Faults};
use crate::session::{Session, replay};
use crate::words;

pub enum Start {
    /// The unfinished game that was played last, or else the title screen.
    LastPlayed,
    Named(GameName, Option<u32>),
    /// A day's Daily, with a friend's score to beat.
    Dare(Date, u64),
    /// From a level code. It opens on its card, unless a seed names one board of it.
    Custom(Box<Level>, Option<u32>),
    File {
        path: String,
        level: Box<Level>,
        seed: Option<u32>,
        warnings: Option<Faults>,
    },
    Replay(Box<Session>),
}

impl Start {
    /// The error is a message for the player.
    pub fn parse(request: &Request) -> Result<Self, String> {
        let given = |text: &'_ Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        let seed = given(&request.seed).as_deref().map(parse_seed).transpose()?;
        Ok(match (&request.replay, &given(&request.level), &request.file) {
            (Some(code), ..) => Self::Replay(replay::decode(code).map_err(words::pasted::code_fault)?.into()),
            (None, Some(path), Some(bytes)) => {
                let Checked { level, warnings } =
                    level_file::check(path, bytes).map_err(|faults| faults.to_string())?;
                Self::File { path: path.clone(), level: level.into(), seed, warnings }
            }
            (None, Some(name), None) => Self::named(name, seed, given(&request.beat))?,
            (None, None, _) if request.seed.is_some() => Self::Named(GameName::Zen, seed),
            (None, None, _) => Self::LastPlayed,
        })
    }

    fn named(name: &str, seed: Option<u32>, beat: Option<String>) -> Result<Self, String> {
        if let Some(level) = level_code::find(name) {
            return Ok(Self::Custom(level.map_err(words::pasted::level_code_fault)?.into(), seed));
        }
        Ok(match (GameName::parse(name)?, beat) {
            (GameName::Daily(date), Some(score)) if seed.is_none_or(|seed| seed == date.as_number()) => {
                let score: u32 = score.trim().parse().map_err(|_| words::pasted::NOT_A_SCORE)?;
                Self::Dare(date, score.into())
            }
            (name, _) => Self::Named(name, seed),
        })
    }
}
