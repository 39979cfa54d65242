//! The save as text: one JSON object with a format number first and a checksum last.

use std::fmt::Display;

use super::session_json::{read_finished, read_unfinished, slot_key, write_finished, write_unfinished};
use super::{Bookmark, Collection, Records, Save, Settings};
use crate::formats::envelope::Checksum;
use crate::formats::json::{Json, Value};
use crate::formats::level_file::MAX_NUMBER;

/// Format 2 only adds to format 1, so one reader serves both.
const FORMAT: u32 = 2;

#[derive(Debug, PartialEq)]
pub(super) enum Reading {
    Whole(Save),
    /// The text is intact, but some game or record in it makes no sense. This is the rest.
    Partial(Save),
    Damaged,
    FromNewerVersion,
}

pub(super) fn write(save: &Save) -> String {
    let json = Json::object()
        .with("format", FORMAT)
        .with("settings", Json::of(&save.settings))
        .with("ladder_rung", save.ladder_rung())
        .with("records", save.records.to_json())
        .with("days", save.records.days_to_digits())
        .with_some("top_ten", save.top_ten.to_json())
        .with("device", save.collection.device())
        .with("collection", save.collection.to_digits())
        .with("games", write_games(save))
        .with("finished", save.finished.iter().map(write_finished).collect::<Json>())
        .with_some("bookmark", save.bookmark.as_ref().map(Bookmark::to_json));
    with_checksum(&json)
}

/// Where several games have one key, as linked ones may, the older ones are `link 2`, `link 3` and so on.
fn write_games(save: &Save) -> Json {
    save.games.iter().enumerate().fold(Json::object(), |games, (index, session)| {
        let slot = slot_key(session);
        let key = match save.games.iter().skip(index).filter(|later| slot_key(later) == slot).count() {
            1 => slot.to_owned(),
            place => format!("{slot} {place}"),
        };
        games.with(key, write_unfinished(session))
    })
}

/// `object` must print with no spaces.
pub(super) fn with_checksum(object: &dyn Display) -> String {
    let mut text = object.to_string();
    let check = Checksum::of(text.as_bytes()).0;
    text.pop();
    text + &format!(",\"check\":{check}}}\n")
}

pub(super) fn read(bytes: &[u8]) -> Reading {
    let Ok(json) = Json::from_bytes(bytes) else { return Reading::Damaged };
    let is_newer = json.get("format").as_whole::<u64>().is_some_and(|format| format > FORMAT.into());
    let has_checksum = !json.get("check").is_null();
    match without_checksum(json) {
        // A checksum that fails may mean that the format's number itself is damaged.
        None if has_checksum => Reading::Damaged,
        _ if is_newer => Reading::FromNewerVersion,
        json => json.and_then(|json| read_save(&json)).unwrap_or(Reading::Damaged),
    }
}

/// The sum is of the values, not the bytes, so a save that an editor only laid out anew still passes.
pub(super) fn without_checksum(mut json: Json) -> Option<Json> {
    let Value::Object(fields) = &mut json.value else { return None };
    let (_, check) = fields.pop().filter(|(key, _)| key == "check")?;
    (check.as_whole() == Some(Checksum::of(json.to_string().as_bytes()).0)).then_some(json)
}

fn read_save(json: &Json) -> Option<Reading> {
    let (mut records, mut is_whole) = Records::from_json(json.get("records"))?;
    is_whole &= records.merge_days(json.get("days").as_str().unwrap_or_default().as_bytes()).is_some();
    let mut save = Save { settings: Settings::from_json(json.get("settings")), records, ..Save::default() };
    is_whole &= save.top_ten.add_json(json.get("top_ten"));
    save.bookmark = Bookmark::from_json(json.get("bookmark"));
    match json.get("ladder_rung").as_whole::<u32>() {
        Some(rung @ 1..=MAX_NUMBER) => save.rungs_climbed = rung - 1,
        _ => is_whole = false,
    }
    for (key, game) in json.get("games").as_object().unwrap_or_default() {
        match key.split(' ').next().and_then(|slot| read_unfinished(slot, game)) {
            Some(session) => save.games.put(session),
            None => is_whole = false,
        }
    }
    for game in json.get("finished").as_list().unwrap_or_default() {
        match read_finished(game) {
            Some(game) => save.keep_finished(game),
            None => is_whole = false,
        }
    }
    if let Some(digits) = json.get("collection").as_str() {
        let collection = Collection::from_digits(digits.as_bytes(), json.get("device").as_whole());
        is_whole &= collection.is_some();
        save.collection = collection.unwrap_or_default();
    } else {
        save.collection = Collection::proved_by(&save.records, &save.games);
    }
    Some(if is_whole { Reading::Whole(save) } else { Reading::Partial(save) })
}
