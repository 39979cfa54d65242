//! Ratings, whole and in slices.

use super::wins::percentile;
use super::*;
use crate::board::testing::{drawn_level, random_game};
use crate::board::{Game, Goals, Outcome, RuleSet};
use crate::bot::Bot;

fn wanting_reds(count: u32, moves: u32) -> Level {
    let goals = Goals { collect: [count, 0, 0, 0, 0, 0], ..Goals::default() };
    Level { goals, moves: Some(moves), ..Level::standard(&RuleSet::JOURNEY, 1) }
}

/// The rating, and how many slices it took.
fn rate_in_slices(survey: Survey, simulated_moves: u32) -> (Rating, usize) {
    let mut rater = Rater::new(survey);
    (1..).find_map(|slices| Some((rater.advance(simulated_moves)?, slices))).unwrap()
}

fn rate(level: &Level, count: u32, skills: &[Skill], seeks_advice: bool) -> Rating {
    let survey = Survey::new(level.clone(), Seeds { first: 1, count }, skills.into(), seeks_advice);
    rate_in_slices(survey, u32::MAX).0
}

#[test]
fn every_slicing_gives_the_same_rating() {
    let seeds = Seeds { first: u32::MAX - 1, count: 4 };
    let survey = || Survey::new(wanting_reds(12, 4), seeds, Skill::ALL.into(), true);
    let (whole, slices) = rate_in_slices(survey(), u32::MAX);
    assert!(slices == 1 && whole.best().is_some() && matches!(whole.advice, Some(Some(_))), "{whole:?}");
    for simulated_moves in [1, 2, 7, 100, 1_000] {
        assert_eq!(rate_in_slices(survey(), simulated_moves).0, whole, "{simulated_moves}");
    }
}

#[test]
fn a_slice_stops_inside_the_expert_s_move_and_between_games_that_never_begin() {
    let slices = |level, count, skill| {
        rate_in_slices(Survey::new(level, Seeds { first: 1, count }, vec![skill], false), 10).1
    };
    // One move by the expert simulates about 300.
    assert!(slices(wanting_reds(500, 1), 1, Skill::Expert) >= 25);
    assert!(slices(wanting_reds(500, 30), 1, Skill::Casual) >= 20);
    assert!(slices(wanting_reds(500, 30), 1, Skill::Random) >= 3);
    assert!(slices(drawn_level(&RuleSet::CLASSIC, ".#./#.#/.#."), 100, Skill::Random) >= 10);
}

#[test]
fn a_playout_is_the_game_that_its_bot_plays() {
    let mut wins = 0;
    for seed in 0..40 {
        let level = Rc::clone(random_game(seed).level());
        for skill in Skill::ALL {
            let mut game = Game::new(Rc::clone(&level), seed);
            let mut bot = Bot::new(skill, seed);
            let mut moves = Vec::new();
            while let Some(swap) = bot.choose(&game) {
                game.play(swap, &mut ()).unwrap();
                moves.push(swap);
            }
            let wanted = (game.state().outcome == Outcome::Won).then_some((moves, game.state().score));
            wins += usize::from(wanted.is_some());
            assert_eq!(
                Playout::new(&level, skill, seed).finish().ok().map(|win| (win.moves, win.score)),
                wanted
            );
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn a_level_with_no_goal_is_not_played() {
    let survey =
        Survey::new(Level::standard(&RuleSet::ZEN, 1), Seeds { first: 1, count: 9 }, Skill::ALL.into(), true);
    assert_eq!(survey.most_games_left(), 0);
    let unplayed =
        Rating { games: 9, wins: Skill::ALL.map(|skill| (skill, Wins::default())).into(), advice: None };
    assert_eq!(rate_in_slices(survey, 1), (unplayed, 1));
}

#[test]
fn suggested_moves_are_the_fewest_that_reach_the_aim() {
    const GAMES: u32 = 60;
    let collect = Goals { collect: [15, 0, 0, 0, 0, 0], ..Goals::default() };
    let score = Goals { score: Some(900), ..Goals::default() };
    for (goals, is_hard, aim) in [(collect, false, 42), (collect, true, 24), (score, false, 42)] {
        let level = Level { goals, is_hard, ..Level::standard(&RuleSet::JOURNEY, 1) };
        let advice = rate(&level, GAMES, &[], true).advice.flatten().unwrap();
        let won = |moves| {
            let rating = rate(&Level { moves: Some(moves), ..level.clone() }, GAMES, &[Skill::Casual], false);
            let (_, wins) = &rating.wins[0];
            wins.games.len()
        };
        assert!(won(advice.moves - 1) < aim && won(advice.moves) >= aim, "{advice:?}");
        let [one, two, three] = advice.stars.unwrap();
        assert!(one < two && two < three && goals.score.is_none_or(|goal| one == goal), "{advice:?}");
    }
}

#[test]
fn a_percentile_is_one_of_the_values() {
    let at = |percent| percentile([40, 10, 30, 20], percent);
    assert_eq!([0, 25, 50, 51, 100].map(at), [10, 10, 20, 30, 40].map(Some));
    assert_eq!(percentile([], 50), None);
}
