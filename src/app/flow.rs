//! Which screen follows which.

use super::io::Effect;
use super::play::{Driver, Play};
use super::screens::{self, Action, Card};
use super::{App, Layer, Scene, Start, Toast};
use crate::board::Level;
use crate::catalog::GameName;
use crate::replay::{self, Replay};
use crate::save::{self, Session, Slot};
use crate::sound::Sound;
use crate::view::page::Controls;
use crate::{level_file, words};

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

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Open(Card::Pause) => self.pause(),
            Action::Open(card) => self.open_card(card),
            Action::Turn(card) => {
                self.cards.pop();
                self.cards.push(card);
                self.lay_out_card();
                self.introduce();
            }
            Action::Close => {
                self.cards.pop();
                self.show_top();
            }
            Action::Leave => self.leave(),
            Action::OpenMap => self.enter(Scene::Map),
            Action::Resume(name) => {
                let slot = Slot::of(name);
                // Another window may have taken the run on since the menu was laid out.
                let name = if slot == Slot::Ladder {
                    GameName::Ladder(self.context.save.ladder_rung())
                } else {
                    name
                };
                match self.context.save.get(slot).filter(|saved| saved.name == Some(name)) {
                    Some(saved) => self.replace_game(saved.clone(), slot),
                    None => self.perform(Action::Deal(name, slot)),
                }
            }
            Action::Deal(name, slot) => {
                self.replace_game(Session::named(name, self.context.seed_for(Some(name))), slot)
            }
            Action::GoToLevel(number) => {
                self.enter(Scene::Map);
                let card = Card::Intro(GameName::Journey(number));
                if number == self.context.save.records.next_level() {
                    self.context.sound(Sound::Key);
                    self.next_card = Some(card);
                } else {
                    self.open_card(card);
                }
            }
            Action::SkipLevel(number) => {
                self.context.save.records.skip(number);
                self.context.request(Effect::Save);
                self.perform(Action::GoToLevel(number + 1));
            }
            Action::Locked(number) => self.show_toast(words::locked(number)),
            Action::Export => self.copy(self.context.save.export(), words::EXPORTED),
            Action::AskForText(question) => self.context.request(Effect::AskForText(question)),
            action => self.perform_in_game(action),
        }
    }

    fn perform_in_game(&mut self, action: Action) {
        let Scene::Game(play) = &mut self.scene else { return };
        let (name, seed, level) = (play.session.name, play.session.seed, play.session.game().level().clone());
        let to_beat = play.to_beat.or_else(|| play.replayed_score());
        match (action, &mut play.driver) {
            (Action::Hint, _) => play.ask_for_hint(),
            (Action::Share, _) => self.share(),
            (Action::PlayThisBoard | Action::Restart, _) if to_beat.is_some() => {
                self.challenge(Session::new(name, level, seed), to_beat)
            }
            (Action::Restart, Driver::Player(Slot::Ladder)) => {
                self.context.save.end_ladder_run();
                self.perform(Action::Deal(GameName::Ladder(1), Slot::Ladder));
            }
            (Action::Restart, &mut Driver::Player(slot)) => match name {
                Some(name) => self.perform(Action::Deal(name, slot)),
                // A level file is still the game that the launch named, and must stay watched.
                None => self
                    .enter_game(Session::new(None, level, self.context.seed_for(None)), Driver::Player(slot)),
            },

            (Action::WatchAgain, Driver::Replay { moves, .. }) => {
                let driver = Driver::Replay { moves: std::mem::take(moves), is_paused: false };
                self.enter_game(Session::new(name, level, seed), driver);
            }
            (Action::PauseReplay, Driver::Replay { is_paused, .. }) => {
                *is_paused ^= true;
                self.lay_out();
                self.say_focus();
            }
            (Action::StepReplay, Driver::Replay { is_paused, .. }) => {
                *is_paused = true;
                play.step_replay(&mut self.context);
                self.lay_out();
            }
            _ => {}
        }
    }

    /// A game that is decided has nothing left to pause, so it goes straight to its result.
    fn pause(&mut self) {
        match &mut self.scene {
            Scene::Game(play) if play.session.game().is_over() => {
                play.skip(&mut self.context);
                self.open_card(Card::Result);
            }
            _ => self.open_card(Card::Pause),
        }
    }

    /// Deals the board of a replay, with its score to beat.
    fn challenge(&mut self, session: Session, score: Option<u64>) {
        self.context.request(Effect::ForgetLaunch);
        let mut play = Play::new(session, Driver::Player(Slot::Link), &mut self.context);
        score.into_iter().for_each(|score| play.challenge(score));
        self.enter(Scene::Game(play.into()));
    }

    fn leave(&mut self) {
        let slot = self.play().and_then(Play::slot);
        // A board that was only looked at is no unfinished game, except in a Ladder run, where it must not be redealt.
        let is_untouched = self.play().is_some_and(|play| play.session.game().state().moves_made == 0);
        let is_in_run = slot == Some(Slot::Ladder) && self.context.save.ladder_rung() > 1;
        if let Some(slot) = slot.filter(|_| is_untouched && !is_in_run) {
            self.context.save.remove(slot);
            self.context.request(Effect::Save);
        }
        self.context.request(Effect::ForgetLaunch);
        self.enter(if slot == Some(Slot::Journey) { Scene::Map } else { Scene::Title });
    }

    fn share(&mut self) {
        let Some((session, code)) = self.play().and_then(|play| Some((&play.session, play.session.code()?)))
        else {
            return;
        };
        let link = self
            .context
            .host
            .address
            .as_ref()
            .map_or(code.clone(), |address| format!("{address}?replay={code}"));
        self.copy(
            words::shared_line(&screens::title_of(session), session.game().state().score, &link),
            words::SHARED,
        );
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

    fn watch(&mut self, Replay { name, seed, moves }: Replay) {
        self.enter_game(Session::named(name, seed), Driver::Replay { moves, is_paused: false });
    }

    /// Starts a game other than the one that the launch named, so a reload must not go back to that one.
    pub(super) fn replace_game(&mut self, session: Session, slot: Slot) {
        self.context.request(Effect::ForgetLaunch);
        self.enter_game(session, Driver::Player(slot));
    }

    fn enter_game(&mut self, session: Session, driver: Driver) {
        let play = Play::new(session, driver, &mut self.context);
        self.enter(Scene::Game(play.into()));
    }

    fn enter(&mut self, scene: Scene) {
        if let Scene::Game(play) = &scene
            && let Some(slot) = play.slot()
        {
            self.context.save.put(slot, &play.session);
            self.context.request(Effect::Save);
        }
        self.scene = scene;
        self.cards.clear();
        self.lay_out();
        self.scene_layer.controls = Controls::open(&self.scene_layer.page, self.context.host.viewport.safe);
        self.show_top();
    }

    pub(super) fn open_card(&mut self, card: Card) {
        if let Card::Intro(name @ GameName::Daily(_)) = card {
            self.context.find_par(name, self.context.seed_for(Some(name)));
        }
        if let Some(slot) = self.play().and_then(Play::slot).filter(|_| card == Card::Result) {
            self.context.save.remove(slot);
            self.context.request(Effect::Save);
        }
        // One notice replaces another, so that they cannot pile up.
        self.cards.pop_if(|top| matches!(top, Card::Notice(..)));
        self.cards.push(card);
        self.show_top();
    }

    /// Another page has come to the top.
    fn show_top(&mut self) {
        self.next_card = None;
        self.release_grip();
        self.lay_out_card();
        self.card_layer.controls = Controls::open(&self.card_layer.page, self.context.host.viewport.safe);
        self.introduce();
    }

    /// Builds the pages again from the state, keeping what the player is doing to them.
    pub(super) fn lay_out(&mut self) {
        let safe = self.context.host.viewport.safe;
        self.scene_layer.page = match &mut self.scene {
            Scene::Title => screens::title(&self.context),
            Scene::Map => screens::map(&self.context),
            Scene::Game(play) => {
                play.resize(safe);
                screens::game_buttons(play)
            }
        };
        self.scene_layer.controls.fit(&self.scene_layer.page);
        self.lay_out_card();
    }

    pub(super) fn lay_out_card(&mut self) {
        let page = self.cards.last().map(|card| card.page(&self.context, self.play(), self.scene_backdrop()));
        self.card_layer.page = page.unwrap_or_default();
        self.card_layer.controls.fit(&self.card_layer.page);
    }

    /// Tells a screen reader where the player now is.
    fn introduce(&mut self) {
        match (&self.scene, self.cards.is_empty()) {
            (Scene::Game(play), true) => play.introduce(&mut self.context),
            _ => self.context.say(&self.top().page.speech.clone()),
        }
        if !self.is_steering_board() {
            self.say_focus();
        }
    }

    pub(super) fn say_focus(&mut self) {
        let Layer { page, controls } = self.top();
        let speech = page.widgets.get(controls.focus).map(|widget| widget.speech());
        self.context.say(&speech.unwrap_or_default());
    }

    pub(super) fn show_toast(&mut self, text: String) {
        self.context.say(&text);
        self.toast = Some(Toast { text, age: 0.0 });
    }
}
