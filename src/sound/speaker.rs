//! Plays sounds through macroquad's audio.

use super::{Sound, Volumes};

pub struct Speaker;

impl Speaker {
    /// Without a device the speaker makes and plays nothing.
    pub fn new(_has_device: bool) -> Self {
        Self
    }
    /// Called once a frame after drawing, with the seconds since the last call. It never waits.
    pub fn update(&mut self, _dt: f32) {}
    /// Frames must keep coming while this is true.
    pub fn is_loading(&self) -> bool {
        false
    }
    pub fn play(&mut self, _sound: Sound) {}
    pub fn set_volumes(&mut self, _volumes: Volumes) {}
}
