//! The Daily's records: their digits, and how they merge.

use super::*;
use crate::bot::Medal;
use crate::formats::mutation::mutated;
use crate::save::format::{Reading, read, write};

/// Days in every state that there is, with some left out.
fn random_days(count: usize, chance: &mut Chance) -> Save {
    let mut save = Save::default();
    for date in std::iter::successors(Some(TODAY), |date| date.next()).take(count) {
        let best = 1 + chance.below(12_000) as u64;
        let first_tries = [FirstTry::Untried, FirstTry::Begun, FirstTry::Unscored];
        let first_try = chance.pick(&first_tries);
        let day = Day {
            medal: chance.pick(&Medal::ALL),
            timing: chance.pick(&[Timing::Unplayed, Timing::Late, Timing::OnTime]),
            first_try: chance.pick(&[first_try, FirstTry::Scored(best), FirstTry::Scored(best / 2)]),
            has_beaten_par: chance.below(2) == 0,
            is_judged: chance.below(2) == 0,
            has_seen_par: chance.below(2) == 0,
        };
        if chance.below(20) > 0 {
            *save.records.entry(GameName::Daily(date)) = Record::of_day(best, chance.below(2) == 0, day);
        }
    }
    save
}

#[test]
fn ten_years_of_any_days_are_saved_and_exported_exactly_and_briefly() {
    let save = random_days(3_653, &mut Chance(1));
    assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save.clone()));
    let mut other = Save::default();
    other.import(&save.export()).unwrap();
    assert_eq!(other.records, save.records);
    assert!(save.export().len() < 8 * 3_653, "{}", save.export().len());
}

#[test]
fn days_merge_alike_in_any_order_and_any_number_of_times() {
    let [mut here, mut there] = [1, 2].map(|seed| random_days(200, &mut Chance(seed)));
    let exports = [here.export(), there.export()];
    for text in exports.iter().chain(&exports) {
        here.import(text).unwrap();
        there.import(text).unwrap();
    }
    assert_eq!(here.records, there.records);
}

#[test]
fn a_higher_best_keeps_its_medal_and_waits_to_be_judged_again() {
    let mut records = Records::default();
    let name = GameName::Daily(TODAY);
    records.note_score(name, 500, false);
    records.note_day(TODAY, Day { medal: Medal::Silver, is_judged: true, ..Day::default() });
    let seen = [400, 500, 600].map(|score| {
        records.note_score(name, score, false);
        (records.day(TODAY).medal, records.get(name).awaits_medal())
    });
    assert_eq!(seen, [false, false, true].map(|awaits| (Medal::Silver, awaits)));
}

#[test]
fn any_digits_give_days_that_can_be_kept() {
    let mut chance = Chance(1);
    let digits = random_days(12, &mut chance).records.days_to_digits().to_owned();
    let mut refused = 0;
    for _ in 0..1_000 {
        let mut save = Save::default();
        refused += usize::from(save.records.merge_days(&mutated(digits.as_bytes(), &mut chance)).is_none());
        assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save));
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn the_days_are_written_anew_only_when_one_has_changed() {
    let mut save = Save::default();
    let daily = |moves| played("daily:2026-12-25", moves).played_as(Purpose::Counted);
    for (session, changes_a_day) in
        [(daily(1), true), (daily(2), false), (played("zen", 1), false), (daily(0), true)]
    {
        write(&save);
        save.put(&session);
        assert_eq!(save.records.day_digits.get().is_none(), changes_a_day);
        assert_eq!(read(write(&save).as_bytes()), Reading::Whole(save.clone()));
    }
}
