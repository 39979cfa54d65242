//! The window on Linux and macOS, with the same calls as that on Windows.

use macroquad::math::Vec2;
use miniquad::window;

use super::system;

pub fn attach_console() {}

/// Standard error is all there is.
pub fn show_failure(_reason: &str) {}

pub struct Window {
    is_full_screen: bool,
    #[cfg(target_os = "linux")]
    x11: Option<super::x11::Connection>,
}

impl Window {
    /// `size` is in logical pixels. X11 took it as physical ones, which on a dense screen made a tiny window.
    pub fn adopt(size: Vec2) -> Self {
        if window::dpi_scale() > 1.0 && Vec2::from(window::screen_size()) == size {
            system::resize_window(size);
        }
        Self {
            is_full_screen: false,
            #[cfg(target_os = "linux")]
            x11: super::x11::Connection::current(),
        }
    }

    pub fn switch_full_screen(&mut self) {
        self.is_full_screen = !self.is_full_screen;
        window::set_fullscreen(self.is_full_screen);
    }

    /// Returns whether an event came within `milliseconds`, or may have.
    pub fn await_event(&self, milliseconds: u32) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            return x11.await_event(milliseconds);
        }
        _ = milliseconds;
        true
    }
}

/// The bytes of the first of the files that have just been dropped on the window.
pub fn take_dropped_file() -> Option<Vec<u8>> {
    macroquad::input::get_dropped_files().into_iter().next()?.bytes
}
