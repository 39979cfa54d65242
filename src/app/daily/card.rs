//! The card of one day, the question before par's game, and the rows that the result card shares with them.

use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::app::par::{DailyDeal, Standards};
use crate::app::rows::{Rows, best_stat, icon, primary, quiet, quiet_row, share_action, tip_row};
use crate::catalog::{Date, GameName};
use crate::paint::Icon;
use crate::save::{Bookmark, FirstTry, Timing};
use crate::view::page::{Row, Widget};
use crate::words::{self, Grouped, daily as said};

/// `ways_in` are the buttons that begin or resume a counted game.
pub fn rows(date: Date, ways_in: Vec<Row<Action>>, context: &Context) -> Rows {
    let name = GameName::Daily(date);
    let fresh = context.deal(name);
    let level = fresh.game().level();
    let standards = context.par.on(Some(DailyDeal::of_day(date)));
    let day = context.save.records.day(date);
    let mut head = vec![
        Row::Heading(words::game_name(name)),
        Row::Subtitle(words::built_in(&level.name).into()),
        Row::Medals { marks: standards.marks, earned: day.medal, lands: None },
        Row::Text(words::goal_line(level)),
    ];
    head.extend(tip_row(words::built_in(&level.tip)).filter(|_| day.first_try == FirstTry::Untried));

    let note = match day.timing {
        _ if day.has_seen_par => said::PAR_WAS_SEEN,
        Timing::Unplayed | Timing::Late if date < context.today() => said::MENDS_NO_STREAK,
        Timing::Unplayed | Timing::Late | Timing::OnTime => words::PAR_MEANS,
    };
    let mut body = vec![stats(date, standards, 0, context), Row::Note(note.into())];
    if day.has_seen_par {
        body.push(primary(said::PRACTISE, context.start(fresh)));
    } else {
        body.extend(ways_in);
    }
    let is_over_calendar = matches!(context.save.bookmark, Some(Bookmark::Calendar(_)));
    let mut others = Vec::from_iter((!is_over_calendar).then(|| calendar_button(date)));
    others.extend(par_button(date, context));
    let games = context.save.finished().map(|game| &game.session);
    let best = games.filter(|game| game.counted_name() == Some(name)).max_by_key(|game| game.score());
    others.extend(best.map(|game| icon(Icon::Share, words::SHARE, share_action(game))));
    body.extend((!others.is_empty()).then_some(Row::Widgets(others)));
    (head, body)
}

/// They repeat neither each other nor `shown_score`.
pub fn stats(date: Date, standards: Standards, shown_score: u64, context: &Context) -> Row<Action> {
    let record = context.save.records.get(GameName::Daily(date));
    let first_try = if let FirstTry::Scored(score) = record.day.first_try { Some(score) } else { None };
    let first_try = first_try.filter(|&score| score != record.best && score != shown_score);
    let mut stats = Vec::from_iter(first_try.map(|score| (said::FIRST_TRY, Grouped(score).to_string())));
    stats.extend(best_stat(record, shown_score));
    stats.push((words::PAR, words::score_or_dash(standards.par).to_string()));
    stats.push((words::STREAK, context.save.records.streak(context.today()).to_string()));
    Row::Stats(stats)
}

pub fn calendar_button(date: Date) -> Widget<Action> {
    quiet(said::CALENDAR, Action::Go(Destination::Calendar(date)))
}

/// Only once a counted game of that day has been finished.
pub fn par_button(date: Date, context: &Context) -> Option<Widget<Action>> {
    let name = GameName::Daily(date);
    let record = context.save.records.get(name);
    let action =
        if record.day.has_seen_par { Action::AwaitPar(date) } else { Action::Open(Card::WatchPar(date)) };
    (record.best > 0).then(|| quiet(said::WATCH_PAR, action))
}

/// The harmless answer has the focus.
pub fn par_question_rows(date: Date) -> Rows {
    let head =
        vec![Row::Heading(said::WATCH_PAR_QUESTION.into()), Row::Text(said::WATCHING_PAR_COSTS.into())];
    let watch = quiet_row(words::WATCH, Action::AwaitPar(date));
    (head, vec![primary(said::NOT_YET, Action::Close), watch])
}
