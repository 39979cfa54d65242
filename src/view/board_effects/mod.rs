//! What each cue sets off on the board: light, particles, shake and pop-up points.

mod blasts;
mod flares;
mod flashes;
mod flights;
mod popups;
mod shake;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use super::feel::{self, Motion};
use super::layout::{BoardFrame, spot};
use super::mechanics::{self, Impact, PORTAL_LIGHT, WELL_HEIGHT};
use super::particles::{Particles, Spray};
use super::playback::Cue;
use super::theme::GOLD;
use super::tween::Time;
use crate::board::{self, Grid, Mask};
use crate::paint::{Canvas, gem_color, mix, rgb};
use flares::{Flares, Light};
use flashes::Flashes;
use flights::{Flights, LANTERN};
use popups::Popups;
use shake::Shake;

/// How much gems flash in a blast's light.
const DIMMED: f32 = 0.25;

pub struct BoardEffects {
    particles: Particles,
    flares: Flares,
    flights: Flights,
    popups: Popups,
    shake: Shake,
    flashes: Flashes,
    /// A special has fired in this step. Its light is enough: gems that flashed too would white the board out.
    is_blasting: bool,
    /// The board's columns and rows.
    size: Vec2,
    now: Time,
}

fn tint(color: Option<board::Color>) -> Color {
    color.map_or(rgb(0xffe9ff), |color| mix(gem_color(color), WHITE, 0.06))
}

impl BoardEffects {
    pub fn new(grid: &Grid, seed: u32) -> Self {
        Self {
            particles: Particles::new(seed),
            flares: Flares::new(),
            flights: Flights::new(),
            popups: Popups::new(),
            shake: Shake::STILL,
            flashes: Flashes::NONE_YET,
            is_blasting: false,
            size: vec2(f32::from(grid.columns()), f32::from(grid.rows())),
            now: Time::default(),
        }
    }

    /// Light keeps the board's pace, `board_dt`; the rest keeps the clock's.
    pub fn advance(&mut self, dt: f32, board_dt: f32) {
        self.now = self.now.after(dt);
        self.particles.advance(dt);
        self.flares.advance(board_dt);
        self.flights.advance(board_dt);
        self.popups.expire(self.now);
    }

    #[cfg(test)]
    pub fn has_particles(&self) -> bool {
        !self.particles.is_empty()
    }

    #[cfg(test)]
    pub fn last_flash(&self) -> Time {
        self.flashes.last()
    }

    /// How strongly the gems of the current step may flash.
    pub fn brightness(&self) -> f32 {
        self.flashes.brightness().min(if self.is_blasting { DIMMED } else { 1.0 })
    }

    /// How far the board is thrown just now, in cells.
    pub fn shake(&self) -> Vec2 {
        self.shake.offset(self.now)
    }

    pub fn on_cue(&mut self, cue: Cue, motion: Motion) {
        // These show what hits what, so reduced motion keeps them.
        if let Cue::StepBegan { .. } = cue {
            self.is_blasting = false;
            self.flashes.begin_step(self.now, motion);
        } else if let Cue::Fired { cell, blast, color, area } = cue {
            self.is_blasting = true;
            self.flashes.light_step(self.now, motion);
            self.blast(spot(cell), blast, area, tint(color));
        } else if let Cue::Zap { from, to, color } = cue {
            self.flashes.light_step(self.now, motion);
            self.light(Light::Arc { to: spot(to) }, spot(from), tint(color));
        } else if let Cue::Flew(flight) = cue {
            self.flights.add(flight, self.size, motion);
        } else if let Cue::Mechanic(event) = cue
            && mechanics::staging(event).impact == Some(Impact::Heavy)
        {
            self.flashes.light_step(self.now, motion);
            self.blast(spot(event.change().cell), board::Blast::BombAndBomb, Mask::EMPTY, GOLD);
            self.shake.jolt(feel::COMBO_SHAKE * motion.amount(), self.now);
        }
        if motion == Motion::Full {
            self.liven(cue);
        }
    }

