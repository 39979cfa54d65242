//! The level being edited, and how the tools are set.

use std::rc::Rc;

use crate::board::{Cell, Level};
use crate::save::Kept;
use crate::workshop::{Brush, Dial, GROUPS, Kit, palette};

const KIT_DIALS: [Dial; 4] = [Dial::FuseCount, Dial::Gift, Dial::GiftEvery, Dial::GiftCount];

pub struct Desk {
    /// In My levels.
    pub id: u32,
    pub level: Rc<Level>,
    pub brush: Brush,
    pub kit: Kit,
    /// The first of the palette's groups in sight.
    pub group: usize,
    pub is_mirrored: bool,
    pub shows_heat: bool,
    pub cursor: Cell,
}

impl Desk {
    /// As it was left on this level.
    pub fn of(kept: &Kept) -> Self {
        let mut desk = Self {
            id: kept.id,
            level: Rc::clone(&kept.level),
            brush: Brush::Ice,
            kit: Kit::default(),
            group: 0,
            is_mirrored: false,
            shows_heat: false,
            cursor: Cell::new(0, 0),
        };
        if let Some(&[brush, group, is_mirrored, shows_heat, row, column, ref kit @ ..]) =
            kept.editing().map(|editing| &editing.tools[..])
        {
            desk.brush = palette().concat().get(usize::from(brush)).copied().unwrap_or(desk.brush);
            desk.group = usize::from(group) % GROUPS;
            desk.is_mirrored = is_mirrored != 0;
            desk.shows_heat = shows_heat != 0;
            desk.put_cursor(row, column);
            for (dial, &value) in KIT_DIALS.into_iter().zip(kit) {
                dial.set(value.into(), &mut Level::clone(&kept.level), &mut desk.kit);
            }
        }
        desk
    }

    /// What [`Desk::of`] reads.
    pub fn tools(&self) -> Vec<u8> {
        let brush = palette().concat().iter().position(|&brush| brush == self.brush).unwrap_or(0);
        let switches = [brush as u8, self.group as u8, self.is_mirrored.into(), self.shows_heat.into()];
        let kit = KIT_DIALS.map(|dial| dial.value(&self.level, self.kit) as u8);
        [&switches[..], &[self.cursor.row(), self.cursor.column()], &kit].concat()
    }

    /// On the nearest cell that the board has.
    pub fn put_cursor(&mut self, row: u8, column: u8) {
        let grid = &self.level.layout.grid;
        self.cursor = Cell::new(row.min(grid.rows() - 1), column.min(grid.columns() - 1));
    }
}
