//! A game: a level, its state, and the one way to change that.

use std::rc::Rc;

use super::cell::{Cell, Move};
use super::chance::Chance;
use super::deal::deal;
use super::events::EventSink;
use super::grid::Grid;
use super::level::Level;
use super::moves::{Moves, Refusal};
use super::state::{Outcome, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) level: Rc<Level>,
    pub(super) state: State,
    /// Each turn has to find them anyway, to know whether to reshuffle. There are none once the game is over.
    pub(super) legal: Moves,
}

impl Game {
    /// Deals the level. If this seed cannot, the game is over at once.
    pub fn new(level: Rc<Level>, seed: u32) -> Self {
        let mut chance = Chance(seed);
        let layout = &level.layout;
        let dealt = deal(&layout.grid, layout.random, &level, &mut chance);
        let mut state = State {
            grid: dealt.unwrap_or_else(|| layout.given()),
            chance,
            refills_used: 0,
            score: 0,
            cleared: 0,
            collected: [0; 6],
            tallies: Default::default(),
            wells: Default::default(),
            moves_made: 0,
            outcome: Outcome::Playing,
            is_stuck: false,
        };
        if dealt.is_none() && !(layout.random.is_empty() && state.reshuffle(&level, &mut ())) {
            state.is_stuck = true;
            state.judge(&level);
        }
        Self::at(level, state)
    }

    fn at(level: Rc<Level>, state: State) -> Self {
        let is_playing = state.outcome == Outcome::Playing;
        let legal = if is_playing { Moves::legal(&state.grid, level.rules) } else { Moves::default() };
        Self { level, state, legal }
    }

    /// Takes up a stored game, and works out its outcome afresh. `None` unless the rules could have left it so.
    pub fn resume(level: Rc<Level>, mut state: State) -> Option<Self> {
        state.judge(&level);
        let game = Self::at(level, state);
        let is_playable = game.grid().matches(game.level.rules).is_empty() && !game.legal.is_empty();
        let is_sound =
            game.grid().cells() == game.level.layout.grid.cells() && (is_playable || game.is_over());
        is_sound.then_some(game)
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.level
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn grid(&self) -> &Grid {
        &self.state.grid
    }

    pub fn is_over(&self) -> bool {
        self.state.outcome != Outcome::Playing
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.state.moves_left(&self.level)
    }

    pub fn stars(&self) -> u8 {
        match self.level.star_scores() {
            Some(scores) if self.state.outcome == Outcome::Won => {
                (scores.iter().filter(|&&score| self.state.score >= score).count() as u8).max(1)
            }
            _ => 0,
        }
    }

    pub fn legal_moves(&self) -> Moves {
        self.legal
    }

    /// Where the firefly in this cell would fly, if it alone went off now. `None` for any other piece.
    pub fn firefly_target(&self, cell: Cell) -> Option<Cell> {
        self.state.firefly_in(&self.level, cell)
    }

    /// The same position with other refills to come, so that a bot can try moves without seeing the real ones.
    pub fn imagined(&self, seed: u32) -> Self {
        Self { level: Rc::clone(&self.level), state: self.imagined_state(seed), legal: self.legal }
    }

    #[inline(always)]
    fn imagined_state(&self, seed: u32) -> State {
        State { chance: Chance(seed), refills_used: self.level.refill.len() as u32, ..self.state }
    }

    /// Reports what a legal swap is sure to do, whatever the refills: its own step, and the keys that it lets
    /// reach the floor. It costs a fraction of a turn.
    pub fn foresee(&self, swap: Move, events: &mut impl EventSink) {
        self.imagined_state(0).play_first_step(&self.level, swap, events);
    }

    /// Plays a whole turn. A refused swap changes nothing and emits nothing.
    pub fn play(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.play_before_finale(swap, events)?;
        let mut part = 0;
        while self.play_finale_part(part, events).is_some() {
            part += 1;
        }
        Ok(())
    }

    /// What [`Game::play_before_finale`] leaves out, a part at a time from 0: the last blast, then each spare move.
    /// Returns the gems that the part cleared, or `None` after the last.
    pub fn play_finale_part(&mut self, part: u32, events: &mut impl EventSink) -> Option<u64> {
        let Self { level, state, .. } = self;
        let blasts = u32::from(state.has_last_blast(level));
        let cleared = state.cleared;
        if part < blasts {
            state.play_last_blast(level, events);
        } else if part < blasts + state.bonuses(level) {
            state.play_bonus(level, events);
        } else {
            return None;
        }
        Some(state.cleared - cleared)
    }

    /// [`Game::play`] less the finale, which cannot change the outcome and would take most of a bot's time.
    pub fn play_before_finale(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        if !self.legal.contains(swap) {
            return Err(if self.is_over() { Refusal::GameOver } else { Refusal::of(self.grid(), swap) });
        }
        self.legal = self.state.play_turn(&self.level, swap, events);
        Ok(())
    }
}

impl Level {
    /// Whether this seed deals a board with a move.
    pub fn can_be_dealt(&self, seed: u32) -> bool {
        !Game::new(Rc::new(self.clone()), seed).state.is_stuck
    }
}
