//! The tray under the board, which follows its outline round holes.
//!
//! Cells are solid. The rim lies wholly in the empty squares beside them, and each quarter of such a square
//! holds one piece of it: a straight edge, an outer corner or an inner corner.

use super::Canvas;
use super::palette::rgb;
use super::shapes::{Band, SHADOW, SOLID, Wash};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

// In cells.
const OUTER_RADIUS: f32 = 0.26;
const INNER_RADIUS: f32 = 0.16;
const RIM_WIDTH: f32 = 0.028;
const TILE_GAP: f32 = 0.02;
const TILE_RADIUS: f32 = 0.16;

const FLOOR: [Color; 2] = [rgb(0x150d33), rgb(0x110f30)];
const RIM: [Color; 2] = [rgb(0x8d76dd), rgb(0x3f3c8f)];
const TILE: Color = Color::new(0.55, 0.45, 1.0, 0.13);

/// Which of the three squares that meet an empty square at one of its corners are cells.
#[derive(Clone, Copy)]
struct Neighbours {
    beside: bool,
    above_or_below: bool,
    diagonal: bool,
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
        let (columns, rows) = (columns as i32, rows as i32);
        let has =
            |x, y| (0..columns).contains(&x) && (0..rows).contains(&y) && is_cell(x as usize, y as usize);
        let place = |point: Vec2| origin + point * cell_size;
        let down = |[top, bottom]: [Color; 2]| Wash {
            top: (origin.y - cell_size, top),
            bottom: (origin.y + (rows + 1) as f32 * cell_size, bottom),
        };
        let pixel = self.pixel() / cell_size;
        let edge = Band::within(0.0, pixel);
        let coats = [
            (Band::within(0.0, 2.0 * INNER_RADIUS), Wash::flat(SHADOW)),
            (edge, down(FLOOR)),
            (edge.beyond(-RIM_WIDTH, pixel), down(RIM)),
        ];
        for y in -1..=rows {
            for x in -1..=columns {
                let square = vec2(x as f32, y as f32);
                if has(x, y) {
                    let (low, high) = (place(square), place(square + 1.0));
                    self.patch(
                        [(low.x, 0.0), (high.x, 0.0)],
                        [(low.y, 0.0), (high.y, 0.0)],
                        SOLID,
                        down(FLOOR),
                    );
                    if (x + y) % 2 == 0 {
                        self.tray_tile(low, cell_size);
                    }
                    continue;
                }
                for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                    let neighbours = Neighbours {
                        beside: has(x + dx, y),
                        above_or_below: has(x, y + dy),
                        diagonal: has(x + dx, y + dy),
                    };
                    let Some(piece) = RimPiece::between(neighbours) else { continue };
                    let (corner, middle) =
                        (place(square + 0.5 + vec2(dx as f32, dy as f32) / 2.0), place(square + 0.5));
                    let end = piece.start + piece.slope / 2.0;
                    let xs = [(corner.x, piece.start.x), (middle.x, end.x)];
                    let ys = [(corner.y, piece.start.y), (middle.y, end.y)];
                    for (band, wash) in coats {
                        self.patch(xs, ys, band.ramps(-piece.side * piece.radius, piece.side), wash);
                    }
                }
            }
        }
    }

    /// Four quarters in place of nine slices: the shader drops the negative parts of `uv`.
    fn tray_tile(&mut self, corner: Vec2, cell_size: f32) {
        let ramps = Band::within(0.0, self.pixel() / cell_size).ramps(-TILE_RADIUS, 1.0);
        let (at_edge, at_middle) = (TILE_RADIUS + TILE_GAP, TILE_RADIUS + TILE_GAP - 0.5);
        let halves = |low: f32| {
            [low, low + cell_size].map(|edge| [(edge, at_edge), (low + cell_size / 2.0, at_middle)])
        };
        for ys in halves(corner.y) {
            for xs in halves(corner.x) {
                self.patch(xs, ys, ramps, Wash::flat(TILE));
            }
        }
    }
}
