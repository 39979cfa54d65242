//! What a level asks for.

use super::grid::Grid;
use super::mask::Mask;
use super::piece::Color;

/// Something that a level can ask to have cleared off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    Ice,
    Crates,
    Chains,
    Moss,
    Keys,
}

impl Blocker {
    pub const ALL: [Self; 5] = [Self::Ice, Self::Crates, Self::Chains, Self::Moss, Self::Keys];

    /// As a level file spells it.
    pub fn name(self) -> &'static str {
        ["ice", "crates", "chains", "moss", "keys"][self as usize]
    }

    pub fn cells(self, grid: &Grid) -> Mask {
        match self {
            Self::Ice => grid.ice(),
            Self::Crates => grid.crates(),
            Self::Chains => grid.chains(),
            Self::Moss => grid.moss(),
            Self::Keys => grid.keys(),
        }
    }
}

/// A goal other than the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Collect(Color),
    Clear(Blocker),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    pub score: Option<u64>,
    /// Gems wanted, indexed by [`Color`].
    pub collect: [u32; 6],
    /// Indexed by [`Blocker`].
    pub clear: [bool; 5],
}

impl Goals {
    pub fn targets(self) -> impl Iterator<Item = Target> + Clone {
        let blockers = Blocker::ALL.into_iter().filter(move |&blocker| self.clear[blocker as usize]);
        let colors = Color::ALL.into_iter().filter(move |&color| self.collect[color as usize] > 0);
        blockers.map(Target::Clear).chain(colors.map(Target::Collect))
    }

    pub fn exist(&self) -> bool {
        self.score.is_some() || self.has_targets()
    }

    pub fn has_targets(&self) -> bool {
        self.collect != [0; 6] || self.clear != [false; 5]
    }
}
