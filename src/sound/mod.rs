//! The game's sounds, synthesised in code.
//!
//! `effects` and `music` write scores, `synth` renders them to clips, `voices` decides which may sound, and
//! `player` runs all that frame by frame, on the `Device` that the platform gives it.

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod clip;
mod cues;
mod drive;
mod effects;
mod music;
mod player;
mod room;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod toys;
mod voices;
pub mod wav;

pub use player::{Device, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Button,
    Select,
    Swap,
    Refuse,
    Land,
    /// The chime of a cascade's step, from 0.
    Match(u8),
    Forge,
    Line,
    Bomb,
    Burst,
    Rainbow,
    Combo,
    Ice,
    Crate,
    Chain,
    Rustle,
    Sprout,
    Key,
    Firefly,
    /// A firefly strikes.
    Sting,
    Boulder,
    Portal,
    Belt,
    Well,
    /// A fuse burns on.
    Tick,
    /// A fuse has little time left.
    Alarm,
    Defuse,
    /// A collected piece reaches its goal.
    Collect,
    GoalMet,
    Shuffle,
    /// The first, second or third star, from 0.
    Star(u8),
    Win,
    Lose,
}

/// Slider positions, each from 0 (silent) to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}
