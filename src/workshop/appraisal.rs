//! How hard a level is, with a figure from the first few games that sharpens as more are played.
//!
//! The bots and seeds are those of `gemfall-tool rate`. A puzzle goes to the solver instead.

use std::rc::Rc;

use super::Goal;
use crate::board::{Blocker, CELL_SLOTS, Event, Fate, Game, Grid, Level, Mask, Outcome};
use crate::bot::Skill;
use crate::bot::rating::Playout;
use crate::bot::solver::{Answer, POSITIONS_IN_GAME, Solver};

/// In simulated moves: about half a millisecond in a browser.
const WORK_A_SLICE: u32 = 100;
/// It stops here, after some ten seconds, even on a level whose games are very long.
const MOST_WORK: u32 = 4_000_000;
/// What a deal is charged, so that a row of games that are over at once still yields.
const WORK_A_DEAL: u32 = 4;
const CASUAL_GAMES: u32 = 400;
const EXPERT_GAMES: u32 = 60;
/// The casual bot plays this many games for each of the expert's, which take as long, and before the first figure.
const CASUAL_GAMES_A_ROUND: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Pending,
    Faulty,
    NoGoal,
    Easy,
    Normal,
    Hard,
    VeryHard,
    /// Neither bot has won a game.
    Unbeaten,
    Par(usize),
    Unsolvable,
    /// The puzzle is too large to solve here, but takes more than this many moves.
    ParAbove(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub verdict: Verdict,
    /// The share of its games that each bot has won, in percent.
    pub casual: Option<u32>,
    pub expert: Option<u32>,
    pub games: u32,
    /// The goal that was most often still open when the casual bot lost. None if its wins are shown as 100%.
    pub hurdle: Option<Goal>,
    pub is_final: bool,
}

/// One bot's games so far.
#[derive(Default)]
pub(super) struct Record {
    pub wanted: u32,
    pub games: u32,
    /// Of its wins, in rising order.
    pub scores: Vec<u64>,
    pub moves_needed: Vec<u64>,
}

impl Record {
    fn percent_won(&self) -> Option<u32> {
        (100 * self.scores.len() as u32 + self.games / 2).checked_div(self.games)
    }
}

pub struct Appraisal {
    level: Rc<Level>,
    solver: Option<Solver>,
    answer: Option<Verdict>,
    playout: Option<Playout>,
    events: Vec<Event>,
    /// The cells of that game that have yet to be cleared of all that lay in them.
    waiting: Mask,
    pub(super) casual: Record,
    pub(super) expert: Record,
    /// How many of the casual bot's games each goal was left open in.
    misses: Vec<(Goal, u32)>,
    /// For how many of the casual bot's turns each cell was waiting.
    waits: [u32; CELL_SLOTS],
    work: u32,
}

impl Appraisal {
    pub fn new(level: &Rc<Level>, is_faulty: bool) -> Self {
        let answer =
            if is_faulty { Some(Verdict::Faulty) } else { (!level.goals.exist()).then_some(Verdict::NoGoal) };
        let solver = (level.is_puzzle && answer.is_none())
            .then(|| Solver::new(&Game::new(Rc::clone(level), 1), POSITIONS_IN_GAME));
        Self { solver, answer, ..Self::of_games(Rc::clone(level), CASUAL_GAMES, EXPERT_GAMES) }
    }

    pub(super) fn of_games(level: Rc<Level>, casual: u32, expert: u32) -> Self {
        Self {
            misses: Goal::all_of(level.goals).map(|goal| (goal, 0)).collect(),
            level,
            solver: None,
            answer: None,
            playout: None,
            events: Vec::new(),
            waiting: Mask::EMPTY,
            casual: Record { wanted: casual, ..Record::default() },
            expert: Record { wanted: expert, ..Record::default() },
            waits: [0; CELL_SLOTS],
            work: 0,
        }
    }

    fn is_done(&self) -> bool {
        let has_played_all =
            self.casual.games == self.casual.wanted && self.expert.games == self.expert.wanted;
        self.answer.is_some() || has_played_all || self.work >= MOST_WORK
    }

    /// Does one slice. True if there are more.
    pub fn think(&mut self) -> bool {
        if let Some(solver) = &mut self.solver {
            self.answer = solver.advance(WORK_A_SLICE).map(|answer| match answer {
                Answer::Solved(solution) => Verdict::Par(solution.moves.len()),
                Answer::Unsolvable => Verdict::Unsolvable,
                &Answer::Unknown { beyond } => Verdict::ParAbove(beyond),
            });
            self.solver.take_if(|_| self.answer.is_some());
            return self.answer.is_none();
        }
        let until = self.work + WORK_A_SLICE;
        while self.work < until && !self.is_done() {
            self.step();
        }
        !self.is_done()
    }

