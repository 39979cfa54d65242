//! The moves and stars that would put a designer's level in the Journey's bands.

use super::wins::{Wins, percentile};
use crate::board::Level;
use crate::bot::Skill;

/// The casual bot ignores the move limit, so one game this long tells how it would fare under every shorter one.
pub const LONGEST_MOVES: u32 = 99;
/// How many times the seeds are played for one piece of advice.
pub const MOST_TRIALS: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub struct Advice {
    /// The fewest with which the casual bot wins as often as [`casual_aim_percent`] asks.
    pub moves: u32,
    /// For that many moves, under rules that give stars.
    pub stars: Option<[u64; 3]>,
}

/// The middle of the band for a teaching, a hard or an ordinary level.
pub fn casual_aim_percent(level: &Level) -> usize {
    match (level.hand.is_empty(), level.is_hard) {
        (false, _) => 95,
        (true, true) => 40,
        (true, false) => 70,
    }
}

/// The bot and the move limit of the trial that follows those `played`, of `games` games each.
pub fn next_trial(level: &Level, games: u32, played: &[Wins]) -> Option<(Skill, u32)> {
    match played {
        [] => Some((Skill::Casual, LONGEST_MOVES)),
        [long] if level.rules.gives_stars => Some((Skill::Casual, fewest_moves(level, games, long)?)),
        [long, _] => Some((Skill::Expert, fewest_moves(level, games, long)?)),
        _ => None,
    }
}

/// `None` if no limit up to [`LONGEST_MOVES`] is enough.
pub fn conclude(level: &Level, games: u32, trials: &[Wins]) -> Option<Advice> {
    let moves = fewest_moves(level, games, trials.first()?)?;
    let stars = if let [_, casual, expert] = trials { star_scores(level, casual, expert) } else { None };
    Some(Advice { moves, stars })
}

fn fewest_moves(level: &Level, games: u32, long_wins: &Wins) -> Option<u32> {
    let needed = long_wins.games.iter().map(|win| u64::from(win.moves_needed));
    let with_losses = needed.chain(std::iter::repeat(u64::MAX)).take(games as usize);
    Some(u32::try_from(percentile(with_losses, casual_aim_percent(level))?).ok()?.max(1))
}

/// One star for any win, two for the casual bot's middling win, and three for the expert's.
fn star_scores(level: &Level, casual: &Wins, expert: &Wins) -> Option<[u64; 3]> {
    let lowest = casual.score_at(0)?.min(expert.score_at(0).unwrap_or(u64::MAX));
    let high = casual.score_at(85)?.max(expert.median_score().unwrap_or(0));
    Some(stars_from(level, lowest, casual.median_score()?, high))
}

/// Rounds three winning scores, and keeps them apart.
pub fn stars_from(level: &Level, lowest: u64, middling: u64, high: u64) -> [u64; 3] {
    let one = level.goals.score.unwrap_or(rounded(lowest - lowest / 10)).max(1);
    let a_step_above = |score: u64| score.saturating_add(score / 5 + 1);
    let two = rounded(middling.max(a_step_above(one)));
    [one, two, rounded(high.max(a_step_above(two)))]
}

/// Down to two significant digits, which takes off less than a tenth.
fn rounded(score: u64) -> u64 {
    score - score % 10_u64.pow(score.checked_ilog10().unwrap_or(0).saturating_sub(1))
}
