//! How a piece looks at one moment, and the ways in which it can react or leave.

use macroquad::math::{Vec2, vec2};

use super::feel::{self, Motion};
use super::layout::spot;
use super::tween::{Time, ease_in, ease_out, elastic, hump, lerp, overshoot, progress, ring_out};
use crate::board::{Cell, MAX_SIDE, Piece};

/// What a piece that stays does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Bounce,
    Pop,
    Wobble,
    Grow,
    Swell,
}

/// How a piece leaves.
#[derive(Clone, Copy)]
pub enum Exit {
    Burst,
    Merge(Cell),
    Break,
    Dissolve,
}

/// A piece that has left the board, but not yet the picture.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub cell: Cell,
    pub piece: Piece,
    pub exit: Exit,
    pub since: Time,
}

/// A way from one cell to another that is not beside it, such as a portal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gateway {
    pub from: Cell,
    pub way_out: Vec2,
    pub to: Cell,
    pub way_in: Vec2,
}

impl Gateway {
    /// Where the half that is leaving is, given where the half that is arriving is.
    pub fn behind(self, arriving: Vec2) -> Vec2 {
        spot(self.from) + self.way_out * (1.0 - arriving.distance(spot(self.to)))
    }
}

/// In board space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub scale: Vec2,
    pub angle: f32,
    pub alpha: f32,
    pub flash: f32,
    /// Nothing of the piece shows above this row.
    pub hidden_above: Option<u8>,
    /// The piece shows in both of its cells, and nowhere outside them.
    pub gateway: Option<Gateway>,
    pub is_in_front: bool,
}

impl Pose {
    pub fn resting(cell: Cell) -> Self {
        Self {
            at: spot(cell),
            scale: Vec2::ONE,
            angle: 0.0,
            alpha: 1.0,
            flash: 0.0,
            hidden_above: None,
            gateway: None,
            is_in_front: false,
        }
    }

    /// Two swapping pieces pass as if on a wheel, one nearer and one farther.
    pub fn passing(&mut self, share: f32, leads: bool, motion: Motion) {
        self.scale *= 1.0 + hump(share) * if leads { 0.14 } else { -0.16 } * motion.amount();
        self.is_in_front = leads;
    }

    /// The piece dims and sags. As `share` goes from 0 to 1, that passes down the board.
    pub fn slump(&mut self, cell: Cell, share: f32, motion: Motion) {
        let sunk = ease_out(progress(2.0 * share - f32::from(cell.row()) / f32::from(MAX_SIDE), 1.0));
        let sag = sunk * motion.amount();
        self.alpha *= 1.0 - 0.6 * sunk;
        self.scale *= 1.0 - 0.14 * sag;
        self.at.y += 0.07 * sag;
        self.angle += sag * if cell.is_even() { 0.1 } else { -0.1 };
    }

    pub fn react(&mut self, reaction: Reaction, age: f32, motion: Motion) {
        match (reaction, motion) {
            (Reaction::Grow | Reaction::Pop, Motion::Reduced) => {
                self.alpha *= lerp(0.3, 1.0, progress(age, feel::SHRINK))
            }
            (Reaction::Wobble, Motion::Reduced) => {
                self.alpha *= 1.0 - 0.4 * hump(progress(age, feel::WOBBLE))
            }
            (_, Motion::Reduced) => {}
            (Reaction::Bounce, _) if age < feel::BOUNCE => {
                let t = age / feel::BOUNCE;
                let squash = 0.11 * hump(progress(t, 0.4));
                self.scale *= vec2(1.0 + squash * 0.7, 1.0 - squash);
                self.at.y += squash * 0.4 - feel::BOUNCE_HEIGHT * hump(progress(t - 0.3, 0.7));
            }
            (Reaction::Pop, _) if age < feel::POP => {
                self.scale *= lerp(1.55, 1.0, elastic(age / feel::POP));
                self.flash = 0.8 * (1.0 - progress(age, feel::POP / 2.0));
                self.is_in_front = true;
            }
            (Reaction::Wobble, _) if age < feel::WOBBLE => {
                self.angle = 0.2 * ring_out(age / feel::WOBBLE, 4.0)
            }
            (Reaction::Grow, _) if age < feel::GROWTH => {
                self.scale *= overshoot(age / feel::GROWTH);
                self.is_in_front = true;
            }
            (Reaction::Swell, _) => {
                let t = progress(age, feel::COMBO_WIND_UP);
                self.scale *= lerp(1.0, 1.6, ease_out(t));
                self.angle = 0.12 * t * (age * 50.0).sin();
                self.flash = 0.25 * ease_in(t);
                self.is_in_front = true;
            }
            (Reaction::Bounce | Reaction::Pop | Reaction::Wobble | Reaction::Grow, Motion::Full) => {}
        }
    }
}

impl Ghost {
    fn life(&self) -> f32 {
        match self.exit {
            Exit::Burst => feel::FLASH + feel::SHRINK,
            Exit::Merge(_) => feel::MERGE,
            Exit::Break => feel::FLASH,
            Exit::Dissolve => feel::DISSOLVE,
        }
    }

    pub fn is_visible(&self, now: Time) -> bool {
        now.since(self.since) < self.life()
    }

    pub fn pose(&self, now: Time, motion: Motion) -> Pose {
        let age = now.since(self.since);
        let rest = Pose::resting(self.cell);
        let t = progress(age, self.life());
        match self.exit {
            _ if motion == Motion::Reduced => Pose { alpha: 1.0 - ease_out(t), ..rest },
            Exit::Burst => {
                let swell = ease_out(progress(age, feel::FLASH));
                let shrink = progress(age - feel::FLASH, feel::SHRINK);
                let scale =
                    lerp(1.0, feel::FLASH_SCALE, swell) * (1.0 - ease_out(shrink) * 0.5 - shrink * 0.5);
                let angle = shrink * if self.cell.is_even() { 2.4 } else { -2.4 };
                Pose { scale: Vec2::splat(scale), angle, flash: 0.55 * swell * (1.0 - shrink), ..rest }
            }
            Exit::Merge(into) => Pose {
                at: rest.at.lerp(spot(into), ease_in(t)),
                scale: Vec2::splat(1.0 - 0.15 * t),
                flash: 0.6 * t,
                ..rest
            },
            Exit::Break => Pose { scale: Vec2::splat(1.0 + 0.25 * t), alpha: 1.0 - t, flash: 0.4, ..rest },
            Exit::Dissolve => Pose { scale: Vec2::splat(1.0 - 0.6 * ease_in(t)), alpha: 1.0 - t, ..rest },
        }
    }
}
