use std::rc::Rc;

use clap::Parser;
use serde_json::{Value, json};

use super::*;
use crate::board::{Game, Move, Outcome};
use crate::catalog::Campaign::Journey;

#[derive(Parser)]
struct Call {
    #[command(flatten)]
    rate: Rate,
}

fn printed(arguments: &[&str]) -> String {
    let mut out = Vec::new();
    assert!(Call::parse_from([&["rate"], arguments].concat()).rate.run(&mut out).is_ok());
    String::from_utf8(out).unwrap()
}

fn rated(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat())).unwrap()
}

fn with_file(text: &str, test: impl FnOnce(&str)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    std::fs::write(&path, text).unwrap();
    test(path.to_str().unwrap());
}

#[test]
fn every_run_prints_the_same_and_another_seed_does_not() {
    let call = ["journey:4", "classic", "--games", "6"];
    assert_eq!(printed(&call), printed(&call));
    assert_ne!(printed(&call), printed(&[&call[..], &["--seed", "4294967295"]].concat()));
}

#[test]
fn the_best_win_replays_to_its_score() {
    let rating = &rated(&["journey:12", "--games", "5"])[0];
    assert_eq!((&rating["level"], &rating["games"]), (&json!("journey:12"), &json!(5)));
    let best = &rating["best"];
    let mut game = Game::new(Rc::new(Journey.game(12).level()), best["seed"].as_u64().unwrap() as u32);
    for swap in best["moves"].as_array().unwrap() {
        game.play(Move::parse(swap.as_str().unwrap()).unwrap(), &mut ()).unwrap();
    }
    assert_eq!((game.state().outcome, json!(game.state().score)), (Outcome::Won, best["score"].clone()));
    assert!(best["score"].as_u64() >= rating["wins"]["expert"]["median_score"].as_u64());
    assert!(rating.get("suggested").is_none());
}

#[test]
fn only_the_named_bots_play() {
    let rating = &rated(&["journey:1", "--games", "4", "--bots", "casual,casual"])[0];
    assert_eq!(rating["win_rate"].as_object().unwrap().keys().collect::<Vec<_>>(), ["casual"]);
    for wrong in [["--bots", "oracle"], ["--games", "0"], ["--seed", "-1"]] {
        assert!(Call::try_parse_from([&["rate", "zen"], &wrong[..]].concat()).is_err());
    }
}

#[test]
fn a_game_with_no_goal_has_no_wins() {
    let rating = &rated(&["zen"])[0];
    assert_eq!((rating["win_rate"]["expert"].as_f64(), &rating["best"]), (Some(0.0), &Value::Null));
    assert!(printed(&["cascade"]).contains("cascade: it has no goal"));
}

#[test]
fn many_threads_give_the_rating_that_one_does() {
    let seeds = Seeds { first: u32::MAX - 3, count: 8 };
    let survey = || Survey::new(Journey.game(1).level(), seeds, Skill::ALL.into(), true);
    let mut threaded = survey();
    while let Some(batch) = threaded.next_batch() {
        threaded.record(play_on_all_cores(&batch, || {}));
    }
    assert_eq!(threaded.rating(), survey().played_in_order());
}

#[test]
fn a_file_gets_a_suggestion_or_the_reason_for_none() {
    with_file(r#"{"moves": 5, "goals": {"collect": {"R": 9}}}"#, |path| {
        let suggested = &rated(&[path, "--games", "10"])[0]["suggested"];
        let text = format!("try \"moves\": {}, \"stars\": [{}, ", suggested["moves"], suggested["stars"][0]);
        assert!(printed(&[path, "--games", "10"]).contains(&text));
    });
    with_file(r#"{"moves": 2, "goals": {"score": 900000}}"#, |path| {
        let rating = &rated(&[path, "--games", "3"])[0];
        assert_eq!((rating.get("suggested"), &rating["best"]), (Some(&Value::Null), &Value::Null));
        assert!(printed(&[path, "--games", "3"]).contains("ease the goals"));
    });
}

#[test]
fn the_goal_that_most_often_goes_unmet_is_named() {
    let unmet = |level: &str, expected: Value| {
        with_file(level, |path| {
            let call = [path, "--games", "5", "--bots", "random"];
            assert_eq!(rated(&call)[0]["wins"]["random"]["most_unmet"], expected);
            assert!(
                expected["goal"].as_str().is_none_or(|goal| printed(&call).contains(&format!("{goal} (5)")))
            );
        })
    };
    unmet(
        r#"{"moves": 9, "goals": {"collect": {"R": 200, "B": 1}}}"#,
        json!({"goal": "collect R", "games": 5}),
    );
    unmet(r#"{"moves": 9, "goals": {"score": 10}}"#, Value::Null);
    let walled_in =
        r#"{"goals": {"collect": {"R": 200}}, "board": ["....#.5", "....##", "....##"], "rules": "zen"}"#;
    unmet(walled_in, json!({"goal": "a fuse blew", "games": 5}));
}
