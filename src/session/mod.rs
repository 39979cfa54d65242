//! One game being played: its mode, its purpose, its position, and the log of moves that led there.

#[cfg(test)]
mod blitz_tests;
mod clock;
mod log;
mod mode;
pub mod replay;
pub mod report;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use nanoserde::{DeJson, SerJson};

use crate::board::{Blitz, EventSink, Game, Level, Move, Outcome, Refusal};
use crate::bot::review::Review;
use crate::catalog::{Campaign, GameName, puzzles};
pub use log::Log;
use mode::Undoing;
pub use mode::{Hinting, Mode, Purpose, Recording, Series};

/// The replay whose board a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Rival {
    pub score: u64,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// `None` for a level file or a level object.
    pub name: Option<GameName>,
    pub seed: u32,
    pub purpose: Purpose,
    pub rival: Option<Rival>,
    /// The player has used the Hint button.
    pub is_hinted: bool,
    game: Game,
    log: Log,
    blitz: Option<Blitz>,
    thought_ms: u32,
}

impl Session {
    /// A linked game.
    pub fn new(name: Option<GameName>, level: impl Into<Rc<Level>>, seed: u32) -> Self {
        Self::resumed(name, seed, Game::new(level.into(), seed), Log::default())
    }

    /// A built-in game, linked.
    pub fn named(name: GameName, seed: u32) -> Self {
        Self::new(Some(name), name.level(), seed)
    }

    /// A stored game, linked. A log that does not lead up to it is dropped.
    pub fn resumed(name: Option<GameName>, seed: u32, game: Game, mut log: Log) -> Self {
        let made_before = log.origin.as_ref().map_or(0, |origin| u64::from(origin.moves_made));
        if made_before + log.moves.len() as u64 != u64::from(game.state().moves_made) {
            log = Log { origin: Some(Box::new(*game.state())), ..Log::default() };
        }
        let blitz = (name == Some(GameName::Blitz)).then_some(Blitz::START);
        Self {
            name,
            seed,
            purpose: Purpose::Linked,
            rival: None,
            is_hinted: false,
            game,
            log,
            blitz,
            thought_ms: 0,
        }
    }

