//! What panels take from the landscape behind them, and which parts of it the tray hides.

use super::Canvas;
use super::batch::Bounds;
use super::palette::{mix, rgb};
use macroquad::color::Color;
use macroquad::math::{IVec2, Vec2, vec2};

/// The window is parted into this many squares along each side.
const GRID_STEPS: usize = 63;

/// Two dark colours in a landscape's hue, which tint the tray, panels and buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    pub top: Color,
    pub bottom: Color,
}

impl Backdrop {
    /// Violet over midnight blue.
    pub const DUSK: Self = Self::new(0x3b1d78, 0x0f1740);

    /// From colours written as `0xRRGGBB`.
    pub const fn new(top: u32, bottom: u32) -> Self {
        Self { top: rgb(top), bottom: rgb(bottom) }
    }

    /// The backdrop `share` of the way to another, for cross-fades.
    pub fn mix(self, to: Self, share: f32) -> Self {
        Self { top: mix(self.top, to.top, share), bottom: mix(self.bottom, to.bottom, share) }
    }
}

/// Which squares of the window lie behind something opaque: a bit for each, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hidden([u64; GRID_STEPS]);

impl Hidden {
    pub const NOTHING: Self = Self([0; GRID_STEPS]);

    /// Rectangles that cover the rest of a window of this `size`, without overlapping.
    pub fn for_each_gap(&self, size: Vec2, mut visit: impl FnMut(Bounds)) {
        let mut top = 0;
        for rows in self.0.chunk_by(|above, below| above == below) {
            let bottom = top + rows.len();
            let mut open = !rows[0] & ((1 << GRID_STEPS) - 1);
            while open != 0 {
                let left = open.trailing_zeros() as usize;
                let right = left + (open >> left).trailing_ones() as usize;
                visit(Bounds { low: grid_point(left, top) * size, high: grid_point(right, bottom) * size });
                open &= u64::MAX << right;
            }
            top = bottom;
        }
    }
}

fn grid_point(column: usize, row: usize) -> Vec2 {
    vec2(column as f32, row as f32) / GRID_STEPS as f32
}

impl Canvas {
    /// Sets the tint of the tray.
    pub fn backdrop(&mut self, backdrop: Backdrop) {
        self.backdrop = backdrop;
    }

    /// Spares the GPU the parts of the landscape behind opaque squares just drawn. `are_covered` is asked about
    /// the squares from a first to a last.
    pub(super) fn hide_backdrop(
        &mut self,
        origin: Vec2,
        side: f32,
        are_covered: impl Fn(IVec2, IVec2) -> bool,
    ) {
        // Rows and columns are independent, so one walk down the diagonal finds the squares at each grid line.
        let lines: [_; GRID_STEPS + 1] = std::array::from_fn(|line| {
            let (point, shows) = self.save().trace_back(grid_point(line, line) * self.size);
            // No square is that far out, so nothing there counts as covered.
            IVec2::select(shows, ((point - origin) / side).floor().as_ivec2(), IVec2::MIN)
        });
        let covered_columns = |top: i32, bottom: i32| {
            lines.windows(2).rev().fold(0, |bits, pair| {
                bits << 1 | u64::from(are_covered(pair[0].with_y(top), pair[1].with_y(bottom)))
            })
        };
        // Several rows of the grid lie in one row of squares, and share an answer.
        let mut span = None;
        let mut covered = 0;
        for (hidden, pair) in self.hidden.0.iter_mut().zip(lines.windows(2)) {
            let rows = [pair[0].y, pair[1].y];
            if span.replace(rows) != Some(rows) {
                covered = if rows[0] < 0 { 0 } else { covered_columns(rows[0], rows[1]) };
            }
            *hidden |= covered;
        }
    }
}
