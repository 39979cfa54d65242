//! Drives `gemfall-tool` as a script would.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gemfall-tool"));
    command.args(arguments).env_remove("DISPLAY");
    command
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn printed(arguments: &[&str]) -> String {
    let (status, out, errors) = run(arguments);
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments:?}");
    out
}

fn parsed(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(arguments)).unwrap()
}

fn level_file(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn the_manual_s_examples_print_what_it_says() {
    let examples: Vec<_> =
        include_str!("../docs/tool.md").split("```console\n$ gemfall-tool ").skip(1).collect();
    assert_eq!(examples.len(), 5);
    for example in examples {
        let (call, said) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
        assert_eq!(printed(&call.split(' ').collect::<Vec<_>>()), said);
    }
}

#[test]
fn refused_moves_are_reported_and_play_goes_on() {
    let result = parsed(&["play", "zen", "a7b7", "a1c1", "g1h1", "z99a0", "B1B2", "--json"]);
    let turns = result["turns"].as_array().unwrap();
    let refusals: Value =
        turns.iter().map(|turn| json!([turn["move"], turn["legal"], turn["refusal"]])).collect();
    let wanted = json!([
        ["a7b7", false, "it makes no run"],
        ["a1c1", false, "the cells are not side by side"],
        ["g1h1", false, "a cell is off the board"],
        ["z99a0", false, "a cell is off the board"],
        ["b1b2", true, null],
    ]);
    assert_eq!((refusals, &result["score"], &result["moves"]), (wanted, &json!(160), &json!(1)));
}

#[test]
fn a_daily_s_seed_is_its_date() {
    let daily = parsed(&["play", "daily:2026-12-25", "--json"]);
    assert_eq!(daily, parsed(&["play", "daily:2026-12-25", "--seed", "20261225", "--json"]));
    assert_ne!(daily["board"], parsed(&["play", "daily:2026-12-25", "--seed", "1", "--json"])["board"]);
}

#[test]
fn replay_prints_what_play_printed_for_the_accepted_moves() {
    for level in ["classic", "ladder:12", "journey:30", "daily:2026-12-25"] {
        let mut call = vec!["play".to_owned(), level.into(), "--seed=7".into()];
        let with = |call: &[String], more: &[&str]| {
            printed(&call.iter().map(String::as_str).chain(more.iter().copied()).collect::<Vec<_>>())
        };
        let state = |call: &[String]| serde_json::from_str::<Value>(&with(call, &["--json"])).unwrap();
        while let Some(swap) = state(&call)["legal"][0].as_str() {
            call.push(swap.into());
        }
        let code = state(&[&call[..], &["a1a2".into()]].concat())["code"].as_str().unwrap().to_owned();
        let (head, tail) = code.split_at(12);
        assert_eq!(printed(&["replay", head, tail]), with(&call, &[]));
        let link = format!("https://example.org/?replay={code}");
        assert_eq!(printed(&["replay", &link, "--json"]), with(&call, &["--json"]));
    }
}

#[test]
fn a_review_has_a_turn_for_each_move_even_of_an_unfinished_game() {
    let review = |moves: &[&str]| {
        let game = parsed(&[&["play", "zen", "--json"], moves].concat());
        parsed(&["review", game["code"].as_str().unwrap(), "--json"])
    };
    assert_eq!(review(&[]), json!({"accuracy": 100, "luck": 0, "luck_measure": "score", "turns": []}));

    // The first move's own three pay 30, and this seed's refills make it 160.
    let lucky = review(&["b1b2"]);
    let [turn] = &lucky["turns"].as_array().unwrap()[..] else { panic!("{lucky}") };
    assert_eq!(
        (&turn["move"], &turn["measure"], &turn["forced"]),
        (&json!("b1b2"), &json!("score"), &json!(false))
    );
    assert!(
        turn["best_value"].as_u64() >= turn["value"].as_u64() && turn["value"].as_u64() >= Some(180),
        "{turn}"
    );
    assert_eq!(turn["grade"] == "best", turn["best"] == "b1b2");
    assert!(lucky["luck"].as_f64() > Some(0.2) && lucky["accuracy"].as_f64() <= Some(100.0), "{lucky}");
}

#[test]
fn a_level_file_plays_in_aligned_columns_and_its_game_has_a_code() {
    let folder = tempfile::tempdir().unwrap();
    let path = level_file(&folder, "my level", r#"{"board": ["R-!~~BG*", "GX2RB", "BR#K"]}"#);
    let board = "    a     b     c     d\n 1  R-!~~ B     G     *\n 2  G     X2    R     B\n 3  B     R     #     K\n";
    assert!(printed(&["play", &path]).contains(board));
    let played = parsed(&["play", &path, "--json"]);
    assert_eq!(parsed(&["replay", played["code"].as_str().unwrap(), "--json"]), played);
}

#[test]
fn check_goes_through_every_level() {
    let folder = tempfile::tempdir().unwrap();
    let bad = level_file(&folder, "bad.json", "{\n\"movs\": 5,\n\"colors\": \"RG\"\n}");
    let good = level_file(&folder, "good.json", "{}");
    let huge = level_file(&folder, "huge.json", &" ".repeat(1 << 20));
    let errors = format!(
        "{bad}: line 2: unknown field `movs`; did you mean `moves`?\n\
         {bad}: line 3: colors: a level has 3 to 6 colours, not 2\n\
         {huge}: it is larger than 64 KiB\n"
    );
    assert_eq!(run(&["check", &bad, &good, &huge, "zen"]), (1, format!("{good}: ok\nzen: ok\n"), errors));
}

#[test]
fn check_warns_on_standard_error_and_still_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let path = level_file(&folder, "my.json", r#"{"goals":{"score":2.000}}"#);
    let warning = format!(
        "{path}: line 1: goals.score: warning: `2.000` is read as 2; if 2000 is meant, leave out the point\n"
    );
    assert_eq!(run(&["check", &path]), (0, format!("{path}: ok\n"), warning));
    assert_eq!(parsed(&["play", &path, "--json"])["state"], "playing");
}

#[test]
fn a_bad_level_or_code_exits_with_one_and_a_wrong_call_with_two() {
    for (call, status, message) in [
        (&["play", "zne"][..], 1, "did you mean `zen`?"),
        (&["play", "journey:61"], 1, "from 1 to 60"),
        (&["play", "daily:2026/12/25"], 1, "write it as YYYY-MM-DD"),
        (&["play", "missing.json"], 1, "missing.json: cannot read it"),
        (&["check", "."], 1, ".: cannot read it"),
        (&["rate", "ladder:0"], 1, "a rung from 1"),
        (&["replay", "G1ABCDEFGH"], 1, "damaged"),
        (&["replay", ""], 1, "not a replay code"),
        (&["review", ""], 1, "not a replay code"),
        (&["review"], 2, "<CODE>"),
        (&[], 2, "Usage"),
        (&["paly"], 2, "play"),
        (&["play"], 2, "<LEVEL>"),
        (&["check"], 2, "<LEVEL>"),
        (&["replay"], 2, "<CODE>"),
        (&["play", "zen", "--seed", "4294967296"], 2, "from 0 to 4294967295"),
        (&["play", "zen", "--seed", "-1"], 2, "from 0 to 4294967295"),
        (&["play", "zen", "b1"], 2, "such as b1b2"),
    ] {
        let (found, out, errors) = run(call);
        assert!(found == status && out.is_empty() && errors.contains(message), "{call:?}: {found}, {errors}");
    }
}

#[test]
fn help_and_version_are_printed() {
    assert_eq!(printed(&["--version"]), format!("gemfall-tool {}\n", env!("CARGO_PKG_VERSION")));
    let help = printed(&["--help"]);
    assert!(["play", "check", "rate", "replay", "bench"].iter().all(|name| help.contains(name)));
}

#[test]
fn a_closed_pipe_is_no_error_and_hides_none() {
    for (call, status) in [(&["play", "zen"][..], 0), (&["check", "zen"], 0), (&["check", "zen", "zne"], 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(call).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.is_empty()), (Some(status), status == 0), "{call:?}");
    }
}

#[test]
fn bench_reports_its_figures() {
    let result = parsed(&["bench", "--json"]);
    assert!(result["classic_moves_per_second"].is_u64() && result["depths_moves_per_second"].is_u64());
    assert!(result["classic_cleared_per_move"].as_f64().unwrap() >= 3.0);
    assert_eq!(result["classic_12x12_against_8x8"]["area"], 2.25);
}

#[test]
fn a_shared_code_works_wherever_a_levels_name_does() {
    let code = printed(&["share", "levels/journey/47.json"]).trim().to_owned();
    assert_eq!(printed(&["share", "journey:47"]).trim(), code);
    assert_eq!(printed(&["check", &format!("https://example.org/?level={code}")]), "Lily Pads: ok\n");
    let board = |level: &str| parsed(&["play", level, "--seed", "5", "--json"])["board"].clone();
    assert_eq!(board(&code), board("journey:47"));
    let rates = parsed(&["rate", &code, "journey:47", "--games", "5", "--bots", "casual", "--json"]);
    assert_eq!(rates[0]["win_rate"], rates[1]["win_rate"]);

    let (status, out, errors) = run(&["play", &code[..90]]);
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(errors.contains("level code is damaged"), "{errors}");
}

#[test]
fn a_solution_wins_when_played_and_earns_the_star() {
    let solved = parsed(&["solve", "puzzle:100", "--json"]);
    let moves: Vec<_> =
        solved["moves"].as_array().unwrap().iter().map(|swap| swap.as_str().unwrap()).collect();
    let played = parsed(&[&["play", "puzzle:100", "--json"], &moves[..]].concat());
    assert_eq!((&played["state"], &played["stars"]), (&json!("won"), &json!(1)));
    assert_eq!(played["moves"], solved["shortest"]);
    assert_eq!(parsed(&["replay", played["code"].as_str().unwrap(), "--json"]), played);
}

#[test]
fn solve_tells_no_solution_from_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"{"refill": "none", "goals": {"clear": ["gems"]}, "board": ["Y__", "RBR", "BRB"]}"#;
    let hopeless = parsed(&["solve", &level_file(&folder, "stray.json", text), "--json"]);
    assert_eq!(hopeless, json!({"shortest": null, "moves": [], "first_moves": [], "positions": 1}));

    for (arguments, cause) in [
        (&["solve", "puzzle:100", "--limit", "9", "--json"][..], "its limit of 9 positions"),
        (&["solve", "journey:1"], "left to chance"),
    ] {
        let (status, out, errors) = run(arguments);
        assert!(status == 1 && out.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn the_manual_s_sketch_becomes_a_puzzle_of_its_par() {
    let folder = tempfile::tempdir().unwrap();
    let manual = include_str!("../docs/puzzles.md");
    let sketch = manual.split("```json\n").nth(1).unwrap().split("```").next().unwrap();
    let sketch = level_file(&folder, "sketch.json", sketch);
    let (status, puzzle, figures) = run(&["compose", &sketch, "--par", "4", "--effort", "200"]);
    assert!(status == 0 && figures.starts_with("par 4, "), "{figures}");
    assert_eq!(parsed(&["solve", &level_file(&folder, "found.json", &puzzle), "--json"])["shortest"], 4);
}

#[test]
fn a_blitz_move_carries_its_thinking_time() {
    let left = |moves: &[&str]| {
        let result = parsed(&[&["play", "blitz", "--json"], moves].concat());
        json!([result["time_left_ms"], result["moves"], result["state"]])
    };
    let dealt = parsed(&["play", "blitz", "--json"]);
    let legal = dealt["legal"][0].as_str().unwrap();
    let after = |thought_ms: u32| format!("{legal}@{thought_ms}");
    assert_eq!(left(&[legal]), json!([59_600, 1, "playing"]));
    assert_eq!(left(&[&after(700)]), json!([59_300, 1, "playing"]));
    assert_eq!(left(&["a1c1@1000", &after(700)]), json!([58_300, 1, "playing"]));
    assert_eq!(left(&[&after(60_000)]), json!([0, 1, "finished"]));
    assert_eq!(left(&[&after(60_001)]), json!([0, 0, "finished"]));
    assert_eq!(left(&["a1c1@1", &after(u32::MAX)]), json!([0, 0, "finished"]));
    for (level, swap, cause) in [
        ("blitz", "b1b2@0.7", "milliseconds"),
        ("blitz", "b1b2@", "milliseconds"),
        ("zen", "b1b2@700", "only blitz"),
    ] {
        let (status, _, errors) = run(&["play", level, swap]);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn blitz_is_rated_by_its_scores_at_three_paces() {
    let rated = parsed(&["rate", "blitz", "--games", "4", "--bots", "casual", "--json"]);
    let scores: Vec<_> =
        rated[0]["paces"].as_array().unwrap().iter().map(|pace| pace["score"].as_u64()).collect();
    assert!(scores.len() == 3 && scores.is_sorted_by(|quicker, slower| quicker > slower), "{rated}");
}
