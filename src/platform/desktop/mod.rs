//! The game in a window on Linux, Windows and macOS.

mod arguments;
mod faults;
#[cfg(test)]
mod figures;
mod speaker;
mod system;
mod watch;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use chrono::Datelike;
use macroquad::math::Vec2;
use miniquad::conf::Icon;
use miniquad::window;

use super::events::WindowEvent;
use super::folder::Folder;
use super::shell::{self, Platform};
use super::timing;
use crate::app::io::{Host, Input, Pace, Viewport};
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
/// No input can end a sleep, so even a still picture looks for one this often.
const LONGEST_SLEEP_SECONDS: f64 = 1.0 / 20.0;

/// Reads the command line, then plays until the window is closed.
pub fn run_game() -> ExitCode {
    system::attach_console();
    let launch = Launch::from_command_line().and_then(|launch| Ok((launch, system::window_settings()?)));
    let (Launch { start, level_file }, platform) = match launch {
        Ok(ready) => ready,
        Err(reason) => {
            faults::complain(&reason);
            return ExitCode::FAILURE;
        }
    };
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
        scale_first_size();
        Desktop { opened: Instant::now(), wheel_unit, level_file, size: Vec2::ZERO, is_full_screen: false }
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
    size: Vec2,
    is_full_screen: bool,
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
}

/// X11 and Windows take the first size as physical pixels, which on a dense screen makes a tiny window.
fn scale_first_size() {
    let first = Vec2::new(FIRST_SIZE.0 as f32, FIRST_SIZE.1 as f32);
    if window::dpi_scale() > 1.0 && Vec2::from(window::screen_size()) == first {
        system::resize_window(first);
    }
}

fn allowed_size(size: Vec2) -> Vec2 {
    let upright = Vec2::new(SHORTEST_SIDE, SHORTEST_LONG_SIDE);
    size.max(if size.x > size.y { Vec2::new(upright.y, upright.x) } else { upright })
}

impl Platform for Desktop {
    type Speaker = Speaker;

    fn wheel_unit(&self) -> f32 {
        self.wheel_unit
    }

    fn host(&self) -> Host {
        Host {
            viewport: self.viewport(),
            today: self.today(),
            entropy: RandomState::new().hash_one(self.opened),
            prefers_reduced_motion: false,
            has_haptics: false,
            address: None,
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
        let now = self.now();
        inputs.extend(self.level_file.as_mut().and_then(|file| file.poll(now)).map(Input::LevelFileChanged));
    }

    fn window_event(&mut self, event: WindowEvent, _inputs: &mut Vec<Input>) {
        if event == WindowEvent::FullScreenKey {
            self.is_full_screen = !self.is_full_screen;
            window::set_fullscreen(self.is_full_screen);
        }
    }

    fn forget_launch(&mut self) {
        self.level_file = None;
    }

    fn pace(&mut self, pace: Pace, began: f64) {
        let rest =
            timing::rest(pace).unwrap_or(f64::MAX).clamp(SHORTEST_FRAME_SECONDS, LONGEST_SLEEP_SECONDS);
        std::thread::sleep(Duration::from_secs_f64((began + rest - self.now()).max(0.0)));
    }

    fn fail(&self, reason: &str) {
        faults::give_up(&format!("cannot draw with this graphics driver: {reason}"));
    }
}
