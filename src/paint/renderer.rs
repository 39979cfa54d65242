//! Sends a finished canvas to the GPU: the backdrop, then one draw call for each batch that holds anything.
//!
//! It draws through macroquad's miniquad context, because macroquad's own batcher would copy every vertex
//! again and allocate for each material.

use super::atlas::{ATLAS_SIDE, TileSet};
use super::backdrop::Hidden;
use super::batch::Quad;
use super::canvas::Pass;
use super::font::{ATLAS_WIDTH, FONT};
use super::palette::{INK_TONES, NEUTRAL_TONES, gem_tones};
use super::shaders::{self, Source};
use super::tiles::SHEETS;
use super::{Canvas, glyph_atlas};
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use macroquad::color::Color;
use macroquad::math::Vec2;
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta, ShaderSource,
    TextureId, TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute,
    VertexFormat,
};

/// A longer batch loses nothing: it takes more draw calls.
pub const QUADS_PER_DRAW: usize = 8192;
const MOST_DRAW_CALLS: usize = 8;
const TONE_COUNT: usize = 24;

/// The same for every material, in the order of `material`'s list. A shader ignores those it does not declare.
#[repr(C)]
struct Uniforms {
    size: [f32; 2],
    turn: f32,
    backdrop: [[f32; 3]; 5],
    tones: [[f32; 3]; TONE_COUNT],
}

/// Owns the GPU's materials, buffers and textures.
pub struct Renderer {
    backdrop_material: Pipeline,
    layer_materials: [Pipeline; 3],
    sheet_materials: [Pipeline; 3],
    indices: BufferId,
    backdrop_grid: BufferId,
    /// What `backdrop_grid` holds, and what that leaves out.
    backdrop_quads: Vec<Quad>,
    hidden: Option<Hidden>,
    /// One for each batch and each sheet, so that none is overwritten while the GPU still reads it.
    batch_streams: [[Stream; 3]; 2],
    sheet_streams: [Stream; 3],
    glyph_atlas: TextureId,
    tile_atlas: TextureId,
    tile_pass: RenderPass,
    painted: TileSet,
    stencils: Vec<Quad>,
    uniforms: Uniforms,
}

impl Renderer {
    /// Fails with the driver's own words if it refuses a shader.
    pub fn new() -> Result<Self, String> {
        let gpu = gpu();
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let mut materials = |[a, b, c]: [Source; 3], blend| -> Result<_, String> {
            Ok([material(gpu, a, blend)?, material(gpu, b, blend)?, material(gpu, c, blend)?])
        };
        let layer_materials = materials(shaders::LAYERS, Some(over))?;
        let sheet_materials = materials(shaders::SHEETS, None)?;

        let indices: Vec<u16> = (0..QUADS_PER_DRAW as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner))
            .collect();
        let glyphs = glyph_atlas::paint(&FONT);
        let tile_atlas = gpu.new_render_texture(TextureParams {
            width: ATLAS_SIDE,
            height: ATLAS_SIDE,
            ..Default::default()
        });
        // A tile that has to wait must read as clear.
        let tile_pass = gpu.new_render_pass(tile_atlas, None);
        gpu.begin_pass(Some(tile_pass), PassAction::clear_color(0.0, 0.0, 0.0, 0.0));
        gpu.end_render_pass();
        let [red, blue, green, yellow, purple, orange] =
            [Red, Blue, Green, Yellow, Purple, Orange].map(gem_tones);
        let tones = [red, blue, green, yellow, purple, orange, NEUTRAL_TONES, INK_TONES];
        Ok(Self {
            backdrop_material: material(gpu, shaders::BACKDROP, None)?,
            layer_materials,
            sheet_materials,
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            backdrop_grid: gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Dynamic,
                BufferSource::empty::<Quad>(Hidden::GRID_QUADS),
            ),
            backdrop_quads: Vec::with_capacity(Hidden::GRID_QUADS),
            hidden: None,
            batch_streams: Default::default(),
            sheet_streams: Default::default(),
            glyph_atlas: gpu.new_texture_from_rgba8(
                ATLAS_WIDTH as u16,
                FONT.atlas_height as u16,
                glyphs.as_flattened(),
            ),
            tile_atlas,
            tile_pass,
            painted: TileSet::default(),
            stencils: Vec::with_capacity(TileSet::CAPACITY),
            uniforms: Uniforms {
                size: [0.0; 2],
                turn: 0.0,
                backdrop: [[0.0; 3]; 5],
                tones: std::array::from_fn(|index| channels(tones.as_flattened()[index])),
            },
        })
    }

    /// Covers the whole window, whatever its size in physical pixels.
    pub fn render(&mut self, canvas: &Canvas) {
        let gpu = gpu();
        self.paint_new_tiles(gpu, canvas);

        let backdrop = canvas.backdrop;
        let [first, second, third] = backdrop.glows;
        self.uniforms.backdrop = [backdrop.top, backdrop.bottom, first, second, third].map(channels);
        self.uniforms.size = canvas.size.max(Vec2::ONE).into();
        self.uniforms.turn = canvas.turn;

        if self.hidden.replace(canvas.hidden) != Some(canvas.hidden) {
            self.backdrop_quads.clear();
            canvas.hidden.add_visible(&mut self.backdrop_quads);
            gpu.buffer_update(self.backdrop_grid, BufferSource::slice(&self.backdrop_quads));
        }

        gpu.begin_default_pass(PassAction::Nothing);
        self.draw(
            gpu,
            self.backdrop_material,
            self.backdrop_grid,
            self.glyph_atlas,
            self.backdrop_quads.len(),
        );
        for (tier, batches) in canvas.batches.iter().enumerate() {
            for (layer, batch) in batches.iter().enumerate() {
                let atlas = if layer == Pass::Pieces as usize { self.tile_atlas } else { self.glyph_atlas };
                for quads in batch.quads.chunks(QUADS_PER_DRAW) {
                    let vertices = self.batch_streams[tier][layer].fill(gpu, quads);
                    self.draw(gpu, self.layer_materials[layer], vertices, atlas, quads.len());
                }
            }
        }
        gpu.end_render_pass();
    }

    /// The jewels always fit. Other sheets can wait a frame only while effects play, so another frame follows.
    fn paint_new_tiles(&mut self, gpu: &mut dyn RenderingBackend, canvas: &Canvas) {
        let mut spare_calls = spare_draw_calls(canvas);
        self.uniforms.size = [ATLAS_SIDE as f32; 2];
        for (index, sheet) in SHEETS.into_iter().enumerate() {
            if spare_calls == 0 {
                break;
            }
            self.stencils.clear();
            self.painted.admit(&canvas.tiles, sheet, &mut self.stencils);
            if !self.stencils.is_empty() {
                spare_calls -= 1;
                let vertices = self.sheet_streams[index].fill(gpu, &self.stencils);
                gpu.begin_pass(Some(self.tile_pass), PassAction::Nothing);
                self.draw(gpu, self.sheet_materials[index], vertices, self.glyph_atlas, self.stencils.len());
                gpu.end_render_pass();
            }
        }
    }

    fn draw(
        &self,
        gpu: &mut dyn RenderingBackend,
        material: Pipeline,
        vertices: BufferId,
        atlas: TextureId,
        quads: usize,
    ) {
        gpu.apply_pipeline(&material);
        gpu.apply_bindings_from_slice(&[vertices], self.indices, &[atlas]);
        gpu.apply_uniforms(UniformsSource::table(&self.uniforms));
        gpu.draw(0, 6 * quads as i32, 1);
    }
}

