//! Play-outs of several moves against the same refills, and what can be told from them.

use super::pace::Pace;
use super::play_out::{Ending, Reach, choose, play_out};
use super::rival::is_same;
use super::{Measure, WHOLE};
use crate::board::{Chance, Game, Move};
use crate::bot::{Bot, Skill};

/// The lists are in step: the same place in each had the same refills.
#[derive(Default)]
pub(super) struct Sample {
    pub played: Vec<Ending>,
    /// The same as `played` when there is no rival.
    pub rival: Vec<Ending>,
    /// After `casual`'s own choice: what the position was worth before the player had a say.
    pub ordinary: Vec<Ending>,
}

impl Sample {
    pub fn len(&self) -> usize {
        self.played.len()
    }

    pub async fn grow(
        &mut self,
        position: &Game,
        (played, rival): (Move, Move),
        reach: Reach,
        chance: &mut Chance,
        pace: &Pace,
    ) {
        let refills = chance.draw();
        let ordinary = choose(&mut Bot::new(Skill::Casual, chance.draw()), position, pace).await;
        let moves = [played, rival, ordinary.unwrap_or(played)];
        let mut endings = [Ending::of(position); 3];
        for (place, &swap) in moves.iter().enumerate() {
            endings[place] = match moves[..place].iter().position(|&earlier| is_same(position, earlier, swap))
            {
                Some(earlier) => endings[earlier],
                None => play_out(position, swap, refills, reach, pace).await,
            };
        }
        self.played.push(endings[0]);
        self.rival.push(endings[1]);
        self.ordinary.push(endings[2]);
    }

    /// The standard error of the rival's lead, in ten-thousandths of `whole`.
    pub fn error_of_lead(&self, measure: Measure, whole: i64) -> i64 {
        let count = self.len().max(1) as i64;
        let gaps = self.rival.iter().zip(&self.played).map(|(rival, played)| {
            let gap = (rival.value(measure) - played.value(measure)) * WHOLE / whole;
            gap.clamp(-100 * WHOLE, 100 * WHOLE)
        });
        let mean = gaps.clone().sum::<i64>() / count;
        let squares: i64 = gaps.map(|gap| (gap - mean).pow(2)).sum();
        (squares / count / (count - 1).max(1)).isqrt()
    }
}

/// By how much the rival leads, in ten-thousandths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub mean: i64,
    /// The standard error of `mean`.
    pub error: i64,
}

pub(super) fn mean(endings: &[Ending], measure: Measure) -> i64 {
    mean_of(endings, |ending| ending.value(measure))
}

pub(super) fn mean_of(endings: &[Ending], value: impl Fn(&Ending) -> i64) -> i64 {
    endings.iter().map(value).sum::<i64>() / endings.len().max(1) as i64
}
