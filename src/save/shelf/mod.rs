//! My levels: those that the player has made or kept, with their bests.

mod editing;
mod place;
mod store;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::board::Level;
use crate::formats::json::Json;
use crate::formats::{level_code, level_file};
use crate::session::replay::level_fingerprint;
use crate::session::{Purpose, Session};
pub use editing::{Editing, Travel};
pub use place::Place;
pub(super) use store::ShelfStore;

/// Beyond this no level is made or kept. An import or another window may add more, since nothing is ever dropped.
pub const MOST_LEVELS: usize = 200;
/// How many deleted levels can be brought back.
const MOST_DELETED: usize = 10;
/// How many levels keep their [`Editing`], so that the rest do not slow a save.
const MOST_EDITINGS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: u64,
    pub stars: u8,
    /// Of the level as it was when this was scored. A best is hidden by an edit, and comes back with its undo.
    fingerprint: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub id: u32,
    /// A draft may be faulty.
    pub level: Rc<Level>,
    /// The level's file, so that saving one level does not write all the others out again. Unlike an `Rc<str>`,
    /// it is compared by its address first.
    text: Rc<String>,
    /// Someone else made it, so it is edited only as a copy.
    pub is_received: bool,
    is_deleted: bool,
    best: Option<Best>,
    /// The level has been edited since its best. It is stored, since a fingerprint is too slow to take of every level.
    is_best_outdated: bool,
    editing: Option<Rc<Editing>>,
}

impl Kept {
    fn new(level: Rc<Level>, is_received: bool) -> Self {
        let text = level_file::write(&level).to_string().into();
        Self {
            id: 0,
            level,
            text,
            is_received,
            is_deleted: false,
            best: None,
            is_best_outdated: false,
            editing: None,
        }
    }

    pub fn best(&self) -> Option<Best> {
        self.best.filter(|_| !self.is_best_outdated)
    }

    pub fn editing(&self) -> Option<&Editing> {
        self.editing.as_deref()
    }

    fn editing_mut(&mut self) -> &mut Editing {
        Rc::make_mut(self.editing.get_or_insert_default())
    }

    /// The same entry, holding another level.
    fn with_level(&self, level: Rc<Level>) -> Self {
        let is_best_outdated = self.best.is_some_and(|best| best.fingerprint != level_fingerprint(&level));
        let editing = self.editing.clone();
        Self { id: self.id, best: self.best, is_best_outdated, editing, ..Self::new(level, false) }
    }

    fn note_best(&mut self, new: Option<Best>) {
        let Some(new) = new.filter(|new| new.fingerprint == level_fingerprint(&self.level)) else { return };
        let old = self.best().unwrap_or_default();
        self.is_best_outdated = false;
        self.best = Some(Best { score: new.score.max(old.score), stars: new.stars.max(old.stars), ..new });
    }

    /// All but its level and its editing.
    fn header(&self) -> Json {
        let best =
            self.best.map(|best| Json::from_iter([best.score, best.stars.into(), best.fingerprint.into()]));
        Json::object()
            .with("id", self.id)
            .with_some("received", self.is_received.then_some(true))
            .with_some("deleted", self.is_deleted.then_some(true))
            .with_some("best", best)
            .with_some("best_outdated", self.is_best_outdated.then_some(true))
    }

    fn from_json(json: &Json, level: &Json) -> Option<Self> {
        let best = || {
            let [score, stars, fingerprint] = json.get("best").as_list()? else { return None };
            let stars = stars.as_whole().filter(|&stars| stars <= 3)?;
            Some(Best { score: score.as_whole()?, stars, fingerprint: fingerprint.as_whole()? })
        };
        Some(Self {
            id: json.get("id").as_whole()?,
            level: level_file::restore(level)?.into(),
            text: level.to_string().into(),
            is_received: json.get("received").as_bool() == Some(true),
            is_deleted: json.get("deleted").as_bool() == Some(true),
            best: best(),
            is_best_outdated: json.get("best_outdated").as_bool() == Some(true),
            editing: Editing::from_json(json.get("editing")).map(Rc::new),
        })
    }
}

/// The one that was changed last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf(Vec<Kept>);

impl Shelf {
    /// The latest first.
    pub fn iter(&self) -> impl Iterator<Item = &Kept> {
        self.0.iter().rev().filter(|kept| !kept.is_deleted)
    }

    pub fn get(&self, id: u32) -> Option<&Kept> {
        self.entry(id).filter(|kept| !kept.is_deleted)
    }

    fn entry(&self, id: u32) -> Option<&Kept> {
        self.0.iter().find(|kept| kept.id == id)
    }

    pub fn holding(&self, level: &Level) -> Option<&Kept> {
        self.iter().find(|kept| *kept.level == *level)
    }

    /// Returns its id, or `None` if the shelf is full.
    pub fn add(&mut self, level: Rc<Level>, is_received: bool) -> Option<u32> {
        (self.iter().count() < MOST_LEVELS).then(|| self.put_anew(Kept::new(level, is_received)))
    }

    fn put_anew(&mut self, kept: Kept) -> u32 {
        let id = (1..).find(|&id| self.entry(id).is_none()).unwrap_or(0);
        self.0.push(Kept { id, ..kept });
        id
    }

