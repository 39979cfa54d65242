//! Sends each input to the card, the page or the board that it is meant for.

use super::io::{Effect, Input, Key, Phase, Pointer};
use super::screens::{Action, Card};
use super::{App, Layer, Scene};
use crate::board::Direction;
use crate::save::Trouble;
use crate::view::feel;
use crate::view::page::Adjust;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    Page,
    Board,
}

impl App {
    pub(super) fn take(&mut self, input: &Input) {
        match input {
            &Input::Pointer(pointer) => self.point(pointer),
            &Input::Wheel(pixels) => {
                let Layer { page, controls } = self.top_mut();
                controls.wheel(page, pixels);
            }
            &Input::Key(key) => self.key(key),
            Input::Back => self.go_back(),
            Input::Paste(text) => self.paste(text),
            &Input::Resized(viewport) => {
                self.context.host.viewport = viewport;
                self.release_grip();
                self.lay_out();
            }
            Input::Hidden => self.release_grip(),
            &Input::Today(today) => {
                self.context.host.today = today;
                self.lay_out();
            }
            &Input::PrefersReducedMotion(prefers) => {
                self.context.host.prefers_reduced_motion = prefers;
                self.lay_out();
            }
            Input::SaveTrouble(trouble) => self.show_toast(match trouble {
                Trouble::Recovered => words::SAVE_RECOVERED.into(),
                Trouble::Lost => words::SAVE_LOST.into(),
                Trouble::FromNewerVersion => words::SAVE_IS_NEWER.into(),
                Trouble::CannotSave(cause) => words::cannot_save(cause),
            }),
            Input::LevelFileChanged(bytes) => self.reload_file(bytes),
        }
    }

    fn point(&mut self, Pointer { id, phase, at }: Pointer) {
        // A resting palm, or a release that never came, must not lock everything else out.
        let takes_over = phase == Phase::Down && self.grip_age >= feel::GRIP_EXPIRES;
        if self.grip.is_some_and(|(owner, _)| owner != id) && !takes_over {
            return;
        }
        self.grip_age = 0.0;
        let grip = self.grip.map(|(_, grip)| grip);
        let layer = if self.cards.is_empty() { &mut self.scene_layer } else { &mut self.card_layer };
        let adjusted = match (phase, grip, &mut self.scene) {
            (Phase::Down, ..) => return self.press(Pointer { id, phase, at }),
            (Phase::Cancel, ..) => return self.release_grip(),
            (Phase::Move, Some(Grip::Board), Scene::Game(play)) => return play.drag(at, &mut self.context),
            (Phase::Up, Some(Grip::Board), Scene::Game(play)) => {
                self.grip = None;
                return play.release(at, &mut self.context);
            }
            (Phase::Move, ..) => layer.controls.point(&layer.page, at),
            (Phase::Up, ..) => {
                self.grip = None;
                layer.controls.release(&layer.page, at)
            }
        };
        self.work(adjusted);
    }

    fn press(&mut self, Pointer { id, at, .. }: Pointer) {
        self.release_grip();
        self.uses_keys = false;
        if self.is_result_new() {
            return;
        }
        let Layer { page, controls } = self.top_mut();
        if controls.press(page, at) {
            self.grip = Some((id, Grip::Page));
        } else if let (Scene::Game(play), true) = (&mut self.scene, self.cards.is_empty()) {
            self.grip = play.press(at, &mut self.context).then_some((id, Grip::Board));
        }
    }

    /// A tap or a key that was meant for the board must not dismiss a card that has only just appeared.
    fn is_result_new(&self) -> bool {
        self.cards.last() == Some(&Card::Result) && self.card_layer.controls.age < feel::RESULT_IGNORES_TAPS
    }

    /// Forgets the pointer that is down, so that its release does nothing.
    pub(super) fn release_grip(&mut self) {
        self.grip = None;
        self.scene_layer.controls.cancel();
        self.card_layer.controls.cancel();
        if let Scene::Game(play) = &mut self.scene {
            play.cancel_drag();
        }
    }

    /// Whether the keys move the board's cursor rather than a page's focus.
    pub(super) fn is_steering_board(&self) -> bool {
        self.cards.is_empty() && self.play().is_some_and(|play| play.slot().is_some())
    }

    fn key(&mut self, key: Key) {
        self.uses_keys = true;
        let direction = match key {
            Key::Up => Some(Direction::Up),
            Key::Down => Some(Direction::Down),
            Key::Left => Some(Direction::Left),
            Key::Right => Some(Direction::Right),
            _ => None,
        };
        if key == Key::Confirm && self.is_result_new() {
            return;
        }
        let (is_steering_board, is_on_title) = (self.is_steering_board(), self.is_on_title());
        match (&mut self.scene, direction, key) {
            (Scene::Game(play), _, Key::Goals) => self.context.say(&words::say_standing(play.session.game())),
            (Scene::Game(play), Some(direction), _) if is_steering_board => {
                play.steer(direction, &mut self.context)
            }
            (Scene::Game(play), _, Key::Confirm) if is_steering_board => play.confirm(&mut self.context),
            (Scene::Game(play), _, Key::Escape | Key::Pause) if is_steering_board => {
                let has_let_go = key == Key::Escape && play.let_go(&mut self.context);
                if !has_let_go {
                    self.go_back();
                }
            }
            (_, _, Key::Hint) if is_steering_board => self.perform(Action::Hint),
            (_, Some(direction), _) => self.steer_page(direction),
            (_, _, Key::Confirm) => self.work(Some((self.top().controls.focus, Adjust::Press))),
            (_, _, Key::Escape | Key::Pause) if self.cards.last() == Some(&Card::Pause) => {
                self.perform(Action::Close)
            }
            (_, _, Key::Escape) if !is_on_title => self.go_back(),
            _ => {}
        }
    }

    fn steer_page(&mut self, direction: Direction) {
        let safe = self.context.host.viewport.safe;
        let Layer { page, controls } = self.top_mut();
        match controls.steer(page, direction, safe) {
            None => self.say_focus(),
            adjusted => self.work(adjusted),
        }
    }

    /// Does what a widget of the top page stands for.
    fn work(&mut self, adjusted: Option<(usize, Adjust)>) {
        let Some((widget, adjust)) =
            adjusted.and_then(|(index, adjust)| Some((self.top().page.widgets.get(index)?, adjust)))
        else {
            return;
        };
        match widget.action.clone() {
            Action::Change(setting) => {
                setting.change(adjust, &mut self.context);
                self.lay_out_card();
                self.say_focus();
            }
            action => self.perform(action),
        }
        // After any change of volume, so that it is heard at the new one.
        self.context.sound(crate::sound::Sound::Button);
    }

    /// Goes up one screen. A game is paused or left, never discarded.
    fn go_back(&mut self) {
        match self.cards.last() {
            Some(Card::Pause | Card::Result) => self.perform(Action::Leave),
            Some(_) => self.perform(Action::Close),
            None if self.is_on_title() => self.context.request(Effect::Leave),
            None if self.is_steering_board() => self.perform(Action::Open(Card::Pause)),
            None => self.perform(Action::Leave),
        }
    }
}
