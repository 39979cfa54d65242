//! The score that the player is after: a rival's, a medal's, par, their own best, or the next round number.

use std::ops::Range;

use crate::app::context::Context;
use crate::app::par::Standards;
use crate::bot::Medal;
use crate::save::Records;
use crate::session::{Recording, Series, Session};
use crate::view::hud::Aim;
use crate::words;

/// The record, and the score, when the game came on the screen.
pub struct Chase {
    best_before: u64,
    score_before: u64,
}

impl Chase {
    pub fn new(session: &Session, records: &Records) -> Self {
        let best = session.name.map_or(0, |name| records.get(name).best);
        Self { best_before: best, score_before: session.score() }
    }

    pub fn best_before(&self) -> u64 {
        self.best_before
    }

    /// For the HUD.
    pub fn shown(&self, session: &Session, score: u64, context: &Context) -> Aim {
        if let Some(par) = session.par() {
            return Aim::FewestMoves(par);
        }
        match session.rival {
            Some(rival) => Aim::ToBeat(rival.score),
            None if session.mode().series == Series::Calendar => {
                let Standards { marks, par } = context.par.of(session);
                match marks.map(|marks| marks.next(score)) {
                    None => Aim::Medal(Medal::Bronze, None),
                    Some(Some((medal, mark))) => Aim::Medal(medal, Some(mark)),
                    Some(None) => Aim::Par(par),
                }
            }
            None if score < self.best_before => Aim::Best(self.best_before),
            None => Aim::Milestone(next_milestone(score)),
        }
    }

    /// What to say as the shown score climbs through `scores`. It claims a new best only where that is already stored.
    pub fn cheer(&self, session: &Session, scores: Range<u64>, context: &Context) -> Option<&'static str> {
        if session.rival.is_some_and(|rival| scores.contains(&rival.score)) {
            return Some(words::RIVAL_PASSED.text());
        }
        if let Some(cheer) = medal_reached(session, scores.clone(), context) {
            return Some(cheer);
        }
        // A game that was taken up at its record has no record to pass.
        let has_passed = scores.contains(&self.best_before) && self.best_before > self.score_before;
        match session.mode().recording {
            _ if !has_passed || session.counted_name().is_none() => None,
            Recording::AfterEveryMove => Some(words::NEW_BEST.text()),
            Recording::AtTheEnd => Some(words::BEST_PASSED.text()),
            Recording::OnlyForAWin | Recording::Never => None,
        }
    }
}

/// The cheer for a Daily's score that has just climbed through `scores` to a higher medal.
pub fn medal_reached(session: &Session, scores: Range<u64>, context: &Context) -> Option<&'static str> {
    let marks = context.par.of(session).marks?;
    let medal = marks.medal(scores.end);
    (medal > marks.medal(scores.start)).then(|| words::daily::medal_reached(medal))
}

/// The next of 1,000, 2,500, 5,000, 10,000 and so on.
fn next_milestone(score: u64) -> u64 {
    let decades = std::iter::successors(Some(1_000_u64), |decade| decade.checked_mul(10));
    let mut milestones =
        decades.flat_map(|decade| [2, 5, 10].map(|halves| (decade / 2).saturating_mul(halves)));
    milestones.find(|&milestone| milestone > score).unwrap_or(u64::MAX)
}
