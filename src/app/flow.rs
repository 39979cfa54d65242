//! Which screen follows which.

use super::io::Effect;
use super::play::Play;
use super::screens::{self, Action, Card};
use super::{App, Layer, Scene, Toast};
use crate::catalog::GameName;
use crate::save::Slot;
use crate::sound::Sound;
use crate::view::page::Controls;
use crate::words;

impl App {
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
            Action::Resume(name) => self.resume(name),
            Action::Deal(name, slot) => self.deal(name, slot),
            Action::Restart => self.restart(),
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
            Action::Export => self.export(),
            Action::Share => self.share(),
            Action::AskForText(question) => self.context.request(Effect::AskForText(question)),
            Action::Hint => {
                if let Scene::Game(play) = &mut self.scene {
                    play.ask_for_hint();
                }
            }
            Action::Replay(control) => self.control_replay(control),
            // A setting needs to know how it was worked, so `input` applies it.
            Action::Change(_) => {}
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

    pub(super) fn enter(&mut self, scene: Scene) {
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
