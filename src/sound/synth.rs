//! Renders a score to a WAV clip, a slice at a time.

use super::room::Room;
use super::score::{Partial, Score, scatter};
use super::wav::{self, RATE};

/// Frames between two updates of a partial's pitch and envelope; its level is a ramp in between.
pub const BLOCK: usize = 64;
pub type Block = [f32; BLOCK];
const BLOCK_S: f32 = BLOCK as f32 / RATE as f32;

/// The level at which a partial has rung out: -60 dB.
const FLOOR: f32 = 0.001;
/// Lets several full partials add up within 16 bits. Playback then scales each clip by its measured peak.
const RENDER_GAIN: f32 = 0.25;
/// The end of every clip fades to exact silence: over this share of its length, up to a longest time.
const FADE_SHARE: f32 = 0.3;

/// Work is counted in blocks of one sine, since counting needs no clock.
const NOISE_WORK: usize = 6;
const ROOM_AND_OUTPUT_WORK: usize = 16;

const OUTLINE_STEP_BLOCKS: usize = 16;
const OUTLINE_STEP_S: f32 = OUTLINE_STEP_BLOCKS as f32 * BLOCK_S;

/// For each moment of a clip, the highest level still to come. It never rises.
pub struct Outline(Vec<f32>);

impl Outline {
    pub fn peak(&self) -> f32 {
        self.peak_after(0.0)
    }

    /// The whole clip's peak for a time before its start, and 0 after its end.
    pub fn peak_after(&self, seconds: f32) -> f32 {
        self.0.get((seconds / OUTLINE_STEP_S) as usize).copied().unwrap_or(0.0)
    }
}

/// A clip in the making.
pub struct Synth {
    score: Score,
    sounding: Vec<Oscillator>,
    /// The first block in which a partial that has not started yet is due.
    next_start: usize,
    room: Room,
    block: usize,
    blocks: usize,
    wav: Vec<u8>,
    peaks: Vec<f32>,
}

impl Synth {
    pub fn new(score: Score) -> Self {
        let blocks = blocks_in(score.seconds);
        Self {
            sounding: Vec::new(),
            next_start: 0,
            room: Room::new(score.room_s, score.wet),
            block: 0,
            blocks,
            wav: wav::begin(blocks * BLOCK, score.channels),
            peaks: vec![0.0; blocks.div_ceil(OUTLINE_STEP_BLOCKS)],
            score,
        }
    }

    /// Renders until `budget` work is spent, and says whether the clip is complete.
    pub fn advance(&mut self, budget: usize) -> bool {
        let mut spent = 0;
        while spent < budget && self.block < self.blocks {
            if self.block == self.next_start {
                self.start_partials();
            }
            let mut stereo = [[0.0; BLOCK]; 2];
            self.sounding.retain_mut(|oscillator| {
                spent += if oscillator.partial.width > 0.0 { NOISE_WORK } else { 1 };
                oscillator.add_to(&mut stereo)
            });
            if self.score.drive > 0.0 {
                for sample in stereo.as_flattened_mut() {
                    *sample /= (1.0 + (*sample * self.score.drive).powi(2)).sqrt();
                }
            }
            self.room.add_echoes(&mut stereo);
            self.write(&stereo);
            spent += ROOM_AND_OUTPUT_WORK;
            self.block += 1;
        }
        self.block == self.blocks
    }

    /// The complete clip's WAV file and outline.
    pub fn finish(mut self) -> (Vec<u8>, Outline) {
        let mut highest = 0.0;
        for peak in self.peaks.iter_mut().rev() {
            highest = peak.max(highest);
            *peak = highest;
        }
        (self.wav, Outline(self.peaks))
    }

    fn start_partials(&mut self) {
        self.next_start = usize::MAX;
        for (index, partial) in self.score.partials.iter().enumerate() {
            let start = blocks_in(partial.start_s);
            if start == self.block {
                self.sounding.push(Oscillator::new(*partial, index as u32));
            } else if start > self.block {
                self.next_start = self.next_start.min(start);
            }
        }
    }

    fn write(&mut self, [left, right]: &[Block; 2]) {
        let fade_frames = (self.score.seconds * FADE_SHARE).min(self.score.longest_fade_s) * RATE as f32;
        let frames_left = (self.blocks - self.block) * BLOCK;
        let fade_at = |frames_left: usize| RENDER_GAIN * ease(frames_left as f32 / fade_frames);
        let mut gain = fade_at(frames_left);
        let last_gain = fade_at(frames_left - BLOCK);
        let slope = (last_gain - gain) / BLOCK as f32;
        let mut samples = [0.0; 2 * BLOCK];
        for frame in 0..BLOCK {
            gain += slope;
            if self.score.channels == 1 {
                samples[frame] = gain * 0.5 * (left[frame] + right[frame]);
            } else {
                samples[2 * frame] = gain * left[frame];
                samples[2 * frame + 1] = gain * right[frame];
            }
        }
        let peak = &mut self.peaks[self.block / OUTLINE_STEP_BLOCKS];
        let mut bytes = [[0; wav::SAMPLE_BYTES]; 2 * BLOCK];
        let bytes = &mut bytes[..self.score.channels * BLOCK];
        for (bytes, &sample) in bytes.iter_mut().zip(&samples) {
            // `max` would be a library call in WebAssembly.
            if sample.abs() > *peak {
                *peak = sample.abs();
            }
            *bytes = wav::encode(sample);
        }
        self.wav.extend_from_slice(bytes.as_flattened());
    }
}

