//! Level files: JSON in, a playable [`Level`] or all of its faults out.

mod doubts;
mod fence;
mod fields;
mod fixtures;
mod playable;
mod puzzle;
#[cfg(test)]
mod tests;
mod tidy;
mod toys;
mod values;
mod write;

use std::fmt;

use crate::board::Level;
use crate::formats::json::{self, Json};
use crate::formats::spelling::printable;
#[cfg(test)]
pub use doubts::is_drawable;
pub use fields::{MAX_NAME_CHARS, MAX_TIP_CHARS};
pub use tidy::tidy_file;
use values::Reader;
pub use write::write;

pub const MAX_FILE_BYTES: usize = 64 * 1024;
/// The highest `number`, and so the highest rung.
pub const MAX_NUMBER: u32 = 1_000_000;
/// The newest that is read. A file is written in the oldest that can say it.
const FORMAT: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    /// 0 when no one line is at fault.
    line: u32,
    /// Such as `goals.collect` or `board, cell c2`. Empty when no one field is at fault.
    place: String,
    cause: String,
}

/// The faults, or the warnings, of one level. It prints a fault a line, each with the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults {
    source: String,
    faults: Vec<Fault>,
}

impl Faults {
    fn by_line(source: &str, unsorted: Vec<Fault>) -> Self {
        // They come nearly in order, and the library's sort would add kilobytes to the web download.
        let mut faults: Vec<Fault> = Vec::new();
        for fault in unsorted {
            faults.insert(faults.partition_point(|earlier| earlier.line <= fault.line), fault);
        }
        Self { source: source.into(), faults }
    }

    /// One for each, without the file's name.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = String> {
        self.faults.iter().map(|fault| {
            let line = if fault.line == 0 { String::new() } else { format!("line {}", fault.line) };
            let mut parts = vec![line.as_str(), &fault.place, &fault.cause];
            parts.retain(|part| !part.is_empty());
            printable(&parts.join(": "))
        })
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let source = if self.source.is_empty() { String::new() } else { printable(&self.source) + ": " };
        for (index, line) in self.lines().enumerate() {
            write!(f, "{}{source}{line}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

/// A level that loads.
#[derive(Debug)]
pub struct Checked {
    pub level: Level,
    /// What is likely a mistake, but does not keep it from being played.
    pub warnings: Option<Faults>,
}

/// `source` names the file in messages. A goal that looks too high costs some trial games.
pub fn check(source: &str, bytes: &[u8]) -> Result<Checked, Faults> {
    let mut reader = Reader::default();
    let level = read_noting(source, &parse(source, bytes)?, &mut reader)?;
    reader.raise_doubts(&level);
    let mut warnings = reader.warnings;
    warnings.iter_mut().for_each(|warning| warning.cause.insert_str(0, "warning: "));
    Ok(Checked { level, warnings: (!warnings.is_empty()).then(|| Faults::by_line(source, warnings)) })
}

/// Reads a level that is part of a larger JSON text.
pub fn from_json(source: &str, json: &Json) -> Result<Level, Faults> {
    read_noting(source, json, &mut Reader::default())
}

fn parse(source: &str, bytes: &[u8]) -> Result<Json, Faults> {
    let refusal = |line, cause| Faults::by_line(source, vec![Fault { line, place: String::new(), cause }]);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refusal(0, format!("it is larger than {} KiB", MAX_FILE_BYTES / 1024)));
    }
    let json = json::decode(bytes).and_then(|text| fence::parse_fenced_or_bare(&text));
    json.map_err(|fault| refusal(fault.line, fault.cause))
}

fn read_noting(source: &str, json: &Json, reader: &mut Reader) -> Result<Level, Faults> {
    let level = reader.level(json);
    reader.check_playable(&level);
    if reader.faults.is_empty() {
        return Ok(level);
    }
    Err(Faults::by_line(source, std::mem::take(&mut reader.faults)))
}

/// Reads a level that passed [`check`] once: a built-in one, or that of a saved game, which must outlive
/// any stricter check of what is playable.
pub fn restore(json: &Json) -> Option<Level> {
    let mut reader = Reader::default();
    let level = reader.level(json);
    reader.faults.is_empty().then_some(level)
}

/// [`restore`] for a whole file, so that the editor can open a level that is well written but makes no game yet.
pub fn restore_file(bytes: &[u8]) -> Option<Level> {
    restore(&parse("", bytes).ok()?)
}
