//! Sound texts for each reader, in the form that it takes them.

use std::sync::LazyLock;

use super::checks::play_on;
use super::{EXPORT, REPLAY_CODE};
use crate::board::Level;
use crate::catalog::{Campaign, Date, GameName};
use crate::formats::envelope::bytes_from_digits;
use crate::formats::json::Json;
use crate::formats::{level_code, level_file};
use crate::save::testing::Memory;
use crate::save::{Bookmark, Origin, Place, Reviewing, Save, Tab};
use crate::session::{Log, Purpose, Rival, Session};

pub const TODAY: Date = Date { year: 2026, month: 12, day: 25 };
/// Between them they have every mode, mechanic and fixture.
const GAMES: [&str; 15] = [
    "zen",
    "classic",
    "cascade",
    "blitz",
    "ladder:3",
    "daily:2026-12-25",
    "journey:1",
    "journey:50",
    "journey:60",
    "depths:21",
    "depths:31",
    "depths:50",
    "depths:60",
    "puzzle:1",
    "puzzle:90",
];
const UNTIDY_FILE: &str = "Try this:\r\n```json\r\n{ // mine\r\n Name: ‘Été \\u00e9’, moves: 2e1, /* few */ \
    'goals': {score: \"1500\", fire: {lines: 2},}, board: [\"...\", \".X2.\", \"...\", \"...\"]}\r\n```";

/// A level code, a replay code and an export.
pub static CODES: LazyLock<[String; 3]> = LazyLock::new(|| {
    let level = level_code::code(&name("depths:21").level());
    [level.unwrap(), played("journey:1", 3).code().unwrap(), Save::default().export()]
});

fn name(game: &str) -> GameName {
    GameName::parse(game).unwrap()
}

fn levels() -> impl Iterator<Item = Level> {
    GAMES.into_iter().map(|game| name(game).level())
}

fn played(game: &str, moves: usize) -> Session {
    play_on(Session::named(name(game), 1).played_as(Purpose::Counted), &[40; 60][..moves])
}

/// It has something in every part, and is small enough to be read thousands of times.
pub fn well_used_save() -> Save {
    thread_local!(static SAVE: Save = {
        let mut save = Save::default();
        save.collection.name_device(7);
        for game in ["journey:1", "blitz", "daily:2026-12-25"] {
            let session = played(game, 60);
            save.finish(&session, TODAY);
            save.note_review(&session, 900);
            save.games.empty_slot_of(&session);
        }
        save.records.skip(Campaign::Journey, 1);
        save.put(&played("zen", 2));
        save.shelf.add(name("journey:1").level().into(), false);
        save.shelf.note_ending(&play_on(Session::new(None, name("journey:1").level(), 1), &[40; 60]));
        save.shelf.add(name("zen").level().into(), false);
        save.shelf.rewrite(2, name("classic").level().into());
        save.shelf.set_tools(2, vec![1, 2]);
        save.shelf.add(name("zen").level().into(), true);
        save.shelf.set_deleted(3, true);
        save.take_new_badges();
        save
    });
    SAVE.with(Save::clone)
}

pub fn level_files() -> Vec<Vec<u8>> {
    let in_utf16 = UNTIDY_FILE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    levels().map(|level| level_file::tidy_file(&level).into()).chain([UNTIDY_FILE.into(), in_utf16]).collect()
}

pub fn level_codes() -> Vec<Vec<u8>> {
    let packed = |level: &Level| bytes_from_digits(level_code::pack(level).unwrap().as_bytes()).unwrap();
    levels().flat_map(|level| [packed(&level), level_file::write(&level).to_string().into()]).collect()
}

pub fn replays() -> Vec<Vec<u8>> {
    let own = Session::new(None, name("depths:60").level(), 1);
    let recipes =
        GAMES.map(String::from).into_iter().chain([level_file::write(own.game().level()).to_string()]);
    let sessions = GAMES.into_iter().map(|game| played(game, 4)).chain([play_on(own, &[1, 2])]);
    let bodies = sessions.map(|session| REPLAY_CODE.open(&session.code().unwrap()).unwrap());
    bodies.chain(recipes.map(|game| (game + "\nseed: moves").into())).collect()
}