    fn put(&mut self, kept: Kept) {
        self.discard(kept.id);
        self.0.push(kept);
    }

    /// For good.
    pub fn discard(&mut self, id: u32) {
        self.0.retain(|kept| kept.id != id);
    }

    /// An edit, which one undo takes back.
    pub fn rewrite(&mut self, id: u32, level: Rc<Level>) {
        let Some(old) = self.entry(id) else { return };
        let mut new = old.with_level(level);
        let text = Rc::clone(&new.text);
        new.editing_mut().note(&old.text, &text);
        self.put_edited(new);
    }

    /// Takes a step through a level's history. False if there is none that way.
    pub fn travel(&mut self, id: u32, travel: Travel) -> bool {
        let reached = self.entry(id).and_then(|old| {
            let mut editing = old.editing()?.clone();
            let level = level_file::restore_file(editing.travel(travel, &old.text)?.as_bytes())?;
            Some(Kept { editing: Some(editing.into()), ..old.with_level(level.into()) })
        });
        reached.map(|kept| self.put_edited(kept)).is_some()
    }

    /// True if they were set otherwise.
    pub fn set_tools(&mut self, id: u32, tools: Vec<u8>) -> bool {
        let is_news = |kept: &&Kept| kept.editing().is_none_or(|editing| editing.tools != tools);
        let Some(mut kept) = self.entry(id).filter(is_news).cloned() else { return false };
        kept.editing_mut().tools = tools;
        self.put_edited(kept);
        true
    }

    fn put_edited(&mut self, kept: Kept) {
        self.put(kept);
        let edited = self.0.iter_mut().rev().filter(|kept| kept.editing.is_some());
        edited.skip(MOST_EDITINGS).for_each(|kept| kept.editing = None);
    }

    pub fn set_deleted(&mut self, id: u32, is_deleted: bool) {
        if let Some(kept) = self.entry(id).cloned() {
            self.put(Kept { is_deleted, ..kept });
        }
        let forgotten = self.deleted().nth(MOST_DELETED).map(|kept| kept.id);
        forgotten.into_iter().for_each(|id| self.discard(id));
    }

    /// The last to be deleted first.
    pub fn deleted(&self) -> impl Iterator<Item = &Kept> {
        self.0.iter().rev().filter(|kept| kept.is_deleted)
    }

    /// Takes the score of a game that has ended, if it is on a level here. Where there is a goal, only a win counts.
    pub fn note_ending(&mut self, session: &Session) {
        let level = session.game().level();
        if session.name.is_some()
            || session.purpose == Purpose::Practice
            || (level.goals.exist() && !session.is_won())
        {
            return;
        }
        let best = Best {
            score: session.score(),
            stars: session.game().stars(),
            fingerprint: level_fingerprint(level),
        };
        self.0.iter_mut().filter(|kept| kept.level == *level).for_each(|kept| kept.note_best(Some(best)));
    }

    /// Takes in what another window stored. `base` is what storage held when this window last looked.
    fn merge(&mut self, base: &Self, theirs: &Self) {
        let own = std::mem::replace(self, theirs.clone());
        for gone in
            base.0.iter().filter(|old| own.entry(old.id).is_none() && theirs.entry(old.id) == Some(old))
        {
            self.discard(gone.id);
        }
        let mut rivals = Vec::new();
        for mut mine in own.0.into_iter().filter(|mine| base.entry(mine.id) != Some(mine)) {
            let old_level = base.entry(mine.id).map(|old| &old.level);
            let other = theirs.entry(mine.id);
            if other.is_none_or(|other| other.level == mine.level || Some(&other.level) == old_level) {
                mine.note_best(other.and_then(|other| other.best));
                self.put(mine);
            } else if Some(&mine.level) != old_level {
                rivals.push(mine);
            }
        }
        // Both windows edited it while one could not save. Theirs keeps its place, and this one is not lost.
        rivals.into_iter().for_each(|mine| _ = self.put_anew(mine));
    }

    /// Each level is packed as in its code, since an export has to fit in a message.
    pub(super) fn to_export(&self) -> Option<Json> {
        let exported = |kept: &Kept| {
            let level =
                level_code::pack(&kept.level).map_or_else(|| level_file::write(&kept.level), Json::from);
            kept.header().with("level", level)
        };
        self.iter().next().map(|_| self.0.iter().filter(|kept| !kept.is_deleted).map(exported).collect())
    }

    /// Adds the levels that are not here, and takes the better of each best. `None` if one makes no sense.
    pub(super) fn with_import(mut self, json: &Json) -> Option<Self> {
        for item in json.as_list().unwrap_or_default() {
            let level = item.get("level");
            let unpacked = level.as_str().and_then(|digits| level_code::unpack(digits.as_bytes()));
            let kept = Kept::from_json(item, unpacked.as_ref().unwrap_or(level))?;
            match self.0.iter_mut().find(|own| !own.is_deleted && own.level == kept.level) {
                Some(own) => own.note_best(kept.best),
                None => _ = self.put_anew(Kept { is_deleted: false, ..kept }),
            }
        }
        Some(self)
    }
}
