//! What is heard and felt at each cue.

use super::mechanics::{self, Impact};
use super::playback::Cue;
use crate::board::Blast;
use crate::sound::Sound;

pub fn impact_of(cue: Cue) -> Option<Impact> {
    if let Cue::Mechanic(event) = cue {
        return mechanics::staging(event).impact;
    }
    if let Cue::Fired { .. } = cue {
        return Some(Impact::Heavy);
    }
    matches!(
        cue,
        Cue::StepBegan { has_runs: true, .. } | Cue::Alighted(_) | Cue::BeltsStarted | Cue::WellGave(_)
    )
    .then_some(Impact::Light)
}

pub fn sound_of(cue: Cue) -> Option<Sound> {
    Some(match cue {
        Cue::StepBegan { depth, has_runs: true } => Sound::Match(depth.min(u8::MAX.into()) as u8),
        Cue::Fired { blast, .. } => sound_of_blast(blast),
        Cue::WindUp { .. } | Cue::Finale => Sound::Combo,
        Cue::LastBlast(_) => Sound::Forge,
        Cue::Alighted(_) => Sound::Sting,
        Cue::Ported { .. } => Sound::Portal,
        Cue::BeltsStarted => Sound::Belt,
        Cue::WellGave(_) => Sound::Well,
        Cue::Landed(_) => Sound::Land,
        Cue::Refused => Sound::Refuse,
        Cue::Shuffling => Sound::Shuffle,
        Cue::Forged { .. } | Cue::Bonus { .. } => Sound::Forge,
        // The chime climbs as the finale builds.
        Cue::BonusLeaves { earlier, .. } => Sound::Match(earlier.min(u8::MAX.into()) as u8),
        Cue::Converted { .. } => Sound::Collect,
        Cue::Mechanic(event) => mechanics::staging(event).sound,
        Cue::StepBegan { has_runs: false, .. }
        | Cue::Zap { .. }
        | Cue::Flew(_)
        | Cue::Tallied { .. }
        | Cue::WellTicked { .. }
        | Cue::Cleared { .. }
        | Cue::Scored { .. }
        | Cue::Lifted(_) => return None,
    })
}

fn sound_of_blast(blast: Blast) -> Sound {
    match blast {
        Blast::Row | Blast::Column | Blast::Cross | Blast::LineAndLine => Sound::Line,
        Blast::Bomb | Blast::LineAndBomb | Blast::BombAndBomb => Sound::Bomb,
        Blast::Burst => Sound::Burst,
        Blast::Firefly | Blast::FireflyAndFirefly | Blast::FireflyAndCargo => Sound::Firefly,
        Blast::Rainbow(_) | Blast::RainbowAndRainbow => Sound::Rainbow,
    }
}
