//! Says why the game cannot start or go on: in one plain line, and on Windows in a message box.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use super::native::show_failure;

static IS_WINDOW_OPEN: AtomicBool = AtomicBool::new(false);

pub fn complain(reason: &str) {
    // Unlike `eprintln`, this does not panic when nobody listens.
    let _ = writeln!(std::io::stderr(), "gemfall: {reason}");
}

pub fn give_up(reason: &str) -> ! {
    complain(reason);
    show_failure(&format!("Gemfall cannot start:\n\n{reason}"));
    std::process::exit(1)
}

pub fn window_opened() {
    IS_WINDOW_OPEN.store(true, Ordering::Relaxed);
}

/// miniquad panics where it finds no display. Any other panic is a fault of the game's, and is reported in full.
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
            if std::thread::current().name() == Some("main") {
                show_failure(&format!(
                    "Gemfall has stopped because of an error. Your progress is saved.\n\n{panic}"
                ));
            }
        }
    }));
}
