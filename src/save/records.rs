//! Stars, bests and streaks. Every stored figure only grows, so any two sets merge without loss.

use std::cell::OnceCell;

use nanoserde::DeJson;

use super::day::{Day, Timing};
use super::streak;
use crate::catalog::{Campaign, Chapter, Date, GameName};
use crate::formats::json::Json;
use crate::session::{Recording, Session};

const MAX_STARS: u8 = 3;
/// After this many losses in a row, a level may be skipped.
const LOSSES_BEFORE_SKIP: u32 = 5;

/// What the player has done in one built-in game. All zero until they have played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, DeJson)]
#[nserde(default)]
pub struct Record {
    /// In a campaign, the Ladder and a puzzle, only a win counts.
    pub best: u64,
    /// The best of the games in which the Hint button was used.
    hinted_best: u64,
    pub stars: u8,
    /// It has been won without the Hint button.
    #[nserde(rename = "crown")]
    pub has_crown: bool,
    /// The player went on to the next level without winning this one.
    #[nserde(rename = "skipped")]
    pub is_skipped: bool,
    pub(super) losses: u32,
    pub(super) losses_at_last_win: u32,
    /// On a chapter's first level: how many stages of its landmark the map has shown, counting its sleep.
    stages_seen: u8,
    /// On a campaign's last level.
    #[nserde(rename = "ending_seen")]
    is_ending_seen: bool,
    /// On a Daily.
    #[nserde(skip)]
    pub day: Day,
}

impl Record {
    pub fn is_best_hinted(self) -> bool {
        self.best > 0 && self.hinted_best >= self.best
    }

    pub fn losses_since_win(self) -> u32 {
        self.losses.saturating_sub(self.losses_at_last_win)
    }

    fn is_passed(self) -> bool {
        self.stars > 0 || self.is_skipped
    }

    /// Whether it is a Daily's best that has yet to be held against the bots' scores.
    pub fn awaits_medal(self) -> bool {
        self.best > 0 && !self.day.is_judged
    }

    pub(super) fn merge(&mut self, other: Self) {
        (self.best, self.day.is_judged) =
            (self.best, self.day.is_judged).max((other.best, other.day.is_judged));
        let hinted_best = self.hinted_best.max(other.hinted_best);
        self.hinted_best = if hinted_best >= self.best { hinted_best } else { 0 };
        self.day.merge(other.day);
        self.stars = self.stars.max(other.stars);
        self.has_crown |= other.has_crown;
        self.is_skipped |= other.is_skipped;
        self.losses = self.losses.max(other.losses);
        self.losses_at_last_win = self.losses_at_last_win.max(other.losses_at_last_win);
        self.stages_seen = self.stages_seen.max(other.stages_seen);
        self.is_ending_seen |= other.is_ending_seen;
    }

    /// Leaves out what is zero, since an export has to fit in a message.
    fn to_json(self) -> Json {
        let unless_zero = |count: u64| (count > 0).then_some(count);
        Json::object()
            .with("best", self.best)
            .with_some("hinted_best", unless_zero(self.hinted_best))
            .with_some("stars", unless_zero(self.stars.into()))
            .with_some("crown", self.has_crown.then_some(true))
            .with_some("skipped", self.is_skipped.then_some(true))
            .with_some("losses", unless_zero(self.losses.into()))
            .with_some("losses_at_last_win", unless_zero(self.losses_at_last_win.into()))
            .with_some("stages_seen", unless_zero(self.stages_seen.into()))
            .with_some("ending_seen", self.is_ending_seen.then_some(true))
    }

    fn from_json(json: &Json) -> Option<Self> {
        let record = json.as_whole().map(Self::of_score).or_else(|| json.read_as())?;
        (record.stars <= MAX_STARS).then_some(record)
    }

    fn of_score(best: u64) -> Self {
        Self { best, ..Self::default() }
    }

    pub(super) fn of_day(best: u64, is_hinted: bool, day: Day) -> Self {
        Self { hinted_best: if is_hinted { best } else { 0 }, day, ..Self::of_score(best) }
    }
}

