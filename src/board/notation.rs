//! Boards as text, the way level files, saves and the tool write them.

use std::fmt;
use std::iter::Peekable;

use super::cell::{Cell, MAX_SIDE, MIN_SIDE};
use super::grid::Grid;
use super::level::Layout;
use super::mask::Mask;
use super::mechanics::Fuse;
use super::piece::{Color, Piece, Special};

/// One thing wrong with a written board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFault {
    /// The row from 0, and a name such as `row 3` or `cell c2`. `None` when the board as a whole is at fault.
    pub place: Option<(u8, String)>,
    pub cause: String,
}

struct Tile {
    piece: Piece,
    is_random: bool,
    is_chained: bool,
    ice: u8,
}

impl Layout {
    /// Reads rows of cells, in any letter case and with any spacing. All faults are reported together.
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Self, Vec<BoardFault>> {
        let sides = usize::from(MIN_SIDE)..=usize::from(MAX_SIDE);
        if !sides.contains(&rows.len()) {
            let cause = format!("it has {} rows, but a board has {MIN_SIDE} to {MAX_SIDE}", rows.len());
            return Err(vec![BoardFault { place: None, cause }]);
        }
        let rows: Vec<_> = rows.iter().map(|row| read_row(row.as_ref())).collect();
        // The odd row out is the ragged one, even when it is the first.
        let rows_of = |width: usize| rows.iter().filter(|row| row.len() == width).count();
        let width = rows.iter().rev().map(Vec::len).max_by_key(|&width| rows_of(width)).unwrap_or(0);
        let mut layout =
            Self { grid: Grid::new(width.min(*sides.end()) as u8, rows.len() as u8), random: Mask::EMPTY };
        let mut faults = Vec::new();
        for (row, tiles) in (0..).zip(rows) {
            let mut row_fault =
                |cause| faults.push(BoardFault { place: Some((row, format!("row {}", row + 1))), cause });
            if tiles.len() > *sides.end() {
                row_fault(format!("it has more than {MAX_SIDE} cells"));
            } else if tiles.len() != width {
                row_fault(format!("it is ragged: it has {} cells, but other rows have {width}", tiles.len()));
            } else if width < *sides.start() {
                row_fault(format!("it has {width} cells, but a row has {MIN_SIDE} to {MAX_SIDE}"));
            }
            for (column, tile) in (0..MAX_SIDE).zip(tiles) {
                let cell = Cell::new(row, column);
                match tile {
                    Ok(tile) => layout.lay(cell, &tile),
                    Err(cause) => {
                        faults.push(BoardFault { place: Some((row, format!("cell {cell}"))), cause })
                    }
                }
            }
        }
        if faults.is_empty() { Ok(layout) } else { Err(faults) }
    }

    fn lay(&mut self, cell: Cell, tile: &Tile) {
        if tile.piece == Piece::Hole {
            self.grid.cut_hole(cell);
        } else {
            self.grid.put(cell, tile.piece);
        }
        self.grid.set_chained(cell, tile.is_chained);
        self.grid.set_ice(cell, tile.ice);
        if tile.is_random {
            self.random.insert(cell);
        }
    }

    /// The rows without spaces, with `.` for each random gem.
    pub fn to_rows(self) -> Vec<String> {
        self.grid.rows_written(&|cell, row| self.grid.write_cell(cell, self.random.contains(cell), row))
    }
}

/// Stops one cell past the widest row, so that a huge row costs nothing.
fn read_row(text: &str) -> Vec<Result<Tile, String>> {
    let mut letters = text.chars().filter(|letter| !letter.is_whitespace()).peekable();
    let tiles = std::iter::from_fn(|| {
        let first = letters.next()?;
        let tile = read_tile(first, &mut letters);
        // Marks left over belong to the faulty cell; they do not start new ones.
        while letters.next_if(|&letter| is_mark(letter)).is_some() {}
        Some(tile)
    });
    tiles.take(usize::from(MAX_SIDE) + 1).collect()
}

fn is_mark(letter: char) -> bool {
    "-|+@%^!~".contains(letter) || letter.is_ascii_digit()
}

const SPECIAL_OR_FUSE: &str = "a gem has a special mark or a fuse's count, but not both";

