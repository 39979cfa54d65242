//! The three kinds of help: a teaching level's hand, the idle nudge, and the Hint button.

use crate::app::context::{Context, THOUGHT_A_FRAME};
use crate::board::{Game, Move};
use crate::bot::{self, Search};
use crate::catalog::GameName;
use crate::session::Session;
use crate::view::feel;
use crate::view::gems::Hint;
use crate::words;

enum Question {
    Simplest,
    Expert(Box<Search>),
}

pub struct Hints {
    /// The hand's moves still to be taught, the next one last.
    lesson: Vec<Move>,
    question: Option<Question>,
    shown: Option<Hint>,
    idle: f32,
}

impl Hints {
    pub fn new(game: &Game) -> Self {
        let lesson =
            game.level().hand.iter().rev().copied().filter(|_| game.state().moves_made == 0).collect();
        Self { lesson, question: None, shown: None, idle: 0.0 }
    }

    pub fn shown(&self) -> Option<Hint> {
        self.shown
    }

    pub fn is_teaching(&self) -> bool {
        !self.lesson.is_empty()
    }

    pub fn is_thinking(&self) -> bool {
        self.question.is_some()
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
        (self.question, self.shown, self.idle) = (None, None, 0.0);
    }

    pub fn ask(&mut self, session: &Session) {
        // The expert sets the Daily's par, so it must not play the Daily for you.
        let is_simple = self.is_teaching() || matches!(session.name, Some(GameName::Daily(_)));
        let question = || {
            if is_simple { Question::Simplest } else { Question::Expert(Search::new(session.game()).into()) }
        };
        self.question = (!session.game().is_over()).then(question);
    }

    /// Called while the board is at rest.
    pub fn advance(&mut self, dt: f32, game: &Game, may_nudge: bool, context: &mut Context) {
        self.idle = (self.idle + dt).min(feel::IDLE_BEFORE_HINT);
        if self.lesson.last().is_some_and(|&swap| !game.legal_moves().contains(swap)) {
            self.lesson.clear();
        }
        let taught = self.lesson.last().copied();
        let answer = match &mut self.question {
            Some(Question::Simplest) => taught.or_else(|| bot::simplest(game)),
            Some(Question::Expert(search)) => search.advance(THOUGHT_A_FRAME),
            None => None,
        };
        let show = |swap, has_hand| Hint { swap, age: 0.0, has_hand };
        if let Some(swap) = answer {
            context.say(&words::say_hint(swap));
            (self.question, self.shown) = (None, Some(show(swap, true)));
        } else if let Some(hint) = &mut self.shown {
            hint.age += dt;
        } else if let Some(swap) = taught {
            self.shown = Some(show(swap, true));
        } else if may_nudge && self.idle >= feel::IDLE_BEFORE_HINT {
            self.shown = bot::simplest(game).map(|swap| show(swap, false));
        }
    }
}
