//! The rule sets, as values of one struct.

use super::piece::Color::{self, Blue, Green, Orange, Purple, Red, Yellow};

/// Which specials long runs leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forging {
    Nothing,
    /// Crosses and bursts, from each run alone.
    ByRun,
    /// Lines, bombs and rainbows, from runs merged into groups.
    ByGroup,
}

/// What swapping a special does without a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpecialSwap {
    Nothing,
    Fires,
    /// Two specials fire together.
    Combines,
    /// Two fire together, and one fires alone.
    FiresAndCombines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Multiplier {
    Flat,
    Linear,
    Curve,
}

/// A figure that depends on the level's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ByNumber {
    base: i64,
    each: i64,
    least: i64,
}

impl ByNumber {
    const fn fixed(value: i64) -> Option<Self> {
        Some(Self { base: value, each: 0, least: value })
    }

    fn at(self, number: u32) -> u64 {
        (self.base + self.each * i64::from(number)).max(self.least) as u64
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub name: &'static str,
    pub columns: u8,
    pub rows: u8,
    /// In draw order.
    pub colors: &'static [Color],
    /// With stars to earn, a game with only a score goal plays every move.
    pub gives_stars: bool,
    moves: Option<ByNumber>,
    goal: Option<ByNumber>,
    points_a_gem: u64,
    points_a_special: u64,
    multiplier: Multiplier,
    pub(super) points_a_spare_move: u64,
    /// Whether two by two gems of a colour are a match, which forges a firefly.
    pub matches_squares: bool,
    /// Whether a win fires every special that is left.
    pub(super) has_last_blast: bool,
    pub forging: Forging,
    pub(super) forges_on_swapped_cell: bool,
    pub(super) counts_forged_cell: bool,
    pub(super) special_swap: SpecialSwap,
}

impl RuleSet {
    pub const ZEN: Self = Self {
        name: "zen",
        columns: 7,
        rows: 7,
        colors: &[Red, Yellow, Green, Blue, Purple],
        gives_stars: false,
        moves: None,
        goal: None,
        points_a_gem: 10,
        points_a_special: 0,
        multiplier: Multiplier::Flat,
        points_a_spare_move: 0,
        matches_squares: false,
        has_last_blast: false,
        forging: Forging::Nothing,
        forges_on_swapped_cell: false,
        counts_forged_cell: false,
        special_swap: SpecialSwap::Nothing,
    };
    pub const CLASSIC: Self = Self {
        name: "classic",
        columns: 8,
        rows: 8,
        colors: &[Red, Blue, Green, Yellow, Purple, Orange],
        moves: ByNumber::fixed(20),
        goal: ByNumber::fixed(1_500),
        multiplier: Multiplier::Linear,
        ..Self::ZEN
    };
    pub const CASCADE: Self = Self {
        name: "cascade",
        columns: 7,
        moves: ByNumber::fixed(30),
        goal: None,
        points_a_gem: 30,
        forging: Forging::ByRun,
        forges_on_swapped_cell: true,
        special_swap: SpecialSwap::Fires,
        ..Self::CLASSIC
    };
    pub const LADDER: Self = Self {
        name: "ladder",
        colors: &[Red, Blue, Green, Yellow, Purple],
        gives_stars: true,
        moves: Some(ByNumber { base: 35, each: -2, least: 15 }),
        goal: Some(ByNumber { base: 1_000, each: 500, least: 0 }),
        points_a_special: 50,
        multiplier: Multiplier::Curve,
        forging: Forging::ByGroup,
        counts_forged_cell: true,
        ..Self::CLASSIC
    };
    pub const JOURNEY: Self = Self {
        name: "journey",
        forges_on_swapped_cell: true,
        special_swap: SpecialSwap::Combines,
        ..Self::LADDER
    };
    pub const DEPTHS: Self = Self {
        name: "depths",
        points_a_spare_move: 1_000,
        matches_squares: true,
        has_last_blast: true,
        special_swap: SpecialSwap::FiresAndCombines,
        ..Self::JOURNEY
    };
    pub const ALL: [&'static Self; 6] =
        [&Self::ZEN, &Self::CLASSIC, &Self::CASCADE, &Self::LADDER, &Self::JOURNEY, &Self::DEPTHS];

    pub fn has_combos(&self) -> bool {
        matches!(self.special_swap, SpecialSwap::Combines | SpecialSwap::FiresAndCombines)
    }

    /// Whether a special gem fires when it is swapped with any neighbour.
    pub fn fires_on_swap(&self) -> bool {
        matches!(self.special_swap, SpecialSwap::Fires | SpecialSwap::FiresAndCombines)
    }

    pub fn moves(&self, number: u32) -> Option<u32> {
        self.moves.map(|moves| moves.at(number) as u32)
    }

    pub fn score_goal(&self, number: u32) -> Option<u64> {
        self.goal.map(|goal| goal.at(number))
    }

    /// What a step's gems are multiplied by, in halves: 3 is ×1.5.
    pub fn multiplier_halves(&self, depth: u32) -> u64 {
        const CURVE: [u64; 7] = [2, 3, 4, 5, 6, 8, 10];
        match self.multiplier {
            Multiplier::Flat => 2,
            Multiplier::Linear => 2 * (u64::from(depth) + 1),
            Multiplier::Curve => CURVE[(depth as usize).min(CURVE.len() - 1)],
        }
    }

    pub(super) fn points(&self, cleared: u32, fired: u32, depth: u32) -> u64 {
        self.points_a_gem * u64::from(cleared) * self.multiplier_halves(depth) / 2
            + self.points_a_special * u64::from(fired)
    }
}
