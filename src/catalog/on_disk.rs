//! Level files named on a command line, for the desktop game and the tool alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::GameName;
use crate::formats::level_file::MAX_FILE_BYTES;
use crate::formats::spelling::printable;

/// Whether a LEVEL argument is meant as a path. If not, it is a game's name, perhaps misspelt.
pub fn is_level_file(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    // A colon marks a game's name, unless it follows a drive letter.
    let is_like_a_path = text.contains(['.', '/', '\\']) && text.find(':').is_none_or(|colon| colon == 1);
    GameName::parse(&text).is_err() && (is_like_a_path || argument.exists())
}

/// Stops one byte past the limit, which is enough to refuse a file of any size. An error names the file.
pub fn read_level_file(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("{}: cannot read it: {error}", printable(&path.to_string_lossy())))?;
    Ok(bytes)
}
