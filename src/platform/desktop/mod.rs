//! The game in a window on Linux, Windows and macOS.

mod arguments;
mod clipboard;
mod faults;
#[cfg(test)]
mod figures;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
mod native;
mod speaker;
mod system;
mod watch;
#[cfg(target_os = "linux")]
mod x11;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use chrono::Datelike;
use macroquad::conf::UpdateTrigger;
use macroquad::math::Vec2;
use miniquad::conf::Icon;
use miniquad::window;

use super::events::WindowEvent;
use super::folder::Folder;
use super::public_url::PUBLIC_URL;
use super::shell::{self, Platform};
use super::timing;
use crate::app::App;
use crate::app::io::{Host, Input, LanguageChoice, Languages, Pace, Viewport};
use crate::catalog::Date;
use crate::save::Storage;
use arguments::Launch;
use speaker::Speaker;
use watch::Watch;

/// Logical pixels.
const FIRST_SIZE: (i32, i32) = (1024, 660);
const SHORTEST_SIDE: f32 = 320.0;
const SHORTEST_LONG_SIDE: f32 = 480.0;
/// Keeps the loop from spinning where nothing waits for the display.
const SHORTEST_FRAME_SECONDS: f64 = 1.0 / 250.0;
/// No input can end a plain sleep.
const LONGEST_SLEEP_SECONDS: f64 = 1.0 / 20.0;
/// A wait for events stops this often to look at the clock and the level file.
const LOOK_EVERY_MS: u32 = 100;

/// Reads the command line, then plays until the window is closed.
pub fn run_game() -> ExitCode {
    native::attach_console();
    let launch = Launch::from_command_line().and_then(|launch| Ok((launch, system::window_settings()?)));
    let (Launch { start, level_file, language }, platform) =
        launch.unwrap_or_else(|reason| faults::give_up(&reason));
    faults::explain_panics();
    let wheel_unit = system::wheel_unit(&platform);
    let conf = miniquad::conf::Conf {
        window_title: "Gemfall".to_owned(),
        window_width: FIRST_SIZE.0,
        window_height: FIRST_SIZE.1,
        icon: Some(icon()),
        platform,
        ..Default::default()
    };
    shell::run(conf, Ok(start), move || {
        faults::window_opened();
        Desktop {
            opened: Instant::now(),
            wheel_unit,
            level_file,
            asked_language: language,
            size: Vec2::ZERO,
            window: native::Window::adopt(Vec2::new(FIRST_SIZE.0 as f32, FIRST_SIZE.1 as f32)),
            wants_full_screen_switch: false,
            is_typing: false,
            is_still_shown: false,
            changed_file: None,
        }
    });
    ExitCode::SUCCESS
}

fn icon() -> Icon {
    const PIXELS: &[u8] = include_bytes!("../../../assets/desktop/window-icon.rgba");
    let mut icon = Icon { small: [0; _], medium: [0; _], big: [0; _] };
    icon.small
        .iter_mut()
        .chain(&mut icon.medium)
        .chain(&mut icon.big)
        .zip(PIXELS)
        .for_each(|(to, from)| *to = *from);
    icon
}

struct Desktop {
    opened: Instant,
    wheel_unit: f32,
    level_file: Option<Watch>,
    asked_language: Option<LanguageChoice>,
    size: Vec2,
    window: native::Window,
    wants_full_screen_switch: bool,
    is_typing: bool,
    /// Whether the picture that the game has come to rest on has reached the screen.
    is_still_shown: bool,
    changed_file: Option<Input>,
}

impl Desktop {
    /// miniquad cannot set a minimum size, so a window that was made too small is grown again. It asks once
    /// for each size, since a tiling window manager will refuse.
    fn keep_minimum_size(&mut self) {
        let size = self.viewport().size;
        if std::mem::replace(&mut self.size, size) != size
            && allowed_size(size) != size
            && size.min_element() >= 1.0
        {
            system::resize_window(allowed_size(size));
        }
    }

    fn look_at_level_file(&mut self) {
        let now = self.now();
        if let Some(content) = self.level_file.as_mut().and_then(|file| file.poll(now)) {
            self.changed_file = Some(Input::LevelFileChanged(content));
        }
    }

