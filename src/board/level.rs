//! Everything that is fixed before a game starts.

use super::cell::{Cell, Move};
use super::goals::{Goals, Target};
use super::grid::Grid;
use super::mask::Mask;
use super::mechanics::{Conveyor, Portal, Well};
use super::piece::{Color, Piece};
use super::rules::RuleSet;

/// A board before the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// A random cell holds a gem whose colour means nothing.
    pub grid: Grid,
    pub random: Mask,
}

impl Layout {
    /// A rectangle of random gems.
    pub fn open(columns: u8, rows: u8) -> Self {
        let mut grid = Grid::new(columns, rows);
        for cell in grid.cells() {
            grid.put(cell, Piece::Gem(Color::Red, None));
        }
        Self { grid, random: grid.cells() }
    }

    /// Whether the two have anything else in this cell.
    pub fn differs_in(&self, cell: Cell, other: &Self) -> bool {
        let [own, others] = [self, other].map(|Self { grid, random }| {
            (grid.piece(cell), grid.ice_layers(cell), grid.chains().contains(cell), random.contains(cell))
        });
        own != others
    }

    /// The board with its random cells empty.
    pub fn given(&self) -> Grid {
        let mut grid = self.grid;
        for cell in self.random {
            grid.put(cell, Piece::Empty);
            grid.set_chained(cell, false);
        }
        grid
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Empty when the level has none, like `tip`.
    pub name: String,
    pub tip: String,
    /// The opening moves that a pointing hand teaches.
    pub hand: Vec<Move>,
    pub is_hard: bool,
    pub rules: &'static RuleSet,
    pub number: u32,
    /// In draw order; never empty.
    pub colors: Vec<Color>,
    pub moves: Option<u32>,
    pub goals: Goals,
    pub stars: Option<[u64; 3]>,
    /// Colours that refills use up before they draw at random.
    pub refill: Vec<Color>,
    /// Nothing falls in, nothing is reshuffled and there is no finale, so nothing is left to chance.
    pub is_puzzle: bool,
    pub layout: Layout,
    pub portals: Vec<Portal>,
    pub conveyors: Vec<Conveyor>,
    pub wells: Vec<Well>,
}

impl Level {
    /// The level that a rule set plays when nothing else is said.
    pub fn standard(rules: &'static RuleSet, number: u32) -> Self {
        Self {
            name: String::new(),
            tip: String::new(),
            hand: Vec::new(),
            is_hard: false,
            rules,
            number,
            colors: rules.colors.to_vec(),
            moves: rules.moves(number),
            goals: Goals { score: rules.score_goal(number), ..Goals::default() },
            stars: None,
            refill: Vec::new(),
            is_puzzle: false,
            layout: Layout::open(rules.columns, rules.rows),
            portals: Vec::new(),
            conveyors: Vec::new(),
            wells: Vec::new(),
        }
    }

    /// How many of `target` it asks for at the start.
    pub fn asked(&self, target: Target) -> u32 {
        match target {
            Target::Collect(color) => self.goals.collect[color as usize],
            Target::Tally(tally) => self.goals.tallies[tally as usize],
            Target::Clear(blocker) => blocker.cells(&self.layout.grid).len(),
            Target::Gems => self.layout.grid.gems_and_rainbows().len(),
        }
    }

    /// Whether it has a portal, a conveyor or a well.
    pub fn has_fixtures(&self) -> bool {
        !(self.portals.is_empty() && self.conveyors.is_empty() && self.wells.is_empty())
    }

    /// Whether its score matters. A puzzle's does only if that is a goal.
    pub fn counts_points(&self) -> bool {
        !self.is_puzzle || self.goals.score.is_some()
    }

    /// The scores at which the three stars lie, if the rules give stars and there is a goal to win.
    pub fn star_scores(&self) -> Option<[u64; 3]> {
        let goal = self.goals.score.or(self.rules.score_goal(self.number)).filter(|_| !self.is_puzzle);
        let multiples = goal.map(|goal| [1, 2, 3].map(|times| goal.saturating_mul(times)));
        self.stars.or(multiples).filter(|_| self.rules.gives_stars && self.goals.exist())
    }
}
