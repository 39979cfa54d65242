//! The game in a web page. Pointers and keys come through miniquad; the rest comes through the exports here.

mod packs;
mod page;

use std::cell::{Cell, OnceCell, RefCell};
use std::process::ExitCode;

use macroquad::math::{Rect, Vec2};

use super::quad_speaker::Speaker;
use super::shell::{self, Platform, Shell};
use super::timing;
use crate::app::io::{
    Haptic, Host, Input, Key, LanguageChoice, Languages, LineRequest, Messages, Pace, Request, Viewport,
};
use crate::app::{App, Start};
use crate::catalog::Date;
use crate::paint::{GlyphPack, ShaderSupply};
use crate::save::{Storage, StorageRisk};
use crate::words::{self, Language};

thread_local! {
    static SHELL: OnceCell<&'static RefCell<Shell<Web>>> = const { OnceCell::new() };
    static VIEWPORT: Cell<Viewport> = Cell::new(Viewport::plain(1.0, 1.0));
}

/// Sets the game up. The page then asks for each frame.
pub fn run_game() -> ExitCode {
    let [level, seed, replay, beat, lang] = ["level", "seed", "replay", "beat", "lang"].map(page::parameter);
    let asked = lang.filter(|tag| !tag.is_empty()).map(|tag| LanguageChoice::parse(&tag)).transpose();
    let languages = Languages { asked: asked.clone().unwrap_or_default(), ..packs::languages() };
    // A link's fault is worded before the save is open, so it takes the language that the page expects.
    for (language, messages) in Language::ALL.into_iter().zip(languages.messages) {
        if let Messages::Here(packed) = messages {
            words::speak(language, packed);
        }
    }
    let start = asked.and_then(|_| Start::parse(&Request { level, file: None, seed, replay, beat }));
    let mut conf = miniquad::conf::Conf { icon: None, ..Default::default() };
    conf.platform.blocking_event_loop = true;
    shell::run(conf, start, move || {
        // Only now, or miniquad's own hook would replace it.
        std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
        Web { catches_back: false, languages, page_language: None, asked_glyphs: None }
    });
    ExitCode::SUCCESS
}

struct Web {
    catches_back: bool,
    /// As they were at launch.
    languages: Languages,
    page_language: Option<Language>,
    asked_glyphs: Option<GlyphPack>,
}

impl Platform for Web {
    type Speaker = Speaker;
    const SHADERS: ShaderSupply = page::shader;