/// A vertex buffer that is refilled each frame, and grows to the most that it has held.
#[derive(Default)]
struct Stream {
    buffer: Option<BufferId>,
    capacity: usize,
}

impl Stream {
    const LEAST_QUADS: usize = 512;

    fn fill(&mut self, gpu: &mut dyn RenderingBackend, quads: &[Quad]) -> BufferId {
        if let Some(outgrown) = self.buffer.take_if(|_| quads.len() > self.capacity) {
            gpu.delete_buffer(outgrown);
        }
        let buffer = *self.buffer.get_or_insert_with(|| {
            self.capacity = quads.len().next_power_of_two().max(Self::LEAST_QUADS);
            gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Quad>(self.capacity),
            )
        });
        gpu.buffer_update(buffer, BufferSource::slice(quads));
        buffer
    }
}

/// How many draw calls the backdrop and the batches leave for painting tiles.
pub fn spare_draw_calls(canvas: &Canvas) -> usize {
    MOST_DRAW_CALLS - 1 - canvas.batches.as_flattened().iter().filter(|batch| !batch.quads.is_empty()).count()
}

fn gpu() -> &'static mut dyn RenderingBackend {
    // SAFETY: `new` and `render` each take the context once, and call nothing of macroquad's while they hold it.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

fn channels(color: Color) -> [f32; 3] {
    [color.r, color.g, color.b]
}

fn material(
    gpu: &mut dyn RenderingBackend,
    source: Source,
    blend: Option<BlendState>,
) -> Result<Pipeline, String> {
    let uniforms = vec![
        UniformDesc::new("Size", UniformType::Float2),
        UniformDesc::new("Turn", UniformType::Float1),
        UniformDesc::new("Colors", UniformType::Float3).array(5),
        UniformDesc::new("Tones", UniformType::Float3).array(TONE_COUNT),
    ];
    let meta = ShaderMeta { images: vec!["Atlas".into()], uniforms: UniformBlockLayout { uniforms } };
    let [vertex, fragment] = source.stages();
    let shader = gpu
        .new_shader(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, meta)
        .map_err(|error| format!("the graphics driver refused {}: {error}", source.name))?;
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("uv", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
        VertexAttribute::new("accent", VertexFormat::Byte4),
        VertexAttribute::new("params", VertexFormat::Float4),
    ];
    let params = PipelineParams { color_blend: blend, ..Default::default() };
    Ok(gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}
