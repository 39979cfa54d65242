//! Moss: it swells over the gem that it takes, and sheds leaves as it comes and goes.

use super::{Pictures, Staging, Timing};
use crate::board::{Cause, Piece};
use crate::paint::{Art, Shard, rgb};
use crate::sound::Sound;
use crate::view::feel;
use crate::view::particles::Spray;
use crate::view::pose::{Exit, Reaction};

const MOSS: Art = Art::Piece(Piece::Moss);
pub const PICTURES: Pictures = Pictures { goal: MOSS, help: &[&[MOSS]] };

const LEAVES: Spray = Spray {
    shard: Some(Shard::Leaf),
    speed: [0.5, 1.8],
    lift: 0.7,
    gravity: 2.2,
    size: [0.24, 0.4],
    life: 1.0,
    ..Spray::DEBRIS
};

pub const GREW: Staging = Staging {
    // The player may move again before it is fully grown.
    timing: Timing::Alone(feel::GROWTH / 2.0),
    exit: Some(Exit::Dissolve),
    reaction: Some(Reaction::Grow),
    spray: LEAVES,
    color: rgb(0x62c24a),
    ring: None,
    sound: Sound::Sprout,
    impact: None,
};

pub fn cleared(by: Cause) -> Staging {
    Staging {
        timing: Timing::WhenStruck(by),
        exit: Some(Exit::Break),
        reaction: None,
        sound: Sound::Rustle,
        ..GREW
    }
}
