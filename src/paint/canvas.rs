//! One frame's picture as plain data, and the pen that places, fades and clips what is drawn.

use super::atlas::TileSet;
use super::backdrop::{Backdrop, Hidden};
use super::batch::{Batch, Bounds, Quad};
use super::glyph_atlas::GlyphAtlas;
use super::glyph_packs::fonts_in_use;
use super::kept::{Conditions, KeptStrokes};
use super::landscape::Gallery;
use super::tray::Plan;
use macroquad::color::Color;
use macroquad::math::{BVec2, Rect, Vec2};
use std::f32::consts::TAU;

/// Everything that moves at rest repeats after this long: a multiple `n` of the clock is `n / 20` radians a second.
pub(super) const PERIOD_SECONDS: f64 = 20.0 * std::f64::consts::TAU;

/// Room in each [`Pass`] for the busiest frame: two rainbows on the largest board.
const RESERVED_QUADS: [usize; 3] = [8192, 2048, 8192];

/// Room for the map of a very wide window.
pub(super) const RESERVED_SCENERY_QUADS: usize = 2048;

/// Within a tier, shapes and text lie lowest, then pieces, then effects; each in the order drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// The board, the HUD and the menus.
    Scene,
    /// Pop-up points, banners and cards: above all of the scene.
    Overlay,
}

/// The tier, transform, opacity and clip that apply to whatever is drawn next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub(super) tier: Tier,
    offset: Vec2,
    pub(super) scale: f32,
    pub(super) opacity: f32,
    pub(super) clip: Bounds,
}

impl Pen {
    fn over(size: Vec2) -> Self {
        let clip = Bounds { low: Vec2::ZERO, high: size };
        Self { tier: Tier::Scene, offset: Vec2::ZERO, scale: 1.0, opacity: 1.0, clip }
    }

    pub(super) fn place(&self, point: Vec2) -> Vec2 {
        point * self.scale + self.offset
    }

    #[inline(always)]
    fn add(&self, mut quad: Quad, batch: &mut Batch) {
        if quad[0].color[3] | quad[1].color[3] | quad[2].color[3] | quad[3].color[3] > 0 {
            quad.iter_mut().for_each(|vertex| vertex.position = self.place(vertex.position));
            batch.push(&quad, self.clip);
        }
    }

    /// A point of the window in the pen's own coordinates, and on which axes the pen neither clips nor fades it.
    pub(super) fn trace_back(&self, point: Vec2) -> (Vec2, BVec2) {
        let is_solid = BVec2::splat(self.opacity == 1.0 && self.scale > 0.0);
        (
            (point - self.offset) / self.scale,
            is_solid & point.cmpge(self.clip.low) & point.cmple(self.clip.high),
        )
    }
}

/// A tier's batches, lowest first. Each has its own material.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    Shapes,
    Pieces,
    Effects,
}

