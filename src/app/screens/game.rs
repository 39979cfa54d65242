//! The buttons beside the board, and the cards that interrupt a game.

use macroquad::math::Rect;

use super::{Action, Card, ReplayControl, Rows, icon, primary, quiet, tip_row, title_of};
use crate::app::play::{Driver, Play};
use crate::paint::Icon;
use crate::save::Slot;
use crate::view::page::{Page, Row, Widget};
use crate::words;

pub fn game_buttons(play: &Play) -> Page<Action> {
    let (row, gap) = (play.layout.buttons, 8.0 * play.layout.unit);
    let mut page = Page::default();
    if let Driver::Replay { is_paused, .. } = play.driver {
        let (picture, label) =
            if is_paused { (Icon::Play, words::PLAY) } else { (Icon::Pause, words::PAUSE) };
        let widgets = vec![
            icon(picture, label, Action::Replay(ReplayControl::PauseOrPlay)),
            icon(Icon::Step, words::STEP, Action::Replay(ReplayControl::Step)),
            quiet(words::PLAY_THIS_BOARD, Action::Replay(ReplayControl::PlayThisBoard)),
            icon(Icon::Home, words::MENU, Action::Leave),
        ];
        page.add_widgets(widgets, row, gap / 2.0);
        return page;
    }
    let is_cramped = play.layout.has_message_between_buttons();
    let width = if is_cramped { row.h } else { (row.w / 2.0 - gap).min(row.h * 2.8) };
    let button = |picture, label, action, x| {
        let widget = if is_cramped { icon(picture, label, action) } else { quiet(label, action) };
        widget.at(Rect { x, w: width, ..row })
    };
    page.widgets.push(button(Icon::Pause, words::PAUSE, Action::Open(Card::Pause), row.x));
    page.widgets.push(button(Icon::Hint, words::HINT, Action::Hint, row.right() - width));
    page
}

/// The way out of a game.
pub fn leave_button(play: &Play) -> Widget<Action> {
    quiet(if play.slot() == Some(Slot::Journey) { words::MAP } else { words::MENU }, Action::Leave)
}

pub fn pause_rows(play: &Play) -> Rows {
    let (session, level) = (&play.session, play.session.game().level());
    let mut head = vec![
        Row::Heading(words::PAUSED.into()),
        Row::Subtitle(title_of(session)),
        Row::Text(words::goal_line(level)),
    ];
    head.extend(tip_row(level));
    let mut icons = vec![
        icon(Icon::Question, words::HOW_TO_PLAY, Action::Open(Card::Help(0))),
        icon(Icon::Gear, words::SETTINGS, Action::Open(Card::Settings)),
    ];
    let is_shareable = session.game().state().moves_made > 0 && session.code().is_some();
    icons.extend(is_shareable.then(|| icon(Icon::Share, words::SHARE, Action::Share)));
    let body = vec![
        primary(words::RESUME, Action::Close),
        Row::Widgets(vec![quiet(words::RESTART, Action::Open(Card::ConfirmRestart)), leave_button(play)]),
        Row::Widgets(icons),
    ];
    (head, body)
}

pub fn restart_rows(slot: Option<Slot>, restart: Action) -> Rows {
    let cost = if slot == Some(Slot::Ladder) { words::RESTART_ENDS_RUN } else { words::RESTART_LOSES };
    let head = vec![Row::Heading(words::RESTART_QUESTION.into()), Row::Text(cost.into())];
    // The harmless answer has the focus.
    (
        head,
        vec![primary(words::KEEP_PLAYING, Action::Close), Row::Widgets(vec![quiet(words::RESTART, restart)])],
    )
}
