//! What sets one mode apart from another, outside the rules of its board.

use crate::board::Level;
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

/// The move that the Hint button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hinting {
    /// There is no such button.
    Never,
    Expert,
    /// For a game whose par the expert sets, and which it must therefore not play.
    Simplest,
    /// The next of a shortest solution, for which moves may have to be taken back.
    Solution,
}

/// How far moves can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoing {
    Never,
    OneByOne,
    /// Also all at once, so that a restart loses nothing, and a board with no way on is no ending.
    ToTheStart,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// The save keeps one unfinished game of each mode, under this key.
    pub slot: &'static str,
    pub recording: Recording,
    pub series: Series,
    pub hinting: Hinting,
    pub undoing: Undoing,
    pub has_clock: bool,
    /// Without one, a game is measured by its moves.
    pub has_score: bool,
    /// A review weighs odds, so a game without chance has none.
    pub has_review: bool,
}

impl Mode {
    /// A level file, or a level object from a script.
    const OWN_LEVEL: Self = Self {
        slot: "link",
        recording: Recording::Never,
        series: Series::Single,
        hinting: Hinting::Expert,
        undoing: Undoing::Never,
        has_clock: false,
        has_score: true,
        has_review: true,
    };
    const OWN_PUZZLE: Self = Self {
        hinting: Hinting::Solution,
        undoing: Undoing::ToTheStart,
        has_score: false,
        has_review: false,
        ..Self::OWN_LEVEL
    };
    pub const ZEN: Self = Self {
        slot: "zen",
        recording: Recording::AfterEveryMove,
        undoing: Undoing::OneByOne,
        ..Self::OWN_LEVEL
    };
    pub const CLASSIC: Self = Self { slot: "classic", recording: Recording::AtTheEnd, ..Self::OWN_LEVEL };
    pub const CASCADE: Self = Self { slot: "cascade", ..Self::CLASSIC };
    pub const BLITZ: Self = Self { slot: "blitz", hinting: Hinting::Never, has_clock: true, ..Self::CLASSIC };
    pub const LADDER: Self =
        Self { slot: "ladder", recording: Recording::OnlyForAWin, series: Series::Run, ..Self::CLASSIC };
    pub const JOURNEY: Self = Self { slot: "journey", series: Series::Campaign, ..Self::LADDER };
    pub const DEPTHS: Self = Self { slot: "depths", ..Self::JOURNEY };
    pub const PUZZLE: Self =
        Self { slot: "puzzle", recording: Recording::OnlyForAWin, series: Series::Packs, ..Self::OWN_PUZZLE };
    pub const DAILY: Self =
        Self { slot: "daily", series: Series::Calendar, hinting: Hinting::Simplest, ..Self::CLASSIC };

    /// For a level that has no name in the catalog.
    pub fn of_own(level: &Level) -> &'static Self {
        if level.is_puzzle { &Self::OWN_PUZZLE } else { &Self::OWN_LEVEL }
    }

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

    /// Whether an idle board may show its simplest move. Where there is one solution, that is most often the trap.
    pub fn has_nudges(&self) -> bool {
        matches!(self.hinting, Hinting::Expert | Hinting::Simplest)
    }

    pub fn undoes_to_the_start(&self) -> bool {
        self.undoing == Undoing::ToTheStart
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
