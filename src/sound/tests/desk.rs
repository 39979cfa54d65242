//! A device that records what it is told and mixes it as a real one does, and turns to play on it.

use std::sync::LazyLock;

use crate::sound::clip::Clip;
pub use crate::sound::clip::Frame;
use crate::sound::music::TRACKS;
use crate::sound::player::{Device, Player};
use crate::sound::score::Score;
use crate::sound::synth::Synth;
use crate::sound::wav::{HEADER_BYTES, RATE};
use crate::sound::{Sound, cues};

pub const FRAME_S: f32 = 1.0 / 60.0;
pub const ALSA_BUFFER: usize = 4096;

#[derive(Clone, Copy)]
pub struct Start {
    pub at_s: f64,
    pub clip: usize,
    pub gain: f32,
    pub looped: bool,
}

#[derive(Default)]
pub struct Desk {
    pub clips: Vec<Vec<Frame>>,
    pub starts: Vec<Start>,
    pub now_s: f64,
    /// Clips from this one on are still being decoded.
    pub stuck_at: Option<usize>,
    pub is_unplugged: bool,
    pub is_slow_to_load: bool,
}

impl Device for Desk {
    fn is_present(&self) -> bool {
        !self.is_unplugged
    }

    fn load(&mut self, wav: Vec<u8>) {
        self.clips.push(decode(&wav));
    }

    fn is_slow_to_load(&self) -> bool {
        self.is_slow_to_load
    }

    fn poll(&mut self) -> usize {
        self.clips.len().min(self.stuck_at.unwrap_or(usize::MAX))
    }

    fn play(&mut self, clip: usize, gain: f32, looped: bool) {
        assert!(clip < self.poll(), "clip {clip} was played before it was ready");
        self.starts.push(Start { at_s: self.now_s, clip, gain, looped });
    }

    fn set_gain(&mut self, clip: usize, gain: f32) {
        self.starts.iter_mut().filter(|start| start.clip == clip).for_each(|start| start.gain = gain);
    }
}

impl Desk {
    /// Each sound starts with the next buffer. `shape` is applied to every sample before the sum.
    pub fn mix(&self, seconds: f32, buffer: usize, shape: impl Fn(f32) -> f32) -> Vec<Frame> {
        let mut mix = vec![[0.0; 2]; frames_in(seconds)];
        for start in &self.starts {
            let first = ((start.at_s * RATE as f64) as usize).next_multiple_of(buffer);
            let clip = &self.clips[start.clip];
            let length = if start.looped { usize::MAX } else { clip.len() };
            for (sum, frame) in mix.iter_mut().skip(first).zip(clip.iter().cycle().take(length)) {
                *sum = [0, 1].map(|side| sum[side] + shape(frame[side] * start.gain));
            }
        }
        mix
    }

    pub fn peak_of(&self, start: &Start) -> f32 {
        start.gain * peak(&self.clips[start.clip])
    }
}

pub fn frames_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

pub fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decode(wav: &[u8]) -> Vec<Frame> {
    let declared = u32::from_le_bytes(wav[HEADER_BYTES - 4..HEADER_BYTES].try_into().unwrap());
    assert_eq!(declared as usize, wav.len() - HEADER_BYTES);
    let clip = Clip::new(wav.to_vec());
    (0..clip.frames()).map(|index| clip.frame(index)).collect()
}

pub fn render(score: Score, budget: usize) -> Vec<Frame> {
    let mut synth = Synth::new(score);
    while !synth.advance(budget) {}
    decode(&synth.finish().0)
}

/// Every clip: the effects, then the music's tracks.
pub static CLIPS: LazyLock<Vec<Vec<Frame>>> = LazyLock::new(|| {
    let scores = (0..).map_while(cues::score_of).chain(TRACKS.iter().map(|track| track.score()));
    scores.map(|score| render(score, usize::MAX)).collect()
});

pub fn clip(sound: Sound, take: u8) -> &'static [Frame] {
    &CLIPS[cues::clip_of(cues::index_of(sound).unwrap(), take)]
}

/// A player with everything loaded, and the music just started.
pub fn loaded() -> Player<Desk> {
    let mut player = Player::new(Desk::default());
    while player.is_loading() {
        player.update(FRAME_S, || true);
    }
    player
}

pub fn step(player: &mut Player<Desk>, dt: f32) {
    player.device.now_s += f64::from(dt);
    player.update(dt, || true);
}

/// Plays each sound in the frame in which its time falls.
pub fn perform(player: &mut Player<Desk>, script: &[(f32, Sound)], seconds: f32) {
    for frame in 0..(seconds / FRAME_S) as usize {
        for &(_, sound) in script.iter().filter(|(at_s, _)| (at_s / FRAME_S) as usize == frame) {
            player.play(sound);
        }
        step(player, FRAME_S);
    }
}

pub const BUSY_TURN_S: f32 = 10.0;
pub const BUSY_TURN_STEPS: u8 = 8;

/// A swap of two specials that sets off eight steps, with every special and blocker, and wins the level.
pub fn busy_turn() -> Vec<(f32, Sound)> {
    use Sound::*;
    let extras: [&[Sound]; BUSY_TURN_STEPS as usize] = [
        &[Combo, Line, Bomb],
        &[Forge, Ice],
        &[Line, Crate],
        &[Bomb, Chain, Ice],
        &[Burst, Rustle],
        &[Rainbow, Key],
        &[Line, Bomb, Ice, Crate],
        &[GoalMet],
    ];
    let mut script = vec![(0.2, Select), (0.5, Swap), (4.6, Win)];
    script.extend((0..3).map(|star| (6.6 + 0.4 * f32::from(star), Star(star))));
    for (step, extras) in (0..).zip(extras) {
        let at_s = 0.7 + 0.45 * f32::from(step);
        script.push((at_s, Match(step)));
        for piece in 0..3 + 4 * step {
            let late_s = 0.006 * f32::from(piece);
            script.extend([(at_s + 0.28 + late_s, Land), (at_s + 0.4 + late_s, Collect)]);
            script.extend(extras.iter().map(|&sound| (at_s + late_s / 2.0, sound)));
        }
    }
    script
}
