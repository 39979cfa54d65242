//! The game's one loop: inputs, update, effects, sound, picture, and the wait for the next frame.

use std::cell::RefCell;

use macroquad::conf::{Conf, UpdateTrigger};

use super::events::{InputQueue, WindowEvent};
use super::timing::{Clock, Vigil};
use crate::app::io::{Effect, Haptic, Host, Input, LineRequest, Pace, Viewport};
use crate::app::{App, Start};
use crate::catalog::Date;
use crate::paint::{Canvas, GlyphPack, Renderer, Shader, ShaderSupply};
use crate::save::{SaveStore, Storage};
use crate::sound::{Device, Player};
use crate::words::Language;

const DATE_CHECK_SECONDS: f64 = 10.0;
/// These two are counted from a frame's start.
const MAKE_SOUND_UNTIL_SECONDS: f64 = 0.003;
const THINK_UNTIL_SECONDS: f64 = 0.009;
/// At a time. It bounds the work where the clock is too coarse to.
const MOST_THOUGHTS: u32 = 40;

/// What the loop needs from the system under it. Only `host`, `storage` and the effects may allocate.
pub trait Platform: Sized + 'static {
    type Speaker: Device;
    /// Whether the screen sleeps sooner than a player may think, so that `keep_awake` is needed.
    const SLEEPS_SOON: bool = true;
    /// With the embedded ones, a frame waits while a landscape's is compiled.
    const SHADERS: ShaderSupply = Shader::embedded;

    /// The events that bring a frame, where miniquad's loop blocks. The page asks for frames itself.
    fn frame_triggers() -> UpdateTrigger {
        UpdateTrigger { key_down: true, touch: true, ..UpdateTrigger::default() }
    }
    /// Logical pixels to one unit of miniquad's wheel events.
    fn wheel_unit(&self) -> f32 {
        1.0
    }
    fn host(&self) -> Host;
    fn storage(&self) -> Box<dyn Storage>;
    /// Seconds on a clock that never goes back.
    fn now(&self) -> f64;
    /// Seconds on a clock that also runs during a frame, where [`Platform::now`] may stand still.
    fn stopwatch(&self) -> f64 {
        self.now()
    }
    fn today(&self) -> Date;
    fn viewport(&self) -> Viewport;
    fn speaker(&self) -> Self::Speaker;
    /// False while the system has given its sound to a call or another app.
    fn may_play_music(&self) -> bool {
        true
    }
    /// False until the page has the code that it fetches after the first frame.
    fn has_all_code(&self) -> bool {
        true
    }
    /// Only where a language is not at hand. The answer comes later.
    fn fetch_language(&mut self, _language: Language) {}
    /// Called for every frame that lacks these glyphs.
    fn fetch_glyphs(&mut self, _pack: GlyphPack) {}
    /// Adds the inputs that do not come through the window.
    fn poll(&mut self, _inputs: &mut Vec<Input>) {}
    fn window_event(&mut self, _event: WindowEvent, _inputs: &mut Vec<Input>) {}

    fn keep_awake(&mut self, _is_wanted: bool) {}
    fn vibrate(&mut self, _haptic: Haptic) {}
    fn speak(&mut self, _text: &str) {}
    /// Whether the clipboard took it, or `None` when the answer comes later.
    fn copy(&mut self, text: &str) -> Option<bool>;
    /// Opens the system's share sheet. Where there is none, it copies.
    fn share(&mut self, text: &str) -> Option<bool> {
        self.copy(text)
    }
    fn clipboard(&mut self) -> Option<String> {
        None
    }
    /// `None` when the answer comes later.
    fn ask_for_text(&mut self, _question: &str) -> Option<String> {
        Some(self.clipboard().unwrap_or_default())
    }
    /// Only where the host has a text box. The answer comes later.
    fn ask_for_line(&mut self, _request: &LineRequest) {}
    fn leave(&mut self) {}
    fn forget_launch(&mut self) {}
    fn protect_storage(&mut self) {}
    fn seek_newer_release(&mut self, _text: &str) {}

    /// Called after each update, for what mirrors the app's state.
    fn follow(&mut self, _app: &App) {}
    /// Ends a frame that began at `began`, and sees to it that the next one comes when `pace` asks.
    fn pace(&mut self, pace: Pace, began: f64);
    /// Sees to it that [`Shell::think`] is called between frames. False if it cannot, and a frame's end must do.
    fn think_between_frames(&mut self) -> bool {
        false
    }
    /// The loop is about to run its first frame.
    fn started(_shell: &'static RefCell<Shell<Self>>) {}
    /// The game cannot start, for this reason.
    fn fail(&self, reason: &str);
}

