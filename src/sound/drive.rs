//! Blitz's music: short loops at twice the calm music's tempo, which join in one by one as the heat rises.
//!
//! They keep to the pentatonic scale, so they fit over any of the calm chords. Each is dry, and rests on its last
//! step, so that it turns round in silence.

use super::music::{EIGHTH_S, LEAD_IN_S};
use super::score::{BELL, FELT, GLASS, Score, hz, scale};

/// Steps are half an eighth of the calm music, so there are sixteen to its bar.
fn time_of(step: u8) -> f32 {
    LEAD_IN_S + f32::from(step) * EIGHTH_S / 2.0
}

fn keep_dry(score: &mut Score) {
    score.wet = 0.0;
    score.longest_fade_s = 0.02;
}

/// A drum on every beat, and a bass between them.
pub fn pulse(score: &mut Score) {
    keep_dry(score);
    for beat in 0..8 {
        // A phone plays little below 400 Hz, so the overtones carry the drum.
        for (harmonic, gain) in [(1.0, 1.5), (2.0, 0.7), (4.0, 0.4)] {
            score.sine(time_of(2 * beat), 150.0 * harmonic, gain, 0.16).glide(-1.3, 0.06);
        }
    }
    for (beat, note) in (0..).zip([45, 45, 57, 45, 48, 50, 55]) {
        score.strike(&FELT, time_of(2 * beat + 1), hz(note), 1.1, 0.3);
    }
}

/// Shakers off the beat, and a clap on every other one.
pub fn rattle(score: &mut Score) {
    keep_dry(score);
    for step in 0..15 {
        let (pitch, gain, ring_s) =
            [(5000.0, 0.3, 0.04), (5500.0, 0.7, 0.09), (1700.0, 1.3, 0.14), (5500.0, 0.7, 0.09)]
                [usize::from(step % 4)];
        score.noise(time_of(step), pitch, gain, ring_s).attack(0.004);
    }
}

/// A figure that leans against the beat in threes.
pub fn riff(score: &mut Score) {
    const FIGURE: [u8; 15] = [4, 7, 9, 4, 7, 9, 4, 8, 5, 8, 10, 5, 8, 11, 9];
    keep_dry(score);
    for (step, note) in (0..).zip(FIGURE) {
        score.strike(&BELL, time_of(step), hz(scale(note)), if step % 3 == 0 { 1.2 } else { 0.8 }, 0.17);
    }
}

/// Glass that races up the scale, two notes a step.
pub fn blaze(score: &mut Score) {
    keep_dry(score);
    for index in 0..29 {
        let start_s = time_of(0) + f32::from(index) * EIGHTH_S / 4.0;
        score.strike(&GLASS, start_s, hz(scale(9 + index % 8)), 0.9, 0.16);
    }
}
