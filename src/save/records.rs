//! Stars, bests and streaks. Every stored figure only grows, so any two sets merge without loss.

use crate::board::{Game, Outcome};
use crate::catalog::Date;
use crate::catalog::{GameName, JOURNEY_LEVELS};
use crate::formats::json::Json;

const MAX_STARS: u8 = 3;
/// A change of time zone can skip one date, so a streak outlives one missed day.
const MAX_DAYS_APART: u32 = 2;

/// What the player has done in one built-in game. All zero until they have played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// In Journey and Ladder, only a win counts.
    pub best: u64,
    pub stars: u8,
    /// The player went on to the next Journey level without winning this one.
    pub is_skipped: bool,
    losses: u32,
    losses_at_last_win: u32,
}

impl Record {
    pub fn losses_since_win(self) -> u32 {
        self.losses.saturating_sub(self.losses_at_last_win)
    }

    fn is_passed(self) -> bool {
        self.stars > 0 || self.is_skipped
    }

    fn merge(&mut self, other: Self) {
        self.best = self.best.max(other.best);
        self.stars = self.stars.max(other.stars);
        self.is_skipped |= other.is_skipped;
        self.losses = self.losses.max(other.losses);
        self.losses_at_last_win = self.losses_at_last_win.max(other.losses_at_last_win);
    }

    fn to_json(self) -> Json {
        let unless_zero = |count: u32| (count > 0).then_some(count);
        Json::object()
            .with("best", self.best)
            .with_some("stars", unless_zero(self.stars.into()))
            .with_some("skipped", self.is_skipped.then_some(true))
            .with_some("losses", unless_zero(self.losses))
            .with_some("losses_at_last_win", unless_zero(self.losses_at_last_win))
    }

    fn from_json(json: &Json) -> Option<Self> {
        let count = |key| if json.get(key).is_null() { Some(0) } else { json.get(key).as_whole::<u32>() };
        Some(Self {
            best: json.get("best").as_whole()?,
            stars: count("stars").filter(|&stars| stars <= MAX_STARS.into())? as u8,
            is_skipped: json.get("skipped").as_bool().unwrap_or(false),
            losses: count("losses")?,
            losses_at_last_win: count("losses_at_last_win")?,
        })
    }
}

/// Sorted by name, so levels, rungs and days each come in order. No question to it allocates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<(GameName, Record)>);

impl Records {
    pub fn get(&self, name: GameName) -> Record {
        self.find(name).map_or(Record::default(), |index| self.0[index].1)
    }

    fn find(&self, name: GameName) -> Result<usize, usize> {
        self.0.binary_search_by_key(&name, |&(name, _)| name)
    }

    fn entry(&mut self, name: GameName) -> &mut Record {
        let index = self.find(name).unwrap_or_else(|index| {
            self.0.insert(index, (name, Record::default()));
            index
        });
        &mut self.0[index].1
    }

    /// Opens the Journey level after this one without a win.
    pub fn skip(&mut self, level: u32) {
        if self.is_unlocked(level) {
            self.entry(GameName::Journey(level)).is_skipped = true;
        }
    }

    pub fn is_unlocked(&self, level: u32) -> bool {
        (1..=self.next_level()).contains(&level)
    }

    /// The furthest Journey level that is open.
    pub fn next_level(&self) -> u32 {
        let passed = (1..JOURNEY_LEVELS).rfind(|&level| self.get(GameName::Journey(level)).is_passed());
        passed.unwrap_or(0) + 1
    }

    pub fn journey_stars(&self) -> u32 {
        (1..=JOURNEY_LEVELS).map(|level| u32::from(self.get(GameName::Journey(level)).stars)).sum()
    }

    /// The highest Ladder rung that any run has reached, or 0 before the first has been played out.
    pub fn best_rung(&self) -> u32 {
        let reached = self.0.iter().rev().find_map(|&(name, record)| match name {
            GameName::Ladder(rung) => Some(rung + u32::from(record.stars > 0)),
            _ => None,
        });
        reached.unwrap_or(0)
    }

    /// How many Dailies the current streak holds. It is worked out from the days played, so no clock can
    /// wipe it: a clock that is behind shows the next streak, and one that is ahead hides it until put right.
    pub fn streak(&self, today: Date) -> u32 {
        let today = today.day_number();
        let days = self.0.iter().filter_map(|(name, _)| match name {
            GameName::Daily(date) => Some(date.day_number()),
            _ => None,
        });
        let is_alive = |last_day: u32| today <= last_day + MAX_DAYS_APART;
        let (mut length, mut last_day) = (0, 0);
        for day in days {
            if length > 0 && day - last_day > MAX_DAYS_APART {
                if is_alive(last_day) {
                    break;
                }
                length = 0;
            }
            (length, last_day) = (length + 1, day);
        }
        if is_alive(last_day) { length } else { 0 }
    }

    /// True if it is a new best.
    pub(super) fn note_score(&mut self, name: GameName, score: u64) -> bool {
        let record = self.entry(name);
        let is_best = score > record.best;
        record.best = record.best.max(score);
        is_best
    }

    /// True if its score is a new best.
    pub(super) fn note_ending(&mut self, name: GameName, game: &Game) -> bool {
        let record = self.entry(name);
        if game.state().outcome == Outcome::Lost && game.level().rules.gives_stars {
            record.losses = record.losses.saturating_add(1);
            return false;
        }
        record.losses_at_last_win = record.losses;
        record.stars = record.stars.max(game.stars());
        self.note_score(name, game.state().score)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for &(name, record) in &other.0 {
            self.entry(name).merge(record);
        }
    }

    /// Days in a row share one list of bests, so that years of Dailies stay quick to save and short to export.
    pub(super) fn to_json(&self) -> Json {
        let runs = self.0.chunk_by(|&(name, _), &(next, _)| day_after(name) == Some(next));
        runs.fold(Json::object(), |json, run| {
            let value = match run[0] {
                (GameName::Daily(_), _) => run.iter().map(|(_, record)| record.best).collect(),
                (_, record) => record.to_json(),
            };
            json.with(&run[0].0.to_string(), value)
        })
    }

    pub(super) fn from_json(json: &Json) -> Option<Self> {
        let mut records = Vec::new();
        for (name, value) in json.as_object()? {
            let name = GameName::parse(name).ok()?;
            if let GameName::Daily(_) = name {
                let mut days = std::iter::successors(Some(name), |&day| day_after(day));
                for best in value.as_list()? {
                    records.push((days.next()?, Record { best: best.as_whole()?, ..Record::default() }));
                }
            } else {
                records.push((name, Record::from_json(value)?));
            }
        }
        records.is_sorted_by(|(name, _), (next, _)| name < next).then_some(Self(records))
    }
}

fn day_after(name: GameName) -> Option<GameName> {
    if let GameName::Daily(date) = name { date.next().map(GameName::Daily) } else { None }
}
