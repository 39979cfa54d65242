//! The player's settings.
#![allow(clippy::question_mark, reason = "in what nanoserde derives for an `Option`")]

use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};

use crate::formats::json::Json;

pub const MAX_VOLUME: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub enum Speed {
    #[nserde(rename = "relaxed")]
    Relaxed,
    #[default]
    #[nserde(rename = "normal")]
    Normal,
    #[nserde(rename = "fast")]
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Normal, Self::Fast];
}

/// Such as `pt-BR`, and perhaps of a language that only a newer release has. Spaces fill the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageTag([u8; 16]);

impl LanguageTag {
    /// `None` if it is too long to be one.
    pub fn new(tag: &str) -> Option<Self> {
        let mut bytes = [b' '; _];
        bytes.get_mut(..tag.len())?.copy_from_slice(tag.as_bytes());
        Some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.0.trim_ascii_end()).unwrap_or_default()
    }
}

impl SerJson for LanguageTag {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.as_str().to_owned().ser_json(depth, state);
    }
}

impl DeJson for LanguageTag {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        Self::new(&String::de_json(state, input)?).ok_or_else(|| state.err_parse("language"))
    }
}

/// A setting that a save lacks takes its default, so a new one needs no new format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson)]
#[nserde(default)]
#[nserde(serialize_none_as_null)]
pub struct Settings {
    /// 0 to [`MAX_VOLUME`], like `music`.
    #[nserde(default = 8)]
    pub effects: u8,
    #[nserde(default = 5)]
    pub music: u8,
    #[nserde(default = "true")]
    pub haptics: bool,
    #[nserde(default = "true")]
    pub idle_hints: bool,
    #[nserde(default = "true")]
    pub scenery: bool,
    /// Whether a gem's whole outline is its kind's shape.
    pub shapes: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub speed: Speed,
    /// `None` follows the system.
    pub language: Option<LanguageTag>,
    /// The chapter whose land Zen and Blitz are played in, counted from 1 through all campaigns. 0 for their own.
    pub scene: u8,
    /// The advice on keeping progress is given once.
    pub was_told_of_storage: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Json::object().read_as().expect("every setting has a default")
    }
}

impl Settings {
    /// A setting that cannot be read takes its default, and costs no other.
    pub(super) fn from_json(json: &Json) -> Self {
        let fields = json.as_object().unwrap_or_default().iter();
        let sound = fields
            .filter(|(key, value)| Self::read(&Json::object().with(key.clone(), value.clone())).is_some());
        let sound = sound.fold(Json::object(), |all, (key, value)| all.with(key.clone(), value.clone()));
        Self::read(&sound).unwrap_or_default()
    }

    fn read(json: &Json) -> Option<Self> {
        json.read_as().filter(|settings: &Self| settings.effects.max(settings.music) <= MAX_VOLUME)
    }

    /// Takes each setting that the other window has changed since `base`, unless this one has too.
    pub(super) fn merged(self, base: Self, theirs: Self) -> Self {
        let [mine, base, theirs] = [self, base, theirs].map(|settings| Json::of(&settings));
        let merged = mine.as_object().unwrap_or_default().iter().fold(Json::object(), |all, (key, value)| {
            let is_unchanged = value.to_string() == base.get(key).to_string();
            all.with(key.clone(), if is_unchanged { theirs.get(key) } else { value }.clone())
        });
        Self::read(&merged).unwrap_or(self)
    }
}