    fn step(&mut self) {
        let Some(playout) = &mut self.playout else { return self.deal() };
        self.events.clear();
        let Some(cost) = playout.step(&mut self.events) else { return self.record() };
        self.work += cost;
        if playout.skill() == Skill::Casual && !self.events.is_empty() {
            self.waiting.into_iter().for_each(|cell| self.waits[cell.index()] += 1);
            self.waiting -= laid_bare(playout.game().grid(), &self.events);
        }
    }

    fn deal(&mut self) {
        let is_experts_turn = self.casual.games == self.casual.wanted
            || (self.expert.games < self.expert.wanted
                && self.casual.games >= CASUAL_GAMES_A_ROUND * (self.expert.games + 1));
        let (skill, record) =
            if is_experts_turn { (Skill::Expert, &self.expert) } else { (Skill::Casual, &self.casual) };
        self.playout = Some(Playout::new(&self.level, skill, 1 + record.games));
        self.waiting = self.level.layout.grid.cells();
        self.work += WORK_A_DEAL;
    }

    fn record(&mut self) {
        let Some(playout) = self.playout.take() else { return };
        let game = playout.game();
        let is_casual = playout.skill() == Skill::Casual;
        let record = if is_casual { &mut self.casual } else { &mut self.expert };
        record.games += 1;
        if game.state().outcome == Outcome::Won {
            insert_in_order(&mut record.scores, game.state().score);
            insert_in_order(&mut record.moves_needed, playout.moves_needed().into());
        } else if is_casual {
            self.misses.iter_mut().for_each(|(goal, count)| *count += u32::from(!goal.is_met(game)));
        }
    }

    pub fn reading(&self) -> Reading {
        let is_final = self.is_done();
        let casual =
            self.casual.percent_won().filter(|_| is_final || self.casual.games >= CASUAL_GAMES_A_ROUND);
        let by_wins = match casual {
            None => Verdict::Pending,
            Some(85..) => Verdict::Easy,
            Some(55..) => Verdict::Normal,
            Some(25..) => Verdict::Hard,
            Some(_) if is_final && self.casual.scores.is_empty() && self.expert.scores.is_empty() => {
                Verdict::Unbeaten
            }
            Some(_) => Verdict::VeryHard,
        };
        let most_missed = self.misses.iter().filter(|(_, count)| *count > 0).max_by_key(|(_, count)| count);
        Reading {
            verdict: self.answer.unwrap_or(by_wins),
            casual,
            expert: self.expert.percent_won(),
            games: self.casual.games + self.expert.games,
            hurdle: most_missed.filter(|_| casual.is_some_and(|won| won < 100)).map(|&(goal, _)| goal),
            is_final,
        }
    }

    /// By [`Cell::index`](crate::board::Cell::index), from 0 to 1: how long each cell waits to be cleared, beside the
    /// others. Where the goals name cells, the rest do not matter, and are left cold.
    pub fn heat(&self) -> [f32; CELL_SLOTS] {
        const COOLEST_GOAL: f32 = 0.2;
        let grid = &self.level.layout.grid;
        let wanted = Blocker::ALL.into_iter().filter(|&blocker| self.level.goals.clear[blocker as usize]);
        let goals = wanted.fold(Mask::EMPTY, |all, blocker| all | blocker.cells_to_hit(grid, &self.level));
        let (cells, coolest) = if goals.len() > 1 { (goals, COOLEST_GOAL) } else { (grid.cells(), 0.0) };
        let waits = || cells.into_iter().map(|cell| self.waits[cell.index()]);
        let least = waits().min().unwrap_or(0);
        let spread = (waits().max().unwrap_or(0) - least).max(1) as f32;
        let mut heat = [0.0; CELL_SLOTS];
        for cell in cells.into_iter().filter(|_| self.casual.games > 0) {
            let share = (self.waits[cell.index()] - least) as f32 / spread;
            heat[cell.index()] = coolest + (1.0 - coolest) * share * share;
        }
        heat
    }
}

/// The cells in which a turn has cleared something, and left no blocker.
fn laid_bare(grid: &Grid, turn: &[Event]) -> Mask {
    let cleared = turn.iter().filter_map(|&event| {
        if let Event::Mechanic(event) = event {
            Some(event.change()).filter(|change| change.fate == Fate::Removed).map(|change| change.cell)
        } else if let Event::Cleared { cell, .. } = event {
            Some(cell)
        } else {
            None
        }
    });
    Blocker::ALL.into_iter().fold(cleared.collect(), |bare: Mask, blocker| bare - blocker.cells(grid))
}

fn insert_in_order(list: &mut Vec<u64>, value: u64) {
    list.insert(list.partition_point(|&lower| lower < value), value);
}
