//! What points at cells: the keyboard's cursor, the teaching hand, and where things will go.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use super::layout::{BoardFrame, spot};
use super::theme::NIGHT;
use super::tween::{Time, ease_in_out, ease_out, fade_out, hump, lerp, progress};
use crate::board::{Cell, Move};
use crate::paint::{Art, Canvas, HAND_FINGERTIP, Panel, Sprite};

/// Four corners, which cannot be taken for a selection's ring.
pub fn draw_cursor(canvas: &mut Canvas, frame: BoardFrame, cell: Cell) {
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let arms = [Vec2::X, Vec2::Y].map(|axis| -corner * axis * frame.cell * 0.26);
        draw_corner(canvas, frame.to_window(spot(cell) + corner / 2.0), arms, frame.cell * 0.09, WHITE);
    }
}

/// `stroke` goes from 0 to 1 as the hand presses, swipes and lifts.
pub fn draw_hand(canvas: &mut Canvas, frame: BoardFrame, swap: Move, stroke: f32) {
    let tip = frame.to_window(spot(swap.from).lerp(spot(swap.to), ease_in_out(progress(stroke - 0.2, 0.4))));
    let size = frame.cell * 1.3;
    let press = lerp(1.2, 1.0, ease_out(progress(stroke, 0.18)));
    let alpha = progress(stroke + 0.03, 0.12).min(fade_out(progress(stroke, 0.88), 0.18));
    canvas
        .piece(Sprite::new(Art::Hand, tip - HAND_FINGERTIP * size * press, size).scaled(press).alpha(alpha));
}

/// Two strokes from one tip, with a dark edge that shows on any gem.
pub fn draw_corner(canvas: &mut Canvas, tip: Vec2, arms: [Vec2; 2], width: f32, color: Color) {
    for (width, color) in [(width * 1.9, NIGHT), (width, color)] {
        arms.into_iter().for_each(|arm| canvas.line(tip, tip + arm, width, color));
    }
}

/// A ring with four ticks: where a firefly will strike.
pub fn draw_target(canvas: &mut Canvas, frame: BoardFrame, cell: Cell, scale: f32) {
    let center = frame.to_window(spot(cell));
    let radius = 0.6 * frame.cell * scale;
    for (width, color) in [(0.13 * frame.cell, NIGHT), (0.06 * frame.cell, WHITE)] {
        canvas.circle(center, radius + width / 2.0, Panel::outline(width, color));
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.line(center + 0.72 * radius * way, center + 1.16 * radius * way, width, color);
        }
    }
}

/// A point on a bow between two points of board space.
pub fn along_arc([from, to]: [Vec2; 2], share: f32) -> Vec2 {
    let aside = (to - from).perp();
    from.lerp(to, share) + 0.1 * hump(share) * if aside.y > 0.0 { -aside } else { aside }
}

/// Its dots creep toward the second end.
pub fn draw_dotted_arc(canvas: &mut Canvas, frame: BoardFrame, ends: [Vec2; 2], color: Color, clock: Time) {
    let dots = (2.5 * ends[0].distance(ends[1])).ceil();
    for dot in 1..(dots as u32).saturating_sub(1) {
        let at = frame.to_window(along_arc(ends, (dot as f32 + clock.cycle(0.6)) / dots));
        canvas.circle(at, 0.085 * frame.cell, Panel::flat(color).border(0.03 * frame.cell, NIGHT));
    }
}
