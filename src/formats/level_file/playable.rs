//! Finds the faults of a level whose fields are each well written but do not make a game together.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Fault;
use super::toys::beyond_format_1;
use super::values::Reader;
use crate::board::{Blocker, Cell, Color, Game, Level, Target};

/// A board must deal on every one of these, so one that deals only by luck is refused too.
const TRIAL_SEEDS: RangeInclusive<u32> = 1..=8;

impl Reader {
    pub(super) fn check_playable(&mut self, level: &Level) {
        // A faulty field holds its default, and nothing may be blamed on that.
        let is_sound = |name| !self.faults.iter().any(|fault| fault.place.starts_with(name));
        let [rules, colors, goals] = ["rules", "colors", "goals"].map(is_sound);
        let board = ["board", "portal", "conveyor", "well"].into_iter().all(is_sound);
        let colors = colors && (rules || self.line_of("colors") != 0);

        if let Some(what) = beyond_format_1(level).filter(|_| self.format == Some(1)) {
            self.blame("format", format!("{what} needs `\"format\": 2`"));
        }
        if rules && goals {
            self.check_stars(level);
        }
        if colors && !level.is_puzzle {
            self.check_colors_wanted(level);
        }
        if !board {
            return;
        }
        self.check_blockers_wanted(level);
        self.check_puzzle(level);
        self.check_toys(level);
        if self.check_given_gems(level) && rules && colors && (level.is_puzzle || self.check_deal(level)) {
            self.check_hand(level);
        }
    }

    pub(super) fn blame(&mut self, place: &str, cause: String) {
        self.faults.push(self.fault_in(place, cause));
    }

    pub(super) fn blame_cell(&mut self, cell: Cell, cause: String) {
        let line = self.line_of(&format!("row {}", cell.row() + 1));
        self.faults.push(Fault { line, place: format!("board, cell {cell}"), cause });
    }

    fn check_stars(&mut self, level: &Level) {
        if level.stars.is_some() && !level.rules.gives_stars {
            self.blame("stars", format!("`{}` rules give no stars", level.rules.name));
        } else if level.stars.is_some() && !level.goals.exist() {
            self.blame("stars", "only a win gives stars, and this level has no goal".into());
        }
    }

    fn check_colors_wanted(&mut self, level: &Level) {
        for color in Color::ALL.into_iter().filter(|color| !level.colors.contains(color)) {
            if level.goals.collect[color as usize] > 0 {
                let in_play: String = level.colors.iter().map(|color| color.letter()).collect();
                let cause = format!("this colour is not in play; the level's colours are {in_play}");
                self.blame(&format!("goals.collect.{}", color.letter()), cause);
            }
        }
    }

    fn check_blockers_wanted(&mut self, level: &Level) {
        let grid = &level.layout.grid;
        for target in level.goals.targets() {
            if let Target::Clear(blocker) = target
                && blocker.cells(grid).is_empty()
                && blocker.tally().is_none_or(|tally| level.wells_of(tally).next().is_none())
            {
                self.blame("goals.clear", format!("the board has no {}", blocker.name()));
            }
        }
        match level.out_of_reach(grid) {
            Some((Blocker::Keys, cell)) => {
                self.blame("goals.clear", format!("the key in cell {cell} has no way down"));
            }
            Some((blocker, cell)) => {
                let cause = format!("no run or blast can reach the {} in cell {cell}", blocker.name());
                self.blame("goals.clear", cause);
            }
            None => {}
        }
    }

    fn check_given_gems(&mut self, level: &Level) -> bool {
        let given = level.layout.given();
        let matches = given.matches(level.rules);
        for color in Color::ALL {
            let gems = matches & given.colored(color);
            let Some(first) = gems.first() else { continue };
            let cells: Vec<_> = gems.into_iter().map(|cell| cell.to_string()).collect();
            let shape = if gems.runs().is_empty() { "square" } else { "run" };
            self.blame_cell(
                first,
                format!("the given `{}` gems already form a {shape}: {}", color.letter(), cells.join(" ")),
            );
        }
        matches.is_empty()
    }

    fn check_deal(&mut self, level: &Level) -> bool {
        let can_be_dealt = TRIAL_SEEDS.into_iter().all(|seed| level.can_be_dealt(seed));
        if !can_be_dealt {
            self.blame("board", "it cannot be dealt: 100 deals in a row left a run or no legal move".into());
        }
        can_be_dealt
    }

    /// Only the first move is played, as later ones may rest on random refills.
    fn check_hand(&mut self, level: &Level) {
        let Some(&first) = level.hand.first() else { return };
        let cells = level.layout.grid.cells();
        let shared = Rc::new(level.clone());
        let opens = |seed| Game::new(Rc::clone(&shared), seed).legal_moves().contains(first);
        if let Some(swap) =
            level.hand.iter().find(|swap| !cells.contains(swap.from) || !cells.contains(swap.to))
        {
            self.blame("hand", format!("`{swap}` is off the board"));
        } else if !TRIAL_SEEDS.into_iter().any(opens) {
            self.blame("hand", format!("`{first}` is not a legal first move"));
        }
    }
}
