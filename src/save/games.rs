//! The unfinished games, one a slot.

use crate::catalog::GameName;
use crate::session::{Mode, Purpose, Session};

/// Linked games, challenges and practice have a slot for each board. The oldest gives way beyond this many.
pub(super) const MOST_UNCOUNTED: usize = 8;

/// The last played comes last. A game that has ended stays until its result has been shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games(Vec<Session>);

impl Games {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Session> {
        self.0.iter()
    }

    /// What the slot of this game holds, which may be the game at another move, or another game.
    pub fn in_slot_of(&self, session: &Session) -> Option<&Session> {
        self.iter().find(|held| held.shares_slot_with(session))
    }

    pub fn of_mode(&self, mode: &Mode) -> Option<&Session> {
        self.iter().find(|held| held.purpose == Purpose::Counted && held.mode() == mode)
    }

    pub fn counted(&self, name: GameName) -> Option<&Session> {
        self.iter().find(|held| held.counted_name() == Some(name))
    }

    /// The games under way that no mode's button leads back to, the last played first.
    pub fn uncounted(&self) -> impl Iterator<Item = &Session> {
        self.iter().rev().filter(|held| held.purpose != Purpose::Counted && held.is_under_way())
    }

    pub fn last_played(&self) -> Option<&Session> {
        self.0.last()
    }

    pub(super) fn put(&mut self, session: Session) {
        // Of the boards that were only looked at, a reload needs the last alone.
        let is_only_seen = |held: &Session| held.purpose != Purpose::Counted && !held.is_begun();
        self.empty_slot_of(&session);
        self.0.retain(|held| !(is_only_seen(held) && is_only_seen(&session)));
        self.0.push(session);
        let uncounted = || (0..self.0.len()).filter(|&index| self.0[index].purpose != Purpose::Counted);
        // One that has ended is among the finished games too, so it goes before any that is under way.
        let ended = uncounted().find(|&index| index + 1 < self.0.len() && self.0[index].has_ended());
        if let Some(leaving) = ended.or(uncounted().next()).filter(|_| uncounted().count() > MOST_UNCOUNTED) {
            self.0.remove(leaving);
        }
    }

    pub fn empty_slot_of(&mut self, session: &Session) {
        self.0.retain(|held| !held.shares_slot_with(session));
    }

    /// Takes in what another window stored. `base` is what storage held when this window last looked.
    pub(super) fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        for removed in base.iter().filter(|&old| self.in_slot_of(old).is_none()) {
            if theirs.in_slot_of(removed) == Some(removed) {
                merged.empty_slot_of(removed);
            }
        }
        for mine in self.iter().filter(|&mine| base.in_slot_of(mine) != Some(mine)) {
            let unseen = theirs.in_slot_of(mine).filter(|&held| base.in_slot_of(mine) != Some(held));
            match unseen.filter(|unseen| !is_contained(unseen, mine)) {
                None => merged.put(mine.clone()),
                // Both windows played on while one could not save. Theirs keeps the slot, and this one is not lost.
                Some(unseen) if mine.is_under_way() && !is_contained(mine, unseen) => {
                    merged.put(mine.clone().played_as(Purpose::Practice));
                }
                Some(_) => {}
            }
        }
        merged
    }
}

/// Whether `whole` has every move of `part`, and has spent all the time that it has.
fn is_contained(part: &Session, whole: &Session) -> bool {
    !part.is_begun()
        || (part.has_same_board(whole)
            && (part.log().moves.len() < whole.log().moves.len() || part.thought_ms() <= whole.thought_ms())
            && part.log().origin == whole.log().origin
            && whole.log().moves.starts_with(&part.log().moves))
}
