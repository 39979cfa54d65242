//! Wakes Android's blocked loop when a frame is due, and never while it is parked in the background.
//!
//! A frame that is requested and finds no surface makes miniquad spin until there is one again.

use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alarm {
    /// The first frame is on its way, and miniquad cannot take a request yet.
    Starting,
    /// Until the next input.
    Off,
    At(Instant),
    /// It has requested its frame.
    Rung,
    Parked,
}

pub struct AlarmClock {
    alarm: Mutex<Alarm>,
    changed: Condvar,
    request_frame: fn(),
}

impl AlarmClock {
    pub const fn new(request_frame: fn()) -> Self {
        Self { alarm: Mutex::new(Alarm::Starting), changed: Condvar::new(), request_frame }
    }

    pub fn start(&'static self) {
        std::thread::spawn(|| {
            let mut alarm = self.alarm.lock().unwrap();
            loop {
                let Alarm::At(due) = *alarm else {
                    alarm = self.changed.wait(alarm).unwrap();
                    continue;
                };
                if let Some(wait) = due.checked_duration_since(Instant::now()) {
                    alarm = self.changed.wait_timeout(alarm, wait).unwrap().0;
                } else {
                    *alarm = Alarm::Rung;
                    (self.request_frame)();
                }
            }
        });
    }

    /// Returns what it was.
    pub fn set(&self, new: Alarm) -> Alarm {
        let old = std::mem::replace(&mut *self.alarm.lock().unwrap(), new);
        if old != new {
            self.changed.notify_all();
        }
        old
    }

    /// Requests a frame, if the loop is running.
    pub fn wake(&self) {
        if !matches!(*self.alarm.lock().unwrap(), Alarm::Starting | Alarm::Parked) {
            (self.request_frame)();
        }
    }

    /// Only from its first frame on does the loop hear of a pause.
    pub fn await_start(&self, patience: Duration) {
        self.await_alarm(patience, |alarm| alarm != Alarm::Starting);
    }

    /// Has the loop draw the frame in which it learns of a pause, and returns whether it has parked.
    pub fn await_parking(&self, patience: Duration) -> bool {
        self.wake();
        self.await_alarm(patience, |alarm| alarm == Alarm::Parked)
    }

    fn await_alarm(&self, patience: Duration, is_awaited: fn(Alarm) -> bool) -> bool {
        let alarm = self.alarm.lock().unwrap();
        is_awaited(*self.changed.wait_timeout_while(alarm, patience, |alarm| !is_awaited(*alarm)).unwrap().0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: Duration = Duration::from_secs(60);

    #[test]
    fn a_loop_that_is_starting_is_not_taken_for_parked_and_gets_no_request() {
        let clock = AlarmClock::new(|| panic!("a frame was requested"));
        assert!(!clock.await_parking(Duration::ZERO));
        clock.set(Alarm::Parked);
        assert!(clock.await_parking(Duration::ZERO));
    }

    #[test]
    fn leaving_during_start_up_waits_for_the_first_frame_and_then_for_the_last() {
        static CLOCK: AlarmClock = AlarmClock::new(|| _ = std::thread::spawn(|| CLOCK.set(Alarm::Parked)));
        CLOCK.start();
        std::thread::spawn(|| CLOCK.set(Alarm::At(Instant::now() + 2 * LONG)));
        CLOCK.await_start(LONG);
        assert!(CLOCK.await_parking(LONG));
    }

    #[test]
    fn an_alarm_rings_when_it_is_due() {
        static RUNG: std::sync::Barrier = std::sync::Barrier::new(2);
        static CLOCK: AlarmClock = AlarmClock::new(|| _ = RUNG.wait());
        CLOCK.start();
        CLOCK.set(Alarm::At(Instant::now()));
        RUNG.wait();
        assert_eq!(CLOCK.set(Alarm::Off), Alarm::Rung);
    }
}
