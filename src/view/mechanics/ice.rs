//! Ice: a block round the piece, which goes in glassy shards.

use super::{Pictures, Staging, Timing};
use crate::board::{Color, Grid, Piece};
use crate::paint::{Art, Canvas, Sprite, rgb};
use crate::sound::Sound;
use crate::view::layout::{BoardFrame, spot};
use crate::view::particles::Spray;

/// A gem on ice is smaller, so that the ice shows round it.
pub const SCALE_ON_ICE: f32 = 0.86;

const GEM: Art = Art::Piece(Piece::Gem(Color::Red, None));
pub const PICTURES: Pictures =
    Pictures { goal: Art::Ice(1), help: &[&[Art::Ice(1), GEM], &[Art::Ice(2), GEM]] };

pub const CRACKED: Staging = Staging {
    timing: Timing::WhenHit,
    exit: None,
    reaction: None,
    spray: Spray::DEBRIS,
    color: rgb(0xc4ecff),
    ring: None,
    sound: Sound::Ice,
    impact: None,
};

/// Draws one side of the ice: the block behind the pieces, or its glaze in front.
pub fn draw(canvas: &mut Canvas, grid: &Grid, frame: BoardFrame, side: fn(u8) -> Art) {
    for cell in grid.ice() {
        canvas.piece(Sprite::new(side(grid.ice_layers(cell)), frame.to_window(spot(cell)), frame.cell));
    }
}
