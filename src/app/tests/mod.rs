//! The whole app, played without a window.

mod access;
mod cost;
mod flow;
mod play;
mod soak;

use macroquad::math::{Vec2, vec2};

use super::io::{Effect, Host, Input, Key, Phase, Pointer, PointerId, Request, Viewport};
use super::play::Play;
use super::{App, Start};
use crate::board::testing::swap;
use crate::board::{Cell, Game, Move};
use crate::bot::{Bot, Skill};
use crate::catalog::Date;
use crate::save::Save;
use crate::view::layout::spot;

const FRAME: f32 = 1.0 / 60.0;
const FINGER: PointerId = PointerId::Finger(1);

/// A person at the app.
struct Player {
    app: App,
    /// Everything that the app has asked for.
    effects: Vec<Effect>,
    /// The save as it was last stored.
    stored: Save,
}

fn request(level: &str, seed: &str) -> Request {
    let given = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
    Request { level: given(level), seed: given(seed), ..Request::default() }
}

impl Player {
    fn launch(request: &Request, save: Save) -> Self {
        let host = Host {
            viewport: Viewport::plain(390.0, 844.0),
            today: Date { year: 2026, month: 12, day: 25 },
            entropy: 7,
            prefers_reduced_motion: false,
            has_haptics: true,
            address: Some("https://example.org/gemfall/".into()),
        };
        let mut player = Self {
            stored: save.clone(),
            app: App::new(host, save, Start::parse(request)),
            effects: Vec::new(),
        };
        player.update(&[], 0.0);
        player
    }

    fn on_title() -> Self {
        Self::launch(&Request::default(), Save::default())
    }

    fn in_game(level: &str, seed: &str) -> Self {
        let mut player = Self::launch(&request(level, seed), Save::default());
        player.settle();
        player
    }

    fn in_file(text: &str) -> Self {
        let mut player =
            Self::launch(&Request { file: Some(text.into()), ..request("mine.json", "1") }, Save::default());
        assert_eq!(player.screen(), "game", "{:?}", player.app.cards);
        player.settle();
        player
    }

    /// Kills the app, and starts it again on what it had stored.
    fn relaunch(&self, request: &Request) -> Self {
        Self::launch(request, self.stored.clone())
    }

    fn update(&mut self, inputs: &[Input], dt: f32) {
        let known = self.effects.len();
        self.app.update(inputs, dt);
        self.app.take_effects(&mut self.effects);
        if self.effects[known..].contains(&Effect::Save) {
            self.stored = self.app.context.save.clone();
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

    fn settle(&mut self) -> f32 {
        self.wait_until(|player| !player.play().is_busy())
    }

    fn screen(&self) -> &'static str {
        self.app.screen_name()
    }

    fn play(&self) -> &Play {
        self.app.play().unwrap_or_else(|| panic!("no game on {}", self.screen()))
    }

    fn game(&self) -> &Game {
        self.play().session.game()
    }

    fn moves(&self) -> u32 {
        self.game().state().moves_made
    }

    fn name(&self) -> String {
        self.play().session.name.unwrap().to_string()
    }

    fn center(&self, cell: Cell) -> Vec2 {
        self.play().layout.board.to_window(spot(cell))
    }

    fn touch(&mut self, phase: Phase, at: Vec2) {
        self.send(Input::Pointer(Pointer { id: FINGER, phase, at }));
    }

    fn tap(&mut self, at: Vec2) {
        self.touch(Phase::Down, at);
        self.touch(Phase::Up, at + vec2(1.0, 1.0));
    }

    fn swipe_move(&mut self, swap: Move) {
        let (from, to) = (self.center(swap.from), self.center(swap.to));
        [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)]
            .into_iter()
            .for_each(|(phase, at)| self.touch(phase, at));
    }

    fn swipe(&mut self, text: &str) {
        self.swipe_move(swap(text));
    }

    fn labels(&self) -> Vec<&str> {
        self.app.top().page.widgets.iter().map(|widget| &*widget.label).collect()
    }

    fn press(&mut self, label: &str) {
        let top = self.app.top();
        let widget = top.page.widgets.iter().find(|widget| widget.label == label);
        self.tap(
            top.controls
                .rect_of(widget.unwrap_or_else(|| panic!("no {label} in {:?}", self.labels())))
                .center(),
        );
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
        let mut copied = self
            .effects
            .iter()
            .filter_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None });
        copied.next_back().expect("nothing was copied").clone()
    }

    fn call(&mut self, call: &str, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.app.script(call, arguments).unwrap()).unwrap()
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
