//! Keeps Android's queue of requested frames short.
//!
//! There miniquad draws one whole frame for each request, and touches wait in the same queue. A finger reports
//! faster than frames are drawn, so a request for each touch would put the game ever further behind it. Hence
//! touches request frames only while the game rests, and a running game requests one only when none is on its way.

/// As many requests as a change of surface can make. They cannot be counted, and a guess that is too high is put
/// right by the alarm, while one that is too low would delay every touch until the game next rests.
const SURFACE_REQUESTS: usize = 5;

/// What to do about the next frame of a running game.
#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Request,
    /// One should be on its way. Set the alarm, in case it is not.
    Await,
}

#[derive(Default)]
pub struct FrameQueue {
    /// The requests thought to be waiting, the one being drawn included.
    waiting: usize,
    is_resting: bool,
}

impl FrameQueue {
    pub fn do_touches_request(&self) -> bool {
        self.is_resting
    }

    /// Notes the input that came since the last frame. Keys always request a frame.
    pub fn saw_input(&mut self, touches: usize, keys: usize) {
        self.waiting += keys + if self.is_resting { touches } else { 0 };
    }

    pub fn saw_surface_change(&mut self) {
        self.waiting = self.waiting.max(SURFACE_REQUESTS);
    }

    /// In a running game the alarm stands in for a request that was counted but never made.
    pub fn saw_alarm(&mut self) {
        self.waiting += usize::from(self.is_resting);
    }

    /// Ends a frame after which the game runs on.
    pub fn run_on(&mut self) -> Next {
        self.is_resting = false;
        let next = if self.waiting > 1 { Next::Await } else { Next::Request };
        self.waiting = self.waiting.saturating_sub(1).max(1);
        next
    }

    /// Ends a frame after which the game rests.
    pub fn rest(&mut self) {
        self.is_resting = true;
        self.waiting = self.waiting.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes before one frame.
    #[derive(Clone, Copy, Default)]
    struct Events {
        touches: usize,
        keys: usize,
        resizes: usize,
        has_alarm_rung: bool,
    }

    /// The requests left in miniquad's queue after each frame, once a resting game starts to run.
    fn backlog(first: Events, later: Events) -> [usize; 6] {
        let mut queue = FrameQueue::default();
        let mut requests = 0;
        queue.rest();
        std::array::from_fn(|frame| {
            let Events { touches, keys, resizes, has_alarm_rung } = if frame == 0 { first } else { later };
            requests += keys + resizes + if queue.do_touches_request() { touches } else { 0 };
            queue.saw_input(touches, keys);
            if resizes > 0 {
                queue.saw_surface_change();
            }
            if has_alarm_rung || requests == 0 {
                requests += 1;
                queue.saw_alarm();
            }
            requests = requests - 1 + usize::from(queue.run_on() == Next::Request);
            requests
        })
    }

    #[test]
    fn a_fast_finger_does_not_pile_up_frames() {
        let finger = Events { touches: 4, ..Events::default() };
        assert_eq!(backlog(finger, finger), [3, 2, 1, 1, 1, 1]);
        assert_eq!(backlog(Events { has_alarm_rung: true, ..finger }, finger), [4, 3, 2, 1, 1, 1]);
    }

    #[test]
    fn nor_does_a_held_key() {
        let key = Events { keys: 1, ..Events::default() };
        assert_eq!(backlog(key, key), [1; 6]);
    }

    #[test]
    fn uncounted_requests_are_used_up() {
        assert_eq!(
            backlog(Events { resizes: 3, ..Events::default() }, Events::default()),
            [2, 1, 0, 0, 1, 1]
        );
    }
}
