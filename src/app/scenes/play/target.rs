//! The score that the player is after: a rival's, par, their own best, or the next round number.

use std::ops::Range;

use crate::app::context::Context;
use crate::save::Records;
use crate::session::{Recording, Series, Session};
use crate::view::hud::Aim;
use crate::words;

/// The record, and the score, when the game came on the screen.
pub struct Target {
    best_before: u64,
    score_before: u64,
}

impl Target {
    pub fn new(session: &Session, records: &Records) -> Self {
        let best = session.name.map_or(0, |name| records.get(name).best);
        Self { best_before: best, score_before: session.score() }
    }

    pub fn best_before(&self) -> u64 {
        self.best_before
    }

    /// For the HUD.
    pub fn shown(&self, session: &Session, score: u64, context: &Context) -> Aim {
        match session.rival {
            Some(rival) => Aim::ToBeat(rival.score),
            None if session.mode().series == Series::Calendar => Aim::Par(context.par.score()),
            None if score < self.best_before => Aim::Best(self.best_before),
            None => Aim::Milestone(next_milestone(score)),
        }
    }

    /// What to say as the shown score climbs through `scores`. It claims a new best only where that is already stored.
    pub fn cheer(&self, session: &Session, scores: Range<u64>) -> Option<&'static str> {
        if session.rival.is_some_and(|rival| scores.contains(&rival.score)) {
            return Some(words::RIVAL_PASSED);
        }
        // A game that was taken up at its record has no record to pass.
        let has_passed = scores.contains(&self.best_before) && self.best_before > self.score_before;
        match session.mode().recording {
            _ if !has_passed || session.counted_name().is_none() => None,
            Recording::AfterEveryMove => Some(words::NEW_BEST),
            Recording::AtTheEnd => Some(words::BEST_PASSED),
            Recording::OnlyForAWin | Recording::Never => None,
        }
    }
}

/// The next of 1,000, 2,500, 5,000, 10,000 and so on.
fn next_milestone(score: u64) -> u64 {
    let decades = std::iter::successors(Some(1_000_u64), |decade| decade.checked_mul(10));
    let mut milestones =
        decades.flat_map(|decade| [2, 5, 10].map(|halves| (decade / 2).saturating_mul(halves)));
    milestones.find(|&milestone| milestone > score).unwrap_or(u64::MAX)
}
