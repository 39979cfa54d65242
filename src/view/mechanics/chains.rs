//! Chains: they lie over their piece, which shakes itself free as the links fly.

use super::{Pictures, Staging, Timing};
use crate::board::{Cell, Color, Grid, Piece};
use crate::paint::{Art, rgb};
use crate::sound::Sound;
use crate::view::particles::Spray;
use crate::view::pose::Reaction;

pub const PICTURES: Pictures =
    Pictures { goal: Art::Chain, help: &[&[Art::Chained(Piece::Gem(Color::Green, None))]] };

pub const SNAPPED: Staging = Staging {
    timing: Timing::WhenHit,
    exit: None,
    reaction: Some(Reaction::Wobble),
    spray: Spray { count: 8, lift: 3.0, gravity: 16.0, size: [0.2, 0.3], slenderness: 0.7, ..Spray::DEBRIS },
    color: rgb(0xd5dae8),
    ring: None,
    sound: Sound::Chain,
    impact: None,
};

pub fn dress(grid: &Grid, cell: Cell) -> Art {
    let piece = grid.piece(cell);
    if grid.chains().contains(cell) { Art::Chained(piece) } else { piece.into() }
}
