//! The puzzles, in packs, as the build indexed them from levels/puzzles.
//!
//! Asked about a number outside them, these functions answer for the nearest puzzle.

use std::ops::RangeInclusive;

use super::campaign::read_built_in;
use super::{PUZZLES, PUZZLES_PACKS};
use crate::board::Level;

pub const COUNT: u32 = PUZZLES.len() as u32;
pub const NUMBERS: RangeInclusive<u32> = 1..=COUNT;

#[derive(Debug, PartialEq, Eq)]
pub struct Pack {
    /// Counted from 1.
    pub number: u32,
    pub name: &'static str,
    /// What is new in it, in a few words.
    pub idea: &'static str,
    /// The key of its landscape.
    pub scene: &'static str,
    pub puzzles: RangeInclusive<u32>,
}

pub(super) struct Puzzle {
    pub par: u8,
    pub file: &'static str,
}

pub fn packs() -> &'static [Pack] {
    &PUZZLES_PACKS
}

pub fn pack_of(number: u32) -> &'static Pack {
    &packs()[packs().partition_point(|pack| *pack.puzzles.end() < number.min(COUNT))]
}

/// The fewest moves that solve it. A test proves each.
pub fn par(number: u32) -> u32 {
    built_in(number).par.into()
}

pub(super) fn level(number: u32) -> Level {
    read_built_in(built_in(number).file)
}

fn built_in(number: u32) -> &'static Puzzle {
    &PUZZLES[number.clamp(1, COUNT) as usize - 1]
}
