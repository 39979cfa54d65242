//! The player's settings.

use super::latest;
use crate::formats::json::Json;

pub const MAX_VOLUME: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Relaxed,
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Normal, Self::Fast];

    fn key(self) -> &'static str {
        ["relaxed", "normal", "fast"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// 0 to [`MAX_VOLUME`], like `music`.
    pub effects: u8,
    pub music: u8,
    pub haptics: bool,
    pub idle_hints: bool,
    /// Whether a gem's whole outline is its kind's shape.
    pub shapes: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub speed: Speed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: 8,
            music: 5,
            haptics: true,
            idle_hints: true,
            shapes: false,
            reduced_motion: None,
            speed: Speed::Normal,
        }
    }
}

impl Settings {
    pub(super) fn merged(self, base: Self, theirs: Self) -> Self {
        Self {
            effects: latest(self.effects, base.effects, theirs.effects),
            music: latest(self.music, base.music, theirs.music),
            haptics: latest(self.haptics, base.haptics, theirs.haptics),
            idle_hints: latest(self.idle_hints, base.idle_hints, theirs.idle_hints),
            shapes: latest(self.shapes, base.shapes, theirs.shapes),
            reduced_motion: latest(self.reduced_motion, base.reduced_motion, theirs.reduced_motion),
            speed: latest(self.speed, base.speed, theirs.speed),
        }
    }

    pub(super) fn to_json(self) -> Json {
        Json::object()
            .with("effects", self.effects)
            .with("music", self.music)
            .with("haptics", self.haptics)
            .with("idle_hints", self.idle_hints)
            .with("shapes", self.shapes)
            .with("reduced_motion", self.reduced_motion)
            .with("speed", self.speed.key())
    }

    /// A setting that the save lacks takes its default, so a new setting needs no new format.
    pub(super) fn from_json(json: &Json) -> Self {
        let usual = Self::default();
        let volume = |key| json.get(key).as_whole().filter(|&volume| volume <= MAX_VOLUME);
        let speed = Speed::ALL.into_iter().find(|speed| json.get("speed").as_str() == Some(speed.key()));
        Self {
            effects: volume("effects").unwrap_or(usual.effects),
            music: volume("music").unwrap_or(usual.music),
            haptics: json.get("haptics").as_bool().unwrap_or(usual.haptics),
            idle_hints: json.get("idle_hints").as_bool().unwrap_or(usual.idle_hints),
            shapes: json.get("shapes").as_bool().unwrap_or(usual.shapes),
            reduced_motion: json.get("reduced_motion").as_bool(),
            speed: speed.unwrap_or(usual.speed),
        }
    }
}