    /// Draws nothing until `due`, an event or a change to the level file.
    fn rest_until(&mut self, due: f64) {
        while self.now() < due && self.changed_file.is_none() && !self.window.await_event(LOOK_EVERY_MS) {
            self.look_at_level_file();
        }
    }
}

fn allowed_size(size: Vec2) -> Vec2 {
    let upright = Vec2::new(SHORTEST_SIDE, SHORTEST_LONG_SIDE);
    size.max(if size.x > size.y { Vec2::new(upright.y, upright.x) } else { upright })
}

impl Platform for Desktop {
    type Speaker = Speaker;
    const SLEEPS_SOON: bool = false;

    fn frame_triggers() -> UpdateTrigger {
        UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            ..UpdateTrigger::default()
        }
    }

    fn wheel_unit(&self) -> f32 {
        self.wheel_unit
    }

    fn host(&self) -> Host {
        let system_language = Languages::first_known(sys_locale::get_locales());
        Host {
            viewport: self.viewport(),
            today: self.today(),
            entropy: RandomState::new().hash_one(self.opened),
            prefers_reduced_motion: false,
            has_haptics: false,
            has_text_box: false,
            address: PUBLIC_URL.map(Into::into),
            languages: Languages { asked: self.asked_language, ..Languages::embedded(system_language) },
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        let chosen = std::env::var_os("GEMFALL_DATA_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
        Box::new(Folder::new(chosen.or_else(|| Some(dirs::data_dir()?.join("gemfall")))))
    }

    fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    fn today(&self) -> Date {
        let now = chrono::Local::now();
        Date { year: now.year().clamp(1, 9999) as u16, month: now.month() as u8, day: now.day() as u8 }
    }

    fn viewport(&self) -> Viewport {
        let pixel_ratio = window::dpi_scale();
        let (width, height) = window::screen_size();
        Viewport { pixel_ratio, ..Viewport::plain(width / pixel_ratio, height / pixel_ratio) }
    }

    fn speaker(&self) -> Speaker {
        Speaker::open()
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) {
        self.keep_minimum_size();
        // Not while the window's events are being read, since it may send more.
        if std::mem::take(&mut self.wants_full_screen_switch) {
            self.window.switch_full_screen();
        }
        self.look_at_level_file();
        inputs.extend(self.changed_file.take());
        self.window.poll(self.is_typing, inputs);
    }

    fn follow(&mut self, app: &App) {
        self.is_typing = app.is_typing();
    }

    fn window_event(&mut self, event: WindowEvent, inputs: &mut Vec<Input>) {
        match event {
            WindowEvent::FullScreenKey => self.wants_full_screen_switch ^= true,
            WindowEvent::Left => inputs.push(Input::Hidden),
            WindowEvent::Returned | WindowEvent::PasteKeys => {}
        }
    }

    fn copy(&mut self, text: &str) -> Option<bool> {
        Some(clipboard::write(text))
    }

    fn clipboard(&mut self) -> Option<String> {
        clipboard::read()
    }

    fn forget_launch(&mut self) {
        self.level_file = None;
    }

    fn pace(&mut self, pace: Pace, began: f64) {
        let rest = timing::rest(pace).unwrap_or(f64::INFINITY);
        let is_still = matches!(pace, Pace::Still(_));
        if window::blocking_event_loop() {
            if rest.is_infinite() && self.level_file.is_none() {
                return;
            }
            window::schedule_update();
        } else if std::mem::take(&mut self.is_still_shown) && is_still {
            self.rest_until(began + rest);
        } else {
            // A frame is shown only after this returns, so a rest begins with the second still one.
            self.is_still_shown = is_still;
        }
        let due = began + rest.clamp(SHORTEST_FRAME_SECONDS, LONGEST_SLEEP_SECONDS);
        std::thread::sleep(Duration::from_secs_f64((due - self.now()).max(0.0)));
    }

    fn fail(&self, reason: &str) {
        faults::give_up(&format!("cannot draw with this graphics driver: {reason}"));
    }
}
