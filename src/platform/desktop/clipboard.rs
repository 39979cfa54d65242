//! The system's clipboard.

#[cfg(any(windows, target_os = "macos"))]
pub fn read() -> Option<String> {
    arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).ok()
}

/// Returns whether the clipboard took it.
#[cfg(any(windows, target_os = "macos"))]
pub fn write(text: &str) -> bool {
    arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text)).is_ok()
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn read() -> Option<String> {
    miniquad::window::clipboard_get()
}

/// Here the game keeps the text and only offers it, which cannot be refused.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn write(text: &str) -> bool {
    miniquad::window::clipboard_set(text);
    true
}
