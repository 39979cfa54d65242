//! Plays out every line of a puzzle, to learn what it would be like to solve.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use crate::board::{Event, EventSink, Game, Level, Outcome};
use crate::bot::{CARELESS_ONE_IN, choices};

/// A puzzle with more is too wide for a person to see through. It also keeps a hint quick.
const MOST_POSITIONS: usize = 2_500;

/// What happens along a line.
#[derive(Clone, Copy, Default)]
pub struct Deeds {
    /// Steps that follow a fall.
    pub cascades: u32,
    /// Those of its last move.
    pub last_cascades: u32,
    /// Steps that match four or five gems.
    pub long_runs: u32,
    pub forged: u32,
    pub fired: u32,
    pub combos: u32,
    pub flights: u32,
    /// Pieces that go through a portal.
    pub ported: u32,
    /// What its first step clears and strikes: all that a hasty player sees.
    pub at_a_glance: u32,
}

impl Deeds {
    fn then(self, rest: Self, is_last: bool) -> Self {
        Self {
            cascades: self.cascades + rest.cascades,
            last_cascades: if is_last { self.cascades } else { rest.last_cascades },
            long_runs: self.long_runs + rest.long_runs,
            forged: self.forged + rest.forged,
            fired: self.fired + rest.fired,
            combos: self.combos + rest.combos,
            flights: self.flights + rest.flights,
            ported: self.ported + rest.ported,
            at_a_glance: self.at_a_glance,
        }
    }
}

impl EventSink for Deeds {
    #[inline]
    fn emit(&mut self, event: Event) {
        if let Event::StepBegan { depth, runs } = event {
            self.cascades += u32::from(depth > 0);
            self.long_runs += u32::from(matches!(runs.len(), 4 | 5));
        } else if let Event::Fired { blast, .. } = event {
            self.fired += 1;
            self.combos += u32::from(blast.is_combo());
        }
        self.forged += u32::from(matches!(event, Event::Forged { .. }));
        self.flights += u32::from(matches!(event, Event::Flew { .. }));
        self.ported += u32::from(matches!(event, Event::Ported { .. }));
        let is_seen = self.cascades == 0 && matches!(event, Event::Cleared { .. } | Event::Mechanic(_));
        self.at_a_glance += u32::from(is_seen);
    }
}

/// The best that can be made of a position. It need not be a win, so that a search can tell when it is near one.
#[derive(Clone, Copy)]
pub struct Best {
    /// How much of the goals stays undone; 0 for a win.
    pub left: u32,
    /// The fewest and the most moves that do so well.
    pub moves: u32,
    pub most_moves: u32,
    /// Of the first line that takes the fewest.
    pub deeds: Deeds,
    /// The odds that random play does so well, and that play like the casual bot's does.
    pub by_luck: f64,
    pub by_haste: f64,
}

/// A move, and what it leads to.
#[derive(Clone, Copy)]
pub struct Try {
    pub deeds: Deeds,
    pub then: Best,
}

pub struct Census {
    pub best: Best,
    pub openings: Vec<Try>,
    pub positions: usize,
}

impl Census {
    /// Adds the moves that it plays to `spent`. `None` if there are too many positions.
    pub fn of(puzzle: &Level, spent: &mut u64) -> Option<Self> {
        let mut walk = Walk { known: HashMap::new(), spent };
        let start = Game::new(Rc::new(puzzle.clone()), 0);
        let openings = walk.tries(&start)?;
        Some(Self { best: best_of(&start, &openings), openings, positions: walk.known.len() + 1 })
    }

    /// The openings that begin a shortest way to the best.
    pub fn keys(&self) -> impl Iterator<Item = &Try> {
        let wanted = (self.best.left, self.best.moves);
        self.openings.iter().filter(move |opening| (opening.then.left, opening.then.moves + 1) == wanted)
    }

    /// The openings after which the best is out of reach.
    pub fn traps(&self) -> impl Iterator<Item = &Try> {
        self.openings.iter().filter(|opening| opening.then.left > self.best.left)
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Best { moves, deeds, by_luck, .. } = self.best;
        write!(
            f,
            "par {moves}, {} positions; {} of {} first moves keep par and {} lose; random play wins {:.1}%; \
             the solution has {} cascades, forges {} and fires {}",
            self.positions,
            self.keys().count(),
            self.openings.len(),
            self.traps().count(),
            100.0 * by_luck,
            deeds.cascades,
            deeds.forged,
            deeds.fired,
        )
    }
}

struct Walk<'a> {
    known: HashMap<Vec<u8>, Best>,
    spent: &'a mut u64,
}

impl Walk<'_> {
    fn tries(&mut self, position: &Game) -> Option<Vec<Try>> {
        let mut tries = Vec::new();
        for swap in choices(position) {
            let mut next = position.clone();
            let mut deeds = Deeds::default();
            next.play_before_finale(swap, &mut deeds).ok()?;
            *self.spent += 1;
            tries.push(Try { deeds, then: self.best(&next)? });
        }
        Some(tries)
    }

    fn best(&mut self, position: &Game) -> Option<Best> {
        if position.is_over() {
            return Some(best_of(position, &[]));
        }
        let mut packed = Vec::with_capacity(96);
        position.pack(&mut packed);
        packed.extend(position.moves_left().unwrap_or(0).to_le_bytes());
        if let Some(&best) = self.known.get(&packed) {
            return Some(best);
        }
        let best = best_of(position, &self.tries(position)?);
        self.known.insert(packed, best);
        (self.known.len() < MOST_POSITIONS).then_some(best)
    }
}

fn best_of(position: &Game, tries: &[Try]) -> Best {
    let Some(first) = tries.iter().min_by_key(|tried| (tried.then.left, tried.then.moves)) else {
        let deeds = Deeds::default();
        return Best { left: undone(position), moves: 0, most_moves: 0, deeds, by_luck: 1.0, by_haste: 1.0 };
    };
    let Best { left, moves, deeds, .. } = first.then;
    let as_good = || tries.iter().filter(|tried| tried.then.left == left);
    let mean = |is_open: &dyn Fn(&&Try) -> bool, odds: fn(&Try) -> f64| {
        as_good().filter(is_open).map(odds).sum::<f64>() / tries.iter().filter(is_open).count() as f64
    };
    let most_seen = tries.iter().map(|tried| tried.deeds.at_a_glance).max();
    let greedy = mean(&|tried| Some(tried.deeds.at_a_glance) == most_seen, |tried| tried.then.by_haste);
    let careless = mean(&|_| true, |tried| tried.then.by_haste);
    Best {
        left,
        moves: moves + 1,
        most_moves: as_good().map(|tried| tried.then.most_moves + 1).max().unwrap_or(0),
        deeds: first.deeds.then(deeds, moves == 0),
        by_luck: mean(&|_| true, |tried| tried.then.by_luck),
        by_haste: greedy + (careless - greedy) / CARELESS_ONE_IN as f64,
    }
}

fn undone(game: &Game) -> u32 {
    let level = game.level();
    let left: u32 = level.goals.targets().map(|target| game.state().remaining(level, target)).sum();
    left.max(u32::from(game.state().outcome != Outcome::Won))
}
