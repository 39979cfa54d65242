//! Proves every puzzle's par again, and holds the hundred to what the manual says of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::GameName;
use super::puzzles::{COUNT, NUMBERS, pack_of, packs, par};
use crate::board::{Blocker, Color, Event, Forging, Game, Level, Outcome, RuleSet};
use crate::bot::solver::{Answer, POSITIONS_IN_GAME, Solution, Solver};
use crate::bot::{Bot, Skill, choices};
use crate::formats::level_file;

/// These teach, and may be easy.
const FIRST_FEW: u32 = 10;

fn start(number: u32) -> Game {
    Game::new(Rc::new(GameName::Puzzle(number).level()), 1)
}

fn solution(number: u32) -> Solution {
    match Solver::new(&start(number), POSITIONS_IN_GAME).advance(u32::MAX) {
        Some(Answer::Solved(solution)) => solution.clone(),
        other => panic!("puzzle {number}: {other:?}"),
    }
}

#[test]
fn every_par_is_the_shortest_solution() {
    assert_eq!((COUNT, packs().len()), (100, 5));
    for number in NUMBERS {
        let Solution { moves, first_moves } = solution(number);
        assert_eq!(moves.len() as u32, par(number), "puzzle {number}");
        assert!(number <= FIRST_FEW || (moves.len() >= 3 && first_moves.len() <= 2), "puzzle {number}");
    }
}

#[test]
fn par_rises_within_each_pack_and_from_pack_to_pack() {
    let pars: Vec<Vec<_>> = packs().iter().map(|pack| pack.puzzles.clone().map(par).collect()).collect();
    assert!(pars.iter().all(|pack| pack.is_sorted()), "{pars:?}");
    assert!(pars.iter().map(|pack| pack.iter().sum::<u32>()).is_sorted(), "{pars:?}");
    assert!(par(1) == 1 && par(COUNT) >= 7);
}

/// How many positions a hint could have to search, and the exact odds that random play wins.
fn survey(game: &Game, known: &mut BTreeMap<Vec<u8>, f64>) -> f64 {
    if game.is_over() {
        return f64::from(game.state().outcome == Outcome::Won);
    }
    let mut key = Vec::new();
    game.pack(&mut key);
    if let Some(&odds) = known.get(&key) {
        return odds;
    }
    let mut sum = 0.0;
    for swap in choices(game) {
        let mut next = game.clone();
        next.play(swap, &mut ()).unwrap();
        // The two ways round a combo share its odds.
        let ways = choices(game).filter(|other| other.cells() == swap.cells()).count();
        sum += survey(&next, known) / ways as f64;
    }
    let odds = sum / game.legal_moves().len() as f64;
    known.insert(key, odds);
    odds
}

#[test]
fn neither_luck_nor_haste_solves_them_and_none_is_too_wide_for_a_hint() {
    for number in FIRST_FEW + 1..=COUNT {
        let start = start(number);
        let mut positions = BTreeMap::new();
        let odds = survey(&start, &mut positions);
        assert!(odds <= 0.025 && positions.len() <= 2_500, "puzzle {number}: {odds}, {}", positions.len());
        let wins = |&seed: &u32| {
            let mut bot = Bot::new(Skill::Casual, seed);
            let mut game = start.clone();
            while bot.choose(&game).is_some_and(|swap| game.play(swap, &mut ()).is_ok()) {}
            game.state().outcome == Outcome::Won
        };
        // Other seeds than those on which it was composed.
        let won = (1_001..=1_200).filter(wins).count();
        assert!(won <= 20, "casual wins {won} of 200 games of puzzle {number}");
    }
}

/// The rows, with the colours lettered in the order in which they appear.
fn pattern(level: &Level, is_mirrored: bool) -> Vec<String> {
    let grid = &level.layout.grid;
    let mut colors = Vec::new();
    let mut cells: Vec<_> = (grid.cells() - grid.empty()).into_iter().collect();
    let column = |cell: crate::board::Cell| {
        if is_mirrored { grid.columns() - 1 - cell.column() } else { cell.column() }
    };
    cells.sort_by_key(|&cell| (cell.row(), column(cell)));
    let text = |cell| {
        let mut text = grid.cell_text(cell);
        if let Some(color) = grid.piece(cell).color() {
            colors.extend((!colors.contains(&color)).then_some(color));
            let order = colors.iter().position(|&known| known == color).unwrap();
            text.replace_range(..1, &Color::ALL[order].letter().to_string());
        }
        format!("{} {} {text}", cell.row(), column(cell))
    };
    cells.into_iter().map(text).collect()
}

#[test]
fn each_is_sound_and_has_a_name_and_a_board_of_its_own() {
    let mut names = BTreeMap::new();
    let mut patterns = BTreeMap::new();
    for number in NUMBERS {
        let level = GameName::Puzzle(number).level();
        let checked = level_file::check("", level_file::write(&level).to_string().as_bytes());
        assert_eq!(checked.map(|checked| checked.warnings), Ok(None), "puzzle {number}");
        assert!(level.is_puzzle && !level.name.is_empty());
        assert_eq!(names.insert(level.name.clone(), number), None, "puzzle {number}");
        let either_way = pattern(&level, false).min(pattern(&level, true));
        assert_eq!(patterns.insert(either_way, number), None, "puzzle {number}");
    }
}

#[test]
fn each_shows_its_packs_idea() {
    for number in NUMBERS {
        let mut game = start(number);
        let level = Rc::clone(game.level());
        let mut events = Vec::new();
        solution(number).moves.into_iter().for_each(|swap| game.play(swap, &mut events).unwrap());
        let count = |is_wanted: fn(&Event) -> bool| events.iter().filter(|&event| is_wanted(event)).count();
        let has_blockers =
            Blocker::ALL.into_iter().any(|blocker| !blocker.cells(&level.layout.grid).is_empty());
        let is_plain = level.rules.forging == Forging::Nothing && !has_blockers;
        let shows_it = match pack_of(number).number {
            1 => is_plain,
            2 => is_plain && count(|event| matches!(event, Event::StepBegan { depth: 1.., .. })) >= 2,
            3 => !has_blockers && count(|event| matches!(event, Event::Fired { .. })) > 0,
            4 => count(|event| matches!(event, Event::Mechanic(_))) > 0,
            _ => {
                let is_toy = |event: &Event| {
                    matches!(
                        event,
                        Event::Flew { .. }
                            | Event::Ported { .. }
                            | Event::Conveyed { .. }
                            | Event::Mechanic(_)
                    )
                };
                level.rules == &RuleSet::DEPTHS && count(is_toy) > 0
            }
        };
        assert!(shows_it, "puzzle {number}");
    }
}
