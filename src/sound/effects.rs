//! The score of each effect. `take` picks among a sound's variants.
//!
//! Arguments run: start in seconds, pitch, gain, ring in seconds. Gains only balance the parts of one sound;
//! `cues` sets how loud it is.

use super::score::{BELL, FELT, GLASS, METAL, Score, WOOD, hz, scale, scatter};
use super::synth::ease;

/// The chime's register follows its note for this many steps of a cascade.
const CHIME_CLIMB: u8 = 7;
const NOTES_AN_OCTAVE: u8 = 5;
pub const CHIME_TAKES: u8 = CHIME_CLIMB + NOTES_AN_OCTAVE;

/// The take for a step of a cascade: the last octave of takes goes round for ever.
pub fn chime_take(step: u8) -> u8 {
    if step < CHIME_CLIMB { step } else { CHIME_CLIMB + (step - CHIME_CLIMB) % NOTES_AN_OCTAVE }
}

/// A note sounded in three octaves at once. Past `CHIME_CLIMB` the upper one fades as a lower one comes in
/// (a Shepard tone), so every step is heard as higher than the last, and none is shrill.
pub fn chime(score: &mut Score, take: u8) {
    const REACH_OCTAVES: f32 = 1.4;
    const BRIGHTENING_SEMITONES: u8 = 3;
    let note = scale(NOTES_AN_OCTAVE + take);
    let register = scale(NOTES_AN_OCTAVE + take.min(CHIME_CLIMB)) + BRIGHTENING_SEMITONES;
    for note in [note - 24, note - 12, note, note + 12] {
        let nearness = 1.0 - f32::from(note.abs_diff(register)) / (12.0 * REACH_OCTAVES);
        if nearness > 0.0 {
            score.strike(&GLASS, 0.0, hz(note), ease(nearness), 0.85);
            score.sine(0.055, hz(note + 12), 0.2 * ease(nearness), 0.5).pan(scatter(note.into()) * 0.6);
        }
    }
    // The pop of the gems themselves.
    score.sine(0.0, 330.0, 0.3, 0.07).glide(1.0, 0.04);
    score.noise(0.0, 4200.0, 0.05, 0.08);
}

pub fn button(score: &mut Score, _take: u8) {
    score.strike(&BELL, 0.0, hz(79), 1.0, 0.14);
    score.sine(0.0, hz(67), 0.5, 0.07);
}

/// A drop of water.
pub fn select(score: &mut Score, _take: u8) {
    score.sine(0.0, hz(74), 1.0, 0.16).attack(0.008).glide(7.0 / 12.0, 0.025);
    score.strike(&GLASS, 0.02, hz(93), 0.15, 0.2);
}

/// Two breaths that pass each other.
pub fn swap(score: &mut Score, _take: u8) {
    score.noise(0.0, 700.0, 0.8, 0.2).attack(0.05).glide(1.4, 0.14).pan(-0.3);
    score.noise(0.03, 1500.0, 0.4, 0.18).attack(0.05).glide(-0.8, 0.14).pan(0.3);
    score.sine(0.0, hz(67), 0.5, 0.18).attack(0.03).glide(5.0 / 12.0, 0.07);
}

/// A shake of the head, not a buzzer.
pub fn refuse(score: &mut Score, _take: u8) {
    score.run(&FELT, 0.0, 0.11, &[67, 64], 1.0, 0.24);
}

/// A marble set down on cloth. It is heard more than any other sound, so it is the shortest and dullest.
pub fn land(score: &mut Score, take: u8) {
    score.strike(&BELL, 0.0, hz([72, 69, 74, 67][usize::from(take)]), 1.0, 0.09);
    score.noise(0.0, 1500.0, 0.25, 0.03);
}

pub fn forge(score: &mut Score, _take: u8) {
    score.sine(0.0, hz(60), 0.6, 0.25).attack(0.09).glide(1.0, 0.12);
    score.noise(0.0, 1500.0, 0.15, 0.2).attack(0.12).glide(1.8, 0.16);
    score.run(&GLASS, 0.05, 0.035, &[79, 84, 88], 0.5, 0.4);
    score.run(&BELL, 0.16, 0.01, &[84, 91], 0.6, 0.8);
}

