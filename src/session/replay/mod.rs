//! Replay codes: a game's name or level, its seed and its moves as a short text.

pub(super) mod custom;
#[cfg(test)]
mod tests;
pub mod timed;

use super::Session;
use crate::board::{Cell, Direction, Game, Level, MAX_SIDE, Move};
use crate::catalog::{Campaign, Date, GameName, puzzles};
use crate::formats::envelope::{Broken, Checksum, Envelope, push_digits, take_digits};
use crate::formats::level_file::{self, MAX_NUMBER};

/// Longer games have no code. Only a game without a move limit can get there.
pub const MAX_MOVES: usize = 1_000;

const ENVELOPE: Envelope = Envelope { label: "G", version: b'1' };
/// How many digits follow each mode's own: for the rung, the level's number or the date.
const DETAIL_DIGITS: [u32; 10] = [0, 0, 0, 4, 2, 6, 2, 2, 0, 0];
/// Added to the mode when the seed is the game's default one, and so left out.
const DEFAULT_SEED: u32 = 16;
const SEED_DIGITS: u32 = 7;
const LEVEL_DIGITS: u32 = 4;
const ENDING_DIGITS: u32 = 2;
const MOVE_DIGITS: u32 = 2;

/// Why a text gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    Missing,
    Damaged,
    FromNewerVersion,
    LevelChanged,
    /// Its moves do not play out as they were recorded.
    PlaysOtherwise,
}

/// What a code says, before its moves have been tried.
struct Body<'a> {
    name: GameName,
    seed: u32,
    moves: &'a [u8],
    level_fingerprint: u32,
    ending_fingerprint: u32,
}

/// `ending` is the game after `moves`.
pub fn encode(name: GameName, seed: u32, moves: &[Move], ending: &Game) -> String {
    with_header(name, seed, &moves_to_digits(moves), ending)
}

pub(super) fn encode_blitz(session: &Session) -> String {
    let moves = timed::to_digits(session, session.thought_before(session.log().moves.len()));
    with_header(GameName::Blitz, session.seed, &moves, session.game())
}

fn with_header(name: GameName, seed: u32, moves: &str, ending: &Game) -> String {
    let (mode, detail) = match name {
        GameName::Zen => (0, 0),
        GameName::Classic => (1, 0),
        GameName::Cascade => (2, 0),
        GameName::Ladder(rung) => (3, rung),
        GameName::Level(Campaign::Journey, number) => (4, number),
        GameName::Daily(date) => (5, date.as_number()),
        GameName::Level(Campaign::Depths, number) => (6, number),
        GameName::Puzzle(number) => (7, number),
        GameName::Blitz => (9, 0),
    };
    let is_default_seed = name.default_seed() == Some(seed);
    let mut body = String::new();
    push_digits(&mut body, if is_default_seed { mode + DEFAULT_SEED } else { mode }, 1);
    push_digits(&mut body, detail, DETAIL_DIGITS[mode as usize]);
    if !is_default_seed {
        push_digits(&mut body, seed, SEED_DIGITS);
    }
    push_digits(&mut body, level_fingerprint(ending.level()), LEVEL_DIGITS);
    push_digits(&mut body, ending_fingerprint(ending), ENDING_DIGITS);
    ENVELOPE.wrap(&(body + moves))
}

/// Finds a code in `text` and plays it through.
pub fn decode(text: &str) -> Result<Session, CodeFault> {
    let digits = ENVELOPE.open(text).map_err(|broken| match broken {
        Broken::Missing => CodeFault::Missing,
        Broken::Damaged => CodeFault::Damaged,
        Broken::FromNewerVersion => CodeFault::FromNewerVersion,
    })?;
    if let Some(body) = digits.strip_prefix(custom::MODE_DIGIT.as_bytes()) {
        return custom::decode(body);
    }
    let body = read_body(&digits)?;
    let mut session = Session::named(body.name, body.seed);
    if level_fingerprint(session.game().level()) != body.level_fingerprint {
        return Err(CodeFault::LevelChanged);
    }
    let is_legal = if session.blitz().is_some() {
        timed::play_digits(&mut session, body.moves).is_some()
    } else {
        let moves = moves_from_digits(body.moves).ok_or(CodeFault::Damaged)?;
        moves.iter().all(|&swap| session.play(swap, &mut ()).is_ok())
    };
    if is_legal && ending_fingerprint(session.game()) == body.ending_fingerprint {
        Ok(session)
    } else {
        Err(CodeFault::PlaysOtherwise)
    }
}

