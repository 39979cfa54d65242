//! Games for tests: drawn as pictures, or random with every kind of piece.

use std::rc::Rc;

use super::{Blocker, Chance, Color, Game, Goals, Layout, Level, Move, RuleSet};

pub fn swap(text: &str) -> Move {
    Move::parse(text).unwrap()
}

pub fn colors(letters: &str) -> Vec<Color> {
    letters.chars().map(|letter| Color::from_letter(letter).unwrap()).collect()
}

/// A six-colour level whose rows are separated by `/`.
pub fn drawn_level(rules: &'static RuleSet, picture: &str) -> Level {
    let layout = Layout::parse(&picture.split('/').collect::<Vec<_>>()).unwrap();
    Level { layout, colors: Color::ALL.to_vec(), ..Level::standard(rules, 1) }
}

/// A puzzle that asks for an empty board.
pub fn drawn_puzzle(picture: &str) -> Level {
    let goals = Goals { clear_gems: true, ..Goals::default() };
    Level { is_puzzle: true, moves: None, goals, ..drawn_level(&RuleSet::JOURNEY, picture) }
}

pub fn random_move(game: &Game, chance: &mut Chance) -> Option<Move> {
    game.legal_moves().pick(chance)
}

/// Any size, rule set and number of colours, from an open board to one crowded with every piece.
pub fn random_game(seed: u32) -> Game {
    const ODD_CELLS: [&str; 20] = [
        "#", "#", "#", "X", "X2", "X3~", "M", "K", "_", "_~", "*", ".-", ".|", ".+", ".@", ".%", ".!",
        ".@!~", ".~", ".~~",
    ];
    let mut chance = Chance(seed);
    let columns = 3 + chance.below(10);
    let rows = 3 + chance.below(10);
    let odd_in_100 = chance.below(60);
    let mut cell = || if chance.below(100) < odd_in_100 { chance.pick(&ODD_CELLS) } else { "." };
    let picture: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| cell()).collect()).collect();
    let mut level = drawn_level(chance.pick(&RuleSet::ALL), &picture.join("/"));
    level.colors.truncate(3 + chance.below(4));
    level.moves = Some(2 + chance.below(8) as u32);
    if chance.below(2) == 0 {
        let clear =
            Blocker::ALL.map(|blocker| chance.below(3) == 0 && !blocker.cells(&level.layout.grid).is_empty());
        level.goals =
            Goals { collect: [1 + chance.below(40) as u32, 0, 0, 0, 0, 0], clear, ..Goals::default() };
    }
    Game::new(Rc::new(level), seed)
}
