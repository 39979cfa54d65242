//! The level being edited, its history, and how the tools are set.

use std::rc::Rc;

use crate::board::{Cell, Level};
use crate::workshop::{Brush, Kit};

const MOST_UNDOS: usize = 200;

#[derive(Clone)]
pub struct Desk {
    /// In My levels.
    pub id: u32,
    pub level: Rc<Level>,
    /// What undo and redo go back to, the nearest last.
    earlier: Vec<Rc<Level>>,
    later: Vec<Rc<Level>>,
    pub brush: Brush,
    pub kit: Kit,
    /// The first of the palette's groups in sight.
    pub group: usize,
    pub is_mirrored: bool,
    pub shows_heat: bool,
    pub cursor: Cell,
}

impl Desk {
    pub fn new(id: u32, level: Rc<Level>) -> Self {
        Self {
            id,
            level,
            earlier: Vec::new(),
            later: Vec::new(),
            brush: Brush::Ice,
            kit: Kit::default(),
            group: 0,
            is_mirrored: false,
            shows_heat: false,
            cursor: Cell::new(0, 0),
        }
    }

    /// Notes `before` as what an undo goes back to.
    pub fn remember(&mut self, before: Rc<Level>) {
        self.later.clear();
        self.earlier.push(before);
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.remove(0);
        }
    }

    /// Takes a step through the history, and returns the level that is there.
    pub fn travel(&mut self, is_back: bool) -> Option<Rc<Level>> {
        let (from, to) =
            if is_back { (&mut self.earlier, &mut self.later) } else { (&mut self.later, &mut self.earlier) };
        let level = from.pop()?;
        to.push(Rc::clone(&self.level));
        Some(level)
    }
}
