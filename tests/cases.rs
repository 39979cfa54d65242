//! Plays the rules' worked examples through `gemfall-tool`.
//!
//! A case is one line: a level (a name, or a level file's content), a seed, moves, and any part of what
//! `play --json` must print. `first_step` stands for the first move's first step.

use std::process::Command;

use serde_json::Value;

/// Whether `found` has all that `wanted` has. Lists must be equally long.
fn contains(found: &Value, wanted: &Value) -> bool {
    match (found, wanted) {
        (Value::Object(found), Value::Object(wanted)) => {
            wanted.iter().all(|(key, wanted)| found.get(key).is_some_and(|found| contains(found, wanted)))
        }
        (Value::Array(found), Value::Array(wanted)) => {
            found.len() == wanted.len()
                && found.iter().zip(wanted).all(|(found, wanted)| contains(found, wanted))
        }
        _ => found == wanted,
    }
}

fn tool(arguments: &[&str]) -> Value {
    let output =
        Command::new(env!("CARGO_BIN_EXE_gemfall-tool")).args(arguments).arg("--json").output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn play_all(cases: &str) -> usize {
    let file = tempfile::NamedTempFile::new().unwrap();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        std::fs::write(&file, case["level"].to_string()).unwrap();
        let seed = case["seed"].to_string();
        let mut arguments =
            vec!["play", case["level"].as_str().or(file.path().to_str()).unwrap(), "--seed", &seed];
        arguments.extend(case["moves"].as_array().unwrap().iter().map(|swap| swap.as_str().unwrap()));
        let mut result = tool(&arguments);
        result["first_step"] = result.pointer("/turns/0/steps/0").cloned().unwrap_or_default();
        assert!(
            contains(&result, &case["expect"]),
            "{}\nwanted {}\nfound {result}",
            case["name"],
            case["expect"]
        );
    }
    cases.lines().count()
}

#[test]
fn modes() {
    assert_eq!(play_all(include_str!("fixtures/modes.jsonl")), 29);
}

#[test]
fn level_files() {
    assert_eq!(play_all(include_str!("fixtures/level-files.jsonl")), 60);
}

const RELEASED_GAMES: &str = include_str!("fixtures/release-1/games.jsonl");

#[test]
fn released_games_play_as_they_did() {
    assert_eq!(play_all(RELEASED_GAMES), 82);
}

#[test]
fn released_codes_replay_as_they_did() {
    for line in RELEASED_GAMES.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let replayed = tool(&["replay", case["expect"]["code"].as_str().unwrap()]);
        assert!(contains(&replayed, &case["expect"]), "{}: {replayed}", case["name"]);
    }
}

#[test]
fn released_levels_rate_as_they_did() {
    let released: Value = serde_json::from_str(include_str!("fixtures/release-1/rate.json")).unwrap();
    let rated =
        tool(&["rate", "journey:7", "journey:33", "journey:48", "classic", "ladder:9", "--games", "12"]);
    assert!(contains(&rated, &released), "{rated}");
}
