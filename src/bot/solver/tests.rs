//! Holds the solver to a plain search that shares nothing with it but the rules.

use std::rc::Rc;

use super::*;
use crate::board::testing::{drawn_puzzle, random_puzzle, swap};
use crate::board::{Direction, Level};

fn game(level: Level) -> Game {
    Game::new(Rc::new(level), 1)
}

fn solve(game: &Game, limit: usize) -> Answer {
    Solver::new(game, limit).advance(u32::MAX).unwrap().clone()
}

/// Every swap that the rules accept, both ways round, with the game after it.
fn sequels(game: &Game) -> Vec<(Move, Game)> {
    let mut sequels = Vec::new();
    for from in game.grid().cells() {
        for to in Direction::ALL.into_iter().filter_map(|direction| from.step(direction)) {
            let swap = Move { from, to };
            let mut next = game.clone();
            if next.play(swap, &mut ()).is_ok() {
                sequels.push((swap, next));
            }
        }
    }
    // Most swaps do the same either way round.
    let repeats = |(swap, next): &(Move, Game)| {
        swap.from > swap.to && sequels.contains(&(swap.reversed(), next.clone()))
    };
    sequels.iter().filter(|sequel| !repeats(sequel)).cloned().collect()
}

/// Walks every line to its end, and remembers nothing.
fn fewest_moves(game: &Game) -> Option<usize> {
    if game.is_over() {
        return (game.state().outcome == Outcome::Won).then_some(0);
    }
    sequels(game).iter().filter_map(|(_, next)| fewest_moves(next)).min().map(|rest| rest + 1)
}

#[test]
fn it_agrees_with_an_exhaustive_search_on_small_boards() {
    let mut by_length = [0; 4];
    let mut unsolvable = 0;
    let mut with_choice = 0;
    for seed in 0..1_500 {
        let start = random_puzzle(seed);
        let about = format!("seed {seed}: {:?}", start.level());
        let fewest = fewest_moves(&start);
        let Answer::Solved(solution) = solve(&start, POSITIONS_IN_GAME) else {
            assert_eq!((solve(&start, POSITIONS_IN_GAME), fewest), (Answer::Unsolvable, None), "{about}");
            unsolvable += 1;
            continue;
        };
        assert_eq!(Some(solution.moves.len()), fewest, "{about}");
        let end = solution.moves.iter().fold(start.clone(), |game, &swap| after(&game, swap));
        assert_eq!(end.state().outcome, Outcome::Won, "{about}");

        let keeps_par = |(_, next): &(Move, Game)| fewest_moves(next) == Some(solution.moves.len() - 1);
        let firsts: Vec<_> = sequels(&start).into_iter().filter(keeps_par).map(|(swap, _)| swap).collect();
        let once = firsts.iter().filter(|swap| swap.from < swap.to || !firsts.contains(&swap.reversed()));
        assert_eq!(once.clone().count(), solution.first_moves.len(), "{about}");
        assert!(once.into_iter().all(|swap| solution.first_moves.contains(swap)), "{about}");
        by_length[solution.moves.len().min(4) - 1] += 1;
        with_choice += u32::from(solution.first_moves.len() > 1);
    }
    let spread = (by_length, unsolvable, with_choice);
    assert!(
        by_length.iter().all(|&count| count >= 10) && unsolvable >= 100 && with_choice >= 50,
        "{spread:?}"
    );
}

#[test]
fn a_limit_gives_the_same_answer_or_none_and_slices_change_nothing() {
    let mut cut_short = 0;
    for seed in 0..200 {
        let start = random_puzzle(seed);
        let whole = solve(&start, POSITIONS_IN_GAME);
        let mut sliced = Solver::new(&start, POSITIONS_IN_GAME);
        assert_eq!(std::iter::repeat_with(|| sliced.advance(1).cloned()).flatten().next().unwrap(), whole);

        let mut limited = Solver::new(&start, 4);
        match (limited.advance(u32::MAX).unwrap(), &whole) {
            (Answer::Unknown { beyond }, Answer::Solved(solution)) => assert!(solution.moves.len() > *beyond),
            (Answer::Unknown { .. }, _) => cut_short += 1,
            (answer, _) => assert_eq!(*answer, whole, "seed {seed}"),
        }
        assert!(limited.positions() <= 4);
    }
    assert!(cut_short >= 10, "{cut_short}");
}

#[test]
fn a_combo_is_tried_both_ways_round() {
    // The cross lands on the swap's second cell, and only the one on a3 takes the gems above it.
    let Answer::Solved(solution) = solve(&game(drawn_puzzle("G__/Y__/R-B|P")), 9) else { panic!() };
    assert_eq!(solution, Solution { moves: vec![swap("b3a3")], first_moves: vec![swap("b3a3")] });
}

#[test]
fn a_rescue_goes_back_to_the_last_position_that_can_be_solved() {
    let mut went_back = 0;
    for seed in 0..300 {
        let start = random_puzzle(seed);
        let mut line = vec![start.clone()];
        let mut played = Vec::new();
        while let Some((swap, next)) = sequels(&line[played.len()]).pop() {
            if next.state().outcome == Outcome::Won {
                break;
            }
            played.push(swap);
            line.push(next);
        }
        let mut rescue = Rescue::new(&start, &played);
        let advice = std::iter::repeat_with(|| rescue.advance(7)).flatten().next().unwrap();
        match (advice, line.iter().rposition(|position| fewest_moves(position).is_some())) {
            (Advice::Play { kept, swap }, Some(last)) if kept == last => {
                let rest = fewest_moves(&after(&line[kept], swap));
                assert_eq!(rest.map(|rest| rest + 1), fewest_moves(&line[kept]), "seed {seed}");
                went_back += u32::from(kept < played.len());
            }
            (advice, last) => assert_eq!((advice, last), (Advice::Unsolvable, None), "seed {seed}"),
        }
    }
    assert!(went_back >= 20, "{went_back}");
}
