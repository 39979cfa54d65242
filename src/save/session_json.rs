//! A game as the save holds it.

use std::rc::Rc;

use super::Finished;
use crate::board::{Chance, Game, Layout, Move, Outcome, State, WellState};
use crate::catalog::{Date, GameName};
use crate::formats::json::Json;
use crate::formats::level_file;
use crate::session::replay::{moves_from_digits, moves_to_digits, timed};
use crate::session::{Log, Purpose, Session};

/// The keys of the slots that are no mode's.
const UNCOUNTED_SLOTS: [(Purpose, &str); 3] =
    [(Purpose::Linked, "link"), (Purpose::Challenge, "challenge"), (Purpose::Practice, "practice")];

pub fn slot_key(session: &Session) -> &'static str {
    let uncounted = UNCOUNTED_SLOTS.into_iter().find(|&(purpose, _)| purpose == session.purpose);
    uncounted.map_or(session.mode().slot, |(_, key)| key)
}

/// It holds its level and its position, so that it outlives a change to the level and loads without being replayed.
/// Blitz is short, and its moves and thoughts are replayed.
pub fn write_unfinished(session: &Session) -> Json {
    if session.blitz().is_some() {
        return write_header(session);
    }
    let origin = session.log().origin.as_ref().map(|origin| with_state(Json::object(), origin));
    let header = write_header(session).with("level", level_file::write(session.game().level()));
    with_state(header, session.game().state()).with_some("origin", origin)
}

pub fn read_unfinished(slot: &str, json: &Json) -> Option<Session> {
    if read_name(json)? == Some(GameName::Blitz) {
        let mut session = Session::named(GameName::Blitz, json.get("seed").as_whole()?);
        timed::play_digits(&mut session, json.get("moves").as_str()?.as_bytes())?;
        return with_header(session, slot, json);
    }
    let level = Rc::new(level_file::restore(json.get("level"))?);
    let game = Game::resume(Rc::clone(&level), read_state(json)?)?;
    let origin = read_state(json.get("origin")).and_then(|state| Game::resume(level, state));
    let log = Log {
        origin: origin.map(|origin| Box::new(*origin.state())),
        moves: read_moves(json)?,
        ..Log::default()
    };
    with_header(Session::resumed(read_name(json)?, json.get("seed").as_whole()?, game, log), slot, json)
}

pub fn write_finished(Finished { session, day }: &Finished) -> Json {
    write_past(session).with("day", day.as_number())
}

pub fn read_finished(json: &Json) -> Option<Finished> {
    Some(Finished { session: read_past(json)?, day: Date::from_number(json.get("day").as_whole()?)? })
}

/// Its moves stand for its position, and a built-in game's name for its level: thirty are written with every move.
pub fn write_past(session: &Session) -> Json {
    let is_replayable = session.name.is_some() && session.log().origin.is_none();
    let json = if is_replayable { write_header(session) } else { write_unfinished(session) };
    json.with("slot", slot_key(session))
}

pub fn read_past(json: &Json) -> Option<Session> {
    let slot = json.get("slot").as_str()?;
    if json.get("level").is_null() && read_name(json)? != Some(GameName::Blitz) {
        let mut session = Session::named(read_name(json)??, json.get("seed").as_whole()?);
        read_moves(json)?.into_iter().try_for_each(|swap| session.play(swap, &mut ())).ok()?;
        with_header(session, slot, json)
    } else {
        read_unfinished(slot, json).map(Session::anchored)
    }
}

fn write_header(session: &Session) -> Json {
    let moves = match session.blitz() {
        Some(_) => timed::to_digits(session, session.thought_ms()),
        None => moves_to_digits(&session.log().moves),
    };
    Json::object()
        .with("name", session.name.map(|name| name.to_string()))
        .with("seed", session.seed)
        .with("moves", moves)
        .with_some("rival", session.rival.map(|rival| Json::of(&rival)))
        .with_some("hinted", session.is_hinted.then_some(true))
}

/// `None` if the game does not belong in that slot.
fn with_header(mut session: Session, slot: &str, json: &Json) -> Option<Session> {
    let uncounted = UNCOUNTED_SLOTS.into_iter().find(|&(_, key)| key == slot);
    session.purpose = uncounted.map_or(Purpose::Counted, |(purpose, _)| purpose);
    session.rival = json.get("rival").read_as();
    session.is_hinted = json.get("hinted").as_bool().unwrap_or(false);
    (slot_key(&session) == slot).then_some(session)
}

/// The inner `None` is a level of the player's own.
fn read_name(json: &Json) -> Option<Option<GameName>> {
    json.get("name").as_str().map(GameName::parse).transpose().ok()
}

fn read_moves(json: &Json) -> Option<Vec<Move>> {
    moves_from_digits(json.get("moves").as_str()?.as_bytes())
}

fn with_state(json: Json, state: &State) -> Json {
    let unless_zero = |counts: &[u32]| {
        counts.iter().any(|&count| count > 0).then(|| counts.iter().copied().collect::<Json>())
    };
    json.with("board", Json::from_iter(state.grid.to_rows()))
        .with("chance", state.chance.0)
        .with("refills_used", state.refills_used)
        .with("score", state.score)
        .with("cleared", state.cleared)
        .with("collected", Json::from_iter(state.collected))
        .with_some("tallies", unless_zero(&state.tallies))
        .with_some("wells_given", unless_zero(&state.wells.map(|well| well.given.into())))
        .with_some("wells_wait", unless_zero(&state.wells.map(|well| well.wait.into())))
        .with("moves_made", state.moves_made)
        .with_some("stuck", state.is_stuck.then_some(true))
}

fn read_state(json: &Json) -> Option<State> {
    let rows: Vec<_> = json.get("board").as_list()?.iter().map(Json::as_str).collect::<Option<_>>()?;
    let board = Layout::parse(&rows).ok().filter(|board| board.random.is_empty())?;
    let collected: Vec<_> =
        json.get("collected").as_list()?.iter().map(Json::as_whole).collect::<Option<_>>()?;
    // These lists are left out while they are all zeros.
    let count = |key: &str, index: usize| -> Option<u32> {
        let list = json.get(key);
        if list.is_null() { Some(0) } else { list.as_list()?.get(index)?.as_whole() }
    };
    let mut state = State {
        grid: board.grid,
        chance: Chance(json.get("chance").as_whole()?),
        refills_used: json.get("refills_used").as_whole()?,
        score: json.get("score").as_whole()?,
        cleared: json.get("cleared").as_whole()?,
        collected: collected.try_into().ok()?,
        moves_made: json.get("moves_made").as_whole()?,
        outcome: Outcome::Playing,
        tallies: Default::default(),
        wells: Default::default(),
        is_stuck: json.get("stuck").as_bool().unwrap_or(false),
    };
    for (index, tally) in state.tallies.iter_mut().enumerate() {
        *tally = count("tallies", index)?;
    }
    for (column, well) in state.wells.iter_mut().enumerate() {
        let given = count("wells_given", column)?.try_into().ok()?;
        *well = WellState { given, wait: count("wells_wait", column)?.try_into().ok()? };
    }
    Some(state)
}