/// Sorted by name, so levels, rungs and days each come in order. No question to it allocates.
#[derive(Clone, Debug, Default, Eq)]
pub struct Records {
    entries: Vec<(GameName, Record)>,
    /// The Dailies as they were last written, until one changes. Years of them are most of the work of saving a move.
    pub(super) day_digits: OnceCell<String>,
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Records {
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, name: GameName) -> Record {
        self.find(name).map_or(Record::default(), |index| self.entries[index].1)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (GameName, &Record)> {
        self.entries.iter().map(|(name, record)| (*name, record))
    }

    fn find(&self, name: GameName) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&name, |&(name, _)| name)
    }

    pub(super) fn entry(&mut self, name: GameName) -> &mut Record {
        if name.date().is_some() {
            self.day_digits.take();
        }
        let index = self.find(name).unwrap_or_else(|index| {
            self.entries.insert(index, (name, Record::default()));
            index
        });
        &mut self.entries[index].1
    }

    /// Opens the level after this one without a win.
    pub fn skip(&mut self, campaign: Campaign, level: u32) {
        if self.is_unlocked(campaign, level) {
            self.entry(campaign.game(level)).is_skipped = true;
        }
    }

    /// Whether this level has held the player up for long enough.
    pub fn may_skip(&self, campaign: Campaign, level: u32) -> bool {
        self.get(campaign.game(level)).losses_since_win() >= LOSSES_BEFORE_SKIP
            && level < campaign.level_count()
            && !self.is_unlocked(campaign, level + 1)
    }

    /// How many levels have yet to be won.
    pub fn levels_not_won(&self, campaign: Campaign) -> usize {
        campaign.numbers().filter(|&level| self.get(campaign.game(level)).stars == 0).count()
    }

    pub fn is_unlocked(&self, campaign: Campaign, level: u32) -> bool {
        (1..=self.next_level(campaign)).contains(&level)
    }

    /// The furthest level that is open.
    pub fn next_level(&self, campaign: Campaign) -> u32 {
        let passed = (1..campaign.level_count()).rfind(|&level| self.get(campaign.game(level)).is_passed());
        passed.unwrap_or(0) + 1
    }

    pub fn stars(&self, campaign: Campaign) -> u32 {
        campaign.chapters().iter().map(|chapter| self.stars_in(chapter)).sum()
    }

    pub fn stars_in(&self, chapter: &Chapter) -> u32 {
        chapter.levels.clone().map(|level| u32::from(self.get(chapter.campaign.game(level)).stars)).sum()
    }

    /// The stage at which the map last showed a chapter's landmark, if it ever has.
    pub fn stage_seen(&self, chapter: &Chapter) -> Option<u8> {
        self.get(chapter.campaign.game(*chapter.levels.start())).stages_seen.checked_sub(1)
    }

    pub fn note_stage_seen(&mut self, chapter: &Chapter, stage: u8) {
        self.entry(chapter.campaign.game(*chapter.levels.start())).stages_seen = stage + 1;
    }

    pub fn is_ending_seen(&self, campaign: Campaign) -> bool {
        self.get(campaign.game(campaign.level_count())).is_ending_seen
    }

    pub fn note_ending_seen(&mut self, campaign: Campaign) {
        self.entry(campaign.game(campaign.level_count())).is_ending_seen = true;
    }

    /// The highest Ladder rung that any run has reached, or 0 before the first has been played out.
    pub fn best_rung(&self) -> u32 {
        let reached = self.entries.iter().rev().find_map(|&(name, record)| match name {
            GameName::Ladder(rung) => Some(rung + u32::from(record.stars > 0)),
            _ => None,
        });
        reached.unwrap_or(0)
    }

    /// How many Dailies the current streak holds.
    pub fn streak(&self, today: Date) -> u32 {
        streak::length(self.days_on_time(), today.day_number())
    }

    pub fn longest_streak(&self) -> u32 {
        streak::longest(self.days_on_time())
    }

    fn days_on_time(&self) -> impl Iterator<Item = u32> {
        self.days()
            .filter(|(_, record)| record.day.timing == Timing::OnTime)
            .map(|(date, _)| date.day_number())
    }

    pub(super) fn note_score(&mut self, name: GameName, score: u64, is_hinted: bool) {
        let hinted_best = if is_hinted && score > self.get(name).best { score } else { 0 };
        let record = self.entry(name);
        record.merge(Record { hinted_best, ..Record::of_score(score) });
        if name.date().is_some() {
            record.day.note_ending(score);
        }
    }

    pub(super) fn note_ending(&mut self, name: GameName, session: &Session) {
        let record = self.entry(name);
        if session.mode().recording == Recording::OnlyForAWin && !session.is_won() {
            record.losses = record.losses.saturating_add(1);
            return;
        }
        record.losses_at_last_win = record.losses;
        record.stars = record.stars.max(session.stars());
        record.has_crown |= session.earns_crown();
        self.note_score(name, session.score(), session.is_hinted);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for &(name, record) in &other.entries {
            self.entry(name).merge(record);
        }
    }

    /// All but the days, which have digits of their own.
    pub(super) fn to_json(&self) -> Json {
        let others = self.iter().filter(|(name, _)| name.date().is_none());
        others.fold(Json::object(), |json, (name, record)| json.with(name.to_string(), record.to_json()))
    }

    /// All the records that make sense, and whether every one did. Format 1 has a list for each run of days.
    pub(super) fn from_json(json: &Json) -> Option<(Self, bool)> {
        let mut records = Self::default();
        let mut is_whole = true;
        for (key, value) in json.as_object()? {
            let mut name = GameName::parse(key).ok();
            for item in value.as_list().unwrap_or(std::slice::from_ref(value)) {
                match name.zip(Record::from_json(item)) {
                    Some((name @ GameName::Daily(_), record)) => {
                        let day =
                            Record::of_day(record.best, record.is_best_hinted(), Day::of_first_release());
                        records.entry(name).merge(day);
                    }
                    Some((name, record)) => records.entry(name).merge(record),
                    None => is_whole = false,
                }
                name = name.and_then(day_after);
            }
        }
        Some((records, is_whole))
    }
}

fn day_after(name: GameName) -> Option<GameName> {
    name.date()?.next().map(GameName::Daily)
}
