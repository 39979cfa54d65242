//! The scores that earn a Daily's medals, read off the casual player's games on that day's deal.
//!
//! Par is a single game, and swings with its luck. Many games do not, so a medal is about as hard on any day.

use super::{Bot, Skill};
use crate::board::Game;

const GAMES: usize = 32;
/// How many of those games lie below the one that sets bronze, silver and gold.
const GAMES_BELOW: [usize; 3] = [8, 24, 31];
/// Each score is rounded down to this, and is at least this far above the one before.
const STEP: u64 = 100;
/// What choosing and making one move is charged, in simulated moves.
const COST_OF_A_MOVE: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    #[default]
    Unearned,
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Unearned, Self::Bronze, Self::Silver, Self::Gold];
    pub const METALS: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// What bronze, silver and gold ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(pub [u64; 3]);

impl Marks {
    pub fn medal(self, reached: u64) -> Medal {
        Medal::ALL[self.0.partition_point(|&mark| mark <= reached)]
    }

    /// The next medal, and its mark. `None` after gold.
    pub fn next(self, reached: u64) -> Option<(Medal, u64)> {
        Medal::METALS.into_iter().zip(self.0).find(|&(_, mark)| mark > reached)
    }
}

/// Those games, which can be run a slice at a time.
pub struct Heats {
    deal: Game,
    game: Game,
    bot: Bot,
    /// In rising order.
    scores: Vec<u64>,
}

impl Heats {
    pub fn new(deal: Game) -> Self {
        Self { game: deal.clone(), deal, bot: Bot::new(Skill::Casual, 0), scores: Vec::with_capacity(GAMES) }
    }

    /// Simulates about this many more moves, and returns the marks once every game is over.
    pub fn advance(&mut self, simulated_moves: u32) -> Option<Marks> {
        let mut moves_left = simulated_moves.div_ceil(COST_OF_A_MOVE);
        while self.scores.len() < GAMES {
            moves_left = moves_left.checked_sub(1)?;
            if self.bot.choose(&self.game).is_none_or(|swap| self.game.play(swap, &mut ()).is_err()) {
                let score = std::mem::replace(&mut self.game, self.deal.clone()).state().score;
                self.scores.insert(self.scores.partition_point(|&lower| lower < score), score);
            }
        }
        let mut mark = 0;
        Some(Marks(GAMES_BELOW.map(|below| {
            mark = (self.scores[below] / STEP * STEP).max(mark + STEP);
            mark
        })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Date, GameName};

    fn deals(count: usize) -> impl Iterator<Item = Game> {
        let days = std::iter::successors(Date::from_number(20_261_201), |day| day.next());
        days.take(count).map(|day| Game::new(GameName::Daily(day).level().into(), day.as_number()))
    }

    fn marks_of(deal: &Game) -> Marks {
        Heats::new(deal.clone()).advance(u32::MAX).unwrap()
    }

    #[test]
    fn a_mark_is_earned_by_reaching_it() {
        let marks = Marks([100, 200, 300]);
        assert_eq!([99, 100, 299, 300].map(|score| marks.medal(score)), Medal::ALL);
        assert_eq!([199, 200].map(|score| marks.next(score).unwrap().1), [200, 300]);
        assert_eq!(marks.next(300), None);
    }

    #[test]
    fn every_layout_has_three_rising_marks_however_the_work_is_sliced() {
        for deal in deals(14) {
            let mut heats = Heats::new(deal.clone());
            let marks = (0..100_000).find_map(|_| heats.advance(7)).unwrap();
            assert!(marks == marks_of(&deal) && marks.0.is_sorted_by(|low, high| low < high), "{marks:?}");
        }
    }

    #[test]
    fn a_days_marks_never_change() {
        assert_eq!(
            Vec::from_iter(deals(2).map(|deal| marks_of(&deal).0)),
            [[1_900, 3_300, 5_100], [2_400, 3_800, 7_200]]
        );
    }

    #[test]
    #[ignore = "prints the figures of docs/campaign.md"]
    fn medal_rates() {
        const DAYS: usize = 364;
        let days = Vec::from_iter(deals(DAYS).map(|deal| (marks_of(&deal), deal)));
        for skill in Skill::ALL {
            let medals = Vec::from_iter(days.iter().cloned().zip(1..).map(|((marks, mut game), whim)| {
                let mut bot = Bot::new(skill, whim);
                while let Some(swap) = bot.choose(&game) {
                    game.play(swap, &mut ()).unwrap();
                }
                marks.medal(game.state().score)
            }));
            let rate = |least| 100 * medals.iter().filter(|&&medal| medal >= least).count() / DAYS;
            println!("{}: {:?}%", skill.name(), Medal::METALS.map(rate));
        }
    }
}
