//! The moves and stars that would put a designer's level in the Journey's bands.

use super::games::{Seeds, Win, percentile, wins};
use crate::board::Level;
use crate::bot::Skill;

/// The casual bot ignores the move limit, so one game this long tells how it would fare under every shorter one.
pub const LONGEST_MOVES: u32 = 99;
/// How many times the seeds are played for one piece of advice.
pub const PASSES: u64 = 3;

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

/// `None` if no limit up to [`LONGEST_MOVES`] is enough.
pub fn advise(level: &Level, seeds: Seeds, on_game: &(dyn Fn() + Sync)) -> Option<Advice> {
    let wins_in = |moves, skill| wins(&Level { moves: Some(moves), ..level.clone() }, skill, seeds, on_game);
    let needed = wins_in(LONGEST_MOVES, Skill::Casual).into_iter().map(|win| u64::from(win.moves_needed));
    let with_losses = needed.chain(std::iter::repeat(u64::MAX)).take(seeds.count as usize);
    let moves = u32::try_from(percentile(with_losses, casual_aim_percent(level))?).ok()?.max(1);
    let stars = || star_scores(level, &wins_in(moves, Skill::Casual), &wins_in(moves, Skill::Expert));
    Some(Advice { moves, stars: level.rules.gives_stars.then(stars).flatten() })
}

/// One star for any win, two for the casual bot's middling win, and three for the expert's.
fn star_scores(level: &Level, casual: &[Win], expert: &[Win]) -> Option<[u64; 3]> {
    let score = |wins: &[Win], percent| percentile(wins.iter().map(|win| win.score), percent);
    let lowest = score(casual, 0)?.min(score(expert, 0).unwrap_or(u64::MAX));
    let one = level.goals.score.unwrap_or(rounded(lowest - lowest / 10)).max(1);
    let a_step_above = |score: u64| score.saturating_add(score / 5 + 1);
    let two = rounded(score(casual, 50)?.max(a_step_above(one)));
    let three = rounded(score(casual, 85)?.max(score(expert, 50).unwrap_or(0)).max(a_step_above(two)));
    Some([one, two, three])
}

/// Down to two significant digits, which takes off less than a tenth.
fn rounded(score: u64) -> u64 {
    score - score % 10_u64.pow(score.checked_ilog10().unwrap_or(0).saturating_sub(1))
}
