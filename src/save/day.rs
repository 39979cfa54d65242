//! What a Daily's record holds besides its best, and the digits that years of them are kept in.

use super::records::{Record, Records};
use crate::bot::Medal;
use crate::catalog::{Date, GameName};
use crate::formats::envelope::{push_digits, push_number, take_digits, take_number};
use crate::session::Session;

const TRAITS_DIGITS: u32 = 2;
/// How many values each of a day's traits can take. Together they fit [`TRAITS_DIGITS`].
const CHOICES: [u32; 7] = [4, 3, 5, 2, 2, 2, 2];
/// In place of a day's traits: the date follows, because it is not the one after the last.
const DATE_FOLLOWS: u32 = 1023;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    #[default]
    Unplayed,
    /// Taken up after its day, so it is no part of a streak.
    Late,
    OnTime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum FirstTry {
    #[default]
    Untried,
    Begun,
    /// It was given up, or played before first tries were kept.
    Unscored,
    Scored(u64),
}

/// Like the rest of a record, each of these only grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub medal: Medal,
    pub timing: Timing,
    pub first_try: FirstTry,
    pub has_beaten_par: bool,
    /// The best has been held against the bots' scores. A higher best has yet to be.
    pub is_judged: bool,
    /// The player has watched the game that set par, and could now copy it.
    pub has_seen_par: bool,
}

impl Day {
    /// A day of which only the best was kept.
    pub(super) fn of_first_release() -> Self {
        Self { timing: Timing::OnTime, first_try: FirstTry::Unscored, ..Self::default() }
    }

    /// `is_judged` depends on the bests, and is left to the caller.
    pub(super) fn merge(&mut self, other: Self) {
        self.medal = self.medal.max(other.medal);
        self.timing = self.timing.max(other.timing);
        self.first_try = self.first_try.max(other.first_try);
        self.has_beaten_par |= other.has_beaten_par;
        self.has_seen_par |= other.has_seen_par;
    }

    pub(super) fn note_ending(&mut self, score: u64) {
        if self.timing == Timing::Unplayed {
            self.timing = Timing::OnTime;
        }
        if self.first_try <= FirstTry::Begun {
            self.first_try = FirstTry::Scored(score);
        }
    }
}

impl Records {
    pub fn day(&self, date: Date) -> Day {
        self.get(GameName::Daily(date)).day
    }

    /// The oldest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (Date, &Record)> {
        self.iter().filter_map(|(name, record)| Some((name.date()?, record)))
    }

    pub fn note_day(&mut self, date: Date, news: Day) {
        let day = &mut self.entry(GameName::Daily(date)).day;
        day.merge(news);
        day.is_judged |= news.is_judged;
    }

    /// Dealing the board again ends a first try, so that it cannot be restarted until it goes well.
    pub(super) fn note_try(&mut self, date: Date, session: &Session) {
        let first_try = match self.day(date).first_try {
            FirstTry::Untried if session.is_begun() => FirstTry::Begun,
            FirstTry::Begun if !session.is_begun() => FirstTry::Unscored,
            FirstTry::Untried | FirstTry::Begun | FirstTry::Unscored | FirstTry::Scored(_) => return,
        };
        self.note_day(date, Day { first_try, ..Day::default() });
    }

    /// About eight digits a day, so that years of Dailies stay quick to save and short to export.
    pub(super) fn days_to_digits(&self) -> &str {
        self.day_digits.get_or_init(|| self.write_days())
    }

    fn write_days(&self) -> String {
        let mut digits = String::new();
        let mut expected = None;
        for (date, record) in self.days() {
            if expected != Some(date) {
                push_digits(&mut digits, DATE_FOLLOWS, TRAITS_DIGITS);
                push_number(&mut digits, date.as_number().into());
            }
            push_record(&mut digits, record);
            expected = date.next();
        }
        digits
    }

    /// Takes in days up to the first that makes no sense. `None` if there is one.
    pub(super) fn merge_days(&mut self, mut digits: &[u8]) -> Option<()> {
        let mut date = None;
        while !digits.is_empty() {
            match take_digits(&mut digits, TRAITS_DIGITS)? {
                DATE_FOLLOWS => date = Date::from_number(take_number(&mut digits)?.try_into().ok()?),
                traits => {
                    let record = take_record(traits, &mut digits)?;
                    self.entry(GameName::Daily(date?)).merge(record);
                    date = date?.next();
                }
            }
        }
        Some(())
    }
}

fn push_record(digits: &mut String, record: &Record) {
    let day = record.day;
    let (first_try, first_score) = match day.first_try {
        FirstTry::Untried => (0, None),
        FirstTry::Begun => (1, None),
        FirstTry::Unscored => (2, None),
        FirstTry::Scored(score) if score == record.best => (3, None),
        FirstTry::Scored(score) => (4, Some(score)),
    };
    let traits = [
        day.medal as u32,
        day.timing as u32,
        first_try,
        day.has_beaten_par.into(),
        day.is_judged.into(),
        day.has_seen_par.into(),
        record.is_best_hinted().into(),
    ];
    let traits = traits.iter().zip(CHOICES).rfold(0, |all, (value, choices)| all * choices + value);
    push_digits(digits, traits, TRAITS_DIGITS);
    push_number(digits, record.best);
    if let Some(score) = first_score {
        push_number(digits, score);
    }
}

fn take_record(mut traits: u32, digits: &mut &[u8]) -> Option<Record> {
    let [medal, timing, first_try, has_beaten_par, is_judged, has_seen_par, is_hinted] =
        CHOICES.map(|choices| {
            let value = traits % choices;
            traits /= choices;
            value as usize
        });
    let best = take_number(digits)?;
    let day = Day {
        medal: Medal::ALL[medal],
        timing: [Timing::Unplayed, Timing::Late, Timing::OnTime][timing],
        first_try: match first_try {
            0 => FirstTry::Untried,
            1 => FirstTry::Begun,
            2 => FirstTry::Unscored,
            3 => FirstTry::Scored(best),
            _ => FirstTry::Scored(take_number(digits)?),
        },
        has_beaten_par: has_beaten_par > 0,
        is_judged: is_judged > 0,
        has_seen_par: has_seen_par > 0,
    };
    (traits == 0).then(|| Record::of_day(best, is_hinted > 0, day))
}
