//! The desktop's sound device: our mixer, played through cpal on whichever output is the system's default now.

#[cfg(test)]
mod figures;
mod mixer;
mod output;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::sound::Device;
use crate::sound::clip::Clip;
use mixer::Mixer;

/// What the game's thread shares with the device's.
struct Shared {
    /// Neither thread holds it for longer than it takes to mix one buffer.
    mixer: Mutex<Mixer>,
    is_playing: AtomicBool,
}

impl Shared {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Speaker {
    shared: Arc<Shared>,
    clips: usize,
}

impl Speaker {
    /// Returns at once: opening a device can take long, so a thread of its own does that.
    pub fn open() -> Self {
        let shared = Arc::new(Shared { mixer: Mutex::new(Mixer::new()), is_playing: AtomicBool::new(false) });
        let for_thread = Arc::clone(&shared);
        std::thread::spawn(move || output::keep_playing(&for_thread));
        Self { shared, clips: 0 }
    }
}

impl Device for Speaker {
    fn is_present(&self) -> bool {
        self.shared.is_playing.load(Ordering::Relaxed)
    }

    fn load(&mut self, wav: Vec<u8>) {
        self.shared.mixer().add(Clip::new(wav));
        self.clips += 1;
    }

    fn poll(&mut self) -> usize {
        self.clips
    }

    fn play(&mut self, clip: usize, gain: f32, looped: bool) {
        self.shared.mixer().start(clip, gain, looped);
    }

    fn set_gain(&mut self, clip: usize, gain: f32) {
        self.shared.mixer().set_gain(clip, gain);
    }
}
