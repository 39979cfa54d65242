//! Arranges the editor: a board as large as the window allows, and as much of the palette as is left room for.

use macroquad::math::{Rect, vec2};

use super::{BoardFrame, TOUCH_TARGET, centered, cut_bottom, cut_left, cut_top, inset, share};
use crate::board::Grid;
use crate::workshop::{GROUPS, MOST_A_GROUP};

// In pixels at a scale of 1.
const GAP: f32 = 3.0;
const TALLEST_ROW: f32 = 50.0;
/// Room for five buttons, and for seven.
const NARROW_PANEL: f32 = 5.0 * (TOUCH_TARGET + 1.0) + 1.0;
const WIDE_PANEL: f32 = 7.0 * (TOUCH_TARGET + 1.0) - 1.0;
const WIDEST_PANEL: f32 = 380.0;
/// The header, the status, the message and the tools.
const FIXED_ROWS: usize = 4;
/// In cells.
const WELL_HEIGHT: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct EditorLayout {
    pub board: BoardFrame,
    pub header: Rect,
    /// The goals and the gauge.
    pub status: Rect,
    pub message: Rect,
    pub tools: Rect,
    /// How many of the palette's groups are shown at a time.
    pub groups: usize,
    /// Between buttons that lie side by side.
    pub gap: f32,
    /// The palette's first line.
    palette: Rect,
    line_pitch: f32,
    columns: usize,
}

impl EditorLayout {
    pub fn new(safe: Rect, grid: &Grid, has_wells: bool) -> Self {
        let is_wide = safe.w > 1.15 * safe.h;
        let scale = (safe.size() / if is_wide { vec2(940.0, 560.0) } else { vec2(390.0, 820.0) })
            .min_element()
            .max(1.0);
        let margin = if safe.size().min_element() < 360.0 { GAP } else { 8.0 * scale };
        let mut room = inset(safe, margin);
        let width = match is_wide {
            false => room.w.min(1.25 * WIDEST_PANEL * scale),
            true if room.w - WIDE_PANEL < 0.8 * room.h => NARROW_PANEL,
            true => (room.w - room.h).clamp(WIDE_PANEL, WIDEST_PANEL * scale),
        };
        let columns = if width < WIDE_PANEL { 4 } else { 7 };
        let lines_a_group = MOST_A_GROUP.div_ceil(columns);
        let height = if is_wide { room.h } else { room.h - room.w.min(0.48 * room.h) } + GAP;
        let rows_for = |groups: usize| (FIXED_ROWS + groups * lines_a_group) as f32;
        let groups = [GROUPS, GROUPS / 2]
            .into_iter()
            .find(|&groups| rows_for(groups) * (TOUCH_TARGET + GAP) <= height)
            .unwrap_or(1);
        let widest = width / if columns == 7 { 7.6 } else { 5.2 };
        let row = (0.89 * height / rows_for(groups)).min(TALLEST_ROW * scale).min(widest).max(TOUCH_TARGET);
        let between = (height / rows_for(groups) - row).clamp(GAP, 8.0 * scale);

        let mut panel = centered(room.center(), vec2(width, room.h));
        if is_wide {
            let side = (room.w - width - margin).min(1.1 * room.h);
            let mut both = centered(room.center(), vec2(side + margin + width, room.h));
            room = cut_left(&mut both, side, margin);
            panel = centered(both.center(), vec2(width, rows_for(groups) * (row + between) - between));
        }
        let header = cut_top(&mut panel, row, between);
        let status = cut_top(&mut panel, row, between);
        let tools = cut_bottom(&mut panel, row, between);
        let palette =
            cut_bottom(&mut panel, (groups * lines_a_group) as f32 * (row + between) - between, between);
        let message = cut_bottom(&mut panel, row, between);

        let headroom = if has_wells { WELL_HEIGHT } else { 0.0 };
        let cells = vec2(grid.columns().into(), f32::from(grid.rows()) + headroom);
        let mut board = BoardFrame::fitted(if is_wide { room } else { panel }, cells);
        cut_top(&mut board.rect, headroom * board.cell, 0.0);
        let gap = ((width - row * if columns == 7 { 7.0 } else { 5.0 }) / 6.0).clamp(1.0, between);
        let palette = Rect { h: row, ..palette };
        Self {
            board,
            header,
            status,
            message,
            tools,
            groups,
            gap,
            palette,
            line_pitch: row + between,
            columns,
        }
    }

    /// The place of a brush in the `group`th group shown, which has `count` of them. Also its line of the palette.
    pub fn swatch(&self, group: usize, index: usize, count: usize) -> (Rect, usize) {
        let line = group * MOST_A_GROUP.div_ceil(self.columns) + index / self.columns;
        let in_line = (count - index / self.columns * self.columns).min(self.columns);
        let strip = self.palette.offset(vec2(0.0, line as f32 * self.line_pitch));
        (share(strip, index % self.columns, in_line, self.gap), line)
    }
}
