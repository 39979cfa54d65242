//! The save's text: whole when intact, and refused when not.

use super::*;
use crate::board::testing::random_game;
use crate::catalog::Campaign::Journey;
use crate::formats::envelope::Broken;
use crate::formats::json::Json;
use crate::formats::mutation::mutated;
use crate::save::format::{Reading, read, with_checksum, without_checksum, write};
use crate::session::replay::{self, MAX_MOVES};

fn fixture() -> Save {
    let Reading::Whole(save) = read(FORMAT_1) else { panic!("format 1 no longer opens whole") };
    save
}

#[test]
fn a_save_of_format_one_opens_whole() {
    let save = fixture();
    let settings = Settings {
        language: None,
        scenery: true,
        effects: 3,
        music: 0,
        haptics: false,
        idle_hints: false,
        shapes: true,
        reduced_motion: Some(true),
        speed: Speed::Fast,
        scene: 0,
        was_told_of_storage: false,
    };
    assert_eq!(save.settings, settings);
    let records = &save.records;
    assert_eq!(
        (records.stars(Journey), records.next_level(Journey), records.best_rung(), save.ladder_rung()),
        (6, 6, 3, 3)
    );
    assert_eq!(records.get(name("journey:5")).losses_since_win(), 5);
    assert!(records.get(name("journey:5")).is_skipped);
    assert_eq!(records.streak(Date::parse("2026-12-25").unwrap()), 3);
    assert_eq!(
        ["zen", "classic", "cascade", "daily:2026-12-24"].map(|game| records.get(name(game)).best),
        [840, 1570, 8280, 5545]
    );
    assert_eq!(slots(&save), ["zen", "classic", "cascade", "ladder", "journey", "daily", "link"]);

    let score = |session: &Session| session.game().state().score;
    let games: [Session; 7] = Vec::from_iter(save.games.iter().cloned()).try_into().unwrap();
    assert_eq!(games.each_ref().map(score), [840, 360, 5100, 1775, 460, 605, 50]);
    assert_eq!(replay::decode(&games[0].code().unwrap()).unwrap().log().moves.len(), 12);
    // The same refills are still to come.
    assert_eq!(games.map(|session| score(&play_on(session, 2))), [900, 420, 5730, 2015, 520, 1150, 110]);
}

#[test]
fn any_game_in_play_is_saved_exactly() {
    let mut saved = 0;
    for seed in 0..1_000 {
        let session = Session::new(None, Rc::clone(random_game(seed).level()), seed);
        let mut save = Save::default();
        save.put(&play_on(session, seed as usize % 4));
        saved += save.games.iter().count();
        assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
    }
    assert!(saved > 500);
}

#[test]
fn a_game_outlives_a_change_to_its_level() {
    let older = Level { moves: Some(99), ..name("daily:2026-12-25").level() };
    let session = play_on(Session::new(Some(name("journey:1")), older, 1), 3);
    let mut save = Save::default();
    save.put(&session);
    assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save.clone()));

    save.finish(&play_on(session, 99), TODAY);
    assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
}

#[test]
fn an_endless_game_stops_growing() {
    let size = |session: &Session| {
        let mut save = Save::default();
        save.put(session);
        assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save.clone()));
        write(&save).len()
    };
    let long = played("zen", 100_000);
    assert_eq!(long.game().state().moves_made, 100_000);
    assert!(long.log().moves.capacity() <= 201 && size(&long) < 1_300, "{} bytes", size(&long));
    assert!(size(&played("zen", MAX_MOVES)) < 3_000);
}

#[test]
fn years_of_dailies_take_a_few_bytes_a_day() {
    let mut save = Save::default();
    let days = (20_260_101..20_310_101).filter(|number| number % 97 != 0).filter_map(Date::from_number);
    for date in days.clone() {
        save.records.note_score(GameName::Daily(date), date.day_number().into(), false);
    }
    assert!(write(&save).len() < 8 * days.count());
    assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
}

