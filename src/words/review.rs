//! What a review says.

use std::fmt::{self, Display};

use super::mechanics::takes_more;
use super::{Grouped, Message, say_count, score_or_dash, sentences};
use crate::board::{Move, Piece, Special};
use crate::bot::review::{Grade, Measure, Reason, Verdict, WHOLE};

pub const REVIEW: Message = message!("Review");
pub const BACK_TO_REVIEW: Message = message!("Back to review");
pub const LEAVING_ENDS_TRY: Message = message!("Going back to the review ends this try.");
pub const STEP_BACK: Message = message!("Step back");
pub const NEXT_MISTAKE: Message = message!("Next mistake");
pub const TRY_FROM_HERE: Message = message!("Try from here");
/// The move that was played, and below it the better one.
pub const PLAYED: Message = message!("Played");
pub const BETTER: Message = message!("Better");
pub const ACCURACY: Message = message!("Accuracy");
pub const NO_MISTAKES: Message = message!("No mistakes were found in this game.");
pub const NO_MISTAKES_YET: Message = message!("No mistakes have been found so far.");
pub const HOW_KEYS_WORK: Message = message!(
    "Left and Right step, and Down and Up jump between mistakes. \
    Space shows the move played, H the better one, and Tab reaches the buttons"
);
pub const HOW_REPLAY_KEYS_WORK: Message =
    message!("Left and Right step, Space pauses, and Tab reaches the buttons");

/// To the nearest whole per cent.
fn percent(share: i64) -> i64 {
    (share.abs() * 100 + WHOLE / 2) / WHOLE
}

pub fn value(measure: Measure, value: i64) -> String {
    match measure {
        Measure::Win | Measure::Progress => super::percent(percent(value) as u32).to_string(),
        Measure::Score => Grouped(value.unsigned_abs()).to_string(),
    }
}

/// What a move is worth, on its button. `worth` is such as "60%".
pub fn worth(measure: Measure, worth_in_full: i64) -> String {
    let worth = value(measure, worth_in_full);
    match measure {
        Measure::Win => say!("{worth} to win", worth),
        Measure::Score => {
            // A mean of trial games is not known to its last digit.
            let count = (worth_in_full.unsigned_abs() + 5) / 10 * 10;
            say!(["about {count} point", "about {count} points"], count)
        }
        Measure::Progress => say!("{worth} of the goals", worth),
    }
}

pub fn graph_caption(measure: Measure) -> &'static str {
    if measure == Measure::Win { text!("CHANCE OF WINNING") } else { text!("EXPECTED SCORE") }
}

pub fn accuracy(accuracy: Option<i64>) -> impl Display {
    score_or_dash(accuracy.map(|accuracy| percent(accuracy) as u64))
}

pub fn accuracy_caption(share: Option<i64>) -> impl Display {
    fmt::from_fn(move |f| phrase!("ACCURACY {accuracy}", accuracy = accuracy(share)).fmt(f))
}

pub fn fault_caption(fault: Grade) -> &'static str {
    match fault {
        Grade::Blunder => text!("Blunders"),
        Grade::Mistake => text!("Mistakes"),
        Grade::Inaccuracy | Grade::Good | Grade::Best => text!("Inaccuracies"),
    }
}

pub fn say_faults(verdicts: &[Verdict]) -> String {
    let count = |fault| verdicts.iter().filter(|verdict| verdict.grade == fault).count();
    let faults = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    let [inaccuracies, mistakes, blunders] =
        faults.map(|fault| say_count(fault_caption(fault), count(fault)));
    sentences(&[&inaccuracies, &mistakes, &blunders])
}

pub fn reviewing(turn: usize, turns: usize) -> String {
    say!("Reviewing move {turn} of {turns}…", turn, turns)
}

/// Its place `grade` is one of these sentences, and `reason` is such as "makes a bomb". Moves count from 1.
pub fn comment(number: usize, verdict: &Verdict) -> String {
    let grade = match verdict.grade {
        _ if verdict.is_forced => return say!("Move {number} was the only move.", number),
        Grade::Best => say!("Move {number} was the best.", number),
        Grade::Good => say!("Move {number} was good.", number),
        Grade::Inaccuracy => say!("Move {number} was an inaccuracy.", number),
        Grade::Mistake => say!("Move {number} was a mistake.", number),
        Grade::Blunder => say!("Move {number} was a blunder.", number),
    };
    match verdict.reason.map(reason) {
        None => grade,
        Some(reason) if verdict.grade == Grade::Best => say!("{grade} It {reason}.", grade, reason),
        Some(reason) => say!("{grade}\nThe better move {reason}.", grade, reason),
    }
}

