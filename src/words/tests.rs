//! The translations, and the build script's checks of them.

#[path = "../../scripts/build/languages/mod.rs"]
#[allow(dead_code, reason = "the build itself runs the rest")]
mod languages;

use languages::extract::{add_source, empty_template};
use languages::pack::{Packed, pack};

use super::*;
use crate::catalog::{Campaign, Date, GameName, puzzles};
use crate::formats::level_file;

const SOURCE: &str = r#"
    /// A button.
    pub const PLAY: Message = message!("Play");
    fn brush() { text!("brush": "Cross") }
    fn level() { say!("Level {number}", number = f(1, 2)) }
    fn left() { fmt::from_fn(|f| phrase!(["{count} move", "{count} moves"], count).fmt(f)) }
"#;
const RUSSIAN: &str = r#"
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "Play"
msgstr "Играть"

msgctxt "brush"
msgid "Cross"
msgstr "Крест"

msgid "Level {number}"
msgstr "Уровень {number}"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"
"#;

fn packed_with(change: &str, into: &str) -> Result<Packed, String> {
    assert!(RUSSIAN.contains(change));
    let mut template = empty_template();
    add_source(&mut template, SOURCE).unwrap();
    let po = languages::read_po(&RUSSIAN.replace(change, into))?;
    pack(&template, &po, Language::Russian)
}

#[test]
fn a_translation_is_found_by_its_context_and_count_and_falls_back_to_english() {
    let packed = packed_with("", "").unwrap();
    assert_eq!(packed.gaps, "");
    assert!(speak(Language::Russian, packed.messages.leak().as_bytes()));
    assert_eq!([text!("Play"), text!("brush": "Cross"), text!("Cross")], ["Играть", "Крест", "Cross"]);
    let moves = [1, 2, 5, 11, 21, 112, 1_024].map(|count| say!(["{count} move", "{count} moves"], count));
    assert_eq!(moves, ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "112 ходов", "1\u{a0}024 хода"]);
    assert_eq!(say!(["{count} gem", "{count} gems"], count = 21), "21 gems");
    assert_eq!([in_english(|| level(7)), level(7)], ["Level 7", "Уровень 7"]);
}

#[test]
fn a_file_reads_the_same_however_a_translators_tool_writes_it() {
    let plain = packed_with("", "").unwrap().messages;
    for (change, into) in [
        ("\n", "\r\n"),
        ("\nmsgid \"\"", "\u{feff}#\n# A title\nmsgid \"\""),
        ("msgid \"Play\"", "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Старое\"\n\n#\nmsgid \"Play\""),
        ("\"Играть\"", "\"\"\n\"Иг\"\n  \"рать\""),
    ] {
        let packed = packed_with(change, into).unwrap();
        assert_eq!((&packed.messages, &*packed.gaps), (&plain, ""), "{into}");
    }
}

#[test]
fn a_players_text_is_never_read_for_places() {
    assert_eq!(say!("{name}: {link}", name = "{link}", link = "}{"), "{link}: }{");
}

#[test]
fn a_mismatched_place_or_form_fails_the_build() {
    for (change, into, cause) in [
        ("Уровень {number}", "Уровень {номер}", "must have just the places"),
        ("Уровень {number}", "Уровень", "must have just the places"),
        ("Уровень {number}", "Уровень {number", "must have just the places"),
        ("{count} хода", "два хода", "must have just the places"),
        ("msgstr[2] \"{count} ходов\"", "", "it needs 3 forms"),
        ("Играть", "Иг\u{1f}рать", "control character"),
        ("\"Играть\"", "Играть", "line 6:"),
        ("\"Играть\"", "\"", "line 6:"),
        ("msgid \"\"", "\"\"", "line 2:"),
        ("nplurals=3", "nplurals=2", "its header must say"),
    ] {
        let fault = packed_with(change, into).err().unwrap_or_default();
        assert!(fault.contains(cause), "{into}: {fault}");
    }
    let fault = add_source(&mut empty_template(), r#"fn f() { say!("Level {number}", level) }"#).unwrap_err();
    assert!(fault.contains("nothing for its place {number}"), "{fault}");
}

#[test]
fn a_missing_doubtful_or_unused_message_is_listed() {
    let gaps = |change, into| packed_with(change, into).unwrap().gaps;
    assert_eq!(gaps("Играть", ""), "\"Play\" is not translated\n");
    assert_eq!(gaps("msgid \"Play\"", "#, fuzzy\nmsgid \"Play\""), "\"Play\" is not translated\n");
    assert_eq!(gaps("\"Play\"", "\"Go\""), "\"Play\" is not translated\n\"Go\" is no longer used\n");
}

#[test]
fn bytes_that_are_not_messages_leave_the_language_as_it_was() {
    for bytes in [&b""[..], b"<!doctype html>", b"\xff\x1e", b"cut\x1fshort\x1e", b"\x1fPlay\x1fSpie"] {
        assert!(!speak(Language::German, bytes));
        assert_eq!(language(), Language::English);
    }
}

#[test]
fn a_locale_finds_its_language() {
    use Language::{Chinese, English, German, Portuguese};
    let locales = ["de_AT.UTF-8", "DE", "pt", "zh-CN", "en-GB", "dev", "C", ""];
    let found =
        [Some(German), Some(German), Some(Portuguese), Some(Chinese), Some(English), None, None, None];
    assert_eq!(locales.map(Language::matching), found);
}

#[test]
fn every_language_has_every_message() {
    let gaps = include_str!(concat!(env!("OUT_DIR"), "/languages/gaps.txt"));
    assert!(gaps.is_empty(), "run ./build.sh languages, and translate what is new:\n{gaps}");
}

#[test]
fn each_language_writes_numbers_and_dates_in_its_own_way() {
    let written = Language::ALL.map(|language| {
        assert!(speak(language, language.packed()));
        let [first, second] = [1, 2].map(|number| day(Date { year: 2026, month: 3, day: number }));
        format!("{} {} {first}; {second}", Grouped(1_500), Grouped(1_002_030)).replace('\u{a0}', "_")
    });
    let expected = [
        "1,500 1,002,030 1 March; 2 March",
        "1.500 1.002.030 1. März; 2. März",
        "1500 1.002.030 1 de marzo; 2 de marzo",
        "1_500 1_002_030 1er mars; 2 mars",
        "1.500 1.002.030 1º de março; 2 de março",
        "1_500 1_002_030 1 марта; 2 марта",
        "1,500 1,002,030 3月1日; 3月2日",
        "1,500 1,002,030 3月1日; 3月2日",
    ];
    assert_eq!(written, expected);
}

#[test]
fn a_copy_of_a_built_in_level_is_a_sound_level_file_in_every_language() {
    let games =
        Campaign::ALL.into_iter().flat_map(|campaign| campaign.numbers().map(move |n| campaign.game(n)));
    let levels = Vec::from_iter(games.chain(puzzles::NUMBERS.map(GameName::Puzzle)).map(GameName::level));
    for language in Language::ALL {
        assert!(speak(language, language.packed()));
        let mut renamed = 0;
        for level in &levels {
            let copy = translated_copy(level.clone());
            assert_eq!(level_file::restore(&level_file::write(&copy)).as_ref(), Some(&copy), "{language:?}");
            renamed += usize::from(copy.name != level.name);
        }
        assert_eq!(renamed > levels.len() / 2, language != Language::English, "{language:?}");
    }
}
