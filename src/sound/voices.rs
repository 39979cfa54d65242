//! Decides which effects sound, and how loudly, so that their sum can never reach full scale.
//!
//! Each voice claims the highest level that it has still to reach. Claims only fall with time, so a voice
//! that fits when it starts fits until it ends. Nothing is ever cut short, which would click.

use super::cues::{self, CUES, Group};
use super::synth::Outline;
use super::{Sound, effects};

/// What all effects together may claim. The music's peaks take most of the rest of full scale.
pub const CEILING: f32 = 0.78;
const BLAST_SHARE: f32 = 0.52;
const BLOCKER_SHARE: f32 = 0.3;
const PATTER_SHARE: f32 = 0.15;
/// The share of what is left that one voice may take, so that the next still finds some.
const LARGEST_BITE: f32 = 0.75;
const MOST_VOICES: usize = 24;
/// A device starts a sound only with its next buffer, which may be this long. Claims are held as much longer.
pub const START_SLACK_S: f32 = 0.1;
/// A sound that would have to be turned down further is left out: the others would mask it.
const LEAST_GAIN: f32 = 0.25;

/// Repeats this close together are a streak: they go through the sound's takes, and grow softer.
const STREAK_S: f32 = 0.5;
const STREAK_SOFTENING: f32 = 0.08;
const SOFTEST_REPEAT: f32 = 0.6;

#[derive(Clone, Copy)]
struct Voice {
    clip: usize,
    gain: f32,
    age_s: f32,
    group: Group,
}

impl Voice {
    fn claim(&self, outlines: &[Outline]) -> f32 {
        self.gain * outlines[self.clip].peak_after(self.age_s - START_SLACK_S)
    }
}

#[derive(Clone, Copy)]
struct CueState {
    wanted: Option<Sound>,
    since_start_s: f32,
    streak: u8,
}

pub struct Voices {
    voices: [Option<Voice>; MOST_VOICES],
    cues: [CueState; CUES.len()],
}

impl Voices {
    pub fn new() -> Self {
        let unheard = CueState { wanted: None, since_start_s: f32::INFINITY, streak: 0 };
        Self { voices: [None; MOST_VOICES], cues: [unheard; CUES.len()] }
    }

    /// Asks for a sound in this frame. Of several of one kind, the last stands for them all.
    pub fn request(&mut self, sound: Sound) {
        if let Some(index) = cues::index_of(sound) {
            self.cues[index].wanted = Some(sound);
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.voices.iter().all(Option::is_none)
    }

    /// Lets `dt` seconds pass, then calls `start` with the clip and gain of each request that is granted.
    /// Clips beyond `outlines` are not ready, and are left out.
    pub fn update(&mut self, dt: f32, outlines: &[Outline], mut start: impl FnMut(usize, f32)) {
        for slot in &mut self.voices {
            slot.take_if(|voice| {
                voice.age_s += dt;
                voice.claim(outlines) == 0.0
            });
        }
        for index in 0..CUES.len() {
            self.cues[index].since_start_s += dt;
            if let Some(voice) = self.grant(index, outlines) {
                start(voice.clip, voice.gain);
            }
        }
    }

    fn grant(&mut self, index: usize, outlines: &[Outline]) -> Option<Voice> {
        let cue = &CUES[index];
        let state = self.cues[index];
        let sound = self.cues[index].wanted.take().filter(|_| state.since_start_s >= cue.gap_s)?;
        let streak = if state.since_start_s < STREAK_S { state.streak.wrapping_add(1) } else { 0 };
        let (take, strength) = match sound {
            Sound::Match(step) => (effects::chime_take(step), 1.0),
            Sound::Star(star) => (star.min(cue.takes - 1), 1.0),
            _ => (streak % cue.takes, (1.0 - STREAK_SOFTENING * f32::from(streak)).max(SOFTEST_REPEAT)),
        };
        let clip = cues::clip_of(index, take);
        let peak = (cue.peak * strength).min(self.headroom(cue.group, outlines));
        if peak < cue.peak * LEAST_GAIN {
            return None;
        }
        let voice = Voice { clip, gain: peak / outlines.get(clip)?.peak(), age_s: 0.0, group: cue.group };
        *self.voices.iter_mut().find(|slot| slot.is_none())? = Some(voice);
        self.cues[index] = CueState { wanted: None, since_start_s: 0.0, streak };
        Some(voice)
    }

    fn headroom(&self, group: Group, outlines: &[Outline]) -> f32 {
        let mut overall = CEILING;
        let mut in_group = match group {
            Group::Lead => CEILING,
            Group::Blast => BLAST_SHARE,
            Group::Blocker => BLOCKER_SHARE,
            Group::Patter => PATTER_SHARE,
        };
        for voice in self.voices.iter().flatten() {
            let claim = voice.claim(outlines);
            overall -= claim;
            if voice.group == group {
                in_group -= claim;
            }
        }
        (overall * LARGEST_BITE).min(in_group)
    }
}
