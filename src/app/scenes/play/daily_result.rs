//! How a Daily has ended, and its card. It has no goal to win, so its medal sets the mood.

use super::pause::leave_button;
use crate::app::action::{Action, Card, Command};
use crate::app::context::Context;
use crate::app::daily::card;
use crate::app::rows::{Rows, primary, quiet, quiet_row, review_button, share_action};
use crate::bot::Medal;
use crate::catalog::Date;
use crate::save::Origin;
use crate::session::Session;
use crate::view::ending::{Mood, Nearness, Verdict};
use crate::view::line::Line;
use crate::view::page::{Look, Row};
use crate::words::{self, Grouped, daily as said};

/// Seconds after the card opens.
const MEDAL_LANDS: f32 = 0.45;

pub fn verdict(session: &Session, context: &Context) -> Verdict {
    let score = session.score();
    let marks = context.par.of(session).marks;
    let (to_reach, title, detail) = match (session.rival, marks) {
        (Some(rival), _) => {
            let title = said::against_friend(score.cmp(&rival.score));
            (rival.score.saturating_add(1), title, words::margin(score, rival.score))
        }
        (None, Some(marks)) => {
            let title = said::heading(marks.medal(score), session.counted_name().is_some());
            (marks.0[0], title, said::next_medal(marks, score).unwrap_or_default())
        }
        // Only a script or a reload gets here before the bots. The card is mended when they are done.
        (None, None) => (u64::MAX, words::OUT_OF_MOVES.text(), String::new()),
    };
    let mood = match Nearness::of_score(score, to_reach) {
        _ if score >= to_reach => Mood::Triumph,
        Nearness { is_near: true, .. } => Mood::NearMiss,
        Nearness { is_near: false, .. } => Mood::Rout,
    };
    Verdict { mood, title: Line::of(title), detail: Line::of(detail) }
}

pub fn rows(date: Date, session: &Session, is_new_best: bool, context: &Context) -> Rows {
    let standards = context.par.of(session);
    let earned = standards.marks.map_or(Medal::Unearned, |marks| marks.medal(session.score()));
    let Verdict { mood, title, detail } = verdict(session, context);
    let mut head = vec![
        Row::Heading(title.to_string()),
        Row::Medals { marks: standards.marks, earned, lands: Some(MEDAL_LANDS) },
        Row::Number(Grouped(session.score()).to_string()),
    ];
    if standards.par.is_some_and(|par| session.score() > par) {
        head.push(Row::Subtitle(words::PAR_BEATEN.into()));
    } else if is_new_best {
        head.push(Row::Subtitle(words::NEW_BEST.into()));
    }
    head.extend((!detail.is_empty()).then(|| Row::Note(detail.to_string())));
    head.extend(session.is_hinted.then(|| Row::Note(words::HINTED.into())));

    let mut body = vec![card::stats(date, standards, session.score(), context)];
    body.extend(words::not_recorded(session).map(|note| Row::Note(note.into())));
    let share = (words::SHARE, share_action(session));
    let retry = (words::PLAY_AGAIN, Action::Do(Command::Restart));
    let [first, second] = if mood == Mood::Triumph { [share, retry] } else { [retry, share] };
    body.push(primary(first.0, first.1));
    let mut again = vec![quiet(second.0, second.1)];
    again.extend(card::par_button(date, context));
    body.push(Row::Widgets(again));
    if date == context.today() && context.save.records.get(context.todays_daily()).best == 0 {
        body.push(quiet_row(words::TODAYS_DAILY, Action::Open(Card::Intro(context.todays_daily()))));
    }
    let mut others = vec![leave_button(session, context)];
    others.extend(review_button(Look::Quiet, session, Origin::Result));
    others.extend(context.review_behind(session).is_none().then(|| card::calendar_button(date)));
    body.push(Row::Widgets(others));
    (head, body)
}
