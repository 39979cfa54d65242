use std::rc::Rc;

use clap::Parser;
use serde_json::{Value, json};

use super::advice::advise;
use super::games::percentile;
use super::*;
use crate::board::{Game, Goals, Level, Move, Outcome, RuleSet};
use crate::catalog::GameName;

const SEEDS: Seeds = Seeds { first: 1, count: 60 };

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
    let mut game = Game::new(Rc::new(GameName::Journey(12).level()), best["seed"].as_u64().unwrap() as u32);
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
fn suggested_moves_are_the_fewest_that_reach_the_aim() {
    let collect = Goals { collect: [15, 0, 0, 0, 0, 0], ..Goals::default() };
    let score = Goals { score: Some(900), ..Goals::default() };
    for (goals, is_hard, aim) in [(collect, false, 42), (collect, true, 24), (score, false, 42)] {
        let level = Level { goals, is_hard, ..Level::standard(&RuleSet::JOURNEY, 1) };
        let advice = advise(&level, SEEDS, &|| {}).unwrap();
        let won =
            |moves| wins(&Level { moves: Some(moves), ..level.clone() }, Skill::Casual, SEEDS, &|| {}).len();
        assert!(won(advice.moves - 1) < aim && won(advice.moves) >= aim, "{advice:?}");
        let [one, two, three] = advice.stars.unwrap();
        assert!(one < two && two < three && goals.score.is_none_or(|goal| one == goal), "{advice:?}");
    }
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
fn a_percentile_is_one_of_the_values() {
    let at = |percent| percentile([40, 10, 30, 20], percent);
    assert_eq!([0, 25, 50, 51, 100].map(at), [10, 10, 20, 30, 40].map(Some));
    assert_eq!(percentile([], 50), None);
}
