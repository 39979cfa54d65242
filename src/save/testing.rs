//! A storage for tests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Save, SaveStore, Storage, Trouble};

#[derive(Default)]
pub struct Entries {
    pub by_name: BTreeMap<String, Vec<u8>>,
    pub is_blocked: bool,
    /// The entry that can be neither read nor written.
    pub locked: Option<&'static str>,
    /// `None` for no limit.
    pub writes_left: Option<u32>,
}

/// Clones share their entries, as two windows do.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Entries>>);

impl Memory {
    pub fn with(save: &Save) -> Self {
        let memory = Self::default();
        memory.open().0.store(&mut save.clone());
        memory
    }

    pub fn holding(entries: &[(&str, &[u8])]) -> Self {
        let memory = Self::default();
        for (name, bytes) in entries {
            memory.clone().write(name, bytes).unwrap();
        }
        memory
    }

    pub fn open(&self) -> (SaveStore, Save, Option<Trouble>) {
        SaveStore::open(Box::new(self.clone()))
    }

    pub fn entries(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().by_name.clone()
    }

    pub fn holds(&self, bytes: &[u8]) -> bool {
        self.0.borrow().by_name.values().any(|entry| entry == bytes)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let entries = self.0.borrow();
        if entries.is_blocked || entries.locked == Some(name) {
            Err("blocked".into())
        } else {
            Ok(entries.by_name.get(name).cloned())
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let mut entries = self.0.borrow_mut();
        if entries.locked == Some(name) {
            return Err("locked".into());
        }
        if let Some(left) = &mut entries.writes_left {
            *left = left.checked_sub(1).ok_or("full")?;
        }
        entries.by_name.insert(name.into(), bytes.to_vec());
        Ok(())
    }
}
