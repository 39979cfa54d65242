//! Crates: they shudder at a hit, and burst into splinters at the last.

use super::{Pictures, Staging, Timing};
use crate::board::{Cause, Piece};
use crate::paint::{Art, rgb};
use crate::sound::Sound;
use crate::view::particles::Spray;
use crate::view::pose::{Exit, Reaction};

const WEAKEST: Art = Art::Piece(Piece::Crate(1));
pub const PICTURES: Pictures =
    Pictures { goal: WEAKEST, help: &[&[WEAKEST], &[Art::Piece(Piece::Crate(3))]] };

const SPLINTERS: Spray =
    Spray { lift: 2.4, gravity: 14.0, size: [0.3, 0.62], slenderness: 0.3, life: 0.8, ..Spray::DEBRIS };

pub fn struck(hits_left: u8, by: Cause) -> Staging {
    let breaks = hits_left == 0;
    Staging {
        timing: Timing::WhenStruck(by),
        exit: breaks.then_some(Exit::Break),
        reaction: Some(Reaction::Wobble),
        spray: Spray { count: if breaks { 14 } else { 6 }, ..SPLINTERS },
        color: rgb(0xd08a48),
        ring: None,
        sound: Sound::Crate,
        impact: None,
    }
}
