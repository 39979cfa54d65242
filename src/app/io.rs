//! All that passes between the app and the platform: inputs in, effects out.

use macroquad::math::{Rect, Vec2};

use crate::board::Direction;
use crate::catalog::Date;
use crate::formats::spelling::quoted;
use crate::save::{StorageRisk, Trouble};
use crate::sound::{Sound, Volumes};
use crate::words::Language;

/// The window, in logical (CSS) pixels, which are the app's only unit of length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// The part that no cutout or system bar covers.
    pub safe: Rect,
    /// Physical pixels to one logical pixel.
    pub pixel_ratio: f32,
}

impl Viewport {
    #[allow(dead_code, reason = "on Android, part of the window is always covered")]
    pub fn plain(width: f32, height: f32) -> Self {
        Self { size: Vec2::new(width, height), safe: Rect::new(0.0, 0.0, width, height), pixel_ratio: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    /// Also sent for a mouse with no button held.
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The four directions are the arrows and WASD. They repeat while held; no other key does.
    Up,
    Down,
    Left,
    Right,
    /// Space or Enter.
    Confirm,
    Escape,
    /// H.
    Hint,
    /// G: says the goals and the moves left.
    Goals,
    /// P.
    Pause,
    /// U.
    Undo,
    /// R, in a puzzle.
    Restart,
    /// Ctrl and Y, or Ctrl, Shift and Z.
    Redo,
    /// Tab.
    Next,
    /// Shift and Tab.
    Previous,
}

impl Key {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// A key while text is being typed into the game's own field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Letter(char),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
}

/// A line of text to ask for in the system's own box.
#[derive(Clone, Debug, PartialEq)]
pub struct LineRequest {
    pub question: &'static str,
    /// What the box starts with.
    pub text: String,
    pub most_letters: usize,
    pub is_number: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no one platform sends them all")]
pub enum Input {
    Pointer(Pointer),
    /// Logical pixels to scroll; positive goes further down the page.
    Wheel(f32),
    Key(Key),
    /// Android's or the browser's Back.
    Back,
    /// Text that the player pasted, unasked or after [`Effect::AskForText`].
    Paste(String),
    /// Text that another app shared with the game.
    Received(String),
    /// The bytes of a file or a text that was dropped on the window.
    Dropped(Vec<u8>),
    /// Why a dropped file could not be read.
    DropFailed(String),
    /// The answer to [`Effect::AskForLine`]. There is none if the player cancels.
    Typed(String),
    /// Comes in place of the letters' [`Key`]s while [`App::is_typing`](super::App::is_typing).
    Keystroke(Keystroke),
    /// Whether the clipboard took the text of the last [`Effect::Copy`] or [`Effect::Share`].
    Copied(bool),
    /// The answer to [`Effect::ProtectStorage`], where the save may still be erased.
    StorageAtRisk(StorageRisk),
    Resized(Viewport),
    /// The tab, window or activity went out of sight.
    Hidden,
    /// It came to the front, and another may have saved meanwhile.
    Shown,
    Today(Date),
    PrefersReducedMotion(bool),
    SystemLanguage(Language),
    /// The answer to [`Effect::FetchLanguage`]: its messages, unless they cannot be had. They may still follow.
    LanguageFetched(Language, Option<&'static [u8]>),
    /// Text may have other widths now.
    GlyphsFetched,
    SaveTrouble(Trouble),
    /// The level file being played was saved again: its bytes, or why they could not be read.
    LevelFileChanged(Result<Vec<u8>, String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    Swap,
    Match,
    Blast,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Call [`App::store`](super::App::store) now, before the next frame is drawn.
    Save,
    Sound(Sound),
    Volumes(Volumes),
    /// What the music follows: Blitz's multiplier, or 0 for calm.
    Heat(u8),
    Haptic(Haptic),
    /// For the page's live region.
    Speak(String),
    /// Put this on the clipboard, and answer with [`Input::Copied`].
    Copy(String),
    /// Open the system's share sheet, which needs no answer. Where there is none, copy.
    Share(String),
    /// Answer with [`Input::Paste`]: the clipboard's text, or what the player enters when asked this.
    AskForText(&'static str),
    /// Only where [`Host::has_text_box`].
    AskForLine(LineRequest),
    /// Only for one whose messages are not [at hand](Messages::are_at_hand).
    FetchLanguage(Language),
    /// Back was pressed on the title screen: go to the background, or leave the page.
    Leave,
    /// The player left the game that the address or command line named, so a reload must not reopen it.
    ForgetLaunch,
    /// There is progress to lose: ask the browser to keep the save for good.
    ProtectStorage,
    /// Restart in a newer release if there is one, and paste this there unless it is empty.
    SeekNewerRelease(String),
}

/// How soon the app needs its next frame. An input always brings one at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Full,
    /// Only ambient motion is left: at most 30 frames a second.
    Idle,
    /// Nothing changes for this many seconds, or (`None`) until the next input.
    Still(Option<f32>),
}

/// What the command line or the address asked for, as it was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub level: Option<String>,
    /// The bytes of the level file, when `level` is its path.
    pub file: Option<Vec<u8>>,
    pub seed: Option<String>,
    pub replay: Option<String>,
    /// A friend's score, when `level` is a Daily.
    pub beat: Option<String>,
}

/// What the platform knows at launch.
#[derive(Clone, Debug)]
pub struct Host {
    pub viewport: Viewport,
    pub today: Date,
    /// Fresh seeds and decoration are drawn from this.
    pub entropy: u64,
    pub prefers_reduced_motion: bool,
    pub has_haptics: bool,
    /// Whether the system can ask for a line of text, which on a phone brings up its keyboard.
    pub has_text_box: bool,
    /// The page's address without its query, for shared links. Without one the bare code is shared.
    pub address: Option<String>,
    pub languages: Languages,
}

#[cfg(any(test, fuzzing))]
impl Host {
    /// A phone's browser, the same in every run.
    pub fn made_up(today: Date, languages: Languages) -> Self {
        Self {
            viewport: Viewport::plain(390.0, 844.0),
            today,
            entropy: 7,
            prefers_reduced_motion: false,
            has_haptics: true,
            has_text_box: true,
            address: Some("https://example.org/gemfall/".into()),
            languages,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Languages {
    pub system: Language,
    /// What the command line or the address asked for.
    pub asked: Option<LanguageChoice>,
    /// In the order of [`Language::ALL`].
    pub messages: [Messages; Language::ALL.len()],
}

impl Languages {
    /// With every language at hand, as on all platforms but the web.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded(system: Language) -> Self {
        Self { system, asked: None, messages: [Messages::Embedded; _] }
    }

    /// The first of the system's locales that the game speaks, or else English.
    pub fn first_known(mut locales: impl Iterator<Item = impl AsRef<str>>) -> Language {
        locales.find_map(|locale| Language::matching(locale.as_ref())).unwrap_or(Language::English)
    }
}

/// How far a language's messages have come.
#[derive(Clone, Copy, Debug)]
pub enum Messages {
    #[allow(dead_code, reason = "only the page fetches any")]
    Unasked,
    Coming {
        was_just_chosen: bool,
    },
    Missing,
    Here(&'static [u8]),
    /// In the program, and unpacked only if they are wanted.
    #[cfg(not(target_arch = "wasm32"))]
    Embedded,
}

impl Messages {
    pub fn are_at_hand(self) -> bool {
        !matches!(self, Self::Unasked | Self::Coming { .. } | Self::Missing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageChoice {
    System,
    Named(Language),
}

impl LanguageChoice {
    #[allow(dead_code, reason = "Android has no command line")]
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("system") {
            return Ok(Self::System);
        }
        Language::matching(text).map(Self::Named).ok_or_else(|| {
            let tags = Language::ALL.map(Language::tag).join(", ");
            format!("{} is not one of the game's languages: use {tags} or system", quoted(text))
        })
    }
}
