//! Games for the save's tests.

mod collection;
mod days;
mod format;
mod records;
mod store;

use std::rc::Rc;

use super::testing::Memory;
use super::*;
use crate::board::{Chance, Goals, Level};
use crate::session::Purpose;
use crate::session::testing::{name, play_on, played};

/// Written by release 1.0.0. Never write it anew: every later release must open it whole.
const FORMAT_1: &[u8] = include_bytes!("../../../tests/fixtures/save-format-1.json");
const TODAY: Date = Date { year: 2026, month: 12, day: 25 };

/// A counted game of two moves against this goal.
fn short_game(game: &str, seed: u32, goal: u64) -> Session {
    let goals = Goals { score: Some(goal), ..Goals::default() };
    let level = Level { moves: Some(2), goals, stars: None, ..name(game).level() };
    play_on(Session::new(Some(name(game)), level, seed).played_as(Purpose::Counted), 2)
}

/// Records a game, keeps nothing else of it, and gives its score.
fn record(save: &mut Save, session: &Session) -> u64 {
    save.finish(session, TODAY);
    save.games.empty_slot_of(session);
    save.finished.pop();
    session.score()
}

fn finish(save: &mut Save, game: &str, seed: u32, goal: u64) -> u64 {
    record(save, &short_game(game, seed, goal))
}

fn win(save: &mut Save, game: &str) -> u64 {
    finish(save, game, 1, 1)
}

fn lose(save: &mut Save, game: &str) {
    finish(save, game, 1, 1_000_000);
}

fn slots(save: &Save) -> Vec<&'static str> {
    save.games.iter().map(session_json::slot_key).collect()
}
