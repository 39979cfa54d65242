//! What is called hopeless, against what the bots achieve on random levels.

use std::rc::Rc;

use super::ceiling::Trials;
use super::*;
use crate::board::testing::{add_fixtures, colors, drawn_level, random_game, random_move};
use crate::board::{Chance, Game, Goals, Layout, Mask, RuleSet};
use crate::bot::{Bot, Skill};

/// A small board, cut up by holes and fixed pieces, with no goal that could end its game early.
fn cramped_level(seed: u32) -> Level {
    const ODD_CELLS: [&str; 23] = [
        "#", "#", "#", "#", "#", "#", "X", "X2~", "M", "K", "K", "K!", "_", "_~", ".!", ".!", ".~", ".~",
        "R!", "O!", "S", ".30", ".30!",
    ];
    const SPECIALS: [&str; 8] = [".^", "*", "*!", ".-", ".|", ".@", ".%", ".+!"];
    let mut chance = Chance(seed);
    let columns = 3 + chance.below(6);
    let rows = 3 + chance.below(6);
    let odd_in_100 = 25 + chance.below(40);
    let mut cell = || match chance.below(100) {
        0 => chance.pick(&SPECIALS),
        roll if roll < odd_in_100 => chance.pick(&ODD_CELLS),
        _ => ".",
    };
    let picture: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| cell()).collect()).collect();
    let level = drawn_level(chance.pick(&RuleSet::ALL), &picture.join("/"));
    let refill = colors(chance.pick(&["", "", "OO", "OROOBO"]));
    let mut level =
        Level { colors: colors("RGB"), refill, moves: Some(40), goals: Goals::default(), ..level };
    if seed.is_multiple_of(3) {
        add_fixtures(&mut level, &mut chance);
    }
    level
}

#[test]
fn what_is_called_hopeless_is_never_cleared() {
    let mut beyond_refusal = [0; Blocker::ALL.len()];
    for seed in 0..10_000 {
        let level = Rc::new(cramped_level(seed));
        let grid = level.layout.grid;
        let mut game = Game::new(Rc::clone(&level), seed);
        if game.is_over() || !level.layout.given().matches(level.rules).is_empty() {
            continue;
        }
        let possible = Possible::in_level(&level);
        let named = Blocker::ALL.map(|blocker| Some((blocker, possible.never_cleared(blocker)?)));
        if named == [None; _] {
            continue;
        }
        let mut chance = Chance(seed);
        while let Some(swap) = random_move(&game, &mut chance) {
            game.play(swap, &mut ()).unwrap();
        }
        for (blocker, cell) in named.into_iter().flatten() {
            let place = if blocker.tally().is_some() { grid.cells() } else { Mask::of(cell) };
            assert!(
                blocker.cells(game.grid()).overlaps(place),
                "{seed}: {blocker:?}, {cell}, {:?}",
                level.layout.to_rows()
            );
            let goals = Goals { clear: Blocker::ALL.map(|each| each == blocker), ..Goals::default() };
            let is_refused = Level { goals, ..(*level).clone() }.out_of_reach(&grid).is_some();
            beyond_refusal[blocker as usize] += u32::from(!is_refused);
        }
    }
    assert!(beyond_refusal.iter().all(|&count| count > 20), "{beyond_refusal:?}");
}

#[test]
fn half_as_much_again_as_the_expert_achieves_is_not_called_hopeless() {
    let open = |rules, side, letters| Level {
        layout: Layout::open(side, side),
        colors: colors(letters),
        ..Level::standard(rules, 1)
    };
    let lively = RuleSet::ALL.into_iter().flat_map(|rules| [open(rules, 6, "RGB"), open(rules, 9, "RGBY")]);
    let random = (0..150).map(|seed| (**random_game(seed).level()).clone());
    for (seed, level) in (0..).zip(lively.chain(random)) {
        let moves = Some([1, 3, 12][seed as usize % 3]);
        let level = Level { moves, goals: Goals::default(), ..level };
        let mut game = Game::new(Rc::new(level.clone()), seed);
        let mut bot = Bot::new(Skill::Expert, seed);
        while let Some(swap) = bot.choose(&game) {
            game.play(swap, &mut ()).unwrap();
        }
        let score = Some(game.state().score * 3 / 2);
        let collect = game.state().collected.map(|gems| gems * 3 / 2);
        let goals = Goals { score, collect, ..level.goals };
        assert_eq!(Level { goals, ..level }.hopeless_goals(), [], "{seed}");
    }
}

#[test]
fn stopping_the_trials_early_changes_no_warning() {
    let wild =
        |rules| Level { layout: Layout::open(9, 9), colors: colors("RGB"), ..Level::standard(rules, 1) };
    let random = (0..40).map(|seed| (**random_game(seed).level()).clone());
    for level in RuleSet::ALL.into_iter().map(wild).chain(random) {
        let level = Level { moves: Some(5), ..level };
        let Ceiling { gems, score } =
            Ceiling::of(&level, 5, &Trials::play_unless(&level, &|_| false).unwrap());
        for (gems_wanted, score_wanted) in [(gems + 1, 0), (0, score + 1)] {
            let found = Ceiling::unless_above(&level, gems_wanted, score_wanted).unwrap();
            assert_eq!((found.gems, found.score), (gems, score));
        }
        assert!(Ceiling::unless_above(&level, gems / 2, 0).is_none());
    }
}
