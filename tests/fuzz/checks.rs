//! What must hold of anything that a reader has accepted.

use super::samples;
use crate::board::Level;
use crate::formats::level_file;
use crate::formats::spelling::is_unprintable;
use crate::save::testing::Memory;
use crate::save::{Save, Travel};
use crate::session::{Session, replay};

/// It says something, and cannot drive a terminal.
pub fn message(text: &str) {
    assert!(
        !text.is_empty() && !text.chars().any(|letter| letter != '\n' && is_unprintable(letter)),
        "{text:?}"
    );
}

/// It comes back from a file, a code, a replay code and a save.
pub fn level(level: &Level) {
    assert_eq!(level_file::restore_file(level_file::tidy_file(level).as_bytes()).as_ref(), Some(level));
    let session = play_on(Session::new(None, level.clone(), 1), &[0, 7, 3]);
    replay(&session);
    let mut save = Save::default();
    save.put(&session);
    save.shelf.add(level.clone().into(), true);
    is_stored_whole(&save);
}

/// Each byte picks a legal move, and the thought before it.
pub fn play_on(mut session: Session, choices: &[u8]) -> Session {
    for &choice in choices {
        session.think(u32::from(choice).pow(2), &mut ());
        let legal: Vec<_> = session.game().legal_moves().iter().collect();
        if legal.is_empty() {
            break;
        }
        session.play(legal[usize::from(choice) % legal.len()], &mut ()).expect("a legal move is played");
    }
    session
}

/// Its code, if it has one, gives it back.
pub fn replay(session: &Session) -> Option<String> {
    let code = session.code()?;
    let decoded = replay::decode(&code).expect("a game's own code opens");
    assert_eq!((decoded.game(), decoded.log()), (session.game(), session.log()));
    Some(code)
}

/// It can be stored, exported and played on.
pub fn save(save: &Save) {
    is_stored_whole(save);
    let mut elsewhere = Save::default();
    elsewhere.import(&save.export()).expect("a save's own export opens");
    assert_eq!(elsewhere.records, save.records);
    assert!(save.shelf.iter().all(|kept| elsewhere.shelf.holding(&kept.level).is_some()));

    let mut later = save.clone();
    for session in save.games.iter() {
        let mut session = play_on(session.clone(), &[1, 2]);
        session.undo();
        if session.has_ended() {
            later.finish(&session, samples::TODAY);
        } else {
            later.put(&session);
        }
    }
    for kept in save.shelf.iter() {
        later.shelf.travel(kept.id, Travel::Undo);
    }
    later.take_new_badges();
}

/// A window that is open with a save of its own takes in what `put_into` stores, and loses no record by it.
pub fn merge(put_into: impl Fn(&Memory) -> Memory) {
    let storage = Memory::default();
    let (mut store, _, _) = storage.open();
    let mut merged = samples::well_used_save();
    put_into(&storage);
    store.store(&mut merged);
    has_lost_nothing(&samples::well_used_save(), &merged);
    is_stored_whole(&merged);
}

/// A refused export changes nothing, and a second import of an accepted one nothing more.
pub fn import(export: &str) -> bool {
    let before = samples::well_used_save();
    let mut after = before.clone();
    if after.import(export).is_err() {
        assert_eq!(after, before);
        return false;
    }
    has_lost_nothing(&before, &after);
    let mut again = after.clone();
    again.import(export).expect("it opened before");
    assert_eq!(again, after);
    save(&after);
    true
}

fn has_lost_nothing(before: &Save, after: &Save) {
    for (name, record) in before.records.iter() {
        let kept = after.records.get(name);
        assert!(kept.best >= record.best && kept.stars >= record.stars, "{name}");
    }
    assert!(before.shelf.iter().all(|kept| after.shelf.holding(&kept.level).is_some()));
}

fn is_stored_whole(save: &Save) {
    let (_, stored, trouble) = Memory::with(save).open();
    assert_eq!((&stored, trouble), (save, None));
}

/// `bytes` as a deflate stream that compresses nothing, which is much quicker to make than a real one.
pub fn stored_block(bytes: &[u8]) -> Vec<u8> {
    let length = bytes.len() as u16;
    [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), bytes].concat()
}