fn read_body(mut body: &[u8]) -> Result<Body<'_>, CodeFault> {
    let mut take = |count| take_digits(&mut body, count).ok_or(CodeFault::Damaged);
    let first = take(1)?;
    let mode = first % DEFAULT_SEED;
    // The checksum held, so a mode or a level that is unknown here comes from a later release.
    let name = match (mode, take(*DETAIL_DIGITS.get(mode as usize).ok_or(CodeFault::FromNewerVersion)?)?) {
        (0, _) => GameName::Zen,
        (1, _) => GameName::Classic,
        (2, _) => GameName::Cascade,
        (3, rung @ 1..=MAX_NUMBER) => GameName::Ladder(rung),
        (4, number) => level_of(Campaign::Journey, number)?,
        (5, date) => GameName::Daily(Date::from_number(date).ok_or(CodeFault::Damaged)?),
        (6, number) => level_of(Campaign::Depths, number)?,
        (7, number @ 1..=puzzles::COUNT) => GameName::Puzzle(number),
        (9, _) => GameName::Blitz,
        _ => return Err(CodeFault::FromNewerVersion),
    };
    let seed =
        if first == mode { take(SEED_DIGITS)? } else { name.default_seed().ok_or(CodeFault::Damaged)? };
    let level_fingerprint = take(LEVEL_DIGITS)?;
    let ending_fingerprint = take(ENDING_DIGITS)?;
    Ok(Body { name, seed, moves: body, level_fingerprint, ending_fingerprint })
}

fn level_of(campaign: Campaign, number: u32) -> Result<GameName, CodeFault> {
    campaign.numbers().contains(&number).then_some(campaign.game(number)).ok_or(CodeFault::FromNewerVersion)
}

/// Each move must be between cells that are side by side.
pub fn moves_to_digits(moves: &[Move]) -> String {
    let mut digits = String::new();
    for swap in moves {
        let way = Direction::ALL.iter().take_while(|&&way| swap.from.step(way) != Some(swap.to)).count();
        let cell = u32::from(swap.from.row() * MAX_SIDE + swap.from.column());
        push_digits(&mut digits, cell * Direction::ALL.len() as u32 + way as u32, MOVE_DIGITS);
    }
    digits
}

pub fn moves_from_digits(digits: &[u8]) -> Option<Vec<Move>> {
    let ways = Direction::ALL.len();
    let side = i64::from(MAX_SIDE);
    let moves = digits.chunks(MOVE_DIGITS as usize).map(|mut pair| {
        let number = take_digits(&mut pair, MOVE_DIGITS)? as usize;
        let cell = (number / ways) as i64;
        let from = Cell::checked(cell / side, cell % side)?;
        Some(Move { from, to: from.step(Direction::ALL[number % ways])? })
    });
    if moves.len() <= MAX_MOVES { moves.collect() } else { None }
}

/// Covers only what affects play, so that a level can be renamed or reworded and keep its codes.
pub fn level_fingerprint(level: &Level) -> u32 {
    let played = Level {
        name: String::new(),
        tip: String::new(),
        hand: Vec::new(),
        is_hard: false,
        number: 1,
        stars: None,
        ..level.clone()
    };
    Checksum::of(level_file::write(&played).to_string().as_bytes()).cut_to(LEVEL_DIGITS)
}

/// Catches a change to the rules themselves, which the level's fingerprint cannot see.
fn ending_fingerprint(game: &Game) -> u32 {
    let ending = format!("{}{}", game.grid().to_rows().concat(), game.state().score);
    Checksum::of(ending.as_bytes()).cut_to(ENDING_DIGITS)
}
