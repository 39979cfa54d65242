//! What is said of the clipboard, the save and things that will not open.

use super::Message;

pub const CANNOT_OPEN: Message = message!("Cannot open that");
pub const LEVEL_IS_FAULTY: Message = message!("Level not loaded");
pub const LEVEL_RELOADED: Message = message!("Level reloaded");
pub const ASK_FOR_REPLAY: Message = message!("Paste a replay code or link");
pub const ASK_FOR_PROGRESS: Message = message!("Paste your exported progress");
pub const SHARED: Message = message!("Copied. Paste it anywhere to share this game.");
pub const NOT_COPIED: Message = message!("The clipboard would not take it. Try again.");
pub const EXPORTED: Message = message!("Progress copied. Import it on your other device.");
pub const IMPORTED: Message = message!("Progress imported.");
pub const IMPORTED_BUT_NOT_SAVED: Message =
    message!("That progress cannot be saved here. It will last only until you close the game.");
pub const CAUGHT_UP: Message = message!("Caught up with your other window.");
pub const NOT_SAVING: Message = message!("Not saving");
pub const NOT_SAVING_ADVICE: Message = message!("The game cannot save. Export keeps your progress.");
pub const SAVING_AGAIN: Message = message!("The game is saving again.");
pub const SAVE_UNREADABLE: Message = message!("Your save could not be read, so its second copy is in use.");
pub const SAVE_RECOVERED: Message =
    message!("Your save was damaged. It was set aside, and all that is sound is in use.");
pub const SAVE_LOST: Message =
    message!("Your save was damaged and has been set aside. The game starts afresh.");
pub const SAVE_IS_NEWER: Message =
    message!("Your save is from a newer Gemfall. It is left untouched, and nothing will be saved.");

/// The cause is in the system's own words.
pub fn cannot_save(cause: &str) -> String {
    say!("The game cannot save ({cause}). You can play on.", cause)
}

/// The language is given under its own name.
pub fn language_missing(language: &str) -> String {
    say!("{language} could not be downloaded. Check the connection, then choose it again.", language)
}

/// After the first of a level file's faults.
pub fn more_faults(count: usize) -> String {
    say!(["…and {count} more.", "…and {count} more."], count)
}
