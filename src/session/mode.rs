//! What sets one mode apart from another, outside the rules of its board.

use crate::catalog::{Campaign, GameName};

/// How one game of a mode leads to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// It does not: each game stands alone.
    Single,
    /// A win opens the next level of a map.
    Campaign,
    /// A win climbs a rung, and a loss ends the run.
    Run,
    /// There is one board a day, the same for everyone, with a par and a streak.
    Calendar,
    /// A win opens another puzzle of the grid.
    Packs,
}

/// When a score enters the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    /// The game has no end at which to do it.
    AfterEveryMove,
    AtTheEnd,
    /// A loss is counted, but its score is not.
    OnlyForAWin,
    Never,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// The save keeps one unfinished game of each mode, under this key.
    pub slot: &'static str,
    pub recording: Recording,
    pub series: Series,
    pub has_undo: bool,
}

impl Mode {
    /// A level file, or a level object from a script.
    pub const OWN_LEVEL: Self =
        Self { slot: "link", recording: Recording::Never, series: Series::Single, has_undo: false };
    pub const ZEN: Self =
        Self { slot: "zen", recording: Recording::AfterEveryMove, has_undo: true, ..Self::OWN_LEVEL };
    pub const CLASSIC: Self = Self { slot: "classic", recording: Recording::AtTheEnd, ..Self::OWN_LEVEL };
    pub const CASCADE: Self = Self { slot: "cascade", ..Self::CLASSIC };
    pub const BLITZ: Self = Self { slot: "blitz", ..Self::CLASSIC };
    pub const LADDER: Self =
        Self { slot: "ladder", recording: Recording::OnlyForAWin, series: Series::Run, ..Self::CLASSIC };
    pub const JOURNEY: Self = Self { slot: "journey", series: Series::Campaign, ..Self::LADDER };
    pub const DEPTHS: Self = Self { slot: "depths", ..Self::JOURNEY };
    pub const PUZZLE: Self = Self { slot: "puzzle", series: Series::Packs, ..Self::LADDER };
    pub const DAILY: Self = Self { slot: "daily", series: Series::Calendar, ..Self::CLASSIC };

    pub fn of(name: GameName) -> &'static Self {
        match name {
            GameName::Zen => &Self::ZEN,
            GameName::Classic => &Self::CLASSIC,
            GameName::Cascade => &Self::CASCADE,
            GameName::Blitz => &Self::BLITZ,
            GameName::Ladder(_) => &Self::LADDER,
            GameName::Level(Campaign::Journey, _) => &Self::JOURNEY,
            GameName::Level(Campaign::Depths, _) => &Self::DEPTHS,
            GameName::Puzzle(_) => &Self::PUZZLE,
            GameName::Daily(_) => &Self::DAILY,
        }
    }
}

/// Why a game is being played. Only a counted one touches the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Begun from the menus.
    Counted,
    /// Named in an address, on the command line or by a script.
    Linked,
    /// The board of someone's replay.
    Challenge,
    /// A board that the player has seen before.
    Practice,
}
