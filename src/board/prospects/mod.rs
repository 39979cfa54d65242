//! Finds the goals of a level that can be played but not won, for its author's sake.
//!
//! It looks closer than [`Level::out_of_reach`], which refuses level files and so may never grow stricter.

mod ceiling;
mod possible;
#[cfg(test)]
mod tests;

use super::{Blocker, Cell, Color, Level, Target};
use ceiling::Ceiling;
use possible::Possible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hopeless {
    /// No play at all can clear the one in this cell.
    Blocker(Blocker, Cell),
    /// The gems to collect are far beyond what the moves can clear.
    Gems(Color, u32),
    /// The score is far beyond what the moves can earn.
    Score(u64),
}

impl Level {
    pub fn hopeless_goals(&self) -> Vec<Hopeless> {
        let possible = Possible::in_level(self);
        let score = self.goals.score.unwrap_or(0);
        let most_gems = self.goals.collect.into_iter().max().unwrap_or(0);
        let ceiling = Ceiling::unless_above(self, most_gems.into(), score);
        let targets = self.goals.targets().filter_map(|target| match target {
            Target::Clear(blocker) => Some(Hopeless::Blocker(blocker, possible.never_cleared(blocker)?)),
            Target::Gems | Target::Tally(_) => None,
            Target::Collect(color) => {
                let wanted = self.goals.collect[color as usize];
                (u64::from(wanted) > ceiling?.gems).then_some(Hopeless::Gems(color, wanted))
            }
        });
        targets
            .chain(ceiling.filter(|ceiling| score > ceiling.score).map(|_| Hopeless::Score(score)))
            .collect()
    }
}
