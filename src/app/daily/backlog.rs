//! Finds the medals of days that were played before there were any, or that came in an import.

use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::par::{DailyDeal, DailyPar};

#[derive(Default)]
pub struct Backlog(DailyPar);

impl Backlog {
    /// Does one slice. True if there are more.
    pub fn think(&mut self) -> bool {
        self.0.advance();
        self.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_being_found()
    }

    /// Stores what has been found, and turns to the latest day that is left. True if the records have changed.
    pub fn advance(&mut self, context: &mut Context) -> bool {
        if self.is_busy() {
            return false;
        }
        let has_judged = self.0.judge(&mut context.save.records);
        if has_judged {
            context.request(Effect::Save);
        }
        let waiting = context.save.records.days().rfind(|(_, record)| record.awaits_medal());
        if let Some((date, _)) = waiting {
            self.0.find(DailyDeal::of_day(date));
        }
        has_judged
    }
}