#[test]
fn every_truncation_is_damaged() {
    for length in 0..FORMAT_1.trim_ascii_end().len() {
        assert_eq!(read(&FORMAT_1[..length]), Reading::Damaged, "cut to {length}");
    }
}

#[test]
fn no_mutation_passes_for_another_save() {
    let mut chance = Chance(1);
    let original = fixture();
    for _ in 0..4_000 {
        match read(&mutated(FORMAT_1, &mut chance)) {
            Reading::Whole(save) => assert_eq!(save, original),
            Reading::Partial(_) => panic!("a mutation passed the checksum"),
            Reading::Damaged => {}
            Reading::FromNewerVersion => panic!("damage passed for a newer format"),
        }
    }
}

#[test]
fn wrong_values_under_a_right_checksum_are_refused_or_playable() {
    let text = without_checksum(Json::from_bytes(FORMAT_1).unwrap()).unwrap().to_string();
    let mut chance = Chance(1);
    let mut opened = 0;
    for _ in 0..4_000 {
        let Ok(json) = Json::from_bytes(&mutated(text.as_bytes(), &mut chance)) else { continue };
        let (Reading::Whole(save) | Reading::Partial(save)) = read(with_checksum(&json).as_bytes()) else {
            continue;
        };
        // A game that has ended is kept only to show its result.
        for session in save.games.iter().filter(|session| !session.game().is_over()).cloned() {
            let moves_made = session.game().state().moves_made;
            assert_eq!(play_on(session, 1).game().state().moves_made, moves_made.saturating_add(1));
        }
        opened += 1;
    }
    assert!(opened > 500);
}

#[test]
fn a_save_that_an_editor_laid_out_anew_opens() {
    let spaced = format!("\u{feff}{}", str::from_utf8(FORMAT_1).unwrap().replace(",\"", ",\r\n  \""));
    assert_eq!(read(spaced.as_bytes()), Reading::Whole(fixture()));
}

#[test]
fn an_export_carries_the_records_however_it_is_pasted() {
    let save = fixture();
    let text = fixture().export();
    let lines: Vec<_> = text.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect();
    let released = include_str!("../../../tests/fixtures/export-1.txt");
    for pasted in [&text, &format!("My progress:\r\n{}\r\nSent from a phone", lines.join("\r\n")), released] {
        let mut other = Save::default();
        assert_eq!(other.import(pasted), Ok(()));
        let collection = other.collection.clone();
        assert_eq!(other, Save { records: save.records.clone(), collection, ..Save::default() });
        assert_eq!(other.collection.total(Total::Wins), save.collection.total(Total::Wins));
    }
    assert_eq!(Save::default().import(&played("zen", 3).code().unwrap()), Err(Broken::Missing));
}

#[test]
fn an_import_takes_nothing_away() {
    let mut here = Save::default();
    let mut there = Save::default();
    here.settings.music = 1;
    here.put(&played("classic", 2));
    let scores = [finish(&mut here, "ladder:1", 1, 1), finish(&mut here, "ladder:2", 2, 1)];
    finish(&mut there, "ladder:1", 2, 1);
    finish(&mut there, "ladder:2", 1, 1);
    assert_ne!(scores[0], scores[1]);
    let high = scores[0].max(scores[1]);
    win(&mut here, "journey:1");
    win(&mut there, "journey:2");
    let before = here.clone();
    for text in [there.export(), Save::default().export(), there.export()] {
        here.import(&text).unwrap();
        assert_eq!(["ladder:1", "ladder:2"].map(|game| here.records.get(name(game)).best), [high; 2]);
        assert_eq!(here.records.stars(Journey), 6);
        assert_eq!(
            Save { records: before.records.clone(), collection: before.collection.clone(), ..here.clone() },
            before
        );
    }
}

