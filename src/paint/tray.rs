//! The tray under the board, which follows its outline round holes.
//!
//! Cells are solid. The rim lies wholly in the empty squares beside them, and each quarter of such a square
//! holds one piece of it: a straight edge, an outer corner or an inner corner.

use super::canvas::Pen;
use super::kept::Stroke;
use super::palette::{mix, rgb};
use super::shapes::{Band, SHADOW, SOLID, Wash};
use super::{Backdrop, Canvas};
use crate::board::MAX_SIDE;
use macroquad::color::Color;
use macroquad::math::{IVec2, Vec2, ivec2, vec2};

// In cells.
const OUTER_RADIUS: f32 = 0.26;
const INNER_RADIUS: f32 = 0.16;
const RIM_WIDTH: f32 = 0.028;

/// The tray takes its hue from the backdrop: each part is the backdrop mixed this far toward a colour.
type Tint = (Color, f32);
const FLOOR: Tint = (rgb(0x0a0720), 0.78);
const LIGHT_TILE: Tint = (rgb(0x1e1844), 0.68);
const RIM: Tint = (rgb(0xd8ccff), 0.42);

/// For each row, a bit for each column that has a cell.
#[derive(Clone, Copy, PartialEq)]
struct Outline([u16; MAX_SIDE as usize]);

impl Outline {
    #[inline(always)]
    fn has(&self, square: IVec2) -> bool {
        let row = self.0.get(square.y as usize).copied().unwrap_or(0);
        row.checked_shr(square.x as u32).is_some_and(|bits| bits & 1 == 1)
    }
}

/// All that a tray's quads, and what they hide, depend on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Plan {
    origin: Vec2,
    cell_size: f32,
    size: IVec2,
    outline: Outline,
    backdrop: Backdrop,
    pen: Pen,
    window: Vec2,
    pixel: f32,
}

/// Which of the three squares that meet an empty square at one of its corners are cells.
#[derive(Clone, Copy)]
struct Neighbours {
    beside: bool,
    above_or_below: bool,
    diagonal: bool,
}

/// The quarter of a square at its corner `toward`, each of whose parts is −1 or 1.
#[derive(Clone, Copy)]
struct Quarter {
    square: IVec2,
    toward: IVec2,
}

impl Quarter {
    /// The quarter next to this one, one step along an axis.
    fn next(self, step: IVec2) -> Self {
        let leaves_square = step.dot(self.toward) > 0;
        Self {
            square: self.square + step * i32::from(leaves_square),
            toward: self.toward * (1 - 2 * step.abs()),
        }
    }

    fn piece(self, outline: &Outline) -> Option<RimPiece> {
        let Self { square, toward } = self;
        let neighbours = Neighbours {
            beside: outline.has(square + toward.with_y(0)),
            above_or_below: outline.has(square + toward.with_x(0)),
            diagonal: outline.has(square + toward),
        };
        RimPiece::between(neighbours).filter(|_| !outline.has(square))
    }
}

/// The rim in a quarter of an empty square. At an offset `q` (in cells) from the square's corner, the distance
/// from the tray is `side * (length(start + slope * q) - radius)`, with negative parts of the vector dropped.
struct RimPiece {
    start: Vec2,
    slope: Vec2,
    radius: f32,
    side: f32,
}

