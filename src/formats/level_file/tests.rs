//! Every ordinary form of a level file, every refusal, and the reader under fuzzing.

use std::rc::Rc;

use super::*;
use crate::board::testing::{colors, random_game, random_move, swap};
use crate::board::{Chance, Game, Goals, Layout, RuleSet};
use crate::formats::mutation::mutated;

const CLEAN: &str = r##"{
  "format": 1,
  "name": "Thin Ice",
  "tip": "Match on the ice.",
  "hard": true,
  "hand": ["c2c3"],
  "rules": "journey",
  "number": 7,
  "colors": "RBGYP",
  "moves": 18,
  "goals": { "score": 2000, "collect": { "R": 20 }, "clear": ["ice", "crates"] },
  "stars": [2000, 3200, 4500],
  "refill": "RGBY",
  "board": [
    "#  .  .  .  #",
    ".  .  R- .  .",
    "R~ R~ B  .! .~~",
    ".  .  .  .  .",
    "X2 X  .  X  X2"
  ]
}"##;

fn clean() -> Level {
    Level {
        name: "Thin Ice".into(),
        tip: "Match on the ice.".into(),
        hand: vec![swap("c2c3")],
        is_hard: true,
        rules: &RuleSet::JOURNEY,
        number: 7,
        colors: colors("RBGYP"),
        moves: Some(18),
        goals: Goals {
            score: Some(2000),
            collect: [20, 0, 0, 0, 0, 0],
            clear: [true, true, false, false, false, false, false],
            ..Goals::default()
        },
        stars: Some([2000, 3200, 4500]),
        refill: colors("RGBY"),
        is_puzzle: false,
        layout: Layout::parse(&["#...#", "..R-..", "R~R~B.!.~~", ".....", "X2X.XX2"]).unwrap(),
        ..Level::standard(&RuleSet::JOURNEY, 7)
    }
}

fn read(source: &str, bytes: &[u8]) -> Result<Level, Faults> {
    check(source, bytes).map(|checked| checked.level)
}

fn faults(text: &str) -> String {
    read("my.json", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn every_encoding_loads_the_same() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    for text in [CLEAN, &marked] {
        for bytes in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
            assert_eq!(read("my.json", &bytes), Ok(clean()));
        }
    }
}

#[test]
fn every_ordinary_way_to_type_it_loads_the_same() {
    for (from, to) in [
        ("\n", ""),
        ("\n", "\r\n"),
        ("\n", " // a \"comment\", with { and ]\r"),
        ("\n", " /* a comment\n on two lines */\n"),
        ("\n", " # a comment\n"),
        ("  ", "\t"),
        (" ", "\u{a0}"),
        ("]", ",]"),
        ("}", ",}"),
        ("\"", " \" "),
        ("\"", "'"),
        ("\"", "”"),
        ("\":", "”:"),
        ("\"moves\"", "moves"),
        ("\"R\"", "R"),
        ("\"", "\u{200e}\"\u{200b}"),
        ("", "\u{2060}"),
        ("", "\u{200d}"),
        ("e", "\u{ad}e"),
        ("18", "\"1\u{feff}8\""),
        ("Thin Ice", "Thin   Ice"),
        ("RBGYP", "r b g y p"),
        ("R", "Ｒ"),
        ("c2c3", "ｃ２ｃ３"),
        ("\"R\"", "\"r\""),
        ("colors", "Colours"),
        ("18", "\"18\""),
        ("18", "18.0"),
        ("2000", "\" 2000.00\""),
        ("\"format\": 1", "\"format\": \"1\""),
        ("true", "\"True\""),
        ("c2c3", "C2 C3"),
        ("X2 X  .  X  X2", "x2x.xx2"),
    ] {
        assert!(CLEAN.contains(from));
        assert_eq!(read("my.json", CLEAN.replace(from, to).as_bytes()), Ok(clean()), "{from:?} as {to:?}");
    }
    for text in [CLEAN.to_uppercase(), CLEAN.to_lowercase()] {
        let level = read("my.json", text.as_bytes()).unwrap();
        assert_eq!(Level { name: clean().name, tip: clean().tip, ..level }, clean());
    }
}

