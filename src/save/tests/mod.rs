//! Games and a storage for the save's tests.

mod format;
mod records;
mod store;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::board::testing::random_move;
use crate::board::{Chance, Goals, Level};

/// Written by release 1.0.0. Never write it anew: every later release must open it whole.
const FORMAT_1: &[u8] = include_bytes!("../../../tests/fixtures/save-format-1.json");

fn name(text: &str) -> GameName {
    GameName::parse(text).unwrap()
}

fn play_on(mut session: Session, count: usize) -> Session {
    let mut chance = Chance(session.seed);
    for _ in 0..count {
        let Some(swap) = random_move(session.game(), &mut chance) else { break };
        session.play(swap, &mut ()).unwrap();
    }
    session
}

fn played(game: &str, count: usize) -> Session {
    play_on(Session::named(name(game), 1), count)
}

/// Records a game of two moves against this goal, and gives its score.
fn finish(save: &mut Save, game: &str, seed: u32, goal: u64) -> u64 {
    let goals = Goals { score: Some(goal), ..Goals::default() };
    let level = Level { moves: Some(2), goals, stars: None, ..name(game).level() };
    let session = play_on(Session::new(Some(name(game)), level, seed), 2);
    save.finish(Slot::of(name(game)), &session);
    // The player has seen the result.
    save.remove(Slot::of(name(game)));
    session.game().state().score
}

fn win(save: &mut Save, game: &str) -> u64 {
    finish(save, game, 1, 1)
}

fn lose(save: &mut Save, game: &str) {
    finish(save, game, 1, 1_000_000);
}

#[derive(Default)]
struct Entries {
    by_name: BTreeMap<String, Vec<u8>>,
    is_blocked: bool,
    /// `None` for no limit.
    writes_left: Option<u32>,
}

/// Clones share their entries, as two windows do.
#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Entries>>);

impl Memory {
    fn holding(entries: &[(&str, &[u8])]) -> Self {
        let memory = Self::default();
        for (name, bytes) in entries {
            memory.clone().write(name, bytes).unwrap();
        }
        memory
    }

    fn open(&self) -> (SaveStore, Save, Option<Trouble>) {
        SaveStore::open(Box::new(self.clone()))
    }

    fn entries(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().by_name.clone()
    }

    fn holds(&self, bytes: &[u8]) -> bool {
        self.0.borrow().by_name.values().any(|entry| entry == bytes)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let entries = self.0.borrow();
        if entries.is_blocked { Err("blocked".into()) } else { Ok(entries.by_name.get(name).cloned()) }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let mut entries = self.0.borrow_mut();
        if let Some(left) = &mut entries.writes_left {
            *left = left.checked_sub(1).ok_or("full")?;
        }
        entries.by_name.insert(name.into(), bytes.to_vec());
        Ok(())
    }
}
