//! The replay code of a game on a custom level, which carries that level with it.

use super::{
    CodeFault, ENDING_DIGITS, ENVELOPE, SEED_DIGITS, ending_fingerprint, moves_from_digits, moves_to_digits,
};
use crate::formats::envelope::{push_digits, take_digits};
use crate::formats::{level_code, level_file};
use crate::session::Session;

/// Mode 15.
pub const MODE_DIGIT: &str = "F";
const LENGTH_DIGITS: u32 = 3;
/// A level can be made so that every move cascades to the limit. This bounds the time that its code takes to open.
const MOST_GEMS: u64 = 300_000;

pub fn encode(session: &Session) -> Option<String> {
    let game = Some(session.game()).filter(|game| game.state().cleared <= MOST_GEMS)?;
    let level = level_code::pack(game.level())?;
    let mut body = String::from(MODE_DIGIT);
    push_digits(&mut body, session.seed, SEED_DIGITS);
    push_digits(&mut body, ending_fingerprint(game), ENDING_DIGITS);
    push_digits(&mut body, level.len() as u32, LENGTH_DIGITS);
    Some(ENVELOPE.wrap(&(body + &level + &moves_to_digits(&session.log().moves))))
}

/// `body` is what follows the mode's digit.
pub fn decode(mut body: &[u8]) -> Result<Session, CodeFault> {
    let mut take = |count| take_digits(&mut body, count).ok_or(CodeFault::Damaged);
    let seed = take(SEED_DIGITS)?;
    let ending = take(ENDING_DIGITS)?;
    let length = take(LENGTH_DIGITS)?;
    let json = body.split_off(..length as usize).and_then(level_code::unpack).ok_or(CodeFault::Damaged)?;
    // The checksum held, so a level that is refused here comes from a later release.
    let level = level_file::from_json("", &json).map_err(|_| CodeFault::FromNewerVersion)?;
    let mut session = Session::new(None, level, seed);
    for swap in moves_from_digits(body).ok_or(CodeFault::Damaged)? {
        if session.play(swap, &mut ()).is_err() || session.game().state().cleared > MOST_GEMS {
            return Err(CodeFault::PlaysOtherwise);
        }
    }
    (ending_fingerprint(session.game()) == ending).then_some(session).ok_or(CodeFault::PlaysOtherwise)
}
