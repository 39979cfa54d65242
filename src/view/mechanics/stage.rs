//! Draws all that the mechanics add to a board, layer by layer. It needs no playback.

use super::{chains, ice, keys};
use crate::board::{Cell, Grid, Level, MAX_SIDE, WellState};
use crate::paint::{Art, Canvas, Sprite};
use crate::view::layout::BoardFrame;
use crate::view::tween::Time;

pub struct Stage<'a> {
    pub level: &'a Level,
    pub grid: &'a Grid,
    /// Indexed by column.
    pub wells: [WellState; MAX_SIDE as usize],
    pub frame: BoardFrame,
    /// For what moves at rest. Stop it for reduced motion.
    pub clock: Time,
    /// From 0 at rest to 1 in the middle of their step.
    pub belts_moving: f32,
    /// The cell that the player is looking at. A portal there shows its way.
    pub focus: Option<Cell>,
}

impl<'a> Stage<'a> {
    /// The level as it is drawn up, with nothing moving.
    pub fn at_rest(level: &'a Level, frame: BoardFrame) -> Self {
        let grid = &level.layout.grid;
        Self {
            level,
            grid,
            wells: Default::default(),
            frame,
            clock: Time::default(),
            belts_moving: 0.0,
            focus: None,
        }
    }

    /// What lies on the tray, under the pieces.
    pub fn draw_floor(&self, canvas: &mut Canvas) {
        self.draw_belts(canvas);
        ice::draw(canvas, self.grid, self.frame, Art::Ice);
    }

    /// The cell's piece with what it wears, in the place and pose of `sprite`.
    pub fn draw_piece(&self, canvas: &mut Canvas, cell: Cell, sprite: Sprite) {
        canvas.piece(Sprite { art: chains::dress(self.grid, cell), ..sprite });
        if let Some(fuse) = self.grid.piece(cell).fuse() {
            self.draw_count(canvas, sprite, fuse.count(), !self.grid.chains().contains(cell));
        }
    }

    /// What stays in place in front of the pieces, which move behind it.
    pub fn draw_front(&self, canvas: &mut Canvas) {
        ice::draw(canvas, self.grid, self.frame, Art::Glaze);
        self.draw_portals(canvas);
        self.draw_wells(canvas);
    }

    /// Signs that lie above all the pieces and effects.
    pub fn draw_signs(&self, canvas: &mut Canvas) {
        keys::draw_exits(canvas, self);
        self.draw_belt_signs(canvas);
        self.draw_well_signs(canvas);
        self.draw_portal_tags(canvas);
    }
}
