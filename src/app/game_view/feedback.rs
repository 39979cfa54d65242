//! What is heard and felt as a turn is shown.

use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::board::Heat;
use crate::sound::Sound;
use crate::view::ending::Beat;
use crate::view::feedback;
use crate::view::hud::Progress;
use crate::view::mechanics::Impact;
use crate::view::playback::Cue;

/// In Blitz, heat raises the chime a note for every two quick moves, and at its full each match hits like a blast.
pub fn on_cue(cue: Cue, heat: Heat, context: &mut Context) {
    match feedback::impact_of(cue) {
        Some(Impact::Light) if heat == Heat::FULL => context.haptic(Haptic::Blast),
        Some(Impact::Light) => context.haptic(Haptic::Match),
        Some(Impact::Heavy) => context.haptic(Haptic::Blast),
        None => {}
    }
    match feedback::sound_of(cue) {
        Some(Sound::Match(step)) => context.sound(Sound::Match(step.saturating_add(heat.0 / 2))),
        Some(sound) => context.sound(sound),
        None => {}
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
