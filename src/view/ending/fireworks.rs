//! What flies across the window after a win: spare moves as comets, leftover specials as rockets, and confetti.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use crate::board::{self, CELL_SLOTS, Cell, Grid, Mask, Piece};
use crate::paint::{Canvas, Sprite, gem_color, mix};
use crate::view::feel;
use crate::view::layout::{BoardFrame, spot, within};
use crate::view::particles::{Particles, Spray};
use crate::view::theme::{DEEP_GOLD, GOLD};
use crate::view::tween::{Time, ease_in, hump, lerp, progress};

const MOST_COMETS: usize = 20;
/// Seconds for which a comet's tail lingers.
const AFTERGLOW: f32 = 0.3;
/// Particles fly in a space that has this many cells along the window's shorter side.
const CELLS_ACROSS: f32 = 8.0;

struct Comet {
    to: Cell,
    /// From 0 to 1.
    flown: f32,
    /// Seconds since it arrived.
    rested: f32,
    /// Grows through the finale, from 0 to 1.
    fervour: f32,
}

struct Rocket {
    from: Cell,
    piece: Piece,
    /// As shares of the window.
    to: Vec2,
    leaves: Time,
    has_burst: bool,
}

pub struct Fireworks {
    comets: Vec<Comet>,
    rockets: Vec<Rocket>,
    particles: Particles,
    /// The window's size in the particles' cells.
    sky: Vec2,
}

fn color_of(piece: Piece) -> Color {
    piece.color().map_or(WHITE, |color| mix(gem_color(color), WHITE, 0.2))
}

impl Fireworks {
    pub fn new(seed: u32) -> Self {
        Self {
            comets: Vec::with_capacity(MOST_COMETS),
            rockets: Vec::with_capacity(CELL_SLOTS),
            particles: Particles::new(seed),
            sky: Vec2::splat(CELLS_ACROSS),
        }
    }

    pub fn resize(&mut self, window: Vec2) {
        self.sky = window / window.min_element().max(1.0) * CELLS_ACROSS;
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.comets.is_empty() && self.rockets.is_empty() && self.particles.is_empty()
    }

    /// Each comet after the first few brings a firework with it, so that the finale builds.
    pub fn throw_comet(&mut self, to: Cell, earlier: u32) {
        let fervour = progress(earlier as f32, 10.0);
        if self.comets.len() < MOST_COMETS {
            self.comets.push(Comet { to, flown: 0.0, rested: 0.0, fervour });
        }
        if earlier >= 2 {
            let color = gem_color(board::Color::ALL[earlier as usize % board::Color::ALL.len()]);
            self.burst(0.0, self.place_in_sky(), lerp(0.6, 1.0, fervour), color);
        }
    }

    /// Returns the seconds until the last has burst, which is the time for the peak.
    pub fn launch_specials(&mut self, grid: &Grid, now: Time) -> f32 {
        let specials = grid.specials() - grid.chains();
        let gap = feel::ROCKET_GAP.min(feel::SALVO / specials.len().max(1) as f32);
        for (index, from) in specials.into_iter().enumerate() {
            let leaves = now.after(gap * index as f32);
            self.rockets.push(Rocket {
                from,
                piece: grid.piece(from),
                to: self.place_in_sky(),
                leaves,
                has_burst: false,
            });
        }
        self.rockets.last().map_or(feel::BEFORE_PEAK, |last| last.leaves.since(now) + feel::ROCKET + gap)
    }

    fn place_in_sky(&self) -> Vec2 {
        vec2(self.particles.between([0.1, 0.9]), self.particles.between([0.1, 0.34]))
    }

    /// `at` is in shares of the window.
    fn burst(&mut self, delay: f32, at: Vec2, power: f32, color: Color) {
        let count = (Spray::FIREWORK.count as f32 * power) as usize;
        let outer = Spray { count, speed: [2.9 * power, 3.4 * power], ..Spray::FIREWORK };
        let inner = Spray { count: count / 2, speed: [0.6 * power, 2.0 * power], ..Spray::FIREWORK };
        self.particles.spray_after(delay, outer, at * self.sky, color);
        self.particles.spray_after(delay, inner, at * self.sky, mix(color, WHITE, 0.6));
    }

