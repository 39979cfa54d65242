//! Level files: JSON in, a playable [`Level`] or all of its faults out.

mod fields;
mod playable;
#[cfg(test)]
mod tests;
mod values;
mod write;

use std::fmt;

use crate::board::Level;
use crate::formats::json::Json;
use crate::formats::spelling::printable;
pub use write::write;

pub const MAX_FILE_BYTES: usize = 64 * 1024;
/// The highest `number`, and so the highest rung.
pub const MAX_NUMBER: u32 = 1_000_000;
const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    /// 0 when no one line is at fault.
    line: u32,
    /// Such as `goals.collect` or `board, cell c2`. Empty when no one field is at fault.
    place: String,
    cause: String,
}

/// Everything wrong with one level. It prints a fault a line, each with the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults {
    source: String,
    faults: Vec<Fault>,
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, fault) in self.faults.iter().enumerate() {
            let line = if fault.line == 0 { String::new() } else { format!("line {}", fault.line) };
            let mut parts = vec![self.source.as_str(), &line, &fault.place, &fault.cause];
            parts.retain(|part| !part.is_empty());
            write!(f, "{}{}", if index == 0 { "" } else { "\n" }, printable(&parts.join(": ")))?;
        }
        Ok(())
    }
}

/// `source` names the file in messages.
pub fn read(source: &str, bytes: &[u8]) -> Result<Level, Faults> {
    let refusal = |line, cause| Faults {
        source: source.into(),
        faults: vec![Fault { line, place: String::new(), cause }],
    };
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refusal(0, format!("it is larger than {} KiB", MAX_FILE_BYTES / 1024)));
    }
    from_json(source, &Json::from_bytes(bytes).map_err(|fault| refusal(fault.line, fault.cause))?)
}

/// Reads a level that is part of a larger JSON text.
pub fn from_json(source: &str, json: &Json) -> Result<Level, Faults> {
    let mut reader = values::Reader::default();
    let level = reader.level(json);
    reader.check_playable(&level);
    if reader.faults.is_empty() {
        return Ok(level);
    }
    Err(Faults { source: source.into(), faults: reader.faults_by_line() })
}

/// Reads a level that passed [`read`] once: a built-in one, or that of a saved game, which must outlive
/// any stricter check of what is playable.
pub fn restore(json: &Json) -> Option<Level> {
    let mut reader = values::Reader::default();
    let level = reader.level(json);
    reader.faults.is_empty().then_some(level)
}
