//! The light that each kind of blast throws.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::BoardEffects;
use super::flares::Light;
use crate::board::{self, Blast, Mask};
use crate::paint::{gem_color, rgb};
use crate::view::layout::spot;
use crate::view::theme::GOLD;

impl BoardEffects {
    pub(super) fn blast(&mut self, at: Vec2, blast: Blast, area: Mask, color: Color) {
        let both = [Vec2::X, Vec2::Y];
        let (flash, shock) = match blast {
            Blast::Row | Blast::Column => {
                self.beams(at, area, &[if blast == Blast::Row { Vec2::X } else { Vec2::Y }], 0.95, color);
                (1.2, None)
            }
            Blast::Cross => {
                self.beams(at, area, &both, 0.95, color);
                (1.4, None)
            }
            Blast::Firefly | Blast::FireflyAndFirefly | Blast::FireflyAndCargo => {
                self.beams(at, area, &both, 0.6, color);
                (1.2, None)
            }
            Blast::Bomb => (2.0, Some(1.6)),
            Blast::Burst | Blast::Rainbow(_) => (1.7, Some(0.9)),
            Blast::LineAndLine => {
                self.beams(at, area, &both, 1.35, GOLD);
                (2.0, Some(1.3))
            }
            Blast::LineAndBomb => {
                for (axis, side) in
                    both.into_iter().flat_map(|axis| [-1.0, 0.0, 1.0].map(|side| (axis, side)))
                {
                    self.beams(
                        at + axis.perp() * side,
                        area,
                        &[axis],
                        1.0,
                        if side == 0.0 { GOLD } else { color },
                    );
                }
                (2.6, Some(2.0))
            }
            Blast::BombAndBomb => {
                self.waves(at, 2.9, [GOLD, rgb(0xff7a2a), rgb(0xff3a3a)]);
                (3.6, None)
            }
            Blast::RainbowAndRainbow => {
                use board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
                let farthest_corner = at.max(self.size - 1.0 - at).length();
                self.waves(at, farthest_corner, [Red, Orange, Yellow, Green, Blue, Purple].map(gem_color));
                (3.6, None)
            }
        };
        self.light(Light::Glow { radius: flash }, at, color.with_alpha(0.55));
        if let Some(radius) = shock {
            self.light(Light::Shock { radius }, at, color.with_alpha(0.8));
        }
    }

    /// Beams both ways along each axis, as far as the blast's `area` goes.
    fn beams(&mut self, at: Vec2, area: Mask, axes: &[Vec2], width: f32, color: Color) {
        for way in axes.iter().flat_map(|&axis| [axis, -axis]) {
            let in_line =
                area.into_iter().map(|cell| spot(cell) - at).filter(|offset| offset.perp_dot(way) == 0.0);
            if let Some(reach) =
                in_line.map(|offset| offset.dot(way)).reduce(f32::max).filter(|&reach| reach >= 0.0)
            {
                self.light(Light::Beam { to: at + way * (reach + 0.5), width }, at, color);
            }
        }
    }

    fn waves<const COUNT: usize>(&mut self, at: Vec2, radius: f32, colors: [Color; COUNT]) {
        for (index, color) in colors.into_iter().enumerate() {
            self.flares.add_after(
                index as f32 * 0.06,
                Light::Shock { radius },
                at,
                color.with_alpha(0.6 * self.flashes.brightness()),
            );
        }
    }
}
