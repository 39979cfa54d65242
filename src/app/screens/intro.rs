//! The card before a Journey level or the Daily.

use super::{Action, Rows, begun, best_text, name_of, primary, quiet, title_of, unfinished};
use crate::app::context::Context;
use crate::board::Game;
use crate::catalog::GameName;
use crate::save::{Session, Slot};
use crate::view::hud::art_of;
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
        body.push(Row::Widgets(vec![quiet(words::START_OVER, Action::Deal(name, slot))]));
    } else {
        body.extend(
            begun(context, slot).map(|other| Row::Note(words::replaces_unfinished(&title_of(other)))),
        );
        body.push(primary(words::PLAY, Action::Deal(name, slot)));
    }
    (head, body)
}

/// The pictures of what is still to be collected or cleared, if anything is.
pub fn open_goals(game: &Game) -> Option<Row<Action>> {
    let amounts =
        game.level().goals.targets().map(|target| (target, game.state().remaining(game.level(), target)));
    let open = amounts.filter(|&(_, left)| left > 0);
    let spoken: Vec<_> = open.clone().map(|(target, left)| words::amount_of(target, left)).collect();
    let pictures = open.map(|(target, left)| (art_of(target), left.to_string())).collect();
    (!spoken.is_empty()).then(|| Row::Goals(pictures, spoken.join(", ")))
}
