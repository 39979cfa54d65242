//! Conveyors: a belt between brass rails, with an arrow from each cell to the next.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::{Legend, Stage};
use crate::board::Conveyor;
use crate::paint::{Art, Canvas, mix, rgb};
use crate::view::layout::spot;
use crate::view::pointers::draw_corner;
use crate::view::theme::{GOLD, INK, NIGHT};

const BRASS: Color = rgb(0xf0b440);

pub const CONVEYOR: Legend = &[&[Art::Belt]];
/// A piece on a belt is smaller, so that the belt shows round it.
pub const SCALE_ON_BELT: f32 = 0.8;

/// The way into the belt's `index`th cell, and the way out of it. An open belt goes straight on at its ends.
pub fn ways_through(conveyor: &Conveyor, index: usize) -> [Vec2; 2] {
    let cells = &conveyor.cells;
    let last = cells.len() - 1;
    let way = |from: usize, to: usize| spot(cells[to]) - spot(cells[from]);
    let is_loop = is_loop(conveyor);
    let way_in = if index > 0 {
        way(index - 1, index)
    } else if is_loop {
        way(last, 0)
    } else {
        way(0, last.min(1))
    };
    let way_out = if index < last {
        way(index, index + 1)
    } else if is_loop {
        way(last, 0)
    } else {
        way_in
    };
    [way_in, way_out]
}

/// Two cells are no loop: their pieces would pass through each other.
pub fn is_loop(conveyor: &Conveyor) -> bool {
    matches!(conveyor.cells[..], [first, _, .., last] if spot(first).distance(spot(last)) == 1.0)
}

impl Stage<'_> {
    pub(super) fn draw_belts(&self, canvas: &mut Canvas) {
        let cell = self.frame.cell;
        for conveyor in &self.level.conveyors {
            for (width, color) in [(1.0, rgb(0x80480c)), (0.95, BRASS), (0.85, NIGHT), (0.8, rgb(0x3c4254))] {
                self.for_each_cell(conveyor, |middle, ways| {
                    let pen = canvas.save();
                    canvas.clip(self.frame.square(middle));
                    for end in [middle - ways[0] / 2.0, middle + ways[1] / 2.0] {
                        let [from, to] = [middle, end].map(|point| self.frame.to_window(point));
                        canvas.line(from, to, width * cell, color);
                    }
                    canvas.restore(pen);
                });
            }
        }
    }

    pub(super) fn draw_belt_signs(&self, canvas: &mut Canvas) {
        let cell = self.frame.cell;
        for conveyor in &self.level.conveyors {
            self.draw_rails_over_ice(canvas, conveyor);
            let mut phase = 0.0;
            self.for_each_cell(conveyor, |middle, [_, way]| {
                // Light runs along the arrows the way that they point. They give way to the pieces as those move.
                phase -= 0.25;
                let color = mix(GOLD, INK, self.clock.wave(1.6, phase).max(0.0));
                let arms = [1.0, -1.0].map(|side| (0.17 * side * way.perp() - 0.14 * way) * cell);
                let pen = canvas.save();
                canvas.fade(1.0 - self.belts_moving);
                draw_corner(canvas, self.frame.to_window(middle + 0.56 * way), arms, 0.075 * cell, color);
                canvas.restore(pen);
            });
            // An open belt comes out of a slot.
            if let Some(&first) = conveyor.cells.first().filter(|_| !is_loop(conveyor)) {
                let way = ways_through(conveyor, 0)[0];
                let ends = [0.42, -0.42]
                    .map(|side| self.frame.to_window(spot(first) - 0.5 * way + side * way.perp()));
                canvas.line(ends[0], ends[1], 0.15 * cell, NIGHT);
                canvas.line(ends[0], ends[1], 0.08 * cell, GOLD);
            }
        }
    }

    /// Ice hides the belt under it.
    fn draw_rails_over_ice(&self, canvas: &mut Canvas, conveyor: &Conveyor) {
        for (width, color) in [(0.1, NIGHT), (0.05, BRASS)] {
            for (index, &cell) in conveyor.cells.iter().enumerate() {
                let [way_in, way_out] = ways_through(conveyor, index);
                let is_closed =
                    |&side: &Vec2| self.grid.ice().contains(cell) && side != -way_in && side != way_out;
                for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().filter(is_closed) {
                    let [from, to] = [0.5, -0.5]
                        .map(|along| self.frame.to_window(spot(cell) + 0.46 * side + along * side.perp()));
                    canvas.line(from, to, width * self.frame.cell, color);
                }
            }
        }
    }

    fn for_each_cell(&self, conveyor: &Conveyor, mut visit: impl FnMut(Vec2, [Vec2; 2])) {
        for (index, &cell) in conveyor.cells.iter().enumerate() {
            visit(spot(cell), ways_through(conveyor, index));
        }
    }
}
