//! Draws the map's widgets: its levels, and its counts of stars.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use super::{Node, Tally};
use crate::paint::{Art, Canvas, Panel, Sprite, TextStyle};
use crate::view::layout::within;
use crate::view::line::Line;
use crate::view::theme;
use crate::view::tween::Time;

/// Only a level with all its stars has a gold rim.
pub fn node_panel(node: Node, rect: Rect) -> Panel {
    let rim = if node.stars == 3 { theme::GOLD } else { theme::MUTED };
    match node {
        Node { is_current: true, .. } => theme::GOLD_PANEL,
        Node { is_locked: true, .. } => theme::glass(node.backdrop).shadow(8.0),
        _ => theme::button(node.backdrop).border(rect.h * 0.05, rim).gloss(0.35),
    }
}

/// What lies behind the level to play next, and behind the last of all. The first also breathes, by the pen.
#[inline(never)] // Late code
pub fn draw_halo(canvas: &mut Canvas, node: Node, rect: Rect, ambient: Time) {
    let turn = ambient.cycle(30.0) * TAU;
    if node.is_current || node.is_last {
        canvas.rays(rect.center(), rect.w * 1.7, turn, theme::GOLD.with_alpha(0.4));
    }
    if node.is_last {
        for point in 0..16 {
            let place = rect.center() + Vec2::from_angle(turn + point as f32 * TAU / 16.0) * rect.w * 0.5;
            canvas.circle(place, rect.w * 0.085, Panel::gradient(theme::GOLD, theme::DEEP_GOLD));
        }
    }
    if node.is_current {
        canvas.scale_about(rect.center(), 1.0 + 0.04 * ambient.wave(1.6, 0.0));
    }
}

#[inline(never)] // Late code
pub fn draw_node(canvas: &mut Canvas, node: Node, rect: Rect) {
    let center = rect.center();
    let side = rect.w;
    let style = match node {
        Node { is_current: true, .. } => TextStyle::new(side * 0.48, theme::BROWN),
        Node { is_locked: true, .. } => theme::muted(side * 0.38),
        _ => theme::plain(side * 0.44),
    };
    canvas.text(&Line::of(node.number), center - Vec2::Y * side * 0.03, style);
    if node.is_hard {
        canvas.piece(Sprite::new(Art::Flame, center + vec2(0.42, -0.38) * side, side * 0.5));
    }
    if node.has_crown {
        canvas.piece(Sprite::new(Art::Crown, center + vec2(-0.3, -0.46) * side, side * 0.5).angle(-0.5));
    }
    if node.is_locked {
        canvas.piece(Sprite::new(Art::Padlock, center + Vec2::Y * side * 0.45, side * 0.42));
    } else if !node.is_current {
        for (star, step) in (0..).zip([-1.0_f32, 0.0, 1.0]) {
            let art = if star < node.stars { Art::Star } else { Art::EmptyStar };
            let at = center + vec2(step * 0.35, 0.54 - 0.11 * step.abs()) * side;
            canvas.piece(Sprite::new(art, at, side * 0.4).angle(-step * 0.3));
        }
    }
}

#[inline(never)] // Late code
pub fn draw_tally(canvas: &mut Canvas, tally: Tally, rect: Rect) {
    match tally.chapter {
        Some((number, _)) => {
            canvas.text(&Line::of(number), within(rect, 0.5, 0.34), theme::plain(rect.h * 0.44))
        }
        None => canvas.piece(Sprite::new(Art::Star, within(rect, 0.5, 0.34), rect.h * 0.52)),
    }
    let count = Line::of(format_args!("{}/{}", tally.stars, tally.most));
    let color = if tally.stars == tally.most { theme::GOLD } else { theme::MUTED };
    let style = TextStyle::new(rect.h * 0.26, color).fit(&count, rect.w * 0.86);
    canvas.text(&count, within(rect, 0.5, 0.75), style);
}
