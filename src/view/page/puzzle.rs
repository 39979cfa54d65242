//! Draws a puzzle's place in the grid: its board in small, its number, and what it has earned.

use macroquad::math::{Rect, Vec2, vec2};

use crate::board::Grid;
use crate::paint::{Art, Backdrop, Canvas, Panel, Sprite};
use crate::view::layout::{cut_top, inset, spot};
use crate::view::line::Line;
use crate::view::theme;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTile {
    pub number: u32,
    pub grid: Box<Grid>,
    pub is_open: bool,
    pub is_solved: bool,
    pub has_star: bool,
    pub has_crown: bool,
}

impl PuzzleTile {
    /// Those that wait to be solved have a gold rim.
    pub(super) fn panel(&self, backdrop: Backdrop) -> Panel {
        match self {
            Self { is_solved: true, .. } => theme::button(backdrop),
            Self { is_open: true, .. } => {
                theme::button(backdrop).border(2.5, theme::GOLD).glow(8.0, theme::GOLD.with_alpha(0.45))
            }
            _ => theme::glass(backdrop),
        }
    }

    #[inline(never)] // Late code
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let mut foot = inset(rect, rect.size().min_element() * 0.09);
        let line = (rect.h * 0.2).min(rect.w * 0.28).max(13.0);
        let board_height = foot.h - line * 1.1;
        let board = cut_top(&mut foot, board_height, line * 0.1);
        self.draw_board(canvas, board);

        let number = Line::of(self.number);
        let mark = match self {
            Self { has_star: true, .. } => Art::Star,
            Self { is_solved: true, .. } => Art::EmptyStar,
            Self { is_open: true, .. } => return canvas.text(&number, foot.center(), theme::gold(line)),
            _ => Art::Padlock,
        };
        canvas.text(&number, foot.center() - Vec2::X * foot.w / 2.0, theme::plain(line * 0.9).left());
        canvas.piece(Sprite::new(mark, foot.center() + Vec2::X * (foot.w - line) / 2.0, line * 1.1));
        if self.has_crown {
            canvas.piece(Sprite::new(Art::Crown, rect.point() + line * 0.25, line * 1.3).angle(-0.5));
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, room: Rect) {
        let grid = &*self.grid;
        let cells = vec2(grid.columns().into(), grid.rows().into());
        // The smallest boards do not fill the room, so that gems are much the same size from tile to tile.
        let side = (room.size() / cells.max(Vec2::splat(4.0))).min_element();
        let alpha = if self.is_open { 1.0 } else { 0.3 };
        for cell in grid.cells() {
            let center = room.center() + (spot(cell) - (cells - 1.0) / 2.0) * side;
            let ice = grid.ice().contains(cell).then_some(Art::Ice(1));
            let dress = if grid.chains().contains(cell) { Art::Chained } else { Art::Piece };
            for art in ice.into_iter().chain([dress(grid.piece(cell))]) {
                canvas.piece(Sprite::new(art, center, side).alpha(alpha));
            }
        }
    }
}
