//! What the game keeps between launches: settings, records, the Collection, unfinished games and the last finished ones.

mod bookmark;
mod collection;
mod day;
mod export;
mod format;
mod games;
mod puzzles;
mod records;
mod session_json;
mod settings;
mod shelf;
mod store;
mod streak;
#[cfg(any(test, fuzzing))]
#[cfg_attr(fuzzing, allow(dead_code))]
pub mod testing;
#[cfg(test)]
mod tests;
mod top_ten;

use crate::catalog::{Date, GameName};
use crate::formats::level_file::MAX_NUMBER;
use crate::session::{Mode, Recording, Series, Session};
pub use bookmark::{Bookmark, Origin, Reviewing, Tab};
pub use collection::{Badge, Collection, Combo, Peak, Reviewed, Standing, Total};
pub use day::{Day, FirstTry, Timing};
use games::Games;
pub use records::{Record, Records};
pub use settings::{LanguageTag, MAX_VOLUME, Settings, Speed};
pub use shelf::{Kept, MOST_LEVELS, Place, Shelf, Travel};
pub use store::{SaveStore, Storage, StorageRisk, Synced, Trouble};
use top_ten::{Placing, TopTen};

pub const MOST_FINISHED: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub session: Session,
    pub day: Date,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    /// First, since a move changes it, and a comparison then stops short of years of records.
    pub games: Games,
    pub settings: Settings,
    pub records: Records,
    pub top_ten: TopTen,
    pub collection: Collection,
    /// It is stored apart from the rest.
    pub shelf: Shelf,
    /// It is each window's own: the last to save decides where a launch opens.
    pub bookmark: Option<Bookmark>,
    /// In the Ladder run in progress.
    rungs_climbed: u32,
    /// The latest comes last.
    finished: Vec<Finished>,
}

impl Save {
    /// Keeps a game, as the last played.
    pub fn put(&mut self, session: &Session) {
        self.games.put(session.clone());
        if let Some(date) = session.counted_name().and_then(GameName::date) {
            self.records.note_try(date, session);
        }
        if let Some(name) = session.counted_name()
            && session.mode().recording == Recording::AfterEveryMove
        {
            self.records.note_score(name, session.score(), session.is_hinted);
        }
    }

    /// Records a game that has just ended, and keeps it in its slot until the player has seen its result.
    pub fn finish(&mut self, session: &Session, day: Date) {
        self.put(session);
        self.keep_finished(Finished { session: session.clone().anchored(), day });
        let Some(name) = session.counted_name() else { return self.shelf.note_ending(session) };
        self.records.note_ending(name, session);
        if name == GameName::Blitz {
            self.top_ten.enter(Placing { score: session.score(), day, seed: session.seed });
        }
        self.collection.note_ending(session);
        if session.mode().series == Series::Run {
            let rung = name.number().unwrap_or(0);
            self.rungs_climbed = if session.is_won() { rung.min(MAX_NUMBER - 1) } else { 0 };
        }
    }

    /// So that a level which is kept after it was won has that best.
    pub fn note_past_bests(&mut self) {
        self.finished.iter().for_each(|game| self.shelf.note_ending(&game.session));
    }

    fn keep_finished(&mut self, game: Finished) {
        self.finished.push(game);
        self.finished.drain(..self.finished.len().saturating_sub(MOST_FINISHED));
    }

    /// The latest first.
    pub fn finished(&self) -> impl ExactSizeIterator<Item = &Finished> {
        self.finished.iter().rev()
    }

    /// The rung that the Ladder run in progress is on.
    pub fn ladder_rung(&self) -> u32 {
        self.rungs_climbed + 1
    }

    /// The game that the Ladder run plays next.
    pub fn ladder_game(&self) -> GameName {
        GameName::Ladder(self.ladder_rung())
    }

    /// Gives up the Ladder run, so that the next starts from the first rung.
    pub fn end_ladder_run(&mut self) {
        self.rungs_climbed = 0;
        if let Some(game) = self.games.of_mode(&Mode::LADDER).cloned() {
            self.games.empty_slot_of(&game);
        }
    }

    /// Takes in what another window stored. `base` is what storage held when this window last looked.
    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.settings = self.settings.merged(base.settings, theirs.settings);
        self.records.merge(&theirs.records);
        self.top_ten.merge(&theirs.top_ten);
        self.collection.merge(&base.collection, &theirs.collection);
        self.games = self.games.merged(&base.games, &theirs.games);
        if theirs.rungs_climbed != base.rungs_climbed {
            self.rungs_climbed = theirs.rungs_climbed;
        }
        for game in std::mem::replace(&mut self.finished, theirs.finished.clone()) {
            if !base.finished.contains(&game) && !self.finished.contains(&game) {
                self.keep_finished(game);
            }
        }
    }
}
