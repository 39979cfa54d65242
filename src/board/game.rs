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
        Self { level, state }
    }

    /// Takes up a stored game, and works out its outcome afresh. `None` unless the rules could have left it so.
    pub fn resume(level: Rc<Level>, mut state: State) -> Option<Self> {
        state.judge(&level);
        let is_playable =
            state.grid.matches(level.rules).is_empty() && Moves::exist(&state.grid, level.rules);
        let is_sound = state.grid.cells() == level.layout.grid.cells()
            && (is_playable || state.outcome != Outcome::Playing);
        is_sound.then_some(Self { level, state })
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
        if self.is_over() { Moves::default() } else { Moves::legal(self.grid(), self.level.rules) }
    }

    /// Where the firefly in this cell would fly, if it alone went off now. `None` for any other piece.
    pub fn firefly_target(&self, cell: Cell) -> Option<Cell> {
        self.state.firefly_in(&self.level, cell)
    }

    /// The same position with other refills to come, so that a bot can try moves without seeing the real ones.
    pub fn imagined(&self, seed: u32) -> Self {
        let state =
            State { chance: Chance(seed), refills_used: self.level.refill.len() as u32, ..self.state };
        Self { level: Rc::clone(&self.level), state }
    }

    /// Reports what a legal swap is sure to do, whatever the refills: its own step, and the keys that it lets
    /// reach the floor. It costs a fraction of a turn.
    pub fn foresee(&self, swap: Move, events: &mut impl EventSink) {
        self.imagined(0).state.play_first_step(&self.level, swap, events);
    }

    /// Plays a whole turn. A refused swap changes nothing and emits nothing.
    pub fn play(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.play_before_finale(swap, events)?;
        self.finale(events).for_each(drop);
        Ok(())
    }

    /// What [`Game::play_before_finale`] leaves out, a part at a time: the last blast, then each spare move. Each
    /// yields the gems that it cleared.
    pub fn finale(&mut self, events: &mut impl EventSink) -> impl Iterator<Item = u64> {
        let blasts = u32::from(self.state.has_last_blast(&self.level));
        (0..blasts + self.state.bonuses(&self.level)).map(move |part| {
            let cleared = self.state.cleared;
            if part < blasts {
                self.state.play_last_blast(&self.level, events);
            } else {
                self.state.play_bonus(&self.level, events);
            }
            self.state.cleared - cleared
        })
    }

    /// [`Game::play`] less the finale, which cannot change the outcome and would take most of a bot's time.
    pub fn play_before_finale(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        Moves::check(&self.state.grid, self.level.rules, swap)?;
        self.state.play_turn(&self.level, swap, events);
        Ok(())
    }
}

impl Level {
    /// Whether this seed deals a board with a move.
    pub fn can_be_dealt(&self, seed: u32) -> bool {
        !Game::new(Rc::new(self.clone()), seed).state.is_stuck
    }
}
