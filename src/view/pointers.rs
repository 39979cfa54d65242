//! What points at cells: the keyboard's cursor and the teaching hand.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use super::layout::{BoardFrame, spot};
use super::theme::NIGHT;
use super::tween::{ease_in_out, ease_out, fade_out, lerp, progress};
use crate::board::{Cell, Move};
use crate::paint::{Art, Canvas, HAND_FINGERTIP, Sprite};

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
