//! The cues of one act in order of time.

use super::Cue;
use crate::board::CELL_SLOTS;

struct Entry {
    at: f32,
    /// Keeps cues of one moment in the rules' order without a sort that allocates.
    order: usize,
    cue: Cue,
}

pub(super) struct Timeline {
    /// Latest first, once sorted.
    entries: Vec<Entry>,
}

impl Timeline {
    pub fn new() -> Self {
        // Room for a step in which every cell is converted, fired, zapped and cleared.
        Self { entries: Vec::with_capacity(8 * CELL_SLOTS) }
    }

    pub fn add(&mut self, at: f32, cue: Cue) {
        self.entries.push(Entry { at, order: self.entries.len(), cue });
    }

    pub fn sort(&mut self) {
        self.entries.sort_unstable_by(|a, b| b.at.total_cmp(&a.at).then(b.order.cmp(&a.order)));
    }

    pub fn end(&self) -> f32 {
        self.entries.iter().fold(0.0, |end, entry| end.max(entry.at))
    }

    pub fn next_due(&mut self, elapsed: f32) -> Option<(f32, Cue)> {
        self.entries.pop_if(|entry| entry.at <= elapsed).map(|entry| (entry.at, entry.cue))
    }

    /// Whether there is room for cues that are only decoration.
    pub fn has_room_to_spare(&self) -> bool {
        self.entries.len() < self.entries.capacity() / 4
    }
}
