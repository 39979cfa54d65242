//! The whole game as plain state: inputs go in, effects and a picture come out. It needs no window.
//!
//! One scene is on the screen (the title, the map, a game and so on), with any cards stacked over it.

mod action;
mod analysis;
mod cards;
mod context;
mod daily;
mod daily_bots;
mod game_view;
mod herald;
mod input;
pub mod io;
mod landscapes;
mod language;
mod list_page;
mod notices;
mod order;
mod par;
mod reel;
mod route;
mod rows;
mod safekeeping;
mod scene;
mod scenes;
mod screens;
mod script;
mod sharing;
mod start;
#[cfg(test)]
mod tests;
mod typed_line;
mod windows;
mod workshop;

use macroquad::math::Rect;

use crate::paint::{Backdrop, Canvas, Tier};
use crate::save::{Save, SaveStore};
use crate::view::feel::{self, Motion};
use crate::view::tween::{Time, progress};
use crate::words;
use action::{Action, Card};
use analysis::Analysis;
use context::Context;
use herald::Herald;
use input::InputRouter;
use io::{Effect, Host, Input, Pace, Phase, Pointer};
use order::{Order, WorkshopCard};
use safekeeping::Safekeeping;
use screens::{OpenPage, Screens};
pub use start::Start;

/// Seconds with nothing happening, after which frames slow down, or under reduced motion stop.
const SLOW_AFTER: f32 = 8.0;
const STOP_AFTER: f32 = feel::BANNER + 0.1;
/// By then all that still moves has come to rest, having slowed down over the last few seconds.
const REST_AFTER: f32 = 60.0;
const SETTLING: f32 = 4.0;

pub struct App {
    context: Context,
    screens: Screens,
    router: InputRouter,
    safekeeping: Safekeeping,
    herald: Herald,
    /// False while the page is still fetching the code that a first board does not need.
    pub has_all_code: bool,
    /// The path of the level file that the game was opened on.
    file: Option<String>,
    backdrop: Backdrop,
    ambient: Time,
    /// Seconds since anything last happened.
    quiet: f32,
    /// As the music was last told it.
    heat: u8,
}

impl App {
    /// A faulty `start` opens the title screen with its message.
    pub fn new(host: Host, save: Save, start: Result<Start, String>) -> Self {
        let mut context = Context::new(host, save);
        if let Some(choice) = context.host.languages.asked {
            language::choose(choice, &mut context);
        }
        language::follow(&mut context);
        let (file, warnings) = match &start {
            Ok(Start::File { path, warnings, .. }) => (Some(path.clone()), warnings.clone()),
            _ => (None, None),
        };
        let mut screens = match start {
            Ok(start) => Screens::new(route::first_action(start, &context), &mut context),
            Err(message) => {
                // What this release does not know, a newer one may.
                context.request(Effect::SeekNewerRelease(String::new()));
                // Or every reload would show it again.
                context.request(Effect::ForgetLaunch);
                Screens::new(Action::Open(Card::Notice(words::CANNOT_OPEN, message)), &mut context)
            }
        };
        if let Some(warnings) = warnings {
            context.tell(words::level_warnings(&warnings));
        }
        if screens.play().is_some_and(|play| play.session().is_begun() || play.thought_ms() > 0) {
            screens.stop_clock(&mut context);
        }
        let backdrop = screens.backdrop(&context);
        Self {
            context,
            screens,
            router: InputRouter::default(),
            safekeeping: Safekeeping::default(),
            herald: Herald::default(),
            has_all_code: true,
            file,
            backdrop,
            ambient: Time::default(),
            quiet: 0.0,
            heat: 0,
        }
    }

    /// Takes in what another window has saved, if these inputs, or the time about to pass, could act on it.
    pub fn catch_up(&mut self, store: &mut SaveStore, inputs: &[Input]) {
        let could_act = |input: &Input| match input {
            Input::Pointer(Pointer { phase: Phase::Move, .. }) => self.router.is_gripping(),
            Input::Resized(_) | Input::Hidden => false,
            _ => true,
        };
        if inputs.iter().any(could_act) || self.screens.play().is_some_and(|play| play.has_kept_swipe()) {
            self.catch_up_now(store, inputs.contains(&Input::Shown));
        }
    }

    /// A game in play has no need of My levels, unless the player has been away.
    pub fn catch_up_now(&mut self, store: &mut SaveStore, was_away: bool) {
        self.sync(store, SaveStore::catch_up);
        if was_away || self.screens.top_card().is_some() || self.screens.scene.game().is_none() {
            self.sync(store, SaveStore::catch_up_with_levels);
        }
    }

