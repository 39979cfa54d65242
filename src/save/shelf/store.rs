//! Keeps My levels in entries of their own, which saving a move neither reads nor writes.

use super::{Editing, Kept, Shelf};
use crate::formats::envelope::Checksum;
use crate::formats::json::Json;
use crate::save::format::{with_checksum, without_checksum};
use crate::save::store::is_same_entry;
use crate::save::{Storage, Synced, Trouble};

pub(super) const MAIN: &str = "levels.json";
/// A second copy, written just after the first.
const BACKUP: &str = "levels.backup.json";
const FORMAT: u64 = 1;

#[derive(Default)]
pub struct ShelfStore {
    /// The main entry as it was last read or written, and the shelf that was made of it.
    seen: Option<Vec<u8>>,
    base: Shelf,
}

impl ShelfStore {
    /// Merges whatever is new in storage into `shelf`. After an error, writing could destroy something.
    pub fn take_in(&mut self, storage: &mut dyn Storage, shelf: &mut Shelf) -> Result<Synced, Trouble> {
        let entry = storage.read(MAIN).map_err(Trouble::CannotSave)?;
        if entry.is_some() && is_same_entry(&entry, &self.seen) {
            return Ok(Synced::default());
        }
        let mut trouble = None;
        let mut theirs = examine(entry.as_deref(), storage, &mut trouble)?;
        if theirs.is_none() {
            let backup = storage.read(BACKUP).map_err(Trouble::CannotSave)?;
            theirs = examine(backup.as_deref(), storage, &mut trouble)?;
        }
        self.seen = entry;
        let has_news = theirs.as_ref().is_some_and(|theirs| *theirs != self.base);
        if let Some(theirs) = theirs {
            shelf.merge(&self.base, &theirs);
            self.base = theirs;
        }
        // Mending it now keeps the next launch from finding the same damage.
        if trouble.is_some() {
            self.write(storage, shelf)?;
        }
        Ok(Synced { has_news, trouble })
    }

    /// Touches storage only if the shelf has changed.
    pub fn store(&mut self, storage: &mut dyn Storage, shelf: &mut Shelf) -> Result<Synced, Trouble> {
        if *shelf == self.base {
            return Ok(Synced::default());
        }
        let synced = self.take_in(storage, shelf)?;
        self.write(storage, shelf)?;
        Ok(synced)
    }

    fn write(&mut self, storage: &mut dyn Storage, shelf: &Shelf) -> Result<(), Trouble> {
        let header = |kept: &Kept| kept.header().with_some("editing", kept.editing().map(Editing::to_json));
        let entries = shelf.0.iter().map(|kept| format!("[{},{}]", header(kept), kept.text));
        let text = format!("{{\"format\":{FORMAT},\"levels\":[{}]}}", entries.collect::<Vec<_>>().join(","));
        let bytes = with_checksum(&text).into_bytes();
        storage.write(MAIN, &bytes).map_err(Trouble::CannotSave)?;
        // The levels are saved by now, so a failure here is no reason to say that they are not.
        let _ = storage.write(BACKUP, &bytes);
        self.seen = Some(bytes);
        self.base.clone_from(shelf);
        Ok(())
    }
}

/// All that is sound in an entry. One that is not whole is first copied aside.
fn examine(
    entry: Option<&[u8]>,
    storage: &mut dyn Storage,
    trouble: &mut Option<Trouble>,
) -> Result<Option<Shelf>, Trouble> {
    let Some(bytes) = entry else { return Ok(None) };
    let json = Json::from_bytes(bytes).ok().and_then(without_checksum).unwrap_or(Json::NULL);
    if json.get("format").as_whole() > Some(FORMAT) {
        return Err(Trouble::FromNewerVersion);
    }
    let read = |item: &Json| match item.as_list()? {
        [header, level] => Kept::from_json(header, level),
        _ => None,
    };
    let items = json.get("levels").as_list();
    let shelf = items.map(|items| Shelf(items.iter().filter_map(read).collect()));
    if shelf.as_ref().zip(items).is_none_or(|(shelf, items)| shelf.0.len() < items.len()) {
        let name = format!("levels.damaged-{:08x}.json", Checksum::of(bytes).0);
        storage.write(&name, bytes).map_err(Trouble::CannotSave)?;
        *trouble = Some(Trouble::LevelsDamaged);
    }
    Ok(shelf)
}
