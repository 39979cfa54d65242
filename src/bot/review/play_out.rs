//! One imagined future: a move, and then `casual` playing on against refills that are made up.

use super::pace::Pace;
use super::{Measure, WHOLE};
use crate::board::{Game, Level, Move, Outcome};
use crate::bot::{Bot, Skill};

/// How far ahead moves are compared when only points count. By then the board has forgotten the move, and
/// further turns would add nothing but noise.
pub(super) const HORIZON_MOVES: u32 = 6;
/// A game that may last longer than this is never played to its end.
const LONGEST_PLAY_OUT: u32 = 100;
/// What a turn costs besides its gems and its choice.
pub(super) const WORK_A_TURN: u64 = 6;
/// Keeps the sums of a sample far from overflow.
const MOST_POINTS: u64 = 1 << 36;

/// Where a play-out stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Horizon,
    /// The end of the game, less the finale.
    Outcome,
    FinalScore,
}

/// How a play-out ended.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub outcome: Outcome,
    pub progress: i64,
    pub score: i64,
    /// The part of `score` that came after the horizon.
    pub late_points: i64,
    pub spare_moves: u32,
}

impl Ending {
    pub fn of(game: &Game) -> Self {
        let is_won = game.state().outcome == Outcome::Won;
        Self {
            outcome: game.state().outcome,
            progress: if is_won { WHOLE } else { progress(game) },
            score: points(game),
            late_points: 0,
            spare_moves: game.moves_left().filter(|_| is_won).unwrap_or(0),
        }
    }

    pub fn value(&self, measure: Measure) -> i64 {
        match measure {
            Measure::Win => WHOLE * i64::from(self.outcome == Outcome::Won),
            Measure::Score => self.score,
            Measure::Progress => self.progress,
        }
    }
}

pub(super) fn is_open_ended(level: &Level) -> bool {
    level.moves.is_none_or(|moves| moves > LONGEST_PLAY_OUT)
}

pub(super) fn points(game: &Game) -> i64 {
    game.state().score.min(MOST_POINTS) as i64
}

/// The mean, over the goals, of the share that is done.
fn progress(game: &Game) -> i64 {
    let level = game.level();
    let state = game.state();
    let done = |left: u64, wanted: u64| WHOLE - (WHOLE as u64 * left.min(wanted) / wanted.max(1)) as i64;
    let targets = level
        .goals
        .targets()
        .map(|target| done(state.remaining(level, target).into(), level.asked(target).into()));
    let score_goal = level.goals.score.map(|goal| goal.min(MOST_POINTS));
    let score = score_goal.map(|goal| done(goal.saturating_sub(state.score), goal));
    let (sum, goals) = targets.chain(score).fold((0, 0), |(sum, goals), share| (sum + share, goals + 1));
    sum / goals.max(1)
}

/// `refills` also sets the bot's whims, so two moves that are given the same meet the same fortunes.
pub(super) async fn play_out(
    position: &Game,
    first: Move,
    refills: u32,
    reach: Reach,
    pace: &Pace,
) -> Ending {
    let mut game = position.imagined(refills);
    let mut bot = Bot::new(Skill::Casual, refills);
    let mut next = Some(first);
    let mut moves = 0;
    let mut at_horizon = None;
    while let Some(swap) = next {
        play(&mut game, swap, reach == Reach::FinalScore, pace).await;
        moves += 1;
        if moves == HORIZON_MOVES {
            at_horizon = Some(points(&game));
            if reach == Reach::Horizon {
                break;
            }
        }
        next = choose(&mut bot, &game, pace).await;
    }
    Ending { late_points: at_horizon.map_or(0, |then| points(&game) - then), ..Ending::of(&game) }
}

pub(super) async fn choose(bot: &mut Bot, game: &Game, pace: &Pace) -> Option<Move> {
    pace.pay(game.legal_moves().len() as u64).await;
    bot.pick(game)
}

pub(super) async fn play(game: &mut Game, swap: Move, has_finale: bool, pace: &Pace) {
    let cleared = game.state().cleared;
    // Only legal moves come here, and a refused one would change nothing.
    let _ = game.play_before_finale(swap, &mut ());
    pace.pay(WORK_A_TURN + game.state().cleared - cleared).await;
    if has_finale {
        for cleared in (0..).map_while(|part| game.play_finale_part(part, &mut ())) {
            pace.pay(WORK_A_TURN + cleared).await;
        }
    }
}
