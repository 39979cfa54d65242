//! How each piece travels to its cell, and so where it is at this moment.

use macroquad::math::Vec2;

use super::Playback;
use super::falls::{Path, cells_fallen, time_to_fall};
use crate::board::{Cell, Piece};
use crate::view::feel::{self, Motion};
use crate::view::pose::{Gateway, Pose, Reaction};
use crate::view::tween::{Time, ease_in_out, hump, progress, swing};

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
    /// One cell along a belt. At a bend it `turns`.
    Ride {
        way: Vec2,
        gateway: Option<Gateway>,
        turns: bool,
    },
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

#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub travel: Travel,
    pub reaction: (Reaction, Time),
}

impl Actor {
    pub const STILL: Self = Self { travel: Travel::Rest, reaction: (Reaction::Bounce, Time::LONG_AGO) };
}

impl Playback {
    /// The pose of the piece that [`Playback::shown`] has in this cell.
    pub fn pose(&self, cell: Cell, motion: Motion) -> Pose {
        let actor = &self.actors[cell.index()];
        let (travel, elapsed) =
            self.early_travel(cell).unwrap_or((actor.travel, self.now.since(self.act_start)));
        let outward = if motion == Motion::Full { swing } else { ease_in_out };
        let mut pose = Pose::resting(cell);
        match travel {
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
                self.falls.place(&mut pose, path, elapsed);
                // A sliding piece squeezes between the corners of its neighbours.
                pose.scale *= 1.0 - 0.45 * hump(pose.at.x.fract());
            }
            Travel::Ride { way, gateway, turns } => {
                let share = ease_in_out(progress(elapsed, feel::BELT_STEP));
                pose.at -= way * (1.0 - share);
                pose.gateway = gateway;
                // Round a bend, two pieces' corners would cross.
                pose.scale *= 1.0 - 0.28 * hump(share) * f32::from(turns);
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

    /// From 0 while the belts rest to 1 in the middle of their step.
    pub fn belts_moving(&self) -> f32 {
        let first = self.level.conveyors.first().and_then(|conveyor| conveyor.cells.first());
        let is_moving =
            first.is_some_and(|cell| matches!(self.actors[cell.index()].travel, Travel::Ride { .. }));
        if is_moving { hump(progress(self.now.since(self.act_start), feel::BELT_STEP)).sqrt() } else { 0.0 }
    }

    pub fn ghosts(&self, motion: Motion) -> impl Iterator<Item = (Piece, Pose)> {
        self.ghosts.iter().map(move |ghost| (ghost.piece, ghost.pose(self.now, motion)))
    }
}
