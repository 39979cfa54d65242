//! What lies in each cell, kept both by cell and as masks.

use super::cell::{CELL_SLOTS, Cell};
use super::mask::Mask;
use super::piece::{Color, Piece};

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

    pub fn piece(&self, cell: Cell) -> Piece {
        self.pieces[cell.index()]
    }

    /// The piece `offset` slots on. A row's spare slots are holes, so a short step never wraps onto the board.
    pub(super) fn piece_at_offset(&self, cell: Cell, offset: i8) -> Piece {
        self.pieces.get(cell.index().wrapping_add_signed(offset.into())).copied().unwrap_or(Piece::Hole)
    }

    /// Replaces the cell's piece. Its ice and chain stay.
    #[inline(always)]
    pub fn put(&mut self, cell: Cell, piece: Piece) {
        let old = std::mem::replace(&mut self.pieces[cell.index()], piece);
        self.by_sort[old.sort()].remove(cell);
        self.by_sort[piece.sort()].insert(cell);
        if piece.special().is_some() {
            self.special_gems.insert(cell);
        } else if old.special().is_some() {
            self.special_gems.remove(cell);
        }
    }

    /// [`Grid::swap`] with an empty cell. It is most of a turn's work, so it has a shorter way of its own.
    #[inline(always)]
    pub(super) fn shift(&mut self, from: Cell, to: Cell) {
        let piece = std::mem::replace(&mut self.pieces[from.index()], Piece::Empty);
        self.pieces[to.index()] = piece;
        let carry = |mask: &mut Mask, from, to| {
            mask.remove(from);
            mask.insert(to);
        };
        carry(&mut self.by_sort[piece.sort()], from, to);
        carry(&mut self.by_sort[Piece::Empty.sort()], to, from);
        if piece.special().is_some() {
            carry(&mut self.special_gems, from, to);
        }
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

    /// Gems with no special power and no chain.
    pub fn plain_gems(&self) -> Mask {
        self.gems() - self.special_gems - self.chains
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

    /// Every gem that is in a run now.
    pub fn runs(&self) -> Mask {
        self.by_sort[..Color::ALL.len()].iter().fold(Mask::EMPTY, |runs, color| runs | color.runs())
    }

    /// The column's lowest cell, where keys are collected.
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
