//! What leaves and arrives as text: shared games, their replays, and exported progress.

use super::io::Effect;
use super::play::{Driver, Play};
use super::screens::{self, Card, ReplayControl};
use super::{App, Scene};
use crate::save::{self, Slot};
use crate::session::Session;
use crate::session::replay::{self, Replay};
use crate::words;

impl App {
    pub(super) fn share(&mut self) {
        let Some(session) = self.play().map(|play| &play.session) else { return };
        let Some(code) = session.code() else { return };
        let link = match &self.context.host.address {
            Some(address) => format!("{address}?replay={code}"),
            None => code,
        };
        let line = words::shared_line(&screens::title_of(session), session.game().state().score, &link);
        self.copy(line, words::SHARED);
    }

    pub(super) fn export(&mut self) {
        self.copy(self.context.save.export(), words::EXPORTED);
    }

    fn copy(&mut self, text: String, confirmation: &str) {
        self.context.request(Effect::Copy(text));
        self.show_toast(confirmation.into());
    }

    /// Takes an export or a replay code, whichever it is.
    pub(super) fn paste(&mut self, text: &str) {
        let opened = if text.trim().is_empty() {
            Err(words::NOTHING_PASTED.into())
        } else if save::is_export(text) {
            self.context.save.import(text).map(|()| {
                self.context.request(Effect::Save);
                self.lay_out();
                self.show_toast(words::IMPORTED.into());
            })
        } else {
            replay::decode(text).map(|replay| {
                self.context.request(Effect::ForgetLaunch);
                self.watch(replay);
            })
        };
        if let Err(message) = opened {
            self.open_card(Card::Notice(words::CANNOT_OPEN, message));
        }
    }

    pub(super) fn watch(&mut self, Replay { name, seed, moves }: Replay) {
        self.enter_game(Session::named(name, seed), Driver::Replay { moves, is_paused: false });
    }

    pub(super) fn control_replay(&mut self, control: ReplayControl) {
        let Scene::Game(play) = &mut self.scene else { return };
        let Driver::Replay { moves, is_paused } = &mut play.driver else { return };
        match control {
            ReplayControl::PauseOrPlay => {
                *is_paused ^= true;
                self.lay_out();
                self.say_focus();
            }
            ReplayControl::Step => {
                *is_paused = true;
                play.step_replay(&mut self.context);
                self.lay_out();
            }
            ReplayControl::WatchAgain => {
                let driver = Driver::Replay { moves: std::mem::take(moves), is_paused: false };
                let session = play.session.dealt_again();
                self.enter_game(session, driver);
            }
            ReplayControl::PlayThisBoard => {
                let session = play.session.dealt_again();
                let mut ending = session.game().clone();
                // Decoding the replay has already played every move.
                let _ = moves.iter().try_for_each(|&swap| ending.play(swap, &mut ()));
                self.challenge(session, ending.state().score);
            }
        }
    }

    /// Plays the board of a replay, with its score to beat.
    pub(super) fn challenge(&mut self, session: Session, score: u64) {
        self.context.request(Effect::ForgetLaunch);
        let mut play = Play::new(session, Driver::Player(Slot::Link), &mut self.context);
        play.challenge(score);
        self.enter(Scene::Game(play.into()));
    }
}