/// `name` is Played or Better, and `from` and `to` are the cells that change places.
pub fn say_moves(verdict: &Verdict) -> String {
    let say = |name: Message, Move { from, to }, value| {
        say!("{name}: {from} with {to}, {worth}.", name, from, to, worth = worth(verdict.measure, value))
    };
    let played = say(PLAYED, verdict.played, verdict.value);
    if verdict.grade == Grade::Best {
        played
    } else {
        sentences(&[&played, &say(BETTER, verdict.best, verdict.best_value)])
    }
}

pub fn say_accuracy(accuracy: Option<i64>) -> String {
    match accuracy {
        Some(accuracy) => say!("Accuracy {accuracy} out of 100.", accuracy = percent(accuracy)),
        None => text!("There was no move to choose.").into(),
    }
}

pub fn luck(measure: Measure, luck: i64) -> String {
    // A chance of winning swings much further than a score does.
    let (little, much) = if measure == Measure::Win { (20, 55) } else { (10, 30) };
    let size = percent(luck);
    match (measure, luck > 0) {
        _ if size < little => text!("Luck played little part: the new gems fell about as expected.").into(),
        (Measure::Win, true) if size < much => text!("You had some luck: the new gems helped you.").into(),
        (Measure::Win, true) => text!("You were very lucky: the new gems did much of the work.").into(),
        (Measure::Win, false) if size < much => {
            text!("You were a little unlucky: the new gems held you back.").into()
        }
        (Measure::Win, false) => text!("You were very unlucky: the new gems fell badly for you.").into(),
        (_, true) => say!("You were lucky: the new gems added about {size}% to your score.", size),
        (_, false) => say!("You were unlucky: the new gems cost you about {size}% of your score.", size),
    }
}

/// The reasons that a move makes this special, sets it off, and keeps it.
fn reasons_of(piece: Piece) -> [Message; 3] {
    match piece.special() {
        Some(Special::Row | Special::Column) => [
            message!("reason": "makes a line gem"),
            message!("reason": "sets off a line gem"),
            message!("reason": "keeps the line gem for later"),
        ],
        Some(Special::Cross) => [
            message!("reason": "makes a cross"),
            message!("reason": "sets off a cross"),
            message!("reason": "keeps the cross for later"),
        ],
        Some(Special::Bomb) => [
            message!("reason": "makes a bomb"),
            message!("reason": "sets off a bomb"),
            message!("reason": "keeps the bomb for later"),
        ],
        Some(Special::Burst) => [
            message!("reason": "makes a burst"),
            message!("reason": "sets off a burst"),
            message!("reason": "keeps the burst for later"),
        ],
        Some(Special::Firefly) => [
            message!("reason": "makes a firefly"),
            message!("reason": "sets off a firefly"),
            message!("reason": "keeps the firefly for later"),
        ],
        None => [
            message!("reason": "makes a rainbow"),
            message!("reason": "sets off a rainbow"),
            message!("reason": "keeps the rainbow for later"),
        ],
    }
}

/// What a move does: the rest of a sentence that begins "It" or "The better move".
pub fn reason(reason: Reason) -> String {
    let plain = match reason {
        Reason::Takes(target, count) => return takes_more(target, count),
        Reason::MakesWay(_, count) => {
            return say!("reason": ["clears {count} more gem from under the keys", "clears {count} more gems from under the keys"], count);
        }
        Reason::Scores(count) => {
            return say!("reason": ["scores {count} more point at once", "scores {count} more points at once"], count);
        }
        Reason::Makes(piece) => reasons_of(piece)[0],
        Reason::Fires(piece) => reasons_of(piece)[1],
        Reason::Keeps(piece) => reasons_of(piece)[2],
        Reason::Wins => message!("reason": "wins at once"),
        Reason::Defuses => message!("reason": "clears a fuse that is about to blow"),
        Reason::Combines => message!("reason": "combines two specials"),
        Reason::SetsUpCombo => message!("reason": "lines up two specials"),
        Reason::SetsUpSpecial => message!("reason": "sets up a special"),
        Reason::Cascades => message!("reason": "starts a cascade"),
        Reason::IsLower => message!("reason": "clears lower on the board"),
        Reason::HasBetterOdds => message!("reason": "has more to hope for from the new gems"),
        Reason::LeavesBetterBoard => message!("reason": "leaves a better board"),
    };
    plain.into()
}
