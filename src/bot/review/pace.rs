//! Lets the analysis be written as plain loops and still be run a slice at a time.
//!
//! The loops are `async` only so that they can stop where they pay for their work. Nothing wakes them: the
//! review polls them again when it has been given more to spend.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

/// Counts work, in units of about one gem cleared or one swap looked at.
#[derive(Default)]
pub(super) struct Pace {
    spent: Cell<u64>,
    allowed: Cell<u64>,
}

impl Pace {
    /// What the last slice overspent is taken from this one.
    pub fn allow(&self, work: u32) {
        self.allowed.set(self.allowed.get() + u64::from(work));
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn is_used_up(&self) -> bool {
        self.spent.get() >= self.allowed.get()
    }

    pub async fn pay(&self, work: u64) {
        self.spent.set(self.spent.get() + work);
        poll_fn(|_| if self.is_used_up() { Poll::Pending } else { Poll::Ready(()) }).await;
    }
}