/// A beam that flies out to both sides.
pub fn line(score: &mut Score, take: u8) {
    let pitch = hz(91 + 2 * take);
    for side in [-0.5, 0.5] {
        score.sine(0.0, pitch * (1.0 + 0.02 * side), 0.4, 0.45).attack(0.008).glide(-2.0, 0.2).pan(side);
        score.noise(0.0, 1000.0, 0.55, 0.5).attack(0.05).glide(2.2, 0.3).pan(side);
    }
    score.strike(&GLASS, 0.0, pitch / 2.0, 0.35, 0.4);
}

/// A falling boom. A phone plays little below 400 Hz, so overtones and a roar above that carry the weight.
fn boom(score: &mut Score, gain: f32) {
    for (harmonic, share) in [(1.0, 1.0), (2.0, 0.55), (3.0, 0.45), (5.0, 0.4), (7.0, 0.3)] {
        score.sine(0.0, hz(48) * harmonic, gain * share, 0.7).glide(-1.0, 0.16);
    }
    score.noise(0.0, 900.0, gain * 1.3, 0.8).attack(0.006).glide(-1.2, 0.4);
}

pub fn bomb(score: &mut Score, _take: u8) {
    score.drive = 0.95;
    boom(score, 1.3);
    score.noise(0.0, 2400.0, 0.9, 0.22).glide(-1.0, 0.15);
    score.noise(0.02, 180.0, 0.7, 1.0).attack(0.04).glide(-0.8, 0.6);
    score.run(&GLASS, 0.13, 0.06, &[96, 91, 93, 88], 0.06, 0.35);
}

/// A throb, then sparks that leap away.
pub fn burst(score: &mut Score, _take: u8) {
    score.strike(&FELT, 0.0, hz(55), 0.9, 0.5);
    for (index, step) in [9, 12, 10, 13, 11, 14, 12].into_iter().enumerate() {
        let start_s = 0.02 + 0.045 * index as f32;
        let gain = 0.8 - 0.07 * index as f32;
        let side = scatter(index as u32) * 0.5;
        score.sine(start_s, hz(scale(step)) / 2.0, gain, 0.25).glide(1.0, 0.03).pan(side);
        score.noise(start_s, 3600.0, gain * 0.35, 0.06).pan(side);
    }
}

/// A sweep up the whole scale.
pub fn rainbow(score: &mut Score, _take: u8) {
    score.run(&GLASS, 0.0, 0.036, &[72, 74, 76, 79, 81, 84, 86, 88, 91, 93, 96], 0.5, 0.7);
    score.pad(0.0, &[60, 67, 76], 0.13, 0.15, 1.1);
    score.noise(0.0, 2500.0, 0.1, 0.7).attack(0.3).glide(1.4, 0.5);
}

/// A boom under a wide, bright chord.
pub fn combo(score: &mut Score, _take: u8) {
    score.drive = 0.35;
    boom(score, 0.7);
    score.run(&BELL, 0.0, 0.025, &[60, 67, 74, 76, 79, 84, 91], 0.45, 1.4);
    score.noise(0.0, 800.0, 0.3, 0.9).attack(0.2).glide(2.6, 0.6);
}

/// A crack and a tinkle of shards: the highest of the blockers.
pub fn ice(score: &mut Score, take: u8) {
    score.noise(0.0, 4600.0, 0.9, 0.07);
    score.noise(0.018, 3000.0, 0.5, 0.06);
    for shard in 0..9 {
        let luck = scatter(shard + 16 * u32::from(take));
        let late = shard as f32;
        let start_s = 0.008 + 0.019 * late + 0.006 * luck;
        score.sine(start_s, 4300.0 + 1500.0 * luck, 0.6 - 0.055 * late, 0.17).pan(scatter(shard) * 0.5);
    }
}

/// A hollow knock and falling boards: low and dry.
pub fn crate_breaks(score: &mut Score, take: u8) {
    let pitch = hz(67 + 2 * take);
    score.wet = 0.25;
    score.drive = 0.7;
    for (start_s, ratio, gain) in [(0.0, 1.0, 1.0), (0.055, 1.33, 0.5), (0.12, 1.12, 0.25)] {
        score.strike(&WOOD, start_s, pitch * ratio, gain, 0.17);
        score.noise(start_s, 1100.0 * ratio, gain * 0.8, 0.07);
    }
}

/// A snap and a rattle of links that ring on.
pub fn chain(score: &mut Score, _take: u8) {
    score.noise(0.0, 2600.0, 0.7, 0.04);
    for (start_s, note, gain) in [(0.0, 86, 0.6), (0.06, 91, 0.45), (0.105, 88, 0.35), (0.18, 86, 0.2)] {
        score.strike(&METAL, start_s, hz(note), gain, 0.34);
    }
}

