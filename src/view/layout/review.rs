//! Where things go on the two screens that look back at a game: its review and its replay.

use macroquad::math::{Rect, Vec2, vec2};

use super::{BoardFrame, BoardShape, GameLayout, TOUCH_TARGET, centered, cut_bottom, cut_left, cut_top};

/// The least and the most height of each row, in units. The board keeps the rest.
const HUD: [f32; 2] = [48.0, 60.0];
const GRAPH: [f32; 2] = [TOUCH_TARGET, 136.0];
const COMMENT: [f32; 2] = [36.0, 50.0];
const MOVES: [f32; 2] = [TOUCH_TARGET, 56.0];
const BUTTONS: [f32; 2] = [TOUCH_TARGET, 50.0];
const GAP: [f32; 2] = [4.0, 9.0];
const ROWS: [[f32; 2]; 5] = [HUD, GRAPH, COMMENT, MOVES, BUTTONS];
/// Beside the board, the rows need this width.
const LEAST_SIDE: f32 = 260.0;
const WIDEST_SIDE: f32 = 440.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewLayout {
    /// Its `message` holds the comment on the turn.
    pub game: GameLayout,
    pub back: Rect,
    pub graph: Rect,
    /// The move played and the better one, or the game's figures.
    pub moves: Rect,
}

impl ReviewLayout {
    pub fn new(safe: Rect, shape: BoardShape) -> Self {
        let is_wide = safe.w > safe.h * 1.1;
        let natural = if is_wide { vec2(1000.0, 600.0) } else { vec2(390.0, 844.0) };
        let unit = (safe.size() / natural).min_element().max(1.0);
        let margin = if is_wide && safe.h >= 600.0 { 24.0 } else { 5.0 } * unit;
        let gutter = margin.max(12.0);
        let area = centered(safe.center(), safe.size() - 2.0 * margin);
        let [least, most] = [0, 1].map(|end| ROWS.iter().map(|row| row[end] + GAP[end]).sum::<f32>() * unit);

        // No swipe is made on this board, so it gives some of its room to the graph.
        let reserve = if is_wide {
            vec2((area.w * 0.42).max(LEAST_SIDE * unit) + gutter, 0.0)
        } else {
            vec2(0.0, (area.h * 0.46).clamp(least, most) + 1.0)
        };
        let board = BoardFrame::fitted(centered(area.center(), area.size() - reserve), shape.size);
        let tray = board.tray();
        let width = (if is_wide { area.w - tray.w - gutter } else { area.w }).min(WIDEST_SIDE * unit);
        let board_height = if is_wide { 0.0 } else { tray.h + 1.0 };
        let room = area.h - board_height;
        let header = (TOUCH_TARGET + GAP[1]) * unit;
        let has_header = room >= header + 0.3 * least + 0.7 * most;
        let header = if has_header { header } else { 0.0 };
        let ease = ((room - header - least) / (most - least)).clamp(0.0, 1.0);
        let height = |[least, most]: [f32; 2]| (least + (most - least) * ease) * unit;
        let gap = height(GAP);

        let size = vec2(width, area.h.min((header + most + board_height).max(tray.h)));
        let shift = if is_wide { (tray.w + gutter) / 2.0 } else { 0.0 };
        let mut rest = centered(area.center() - Vec2::X * shift, size);
        let side = TOUCH_TARGET * unit;
        let mut top = cut_top(&mut rest, if has_header { side } else { height(HUD) }, gap);
        let title = has_header.then(|| centered(top.center(), vec2(top.w - 2.0 * (side + gap), 0.72 * side)));
        let back = centered(cut_left(&mut top, side, gap).center(), Vec2::splat(side));
        let hud = if has_header { cut_top(&mut rest, height(HUD), gap) } else { top };
        let place = if is_wide {
            vec2(rest.right() + gutter + tray.w / 2.0, area.center().y)
        } else {
            cut_top(&mut rest, board_height, gap).center()
        };
        // A button's lip lies under it.
        rest.h -= 2.0 * unit;
        let buttons = cut_bottom(&mut rest, height(BUTTONS), gap + 2.0 * unit);
        let moves = cut_bottom(&mut rest, height(MOVES), gap / 2.0);
        let message = cut_bottom(&mut rest, height(COMMENT), gap / 2.0);
        let vista = Rect { h: 0.0, ..hud };
        let game = GameLayout {
            board: board.moved_to(place).cells_of(shape),
            unit,
            hud,
            title,
            vista,
            message,
            buttons,
        };
        Self { game, back, graph: rest, moves }
    }
}

/// The game's own layout, and a row for the scrubber above its buttons.
pub fn replay_layout(safe: Rect, shape: BoardShape) -> (GameLayout, Rect) {
    let mut layout = GameLayout::new(safe, shape);
    if layout.buttons.w < LEAST_SIDE {
        let narrow = ReviewLayout::new(safe, shape);
        return (GameLayout { message: narrow.game.buttons, ..narrow.game }, narrow.moves);
    }
    let row = layout.buttons.h + GAP[0] * layout.unit;
    let is_vista_above_buttons = layout.vista.h >= row && layout.vista.bottom() + row > layout.buttons.y;
    if layout.has_message_between_buttons() && is_vista_above_buttons {
        layout.vista.h -= row;
    } else if layout.has_message_between_buttons() {
        layout = GameLayout::new(Rect { h: safe.h - row, ..safe }, shape);
        layout.buttons.y += row;
    }
    // No tip is shown in a replay.
    layout.message = layout.buttons;
    (layout, layout.buttons.offset(Vec2::NEG_Y * row))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::layout::inset;

    #[test]
    fn nothing_overlaps_or_leaves_the_safe_area() {
        let sides = [320.0, 360.0, 390.0, 480.0, 600.0, 664.0, 800.0, 844.0, 1280.0, 2160.0, 3840.0];
        let windows =
            sides.into_iter().flat_map(|width| sides.map(|height| Rect::new(20.0, 30.0, width, height)));
        for safe in windows.filter(|safe| safe.size().max_element() >= 480.0) {
            for (columns, rows) in [(3, 3), (8, 8), (9, 10), (12, 12), (3, 12), (12, 3)] {
                let shape = BoardShape::new(&crate::board::Grid::new(columns, rows), 0.0);
                let review = ReviewLayout::new(safe, shape);
                let (replay, scrubber) = replay_layout(safe, shape);
                let touched = [review.back, review.graph, review.moves, review.game.buttons, scrubber];
                assert!(touched.iter().all(|part| part.h >= TOUCH_TARGET - 0.01), "{safe:?} {touched:?}");
                let beside_review = [review.back, review.graph, review.moves, review.game.message];
                for (game, others) in [(review.game, &beside_review[..]), (replay, &[scrubber])] {
                    let parts = [game.board.tray(), game.hud, game.buttons];
                    let parts = parts.into_iter().chain(game.title).chain(others.iter().copied());
                    let parts: Vec<_> = parts.map(|part| inset(part, 0.01)).collect();
                    for (index, part) in parts.iter().enumerate() {
                        let is_inside =
                            safe.contains(part.point()) && safe.contains(part.point() + part.size());
                        let is_apart = parts[..index].iter().all(|other| !other.overlaps(part));
                        assert!(is_inside && is_apart, "{index} of {parts:?} in {safe:?}");
                    }
                }
            }
        }
    }
}
