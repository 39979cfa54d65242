//! Turns miniquad's panic over a missing display into one plain line.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_WINDOW_OPEN: AtomicBool = AtomicBool::new(false);

pub fn complain(reason: &str) {
    // Unlike `eprintln`, this does not panic when nobody listens.
    let _ = writeln!(std::io::stderr(), "gemfall: {reason}");
}

pub fn give_up(reason: &str) -> ! {
    complain(reason);
    std::process::exit(1)
}

pub fn window_opened() {
    IS_WINDOW_OPEN.store(true, Ordering::Relaxed);
}

/// Any other panic is a fault of the game's, and is reported in full.
pub fn explain_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_miniquads = panic.location().is_some_and(|place| place.file().contains("miniquad"));
        if is_miniquads && !IS_WINDOW_OPEN.load(Ordering::Relaxed) {
            let cause =
                panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or("unknown cause");
            give_up(&format!("cannot open a window; the game needs a display with OpenGL ({cause})"));
        } else {
            report(panic);
        }
    }));
}
