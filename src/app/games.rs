//! The ways in which a game comes onto the screen: by launch, menu, restart or a saved level file.

use super::io::Effect;
use super::play::{Driver, Play};
use super::screens::Card;
use super::{App, Scene, Start};
use crate::board::Level;
use crate::catalog::GameName;
use crate::formats::level_file;
use crate::save::Slot;
use crate::session::Session;
use crate::words;

impl App {
    pub(super) fn launch(&mut self, start: Result<Start, String>) {
        match start {
            Ok(Start::LastPlayed) => match self.context.save.last_played() {
                Some((slot, session)) => self.enter_game(session.clone(), Driver::Player(slot)),
                None => self.enter(Scene::Title),
            },
            Ok(Start::Named(name, seed)) => self.open_link(Some(name), name.level(), seed),
            Ok(Start::File { path, level, seed }) => {
                self.file = Some(path);
                self.open_link(None, *level, seed);
            }
            Ok(Start::Replay(replay)) => self.watch(replay),
            Err(message) => {
                self.enter(Scene::Title);
                self.open_card(Card::Notice(words::CANNOT_OPEN, message));
            }
        }
    }

    /// Takes up the linked game if it is this one, and otherwise deals it.
    fn open_link(&mut self, name: Option<GameName>, level: Level, seed: Option<u32>) {
        let seed = seed.or(name.and_then(GameName::default_seed));
        let is_this_game = |saved: &&Session| {
            saved.name == name
                && (name.is_some() || **saved.game().level() == level)
                && seed.is_none_or(|seed| seed == saved.seed)
        };
        let saved = self.context.save.get(Slot::Link).filter(is_this_game).cloned();
        let session = saved.unwrap_or_else(|| {
            Session::new(name, level, seed.unwrap_or_else(|| self.context.seed_for(name)))
        });
        self.enter_game(session, Driver::Player(Slot::Link));
    }

    /// Takes up the stored game of this name, or else deals it.
    pub(super) fn resume(&mut self, name: GameName) {
        let slot = Slot::of(name);
        // Another window may have taken the run on since the menu was laid out.
        let name =
            if slot == Slot::Ladder { GameName::Ladder(self.context.save.ladder_rung()) } else { name };
        match self.context.save.get(slot).filter(|saved| saved.name == Some(name)) {
            Some(saved) => self.replace_game(saved.clone(), slot),
            None => self.deal(name, slot),
        }
    }

    pub(super) fn deal(&mut self, name: GameName, slot: Slot) {
        self.replace_game(Session::named(name, self.context.seed_for(Some(name))), slot);
    }

    pub(super) fn restart(&mut self) {
        let Some((play, slot)) = self.play().and_then(|play| Some((play, play.slot()?))) else { return };
        match (play.session.name, play.to_beat) {
            (_, Some(score)) => self.challenge(play.session.dealt_again(), score),
            _ if slot == Slot::Ladder => {
                self.context.save.end_ladder_run();
                self.deal(GameName::Ladder(1), slot);
            }
            (Some(name), _) => self.deal(name, slot),
            (None, _) => {
                let session =
                    Session::new(None, play.session.game().level().clone(), self.context.seed_for(None));
                // A level file is still the game that the launch named, and must stay watched.
                self.enter_game(session, Driver::Player(slot));
            }
        }
    }

    pub(super) fn reload_file(&mut self, bytes: &Result<Vec<u8>, String>) {
        let (Some(path), Some(play)) = (&self.file, self.play().filter(|play| play.session.name.is_none()))
        else {
            return;
        };
        let read = |bytes: &Vec<u8>| level_file::read(path, bytes).map_err(|faults| faults.to_string());
        match bytes.as_ref().map_err(String::clone).and_then(read) {
            Ok(level) => {
                self.enter_game(Session::new(None, level, play.session.seed), Driver::Player(Slot::Link));
                self.show_toast(words::LEVEL_RELOADED.into());
            }
            Err(message) => self.open_card(Card::Notice(words::LEVEL_IS_FAULTY, message)),
        }
    }

    /// Starts a game other than the one that the launch named, so a reload must not go back to that one.
    pub(super) fn replace_game(&mut self, session: Session, slot: Slot) {
        self.context.request(Effect::ForgetLaunch);
        self.enter_game(session, Driver::Player(slot));
    }

    pub(super) fn enter_game(&mut self, session: Session, driver: Driver) {
        let play = Play::new(session, driver, &mut self.context);
        self.enter(Scene::Game(play.into()));
    }
}
