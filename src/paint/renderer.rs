//! Sends a finished canvas to the GPU: the scenery, then one draw call for each batch that holds anything.
//!
//! It draws through macroquad's miniquad context, because macroquad's own batcher would copy every vertex
//! again and allocate for each material.

use super::atlas::{ATLAS_SIDE, TileSet};
use super::backdrop::Hidden;
use super::batch::{Batch, Quad};
use super::canvas::{Pass, RESERVED_SCENERY_QUADS};
use super::draw_list::{DrawList, QUADS_PER_UPLOAD};
use super::landscape::{GALLERY_SIZE, LANDS};
use super::palette::{INK_TONES, NEUTRAL_TONES, gem_tones};
use super::shaders::{self, Shader, ShaderSupply};
use super::tiles::SHEETS;
use super::{Canvas, glyph_atlas};
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use macroquad::color::Color;
use macroquad::math::Vec2;
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams, RenderPass,
    RenderingBackend, ShaderId, ShaderMeta, ShaderSource, TextureId, TextureParams, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use std::ops::Range;

const MOST_DRAW_CALLS: usize = 8;
const TONE_COUNT: usize = 24;

/// The same for every material, in the order of `compile`'s list. A shader ignores those it does not declare.
#[repr(C)]
struct Uniforms {
    size: [f32; 2],
    turn: f32,
    tones: [[f32; 3]; TONE_COUNT],
}

/// What a draw call paints with.
#[derive(Clone, Copy)]
struct Look {
    material: Pipeline,
    texture: TextureId,
    is_smooth: bool,
}

impl Look {
    fn smooth(material: Pipeline, texture: TextureId) -> Self {
        Self { material, texture, is_smooth: true }
    }
}