    /// Answers [`Effect::Save`].
    pub fn store(&mut self, store: &mut SaveStore) {
        self.sync(store, SaveStore::store);
        self.herald.is_up_to_date = false;
    }

    fn sync(&mut self, store: &mut SaveStore, way: windows::Way) {
        if windows::sync(store, way, &mut self.screens, &mut self.router, &mut self.context) {
            self.quiet = 0.0;
        }
    }

    /// Applies `inputs` in order, then lets `dt` real seconds pass.
    pub fn update(&mut self, inputs: &[Input], dt: f32) {
        for input in inputs {
            self.quiet = 0.0;
            self.take(input);
            self.follow_language();
        }
        let liveliness = 1.0 - progress(self.quiet - (REST_AFTER - SETTLING), SETTLING);
        let step = dt.min(feel::LONGEST_FRAME);
        let context = &mut self.context;
        self.ambient = self.ambient.after(step * liveliness * context.motion().amount());
        self.router.advance(dt);
        self.screens.advance(dt * liveliness, context);
        self.safekeeping.advance(&mut self.screens, context);
        daily_bots::advance(&mut self.screens, context);
        let play = self.screens.play().filter(|_| self.screens.top_card().is_none());
        let heat = play.and_then(|play| play.multiplier()).unwrap_or(0);
        if std::mem::replace(&mut self.heat, heat) != heat {
            context.request(Effect::Heat(heat));
        }
        if self.has_all_code {
            self.herald.advance(step, &mut self.screens, context);
        }
        context.toast = context.toast.take().and_then(|toast| toast.older(step));
        let approach = 1.0 - (-step / feel::COLOR_CHANGE).exp();
        self.backdrop = self.backdrop.mix(self.screens.backdrop(context), approach);
        let is_active = self.screens.is_active() || context.toast.is_some() || context.par.is_being_found();
        let is_active = is_active || self.awaited_analysis().is_some() || self.herald.banner().is_some();
        self.quiet = if is_active { 0.0 } else { self.quiet + dt };
    }

    fn follow_language(&mut self) {
        if language::follow(&mut self.context) {
            // It is in the last language, whose glyphs may be gone.
            self.context.toast = None;
            self.screens.lay_out(&self.context);
            self.context.say(words::say_setting(words::LANGUAGE, words::language().own_name()));
        }
    }

    /// The review that the card on top is waiting for.
    fn awaited_analysis(&self) -> Option<&Analysis> {
        let is_awaited = matches!(self.screens.top_card(), Some(Card::Summary(_)));
        self.context.analysis.as_ref().filter(|analysis| is_awaited && !analysis.is_done())
    }

    fn take(&mut self, input: &Input) {
        let is_typing = self.is_typing();
        let Self { context, screens, router, .. } = self;
        match input {
            &Input::Pointer(pointer) => router.point(pointer, screens, context),
            &Input::Key(key) => router.key(key, screens, context),
            &Input::Wheel(pixels) => {
                let OpenPage { page, controls } = screens.top_mut();
                controls.wheel(page, pixels);
            }
            Input::Back => input::go_back(screens, context),
            Input::Paste(text) if is_typing => {
                context.typing.insert(text);
                screens.lay_out_card(context);
            }
            &Input::Keystroke(keystroke) => {
                context.typing.strike(keystroke);
                screens.lay_out_card(context);
            }
            Input::Typed(text) => {
                context.typing.answer(text);
                screens.perform(Order::Typed.into(), context);
            }
            Input::Dropped(bytes) => {
                let next = sharing::open_dropped(bytes, context);
                screens.perform(next, context);
            }
            Input::DropFailed(cause) => screens.perform(sharing::cannot_open(cause.clone()), context),
            Input::Paste(text) => {
                let next = sharing::paste(text, screens.scene.game().is_some(), context);
                screens.perform(next, context);
            }
            Input::Received(text) => {
                let next = sharing::receive(text, context);
                screens.perform(next, context);
            }
            &Input::Copied(is_copied) => sharing::report_copy(is_copied, context),
            &Input::StorageAtRisk(risk) => self.safekeeping.risk = Some(risk),
            &Input::Resized(viewport) => {
                context.host.viewport = viewport;
                router.let_go(screens);
                screens.lay_out(context);
            }
            Input::Hidden => {
                router.let_go(screens);
                screens.stop_clock(context);
            }
            // It only makes `catch_up` look.
            Input::Shown => {}
            &Input::Today(today) => {
                let was_today = context.todays_daily();
                context.host.today = today;
                screens.follow_date(was_today, context);
            }
            &Input::PrefersReducedMotion(prefers) => {
                context.host.prefers_reduced_motion = prefers;
                screens.lay_out(context);
            }
            &Input::SystemLanguage(language) => {
                context.host.languages.system = language;
                screens.lay_out_card(context);
            }
            &Input::LanguageFetched(language, messages) => {
                if language::receive(language, messages, context) {
                    self.follow_language();
                    self.context.tell(words::language_missing(language.own_name()));
                    // A host that has a newer release may have taken this one's files away.
                    self.context.request(Effect::SeekNewerRelease(String::new()));
                }
            }
            Input::GlyphsFetched => screens.lay_out(context),
            Input::SaveTrouble(trouble) => windows::report(trouble, context),
            Input::LevelFileChanged(bytes) => {
                if let Some((path, play)) = self.file.as_ref().zip(screens.play_mut()) {
                    let next = play.reload_level(path, bytes, context);
                    screens.perform(next, context);
                }
            }
        }
    }