#[test]
fn a_damaged_export_changes_nothing() {
    let mut chance = Chance(1);
    let text = fixture().export();
    let records = fixture().records;
    for length in 0..text.len() {
        assert!(Save::default().import(&text[..length]).is_err());
    }
    for _ in 0..3_000 {
        let mut save = Save::default();
        match save.import(&String::from_utf8_lossy(&mutated(text.as_bytes(), &mut chance))) {
            Ok(()) => assert_eq!(save.records, records),
            Err(_) => assert_eq!(save, Save::default()),
        }
    }
}

#[test]
fn a_game_that_has_just_ended_is_read_back_as_it_ended() {
    let mut save = Save::default();
    for seed in 0..300 {
        let level = random_game(seed).level().clone();
        let session = play_on(Session::new(None, level, seed), 99);
        save.put(&session);
        let Reading::Whole(read_back) = read(write(&save).as_bytes()) else { panic!("seed {seed}") };
        assert_eq!(
            read_back.games.last_played().unwrap().game().state(),
            session.game().state(),
            "seed {seed}"
        );
    }
}

/// The release's save with this change, under a right checksum.
fn changed(from: &str, to: &str) -> Reading {
    let text = without_checksum(Json::from_bytes(FORMAT_1).unwrap()).unwrap().to_string();
    assert!(text.contains(from), "{from}");
    read(with_checksum(&Json::parse(&text.replacen(from, to, 1)).unwrap()).as_bytes())
}

#[test]
fn one_bad_record_costs_only_itself() {
    for bad in [
        r#""daily:9999-02-29":[5]"#,
        r#""journey:61":{"best":1}"#,
        r#""ladder:9":{"stars":4}"#,
        r#""zen":"x""#,
    ] {
        assert_eq!(
            changed(r#""records":{"#, &format!(r#""records":{{{bad},"#)),
            Reading::Partial(fixture()),
            "{bad}"
        );
    }
    let Reading::Partial(save) = changed("6935,4135", "6935,null") else { panic!() };
    let bests = [22, 23, 24].map(|day| save.records.get(GameName::Daily(Date { day, ..TODAY })).best);
    assert_eq!(bests, [6935, 0, 5545]);
    assert_eq!(
        changed(r#""ladder_rung":3"#, r#""ladder_rung":0"#),
        Reading::Partial(Save { rungs_climbed: 0, ..fixture() })
    );
}

#[test]
fn one_bad_setting_costs_only_itself() {
    for bad in ["11", "300", "-1", "1e99", "\"\\u00e9\"", "[[]]", "{}", "null"] {
        let Reading::Whole(save) = changed(r#""effects":3"#, &format!(r#""later":{bad},"effects":{bad}"#))
        else {
            panic!()
        };
        assert_eq!(save.settings, Settings { effects: 8, ..fixture().settings }, "{bad}");
    }
}

#[test]
fn the_last_thirty_finished_games_are_kept_whole() {
    let mut save = Save::default();
    for seed in 0..40 {
        let purpose =
            [Purpose::Counted, Purpose::Linked, Purpose::Challenge, Purpose::Practice][seed as usize % 4];
        let mut session = match seed % 3 {
            0 => Session::new(None, name("classic").level(), seed),
            _ => Session::named(Journey.game(1 + seed), seed).played_as(purpose),
        };
        session.is_hinted = seed % 5 == 0;
        session.rival = (seed % 7 == 0).then_some(crate::session::Rival { score: 5, moves: 6 });
        save.finish(&play_on(session, 99), Date { day: 1 + seed as u8 / 2, ..TODAY });
    }
    assert_eq!(Vec::from_iter(save.finished().map(|game| game.session.seed)), Vec::from_iter((10..40).rev()));
    assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
}

#[test]
fn crowns_and_hinted_scores_are_saved_and_exported() {
    let mut save = Save::default();
    win(&mut save, "journey:1");
    save.records.note_score(GameName::Daily(TODAY), 70, true);
    let mut other = Save::default();
    other.import(&save.export()).unwrap();
    assert!(
        other.records.get(name("journey:1")).has_crown
            && other.records.get(GameName::Daily(TODAY)).is_best_hinted()
    );
    assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
}