/// Owns the GPU's materials, buffers and textures.
pub struct Renderer {
    picture_material: Pipeline,
    scenery_material: Pipeline,
    /// Each is compiled when its land is first painted.
    land_materials: [Option<Pipeline>; LANDS.len()],
    supply: ShaderSupply,
    /// The landscapes' shaders have yet to come.
    lacks_lands: bool,
    pass_materials: [Pipeline; 3],
    sheet_materials: [Pipeline; 3],
    indices: BufferId,
    picture: VisiblePicture,
    draw_list: DrawList<Look>,
    frame_stream: Stream,
    stencil_stream: Stream,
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
    pub fn new(supply: ShaderSupply) -> Result<Self, String> {
        let gpu = gpu();
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let mut ready = |name| match supply(name) {
            Shader::Ready(stages) => compile(gpu, name, &stages),
            Shader::Missing | Shader::Compiling => Err(format!("{name} is missing")),
        };
        let scenery = ready(shaders::SCENERY)?;
        let mut all_ready =
            |[a, b, c]: [_; 3]| -> Result<_, String> { Ok([ready(a)?, ready(b)?, ready(c)?]) };
        let passes = all_ready(shaders::PASSES)?;
        let sheets = all_ready(shaders::SHEETS)?;

        let indices: Vec<u16> = (0..QUADS_PER_UPLOAD as u16)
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
            picture_material: material(gpu, scenery, None),
            scenery_material: material(gpu, scenery, Some(over)),
            land_materials: [None; LANDS.len()],
            supply,
            lacks_lands: false,
            pass_materials: passes.map(|shader| material(gpu, shader, Some(over))),
            sheet_materials: sheets.map(|shader| material(gpu, shader, None)),
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            picture: VisiblePicture::new(),
            draw_list: DrawList::new(),
            frame_stream: Stream::default(),
            stencil_stream: Stream::default(),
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
    /// While a landscape's shader is missing, its sky's colours stand in.
    pub fn render(&mut self, canvas: &mut Canvas, seconds: f32) -> bool {
        let gpu = gpu();
        let has_more_glyphs = self.paint_glyphs(gpu, canvas);
        let mut spare_calls = self.paint_new_tiles(gpu, canvas);
        if spare_calls > 0 && self.paint_landscape(gpu, canvas) {
            spare_calls -= 1;
        }
        self.list_draws(canvas, spare_calls > 0);
        self.uniforms.size = canvas.size.max(Vec2::ONE).into();
        self.uniforms.turn = canvas.turn;
        gpu.begin_default_pass(PassAction::Nothing);
        for (quads, draws) in self.draw_list.uploads() {
            let vertices = self.frame_stream.fill(gpu, quads);
            for (look, quads) in draws {
                self.draw(gpu, look, vertices, quads);
            }
        }
        gpu.end_render_pass();
        (canvas.gallery.end_frame(seconds) && !self.lacks_lands) || has_more_glyphs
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

    fn list_draws(&mut self, canvas: &Canvas, has_spare_call: bool) {
        self.picture.follow(canvas);
        let picture = &*self.picture.parts.quads;
        let sprites = &canvas.scenery.quads[canvas.picture_quads..];
        let scenery = Look::smooth(self.scenery_material, self.gallery);
        self.draw_list.clear();
        if canvas.is_picture_exact && has_spare_call {
            // The same pixels with neither blending nor smoothing, which are most of their cost in software.
            self.draw_list
                .add(Look { material: self.picture_material, is_smooth: false, ..scenery }, &[picture]);
            self.draw_list.add(scenery, &[sprites]);
        } else {
            self.draw_list.add(scenery, &[picture, sprites]);
        }
        for batches in &canvas.batches {
            for (pass, batch) in batches.iter().enumerate() {
                let atlas = if pass == Pass::Pieces as usize { self.tile_atlas } else { self.glyph_atlas };
                self.draw_list.add(Look::smooth(self.pass_materials[pass], atlas), &[&batch.quads]);
            }
        }
    }

    /// Paints a few pages of the gallery, if any are wanted. Returns whether that took a draw call.
    fn paint_landscape(&mut self, gpu: &mut dyn RenderingBackend, canvas: &mut Canvas) -> bool {
        let Some(land) = canvas.gallery.next_land() else { return false };
        let Some(material) = self.land_materials[land].or_else(|| self.make_land_material(gpu, canvas, land))
        else {
            return false;
        };
        self.stencils.clear();
        if canvas.gallery.next_stencils(&mut self.stencils).is_none() {
            return false;
        }
        self.paint_stencils(gpu, material, self.gallery_pass, GALLERY_SIZE);
        true
    }

    fn make_land_material(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        canvas: &mut Canvas,
        land: usize,
    ) -> Option<Pipeline> {
        let name = LANDS[land].shader;
        let shader = (self.supply)(name);
        self.lacks_lands = matches!(shader, Shader::Missing);
        if let Shader::Ready(stages) = shader {
            match compile(gpu, name, &stages) {
                Ok(shader) => self.land_materials[land] = Some(material(gpu, shader, None)),
                // The game can be played without it.
                Err(_) => canvas.gallery.refuse(land),
            }
        }
        self.land_materials[land]
    }

    /// Returns how many draw calls are still spare.
    /// The jewels always fit. Other sheets can wait a frame only while effects play, so another frame follows.
    fn paint_new_tiles(&mut self, gpu: &mut dyn RenderingBackend, canvas: &Canvas) -> usize {
        let mut spare_calls = spare_draw_calls(canvas);
        for (index, sheet) in SHEETS.into_iter().enumerate() {
            if spare_calls == 0 {
                break;
            }
            self.stencils.clear();
            self.painted.admit(&canvas.tiles, sheet, &mut self.stencils);
            if !self.stencils.is_empty() {
                spare_calls -= 1;
                self.paint_stencils(
                    gpu,
                    self.sheet_materials[index],
                    self.tile_pass,
                    Vec2::splat(ATLAS_SIDE as f32),
                );
            }
        }
        spare_calls
    }

    fn paint_stencils(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        material: Pipeline,
        target: RenderPass,
        size: Vec2,
    ) {
        self.uniforms.size = size.into();
        let vertices = self.stencil_stream.fill(gpu, &self.stencils);
        gpu.begin_pass(Some(target), PassAction::Nothing);
        self.draw(gpu, Look::smooth(material, self.glyph_atlas), vertices, 0..self.stencils.len());
        gpu.end_render_pass();
    }

    fn draw(&self, gpu: &mut dyn RenderingBackend, look: Look, vertices: BufferId, quads: Range<usize>) {
        gpu.apply_pipeline(&look.material);
        gpu.apply_bindings_from_slice(&[vertices], self.indices, &[look.texture]);
        gpu.apply_uniforms(UniformsSource::table(&self.uniforms));
        if !look.is_smooth {
            gpu.texture_set_filter(look.texture, FilterMode::Nearest, MipmapFilterMode::None);
        }
        gpu.draw(6 * quads.start as i32, 6 * quads.len() as i32, 1);
        if !look.is_smooth {
            gpu.texture_set_filter(look.texture, FilterMode::Linear, MipmapFilterMode::None);
        }
    }
}

/// What the tray leaves in sight of the picture that fills the window. In a game it seldom changes.
struct VisiblePicture {
    whole: Vec<Quad>,
    hidden: Hidden,
    parts: Batch,
}

impl VisiblePicture {
    fn new() -> Self {
        Self {
            whole: Vec::with_capacity(RESERVED_SCENERY_QUADS),
            hidden: Hidden::NOTHING,
            parts: Batch::with_room(RESERVED_SCENERY_QUADS),
        }
    }

    fn follow(&mut self, canvas: &Canvas) {
        let whole = &canvas.scenery.quads[..canvas.picture_quads];
        if self.hidden != canvas.hidden || self.whole != whole {
            self.hidden = canvas.hidden;
            whole.clone_into(&mut self.whole);
            self.parts.quads.clear();
            canvas.add_visible_picture(&mut self.parts);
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

fn compile(gpu: &mut dyn RenderingBackend, name: &str, stages: &[String; 2]) -> Result<ShaderId, String> {
    let uniforms = vec![
        UniformDesc::new("Size", UniformType::Float2),
        UniformDesc::new("Turn", UniformType::Float1),
        UniformDesc::new("Tones", UniformType::Float3).array(TONE_COUNT),
    ];
    let meta = ShaderMeta { images: vec!["Atlas".into()], uniforms: UniformBlockLayout { uniforms } };
    let [vertex, fragment] = stages;
    gpu.new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
        .map_err(|error| format!("the graphics driver refused {name}: {error}"))
}

/// `assets/web/script/vertices.js` repeats this layout.
fn material(gpu: &mut dyn RenderingBackend, shader: ShaderId, blend: Option<BlendState>) -> Pipeline {
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("uv", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
        VertexAttribute::new("accent", VertexFormat::Byte4),
        VertexAttribute::new("params", VertexFormat::Float4),
    ];
    let params = PipelineParams { color_blend: blend, ..Default::default() };
    gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
