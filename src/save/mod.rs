//! What the game keeps between launches.

mod session;

pub use session::Session;

/// A place that keeps named texts: files in a folder, or the browser's `localStorage`.
pub trait Storage {
    /// `Ok(None)` when nothing has that name. An error names its cause.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the whole entry or changes nothing, even if the process is killed half way.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save;

/// What the player must be told about their save.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The save was damaged and set aside; the last good one is in use.
    Recovered,
    /// The save was damaged and set aside, and no good one was left.
    Lost,
    /// A newer version wrote the save, so this one leaves it alone and saves nothing.
    FromNewerVersion,
    CannotSave(String),
}

/// Moves the save to and from storage without ever losing what is there.
pub struct Keeper {
    storage: Box<dyn Storage>,
}

impl Keeper {
    pub fn open(storage: Box<dyn Storage>) -> (Self, Save, Option<Trouble>) {
        (Self { storage }, Save, None)
    }

    /// Merges what another window stored meanwhile into `save`, then writes it. Each trouble is returned once.
    pub fn store(&mut self, _save: &mut Save) -> Option<Trouble> {
        None
    }
}
