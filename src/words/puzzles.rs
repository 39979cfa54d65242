//! What is said of the puzzles.

use super::{Message, joined};
use crate::board::State;
use crate::session::Session;

pub const PUZZLES: Message = message!("Puzzles");
pub const IDEA: Message = message!("No luck at all");
pub const SOLVED: Message = message!("Solved!");
pub const SOLVED_IN_PAR: Message = message!("Solved in par!");
pub const ALL_SOLVED: Message = message!("You have solved every puzzle.");
pub const STAR_EARNED: Message = message!("Star earned");
pub const NO_STAR: Message = message!("No star");
pub const CROWN_EARNED: Message = message!("Solved without a hint");
pub const NEXT: Message = message!("Next puzzle");
pub const RESTARTED: Message = message!("Back at the start");
pub const LOCKED: Message = message!("Solve an earlier puzzle to open more.");
pub const HAS_NO_SOLUTION: Message = message!("This puzzle has no solution.");
pub const TOO_LARGE_FOR_HINT: Message = message!("This puzzle has too many positions to find a hint.");
pub const HOW_KEYS_WORK: Message = message!("R restarts");
pub const TRY_IT: Message = message!("Can you solve it without looking?");

pub fn puzzle(number: u32) -> String {
    say!("Puzzle {number}", number)
}

pub fn dead_end(state: &State) -> &'static str {
    match state.blown_fuse() {
        Some(_) => text!("A fuse has blown. Undo, or ask for a hint."),
        None => text!("No moves left. Undo, or ask for a hint."),
    }
}

pub fn par(moves: u32) -> String {
    say!(["Par is {count} move.", "Par is {count} moves."], count = moves)
}

pub fn star_to_earn(par: u32) -> String {
    say!(["Solve it in {count} move for its star.", "Solve it in {count} moves for its star."], count = par)
}

pub fn went_back(moves: usize) -> String {
    say!(
        [
            "Back {count} move, to where it can still be solved.",
            "Back {count} moves, to where it can still be solved."
        ],
        count = moves
    )
}

pub fn moves_played(moves: u32) -> String {
    say!(["{count} move played.", "{count} moves played."], count = moves)
}

pub fn solved_of(solved: u32, most: u32) -> String {
    say!("{solved} of {all} solved", solved, all = most)
}

pub fn solved_in(moves: u32) -> String {
    say!(["Solved in {count} move", "Solved in {count} moves"], count = moves)
}

/// For a place in the grid.
pub fn say_progress(name: &str, is_open: bool, is_solved: bool, has_star: bool, has_crown: bool) -> String {
    let progress = match (is_solved, has_star, has_crown) {
        (false, ..) if is_open => text!("not solved yet"),
        (false, ..) => text!("puzzle": "locked"),
        (true, false, false) => text!("solved"),
        (true, false, true) => text!("solved, with a crown"),
        (true, true, false) => text!("solved, with a star"),
        (true, true, true) => text!("solved, with a star and a crown"),
    };
    super::say_setting(name, progress)
}

pub fn title(number: u32, name: &str) -> String {
    joined(puzzle(number), name)
}

/// The moves give the solution away, so `board_link`, if there is one, comes first.
pub fn shared_line(session: &Session, board_link: Option<String>, moves_link: &str) -> String {
    let puzzle = super::title(session);
    let count = session.game().state().moves_made;
    let news = match (session.is_won(), session.is_hinted) {
        (true, false) => say!(
            [
                "I solved this in {count} move in Gemfall ({puzzle}).",
                "I solved this in {count} moves in Gemfall ({puzzle})."
            ],
            count,
            puzzle
        ),
        (true, true) => say!(
            [
                "I solved this in {count} move in Gemfall ({puzzle}, with hints).",
                "I solved this in {count} moves in Gemfall ({puzzle}, with hints)."
            ],
            count,
            puzzle
        ),
        (false, _) => say!("I am stuck on this in Gemfall ({puzzle}).", puzzle),
    };
    match board_link {
        Some(board_link) => {
            say!("{news} Try it: {board_link} Then see my moves: {moves_link}", news, board_link, moves_link)
        }
        None => say!("{news} See my moves: {moves_link}", news, moves_link),
    }
}
