//! What each cue sets off on the board: light, particles, shake and pop-up points.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use super::feel::{self, Motion};
use super::flares::{Flares, Light};
use super::layout::{BoardFrame, spot};
use super::line::Line;
use super::particles::{Particles, Spray};
use super::playback::Cue;
use super::theme::{self, GOLD};
use super::tween::{Time, ease_out, fade_out, overshoot, progress};
use crate::board::{self, Blast, Cell, Event, Grid, Piece, RuleSet};
use crate::paint::{Canvas, gem_color, mix, rgb};
use crate::words;

const ICE: Color = rgb(0xc4ecff);
const WOOD: Color = rgb(0xd08a48);
const STEEL: Color = rgb(0xd5dae8);
const LEAF: Color = rgb(0x62c24a);
/// How much gems flash in a blast's light, and how strong light is under reduced motion.
const DIMMED: f32 = 0.25;
const SOFTENED: f32 = 0.5;
const MOST_POPUPS: usize = 8;
/// In cells.
const POPUP_ROOM: Vec2 = vec2(3.0, 1.4);

struct Popup {
    text: Line,
    at: Vec2,
    /// How much larger than a plain three's it is, in steps.
    weight: u32,
    born: Time,
}

pub struct BoardEffects {
    particles: Particles,
    flares: Flares,
    popups: Vec<Popup>,
    /// The last shake's start and reach.
    shake: (Time, f32),
    /// The last three, oldest first.
    flashes: [Time; 3],
    /// Scales all the light of the current step: 0 if it may not flash.
    brightness: f32,
    /// A special has fired in this step. Its light is enough: gems that flashed too would white the board out.
    is_blasting: bool,
    /// The board's columns and rows.
    size: Vec2,
    rules: &'static RuleSet,
    now: Time,
}

fn tint(color: Option<board::Color>) -> Color {
    color.map_or(rgb(0xffe9ff), |color| mix(gem_color(color), WHITE, 0.06))
}

impl BoardEffects {
    pub fn new(grid: &Grid, rules: &'static RuleSet, seed: u32) -> Self {
        Self {
            particles: Particles::new(seed),
            flares: Flares::new(),
            popups: Vec::with_capacity(MOST_POPUPS),
            shake: (Time::LONG_AGO, 0.0),
            flashes: [Time::LONG_AGO; 3],
            brightness: 1.0,
            is_blasting: false,
            size: vec2(f32::from(grid.columns()), f32::from(grid.rows())),
            rules,
            now: Time::default(),
        }
    }

    /// Light keeps the board's pace, `board_dt`; the rest keeps the clock's.
    pub fn advance(&mut self, dt: f32, board_dt: f32) {
        self.now = self.now.after(dt);
        self.particles.advance(dt);
        self.flares.advance(board_dt);
        self.popups.retain(|popup| self.now.since(popup.born) < feel::POINTS_LIFE);
    }

    #[cfg(test)]
    pub fn has_particles(&self) -> bool {
        !self.particles.is_empty()
    }

    #[cfg(test)]
    pub fn last_flash(&self) -> Time {
        self.flashes[2]
    }

    /// How strongly the gems of the current step may flash.
    pub fn brightness(&self) -> f32 {
        if self.is_blasting { self.brightness.min(DIMMED) } else { self.brightness }
    }

    /// How far the board is thrown just now, in cells.
    pub fn shake(&self) -> Vec2 {
        const GOLDEN_ANGLE: f32 = 2.4;
        let jolts = self.now.since(self.shake.0) / feel::JOLT;
        if jolts >= feel::JOLTS {
            return Vec2::ZERO;
        }
        Vec2::from_angle(jolts.floor() * GOLDEN_ANGLE + 1.0)
            * self.shake.1
            * (1.0 - 0.7 * jolts / feel::JOLTS)
    }

