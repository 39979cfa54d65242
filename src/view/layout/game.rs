//! Where the board, the HUD, the buttons and the scene's landmark go in a window of any shape.

use macroquad::math::{Rect, Vec2, vec2};

use super::{BoardFrame, BoardShape, TOUCH_TARGET, centered, cut_bottom, cut_left, cut_top, inset};

// Heights, in units.
const HUD_ROW: f32 = 64.0;
const TITLE: f32 = 24.0;
const MESSAGE: f32 = 44.0;
const BANNER: f32 = 44.0;
const TOAST: f32 = 96.0;
const BUTTONS: f32 = 48.0;
const GAP: f32 = 6.0;
/// What portrait keeps from the board: for the HUD and buttons alone, and with a title, a message and some sky.
const LEAST_RESERVE: f32 = 136.0;
const FULL_RESERVE: f32 = 238.0;
/// Beside the board, a HUD with less width than this takes two rows.
const LEAST_ROW_WIDTH: f32 = 290.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameLayout {
    pub board: BoardFrame,
    /// Scales the HUD's lengths.
    pub unit: f32,
    /// Moves, goals and score.
    pub hud: Rect,
    /// Under the HUD. Left out where the screen is too short.
    pub title: Option<Rect>,
    /// The largest part of the window that is left free, for the scene's landmark. A full window leaves it no height.
    pub vista: Rect,
    /// Tips. On a short screen it lies in the middle of `buttons`.
    pub message: Rect,
    pub buttons: Rect,
}

impl GameLayout {
    pub fn new(safe: Rect, shape: BoardShape) -> Self {
        let stacked = Self::portrait(safe, shape.size);
        let beside = Self::landscape(safe, shape.size);
        let is_wide = safe.w > safe.h * 1.3 || (safe.w > safe.h && beside.board.cell > stacked.board.cell);
        let layout = if is_wide { beside } else { stacked };
        Self { board: layout.board.cells_of(shape), ..layout }
    }

    /// From the top: HUD, vista, board, message, buttons.
    fn portrait(safe: Rect, cells: Vec2) -> Self {
        let unit = (safe.w / 390.0).min(safe.h / 760.0).max(1.0);
        let gap = GAP * unit;
        let board_beside = |reserve: f32| {
            BoardFrame::fitted(Rect { h: safe.h - reserve * unit - 0.1, ..inset(safe, 3.0 * unit) }, cells)
        };
        // The title and the tips are worth some of the board, as long as a cell stays a fingertip wide.
        let can_spare = board_beside(FULL_RESERVE).cell >= TOUCH_TARGET * unit;
        let board = board_beside(if can_spare { FULL_RESERVE } else { LEAST_RESERVE });
        let tray = board.tray();
        let spare = (safe.h - tray.h) / unit;
        let is_roomy = spare >= FULL_RESERVE;

        let width = (safe.w - 12.0 * unit).min(tray.w.max(420.0 * unit));
        let margin = if is_roomy { 10.0 } else { 5.0 } * unit;
        let mut rest = centered(safe.center(), vec2(width, safe.h - 2.0 * margin));
        let hud = cut_top(&mut rest, HUD_ROW * unit, gap / 2.0);
        let title =
            (spare >= LEAST_RESERVE + TITLE + GAP).then(|| cut_top(&mut rest, TITLE * unit, gap / 2.0));
        let buttons = cut_bottom(&mut rest, BUTTONS * unit, gap / 2.0);
        let message =
            if is_roomy { cut_bottom(&mut rest, MESSAGE * unit, gap) } else { between_ends(buttons) };
        // A low board rises toward the middle, rather than leave more sky than a landmark can fill.
        let lift = ((rest.h - tray.h - 0.8 * width) / 2.0).max(0.0);
        let place = cut_bottom(&mut rest, tray.h + lift + 2.0, gap / 2.0);
        let board = board.moved_to(vec2(place.center().x, place.y + 1.0 + tray.h / 2.0));
        let vista = Rect { x: safe.x, w: safe.w, h: rest.h.max(0.0), ..rest };
        Self { board, unit, hud, title, vista, message, buttons }
    }

    /// The board is on the right. On the left, from the top: HUD, vista, message, buttons.
    fn landscape(safe: Rect, cells: Vec2) -> Self {
        let is_tall = safe.h >= 600.0;
        let unit = if is_tall { safe.h / 740.0 } else { safe.h / 390.0 }.min(safe.w / 620.0);
        let gap = GAP * unit;
        let margin = if is_tall { 30.0 } else { 5.0 } * unit;
        let gutter = if is_tall { 44.0 } else { 22.0 } * unit;
        let area = centered(safe.center(), safe.size() - 2.0 * vec2(margin.max(10.0 * unit), margin));
        let board = BoardFrame::fitted(Rect { w: area.w - 200.0 * unit - gutter, ..area }, cells);
        let tray = board.tray();
        let side_width = (area.w - tray.w - gutter / 2.0).min(560.0 * unit);
        let mut both = centered(area.center(), vec2(side_width + gutter / 2.0 + tray.w, area.h));
        let mut side = cut_left(&mut both, side_width, gutter / 2.0);
        let board = board.moved_to(both.center());

        let is_narrow = side.w < LEAST_ROW_WIDTH * unit;
        let rows = if is_narrow { 2.0 } else { 1.0 };
        let row = if is_tall { (side.w * 0.19).clamp(HUD_ROW * unit, 88.0 * unit) } else { HUD_ROW * unit };
        let hud = cut_top(&mut side, rows * row.max(56.0), gap / 2.0);
        let title = Some(cut_top(&mut side, TITLE * (row / HUD_ROW).max(1.0), gap / 2.0));
        side.h -= 3.0 * unit;
        let buttons = cut_bottom(&mut side, (BUTTONS * unit).max(TOUCH_TARGET), gap);
        let message = if is_tall || is_narrow {
            cut_bottom(&mut side, (1.4 * MESSAGE * unit).max(MESSAGE), gap)
        } else {
            between_ends(buttons)
        };
        let vista = Rect { x: safe.x, w: side.right() - safe.x, ..side };
        Self { board, unit, hud, title, vista, message, buttons }
    }

