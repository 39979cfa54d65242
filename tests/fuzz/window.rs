//! The whole app on what a reader accepted, steered by the first bytes of the input.

use std::cell::RefCell;

use macroquad::math::vec2;

use super::samples::TODAY;
use crate::app::io::{Effect, Host, Input, Languages, Phase, Pointer, PointerId, Request};
use crate::app::{App, Start};
use crate::board::Move;
use crate::formats::json::Json;
use crate::paint::Canvas;
use crate::save::SaveStore;
use crate::save::testing::Memory;
use crate::words::Language;

pub const ROUTE_BYTES: usize = 5;

/// Each byte up to the first zero is a step: Back, a move, or a tap on a button.
#[derive(Clone, Copy)]
pub struct Route(pub [u8; ROUTE_BYTES]);

impl Route {
    /// A window costs as much as a hundred readings, so a route with no step opens none.
    pub fn follow(self, open: impl FnOnce() -> Window) {
        if self.0[0] != 0 {
            let mut window = open();
            self.0.into_iter().take_while(|&step| step != 0).for_each(|step| window.take(step));
        }
    }
}

pub struct Window {
    app: App,
    store: SaveStore,
}

impl Window {
    pub fn open(request: &Request, storage: Memory) -> Self {
        let (store, save, trouble) = storage.open();
        let host = Host::made_up(TODAY, Languages::embedded(Language::English));
        let mut window = Self { app: App::new(host, save, Start::parse(request)), store };
        window.run(&Vec::from_iter(trouble.map(Input::SaveTrouble)));
        window
    }

    pub fn on_title() -> Self {
        Self::open(&Request::default(), Memory::default())
    }

    pub fn given(mut self, input: Input) -> Self {
        self.run(&[input]);
        self
    }

    /// One call of `window.__game`. Null if it is refused.
    pub fn call(&mut self, call: &str, arguments: &str) -> Json {
        let answer = self.app.script(call, arguments);
        answer.map_or(Json::NULL, |answer| Json::parse(&answer).expect("an answer is JSON"))
    }

    fn take(&mut self, step: u8) {
        let seen = self.call("observe", "[]");
        let pick = |key| {
            let items = seen.get(key).as_list()?;
            items.get(usize::from(step).checked_rem(items.len())?)
        };
        let swap = pick("legal").and_then(|swap| Move::parse(swap.as_str()?).ok());
        match (step, swap, pick("buttons")) {
            (192.., Some(Move { from, to }), _) => {
                let [from, to] = [from, to].map(|cell| Json::from_iter([cell.row(), cell.column()]));
                self.call("act", &format!(r#"[{{"action":"swap","from":{from},"to":{to}}}]"#));
                self.run(&[]);
            }
            (16.., _, Some(button)) => {
                let [x, y] = ["x", "y"].map(|key| button.get(key).to_string().parse().expect("a number"));
                let touch = |phase| Input::Pointer(Pointer { id: PointerId::Mouse, phase, at: vec2(x, y) });
                self.run(&[touch(Phase::Down), touch(Phase::Up)]);
            }
            _ => self.run(&[Input::Back]),
        }
    }

    /// Frames as the platform's loop runs them, until a tap would no longer be the second of a double tap.
    fn run(&mut self, inputs: &[Input]) {
        thread_local!(static CANVAS: RefCell<Canvas> = RefCell::new(Canvas::new()));
        for inputs in [inputs, &[], &[]] {
            self.app.catch_up(&mut self.store, inputs);
            self.app.update(inputs, 0.5);
            let mut effects = Vec::new();
            self.app.take_effects(&mut effects);
            if effects.contains(&Effect::Save) {
                self.app.store(&mut self.store);
            }
        }
        self.app.think();
        CANVAS.with_borrow_mut(|canvas| {
            canvas.begin(vec2(390.0, 844.0), 1.0);
            self.app.draw(canvas);
        });
    }
}
