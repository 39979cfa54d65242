//! What a review and a replay draw besides the game: grades, moves on the board, the graph and the scrubber.

mod graph;
mod timeline;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::{BoardFrame, centered, inset, share, spot, within};
use super::line::Line;
use super::pointers::draw_corner;
use super::theme;
use crate::board::{Mask, Move};
use crate::bot::review::{Findings, Grade};
use crate::paint::{Backdrop, Canvas, Icon, Panel, TextStyle, rgb};
use crate::words::review as words;
pub use graph::Graph;
pub use timeline::Timeline;

pub fn color_of(grade: Grade) -> Color {
    match grade {
        Grade::Best => theme::GREEN,
        Grade::Good => rgb(0xa8d8ff),
        Grade::Inaccuracy => rgb(0xffe566),
        Grade::Mistake => rgb(0xffa24a),
        Grade::Blunder => rgb(0xff6b7d),
    }
}

/// The ground of the graph or the scrubber, ringed while the keys work it.
pub fn glass_of(backdrop: Backdrop, has_focus: bool) -> Panel {
    if has_focus { theme::glass(backdrop).border(2.5, WHITE) } else { theme::glass(backdrop) }
}

/// A grade's colour with its sign, as chess writes it, so that no two differ by colour alone.
pub fn draw_badge(canvas: &mut Canvas, grade: Grade, center: Vec2, radius: f32) {
    canvas.circle(center, radius, Panel::flat(color_of(grade)).border(radius * 0.12, theme::NIGHT));
    let sign = match grade {
        Grade::Best => "!",
        Grade::Good => return canvas.icon(Icon::Check, center, radius * 1.15, theme::NIGHT),
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    };
    canvas.text(sign, center, TextStyle::new(radius * 1.3, theme::NIGHT));
}

/// The two cells of a swap.
pub fn rect_of(frame: BoardFrame, swap: Move) -> Rect {
    let [from, to] =
        [swap.from, swap.to].map(|cell| centered(frame.to_window(spot(cell)), Vec2::splat(frame.cell)));
    from.combine_with(to)
}

/// Darkens every gem but those of these moves, and rings each move in its grade's colour. `sway` runs from −1 to 1.
pub fn draw_moves(canvas: &mut Canvas, frame: BoardFrame, cells: Mask, moves: &[(Move, Grade)], sway: f32) {
    let size = frame.cell;
    for cell in moves.iter().fold(cells, |cells, (swap, _)| cells - swap.cells()) {
        canvas.fill(centered(frame.to_window(spot(cell)), Vec2::splat(size)), theme::NIGHT.with_alpha(0.3));
    }
    for &(swap, grade) in moves {
        let color = color_of(grade);
        let pair = rect_of(frame, swap);
        canvas.panel(inset(pair, -size * 0.06), size * 0.3, Panel::outline(size * 0.14, theme::NIGHT));
        let ring = Panel::outline(size * 0.08, color).glow(size * 0.2, color.with_alpha(0.55));
        canvas.panel(inset(pair, -size * 0.03), size * 0.27, ring);
    }
    for (place, &(swap, grade)) in moves.iter().enumerate() {
        let pair = rect_of(frame, swap);
        let way = (spot(swap.to) - spot(swap.from)) * size;
        let tip = pair.center() + way * (0.2 + 0.05 * sway);
        let arms = [1.0, -1.0].map(|side| (way.perp() * side - way) * 0.17);
        canvas.line(tip, tip - way * 0.42, size * 0.19, theme::NIGHT);
        draw_corner(canvas, tip, arms, size * 0.1, color_of(grade));
        canvas.line(tip, tip - way * 0.42, size * 0.1, color_of(grade));

        // The badge takes the corner furthest from the other move, and stays on the board.
        let other = moves
            .get(1 - place.min(1))
            .map_or(frame.rect.center(), |&(other, _)| rect_of(frame, other).center());
        let corner =
            within(pair, f32::from(other.x <= pair.center().x), f32::from(other.y < pair.center().y));
        let radius = (size * 0.26).max(9.0);
        let room = inset(frame.rect, radius * 0.7);
        draw_badge(canvas, grade, corner.clamp(room.point(), room.point() + room.size()), radius);
    }
}

/// The accuracy, and how many moves had each fault so far.
pub fn draw_figures(canvas: &mut Canvas, room: Rect, findings: &Findings, glass: Panel) {
    canvas.panel(room, room.h * 0.3, glass);
    let faults = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    let figures = inset(room, 3.0);
    for (place, fault) in [None].into_iter().chain(faults.map(Some)).enumerate() {
        let cell = share(figures, place, faults.len() + 1, 0.0);
        let caption = fault.map_or(words::ACCURACY.text(), words::fault_caption);
        canvas.text(
            caption,
            within(cell, 0.5, 0.2),
            theme::muted((room.h * 0.21).max(11.0)).fit(caption, cell.w * 0.94),
        );
        let middle = within(cell, 0.5, 0.67);
        match fault {
            None => {
                let accuracy = findings.summary.and_then(|summary| summary.accuracy);
                canvas.text(&Line::of(words::accuracy(accuracy)), middle, theme::gold(room.h * 0.52));
            }
            Some(fault) => {
                let count = findings.verdicts.iter().filter(|verdict| verdict.grade == fault).count();
                draw_badge(canvas, fault, middle - vec2(room.h * 0.22, 0.0), room.h * 0.2);
                canvas.text(
                    &Line::of(count),
                    middle + vec2(room.h * 0.06, 0.0),
                    theme::plain(room.h * 0.42).left(),
                );
            }
        }
    }
}
