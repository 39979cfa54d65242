//! The screens, and which follows which.

pub mod io;

use macroquad::math::Rect;

use crate::save::Save;
use io::{Effect, Host, Input, Pace, Request};

/// What the app opens on.
pub struct Start;

impl Start {
    /// The error is a message for the player.
    pub fn parse(_request: &Request) -> Result<Self, String> {
        Ok(Self)
    }
}

pub struct App {
    save: Save,
    effects: Vec<Effect>,
}

impl App {
    /// A faulty `start` opens the title screen with its message.
    pub fn new(_host: Host, save: Save, _start: Result<Start, String>) -> Self {
        Self { save, effects: Vec::new() }
    }
    /// Applies `inputs` in order, then lets `dt` real seconds pass.
    pub fn update(&mut self, _inputs: &[Input], _dt: f32) {}
    /// Moves what `update` and `script` asked for to the end of `effects`.
    pub fn take_effects(&mut self, effects: &mut Vec<Effect>) {
        effects.append(&mut self.effects);
    }
    pub fn draw(&self, _canvas: &mut crate::paint::Canvas) {}
    pub fn pace(&self) -> Pace {
        Pace::Full
    }
    pub fn save_mut(&mut self) -> &mut Save {
        &mut self.save
    }
    /// Where swipes are played now, for Android to keep its Back gesture away.
    pub fn swipe_area(&self) -> Option<Rect> {
        None
    }
    /// Whether Back would leave the game.
    pub fn is_on_title(&self) -> bool {
        true
    }
    /// One `window.__game` call: its name, and its arguments as a JSON array. The answer is JSON.
    pub fn script(&mut self, call: &str, _arguments: &str) -> Result<String, String> {
        Err(format!("no call named {call}"))
    }
}
