//! What the Collection keeps besides the records: totals, the best of each feat, and which badges have been announced.

mod accuracy;
mod badges;
mod feats;
mod ledger;
#[cfg(test)]
mod tier_tests;

use crate::bot::Medal;
use crate::formats::envelope::{push_number, take_number};
pub use accuracy::{Accuracies, Reviewed};
pub use badges::{Badge, Standing};
pub use feats::Combo;
use ledger::Ledger;
pub use ledger::Total;

/// The first three are of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peak {
    Steps,
    Points,
    Fired,
    SpareMoves,
    /// Out of 100.
    Accuracy,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    ledger: Ledger,
    peaks: [u64; Peak::Accuracy as usize + 1],
    /// A bit for each [`Combo`] that has been made.
    combos: u64,
    announced: [Medal; Badge::ALL.len()],
    pub accuracies: Accuracies,
}

impl Collection {
    /// Must come before anything is counted.
    pub fn name_device(&mut self, entropy: u64) {
        self.ledger.name_device((entropy ^ entropy >> u32::BITS) as u32);
    }

    pub(super) fn device(&self) -> u32 {
        self.ledger.own
    }

    pub fn total(&self, total: Total) -> u64 {
        self.ledger.total(total)
    }

    pub fn peak(&self, peak: Peak) -> u64 {
        self.peaks[peak as usize]
    }

    /// How many badges have been announced in any tier.
    pub fn badges_held(&self) -> usize {
        self.announced.iter().filter(|&&medal| medal > Medal::Unearned).count()
    }

    /// By [`Combo`].
    pub fn combos_made(&self) -> [bool; Combo::COUNT] {
        std::array::from_fn(|combo| self.combos >> combo & 1 == 1)
    }

    fn raise(&mut self, peak: Peak, reached: u64) {
        self.peaks[peak as usize] = self.peak(peak).max(reached);
    }

    /// Takes in what another window stored. `base` is what storage held when this window last looked.
    pub(super) fn merge(&mut self, base: &Self, theirs: &Self) {
        self.ledger.merge(&base.ledger, &theirs.ledger);
        self.raise_to(theirs);
    }

    pub(super) fn import(&mut self, other: &Self) {
        self.ledger.import(&other.ledger);
        self.raise_to(other);
    }

    /// All but the ledger only grows.
    fn raise_to(&mut self, other: &Self) {
        for (peak, other) in self.peaks.iter_mut().zip(other.peaks) {
            *peak = other.max(*peak);
        }
        for (medal, other) in self.announced.iter_mut().zip(other.announced) {
            *medal = other.max(*medal);
        }
        self.combos |= other.combos;
        other.accuracies.all().iter().for_each(|&entry| self.accuracies.add(entry));
    }

    pub(super) fn to_digits(&self) -> String {
        let mut digits = String::new();
        self.ledger.push_to(&mut digits);
        self.peaks.into_iter().for_each(|peak| push_number(&mut digits, peak));
        push_number(&mut digits, self.combos);
        self.announced.into_iter().for_each(|medal| push_number(&mut digits, medal as u64));
        self.accuracies.push_to(&mut digits);
        digits
    }

    /// An export names no `device`.
    pub(super) fn from_digits(mut digits: &[u8], device: Option<u32>) -> Option<Self> {
        let mut collection = Self { ledger: Ledger::take_from(&mut digits)?, ..Self::default() };
        collection.ledger.own = device.unwrap_or_default();
        for peak in &mut collection.peaks {
            *peak = take_number(&mut digits)?;
        }
        collection.combos = take_number(&mut digits).filter(|combos| combos >> Combo::COUNT == 0)?;
        for medal in &mut collection.announced {
            *medal = *Medal::ALL.get(usize::try_from(take_number(&mut digits)?).ok()?)?;
        }
        collection.accuracies = Accuracies::take_from(digits)?;
        Some(collection)
    }
}
