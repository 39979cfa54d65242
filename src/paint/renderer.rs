//! Sends a finished canvas to the GPU: the scenery, then one draw call for each batch that holds anything.
//!
//! It draws through macroquad's miniquad context, because macroquad's own batcher would copy every vertex
//! again and allocate for each material.

use super::atlas::{ATLAS_SIDE, TileSet};
use super::backdrop::Hidden;
use super::batch::{Batch, Quad};
use super::canvas::{Pass, RESERVED_SCENERY_QUADS};
use super::landscape::{GALLERY_SIZE, LANDS};
use super::palette::{INK_TONES, NEUTRAL_TONES, gem_tones};
use super::shaders::{self, Source};
use super::tiles::SHEETS;
use super::{Canvas, glyph_atlas};
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use macroquad::color::Color;
use macroquad::math::Vec2;
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams, RenderPass,
    RenderingBackend, ShaderMeta, ShaderSource, TextureId, TextureParams, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat,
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
    tones: [[f32; 3]; TONE_COUNT],
}

/// Has a shader compiled while frames go on. A landscape's takes long enough to be felt as a freeze.
#[derive(Clone, Copy)]
pub struct Compiler {
    /// Takes the vertex and the fragment stage.
    pub begin: fn(&str, &str),
    /// Asked once a frame. After it has said yes, the next material to be made must be that shader's.
    pub is_done: fn() -> bool,
}

/// Owns the GPU's materials, buffers and textures.
pub struct Renderer {
    picture_material: Pipeline,
    scenery_material: Pipeline,
    /// Each is compiled when its land is first painted.
    land_materials: [Option<Pipeline>; LANDS.len()],
    compiler: Option<Compiler>,
    /// The land whose shader the compiler has.
    compiling: Option<usize>,
    pass_materials: [Pipeline; 3],
    sheet_materials: [Pipeline; 3],
    indices: BufferId,
    scenery: Batch,
    picture: VisiblePicture,
    picture_stream: Stream,
    scenery_stream: Stream,
    land_stream: Stream,
    batch_streams: [[Stream; 3]; 2],
    sheet_streams: [Stream; 3],
    glyph_atlas: TextureId,
    has_base_font: bool,
    tile_atlas: TextureId,
    tile_pass: RenderPass,
    gallery: TextureId,
    gallery_pass: RenderPass,
    painted: TileSet,
    stencils: Vec<Quad>,
    uniforms: Uniforms,
}

