//! Where each piece is, and how it looks, at this moment.

use macroquad::math::{Vec2, vec2};

use super::Playback;
use super::falls::{Path, cells_fallen, time_to_fall};
use crate::board::{Cell, Piece};
use crate::view::feel::{self, Motion};
use crate::view::layout::spot;
use crate::view::tween::{
    Time, ease_in, ease_in_out, ease_out, elastic, hump, lerp, overshoot, progress, ring_out, swing,
};

/// How a piece gets to its cell during the current act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Travel {
    Rest,
    /// From `offset`. The piece that the player moved `leads`: it passes in front of the other.
    Swap {
        offset: Vec2,
        leads: bool,
    },
    Refused {
        way: Vec2,
        lean: Vec2,
        leads: bool,
    },
    Fall(Path),
    Pour {
        delay: f32,
        height: f32,
        top: u8,
    },
}

impl Travel {
    pub fn path(self) -> Option<Path> {
        if let Self::Fall(path) = self { Some(path) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reaction {
    Bounce,
    Pop,
    Wobble,
    Grow,
    Swell,
}

#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub travel: Travel,
    pub reaction: (Reaction, Time),
}

impl Actor {
    pub const STILL: Self = Self { travel: Travel::Rest, reaction: (Reaction::Bounce, Time::LONG_AGO) };
}

#[derive(Clone, Copy)]
pub(super) enum Exit {
    Burst,
    Merge(Cell),
    Break,
    Dissolve,
}

/// A piece that has left the board, but not yet the picture.
#[derive(Clone, Copy)]
pub(super) struct Ghost {
    pub cell: Cell,
    pub piece: Piece,
    pub exit: Exit,
    pub since: Time,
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
    pub is_in_front: bool,
}

impl Pose {
    fn resting(cell: Cell) -> Self {
        Self {
            at: spot(cell),
            scale: Vec2::ONE,
            angle: 0.0,
            alpha: 1.0,
            flash: 0.0,
            hidden_above: None,
            is_in_front: false,
        }
    }

    /// Two swapping pieces pass as if on a wheel, one nearer and one farther.
    fn passing(&mut self, share: f32, leads: bool, motion: Motion) {
        self.scale *= 1.0 + hump(share) * if leads { 0.14 } else { -0.16 } * motion.amount();
        self.is_in_front = leads;
    }

    fn react(&mut self, reaction: Reaction, age: f32, motion: Motion) {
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
            (Reaction::Grow, _) if age < feel::MOSS_GROWTH => {
                self.scale *= overshoot(age / feel::MOSS_GROWTH);
                self.is_in_front = true;
            }
            (Reaction::Swell, _) => {
                let t = progress(age, feel::COMBO_WIND_UP);
                self.scale *= lerp(1.0, 1.6, ease_out(t));
                (self.angle, self.flash, self.is_in_front) =
                    (0.12 * t * (age * 50.0).sin(), 0.25 * ease_in(t), true);
            }
            _ => {}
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

    fn pose(&self, now: Time, motion: Motion) -> Pose {
        let (age, rest) = (now.since(self.since), Pose::resting(self.cell));
        let t = progress(age, self.life());
        match self.exit {
            _ if motion == Motion::Reduced => Pose { alpha: 1.0 - ease_out(t), ..rest },
            Exit::Burst => {
                let (swell, shrink) =
                    (ease_out(progress(age, feel::FLASH)), progress(age - feel::FLASH, feel::SHRINK));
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

impl Playback {
    /// The pose of the piece that [`Playback::shown`] has in this cell.
    pub fn pose(&self, cell: Cell, motion: Motion) -> Pose {
        let (actor, elapsed) = (&self.actors[cell.index()], self.now.since(self.act_start));
        let outward = if motion == Motion::Full { swing } else { ease_in_out };
        let mut pose = Pose::resting(cell);
        match actor.travel {
            Travel::Rest => pose.react(actor.reaction.0, self.now.since(actor.reaction.1), motion),
            Travel::Swap { offset, leads } => {
                let share = outward(progress(elapsed, feel::SWAP));
                pose.at += offset * (1.0 - share);
                pose.passing(share, leads, motion);
            }
            Travel::Refused { way, lean, leads } => {
                let out = lean.lerp(way, outward(progress(elapsed, feel::SWAP)));
                let offset = out * (1.0 - ease_in_out(progress(elapsed - feel::SWAP, feel::SWAP_BACK)));
                pose.at += offset;
                pose.passing(offset.length(), leads, motion);
            }
            Travel::Fall(path) => {
                let (at, is_entering) = self.falls.position(path, elapsed);
                // A sliding piece squeezes between the corners of its neighbours.
                pose.scale *= 1.0 - 0.45 * hump(at.x.fract());
                (pose.at, pose.hidden_above) = (at, path.entry_row.filter(|_| is_entering));
            }
            Travel::Pour { delay, height, .. } if motion == Motion::Reduced => {
                pose.alpha = progress(elapsed - delay, time_to_fall(height));
            }
            Travel::Pour { delay, height, top } => {
                pose.at.y -= (height - cells_fallen(elapsed - delay)).max(0.0);
                pose.hidden_above = Some(top);
            }
        }
        pose
    }

    pub fn ghosts(&self, motion: Motion) -> impl Iterator<Item = (Piece, Pose)> {
        self.ghosts.iter().map(move |ghost| (ghost.piece, ghost.pose(self.now, motion)))
    }
}
