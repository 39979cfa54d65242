//! The game as an Android activity.

mod activity;

use std::ffi::{c_char, c_int, c_long};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use macroquad::math::{Rect, Vec2};

use super::alarm::{Alarm, AlarmClock};
use super::events::WindowEvent;
use super::folder::Folder;
use super::frame_queue::{FrameQueue, Next};
use super::public_url::PUBLIC_URL;
use super::quad_speaker::Speaker;
use super::shell::{self, Platform};
use super::timing;
use crate::app::io::{
    Haptic, Host, Input, Languages, LineRequest, Pace, Pointer, PointerId, Request, Viewport,
};
use crate::app::{App, Start};
use crate::catalog::Date;
use crate::save::Storage;
use crate::words::Language;

static ALARM: AlarmClock = AlarmClock::new(miniquad::window::schedule_update);

/// The least and the most that a running game waits for a frame that it believes to be requested already.
const PATIENCE_SECONDS: (f64, f64) = (0.035, 2.0);

/// miniquad calls this as the activity is created. It returns at once: the game has a thread of its own.
#[unsafe(no_mangle)]
pub extern "C" fn quad_main() {
    // miniquad's kind of full screen would hide the cutouts from the activity, which has a kind of its own.
    let mut conf = miniquad::conf::Conf { icon: None, fullscreen: false, ..Default::default() };
    conf.platform.blocking_event_loop = true;
    shell::run(conf, Start::parse(&Request::default()), || {
        ALARM.start();
        Android {
            opened: Instant::now(),
            is_paused: false,
            queue: FrameQueue::default(),
            frame_ended: 0.0,
            between_frames: 0.0,
            swipe_edges: [0; 4],
        }
    });
}

struct Android {
    opened: Instant,
    is_paused: bool,
    queue: FrameQueue,
    frame_ended: f64,
    /// The seconds that the display last took between two frames of a running game.
    between_frames: f64,
    swipe_edges: [i32; 4],
}

impl Android {
    fn alarm_at(&self, seconds: f64) -> Alarm {
        Duration::try_from_secs_f64(seconds).map_or(Alarm::Off, |due| Alarm::At(self.opened + due))
    }
}

impl Platform for Android {
    type Speaker = Speaker;

    fn host(&self) -> Host {
        Host {
            viewport: self.viewport(),
            today: self.today(),
            entropy: RandomState::new().hash_one(self.opened),
            prefers_reduced_motion: activity::prefers_reduced_motion(),
            has_haptics: true,
            has_text_box: true,
            address: PUBLIC_URL.map(Into::into),
            languages: Languages::embedded(system_language()),
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder::new(activity::files_folder().map(Into::into)))
    }

    fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    fn today(&self) -> Date {
        local_date()
    }

    fn viewport(&self) -> Viewport {
        let activity::Screen { density, insets } = activity::screen();
        let size = Vec2::from(miniquad::window::screen_size()) / density;
        let [left, top, right, bottom] = insets.map(|pixels| pixels as f32 / density);
        let safe = Rect::new(left, top, size.x - left - right, size.y - top - bottom);
        Viewport { size, safe, pixel_ratio: density }
    }

    fn speaker(&self) -> Speaker {
        Speaker::new(true)
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) {
        // Android reports even a real mouse as touches, so these are only macroquad's copies: see `pace`.
        inputs.retain(|input| !matches!(input, Input::Pointer(Pointer { id: PointerId::Mouse, .. })));
        inputs.extend(activity::take_shared_text().map(Input::Received));
        inputs.extend(activity::take_typed_line().map(Input::Typed));
        let touches = inputs.iter().filter(|input| matches!(input, Input::Pointer(_))).count();
        let keys = inputs.iter().filter(|input| matches!(input, Input::Key(_) | Input::Back)).count();
        self.queue.saw_input(touches, keys);
        if ALARM.set(Alarm::Off) == Alarm::Rung {
            self.queue.saw_alarm();
        } else if !self.queue.do_touches_request() {
            self.between_frames = self.now() - self.frame_ended;
        }
        if inputs.iter().any(|input| matches!(input, Input::Resized(_))) {
            self.queue.saw_surface_change();
        }
    }

