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

impl Color {
    pub const ALL: [Self; 6] = [Self::Red, Self::Blue, Self::Green, Self::Yellow, Self::Purple, Self::Orange];

    pub fn letter(self) -> char {
        char::from(b"RBGYPO"[self as usize])
    }

    /// Accepts either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter.to_ascii_uppercase())
    }
}

impl Special {
    pub const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Cross, Self::Bomb, Self::Burst];

    pub fn mark(self) -> char {
        char::from(b"-|+@%"[self as usize])
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl Piece {
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Gem(color, _) => Some(color),
            _ => None,
        }
    }

    /// A gem's special power. A rainbow has none of these.
    pub fn special(self) -> Option<Special> {
        match self {
            Self::Gem(_, special) => special,
            _ => None,
        }
    }

    /// Whether it falls and swaps, unless it is chained.
    pub fn is_loose(self) -> bool {
        matches!(self, Self::Gem(..) | Self::Rainbow | Self::Key)
    }
}
