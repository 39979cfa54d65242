//! The music: three loops of 8, 7 and 5 bars that play together, and so meet the same way only every 280.
//!
//! The tunes keep to the pentatonic scale, and the chords leave out B, so any bar fits over any other.
//! Each loop turns round in a rest of its own while the others play on. The rest matters: Android's mixer
//! misplaces up to one buffer of sound where a loop wraps, which goes unheard only if that is silence.

use super::drive;
use super::score::{BELL, FELT, GLASS, Score, Timbre, hz, scatter};
use super::wav::RATE;

pub struct Track {
    compose: fn(&mut Score),
    bars: u8,
    /// The peak at full volume, as a share of full scale.
    pub peak: f32,
    /// The same in Blitz, at each multiplier.
    heated: [f32; 5],
}

pub static TRACKS: [Track; 7] = [
    Track { compose: chords, bars: 8, peak: 0.11, heated: [0.08, 0.07, 0.05, 0.03, 0.02] },
    Track { compose: tune, bars: 7, peak: 0.065, heated: [0.0; 5] },
    Track { compose: glints, bars: 5, peak: 0.025, heated: [0.0; 5] },
    Track { compose: drive::pulse, bars: 1, peak: 0.0, heated: [0.07, 0.085, 0.085, 0.085, 0.08] },
    Track { compose: drive::rattle, bars: 1, peak: 0.0, heated: [0.0, 0.03, 0.035, 0.035, 0.035] },
    Track { compose: drive::riff, bars: 1, peak: 0.0, heated: [0.0, 0.0, 0.03, 0.04, 0.04] },
    Track { compose: drive::blaze, bars: 1, peak: 0.0, heated: [0.0, 0.0, 0.0, 0.01, 0.025] },
];

/// About 81 beats a minute. A whole number of the synthesiser's blocks, so that the loops never drift apart.
pub const EIGHTH_S: f32 = 16_384.0 / RATE as f32;
const EIGHTHS_A_BAR: u8 = 8;
/// The silence that opens each loop: longer than that mixer's buffer.
pub const LEAD_IN_S: f32 = 4096.0 / RATE as f32;

impl Track {
    /// `heat` is 0 when calm, and otherwise Blitz's multiplier. Between two, their peaks are blended.
    pub fn peak_at(&self, heat: f32) -> f32 {
        let peak = |step: usize| step.checked_sub(1).map_or(self.peak, |index| self.heated[index.min(4)]);
        let lower = heat as usize;
        peak(lower) + (peak(lower + 1) - peak(lower)) * (heat - lower as f32)
    }

    pub fn score(&self) -> Score {
        let mut score = Score::new(f32::from(self.bars * EIGHTHS_A_BAR) * EIGHTH_S);
        // Stereo would double a browser's memory, and the time that Android takes to decode it.
        score.channels = 1;
        score.room_s = 2.8;
        score.wet = 0.5;
        (self.compose)(&mut score);
        score
    }
}

fn time_of(eighth: u8) -> f32 {
    LEAD_IN_S + f32::from(eighth) * EIGHTH_S
}

/// Plays a note as a hand would: slightly late, and never twice with the same force.
fn touch(score: &mut Score, timbre: &Timbre, eighth: u8, note: u8, gain: f32, ring_s: f32) {
    let luck = scatter(score.partials.len() as u32);
    let stress = if eighth.is_multiple_of(2) { 1.0 } else { 0.8 };
    let start_s = time_of(eighth) + 0.008 * (1.0 + luck);
    score.strike(timbre, start_s, hz(note), gain * stress * (1.0 + 0.1 * luck), ring_s);
}

fn chords(score: &mut Score) {
    /// A bass note and four above it, as MIDI notes. The last chord rings through the eighth bar.
    const CHORDS: [[u8; 5]; 7] = [
        [41, 57, 60, 64, 67], // F major 9
        [40, 55, 60, 62, 67], // C add 9, over E
        [38, 53, 57, 60, 64], // D minor 9
        [45, 55, 60, 64, 69], // A minor 7
        [41, 57, 60, 64, 69], // F major 7
        [43, 55, 60, 62, 69], // G suspended
        [48, 55, 62, 64, 72], // C add 9
    ];
    /// The eighth and the chord's note of each pluck: one figure rises, the next rocks.
    const FIGURES: [[(u8, usize); 5]; 2] =
        [[(0, 1), (1, 2), (2, 3), (3, 4), (6, 3)], [(0, 1), (2, 3), (3, 2), (5, 4), (6, 2)]];

    for (bar, chord) in (0..).zip(&CHORDS) {
        let downbeat = bar * EIGHTHS_A_BAR;
        let is_last = usize::from(bar) == CHORDS.len() - 1;
        touch(score, &FELT, downbeat, chord[0], 0.32, if is_last { 9.0 } else { 5.5 });
        score.pad(time_of(downbeat), &chord[2..], 0.11, 1.5, if is_last { 9.0 } else { 6.5 });
        for (eighth, voice) in FIGURES[usize::from(bar % 2)] {
            touch(score, &FELT, downbeat + eighth, chord[voice], 0.42, 3.2);
        }
    }
    for (eighth, note) in [(56, 67), (58, 64), (60, 60)] {
        touch(score, &FELT, eighth, note, 0.3, 2.6);
    }
}

/// A question and its answer, as (eighth, MIDI note).
fn tune(score: &mut Score) {
    const QUESTION: [(u8, u8); 7] = [(4, 76), (6, 79), (8, 81), (11, 79), (12, 76), (16, 74), (19, 76)];
    const ANSWER: [(u8, u8); 8] =
        [(30, 72), (31, 74), (32, 76), (35, 79), (38, 74), (40, 72), (43, 69), (46, 72)];
    for &(eighth, note) in QUESTION.iter().chain(&ANSWER) {
        touch(score, &BELL, eighth, note, 0.8, 3.6);
    }
}

/// Far-off glass, off the beat.
fn glints(score: &mut Score) {
    score.wet = 1.0;
    for (eighth, note) in [(13, 91), (15, 88), (25, 84), (27, 86), (29, 91)] {
        touch(score, &GLASS, eighth, note, 0.7, 3.0);
    }
}
