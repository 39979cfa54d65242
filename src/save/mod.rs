//! What the game keeps between launches: settings, records and unfinished games.

mod export;
mod format;
mod records;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use crate::board::Outcome;
use crate::catalog::GameName;
use crate::formats::level_file::MAX_NUMBER;
use crate::session::Session;
pub use export::is_export;
pub use records::Records;
pub use settings::{MAX_VOLUME, Settings, Speed};
pub use store::{SaveStore, Storage, Trouble};

/// A place for one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Zen,
    Classic,
    Cascade,
    Ladder,
    Journey,
    Daily,
    /// A game opened by a link, a name or a file. It never touches the records.
    Link,
}

impl Slot {
    pub const ALL: [Self; 7] =
        [Self::Zen, Self::Classic, Self::Cascade, Self::Ladder, Self::Journey, Self::Daily, Self::Link];

    /// Where a game that was started from the menus is kept.
    pub fn of(name: GameName) -> Self {
        match name {
            GameName::Zen => Self::Zen,
            GameName::Classic => Self::Classic,
            GameName::Cascade => Self::Cascade,
            GameName::Ladder(_) => Self::Ladder,
            GameName::Journey(_) => Self::Journey,
            GameName::Daily(_) => Self::Daily,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    pub records: Records,
    /// In the Ladder run in progress.
    rungs_climbed: u32,
    /// At most one a slot, and the last played comes last.
    games: Vec<(Slot, Session)>,
}

impl Save {
    pub fn get(&self, slot: Slot) -> Option<&Session> {
        self.games.iter().find(|&&(held, _)| held == slot).map(|(_, session)| session)
    }

    /// Keeps a game, as the last played.
    pub fn put(&mut self, slot: Slot, session: &Session) {
        self.remove(slot);
        self.games.push((slot, session.clone()));
        // Zen has no end at which to record its score.
        if slot == Slot::Zen {
            self.records.note_score(GameName::Zen, session.game().state().score);
        }
    }

    pub fn remove(&mut self, slot: Slot) {
        self.games.retain(|&(held, _)| held != slot);
    }

    /// The game that was played last, unless its result has been seen.
    pub fn last_played(&self) -> Option<(Slot, &Session)> {
        self.games.last().map(|(slot, session)| (*slot, session))
    }

    /// Records a game that has just ended, and keeps it until the player has seen its result. True for a new best.
    pub fn finish(&mut self, slot: Slot, session: &Session) -> bool {
        self.put(slot, session);
        let Some(name) = session.name.filter(|_| slot != Slot::Link) else { return false };
        if let GameName::Ladder(rung) = name {
            let is_won = session.game().state().outcome == Outcome::Won;
            self.rungs_climbed = if is_won { rung.min(MAX_NUMBER - 1) } else { 0 };
        }
        self.records.note_ending(name, session.game())
    }

    /// The rung that the Ladder run in progress is on.
    pub fn ladder_rung(&self) -> u32 {
        self.rungs_climbed + 1
    }

    /// Gives up the Ladder run, so that the next starts from the first rung.
    pub fn end_ladder_run(&mut self) {
        self.rungs_climbed = 0;
        self.remove(Slot::Ladder);
    }

    /// Takes in what another window stored. `base` is what storage held when this window last looked.
    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.settings = self.settings.merged(base.settings, theirs.settings);
        self.records.merge(&theirs.records);
        self.rungs_climbed = latest(self.rungs_climbed, base.rungs_climbed, theirs.rungs_climbed);
        // Finishing a game here must not erase one that the other window has since put in its slot.
        let is_mine = Slot::ALL.map(|slot| match self.get(slot) {
            Some(mine) if !mine.game().is_over() => Some(mine) != base.get(slot),
            _ => theirs.get(slot) == base.get(slot),
        });
        let mut games = theirs.games.clone();
        games.retain(|&(slot, _)| !is_mine[slot as usize]);
        self.games.retain(|&(slot, _)| is_mine[slot as usize]);
        games.append(&mut self.games);
        self.games = games;
    }
}

/// This window's value if it changed it, else the other window's.
fn latest<T: PartialEq>(mine: T, base: T, theirs: T) -> T {
    if mine == base { theirs } else { mine }
}
