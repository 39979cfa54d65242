//! Places on the board, and moves between them.

use std::fmt;

use super::mask::Mask;

pub const MIN_SIDE: u8 = 3;
pub const MAX_SIDE: u8 = 12;
/// Rows are stored 16 wide, so that a [`Mask`](super::Mask) shifts sideways without wrapping onto the board.
pub(super) const STRIDE: u8 = 16;
/// The length of an array indexed by [`Cell::index`].
pub const CELL_SLOTS: usize = MAX_SIDE as usize * STRIDE as usize;

/// A place on the largest board. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

impl Cell {
    /// Both must be below [`MAX_SIDE`]; use [`Cell::checked`] for numbers from outside.
    pub const fn new(row: u8, column: u8) -> Self {
        debug_assert!(row < MAX_SIDE && column < MAX_SIDE);
        Self(row * STRIDE + column)
    }

    pub fn checked(row: i64, column: i64) -> Option<Self> {
        let side = 0..i64::from(MAX_SIDE);
        (side.contains(&row) && side.contains(&column)).then(|| Self::new(row as u8, column as u8))
    }

    /// Reads `c4`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        parse_cell(text).ok()?
    }

    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn step(self, direction: Direction) -> Option<Self> {
        let row = i64::from(self.row());
        let column = i64::from(self.column());
        match direction {
            Direction::Up => Self::checked(row - 1, column),
            Direction::Down => Self::checked(row + 1, column),
            Direction::Left => Self::checked(row, column - 1),
            Direction::Right => Self::checked(row, column + 1),
        }
    }

    pub fn is_beside(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column()) == 1
    }

    /// The colour of this square on a chessboard.
    pub fn is_even(self) -> bool {
        (self.row() + self.column()).is_multiple_of(2)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A swap. Its direction matters only to combos, which centre on `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

/// Why a text is not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    Malformed,
    /// Well written, but beyond the largest board.
    OffBoard,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    pub fn cells(self) -> Mask {
        Mask::of(self.from) | Mask::of(self.to)
    }

    /// Reads `b1b2`, in either case.
    pub fn parse(text: &str) -> Result<Self, MoveFault> {
        let text = text.trim();
        let (second, _) =
            text.char_indices().rfind(|(_, c)| c.is_ascii_alphabetic()).ok_or(MoveFault::Malformed)?;
        let from = parse_cell(&text[..second])?;
        let to = parse_cell(&text[second..])?;
        from.zip(to).map(|(from, to)| Self { from, to }).ok_or(MoveFault::OffBoard)
    }
}

fn parse_cell(text: &str) -> Result<Option<Cell>, MoveFault> {
    match text.as_bytes() {
        [letter, digits @ ..]
            if letter.is_ascii_alphabetic()
                && !digits.is_empty()
                && digits.iter().all(u8::is_ascii_digit) =>
        {
            let column = i64::from(letter.to_ascii_lowercase() - b'a');
            Ok(text[1..].parse::<i64>().ok().and_then(|row| Cell::checked(row - 1, column)))
        }
        _ => Err(MoveFault::Malformed),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}