pub fn exports() -> Vec<Vec<u8>> {
    let body = EXPORT.open(&well_used_save().export()).unwrap();
    let sections: Vec<_> = body.split(|&letter| letter == b'U').collect();
    let json = bytes_from_digits(sections[0]).unwrap();
    let level = level_file::write(&name("depths:60").level());
    vec![
        [&json, sections[1], sections[2]].join(&b'\n'),
        format!(r#"{{"levels":[{{"id":1,"received":true,"best":[5,2,7],"level":{level}}}]}}"#).into(),
        br#"{"ladder:4":{"best":9,"stars":1},"puzzle:3":{"best":1},"daily:2026-12-22":[6935,4135,5545]}"#
            .into(),
        br#"{"depths:1":{"best":5,"hinted_best":5,"stars":3,"crown":true,"losses":6,"stages_seen":2}}"#
            .into(),
    ]
}

pub fn saves() -> Vec<Vec<u8>> {
    let reviewing = Reviewing { session: played("journey:1", 5), turn: 2, origin: Origin::Recent };
    let bookmarks = [
        Bookmark::Map(Campaign::Journey, 2),
        Bookmark::Puzzles(3),
        Bookmark::Recent,
        Bookmark::Calendar(TODAY),
        Bookmark::Collection(Tab::Statistics),
        Bookmark::Review(reviewing.clone().into()),
        Bookmark::Trying(reviewing.into()),
        Bookmark::Workshop(Place::Editor(2)),
        Bookmark::Errand(Place::Received(name("journey:50").level().into())),
    ];
    let mut saves = Vec::new();
    for bookmark in bookmarks {
        saves.push(well_used_save());
        saves.last_mut().unwrap().bookmark = Some(bookmark);
    }
    let mut challenge = played("zen", 1).played_as(Purpose::Challenge);
    challenge.rival = Some(Rival { score: 500, moves: 4 });
    challenge.is_hinted = true;
    // As after a thousand moves, its log does not go back to the deal.
    let long = Session::resumed(Some(GameName::Zen), 1, played("zen", 3).game().clone(), Log::default());
    for session in GAMES.into_iter().map(|game| played(game, 1)).chain([challenge, play_on(long, &[1, 2])]) {
        saves.push(Save::default());
        saves.last_mut().unwrap().put(&session);
    }
    for game in ["depths:50", "puzzle:1", "classic"] {
        saves.push(Save::default());
        let own = Session::new(None, name(game).level(), 1);
        saves.last_mut().unwrap().finish(&play_on(own, &[40; 60]), TODAY);
    }
    let as_lines = |save: &Save| {
        let entries = Memory::with(save).entries();
        let lines = ["save.json", "levels.json"].map(|name| entries.get(name).map(|entry| unsealed(entry)));
        lines.map(Option::unwrap_or_default).join("\n").into()
    };
    let released = unsealed(include_bytes!("../fixtures/save-format-1.json"));
    saves.iter().map(as_lines).chain([released.into()]).collect()
}

fn unsealed(entry: &[u8]) -> String {
    let json = Json::from_bytes(entry).unwrap();
    let fields = json.as_object().unwrap().iter().filter(|(key, _)| key != "check");
    fields.fold(Json::object(), |all, (key, value)| all.with(key.clone(), value.clone())).to_string()
}

pub fn pasted() -> Vec<Vec<u8>> {
    let texts = [
        "Try mine! https://example.org/?level=\u{1}&seed=5. Good luck",
        "> \u{1}\r\n",
        "Gemfall: 1,520 points. https://example.org/?replay=\u{2}#top",
        "My progress:\n\u{3}\nSent from a phone",
        "https://a.example/?to=https%253A%252F%252Fb.example%252F%253Flevel%253Djourney%25253A7%2526seed%253D42",
        "[today](https://example.org/?level=daily:2026-12-25&amp;beat=4000)",
        "ladder:12",
        "puzzle:100",
        r#"[{"level":"\u0001","seed":3,"action":"swap","from":[1,2],"to":[1,3],"ms":40},4,"?level=blitz"]"#,
    ];
    texts.map(Vec::from).into()
}
