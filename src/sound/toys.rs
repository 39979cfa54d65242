//! The scores of the toys of the Depths. The arguments are those of `effects`.

use super::score::{BELL, FELT, GLASS, METAL, Score, WOOD, hz, scatter};

/// Wingbeats that rise and hurry away.
pub fn firefly(score: &mut Score, _take: u8) {
    for beat in 0..9 {
        let late = beat as f32;
        let gain = 0.9 - 0.07 * late;
        score
            .sine(0.04 * late, hz(74 + 2 * beat), gain, 0.08)
            .attack(0.008)
            .glide(0.25, 0.04)
            .pan(0.06 * late - 0.25);
        score.noise(0.04 * late, 1800.0 + 200.0 * late, 0.25 * gain, 0.05).attack(0.008);
    }
}

/// A dive, and a bright tap.
pub fn sting(score: &mut Score, take: u8) {
    score.sine(0.0, hz(91), 0.5, 0.1).glide(-1.5, 0.06);
    score.strike(&GLASS, 0.0, hz(84 + 4 * take), 0.8, 0.28);
    score.strike(&WOOD, 0.0, hz(72), 0.5, 0.1);
}

/// A crack, and rubble that rolls away: lower and longer than a crate.
pub fn boulder(score: &mut Score, _take: u8) {
    score.wet = 0.25;
    score.drive = 0.8;
    score.strike(&WOOD, 0.0, hz(55), 1.0, 0.22);
    score.noise(0.0, 500.0, 1.0, 0.3).attack(0.004).glide(-0.8, 0.2);
    for stone in 0..5 {
        let late = stone as f32;
        let luck = scatter(stone);
        score.strike(&WOOD, 0.06 + 0.045 * late, 520.0 + 160.0 * luck, 0.4 - 0.06 * late, 0.07);
    }
}

/// A note that is swallowed, and comes back.
pub fn portal(score: &mut Score, take: u8) {
    score.sine(0.0, hz(79 + 2 * take), 0.8, 0.1).attack(0.01).glide(-1.0, 0.07).pan(-0.4);
    score.sine(0.06, hz(72 + 2 * take), 1.0, 0.15).attack(0.02).glide(1.0, 0.07).pan(0.4);
}

/// A ratchet, and the clunk of its pawl.
pub fn belt(score: &mut Score, _take: u8) {
    score.wet = 0.25;
    score.run(&WOOD, 0.0, 0.055, &[74, 76, 76, 74, 72], 0.5, 0.05);
    score.noise(0.0, 350.0, 0.3, 0.25).attack(0.1);
    score.strike(&METAL, 0.28, hz(67), 0.6, 0.1);
}

/// A drop in deep water, and its echo.
pub fn well(score: &mut Score, _take: u8) {
    for (start_s, gain) in [(0.0, 1.0), (0.16, 0.3)] {
        score.sine(start_s, hz(64), gain, 0.2).attack(0.008).glide(1.25, 0.06);
        score.strike(&BELL, start_s + 0.05, hz(88), 0.3 * gain, 0.35);
    }
}

pub fn tick(score: &mut Score, _take: u8) {
    score.strike(&WOOD, 0.0, hz(84), 1.0, 0.06);
    score.noise(0.0, 4000.0, 0.2, 0.1).attack(0.02);
}

/// A clock that has begun to hurry.
pub fn alarm(score: &mut Score, _take: u8) {
    score.run(&WOOD, 0.0, 0.1, &[88, 81, 88], 0.7, 0.07);
    score.run(&FELT, 0.0, 0.2, &[57, 57], 0.7, 0.18);
}

/// A hiss that is pinched out, and relief.
pub fn defuse(score: &mut Score, _take: u8) {
    score.noise(0.0, 4200.0, 0.8, 0.22).attack(0.01).glide(-1.3, 0.18);
    score.run(&GLASS, 0.08, 0.06, &[79, 84], 0.5, 0.28);
}
