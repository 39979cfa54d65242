//! How much time the app is told has passed, and how long a pace lets the loop rest.

use crate::app::io::Pace;
use crate::view::feel::LONGEST_FRAME;

/// How far into its animation the first picture after an input is.
const RESPONSE_SECONDS: f32 = 1.0 / 60.0;
const IDLE_FRAME_SECONDS: f64 = 1.0 / 30.0;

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
