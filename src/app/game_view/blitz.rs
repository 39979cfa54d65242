//! What a Blitz game's clock and heat add to the picture, the sound and the feel.

use super::GameView;
use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::board::Blitz;
use crate::session::Session;
use crate::sound::Sound;
use crate::view::blitz::Signal;
use crate::words::{self, blitz};

impl GameView {
    /// Whether a chess clock would be running: it stops only for the deal and for an accepted move.
    pub fn is_players_time(&self) -> bool {
        (!self.is_busy() || self.turn.is_refused) && self.playback.waiting_swaps().next().is_none()
    }

    /// Ends the game for lack of time, and begins to show its last blast. The board may be at rest at once.
    pub fn run_out(&mut self, session: &mut Session, context: &mut Context) {
        let Some(&before) = session.blitz() else { return };
        self.skip(context);
        self.turn.events.clear();
        session.think(u32::MAX, &mut self.turn.events);
        self.turn.began = self.now;
        self.turn.is_refused = false;
        self.turn.speech = words::say_standing(session.game());
        self.playback.show_turn(&self.turn.events, Default::default());
        self.show_on_gauges(before.after_thinking(before.left_ms), session);
        context.haptic(Haptic::Blast);
        context.say(blitz::TIME_IS_UP);
    }

    /// The turn that `session` has just played began with the clock and the heat at `start`.
    pub(super) fn show_on_gauges(&mut self, start: Blitz, session: &Session) {
        if let Some((gauges, &end)) = self.gauges.as_mut().zip(session.blitz()) {
            gauges.show_turn(start, end);
            words::append_sentence(&mut self.turn.speech, &words::say_clock(session));
        }
    }

    pub(super) fn advance_gauges(&mut self, dt: f32, context: &mut Context) {
        let Self { gauges: Some(gauges), playback, hud, effects, .. } = self else { return };
        gauges.advance(dt, playback, &mut |signal| {
            let (sound, haptic) = match signal {
                Signal::Heated(multiplier) => {
                    hud.announce(blitz::heated(multiplier));
                    effects.flare_up(context.motion());
                    (if multiplier < 5 { Sound::Star(multiplier - 2) } else { Sound::Combo }, Haptic::Blast)
                }
                Signal::Cooled => (Sound::Ice, Haptic::Swap),
                Signal::TimeWon(seconds) => {
                    hud.announce(blitz::seconds_won(seconds));
                    (Sound::Key, Haptic::Match)
                }
                Signal::Low(seconds) => {
                    hud.announce(blitz::seconds_left(seconds));
                    (Sound::Chain, Haptic::Match)
                }
                Signal::Tick => (Sound::Button, Haptic::Match),
            };
            context.sound(sound);
            context.haptic(haptic);
        });
    }
}
