//! Keeps Android's queue of requested frames short.
//!
//! There miniquad draws one whole frame for each request, and touches wait in the same queue. A finger reports
//! faster than frames are drawn, so a request for each touch would put the game ever further behind it. Hence
//! touches request frames only while the game rests, and a running game requests one only when none is on its way.

/// What to do about the next frame of a running game.
#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Request,
    AlreadyRequested,
}

#[derive(Default)]
pub struct FrameQueue {
    /// The requests known to be waiting, the one being drawn included.
    waiting: usize,
    do_touches_request: bool,
}

impl FrameQueue {
    pub fn do_touches_request(&self) -> bool {
        self.do_touches_request
    }

    /// Notes the input that came since the last frame. Keys always request a frame.
    pub fn saw(&mut self, touches: usize, keys: usize) {
        self.waiting += keys + if self.do_touches_request { touches } else { 0 };
    }

    /// Ends a frame after which the game runs on.
    pub fn run_on(&mut self) -> Next {
        self.do_touches_request = false;
        let next = if self.waiting > 1 { Next::AlreadyRequested } else { Next::Request };
        self.waiting = self.waiting.saturating_sub(1).max(1);
        next
    }

    /// Ends a frame after which the game rests.
    pub fn rest(&mut self) {
        self.do_touches_request = true;
        self.waiting = self.waiting.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The requests in miniquad's queue after each frame, when these touches and keys come before it.
    fn backlog(mut queue: FrameQueue, inputs: &[(usize, usize)]) -> Vec<usize> {
        let mut requests = 0;
        let frame = |&(touches, keys): &(usize, usize)| {
            requests += keys + if queue.do_touches_request() { touches } else { 0 };
            requests -= 1;
            queue.saw(touches, keys);
            requests += usize::from(queue.run_on() == Next::Request);
            requests
        };
        inputs.iter().map(frame).collect()
    }

    fn resting() -> FrameQueue {
        let mut queue = FrameQueue::default();
        queue.rest();
        queue
    }

    #[test]
    fn a_fast_finger_does_not_pile_up_frames() {
        assert_eq!(backlog(resting(), &[(4, 0); 6]), [3, 2, 1, 1, 1, 1]);
    }

    #[test]
    fn nor_do_held_keys() {
        assert_eq!(backlog(resting(), &[(0, 1), (0, 2), (0, 0), (0, 1), (0, 0), (0, 0)]), [1, 2, 1, 1, 1, 1]);
    }
}
