//! Games for tests: drawn as pictures, or random with every kind of piece.

use std::rc::Rc;

use super::*;

const TOY_CELLS: [&str; 10] = [".^", ".^", ".^!", "S", "S", "S~", "S!", ".3", ".9~", ".1!"];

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

/// Any size, rule set and number of colours, from an open board to one crowded with every piece. An odd seed has the
/// toys of the Depths too, and more often than not their rules.
pub fn random_game(seed: u32) -> Game {
    const ODD_CELLS: [&str; 20] = [
        "#", "#", "#", "X", "X2", "X3~", "M", "K", "_", "_~", "*", ".-", ".|", ".+", ".@", ".%", ".!",
        ".@!~", ".~", ".~~",
    ];
    let mut chance = Chance(seed);
    let columns = 3 + chance.below(10);
    let rows = 3 + chance.below(10);
    let odd_in_100 = chance.below(60);
    let has_toys = seed % 2 == 1;
    let odd_cells = [&ODD_CELLS[..], if has_toys { &TOY_CELLS } else { &[] }].concat();
    let mut cell = || if chance.below(100) < odd_in_100 { chance.pick(&odd_cells) } else { "." };
    let picture: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| cell()).collect()).collect();
    let rules = if has_toys && chance.below(2) == 0 { &RuleSet::DEPTHS } else { chance.pick(&RuleSet::ALL) };
    let mut level = drawn_level(rules, &picture.join("/"));
    level.colors.truncate(3 + chance.below(4));
    level.moves = Some(2 + chance.below(8) as u32);
    if chance.below(2) == 0 {
        let clear =
            Blocker::ALL.map(|blocker| chance.below(3) == 0 && !blocker.cells(&level.layout.grid).is_empty());
        level.goals =
            Goals { collect: [1 + chance.below(40) as u32, 0, 0, 0, 0, 0], clear, ..Goals::default() };
    }
    if has_toys {
        add_fixtures(&mut level, &mut chance);
        if level.goals.has_targets() {
            level.goals.tallies[chance.below(Tally::ALL.len())] = 1 + chance.below(3) as u32;
        }
    }
    Game::new(Rc::new(level), seed)
}

/// A few portals, conveyors and wells, anywhere. The portals may form a cycle, which only a level file refuses.
pub fn add_fixtures(level: &mut Level, chance: &mut Chance) {
    let grid = level.layout.grid;
    let mut entries = grid.cells();
    let mut exits = grid.cells();
    for _ in 0..chance.below(5) {
        let (Some(entry), Some(exit)) = (chance.pick_cell(entries), chance.pick_cell(exits)) else { break };
        entries.remove(entry);
        exits.remove(exit);
        level.portals.push(Portal { entry, exit });
    }
    let mut free = grid.cells() - grid.fixed();
    for _ in 0..chance.below(3) {
        let mut cells = Vec::new();
        let mut next = free;
        while let Some(cell) = chance.pick_cell(next).filter(|_| chance.below(9) > 0) {
            cells.push(cell);
            free.remove(cell);
            next = Mask::of(cell).beside() & free;
        }
        level.conveyors.extend((cells.len() > 1).then_some(Conveyor { cells }));
    }
    for column in 0..grid.columns() {
        if chance.below(5) == 0 {
            let (piece, is_random) =
                Piece::parse(chance.pick(&["K", "S", ".6", "R7", ".^", ".|", "*"])).unwrap();
            let every = 1 + chance.below(3) as u8;
            level.wells.push(Well { column, piece, is_random, every, count: 1 + chance.below(3) as u8 });
        }
    }
}

/// A puzzle of at most 16 cells that has a move, under any rule set, with any toy and any kind of goal.
pub fn random_puzzle(seed: u32) -> Game {
    const ODD_CELLS: [&str; 20] = [
        "#", "X", "X2", "K", "_", "*", ".-", ".|", ".+", ".@", ".%", ".!", ".!", ".~", ".~", ".~~", ".^",
        "S", ".2", ".3",
    ];
    let mut chance = Chance(seed);
    loop {
        let (columns, rows) = chance.pick(&[(3, 4), (4, 3), (4, 4), (5, 3), (3, 5)]);
        let odd_in_100 = chance.below(25);
        let mut cell = || if chance.below(100) < odd_in_100 { chance.pick(&ODD_CELLS) } else { "." };
        let picture: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| cell()).collect()).collect();
        let mut level = Level { rules: chance.pick(&RuleSet::ALL), ..drawn_puzzle(&picture.join("/")) };
        level.colors.truncate(3);
        if chance.below(4) == 0 {
            add_fixtures(&mut level, &mut chance);
            level.wells.clear();
        }
        let grid = *Game::new(Rc::new(level.clone()), chance.draw()).grid();
        level.layout = Layout { grid, random: Mask::EMPTY };
        level.moves = (chance.below(4) == 0).then(|| 1 + chance.below(4) as u32);
        let none = Goals::default();
        let most_of = |color| grid.colored(color).len().max(2) - 1;
        level.goals = match chance.below(4) {
            0 => Goals { collect: [most_of(Color::Red), most_of(Color::Blue), 0, 0, 0, 0], ..none },
            1 => Goals { score: Some(90 + 10 * chance.below(20) as u64), ..none },
            2 if !grid.fixed().is_empty() || !grid.ice().is_empty() || !grid.keys().is_empty() => {
                Goals { clear: Blocker::ALL.map(|blocker| !blocker.cells(&grid).is_empty()), ..none }
            }
            _ => level.goals,
        };
        let game = Game::new(Rc::new(level), 1);
        if !game.is_over() {
            return game;
        }
    }
}
