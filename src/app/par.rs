//! What the bots make of one Daily's deal, worked out a little in each frame: first its medals' marks, then par.

use crate::bot::{Heats, Marks, Par};
use crate::catalog::{Date, GameName};
use crate::save::{Day, Records};
use crate::session::Session;

/// The bot's simulated moves in one frame: about a millisecond of work.
const THOUGHT_A_FRAME: u32 = 400;

/// A Daily and its seed. A link may name another seed than the day's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DailyDeal {
    date: Date,
    seed: u32,
}

impl DailyDeal {
    /// `None` for any other game.
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self { date: session.name?.date()?, seed: session.seed })
    }

    /// The one that everyone plays.
    pub fn of_day(date: Date) -> Self {
        Self { date, seed: date.as_number() }
    }

    pub fn is_everyones(self) -> bool {
        self == Self::of_day(self.date)
    }

    fn session(self) -> Session {
        Session::named(GameName::Daily(self.date), self.seed)
    }
}

/// Each is `None` until it is known.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Standards {
    pub marks: Option<Marks>,
    pub par: Option<u64>,
}

struct Finding {
    deal: DailyDeal,
    heats: Heats,
    expert: Par,
    standards: Standards,
}

#[derive(Default)]
pub struct DailyPar(Option<Finding>);

impl DailyPar {
    /// Sets the bots to work on this board, unless they already are.
    pub fn find(&mut self, deal: DailyDeal) {
        if self.0.as_ref().is_none_or(|finding| finding.deal != deal) {
            let game = deal.session().game().clone();
            let heats = Heats::new(game.clone());
            self.0 = Some(Finding { deal, heats, expert: Par::new(game), standards: Standards::default() });
        }
    }

    pub fn on(&self, deal: Option<DailyDeal>) -> Standards {
        let finding = self.0.as_ref().filter(|finding| Some(finding.deal) == deal);
        finding.map_or(Standards::default(), |finding| finding.standards)
    }

    pub fn of(&self, session: &Session) -> Standards {
        self.on(DailyDeal::of(session))
    }

    pub fn is_being_found(&self) -> bool {
        self.0.as_ref().is_some_and(|finding| finding.standards.par.is_none())
    }

    /// True if something has just become known.
    pub fn advance(&mut self) -> bool {
        let Some(Finding { heats, expert, standards, .. }) = &mut self.0 else { return false };
        let before = *standards;
        if standards.marks.is_none() {
            standards.marks = heats.advance(THOUGHT_A_FRAME);
        } else if standards.par.is_none() {
            standards.par = expert.advance(THOUGHT_A_FRAME);
        }
        *standards != before
    }

    /// Gives the day's best its medal, if it is waiting for one. True if it was.
    pub fn judge(&self, records: &mut Records) -> bool {
        let Some(Finding { deal, standards, .. }) = self.0 else { return false };
        let Standards { marks: Some(marks), par: Some(par) } = standards else { return false };
        let record = records.get(GameName::Daily(deal.date));
        let is_waiting = deal.is_everyones() && record.awaits_medal();
        if is_waiting {
            let medal = marks.medal(record.best);
            let has_beaten_par = record.best > par;
            records.note_day(deal.date, Day { medal, has_beaten_par, is_judged: true, ..Day::default() });
        }
        is_waiting
    }

    /// The game that set this deal's par, once it is known.
    pub fn game(&self, deal: DailyDeal) -> Option<Session> {
        self.on(Some(deal)).par?;
        let mut session = deal.session();
        for &swap in self.0.iter().flat_map(|finding| finding.expert.moves()) {
            // The expert has just played these on the same deal.
            let _ = session.play(swap, &mut ());
        }
        Some(session)
    }
}
