//! What a level asks for.

use super::mechanics::Blocker;
use super::piece::Color;

/// A goal other than the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Collect(Color),
    Clear(Blocker),
    /// Every gem and rainbow on the board. Only a puzzle can ask for it.
    Gems,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    pub score: Option<u64>,
    /// Gems wanted, indexed by [`Color`].
    pub collect: [u32; 6],
    /// Indexed by [`Blocker`].
    pub clear: [bool; Blocker::ALL.len()],
    pub clear_gems: bool,
}

impl Goals {
    pub fn targets(self) -> impl Iterator<Item = Target> + Clone {
        let blockers = Blocker::ALL.into_iter().filter(move |&blocker| self.clear[blocker as usize]);
        let colors = Color::ALL.into_iter().filter(move |&color| self.collect[color as usize] > 0);
        let gems = self.clear_gems.then_some(Target::Gems);
        blockers.map(Target::Clear).chain(colors.map(Target::Collect)).chain(gems)
    }

    pub fn exist(&self) -> bool {
        self.score.is_some() || self.has_targets()
    }

    pub fn has_targets(&self) -> bool {
        self.collect != [0; 6] || self.clear != [false; Blocker::ALL.len()] || self.clear_gems
    }
}
