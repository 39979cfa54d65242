//! What a level asks for.

use super::grid::Grid;
use super::mask::Mask;
use super::mechanics::{Blocker, Fuse};
use super::piece::{Color, Piece, Special};

/// A goal other than the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Collect(Color),
    Clear(Blocker),
    Tally(Tally),
    /// Every gem and rainbow on the board. Only a puzzle can ask for it.
    Gems,
}

/// What a level can ask for by number, besides colours: pieces collected, and specials fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Keys,
    Boulders,
    Fuses,
    Fireflies,
    Lines,
    Bombs,
    Rainbows,
}

impl Tally {
    pub const ALL: [Self; 7] =
        [Self::Keys, Self::Boulders, Self::Fuses, Self::Fireflies, Self::Lines, Self::Bombs, Self::Rainbows];

    /// As a level file spells it.
    pub fn name(self) -> &'static str {
        ["keys", "boulders", "fuses", "fireflies", "lines", "bombs", "rainbows"][self as usize]
    }

    /// What this piece counts as.
    pub fn of(piece: Piece) -> Option<Self> {
        match piece.special() {
            Some(Special::Firefly) => Some(Self::Fireflies),
            Some(Special::Row | Special::Column) => Some(Self::Lines),
            Some(Special::Bomb) => Some(Self::Bombs),
            Some(Special::Cross | Special::Burst) => None,
            None if matches!(piece, Piece::Rainbow) => Some(Self::Rainbows),
            None => piece.blocker()?.tally(),
        }
    }

    /// One that stands for them all.
    pub const fn piece(self) -> Piece {
        match self {
            Self::Keys => Piece::Key,
            Self::Boulders => Piece::Boulder,
            Self::Fuses => Piece::Fuse(Fuse::new(Color::Red, Fuse::FAIR_MOVES)),
            Self::Fireflies => Piece::Gem(Color::Yellow, Some(Special::Firefly)),
            Self::Lines => Piece::Gem(Color::Blue, Some(Special::Row)),
            Self::Bombs => Piece::Gem(Color::Purple, Some(Special::Bomb)),
            Self::Rainbows => Piece::Rainbow,
        }
    }

    /// `None` for a special.
    pub fn blocker(self) -> Option<Blocker> {
        Blocker::ALL.into_iter().find(|blocker| blocker.tally() == Some(self))
    }

    pub fn cells(self, grid: &Grid) -> Mask {
        let specials =
            || grid.specials().into_iter().filter(|&cell| Self::of(grid.piece(cell)) == Some(self));
        self.blocker().map_or_else(|| specials().collect(), |blocker| blocker.cells(grid))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    pub score: Option<u64>,
    /// Gems wanted, indexed by [`Color`].
    pub collect: [u32; 6],
    /// Indexed by [`Blocker`].
    pub clear: [bool; Blocker::ALL.len()],
    pub clear_gems: bool,
    /// How many are wanted, indexed by [`Tally`].
    pub tallies: [u32; Tally::ALL.len()],
}

impl Goals {
    pub fn targets(self) -> impl Iterator<Item = Target> + Clone {
        let blockers = Blocker::ALL.into_iter().filter(move |&blocker| self.clear[blocker as usize]);
        let colors = Color::ALL.into_iter().filter(move |&color| self.collect[color as usize] > 0);
        let gems = self.clear_gems.then_some(Target::Gems);
        let tallies = Tally::ALL.into_iter().filter(move |&tally| self.tallies[tally as usize] > 0);
        blockers
            .map(Target::Clear)
            .chain(tallies.map(Target::Tally))
            .chain(colors.map(Target::Collect))
            .chain(gems)
    }

    pub fn exist(&self) -> bool {
        self.score.is_some() || self.has_targets()
    }

    pub fn has_targets(&self) -> bool {
        self.collect != [0; 6]
            || self.clear != [false; Blocker::ALL.len()]
            || self.clear_gems
            || self.has_tallies()
    }

    pub fn has_tallies(&self) -> bool {
        self.tallies != [0; Tally::ALL.len()]
    }
}
