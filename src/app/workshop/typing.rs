//! Asks for a line of text: in the system's own box, which brings up a phone's keyboard, or else on a card.

use super::open;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::io::{Effect, LineRequest};
use crate::app::order::{Field, Order, WorkshopCard};
use crate::app::rows::{Rows, quiet};
use crate::app::typed_line::TypedLine;
use crate::formats::spelling::plain;
use crate::view::page::{Look, Row, Widget};
use crate::view::workshop::Figure;
use crate::words::{self, Message, workshop as said};

fn question(field: Field) -> Message {
    match field {
        Field::Name => said::ASK_FOR_NAME,
        Field::Tip => said::ASK_FOR_TIP,
        Field::Dial(_) | Field::Number => said::ASK_FOR_NUMBER,
    }
}

/// [`Order::Typed`] follows, unless the player thinks better of it.
pub fn ask(field: Field, text: String, context: &mut Context) -> Action {
    context.typing = TypedLine { field, text: text.clone(), caret: None };
    if !context.host.has_text_box {
        return open(WorkshopCard::Typing);
    }
    context.request(Effect::AskForLine(LineRequest {
        question: question(field).text(),
        text,
        most_letters: field.most_letters(),
        is_number: matches!(field, Field::Dial(_) | Field::Number),
    }));
    Action::Stay
}

/// What was typed, with any separators between its thousands. If it is no number, the player is told.
pub fn number(context: &mut Context) -> Option<u64> {
    let number = plain(&context.typing.text).replace([',', '.', ' '], "").parse().ok();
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
    let typing = &context.typing;
    let mut shown = typing.text.clone();
    if let Some(caret) = typing.caret.or(shown.is_empty().then_some(0)) {
        shown.insert(caret, '|');
    }
    let field = Row::Figure(Figure::Field(shown, typing.caret.is_none()));
    let done = Widget::new(Look::Primary, words::OK, Order::Typed.into());
    (
        vec![Row::Heading(question(typing.field).into()), field],
        vec![Row::Widgets(vec![quiet(said::CANCEL, Action::Close), done])],
    )
}
