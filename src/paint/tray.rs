//! The tray under the board, which follows its outline round holes.

use super::Canvas;
use macroquad::math::Vec2;

#[allow(unused_variables)]
impl Canvas {
    /// How far the tray reaches beyond its cells, in cells.
    pub const TRAY_MARGIN: f32 = 0.1;

    /// `origin` is the top left corner of the top left cell. `is_cell(column, row)` is asked only within the grid.
    pub fn tray(
        &mut self,
        origin: Vec2,
        cell_size: f32,
        columns: usize,
        rows: usize,
        is_cell: impl Fn(usize, usize) -> bool,
    ) {
    }
}
