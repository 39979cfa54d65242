//! Turns shapes, text, pieces and effects into a few draw calls.
//!
//! A [`Canvas`] collects one frame as plain data, and a [`Renderer`] sends it to the GPU. Lengths are logical
//! pixels with y down, and angles are radians, clockwise. Colours have straight (not premultiplied) alpha.

mod atlas;
mod backdrop;
mod batch;
mod canvas;
mod distance_field;
mod draw_list;
mod effects;
mod font;
mod glyph_atlas;
mod glyph_packs;
mod kept;
mod landscape;
#[cfg(test)]
mod marks;
mod palette;
mod pieces;
mod renderer;
mod shaders;
mod shapes;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod tray;

pub use backdrop::Backdrop;
pub use canvas::{Canvas, Tier};
pub use effects::Shard;
pub use glyph_packs::GlyphPack;
pub use landscape::{Framing, Hour, Landscape, Prop, Props};
#[cfg(test)]
pub use marks::{Mark, MarkKind};
pub use palette::{gem_color, mix, rgb};
pub use pieces::{Art, FUSE_DIAL, HAND_FINGERTIP, ModePicture, Sprite};
pub use renderer::Renderer;
pub use shaders::{Shader, ShaderSupply};
pub use shapes::Panel;
#[cfg(test)]
pub use text::first_box;
pub use text::{Align, Icon, SOFT_HYPHEN, TextStyle};
