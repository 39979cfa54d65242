//! What is heard and felt as a turn is shown.

use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::board::{Blast, Event, Piece};
use crate::sound::Sound;
use crate::view::hud::Progress;
use crate::view::playback::Cue;

pub fn on_cue(cue: Cue, context: &mut Context) {
    let sound = match cue {
        Cue::Event(Event::StepBegan { depth, runs }) if !runs.is_empty() => {
            context.haptic(Haptic::Match);
            Sound::Match(depth.min(u8::MAX.into()) as u8)
        }
        Cue::Fired { blast, .. } => {
            context.haptic(Haptic::Blast);
            match blast {
                Blast::Row | Blast::Column | Blast::Cross | Blast::LineAndLine => Sound::Line,
                Blast::Bomb | Blast::LineAndBomb | Blast::BombAndBomb => Sound::Bomb,
                Blast::Burst => Sound::Burst,
                Blast::Rainbow(_) | Blast::RainbowAndRainbow => Sound::Rainbow,
            }
        }
        Cue::WindUp { .. } | Cue::Finale => Sound::Combo,
        Cue::Landed(_) => Sound::Land,
        Cue::Refused => Sound::Refuse,
        Cue::Shuffling => Sound::Shuffle,
        Cue::Event(Event::Forged { .. } | Event::Bonus { .. }) => Sound::Forge,
        Cue::Event(Event::Converted { .. }) => Sound::Collect,
        Cue::Event(Event::IceCracked { .. }) => Sound::Ice,
        Cue::Event(Event::Unchained { .. }) => Sound::Chain,
        Cue::Event(Event::Struck { piece: Piece::Moss, .. }) => Sound::Moss,
        Cue::Event(Event::Struck { .. }) => Sound::Crate,
        Cue::Event(Event::MossGrew { .. }) => Sound::MossGrow,
        Cue::Event(Event::KeyCollected { .. }) => Sound::Key,
        _ => return,
    };
    context.sound(sound);
}

pub fn on_progress(progress: Progress, context: &mut Context) {
    context.sound(match progress {
        Progress::Collected => Sound::Collect,
        Progress::GoalMet => Sound::GoalMet,
        Progress::Star(star) => Sound::Star(star),
    });
}
