//! A game: a level, its state, and how turns begin and end.

use std::rc::Rc;

use super::blast::line_for;
use super::cell::Move;
use super::chance::Chance;
use super::deal::deal;
use super::events::{Event, EventSink};
use super::goals::Target;
use super::grid::Grid;
use super::level::Level;
use super::moves::{Moves, Refusal};
use super::piece::Piece;
use super::step::Trigger;

const MAX_BONUS_MOVES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
    /// Out of moves, with no goal to meet.
    Finished,
}

/// All that changes in a game. It has a fixed size, so a copy is cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub grid: Grid,
    pub chance: Chance,
    /// How much of the level's `refill` list is used up.
    pub refills_used: u32,
    pub score: u64,
    pub cleared: u64,
    /// Indexed by [`Color`](super::Color).
    pub collected: [u32; 6],
    pub moves_made: u32,
    pub outcome: Outcome,
    /// The game ended because no deal could give it a move.
    pub is_stuck: bool,
}

impl State {
    pub fn moves_left(&self, level: &Level) -> Option<u32> {
        level.moves.map(|limit| limit.saturating_sub(self.moves_made))
    }

    /// How many more of `target` the level asks for.
    pub fn remaining(&self, level: &Level, target: Target) -> u32 {
        match target {
            Target::Collect(color) => {
                level.goals.collect[color as usize].saturating_sub(self.collected[color as usize])
            }
            Target::Clear(blocker) => blocker.cells(&self.grid).len(),
        }
    }

    fn meets_goals(&self, level: &Level) -> bool {
        self.score >= level.goals.score.unwrap_or(0)
            && level.goals.targets().all(|target| self.remaining(level, target) == 0)
    }

    fn judge(&mut self, level: &Level) {
        let is_last_turn = self.is_stuck || self.moves_left(level) == Some(0);

        let is_met = self.moves_made > 0 && self.meets_goals(level);
        let may_end_early = level.goals.has_targets() || !level.rules.gives_stars;
        self.outcome = match (level.goals.exist(), is_last_turn) {
            (true, _) if (is_last_turn || may_end_early) && is_met => Outcome::Won,
            (true, true) => Outcome::Lost,
            (false, true) => Outcome::Finished,
            (_, false) => Outcome::Playing,
        };
    }

    /// Plays one trigger to rest, and lifts any runs that the step limit left.
    fn resolve(&mut self, level: &Level, trigger: Trigger, events: &mut impl EventSink) {
        if !self.cascade(level, trigger, events) && !self.reshuffle(level, events) {
            self.is_stuck = true;
        }
    }

    fn finale(&mut self, level: &Level, events: &mut impl EventSink) {
        for _ in 0..self.moves_left(level).unwrap_or(0).min(MAX_BONUS_MOVES) {
            let Some(cell) = self.chance.pick_cell(self.grid.plain_gems()) else { return };
            let Some(color) = self.grid.piece(cell).color() else { return };
            self.grid.enact(Event::Bonus { cell, piece: Piece::Gem(color, Some(line_for(cell))) }, events);
            self.resolve(level, Trigger::Bonus(cell), events);
        }
    }

    fn grow_moss(&mut self, events: &mut impl EventSink) {
        if let Some(cell) = self.chance.pick_cell(self.grid.moss().beside() & self.grid.plain_gems()) {
            self.grid.enact(Event::MossGrew { cell }, events);
        }
    }

    fn ensure_a_move(&mut self, level: &Level, events: &mut impl EventSink) {
        if !Moves::exist(&self.grid, level.rules) && !self.reshuffle(level, events) {
            self.is_stuck = true;
            self.judge(level);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Rc<Level>,
    state: State,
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
        let is_playable = state.grid.runs().is_empty() && Moves::exist(&state.grid, level.rules);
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

    /// The same position with other refills to come, so that a bot can try moves without seeing the real ones.
    pub fn imagined(&self, seed: u32) -> Self {
        let state =
            State { chance: Chance(seed), refills_used: self.level.refill.len() as u32, ..self.state };
        Self { level: Rc::clone(&self.level), state }
    }

    /// Reports what a legal swap is sure to do, whatever the refills: its own step, and the keys that it lets
    /// reach the floor. It costs a fraction of a turn.
    pub fn foresee(&self, swap: Move, events: &mut impl EventSink) {
        let mut state =
            State { chance: Chance(0), refills_used: self.level.refill.len() as u32, ..self.state };
        state.grid.enact(Event::Swapped(swap), events);
        state.step(&self.level, Trigger::Swap(swap), 0, state.grid.runs(), events);
        if !state.grid.keys().is_empty() {
            state.settle(&self.level, events);
        }
    }

    /// Plays a whole turn. A refused swap changes nothing and emits nothing.
    pub fn play(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.play_before_finale(swap, events)?;
        if self.state.outcome == Outcome::Won && self.level.goals.has_targets() {
            self.state.finale(&self.level, events);
        }
        Ok(())
    }

    /// [`Game::play`] less the finale, which cannot change the outcome and would take most of a bot's time.
    pub fn play_before_finale(&mut self, swap: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let (level, state) = (&*self.level, &mut self.state);
        Moves::check(&state.grid, level.rules, swap)?;
        let moss = state.grid.moss();
        state.moves_made = state.moves_made.saturating_add(1);
        state.grid.enact(Event::Swapped(swap), events);
        state.resolve(level, Trigger::Swap(swap), events);
        state.judge(level);
        if state.outcome == Outcome::Playing {
            if !moss.is_empty() && state.grid.moss() == moss {
                state.grow_moss(events);
            }
            state.ensure_a_move(level, events);
        }
        Ok(())
    }
}

impl Level {
    /// Whether this seed deals a board with a move.
    pub fn can_be_dealt(&self, seed: u32) -> bool {
        !Game::new(Rc::new(self.clone()), seed).state.is_stuck
    }
}
