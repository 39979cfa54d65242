//! Not checks: these write the sounds to files, and time their making. See docs/sound.md.

use std::path::Path;
use std::time::Instant;

use super::desk::*;
use crate::sound::cues::CUES;
use crate::sound::player::{Device, Player};
use crate::sound::{Sound, wav};

fn write(name: &str, frames: &[Frame]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sound");
    let mut file = wav::begin(frames.len(), 2);
    file.extend(frames.as_flattened().iter().flat_map(|&sample| wav::encode(sample)));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(name), file).unwrap();
    println!("target/sound/{name}: peak {:.2}", peak(frames));
}

fn record(name: &str, script: &[(f32, Sound)], seconds: f32, has_music: bool) {
    let mut player = loaded();
    player.device.starts.retain(|_| has_music);
    perform(&mut player, script, seconds);
    write(name, &player.device.mix(seconds, 1, |sample| sample));
}

#[test]
#[ignore = "writes WAV files to listen to"]
fn write_files() {
    let effects: Vec<_> =
        CUES.iter().enumerate().map(|(index, cue)| (3.0 * index as f32, cue.sound)).collect();
    let cascade: Vec<_> = (0..24).map(|step| (0.45 * f32::from(step), Sound::Match(step))).collect();
    record("effects.wav", &effects, 3.0 * CUES.len() as f32, false);
    record("cascade.wav", &cascade, 12.0, false);
    record("busy-turn.wav", &busy_turn(), BUSY_TURN_S, true);
    record("music.wav", &[], 120.0, true);
}

#[derive(Default)]
struct Counter {
    clips: usize,
    bytes: usize,
}

impl Device for Counter {
    fn is_present(&self) -> bool {
        true
    }
    fn load(&mut self, wav: Vec<u8>) {
        self.clips += 1;
        self.bytes += wav.len();
    }
    fn poll(&mut self) -> usize {
        self.clips
    }
    fn play(&mut self, _clip: usize, _gain: f32, _looped: bool) {}
    fn set_gain(&mut self, _clip: usize, _gain: f32) {}
}

#[test]
#[ignore = "a benchmark"]
fn time_loading() {
    let mut player = Player::new(Counter::default());
    let mut times = Vec::new();
    for (name, clips) in [("effects", crate::sound::cues::effect_clips()), ("with music", CLIPS.len())] {
        while player.device.clips < clips {
            let began = Instant::now();
            player.update(FRAME_S, || true);
            times.push(began.elapsed());
        }
        times.sort();
        let frames = times.len();
        let megabytes = player.device.bytes as f64 / 1e6;
        let median = times[frames / 2];
        let longest = times[frames - 1];
        println!(
            "{name}: {frames} frames, median {median:.2?}, longest {longest:.2?}, {megabytes:.1} MB of WAV"
        );
    }
}
