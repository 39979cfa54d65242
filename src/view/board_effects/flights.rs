//! Fireflies on the wing. They keep the board's time, so each strikes as it lands.

use std::f32::consts::FRAC_PI_2;

use macroquad::color::Color;
use macroquad::math::Vec2;

use crate::board::{CELL_SLOTS, Piece, Special};
use crate::paint::{Art, Canvas, Sprite, Tier, rgb};
use crate::view::feel::Motion;
use crate::view::layout::{BoardFrame, spot};
use crate::view::playback::Flight;
use crate::view::pointers::draw_target;
use crate::view::tween::{Time, ease_in, hump, lerp, progress};

pub const LANTERN: Color = rgb(0xe4ff60);
const TRAIL: usize = 9;

struct Flier {
    flight: Flight,
    /// The point that its path bends toward.
    bend: Vec2,
    born: Time,
}

impl Flier {
    /// It lifts off slowly, and dives.
    fn at(&self, share: f32) -> Vec2 {
        let gone = lerp(share, ease_in(share), 0.6);
        spot(self.flight.from).lerp(self.bend, gone).lerp(self.bend.lerp(spot(self.flight.to), gone), gone)
    }

    fn draw(&self, canvas: &mut Canvas, frame: BoardFrame, age: f32, motion: Motion) {
        let Flight { to, color, cargo, seconds, .. } = self.flight;
        let share = progress(age, seconds);
        draw_target(canvas, frame, to, lerp(1.0, 0.65, share));
        for mote in (1..=TRAIL).filter(|_| motion == Motion::Full) {
            let lag = mote as f32 / TRAIL as f32;
            let at = frame.to_window(self.at((share - 0.05 - 0.25 * lag).max(0.0)));
            canvas.spark(at, frame.cell * lerp(0.3, 0.08, lag), 5.0 * (age + lag), LANTERN);
        }
        let at = frame.to_window(self.at(share));
        let heading = (self.at(share + 0.01) - self.at(share)).normalize_or(Vec2::NEG_Y);
        let size = 1.0 + 0.45 * hump(share) * motion.amount();
        if cargo.is_some() {
            let load = Sprite::new(
                Piece::Gem(color, cargo),
                at + Vec2::Y * 0.9 * frame.cell * hump(share).sqrt(),
                frame.cell,
            );
            canvas.piece(load.scaled(0.7 * size));
        }
        let firefly = Sprite::new(Art::Emblem(Special::Firefly), at, frame.cell).scaled(size);
        let beat = Vec2::new(1.0 - 0.3 * (45.0 * age).sin().abs() * motion.amount(), 1.0);
        canvas.piece(Sprite { scale: firefly.scale * beat, ..firefly.angle(heading.to_angle() + FRAC_PI_2) });
    }
}

pub struct Flights {
    live: Vec<Flier>,
    now: Time,
}

impl Flights {
    pub fn new() -> Self {
        Self { live: Vec::with_capacity(CELL_SLOTS), now: Time::default() }
    }

    /// `size` is the board's, over which the path stays.
    pub fn add(&mut self, flight: Flight, size: Vec2, motion: Motion) {
        let [from, to] = [flight.from, flight.to].map(spot);
        // Each of a flock sets out another way.
        let aside = [1.0, -1.0, 0.3][self.live.len() % 3] * (to - from).normalize_or(Vec2::Y).perp();
        let swerve = (2.2 * aside - 1.6 * Vec2::Y) * motion.amount();
        let bend = (from.lerp(to, 0.25) + swerve).max(Vec2::splat(-1.0)).min(size);
        if self.live.len() < CELL_SLOTS {
            self.live.push(Flier { flight, bend, born: self.now });
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.now = self.now.after(dt);
        self.live.retain(|flier| self.now.since(flier.born) < flier.flight.seconds);
    }

    /// They fly over the signs on the board.
    pub fn draw(&self, canvas: &mut Canvas, frame: BoardFrame, motion: Motion) {
        let pen = canvas.save();
        canvas.tier(Tier::Overlay);
        for flier in &self.live {
            flier.draw(canvas, frame, self.now.since(flier.born), motion);
        }
        canvas.restore(pen);
    }
}
