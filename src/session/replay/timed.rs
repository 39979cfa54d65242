//! A Blitz game's moves as digits, for codes and the save: a thought, then each move with the thought after it.

use super::{MOVE_DIGITS, moves_from_digits, moves_to_digits};
use crate::formats::envelope::{push_digits, take_digits};
use crate::session::Session;

/// The app's clock counts in these. A thought that is a whole number of them below [`LONG`] takes two digits.
pub const TICK_MS: u32 = 10;
const SHORT_DIGITS: u32 = 2;
/// Any other thought follows this mark, in milliseconds.
const LONG: u32 = 1_023;
const LONG_DIGITS: u32 = 4;

/// `last_thought_ms` is the time that has gone since the last move.
pub fn to_digits(session: &Session, last_thought_ms: u32) -> String {
    let mut digits = String::new();
    for (turn, &swap) in session.log().moves.iter().enumerate() {
        push_thought(&mut digits, session.thought_before(turn));
        digits += &moves_to_digits(&[swap]);
    }
    push_thought(&mut digits, last_thought_ms);
    digits
}

/// Plays them on a game that has just been dealt. `None` unless they are whole, and every move is played.
pub fn play_digits(session: &mut Session, mut digits: &[u8]) -> Option<()> {
    loop {
        let short = take_digits(&mut digits, SHORT_DIGITS)?;
        let thought_ms = if short == LONG { take_digits(&mut digits, LONG_DIGITS)? } else { short * TICK_MS };
        session.think(thought_ms, &mut ());
        if digits.is_empty() {
            return Some(());
        }
        let &swap = moves_from_digits(digits.split_off(..MOVE_DIGITS as usize)?)?.first()?;
        session.play(swap, &mut ()).ok()?;
    }
}

fn push_thought(digits: &mut String, thought_ms: u32) {
    if thought_ms.is_multiple_of(TICK_MS) && thought_ms / TICK_MS < LONG {
        push_digits(digits, thought_ms / TICK_MS, SHORT_DIGITS);
    } else {
        push_digits(digits, LONG, SHORT_DIGITS);
        push_digits(digits, thought_ms, LONG_DIGITS);
    }
}
