//! A plate: one layer of a landscape at one size, cut into pages for its shader to paint.

use super::{CORNERS, Framing, Landscape, Prop};
use crate::paint::batch::{Quad, Vertex};
use macroquad::math::{Rect, Vec2, vec2};

/// The side of a page in texels, with its gutter.
pub const PAGE: f32 = 256.0;
/// A page is painted this far past its edges, so that smoothing never reads its neighbour.
pub const GUTTER: f32 = 1.0;
const PAGE_INSIDE: f32 = PAGE - 2.0 * GUTTER;
/// Two whole pictures and their sprites fit the gallery, for a cross-fade.
pub const MOST_PAGES: usize = 53;
const SKETCH_PAGES: usize = 4;

/// In the order of `easel.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Whole,
    Far,
    Near,
    /// A page for each [`Prop`].
    Sprites,
}

impl Layer {
    /// A plate that would need more is painted more coarsely. The map holds two vistas and three lands' sprites.
    fn most_pages(self) -> usize {
        match self {
            Self::Whole => MOST_PAGES,
            Self::Far => 18,
            Self::Near => 30,
            Self::Sprites => Prop::ALL.len(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plate {
    pub layer: Layer,
    pub landscape: Landscape,
    /// Its upper left and lower right corners, in the land's units.
    corners: [Vec2; 2],
    /// Its size. For sprites, the texels to a pixel.
    pub texels: Vec2,
}

impl Plate {
    /// What shows in `area`.
    pub fn of(layer: Layer, landscape: Landscape, framing: Framing, area: Rect, pixel_ratio: f32) -> Self {
        let corners = [area.point(), area.point() + area.size()].map(|corner| framing.trace_back(corner));
        let row_of_pages = Vec2::splat(PAGE_INSIDE * layer.most_pages() as f32);
        let texels = (area.size() * pixel_ratio).round().max(Vec2::ONE).min(row_of_pages);
        Self { layer, landscape, corners, texels }.fitted(layer.most_pages())
    }

    /// The same picture in a few pages. Sprites are small already.
    pub fn sketch(self) -> Self {
        if self.layer == Layer::Sprites { self } else { self.fitted(SKETCH_PAGES) }
    }

    fn fitted(mut self, pages: usize) -> Self {
        while self.page_count() > pages {
            self.texels = (self.texels * 0.97).floor().max(Vec2::ONE);
        }
        self
    }

    pub fn is_resized_from(&self, other: &Self) -> bool {
        self.landscape == other.landscape && self.corners != other.corners
    }

    pub fn sprites(landscape: Landscape, pixel_ratio: f32) -> Self {
        Self { layer: Layer::Sprites, landscape, corners: [Vec2::ZERO; 2], texels: Vec2::splat(pixel_ratio) }
    }

    /// Whether it can be shown in another's place while that is painted.
    pub fn stands_in_for(&self, other: &Self) -> bool {
        self.layer == other.layer
            && (self.layer == Layer::Whole || self.landscape.land == other.landscape.land)
    }

    pub fn page_count(&self) -> usize {
        if self.layer == Layer::Sprites {
            return Prop::ALL.len();
        }
        (self.texels / PAGE_INSIDE).ceil().element_product() as usize
    }

    /// The texels of the plate that a page holds.
    pub fn page(&self, index: usize) -> Rect {
        if self.layer == Layer::Sprites {
            let side = (Prop::ALL[index].usual_size() * self.texels.x).ceil().min(PAGE_INSIDE);
            return Rect::new(0.0, 0.0, side, side);
        }
        let columns = (self.texels.x / PAGE_INSIDE).ceil() as usize;
        let corner = vec2((index % columns) as f32, (index / columns) as f32) * PAGE_INSIDE;
        let size = (self.texels - corner).min(Vec2::splat(PAGE_INSIDE));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The quad that paints a page, gutter and all, at `place` in the gallery.
    pub fn stencil(&self, index: usize, place: Vec2) -> Quad {
        let page = self.page(index);
        let is_sprite = self.layer == Layer::Sprites;
        let [first, last] = if is_sprite { [vec2(-1.0, 1.0), vec2(1.0, -1.0)] } else { self.corners };
        let texel = (last - first) / if is_sprite { page.size() } else { self.texels };
        let Landscape { stage, hour, .. } = self.landscape;
        CORNERS.map(|corner| {
            let offset = corner * (page.size() + 2.0 * GUTTER);
            Vertex {
                position: place + offset,
                uv: first + (page.point() + offset - GUTTER) * texel,
                color: [self.layer as u8, stage, hour as u8, if is_sprite { index as u8 } else { 0 }],
                params: [texel.x, first.x, last.y, last.x],
                ..Vertex::default()
            }
        })
    }
}