fn numbered(piece: Piece, number: u8) -> Result<Piece, String> {
    match (piece, number) {
        (Piece::Crate(_), 2..=3) => Ok(Piece::Crate(number)),
        (Piece::Crate(_), _) => Err("a crate takes 1 to 3 hits: write X, X2 or X3".into()),
        (Piece::Gem(color, _), ..=Fuse::LONGEST) => Ok(Piece::Fuse(Fuse::new(color, number))),
        (Piece::Gem(..), _) => Err(format!("a fuse's count is at most {}", Fuse::LONGEST)),
        _ => Err("only a crate or a gem takes a number".into()),
    }
}

fn read_tile(first: char, letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<Tile, String> {
    let piece = match Piece::from_letter(first) {
        Some(piece) => piece,
        None if first == '.' => Piece::Gem(Color::Red, None),
        None => return Err(format!("`{first}` is not a cell; use one of . R B G Y P O * # X X2 X3 M K S _")),
    };
    let digits = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit));
    let number = digits
        .map(|digit| digit as u8 - b'0')
        .reduce(|tens, units| tens.saturating_mul(10).saturating_add(units));
    let mut piece = number.map_or(Ok(piece), |number| numbered(piece, number))?;
    let mut take = |mark: char| letters.next_if_eq(&mark).is_some();
    if let Some(special) = Special::ALL.into_iter().find(|special| take(special.mark())) {
        let color = piece
            .color()
            .ok_or_else(|| format!("only a gem can carry `{}`, not `{first}`", special.mark()))?;
        if piece.fuse().is_some() {
            return Err(SPECIAL_OR_FUSE.into());
        }
        piece = Piece::Gem(color, Some(special));
    }
    let is_chained = take('!');
    let ice = u8::from(take('~')) + u8::from(take('~'));
    match letters.peek() {
        Some('~') => Err("ice has at most two layers (`~~`)".into()),
        Some('0'..='9') if piece.special().is_some() => Err(SPECIAL_OR_FUSE.into()),
        Some(&mark) if is_mark(mark) => {
            Err(format!("`{mark}` is out of place: write one number or special mark, then `!`, then `~`"))
        }
        _ if is_chained && !piece.is_loose() => Err(format!("`{first}` cannot be chained")),
        _ if ice > 0 && piece == Piece::Hole => Err("a hole cannot hold ice".into()),
        _ => Ok(Tile { piece, is_random: first == '.', is_chained, ice }),
    }
}

impl Piece {
    /// Reads a cell with no chain and no ice. The flag says whether it is a random gem.
    pub fn parse(text: &str) -> Result<(Self, bool), String> {
        match &read_row(text)[..] {
            [Ok(Tile { piece, is_random, is_chained: false, ice: 0 })] => Ok((*piece, *is_random)),
            [Err(cause)] => Err(cause.clone()),
            _ => Err("write one piece, with no chain and no ice".into()),
        }
    }

    /// As a board writes it. A random gem has `.` for its colour.
    pub fn text(self, is_random: bool) -> String {
        let mut text = String::new();
        self.write(is_random, &mut text);
        text
    }

    fn write(self, is_random: bool, text: &mut String) {
        text.push(if is_random { '.' } else { self.letter() });
        if let Some(special) = self.special() {
            text.push(special.mark());
        }
        if let Piece::Crate(hits @ 2..) = self {
            text.push(char::from(b'0' + hits));
        }
        if let Some(fuse) = self.fuse() {
            text.push_str(&fuse.count().to_string());
        }
    }
}

impl Grid {
    pub fn cell_text(&self, cell: Cell) -> String {
        let mut text = String::new();
        self.write_cell(cell, false, &mut text);
        text
    }

    fn write_cell(&self, cell: Cell, is_random: bool, text: &mut String) {
        self.piece(cell).write(is_random, text);
        if self.chains().contains(cell) {
            text.push('!');
        }
        (0..self.ice_layers(cell)).for_each(|_| text.push('~'));
    }

    /// The rows without spaces.
    pub fn to_rows(self) -> Vec<String> {
        self.rows_written(&|cell, row| self.write_cell(cell, false, row))
    }

    fn rows_written(&self, write: &dyn Fn(Cell, &mut String)) -> Vec<String> {
        let written = |row| {
            let mut text = String::new();
            (0..self.columns()).for_each(|column| write(Cell::new(row, column), &mut text));
            text
        };
        (0..self.rows()).map(written).collect()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rows_written(&|cell, row| *row += &format!("{:4}", self.cell_text(cell)))
            .iter()
            .try_for_each(|row| write!(f, "\n{row}"))
    }
}
