//! What a screen reader is told.

use std::fmt::Display;

use super::mechanics::{piece_name, say_arrival, special_name};
use super::{Grouped, Message, amount_of, append_sentence, in_a_row, listed, sentences, toys};
use crate::board::{
    Blocker, Cell, Change, Event, Fate, Game, Grid, Level, Move, Outcome, Piece, State, Target,
};

pub const HOW_KEYS_WORK: Message = message!(
    "Arrows move, Space selects, and an arrow then swaps. G says the goals, H gives a hint, Escape pauses"
);
pub const HOW_UNDO_WORKS: Message = message!("U takes a move back");
pub const BOARD: Message = message!("Board");
pub const SELECTED: Message = message!("Selected");
/// The gem is no longer selected.
pub const LET_GO: Message = message!("Let go");
pub const STILL_MOVING: Message = message!("Still moving");
/// For programs, so never translated.
pub const DESCRIPTION_UNITS: &str =
    "Cells are [row, column] from 0 at the top left; cellCenter is in CSS pixels.";
pub const DESCRIPTION_MOUSE: &str =
    "Drag a gem onto its neighbour, or click one and then the other, to line up three of a colour.";

pub fn say_button(label: &str, note: &str) -> String {
    say!("{label}, button", label = in_a_row(&[label.into(), note.into()]))
}

pub fn say_setting(label: impl Display, value: impl Display) -> String {
    in_a_row(&[label.to_string(), value.to_string()])
}

pub(super) fn say_count(name: &str, number: usize) -> String {
    say!("{name}: {number}", name, number)
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { text!("on") } else { text!("off") }
}

pub fn out_of(value: u32, most: u32) -> String {
    say!("{value} of {most}", value, most)
}

pub fn say_stars(count: u8) -> String {
    super::stars_of(count.into(), 3)
}

pub fn say_stat(caption: &str, value: &str) -> String {
    // A screen reader may spell out Latin capitals.
    let caption = if caption.is_ascii() { caption.to_ascii_lowercase() } else { caption.into() };
    format!("{caption} {}", if value == "–" { text!("none yet") } else { value })
}

/// `c4, red, bomb, on ice`.
pub fn say_cell(level: &Level, state: &State, cell: Cell) -> String {
    say_cell_holding(piece_name(state.grid.piece(cell)), level, state, cell)
}

/// What is said of a cell after its place and its piece. A fuse's number is the moves until it blows.
pub(super) fn say_cell_holding(name: &str, level: &Level, state: &State, cell: Cell) -> String {
    let piece = state.grid.piece(cell);
    let mut parts = vec![cell.to_string(), name.into()];
    parts.extend(piece.special().map(|special| special_name(special).into()));
    parts.extend(piece.fuse().map(|fuse| say!("fuse of {number}", number = fuse.count())));
    parts.extend(state.grid.chains().contains(cell).then(|| text!("chained").into()));
    match state.grid.ice_layers(cell) {
        0 => {}
        1 => parts.push(text!("on ice").into()),
        2.. => parts.push(text!("on thick ice").into()),
    }
    parts.extend(toys::fixtures_at(level, state, cell));
    in_a_row(&parts)
}

pub fn say_hint(swap: Move) -> String {
    say!("Hint: swap {from} with {to}", from = swap.from, to = swap.to)
}

pub fn say_undone(swap: Move) -> String {
    say!("Took back {from} with {to}", from = swap.from, to = swap.to)
}

pub fn say_board_size(grid: &Grid) -> String {
    in_a_row(&[
        say!(["{count} column", "{count} columns"], count = grid.columns()),
        say!(["{count} row", "{count} rows"], count = grid.rows()),
    ])
}

/// The goals still open, the score and the moves left.
pub fn say_standing(game: &Game) -> String {
    let level = game.level();
    let state = game.state();
    let goals = match &super::goals::open_amounts(game)[..] {
        [] if state.is_playing_for_stars(level) => super::score_goal_met(level, state).into(),
        [] => String::new(),
        open => say!("Goals: {amounts} to go.", amounts = in_a_row(open)),
    };
    let tally = if level.counts_points() {
        say!("Score {score}.", score = Grouped(state.score))
    } else {
        super::puzzles::moves_played(state.moves_made)
    };
    let moves = game.moves_left().map(|count| say!(["{count} move left.", "{count} moves left."], count));
    let fuse = toys::shortest_fuse(state).filter(|_| state.outcome != Outcome::Won);
    sentences(&[&goals, &tally, &moves.unwrap_or_default(), &fuse.unwrap_or_default()])
}

/// The outcome of the turn that led to `game`. Its amounts are such as "6 gems and 1 crate".
pub fn say_turn(events: &[Event], game: &Game) -> String {
    let mut gems = 0;
    let mut points = 0;
    let mut news = toys::news_of(events);
    let mut made = Vec::new();
    let mut removed = [0; Blocker::ALL.len()];
    for event in events {
        match *event {
            Event::Scored(step) => {
                gems += step.cleared;
                points += step.points;
            }
            Event::Forged { piece, .. } => {
                made.push(piece.special().map_or(piece_name(Piece::Rainbow), special_name).to_owned())
            }
            Event::Mechanic(event) => match event.change() {
                Change { blocker, fate: Fate::Removed, .. } => removed[blocker as usize] += 1,
                Change { blocker, cell, fate: Fate::Added } => {
                    append_sentence(&mut news, &say_arrival(blocker, cell))
                }
                Change { fate: Fate::Weakened | Fate::Worsened, .. } => {}
            },
            Event::Reshuffled { .. } => append_sentence(&mut news, super::SHUFFLING.text()),
            Event::Swapped(_)
            | Event::Bonus { .. }
            | Event::StepBegan { .. }
            | Event::Converted { .. }
            | Event::Fired { .. }
            | Event::Cleared { .. }
            | Event::Fell { .. }
            | Event::Spawned { .. }
            | Event::LastBlast { .. }
            | Event::Flew { .. }
            | Event::Ported { .. }
            | Event::WellGave { .. }
            | Event::WellTicked { .. }
            | Event::BeltsStarted { .. }
            | Event::Conveyed { .. }
            | Event::Tallied { .. }
            | Event::Dealt { .. } => {}
        }
    }
    let blockers = Blocker::ALL.into_iter().zip(removed).filter(|&(_, count)| count > 0);
    let blockers = blockers.map(|(blocker, count)| amount_of(Target::Clear(blocker), count));
    let amounts = listed(&Vec::from_iter(std::iter::once(amount_of(Target::Gems, gems)).chain(blockers)));
    let cleared = if game.level().counts_points() {
        say!(
            ["Cleared {amounts} for {count} point", "Cleared {amounts} for {count} points"],
            count = points,
            amounts
        )
    } else {
        say!("Cleared {amounts}", amounts)
    };
    let made =
        if made.is_empty() { String::new() } else { say!("Specials made: {kinds}", kinds = listed(&made)) };
    sentences(&[&cleared, &made, &news, &say_standing(game)])
}
