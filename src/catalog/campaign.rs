//! A campaign: numbered levels in chapters, as the build indexed them from a folder of levels/.

use std::ops::RangeInclusive;

use crate::board::Level;
use crate::formats::json::Json;
use crate::formats::level_file;

/// It has at least one level. Asked about a number outside it, it answers for the nearest level.
#[derive(Debug)]
pub struct Campaign {
    pub(super) chapters: &'static [Chapter],
    pub(super) levels: &'static [BuiltIn],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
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

#[derive(Debug)]
pub(super) struct BuiltIn {
    pub signpost: Signpost,
    pub file: &'static str,
}

impl Campaign {
    pub fn level_count(&self) -> u32 {
        self.levels.len() as u32
    }

    pub fn chapters(&self) -> &'static [Chapter] {
        self.chapters
    }

    pub fn chapter_of(&self, number: u32) -> &'static Chapter {
        let number = self.nearest(number);
        &self.chapters[self.chapters.partition_point(|chapter| *chapter.levels.end() < number)]
    }

    pub fn signpost(&self, number: u32) -> Signpost {
        self.built_in(number).signpost
    }

    pub fn level(&self, number: u32) -> Level {
        unpack(self.built_in(number).file)
    }

    fn built_in(&self, number: u32) -> &BuiltIn {
        &self.levels[self.nearest(number) as usize - 1]
    }

    fn nearest(&self, number: u32) -> u32 {
        number.clamp(1, self.level_count())
    }
}

pub(super) fn unpack(built_in_file: &str) -> Level {
    let level = Json::parse(built_in_file).ok().and_then(|json| level_file::restore(&json));
    level.expect("a test reads every built-in level")
}