    /// All that reduced motion leaves out.
    fn liven(&mut self, cue: Cue) {
        match cue {
            Cue::Cleared { cell, piece, into: None, .. } => self.shatter(spot(cell), tint(piece.color())),
            Cue::Scored { step, depth, center } => self.popups.add(step, depth, center, self.now),
            Cue::WindUp { cell, .. } => self.light(Light::Gather { radius: 2.6 }, spot(cell), GOLD),
            Cue::Fired { blast, .. } => self
                .shake
                .jolt(if blast.is_combo() { feel::COMBO_SHAKE } else { feel::BLAST_SHAKE }, self.now),
            Cue::StepBegan { depth, .. } => self.shake.jolt(feel::cascade_shake(depth), self.now),
            Cue::Forged { cell, piece } | Cue::Bonus { cell, piece } => {
                self.light(Light::Shock { radius: 0.7 }, spot(cell), tint(piece.color()));
                self.particles.spray(Spray::SPARKS, spot(cell), WHITE);
            }
            Cue::Mechanic(event) => {
                let at = spot(event.change().cell);
                let staging = mechanics::staging(event);
                if let Some(radius) = staging.ring {
                    self.light(Light::Shock { radius }, at, staging.color);
                }
                self.particles.spray(staging.spray, at, staging.color);
            }
            Cue::Alighted(cell) => {
                self.light(Light::Shock { radius: 0.7 }, spot(cell), LANTERN.with_alpha(0.45));
                self.particles.spray(Spray::SPARKS, spot(cell), LANTERN);
            }
            Cue::Ported { from, to } => {
                for ring in [spot(from) + Vec2::Y / 2.0, spot(to) - Vec2::Y / 2.0] {
                    self.particles.spray(
                        Spray { count: 3, gravity: 0.0, ..Spray::SPARKS },
                        ring,
                        PORTAL_LIGHT,
                    );
                }
            }
            Cue::WellGave(cell) => {
                self.particles.spray(Spray::SPARKS, spot(cell) - Vec2::Y * WELL_HEIGHT, GOLD)
            }
            Cue::LastBlast(specials) => {
                for cell in specials {
                    self.particles.spray(Spray::SPARKS, spot(cell), GOLD);
                }
            }
            Cue::Cleared { into: Some(_), .. }
            | Cue::Flew(_)
            | Cue::Tallied { .. }
            | Cue::BeltsStarted
            | Cue::WellTicked { .. }
            | Cue::Zap { .. }
            | Cue::Converted { .. }
            | Cue::Landed(_)
            | Cue::Refused
            | Cue::Shuffling
            | Cue::Lifted(_)
            | Cue::Finale
            | Cue::BonusLeaves { .. } => {}
        }
    }

    /// The gem swells first, and then breaks.
    fn shatter(&mut self, at: Vec2, color: Color) {
        if !self.is_blasting {
            self.light(Light::Glow { radius: 0.95 }, at, color.with_alpha(0.45));
        }
        for spray in [Spray::CHIPS, Spray::SPARKS] {
            self.particles.spray_after(feel::FLASH * 0.8, spray, at, color);
        }
    }

    fn light(&mut self, light: Light, at: Vec2, color: Color) {
        self.flares.add(light, at, color.with_alpha(color.a * self.flashes.brightness()));
    }

    /// A win's peak: waves of light from the middle of the board, if it may flash, and a jolt.
    pub fn peak(&mut self) {
        self.flashes.begin_step(self.now, Motion::Full);
        self.flashes.light_step(self.now, Motion::Full);
        self.blast((self.size - 1.0) / 2.0, board::Blast::RainbowAndRainbow, Mask::EMPTY, GOLD);
        self.shake.jolt(feel::COMBO_SHAKE, self.now);
    }

    /// Blitz's multiplier has risen: a wave of light from the middle of the board, and a jolt.
    pub fn flare_up(&mut self, motion: Motion) {
        if motion == Motion::Full {
            self.light(
                Light::Shock { radius: self.size.x * 0.7 },
                (self.size - 1.0) / 2.0,
                GOLD.with_alpha(0.6),
            );
            self.shake.jolt(feel::BLAST_SHAKE, self.now);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: BoardFrame) {
        self.flares.draw(canvas, frame);
        self.particles.draw(canvas, frame);
    }

    pub fn draw_flights(&self, canvas: &mut Canvas, frame: BoardFrame, motion: Motion) {
        self.flights.draw(canvas, frame, motion);
    }

    pub fn draw_points(&self, canvas: &mut Canvas, frame: BoardFrame) {
        self.popups.draw(canvas, frame, self.now);
    }
}
