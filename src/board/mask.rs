//! Sets of cells as bits, so that the rules test a whole board at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Range, Sub, SubAssign};

use super::cell::{Cell, MAX_SIDE, STRIDE};

/// Four rows a word. A sideways shift may leave bits in the four spare columns, so intersect the result with
/// real cells before counting or listing it.
///
/// Its smallest operations are always inlined: the web build would call them, which is slower and no smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask([u64; 3]);

const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
const ROW_BITS: u64 = (1 << MAX_SIDE) - 1;
const LAST_ROW_SHIFT: u8 = 64 - STRIDE;

impl Mask {
    pub const EMPTY: Self = Self([0; 3]);

    pub fn of(cell: Cell) -> Self {
        // Unlike `insert`, this needs no round trip through memory.
        let word = |word: usize| u64::from(cell.index() / 64 == word) << (cell.index() % 64);
        Self([word(0), word(1), word(2)])
    }

    pub fn row(row: u8) -> Self {
        let mut mask = Self::EMPTY;
        mask.0[usize::from(row / 4)] = ROW_BITS << (row % 4 * STRIDE);
        mask
    }

    /// Rows past the last are left out.
    pub fn rows(rows: Range<u32>) -> Self {
        let stride = u32::from(STRIDE);
        let before = |row: u32, word: u32| {
            u64::MAX
                .checked_shl((row * stride).saturating_sub(word * u64::BITS))
                .map_or(u64::MAX, |rest| !rest)
        };
        Self(
            [0, 1, 2]
                .map(|word| before(rows.end, word) & !before(rows.start, word) & (ROW_BITS * FIRST_COLUMN)),
        )
    }

    pub fn column(column: u8) -> Self {
        Self([FIRST_COLUMN << column; 3])
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    pub fn last(self) -> Option<Cell> {
        let word = self.0.iter().rposition(|&bits| bits != 0)?;
        Some(Cell(word as u8 * 64 + self.0[word].ilog2() as u8))
    }

    pub(super) fn words(self) -> [u64; 3] {
        self.0
    }

    /// Bit `n` says whether any cell is in column `n`.
    pub(super) fn columns(self) -> u16 {
        let rows = self.0[0] | self.0[1] | self.0[2];
        let rows = rows | rows >> 32;
        (rows | rows >> STRIDE) as u16
    }

    /// One column from the bottom up: bit 15 says whether its cell in the first row is one of these.
    pub(super) fn upward_in(self, column: u8) -> u16 {
        // A word has its four rows 16 bits apart. Multiplying by this brings them side by side, in reverse.
        const GATHER: u64 = 1 << 51 | 1 << 34 | 1 << 17 | 1;
        let [a, b, c] = self.0;
        let of = |word: u64| word >> column & FIRST_COLUMN;
        (((of(a) << 8 | of(b) << 4 | of(c)).wrapping_mul(GATHER) >> 48) as u16) << 4
    }

    /// Every cell moved one to the left. [`right`](Self::right), [`up`](Self::up) and [`down`](Self::down) do likewise.
    #[inline(always)]
    pub fn left(self) -> Self {
        let [a, b, c] = self.0;
        Self([a >> 1, b >> 1, c >> 1])
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        let [a, b, c] = self.0;
        Self([a << 1, b << 1, c << 1])
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        let [a, b, c] = self.0;
        Self([a >> STRIDE | b << LAST_ROW_SHIFT, b >> STRIDE | c << LAST_ROW_SHIFT, c >> STRIDE])
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        let [a, b, c] = self.0;
        Self([a << STRIDE, b << STRIDE | a >> LAST_ROW_SHIFT, c << STRIDE | b >> LAST_ROW_SHIFT])
    }

    /// The cells that share a side with one of these.
    pub fn beside(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// Every place below one of these in its column, holes included.
    pub fn beneath(self) -> Self {
        let mut all = Self::EMPTY;
        let mut layer = self.down();
        while !layer.is_empty() {
            all |= layer;
            layer = layer.down();
        }
        all
    }

    /// These cells and their neighbours in the row.
    pub fn wider(self) -> Self {
        self | self.left() | self.right()
    }

    /// These cells and their neighbours in the column.
    pub fn taller(self) -> Self {
        self | self.up() | self.down()
    }

    /// The cells among these that lie in a row of three or more.
    pub fn runs_across(self) -> Self {
        (self & self.left() & self.right()).wider()
    }

    /// The cells among these that lie in a column of three or more.
    pub fn runs_down(self) -> Self {
        (self & self.up() & self.down()).taller()
    }

    pub fn runs(self) -> Self {
        self.runs_across() | self.runs_down()
    }

    /// The top left cell of each two by two square among these.
    pub(super) fn square_corners(self) -> Self {
        let pairs = self & self.left();
        pairs & pairs.up()
    }

    /// The two by two squares that have these as their top left cells.
    pub(super) fn squares_from(self) -> Self {
        let pairs = self | self.right();
        pairs | pairs.down()
    }

    /// The cells among these that lie in a two by two square.
    pub fn squares(self) -> Self {
        self.square_corners().squares_from()
    }

    /// Grows it until that changes nothing. `grow` must never take a cell away.
    pub(super) fn grown(mut self, grow: impl Fn(Self) -> Self) -> Self {
        loop {
            let grown = grow(self);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }
}

impl BitOr for Mask {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }
}

impl BitAnd for Mask {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1], self.0[2] & other.0[2]])
    }
}

impl BitXor for Mask {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1], self.0[2] ^ other.0[2]])
    }
}

impl Sub for Mask {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1], self.0[2] & !other.0[2]])
    }
}

impl BitOrAssign for Mask {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Mask {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A mask's cells in reading order.
#[derive(Clone)]
pub struct Cells {
    bits: u64,
    later: [u64; 2],
    base: u8,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            if self.later[0] | self.later[1] == 0 {
                return None;
            }
            *self = Self { bits: self.later[0], later: [self.later[1], 0], base: self.base + 64 };
        }
        let cell = Cell(self.base + self.bits.trailing_zeros() as u8);
        self.bits &= self.bits - 1;
        Some(cell)
    }
}

impl IntoIterator for Mask {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells { bits: self.0[0], later: [self.0[1], self.0[2]], base: 0 }
    }
}

impl FromIterator<Cell> for Mask {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |mask, cell| mask | Self::of(cell))
    }
}
