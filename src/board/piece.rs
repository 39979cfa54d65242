//! What a cell can hold.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Color {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Orange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Row,
    Column,
    Cross,
    Bomb,
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    Hole,
    Gem(Color, Option<Special>),
    Rainbow,
    Key,
    /// With its hits left, 1 to 3.
    Crate(u8),
    Moss,
}