/// Opens the window and plays in it. `platform` is made once the window exists.
pub fn run<P: Platform>(
    window: miniquad::conf::Conf,
    start: Result<Start, String>,
    platform: impl FnOnce() -> P + 'static,
) {
    let conf = Conf {
        // Shaders smooth every edge, and some phones have no multisampling at all.
        miniquad_conf: miniquad::conf::Conf { sample_count: 0, high_dpi: true, ..window },
        update_on: Some(P::frame_triggers()),
        default_filter_mode: miniquad::FilterMode::Linear,
        // The renderer has buffers of its own, so macroquad's need hold no more than one quad.
        draw_call_vertex_capacity: 4,
        draw_call_index_capacity: 6,
    };
    macroquad::Window::from_config(conf, async move {
        let platform = platform();
        let renderer = match Renderer::new(P::SHADERS) {
            Ok(renderer) => renderer,
            Err(reason) => return platform.fail(&reason),
        };
        // Never dropped: by then the graphics context and the sound thread may be gone.
        let shell = &*Box::leak(Box::new(RefCell::new(Shell::new(platform, renderer, start))));
        P::started(shell);
        loop {
            shell.borrow_mut().frame();
            macroquad::window::next_frame().await;
        }
    });
}

/// The app, joined to a platform.
pub struct Shell<P: Platform> {
    platform: P,
    pub app: App,
    store: SaveStore,
    sound: Player<P::Speaker>,
    canvas: Canvas,
    renderer: Renderer,
    events: InputQueue,
    clock: Clock,
    vigil: Vigil,
    viewport: Viewport,
    today: Date,
    date_checked_at: f64,
    /// Waiting for the next update.
    pub inputs: Vec<Input>,
    had_input: bool,
    effects: Vec<Effect>,
    last_frame_at: f64,
}

impl<P: Platform> Shell<P> {
    fn new(platform: P, renderer: Renderer, start: Result<Start, String>) -> Self {
        let host = platform.host();
        let (store, save, trouble) = SaveStore::open(platform.storage());
        Self {
            viewport: host.viewport,
            today: host.today,
            app: App::new(host, save, start),
            store,
            sound: Player::new(platform.speaker()),
            canvas: Canvas::new(),
            renderer,
            events: InputQueue::subscribe(),
            clock: Clock::new(platform.now()),
            vigil: Vigil::new(platform.now()),
            date_checked_at: platform.now(),
            inputs: trouble.map(Input::SaveTrouble).into_iter().collect(),
            had_input: false,
            effects: Vec::new(),
            last_frame_at: platform.now(),
            platform,
        }
    }

    fn frame(&mut self) {
        let began = self.platform.now();
        let work_began = self.platform.stopwatch();
        self.advance();
        self.sound.allow_music(self.platform.may_play_music());
        // Before the picture, for which a driver may keep the loop waiting.
        let seconds = (began - std::mem::replace(&mut self.last_frame_at, began)).max(0.0) as f32;
        self.sound.update(seconds, || self.platform.stopwatch() < work_began + MAKE_SOUND_UNTIL_SECONDS);

        self.canvas.begin(self.viewport.size, self.viewport.pixel_ratio);
        self.app.draw(&mut self.canvas);
        if let Some(pack) = self.canvas.lacking_pack() {
            self.platform.fetch_glyphs(pack);
        }
        let is_unveiling = self.renderer.render(&mut self.canvas, seconds);

        if self.app.think() && !self.platform.think_between_frames() {
            self.think(work_began + THINK_UNTIL_SECONDS);
        }

        // One input is seldom alone, and the desktop cannot be woken from its sleep.
        let had_input = std::mem::take(&mut self.had_input);
        let pace = if had_input || is_unveiling || self.sound.is_loading() || !self.inputs.is_empty() {
            Pace::Full
        } else {
            self.app.pace()
        };
        let pace = self.vigil.limit(pace, began);
        self.clock.expect(pace);
        self.platform.pace(pace, began);
    }

