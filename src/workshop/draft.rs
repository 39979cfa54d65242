//! A level in the making: where it starts, what each edit takes with it, and what is wrong with it.

use std::rc::Rc;

use crate::board::{Blocker, Cell, Color, Game, Goals, Level, Mask, RuleSet};
use crate::formats::level_file::{self, Faults};

const FIRST_MOVES: u32 = 20;

pub fn blank() -> Level {
    Level { moves: Some(FIRST_MOVES), ..Level::standard(&RuleSet::DEPTHS, 1) }
}

pub fn toggle_color(level: &mut Level, color: Color) {
    match level.colors.iter().position(|&in_play| in_play == color) {
        Some(place) => _ = level.colors.remove(place),
        None => level.colors.push(color),
    }
}

/// A puzzle has no random gems, so they are dealt once and for all.
pub fn set_puzzle(level: &mut Level, is_puzzle: bool) {
    if is_puzzle && level.can_be_dealt(1) {
        level.layout.grid = *Game::new(Rc::new(level.clone()), 1).grid();
        level.layout.random = Mask::EMPTY;
    }
    if is_puzzle && !level.goals.has_targets() {
        level.goals = Goals { clear_gems: true, ..Goals::default() };
    }
    level.is_puzzle = is_puzzle;
    level.moves = (!is_puzzle).then_some(FIRST_MOVES);
    level.stars = None;
}

/// `edited` without what the edit has made meaningless, exactly as it will be read back from a save.
/// The error says why no level file could hold it.
pub fn settled(mut edited: Level, before: &Level) -> Result<Level, String> {
    // The opening that a level teaches rests on its very board.
    if edited.layout != before.layout || edited.rules != before.rules || edited.colors != before.colors {
        edited.hand.clear();
        edited.refill.clear();
    }
    let had_goals = edited.goals.exist();
    for blocker in Blocker::ALL {
        let has_gone =
            blocker.cells(&edited.layout.grid).is_empty() && !blocker.cells(&before.layout.grid).is_empty();
        edited.goals.clear[blocker as usize] &= !has_gone;
    }
    for &color in before.colors.iter().filter(|color| !edited.colors.contains(color)) {
        edited.goals.collect[color as usize] = 0;
    }
    edited.goals.clear_gems &= edited.is_puzzle;
    if had_goals && !edited.goals.exist() {
        edited.goals.clear_gems = edited.is_puzzle;
        edited.goals.score = edited.rules.score_goal(edited.number).filter(|_| !edited.is_puzzle);
    }
    edited.stars = edited.stars.filter(|_| edited.rules.gives_stars && edited.goals.exist());
    level_file::restore(&level_file::write(&edited)).ok_or_else(|| Doubts::of(&edited).lines.join("\n"))
}

/// What `check` says of a level.
#[derive(Default)]
pub struct Doubts {
    /// Its faults, or if it has none, its warnings.
    pub lines: Vec<String>,
    /// It cannot be played or shared.
    pub is_faulty: bool,
    /// The cells that the lines name.
    pub cells: Mask,
}

impl Doubts {
    pub fn of(level: &Level) -> Self {
        let checked = level_file::check("", level_file::write(level).to_string().as_bytes());
        let is_faulty = checked.is_err();
        let faults = checked.map_or_else(Some, |checked| checked.warnings);
        // The file is one line, and no maker has seen it.
        let lines = faults.iter().flat_map(Faults::lines);
        let lines: Vec<_> = lines.map(|line| line.replacen("line 1: ", "", 1).replace('`', "'")).collect();
        let words = lines.iter().flat_map(|line| line.split(|letter: char| !letter.is_ascii_alphanumeric()));
        Self { cells: words.filter_map(Cell::parse).collect(), lines, is_faulty }
    }
}
