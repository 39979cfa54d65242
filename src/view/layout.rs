//! Where the board and the HUD go in a window of any shape.

use macroquad::math::{Rect, Vec2, vec2};

use crate::board::{Cell, Grid};
use crate::paint::Canvas;

/// The least size of anything that is tapped, in logical pixels.
pub const TOUCH_TARGET: f32 = 44.0;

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
        let rect = centered(room.center(), cells * cell);
        Self { rect: Rect { x: rect.x.round(), y: rect.y.round(), ..rect }, cell }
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameLayout {
    pub board: BoardFrame,
    /// Scales the HUD's lengths.
    pub unit: f32,
    /// Left out where the screen is too short.
    pub title: Option<Rect>,
    pub moves: Rect,
    pub goals: Rect,
    pub score: Rect,
    /// Tips and banners. On a short screen it lies in the middle of `buttons`.
    pub message: Rect,
    pub buttons: Rect,
}

/// The heights that the HUD needs in portrait, in units: all of it, with the score beside the goals, and the least.
const TALL_HUD: f32 = 366.0;
const SHORT_HUD: f32 = 238.0;
const LEAST_HUD: f32 = 136.0;

impl GameLayout {
    pub fn new(safe: Rect, grid: &Grid) -> Self {
        let cells = vec2(f32::from(grid.columns()), f32::from(grid.rows()));
        let stacked = Self::portrait(safe, cells);
        let beside = Self::landscape(safe, cells);
        let is_wide = safe.w > safe.h * 1.3 || (safe.w > safe.h && beside.board.cell > stacked.board.cell);
        if is_wide { beside } else { stacked }
    }

    fn portrait(safe: Rect, cells: Vec2) -> Self {
        let unit = (safe.w / 390.0).min(safe.h / 760.0).max(1.0);
        let room_beside = |hud: f32| Rect { h: safe.h - hud * unit - 0.1, ..inset(safe, 3.0 * unit) };
        // The title and the tips are worth some of the board, as long as a cell stays a fingertip wide.
        let can_spare = BoardFrame::fitted(room_beside(SHORT_HUD), cells).cell >= TOUCH_TARGET * unit;
        let room = room_beside(if can_spare { SHORT_HUD } else { LEAST_HUD });
        let tray = BoardFrame::fitted(room, cells).tray();
        let spare = (safe.h - tray.h) / unit;
        let needed = [TALL_HUD, SHORT_HUD].into_iter().find(|&height| spare >= height).unwrap_or(LEAST_HUD);
        let slack = (spare - needed).max(0.0) * unit;
        let gap = 6.0 * unit + (slack / 10.0).min(6.0 * unit);
        let width = (safe.w - 16.0 * unit).min(tray.w.max(420.0 * unit));
        let mut rest = centered(safe.center(), vec2(width, safe.h - 2.0 * gap - slack * 0.2));

        let buttons = cut_bottom(&mut rest, 48.0 * unit, gap);
        let title = (needed > LEAST_HUD).then(|| cut_top(&mut rest, 34.0 * unit, gap));
        let (moves, mut goals, score);
        if needed == TALL_HUD {
            goals = cut_top(&mut rest, 92.0 * unit, gap);
            moves = cut_left(&mut goals, width * 0.31, 10.0 * unit);
            score = cut_top(&mut rest, 92.0 * unit, gap);
        } else {
            let mut row = cut_top(&mut rest, 62.0 * unit + (slack * 0.3).min(20.0 * unit), gap);
            moves = cut_left(&mut row, width * 0.19, 6.0 * unit);
            goals = cut_left(&mut row, width * 0.42, 6.0 * unit);
            score = row;
        }
        let between_buttons = centered(buttons.center(), vec2(width - 2.0 * (buttons.h + gap), buttons.h));
        let message = if needed > LEAST_HUD { cut_top(&mut rest, 42.0 * unit, gap) } else { between_buttons };
        let board =
            BoardFrame::fitted(centered(rest.center(), vec2(room.w, rest.h.max(tray.h + 0.5))), cells);
        Self { board, unit, title, moves, goals, score, message, buttons }
    }

