//! Storage as files in a folder, for the desktop and Android.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use crate::save::Storage;

const DRAFT_EXTENSION: &str = "draft";
/// A draft this old was left by a process that was killed; a younger one may be another window's.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);
const FLUSHES_IN_WAITING: usize = 16;

/// A write goes to a draft that is then renamed, so a killed process leaves the old entry or the new one.
/// Only a power cut needs the disk to be flushed, which is slow, and so is left to another thread.
pub struct Folder {
    /// `None` where the system names no place for saves.
    path: Option<PathBuf>,
    to_flush: SyncSender<File>,
}

impl Folder {
    /// The folder itself is made by the first write.
    pub fn new(path: Option<PathBuf>) -> Self {
        let (to_flush, written) = sync_channel::<File>(FLUSHES_IN_WAITING);
        let swept = path.clone();
        std::thread::spawn(move || {
            swept.as_deref().map(remove_abandoned_drafts);
            for file in written {
                // The system flushes by itself before long, so a failure here loses nothing.
                let _ = file.sync_data();
            }
        });
        Self { path, to_flush }
    }

    fn path(&self) -> Result<&Path, String> {
        self.path.as_deref().ok_or_else(|| "there is no folder for saves".to_owned())
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path()?.join(name);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("{}: {}", path.display(), error.kind())),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let folder = self.path()?;
        let draft = folder.join(format!("{name}.{}.{DRAFT_EXTENSION}", std::process::id()));
        let written = fs::create_dir_all(folder).and_then(|()| replace(&folder.join(name), &draft, bytes));
        match written {
            Ok(file) => {
                let _ = self.to_flush.try_send(file);
                Ok(())
            }
            Err(error) => {
                let _ = fs::remove_file(&draft);
                Err(format!("{}: {}", folder.display(), error.kind()))
            }
        }
    }
}

fn replace(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<File> {
    let mut file = File::create(draft)?;
    file.write_all(bytes)?;
    fs::rename(draft, path)?;
    Ok(file)
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|data| data.modified()).ok().and_then(|time| time.elapsed().ok());
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == DRAFT_EXTENSION)
            && age > Some(ABANDONED_AFTER)
        {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests;
