//! The save as text: one JSON object with a format number first and a checksum last.

use std::rc::Rc;

use super::{Records, Save, Session, Settings, Slot};
use crate::board::{Chance, Game, Layout, Outcome, State};
use crate::catalog::GameName;
use crate::formats::envelope::Checksum;
use crate::formats::json::{Json, Value};
use crate::formats::level_file::{self, MAX_NUMBER};
use crate::session::replay::{moves_from_digits, moves_to_digits};

const FORMAT: u32 = 1;
/// In the order of [`Slot::ALL`].
const SLOT_KEYS: [&str; 7] = ["zen", "classic", "cascade", "ladder", "journey", "daily", "link"];

#[derive(Debug, PartialEq)]
pub(super) enum Reading {
    Whole(Save),
    /// The text is intact, but it holds a game that cannot be resumed. This is the rest.
    Partial(Save),
    Damaged,
    FromNewerVersion,
}

pub(super) fn write(save: &Save) -> String {
    let games = save.games.iter().fold(Json::object(), |games, (slot, session)| {
        games.with(SLOT_KEYS[*slot as usize], write_session(session))
    });
    let json = Json::object()
        .with("format", FORMAT)
        .with("settings", save.settings.to_json())
        .with("ladder_rung", save.ladder_rung())
        .with("records", save.records.to_json())
        .with("games", games);
    with_checksum(&json)
}

pub(super) fn with_checksum(object: &Json) -> String {
    let text = object.to_string();
    format!("{},\"check\":{}}}\n", &text[..text.len() - 1], Checksum::of(text.as_bytes()).0)
}

pub(super) fn read(bytes: &[u8]) -> Reading {
    let Ok(json) = Json::from_bytes(bytes) else { return Reading::Damaged };
    match json.get("format").as_whole::<u64>() {
        Some(format) if format > FORMAT.into() => Reading::FromNewerVersion,
        _ => without_checksum(json).and_then(|json| read_save(&json)).unwrap_or(Reading::Damaged),
    }
}

/// The sum is of the values, not the bytes, so a save that an editor only laid out anew still passes.
pub(super) fn without_checksum(mut json: Json) -> Option<Json> {
    let Value::Object(fields) = &mut json.value else { return None };
    let (_, check) = fields.pop().filter(|(key, _)| key == "check")?;
    (check.as_whole() == Some(Checksum::of(json.to_string().as_bytes()).0)).then_some(json)
}

fn read_save(json: &Json) -> Option<Reading> {
    let rung: u32 = json.get("ladder_rung").as_whole().filter(|rung| (1..=MAX_NUMBER).contains(rung))?;
    let mut save = Save {
        settings: Settings::from_json(json.get("settings")),
        records: Records::from_json(json.get("records"))?,
        rungs_climbed: rung - 1,
        games: Vec::new(),
    };
    let games = json.get("games").as_object()?;
    for (key, game) in games {
        let slot = Slot::ALL.into_iter().find(|&slot| SLOT_KEYS[slot as usize] == key);
        if let Some(slot) = slot.filter(|&slot| save.get(slot).is_none()) {
            save.games.extend(read_session(game).map(|session| (slot, session)));
        }
    }
    Some(if save.games.len() == games.len() { Reading::Whole(save) } else { Reading::Partial(save) })
}

fn write_session(session: &Session) -> Json {
    let state = session.game.state();
    Json::object()
        .with("name", session.name.map(|name| name.to_string()))
        .with("seed", session.seed)
        .with("level", level_file::write(session.game.level()))
        .with("board", Json::from_iter(state.grid.to_rows()))
        .with("chance", state.chance.0)
        .with("refills_used", state.refills_used)
        .with("score", state.score)
        .with("cleared", state.cleared)
        .with("collected", Json::from_iter(state.collected))
        .with("moves_made", state.moves_made)
        .with("moves", moves_to_digits(&session.moves))
        .with_some("stuck", state.is_stuck.then_some(true))
}

fn read_session(json: &Json) -> Option<Session> {
    let level = level_file::restore(json.get("level"))?;
    let rows: Vec<_> = json.get("board").as_list()?.iter().map(Json::as_str).collect::<Option<_>>()?;
    let board = Layout::parse(&rows).ok().filter(|board| board.random.is_empty())?;
    let collected: Vec<_> =
        json.get("collected").as_list()?.iter().map(Json::as_whole).collect::<Option<_>>()?;
    let state = State {
        grid: board.grid,
        chance: Chance(json.get("chance").as_whole()?),
        refills_used: json.get("refills_used").as_whole()?,
        score: json.get("score").as_whole()?,
        cleared: json.get("cleared").as_whole()?,
        collected: collected.try_into().ok()?,
        moves_made: json.get("moves_made").as_whole()?,
        outcome: Outcome::Playing,
        is_stuck: json.get("stuck").as_bool().unwrap_or(false),
    };
    Some(Session {
        name: json.get("name").as_str().map(GameName::parse).transpose().ok()?,
        seed: json.get("seed").as_whole()?,
        game: Game::resume(Rc::new(level), state)?,
        moves: moves_from_digits(json.get("moves").as_str()?.as_bytes())?,
    })
}
