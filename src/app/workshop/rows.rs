//! The rows and widgets that several of the Workshop's cards are made of.

use crate::app::action::Action;
use crate::app::order::Order;
use crate::app::rows::icon;
use crate::paint::{Art, Icon};
use crate::view::page::{Look, Row, Widget};
use crate::view::workshop::Face;
use crate::words::workshop as words;

pub fn faced(face: Face, label: impl Into<String>, action: impl Into<Action>) -> Widget<Action> {
    Widget::new(Look::Workshop(face), label, action.into())
}

pub fn value(
    art: Option<Art>,
    label: impl Into<String>,
    value: String,
    action: impl Into<Action>,
) -> Widget<Action> {
    faced(Face::Value(art), label, action).noted(value)
}

/// A value between the buttons that step it down and up. A choice has arrows, and a number has signs.
pub fn stepper(value: Widget<Action>, is_choice: bool, [down, up]: [Order; 2]) -> Row<Action> {
    let [less, more] = if is_choice { [Icon::StepBack, Icon::Step] } else { [Icon::Minus, Icon::Plus] };
    let down = icon(less, words::step(&value.label, false), down.into());
    let up = icon(more, words::step(&value.label, true), up.into());
    Row::Widgets(vec![down, value, up])
}
