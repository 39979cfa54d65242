//! The accuracy of the last games that were reviewed.

use crate::bot::review::WHOLE;
use crate::formats::envelope::{push_number, take_number};

pub const MOST_KEPT: usize = 60;

/// They sort in the order in which the games were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reviewed {
    pub day_number: u32,
    /// How many games were finished before it on that day.
    pub place: u32,
    /// Tells one game from another, on any device.
    pub game: u32,
    /// Up to [`WHOLE`].
    pub accuracy: u32,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Accuracies(Vec<Reviewed>);

impl Accuracies {
    pub fn all(&self) -> &[Reviewed] {
        &self.0
    }

    pub fn has(&self, game: u32) -> bool {
        self.0.iter().any(|kept| kept.game == game)
    }

    /// Of two entries for one game the earlier stays, so that any order of merging ends alike.
    pub(super) fn add(&mut self, new: Reviewed) {
        self.0.retain(|kept| kept.game != new.game || *kept <= new);
        if !self.has(new.game) {
            self.0.insert(self.0.partition_point(|kept| *kept < new), new);
        }
        if self.0.len() > MOST_KEPT {
            self.0.remove(0);
        }
    }

    pub(super) fn push_to(&self, digits: &mut String) {
        for &Reviewed { day_number, place, game, accuracy } in &self.0 {
            [day_number, place, game, accuracy]
                .into_iter()
                .for_each(|field| push_number(digits, field.into()));
        }
    }

    /// Takes all that is left.
    pub(super) fn take_from(mut digits: &[u8]) -> Option<Self> {
        let mut all = Self::default();
        while !digits.is_empty() {
            let mut take = || u32::try_from(take_number(&mut digits)?).ok();
            let entry = Reviewed { day_number: take()?, place: take()?, game: take()?, accuracy: take()? };
            all.add(Some(entry).filter(|entry| i64::from(entry.accuracy) <= WHOLE)?);
        }
        Some(all)
    }
}