    pub fn played_as(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// A stored game may outlive a change to its level, and then its name and moves no longer give it back.
    /// Such a game gets its deal as its log's origin, so that it is kept whole.
    pub fn anchored(mut self) -> Self {
        let level = self.game.level();
        if self.log.origin.is_none() && self.name.is_some_and(|name| name.level() != **level) {
            self.log.origin = Some(Box::new(*Game::new(Rc::clone(level), self.seed).state()));
        }
        self
    }

    /// The same board for the same purpose, before the first move.
    pub fn dealt_again(&self) -> Self {
        self.dealt_with(self.seed)
    }

    /// The same board from its deal, for no record.
    pub fn practice(&self) -> Self {
        self.dealt_again().practice_from_here()
    }

    /// This position, to play on from as practice.
    pub fn practice_from_here(self) -> Self {
        Self { rival: None, is_hinted: false, ..self.played_as(Purpose::Practice) }
    }

    /// The same level for the same purpose, on this seed.
    pub fn dealt_with(&self, seed: u32) -> Self {
        let dealt = Self::new(self.name, Rc::clone(self.game.level()), seed);
        Self { purpose: self.purpose, rival: self.rival.filter(|_| seed == self.seed), ..dealt }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn score(&self) -> u64 {
        self.game.state().score
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn mode(&self) -> &'static Mode {
        self.name.map_or(Mode::of_own(self.game.level()), Mode::of)
    }

    /// The name under which it enters the records, if it does.
    pub fn counted_name(&self) -> Option<GameName> {
        self.name.filter(|_| self.purpose == Purpose::Counted)
    }

    /// Whether it is a counted game of such a series.
    pub fn is_part_of(&self, series: Series) -> bool {
        self.purpose == Purpose::Counted && self.mode().series == series
    }

    /// The campaign and level that it counts for.
    pub fn place(&self) -> Option<(Campaign, u32)> {
        self.counted_name()?.place()
    }

    pub fn is_begun(&self) -> bool {
        self.game.state().moves_made > 0
    }

    /// Whether neither moves nor time limit it.
    pub fn is_endless(&self) -> bool {
        self.game.moves_left().is_none() && self.blitz.is_none()
    }

    /// A game with no limit of its own has as many moves as its rival made.
    pub fn rival_move_limit(&self) -> Option<u32> {
        self.rival.filter(|_| self.is_endless()).map(|rival| rival.moves.max(1))
    }

    /// A puzzle's dead end is no ending: its moves can be taken back.
    pub fn has_ended(&self) -> bool {
        if self.mode().undoes_to_the_start() {
            return self.is_won();
        }
        self.game.is_over()
            || self.rival_move_limit().is_some_and(|limit| self.game.state().moves_made >= limit)
    }

    /// Begun and not yet ended: giving it up would lose something.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.has_ended()
    }

    pub fn is_won(&self) -> bool {
        self.game.state().outcome == Outcome::Won
    }

    /// Built in or not.
    pub fn is_puzzle(&self) -> bool {
        self.game.level().is_puzzle
    }

    /// The fewest moves that solve a built-in puzzle.
    pub fn par(&self) -> Option<u32> {
        self.name?.puzzle().map(puzzles::par)
    }

    /// A built-in puzzle has one, for a solution at par.
    pub fn stars(&self) -> u8 {
        let is_at_par = |par| self.is_won() && self.game.state().moves_made <= par;
        self.par().map_or(self.game.stars(), |par| is_at_par(par).into())
    }

    /// A counted win without the Hint button.
    pub fn earns_crown(&self) -> bool {
        self.purpose == Purpose::Counted && self.is_won() && !self.is_hinted
    }

    pub fn has_same_board(&self, other: &Self) -> bool {
        let is_same_level =
            self.name == other.name && (self.name.is_some() || self.game.level() == other.game.level());
        is_same_level && self.seed == other.seed
    }

    /// Whether a save can hold only one of the two. Links open new tabs, so each linked board has a slot to itself.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        self.purpose == other.purpose
            && match self.purpose {
                Purpose::Counted => self.mode() == other.mode(),
                Purpose::Linked | Purpose::Challenge | Purpose::Practice => self.has_same_board(other),
            }
    }

    /// Every move takes this one way in: finger, keys, replay, tool and script.
    pub fn play(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        if let Some(blitz) = &mut self.blitz {
            blitz.play(&mut self.game, swap, self.thought_ms, events)?;
            self.log.thoughts_ms.push(std::mem::take(&mut self.thought_ms));
        } else {
            self.game.play(swap, events)?;
        }
        self.log.push(swap, self.game.level(), self.seed);
        Ok(())
    }

    /// This game as it stood after the first `count` moves of its log.
    pub fn rewound(&self, count: usize) -> Option<Self> {
        if self.blitz.is_some() {
            return self.rewound_on_the_clock(count);
        }
        let game = self.log.position(count, self.game.level(), self.seed)?;
        let log = Log {
            origin: self.log.origin.clone(),
            moves: self.log.moves[..count].to_vec(),
            ..Log::default()
        };
        Some(Self { game, log, ..*self })
    }

    /// The rival may have had none.
    pub fn has_undo(&self) -> bool {
        self.mode().undoing != Undoing::Never && self.rival.is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.has_undo() && !self.log.moves.is_empty()
    }

    /// Takes back the last move and returns it, if the mode allows.
    pub fn undo(&mut self) -> Option<Move> {
        let &last = self.log.moves.last().filter(|_| self.can_undo())?;
        *self = self.rewound(self.log.moves.len() - 1)?;
        Some(last)
    }

    /// The review of the moves in its log, not yet begun.
    pub fn review(&self) -> Review {
        match self.rewound(0) {
            Some(start) => Review::new(start.game, self.log.moves.clone()),
            None => Review::new(self.game.clone(), Vec::new()),
        }
    }

    /// The replay code. `None` unless the log goes back to the deal.
    pub fn code(&self) -> Option<String> {
        match self.name {
            _ if self.log.origin.is_some() => None,
            Some(GameName::Blitz) => Some(replay::encode_blitz(self)),
            Some(name) => Some(replay::encode(name, self.seed, &self.log.moves, &self.game)),
            None => replay::custom::encode(self),
        }
    }
}
