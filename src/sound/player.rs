//! Makes the clips a little each frame, hands them to a device, and starts them when they are due.

use super::music::TRACKS;
use super::synth::{Outline, Synth};
use super::voices::Voices;
use super::{Sound, Volumes, cues};

/// In `Synth`'s units of work.
const WORK_A_SLICE: usize = 3_000;
const MOST_SLICES_A_FRAME: usize = 4;
/// A browser never reports a clip that it fails to decode. After this long, frames are no longer asked for.
const PATIENCE_S: f32 = 10.0;

/// How many steps of heat the music goes through in a second.
const HEAT_RATE: f32 = 6.0;

/// Where clips are played. They are numbered in the order in which they are loaded.
pub trait Device {
    /// It may come and go. Nothing is made or played without it.
    fn is_present(&self) -> bool;
    fn load(&mut self, wav: Vec<u8>);
    /// Whether loading a long clip holds up a frame.
    fn is_slow_to_load(&self) -> bool {
        false
    }
    /// Moves loading on without waiting, and returns how many clips, from the first, can be played.
    fn poll(&mut self) -> usize;
    fn play(&mut self, clip: usize, gain: f32, looped: bool);
    fn set_gain(&mut self, clip: usize, gain: f32);
}

pub struct Player<D> {
    pub device: D,
    volumes: Volumes,
    voices: Voices,
    synth: Option<Synth>,
    /// One for each clip that the device has been given: the effects, then the music's tracks.
    outlines: Vec<Outline>,
    effect_clips: usize,
    ready_clips: usize,
    since_load_s: f32,
    is_music_playing: bool,
    is_music_allowed: bool,
    /// It moves toward `wanted_heat`: see [`Track::peak_at`](super::music::Track::peak_at).
    heat: f32,
    wanted_heat: f32,
}

impl<D: Device> Player<D> {
    pub fn new(device: D) -> Self {
        Self {
            device,
            volumes: Volumes { effects: 1.0, music: 1.0 },
            voices: Voices::new(),
            synth: None,
            outlines: Vec::new(),
            effect_clips: cues::effect_clips(),
            ready_clips: 0,
            since_load_s: 0.0,
            is_music_playing: false,
            is_music_allowed: true,
            heat: 0.0,
            wanted_heat: 0.0,
        }
    }

    /// The sound starts in this frame's `update`, which weighs all of the frame's sounds together.
    pub fn play(&mut self, sound: Sound) {
        if self.volumes.effects > 0.0 && self.device.is_present() {
            self.voices.request(sound);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let is_music_changed = volumes.music != self.volumes.music;
        self.volumes = volumes;
        if is_music_changed {
            self.set_music_gains();
        }
    }

    /// Silences the music, whatever its volume, while another app has the listener's ear.
    pub fn allow_music(&mut self, is_allowed: bool) {
        if std::mem::replace(&mut self.is_music_allowed, is_allowed) != is_allowed {
            self.set_music_gains();
        }
    }

    /// 0 is calm, and any other is Blitz's multiplier.
    pub fn set_heat(&mut self, heat: u8) {
        self.wanted_heat = heat.into();
    }

    fn set_music_gains(&mut self) {
        if self.is_music_playing {
            for track in 0..TRACKS.len() {
                self.device.set_gain(self.effect_clips + track, self.layer_gain(track));
            }
        }
    }

    /// Frames must keep coming while this is true.
    pub fn is_loading(&self) -> bool {
        self.has_clips_to_make() || (self.ready_clips < self.outlines.len() && self.since_load_s < PATIENCE_S)
    }

    /// Called once a frame, with the seconds since the last call. It never waits, and makes a single slice of a clip
    /// if the frame no longer `has_time`.
    pub fn update(&mut self, dt: f32, has_time: impl Fn() -> bool) {
        let volume = loudness(self.volumes.effects);
        self.voices.update(dt, &self.outlines[..self.ready_clips], |clip, gain| {
            self.device.play(clip, gain * volume, false);
        });
        if self.heat != self.wanted_heat {
            self.heat = self.wanted_heat.max(self.heat - HEAT_RATE * dt).min(self.heat + HEAT_RATE * dt);
            self.set_music_gains();
        }
        self.since_load_s += dt;
        if self.has_clips_to_make() {
            self.make_clip(has_time);
        }
        self.ready_clips = self.device.poll();
        if !self.is_music_playing && self.ready_clips == self.effect_clips + TRACKS.len() {
            self.is_music_playing = true;
            for track in 0..TRACKS.len() {
                self.device.play(self.effect_clips + track, self.layer_gain(track), true);
            }
        }
    }

    /// Music that is turned off is not made, and takes no memory.
    fn has_clips_to_make(&self) -> bool {
        let tracks = if self.volumes.music > 0.0 { TRACKS.len() } else { 0 };
        self.device.is_present() && self.outlines.len() < self.effect_clips + tracks
    }

    fn make_clip(&mut self, has_time: impl Fn() -> bool) {
        let clip = self.outlines.len();
        let synth = self.synth.get_or_insert_with(|| {
            Synth::new(cues::score_of(clip).unwrap_or_else(|| TRACKS[clip - self.effect_clips].score()))
        });
        // A frame that is held up goes unnoticed while the board is at rest.
        let may_load = clip < self.effect_clips || !self.device.is_slow_to_load() || self.voices.is_quiet();
        let mut slices = (0..MOST_SLICES_A_FRAME).take_while(|&slice| slice == 0 || has_time());
        if slices.any(|_| synth.advance(WORK_A_SLICE))
            && let Some(synth) = self.synth.take_if(|_| may_load)
        {
            let (wav, outline) = synth.finish();
            self.device.load(wav);
            self.outlines.push(outline);
            self.since_load_s = 0.0;
        }
    }

    fn layer_gain(&self, track: usize) -> f32 {
        let volume = if self.is_music_allowed { loudness(self.volumes.music) } else { 0.0 };
        volume * TRACKS[track].peak_at(self.heat) / self.outlines[self.effect_clips + track].peak()
    }
}

/// The gain for a slider's position. Hearing is not linear: with this curve, half way sounds about half as loud.
fn loudness(position: f32) -> f32 {
    if position > 0.0 { (position * position.sqrt()).min(1.0) } else { 0.0 }
}
