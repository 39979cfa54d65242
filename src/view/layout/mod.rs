//! Rectangles, and the board's place in the window. `game` arranges the whole game screen, and `review` those that look back at it.

mod game;
mod review;
mod workshop;

use macroquad::math::{Rect, Vec2, vec2};

use crate::board::{Cell, Grid};
use crate::paint::Canvas;
pub use game::GameLayout;
pub use review::{ReviewLayout, replay_layout};
pub use workshop::EditorLayout;

/// The least size of anything that is tapped, in logical pixels.
pub const TOUCH_TARGET: f32 = 44.0;

/// How much larger than on a phone a page's lengths are in this room.
pub fn page_scale(room: Rect) -> f32 {
    (room.size() / vec2(390.0, 700.0)).min_element().max(1.0)
}

/// A cell's centre in board space, where a cell is one unit and `a1`'s centre is the origin.
pub fn spot(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.column()), f32::from(cell.row()))
}

pub fn cell_at(spot: Vec2) -> Option<Cell> {
    let nearest = (spot + 0.5).floor();
    Cell::checked(nearest.y as i64, nearest.x as i64)
}

pub fn centered(center: Vec2, size: Vec2) -> Rect {
    Rect::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
}

/// Smaller by `margin` on every side; larger if that is negative.
pub fn inset(rect: Rect, margin: f32) -> Rect {
    centered(rect.center(), (rect.size() - 2.0 * margin).max(Vec2::ONE))
}

/// The `index`th of `count` equal parts side by side.
pub fn share(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let width = (rect.w + gap) / count as f32 - gap;
    Rect { x: rect.x + index as f32 * (width + gap), w: width, ..rect }
}

/// A point given as shares of the width and the height.
pub fn within(rect: Rect, x: f32, y: f32) -> Vec2 {
    rect.point() + rect.size() * vec2(x, y)
}

/// Cuts a strip off the top of `rect`, and drops `gap` after it.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = Rect { h: height, ..*rect };
    *rect = Rect { y: rect.y + height + gap, h: rect.h - height - gap, ..*rect };
    strip
}

pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = Rect { w: width, ..*rect };
    *rect = Rect { x: rect.x + width + gap, w: rect.w - width - gap, ..*rect };
    strip
}

fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    rect.h -= height + gap;
    Rect { y: rect.bottom() + gap, h: height, ..*rect }
}

/// The room that a board takes, in cells.
#[derive(Clone, Copy)]
pub struct BoardShape {
    /// With the headroom.
    size: Vec2,
    /// Above the top row.
    headroom: f32,
}

impl BoardShape {
    pub fn new(grid: &Grid, headroom: f32) -> Self {
        Self { size: vec2(f32::from(grid.columns()), f32::from(grid.rows()) + headroom), headroom }
    }
}

/// Maps board space to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFrame {
    /// The cells, without the tray's margin.
    pub rect: Rect,
    pub cell: f32,
}

impl BoardFrame {
    /// The largest board that fits `room` with its tray, in whole pixels to keep the tiles even.
    fn fitted(room: Rect, cells: Vec2) -> Self {
        const LARGEST_SHARE_A_CELL: f32 = 0.19;
        let fitting = (room.size() / (cells + 2.0 * Canvas::TRAY_MARGIN)).min_element();
        let cell = fitting.min(room.size().max_element() * LARGEST_SHARE_A_CELL).floor().max(1.0);
        Self { rect: centered(Vec2::ZERO, cells * cell), cell }.moved_to(room.center())
    }

    fn moved_to(self, center: Vec2) -> Self {
        let rect = centered(center, self.rect.size());
        Self { rect: Rect { x: rect.x.round(), y: rect.y.round(), ..rect }, ..self }
    }

    /// The cells of a frame that was fitted to this shape.
    fn cells_of(self, shape: BoardShape) -> Self {
        let cut = (shape.headroom * self.cell).round();
        Self {
            rect: Rect { y: self.rect.y + cut, h: self.rect.h - shape.headroom * self.cell, ..self.rect },
            ..self
        }
    }

    /// One cell's worth of the window, round this point of board space.
    pub fn square(self, spot: Vec2) -> Rect {
        centered(self.to_window(spot), Vec2::splat(self.cell))
    }

    pub fn tray(self) -> Rect {
        inset(self.rect, -self.cell * Canvas::TRAY_MARGIN)
    }

    pub fn to_window(self, spot: Vec2) -> Vec2 {
        self.rect.point() + (spot + 0.5) * self.cell
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.rect.point()) / self.cell - 0.5
    }
}
