//! What lies in each cell, kept both by cell and as masks.

use super::cell::{CELL_SLOTS, Cell};
use super::coloring::Coloring;
use super::mask::Mask;
use super::piece::{Color, Piece};
use super::rules::RuleSet;

/// Everything outside its rows and columns reads as a hole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    columns: u8,
    rows: u8,
    pieces: [Piece; CELL_SLOTS],
    by_sort: [Mask; Piece::SORTS],
    cells: Mask,
    special_gems: Mask,
    chains: Mask,
    ice: Mask,
    thick_ice: Mask,
}

impl Grid {
    /// A rectangle of empty cells.
    pub fn new(columns: u8, rows: u8) -> Self {
        let none = Mask::EMPTY;
        let mut grid = Self {
            columns,
            rows,
            pieces: [Piece::Hole; CELL_SLOTS],
            by_sort: [none; Piece::SORTS],
            cells: none,
            special_gems: none,
            chains: none,
            ice: none,
            thick_ice: none,
        };
        for cell in (0..rows).flat_map(|row| (0..columns).map(move |column| Cell::new(row, column))) {
            grid.cells.insert(cell);
            grid.put(cell, Piece::Empty);
        }
        grid
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    #[inline(always)]
    pub fn piece(&self, cell: Cell) -> Piece {
        self.pieces[cell.index()]
    }

    /// Replaces the cell's piece. Its ice and chain stay.
    #[inline(always)]
    pub fn put(&mut self, cell: Cell, piece: Piece) {
        let old = std::mem::replace(&mut self.pieces[cell.index()], piece);
        self.toggle(old, cell);
        self.toggle(piece, cell);
    }

    /// Adds the cell to the piece's masks, or takes it out. Nearly all pieces are plain gems.
    #[inline(always)]
    fn toggle(&mut self, piece: Piece, cell: Cell) {
        if let Piece::Gem(color, None) = piece {
            self.by_sort[color as usize].toggle(cell);
        } else {
            self.toggle_any(piece, cell);
        }
    }

    #[inline(never)]
    fn toggle_any(&mut self, piece: Piece, cell: Cell) {
        // The holes have no mask, since all that lies outside the board is one.
        if piece != Piece::Hole {
            self.by_sort[piece.sort()].toggle(cell);
        }
        if let Some(fuse) = piece.fuse() {
            self.by_sort[fuse.color() as usize].toggle(cell);
        } else if piece.special().is_some() {
            self.special_gems.toggle(cell);
        }
    }

    /// Empties the cell. This and [`Grid::fill`] are most of a turn's work, so they take a shorter way than `put`.
    #[inline(always)]
    pub(super) fn take(&mut self, cell: Cell) -> Piece {
        let piece = std::mem::replace(&mut self.pieces[cell.index()], Piece::Empty);
        self.by_sort[Piece::Empty.sort()].toggle(cell);
        self.toggle(piece, cell);
        piece
    }

    /// The cell must be empty.
    #[inline(always)]
    pub(super) fn fill(&mut self, cell: Cell, piece: Piece) {
        debug_assert_eq!(self.piece(cell), Piece::Empty);
        self.pieces[cell.index()] = piece;
        self.by_sort[Piece::Empty.sort()].toggle(cell);
        self.toggle(piece, cell);
    }

    pub fn swap(&mut self, a: Cell, b: Cell) {
        let first = self.piece(a);
        let second = self.piece(b);
        self.put(a, second);
        self.put(b, first);
    }

    pub(super) fn cut_hole(&mut self, cell: Cell) {
        self.put(cell, Piece::Hole);
        self.cells.remove(cell);
    }

    pub fn set_chained(&mut self, cell: Cell, chained: bool) {
        set(&mut self.chains, cell, chained);
    }

    pub fn ice_layers(&self, cell: Cell) -> u8 {
        u8::from(self.ice.contains(cell)) + u8::from(self.thick_ice.contains(cell))
    }

    pub fn set_ice(&mut self, cell: Cell, layers: u8) {
        set(&mut self.ice, cell, layers >= 1);
        set(&mut self.thick_ice, cell, layers >= 2);
    }

    /// Every cell that is not a hole.
    pub fn cells(&self) -> Mask {
        self.cells
    }

    /// The cells with a piece of this sort, whatever its special or its hits.
    #[inline(always)]
    pub(super) fn holding(&self, piece: Piece) -> Mask {
        self.by_sort[piece.sort()]
    }

    #[inline(always)]
    pub fn colored(&self, color: Color) -> Mask {
        self.by_sort[color as usize]
    }

    pub fn gems(&self) -> Mask {
        self.by_sort[..Color::ALL.len()].iter().fold(Mask::EMPTY, |all, &color| all | color)
    }

    /// What [`Target::Gems`](super::Target::Gems) asks to have cleared.
    pub fn gems_and_rainbows(&self) -> Mask {
        self.gems() | self.rainbows()
    }

    /// Gems with no special power, no fuse and no chain.
    pub fn plain_gems(&self) -> Mask {
        self.gems() - self.special_gems - self.fuses() - self.chains
    }

    /// Special gems and rainbows.
    pub fn specials(&self) -> Mask {
        self.special_gems | self.rainbows()
    }

    pub fn rainbows(&self) -> Mask {
        self.holding(Piece::Rainbow)
    }

    pub fn empty(&self) -> Mask {
        self.holding(Piece::Empty)
    }

    pub fn chains(&self) -> Mask {
        self.chains
    }

    pub fn ice(&self) -> Mask {
        self.ice
    }

    pub fn movable(&self) -> Mask {
        self.cells - self.fixed() - self.empty()
    }

    /// Every gem that is in a run now, or in a square where the rules match those.
    pub fn matches(&self, rules: &RuleSet) -> Mask {
        Coloring::of(self).matches(rules.matches_squares)
    }

    /// The column's lowest cell.
    pub fn floor(&self, column: u8) -> Option<Cell> {
        (self.cells & Mask::column(column)).last()
    }

    /// The column's highest cell, where new gems enter.
    pub fn ceiling(&self, column: u8) -> Option<Cell> {
        (self.cells & Mask::column(column)).first()
    }
}

fn set(mask: &mut Mask, cell: Cell, on: bool) {
    if on { mask.insert(cell) } else { mask.remove(cell) }
}
