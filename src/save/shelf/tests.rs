use super::store::MAIN;
use super::*;
use crate::board::Goals;
use crate::catalog::{Campaign, Date};
use crate::save::testing::Memory;
use crate::save::{Save, Trouble};
use crate::session::testing::play_on;

fn named(name: &str) -> Rc<Level> {
    Rc::new(Level {
        name: name.into(),
        moves: Some(2),
        goals: Goals::default(),
        stars: None,
        ..Campaign::Journey.level(47)
    })
}

fn with_levels(names: &[&str]) -> Save {
    let mut save = Save::default();
    names.iter().for_each(|name| _ = save.shelf.add(named(name), false));
    save
}

fn names(save: &Save) -> Vec<&str> {
    save.shelf.iter().map(|kept| kept.level.name.as_str()).collect()
}

/// Returns its score.
fn finish_a_game(save: &mut Save, level: Rc<Level>) -> u64 {
    let session = play_on(Session::new(None, level, 1), 2);
    save.finish(&session, Date { year: 2026, month: 12, day: 25 });
    session.score()
}

#[test]
fn a_full_shelf_comes_back_whole_and_refuses_one_more() {
    let mut save = Save::default();
    for number in 0..MOST_LEVELS as u32 {
        save.shelf.add(Campaign::Journey.level(1 + number % 60).into(), number % 2 == 0).unwrap();
    }
    assert_eq!(save.shelf.add(named("more"), false), None);
    save.shelf.set_deleted(7, true);
    let (_, read, trouble) = Memory::with(&save).open();
    assert_eq!((read.shelf, trouble), (save.shelf, None));
}

#[test]
fn saving_a_move_neither_reads_nor_writes_the_levels() {
    let memory = Memory::with(&with_levels(&["a"]));
    let (mut store, mut save, _) = memory.open();
    memory.0.borrow_mut().locked = Some(MAIN);
    save.put(&play_on(Session::new(None, named("a"), 1), 1));
    assert_eq!((store.store(&mut save).trouble, store.is_saving()), (None, true));

    save.shelf.rewrite(1, named("b"));
    assert!(store.store(&mut save).trouble.is_some() && !store.is_saving());
    memory.0.borrow_mut().locked = None;
    store.store(&mut save);
    assert!(store.is_saving() && names(&memory.open().1) == ["b"]);
}

#[test]
fn two_windows_lose_no_level_and_no_edit() {
    let memory = Memory::with(&with_levels(&["a", "b", "c"]));
    let [(mut left_store, mut left, _), (mut right_store, mut right, _)] = [(); 2].map(|()| memory.open());
    left.shelf.rewrite(1, named("a, left"));
    left.shelf.set_deleted(2, true);
    left.shelf.add(named("new, left"), false);
    right.shelf.rewrite(1, named("a, right"));
    right.shelf.add(named("new, right"), false);
    let score = finish_a_game(&mut right, named("c"));
    left_store.store(&mut left);
    assert!(right_store.store(&mut right).has_news);
    assert!(left_store.catch_up_with_levels(&mut left).has_news);
    assert_eq!(names(&left), ["new, right", "a, right", "c", "new, left", "a, left"]);
    assert_eq!(left.shelf, right.shelf);
    assert_eq!(left.shelf.get(3).unwrap().best().unwrap().score, score);
}

#[test]
fn a_best_outlives_a_new_name_and_an_undone_edit_but_not_a_change_to_play() {
    let mut save = with_levels(&["a"]);
    let score = finish_a_game(&mut save, named("a"));
    let mut best_as = |level| {
        save.shelf.rewrite(1, level);
        save.shelf.get(1).unwrap().best().map(|best| best.score)
    };
    assert_eq!(best_as(Level { moves: Some(50), ..Level::clone(&named("a")) }.into()), None);
    assert_eq!(best_as(named("b")), Some(score));
}

#[test]
fn only_the_last_ten_deleted_levels_are_held() {
    let mut save = with_levels(&["a"; 12]);
    (1..=12).for_each(|id| save.shelf.set_deleted(id, true));
    assert!(save.shelf.deleted().map(|kept| kept.id).eq((3..=12).rev()));
}

#[test]
fn levels_travel_with_an_export_and_are_not_doubled() {
    let mut here = with_levels(&["a", "b", "gone"]);
    let faulty = level_file::restore_file(br#"{"name": "draft", "board": ["RRR", "...", "..."]}"#).unwrap();
    here.shelf.add(faulty.into(), false);
    here.shelf.set_deleted(3, true);
    let score = finish_a_game(&mut here, named("b"));
    let mut there = with_levels(&["b", "own"]);
    (0..2).for_each(|_| there.import(&here.export()).unwrap());
    assert_eq!(names(&there), ["draft", "a", "own", "b"]);
    assert_eq!(there.shelf.get(1).unwrap().best().unwrap().score, score);

    let marked = Json::parse(r#"[{"id": 1, "deleted": true, "level": {}}]"#).unwrap();
    let once = Shelf::default().with_import(&marked).unwrap();
    assert_eq!(once.clone().with_import(&marked), Some(once));
}

#[test]
fn damaged_levels_are_set_aside_and_newer_ones_left_alone() {
    let memory = Memory::with(&with_levels(&["a"]));
    let damaged = memory.entries()[MAIN][..40].to_vec();
    memory.0.borrow_mut().by_name.insert(MAIN.into(), damaged.clone());
    let (_, save, trouble) = memory.open();
    assert_eq!((names(&save), trouble), (vec!["a"], Some(Trouble::LevelsDamaged)));
    assert!(memory.holds(&damaged) && memory.open().2.is_none());

    let newer = crate::save::format::with_checksum(&r#"{"format":2,"levels":7}"#).into_bytes();
    let memory = Memory::holding(&[(MAIN, &newer)]);
    let (mut store, mut save, trouble) = memory.open();
    save.shelf.add(named("a"), false);
    store.store(&mut save);
    assert!(trouble == Some(Trouble::FromNewerVersion) && !store.is_saving() && memory.holds(&newer));
}

#[test]
fn the_last_hundred_edits_are_undone_and_redone_after_a_reload_from_a_few_kilobytes() {
    let name = |number: usize| format!("{} {number}", ["é", "è", "éé"][number % 3]);
    let mut save = with_levels(&["a"]);
    (1..=130).for_each(|number| save.shelf.rewrite(1, named(&name(number))));
    let memory = Memory::with(&save);
    assert!(memory.entries()[MAIN].len() < 3_000, "{}", memory.entries()[MAIN].len());
    let mut save = memory.open().1;
    for (travel, numbers) in
        [(Travel::Undo, Vec::from_iter((30..130).rev())), (Travel::Redo, (31..=130).collect())]
    {
        for number in numbers {
            assert!(save.shelf.travel(1, travel));
            assert_eq!(names(&save), [name(number)]);
        }
        assert!(!save.shelf.travel(1, travel));
    }
}

#[test]
fn only_the_levels_last_edited_keep_a_history_and_no_export_has_one() {
    let mut save = with_levels(&["a", "b", "c", "d"]);
    (1..=4).for_each(|id| save.shelf.rewrite(id, named(&id.to_string())));
    let mut there = Save::default();
    there.import(&save.export()).unwrap();
    assert!(there.shelf.iter().all(|kept| kept.editing().is_none()));
    assert_eq!([1, 2, 3, 4].map(|id| save.shelf.travel(id, Travel::Undo)), [false, true, true, true]);
}
