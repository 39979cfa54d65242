//! The shapes in which specials go off.

use super::cell::Cell;
use super::grid::Grid;
use super::mask::Mask;
use super::piece::{Color, Special};

/// The shape of a firing special, or of a combo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    Row,
    Column,
    Cross,
    Bomb,
    Burst,
    /// Its take-off. The flight is an event of its own.
    Firefly,
    /// A rainbow takes this colour, if any gem is left to take.
    Rainbow(Option<Color>),
    LineAndLine,
    LineAndBomb,
    BombAndBomb,
    RainbowAndRainbow,
    FireflyAndFirefly,
    /// The take-off of a firefly that carries a line or a bomb.
    FireflyAndCargo,
}

impl Blast {
    /// Whether two specials make it together.
    pub fn is_combo(self) -> bool {
        matches!(
            self,
            Self::LineAndLine
                | Self::LineAndBomb
                | Self::BombAndBomb
                | Self::RainbowAndRainbow
                | Self::FireflyAndFirefly
                | Self::FireflyAndCargo
        )
    }

    /// The blast of a special that goes off alone.
    pub fn of(special: Special) -> Self {
        match special {
            Special::Row => Self::Row,
            Special::Column => Self::Column,
            Special::Cross => Self::Cross,
            Special::Bomb => Self::Bomb,
            Special::Burst => Self::Burst,
            Special::Firefly => Self::Firefly,
        }
    }

    /// The combo that two special gems make, if they make one.
    pub(super) fn of_pair(a: Special, b: Special) -> Option<Self> {
        use Special::{Bomb, Burst, Column, Cross, Firefly, Row};
        match (a, b) {
            (Row | Column, Row | Column) => Some(Self::LineAndLine),
            (Row | Column, Bomb) | (Bomb, Row | Column) => Some(Self::LineAndBomb),
            (Bomb, Bomb) => Some(Self::BombAndBomb),
            (Cross | Burst, _) | (_, Cross | Burst) => None,
            (Firefly, Firefly) => Some(Self::FireflyAndFirefly),
            (Firefly, _) | (_, Firefly) => Some(Self::FireflyAndCargo),
        }
    }

    /// The cells that it hits when it goes off in `cell`.
    #[inline]
    pub fn area(self, grid: &Grid, cell: Cell) -> Mask {
        let here = Mask::of(cell);
        let across = |start: Mask, rows: Mask| grid.beam(cell, start, rows, Mask::wider);
        let down = |start: Mask, columns: Mask| grid.beam(cell, start, columns, Mask::taller);
        let row = Mask::row(cell.row());
        let column = Mask::column(cell.column());
        let shape = match self {
            Self::Row => across(here, row),
            Self::Column => down(here, column),
            Self::Cross | Self::LineAndLine => across(here, row) | down(here, column),
            Self::Bomb => here.wider().taller(),
            Self::Burst | Self::Rainbow(_) => here | self.color_taken(grid, cell),
            Self::Firefly | Self::FireflyAndFirefly | Self::FireflyAndCargo => here | here.beside(),
            Self::LineAndBomb => across(here.taller(), row.taller()) | down(here.wider(), column.wider()),
            Self::BombAndBomb => here.wider().taller().wider().taller(),
            Self::RainbowAndRainbow => grid.cells(),
        };
        shape & grid.cells()
    }

    /// The gems that it takes for their colour. Like those of a run, they strike what is beside them.
    #[inline]
    pub(super) fn color_taken(self, grid: &Grid, cell: Cell) -> Mask {
        let color = match self {
            Self::Burst => grid.piece(cell).color(),
            Self::Rainbow(color) => color,
            Self::Row
            | Self::Column
            | Self::Cross
            | Self::Bomb
            | Self::LineAndLine
            | Self::LineAndBomb
            | Self::BombAndBomb
            | Self::RainbowAndRainbow
            | Self::Firefly
            | Self::FireflyAndFirefly
            | Self::FireflyAndCargo => None,
        };
        color.map_or(Mask::EMPTY, |color| grid.colored(color))
    }
}