    /// Fireworks all round the title, and confetti from the lower corners to the top of the window.
    pub fn peak(&mut self) {
        let lift = (2.0 * Spray::CONFETTI.gravity * self.sky.y).sqrt() * 0.95;
        let confetti =
            Spray { count: 13, lift, speed: [0.5, 0.6 * self.sky.x], size: [0.26, 0.42], ..Spray::CONFETTI };
        for (index, kind) in board::Color::ALL.into_iter().enumerate() {
            let step = index as f32;
            let around = Vec2::from_angle(step * 2.4) * vec2(0.34, 0.3) + 0.5;
            self.burst(step * 0.07, around, 1.15, mix(gem_color(kind), WHITE, 0.2));
            for side in [0.15, 0.85] {
                self.particles.spray_after(
                    step * 0.04,
                    confetti,
                    vec2(side, 1.0) * self.sky,
                    gem_color(kind),
                );
            }
        }
    }

    /// True if a rocket has just burst.
    pub fn advance(&mut self, dt: f32, board_dt: f32, now: Time) -> bool {
        self.particles.advance(dt);
        for comet in &mut self.comets {
            comet.rested += if comet.flown == 1.0 { dt } else { 0.0 };
            comet.flown = (comet.flown + board_dt / feel::BONUS_FLIGHT).min(1.0);
        }
        self.comets.retain(|comet| comet.rested < AFTERGLOW);
        let is_due = |rocket: &&mut Rocket| !rocket.has_burst && now.since(rocket.leaves) >= feel::ROCKET;
        let mut has_burst = false;
        while let Some(rocket) = self.rockets.iter_mut().find(is_due) {
            rocket.has_burst = true;
            has_burst = true;
            let Rocket { to, piece, .. } = *rocket;
            self.burst(0.0, to, 1.3, color_of(piece));
        }
        has_burst
    }

    pub fn launched(&self, now: Time) -> Mask {
        self.rockets.iter().filter(|rocket| rocket.leaves <= now).map(|rocket| rocket.from).collect()
    }

    /// `counter` is where the comets start.
    pub fn draw_flights(
        &self,
        canvas: &mut Canvas,
        board: BoardFrame,
        window: Rect,
        counter: Vec2,
        now: Time,
    ) {
        for comet in &self.comets {
            let to = board.to_window(spot(comet.to));
            let way = to - counter;
            // The counter is in the upper left corner, so the path bows toward the middle of the window.
            let side = if way.x > way.y { way.perp() } else { -way.perp() };
            let bow = side * if comet.to.is_even() { 0.22 } else { 0.08 };
            let path = |share: f32| counter.lerp(to, share) + bow * hump(share);
            let life = 1.0 - comet.rested / AFTERGLOW;
            let size = board.cell.max(40.0) * lerp(0.8, 1.15, comet.fervour);
            draw_tail(
                canvas,
                &path,
                [lerp(comet.flown, 0.0, life), comet.flown],
                size * 0.6,
                DEEP_GOLD.with_alpha(life),
            );
            canvas.spark(path(comet.flown), size * life, comet.flown * 3.0, GOLD);
        }
        for rocket in self.rockets.iter().filter(|rocket| rocket.leaves <= now && !rocket.has_burst) {
            let t = progress(now.since(rocket.leaves), feel::ROCKET);
            let from = board.to_window(spot(rocket.from));
            let path = |share: f32| from.lerp(within(window, rocket.to.x, rocket.to.y), share);
            // It swells in its cell before it goes.
            let flown = ease_in(progress(t - 0.2, 0.8));
            draw_tail(canvas, &path, [flown * 0.3, flown * 0.92], board.cell * 0.5, color_of(rocket.piece));
            let sprite = Sprite::new(rocket.piece, path(flown), board.cell);
            canvas.piece(sprite.scaled(1.0 + 0.45 * hump(t * 0.9)).angle(flown * 4.0).glow(1.0));
        }
    }

    pub fn draw_particles(&self, canvas: &mut Canvas, window: Rect) {
        let cell = window.size().min_element() / CELLS_ACROSS;
        // A frame's origin is the middle of its first cell.
        self.particles.draw(canvas, BoardFrame { rect: window.offset(Vec2::splat(-cell / 2.0)), cell });
    }
}

/// A streak along a stretch of the path, which thickens toward its head.
fn draw_tail(
    canvas: &mut Canvas,
    path: &dyn Fn(f32) -> Vec2,
    [from, to]: [f32; 2],
    width: f32,
    color: Color,
) {
    const LINKS: u8 = 10;
    for link in (0..LINKS).filter(|_| to > from) {
        let [start, end] = [link, link + 1].map(|joint| f32::from(joint) / f32::from(LINKS));
        let faded = color.with_alpha(color.a * end * 0.8);
        canvas.beam(path(lerp(from, to, start)), path(lerp(from, to, end)), width * end, faded);
    }
}
