//! The background: its colours, its grid, and the motes that drift up through it.

use super::Canvas;
use super::batch::{Quad, Vertex};
use super::canvas::Pass;
use super::effects::scatter;
use super::palette::{mix, rgb};
use super::shapes::{Band, LUMINOUS};
use macroquad::color::{Color, WHITE};
use macroquad::math::{IVec2, Vec2, vec2};
use std::f32::consts::TAU;

/// The backdrop is a grid with this many quads along each side.
const GRID_STEPS: usize = 28;

const MOTE_COUNT: u32 = 24;
/// One mote in this many is a large, faint diamond; the rest are specks.
const DIAMOND_EVERY: u32 = 3;
/// Each mote starts this much of the height above the one to its left: the golden ratio spreads them evenly.
const MOTE_STAGGER: f32 = 0.618;

/// The living background: a waving gradient under three orbiting glows. It moves with [`Canvas::set_time`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    pub top: Color,
    pub bottom: Color,
    /// Light that is added at the upper left, the middle right and the bottom. Dark, rich colours suit it.
    pub glows: [Color; 3],
}

impl Backdrop {
    /// Violet over midnight blue.
    pub const DUSK: Self = Self::new(0x3b1d78, 0x0f1740, [0x5a1650, 0x2a1a78, 0x0a3a68]);

    /// From colours written as `0xRRGGBB`.
    pub const fn new(top: u32, bottom: u32, glows: [u32; 3]) -> Self {
        Self { top: rgb(top), bottom: rgb(bottom), glows: [rgb(glows[0]), rgb(glows[1]), rgb(glows[2])] }
    }

    /// The backdrop `share` of the way to another, for cross-fades.
    pub fn mix(self, to: Self, share: f32) -> Self {
        let blend = |from, to| mix(from, to, share);
        Self {
            top: blend(self.top, to.top),
            bottom: blend(self.bottom, to.bottom),
            glows: [0, 1, 2].map(|index| blend(self.glows[index], to.glows[index])),
        }
    }
}

/// Which quads of the backdrop's grid lie behind something opaque: a bit for each, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hidden([u32; GRID_STEPS]);

impl Hidden {
    pub const GRID_QUADS: usize = GRID_STEPS * GRID_STEPS;

    /// Adds the quads that are left to draw. Their positions run from 0 to 1 across the window.
    pub fn add_visible(&self, quads: &mut Vec<Quad>) {
        for (row, hidden) in self.0.iter().enumerate() {
            for column in (0..GRID_STEPS).filter(|column| hidden >> column & 1 == 0) {
                let corners = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)];
                quads.push(corners.map(|(x, y)| Vertex { position: grid_point(x, y), ..Vertex::default() }));
            }
        }
    }
}

fn grid_point(column: usize, row: usize) -> Vec2 {
    vec2(column as f32, row as f32) / GRID_STEPS as f32
}

impl Canvas {
    /// Sets the background. Call it once a picture, after [`Self::set_time`] and before drawing anything.
    pub fn backdrop(&mut self, backdrop: Backdrop) {
        self.backdrop = backdrop;
        let unit = (self.size.x * self.size.y).sqrt();
        for mote in 0..MOTE_COUNT {
            let chance = |index| scatter(mote, index).abs();
            // A whole number of climbs each turn of the clock.
            let climbed = (mote as f32 * MOTE_STAGGER + self.turn / TAU * (1 + mote % 4 / 3) as f32).fract();
            let sway = (self.turn * (5 + mote % 4) as f32 + TAU * chance(2)).sin();
            let center = self.size * vec2((mote as f32 + chance(3)) / MOTE_COUNT as f32, 1.0 - climbed)
                + vec2(0.02 * unit * sway, 0.0);
            let presence = 4.0 * climbed * (1.0 - climbed);
            let light = mix(backdrop.glows[mote as usize / 2 % 3], WHITE, 0.4);
            if mote % DIAMOND_EVERY == 0 {
                let color = light.with_alpha(0.1 * presence);
                self.mote(center, unit * (0.016 + 0.03 * chance(4)), 0.4 * sway, 0.3, color);
            } else {
                let twinkle = 0.6 + 0.4 * (self.turn * (17 + mote % 13) as f32 + TAU * chance(5)).sin();
                let color = light.with_alpha(0.75 * presence * twinkle);
                self.mote(center, unit * (0.003 + 0.003 * chance(4)), 0.0, 1.0, color);
            }
        }
    }

    /// Spares the GPU the parts of the backdrop behind opaque squares just drawn. `are_covered` is asked about
    /// the squares from a first to a last.
    pub(super) fn hide_backdrop(
        &mut self,
        origin: Vec2,
        side: f32,
        are_covered: impl Fn(IVec2, IVec2) -> bool,
    ) {
        // Rows and columns are independent, so one walk down the diagonal finds the squares at each grid line.
        let lines: [_; GRID_STEPS + 1] = std::array::from_fn(|line| {
            let (point, shows) = self.save().trace_back(grid_point(line, line) * self.size);
            // No square is that far out, so nothing there counts as covered.
            IVec2::select(shows, ((point - origin) / side).floor().as_ivec2(), IVec2::MIN)
        });
        for (hidden, rows) in
            self.hidden.0.iter_mut().zip(lines.windows(2)).filter(|(_, rows)| rows[0].y >= 0)
        {
            for (column, columns) in lines.windows(2).enumerate() {
                *hidden |= u32::from(are_covered(columns[0].with_y(rows[0].y), columns[1].with_y(rows[1].y)))
                    << column;
            }
        }
    }

    /// A diamond of light in four facets. `softness` is the share of its radius that fades.
    fn mote(&mut self, center: Vec2, radius: f32, angle: f32, softness: f32, color: Color) {
        let params = Band::within(1.0 - softness / 2.0, softness).ramps(0.0, 1.0);
        let turn = Vec2::from_angle(angle);
        let tips = [vec2(0.0, -1.25), vec2(0.9, 0.0), vec2(0.0, 1.25), vec2(-0.9, 0.0)];
        for (index, brightness) in [0.75, 0.45, 0.65, 1.0].into_iter().enumerate() {
            let color = self.ink(color.with_alpha(color.a * brightness));
            let heart = Vertex { position: center, color, accent: LUMINOUS, params, ..Vertex::default() };
            let tip = |index: usize| Vertex {
                position: center + turn.rotate(tips[index % 4]) * radius,
                uv: Vec2::X,
                ..heart
            };
            self.push(Pass::Shapes, [heart, tip(index), tip(index + 1), heart]);
        }
    }
}
