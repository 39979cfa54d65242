//! Finds the move to set against the one played, by successive halving.

use super::pace::Pace;
use super::play_out::{Ending, Reach, WORK_A_TURN, play_out};
use super::{Measure, WHOLE};
use crate::board::{Chance, Game, Move, Outcome};
use crate::bot::quick_pick::from_joining_gem;
use crate::bot::search::{choices, is_combo, trial};

/// Whole play-outs are dear, so the expert's two-move look picks the moves that get them.
const SHORTLIST: usize = 8;
const SHORTLIST_WORK: u64 = 10_000;
const WORK_A_ROUND: u64 = 22_000;
/// A round ends here even with work to spare, as it may have when the game is nearly over.
const MOST_TRIALS: u32 = 128;
/// A win with moves in hand says more about the chance of winning than a narrow one does.
const SPARE_MOVE: i64 = WHOLE / 12;

pub(super) fn is_same(game: &Game, a: Move, b: Move) -> bool {
    a == b || (a == b.reversed() && !is_combo(game, a))
}

/// The best of the moves other than `played`, or `None` if that was forced.
pub(super) async fn rival(
    position: &Game,
    played: Move,
    (measure, reach): (Measure, Reach),
    chance: &mut Chance,
    pace: &Pace,
) -> Option<Move> {
    let others = choices(position).filter(|&swap| !is_same(position, swap, played));
    let mut field: Vec<(Move, i64)> = others.map(|swap| (swap, 0)).collect();
    while field.len() > 1 {
        let is_shortlisting = field.len() > SHORTLIST;
        let end = pace.spent() + if is_shortlisting { SHORTLIST_WORK } else { WORK_A_ROUND };
        for _ in 0..MOST_TRIALS {
            let refills = chance.draw();
            for (swap, total) in &mut field {
                *total += if is_shortlisting {
                    glance(position.imagined(refills), *swap, pace).await
                } else {
                    merit(play_out(position, *swap, refills, reach, pace).await, measure)
                };
            }
            if pace.spent() >= end {
                break;
            }
        }
        let half = field.len().div_ceil(2);
        keep_best(&mut field, if is_shortlisting { half.max(SHORTLIST) } else { half });
        if is_shortlisting && field.len() == SHORTLIST {
            field.iter_mut().for_each(|(_, total)| *total = 0);
        }
    }
    let &(best, _) = field.first()?;
    Some(if is_combo(position, best) { best } else { from_joining_gem(position, best) })
}

fn keep_best(field: &mut Vec<(Move, i64)>, how_many: usize) {
    while field.len() > how_many {
        let worst = (0..field.len()).min_by_key(|&index| field[index].1);
        field.remove(worst.unwrap_or(0));
    }
}

async fn glance(mut game: Game, swap: Move, pace: &Pace) -> i64 {
    let cleared = game.state().cleared;
    let worth = trial(&mut game, swap);
    pace.pay(3 * WORK_A_TURN + game.state().cleared - cleared).await;
    worth
}

/// Wins alone are too coarse to rank moves by a handful of play-outs, so near misses and easy wins count too.
fn merit(ending: Ending, measure: Measure) -> i64 {
    match measure {
        Measure::Score if ending.outcome == Outcome::Lost => 0,
        Measure::Score => ending.score,
        Measure::Win | Measure::Progress => {
            ending.value(Measure::Win)
                + 2 * ending.progress
                + SPARE_MOVE * i64::from(ending.spare_moves.min(6))
        }
    }
}
