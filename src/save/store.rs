//! Moves the save to and from storage without ever losing what is there.

use std::mem::{Discriminant, discriminant};

use super::Save;
use super::format::{self, Reading};
use crate::formats::envelope::Checksum;

pub(super) const MAIN: &str = "save.json";
/// A second copy, written just after the first.
pub(super) const BACKUP: &str = "save.backup.json";

/// A place that keeps named texts: files in a folder, or the browser's `localStorage`.
pub trait Storage {
    /// `Ok(None)` when nothing has that name. An error names its cause.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the whole entry or changes nothing, even if the process is killed half way.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
}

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

pub struct SaveStore {
    storage: Box<dyn Storage>,
    /// The main entry as it was last read whole or written, and the save that it holds.
    stored: Option<Vec<u8>>,
    base: Save,
    /// Damaged entries that must be copied aside before anything is written.
    damaged: Vec<Vec<u8>>,
    told: Vec<Discriminant<Trouble>>,
}

impl SaveStore {
    pub fn open(storage: Box<dyn Storage>) -> (Self, Save, Option<Trouble>) {
        let mut store =
            Self { storage, stored: None, base: Save::default(), damaged: Vec::new(), told: Vec::new() };
        let mut save = Save::default();
        let found = store.catch_up(&mut save);
        // Mending it now keeps the next launch from finding the same damage. A failure shows at the next store.
        if let Ok(Some(_)) = found {
            let _ = store.write(&save);
        }
        let trouble = store.once(found.unwrap_or_else(Some));
        (store, save, trouble)
    }

    /// Merges what another window stored meanwhile into `save`, then writes it. Each trouble is returned once.
    pub fn store(&mut self, save: &mut Save) -> Option<Trouble> {
        let trouble = match self.catch_up(save).and_then(|found| self.write(save).map(|()| found)) {
            // This window still had the save in memory.
            Ok(Some(Trouble::Lost)) => Some(Trouble::Recovered),
            result => result.unwrap_or_else(Some),
        };
        self.once(trouble)
    }

    fn once(&mut self, trouble: Option<Trouble>) -> Option<Trouble> {
        let trouble = trouble.filter(|trouble| !self.told.contains(&discriminant(trouble)))?;
        self.told.push(discriminant(&trouble));
        Some(trouble)
    }

    /// Merges whatever is new in storage into `save`, and tells of any damage. After an error, writing could
    /// destroy something.
    fn catch_up(&mut self, save: &mut Save) -> Result<Option<Trouble>, Trouble> {
        let main = self.storage.read(MAIN).map_err(Trouble::CannotSave)?;
        if main.is_some() && main == self.stored {
            return Ok(None);
        }
        self.stored = None;
        self.damaged.clear();
        let mut theirs = self.examine(main.as_deref())?;
        if theirs.is_none() {
            let backup = self.storage.read(BACKUP).map_err(Trouble::CannotSave)?;
            theirs = self.examine(backup.as_deref())?;
        } else if self.damaged.is_empty() {
            self.stored = main;
        }
        let trouble = if theirs.is_some() { Trouble::Recovered } else { Trouble::Lost };
        if let Some(theirs) = theirs {
            save.merge(&self.base, &theirs);
            self.base = theirs;
        }
        Ok((!self.damaged.is_empty()).then_some(trouble))
    }

    fn examine(&mut self, entry: Option<&[u8]>) -> Result<Option<Save>, Trouble> {
        let Some(bytes) = entry else { return Ok(None) };
        let salvaged = match format::read(bytes) {
            Reading::Whole(save) => return Ok(Some(save)),
            Reading::FromNewerVersion => return Err(Trouble::FromNewerVersion),
            Reading::Partial(save) => Some(save),
            Reading::Damaged => None,
        };
        self.damaged.push(bytes.to_vec());
        Ok(salvaged)
    }

    fn write(&mut self, save: &Save) -> Result<(), Trouble> {
        if self.stored.is_some() && *save == self.base {
            return Ok(());
        }
        for bytes in std::mem::take(&mut self.damaged) {
            // Named by its content, so that it replaces no other damaged save.
            let name = format!("save.damaged-{:08x}.json", Checksum::of(&bytes).0);
            self.storage.write(&name, &bytes).map_err(Trouble::CannotSave)?;
        }
        let bytes = format::write(save).into_bytes();
        self.storage.write(MAIN, &bytes).map_err(Trouble::CannotSave)?;
        // The game is saved by now, so a failure here is no reason to say that it is not.
        let _ = self.storage.write(BACKUP, &bytes);
        self.stored = Some(bytes);
        self.base.clone_from(save);
        Ok(())
    }
}
