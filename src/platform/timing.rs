//! How much time the app is told has passed, and how long a pace lets the loop rest.

use crate::app::io::{Input, Pace};
use crate::view::feel::LONGEST_FRAME;

/// How far into its animation the first picture after an input is.
const RESPONSE_SECONDS: f32 = 1.0 / 60.0;
const IDLE_FRAME_SECONDS: f64 = 1.0 / 30.0;
/// How long after the last input a game keeps the screen from sleeping.
const AWAKE_SECONDS: f64 = 180.0;

/// Seconds from the start of a frame to the start of the next, or `None` to wait for an input.
pub fn rest(pace: Pace) -> Option<f64> {
    match pace {
        Pace::Full => Some(0.0),
        Pace::Idle => Some(IDLE_FRAME_SECONDS),
        Pace::Still(seconds) => seconds.map(|seconds| f64::from(seconds).max(IDLE_FRAME_SECONDS)),
    }
}

pub struct Clock {
    last: f64,
    longest_step: f32,
}

impl Clock {
    pub fn new(now: f64) -> Self {
        Self { last: now, longest_step: LONGEST_FRAME }
    }

    /// A rest that the app asked for is no stall.
    pub fn expect(&mut self, pace: Pace) {
        self.longest_step = LONGEST_FRAME + rest(pace).unwrap_or(0.0) as f32;
    }

    /// The seconds since the last tick: those before this update's inputs, and those after. Most of a long
    /// wait comes before, or a swipe that ends a rest would skip its own animation.
    pub fn tick(&mut self, now: f64, has_input: bool) -> (f32, f32) {
        let elapsed = ((now - self.last) as f32).clamp(0.0, self.longest_step);
        self.last = self.last.max(now);
        let after = if has_input { elapsed.min(RESPONSE_SECONDS) } else { elapsed };
        (elapsed - after, after)
    }
}

/// Decides when the screen is kept from sleeping.
pub struct Vigil {
    ends_at: f64,
    is_kept: bool,
}

impl Vigil {
    pub fn new(now: f64) -> Self {
        Self { ends_at: now + AWAKE_SECONDS, is_kept: false }
    }

    /// Only what the player does counts.
    pub fn notice(&mut self, inputs: &[Input], now: f64) {
        use Input::{Back, Key, Paste, Pointer, Shown, Wheel};
        if inputs
            .iter()
            .any(|input| matches!(input, Pointer(_) | Wheel(_) | Key(_) | Back | Paste(_) | Shown))
        {
            self.ends_at = now + AWAKE_SECONDS;
        }
    }

    /// Whether to keep the screen awake, if that has changed.
    pub fn change(&mut self, is_in_game: bool, now: f64) -> Option<bool> {
        let is_wanted = is_in_game && now < self.ends_at;
        (std::mem::replace(&mut self.is_kept, is_wanted) != is_wanted).then_some(is_wanted)
    }

    /// A game at rest still needs the frame in which it lets the screen go.
    pub fn limit(&self, pace: Pace, now: f64) -> Pace {
        let left = (self.ends_at - now) as f32;
        match pace {
            Pace::Still(seconds) if self.is_kept => {
                Pace::Still(Some(seconds.map_or(left, |due| due.min(left))))
            }
            _ => pace,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_is_capped_but_a_requested_rest_is_not() {
        let mut clock = Clock::new(0.0);
        assert_eq!(clock.tick(60.0, false), (0.0, LONGEST_FRAME));
        clock.expect(Pace::Still(Some(5.0)));
        assert_eq!(clock.tick(65.0, false), (0.0, 5.0));
    }

    #[test]
    fn an_input_after_a_rest_starts_its_animation_from_the_beginning() {
        let mut clock = Clock::new(0.0);
        clock.expect(Pace::Still(Some(5.0)));
        assert_eq!(clock.tick(3.0, true), (3.0 - RESPONSE_SECONDS, RESPONSE_SECONDS));
    }

    #[test]
    fn the_screen_is_kept_awake_in_a_game_until_three_minutes_after_the_last_input() {
        let mut vigil = Vigil::new(0.0);
        assert_eq!([vigil.change(false, 1.0), vigil.change(true, 2.0)], [None, Some(true)]);
        vigil.notice(&[Input::Back], 100.0);
        vigil.notice(&[Input::Hidden, Input::PrefersReducedMotion(true)], 200.0);
        assert_eq!(vigil.limit(Pace::Still(None), 250.0), Pace::Still(Some(30.0)));
        assert_eq!([vigil.change(true, 279.0), vigil.change(true, 280.0)], [None, Some(false)]);
        assert_eq!(vigil.limit(Pace::Still(None), 280.0), Pace::Still(None));
    }

    #[test]
    fn time_is_never_counted_twice() {
        let mut clock = Clock::new(1.0);
        assert_eq!(clock.tick(0.875, false), (0.0, 0.0));
        assert_eq!(clock.tick(1.125, false), (0.0, 0.125));
    }

    #[test]
    fn a_short_stillness_is_no_faster_than_idling() {
        assert_eq!(rest(Pace::Still(Some(0.001))), rest(Pace::Idle));
        assert_eq!(rest(Pace::Still(None)), None);
    }
}
