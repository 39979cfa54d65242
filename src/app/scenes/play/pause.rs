//! The buttons beside the board, and the card that interrupts a game.

use crate::app::action::{Action, Card, Command};
use crate::app::context::Context;
use crate::app::rows::{Rows, icon, level_button, next_star_row, primary, quiet, skip_row, tip_row};
use crate::paint::Icon;
use crate::save::Place;
use crate::session::{Hinting, Series, Session};
use crate::view::layout::GameLayout;
use crate::view::page::{Page, Row, Widget};
use crate::words;

pub fn game_buttons(session: &Session, layout: &GameLayout) -> Page<Action> {
    let button = |picture, label, command, place| icon(picture, label, Action::Do(command)).at(place);
    let mut widgets = vec![button(Icon::Pause, words::PAUSE, Command::Pause, layout.pause())];
    widgets.extend(session.has_undo().then(|| button(Icon::Undo, words::UNDO, Command::Undo, layout.undo())));
    let has_hints = session.mode().hinting != Hinting::Never;
    widgets.extend(has_hints.then(|| button(Icon::Hint, words::HINT, Command::Hint, layout.hint())));
    Page { widgets, ..Page::default() }
}

/// The way out of a game.
pub fn leave_button(session: &Session, context: &Context) -> Widget<Action> {
    if context.review_behind(session).is_some() {
        return quiet(words::review::BACK_TO_REVIEW, Action::Do(Command::Leave));
    }
    if session.is_part_of(Series::Packs) {
        return quiet(words::puzzles::PUZZLES, Action::Do(Command::Leave));
    }
    if let Some(place) = context.place_behind(session) {
        let label = if let Place::Editor(_) = place { words::workshop::TO_EDITOR } else { words::BACK };
        return quiet(label, Action::Do(Command::Leave));
    }
    quiet(
        if session.is_part_of(Series::Campaign) { words::MAP } else { words::MENU },
        Action::Do(Command::Leave),
    )
}

pub fn rows(session: &Session, context: &Context) -> Rows {
    let level = session.game().level();
    let mut head = vec![
        Row::Heading(words::PAUSED.into()),
        Row::Subtitle(words::title(session)),
        Row::Text(words::task_line(session)),
    ];
    head.extend(tip_row(words::tip(session)));
    let stars_passed =
        level.star_scores().into_iter().flatten().filter(|&score| session.score() >= score).count();
    head.extend(next_star_row(level, stars_passed as u8));
    head.extend(words::not_recorded(session).map(|note| Row::Note(note.into())));
    let is_try = context.review_behind(session).is_some() && session.is_under_way();
    head.extend(is_try.then(|| Row::Note(words::review::LEAVING_ENDS_TRY.into())));
    let is_a_test = matches!(context.place_behind(session), Some(Place::Editor(_)));
    head.extend(
        (is_a_test && session.is_under_way()).then(|| Row::Note(words::workshop::LEAVING_ENDS_TEST.into())),
    );
    head.extend(session.par().map(|par| Row::Note(words::puzzles::star_to_earn(par))));
    let restart = Action::Do(Command::Restart);
    let restart = if session.mode().undoes_to_the_start() {
        restart
    } else {
        Action::Open(Card::ConfirmRestart(restart.into()))
    };
    let mut body = vec![
        primary(words::RESUME, Action::Close),
        Row::Widgets(vec![quiet(words::RESTART, restart), leave_button(session, context)]),
    ];
    body.extend(skip_row(session.place(), &context.save.records));
    let mut icons = vec![
        icon(Icon::Question, words::HOW_TO_PLAY, Action::Open(Card::Help(0))),
        icon(Icon::Gear, words::SETTINGS, Action::Open(Card::Settings)),
    ];
    let is_shareable = session.is_begun() && session.code().is_some();
    icons
        .extend(is_shareable.then(|| icon(Icon::Share, words::SHARE, Action::Share(session.clone().into()))));
    icons.extend(level_button(session).filter(|_| context.place_behind(session).is_none()));
    body.push(Row::Widgets(icons));
    (head, body)
}
