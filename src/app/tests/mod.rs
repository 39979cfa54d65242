//! The whole app, played without a window.

mod access;
mod blitz;
mod challenge;
mod claims;
mod collection;
mod cost;
mod daily;
mod early;
mod ending;
mod flow;
mod keeping;
mod languages;
mod legibility;
mod map;
mod platforms;
mod play;
mod puzzles;
mod review;
mod soak;
mod taps;
mod toys;
mod windows;
mod workshop;

use macroquad::math::{Vec2, vec2};

use super::game_view::GameView;
use super::io::{Effect, Host, Input, Key, Languages, Phase, Pointer, PointerId, Request, Viewport};
use super::scenes::Play;
use super::{App, Start};
use crate::board::testing::swap;
use crate::board::{Cell, Game, Move};
use crate::bot::{Bot, Skill};
use crate::catalog::Campaign::Journey;
use crate::catalog::Date;
use crate::save::testing::Memory;
use crate::save::{Save, SaveStore};
use crate::session::Session;
use crate::view::feel;
use crate::view::layout::spot;
use crate::words::Language;

const FRAME: f32 = 1.0 / 60.0;
const TODAY: Date = Date { year: 2026, month: 12, day: 25 };
const FINGER: PointerId = PointerId::Finger(1);

/// A person at the app.
struct Player {
    app: App,
    /// Everything that the app has asked for.
    effects: Vec<Effect>,
    storage: Memory,
    store: SaveStore,
}

fn request(level: &str, seed: &str) -> Request {
    let given = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
    Request { level: given(level), seed: given(seed), ..Request::default() }
}

impl Player {
    fn launch(request: &Request, save: Save) -> Self {
        Self::open(request, Memory::with(&save))
    }

    /// A new window on this storage.
    fn open(request: &Request, storage: Memory) -> Self {
        Self::open_with(request, storage, Languages::embedded(Language::English))
    }

    fn open_with(request: &Request, storage: Memory, languages: Languages) -> Self {
        let (store, save, trouble) = storage.open();
        let host = Host::made_up(TODAY, languages);
        let app = App::new(host, save, Start::parse(request));
        let mut player = Self { app, effects: Vec::new(), storage, store };
        player.update(&Vec::from_iter(trouble.map(Input::SaveTrouble)), 0.0);
        player
    }

    fn on_title() -> Self {
        Self::launch(&Request::default(), Save::default())
    }

    /// With level 2 open.
    fn on_map() -> Self {
        let mut save = Save::default();
        save.records.skip(Journey, 1);
        let mut player = Self::launch(&Request::default(), save);
        player.press("Journey");
        assert_eq!(player.screen(), "map");
        player
    }

    fn in_game(level: &str, seed: &str) -> Self {
        let mut player = Self::launch(&request(level, seed), Save::default());
        player.settle();
        player
    }

    fn in_file(text: &str) -> Self {
        let mut player =
            Self::launch(&Request { file: Some(text.into()), ..request("mine.json", "1") }, Save::default());
        assert_eq!(player.screen(), "game", "{:?}", player.app.screens.top_card());
        player.settle();
        player
    }

    /// Another window, on a copy of what this one has stored.
    fn relaunch(&self, request: &Request) -> Self {
        let copy = Memory::default();
        copy.0.borrow_mut().by_name = self.storage.entries();
        Self::open(request, copy)
    }

    /// Another window that shares this one's storage.
    fn second_window(&self, request: &Request) -> Self {
        Self::open(request, self.storage.clone())
    }

    fn stored(&self) -> Save {
        self.storage.open().1
    }

    /// A frame, as the platform's loop runs it.
    fn update(&mut self, inputs: &[Input], dt: f32) {
        self.app.catch_up(&mut self.store, inputs);
        self.app.update(inputs, dt);
        self.take_effects();
    }

    fn take_effects(&mut self) {
        let known = self.effects.len();
        self.app.take_effects(&mut self.effects);
        if self.effects[known..].contains(&Effect::Save) {
            self.app.store(&mut self.store);
            self.app.take_effects(&mut self.effects);
        }
    }

    fn send(&mut self, input: Input) {
        self.update(&[input], 0.0);
    }

