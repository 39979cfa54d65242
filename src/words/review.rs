//! What a review says.

use std::fmt::{self, Display};

use super::{Grouped, color_name, score_or_dash};
use crate::board::{Blocker, Move, Piece, Special, Tally, Target};
use crate::bot::review::{Grade, Measure, Reason, Verdict, WHOLE};

pub const REVIEW: &str = "Review";
pub const BACK_TO_REVIEW: &str = "Back to review";
pub const LEAVING_ENDS_TRY: &str = "Going back to the review ends this try.";
pub const STEP_BACK: &str = "Step back";
pub const NEXT_MISTAKE: &str = "Next mistake";
pub const TRY_FROM_HERE: &str = "Try from here";
pub const PLAYED: &str = "Played";
pub const BETTER: &str = "Better";
pub const ACCURACY: &str = "Accuracy";
pub const NO_MISTAKES: &str = "No mistakes were found in this game.";
pub const NO_MISTAKES_YET: &str = "No mistakes have been found so far.";
pub const HOW_KEYS_WORK: &str = "Left and Right step, and Down and Up jump between mistakes. \
    Space shows the move played, H the better one, and Tab reaches the buttons";
pub const HOW_REPLAY_KEYS_WORK: &str = "Left and Right step, Space pauses, and Tab reaches the buttons";

/// To the nearest whole per cent.
fn percent(share: i64) -> i64 {
    (share.abs() * 100 + WHOLE / 2) / WHOLE
}

pub fn value(measure: Measure, value: i64) -> String {
    match measure {
        Measure::Win | Measure::Progress => format!("{}%", percent(value)),
        Measure::Score => Grouped(value.unsigned_abs()).to_string(),
    }
}

/// What a move is worth, on its button.
pub fn worth(measure: Measure, worth: i64) -> String {
    let worth = value(measure, worth);
    match measure {
        Measure::Win => format!("{worth} to win"),
        Measure::Score => format!("about {worth} points"),
        Measure::Progress => format!("{worth} of the goals"),
    }
}

pub fn graph_caption(measure: Measure) -> &'static str {
    if measure == Measure::Win { "CHANCE OF WINNING" } else { "EXPECTED SCORE" }
}

pub fn accuracy(accuracy: Option<i64>) -> impl Display {
    score_or_dash(accuracy.map(|accuracy| percent(accuracy) as u64))
}

pub fn accuracy_caption(share: Option<i64>) -> impl Display {
    fmt::from_fn(move |f| write!(f, "ACCURACY {}", accuracy(share)))
}

pub fn fault_caption(fault: Grade) -> &'static str {
    match fault {
        Grade::Blunder => "Blunders",
        Grade::Mistake => "Mistakes",
        Grade::Inaccuracy | Grade::Good | Grade::Best => "Inaccuracies",
    }
}

pub fn say_faults(verdicts: &[Verdict]) -> String {
    let faults = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|fault| {
        format!(
            "{}: {}",
            fault_caption(fault),
            verdicts.iter().filter(|verdict| verdict.grade == fault).count()
        )
    });
    faults.join(". ")
}

pub fn reviewing(turn: usize, turns: usize) -> String {
    format!("Reviewing move {turn} of {turns}…")
}

/// `number` counts from 1.
pub fn comment(number: usize, verdict: &Verdict) -> String {
    let grade = match verdict.grade {
        _ if verdict.is_forced => return format!("Move {number} was the only move."),
        Grade::Best => format!("Move {number} was the best."),
        Grade::Good => format!("Move {number} was good."),
        Grade::Inaccuracy => format!("Move {number} was an inaccuracy."),
        Grade::Mistake => format!("Move {number} was a mistake."),
        Grade::Blunder => format!("Move {number} was a blunder."),
    };
    match verdict.reason.map(reason) {
        None => grade,
        Some(reason) if verdict.grade == Grade::Best => format!("{grade} It {reason}."),
        Some(reason) => format!("{grade}\nThe better move {reason}."),
    }
}

pub fn say_moves(verdict: &Verdict) -> String {
    let say = |name, swap: Move, value| {
        format!("{name}: {} with {}, {}.", swap.from, swap.to, worth(verdict.measure, value))
    };
    let played = say(PLAYED, verdict.played, verdict.value);
    if verdict.grade == Grade::Best {
        played
    } else {
        format!("{played} {}", say(BETTER, verdict.best, verdict.best_value))
    }
}

