//! Gems, blockers and badges, each as one quad or a small stack of them.

use super::Canvas;
use crate::board::Piece;
use macroquad::math::Vec2;

/// Where the hand's fingertip is, from its sprite's centre, in units of its size.
pub const HAND_FINGERTIP: Vec2 = Vec2::new(-0.2, -0.44);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    /// An empty cell and a hole draw nothing.
    Piece(Piece),
    /// Drawn after the gem that it holds.
    Chain,
    /// With its layers, 1 or 2. It fills its cell, so draw the gem on it at about 0.86 of the size.
    Ice(u8),
    Star,
    EmptyStar,
    Padlock,
    /// Points up and a little left: see [`HAND_FINGERTIP`].
    Hand,
    /// The badge of a hard level.
    Flame,
}

impl From<Piece> for Art {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: Art,
    pub center: Vec2,
    /// The side of the cell that it fits. Animate `scale` rather than this, which picks the level of detail.
    pub size: f32,
    /// Stretches it along its own axes.
    pub scale: Vec2,
    pub angle: f32,
    pub alpha: f32,
    /// 0 to 1: how far it has turned white.
    pub flash: f32,
    /// 0 to 1: the selection's ring and bloom.
    pub glow: f32,
    /// Radians added to its motion at rest. With `0.6 * (column - row)`, lustre sweeps the board as one wave.
    pub phase: f32,
}

impl Sprite {
    pub fn new(art: impl Into<Art>, center: Vec2, size: f32) -> Self {
        let art = art.into();
        Self {
            art,
            center,
            size,
            scale: Vec2::ONE,
            angle: 0.0,
            alpha: 1.0,
            flash: 0.0,
            glow: 0.0,
            phase: 0.0,
        }
    }

    /// Multiplies both axes of the scale.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub fn flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    pub fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub fn phase(self, phase: f32) -> Self {
        Self { phase, ..self }
    }
}

#[allow(unused_variables)]
impl Canvas {
    pub fn piece(&mut self, sprite: Sprite) {}
}