impl RimPiece {
    fn between(Neighbours { beside, above_or_below, diagonal }: Neighbours) -> Option<Self> {
        let slope = match (beside, above_or_below, diagonal) {
            (false, false, false) => return None,
            (true, true, _) => {
                let start = Vec2::splat(Canvas::TRAY_MARGIN + INNER_RADIUS);
                return Some(Self { start, slope: Vec2::NEG_ONE, radius: INNER_RADIUS, side: -1.0 });
            }
            (true, false, true) => vec2(1.0, 0.0),
            (false, true, true) => vec2(0.0, 1.0),
            (true, false, false) => vec2(1.0, -1.0),
            (false, true, false) => vec2(-1.0, 1.0),
            (false, false, true) => vec2(1.0, 1.0),
        };
        Some(Self {
            start: slope.abs() * (OUTER_RADIUS - Canvas::TRAY_MARGIN),
            slope,
            radius: OUTER_RADIUS,
            side: 1.0,
        })
    }
}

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
        let mut outline = Outline([0; MAX_SIDE as usize]);
        for (row, bits) in outline.0[..rows].iter_mut().enumerate() {
            *bits = (0..columns).fold(0, |bits, column| bits | u16::from(is_cell(column, row)) << column);
        }
        let plan = Plan {
            origin,
            cell_size,
            size: ivec2(columns as i32, rows as i32),
            outline,
            backdrop: self.backdrop,
            pen: self.save(),
            window: self.size,
            pixel: self.pixel(),
        };
        self.stroke(&Stroke::Tray(plan), &|canvas| canvas.paint_tray(&plan));
        if self.last_tray.as_ref().is_none_or(|(last, _)| *last != plan) {
            self.last_tray = Some((plan, self.hidden_by(origin, cell_size, &outline.0)));
        }
        self.last_tray.iter().for_each(|(_, hidden)| self.hidden.add(hidden));
    }

    fn paint_tray(&mut self, &Plan { origin, cell_size, size, ref outline, backdrop, .. }: &Plan) {
        let grid = Grid::new(origin, cell_size, size.y as f32, backdrop);
        // With a ring of empty squares round the cells.
        for index in 0..(size.x + 2) * (size.y + 2) {
            let square = ivec2(index % (size.x + 2), index / (size.x + 2)) - 1;
            if outline.has(square) {
                let low = grid.place(square.as_vec2());
                let high = grid.place(square.as_vec2() + 1.0);
                let wash = if (square.x + square.y) % 2 == 0 { grid.light_tile } else { grid.floor };
                self.patch([(low.x, 0.0), (high.x, 0.0)], [(low.y, 0.0), (high.y, 0.0)], SOLID, wash);
                continue;
            }
            for toward in [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)] {
                self.rim_from(&grid, Quarter { square, toward }, outline);
            }
        }
    }

    /// Paints a quarter's piece of the rim. A straight edge is painted whole, from its first quarter.
    fn rim_from(&mut self, grid: &Grid, quarter: Quarter, outline: &Outline) {
        let Some(piece) = quarter.piece(outline) else { return };
        let corner = (quarter.square + quarter.toward.max(IVec2::ZERO)).as_vec2();
        let along = IVec2::select(piece.slope.cmpeq(Vec2::ZERO), IVec2::ONE, IVec2::ZERO);
        let continues = |quarter: &Quarter| {
            along != IVec2::ZERO && quarter.piece(outline).is_some_and(|other| other.slope == piece.slope)
        };
        if continues(&quarter.next(-along)) {
            return;
        }
        let more = std::iter::successors(Some(quarter.next(along)), |quarter| Some(quarter.next(along)))
            .take_while(continues)
            .count();
        let along = along.as_vec2();
        let inward = -quarter.toward.as_vec2();
        // It runs forward, so it starts at the quarter's near end.
        let start = corner + along * inward.min(Vec2::ZERO) / 2.0;
        self.rim(grid, &piece, start, inward * (1.0 - along) + along * (1 + more) as f32);
    }

    /// Paints a piece from a corner of an empty square, along `inward`, which counts quarters.
    fn rim(&mut self, grid: &Grid, piece: &RimPiece, corner: Vec2, inward: Vec2) {
        let pixel = self.pixel() / grid.cell_size;
        let edge = Band::within(0.0, pixel);
        let coats = [
            (Band::within(0.0, 2.0 * INNER_RADIUS), Wash::flat(SHADOW)),
            (edge, grid.floor),
            (edge.beyond(-RIM_WIDTH, pixel), grid.rim),
        ];
        for (band, wash) in coats {
            // Along an axis that leads away from the tray, the quad ends where its paint does.
            let reach = Vec2::splat((Self::TRAY_MARGIN + band.reach()).min(0.5));
            let extent = Vec2::select(piece.slope.cmpgt(Vec2::ZERO), reach, Vec2::splat(0.5));
            let from = grid.place(corner);
            let to = grid.place(corner + inward * extent);
            let end = piece.start + piece.slope * extent;
            let xs = [(from.x, piece.start.x), (to.x, end.x)];
            let ys = [(from.y, piece.start.y), (to.y, end.y)];
            self.patch(xs, ys, band.ramps(-piece.side * piece.radius, piece.side), wash);
        }
    }
}

struct Grid {
    origin: Vec2,
    cell_size: f32,
    floor: Wash,
    light_tile: Wash,
    rim: Wash,
}

impl Grid {
    fn new(origin: Vec2, cell_size: f32, rows: f32, backdrop: Backdrop) -> Self {
        let wash = |(toward, share): Tint| {
            let end =
                |row: f32, color| (origin.y + row * cell_size, mix(color, toward, share).with_alpha(1.0));
            Wash { top: end(-1.0, backdrop.top), bottom: end(rows + 1.0, backdrop.bottom) }
        };
        Self { origin, cell_size, floor: wash(FLOOR), light_tile: wash(LIGHT_TILE), rim: wash(RIM) }
    }

    fn place(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell_size
    }
}
