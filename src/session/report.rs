//! A game as JSON, the same for `gemfall-tool play` and the page's `observe()`.

use crate::board::{Outcome, Tally, Target};
use crate::bot::review::{Findings, Grade, Measure, WHOLE};
use crate::formats::json::Json;
use crate::session::Session;

pub fn summary(session: &Session) -> Json {
    let game = session.game();
    let state = game.state();
    let blitz = session.blitz().map(|blitz| blitz.after_thinking(session.thought_ms()));
    let level = game.level();
    let tallies = Tally::ALL.into_iter().filter(|&tally| level.asked(Target::Tally(tally)) > 0);
    let to_go = tallies.fold(Json::object(), |all, tally| {
        all.with(tally.name(), state.remaining(level, Target::Tally(tally)))
    });
    let wells = level.wells.iter().map(|well| {
        Json::object()
            .with("column", well.column_letter().to_string())
            .with("left", well.gifts_left(state))
            .with("wait", state.wells[usize::from(well.column)].wait)
    });
    Json::object()
        .with("board", Json::from_iter(game.grid().to_rows()))
        .with("score", state.score)
        .with("cleared", state.cleared)
        .with("moves", state.moves_made)
        .with("moves_left", game.moves_left())
        .with("time_left_ms", session.time_left_ms())
        .with_some("multiplier", blitz.map(|blitz| blitz.heat.multiplier()))
        .with_some("time_gem", blitz.map(|blitz| blitz.time_gem.map(|cell| cell.to_string())))
        .with("stars", session.stars())
        .with("state", outcome_name(state.outcome))
        .with("legal", Json::from_iter(game.legal_moves().iter().map(|swap| swap.to_string())))
        .with("seed", session.seed)
        .with("code", session.code())
        .with_some("to_go", level.goals.has_tallies().then_some(to_go))
        .with_some("wells", (!level.wells.is_empty()).then(|| wells.collect::<Json>()))
        .with_some("blown", state.blown_fuse().map(|cell| cell.to_string()))
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "playing",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Finished => "finished",
    }
}

/// A review as far as it has got, the same for `gemfall-tool review` and the page's `observe()`.
pub fn review(findings: &Findings) -> Json {
    let share = |share: i64| Json::decimal(share as f64 / WHOLE as f64, 4);
    let turns = findings.verdicts.iter().map(|verdict| {
        let value = |value: i64| match verdict.measure {
            Measure::Win | Measure::Progress => share(value),
            Measure::Score => value.unsigned_abs().into(),
        };
        Json::object()
            .with("move", verdict.played.to_string())
            .with("best", verdict.best.to_string())
            .with("grade", grade_name(verdict.grade))
            .with("measure", measure_name(verdict.measure))
            .with("value", value(verdict.value))
            .with("best_value", value(verdict.best_value))
            .with("forced", verdict.is_forced)
    });
    let accuracy = findings.summary.map(|summary| 100 * summary.accuracy.unwrap_or(WHOLE));
    Json::object()
        .with("accuracy", accuracy.map(|accuracy| Json::decimal(accuracy as f64 / WHOLE as f64, 1)))
        .with("luck", findings.summary.map(|summary| share(summary.luck)))
        .with("luck_measure", measure_name(findings.measure))
        .with("turns", Json::from_iter(turns))
}

pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

pub fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Win => "win",
        Measure::Score => "score",
        Measure::Progress => "progress",
    }
}
