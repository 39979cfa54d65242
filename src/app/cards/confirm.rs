//! The questions that stand between a tap and the loss of a game. The harmless answer has the focus.

use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::rows::{Rows, primary, quiet_row};
use crate::session::{Series, Session};
use crate::view::page::Row;
use crate::words;

/// `shown` is the game on the screen.
pub fn restart_rows(restart: &Action, shown: Option<&Session>) -> Rows {
    let ends_run =
        *restart == Action::Do(Command::Restart) && shown.is_some_and(|game| game.is_part_of(Series::Run));
    let cost = if ends_run { words::RESTART_ENDS_RUN } else { words::RESTART_LOSES };
    let head = vec![Row::Heading(words::RESTART_QUESTION.into()), Row::Text(cost.into())];
    (head, vec![primary(words::KEEP_PLAYING, Action::Close), quiet_row(words::RESTART, restart.clone())])
}

pub fn unfinished_rows(fresh: &Session, context: &Context) -> Rows {
    let mut held = context.save.games.in_slot_of(fresh).unwrap_or(fresh).clone();
    let head = vec![
        Row::Heading(words::UNFINISHED.into()),
        Row::Subtitle(words::title(&held)),
        Row::Text(words::starting_over_loses(&held)),
    ];
    if held.has_same_board(fresh) {
        held.rival = fresh.rival.or(held.rival);
    }
    let start_over = quiet_row(words::START_OVER, Action::play(fresh.clone()));
    (head, vec![primary(words::CONTINUE, Action::play(held)), start_over])
}
