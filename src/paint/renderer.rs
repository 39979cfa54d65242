//! Sends a finished canvas to the GPU.

use super::Canvas;

/// Owns the GPU's materials and textures.
pub struct Renderer;

impl Renderer {
    pub fn new() -> Result<Self, String> {
        Ok(Self)
    }
    pub fn render(&mut self, _canvas: &mut Canvas) {}
}
