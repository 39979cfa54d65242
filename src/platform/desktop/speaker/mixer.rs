//! Adds up the sounding clips, at whatever rate the device runs.

use crate::sound::clip::{Clip, Frame};
use crate::sound::wav::RATE;

/// More than the player ever has sounding, so that starting one allocates nothing.
const VOICE_ROOM: usize = 64;

struct Voice {
    clip: usize,
    next_frame: usize,
    gain: f32,
    is_looped: bool,
}

pub struct Mixer {
    clips: Vec<Clip>,
    voices: Vec<Voice>,
    /// The last four frames of the mix. The output lies between the middle two, `between` of the way along.
    recent: [Frame; 4],
    between: f64,
}

impl Mixer {
    pub fn new() -> Self {
        let voices = Vec::with_capacity(VOICE_ROOM);
        Self { clips: Vec::new(), voices, recent: [[0.0; 2]; 4], between: 0.0 }
    }

    pub fn add(&mut self, clip: Clip) {
        self.clips.push(clip);
    }

    pub fn start(&mut self, clip: usize, gain: f32, is_looped: bool) {
        self.voices.push(Voice { clip, next_frame: 0, gain, is_looped });
    }

    pub fn set_gain(&mut self, clip: usize, gain: f32) {
        self.voices.iter_mut().filter(|voice| voice.clip == clip).for_each(|voice| voice.gain = gain);
    }

    /// Effects belong to their moment, while music may wait.
    pub fn drop_effects(&mut self) {
        self.voices.retain(|voice| voice.is_looped);
    }

    /// The next frame for a device that plays `rate` of them a second.
    pub fn next_frame(&mut self, rate: u32) -> Frame {
        self.between += RATE as f64 / f64::from(rate);
        while self.between >= 1.0 {
            self.between -= 1.0;
            self.recent.rotate_left(1);
            self.recent[3] = self.mix_frame();
        }
        [0, 1].map(|side| catmull_rom(self.recent.map(|frame| frame[side]), self.between as f32))
    }

    fn mix_frame(&mut self) -> Frame {
        let mut sum = [0.0; 2];
        self.voices.retain_mut(|voice| {
            let clip = &self.clips[voice.clip];
            let [left, right] = clip.frame(voice.next_frame);
            sum = [sum[0] + left * voice.gain, sum[1] + right * voice.gain];
            voice.next_frame = (voice.next_frame + 1) % clip.frames();
            voice.is_looped || voice.next_frame > 0
        });
        sum
    }
}

/// The smooth curve through four samples, `t` of the way from the second to the third.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::sound::wav;

    const CD_RATE: u32 = RATE as u32;

    fn mixer_with(clips: &[(usize, &[f32])]) -> Mixer {
        let mut mixer = Mixer::new();
        for &(channels, samples) in clips {
            let mut file = wav::begin(samples.len() / channels, channels);
            file.extend(samples.iter().flat_map(|&sample| wav::encode(sample)));
            mixer.add(Clip::new(file));
        }
        mixer
    }

    /// In eighths of full scale.
    fn listen<const FRAMES: usize>(mixer: &mut Mixer) -> [[i32; 2]; FRAMES] {
        std::array::from_fn(|_| mixer.next_frame(CD_RATE).map(|sample| (sample * 8.0).round() as i32))
    }

    #[test]
    fn an_effect_plays_once_over_a_loop_that_has_no_gap() {
        let mut mixer = mixer_with(&[(1, &[0.125, 0.25]), (2, &[1.0, -1.0])]);
        mixer.start(0, 1.0, true);
        mixer.start(1, 0.5, false);
        assert_eq!(listen(&mut mixer), [[0, 0], [0, 0], [5, -3], [2, 2], [1, 1], [2, 2]]);
        mixer.set_gain(0, 2.0);
        assert_eq!(listen(&mut mixer), [[1, 1], [2, 2], [2, 2], [4, 4]]);
    }

    #[test]
    fn a_new_device_takes_up_the_music_and_none_of_the_effects() {
        let mut mixer = mixer_with(&[(1, &[0.125]), (1, &[0.5; 9])]);
        mixer.start(0, 1.0, true);
        mixer.start(1, 1.0, false);
        mixer.drop_effects();
        assert_eq!(listen::<3>(&mut mixer)[2], [1, 1]);
    }

    #[test]
    fn a_note_keeps_its_pitch_and_shape_at_any_rate() {
        let wave = |cd_frame: f32| 0.5 * (TAU * 2000.0 * cd_frame / CD_RATE as f32).sin();
        let samples: Vec<_> = (0..2000).map(|frame| wave(frame as f32)).collect();
        for rate in [16_000, 48_000, 192_000] {
            let mut mixer = mixer_with(&[(1, &samples)]);
            mixer.start(0, 1.0, false);
            for frame in 1..500 {
                let heard = mixer.next_frame(rate)[0];
                let cd_frame = frame as f32 * CD_RATE as f32 / rate as f32 - 3.0;
                assert!(
                    cd_frame < 2.0 || (heard - wave(cd_frame)).abs() < 0.0005,
                    "{rate} Hz, frame {frame}"
                );
            }
        }
    }

    #[test]
    fn playing_allocates_nothing() {
        let mut mixer = mixer_with(&[(1, &[0.5; 9])]);
        let counted = allocation_counter::measure(|| {
            (0..30).for_each(|_| mixer.start(0, 0.01, false));
            listen::<20>(&mut mixer);
        });
        assert_eq!(counted.count_total, 0);
    }
}