    /// Lets the app think until this time on the stopwatch, so that a slow device drops no frames for it. True if it
    /// has more to do.
    pub fn think(&mut self, until: f64) -> bool {
        for _ in 0..MOST_THOUGHTS {
            if !self.app.think() {
                return false;
            }
            if self.platform.stopwatch() >= until {
                break;
            }
        }
        true
    }

    /// Brings the app up to the present without drawing.
    pub fn advance(&mut self) {
        let now = self.platform.now();
        self.gather_inputs(now);
        self.app.has_all_code = self.platform.has_all_code();
        self.app.catch_up(&mut self.store, &self.inputs);
        self.had_input |= !self.inputs.is_empty();
        let (before, after) = self.clock.tick(now, !self.inputs.is_empty());
        if before > 0.0 {
            self.app.update(&[], before);
        }
        self.app.update(&self.inputs, after);
        self.vigil.notice(&self.inputs, now);
        if let Some(is_wanted) = self.vigil.change(P::SLEEPS_SOON && self.app.swipe_area().is_some(), now) {
            self.platform.keep_awake(is_wanted);
        }
        self.inputs.clear();
        self.perform_effects();
    }

    /// Takes in what other windows have saved, for a caller that is not the player's hand.
    #[allow(dead_code, reason = "only the page has scripts")]
    pub fn catch_up(&mut self) {
        self.app.catch_up_now(&mut self.store, false);
    }

    fn gather_inputs(&mut self, now: f64) {
        let viewport = self.platform.viewport();
        if viewport != self.viewport && viewport.size.min_element() >= 1.0 {
            self.viewport = viewport;
            self.inputs.push(Input::Resized(viewport));
        }
        let platform = &mut self.platform;
        self.events.drain(
            self.viewport.pixel_ratio,
            platform.wheel_unit(),
            self.app.is_typing(),
            &mut self.inputs,
            &mut |event, inputs| {
                if event == WindowEvent::PasteKeys {
                    inputs.extend(platform.clipboard().map(Input::Paste));
                }
                platform.window_event(event, inputs);
            },
        );
        self.platform.poll(&mut self.inputs);
        // The clock of frames may have stood still while the machine slept through midnight.
        if !self.inputs.is_empty() || now - self.date_checked_at >= DATE_CHECK_SECONDS {
            self.date_checked_at = now;
            let today = self.platform.today();
            if std::mem::replace(&mut self.today, today) != today {
                self.inputs.insert(0, Input::Today(today));
            }
        }
    }

    /// Does what the app asked for. Answers wait in `inputs` for the next update.
    pub fn perform_effects(&mut self) {
        let mut effects = std::mem::take(&mut self.effects);
        self.app.take_effects(&mut effects);
        if effects.contains(&Effect::Save) {
            self.app.store(&mut self.store);
            self.app.take_effects(&mut effects);
        }
        for effect in effects.drain(..) {
            match effect {
                Effect::Save => {}
                Effect::Sound(sound) => self.sound.play(sound),
                Effect::Volumes(volumes) => self.sound.set_volumes(volumes),
                Effect::Heat(heat) => self.sound.set_heat(heat),
                Effect::Haptic(haptic) => self.platform.vibrate(haptic),
                Effect::Speak(text) => self.platform.speak(&text),
                Effect::Copy(text) => self.inputs.extend(self.platform.copy(&text).map(Input::Copied)),
                Effect::Share(text) => self.inputs.extend(self.platform.share(&text).map(Input::Copied)),
                Effect::ProtectStorage => self.platform.protect_storage(),
                Effect::SeekNewerRelease(text) => self.platform.seek_newer_release(&text),
                Effect::AskForText(question) => {
                    self.inputs.extend(self.platform.ask_for_text(question).map(Input::Paste))
                }
                Effect::AskForLine(request) => self.platform.ask_for_line(&request),
                Effect::FetchLanguage(language) => self.platform.fetch_language(language),
                Effect::Leave => self.platform.leave(),
                Effect::ForgetLaunch => self.platform.forget_launch(),
            }
        }
        self.effects = effects;
        self.platform.follow(&self.app);
    }
}
