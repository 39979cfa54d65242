//! The whole game as plain state: inputs go in, effects and a picture come out. It needs no window.
//!
//! One scene is on the screen (the title, the map or a game), with any cards stacked over it.

mod context;
mod draw;
mod flow;
mod games;
mod input;
pub mod io;
mod play;
mod screens;
mod script;
mod sharing;
mod start;
#[cfg(test)]
mod tests;

use macroquad::math::Rect;

use crate::paint::Backdrop;
use crate::save::Save;
use crate::sound::Sound;
use crate::view::feel::{self, Motion};
use crate::view::page::{Controls, Page};
use crate::view::tween::Time;
use crate::words;
use context::Context;
use input::Grip;
use io::{Effect, Host, Input, Pace, PointerId};
use play::Play;
use screens::{Action, Card};
pub use start::Start;

/// Seconds with nothing happening, after which frames slow down, or under reduced motion stop.
const SLOW_AFTER: f32 = 8.0;
const STOP_AFTER: f32 = feel::BANNER + 0.1;

enum Scene {
    Title,
    Map,
    Game(Box<Play>),
}

/// A page, and what the player is doing to it.
#[derive(Default)]
struct Layer {
    page: Page<Action>,
    controls: Controls,
}

struct Toast {
    text: String,
    age: f32,
}

impl Toast {
    /// Long enough to read it slowly.
    fn life(&self) -> f32 {
        feel::TOAST + self.text.len() as f32 * feel::TOAST_A_LETTER
    }
}

pub struct App {
    context: Context,
    scene: Scene,
    cards: Vec<Card>,
    scene_layer: Layer,
    /// It opens by itself once the map has shown the player's arrival.
    next_card: Option<Card>,
    /// The page of the top card.
    card_layer: Layer,
    toast: Option<Toast>,
    /// The one pointer that counts, and what it holds.
    grip: Option<(PointerId, Grip)>,
    /// Seconds since that pointer last did anything.
    grip_age: f32,
    uses_keys: bool,
    /// The path of the level file that the game was opened on.
    file: Option<String>,
    backdrop: Backdrop,
    /// How far a card has dimmed the scene, from 0 to 1.
    dim: f32,
    ambient: Time,
    /// Seconds since anything last happened.
    quiet: f32,
}

impl App {
    /// A faulty `start` opens the title screen with its message.
    pub fn new(host: Host, save: Save, start: Result<Start, String>) -> Self {
        let mut app = Self {
            context: Context::new(host, save),
            scene: Scene::Title,
            cards: Vec::new(),
            next_card: None,
            scene_layer: Layer::default(),
            card_layer: Layer::default(),
            toast: None,
            grip: None,
            grip_age: 0.0,
            uses_keys: false,
            file: None,
            backdrop: Backdrop::DUSK,
            dim: 0.0,
            ambient: Time::default(),
            quiet: 0.0,
        };
        app.launch(start);
        app.backdrop = app.scene_backdrop();
        app
    }

    /// Applies `inputs` in order, then lets `dt` real seconds pass.
    pub fn update(&mut self, inputs: &[Input], dt: f32) {
        for input in inputs {
            self.quiet = 0.0;
            self.take(input);
        }
        let (step, motion) = (dt.min(feel::LONGEST_FRAME), self.context.motion());
        self.grip_age += dt;
        self.ambient = self.ambient.after(step * motion.amount());
        self.scene_layer.controls.advance(step, motion);
        if let Some(card) = self.next_card.take_if(|_| self.scene_layer.controls.age >= feel::ARRIVAL) {
            self.open_card(card);
        }
        self.advance_card(step);
        self.advance_game(dt);
        if self.context.advance_par() && !self.cards.is_empty() {
            self.lay_out_card();
            let par = words::score_or_dash(self.context.par()).to_string();
            self.context.say(&words::say_stat(words::PAR, &par));
        }
        self.toast = self
            .toast
            .take()
            .map(|toast| Toast { age: toast.age + step, ..toast })
            .filter(|toast| toast.age < toast.life());
        let approach = 1.0 - (-step / feel::COLOR_CHANGE).exp();
        self.backdrop = self.backdrop.mix(self.scene_backdrop(), approach);
        self.dim = (self.dim + step / feel::CARD_IN * if self.cards.is_empty() { -1.0 } else { 1.0 })
            .clamp(0.0, 1.0);
        self.quiet = if self.is_active() { 0.0 } else { self.quiet + dt };
    }

