use std::rc::Rc;

use super::*;
use crate::board::testing::drawn_level;
use crate::board::{Blocker, Cell, Goals, Level, RuleSet, State};

fn game(picture: &str) -> Game {
    let goals = Goals { clear: Blocker::ALL.map(|blocker| blocker == Blocker::Ice), ..Goals::default() };
    Game::new(Rc::new(Level { goals, ..drawn_level(&RuleSet::JOURNEY, picture) }), 1)
}

fn ending(mood: Mood) -> Ending {
    let mut ending = Ending::new(1);
    ending.expect(Verdict { mood, title: Line::of("The end"), detail: Line::of("") });
    ending
}

/// Runs it until the card may follow.
fn beats(ending: &mut Ending, motion: Motion) -> Vec<Beat> {
    let mut beats = Vec::new();
    for _ in 0..4 * 60 {
        ending.advance(1.0 / 60.0, 1.0 / 60.0, motion, &mut |beat| beats.push(beat));
        if ending.is_over() {
            return beats;
        }
    }
    panic!("it took more than four seconds");
}

#[test]
fn leftover_specials_go_up_one_by_one_and_then_the_win_peaks() {
    let game = game(".-..*/..@!../....");
    let mut ending = ending(Mood::Triumph);
    ending.conclude(&game, Motion::Full);
    assert_eq!(beats(&mut ending, Motion::Full), [Beat::RocketBurst, Beat::RocketBurst, Beat::Peak]);
    assert_eq!(
        ending.launched(),
        [Cell::new(0, 0), Cell::new(0, 3)].into_iter().collect(),
        "a chained one stays"
    );
}

#[test]
fn a_board_full_of_specials_peaks_as_soon() {
    let game = game(&vec![".@".repeat(12); 12].join("/"));
    let mut ending = ending(Mood::Triumph);
    ending.conclude(&game, Motion::Full);
    assert_eq!(beats(&mut ending, Motion::Full).last(), Some(&Beat::Peak));
    assert_eq!(ending.launched().len(), 144);
}

#[test]
fn the_title_opens_the_finale_makes_way_for_it_and_returns() {
    let mut ending = ending(Mood::Triumph);
    assert!(!ending.has_begun());
    ending.on_cue(Cue::Finale, Motion::Full);
    assert!(ending.covers_board());
    ending.on_cue(Cue::BonusLeaves { cell: Cell::new(0, 0), earlier: 0 }, Motion::Full);
    assert!(ending.has_fireworks());
    ending.advance(0.5, 0.5, Motion::Full, &mut |_| {});
    assert!(!ending.covers_board() && !ending.is_over());
    ending.conclude(&game("..../..../...."), Motion::Full);
    beats(&mut ending, Motion::Full);
    assert_eq!(ending.docking(), 0.0);
}

#[test]
fn reduced_motion_keeps_the_title_and_nothing_flies() {
    let mut ending = ending(Mood::Triumph);
    ending.on_cue(Cue::Finale, Motion::Reduced);
    ending.on_cue(Cue::BonusLeaves { cell: Cell::new(0, 0), earlier: 5 }, Motion::Reduced);
    ending.conclude(&game(".-..*/..../...."), Motion::Reduced);
    assert_eq!(beats(&mut ending, Motion::Reduced), []);
    assert!(ending.has_begun() && !ending.has_fireworks());
}

#[test]
fn a_rout_slumps_the_board_until_the_player_asks_to_see_it() {
    let game = game(".~..*/..../....");
    for (mood, slump) in [(Mood::NearMiss, 0.0), (Mood::Rout, 1.0)] {
        let mut ending = ending(mood);
        ending.conclude(&game, Motion::Full);
        assert_eq!(beats(&mut ending, Motion::Full), []);
        assert_eq!((ending.slump(), ending.missed), (slump, Mask::of(Cell::new(0, 0))));
        ending.is_aside = true;
        assert_eq!(ending.slump(), 0.0);
    }
}

#[test]
fn a_miss_is_near_only_if_every_goal_is() {
    let nearness = |red, blue, score| {
        let goals = Goals { score: Some(1_000), collect: [20, 3, 0, 0, 0, 0], ..Goals::default() };
        let level = Rc::new(Level { goals, ..Level::standard(&RuleSet::JOURNEY, 1) });
        let state =
            State { collected: [red, blue, 0, 0, 0, 0], score, ..*Game::new(Rc::clone(&level), 1).state() };
        Nearness::of(&Game::resume(level, state).unwrap())
    };
    assert!(nearness(16, 2, 900).is_near);
    for far in [nearness(15, 3, 1_000), nearness(20, 1, 1_000), nearness(20, 3, 890)] {
        assert!(!far.is_near, "{far:?}");
    }
    assert_eq!(nearness(10, 0, 5_000).done, 0.5);
}
