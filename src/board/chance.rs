//! The rules' random numbers: mulberry32, whose whole state is one word that can be copied and saved.

use super::cell::Cell;
use super::mask::Mask;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance(pub u32);

impl Chance {
    pub fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let mixed = (self.0 ^ self.0 >> 15).wrapping_mul(self.0 | 1);
        let mixed = mixed ^ mixed.wrapping_add((mixed ^ mixed >> 7).wrapping_mul(mixed | 61));
        mixed ^ mixed >> 14
    }

    /// A number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.draw()) * count as u64) >> 32) as usize
    }

    /// `choices` must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Draws nothing when there is no candidate.
    pub fn pick_cell(&mut self, candidates: Mask) -> Option<Cell> {
        if candidates.is_empty() {
            return None;
        }
        candidates.into_iter().nth(self.below(candidates.len() as usize))
    }
}