    fn advance_card(&mut self, dt: f32) {
        let before = self.card_layer.controls.age;
        self.card_layer.controls.advance(dt, self.context.motion());
        let stars = self
            .play()
            .filter(|_| self.cards.last() == Some(&Card::Result))
            .map_or(0, |play| play.session.game().stars());
        for (star, lands) in (0..stars).zip(screens::STAR_LANDINGS) {
            if (before..self.card_layer.controls.age).contains(&lands) {
                self.context.sound(Sound::Star(star));
            }
        }
    }

    /// A card stops the game's clock, except that confetti goes on falling behind the result.
    fn advance_game(&mut self, dt: f32) {
        let Scene::Game(play) = &mut self.scene else { return };
        if matches!(self.cards.first(), None | Some(Card::Result)) {
            play.advance(dt, &mut self.context);
        }
        if self.cards.is_empty() && play.is_finished() {
            self.open_card(Card::Result);
        }
    }

    fn is_active(&self) -> bool {
        let is_game_active = self.cards.is_empty() && self.play().is_some_and(Play::is_active);
        is_game_active
            || self.toast.is_some()
            || self.scene_layer.controls.is_scrolling()
            || self.context.is_finding_par()
    }

    pub fn pace(&self) -> Pace {
        match self.context.motion() {
            Motion::Full if self.quiet >= SLOW_AFTER => Pace::Idle,
            Motion::Reduced if self.quiet >= STOP_AFTER => Pace::Still(
                self.play().filter(|_| self.cards.is_empty()).and_then(|play| play.next_nudge(&self.context)),
            ),
            _ => Pace::Full,
        }
    }

    /// Moves what `update` and `script` asked for to the end of `effects`.
    pub fn take_effects(&mut self, effects: &mut Vec<Effect>) {
        effects.append(&mut self.context.effects);
    }

    pub fn save_mut(&mut self) -> &mut Save {
        &mut self.context.save
    }

    /// Where swipes are played now, for Android to keep its Back gesture away.
    #[allow(dead_code, reason = "only Android asks")]
    pub fn swipe_area(&self) -> Option<Rect> {
        self.play().filter(|_| self.cards.is_empty()).map(|play| play.layout.board.tray())
    }

    /// Whether the next press may open a stored game, so that the save should be fresh.
    pub fn is_in_menus(&self) -> bool {
        self.play().is_none()
    }

    /// Whether Back would leave the game.
    pub fn is_on_title(&self) -> bool {
        matches!(self.scene, Scene::Title) && self.cards.is_empty()
    }

    fn play(&self) -> Option<&Play> {
        if let Scene::Game(play) = &self.scene { Some(play) } else { None }
    }

    /// The layer that takes input.
    fn top(&self) -> &Layer {
        if self.cards.is_empty() { &self.scene_layer } else { &self.card_layer }
    }

    fn top_mut(&mut self) -> &mut Layer {
        if self.cards.is_empty() { &mut self.scene_layer } else { &mut self.card_layer }
    }

    fn scene_backdrop(&self) -> Backdrop {
        match &self.scene {
            Scene::Title => Backdrop::DUSK,
            Scene::Map => {
                screens::map_backdrop(self.context.host.viewport, self.scene_layer.controls.scroll())
            }
            Scene::Game(play) => screens::backdrop_of(play.session.name),
        }
    }
}
