//! Ratings, and the games that they are made of.

use std::rc::Rc;

use super::wins::percentile;
use super::*;
use crate::board::testing::{colors, random_game};
use crate::board::{Game, Goals, Layout, Outcome, RuleSet};
use crate::bot::Bot;

fn wanting_reds(count: u32, moves: u32) -> Level {
    let goals = Goals { collect: [count, 0, 0, 0, 0, 0], ..Goals::default() };
    Level { goals, moves: Some(moves), ..Level::standard(&RuleSet::JOURNEY, 1) }
}

fn rate(level: &Level, count: u32, skills: &[Skill], seeks_advice: bool) -> Rating {
    Survey::new(level.clone(), Seeds { first: 1, count }, skills.into(), seeks_advice).played_in_order()
}

impl Survey {
    pub fn played_in_order(mut self) -> Rating {
        while let Some(Batch { level, skill, seeds }) = self.next_batch() {
            let level = Rc::new(level);
            let mut wins = Wins::default();
            for seed in (0..).map_while(|index| seeds.nth(index)) {
                wins.add(Playout::new(&level, skill, seed).finish());
            }
            self.record(wins);
        }
        self.rating()
    }
}

#[test]
fn a_step_plays_one_turn_at_most_and_is_charged_for_its_gems() {
    const SPARE_MOVES: u32 = 4;
    let lively =
        Level { layout: Layout::open(12, 12), colors: colors("RGB"), ..wanting_reds(1, 1 + SPARE_MOVES) };
    let mut playout = Playout::new(&Rc::new(lively), Skill::Casual, 1);
    let mut cleared = 0;
    let mut steps = 0;
    while let Some(cost) = playout.step(&mut ()) {
        let gems = playout.game().state().cleared - cleared;
        assert!(gems <= 100 * 12 * 12 && gems / 16 < cost.into(), "{gems} gems for {cost}");
        cleared += gems;
        steps += 1;
    }
    assert!(steps == 1 + SPARE_MOVES && cleared > 5_000, "{steps} steps, {cleared} gems");
}

#[test]
fn the_experts_move_takes_a_step_for_each_trial() {
    let mut playout = Playout::new(&Rc::new(wanting_reds(500, 1)), Skill::Expert, 1);
    assert!(std::iter::from_fn(|| playout.step(&mut ())).count() >= 100);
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
    assert_eq!(survey.played_in_order(), unplayed);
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
