//! Times the desktop's sound for `./build.sh bench sound`, which starts the sound server that this records.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use super::Speaker;
use crate::sound::{Device, Player, Sound, Volumes};

const CUES: u64 = 41;
const FRAME_SECONDS: f32 = 1.0 / 60.0;
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// Silence for this long means that an effect has ended.
const GAP: Duration = Duration::from_millis(150);

/// The times at which a piece of `recording` arrives that is not silent.
fn sounds_in(mut recording: impl Read + Send + 'static) -> Receiver<Instant> {
    let (heard, sounds) = channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = recording.read(&mut bytes) {
            if bytes[..length].iter().any(|&byte| byte != 0) {
                let _ = heard.send(Instant::now());
            }
        }
    });
    sounds
}

#[test]
#[ignore = "a measurement, not a check"]
fn cue_to_device() {
    if std::env::var_os("GEMFALL_NULL_SINK").is_none() {
        return println!("there is no null sink to record: run ./build.sh bench sound");
    }
    let mut recorder = Command::new("parec")
        .args(["--device=@DEFAULT_MONITOR@", "--raw", "--format=s16le", "--latency-msec=5"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let sounds = sounds_in(recorder.stdout.take().unwrap());
    let mut player = Player::new(Speaker::open());
    let opened = Instant::now();
    while !player.device.is_present() {
        assert!(opened.elapsed() < LONGEST_WAIT, "the device never opened");
        std::thread::sleep(GAP);
    }
    let mut longest_update = Duration::ZERO;
    while player.is_loading() {
        let began = Instant::now();
        player.update(FRAME_SECONDS, || true);
        longest_update = longest_update.max(began.elapsed());
    }
    player.set_volumes(Volumes { effects: 1.0, music: 0.0 });
    // A sink that has been idle holds up to two seconds of silence.
    std::thread::sleep(Duration::from_secs(2));

    let mut delays = Vec::new();
    for cue in 0..CUES {
        while sounds.recv_timeout(GAP).is_ok() {}
        // The cues fall at every point of the device's cycle.
        std::thread::sleep(Duration::from_millis(cue % 10));
        let cued = Instant::now();
        player.play(Sound::Button);
        player.update(1.0, || true);
        delays.push(sounds.recv_timeout(LONGEST_WAIT).expect("the cue was never heard") - cued);
    }
    recorder.kill().unwrap();
    recorder.wait().unwrap();

    delays.sort();
    let print = |name, time: Duration| println!("figure: {name} = {}", time.as_secs_f64() * 1000.0);
    print("sound_delay_ms_median", delays[delays.len() / 2]);
    print("sound_delay_ms_longest", delays[delays.len() - 1]);
    print("sound_update_ms_longest", longest_update);
}
