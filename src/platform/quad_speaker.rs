//! The browser's and Android's sound device: macroquad's audio.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use macroquad::audio::{self, PlaySoundParams};

use crate::sound::Device;

pub struct Speaker {
    is_present: bool,
    clips: Vec<Clip>,
}

enum Clip {
    /// Done at the first poll on Android; a browser decodes in the background.
    Loading(Pin<Box<dyn Future<Output = Option<audio::Sound>>>>),
    /// Holds nothing if loading failed.
    Loaded(Option<audio::Sound>),
}

impl Speaker {
    pub fn new(is_present: bool) -> Self {
        Self { is_present, clips: Vec::new() }
    }
}

impl Device for Speaker {
    fn is_present(&self) -> bool {
        self.is_present
    }

    fn load(&mut self, wav: Vec<u8>) {
        self.clips
            .push(Clip::Loading(Box::pin(async move { audio::load_sound_from_bytes(&wav).await.ok() })));
    }

    fn is_slow_to_load(&self) -> bool {
        cfg!(target_os = "android")
    }

    fn poll(&mut self) -> usize {
        for clip in &mut self.clips {
            if let Clip::Loading(loading) = clip
                && let Poll::Ready(sound) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                *clip = Clip::Loaded(sound);
            }
        }
        self.clips.iter().take_while(|clip| matches!(clip, Clip::Loaded(_))).count()
    }

    fn play(&mut self, clip: usize, volume: f32, looped: bool) {
        if let Clip::Loaded(Some(sound)) = &self.clips[clip] {
            audio::play_sound(sound, PlaySoundParams { looped, volume });
        }
    }

    fn set_gain(&mut self, clip: usize, gain: f32) {
        if let Clip::Loaded(Some(sound)) = &self.clips[clip] {
            audio::set_sound_volume(sound, gain);
        }
    }
}
