//! A generous limit on what a level's moves can clear and earn.
//!
//! Only luck ends a cascade, so the limit that can be proved is too high to warn of anything. This one lets every
//! move clear the board twice and do many times what a move does in trial games, and adds a few giant moves.

use std::rc::Rc;

use crate::board::{Chance, Color, Event, EventSink, Game, Goals, Layout, Level, Piece};

const TRIAL_GAMES: u32 = 4;
const TRIAL_MOVES: u32 = 16;
const BOARDS_A_MOVE: u64 = 2;
/// How many times the trials' mean move skill is allowed to add to that.
const SKILL_MARGIN: u64 = 10;
const GIANT_MOVES: u64 = 6;
/// How much deeper than any in the trials a cascade is allowed to run.
const EXTRA_STEPS: u32 = 8;
const GEMS_A_RUN: u32 = 3;

#[derive(Clone, Copy)]
pub struct Ceiling {
    /// Of any one colour.
    pub gems: u64,
    pub score: u64,
}

impl Ceiling {
    /// `None` without a move limit, or if the ceiling is sure to cover these goals, which spares most levels all the trials.
    pub fn unless_above(level: &Level, gems: u64, score: u64) -> Option<Self> {
        let moves = level.moves?;
        let is_covered = |so_far: &Trials| {
            // As if the moves still to be tried cleared nothing.
            let at_least = Trials { moves: (TRIAL_GAMES * TRIAL_MOVES).into(), ..*so_far };
            let lowest = Self::of(level, moves, &at_least);
            gems <= lowest.gems && score <= lowest.score
        };
        Trials::play_unless(level, &is_covered).map(|trials| Self::of(level, moves, &trials))
    }

    pub fn of(level: &Level, moves: u32, trials: &Trials) -> Self {
        let cells = u64::from(level.layout.grid.cells().len());
        let a_move = BOARDS_A_MOVE * cells + SKILL_MARGIN * trials.gems / trials.moves.max(1);
        let cleared = u64::from(moves) * a_move + GIANT_MOVES * cells.max(trials.best_move);
        // A `refill` list can script a cascade of its own length.
        let scripted = level.refill.len() as u32;
        let depth = trials.deepest_step + EXTRA_STEPS + scripted / GEMS_A_RUN;
        Self {
            // No more of a colour can go than is there or falls in.
            gems: cells + u64::from(scripted) + cleared / level.colors.len() as u64,
            // As if every gem were a special, and went at the deepest step.
            score: (cleared + u64::from(scripted)) * level.rules.points(1, 1, depth),
        }
    }
}

/// What random moves cleared on the level's board, with nothing in their way.
#[derive(Default)]
pub struct Trials {
    moves: u64,
    gems: u64,
    best_move: u64,
    deepest_step: u32,
}

impl Trials {
    /// `None` as soon as the moves played so far are enough. The editor waits for this at every stroke.
    pub fn play_unless(level: &Level, are_enough: &dyn Fn(&Self) -> bool) -> Option<Self> {
        let mut trials = Self::default();
        if are_enough(&trials) {
            return None;
        }
        let mut grid = level.layout.grid;
        for cell in grid.cells() {
            grid.put(cell, Piece::Gem(Color::Red, None));
            grid.set_chained(cell, false);
        }
        let layout = Layout { grid, random: grid.cells() };
        let open = Level {
            layout,
            is_puzzle: false,
            wells: level.wells.iter().copied().filter(|well| well.piece.fuse().is_none()).collect(),
            moves: Some(TRIAL_MOVES),
            goals: Goals::default(),
            ..level.clone()
        };
        let open = Rc::new(open);
        let mut chance = Chance(0);
        for _ in 0..TRIAL_GAMES {
            let mut game = Game::new(Rc::clone(&open), chance.draw());
            while let Some(swap) = game.legal_moves().pick(&mut chance) {
                let before = game.state().cleared;
                game.play(swap, &mut trials).expect("a listed move is legal");
                let gems = game.state().cleared - before;
                trials.best_move = trials.best_move.max(gems);
                trials.gems += gems;
                trials.moves += 1;
                if are_enough(&trials) {
                    return None;
                }
            }
        }
        Some(trials)
    }
}

impl EventSink for Trials {
    fn emit(&mut self, event: Event) {
        if let Event::StepBegan { depth, .. } = event {
            self.deepest_step = self.deepest_step.max(depth);
        }
    }
}
