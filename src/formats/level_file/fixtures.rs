//! Reads and writes what is built into a board: its portals, conveyors and wells.

use super::fields::unknown_field;
use super::values::{Field, Reader};
use crate::board::{Cell, Conveyor, Direction, Piece, Portal, Well};
use crate::formats::json::Json;

const WELL: [&str; 4] = ["column", "gives", "every", "count"];
const MAX_WELL_REST: u64 = 20;
const MAX_WELL_GIFTS: u64 = 99;

impl Reader {
    /// Each item's line is noted under its place, such as `portal 2`.
    pub(super) fn fixtures<T>(
        &mut self,
        field: Option<Field>,
        noun: &str,
        read: fn(&mut Self, &Field) -> Option<T>,
    ) -> Vec<T> {
        let mut fixtures = Vec::new();
        for item in self.fixture_fields(field, noun) {
            fixtures.extend(read(self, &item));
        }
        fixtures
    }

    fn fixture_fields<'a>(&mut self, field: Option<Field<'a>>, noun: &str) -> Vec<Field<'a>> {
        let mut items = field.and_then(|field| self.list(&field, "a list in `[ ]`")).unwrap_or_default();
        for (index, item) in items.iter_mut().enumerate() {
            item.place = place_of(noun, index);
            self.lines.push((item.place.clone(), item.json.line));
        }
        items
    }

    /// Anything but a letter or a digit parts one cell from the next.
    fn cells(&mut self, field: &Field) -> Option<Vec<Cell>> {
        let text = self.text(field)?;
        let names = text.split(|letter: char| !letter.is_alphanumeric()).filter(|name| !name.is_empty());
        Some(names.map(Cell::parse).collect::<Option<_>>().unwrap_or_default())
    }

    pub(super) fn portal(&mut self, field: &Field) -> Option<Portal> {
        match self.cells(field)?[..] {
            [entry, exit] => Some(Portal { entry, exit }),
            _ => self.expected(field, "an entry cell and an exit cell, such as \"a4 f1\""),
        }
    }

    pub(super) fn conveyor(&mut self, field: &Field) -> Option<Conveyor> {
        let corners = self.cells(field)?;
        let Some(&first) = corners.first() else {
            return self
                .expected(field, "its first cell, any corners and its last cell, such as \"a5 d5 d7\"");
        };
        let mut cells = vec![first];
        for (&from, &to) in corners.iter().zip(&corners[1..]) {
            let beyond = |way| std::iter::successors(from.step(way), move |cell| cell.step(way));
            let Some(way) = Direction::ALL.into_iter().find(|&way| beyond(way).any(|cell| cell == to)) else {
                return self
                    .refuse(field, format!("it is broken: no straight line runs from {from} to {to}"));
            };
            cells.extend(beyond(way).take_while(|&cell| cell != to).chain([to]));
        }
        // A loop may be written back round to its first cell.
        if cells.len() > 2 && cells.last() == Some(&first) {
            cells.pop();
        }
        Some(Conveyor { cells })
    }

    pub(super) fn well(&mut self, field: &Field) -> Option<Well> {
        let mut fields = self.fields(field, &WELL, unknown_field).into_iter();
        let [column, gives, every, count] = WELL.map(|name| {
            let is_object = field.json.as_object().is_some();
            fields
                .next()
                .flatten()
                .or_else(|| is_object.then(|| self.refuse(field, format!("`{name}` is missing")))?)
        });
        let column = column.and_then(|field| {
            let top = Cell::parse(&format!("{}1", self.text(&field)?.trim())).filter(|top| top.row() == 0);
            top.map(Cell::column).or_else(|| self.expected(&field, "a column's letter, such as \"c\""))
        });
        let gives = gives.and_then(|field| match Piece::parse(&self.text(&field)?) {
            Ok(gift) => Some(gift),
            Err(cause) => self.refuse(&field, cause),
        });
        let every = every.and_then(|field| self.whole(&field, 1..=MAX_WELL_REST));
        let count = count.and_then(|field| self.whole(&field, 1..=MAX_WELL_GIFTS));
        let (piece, is_random) = gives?;
        Some(Well { column: column?, piece, is_random, every: every? as u8, count: count? as u8 })
    }
}

/// `portal 1` for the first.
pub(super) fn place_of(noun: &str, index: usize) -> String {
    format!("{noun} {}", index + 1)
}

pub(super) fn write_portal(portal: &Portal) -> Json {
    format!("{} {}", portal.entry, portal.exit).into()
}

/// Its first cell, its corners and its last cell.
pub(super) fn write_conveyor(Conveyor { cells }: &Conveyor) -> Json {
    let mut names = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let neighbours = cells.get(index.wrapping_sub(1)).zip(cells.get(index + 1));
        if neighbours.is_none_or(|(before, after)| before.index() + after.index() != 2 * cell.index()) {
            names.push(cell.to_string());
        }
    }
    names.join(" ").into()
}

pub(super) fn write_well(well: &Well) -> Json {
    Json::object()
        .with("column", well.column_letter().to_string())
        .with("gives", well.piece.text(well.is_random))
        .with("every", well.every)
        .with("count", well.count)
}
