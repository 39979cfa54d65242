//! Plays one level many times on all cores. Each game depends on its seed alone, so every run gives the same list.

use std::num::NonZero;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use crate::board::{Game, Level, Move, Outcome};
use crate::bot::{Bot, Skill};

/// Consecutive seeds, which wrap around after the last.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: u32,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub seed: u32,
    pub moves: Vec<Move>,
    /// How many of them it took to meet the goals. A game played for score goes on after that.
    pub moves_needed: u32,
    pub score: u64,
    pub stars: u8,
    /// `None` without a move limit.
    pub spare_moves: Option<u32>,
}

/// The games that this bot won, in the order of their seeds. `on_game` is called as each game ends.
pub fn wins(level: &Level, skill: Skill, seeds: Seeds, on_game: &(dyn Fn() + Sync)) -> Vec<Win> {
    if !level.goals.exist() {
        return Vec::new();
    }
    let next = AtomicU32::new(0);
    let work = || {
        let level = Rc::new(level.clone());
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let games = indices.take_while(|&index| index < seeds.count).map(|index| {
            let win = play(&level, skill, seeds.first.wrapping_add(index));
            on_game();
            win
        });
        games.flatten().collect::<Vec<_>>()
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
    wins.sort_unstable_by_key(|win| win.seed.wrapping_sub(seeds.first));
    wins
}

fn play(level: &Rc<Level>, skill: Skill, seed: u32) -> Option<Win> {
    let (mut game, mut bot) = (Game::new(Rc::clone(level), seed), Bot::new(skill, seed));
    let (mut moves, mut moves_needed) = (Vec::new(), 0);
    while let Some(swap) = bot.choose(&game) {
        let has_score = level.goals.score.is_none_or(|goal| game.state().score >= goal);
        moves_needed += u32::from(level.goals.has_targets() || !has_score);
        game.play(swap, &mut ()).ok()?;
        moves.push(swap);
    }
    let (score, stars, spare_moves) = (game.state().score, game.stars(), game.moves_left());
    (game.state().outcome == Outcome::Won).then_some(Win {
        seed,
        moves,
        moves_needed,
        score,
        stars,
        spare_moves,
    })
}

/// The value that `percent` in a hundred of these do not exceed.
pub fn percentile(values: impl IntoIterator<Item = u64>, percent: usize) -> Option<u64> {
    let mut values: Vec<u64> = values.into_iter().collect();
    values.sort_unstable();
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied()
}