    pub fn on_cue(&mut self, cue: Cue, motion: Motion) {
        match cue {
            Cue::Event(Event::StepBegan { .. }) => {
                self.is_blasting = false;
                self.brightness = 0.0;
                // Plain matches leave room in the allowance, so that a blast seldom goes without its light.
                if motion == Motion::Full && self.now.since(self.flashes[2]) >= feel::FLASH_GAP {
                    self.try_to_flash(motion);
                }
            }
            Cue::Fired { cell, blast, color } => {
                self.try_to_flash(motion);
                self.blast(spot(cell), blast, tint(color));
            }
            Cue::Zap { from, to, color } => {
                self.try_to_flash(motion);
                self.light(Light::Arc { to: spot(to) }, spot(from), tint(color));
            }
            _ => {}
        }
        if motion == Motion::Full {
            self.liven(cue);
        }
    }

    /// Lights the current step, unless three have been lit within the last second.
    fn try_to_flash(&mut self, motion: Motion) {
        if self.brightness == 0.0 && self.now.since(self.flashes[0]) > 1.0 {
            self.flashes = [self.flashes[1], self.flashes[2], self.now];
            self.brightness = if motion == Motion::Full { 1.0 } else { SOFTENED };
        }
    }

    /// All that reduced motion leaves out.
    fn liven(&mut self, cue: Cue) {
        match cue {
            Cue::Cleared { cell, piece, into: None, .. } => {
                if !self.is_blasting {
                    self.light(
                        Light::Glow { radius: 0.95 },
                        spot(cell),
                        tint(piece.color()).with_alpha(0.45),
                    );
                }
                // The gem swells first, and then breaks.
                for spray in [Spray::CHIPS, Spray::SPARKS] {
                    self.particles.spray_after(feel::FLASH * 0.8, spray, spot(cell), tint(piece.color()));
                }
            }
            Cue::Scored { step, depth, center } if self.popups.len() < MOST_POPUPS => {
                // Two in one place could not be read.
                self.popups.retain(|older| ((older.at - center).abs() / POPUP_ROOM).max_element() > 1.0);
                let text = Line::of(words::points(step.points, self.rules.multiplier_halves(depth)));
                self.popups.push(Popup {
                    text,
                    at: center,
                    weight: (depth + step.cleared / 8).min(6),
                    born: self.now,
                });
            }
            Cue::WindUp { cell, .. } => self.light(Light::Gather { radius: 2.6 }, spot(cell), GOLD),
            Cue::Fired { blast, .. } => {
                self.jolt(if blast.is_combo() { feel::COMBO_SHAKE } else { feel::BLAST_SHAKE })
            }
            Cue::Event(Event::StepBegan { depth, .. }) => self.jolt(feel::cascade_shake(depth)),
            Cue::Event(Event::Forged { cell, piece, .. } | Event::Bonus { cell, piece }) => {
                self.light(Light::Shock { radius: 0.7 }, spot(cell), tint(piece.color()));
                self.spray(Spray::SPARKS, cell, WHITE);
            }
            Cue::Event(Event::IceCracked { cell, .. }) => self.spray(Spray::ICE, cell, ICE),
            Cue::Event(Event::Unchained { cell }) => self.spray(Spray::LINKS, cell, STEEL),
            Cue::Event(Event::Struck { cell, piece: Piece::Moss, .. } | Event::MossGrew { cell }) => {
                self.spray(Spray::LEAVES, cell, LEAF)
            }
            Cue::Event(Event::Struck { cell, left, .. }) => {
                let count = if left == Piece::Empty { 14 } else { 6 };
                self.spray(Spray { count, ..Spray::SPLINTERS }, cell, WOOD);
            }
            Cue::Event(Event::KeyCollected { cell }) => {
                self.light(Light::Shock { radius: 1.0 }, spot(cell), GOLD);
                self.spray(Spray::FIREWORK, cell, GOLD);
            }
            _ => {}
        }
    }

