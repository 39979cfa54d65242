//! The card that shares a finished Daily without its moves. It shows what will be sent, as the review grades it.

use crate::app::action::Action;
use crate::app::analysis::Analysis;
use crate::app::context::Context;
use crate::app::rows::{Rows, primary, quiet_row};
use crate::bot::Medal;
use crate::bot::review::{Grade, Verdict};
use crate::catalog::GameName;
use crate::paint::Art;
use crate::save::FirstTry;
use crate::session::Session;
use crate::view::page::Row;
use crate::words::summary::{self as said, Summary};
use crate::words::{self, Grouped};

/// Whether the review has graded more moves since the last call.
pub fn has_news(session: &Session, context: &mut Context) -> bool {
    Analysis::of(session, &mut context.analysis).has_news()
}

pub fn rows(session: &Session, context: &Context) -> Rows {
    let analysis = context.analysis.as_ref().filter(|analysis| analysis.is_of(session));
    let mut grades = vec![None; session.log().moves.len()];
    if let Some(analysis) = analysis {
        for (grade, verdict) in grades.iter_mut().zip(&analysis.findings().verdicts) {
            *grade = Some(grade_of(verdict));
        }
    }
    let medal = context.par.of(session).marks.map(|marks| marks.medal(session.score()));
    let share = match medal.and_then(|medal| summary(session, medal, &grades, context)) {
        Some(text) => primary(words::SHARE, Action::ShareText(text)),
        None => primary(said::GRADING, Action::Stay),
    };
    let medal = medal.unwrap_or_default();
    let head = vec![
        Row::Heading(words::title(session)),
        Row::Badge(Art::Medal(medal as u8), words::daily::medal_name(medal)),
        Row::Number(Grouped(session.score()).to_string()),
        Row::Grades(grades),
    ];
    let replay = quiet_row(said::SHARE_REPLAY, Action::Share(session.clone().into()));
    (head, vec![Row::Note(said::SPOILS_NOTHING.into()), share, replay])
}

fn grade_of(verdict: &Verdict) -> Grade {
    if verdict.is_forced { Grade::Best } else { verdict.grade }
}

/// `None` until every move has its grade.
fn summary(session: &Session, medal: Medal, grades: &[Option<Grade>], context: &Context) -> Option<String> {
    let date = session.name?.date()?;
    let score = session.score();
    let address = context.host.address.as_deref().unwrap_or_default();
    let summary = Summary {
        session,
        date,
        medal,
        is_first_try: context.save.records.day(date).first_try == FirstTry::Scored(score),
        grades: &grades.iter().copied().collect::<Option<Vec<_>>>()?,
        link: &format!("{address}?level={}&beat={score}", GameName::Daily(date)),
    };
    Some(summary.text())
}
