//! The card that lists the languages, and the globe that leads to it.

use macroquad::math::Rect;

use crate::app::action::{Action, Card, Setting};
use crate::app::context::Context;
use crate::app::io::LanguageChoice;
use crate::app::language;
use crate::app::rows::{Rows, icon, quiet};
use crate::paint::Icon;
use crate::view::page::{Look, Page, Row, Widget};
use crate::words::{self, Language};

fn choosing(choice: LanguageChoice) -> Action {
    Action::Change(Setting::Language(choice))
}

pub fn rows(context: &Context) -> Rows {
    let button = |label: &str, choice| quiet(label, choosing(choice));
    let named = |&language: &Language| button(language.own_name(), LanguageChoice::Named(language));
    let system = button(words::SYSTEM_LANGUAGE.text(), LanguageChoice::System)
        .noted(context.host.languages.system.own_name().into());
    (
        vec![Row::Heading(words::LANGUAGE.into()), Row::Widgets(vec![system])],
        Language::ALL.chunks(2).map(|pair| Row::Widgets(pair.iter().map(named).collect())).collect(),
    )
}

/// Done once the card is laid out, since a main button is taller and would move the others under the finger.
pub fn with_choice_lit(mut page: Page<Action>, context: &Context) -> Page<Action> {
    let chosen = choosing(language::choice(context));
    if let Some(widget) = page.widgets.iter_mut().find(|widget| widget.action == chosen) {
        widget.look = Look::Primary;
    }
    page
}

/// Settings has no room for another row, so the globe faces the cross, at the other end of the heading.
pub fn with_globe(mut page: Page<Action>) -> Page<Action> {
    let [first, .., cross] = &page.widgets[..] else { return page };
    let column = first.rect;
    let mirrored = column.left() + column.right() - cross.rect.right();
    let next_column = page.widgets.iter().map(|widget| widget.rect.x).find(|&x| x > column.right());
    let x = next_column.map_or(mirrored, |edge| mirrored.min(edge - cross.rect.w));
    let globe = icon(Icon::Globe, words::LANGUAGE.text(), Action::Open(Card::Language));
    page.widgets
        .insert(page.widgets.len() - 1, Widget { row: cross.row, ..globe.at(Rect { x, ..cross.rect }) });
    page
}
