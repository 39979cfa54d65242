//! Wells: each stands over its column, and shows its gift, how many it has, and the turns until it is ready.

use macroquad::math::{Vec2, vec2};

use super::{Legend, Stage};
use crate::board::{Level, Piece, Well};
use crate::paint::{Art, Canvas, Panel, Sprite};
use crate::view::layout::spot;
use crate::view::line::Line;
use crate::view::pointers::draw_corner;
use crate::view::theme::{self, GOLD, INK, NIGHT};
use crate::words;

pub const WELL: Legend = &[&[Art::Well, Art::Gift(Piece::Key)]];

/// In cells, from the middle of its column's top cell.
pub const WELL_HEIGHT: f32 = 0.96;
/// A longer wait is written as a number.
const MOST_PIPS: u8 = 5;
/// Seconds for which a gift of any colour shows each.
const A_COLOR: f32 = 1.4;

/// How many cells' height the level's wells take above its top row.
pub fn headroom(level: &Level) -> f32 {
    let is_on_top = |well: &Well| level.layout.grid.ceiling(well.column).is_some_and(|cell| cell.row() == 0);
    if level.wells.iter().any(is_on_top) { 0.9 } else { 0.0 }
}

impl Stage<'_> {
    /// Each well's middle, its gifts left, and its wait.
    fn standing_wells(&self) -> impl Iterator<Item = (&Well, Vec2, u8, u8)> {
        self.level.wells.iter().filter_map(|well| {
            let state = self.wells[usize::from(well.column)];
            let middle = spot(self.grid.ceiling(well.column)?) - Vec2::Y * WELL_HEIGHT;
            Some((well, middle, well.count.saturating_sub(state.given), state.wait))
        })
    }

    pub(super) fn draw_wells(&self, canvas: &mut Canvas) {
        let colors = &self.level.colors;
        let turn = (self.clock.cycle(A_COLOR * colors.len() as f32) * colors.len() as f32) as usize;
        for (well, middle, left, wait) in self.standing_wells() {
            let sprite = Sprite::new(Art::Well, self.frame.to_window(middle), self.frame.cell);
            canvas.piece(sprite.alpha(if left == 0 { 0.45 } else { 1.0 }));
            let color = colors.get(turn).filter(|_| well.is_random);
            let gift = Sprite {
                art: Art::Gift(color.map_or(well.piece, |&color| well.piece.recolored(color))),
                ..sprite
            };
            match (left, wait) {
                (0, _) => {}
                (_, 0) => canvas.piece(gift.scaled(1.04 + 0.05 * self.clock.wave(1.6, 0.0))),
                _ => canvas.piece(gift.scaled(0.85).alpha(0.75)),
            }
        }
    }

    pub(super) fn draw_well_signs(&self, canvas: &mut Canvas) {
        let cell = self.frame.cell;
        let style = theme::plain(0.3 * cell.max(36.0)).outline(0.07 * cell, NIGHT);
        for (_, middle, left, wait) in self.standing_wells().filter(|&(_, _, left, _)| left > 0) {
            let at = |x, y| self.frame.to_window(middle + vec2(x, y));
            canvas.text(&Line::of(words::times(left)), at(0.26, -0.37), style);
            match wait {
                0 => {
                    let arms = [vec2(-0.15, -0.12), vec2(0.15, -0.12)].map(|arm| arm * cell);
                    draw_corner(canvas, at(0.0, 0.48), arms, 0.075 * cell, GOLD);
                }
                1..=MOST_PIPS => {
                    for pip in 0..wait {
                        let x = 0.18 * (f32::from(pip) - f32::from(wait - 1) / 2.0);
                        canvas.circle(at(x, 0.39), 0.09 * cell, Panel::flat(INK).border(0.035 * cell, NIGHT));
                    }
                }
                _ => canvas.text(&Line::of(wait), at(0.0, 0.38), style),
            }
        }
    }
}
