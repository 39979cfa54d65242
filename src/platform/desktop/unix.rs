//! The window on Linux and macOS, with the same calls as that on Windows.

use macroquad::math::Vec2;
use miniquad::window;

use super::system;
use crate::app::io::Input;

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

    /// Adds the inputs that miniquad does not report as events.
    pub fn poll(&mut self, is_typing: bool, inputs: &mut Vec<Input>) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.poll(is_typing, inputs);
        }
        _ = is_typing;
        let first = macroquad::input::get_dropped_files().into_iter().next();
        inputs.extend(first.and_then(|file| file.bytes).map(Input::Dropped));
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
