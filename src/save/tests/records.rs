//! What finished games leave behind.

use super::*;
use crate::catalog::Date;
use crate::catalog::JOURNEY_LEVELS;

#[test]
fn only_a_higher_score_is_a_new_best() {
    let (mut save, mut best) = (Save::default(), 0);
    for seed in [1, 1, 2, 3, 4, 5, 6] {
        let session = play_on(Session::named(GameName::Cascade, seed), 30);
        let score = session.game().state().score;
        save.put(Slot::Cascade, &played("cascade", 1));
        assert_eq!(save.finish(Slot::Cascade, &session), score > best);
        best = best.max(score);
        assert_eq!(
            (save.records.get(GameName::Cascade).best, save.get(Slot::Cascade)),
            (best, Some(&session))
        );
    }
}

#[test]
fn zen_s_best_follows_the_game_and_outlasts_it() {
    let (mut save, session) = (Save::default(), played("zen", 9));
    save.put(Slot::Zen, &session);
    save.put(Slot::Zen, &played("zen", 1));
    assert_eq!(save.records.get(GameName::Zen).best, session.game().state().score);
}

#[test]
fn a_win_or_a_skip_opens_the_next_level_and_a_loss_does_not() {
    let mut save = Save::default();
    let record = |save: &Save| save.records.get(GameName::Journey(1));
    lose(&mut save, "journey:1");
    lose(&mut save, "journey:1");
    assert_eq!((record(&save).losses_since_win(), record(&save).best), (2, 0));
    assert_eq!([0, 1, 2].map(|level| save.records.is_unlocked(level)), [false, true, false]);
    let score = win(&mut save, "journey:1");
    assert_eq!((record(&save).losses_since_win(), save.records.next_level()), (0, 2));
    finish(&mut save, "journey:1", 1, score);
    lose(&mut save, "journey:1");
    assert_eq!((record(&save).losses_since_win(), record(&save).stars, record(&save).best), (1, 3, score));
    save.records.skip(9);
    assert_eq!(save.records.next_level(), 2);
    (2..=JOURNEY_LEVELS).for_each(|level| save.records.skip(level));
    assert_eq!((save.records.next_level(), save.records.journey_stars()), (JOURNEY_LEVELS, 3));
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
fn a_linked_game_touches_only_its_own_slot() {
    let mut save = Save::default();
    save.put(Slot::Zen, &played("zen", 1));
    let before = save.clone();
    for game in ["zen", "cascade", "ladder:1", "journey:1", "daily:2026-12-25"] {
        save.put(Slot::Link, &played(game, 0));
        assert_eq!(save.last_played(), Some((Slot::Link, &played(game, 0))));
        save.put(Slot::Link, &played(game, 99));
        assert!(!save.finish(Slot::Link, &played(game, 99)));
        save.remove(Slot::Link);
        assert_eq!(save, before);
    }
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
