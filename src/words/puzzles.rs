//! What is said of the puzzles.

use super::{GAME, counted, joined};
use crate::board::State;
use crate::session::Session;

pub const PUZZLES: &str = "Puzzles";
pub const IDEA: &str = "No luck at all";
pub const SOLVED: &str = "Solved!";
pub const SOLVED_IN_PAR: &str = "Solved in par!";
pub const ALL_SOLVED: &str = "You have solved every puzzle.";
pub const STAR_EARNED: &str = "Star earned";
pub const NO_STAR: &str = "No star";
pub const CROWN_EARNED: &str = "Solved without a hint";
pub const NEXT: &str = "Next puzzle";
pub const RESTARTED: &str = "Back at the start";
pub const LOCKED: &str = "Solve an earlier puzzle to open more.";
pub const HAS_NO_SOLUTION: &str = "This puzzle has no solution.";
pub const TOO_LARGE_FOR_HINT: &str = "This puzzle has too many positions to find a hint.";
pub const HOW_KEYS_WORK: &str = "R restarts";
pub const TRY_IT: &str = "Can you solve it without looking?";

pub fn puzzle(number: u32) -> String {
    format!("Puzzle {number}")
}

pub fn dead_end(state: &State) -> &'static str {
    match state.blown_fuse() {
        Some(_) => "A fuse has blown. Undo, or ask for a hint.",
        None => "No moves left. Undo, or ask for a hint.",
    }
}

pub fn par(moves: u32) -> String {
    format!("Par is {}.", counted(moves.into(), "move"))
}

pub fn star_to_earn(par: u32) -> String {
    format!("Solve it in {} for its star.", counted(par.into(), "move"))
}

pub fn went_back(moves: usize) -> String {
    format!("Back {}, to where it can still be solved.", counted(moves as u64, "move"))
}

pub fn moves_played(moves: u32) -> String {
    format!("{} played.", counted(moves.into(), "move"))
}

pub fn solved_of(solved: u32, most: u32) -> String {
    format!("{solved} of {most} solved")
}

pub fn solved_in(moves: u32) -> String {
    format!("Solved in {}", counted(moves.into(), "move"))
}

/// For a place in the grid.
pub fn say_progress(name: &str, is_open: bool, is_solved: bool, has_star: bool, has_crown: bool) -> String {
    let progress = match (is_solved, has_star, has_crown) {
        (false, ..) if is_open => "not solved yet",
        (false, ..) => "locked",
        (true, false, false) => "solved",
        (true, false, true) => "solved, with a crown",
        (true, true, false) => "solved, with a star",
        (true, true, true) => "solved, with a star and a crown",
    };
    super::say_setting(name, progress)
}

pub fn title(number: u32, name: &str) -> String {
    joined(puzzle(number), name)
}

/// The moves give the solution away, so `board_link`, if there is one, comes first.
pub fn shared_line(session: &Session, board_link: Option<String>, moves_link: &str) -> String {
    let title = super::title(session);
    let moves = counted(session.game().state().moves_made.into(), "move");
    let news = match (session.is_won(), session.is_hinted) {
        (true, false) => format!("I solved this in {moves} in {GAME} ({title})."),
        (true, true) => format!("I solved this in {moves} in {GAME} ({title}, with hints)."),
        (false, _) => format!("I am stuck on this in {GAME} ({title})."),
    };
    match board_link {
        Some(board_link) => format!("{news} Try it: {board_link} Then see my moves: {moves_link}"),
        None => format!("{news} See my moves: {moves_link}"),
    }
}
