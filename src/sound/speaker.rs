//! Plays sounds through macroquad's audio.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use macroquad::audio::{self, PlaySoundParams};

use super::player::{Device, Player};
use super::{Sound, Volumes};

pub struct Speaker(Option<Player<Macroquad>>);

impl Speaker {
    /// Without a device the speaker makes and plays nothing.
    pub fn new(has_device: bool) -> Self {
        Self(has_device.then(|| Player::new(Macroquad(Vec::new()))))
    }

    /// Called once a frame after drawing, with the seconds since the last call. It never waits.
    pub fn update(&mut self, dt: f32) {
        if let Some(player) = &mut self.0 {
            player.update(dt);
        }
    }

    /// Frames must keep coming while this is true.
    pub fn is_loading(&self) -> bool {
        self.0.as_ref().is_some_and(Player::is_loading)
    }

    /// The sound starts in this frame's `update`, which weighs all of the frame's sounds together.
    pub fn play(&mut self, sound: Sound) {
        if let Some(player) = &mut self.0 {
            player.play(sound);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if let Some(player) = &mut self.0 {
            player.set_volumes(volumes);
        }
    }
}

struct Macroquad(Vec<Clip>);

enum Clip {
    /// Done at the first poll on the desktop and Android; a browser decodes in the background.
    Loading(Pin<Box<dyn Future<Output = Option<audio::Sound>>>>),
    /// Holds nothing if loading failed.
    Loaded(Option<audio::Sound>),
}

impl Device for Macroquad {
    fn load(&mut self, wav: Vec<u8>) {
        self.0.push(Clip::Loading(Box::pin(async move { audio::load_sound_from_bytes(&wav).await.ok() })));
    }

    fn poll(&mut self) -> usize {
        for clip in &mut self.0 {
            if let Clip::Loading(loading) = clip
                && let Poll::Ready(sound) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                *clip = Clip::Loaded(sound);
            }
        }
        self.0.iter().take_while(|clip| matches!(clip, Clip::Loaded(_))).count()
    }

    fn play(&mut self, clip: usize, volume: f32, looped: bool) {
        if let Clip::Loaded(Some(sound)) = &self.0[clip] {
            audio::play_sound(sound, PlaySoundParams { looped, volume });
        }
    }

    fn set_gain(&mut self, clip: usize, gain: f32) {
        if let Clip::Loaded(Some(sound)) = &self.0[clip] {
            audio::set_sound_volume(sound, gain);
        }
    }
}