#[test]
fn a_word_processor_s_file_loads_the_same() {
    let mut quotes = [0x93, 0x94].into_iter().cycle();
    let curl = |byte| if byte == b'"' { quotes.next().unwrap() } else { byte };
    let bytes: Vec<_> = CLEAN.replace("Thin Ice", "Caf^").bytes().map(curl).collect();
    let bytes: Vec<_> = bytes.into_iter().map(|byte| if byte == b'^' { 0xe9 } else { byte }).collect();
    assert_eq!(read("my.json", &bytes), Ok(Level { name: "Café".into(), ..clean() }));
}

#[test]
fn a_joiner_stays_where_it_means_something() {
    const NAME: &str = "👩\u{200d}🚀 ❤\u{fe0f}";
    assert_eq!(read("", format!("{{name: '{NAME}'}}").as_bytes()).unwrap().name, NAME);
}

#[test]
fn a_fenced_level_loads_and_its_faults_keep_their_lines() {
    for (before, after) in [
        ("```\n", "\n```"),
        ("```json\r\n", "\r\n```\r\n"),
        ("\u{feff}```` JSON5\n", "\n````"),
        ("~~~json\n", "\n~~~"),
        ("```json ", " ```"),
        ("`", "`"),
        ("```json\n", ""),
        ("Here's `my.json`:\n\n```json\n", "\n```\nRun it:\n```sh\ngemfall my.json\n```\nEnjoy!"),
        ("/* ```{}``` */", ""),
    ] {
        let text = format!("{before}{CLEAN}{after}");
        assert_eq!(read("my.json", text.as_bytes()), Ok(clean()), "{before}");
        let line = 10 + before.matches('\n').count();
        assert!(
            faults(&text.replace("18", "0")).starts_with(&format!("my.json: line {line}: moves")),
            "{before}"
        );
    }
    assert_eq!(
        faults("```\n{}\n```\nor\n```\n{}\n```"),
        "my.json: line 5: this is a second fenced level; keep only one"
    );
    assert_eq!(faults("{tip: '```{}```' 5}"), "my.json: line 1: this text has no closing `'`");
}

