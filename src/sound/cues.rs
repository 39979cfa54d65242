//! The mixing desk: how long, how loud and how often each effect sounds, and which comes first.

use std::mem::discriminant;

use super::score::Score;
use super::{Sound, effects, toys};

/// Effects that share a part of the headroom, so that no group can crowd out another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// Tells the player how the game is going.
    Lead,
    Blast,
    Blocker,
    /// Comes by the dozen.
    Patter,
}

pub struct Cue {
    pub sound: Sound,
    compose: fn(&mut Score, u8),
    /// The number of variants.
    pub takes: u8,
    seconds: f32,
    /// The peak at full volume, as a share of full scale.
    pub peak: f32,
    /// The least time between two starts.
    pub gap_s: f32,
    pub group: Group,
}

/// In order of precedence among the sounds of one frame.
#[rustfmt::skip]
pub static CUES: [Cue; 33] = {
    use {Group::*, Sound::*, effects::*, toys::*};
    const fn cue(
        sound: Sound, compose: fn(&mut Score, u8), takes: u8, seconds: f32, peak: f32, gap_s: f32, group: Group,
    ) -> Cue {
        Cue { sound, compose, takes, seconds, peak, gap_s, group }
    }
    [
        //  sound     score         takes        seconds peak  gap_s
        cue(Button,   button,       1,           0.2,    0.14, 0.04,  Lead),
        cue(Select,   select,       1,           0.25,   0.13, 0.04,  Lead),
        cue(Swap,     swap,         1,           0.3,    0.12, 0.06,  Lead),
        cue(Refuse,   refuse,       1,           0.4,    0.18, 0.15,  Lead),
        cue(Win,      win,          1,           2.6,    0.42, 1.0,   Lead),
        cue(Lose,     lose,         1,           2.0,    0.28, 1.0,   Lead),
        cue(Star(0),  star,         3,           1.0,    0.3,  0.04,  Lead),
        cue(Match(0), chime,        CHIME_TAKES, 0.75,   0.25, 0.04,  Lead),
        cue(GoalMet,  goal_met,     1,           1.1,    0.22, 0.3,   Lead),
        cue(Key,      key,          1,           0.85,   0.15, 0.15,  Lead),
        cue(Alarm,    alarm,        1,           0.5,    0.2,  0.3,   Lead),
        cue(Combo,    combo,        1,           1.4,    0.42, 0.3,   Blast),
        cue(Bomb,     bomb,         1,           1.0,    0.4,  0.12,  Blast),
        cue(Rainbow,  rainbow,      1,           1.2,    0.29, 0.3,   Blast),
        cue(Burst,    burst,        1,           0.7,    0.26, 0.15,  Blast),
        cue(Line,     line,         2,           0.6,    0.25, 0.09,  Blast),
        cue(Firefly,  firefly,      1,           0.65,   0.19, 0.1,   Blast),
        cue(Sting,    sting,        2,           0.35,   0.2,  0.07,  Blast),
        cue(Forge,    forge,        1,           0.9,    0.22, 0.12,  Blast),
        cue(Shuffle,  shuffle,      1,           1.1,    0.18, 0.5,   Lead),
        cue(Sprout,   sprout,       1,           0.55,   0.14, 0.25,  Lead),
        cue(Belt,     belt,         1,           0.5,    0.11, 0.25,  Lead),
        cue(Well,     well,         1,           0.65,   0.14, 0.15,  Lead),
        cue(Boulder,  boulder,      1,           0.5,    0.22, 0.1,   Blocker),
        cue(Defuse,   defuse,       1,           0.5,    0.13, 0.12,  Blocker),
        cue(Chain,    chain,        1,           0.55,   0.15, 0.12,  Blocker),
        cue(Crate,    crate_breaks, 2,           0.32,   0.18, 0.09,  Blocker),
        cue(Ice,      ice,          2,           0.38,   0.12, 0.09,  Blocker),
        cue(Rustle,   rustle,       1,           0.35,   0.13, 0.1,   Blocker),
        cue(Tick,     tick,         1,           0.2,    0.08, 0.2,   Patter),
        cue(Portal,   portal,       2,           0.3,    0.08, 0.09,  Patter),
        cue(Collect,  collect,      4,           0.25,   0.07, 0.065, Patter),
        cue(Land,     land,         4,           0.15,   0.08, 0.06,  Patter),
    ]
};

impl Cue {
    pub fn score(&self, take: u8) -> Score {
        let mut score = Score::new(self.seconds);
        (self.compose)(&mut score, take);
        score
    }
}

/// A sound's place in `CUES`.
pub fn index_of(sound: Sound) -> Option<usize> {
    CUES.iter().position(|cue| discriminant(&cue.sound) == discriminant(&sound))
}

/// Clips are numbered cue by cue, take by take.
pub fn clip_of(index: usize, take: u8) -> usize {
    CUES[..index].iter().map(|cue| usize::from(cue.takes)).sum::<usize>() + usize::from(take)
}

pub fn effect_clips() -> usize {
    clip_of(CUES.len(), 0)
}

/// The score of a clip, if it is an effect's.
pub fn score_of(mut clip: usize) -> Option<Score> {
    for cue in &CUES {
        match clip.checked_sub(cue.takes.into()) {
            Some(later) => clip = later,
            None => return Some(cue.score(clip as u8)),
        }
    }
    None
}
