//! Plays a batch of games on all cores.

use std::num::NonZero;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use crate::bot::rating::{Batch, Playout, Wins};

/// `on_game` is called as each game ends.
pub fn play_on_all_cores(batch: &Batch, on_game: impl Fn() + Sync) -> Wins {
    let next = AtomicU32::new(0);
    let work = || {
        let level = Rc::new(batch.level.clone());
        let mut wins = Vec::new();
        while let Some(seed) = batch.seeds.nth(next.fetch_add(1, Ordering::Relaxed)) {
            wins.extend(Playout::new(&level, batch.skill, seed).finish());
            on_game();
        }
        wins
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut wins = thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
        let mut wins = work();
        for helper in helpers {
            wins.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        wins
    });
    wins.sort_unstable_by_key(|win| win.seed.wrapping_sub(batch.seeds.first));
    Wins(wins)
}
