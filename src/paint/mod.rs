//! Turns shapes, text and pieces into a few draw calls.

use crate::app::io::Viewport;

/// One frame's picture as plain data. It needs no window.
#[derive(Default)]
pub struct Canvas;

impl Canvas {
    pub fn new() -> Self {
        Self
    }
    /// Starts a new picture.
    pub fn begin(&mut self, _size: macroquad::math::Vec2, _pixel_ratio: f32) {}
}

/// The smallest batch sizes that macroquad must be configured with.
pub const VERTEX_CAPACITY: usize = 40_000;
pub const INDEX_CAPACITY: usize = 60_000;

/// Owns the GPU's materials and textures.
pub struct Renderer;

impl Renderer {
    pub fn new() -> Result<Self, String> {
        Ok(Self)
    }
    pub fn render(&mut self, _canvas: &mut Canvas) {}
}
