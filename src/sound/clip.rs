//! Reads a clip's samples where they lie, so that there is nothing to decode.

use super::wav::{HEADER_BYTES, SAMPLE_BYTES};

/// The left and right samples, from -1 to 1.
pub type Frame = [f32; 2];

/// A file that `wav::begin` started.
pub struct Clip {
    file: Vec<u8>,
    frame_bytes: usize,
}

impl Clip {
    pub fn new(file: Vec<u8>) -> Self {
        const FRAME_BYTES_OFFSET: usize = 32;
        Self { frame_bytes: file[FRAME_BYTES_OFFSET].into(), file }
    }

    pub fn frames(&self) -> usize {
        (self.file.len() - HEADER_BYTES) / self.frame_bytes
    }

    /// A mono clip's one sample is both the frame's first and its last.
    pub fn frame(&self, index: usize) -> Frame {
        let first = HEADER_BYTES + index * self.frame_bytes;
        [first, first + self.frame_bytes - SAMPLE_BYTES]
            .map(|at| f32::from(i16::from_le_bytes([self.file[at], self.file[at + 1]])) / 32768.0)
    }
}
