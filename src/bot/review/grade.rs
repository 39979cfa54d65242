//! What a loss is called, and what it does to the accuracy.

use super::WHOLE;
use super::sample::Lead;

const POINT: i64 = WHOLE / 100;
/// A move that loses this much is a quarter as accurate as the best.
const QUARTERING_LOSS: i64 = 20 * POINT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The least that a move of this grade loses.
    pub(super) fn loss(self) -> i64 {
        POINT * [0, 0, 5, 10, 20][self as usize]
    }

    /// A rival is better only if it leads by more than the standard error, and a move is criticised only if the
    /// rival leads by twice that.
    pub(super) fn of(lead: Lead) -> Self {
        let faults = [Self::Blunder, Self::Mistake, Self::Inaccuracy];
        let fault = faults.into_iter().find(|fault| lead.mean >= fault.loss().max(2 * lead.error));
        fault.unwrap_or(if lead.mean > lead.error { Self::Good } else { Self::Best })
    }
}

/// From [`WHOLE`] for no loss, falling fast and then ever more slowly, so that one blunder is not a whole game.
pub(super) fn accuracy(loss: i64) -> i64 {
    WHOLE * QUARTERING_LOSS.pow(2) / (QUARTERING_LOSS + loss).pow(2)
}
