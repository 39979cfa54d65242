//! The buttons beside the board, and the card that interrupts a game.

use macroquad::math::Rect;

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::rows::{Rows, icon, next_star_row, primary, quiet, quiet_row, tip_row};
use crate::paint::Icon;
use crate::session::{Series, Session};
use crate::view::layout::{GameLayout, share};
use crate::view::page::{Page, Row, Widget};
use crate::words;

pub fn game_buttons(session: &Session, layout: &GameLayout) -> Page<Action> {
    let mut buttons = vec![(Icon::Pause, words::PAUSE, Command::Pause)];
    buttons.extend(session.has_undo().then_some((Icon::Undo, words::UNDO, Command::Undo)));
    buttons.push((Icon::Hint, words::HINT, Command::Hint));
    let row = layout.buttons;
    let gap = 8.0 * layout.unit;
    let is_cramped = layout.has_message_between_buttons();
    let count = buttons.len();
    let width = if is_cramped { row.h } else { share(row, 0, count, 2.0 * gap).w.min(row.h * 2.8) };
    let widgets = buttons.into_iter().enumerate().map(|(index, (picture, label, command))| {
        let widget = if is_cramped {
            icon(picture, label, Action::Do(command))
        } else {
            quiet(label, Action::Do(command))
        };
        let x = row.x + (row.w - width) * index as f32 / (count - 1) as f32;
        widget.at(Rect { x, w: width, ..row })
    });
    Page { widgets: widgets.collect(), ..Page::default() }
}

/// The way out of a game.
pub fn leave_button(session: &Session) -> Widget<Action> {
    quiet(
        if session.is_part_of(Series::Campaign) { words::MAP } else { words::MENU },
        Action::Do(Command::Leave),
    )
}

/// For a level that has held the player up.
pub fn skip_row(session: &Session, context: &Context) -> Option<Row<Action>> {
    let level = session.name?.number().filter(|_| session.is_part_of(Series::Campaign))?;
    let skip = || quiet_row(words::SKIP_LEVEL, Action::Go(Destination::Skip(level)));
    context.save.records.may_skip(level).then(skip)
}

pub fn rows(session: &Session, context: &Context) -> Rows {
    let level = session.game().level();
    let mut head = vec![
        Row::Heading(words::PAUSED.into()),
        Row::Subtitle(words::title(session)),
        Row::Text(words::task_line(session)),
    ];
    head.extend(tip_row(level));
    let stars_passed =
        level.star_scores().into_iter().flatten().filter(|&score| session.score() >= score).count();
    head.extend(next_star_row(level, stars_passed as u8));
    head.extend(words::not_recorded(session).map(|note| Row::Note(note.into())));
    let restart = Action::Open(Card::ConfirmRestart(Action::Do(Command::Restart).into()));
    let mut body = vec![
        primary(words::RESUME, Action::Close),
        Row::Widgets(vec![quiet(words::RESTART, restart), leave_button(session)]),
    ];
    body.extend(skip_row(session, context));
    let mut icons = vec![
        icon(Icon::Question, words::HOW_TO_PLAY, Action::Open(Card::Help(0))),
        icon(Icon::Gear, words::SETTINGS, Action::Open(Card::Settings)),
    ];
    let is_shareable = session.is_begun() && session.code().is_some();
    icons
        .extend(is_shareable.then(|| icon(Icon::Share, words::SHARE, Action::Share(session.clone().into()))));
    body.push(Row::Widgets(icons));
    (head, body)
}
