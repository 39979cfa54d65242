//! What a counted turn, game or review adds to the Collection.

use super::{Collection, Ledger, Peak, Reviewed, Total};
use crate::board::{Blast, Event, Piece, Special};
use crate::bot::review::WHOLE;
use crate::formats::envelope::Checksum;
use crate::save::{Finished, Games, Records, Save};
use crate::session::Session;
use crate::session::replay::moves_to_digits;

/// A shorter game is too easily flawless.
const LEAST_MOVES_FOR_ACCURACY: usize = 10;
const GAME_DIGITS: u32 = 4;

/// The pairs of specials that do something together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combo {
    TwoLines,
    LineAndBomb,
    TwoBombs,
    RainbowAndLine,
    RainbowAndBomb,
    TwoRainbows,
    TwoFireflies,
    FireflyAndCargo,
    RainbowAndFirefly,
}

impl Combo {
    pub const COUNT: usize = Self::RainbowAndFirefly as usize + 1;

    fn of_blast(blast: Blast) -> Option<Self> {
        match blast {
            Blast::LineAndLine => Some(Self::TwoLines),
            Blast::LineAndBomb => Some(Self::LineAndBomb),
            Blast::BombAndBomb => Some(Self::TwoBombs),
            Blast::RainbowAndRainbow => Some(Self::TwoRainbows),
            Blast::FireflyAndFirefly => Some(Self::TwoFireflies),
            Blast::FireflyAndCargo => Some(Self::FireflyAndCargo),
            Blast::Row
            | Blast::Column
            | Blast::Cross
            | Blast::Bomb
            | Blast::Burst
            | Blast::Firefly
            | Blast::Rainbow(_) => None,
        }
    }

    /// The one in which a rainbow turns gems into this special.
    fn of_rainbow_and(special: Special) -> Option<Self> {
        match special {
            Special::Row | Special::Column => Some(Self::RainbowAndLine),
            Special::Bomb => Some(Self::RainbowAndBomb),
            Special::Firefly => Some(Self::RainbowAndFirefly),
            Special::Cross | Special::Burst => None,
        }
    }

    fn of(event: Event) -> Option<Self> {
        if let Event::Converted { piece, .. } = event {
            Self::of_rainbow_and(piece.special()?)
        } else if let Event::Fired { blast, .. } = event {
            Self::of_blast(blast)
        } else {
            None
        }
    }
}

impl Collection {
    /// The finale's gems count, but its fireworks are no feat of the player's.
    pub fn note_turn(&mut self, events: &[Event]) {
        let mut is_in_finale = false;
        let mut steps = 0;
        let mut points = 0_u64;
        let mut fired = 0;
        for &event in events {
            is_in_finale |= matches!(event, Event::Bonus { .. } | Event::LastBlast { .. });
            if let Event::Scored(step) = event {
                self.ledger.add(Total::Gems, step.cleared.into());
                if !is_in_finale {
                    steps += 1;
                    points = points.saturating_add(step.points);
                    fired += u64::from(step.fired);
                }
            } else if let Event::Forged { piece: Piece::Rainbow, .. } = event {
                self.ledger.add(Total::Rainbows, 1);
            } else if let Some(combo) = Combo::of(event) {
                self.combos |= 1 << combo as u32;
            }
        }
        self.raise(Peak::Steps, steps);
        self.raise(Peak::Points, points);
        self.raise(Peak::Fired, fired);
    }

    pub(in crate::save) fn note_ending(&mut self, session: &Session) {
        self.ledger.add(Total::Games, 1);
        self.ledger.add(Total::Wins, session.is_won().into());
        if let Some(spare) = session.game().moves_left().filter(|_| session.is_won()) {
            self.raise(Peak::SpareMoves, spare.into());
            // A level with only a score to reach plays every move anyway.
            let is_close = spare == 0 && session.game().level().goals.has_targets();
            self.ledger.add(Total::LastMoveWins, is_close.into());
        }
    }

    /// The least that must have been played, for a save or an export from before anything was counted.
    pub(in crate::save) fn proved_by(records: &Records, games: &Games) -> Self {
        let mut proved = Self { ledger: Ledger::of_first_release(), ..Self::default() };
        for (_, record) in records.iter() {
            proved.ledger.add(Total::Games, u64::from(record.best > 0) + u64::from(record.losses));
            proved.ledger.add(Total::Wins, (record.stars > 0).into());
        }
        for session in games.iter().filter(|session| session.counted_name().is_some()) {
            let Some(start) = session.rewound(0) else { continue };
            let mut game = start.game().clone();
            proved.ledger.add(Total::Gems, game.state().cleared);
            let mut events = Vec::new();
            for &swap in &session.log().moves {
                // A refused move has no events.
                let _ = game.play(swap, &mut events);
                proved.note_turn(&events);
                events.clear();
            }
        }
        let mut collection = Self::default();
        collection.import(&proved);
        collection
    }
}

impl Save {
    /// The finished games whose accuracy belongs in the statistics and is not there yet, the latest first.
    pub fn unreviewed(&self) -> impl Iterator<Item = &Finished> {
        self.finished().filter(|Finished { session, .. }| {
            let is_limited = session.game().moves_left().is_some() && !session.game().level().is_puzzle;
            session.counted_name().is_some()
                && is_limited
                && !self.collection.accuracies.has(identity(session))
        })
    }

    /// `accuracy` is up to [`WHOLE`]. True if the game is one of those.
    pub fn note_review(&mut self, session: &Session, accuracy: i64) -> bool {
        let Some(day) = self.unreviewed().find(|game| game.session == *session).map(|game| game.day) else {
            return false;
        };
        let earlier = self.finished.iter().take_while(|game| game.session != *session);
        self.collection.accuracies.add(Reviewed {
            day_number: day.day_number(),
            place: earlier.filter(|game| game.day == day).count() as u32,
            game: identity(session),
            accuracy: accuracy as u32,
        });
        if !session.is_hinted && session.log().moves.len() >= LEAST_MOVES_FOR_ACCURACY {
            // Rounded as the review shows it.
            self.collection.raise(Peak::Accuracy, ((100 * accuracy + WHOLE / 2) / WHOLE) as u64);
        }
        true
    }
}

fn identity(session: &Session) -> u32 {
    let moves = moves_to_digits(&session.log().moves);
    Checksum::of(&session.seed.to_le_bytes()).and(moves.as_bytes()).cut_to(GAME_DIGITS)
}
