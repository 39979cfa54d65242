//! What a screen reader is told.

use std::fmt::Display;

use super::mechanics::{piece_name, say_arrival};
use super::{Grouped, amount_of, counted, listed, toys};
use crate::board::{
    Blocker, Cell, Change, Event, Fate, Game, Grid, Level, Move, Outcome, Special, State, Target,
};

pub const HOW_KEYS_WORK: &str =
    "Arrows move, Space selects, and an arrow then swaps. G says the goals, H gives a hint, Escape pauses";
pub const HOW_UNDO_WORKS: &str = "U takes a move back";
pub const BOARD: &str = "Board";
pub const SELECTED: &str = "Selected";
pub const LET_GO: &str = "Let go";
pub const STILL_MOVING: &str = "Still moving";
pub const DESCRIPTION_UNITS: &str =
    "Cells are [row, column] from 0 at the top left; cellCenter is in CSS pixels.";
pub const DESCRIPTION_MOUSE: &str =
    "Drag a gem onto its neighbour, or click one and then the other, to line up three of a colour.";

/// Adds `text` as a sentence of its own.
pub fn append_sentence(speech: &mut String, text: &str) {
    if text.is_empty() {
        return;
    }
    speech.extend((!speech.is_empty()).then_some(' '));
    speech.push_str(text);
    speech.extend((!text.ends_with(['.', '!', '?', ':'])).then_some('.'));
}

pub fn say_button(label: &str, note: &str) -> String {
    if note.is_empty() { format!("{label}, button") } else { format!("{label}, {note}, button") }
}

pub fn say_setting(label: &str, value: impl Display) -> String {
    format!("{label}, {value}")
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

pub fn out_of(value: u32, most: u32) -> String {
    format!("{value} of {most}")
}

pub fn say_stars(count: u8) -> String {
    format!("{count} of 3 stars")
}

fn special_name(special: Special) -> &'static str {
    ["row", "column", "cross", "bomb", "burst", "firefly"][special as usize]
}

pub fn say_stat(caption: &str, value: &str) -> String {
    format!("{} {}", caption.to_ascii_lowercase(), if value == "–" { "none yet" } else { value })
}

/// `c4, red, bomb, on ice`.
pub fn say_cell(level: &Level, state: &State, cell: Cell) -> String {
    let grid = &state.grid;
    let piece = grid.piece(cell);
    let name = piece_name(piece);
    let special = piece.special().map(special_name);
    let chain = grid.chains().contains(cell).then_some("chained");
    let ice = [None, Some("on ice"), Some("on thick ice")][usize::from(grid.ice_layers(cell))];
    let fuse = piece.fuse().map(|fuse| format!("fuse of {}", fuse.count()));
    let fixtures = toys::fixtures_at(level, state, cell);
    [Some(name), special, fuse.as_deref(), chain, ice]
        .into_iter()
        .flatten()
        .chain(fixtures.iter().map(String::as_str))
        .fold(cell.to_string(), |said, part| said + ", " + part)
}

pub fn say_hint(swap: Move) -> String {
    format!("Hint: swap {} with {}", swap.from, swap.to)
}

pub fn say_undone(swap: Move) -> String {
    format!("Took back {} with {}", swap.from, swap.to)
}

pub fn say_board_size(grid: &Grid) -> String {
    format!("{} columns, {} rows", grid.columns(), grid.rows())
}

/// The goals still open, the score and the moves left.
pub fn say_standing(game: &Game) -> String {
    let level = game.level();
    let state = game.state();
    let open = super::goals::open_amounts(game);
    let goals = match &open[..] {
        [] if state.is_playing_for_stars(level) => format!("{}. ", super::score_goal_met(level, state)),
        [] => String::new(),
        open => format!("Goals: {} to go. ", open.join(", ")),
    };
    let moves = game.moves_left().map(|left| format!(" {} left.", counted(left.into(), "move")));
    let tally = if level.counts_points() {
        format!("Score {}.", Grouped(state.score))
    } else {
        super::puzzles::moves_played(state.moves_made)
    };
    let mut said = goals + &tally + &moves.unwrap_or_default();
    let fuse = toys::shortest_fuse(state).filter(|_| state.outcome != Outcome::Won);
    append_sentence(&mut said, &fuse.unwrap_or_default());
    said
}

/// The outcome of the turn that led to `game`.
pub fn say_turn(events: &[Event], game: &Game) -> String {
    let mut gems = 0;
    let mut points = 0;
    let mut said = String::new();
    let mut news = toys::news_of(events);
    let mut made = Vec::new();
    let mut removed = [0; Blocker::ALL.len()];
    for event in events {
        match *event {
            Event::Scored(step) => {
                gems += u64::from(step.cleared);
                points += step.points;
            }
            Event::Forged { piece, .. } => {
                made.push(piece.special().map_or("rainbow", special_name).to_owned())
            }
            Event::Mechanic(event) => match event.change() {
                Change { blocker, fate: Fate::Removed, .. } => removed[blocker as usize] += 1,
                Change { blocker, cell, fate: Fate::Added } => {
                    append_sentence(&mut news, &say_arrival(blocker, cell))
                }
                Change { fate: Fate::Weakened | Fate::Worsened, .. } => {}
            },
            Event::Reshuffled { .. } => append_sentence(&mut news, super::SHUFFLING),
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
    let cleared: Vec<_> = std::iter::once(counted(gems, "gem").to_string()).chain(blockers).collect();
    let made = if made.is_empty() { String::new() } else { format!("Specials made: {}", listed(&made)) };
    for sentence in [
        &if game.level().counts_points() {
            format!("Cleared {} for {}", listed(&cleared), counted(points, "point"))
        } else {
            format!("Cleared {}", listed(&cleared))
        },
        &made,
        &news,
        &say_standing(game),
    ] {
        append_sentence(&mut said, sentence);
    }
    said
}
