//! The card before a Journey level or the Daily.

use super::{Action, Card, Rows, begun, best_text, name_of, primary, quiet, tip_row, unfinished};
use crate::app::context::Context;
use crate::board::Game;
use crate::catalog::GameName;
use crate::save::Slot;
use crate::session::Session;
use crate::view::page::Row;
use crate::words;

pub fn rows(name: GameName, context: &Context) -> Rows {
    let (slot, record, resumable) =
        (Slot::of(name), context.save.records.get(name), unfinished(context, name));
    let fresh = Session::named(name, 0);
    let (game, level) = (resumable.unwrap_or(&fresh).game(), fresh.game().level());

    let mut head = vec![Row::Heading(name_of(name)), Row::Subtitle(level.name.clone())];
    head.extend(level.is_hard.then(|| Row::Note(words::HARD_LEVEL.into())));
    head.extend(open_goals(game));
    head.push(Row::Text(words::goal_line(level)));
    head.extend(tip_row(level));
    let mut body = Vec::new();
    if let GameName::Daily(date) = name {
        let streak = context.save.records.streak(date).to_string();
        body.push(Row::Stats(vec![
            (words::BEST, best_text(context, name)),
            (words::PAR, words::score_or_dash(context.par()).to_string()),
            (words::STREAK, streak),
        ]));
        body.push(Row::Note(words::PAR_MEANS.into()));
    } else if record.stars > 0 {
        body.push(Row::Note(words::joined(words::stars(record.stars.into()), words::best(record.best))));
    }
    if resumable.is_some() {
        body.push(primary(words::CONTINUE, Action::Resume(name)));
        body.push(Row::Widgets(vec![quiet(words::START_OVER, Action::Open(Card::ConfirmStartOver(name)))]));
    } else {
        let other = begun(context, slot).and_then(|other| other.name);
        body.extend(other.map(|_| Row::Note(words::REPLACES_UNFINISHED.into())));
        body.push(primary(words::PLAY, Action::Deal(name, slot)));
        body.extend(
            other.map(|other| {
                Row::Widgets(vec![quiet(&words::finish(&name_of(other)), Action::Resume(other))])
            }),
        );
    }
    (head, body)
}

/// The pictures of what is still to be collected or cleared.
pub fn open_goals(game: &Game) -> Vec<Row<Action>> {
    const MOST_A_ROW: usize = 4;
    let amounts =
        game.level().goals.targets().map(|target| (target, game.state().remaining(game.level(), target)));
    let open: Vec<_> = amounts.filter(|&(_, left)| left > 0).collect();
    open.chunks(MOST_A_ROW).map(|goals| Row::Goals(goals.to_vec())).collect()
}
