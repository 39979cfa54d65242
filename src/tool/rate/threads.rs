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
        let mut endings = Vec::new();
        while let Some(seed) = batch.seeds.nth(next.fetch_add(1, Ordering::Relaxed)) {
            endings.push((seed, Playout::new(&level, batch.skill, seed).finish()));
            on_game();
        }
        endings
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut endings = thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
        let mut endings = work();
        for helper in helpers {
            endings.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        endings
    });
    endings.sort_unstable_by_key(|(seed, _)| seed.wrapping_sub(batch.seeds.first));
    let mut wins = Wins::default();
    endings.into_iter().for_each(|(_, ending)| wins.add(ending));
    wins
}