    fn blast(&mut self, at: Vec2, blast: Blast, color: Color) {
        self.is_blasting = true;
        let both = [Vec2::X, Vec2::Y];
        let (flash, shock) = match blast {
            Blast::Row | Blast::Column => {
                self.beams(at, &[if blast == Blast::Row { Vec2::X } else { Vec2::Y }], 0.95, color);
                (1.2, None)
            }
            Blast::Cross => {
                self.beams(at, &both, 0.95, color);
                (1.4, None)
            }
            Blast::Bomb => (2.0, Some(1.6)),
            Blast::Burst | Blast::Rainbow(_) => (1.7, Some(0.9)),
            Blast::LineAndLine => {
                self.beams(at, &both, 1.35, GOLD);
                (2.0, Some(1.3))
            }
            Blast::LineAndBomb => {
                for (axis, side) in
                    both.into_iter().flat_map(|axis| [-1.0, 0.0, 1.0].map(|side| (axis, side)))
                {
                    self.beams(at + axis.perp() * side, &[axis], 1.0, if side == 0.0 { GOLD } else { color });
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

    /// Beams both ways along each axis, to the board's edge.
    fn beams(&mut self, at: Vec2, axes: &[Vec2], width: f32, color: Color) {
        let edge = |point: Vec2| point.clamp(Vec2::splat(-0.5), self.size - 0.5);
        if edge(at) != at {
            return;
        }
        let ends = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|way| (way, edge(at + way * self.size)));
        for (_, to) in ends.into_iter().filter(|(way, _)| axes.contains(&way.abs())) {
            self.light(Light::Beam { to, width }, at, color);
        }
    }

    fn waves<const COUNT: usize>(&mut self, at: Vec2, radius: f32, colors: [Color; COUNT]) {
        for (index, color) in colors.into_iter().enumerate() {
            self.flares.add_after(
                index as f32 * 0.06,
                Light::Shock { radius },
                at,
                color.with_alpha(0.6 * self.brightness),
            );
        }
    }

    fn light(&mut self, light: Light, at: Vec2, color: Color) {
        self.flares.add(light, at, color.with_alpha(color.a * self.brightness));
    }

    fn spray(&mut self, spray: Spray, cell: Cell, color: Color) {
        self.particles.spray(spray, spot(cell), color);
    }

    fn jolt(&mut self, reach: f32) {
        if reach > self.shake().length() {
            self.shake = (self.now, reach);
        }
    }

    /// Fireworks over the board, and confetti from its lower corners.
    pub fn celebrate(&mut self) {
        const ROUNDS: usize = 2;
        for (index, kind) in board::Color::ALL.into_iter().cycle().take(6 * ROUNDS).enumerate() {
            let (delay, color) = (index as f32 * 0.1, gem_color(kind));
            let share = vec2(self.particles.between([0.05, 0.95]), self.particles.between([0.0, 0.75]));
            let (sky, corner) =
                (share * self.size - 0.5, vec2((index % 2) as f32 * (self.size.x - 1.0), self.size.y - 1.0));
            self.particles.spray_after(delay, Spray::FIREWORK, sky, mix(color, WHITE, 0.2));
            self.flares.add_after(delay, Light::Shock { radius: 0.9 }, sky, color.with_alpha(0.6));
            self.particles.spray_after(delay / 2.0, Spray::CONFETTI, corner, color);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: BoardFrame) {
        self.flares.draw(canvas, frame);
        self.particles.draw(canvas, frame);
    }

    pub fn draw_points(&self, canvas: &mut Canvas, frame: BoardFrame) {
        for popup in &self.popups {
            let t = progress(self.now.since(popup.born), feel::POINTS_LIFE);
            let size = frame.cell.max(54.0) * (0.58 + 0.06 * popup.weight as f32);
            let style = theme::shout(size).fit(&popup.text, frame.rect.w);
            let (mut at, margin) = (
                frame.to_window(popup.at - Vec2::Y * feel::POINTS_RISE * ease_out(t)),
                style.width(&popup.text) / 2.0,
            );
            at.x = at.x.min(frame.rect.right() - margin).max(frame.rect.left() + margin);
            let pen = canvas.save();
            canvas.scale_about(at, 0.4 + 0.6 * overshoot(progress(t, 0.22)));
            canvas.fade(fade_out(t, 0.3));
            canvas.text(&popup.text, at, style);
            canvas.restore(pen);
        }
    }
}
