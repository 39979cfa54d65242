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

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, more)| *row |= more);
    }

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

    /// The parts of the landscape that lie behind opaque squares, which the GPU can be spared. Each of `rows` has a
    /// bit for each column in which there is one.
    pub(super) fn hidden_by(&self, origin: Vec2, side: f32, rows: &[u16]) -> Hidden {
        // Rows and columns are independent, so one walk down the diagonal finds the squares at each grid line.
        let pen = self.save();
        let square_at = |line: usize| {
            let (point, shows) = pen.trace_back(grid_point(line, line) * self.size);
            // No square is that far out, so nothing there counts as covered.
            IVec2::select(shows, ((point - origin) / side).floor().as_ivec2(), IVec2::MIN)
        };
        // For each step of the grid: the columns that it crosses, and those that are opaque in all its rows.
        let mut crossed = [u32::MAX; GRID_STEPS];
        let mut opaque = [0; GRID_STEPS];
        let mut first = square_at(0);
        for step in 0..GRID_STEPS {
            let last = square_at(step + 1);
            if first.x >= 0 && (first.x..u16::BITS as i32).contains(&last.x) {
                crossed[step] = (2 << last.x) - (1 << first.x);
            }
            if first.y >= 0 && (first.y..rows.len() as i32).contains(&last.y) {
                opaque[step] = rows[first.y as usize..=last.y as usize]
                    .iter()
                    .fold(u32::MAX, |all, &row| all & u32::from(row));
            }
            first = last;
        }
        let covered = |opaque: u32| {
            crossed.iter().rfold(0, |bits, crossed| bits << 1 | u64::from(crossed & !opaque == 0))
        };
        let mut hidden = Hidden::NOTHING;
        for step in 0..GRID_STEPS {
            let is_like_above = step > 0 && opaque[step] == opaque[step - 1];
            hidden.0[step] = if is_like_above { hidden.0[step - 1] } else { covered(opaque[step]) };
        }
        hidden
    }
}