/// A partial while it sounds.
struct Oscillator {
    partial: Partial,
    age_s: f32,
    /// The envelope's decay so far, from 1 down to `FLOOR`, and its factor for each block.
    decay: f32,
    fall: f32,
    level: f32,
    /// A sine's phase, with the whole range as one turn; for noise, the next seed.
    phase: u32,
    last_white: f32,
    filters: [[f32; 2]; 2],
}

impl Oscillator {
    fn new(partial: Partial, index: u32) -> Self {
        Self {
            partial,
            age_s: 0.0,
            decay: 1.0,
            fall: fall_per(BLOCK, partial.ring_s),
            level: 0.0,
            phase: if partial.width > 0.0 { index << 20 ^ partial.hz as u32 } else { 0 },
            last_white: 0.0,
            filters: [[0.0; 2]; 2],
        }
    }

    /// Adds the next block, and says whether more will follow.
    fn add_to(&mut self, [left, right]: &mut [Block; 2]) -> bool {
        let Partial { gain, attack_s, glide_octaves, glide_s, pan, width, .. } = self.partial;
        if glide_octaves != 0.0 && self.age_s < glide_s {
            self.partial.hz *= (glide_octaves * BLOCK_S.min(glide_s - self.age_s) / glide_s).exp2();
        }
        if self.age_s >= attack_s {
            self.decay *= self.fall;
        }
        self.age_s += BLOCK_S;
        let mut level = self.level;
        self.level = gain * ease(self.age_s / attack_s) * (self.decay - FLOOR).max(0.0);
        let slope = (self.level - level) / BLOCK as f32;

        let turns_a_frame = self.partial.hz / RATE as f32;
        let wave = if width > 0.0 { self.noise(turns_a_frame) } else { self.sine(turns_a_frame) };
        for frame in 0..BLOCK {
            let sample = wave[frame] * level;
            level += slope;
            left[frame] += sample * (1.0 - pan);
            right[frame] += sample * (1.0 + pan);
        }
        self.decay > FLOOR
    }

    fn sine(&mut self, turns_a_frame: f32) -> Block {
        const TURN: f32 = u32::MAX as f32;
        let step = (turns_a_frame * TURN) as u32;
        let mut wave = [0.0; BLOCK];
        for sample in &mut wave {
            *sample = sin_pi(self.phase as i32 as f32 * (2.0 / TURN));
            self.phase = self.phase.wrapping_add(step);
        }
        wave
    }

    /// White noise through two state-variable band-pass filters; one alone would let hiss through.
    fn noise(&mut self, turns_a_frame: f32) -> Block {
        let width = self.partial.width;
        let tan = sin_pi(turns_a_frame) / sin_pi(0.5 - turns_a_frame);
        let norm = 1.0 / (1.0 + tan * (tan + width));
        // A narrower or lower band holds less of the noise; this gives each about the peaks of a sine.
        let boost = 0.6 / (turns_a_frame * width).sqrt();
        let mut wave = [0.0; BLOCK];
        for sample in &mut wave {
            self.phase = self.phase.wrapping_add(1);
            // The mean of two neighbours takes off the very top.
            let white = scatter(self.phase);
            *sample = 0.5 * (white + self.last_white) * boost;
            self.last_white = white;
            for [band_state, low_state] in &mut self.filters {
                let band = norm * (*band_state + tan * (*sample - *low_state));
                *band_state = 2.0 * band - *band_state;
                *low_state += 2.0 * tan * band;
                *sample = band * width;
            }
        }
        wave
    }
}

fn blocks_in(seconds: f32) -> usize {
    (seconds / BLOCK_S + 0.5) as usize
}

/// The factor by which a sound that falls 60 dB in `ring_s` falls in so many frames.
pub fn fall_per(frames: usize, ring_s: f32) -> f32 {
    const HALVINGS_TO_FLOOR: f32 = 9.966;
    (-HALVINGS_TO_FLOOR * frames as f32 / (ring_s * RATE as f32)).exp2()
}

/// Rises from 0 to 1 with no corner at either end, and stays there.
pub fn ease(progress: f32) -> f32 {
    let x = progress.min(1.0);
    x * x * (3.0 - 2.0 * x)
}

/// sin(πx) for x from -1 to 1, to within 16 bits, and several times quicker than the library's.
#[inline(always)]
pub fn sin_pi(x: f32) -> f32 {
    let square = x * x;
    x * (1.0 - square) * (3.141_521 + square * (-2.024_773 + square * (0.517_491 - square * 0.063_691)))
}
