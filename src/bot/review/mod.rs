//! The review of a game: for each turn, how good the move was and which was better; for the game, its accuracy
//! and its luck.
//!
//! A turn is judged by playing it out many times with `casual` on imagined refills, so the verdict depends only on
//! what the player could see. The arithmetic is on integers, and the work is counted and not timed, so the review
//! is the same on every platform however it is sliced.

mod grade;
mod pace;
mod play_out;
mod reason;
mod rival;
mod sample;
#[cfg(test)]
mod tests;
mod turn;
#[cfg(test)]
mod validation;

use std::cell::{Ref, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use crate::board::{Game, Move};
pub use grade::Grade;
use pace::Pace;
use play_out::{Ending, HORIZON_MOVES, is_open_ended, play, points};
pub use reason::Reason;

/// Chances, progress and shares are counted in ten-thousandths.
pub const WHOLE: i64 = 10_000;

/// What moves are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The chance of winning.
    Win,
    /// The expected final score or, in a game with no end in sight, the points of the next few moves.
    Score,
    /// The share of the goals that will be done, when a win is nearly hopeless.
    Progress,
}

impl Measure {
    /// What a loss is a share of.
    fn whole(self, best_value: i64) -> i64 {
        if self == Self::Score { best_value.max(1) } else { WHOLE }
    }
}

/// The judgement of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub played: Move,
    /// `played`, unless another move proved better.
    pub best: Move,
    /// There was no other move.
    pub is_forced: bool,
    pub grade: Grade,
    /// What `best` has over `played`. If they are one, what stands out about it, if anything.
    pub reason: Option<Reason>,
    /// What `value` and `best_value` are.
    pub measure: Measure,
    pub value: i64,
    pub best_value: i64,
    /// What the position was worth before the move was chosen, in [`Findings::measure`].
    pub before: i64,
    /// What the move could expect, in [`Findings::measure`].
    pub expected: i64,
}

impl Verdict {
    /// In ten-thousandths: of a win, of the goals, or of the score that the best move could expect.
    pub fn loss(&self) -> i64 {
        (self.best_value - self.value) * WHOLE / self.measure.whole(self.best_value)
    }
}

/// What is known so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// That of the game as a whole: the chance of winning if it has goals and an end, and otherwise the score.
    pub measure: Measure,
    /// From the first turn on.
    pub verdicts: Vec<Verdict>,
    /// For each turn but the latest, what its refills gave less what it could expect, in [`Findings::measure`].
    pub fortunes: Vec<i64>,
    pub summary: Option<Summary>,
}

/// The judgement of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The mean over the moves that were not forced, up to [`WHOLE`]. `None` if there were none.
    pub accuracy: Option<i64>,
    /// All the fortunes together: in chance of winning, or as a share of the score that the moves could expect.
    pub luck: i64,
    /// What the last position is worth, in [`Findings::measure`].
    pub closing: i64,
}

/// A review that can be run a slice at a time.
pub struct Review {
    pace: Rc<Pace>,
    findings: Rc<RefCell<Findings>>,
    task: RefCell<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Review {
    /// `moves` are legal in turn from `start`. They need not finish the game.
    pub fn new(start: Game, moves: Vec<Move>) -> Self {
        let pace = Rc::default();
        let measure = turn::measure_of_game(start.level());
        let findings = Findings { measure, verdicts: Vec::new(), fortunes: Vec::new(), summary: None };
        let findings = Rc::new(RefCell::new(findings));
        Self {
            task: RefCell::new(Box::pin(review(start, moves, Rc::clone(&findings), Rc::clone(&pace)))),
            pace,
            findings,
        }
    }

    /// Does about this much more work, in units of one gem cleared or one swap looked at.
    pub fn advance(&self, work: u32) {
        self.pace.allow(work);
        if !self.is_done() && !self.pace.is_used_up() {
            // Whether it is ready shows in the findings.
            let _ = self.task.borrow_mut().as_mut().poll(&mut Context::from_waker(Waker::noop()));
        }
    }

    pub fn is_done(&self) -> bool {
        self.findings().summary.is_some()
    }

    pub fn findings(&self) -> Ref<'_, Findings> {
        self.findings.borrow()
    }
}

async fn review(mut game: Game, moves: Vec<Move>, findings: Rc<RefCell<Findings>>, pace: Rc<Pace>) {
    let measure = findings.borrow().measure;
    let is_open_ended = is_open_ended(game.level());
    // What the last move could expect, less any points that it made and that the next outlook leaves out.
    let mut awaited = None;
    let fortune = |awaited: i64, worth: i64| {
        // The next outlook reaches one move further.
        let horizon = i64::from(HORIZON_MOVES);
        if is_open_ended { worth * (horizon - 1) / horizon - awaited } else { worth - awaited }
    };
    for swap in moves {
        let verdict = turn::judge(&game, swap, &pace).await;
        let score = points(&game);
        play(&mut game, swap, true, &pace).await;
        let mut findings = findings.borrow_mut();
        findings.fortunes.extend(awaited.map(|awaited| fortune(awaited, verdict.before)));
        findings.verdicts.push(verdict);
        awaited = Some(verdict.expected - if is_open_ended { points(&game) - score } else { 0 });
    }
    let closing = match (game.is_over(), is_open_ended) {
        (true, true) => 0,
        (true, false) => Ending::of(&game).value(measure),
        (false, _) => turn::prospect(&game, &pace).await,
    };

    let mut findings = findings.borrow_mut();
    findings.fortunes.extend(awaited.map(|awaited| fortune(awaited, closing)));
    let fortunes: i64 = findings.fortunes.iter().sum();
    let reached = if is_open_ended { points(&game) } else { closing };
    let luck = fortunes * WHOLE / measure.whole(reached - fortunes);
    findings.summary = Some(Summary { accuracy: accuracy(&findings.verdicts), luck, closing });
}

fn accuracy(verdicts: &[Verdict]) -> Option<i64> {
    let chosen = verdicts.iter().filter(|verdict| !verdict.is_forced);
    let total: i64 = chosen.clone().map(|verdict| grade::accuracy(verdict.loss())).sum();
    total.checked_div(chosen.count() as i64)
}
