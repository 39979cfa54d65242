//! The badges: what each asks for, and how far the save has come toward it.

use super::{Combo, Peak, Total};
use crate::board::RuleSet;
use crate::bot::{Marks, Medal};
use crate::catalog::{Campaign, Chapter, GameName};
use crate::save::{Record, Save};

/// Makes the enum, `ALL` and the marks from one list.
macro_rules! badges {
    ($($name:ident: $marks:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Badge {
            $($name,)+
        }

        impl Badge {
            pub const ALL: &[Self] = &[$(Self::$name,)+];
        }

        const MARKS: &[[u32; 3]] = &[$($marks,)+];
    };
}

/// A badge that is gold at once.
const ONCE: [u32; 3] = [1; 3];
const LOSSES_BEFORE_A_COMEBACK: u32 = 3;

// A save lists them in this order.
badges! {
    Avalanche: [5, 7, 10],
    Jackpot: [1_000, 3_000, 8_000],
    Fireworks: [4, 10, 20],
    Alchemist: [2, 5, Combo::COUNT as u32],
    Prism: [3, 30, 200],
    Hoarder: [1_000, 20_000, 200_000],
    SharpEye: [85, 90, 95],
    Swift: [5, 10, 15],
    PhotoFinish: [1, 5, 20],
    Comeback: ONCE,
    Wayfarer: [10, 30, 60],
    Spelunker: [10, 30, 60],
    Stargazer: [30, 150, 300],
    Royalty: [1, 3, 6],
    GoldRush: [1, 5, 25],
    GiantKiller: [1, 3, 10],
    OnARoll: [3, 7, 30],
    Purist: ONCE,
    HighRoller: [10_000, 20_000, 30_000],
    Climber: [3, 6, 10],
    Serenity: [5_000, 25_000, 100_000],
    Quicksilver: [15_000, 40_000, 80_000],
    Riddler: [5, 30, 100],
    Architect: [1, 3, 10],
}

impl Badge {
    pub fn marks(self) -> Marks {
        Marks(MARKS[self as usize].map(u64::from))
    }

    pub fn has_tiers(self) -> bool {
        MARKS[self as usize] != ONCE
    }
}

/// How far the player has come with one badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub badge: Badge,
    pub reached: u64,
}

impl Standing {
    pub fn medal(self) -> Medal {
        self.badge.marks().medal(self.reached)
    }

    /// What the next tier asks for, or what the last one did.
    pub fn mark(self) -> u64 {
        let marks = self.badge.marks();
        marks.next(self.reached).map_or(marks.0[2], |(_, mark)| mark)
    }
}

impl Save {
    /// A tier that has been announced is never lost, even if what earned it is deleted.
    pub fn standing(&self, badge: Badge) -> Standing {
        let announced = (self.collection.announced[badge as usize] as usize).checked_sub(1);
        let held = announced.map_or(0, |tier| badge.marks().0[tier]);
        Standing { badge, reached: self.reached(badge).max(held) }
    }

    /// The badges that have risen a tier since this was last asked.
    pub fn take_new_badges(&mut self) -> Vec<Standing> {
        let mut risen = Vec::new();
        for &badge in Badge::ALL {
            let standing = self.standing(badge);
            let announced = &mut self.collection.announced[badge as usize];
            if std::mem::replace(announced, standing.medal()) < standing.medal() {
                risen.push(standing);
            }
        }
        risen
    }

    fn reached(&self, badge: Badge) -> u64 {
        let Self { collection, records, .. } = self;
        let best = |name| records.get(name).best;
        let count = |holds: &dyn Fn(GameName, &Record) -> bool| {
            records.iter().filter(|&(name, record)| holds(name, record)).count() as u64
        };
        let levels_won =
            |campaign: Campaign| u64::from(campaign.level_count()) - records.levels_not_won(campaign) as u64;
        let is_crowned = |chapter: &&Chapter| {
            chapter.levels.clone().all(|level| records.get(chapter.campaign.game(level)).has_crown)
        };
        match badge {
            Badge::Avalanche => collection.peak(Peak::Steps),
            Badge::Jackpot => collection.peak(Peak::Points),
            Badge::Fireworks => collection.peak(Peak::Fired),
            Badge::Alchemist => collection.combos.count_ones().into(),
            Badge::Prism => collection.total(Total::Rainbows),
            Badge::Hoarder => collection.total(Total::Gems),
            Badge::SharpEye => collection.peak(Peak::Accuracy),
            Badge::Swift => collection.peak(Peak::SpareMoves),
            Badge::PhotoFinish => collection.total(Total::LastMoveWins),
            Badge::Comeback => count(&|name, record| {
                name.place().is_some() && record.losses_at_last_win >= LOSSES_BEFORE_A_COMEBACK
            }),
            Badge::Wayfarer => levels_won(Campaign::Journey),
            Badge::Spelunker => levels_won(Campaign::Depths),
            Badge::Stargazer => Campaign::ALL.map(|campaign| u64::from(records.stars(campaign))).iter().sum(),
            Badge::Royalty => Campaign::all_chapters().filter(is_crowned).count() as u64,
            Badge::GoldRush => count(&|_, record| record.day.medal == Medal::Gold),
            Badge::GiantKiller => count(&|_, record| record.day.has_beaten_par),
            Badge::OnARoll => records.longest_streak().into(),
            Badge::Purist => {
                let goal = RuleSet::CLASSIC.score_goal(1);
                goal.is_some_and(|goal| best(GameName::Classic) >= goal).into()
            }
            Badge::HighRoller => best(GameName::Cascade),
            Badge::Climber => records.best_rung().saturating_sub(1).into(),
            Badge::Serenity => best(GameName::Zen),
            Badge::Quicksilver => best(GameName::Blitz),
            Badge::Riddler => count(&|name, record| name.puzzle().is_some() && record.best > 0),
            Badge::Architect => {
                self.shelf.iter().filter(|kept| !kept.is_received && kept.best().is_some()).count() as u64
            }
        }
    }
}
