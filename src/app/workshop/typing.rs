//! Asks for a line of text: in the system's own box, which brings up a phone's keyboard, or else on a card.

use super::{Field, Leaf, Order, open};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::io::{Effect, Keystroke, LineRequest};
use crate::app::rows::{Rows, quiet};
use crate::formats::level_file::{MAX_NAME_CHARS, MAX_TIP_CHARS};
use crate::formats::spelling::{is_unprintable, plain};
use crate::view::page::{Look, Row, Widget};
use crate::view::workshop::Figure;
use crate::words::{self, workshop as said};

const MOST_DIGITS: usize = 12;

#[derive(Default)]
pub struct Typing {
    pub field: Field,
    pub text: String,
    /// In bytes. `None` while all the text is selected, so that the first letter replaces it.
    caret: Option<usize>,
}

impl Typing {
    /// The question, and how many characters its answer may have.
    fn terms(&self) -> (&'static str, usize) {
        match self.field {
            Field::Name => (said::ASK_FOR_NAME.text(), MAX_NAME_CHARS),
            Field::Tip => (said::ASK_FOR_TIP.text(), MAX_TIP_CHARS),
            Field::Dial(_) | Field::Number => (said::ASK_FOR_NUMBER.text(), MOST_DIGITS),
        }
    }

    /// Takes the whole answer of the system's box.
    pub fn answer(&mut self, text: &str) {
        self.caret = None;
        self.insert(text);
    }

    /// Leaves out what a level cannot hold.
    pub fn insert(&mut self, text: &str) {
        if self.caret.is_none() {
            self.text.clear();
        }
        let caret = self.caret.unwrap_or(0);
        let room = self.terms().1.saturating_sub(self.text.chars().count());
        let spaced = text.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let is_sound = |&letter: &char| !is_unprintable(letter) && letter != char::REPLACEMENT_CHARACTER;
        let fitting: String = spaced.filter(is_sound).take(room).collect();
        self.text.insert_str(caret, &fitting);
        self.caret = Some(caret + fitting.len());
    }

    pub fn strike(&mut self, keystroke: Keystroke) {
        let end = self.text.len();
        let before = self.caret.map_or(0, |caret| self.text.floor_char_boundary(caret.saturating_sub(1)));
        let after = self.caret.map_or(end, |caret| self.text.ceil_char_boundary((caret + 1).min(end)));
        let (caret, erased_to) = match keystroke {
            Keystroke::Letter(letter) => return self.insert(letter.encode_utf8(&mut [0; 4])),
            Keystroke::Backspace => (before, self.caret.unwrap_or(end)),
            Keystroke::Delete => (self.caret.unwrap_or(0), after),
            Keystroke::Left => (before, before),
            Keystroke::Right => (after, after),
            Keystroke::Home => (0, 0),
            Keystroke::End => (end, end),
        };
        self.text.replace_range(caret..erased_to, "");
        self.caret = Some(caret);
    }
}

/// [`Order::Typed`] follows, unless the player thinks better of it.
pub fn ask(field: Field, text: String, context: &mut Context) -> Action {
    context.workshop.typing = Typing { field, text: text.clone(), caret: None };
    let (question, most_letters) = context.workshop.typing.terms();
    if !context.host.has_text_box {
        return open(Leaf::Typing);
    }
    let is_number = most_letters == MOST_DIGITS;
    context.request(Effect::AskForLine(LineRequest { question, text, most_letters, is_number }));
    Action::Stay
}

/// What was typed, with any separators between its thousands. If it is no number, the player is told.
pub fn number(context: &mut Context) -> Option<u64> {
    let number = plain(&context.workshop.typing.text).replace([',', '.', ' '], "").parse().ok();
    if number.is_none() {
        context.tell(said::NOT_A_NUMBER);
    }
    number
}

/// What follows [`Order::Typed`].
pub fn finish(context: &Context) -> Action {
    if context.host.has_text_box { Action::Refresh } else { Action::Close }
}

pub fn rows(context: &Context) -> Rows {
    let typing = &context.workshop.typing;
    let mut shown = typing.text.clone();
    if let Some(caret) = typing.caret.or(shown.is_empty().then_some(0)) {
        shown.insert(caret, '|');
    }
    let field = Row::Figure(Figure::Field(shown, typing.caret.is_none()));
    let done = Widget::new(Look::Primary, words::OK, Order::Typed.into());
    (
        vec![Row::Heading(typing.terms().0.into()), field],
        vec![Row::Widgets(vec![quiet(said::CANCEL, Action::Close), done])],
    )
}
