//! The palette, and what a stroke of each brush does.

use super::{Goal, Kit};
use crate::board::{
    Blocker, Cell, Color, Conveyor, Fuse, Layout, Level, Mask, Piece, Portal, Special, Tally, Target, Well,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Takes everything off a cell, and leaves a random gem.
    Eraser,
    Color(Color),
    Special(Special),
    Piece(Piece),
    Ice,
    Chain,
    Fuse,
    Portal,
    Conveyor,
    Well,
}

/// A small window shows the palette's groups one at a time.
pub const GROUPS: usize = 4;
pub const MOST_A_GROUP: usize = 7;

pub fn palette() -> [Vec<Brush>; GROUPS] {
    let mut first = vec![Brush::Eraser, Brush::Piece(Piece::Hole)];
    first.extend(Blocker::ALL.map(Brush::of));
    first.extend([Brush::Portal, Brush::Conveyor, Brush::Well, Brush::Piece(Piece::Empty)]);
    let second = first.split_off(MOST_A_GROUP);
    let mut specials = Vec::from(Special::ALL.map(Brush::Special));
    specials.push(Brush::Piece(Piece::Rainbow));
    [first, second, Color::ALL.map(Brush::Color).into(), specials]
}

impl Brush {
    fn of(blocker: Blocker) -> Self {
        match blocker.piece() {
            Some(Piece::Fuse(_)) => Self::Fuse,
            Some(piece) => Self::Piece(piece),
            None if blocker == Blocker::Ice => Self::Ice,
            None => Self::Chain,
        }
    }

    /// The one that it paints.
    pub fn blocker(self) -> Option<Blocker> {
        Blocker::ALL.into_iter().find(|&blocker| Self::of(blocker) == self)
    }

    /// The goal that goes with what it paints.
    pub fn goal(self, kit: Kit) -> Option<Goal> {
        let given = Tally::of(kit.well(0).piece).filter(|_| self == Self::Well);
        self.blocker().map(Target::Clear).or(given.map(Target::Tally)).map(Goal::Target)
    }

    /// Whether it joins cells, so that one alone is only a beginning.
    pub fn joins_cells(self) -> bool {
        matches!(self, Self::Portal | Self::Conveyor)
    }
}

/// All that a board says of one cell.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    piece: Piece,
    is_random: bool,
    is_chained: bool,
    ice: u8,
}

impl Tile {
    pub fn of(layout: &Layout, cell: Cell) -> Self {
        Self {
            piece: layout.grid.piece(cell),
            is_random: layout.random.contains(cell),
            is_chained: layout.grid.chains().contains(cell),
            ice: layout.grid.ice_layers(cell),
        }
    }

    /// What a cell holds before anything is painted on it.
    pub fn bare(level: &Level) -> Self {
        let piece = if level.is_puzzle { Piece::Empty } else { Piece::Gem(Color::Red, None) };
        Self { piece, is_random: !level.is_puzzle, is_chained: false, ice: 0 }
    }

    /// Leaves out a layer that its piece cannot have.
    fn text(self) -> String {
        let chain = if self.is_chained && self.piece.is_loose() { "!" } else { "" };
        let ice = if self.piece == Piece::Hole { 0 } else { usize::from(self.ice) };
        self.piece.text(self.is_random) + chain + &"~~"[..ice]
    }
}

/// Gives the level a board of these tiles, through the notation, which alone can cut and fill holes.
pub(super) fn retile(level: &mut Level, columns: u8, rows: u8, tile: &dyn Fn(Cell) -> Tile) {
    let row = |row| (0..columns).map(|column| tile(Cell::new(row, column)).text()).collect::<String>();
    let rows: Vec<_> = (0..rows).map(row).collect();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    level.layout = Layout::parse(&rows).unwrap_or(level.layout);
    let cells = level.layout.grid.cells();
    lift_fixtures(level, |area| !(area - cells).is_empty());
    level.wells.retain(|well| cells.overlaps(Mask::column(well.column)));
}

/// Takes away each portal and conveyor whose cells `is_lifted` picks.
fn lift_fixtures(level: &mut Level, is_lifted: impl Fn(Mask) -> bool) {
    level.portals.retain(|&portal| !is_lifted(mouths(portal)));
    level.conveyors.retain(|conveyor| !is_lifted(conveyor.area()));
}

fn mouths(portal: Portal) -> Mask {
    Mask::of(portal.entry) | Mask::of(portal.exit)
}

/// One movement of a brush. What lies in its first cell decides whether it adds, thickens or takes away.
pub struct Stroke<'a> {
    pub brush: Brush,
    pub kit: Kit,
    /// In the order in which they were passed. There is at least one.
    pub cells: &'a [Cell],
    pub is_mirrored: bool,
}