#[test]
fn each_warning_names_its_place_and_cause_and_the_level_still_loads() {
    let cases = include_str!("../../../tests/fixtures/warnings.txt");
    for case in cases.split("\n\n") {
        let (text, message) = case.trim_end().split_once('\n').unwrap();
        let Checked { warnings, .. } =
            check("", text.as_bytes()).unwrap_or_else(|faults| panic!("{text}: {faults}"));
        assert_eq!(warnings.map_or("none".into(), |warnings| warnings.to_string()), message, "{text}");
    }
    assert_eq!(read("", br#"{"goals":{"score":2.000}}"#).unwrap().goals.score, Some(2));
}

#[test]
fn what_is_left_out_comes_from_the_rule_set() {
    assert_eq!(read("", b"{}"), Ok(Level::standard(&RuleSet::JOURNEY, 1)));
    assert_eq!(read("", br#"{"rules": "ladder", "number": 9}"#), Ok(Level::standard(&RuleSet::LADDER, 9)));
    assert_eq!(read("", br#"{"goals": {}}"#).unwrap().goals, Goals::default());
}

#[test]
fn each_refusal_names_its_place_and_cause() {
    let cases = include_str!("../../../tests/fixtures/refusals.txt");
    for case in cases.split("\n\n") {
        let (text, message) = case.trim_end().split_once('\n').unwrap();
        let lines: Vec<_> = faults(text).lines().map(|line| line.replacen("my.json: ", "", 1)).collect();
        assert_eq!(lines.join("\n"), message, "{text}");
    }
}

#[test]
fn all_faults_are_reported_together_in_the_order_of_the_file() {
    let text = CLEAN.replace("\"tip\"", "\"tpi\"").replace("18", "0").replace("\"R\": 20", "\"O\": 20");
    let text = text.replace("B  .!", "R  .!").replace("\"crates\"", "\"moss\"");
    assert_eq!(
        faults(&text),
        "my.json: line 4: unknown field `tpi`; did you mean `tip`?\n\
         my.json: line 10: moves: expected a whole number from 1 to 999, but found `0`\n\
         my.json: line 11: goals.collect.O: this colour is not in play; the level's colours are RBGYP\n\
         my.json: line 11: goals.clear: the board has no moss\n\
         my.json: line 17: board, cell a3: the given `R` gems already form a run: a3 b3 c3"
    );
}

#[test]
fn each_limit_is_allowed_and_one_more_is_not() {
    let board = |columns, rows| format!("{{\"board\": {:?}}}", vec![".".repeat(columns); rows]);
    let check = |text: &dyn Fn(usize) -> String, limit: usize, cause: &str| {
        assert!(read("my.json", text(limit).as_bytes()).is_ok(), "{cause}");
        assert!(faults(&text(limit + 1)).contains(cause), "{cause}");
    };
    check(&|bytes| format!("{{{}}}", " ".repeat(bytes - 2)), 65_536, "it is larger than 64 KiB");
    check(&|moves| format!("{{\"moves\": {moves}}}"), 999, "from 1 to 999");
    check(&|columns| board(columns, 3), 12, "more than 12 cells");
    check(&|rows| board(3, rows), 12, "it has 13 rows");
    check(&|length| format!("{{\"name\": \"{}\"}}", "é".repeat(length)), 60, "at most 60");
    check(&|length| format!("{{\"tip\": \"{}\"}}", "é".repeat(length)), 240, "at most 240");
}

#[test]
fn a_written_level_reads_back_the_same() {
    assert_eq!(read("", write(&clean()).to_string().as_bytes()), Ok(clean()));
    for seed in 0..500 {
        let game = random_game(seed);
        assert_eq!(restore(&write(game.level())).as_ref(), Some(&**game.level()));
    }
}

#[test]
fn a_mutated_file_either_plays_or_is_refused_in_print() {
    let mut chance = Chance(1);
    let mut played = 0;
    let cut_short = (0..CLEAN.len()).map(|length| CLEAN.as_bytes()[..length].to_vec());
    let mutations: Vec<_> = (0..20_000).map(|_| mutated(CLEAN.as_bytes(), &mut chance)).collect();
    for bytes in cut_short.chain(mutations) {
        match check("my.json", &bytes) {
            Ok(Checked { level, .. }) => {
                assert_eq!(restore(&write(&level)).as_ref(), Some(&level));
                let mut game = Game::new(Rc::new(level), 1);
                game.play(random_move(&game, &mut chance).unwrap(), &mut ()).unwrap();
                played += 1;
            }
            Err(faults) => {
                let message = faults.to_string();
                assert_eq!(message.lines().count(), faults.faults.len());
                let is_clean = |line: &str| line.starts_with("my.json: ") && !line.contains(char::is_control);
                assert!(message.lines().all(is_clean), "{message:?}");
            }
        }
    }
    assert!(played > 500, "only {played} mutations were still levels");
}

#[test]
fn the_manual_s_examples_do_what_it_says() {
    let manual = include_str!("../../../docs/levels.md");
    let blocks: Vec<_> = manual.split("```").skip(1).step_by(2).collect();
    let mut examples = 0;
    for (index, block) in blocks.iter().enumerate() {
        let Some(text) = block.strip_prefix("json\n") else { continue };
        let said = blocks.get(index + 1).and_then(|next| next.strip_prefix("text\n"));
        let found = check("my-level.json", text.as_bytes()).map_or_else(Some, |checked| checked.warnings);
        let found = found.map(|faults| format!("{faults}\n"));
        assert_eq!(found.as_deref(), said);
        examples += 1;
    }
    assert_eq!(examples, 7);
}
