//! What is composed meets its brief, by the solver's account.

use std::rc::Rc;

use super::brief::Point;
use super::*;
use crate::board::testing::{colors, drawn_puzzle};
use crate::board::{Game, RuleSet};
use crate::bot::solver::{Answer, POSITIONS_IN_GAME, Solver};

fn sketch(picture: &str, symmetry: Symmetry) -> Sketch {
    let level = Level { rules: &RuleSet::CLASSIC, colors: colors("RBGY"), ..drawn_puzzle(picture) };
    Sketch::new(level, symmetry).unwrap()
}

#[test]
fn a_find_has_its_par_its_shape_and_its_symmetry() {
    let brief = Brief { par: 3, luck: 25, points: vec![Point::LongRun] };
    let sketch = sketch("#...#/...../...../#...#", Symmetry::Mirror);
    let (puzzle, census) = anneal(&sketch, &brief, 30_000, 1, |_| {}).unwrap();
    let rows = puzzle.layout.to_rows();
    assert!(rows[0].starts_with('#') && rows.iter().all(|row| row.chars().rev().eq(row.chars())), "{rows:?}");
    let mut solver = Solver::new(&Game::new(Rc::new(puzzle), 0), POSITIONS_IN_GAME);
    let Some(Answer::Solved(solution)) = solver.advance(u32::MAX) else { panic!("{rows:?}") };
    assert_eq!((solution.moves.len(), solution.first_moves.len()), (3, census.keys().count()));
}

#[test]
fn a_brief_that_cannot_be_met_ends_with_its_effort() {
    let brief = Brief { par: 5, luck: 100, points: Vec::new() };
    assert!(anneal(&sketch(".../.../...", Symmetry::None), &brief, 5_000, 1, |_| {}).is_none());
}

#[test]
fn the_census_counts_the_odds_of_random_play() {
    // Only one of the four openings lines up all the reds at once, and each of the others strands some.
    let census =
        Census::of(&Level { rules: &RuleSet::CLASSIC, ..drawn_puzzle("_R_/_R_/RGR/GRG") }, &mut 0).unwrap();
    assert_eq!((census.keys().count(), census.traps().count()), (1, 3));
    assert_eq!((census.best.left, census.best.moves, census.best.by_luck), (0, 1, 0.25));
}