/// A rustle, with no hard edge.
pub fn rustle(score: &mut Score, _take: u8) {
    score.wet = 0.25;
    score.drive = 0.6;
    for (start_s, pitch, gain) in [(0.0, 1300.0, 1.0), (0.06, 1900.0, 0.6), (0.12, 1000.0, 0.45)] {
        score.noise(start_s, pitch, gain, 0.15).attack(0.02).glide(-0.7, 0.1);
    }
    score.sine(0.0, hz(72), 0.6, 0.14).attack(0.012).glide(-1.0, 0.08);
}

/// Slow bubbles that creep upward.
pub fn sprout(score: &mut Score, _take: u8) {
    score.noise(0.0, 500.0, 0.3, 0.3).attack(0.18).glide(0.8, 0.3);
    for (start_s, note) in [(0.0, 57), (0.1, 60), (0.19, 62)] {
        score.sine(start_s, hz(note), 0.8, 0.22).attack(0.03).glide(1.0, 0.09);
        score.sine(start_s, hz(note + 12), 0.35, 0.18).attack(0.03).glide(1.0, 0.09);
    }
}

/// A latch, then a bright leap.
pub fn key(score: &mut Score, _take: u8) {
    score.run(&WOOD, 0.0, 0.045, &[81, 86], 0.35, 0.05);
    score.run(&BELL, 0.09, 0.09, &[86, 93], 0.8, 0.7);
}

/// Pieces that arrive in a stream ripple upward.
pub fn collect(score: &mut Score, take: u8) {
    score.strike(&GLASS, 0.0, hz(scale(11 + take)), 1.0, 0.2);
}

pub fn goal_met(score: &mut Score, _take: u8) {
    score.run(&BELL, 0.0, 0.085, &[79, 84, 88, 91], 0.7, 0.9);
    score.pad(0.1, &[72, 76], 0.15, 0.15, 0.9);
}

/// Beads stirred in a bowl.
pub fn shuffle(score: &mut Score, _take: u8) {
    score.noise(0.0, 2000.0, 0.25, 0.4).attack(0.12).glide(-1.5, 0.3).pan(-0.4);
    score.noise(0.25, 700.0, 0.25, 0.45).attack(0.2).glide(1.7, 0.4).pan(0.4);
    score.run(&GLASS, 0.0, 0.048, &[88, 84, 86, 79, 81, 74, 76, 72, 79, 76, 84, 81, 88], 0.6, 0.22);
}

/// The three stars spell the home chord, each with more glitter.
pub fn star(score: &mut Score, take: u8) {
    let note = [76, 79, 84][usize::from(take)];
    score.strike(&FELT, 0.0, hz(note - 12), 0.45, 0.4);
    score.strike(&BELL, 0.0, hz(note), 1.0, 1.0);
    score.run(&GLASS, 0.05, 0.045, &[88, 91, 96, 100][..usize::from(take) + 2], 0.2, 0.5);
}

/// A run up to the dominant, a skip, and the home chord with glitter falling over it.
pub fn win(score: &mut Score, _take: u8) {
    const HOME_S: f32 = 0.74;
    score.run(&BELL, 0.0, 0.093, &[67, 72, 76, 79], 0.7, 0.7);
    score.run(&BELL, 0.465, 0.14, &[76, 81], 0.7, 0.5);
    score.run(&FELT, 0.279, 0.0, &[55, 62], 0.3, 0.7);
    score.run(&FELT, HOME_S, 0.012, &[48, 60, 67], 0.3, 1.8);
    score.run(&BELL, HOME_S, 0.015, &[84, 79, 76], 0.5, 1.9);
    score.pad(HOME_S, &[64, 72, 79], 0.1, 0.3, 1.6);
    score.run(&GLASS, HOME_S + 0.19, 0.075, &[91, 96, 100, 98, 96, 93, 91, 96], 0.14, 0.7);
}

/// A sigh that settles on A minor: sorry, not scolding.
pub fn lose(score: &mut Score, _take: u8) {
    score.run(&FELT, 0.0, 0.22, &[76, 74, 72], 0.7, 0.9);
    score.run(&FELT, 0.7, 0.02, &[57, 64, 69], 0.45, 1.4);
}
