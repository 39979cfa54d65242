//! The Daily's par: the expert's score on one board, worked out a little in each frame.

use crate::board::Game;
use crate::bot::Par;

/// The bot's simulated moves in one frame: about a millisecond of work.
pub const THOUGHT_A_FRAME: u32 = 400;

struct Finding {
    deal: Game,
    bot: Par,
    score: Option<u64>,
}

#[derive(Default)]
pub struct DailyPar(Option<Finding>);

impl DailyPar {
    /// Sets the bot to work on this deal, unless it already has.
    pub fn find(&mut self, deal: &Game) {
        if self.0.as_ref().is_none_or(|finding| finding.deal != *deal) {
            self.0 = Some(Finding { deal: deal.clone(), bot: Par::new(deal.clone()), score: None });
        }
    }

    pub fn score(&self) -> Option<u64> {
        self.0.as_ref()?.score
    }

    pub fn is_being_found(&self) -> bool {
        self.0.as_ref().is_some_and(|finding| finding.score.is_none())
    }

    /// True in the frame in which it becomes known.
    pub fn advance(&mut self) -> bool {
        self.0.as_mut().filter(|finding| finding.score.is_none()).is_some_and(|finding| {
            finding.score = finding.bot.advance(THOUGHT_A_FRAME);
            finding.score.is_some()
        })
    }
}