/// One frame's picture. It needs no window, and allocates nothing after it is made.
pub struct Canvas {
    pub(super) size: Vec2,
    pixel_ratio: f32,
    pub(super) backdrop: Backdrop,
    /// What lies under both tiers. Its first `picture_quads` fill the window, and are left out where `hidden`.
    pub(super) scenery: Batch,
    pub(super) picture_quads: usize,
    /// Those quads are opaque, and have one texel for each of the window's pixels.
    pub(super) is_picture_exact: bool,
    pub(super) hidden: Hidden,
    /// The tray that was drawn last, and what it hides.
    pub(super) last_tray: Option<(Plan, Hidden)>,
    pub(super) kept: KeptStrokes,
    pub(super) gallery: Gallery,
    /// The clock as an angle that goes round once a [`PERIOD_SECONDS`]. Whatever moves at rest does so at a
    /// whole multiple of it, so that the wrap leaves no seam.
    pub(super) turn: f32,
    pub(super) shapes: bool,
    pen: Pen,
    pub(super) batches: [[Batch; 3]; 2],
    /// The tiles that this picture's pieces read.
    pub(super) tiles: TileSet,
    pub(super) glyphs: GlyphAtlas,
    /// This picture has a box in place of a letter.
    pub(super) lacks_letters: bool,
    #[cfg(test)]
    pub(super) marks: Option<Vec<super::Mark>>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new()
    }
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            size: Vec2::ZERO,
            pixel_ratio: 1.0,
            backdrop: Backdrop::DUSK,
            scenery: Batch::with_room(RESERVED_SCENERY_QUADS),
            picture_quads: 0,
            is_picture_exact: false,
            hidden: Hidden::NOTHING,
            last_tray: None,
            kept: KeptStrokes::new(),
            gallery: Gallery::new(),
            turn: 0.0,
            shapes: false,
            pen: Pen::over(Vec2::ZERO),
            batches: [(); 2].map(|()| RESERVED_QUADS.map(Batch::with_room)),
            tiles: TileSet::default(),
            glyphs: GlyphAtlas::new(),
            lacks_letters: false,
            #[cfg(test)]
            marks: None,
        }
    }

    /// Starts a new picture with a fresh pen. The backdrop, the gallery, the glyphs, the time and the Shapes setting carry over.
    pub fn begin(&mut self, size: Vec2, pixel_ratio: f32) {
        self.size = size;
        self.pixel_ratio = pixel_ratio;
        self.pen = Pen::over(size);
        self.scenery.quads.clear();
        self.picture_quads = 0;
        self.is_picture_exact = false;
        self.hidden = Hidden::NOTHING;
        self.gallery.begin_frame();
        self.tiles = TileSet::default();
        self.glyphs.begin_frame();
        self.kept.begin_frame(Conditions {
            pixel_ratio,
            fonts: fonts_in_use(),
            atlas_restarts: self.glyphs.restarts,
        });
        self.lacks_letters = false;
        self.batches.as_flattened_mut().iter_mut().for_each(|batch| batch.quads.clear());
    }

    /// Sets the clock of everything that moves at rest, in seconds. Call it before drawing pieces.
    pub fn set_time(&mut self, seconds: f64) {
        self.turn = (seconds / PERIOD_SECONDS).fract() as f32 * TAU;
    }

    /// Whether a gem's whole outline is its kind's shape.
    pub fn set_shapes(&mut self, shapes: bool) {
        self.shapes = shapes;
    }

    /// The pen as it is now, to hand to [`Self::restore`].
    pub fn save(&self) -> Pen {
        self.pen
    }

    pub fn restore(&mut self, pen: Pen) {
        self.pen = pen;
    }

    pub fn tier(&mut self, tier: Tier) {
        self.pen.tier = tier;
    }

    /// Moves all later drawing, on top of the transform so far.
    pub fn translate(&mut self, offset: Vec2) {
        self.pen.offset += offset * self.pen.scale;
    }

    /// Scales all later drawing about a point, on top of the transform so far.
    pub fn scale_about(&mut self, pivot: Vec2, factor: f32) {
        let factor = factor.max(0.0);
        self.translate(pivot * (1.0 - factor));
        self.pen.scale *= factor;
    }

    /// Multiplies the opacity of all later drawing.
    pub fn fade(&mut self, opacity: f32) {
        self.pen.opacity *= opacity.clamp(0.0, 1.0);
    }

    /// Cuts all later drawing to a rectangle (under the current transform), within the clip so far.
    pub fn clip(&mut self, rect: Rect) {
        let pen = &mut self.pen;
        pen.clip.low = pen.clip.low.max(pen.place(rect.point()));
        pen.clip.high = pen.clip.high.min(pen.place(rect.point() + rect.size()));
    }

    /// The length of one physical pixel under the current transform.
    pub(super) fn pixel(&self) -> f32 {
        1.0 / (self.pixel_ratio * self.pen.scale).max(f32::EPSILON)
    }

    pub(super) fn pixel_ratio(&self) -> f32 {
        self.pixel_ratio
    }

    /// A colour under the pen's opacity, as a vertex holds it.
    pub(super) fn ink(&self, color: Color) -> [u8; 4] {
        [to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a * self.pen.opacity)]
    }

    pub(super) fn push(&mut self, pass: Pass, quad: Quad) {
        self.pen.add(quad, &mut self.batches[self.pen.tier as usize][pass as usize]);
    }

    pub(super) fn push_scenery(&mut self, quad: Quad) {
        self.pen.add(quad, &mut self.scenery);
    }

    /// How many quads the pieces under any card take.
    #[cfg(test)]
    pub fn pieces_drawn(&self) -> usize {
        self.batches[Tier::Scene as usize][Pass::Pieces as usize].quads.len()
    }

    /// Adds the parts of the picture that the tray leaves in sight.
    pub(super) fn add_visible_picture(&self, batch: &mut Batch) {
        self.hidden.for_each_gap(self.size, |gap| {
            self.scenery.quads[..self.picture_quads].iter().for_each(|quad| batch.push(quad, gap));
        });
    }
}

/// From 0 to 1, to 0 to 255.
pub(super) fn to_byte(share: f32) -> u8 {
    // Straight to `u8` is the same, but slower in WebAssembly.
    ((share * 255.0 + 0.5) as i32).clamp(0, 255) as u8
}