    fn key(&mut self, key: Key) {
        self.send(Input::Key(key));
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.update(&[], FRAME));
    }

    /// Returns how many seconds that took.
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> f32 {
        for frame in 0..60 * 600 {
            if is_done(self) {
                return frame as f32 * FRAME;
            }
            self.update(&[], FRAME);
        }
        panic!("still waiting after ten minutes, on {}", self.screen());
    }

    fn is_busy(&self) -> bool {
        self.view().is_busy() || self.app.screens.play().is_some_and(Play::has_kept_swipe)
    }

    fn settle(&mut self) -> f32 {
        self.wait_until(|player| !player.is_busy())
    }

    fn screen(&self) -> &'static str {
        self.app.screens.name()
    }

    fn play(&self) -> &Play {
        self.app.screens.play().unwrap_or_else(|| panic!("no game is played on {}", self.screen()))
    }

    fn shown_game(&self) -> (&Session, &GameView) {
        self.app.screens.scene.game().unwrap_or_else(|| panic!("no game on {}", self.screen()))
    }

    fn session(&self) -> &Session {
        self.shown_game().0
    }

    fn view(&self) -> &GameView {
        self.shown_game().1
    }

    fn game(&self) -> &Game {
        self.session().game()
    }

    fn toast(&self) -> &str {
        self.app.context.toast.as_ref().map_or("", |toast| &toast.text)
    }

    /// All the text of the top page.
    fn page_text(&self) -> &str {
        &self.app.screens.top().page.speech
    }

    fn moves(&self) -> u32 {
        self.game().state().moves_made
    }

    fn name(&self) -> String {
        self.session().name.unwrap().to_string()
    }

    fn center(&self, cell: Cell) -> Vec2 {
        self.view().layout.board.to_window(spot(cell))
    }

    fn touch(&mut self, phase: Phase, at: Vec2) {
        self.send(Input::Pointer(Pointer { id: FINGER, phase, at }));
    }

    fn tap(&mut self, at: Vec2) {
        self.touch(Phase::Down, at);
        self.touch(Phase::Up, at + vec2(1.0, 1.0));
    }

    fn swipe_move(&mut self, swap: Move) {
        let from = self.center(swap.from);
        let to = self.center(swap.to);
        [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)]
            .into_iter()
            .for_each(|(phase, at)| self.touch(phase, at));
    }

    fn swipe(&mut self, text: &str) {
        self.swipe_move(swap(text));
    }

    fn labels(&self) -> Vec<&str> {
        self.app.screens.top().page.widgets.iter().map(|widget| &*widget.label).collect()
    }

    fn button(&self, label: &str) -> Vec2 {
        let top = self.app.screens.top();
        let widget = top.page.widgets.iter().find(|widget| widget.label == label);
        top.controls.rect_of(widget.unwrap_or_else(|| panic!("no {label} in {:?}", self.labels()))).center()
    }

    /// A single tap: it first lets the time of a double tap pass.
    fn press(&mut self, label: &str) {
        (0..2).for_each(|_| self.app.router.advance(feel::DOUBLE_TAP));
        self.tap(self.button(label));
    }

    fn press_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.press(label));
    }

    /// Swipes the first legal move this many times, and lets the board settle.
    fn make_moves(&mut self, count: u32) {
        self.settle();
        for _ in 0..count {
            self.swipe_move(self.game().legal_moves().iter().next().unwrap());
            self.settle();
        }
    }

    /// Plays until the result card takes taps.
    fn play_out(&mut self, skill: Skill) {
        let mut bot = Bot::new(skill, 1);
        self.settle();
        while let Some(swap) = bot.choose(self.game()) {
            self.swipe_move(swap);
            self.settle();
        }
        self.wait_until(|player| player.screen() == "result");
        self.wait(0.8);
    }

    fn last_said(&self) -> &str {
        let mut said = self
            .effects
            .iter()
            .filter_map(|effect| if let Effect::Speak(text) = effect { Some(text) } else { None });
        said.next_back().expect("nothing was said")
    }

    fn last_copied(&self) -> String {
        let mut copied = self.effects.iter().filter_map(|effect| {
            if let Effect::Copy(text) | Effect::Share(text) = effect { Some(text) } else { None }
        });
        copied.next_back().expect("nothing was copied").clone()
    }

    fn call(&mut self, call: &str, arguments: &str) -> serde_json::Value {
        let answer = self.app.script(call, arguments).unwrap();
        self.take_effects();
        serde_json::from_str(&answer).unwrap()
    }
}

/// `b1b2` matches three at the top left and `e4e5` three at the bottom right; neither disturbs the other.
const TWO_MATCHES: &str = r#"{"rules": "classic", "refill": "OPOYOYOPOPYP", "board": [
    "G R B Y G B", "R Y R G B Y", "B G Y B Y G", "Y B G Y R B", "G Y B R G R"]}"#;

/// The busiest turn there is: `f6g6` swaps two rainbows on the largest board.
fn two_rainbows() -> String {
    let rows: Vec<_> = (0..12)
        .map(|row| format!("\"{}\"", if row == 5 { ".....**.....".into() } else { ".~".repeat(12) }))
        .collect();
    format!(r#"{{"goals": {{"collect": {{"R": 900}}, "clear": ["ice"]}}, "board": [{}]}}"#, rows.join(","))
}
