//! Level codes: a whole level as a short text that survives a chat.

mod packing;
#[cfg(test)]
mod tests;

use super::envelope::{Broken, Envelope, bytes_from_digits, bytes_to_digits};
use super::json::Json;
use super::level_file::{self, Faults};
use crate::board::Level;

const ENVELOPE: Envelope = Envelope { label: "GW", version: b'1' };
/// What messages call a code, in the place of a file's name.
pub const SOURCE: &str = "level code";

#[derive(Debug, PartialEq)]
pub enum LevelCodeFault {
    Damaged,
    FromNewerVersion,
    Level(Faults),
}

/// `None` for a level that is too large, which takes a `refill` or `hand` list of thousands.
pub fn code(level: &Level) -> Option<String> {
    pack(level).map(|digits| ENVELOPE.wrap(&digits))
}

/// The level whose code is in `text`, held to all the checks of a level file. `None` if there is no code in it.
pub fn find(text: &str) -> Option<Result<Level, LevelCodeFault>> {
    let json = match ENVELOPE.open(text) {
        Err(Broken::Missing) => return None,
        Err(Broken::Damaged) => Err(LevelCodeFault::Damaged),
        Err(Broken::FromNewerVersion) => Err(LevelCodeFault::FromNewerVersion),
        Ok(digits) => unpack(&digits).ok_or(LevelCodeFault::Damaged),
    };
    let read = |json| level_file::from_json(SOURCE, &json).map_err(LevelCodeFault::Level);
    Some(json.and_then(read))
}

/// A code's digits without their envelope, to go inside another.
pub fn pack(level: &Level) -> Option<String> {
    packing::pack(level_file::write(level).to_string().as_bytes()).map(|packed| bytes_to_digits(&packed))
}

/// The level file that [`pack`] was given, not yet checked.
pub fn unpack(digits: &[u8]) -> Option<Json> {
    Json::from_bytes(&packing::unpack(&bytes_from_digits(digits)?)?).ok()
}
