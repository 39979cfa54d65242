//! Totals that several windows and devices add to, and that no merge or import can count twice.
//!
//! Each device has a line of its own, which only it adds to. Two copies of a line merge into the higher.

use crate::formats::envelope::{push_number, take_number};

/// The line that holds what a save proved before anything was counted. Every device shares it.
const FIRST_RELEASE: u32 = 1;
const UNNAMED: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Games,
    Wins,
    Gems,
    Rainbows,
    LastMoveWins,
}

type Line = [u64; Total::LastMoveWins as usize + 1];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// This device's number.
    pub(in crate::save) own: u32,
    /// Sorted by device.
    lines: Vec<(u32, Line)>,
}

impl Ledger {
    pub fn of_first_release() -> Self {
        Self { own: FIRST_RELEASE, lines: Vec::new() }
    }

    /// A device keeps the first number that it is given.
    pub fn name_device(&mut self, entropy: u32) {
        if self.own == UNNAMED {
            self.own = entropy.max(FIRST_RELEASE + 1);
        }
    }

    pub fn total(&self, total: Total) -> u64 {
        self.lines.iter().fold(0, |sum, (_, line)| sum.saturating_add(line[total as usize]))
    }

    pub fn add(&mut self, total: Total, amount: u64) {
        let count = &mut self.line_mut(self.own)[total as usize];
        *count = count.saturating_add(amount);
    }

    fn line(&self, device: u32) -> Line {
        self.lines.iter().find(|(each, _)| *each == device).map_or(Line::default(), |&(_, line)| line)
    }

    fn line_mut(&mut self, device: u32) -> &mut Line {
        let index = self.lines.partition_point(|&(each, _)| each < device);
        if self.lines.get(index).is_none_or(|&(each, _)| each != device) {
            self.lines.insert(index, (device, Line::default()));
        }
        &mut self.lines[index].1
    }

    fn raise(&mut self, device: u32, line: Line) {
        for (count, other) in self.line_mut(device).iter_mut().zip(line) {
            *count = other.max(*count);
        }
    }

    /// No export knows more of this device's own line than the device does.
    pub fn import(&mut self, other: &Self) {
        for &(device, line) in &other.lines {
            if device != self.own || device == UNNAMED {
                self.raise(device, line);
            }
        }
    }

    /// Windows share their device's line, so what this one has added since `base` goes on top of theirs.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let [mine, stored] = [self.line(self.own), base.line(self.own)];
        for &(device, mut line) in &theirs.lines {
            if device == self.own {
                for (index, count) in line.iter_mut().enumerate() {
                    *count = count.saturating_add(mine[index].saturating_sub(stored[index]));
                }
            }
            self.raise(device, line);
        }
        if self.own == UNNAMED {
            self.own = theirs.own;
        }
    }

    pub fn push_to(&self, digits: &mut String) {
        push_number(digits, self.lines.len() as u64);
        for &(device, line) in &self.lines {
            push_number(digits, device.into());
            line.into_iter().for_each(|count| push_number(digits, count));
        }
    }

    pub fn take_from(digits: &mut &[u8]) -> Option<Self> {
        let mut ledger = Self::default();
        for _ in 0..take_number(digits)? {
            for count in ledger.line_mut(take_number(digits)?.try_into().ok()?) {
                *count = take_number(digits)?;
            }
        }
        Some(ledger)
    }
}