impl Renderer {
    /// Fails with the driver's own words if it refuses a shader.
    pub fn new(compiler: Option<Compiler>) -> Result<Self, String> {
        let gpu = gpu();
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let mut materials = |[a, b, c]: [Source; 3], blend| -> Result<_, String> {
            Ok([material(gpu, a, &[], blend)?, material(gpu, b, &[], blend)?, material(gpu, c, &[], blend)?])
        };
        let pass_materials = materials(shaders::PASSES, Some(over))?;
        let sheet_materials = materials(shaders::SHEETS, None)?;

        let indices: Vec<u16> = (0..QUADS_PER_DRAW as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner))
            .collect();
        // A glyph or a tile that has to wait must read as clear.
        let (glyph_atlas, _) = target(gpu, Vec2::splat(glyph_atlas::SIDE as f32), 0.0);
        let (tile_atlas, tile_pass) = target(gpu, Vec2::splat(ATLAS_SIDE as f32), 0.0);
        let (gallery, gallery_pass) = target(gpu, GALLERY_SIZE, 1.0);
        let [red, blue, green, yellow, purple, orange] =
            [Red, Blue, Green, Yellow, Purple, Orange].map(gem_tones);
        let tones = [red, blue, green, yellow, purple, orange, NEUTRAL_TONES, INK_TONES];
        Ok(Self {
            picture_material: material(gpu, shaders::SCENERY, &[], None)?,
            scenery_material: material(gpu, shaders::SCENERY, &[], Some(over))?,
            land_materials: [None; LANDS.len()],
            compiler,
            compiling: None,
            pass_materials,
            sheet_materials,
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            scenery: Batch { quads: Vec::with_capacity(RESERVED_SCENERY_QUADS) },
            picture: VisiblePicture::new(),
            picture_stream: Stream::default(),
            scenery_stream: Stream::default(),
            land_stream: Stream::default(),
            batch_streams: Default::default(),
            sheet_streams: Default::default(),
            glyph_atlas,
            has_base_font: false,
            tile_atlas,
            tile_pass,
            gallery,
            gallery_pass,
            painted: TileSet::default(),
            stencils: Vec::with_capacity(TileSet::CAPACITY),
            uniforms: Uniforms {
                size: [0.0; 2],
                turn: 0.0,
                tones: std::array::from_fn(|index| channels(tones.as_flattened()[index])),
            },
        })
    }

    /// Covers the whole window, whatever its size in physical pixels. `seconds` have passed since the last frame.
    /// Returns whether glyphs or scenery are still being painted or fading in, so that another frame should follow at once.
    /// While `scenes` is empty, a sky's colours stand in for each landscape.
    pub fn render(&mut self, canvas: &mut Canvas, scenes: &[Source], seconds: f32) -> bool {
        let gpu = gpu();
        let has_more_glyphs = self.paint_glyphs(gpu, canvas);
        let mut spare_calls = self.paint_new_tiles(gpu, canvas);
        if spare_calls > 0 && !scenes.is_empty() && self.paint_landscape(gpu, canvas, scenes) {
            spare_calls -= 1;
        }
        self.uniforms.size = canvas.size.max(Vec2::ONE).into();
        self.uniforms.turn = canvas.turn;

        gpu.begin_default_pass(PassAction::Nothing);
        self.draw_scenery(gpu, canvas, spare_calls > 0);
        for (tier, batches) in canvas.batches.iter().enumerate() {
            for (pass, batch) in batches.iter().enumerate() {
                let atlas = if pass == Pass::Pieces as usize { self.tile_atlas } else { self.glyph_atlas };
                for quads in batch.quads.chunks(QUADS_PER_DRAW) {
                    let vertices = self.batch_streams[tier][pass].fill(gpu, quads);
                    self.draw(gpu, self.pass_materials[pass], vertices, atlas, quads.len());
                }
            }
        }
        gpu.end_render_pass();
        (canvas.gallery.end_frame(seconds) && !scenes.is_empty()) || has_more_glyphs
    }

    /// Returns whether there may be more to paint.
    fn paint_glyphs(&mut self, gpu: &mut dyn RenderingBackend, canvas: &mut Canvas) -> bool {
        if !std::mem::replace(&mut self.has_base_font, true) {
            canvas.glyphs.paint_base_font();
        }
        let has_more = canvas.glyphs.paint();
        if let Some((top, texels)) = canvas.glyphs.take_changes() {
            let width = glyph_atlas::SIDE as i32;
            gpu.texture_update_part(
                self.glyph_atlas,
                0,
                top as i32,
                width,
                texels.len() as i32 / (4 * width),
                texels,
            );
        }
        has_more
    }

    fn draw_scenery(&mut self, gpu: &mut dyn RenderingBackend, canvas: &Canvas, has_spare_call: bool) {
        self.picture.follow(canvas);
        let picture = &self.picture.parts.quads;
        self.scenery.quads.clear();
        if canvas.is_picture_exact && has_spare_call {
            // The same pixels with neither blending nor smoothing, which are most of their cost in software.
            let vertices =
                *self.picture.vertices.get_or_insert_with(|| self.picture_stream.fill(gpu, picture));
            gpu.texture_set_filter(self.gallery, FilterMode::Nearest, MipmapFilterMode::None);
            self.draw(gpu, self.picture_material, vertices, self.gallery, picture.len());
            gpu.texture_set_filter(self.gallery, FilterMode::Linear, MipmapFilterMode::None);
        } else {
            self.scenery.quads.extend_from_slice(picture);
        }
        self.scenery.quads.extend_from_slice(&canvas.scenery.quads[canvas.picture_quads..]);
        for quads in self.scenery.quads.chunks(QUADS_PER_DRAW) {
            let vertices = self.scenery_stream.fill(gpu, quads);
            self.draw(gpu, self.scenery_material, vertices, self.gallery, quads.len());
        }
    }

    /// Paints a few pages of the gallery, if any are wanted. Returns whether that took a draw call.
    fn paint_landscape(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        canvas: &mut Canvas,
        scenes: &[Source],
    ) -> bool {
        let Some(land) = self.compiling.or_else(|| canvas.gallery.next_land()) else { return false };
        if self.land_materials[land].is_none() {
            let source = scenes.iter().find(|source| source.name == LANDS[land].shader);
            if source.is_some_and(|&source| self.is_compiling(land, source, scenes)) {
                return false;
            }
            self.land_materials[land] = source.and_then(|&source| material(gpu, source, scenes, None).ok());
            if self.land_materials[land].is_none() {
                // The game can be played without it.
                canvas.gallery.refuse(land);
            }
        }
        let Some(material) = canvas.gallery.next_land().and_then(|land| self.land_materials[land]) else {
            return false;
        };
        self.stencils.clear();
        if canvas.gallery.next_stencils(&mut self.stencils).is_none() {
            return false;
        }
        self.uniforms.size = GALLERY_SIZE.into();
        let vertices = self.land_stream.fill(gpu, &self.stencils);
        gpu.begin_pass(Some(self.gallery_pass), PassAction::Nothing);
        self.draw(gpu, material, vertices, self.glyph_atlas, self.stencils.len());
        gpu.end_render_pass();
        true
    }

    fn is_compiling(&mut self, land: usize, source: Source, includes: &[Source]) -> bool {
        let Some(compiler) = self.compiler else { return false };
        if self.compiling.replace(land).is_none() {
            let [vertex, fragment] = source.stages(includes);
            (compiler.begin)(&vertex, &fragment);
        }
        self.compiling.take_if(|_| (compiler.is_done)()).is_none()
    }

    /// Returns how many draw calls are still spare.
    /// The jewels always fit. Other sheets can wait a frame only while effects play, so another frame follows.
    fn paint_new_tiles(&mut self, gpu: &mut dyn RenderingBackend, canvas: &Canvas) -> usize {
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
        spare_calls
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

/// What the tray leaves in sight of the picture that fills the window. In a game it seldom changes.
struct VisiblePicture {
    whole: Vec<Quad>,
    hidden: Hidden,
    parts: Batch,
    /// The buffer that has `parts`, if one does.
    vertices: Option<BufferId>,
}

impl VisiblePicture {
    fn new() -> Self {
        let room = || Vec::with_capacity(RESERVED_SCENERY_QUADS);
        Self { whole: room(), hidden: Hidden::NOTHING, parts: Batch { quads: room() }, vertices: None }
    }

    fn follow(&mut self, canvas: &Canvas) {
        let whole = &canvas.scenery.quads[..canvas.picture_quads];
        if self.hidden != canvas.hidden || self.whole != whole {
            self.hidden = canvas.hidden;
            whole.clone_into(&mut self.whole);
            self.parts.quads.clear();
            canvas.add_visible_picture(&mut self.parts);
            self.vertices = None;
        }
    }
}

/// Vertex buffers that are refilled in turn: a phone's GPU may still be reading those of the last two frames, and
/// would hold up a write until it had finished. Each grows to the most that it has held.
#[derive(Default)]
struct Stream {
    buffers: [Option<BufferId>; 3],
    capacities: [usize; 3],
    last: usize,
}

impl Stream {
    const LEAST_QUADS: usize = 512;

    fn fill(&mut self, gpu: &mut dyn RenderingBackend, quads: &[Quad]) -> BufferId {
        self.last = (self.last + 1) % self.buffers.len();
        let slot = &mut self.buffers[self.last];
        let capacity = &mut self.capacities[self.last];
        if let Some(outgrown) = slot.take_if(|_| quads.len() > *capacity) {
            gpu.delete_buffer(outgrown);
        }
        let buffer = *slot.get_or_insert_with(|| {
            *capacity = quads.len().next_power_of_two().max(Self::LEAST_QUADS);
            gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Quad>(*capacity),
            )
        });
        gpu.buffer_update(buffer, BufferSource::slice(quads));
        buffer
    }
}

