//! The Collection's totals: whatever is merged or imported, each thing counts once.

use super::*;
use crate::board::testing::random_move;
use crate::bot::Medal;
use crate::formats::mutation::mutated;
use crate::save::format::{Reading, read, write};

struct Window {
    store: SaveStore,
    save: Save,
}

/// Plays a game of Classic to its end, and gives how many gems it cleared.
fn play_a_game(save: &mut Save, chance: &mut Chance) -> u64 {
    let mut session = Session::named(GameName::Classic, chance.draw()).played_as(Purpose::Counted);
    save.collection.name_device(chance.draw().into());
    while let Some(swap) = random_move(session.game(), chance) {
        let mut events = Vec::new();
        session.play(swap, &mut events).unwrap();
        save.collection.note_turn(&events);
    }
    record(save, &session);
    session.game().state().cleared
}

fn totals(save: &Save) -> [u64; 2] {
    [Total::Games, Total::Gems].map(|total| save.collection.total(total))
}

#[test]
fn two_windows_on_each_of_two_devices_count_every_game_once() {
    for seed in 0..10 {
        let mut chance = Chance(seed);
        let devices = [Memory::default(), Memory::default()];
        let open = |index: usize| {
            let (store, save, _) = devices[index / 2].open();
            Window { store, save }
        };
        let mut windows = [0, 1, 2, 3].map(open);
        let mut exports = vec![Save::default().export()];
        let mut played = [0; 2];
        for _ in 0..80 {
            let index = chance.below(windows.len());
            let Window { store, save } = &mut windows[index];
            match chance.below(6) {
                // It is not saved at once, as when storage is full for a while.
                0 | 1 => played = [played[0] + 1, played[1] + play_a_game(save, &mut chance)],
                2 => _ = store.catch_up(save),
                3 => save.import(&exports[chance.below(exports.len())]).unwrap(),
                choice => {
                    store.store(save);
                    exports.push(save.export());
                    if choice == 4 {
                        windows[index] = open(index);
                    }
                }
            }
            assert!(totals(&windows[index].save)[0] <= played[0], "seed {seed}");
        }
        for _ in 0..2 {
            for Window { store, save } in &mut windows {
                exports.iter().rev().take(4).for_each(|text| save.import(text).unwrap());
                store.store(save);
                exports.push(save.export());
            }
        }
        assert_eq!(windows.map(|window| totals(&window.save)), [played; 4], "seed {seed}");
    }
}

#[test]
fn a_first_release_is_credited_once_with_what_it_proves() {
    let Reading::Whole(mut save) = read(FORMAT_1) else { panic!() };
    let under_way = save.games.iter().filter(|game| game.counted_name().is_some());
    let gems: u64 = under_way.map(|game| game.game().state().cleared).sum();
    let proved = totals(&save);
    assert!(proved[0] > 10 && proved[1] == gems && save.collection.peak(Peak::Steps) > 1, "{proved:?}");
    let earned = Vec::from_iter(save.take_new_badges().iter().map(|standing| standing.badge));
    assert!(earned.contains(&Badge::Purist) && earned.contains(&Badge::OnARoll), "{earned:?}");

    let cleared = play_a_game(&mut save, &mut Chance(1));
    let Reading::Whole(mut save) = read(write(&save).as_bytes()) else { panic!() };
    for text in [include_str!("../../../tests/fixtures/export-1.txt"), &save.export()] {
        save.import(text).unwrap();
        assert_eq!(totals(&save), [proved[0] + 1, proved[1] + cleared]);
    }
}

#[test]
fn a_tier_is_announced_once_on_all_devices() {
    let mut here = Save::default();
    here.records.note_score(GameName::Zen, 30_000, false);
    let [risen] = here.take_new_badges()[..] else { panic!() };
    assert_eq!((risen.badge, risen.medal(), risen.mark()), (Badge::Serenity, Medal::Silver, 100_000));
    let mut there = Memory::with(&Save::default()).open().1;
    there.import(&here.export()).unwrap();
    assert_eq!([here.take_new_badges(), there.take_new_badges()], [[], []]);
    there.records.note_score(GameName::Zen, 100_000, false);
    assert_eq!(there.take_new_badges()[0].medal(), Medal::Gold);
}

