//! A short text on the stack, so that a frame can show numbers without allocating.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

/// In bytes, of which a Cyrillic letter takes two and a Chinese one three.
const CAPACITY: usize = 191;

#[derive(Clone, Copy)]
pub struct Line {
    bytes: [u8; CAPACITY],
    length: u8,
}

impl Line {
    /// Keeps as many whole characters as fit.
    pub fn of(text: impl Display) -> Self {
        let mut line = Self { bytes: [0; CAPACITY], length: 0 };
        // An error only says that the line is full.
        let _ = write!(line, "{text}");
        line
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let start = usize::from(self.length);
        let fitting = text.floor_char_boundary(CAPACITY - start);
        self.bytes[start..start + fitting].copy_from_slice(&text.as_bytes()[..fitting]);
        self.length += fitting as u8;
        if fitting == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.length)]).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_cut_between_characters() {
        assert_eq!(&*Line::of(format_args!("{} ×{}", 60, 2)), "60 ×2");
        assert_eq!(&*Line::of("é".repeat(100)), "é".repeat(95));
    }
}