/// How many draw calls the scenery and the batches leave for painting tiles and landscapes.
pub fn spare_draw_calls(canvas: &Canvas) -> usize {
    MOST_DRAW_CALLS - 1 - canvas.batches.as_flattened().iter().filter(|batch| !batch.quads.is_empty()).count()
}

fn gpu() -> &'static mut dyn RenderingBackend {
    // SAFETY: `new` and `render` each take the context once, and call nothing of macroquad's while they hold it.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

/// A texture to paint into, with every channel at `blank`.
fn target(gpu: &mut dyn RenderingBackend, size: Vec2, blank: f32) -> (TextureId, RenderPass) {
    let params = TextureParams { width: size.x as u32, height: size.y as u32, ..Default::default() };
    let texture = gpu.new_render_texture(params);
    let pass = gpu.new_render_pass(texture, None);
    gpu.begin_pass(Some(pass), PassAction::clear_color(blank, blank, blank, blank));
    gpu.end_render_pass();
    (texture, pass)
}

fn channels(color: Color) -> [f32; 3] {
    [color.r, color.g, color.b]
}

fn material(
    gpu: &mut dyn RenderingBackend,
    source: Source,
    includes: &[Source],
    blend: Option<BlendState>,
) -> Result<Pipeline, String> {
    let uniforms = vec![
        UniformDesc::new("Size", UniformType::Float2),
        UniformDesc::new("Turn", UniformType::Float1),
        UniformDesc::new("Tones", UniformType::Float3).array(TONE_COUNT),
    ];
    let meta = ShaderMeta { images: vec!["Atlas".into()], uniforms: UniformBlockLayout { uniforms } };
    let [vertex, fragment] = source.stages(includes);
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
