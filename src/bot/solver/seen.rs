//! The positions that a search has met, packed end to end and found again by their hash.

use crate::board::Game;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    /// Where its bytes start. They are never a prefix of another position's, so no length is needed.
    start: u32,
    /// The entry before it in its bucket.
    earlier: u32,
}

pub struct Seen {
    packed: Vec<u8>,
    entries: Vec<Entry>,
    /// The latest entry of each. Their number is fixed, so that no slice of a search has to move them all.
    buckets: Vec<u32>,
    limit: usize,
}

impl Seen {
    pub fn with_room_for(limit: usize) -> Self {
        Self { packed: Vec::new(), entries: Vec::new(), buckets: vec![NONE; limit / 2 + 1], limit }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// A new position takes the next number. `None` if it is new and there is no room.
    pub fn number(&mut self, position: &Game) -> Option<usize> {
        let start = self.packed.len();
        position.pack(&mut self.packed);
        let bytes = &self.packed[start..];
        let bucket = hash(bytes) as usize % self.buckets.len();
        let mut found = self.buckets[bucket];
        while let Some(entry) = self.entries.get(found as usize) {
            if self.packed[entry.start as usize..].starts_with(bytes) {
                break;
            }
            found = entry.earlier;
        }
        if found != NONE || self.len() >= self.limit {
            self.packed.truncate(start);
            return (found != NONE).then_some(found as usize);
        }
        let number = self.len();
        let earlier = std::mem::replace(&mut self.buckets[bucket], number as u32);
        self.entries.push(Entry { start: start as u32, earlier });
        Some(number)
    }
}

/// FNV-1a.
fn hash(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
