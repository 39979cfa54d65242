//! Storage that is damaged, full, blocked, newer or shared with another window.

use super::*;
use crate::catalog::Campaign::Journey;
use crate::formats::json::Json;
use crate::save::format::{with_checksum, without_checksum};
use crate::save::store::{BACKUP, MAIN};

const TORN: &[u8] = b"{\"format\":1,\"sett";

fn fixture() -> Save {
    Memory::holding(&[(MAIN, FORMAT_1)]).open().1
}

#[test]
fn a_first_launch_is_quiet_and_each_store_is_there_at_the_next() {
    let memory = Memory::default();
    let (mut store, mut save, trouble) = memory.open();
    assert_eq!((&save, trouble, memory.entries().len()), (&Save::default(), None, 0));
    for moves in 0..5 {
        save.put(&played("cascade", moves));
        assert_eq!(store.store(&mut save).trouble, None);
        let (_, reopened, trouble) = memory.open();
        assert_eq!((&reopened, trouble), (&save, None));
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_copy_is_used() {
    for damaged in [TORN, b"", &[0; 100]] {
        let memory = Memory::holding(&[(MAIN, damaged), (BACKUP, FORMAT_1)]);
        let (_, save, trouble) = memory.open();
        assert_eq!((save, trouble), (fixture(), Some(Trouble::Recovered)));
        assert!(memory.holds(damaged));
        let (_, save, trouble) = memory.open();
        assert_eq!((save, trouble), (fixture(), None));
    }
}

#[test]
fn with_no_good_copy_every_damaged_one_is_kept() {
    let memory = Memory::holding(&[(MAIN, TORN), (BACKUP, b"second")]);
    let (_, save, trouble) = memory.open();
    assert_eq!((save, trouble), (Save::default(), Some(Trouble::Lost)));
    memory.clone().write(MAIN, b"third").unwrap();
    assert_eq!(memory.open().2, Some(Trouble::Recovered));
    assert!([TORN, b"second", b"third"].iter().all(|damaged| memory.holds(damaged)));
}

#[test]
fn a_game_that_cannot_be_resumed_costs_only_that_game() {
    let text = without_checksum(Json::from_bytes(FORMAT_1).unwrap()).unwrap().to_string();
    let changed =
        with_checksum(&Json::parse(&text.replace("\"rules\":\"classic\"", "\"rules\":\"x\"")).unwrap());
    let memory = Memory::holding(&[(MAIN, changed.as_bytes())]);
    let mut rest = fixture();
    rest.games.empty_slot_of(&played("classic", 0));
    rest.collection = Collection::proved_by(&rest.records, &rest.games);
    let (_, save, trouble) = memory.open();
    assert_eq!((save, trouble), (rest, Some(Trouble::Recovered)));
    assert!(memory.holds(changed.as_bytes()));
}

#[test]
fn storage_that_stops_after_any_write_loses_nothing() {
    for writes in 0..8 {
        let memory = Memory::holding(&[(MAIN, TORN), (BACKUP, FORMAT_1)]);
        memory.0.borrow_mut().writes_left = Some(writes);
        let (mut store, mut save, _) = memory.open();
        win(&mut save, "journey:6");
        let is_saved = store.store(&mut save).trouble.is_none();
        assert!(memory.holds(TORN));
        assert_eq!(memory.open().1, if is_saved { save } else { fixture() }, "after {writes} writes");
    }
}

#[test]
fn a_newer_save_is_never_touched() {
    let newer = br#"{"format": 3, "all": "else may differ"}"#;
    for entries in [[(MAIN, &newer[..]), (BACKUP, FORMAT_1)], [(MAIN, TORN), (BACKUP, newer)]] {
        let memory = Memory::holding(&entries);
        let before = memory.entries();
        let (mut store, mut save, trouble) = memory.open();
        win(&mut save, "journey:1");
        assert_eq!((trouble, store.store(&mut save).trouble), (Some(Trouble::FromNewerVersion), None));
        assert_eq!(memory.entries(), before);
    }
    let mut memory = Memory::default();
    let (mut store, mut save, _) = memory.open();
    memory.write(MAIN, newer).unwrap();
    assert_eq!(store.store(&mut save).trouble, Some(Trouble::FromNewerVersion));
    assert_eq!(memory.entries()[MAIN], newer);
}

#[test]
fn full_storage_is_told_once_and_tried_again() {
    let memory = Memory::default();
    let (mut store, mut save, _) = memory.open();
    memory.0.borrow_mut().writes_left = Some(0);
    win(&mut save, "journey:1");
    assert_eq!(store.store(&mut save).trouble, Some(Trouble::CannotSave("full".into())));
    assert_eq!(store.store(&mut save).trouble, None);
    memory.0.borrow_mut().writes_left = None;
    store.store(&mut save);
    assert_eq!(memory.open().1.records.next_level(Journey), 2);
}

#[test]
fn a_save_that_could_not_be_read_is_merged_not_replaced() {
    let memory = Memory::holding(&[(MAIN, FORMAT_1)]);
    memory.0.borrow_mut().is_blocked = true;
    let (mut store, mut save, trouble) = memory.open();
    assert_eq!(trouble, Some(Trouble::CannotSave("blocked".into())));
    win(&mut save, "journey:6");
    assert_eq!((store.store(&mut save).trouble, memory.entries()[MAIN].as_slice()), (None, FORMAT_1));
    memory.0.borrow_mut().is_blocked = false;
    store.store(&mut save);
    let reopened = memory.open().1;
    assert_eq!(reopened.records.stars(Journey), fixture().records.stars(Journey) + 3);
    assert_eq!((reopened.settings, reopened.games), (fixture().settings, fixture().games));
}

#[test]
fn damage_or_deletion_during_play_is_mended_from_memory() {
    let mut memory = Memory::holding(&[(MAIN, FORMAT_1)]);
    let (mut store, mut save, _) = memory.open();
    memory.write(MAIN, TORN).unwrap();
    assert_eq!(store.store(&mut save).trouble, Some(Trouble::Recovered));
    assert!(memory.holds(TORN));
    memory.0.borrow_mut().by_name.clear();
    assert_eq!(store.store(&mut save).trouble, None);
    assert_eq!(memory.open().1, fixture());
}

#[test]
fn two_windows_keep_each_other_s_records_settings_and_games() {
    let memory = Memory::holding(&[(MAIN, FORMAT_1)]);
    let [(mut store_a, mut a, _), (mut store_b, mut b, _)] = [memory.open(), memory.open()];
    win(&mut a, "journey:6");
    a.settings.music = 9;
    a.put(&played("classic", 1));
    a.games.empty_slot_of(&played("daily:2026-12-25", 0));
    store_a.store(&mut a);
    win(&mut b, "ladder:3");
    b.settings.effects = 1;
    b.put(&played("cascade", 2));
    store_b.store(&mut b);
    store_a.store(&mut a);

    assert_eq!([&a, &memory.open().1], [&b; 2]);
    assert_eq!((b.records.next_level(Journey), b.ladder_rung()), (7, 4));
    assert_eq!(b.settings, Settings { music: 9, effects: 1, ..fixture().settings });
    assert_eq!(slots(&b), ["zen", "link", "classic", "cascade"]);
    assert_eq!(b.games.counted(GameName::Classic), Some(&played("classic", 1)));
}

#[test]
fn finishing_in_one_window_leaves_the_other_s_new_game() {
    let memory = Memory::holding(&[(MAIN, FORMAT_1)]);
    let [(mut store_a, mut a, _), (mut store_b, mut b, _)] = [memory.open(), memory.open()];
    b.put(&played("journey:2", 1));
    store_b.store(&mut b);
    a.finish(&played("journey:6", 99), TODAY);
    store_a.store(&mut a);
    let stored = memory.open().1;
    assert_eq!(stored.games.of_mode(&Mode::JOURNEY), Some(&played("journey:2", 1)));
    assert_eq!(stored.finished().len(), 1);
}

#[test]
fn a_window_never_writes_over_play_that_it_has_not_seen() {
    let theirs = played("classic", 8);
    let astray = play_on(Session::named(GameName::Classic, 2).played_as(Purpose::Counted), 3);
    for mine in [None, Some(played("classic", 0)), Some(played("classic", 3)), Some(astray.clone())] {
        let mut before = Save::default();
        before.put(&played("classic", 2));
        let memory = Memory::with(&before);
        let [(mut store_a, mut a, _), (mut store_b, mut b, _)] = [memory.open(), memory.open()];
        b.put(&theirs);
        store_b.store(&mut b);
        a.games.empty_slot_of(&theirs);
        mine.iter().for_each(|mine| a.put(mine));
        assert!(store_a.store(&mut a).has_news);
        let stored = memory.open().1;
        assert_eq!(stored.games.counted(GameName::Classic), Some(&theirs));
        // Moves that the other window lacks are kept too.
        let kept = stored.games.uncounted().next().map(Session::game);
        assert_eq!(kept, (mine.as_ref() == Some(&astray)).then_some(astray.game()));
    }
}

#[test]
fn a_damaged_format_number_is_damage_and_saving_goes_on() {
    let damaged = str::from_utf8(FORMAT_1).unwrap().replacen("\"format\":1", "\"format\":3", 1);
    let memory = Memory::holding(&[(MAIN, damaged.as_bytes()), (BACKUP, FORMAT_1)]);
    let (mut store, mut save, trouble) = memory.open();
    assert_eq!((&save, trouble), (&fixture(), Some(Trouble::Recovered)));
    win(&mut save, "journey:6");
    assert_eq!(store.store(&mut save), Synced::default());
    assert!(memory.open().1 == save && memory.holds(damaged.as_bytes()));
}

#[test]
fn the_second_copy_stands_in_for_a_save_that_cannot_be_read() {
    let memory = Memory::holding(&[(MAIN, FORMAT_1), (BACKUP, FORMAT_1)]);
    memory.0.borrow_mut().locked = Some(MAIN);
    let (mut store, mut save, trouble) = memory.open();
    assert_eq!((&save, trouble), (&fixture(), Some(Trouble::Unreadable)));
    win(&mut save, "journey:6");
    assert_eq!((store.store(&mut save), store.is_saving()), (Synced::default(), true));
    assert_eq!(memory.open().1, save);

    memory.0.borrow_mut().locked = None;
    save.put(&played("zen", 30));
    let latest = save.clone();
    assert_eq!(store.store(&mut save), Synced::default(), "the outdated entry is no news");
    assert_eq!([&save, &memory.open().1], [&latest; 2]);
}

#[test]
fn an_unreadable_save_with_no_good_copy_is_left_alone() {
    for entries in [&[(MAIN, FORMAT_1)][..], &[(MAIN, FORMAT_1), (BACKUP, TORN)]] {
        let memory = Memory::holding(entries);
        let before = memory.entries();
        memory.0.borrow_mut().locked = Some(MAIN);
        let (mut store, mut save, trouble) = memory.open();
        win(&mut save, "journey:1");
        store.store(&mut save);
        assert_eq!((trouble, store.is_saving()), (Some(Trouble::CannotSave("blocked".into())), false));
        assert_eq!(memory.entries(), before);
    }
}