    fn window_event(&mut self, event: WindowEvent, inputs: &mut Vec<Input>) {
        match event {
            WindowEvent::Left => {
                self.is_paused = true;
                inputs.push(Input::Hidden);
            }
            WindowEvent::Returned => {
                self.is_paused = false;
                // The player may be back from the system's settings.
                inputs.push(Input::SystemLanguage(system_language()));
                inputs.push(Input::PrefersReducedMotion(activity::prefers_reduced_motion()));
                self.queue.saw_surface_change();
            }
            WindowEvent::FullScreenKey | WindowEvent::PasteKeys => {}
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        activity::keep_awake(is_wanted);
    }

    fn vibrate(&mut self, haptic: Haptic) {
        const LONG_PRESS: i32 = 0;
        const KEYBOARD_TAP: i32 = 3;
        const CLOCK_TICK: i32 = 4;
        activity::vibrate(match haptic {
            Haptic::Swap => CLOCK_TICK,
            Haptic::Match => KEYBOARD_TAP,
            Haptic::Blast => LONG_PRESS,
        });
    }

    fn copy(&mut self, text: &str) -> Option<bool> {
        Some(activity::copy(text))
    }

    fn share(&mut self, text: &str) -> Option<bool> {
        if activity::share(text) { None } else { self.copy(text) }
    }

    fn may_play_music(&self) -> bool {
        activity::may_play_music()
    }

    fn clipboard(&mut self) -> Option<String> {
        activity::clipboard()
    }

    fn ask_for_line(&mut self, request: &LineRequest) {
        activity::ask_for_line(request);
    }

    fn leave(&mut self) {
        activity::leave();
    }

    fn follow(&mut self, app: &App) {
        let area = app.swipe_area().unwrap_or_default();
        let density = activity::screen().density;
        let edges = [area.left(), area.top(), area.right(), area.bottom()]
            .map(|edge| (edge * density).round() as i32);
        if std::mem::replace(&mut self.swipe_edges, edges) != edges {
            activity::reserve_for_swipes(edges);
        }
    }

    fn pace(&mut self, pace: Pace, began: f64) {
        self.frame_ended = self.now();
        if self.is_paused || pace != Pace::Full {
            self.queue.rest();
            let next = timing::rest(pace).map_or(Alarm::Off, |seconds| self.alarm_at(began + seconds));
            ALARM.set(if self.is_paused { Alarm::Parked } else { next });
        } else if self.queue.run_on() == Next::Request {
            miniquad::window::schedule_update();
        } else {
            let patience = (2.0 * self.between_frames).clamp(PATIENCE_SECONDS.0, PATIENCE_SECONDS.1);
            ALARM.set(self.alarm_at(self.frame_ended + patience));
        }
        // This is the only switch that macroquad has for whether a touch requests a frame.
        macroquad::input::simulate_mouse_with_touch(!self.queue.do_touches_request());
    }

    fn fail(&self, reason: &str) {
        panic!("cannot draw with this graphics driver: {reason}");
    }
}

fn system_language() -> Language {
    Languages::first_known(activity::languages().split(','))
}

fn local_date() -> Date {
    /// C's `struct tm`.
    #[repr(C)]
    struct Calendar {
        time_of_day: [c_int; 3],
        day: c_int,
        month_from_0: c_int,
        years_since_1900: c_int,
        other_counts: [c_int; 3],
        utc_offset: c_long,
        zone: *const c_char,
    }
    unsafe extern "C" {
        safe fn tzset();
        safe fn localtime_r(time: &c_long, calendar: &mut Calendar) -> *mut Calendar;
    }
    // SAFETY: zero is a value of every field.
    let mut calendar: Calendar = unsafe { std::mem::zeroed() };
    // Before Android 8, `localtime_r` does not notice a change of time zone by itself.
    tzset();
    localtime_r(&(miniquad::date::now() as c_long), &mut calendar);
    Date {
        year: (calendar.years_since_1900 + 1900).clamp(1, 9999) as u16,
        month: calendar.month_from_0 as u8 + 1,
        day: calendar.day.max(1) as u8,
    }
}
