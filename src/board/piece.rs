//! What a cell can hold.

use super::mechanics::{Blocker, Fuse};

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
    Firefly,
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
    Boulder,
    Fuse(Fuse),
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
    pub const ALL: [Self; 6] = [Self::Row, Self::Column, Self::Cross, Self::Bomb, Self::Burst, Self::Firefly];

    pub fn mark(self) -> char {
        char::from(b"-|+@%^"[self as usize])
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl Piece {
    /// How many values [`Piece::sort`] has.
    pub(super) const SORTS: usize = 14;

    /// Which of the grid's masks holds it. The six colours come first. A fuse is in its colour's mask too.
    #[inline(always)]
    pub(super) const fn sort(self) -> usize {
        match self {
            Self::Gem(color, _) => color as usize,
            Self::Rainbow => 6,
            Self::Key => 7,
            Self::Crate(_) => 8,
            Self::Moss => 9,
            Self::Empty => 10,
            Self::Hole => 11,
            Self::Boulder => 12,
            Self::Fuse(_) => 13,
        }
    }

    /// What tells it from other pieces of its sort.
    pub(super) fn detail(self) -> Option<u8> {
        match self {
            Self::Gem(_, special) => special.map(|special| special as u8),
            Self::Crate(hits) => Some(hits),
            Self::Fuse(fuse) => Some(fuse.count() << 3 | fuse.color() as u8),
            Self::Empty | Self::Hole | Self::Rainbow | Self::Key | Self::Moss | Self::Boulder => None,
        }
    }

    /// What a goal that asks to have it cleared calls it.
    pub fn blocker(self) -> Option<Blocker> {
        match self {
            Self::Gem(..) | Self::Rainbow | Self::Empty | Self::Hole => None,
            Self::Key => Some(Blocker::Keys),
            Self::Crate(_) => Some(Blocker::Crates),
            Self::Moss => Some(Blocker::Moss),
            Self::Boulder => Some(Blocker::Boulders),
            Self::Fuse(_) => Some(Blocker::Fuses),
        }
    }

    /// What a written board has for it, before any number or mark.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Gem(color, _) => color.letter(),
            Self::Rainbow => '*',
            Self::Key => 'K',
            Self::Crate(_) => 'X',
            Self::Moss => 'M',
            Self::Empty => '_',
            Self::Hole => '#',
            Self::Boulder => 'S',
            Self::Fuse(fuse) => fuse.color().letter(),
        }
    }

    /// The plainest piece with this letter, in either case.
    pub(super) fn from_letter(letter: char) -> Option<Self> {
        let gems = Color::ALL.map(|color| Self::Gem(color, None));
        let others =
            [Self::Rainbow, Self::Key, Self::Crate(1), Self::Moss, Self::Boulder, Self::Empty, Self::Hole];
        gems.into_iter().chain(others).find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    pub fn color(self) -> Option<Color> {
        match self {
            Self::Gem(color, _) => Some(color),
            Self::Fuse(fuse) => Some(fuse.color()),
            Self::Empty
            | Self::Hole
            | Self::Rainbow
            | Self::Key
            | Self::Crate(_)
            | Self::Moss
            | Self::Boulder => None,
        }
    }

    /// A gem of this colour, with any special or fuse that it had.
    pub fn recolored(self, color: Color) -> Self {
        self.fuse()
            .map_or(Self::Gem(color, self.special()), |fuse| Self::Fuse(Fuse::new(color, fuse.count())))
    }

    pub fn fuse(self) -> Option<Fuse> {
        if let Self::Fuse(fuse) = self { Some(fuse) } else { None }
    }

    /// A gem's special power. A rainbow has none of these.
    pub fn special(self) -> Option<Special> {
        if let Self::Gem(_, special) = self { special } else { None }
    }

    /// Whether it falls and swaps, unless it is chained.
    pub fn is_loose(self) -> bool {
        match self {
            Self::Gem(..) | Self::Rainbow | Self::Key | Self::Boulder | Self::Fuse(_) => true,
            Self::Empty | Self::Hole | Self::Crate(_) | Self::Moss => false,
        }
    }
}
