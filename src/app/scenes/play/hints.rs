//! The three kinds of help: a teaching level's hand, the idle nudge, and the Hint button.

use crate::app::context::Context;
use crate::board::Move;
use crate::bot::solver::{Advice, Rescue};
use crate::bot::{self, Search};
use crate::session::{Hinting, Session};
use crate::view::feel;
use crate::view::gems::Hint;
use crate::words;

/// Simulated moves: about half a millisecond in a browser.
const MOVES_A_SLICE: u32 = 100;

pub struct Hints {
    /// The hand's moves still to be taught, the next one last.
    lesson: Vec<Move>,
    /// The Hint button is answered for the position in which the board next rests, after any kept swipe.
    is_asked: bool,
    search: Option<Box<Search>>,
    /// A puzzle's search, which may lead back to an earlier position.
    rescue: Option<Box<Rescue>>,
    shown: Option<Hint>,
    idle: f32,
}

impl Hints {
    /// A lesson goes on from wherever the game has come to.
    pub fn new(session: &Session) -> Self {
        let is_from_deal = session.log().origin.is_none();
        let lesson = session.game().level().hand.iter().rev().copied().filter(|_| is_from_deal).collect();
        let mut hints = Self { lesson, is_asked: false, search: None, rescue: None, shown: None, idle: 0.0 };
        session.log().moves.iter().for_each(|&played| hints.follow(played));
        hints
    }

    pub fn shown(&self) -> Option<Hint> {
        self.shown
    }

    pub fn is_teaching(&self) -> bool {
        !self.lesson.is_empty()
    }

    pub fn is_thinking(&self) -> bool {
        self.is_asked || self.rescue.is_some()
    }

    pub fn next_nudge(&self) -> Option<f32> {
        self.shown.is_none().then_some((feel::IDLE_BEFORE_HINT - self.idle).max(0.0))
    }

    /// The player is busy with the board: a nudge would only distract. A hand stays until the move is made.
    pub fn stir(&mut self) {
        self.idle = 0.0;
        self.shown = self.shown.filter(|hint| hint.has_hand);
    }

    /// A move was played. Any other than the one taught ends the lesson.
    pub fn follow(&mut self, played: Move) {
        if self.lesson.pop().is_some_and(|taught| taught != played && taught != played.reversed()) {
            self.lesson.clear();
        }
        // A player who moves while the search runs no longer wants its answer.
        self.is_asked &= self.search.take().is_none();
        self.rescue = None;
        self.shown = None;
        self.idle = 0.0;
    }

    pub fn ask(&mut self, session: &Session) {
        match session.rewound(0).filter(|_| session.mode().hinting == Hinting::Solution) {
            Some(start) => {
                _ = self.rescue.get_or_insert_with(|| Rescue::new(start.game(), &session.log().moves).into())
            }
            None => self.is_asked = true,
        }
    }

    /// Does a slice of a puzzle's search. True if there are more.
    pub fn think(&mut self) -> bool {
        self.rescue.as_mut().is_some_and(|rescue| rescue.advance(MOVES_A_SLICE).is_none())
    }

    /// A puzzle's hint, once [`Hints::think`] has found it.
    pub fn take_advice(&mut self) -> Option<Advice> {
        let advice = self.rescue.as_mut()?.advance(0)?;
        self.rescue = None;
        Some(advice)
    }

    pub fn show(&mut self, swap: Move, context: &mut Context) {
        context.say(words::say_hint(swap));
        self.shown = Some(Hint { swap, age: 0.0, has_hand: true });
    }

    /// Called while the board is at rest.
    pub fn advance(&mut self, dt: f32, session: &Session, may_nudge: bool, context: &mut Context) {
        let game = session.game();
        self.idle = (self.idle + dt).min(feel::IDLE_BEFORE_HINT);
        if self.lesson.last().is_some_and(|&swap| !game.legal_moves().contains(swap)) {
            self.lesson.clear();
        }
        let show = |swap, has_hand| Hint { swap, age: 0.0, has_hand };
        if let Some(swap) = self.is_asked.then(|| self.answer(session)).flatten() {
            self.is_asked = false;
            self.search = None;
            self.show(swap, context);
        } else if let Some(hint) = &mut self.shown {
            hint.age += dt;
        } else if let Some(&taught) = self.lesson.last() {
            self.shown = Some(show(taught, true));
        } else if may_nudge && self.idle >= feel::IDLE_BEFORE_HINT {
            self.shown = bot::simplest(game).map(|swap| show(swap, false));
        }
    }

    /// `None` while the search goes on.
    fn answer(&mut self, session: &Session) -> Option<Move> {
        match self.lesson.last() {
            Some(&taught) => Some(taught),
            None if session.mode().hinting == Hinting::Simplest => bot::simplest(session.game()),
            None => {
                self.search.get_or_insert_with(|| Search::new(session.game()).into()).advance(MOVES_A_SLICE)
            }
        }
    }
}
