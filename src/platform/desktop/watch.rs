//! Notices when the level file being played is saved again.

use std::path::PathBuf;
use std::time::SystemTime;

use crate::catalog::on_disk::read_level_file;

const LOOK_EVERY_SECONDS: f64 = 0.15;

/// A file's time and length, or `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

/// Looks the file up by its name each time, since many editors save by replacing it.
pub struct Watch {
    path: PathBuf,
    last_read: Stamp,
    last_seen: Stamp,
    looked_at: f64,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        Self { path, last_read: None, last_seen: None, looked_at: 0.0 }
    }

    pub fn read(&mut self) -> Result<Vec<u8>, String> {
        self.last_read = self.stamp();
        read_level_file(&self.path)
    }

    /// The file's content, once it has changed and then stayed the same for two looks: an editor may be half
    /// way through writing it at the first.
    pub fn poll(&mut self, now: f64) -> Option<Result<Vec<u8>, String>> {
        if now - self.looked_at < LOOK_EVERY_SECONDS {
            return None;
        }
        self.looked_at = now;
        let stamp = self.stamp();
        let is_settled = std::mem::replace(&mut self.last_seen, stamp) == stamp;
        (is_settled && stamp != self.last_read).then(|| self.read())
    }

    fn stamp(&self) -> Stamp {
        let data = std::fs::metadata(&self.path).ok()?;
        Some((data.modified().ok()?, data.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_finished_change_is_reported_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.json");
        std::fs::write(&path, "{}").unwrap();
        let mut watch = Watch::new(path.clone());
        assert_eq!(watch.read(), Ok(b"{}".to_vec()));
        let mut seconds = (1..).map(f64::from);
        let mut look = || watch.poll(seconds.next().unwrap());
        assert_eq!([look(), look()], [None, None]);

        std::fs::write(&path, "{ \"mov").unwrap();
        assert_eq!(look(), None);
        std::fs::write(&path, "{ \"moves\": 5 }").unwrap();
        assert_eq!([look(), look(), look()], [None, Some(Ok(b"{ \"moves\": 5 }".to_vec())), None]);

        std::fs::remove_file(&path).unwrap();
        let missing = read_level_file(&path).unwrap_err();
        assert_eq!([look(), look(), look()], [None, Some(Err(missing)), None]);
    }
}