    /// The frame, from the background up. Drawing only reads.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.backdrop(self.backdrop);
        canvas.set_time(self.ambient.0);
        canvas.set_shapes(self.context.save.settings.shapes);
        canvas.set_scenery(self.context.save.settings.scenery);
        self.screens.draw(canvas, &self.context, self.backdrop, self.ambient, self.router.uses_keys);

        let safe = self.context.host.viewport.safe;
        let pen = canvas.save();
        canvas.tier(Tier::Overlay);
        if !self.context.is_saving {
            notices::draw_not_saving(canvas, safe);
        }
        if self.herald.banner().is_some() && self.context.toast.is_none() {
            self.herald.draw(canvas, &self.screens, &self.context);
        }
        if let Some(toast) = &self.context.toast {
            // Pieces are drawn over text, so it keeps to the edge where no page has any.
            let is_in_game = self.swipe_area().is_some() && self.screens.scene.game().is_some();
            let played = self.screens.scene.game().filter(|_| is_in_game && self.screens.play().is_some());
            let room = played.and_then(|(_, view)| view.layout.toast_room());
            toast.draw(canvas, room.unwrap_or(safe), is_in_game);
        }
        canvas.restore(pen);
    }

    /// Does about half a millisecond of work that can wait, such as a review's. True if there is more.
    pub fn think(&mut self) -> bool {
        if self.screens.awaited_par.is_some() {
            self.context.par.advance();
            return self.context.par.is_being_found();
        }
        match self.awaited_analysis() {
            Some(analysis) => analysis.think(),
            None => self.screens.scene.think(),
        }
    }

    pub fn pace(&self) -> Pace {
        match self.context.motion() {
            _ if self.quiet >= REST_AFTER => Pace::Still(None),
            Motion::Full if self.quiet >= SLOW_AFTER => Pace::Idle,
            Motion::Reduced if self.quiet >= STOP_AFTER => {
                let next_change = self.screens.scene.next_change(&self.context);
                Pace::Still(next_change.filter(|_| self.screens.top_card().is_none()))
            }
            _ => Pace::Full,
        }
    }

    /// One call of `window.__game`: its name, and its arguments as a JSON array. The answer is JSON.
    #[allow(dead_code, reason = "only the page calls it")]
    pub fn script(&mut self, call: &str, arguments: &str) -> Result<String, String> {
        if script::is_command(call) {
            self.quiet = 0.0;
        }
        script::call(call, arguments, &mut self.screens, &mut self.context)
    }

    /// Moves what the app has asked for to the end of `effects`.
    pub fn take_effects(&mut self, effects: &mut Vec<Effect>) {
        effects.append(&mut self.context.effects);
    }

    /// Where swipes are played now, for Android to keep its Back gesture away.
    pub fn swipe_area(&self) -> Option<Rect> {
        let (_, frame) = self.screens.scene.board().filter(|_| self.screens.top_card().is_none())?;
        Some(frame.tray())
    }

    /// Whether the keyboard's letters are text, and not commands.
    pub fn is_typing(&self) -> bool {
        self.screens.top_card() == Some(&Card::Workshop(WorkshopCard::Typing))
    }

    /// Whether Back would leave the game.
    #[allow(dead_code, reason = "the desktop has no Back")]
    pub fn is_on_title(&self) -> bool {
        self.screens.is_on_title()
    }

    /// Whether Tab would go round the end of the buttons, where a page must let the focus out.
    #[allow(dead_code, reason = "only the page asks")]
    pub fn is_at_last_stop(&self, is_forward: bool) -> bool {
        input::next_stop(is_forward, &self.screens).1
    }
}
