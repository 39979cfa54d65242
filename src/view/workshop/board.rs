//! A level before its deal, and the editor's marks on it.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::board::{Cell, Level, Piece};
use crate::paint::{Art, Canvas, Panel, Sprite, TextStyle, mix, rgb};
use crate::view::layout::{BoardFrame, centered, spot};
use crate::view::mechanics::{SCALE_ON_BELT, SCALE_ON_ICE, Stage, headroom};
use crate::view::theme;
use crate::view::tween::Time;

/// How a gem that will be dealt at random is shown, in any one of the level's colours.
#[derive(Clone, Copy)]
struct Unknown {
    alpha: f32,
    scale: f32,
}

/// The editor must tell it from a gem that was painted. A thumbnail should look like a game.
const IN_EDITOR: Unknown = Unknown { alpha: 0.3, scale: 0.66 };
const IN_THUMBNAIL: Unknown = Unknown { alpha: 0.8, scale: 0.86 };
const RANDOM_SPECIAL_ALPHA: f32 = 0.72;

/// `scale` lets a piece that was just painted pop.
pub fn draw_level(canvas: &mut Canvas, stage: &Stage, scale: &dyn Fn(Cell) -> f32) {
    draw(canvas, stage, IN_EDITOR, scale);
}

fn draw(canvas: &mut Canvas, stage: &Stage, unknown: Unknown, scale: &dyn Fn(Cell) -> f32) {
    let Stage { level, frame, .. } = *stage;
    let mut grid = level.layout.grid;
    for cell in level.layout.random {
        let [column, row] = [cell.column(), cell.row()].map(usize::from);
        let color = level.colors[(column + 2 * row + column * row / 3) % level.colors.len()];
        grid.put(cell, grid.piece(cell).recolored(color));
    }
    let stage = Stage { grid: &grid, ..*stage };
    let is_cell = |column: usize, row: usize| grid.cells().contains(Cell::new(row as u8, column as u8));
    canvas.tray(frame.rect.point(), frame.cell, grid.columns().into(), grid.rows().into(), is_cell);
    stage.draw_floor(canvas);
    let belts = level.belts();
    for cell in grid.cells() {
        let room = match (belts.contains(cell), grid.ice().contains(cell)) {
            (true, _) => SCALE_ON_BELT,
            (false, true) => SCALE_ON_ICE,
            (false, false) => 1.0,
        };
        let sprite = Sprite::new(grid.piece(cell), frame.to_window(spot(cell)), frame.cell)
            .scaled(room * scale(cell))
            .phase(0.6 * (f32::from(cell.column()) - f32::from(cell.row())));
        match (level.layout.random.contains(cell), grid.piece(cell)) {
            (false, _) => stage.draw_piece(canvas, cell, sprite),
            (true, Piece::Gem(_, None)) => {
                canvas.piece(sprite.scaled(unknown.scale).alpha(unknown.alpha));
                if grid.chains().contains(cell) {
                    canvas.piece(Sprite { art: Art::Chained(Piece::Empty), ..sprite });
                }
            }
            (true, _) => stage.draw_piece(canvas, cell, sprite.alpha(RANDOM_SPECIAL_ALPHA)),
        }
    }
    stage.draw_front(canvas);
}

pub(super) fn draw_thumbnail(canvas: &mut Canvas, level: &Level, room: Rect) {
    let grid = &level.layout.grid;
    let cells = vec2(grid.columns().into(), grid.rows().into());
    let headroom = Vec2::Y * headroom(level);
    let cell = (room.size() / (cells + headroom + 2.0 * Canvas::TRAY_MARGIN)).min_element();
    let rect = centered(room.center() + headroom * cell / 2.0, cells * cell);
    draw(canvas, &Stage::at_rest(level, BoardFrame { rect, cell }), IN_THUMBNAIL, &|_| 1.0);
}

fn square(frame: BoardFrame, cell: Cell) -> Rect {
    centered(frame.to_window(spot(cell)), Vec2::splat(frame.cell * 0.94))
}

/// From clear at 0, through yellow, to red at 1.
pub fn draw_heat(canvas: &mut Canvas, frame: BoardFrame, cell: Cell, heat: f32) {
    let color = mix(rgb(0xffe040), rgb(0xff1838), heat).with_alpha(0.72 * heat.sqrt());
    canvas.panel(square(frame, cell), frame.cell * 0.16, Panel::flat(color));
}

/// A ring with a badge, which shows even on a gem of its own colour.
pub fn draw_doubt(canvas: &mut Canvas, frame: BoardFrame, cell: Cell, color: Color, ambient: Time) {
    draw_ring(canvas, frame, cell, color);
    let center = frame.to_window(spot(cell) + vec2(0.28, -0.28));
    let radius = frame.cell * (0.21 + 0.02 * ambient.wave(1.4, 0.0));
    canvas.circle(center, radius, Panel::flat(WHITE).border(radius * 0.2, color).shadow(4.0));
    canvas.text("!", center, TextStyle::new(radius * 1.6, theme::NIGHT));
}

pub fn draw_ring(canvas: &mut Canvas, frame: BoardFrame, cell: Cell, color: Color) {
    let ring = Panel::outline(frame.cell * 0.08, color).glow(frame.cell * 0.2, color.with_alpha(0.6));
    canvas.panel(square(frame, cell), frame.cell * 0.2, ring);
}
