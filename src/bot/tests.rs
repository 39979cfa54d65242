use std::rc::Rc;

use super::*;
use crate::board::testing::{colors, drawn_level, random_game, swap};
use crate::board::{Blocker, Game, Goals, Level, Move, RuleSet, State};

fn standard(rules: &'static RuleSet, seed: u32) -> Game {
    Game::new(Rc::new(Level::standard(rules, 8)), seed)
}

fn drawn(picture: &str, goals: Goals, moves: u32) -> Game {
    Game::new(Rc::new(Level { goals, moves: Some(moves), ..drawn_level(&RuleSet::JOURNEY, picture) }), 1)
}

fn clear(blocker: Blocker) -> Goals {
    Goals { clear: Blocker::ALL.map(|each| each == blocker), ..Goals::default() }
}

fn expert(game: &Game) -> Option<Move> {
    Search::new(game).advance(u32::MAX)
}

fn play_out(mut game: Game, skill: Skill, most_moves: u32) -> Game {
    let mut bot = Bot::new(skill, 7);
    while let Some(swap) = bot.choose(&game).filter(|_| game.state().moves_made < most_moves) {
        game.play(swap, &mut ()).expect("bots play legal moves");
    }
    game
}

#[test]
fn every_bot_finishes_any_game_with_legal_moves() {
    for seed in 0..150 {
        for skill in Skill::ALL {
            let game = play_out(random_game(seed), skill, u32::MAX);
            assert!(game.is_over(), "seed {seed}, {skill:?}");
            assert_eq!((simplest(&game), expert(&game)), (None, None));
        }
    }
}

#[test]
fn no_bot_sees_the_real_refills() {
    for seed in 0..120 {
        let game = random_game(seed);
        let level = Rc::new(Level { refill: colors(&"RRB".repeat(20)), ..Level::clone(game.level()) });
        let state = State { chance: crate::board::Chance(!seed), ..*game.state() };
        let Some(twin) = Game::resume(level, state) else { continue };
        for skill in Skill::ALL {
            assert_eq!(
                Bot::new(skill, 3).choose(&game),
                Bot::new(skill, 3).choose(&twin),
                "{seed} {skill:?}"
            );
        }
    }
}

#[test]
fn skill_shows_in_the_score_under_every_rule_set() {
    for rules in RuleSet::ALL {
        let [random, casual, expert] = Skill::ALL.map(|skill| {
            let games = (0..60).map(|seed| {
                let level = Level { goals: Goals::default(), moves: Some(15), ..Level::standard(rules, 1) };
                play_out(Game::new(Rc::new(level), seed), skill, u32::MAX)
            });
            games.map(|game| game.state().score).sum::<u64>()
        });
        assert!(random < casual && casual < expert, "{}: {random} {casual} {expert}", rules.name);
    }
}

#[test]
fn a_search_of_endless_cascades_is_spread_over_many_more_slices() {
    let slices = |game: &Game| {
        let mut search = Search::new(game);
        (1..).find(|_| search.advance(400).is_some()).unwrap()
    };
    let layout = crate::board::Layout::open(12, 12);
    let lively = Level { colors: colors("RBG"), layout, ..Level::standard(&RuleSet::JOURNEY, 1) };
    let lively_slices = slices(&Game::new(Rc::new(lively), 1));
    assert!(slices(&standard(&RuleSet::JOURNEY, 1)) <= 2 && lively_slices >= 60, "{lively_slices}");
}

#[test]
fn a_search_gives_one_answer_however_it_is_sliced() {
    for seed in 0..30 {
        let game = standard(&RuleSet::JOURNEY, seed);
        for slice in [1, 7, 100] {
            let mut search = Search::new(&game);
            assert_eq!(search.advance(0), None);
            assert_eq!((0..1_000).find_map(|_| search.advance(slice)), expert(&game));
        }
    }
}

#[test]
fn par_is_the_experts_score_however_it_is_sliced() {
    let game = standard(&RuleSet::JOURNEY, 20_250_101);
    let score = play_out(game.clone(), Skill::Expert, u32::MAX).state().score;
    for slice in [1, 250, u32::MAX] {
        let mut par = Par::new(game.clone());
        assert_eq!((0..100_000).find_map(|_| par.advance(slice)), Some(score));
    }
}

#[test]
fn an_endless_game_is_left_when_patience_ends() {
    let game = play_out(standard(&RuleSet::ZEN, 1), Skill::Random, u32::MAX);
    assert_eq!(game.state().moves_made, PATIENCE_MOVES);
}

#[test]
fn the_simplest_move_is_a_plain_three_and_starts_at_the_gem_that_joins_it() {
    let game = drawn("RRBR*/GYRPO/PBOYG/OGGPB/YPBGO", Goals::default(), 5);
    assert_eq!(simplest(&game), Some(swap("d1c1")));
    for seed in 0..200 {
        let game = random_game(seed);
        assert_eq!(simplest(&game).is_some_and(|swap| game.legal_moves().contains(swap)), !game.is_over());
    }
}

#[test]
fn the_casual_player_serves_the_goal_but_for_one_move_in_five() {
    let game = drawn("RRBRY/GYRPO/PBOYG/OG~G~PB/YPBGO", clear(Blocker::Ice), 5);
    let for_the_ice = |seed: &u32| {
        Bot::new(Skill::Casual, *seed)
            .choose(&game)
            .is_some_and(|chosen| chosen.from.max(chosen.to).to_string() == "d5")
    };
    let expected = 800 + 200 / game.legal_moves().len();
    assert!((0..1_000).filter(for_the_ice).count().abs_diff(expected) < 40);
}

#[test]
fn the_expert_turns_a_combo_the_way_that_wins() {
    let goals = clear(Blocker::Ice);
    assert_eq!(expert(&drawn("RB-G|Y/GYRP/PB~OY/OGPB", goals, 1)), Some(swap("c1b1")));
    assert_eq!(expert(&drawn("RB-G|Y/GYRP/PBO~Y/OGPB", goals, 1)), Some(swap("b1c1")));
}

#[test]
fn the_expert_makes_a_rainbow_rather_than_take_a_three() {
    let game = drawn("RRBRR/GYRPO/PBOYG/OGGPB/YPBGO", Goals::default(), 10);
    assert_eq!(expert(&game), Some(swap("c1c2")));
}
