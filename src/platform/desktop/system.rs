//! What miniquad must be told on Linux, Windows and macOS.

use std::path::Path;

use macroquad::math::Vec2;
use miniquad::conf::{LinuxBackend, Platform};

/// Logical pixels that one notch of a mouse wheel scrolls.
const NOTCH_PIXELS: f32 = 60.0;

/// miniquad panics where there is no X server, and never gets as far as its own fallback to Wayland.
pub fn window_settings() -> Result<Platform, String> {
    let setting = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let wayland_socket = Path::new(&setting("XDG_RUNTIME_DIR").unwrap_or_default())
        .join(setting("WAYLAND_DISPLAY").unwrap_or("wayland-0".into()));
    let linux_backend = if setting("DISPLAY").is_some() || !cfg!(target_os = "linux") {
        LinuxBackend::X11Only
    } else if wayland_socket.exists() {
        LinuxBackend::WaylandOnly
    } else {
        return Err("cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY names a display".to_owned());
    };
    // On Windows and X11 the game waits for events itself, and so can also wait for a time.
    let blocking_event_loop = cfg!(target_os = "macos") || linux_backend == LinuxBackend::WaylandOnly;
    Ok(Platform { linux_backend, blocking_event_loop, linux_wm_class: "gemfall", ..Platform::default() })
}

/// miniquad passes on each system's own measure of a notch.
pub fn wheel_unit(settings: &Platform) -> f32 {
    let units_a_notch = match settings.linux_backend {
        _ if cfg!(target_os = "macos") => return 1.0,
        _ if cfg!(windows) => 120.0,
        LinuxBackend::WaylandOnly => 15.0,
        _ => 1.0,
    };
    NOTCH_PIXELS / units_a_notch
}

/// `size` is in logical pixels, which only macOS takes as they are.
pub fn resize_window(size: Vec2) {
    let size = (size * if cfg!(target_os = "macos") { 1.0 } else { miniquad::window::dpi_scale() }).ceil();
    miniquad::window::set_window_size(size.x as u32, size.y as u32);
}
