//! A board whose gems have no colours yet, and the ways to give them some.

use clap::ValueEnum;

use crate::board::{Cell, Chance, Grid, Layout, Level, Mask};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Symmetry {
    /// It has the same colours
    Mirror,
    /// The same, but that the first two colours trade places
    Counterchange,
    /// It does not
    None,
}

/// For each of a sketch's places, an index into the level's colours.
pub type Colors = Vec<usize>;

pub struct Sketch {
    level: Level,
    symmetry: Symmetry,
    /// The cells that are free to take a colour, each with the one that follows it, if any does.
    places: Vec<(Cell, Option<Cell>)>,
}

impl Sketch {
    /// The error says what makes `level` no sketch.
    pub fn new(level: Level, symmetry: Symmetry) -> Result<Self, &'static str> {
        let Layout { grid, random } = level.layout;
        if !level.is_puzzle || !level.goals.exist() {
            return Err("a sketch needs `\"refill\": \"none\"` and a goal");
        }
        let twin = |cell: Cell| {
            let twin = mirrored(cell, &grid);
            (symmetry != Symmetry::None && random.contains(twin)).then_some(twin)
        };
        let places = random.into_iter().map(|cell| (cell, twin(cell)));
        let places: Vec<_> = places.filter(|&(cell, twin)| twin.is_none_or(|twin| cell <= twin)).collect();
        if places.is_empty() {
            return Err("it has no random gem to colour");
        }
        Ok(Self { level, symmetry, places })
    }

    pub fn scattered(&self, chance: &mut Chance) -> Colors {
        self.places.iter().map(|_| chance.below(self.level.colors.len())).collect()
    }

    /// Mostly two places trade colours, which keeps the counts that a solution rests on.
    pub fn changed(&self, colors: &Colors, chance: &mut Chance) -> Colors {
        let mut changed = colors.clone();
        let [first, second] = [(); 2].map(|()| chance.below(changed.len()));
        if changed[first] == changed[second] {
            let choices = self.level.colors.len();
            changed[first] = (changed[first] + 1 + chance.below(choices - 1)) % choices;
        } else {
            changed.swap(first, second);
        }
        changed
    }

    /// `None` if it would begin with a match, or break the symmetry on the middle column.
    pub fn colored(&self, colors: &Colors) -> Option<Level> {
        let mut grid = self.level.layout.grid;
        let mut paint =
            |cell, index: usize| grid.put(cell, grid.piece(cell).recolored(self.level.colors[index]));
        for (&(cell, twin), &index) in self.places.iter().zip(colors) {
            let twin_index =
                if self.symmetry == Symmetry::Counterchange && index < 2 { 1 - index } else { index };
            if twin == Some(cell) && twin_index != index {
                return None;
            }
            paint(cell, index);
            twin.into_iter().for_each(|twin| paint(twin, twin_index));
        }
        let layout = Layout { grid, random: Mask::EMPTY };
        grid.matches(self.level.rules).is_empty().then(|| Level { layout, ..self.level.clone() })
    }
}

pub fn mirrored(cell: Cell, grid: &Grid) -> Cell {
    Cell::new(cell.row(), grid.columns() - 1 - cell.column())
}
