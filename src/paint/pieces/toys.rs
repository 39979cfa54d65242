//! The pieces of the Depths that are more than one picture.

use macroquad::math::{Vec2, vec2};

use super::{Art, PULSE_RATE, Part, SPIN_RATE, Sprite};
use crate::board::{Color, Piece};
use crate::paint::Canvas;
use crate::paint::tiles::Tile;

// In half-cells.
const WICK_END: Vec2 = vec2(-0.58, -0.78);
/// The middle of a fuse's dial, from its sprite's centre, and the dial's radius. In cells.
pub const FUSE_DIAL: (Vec2, f32) = (Vec2::splat(0.24), 0.26);
const GIFT_SCALE: f32 = 0.62;

impl Canvas {
    /// Its wings open and close with the sprite's phase.
    pub(super) fn firefly(&mut self, sprite: Sprite) {
        let spread = 0.9 + 0.1 * self.swing(2.0 * PULSE_RATE, sprite);
        self.part(Sprite { scale: sprite.scale * vec2(spread, 1.0), ..sprite }, Part::picture(Tile::Wings));
        self.part(sprite, Part::picture(Tile::Firefly));
    }

    pub(super) fn fuse(&mut self, sprite: Sprite, kind: Color, is_chained: bool) {
        self.plain_gem(sprite, kind);
        let sprite = sprite.glow(0.0);
        self.part(sprite, Part::picture(Tile::Wick));
        if is_chained {
            self.part(sprite, Part::picture(Tile::Chain));
        } else {
            let spark = sprite.moved(WICK_END).scaled(0.55 + 0.1 * self.swing(3.0 * PULSE_RATE, sprite));
            self.part(spark.angle(SPIN_RATE * self.turn), Part::picture(Tile::Twinkle));
        }
    }

    pub(super) fn gift(&mut self, sprite: Sprite, piece: Piece) {
        self.piece(Sprite { art: Art::Piece(piece), size: sprite.size * GIFT_SCALE, ..sprite });
    }
}
