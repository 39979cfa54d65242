//! A campaign: numbered levels in chapters, as the build indexed them from a folder of levels/.

use std::ops::RangeInclusive;

use super::{DEPTHS, GameName, JOURNEY};
use crate::board::Level;
use crate::formats::json::Json;
use crate::formats::level_file;

/// It has at least one level. Asked about a number outside it, it answers for the nearest level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Campaign {
    Journey,
    Depths,
}

pub(super) struct Contents {
    pub chapters: &'static [Chapter],
    pub levels: &'static [BuiltIn],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub campaign: Campaign,
    /// Counted from 1.
    pub number: u32,
    pub name: &'static str,
    /// The key of its landscape, such as `amethyst-gate`.
    pub scene: &'static str,
    pub levels: RangeInclusive<u32>,
}

/// What a map shows of a level, known without reading its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signpost {
    pub name: &'static str,
    pub is_hard: bool,
}

pub(super) struct BuiltIn {
    pub signpost: Signpost,
    pub file: &'static str,
}

impl Campaign {
    pub const ALL: [Self; 2] = [Self::Journey, Self::Depths];

    /// Its folder, and the first part of its levels' names.
    pub fn key(self) -> &'static str {
        match self {
            Self::Journey => "journey",
            Self::Depths => "depths",
        }
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|campaign| campaign.key() == key)
    }

    /// Whether its map begins at the top.
    pub fn leads_down(self) -> bool {
        self == Self::Depths
    }

    pub fn game(self, number: u32) -> GameName {
        GameName::Level(self, number)
    }

    pub fn numbers(self) -> RangeInclusive<u32> {
        1..=self.level_count()
    }

    pub(super) fn contents(self) -> &'static Contents {
        match self {
            Self::Journey => &JOURNEY,
            Self::Depths => &DEPTHS,
        }
    }

    pub fn level_count(self) -> u32 {
        self.contents().levels.len() as u32
    }

    pub fn chapters(self) -> &'static [Chapter] {
        self.contents().chapters
    }

    /// Those of every campaign, in order.
    pub fn all_chapters() -> impl Iterator<Item = &'static Chapter> {
        Self::ALL.into_iter().flat_map(Self::chapters)
    }

    pub fn chapter_of(self, number: u32) -> &'static Chapter {
        let number = self.nearest(number);
        &self.chapters()[self.chapters().partition_point(|chapter| *chapter.levels.end() < number)]
    }

    pub fn signpost(self, number: u32) -> Signpost {
        self.built_in(number).signpost
    }

    pub fn level(self, number: u32) -> Level {
        read_built_in(self.built_in(number).file)
    }

    fn built_in(self, number: u32) -> &'static BuiltIn {
        &self.contents().levels[self.nearest(number) as usize - 1]
    }

    fn nearest(self, number: u32) -> u32 {
        number.clamp(1, self.level_count())
    }
}

pub(super) fn read_built_in(file: &str) -> Level {
    let level = Json::parse(file).ok().and_then(|json| level_file::restore(&json));
    level.expect("a test reads every built-in level")
}