pub fn say_accuracy(accuracy: Option<i64>) -> String {
    match accuracy {
        Some(accuracy) => format!("Accuracy {} out of 100.", percent(accuracy)),
        None => "There was no move to choose.".into(),
    }
}

pub fn luck(measure: Measure, luck: i64) -> String {
    // A chance of winning swings much further than a score does.
    let (little, much) = if measure == Measure::Win { (20, 55) } else { (10, 30) };
    let size = percent(luck);
    match (measure, luck > 0) {
        _ if size < little => "Luck played little part: the new gems fell about as expected.".into(),
        (Measure::Win, true) if size < much => "You had some luck: the new gems helped you.".into(),
        (Measure::Win, true) => "You were very lucky: the new gems did much of the work.".into(),
        (Measure::Win, false) if size < much => {
            "You were a little unlucky: the new gems held you back.".into()
        }
        (Measure::Win, false) => "You were very unlucky: the new gems fell badly for you.".into(),
        (_, true) => format!("You were lucky: the new gems added about {size}% to your score."),
        (_, false) => format!("You were unlucky: the new gems cost you about {size}% of your score."),
    }
}

fn special_name(piece: Piece) -> &'static str {
    match piece.special() {
        Some(Special::Row | Special::Column) => "line gem",
        Some(Special::Cross) => "cross",
        Some(Special::Bomb) => "bomb",
        Some(Special::Burst) => "burst",
        Some(Special::Firefly) => "firefly",
        None => "rainbow",
    }
}

/// `1 more crate`, `2 more crates`.
fn more(count: u32, noun: &str) -> String {
    format!("{count} more {noun}{}", if count == 1 { "" } else { "s" })
}

/// What the move does, as a sentence without its subject.
pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Wins => "wins at once".into(),
        Reason::Defuses => "clears a fuse that is about to blow".into(),
        Reason::Combines => "combines two specials".into(),
        Reason::Makes(piece) => format!("makes a {}", special_name(piece)),
        Reason::Takes(Target::Collect(color), count) => {
            format!("collects {count} more {}", color_name(color))
        }
        Reason::Takes(Target::Gems, count) => format!("clears {}", more(count, "gem")),
        Reason::Takes(Target::Clear(Blocker::Ice), count) => format!("breaks {count} more ice"),
        Reason::Takes(Target::Clear(Blocker::Crates), count) => format!("hits {}", more(count, "crate")),
        Reason::Takes(Target::Clear(Blocker::Chains), count) => format!("breaks {}", more(count, "chain")),
        Reason::Takes(Target::Clear(Blocker::Moss), count) => format!("clears {count} more moss"),
        Reason::Takes(Target::Clear(Blocker::Keys) | Target::Tally(Tally::Keys), count) => {
            format!("brings {} home", more(count, "key"))
        }
        Reason::Takes(Target::Clear(Blocker::Boulders) | Target::Tally(Tally::Boulders), count) => {
            format!("breaks {}", more(count, "boulder"))
        }
        Reason::Takes(Target::Clear(Blocker::Fuses) | Target::Tally(Tally::Fuses), count) => {
            format!("clears {}", more(count, "fuse"))
        }
        Reason::Takes(Target::Tally(tally), 1) => format!("fires 1 more {}", special_name(tally.piece())),
        Reason::Takes(Target::Tally(tally), count) => format!("fires {count} more {}", tally.name()),
        Reason::MakesWay(blocker, count) => {
            format!("clears {} from under the {}", more(count, "gem"), blocker.name())
        }
        Reason::Fires(piece) => format!("sets off a {}", special_name(piece)),
        Reason::Keeps(piece) => format!("keeps the {} for later", special_name(piece)),
        Reason::SetsUpCombo => "lines up two specials".into(),
        Reason::SetsUpSpecial => "sets up a special".into(),
        Reason::Cascades => "starts a cascade".into(),
        Reason::Scores(points) => format!("scores {} more points at once", Grouped(points)),
        Reason::IsLower => "clears lower on the board".into(),
        Reason::HasBetterOdds => "has more to hope for from the new gems".into(),
        Reason::LeavesBetterBoard => "leaves a better board".into(),
    }
}