    fn host(&self) -> Host {
        Host {
            viewport: self.viewport(),
            today: self.today(),
            entropy: u64::from(page::page_random()) << 32 | u64::from(page::page_random()),
            prefers_reduced_motion: page::page_prefers_reduced_motion(),
            has_haptics: page::page_has_haptics(),
            has_text_box: true,
            address: page::address(),
            languages: self.languages,
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(page::LocalStorage)
    }

    fn now(&self) -> f64 {
        page::page_now()
    }

    fn stopwatch(&self) -> f64 {
        page::page_stopwatch()
    }

    fn today(&self) -> Date {
        let digits = page::page_today();
        Date { year: (digits / 10_000) as u16, month: (digits / 100 % 100) as u8, day: (digits % 100) as u8 }
    }

    fn viewport(&self) -> Viewport {
        VIEWPORT.get()
    }

    fn speaker(&self) -> Speaker {
        Speaker::new(page::page_has_sound())
    }

    fn has_all_code(&self) -> bool {
        page::page_has_all_code()
    }

    fn fetch_language(&mut self, language: Language) {
        page::fetch_pack(language.tag());
    }

    fn fetch_glyphs(&mut self, pack: GlyphPack) {
        if self.asked_glyphs.replace(pack) != Some(pack) {
            page::fetch_pack(pack.name());
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        page::page_keep_awake(is_wanted);
    }

    fn vibrate(&mut self, haptic: Haptic) {
        page::page_vibrate(match haptic {
            Haptic::Swap => 6,
            Haptic::Match => 12,
            Haptic::Blast => 30,
        });
    }

    fn speak(&mut self, text: &str) {
        page::speak(text);
    }

    fn copy(&mut self, text: &str) -> Option<bool> {
        page::copy(text);
        None
    }

    fn share(&mut self, text: &str) -> Option<bool> {
        page::share(text);
        None
    }

    fn ask_for_text(&mut self, question: &str) -> Option<String> {
        page::ask(question);
        None
    }

    fn ask_for_line(&mut self, request: &LineRequest) {
        page::ask_for_line(request);
    }

    fn protect_storage(&mut self) {
        page::page_protect_storage();
    }

    fn seek_newer_release(&mut self, text: &str) {
        page::seek_newer_release(text);
    }

    fn leave(&mut self) {
        page::page_leave();
    }

    fn forget_launch(&mut self) {
        page::page_forget_launch();
    }

    fn follow(&mut self, app: &App) {
        let language = words::language();
        if self.page_language.replace(language) != Some(language) {
            page::show_language(language.tag());
        }
        if self.catches_back == app.is_on_title() {
            self.catches_back = !self.catches_back;
            page::page_catch_back(self.catches_back);
        }
    }

    fn pace(&mut self, pace: Pace, _began: f64) {
        page::page_rest(timing::rest(pace).unwrap_or(-1.0));
    }

    fn think_between_frames(&mut self) -> bool {
        page::page_think();
        true
    }

    fn started(shell: &'static RefCell<Shell<Self>>) {
        SHELL.with(|slot| _ = slot.set(shell));
    }

    fn fail(&self, reason: &str) {
        page::fail(reason);
    }
}

/// Does nothing before the first frame.
fn with_shell(act: impl FnOnce(&mut Shell<Web>)) {
    if let Some(shell) = SHELL.with(|slot| slot.get().copied()) {
        act(&mut shell.borrow_mut());
    }
}

fn send(input: Input) {
    with_shell(|shell| shell.send(input));
}

/// CSS pixels: the canvas's size, then the part of each side that is covered.
#[unsafe(no_mangle)]
extern "C" fn gemfall_resize(
    width: f32,
    height: f32,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    pixel_ratio: f32,
) {
    let safe = Rect::new(left, top, width - left - right, height - top - bottom);
    VIEWPORT.set(Viewport { size: Vec2::new(width, height), safe, pixel_ratio });
}

/// Applies the waiting inputs now: browsers allow copying and vibrating only within the event that asks for it.
#[unsafe(no_mangle)]
extern "C" fn gemfall_advance() {
    with_shell(Shell::advance);
}

/// Returns whether there is more to think about.
#[unsafe(no_mangle)]
extern "C" fn gemfall_think(seconds: f64) -> bool {
    let mut has_more = false;
    with_shell(|shell| has_more = shell.think(page::page_stopwatch() + seconds));
    has_more
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_back() {
    send(Input::Back);
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_hide() {
    send(Input::Hidden);
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_show() {
    send(Input::Shown);
}

/// Returns whether the game keeps the focus. From its last stop, Tab goes on to the rest of the page.
#[unsafe(no_mangle)]
extern "C" fn gemfall_tab(is_forward: bool) -> bool {
    let mut is_kept = false;
    with_shell(|shell| is_kept = !shell.app.is_at_last_stop(is_forward));
    send(Input::Key(if is_forward { Key::Next } else { Key::Previous }));
    is_kept
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_prefer_reduced_motion(is_preferred: bool) {
    send(Input::PrefersReducedMotion(is_preferred));
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_system_language_changed() {
    send(Input::SystemLanguage(packs::system_language()));
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_pack_settled(name_length: i32) {
    send(packs::settle(&page::take_text(name_length).unwrap_or_default()));
}

/// Where the clipboard refuses, the page shows the text itself.
#[unsafe(no_mangle)]
extern "C" fn gemfall_copied() {
    send(Input::Copied(true));
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_storage_risk(is_in_another_site: bool) {
    let risk = if is_in_another_site { StorageRisk::InAnotherSite } else { StorageRisk::AfterAWeekAway };
    send(Input::StorageAtRisk(risk));
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_paste(length: i32) {
    send(Input::Paste(page::take_text(length).unwrap_or_default()));
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_type(length: i32) {
    send(Input::Typed(page::take_text(length).unwrap_or_default()));
}

#[unsafe(no_mangle)]
extern "C" fn gemfall_drop(length: i32) {
    send(Input::Dropped(page::take_bytes(length).unwrap_or_default()));
}

/// A `window.__game` call, as its name, a space and its arguments. Returns whether the answer is a result, and not
/// the reason why there is none.
#[unsafe(no_mangle)]
extern "C" fn gemfall_script(length: i32) -> bool {
    let text = page::take_text(length).unwrap_or_default();
    let (call, arguments) = text.split_once(' ').unwrap_or_default();
    let mut result = Err(String::new());
    with_shell(|shell| result = shell.script(call, arguments));
    let (Ok(answer) | Err(answer)) = &result;
    page::answer(answer);
    result.is_ok()
}

impl Shell<Web> {
    /// Events that came earlier go first.
    fn send(&mut self, input: Input) {
        self.advance();
        self.inputs.push(input);
        self.advance();
    }

    fn script(&mut self, call: &str, arguments: &str) -> Result<String, String> {
        self.advance();
        self.catch_up();
        let result = self.app.script(call, arguments);
        self.perform_effects();
        result
    }
}