impl Stroke<'_> {
    pub fn painted_on(&self, before: &Level) -> Level {
        let mut level = before.clone();
        self.paint(self.cells, before, &mut level);
        if self.is_mirrored {
            let last = before.layout.grid.columns() - 1;
            let mirrored: Vec<_> =
                self.cells.iter().map(|cell| Cell::new(cell.row(), last - cell.column())).collect();
            self.paint(&mirrored, before, &mut level);
        }
        level
    }

    fn paint(&self, cells: &[Cell], before: &Level, level: &mut Level) {
        let grid = before.layout.grid;
        let first = self.cells[0];
        let area: Mask = cells.iter().copied().collect();
        let portals =
            |level: &Level| level.portals.iter().fold(Mask::EMPTY, |all, &portal| all | mouths(portal));
        match self.brush {
            Brush::Portal if portals(before).contains(first) => {
                level.portals.retain(|&portal| !mouths(portal).contains(cells[0]))
            }
            Brush::Portal => {
                let portal = Portal { entry: cells[0], exit: cells[cells.len() - 1] };
                if (mouths(portal) & (grid.cells() - portals(level))).len() == 2 {
                    level.portals.push(portal);
                }
            }
            Brush::Conveyor if before.belts().contains(first) => {
                level.conveyors.retain(|conveyor| !conveyor.area().overlaps(area))
            }
            Brush::Conveyor => lay_belt(cells, level),
            Brush::Well => {
                let is_lifting = before.wells.contains(&self.kit.well(first.column()));
                for well in cells.iter().map(|cell| self.kit.well(cell.column())) {
                    level.wells.retain(|other: &Well| other.column != well.column);
                    level.wells.extend((!is_lifting).then_some(well));
                }
            }
            Brush::Eraser => {
                lift_fixtures(level, |fixture| fixture.overlaps(area));
                level.wells.retain(|well| grid.ceiling(well.column).is_some_and(|top| !area.contains(top)));
            }
            Brush::Color(_)
            | Brush::Special(_)
            | Brush::Piece(_)
            | Brush::Ice
            | Brush::Chain
            | Brush::Fuse => {}
        }
        let layout = level.layout;
        retile(level, grid.columns(), grid.rows(), &|cell| {
            if area.contains(cell) { self.inked(before, cell) } else { Tile::of(&layout, cell) }
        });
    }

    fn inked(&self, before: &Level, cell: Cell) -> Tile {
        let first = Tile::of(&before.layout, self.cells[0]);
        let tile = Tile::of(&before.layout, cell);
        let bare = Tile::bare(before);
        let holding = |piece| Tile { piece, is_random: false, ..tile };
        let emptied = Tile { piece: bare.piece, is_random: bare.is_random, ..tile };
        // A special or a fuse keeps the colour of the gem that it is painted on.
        let color = tile.piece.color().unwrap_or(Color::Red);
        let is_random = if tile.piece.color().is_some() { tile.is_random } else { bare.is_random };
        let dressed = |piece: Piece| {
            let is_taken_off = first.piece.color().is_some_and(|own| first.piece == piece.recolored(own));
            match (is_taken_off, tile.piece.color()) {
                (true, None) => tile,
                (true, Some(_)) => Tile { piece: Piece::Gem(color, None), ..tile },
                (false, _) => Tile { piece, is_random, ..tile },
            }
        };
        match (self.brush, first.piece) {
            (Brush::Eraser, _) => bare,
            (Brush::Color(color), _) => holding(tile.piece.recolored(color)),
            (Brush::Special(special), _) => dressed(Piece::Gem(color, Some(special))),
            (Brush::Fuse, _) => dressed(Piece::Fuse(Fuse::new(color, self.kit.fuse()))),
            (Brush::Piece(Piece::Crate(_)), Piece::Crate(3..)) => emptied,
            (Brush::Piece(Piece::Crate(_)), Piece::Crate(hits)) => holding(Piece::Crate(hits + 1)),
            (Brush::Piece(piece), there) if piece != there => holding(piece),
            (Brush::Piece(piece), _) if piece == tile.piece => emptied,
            (Brush::Ice, _) => Tile { ice: (first.ice + 1) % 3, ..tile },
            (Brush::Chain, _) => Tile { is_chained: !first.is_chained, ..tile },
            (Brush::Piece(_) | Brush::Portal | Brush::Conveyor | Brush::Well, _) => tile,
        }
    }
}

/// The belt follows the stroke as far as its way is free. Going back along it takes it up again.
fn lay_belt(stroke: &[Cell], level: &mut Level) {
    let free = level.layout.grid.cells() - level.belts();
    let mut cells: Vec<Cell> = Vec::new();
    for &cell in stroke.iter().take_while(|&&cell| free.contains(cell)) {
        match cells[..] {
            [.., before, _] if before == cell => _ = cells.pop(),
            [.., last] if !last.is_beside(cell) || cells.contains(&cell) => {}
            _ => cells.push(cell),
        }
    }
    if cells.len() > 1 {
        level.conveyors.push(Conveyor { cells });
    }
}