#[test]
fn the_last_sixty_reviews_are_kept_once_each_in_the_order_of_play() {
    let mut save = Save::default();
    let mut exports = Vec::new();
    for first in (0..70).step_by(2) {
        let games = [first, first + 1].map(|seed| play_on(played("classic", 0).dealt_with(seed), 99));
        games.iter().for_each(|game| save.finish(game, Date { day: 1 + first as u8 / 4, ..TODAY }));
        for game in games.iter().rev() {
            let accuracy = 100 * i64::from(game.seed);
            assert!(save.note_review(game, accuracy) && !save.note_review(game, accuracy));
        }
        exports.push(save.export());
    }
    let mut other = Save::default();
    exports.iter().rev().chain(&exports).for_each(|text| other.import(text).unwrap());
    assert_eq!(other.collection.accuracies, save.collection.accuracies);
    let kept = save.collection.accuracies.all().iter().map(|game| game.accuracy / 100);
    assert_eq!(Vec::from_iter(kept), Vec::from_iter(10..70));
    assert!(!save.note_review(&played("cascade", 99), 9_900), "it is not one of the player's");
}

#[test]
fn any_digits_give_a_collection_that_can_be_shown_or_none() {
    let mut chance = Chance(1);
    let mut save = Save::default();
    play_a_game(&mut save, &mut chance);
    let digits = save.collection.to_digits();
    let mutations = (0..2_000).map(|_| mutated(digits.as_bytes(), &mut chance));
    let collections = Vec::from_iter(mutations.filter_map(|digits| Collection::from_digits(&digits, None)));
    assert!((20..1_900).contains(&collections.len()), "{}", collections.len());
    for collection in collections {
        let mut save = Save { collection, ..Save::default() };
        save.take_new_badges();
        assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
    }
}

/// Ten years of Dailies with two tries each, every level won and reviewed, and three devices.
fn veteran() -> Save {
    let mut chance = Chance(1);
    let mut save = Save::default();
    for date in std::iter::successors(Some(TODAY), |date| date.next()).take(3_653) {
        for _ in 0..2 {
            save.records.note_score(GameName::Daily(date), 2_000 + 5 * chance.below(1_500) as u64, false);
        }
        save.records.note_day(date, Day { medal: Medal::Gold, is_judged: true, ..Day::default() });
    }
    for campaign in crate::catalog::Campaign::ALL {
        for number in campaign.numbers() {
            let game = play_on(Session::named(campaign.game(number), 1).played_as(Purpose::Counted), 99);
            save.finish(&game, TODAY);
            save.note_review(&game, 9_000);
            *save.records.entry(campaign.game(number)) = Record::of_day(12_345, false, Day::default());
            save.records.entry(campaign.game(number)).stars = 3;
            save.records.entry(campaign.game(number)).has_crown = true;
        }
    }
    for _ in 0..3 {
        let mut other = Save::default();
        play_a_game(&mut other, &mut chance);
        save.import(&other.export()).unwrap();
    }
    save.take_new_badges();
    save
}

#[test]
fn a_veterans_export_fits_a_long_message() {
    let length = veteran().export().len();
    assert!(length < 50_000, "{length}");
}

#[test]
#[ignore = "prints what tests/bench/saving.js times in a browser"]
fn print_a_veterans_storage() {
    let mut save = veteran();
    for name in (1..=100).flat_map(|number| [GameName::Puzzle(number), GameName::Ladder(number)]) {
        let record = save.records.entry(name);
        *record = Record::of_day(12_345, false, Day::default());
        record.stars = 3;
        record.has_crown = true;
    }
    for name in ["classic", "cascade", "blitz", "ladder:9", "journey:60", "depths:60", "daily:2026-03-02"] {
        save.put(&play_on(Session::named(GameName::parse(name).unwrap(), 1).played_as(Purpose::Counted), 5));
    }
    let levels = crate::catalog::Campaign::ALL
        .map(|campaign| campaign.numbers().map(move |number| campaign.game(number)));
    for name in levels.into_iter().flatten().take(100) {
        save.shelf.add(name.level().into(), false).unwrap();
    }
    assert_eq!((save.finished().len(), save.shelf.iter().count()), (30, 100));
    for (name, bytes) in Memory::with(&save).entries() {
        print!("entry: {name} = {}", String::from_utf8(bytes).unwrap());
    }
}
