//! What is heard and felt as a turn is shown.

use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::sound::Sound;
use crate::view::ending::Beat;
use crate::view::feedback::{self, Impact};
use crate::view::hud::Progress;
use crate::view::playback::Cue;

pub fn on_cue(cue: Cue, context: &mut Context) {
    match feedback::impact_of(cue) {
        Some(Impact::Light) => context.haptic(Haptic::Match),
        Some(Impact::Heavy) => context.haptic(Haptic::Blast),
        None => {}
    }
    if let Some(sound) = feedback::sound_of(cue) {
        context.sound(sound);
    }
}

pub fn on_beat(beat: Beat, context: &mut Context) {
    match beat {
        Beat::RocketBurst => context.sound(Sound::Burst),
        Beat::Peak => {
            context.sound(Sound::Rainbow);
            context.haptic(Haptic::Blast);
        }
    }
}

pub fn on_progress(progress: Progress, context: &mut Context) {
    context.sound(match progress {
        Progress::Collected => Sound::Collect,
        Progress::GoalMet => Sound::GoalMet,
        Progress::Star(star) => Sound::Star(star),
    });
}