    fn landscape(safe: Rect, cells: Vec2) -> Self {
        let is_tall = safe.h >= 600.0;
        let unit = if is_tall { safe.h / 740.0 } else { safe.h / 390.0 }.min(safe.w / 620.0);
        let (margin, gutter) = if is_tall { (30.0 * unit, 44.0 * unit) } else { (5.0 * unit, 22.0 * unit) };
        let area = centered(safe.center(), safe.size() - 2.0 * vec2(margin.max(10.0 * unit), margin));
        let room = Rect { w: area.w - 200.0 * unit - gutter, ..area };
        let tray = BoardFrame::fitted(room, cells).tray();
        let side_width = (area.w - tray.w - gutter).min(if is_tall { 270.0 } else { 300.0 } * unit);
        let mut both = centered(area.center(), vec2(side_width + gutter + tray.w + 0.5, area.h));
        let mut side = cut_left(&mut both, side_width, gutter);

        let gap = if is_tall { 15.0 } else { 8.0 } * unit;
        side.h -= 5.0 * unit;
        let buttons = cut_bottom(&mut side, (48.0 * unit).max(TOUCH_TARGET), gap);
        let title = Some(cut_top(&mut side, if is_tall { 52.0 } else { 36.0 } * unit, gap / 2.0));
        let (moves, mut goals);
        if is_tall {
            moves = cut_top(&mut side, 132.0 * unit, gap);
            goals = cut_top(&mut side, 120.0 * unit, gap);
        } else {
            goals = cut_top(&mut side, 86.0 * unit, gap);
            moves = cut_left(&mut goals, side_width * 0.3, gap);
        }
        let score = cut_top(&mut side, if is_tall { 136.0 } else { 92.0 } * unit, gap);
        Self {
            board: BoardFrame::fitted(both, cells),
            unit,
            title,
            moves,
            goals,
            score,
            message: side,
            buttons,
        }
    }

    pub fn has_message_between_buttons(&self) -> bool {
        self.buttons.contains(self.message.center())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_the_safe_area() {
        let sides = [320.0, 360.0, 390.0, 480.0, 600.0, 664.0, 800.0, 844.0, 1280.0, 2160.0, 3840.0];
        let windows =
            sides.into_iter().flat_map(|width| sides.map(|height| Rect::new(20.0, 30.0, width, height)));
        for safe in windows.filter(|safe| safe.size().max_element() >= 480.0) {
            for (columns, rows) in [(3, 3), (7, 8), (8, 8), (9, 10), (12, 12), (3, 12), (12, 3)] {
                let layout = GameLayout::new(safe, &Grid::new(columns, rows));
                let mut parts =
                    vec![layout.board.tray(), layout.moves, layout.goals, layout.score, layout.buttons];
                parts.extend(layout.title);
                parts.extend((!layout.has_message_between_buttons()).then_some(layout.message));
                assert!(layout.buttons.h >= TOUCH_TARGET && layout.message.h >= 30.0, "{safe:?} {layout:?}");
                for (index, part) in parts.iter().enumerate() {
                    assert!(
                        safe.contains(part.point()) && safe.contains(part.point() + part.size()),
                        "{safe:?} {layout:?}"
                    );
                    assert!(parts[..index].iter().all(|other| !other.overlaps(part)), "{safe:?} {layout:?}");
                }
            }
        }
    }

    #[test]
    fn a_phone_gets_a_board_as_wide_as_its_screen() {
        let board = GameLayout::new(Rect::new(0.0, 0.0, 390.0, 844.0), &Grid::new(8, 8)).board;
        assert!(board.cell >= TOUCH_TARGET && board.tray().w > 375.0, "{board:?}");
    }
}
