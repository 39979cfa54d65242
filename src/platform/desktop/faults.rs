//! Turns the libraries' panics over a missing display or sound device into one plain line each.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_WINDOW_OPEN: AtomicBool = AtomicBool::new(false);
static IS_SOUND_LOST: AtomicBool = AtomicBool::new(false);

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

pub fn is_sound_lost() -> bool {
    IS_SOUND_LOST.load(Ordering::Relaxed)
}

/// Any other panic is a fault of the game's, and is reported in full.
pub fn explain_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_from = |library| panic.location().is_some_and(|place| place.file().contains(library));
        let is_main_thread = std::thread::current().name() == Some("main");
        if is_from("quad-snd") && !is_main_thread {
            IS_SOUND_LOST.store(true, Ordering::Relaxed);
            complain("no sound device; playing without sound");
        } else if is_from("miniquad") && !IS_WINDOW_OPEN.load(Ordering::Relaxed) {
            let cause =
                panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or("unknown cause");
            give_up(&format!("cannot open a window; the game needs a display with OpenGL ({cause})"));
        } else {
            report(panic);
        }
    }));
}
