//! How near a lost game came to its goals.

use crate::board::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nearness {
    /// The mean share of each goal that was done, from 0 to 1.
    pub done: f32,
    /// A move or two might have met every goal.
    pub is_near: bool,
}

impl Nearness {
    pub fn of(game: &Game) -> Self {
        let level = game.level();
        let targets = level.goals.targets().map(|target| {
            let asked = level.asked(target);
            let left = game.state().remaining(level, target);
            let done = asked.saturating_sub(left) as f32 / asked.max(1) as f32;
            Self { done, is_near: left <= asked / 5 || (left == 1 && asked >= 3) }
        });
        let goals = targets.chain(level.goals.score.map(|goal| Self::of_score(game.state().score, goal)));
        let done = goals.clone().map(|goal| goal.done).sum::<f32>() / goals.clone().count().max(1) as f32;
        Self { done, is_near: goals.into_iter().all(|goal| goal.is_near) }
    }

    pub fn of_score(score: u64, goal: u64) -> Self {
        Self { done: score.min(goal) as f32 / goal.max(1) as f32, is_near: score >= goal - goal / 10 }
    }
}
