//! What finished games leave behind.

use super::*;
use crate::catalog::Campaign::Journey;

#[test]
fn only_a_higher_score_is_a_new_best() {
    let mut save = Save::default();
    let mut best = 0;
    for seed in [1, 1, 2, 3, 4, 5, 6] {
        let session = play_on(Session::named(GameName::Cascade, seed).played_as(Purpose::Counted), 30);
        save.put(&played("cascade", 1));
        save.finish(&session, TODAY);
        best = best.max(session.score());
        assert_eq!(save.records.get(GameName::Cascade).best, best);
        assert_eq!(save.games.counted(GameName::Cascade), Some(&session));
    }
}

#[test]
fn a_crown_needs_a_win_without_hints_and_a_hinted_best_is_marked() {
    let mut save = Save::default();
    let mut games = [1, 2, 3].map(|seed| short_game("journey:9", seed, 1));
    games.sort_by_key(Session::score);
    let [low, mut middle, high] = games;
    assert!(low.score() < middle.score() && middle.score() < high.score());
    middle.is_hinted = true;
    lose(&mut save, "journey:9");
    let seen = [middle.clone(), low, high, middle].map(|session| {
        record(&mut save, &session);
        let record = save.records.get(name("journey:9"));
        (record.stars, record.has_crown, record.is_best_hinted())
    });
    assert_eq!(seen, [(3, false, true), (3, true, true), (3, true, false), (3, true, false)]);
}

#[test]
fn zen_s_best_follows_the_game_and_outlasts_it() {
    let mut save = Save::default();
    let session = played("zen", 9);
    save.put(&session);
    save.put(&played("zen", 1));
    assert_eq!(save.records.get(GameName::Zen).best, session.game().state().score);
}

#[test]
fn a_win_or_a_skip_opens_the_next_level_and_a_loss_does_not() {
    let mut save = Save::default();
    let record = |save: &Save| save.records.get(Journey.game(1));
    lose(&mut save, "journey:1");
    lose(&mut save, "journey:1");
    assert_eq!((record(&save).losses_since_win(), record(&save).best), (2, 0));
    assert_eq!([0, 1, 2].map(|level| save.records.is_unlocked(Journey, level)), [false, true, false]);
    let score = win(&mut save, "journey:1");
    assert_eq!((record(&save).losses_since_win(), save.records.next_level(Journey)), (0, 2));
    finish(&mut save, "journey:1", 1, score);
    lose(&mut save, "journey:1");
    assert_eq!((record(&save).losses_since_win(), record(&save).stars, record(&save).best), (1, 3, score));
    save.records.skip(Journey, 9);
    assert_eq!(save.records.next_level(Journey), 2);
    (2..=Journey.level_count()).for_each(|level| save.records.skip(Journey, level));
    assert_eq!((save.records.next_level(Journey), save.records.stars(Journey)), (Journey.level_count(), 3));
}

#[test]
fn a_ladder_run_climbs_until_a_loss() {
    let mut save = Save::default();
    let rungs = |save: &Save| (save.ladder_rung(), save.records.best_rung());
    assert_eq!(rungs(&save), (1, 0));
    win(&mut save, "ladder:1");
    win(&mut save, "ladder:2");
    assert_eq!(rungs(&save), (3, 3));
    lose(&mut save, "ladder:3");
    assert_eq!(rungs(&save), (1, 3));
    win(&mut save, "ladder:1");
    save.end_ladder_run();
    assert_eq!(rungs(&save), (1, 3));
}

#[test]
fn an_uncounted_game_touches_only_its_own_slot() {
    for purpose in [Purpose::Linked, Purpose::Challenge, Purpose::Practice] {
        let mut save = Save::default();
        save.put(&played("zen", 1));
        let before = save.clone();
        for game in ["zen", "cascade", "ladder:1", "journey:1", "daily:2026-12-25"] {
            let dealt = played(game, 0).played_as(purpose);
            save.put(&dealt);
            assert_eq!(save.games.last_played(), Some(&dealt));
            record(&mut save, &play_on(dealt, 99));
            assert_eq!(save, before);
        }
    }
}

#[test]
fn linked_boards_have_a_slot_each_until_there_are_too_many() {
    let mut save = Save::default();
    save.put(&played("zen", 1));
    for seed in 0..20 {
        save.put(&Session::named(GameName::Zen, 100 + seed));
        save.put(&play_on(Session::named(GameName::Zen, seed), 1));
    }
    assert_eq!(Vec::from_iter(save.games.uncounted().map(|game| game.seed)), [19, 18, 17, 16, 15, 14, 13]);
    assert_eq!(save.games.counted(GameName::Zen), Some(&played("zen", 1)));
    assert_eq!(Memory::with(&save).open().1, save);
}

#[test]
fn a_linked_game_that_has_ended_gives_way_before_one_under_way() {
    let mut save = Save::default();
    for seed in 0..9 {
        save.put(&play_on(Session::named(GameName::Cascade, seed), if seed == 4 { 99 } else { 1 }));
    }
    assert_eq!(Vec::from_iter(save.games.iter().map(|game| game.seed)), [0, 1, 2, 3, 5, 6, 7, 8]);
}

#[test]
fn a_streak_forgives_at_most_one_date_in_seven() {
    let streak = |days: &[u8], today| {
        let mut records = Records::default();
        days.iter().for_each(|&day| records.note_score(GameName::Daily(Date { day, ..TODAY }), 1, false));
        records.streak(Date { day: today, ..TODAY })
    };
    assert_eq!([12, 13, 14].map(|today| streak(&[10, 12], today)), [2, 2, 0]);
    assert_eq!(streak(&[10, 12, 14], 14), 1);
    assert_eq!(streak(&[1, 3, 4, 5, 6, 7, 9], 9), 1, "the 2nd and the 8th lie within seven dates");
    assert_eq!(streak(&[1, 3, 4, 5, 6, 7, 8, 10], 10), 8);
}

#[test]
fn a_streak_counts_days_and_outlives_any_clock() {
    let mut save = Save::default();
    let streak = |save: &Save, today| save.records.streak(Date::parse(today).unwrap());
    assert_eq!(streak(&save, "0001-01-01"), 0);
    for day in ["2026-06-01", "2027-01-01", "2026-12-30", "2026-12-31", "2026-12-31"] {
        win(&mut save, &format!("daily:{day}"));
    }
    for (today, days) in [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 3), ("2027-01-04", 0)] {
        assert_eq!(streak(&save, today), days, "{today}");
    }
    assert_eq!(streak(&save, "2026-11-01"), 3, "a clock that is behind");
    win(&mut save, "daily:2099-01-01");
    assert_eq!(streak(&save, "2027-01-02"), 3, "a day played while the clock was ahead");
    win(&mut save, "daily:2027-01-03");
    assert_eq!(streak(&save, "2027-01-03"), 4, "a date skipped by crossing the date line");
    win(&mut save, "daily:2027-01-06");
    assert_eq!(streak(&save, "2027-01-06"), 1, "two days missed");
}
