//! The card before a campaign's level.

use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::app::rows::{Rows, next_star_row, open_goals, primary, quiet_row, skip_row, tip_row};
use crate::catalog::GameName;
use crate::paint::Art;
use crate::session::{Mode, Session};
use crate::view::page::Row;
use crate::words;

pub fn rows(name: GameName, context: &Context) -> Rows {
    let fresh = Session::named(name, 0);
    let level = fresh.game().level();
    let mut head =
        vec![Row::Heading(words::game_name(name)), Row::Subtitle(words::built_in(&level.name).into())];
    head.extend(level.is_hard.then(|| Row::Badge(Art::Flame, words::HARD_LEVEL.text())));
    head.extend(open_goals(context.unfinished(name).unwrap_or(&fresh).game()));
    head.push(Row::Text(words::goal_line(level)));
    head.extend(tip_row(words::built_in(&level.tip)));

    let records = &context.save.records;
    let record = records.get(name);
    let mut body = Vec::new();
    if record.stars > 0 {
        body.push(Row::Note(words::joined(words::stars(record.stars.into()), words::best_of(record))));
        body.extend(next_star_row(level, record.stars));
        body.push(Row::Badge(
            Art::Crown,
            if record.has_crown { words::CROWN_EARNED.text() } else { words::CROWN_TO_EARN.text() },
        ));
    }
    body.extend(buttons(name, context));
    body.extend(skip_row(name.place(), records));
    (head, body)
}

/// Those that begin or resume a counted game.
pub fn buttons(name: GameName, context: &Context) -> Vec<Row<Action>> {
    let deal = Action::Go(Destination::Deal(name));
    let held = context.save.games.of_mode(Mode::of(name)).filter(|held| held.is_under_way());
    match held.and_then(|held| held.name) {
        None => vec![primary(words::PLAY, deal)],
        Some(held) if held == name => vec![
            primary(words::CONTINUE, Action::Go(Destination::Resume(name))),
            quiet_row(words::START_OVER, Action::Open(Card::ConfirmRestart(deal.into()))),
        ],
        Some(other) => vec![
            Row::Note(words::REPLACES_UNFINISHED.into()),
            primary(words::PLAY, deal),
            quiet_row(words::finish(&words::game_name(other)), Action::Go(Destination::Resume(other))),
        ],
    }
}
