//! Judges one turn: picks the measure, finds a rival, and compares the two on fresh refills.

use super::grade::Grade;
use super::pace::Pace;
use super::play_out::{Ending, Reach, is_open_ended, points};
use super::reason::{advantage, merit};
use super::rival::rival;
use super::sample::{Lead, Sample, mean, mean_of};
use super::{Measure, Verdict, WHOLE};
use crate::board::{Chance, Game, Level, Move, Outcome};

/// A win is all but sure when no more than [`SURE_LOSSES`] of this many play-outs are lost.
const SURVEY_PLAY_OUTS: usize = 96;
const SURE_LOSSES: usize = 2;
/// A win is nearly hopeless when neither move has this chance.
const HOPELESS: i64 = WHOLE / 25;
const SLIGHT_RISK: i64 = WHOLE / 50;
/// What every comparison may spend. One that is in doubt may spend [`DOUBT_TIMES`] as much.
const COMPARISON_WORK: u64 = 75_000;
const DOUBT_TIMES: u64 = 5;
const MOST_PLAY_OUTS: usize = 800;
/// Play-outs are added this many at a time, and the sample is never smaller.
const BATCH: usize = 16;

/// The measure of a game as a whole, in which its graph is drawn and its luck is told.
pub(super) fn measure_of_game(level: &Level) -> Measure {
    if level.goals.exist() && !is_open_ended(level) { Measure::Win } else { Measure::Score }
}

/// Whether a better move now leaves as many moves to score with later.
fn plays_every_move(level: &Level) -> bool {
    !level.goals.exist() || (level.rules.gives_stars && !level.goals.has_targets())
}

/// Depends only on what the player could see, and on the move.
pub(super) async fn judge(position: &Game, played: Move, pace: &Pace) -> Verdict {
    let level = position.level();
    let chance = &mut chance_for(position);
    let survey = survey(position, played, chance, pace).await;
    let (aim, reach) = plan(level, &survey);
    let rival = rival(position, played, (aim, reach), chance, pace).await;
    // What is added to a score at the horizon: the points still to come, or less those made before this turn.
    let offset = match reach {
        Reach::Horizon if is_open_ended(level) => -points(position),
        Reach::Horizon => mean_of(&survey.played, |ending| ending.late_points),
        Reach::Outcome | Reach::FinalScore => 0,
    };

    let mut duel = Duel { sample: Sample::default(), aim, offset };
    let start = pace.spent();
    while duel.sample.len() == 0 || duel.needs_more(pace.spent() - start) {
        for _ in 0..BATCH {
            duel.sample.grow(position, (played, rival.unwrap_or(played)), reach, chance, pace).await;
        }
    }

    let measure = duel.measure();
    let grade = if duel.rival_risks_the_win() { Grade::Best } else { Grade::of(duel.lead()) };
    let value = duel.mean(&duel.sample.played, measure);
    let better = rival.filter(|_| grade != Grade::Best);
    let reason = match better {
        Some(better) => Some(advantage(position, better, played, pace).await),
        None => merit(position, played),
    };
    let overall = measure_of_game(level);
    let outlook = if overall == Measure::Win && aim == Measure::Score { &survey } else { &duel.sample };
    Verdict {
        played,
        best: better.unwrap_or(played),
        is_forced: rival.is_none(),
        grade,
        reason,
        measure,
        value,
        best_value: better.map_or(value, |_| duel.mean(&duel.sample.rival, measure)),
        before: duel.mean(&outlook.ordinary, overall),
        expected: duel.mean(&outlook.played, overall),
    }
}

/// What the position is worth with `casual` to move, in the measure of its game.
pub(super) async fn prospect(position: &Game, pace: &Pace) -> i64 {
    let Some(any) = position.legal_moves().iter().next() else { return 0 };
    let level = position.level();
    let chance = &mut chance_for(position);
    let reach = if is_open_ended(level) { Reach::Horizon } else { Reach::Outcome };
    let mut sample = Sample::default();
    let end = pace.spent() + DOUBT_TIMES * COMPARISON_WORK;
    while pace.spent() < end && sample.len() < MOST_PLAY_OUTS {
        sample.grow(position, (any, any), reach, chance, pace).await;
    }
    mean(&sample.ordinary, measure_of_game(level)) - if is_open_ended(level) { points(position) } else { 0 }
}

fn chance_for(position: &Game) -> Chance {
    let state = position.state();
    // Scrambled, since the generator's neighbouring seeds give overlapping runs of numbers.
    Chance(Chance((state.score as u32).rotate_left(16) ^ state.moves_made).draw())
}

/// Plays the move out until it is clear whether the win is in doubt.
async fn survey(position: &Game, played: Move, chance: &mut Chance, pace: &Pace) -> Sample {
    let level = position.level();
    let mut survey = Sample::default();
    let end = pace.spent() + DOUBT_TIMES * COMPARISON_WORK;
    while !is_open_ended(level)
        && survey.len() < SURVEY_PLAY_OUTS
        && (survey.len() < BATCH || pace.spent() < end)
        && !is_in_doubt(level, &survey)
    {
        survey.grow(position, (played, played), Reach::Outcome, chance, pace).await;
    }
    survey
}

fn is_in_doubt(level: &Level, survey: &Sample) -> bool {
    level.goals.exist()
        && survey.played.iter().filter(|ending| ending.outcome != Outcome::Won).count() > SURE_LOSSES
}

fn plan(level: &Level, survey: &Sample) -> (Measure, Reach) {
    if is_open_ended(level) {
        (if level.goals.has_targets() { Measure::Progress } else { Measure::Score }, Reach::Horizon)
    } else if is_in_doubt(level, survey) {
        (Measure::Win, Reach::Outcome)
    } else {
        (Measure::Score, if plays_every_move(level) { Reach::Horizon } else { Reach::FinalScore })
    }
}

/// The move played against its rival.
struct Duel {
    sample: Sample,
    aim: Measure,
    offset: i64,
}

impl Duel {
    fn measure(&self) -> Measure {
        let chance = mean(&self.sample.played, Measure::Win).max(mean(&self.sample.rival, Measure::Win));
        if self.aim == Measure::Win && chance < HOPELESS { Measure::Progress } else { self.aim }
    }

    fn mean(&self, endings: &[Ending], measure: Measure) -> i64 {
        mean(endings, measure) + if measure == Measure::Score { self.offset } else { 0 }
    }

    /// No number of points makes up for that.
    fn rival_risks_the_win(&self) -> bool {
        let lost = |endings| mean_of(endings, |ending| WHOLE * i64::from(ending.outcome == Outcome::Lost));
        self.aim == Measure::Score && lost(&self.sample.rival) > lost(&self.sample.played) + SLIGHT_RISK
    }

    fn lead(&self) -> Lead {
        let measure = self.measure();
        let best_value = self.mean(&self.sample.rival, measure);
        let whole = measure.whole(best_value);
        let mean = (best_value - self.mean(&self.sample.played, measure)) * WHOLE / whole;
        Lead { mean, error: self.sample.error_of_lead(measure, whole) }
    }

    /// The sample goes on while the move may yet be a mistake, and may yet be no fault at all.
    fn needs_more(&self, spent: u64) -> bool {
        let lead = self.lead();
        let margin = 2 * lead.error;
        let is_in_doubt =
            lead.mean + margin > Grade::Mistake.loss() && lead.mean - 2 * margin < Grade::Inaccuracy.loss();
        self.sample.len() < MOST_PLAY_OUTS
            && spent < COMPARISON_WORK * if is_in_doubt { DOUBT_TIMES } else { 1 }
    }
}
