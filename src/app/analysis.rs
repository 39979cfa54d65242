//! The analysis of the game that was reviewed last. It is kept, so that coming back to the review does not repeat it.

use std::cell::{Cell, Ref};
use std::rc::Rc;

use crate::bot::review::{Findings, Review};
use crate::session::Session;

/// About half a millisecond in a browser. The platform asks for as many as its frame has time for.
const WORK_A_SLICE: u32 = 2_000;

#[derive(Clone)]
pub struct Analysis(Rc<Kept>);

struct Kept {
    session: Session,
    review: Review,
    /// How many positions had been judged when news was last asked for.
    reported: Cell<usize>,
    is_accuracy_taken: Cell<bool>,
}

impl Analysis {
    /// Takes up the `last` one if that is of this game, and otherwise takes its place.
    pub fn of(session: &Session, last: &mut Option<Self>) -> Self {
        let kept = last.take().filter(|kept| kept.is_of(session));
        let analysis = kept.unwrap_or_else(|| {
            Self(Rc::new(Kept {
                session: session.clone(),
                review: session.review(),
                reported: Cell::new(0),
                is_accuracy_taken: Cell::new(false),
            }))
        });
        last.insert(analysis).clone()
    }

    pub fn session(&self) -> &Session {
        &self.0.session
    }

    /// Gives it once, when the review is done.
    pub fn take_accuracy(&self) -> Option<i64> {
        let summary = self.findings().summary?;
        if self.0.is_accuracy_taken.replace(true) { None } else { summary.accuracy }
    }

    pub fn is_accuracy_taken(&self) -> bool {
        self.0.is_accuracy_taken.get()
    }

    pub fn is_of(&self, session: &Session) -> bool {
        self.0.session == *session
    }

    /// Whether more has been judged since the last call.
    pub fn has_news(&self) -> bool {
        self.0.reported.replace(self.judged()) != self.judged()
    }

    pub fn is_done(&self) -> bool {
        self.0.review.is_done()
    }

    pub fn findings(&self) -> Ref<'_, Findings> {
        self.0.review.findings()
    }

    /// How many positions have their comment. That of the last is the summary.
    pub fn judged(&self) -> usize {
        let findings = self.findings();
        findings.verdicts.len() + usize::from(findings.summary.is_some())
    }

    /// Does one slice. True if there are more.
    pub fn think(&self) -> bool {
        self.0.review.advance(WORK_A_SLICE);
        !self.is_done()
    }
}