    /// Makes room for [`GameLayout::undo`].
    pub fn with_undo(mut self) -> Self {
        if self.has_message_between_buttons() {
            self.message.w -= self.hint().x - self.undo().x;
        }
        self
    }

    pub fn pause(&self) -> Rect {
        Rect { w: self.buttons.h, ..self.buttons }
    }

    pub fn hint(&self) -> Rect {
        Rect { x: self.buttons.right() - self.buttons.h, ..self.pause() }
    }

    pub fn undo(&self) -> Rect {
        self.hint().offset(Vec2::NEG_X * self.buttons.h * 1.15)
    }

    pub fn has_message_between_buttons(&self) -> bool {
        self.buttons.contains(self.message.center())
    }

    /// The vista above its banner, if a passing message can stand there rather than cover the HUD.
    pub fn toast_room(&self) -> Option<Rect> {
        let h = self.vista.h - BANNER * self.unit;
        (h >= TOAST * self.unit).then_some(Rect { h, ..self.vista })
    }

    /// The vista's foot, where praise is shouted, if the vista has the height.
    pub fn banner(&self) -> Option<Rect> {
        let h = BANNER * self.unit;
        (self.vista.h >= h).then_some(Rect { y: self.vista.bottom() - h, h, ..self.hud })
    }
}

/// What a round button at each end leaves of a row.
fn between_ends(row: Rect) -> Rect {
    centered(row.center(), vec2(row.w - 2.3 * row.h, row.h))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Grid;

    fn laid_out(width: f32, height: f32, side: u8) -> GameLayout {
        GameLayout::new(Rect::new(0.0, 0.0, width, height), BoardShape::new(&Grid::new(side, side), 0.0))
    }

    #[test]
    fn nothing_overlaps_or_leaves_the_safe_area() {
        let sides = [320.0, 360.0, 390.0, 480.0, 600.0, 664.0, 800.0, 844.0, 1280.0, 2160.0, 3840.0];
        let windows =
            sides.into_iter().flat_map(|width| sides.map(|height| Rect::new(20.0, 30.0, width, height)));
        for safe in windows.filter(|safe| safe.size().max_element() >= 480.0) {
            for (columns, rows) in [(3, 3), (7, 8), (8, 8), (9, 10), (12, 12), (3, 12), (12, 3)] {
                let headroom = if rows % 2 == 0 { 0.9 } else { 0.0 };
                let layout =
                    GameLayout::new(safe, BoardShape::new(&Grid::new(columns, rows), headroom)).with_undo();
                let tray = layout.board.tray();
                let wells = tray.offset(Vec2::NEG_Y * (headroom * layout.board.cell).round());
                let mut parts =
                    vec![inset(tray.combine_with(wells), 0.5 * headroom), layout.hud, layout.message];
                parts.extend([layout.pause(), layout.undo(), layout.hint()]);
                parts.extend(layout.title);
                parts.extend((layout.vista.h > 0.0).then_some(inset(layout.vista, 0.01)));
                assert!(layout.buttons.h >= TOUCH_TARGET && layout.message.h >= 30.0, "{safe:?} {layout:?}");
                assert!(layout.vista.h >= 0.0, "{safe:?} {layout:?}");
                for (index, part) in parts.iter().enumerate() {
                    let is_inside = safe.contains(part.point()) && safe.contains(part.point() + part.size());
                    assert!(is_inside, "{index} {safe:?} {layout:?}");
                    assert!(
                        parts[..index].iter().all(|other| !other.overlaps(part)),
                        "{index} {safe:?} {layout:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_vista_takes_nothing_from_the_board() {
        // The cells of release 1.0.0, on boards of 8 and of 12.
        let released = [
            (320.0, 480.0, [38.0, 25.0]),
            (390.0, 664.0, [46.0, 31.0]),
            (390.0, 844.0, [46.0, 31.0]),
            (844.0, 390.0, [46.0, 31.0]),
            (768.0, 1024.0, [85.0, 62.0]),
            (1280.0, 800.0, [89.0, 60.0]),
        ];
        for (width, height, cells) in released {
            assert_eq!(
                [8, 12].map(|side| laid_out(width, height, side).board.cell),
                cells,
                "{width}x{height}"
            );
        }
    }

    #[test]
    fn the_hud_is_one_row_that_leaves_a_real_vista() {
        for (width, height) in [(390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)] {
            let layout @ GameLayout { hud, vista, .. } = laid_out(width, height, 8);
            let toast = inset(layout.toast_room().unwrap(), 0.01);
            assert!(!toast.overlaps(&hud) && !toast.overlaps(&layout.banner().unwrap()));
            assert!(hud.h <= 90.0 && vista.w >= 380.0 && vista.h >= 220.0, "{hud:?} {vista:?}");
        }
    }
}
