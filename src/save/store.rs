//! Moves the save to and from storage without ever losing what is there.

use std::mem::{Discriminant, discriminant};

use super::Save;
use super::format::{self, Reading};
use super::shelf::ShelfStore;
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

/// `==`, which WebAssembly would work out a byte at a time.
pub(super) fn is_same_entry(one: &Option<Vec<u8>>, other: &Option<Vec<u8>>) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return one.is_none() && other.is_none() };
    let [(words, rest), (other_words, other_rest)] = [one.as_chunks(), other.as_chunks()];
    let is_same = |(a, b): (&[u8; 16], &[u8; 16])| u128::from_ne_bytes(*a) == u128::from_ne_bytes(*b);
    one.len() == other.len() && rest == other_rest && words.iter().zip(other_words).all(is_same)
}

/// When a browser may erase a sound save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only browsers do")]
pub enum StorageRisk {
    AfterAWeekAway,
    InAnotherSite,
}

/// What the player must be told about their save.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The save was damaged and set aside; the last good one is in use.
    Recovered,
    /// The save was damaged and set aside, and no good one was left.
    Lost,
    /// The save could not be read, so its second copy is in use.
    Unreadable,
    /// My levels were damaged and set aside; what is sound of them is in use.
    LevelsDamaged,
    /// A newer version wrote the save, so this one leaves it alone and saves nothing.
    FromNewerVersion,
    CannotSave(String),
}

/// What came of looking at storage.
#[derive(Debug, Default, PartialEq)]
pub struct Synced {
    /// Another window had stored something, and the save now has it.
    pub has_news: bool,
    /// Each kind is reported once, and again only after saving has worked in between.
    pub trouble: Option<Trouble>,
}

pub struct SaveStore {
    storage: Box<dyn Storage>,
    /// The entry in use as it was last read or written, and the save that was made of it.
    seen: Option<Vec<u8>>,
    base: Save,
    /// Whether `seen` is whole and holds `base`.
    is_stored: bool,
    /// What the main entry was left holding when only the second copy could be written.
    outdated_main: Option<Vec<u8>>,
    /// Damaged entries that must be copied aside before anything is written.
    damaged: Vec<Vec<u8>>,
    shelf: ShelfStore,
    is_saving: bool,
    told: Vec<Discriminant<Trouble>>,
}

impl SaveStore {
    pub fn open(storage: Box<dyn Storage>) -> (Self, Save, Option<Trouble>) {
        let mut store = Self {
            storage,
            seen: None,
            base: Save::default(),
            is_stored: false,
            outdated_main: None,
            damaged: Vec::new(),
            shelf: ShelfStore::default(),
            is_saving: true,
            told: Vec::new(),
        };
        let mut save = Save::default();
        let found = store.take_in(&mut save).map(|synced| synced.trouble);
        save.bookmark.clone_from(&store.base.bookmark);
        store.is_saving = found.is_ok();
        // Mending it now keeps the next launch from finding the same damage. A failure shows at the next store.
        if let Ok(Some(_)) = found {
            let _ = store.write(&save);
        }
        let trouble = store.once(found.unwrap_or_else(Some));
        let trouble = trouble.or(store.catch_up_with_levels(&mut save).trouble);
        (store, save, trouble)
    }

    /// Whether the last attempt to save worked.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// Merges what another window stored meanwhile into `save`. If there is nothing, it costs one read.
    pub fn catch_up(&mut self, save: &mut Save) -> Synced {
        if !self.read_entry_in_use().is_ok_and(|(entry, _)| !is_same_entry(&entry, &self.seen)) {
            return Synced::default();
        }
        match self.take_in(save) {
            Ok(synced @ Synced { trouble: None, .. }) => synced,
            // Only a write can mend it, or show that it cannot be mended.
            found => {
                let stored = self.store(save);
                Synced { has_news: stored.has_news || found.is_ok_and(|found| found.has_news), ..stored }
            }
        }
    }

    /// [`SaveStore::catch_up`] for My levels, which a game in play has no need of.
    pub fn catch_up_with_levels(&mut self, save: &mut Save) -> Synced {
        match self.shelf.take_in(&mut *self.storage, &mut save.shelf) {
            Ok(synced) => synced,
            // It shows when there is a level to save.
            Err(Trouble::CannotSave(_)) => Synced::default(),
            Err(trouble) => Synced { has_news: false, trouble: self.once(Some(trouble)) },
        }
    }

