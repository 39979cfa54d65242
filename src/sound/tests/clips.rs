//! What each clip must be like on its own.

use std::f32::consts::{PI, TAU};

use super::desk::*;
use crate::sound::Sound::{self, *};
use crate::sound::cues::{self, CUES};
use crate::sound::effects::chime_take;
use crate::sound::music::{TRACKS, Track};
use crate::sound::score::{hz, scale};
use crate::sound::synth::sin_pi;
use crate::sound::wav::RATE;

/// The energy at one frequency in the first 0.3 s.
fn energy_at(clip: &[Frame], hz: f32) -> f32 {
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, [left, right]) in clip.iter().take(frames_in(0.3)).enumerate() {
        let (sin, cos) = (TAU * hz * index as f32 / RATE as f32).sin_cos();
        real += (left + right) * cos;
        imaginary += (left + right) * sin;
    }
    real * real + imaginary * imaginary
}

/// Frequency and share of the energy, every 25 Hz up to 8 kHz.
fn spectrum(clip: &[Frame]) -> Vec<(f32, f32)> {
    let bins: Vec<_> = (1..320).map(|bin| 25.0 * bin as f32).map(|hz| (hz, energy_at(clip, hz))).collect();
    let total: f32 = bins.iter().map(|bin| bin.1).sum();
    bins.into_iter().map(|(hz, energy)| (hz, energy / total)).collect()
}

/// The highest level above about 16 kHz, where the sounds have next to nothing and a click has plenty.
/// Silence is put before and after, so that an abrupt start or end counts.
fn click(clip: &[Frame]) -> f32 {
    const ORDER: usize = 12;
    let silence = [[0.0; 2]; ORDER];
    let mut frames = [&silence, clip, &silence].concat();
    for _ in 0..ORDER {
        frames =
            frames.windows(2).map(|pair| [0, 1].map(|side| (pair[1][side] - pair[0][side]) / 2.0)).collect();
    }
    peak(&frames) / peak(clip)
}

const FAINTEST_CLICK: f32 = 0.003;

#[test]
fn every_clip_starts_and_ends_in_silence_and_has_no_click() {
    for (index, clip) in CLIPS.iter().enumerate() {
        assert_eq!([clip[0], clip[clip.len() - 1]], [[0.0; 2]; 2], "clip {index}");
        assert!(click(clip) < FAINTEST_CLICK, "clip {index} clicks: {}", click(clip));
    }
}

#[test]
fn the_click_detector_hears_a_chime_cut_short() {
    let chime = clip(Match(0), 0);
    let cut = (frames_in(0.2)..).find(|&frame| chime[frame][0] > 0.05 * peak(chime)).unwrap();
    assert!(click(&chime[..=cut]) > FAINTEST_CLICK);
}

#[test]
fn every_clip_uses_its_sixteen_bits_without_clipping_or_offset() {
    for (index, clip) in CLIPS.iter().enumerate() {
        assert!((0.15..0.99).contains(&peak(clip)), "clip {index} peaks at {}", peak(clip));
        let mean = clip.as_flattened().iter().sum::<f32>() / (2 * clip.len()) as f32;
        assert!(mean.abs() < 0.005 * peak(clip), "clip {index} has an offset of {mean}");
    }
}

#[test]
fn every_effect_has_rung_out_before_its_clip_ends() {
    for (index, clip) in CLIPS[..cues::effect_clips()].iter().enumerate() {
        let tail = peak(&clip[clip.len() * 8 / 10..]) / peak(clip);
        assert!(tail < 0.04, "clip {index} is faded out from {tail}");
    }
}

#[test]
fn slicing_the_work_changes_no_sample() {
    let bomb = &CUES[cues::index_of(Bomb).unwrap()];
    assert!(render(bomb.score(0), 1) == clip(Bomb, 0));
}

#[test]
fn the_quick_sine_is_a_sine() {
    for x in (-1000..=1000).map(|step| step as f32 / 1000.0) {
        assert!((sin_pi(x) - (PI * x).sin()).abs() < 1.0 / 32768.0, "at {x}");
    }
}

#[test]
fn the_chime_climbs_the_scale_however_deep_the_cascade() {
    let notes = || (0..22).map(scale);
    let loudest_note = |clip| notes().map(|note| (energy_at(clip, hz(note)) as u32, note)).max().unwrap().1;
    let takes: Vec<u8> = (0..=chime_take(11)).map(|take| loudest_note(clip(Match(0), take))).collect();
    assert_eq!(takes[..10], [72, 74, 76, 79, 81, 84, 86, 88, 91, 93]);
    assert!(takes.iter().all(|&note| hz(note) < 2200.0), "{takes:?} turns shrill");
    for step in 1..=u8::MAX {
        let [before, now] = [step - 1, step].map(|step| takes[usize::from(chime_take(step))]);
        // The ear follows the nearest octave of the next note.
        assert!([2, 3].contains(&((now + 12 - before) % 12)), "step {step}: {before} to {now}");
    }
}

#[test]
fn ice_chain_moss_and_crate_each_have_their_own_register() {
    let octave =
        |sound: Sound| spectrum(clip(sound, 0)).iter().map(|(hz, share)| hz.log2() * share).sum::<f32>();
    let octaves = [Crate, Rustle, Chain, Ice].map(octave);
    assert!(octaves.windows(2).all(|pair| pair[1] - pair[0] > 0.6), "{:?} Hz", octaves.map(f32::exp2));
}

#[test]
fn a_bomb_has_bass_and_still_carries_on_a_phone() {
    let spectrum = spectrum(clip(Bomb, 0));
    let share =
        |low, high| spectrum.iter().filter(|bin| (low..high).contains(&bin.0)).map(|bin| bin.1).sum::<f32>();
    assert!(share(0.0, 200.0) > 0.25, "{} is bass", share(0.0, 200.0));
    assert!(share(400.0, 8000.0) > 0.25, "{} is within a phone's range", share(400.0, 8000.0));
}

#[test]
fn each_loop_turns_round_in_a_rest_that_hides_the_mixers_wrap() {
    for track in &CLIPS[cues::effect_clips()..] {
        assert_eq!(peak(&track[..ALSA_BUFFER]), 0.0);
        assert!(peak(&track[track.len() - ALSA_BUFFER..]) < 0.002 * peak(track));
    }
}

#[test]
fn the_loops_keep_in_step_and_play_for_minutes_without_a_repeat_or_a_hole() {
    const BAR_FRAMES: usize = 1 << 17;
    let lengths: Vec<usize> = CLIPS[cues::effect_clips()..].iter().map(Vec::len).collect();
    assert_eq!(lengths.len(), TRACKS.len());
    assert!(lengths.iter().all(|length| length % BAR_FRAMES == 0), "{lengths:?}");
    let bars = (1..)
        .find(|bars| lengths.iter().all(|&length| usize::is_multiple_of(bars * BAR_FRAMES, length)))
        .unwrap();
    assert!(bars * BAR_FRAMES > frames_in(600.0));

    let beats_of = |(clip, track): (&Vec<Frame>, &Track)| -> Vec<f32> {
        let gain = track.peak / peak(clip);
        clip.chunks(BAR_FRAMES / 4).map(|beat| gain * peak(beat)).collect()
    };
    let tracks: Vec<_> = CLIPS[cues::effect_clips()..].iter().zip(&TRACKS).map(beats_of).collect();
    for beat in 0..4 * bars {
        let level: f32 = tracks.iter().map(|beats| beats[beat % beats.len()]).sum();
        assert!(level > 0.003, "{level} in beat {beat}");
    }
}
