//! Boulders: they crumble in a shower of heavy chips.

use super::{Impact, Pictures, Staging, Timing};
use crate::board::Piece;
use crate::paint::{Art, rgb};
use crate::sound::Sound;
use crate::view::particles::Spray;
use crate::view::pose::Exit;

const BOULDER: Art = Art::Piece(Piece::Boulder);
pub const PICTURES: Pictures = Pictures { goal: BOULDER, help: &[&[BOULDER]] };

pub const BROKEN: Staging = Staging {
    timing: Timing::WhenHit,
    exit: Some(Exit::Break),
    reaction: None,
    spray: Spray {
        count: 14,
        lift: 2.6,
        gravity: 18.0,
        size: [0.22, 0.6],
        slenderness: 0.9,
        ..Spray::DEBRIS
    },
    color: rgb(0xa8a4b0),
    ring: None,
    sound: Sound::Boulder,
    impact: Some(Impact::Light),
};