    /// Merges what another window stored meanwhile into `save`, then writes it.
    pub fn store(&mut self, save: &mut Save) -> Synced {
        let (mut synced, written) = match self.take_in(save) {
            Ok(synced) => (synced, self.write(save)),
            Err(trouble) => (Synced::default(), Err(trouble)),
        };
        let written =
            written.and_then(|()| self.shelf.store(&mut *self.storage, &mut save.shelf)).map(|levels| {
                synced.has_news |= levels.has_news;
                synced.trouble = synced.trouble.take().or(levels.trouble);
            });
        if written.is_ok() && !self.is_saving {
            self.told.clear();
        }
        self.is_saving = written.is_ok();
        let trouble = match written.err().or(synced.trouble) {
            // This window still had the save in memory.
            Some(Trouble::Lost) => Some(Trouble::Recovered),
            trouble => trouble,
        };
        synced.trouble = self.once(trouble);
        synced
    }

    fn once(&mut self, trouble: Option<Trouble>) -> Option<Trouble> {
        let trouble = trouble.filter(|trouble| !self.told.contains(&discriminant(trouble)))?;
        self.told.push(discriminant(&trouble));
        Some(trouble)
    }

    /// The main entry, or the second copy while that has to stand in for it; and whether it is the main one.
    fn read_entry_in_use(&self) -> Result<(Option<Vec<u8>>, bool), String> {
        match self.storage.read(MAIN) {
            Ok(main) if main.is_none() || main != self.outdated_main => Ok((main, true)),
            main => match self.storage.read(BACKUP) {
                Ok(Some(backup)) => Ok((Some(backup), false)),
                _ => main.map(|main| (main, true)),
            },
        }
    }

    /// Merges whatever is new in storage into `save`. After an error, writing could destroy something.
    fn take_in(&mut self, save: &mut Save) -> Result<Synced, Trouble> {
        let (entry, is_main) = self.read_entry_in_use().map_err(Trouble::CannotSave)?;
        if self.is_stored && is_same_entry(&entry, &self.seen) {
            return Ok(Synced::default());
        }
        self.is_stored = false;
        self.seen.clone_from(&entry);
        self.damaged.clear();
        let mut theirs = self.examine(entry.as_deref())?;
        if theirs.is_some() {
            self.is_stored = is_main && self.damaged.is_empty();
        } else if is_main {
            let backup = self.storage.read(BACKUP).map_err(Trouble::CannotSave)?;
            theirs = self.examine(backup.as_deref())?;
        } else {
            // The main entry may be sound, and is then the only sound one.
            self.storage.read(MAIN).map_err(Trouble::CannotSave)?;
        }
        let trouble = match theirs {
            _ if self.damaged.is_empty() => (!is_main).then_some(Trouble::Unreadable),
            Some(_) => Some(Trouble::Recovered),
            None => Some(Trouble::Lost),
        };
        let mut has_news = false;
        if let Some(theirs) = theirs {
            self.base.bookmark.clone_from(&theirs.bookmark);
            self.base.shelf.clone_from(&theirs.shelf);
            has_news = theirs != self.base;
            save.merge(&self.base, &theirs);
            self.base = theirs;
        }
        Ok(Synced { has_news, trouble })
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
        if self.is_stored && *save == self.base {
            return Ok(());
        }
        for bytes in std::mem::take(&mut self.damaged) {
            // Named by its content, so that it replaces no other damaged save.
            let name = format!("save.damaged-{:08x}.json", Checksum::of(&bytes).0);
            self.storage.write(&name, &bytes).map_err(Trouble::CannotSave)?;
        }
        let bytes = format::write(save).into_bytes();
        self.write_both_copies(&bytes).map_err(Trouble::CannotSave)?;
        self.seen = Some(bytes);
        self.is_stored = true;
        self.base.clone_from(save);
        Ok(())
    }

    fn write_both_copies(&mut self, bytes: &[u8]) -> Result<(), String> {
        match self.storage.write(MAIN, bytes) {
            Ok(()) => {
                self.outdated_main = None;
                // The game is saved by now, so a failure here is no reason to say that it is not.
                let _ = self.storage.write(BACKUP, bytes);
            }
            // The next launch cannot read the main entry either, and will turn to the second copy.
            Err(_) if self.storage.read(MAIN).is_err() => {
                self.storage.write(BACKUP, bytes)?;
                self.outdated_main = self.outdated_main.take().or_else(|| self.seen.clone());
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }
}
