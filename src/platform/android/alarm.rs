//! Wakes the blocked loop when a frame is due, and never while it is parked in the background.
//!
//! A frame that is requested and finds no surface makes miniquad spin until there is one again.

use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

/// The longest that Android's own thread is kept waiting.
const LAST_FRAME_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Alarm {
    /// Until the next input.
    Off,
    At(Instant),
    /// It has requested its frame.
    Rung,
    Parked,
}

static ALARM: Mutex<Alarm> = Mutex::new(Alarm::Parked);
static CHANGED: Condvar = Condvar::new();

pub fn start() {
    std::thread::spawn(|| {
        let mut alarm = ALARM.lock().unwrap();
        loop {
            let Alarm::At(due) = *alarm else {
                alarm = CHANGED.wait(alarm).unwrap();
                continue;
            };
            if let Some(wait) = due.checked_duration_since(Instant::now()) {
                alarm = CHANGED.wait_timeout(alarm, wait).unwrap().0;
            } else {
                *alarm = Alarm::Rung;
                miniquad::window::schedule_update();
            }
        }
    });
}

/// Returns what it was.
pub fn set(new: Alarm) -> Alarm {
    let old = std::mem::replace(&mut *ALARM.lock().unwrap(), new);
    if old != new {
        CHANGED.notify_all();
    }
    old
}

pub fn wake_unless_parked() {
    if *ALARM.lock().unwrap() != Alarm::Parked {
        miniquad::window::schedule_update();
    }
}

/// Has the loop draw the frame in which it learns of a pause, while there is still a surface to draw it on.
pub fn await_parking() {
    wake_unless_parked();
    drop(
        CHANGED
            .wait_timeout_while(ALARM.lock().unwrap(), LAST_FRAME_PATIENCE, |alarm| *alarm != Alarm::Parked),
    );
}
