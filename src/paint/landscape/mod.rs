//! Landscapes: what lies behind everything else.
//!
//! A land's shader paints [plates](plate) into the [gallery], a few pages a frame. From then on a frame only lays
//! those pages on the window, with the land's [life] over them.

mod gallery;
mod lands;
mod life;
mod plate;
mod props;
#[cfg(test)]
mod tests;

use super::batch::Vertex;
use super::palette::{mix, rgb};
use super::{Backdrop, Canvas};
use gallery::Showing;
pub(super) use gallery::{GALLERY_SIZE, Gallery};
pub(super) use lands::LANDS;
use lands::Land;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use plate::{Layer, Plate};
pub use props::{Prop, Props};

/// The room that every landmark keeps to, in its land's units, with y up from its foot.
const LANDMARK: Rect = Rect { x: -0.85, y: -0.1, w: 1.7, h: 1.45 };
/// In pixels. Any smaller, and a landscape is only a texture.
const LEAST_UNIT: f32 = 40.0;
/// The share of a tall vista's spare height that goes to the sky.
const SKY_SHARE: f32 = 0.55;
/// In the land's units, the most that its distance slides behind its landmark.
const PARALLAX_REACH: f32 = 0.22;

/// The light that a land is seen in. In the order of `atHour` in `easel.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hour {
    Own,
    Dawn,
    Moonlit,
}

/// A land, as far awake as its stage says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landscape {
    /// Its place in [`LANDS`].
    land: usize,
    stage: u8,
    hour: Hour,
}

impl Default for Landscape {
    fn default() -> Self {
        Self { land: 0, stage: 0, hour: Hour::Own }
    }
}

impl Landscape {
    /// The last stage. A landmark sleeps at 0, and is wide awake at 3.
    pub const FLOURISH: u8 = 4;

    /// Asleep. `key` is a chapter's `scene`.
    pub fn named(key: &str) -> Option<Self> {
        LANDS.iter().position(|land| land.key == key).map(|land| Self { land, ..Self::default() })
    }

    /// Every land, asleep.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANDS.len()).map(|land| Self { land, ..Self::default() })
    }

    pub fn at_stage(self, stage: u8) -> Self {
        Self { stage: stage.min(Self::FLOURISH), ..self }
    }

    pub fn at_hour(self, hour: Hour) -> Self {
        Self { hour, ..self }
    }

    pub fn stage(self) -> u8 {
        self.stage
    }

    pub fn backdrop(self) -> Backdrop {
        match self.hour {
            Hour::Own => self.land().backdrop,
            Hour::Dawn => Backdrop::new(0x2c3a6c, 0x0e1434),
            Hour::Moonlit => Backdrop::new(0x183470, 0x081030),
        }
    }

    /// The colour of its open ground.
    pub fn turf(self) -> Color {
        rgb(self.land().turf)
    }

    /// The colour of its horizon, and so of its mist.
    pub fn haze(self) -> Color {
        match self.hour {
            Hour::Own => rgb(self.land().haze),
            Hour::Dawn => rgb(0xd09890),
            Hour::Moonlit => rgb(0x3f64a8),
        }
    }

    fn land(self) -> &'static Land {
        &LANDS[self.land]
    }
}

/// Where a landscape lies in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The middle of the landmark's foot.
    pub origin: Vec2,
    /// Pixels to one of the land's units.
    pub unit: f32,
}

impl Framing {
    /// With the landmark as large as `vista` can hold.
    pub fn within(vista: Rect) -> Self {
        let unit = (vista.size() / LANDMARK.size()).min_element().max(LEAST_UNIT);
        let spare = (vista.h - LANDMARK.h * unit).max(0.0);
        let below = spare * (1.0 - SKY_SHARE) - LANDMARK.y * unit;
        Self { origin: vec2(vista.center().x, vista.bottom() - below), unit }
    }

    pub fn landmark(self) -> Rect {
        let corner = self.place(vec2(LANDMARK.x, LANDMARK.bottom()));
        Rect::new(corner.x, corner.y, LANDMARK.w * self.unit, LANDMARK.h * self.unit)
    }

    fn place(self, point: Vec2) -> Vec2 {
        self.origin + point * vec2(self.unit, -self.unit)
    }

    fn trace_back(self, point: Vec2) -> Vec2 {
        (point - self.origin) / vec2(self.unit, -self.unit)
    }
}

impl Canvas {
    /// Without scenery, each landscape is only its sky's colours.
    pub fn set_scenery(&mut self, is_shown: bool) {
        self.gallery.set_closed(!is_shown);
    }

    /// Fills the window, with the landmark inside `vista`. Call it after [`Self::set_time`], and before any other
    /// scenery, with a fresh pen. Until it is painted the last frame's landscape stays, or else its sky's colours stand in.
    pub fn landscape(&mut self, landscape: Landscape, vista: Rect) {
        let window = Rect::new(0.0, 0.0, self.size.x, self.size.y);
        let framing = Framing::within(vista);
        let props = self.props(landscape);
        let showing = self.want(Layer::Whole, landscape, framing, window);
        if !showing.is_solid() {
            self.stand_in(landscape, framing, window);
        }
        self.hang(showing, window);
        self.picture_quads = self.scenery.quads.len();
        let pixels = (self.size * self.pixel_ratio()).round();
        self.is_picture_exact =
            showing.opacity == 1.0 && showing.own.is_some_and(|own| own.plate.texels == pixels);
        self.life(&props, showing, framing, window);
    }

    /// A landmark and its sky across `band`, with no foreground. As `slide` goes from −1 to 1 the distance sinks
    /// behind the landmark. Move it with the pen: other arguments mean another painting.
    pub fn vista(&mut self, landscape: Landscape, band: Rect, framing: Framing, slide: f32) {
        let pen = self.save();
        self.clip(band);
        let reach = PARALLAX_REACH * framing.unit;
        let sky = Rect { y: band.y - reach, h: framing.origin.y - band.y + 3.5 * reach, ..band };
        let props = self.props(landscape);
        let far = self.want(Layer::Far, landscape, framing, sky);
        let near = self.want(Layer::Near, landscape, framing, band);
        if !(far.is_solid() && near.is_solid()) {
            self.stand_in(landscape, framing, band);
        }
        self.hang(far, sky.offset(Vec2::Y * reach * slide.clamp(-1.0, 1.0)));
        self.hang(near, band);
        self.life(&props, near, framing, band);
        self.restore(pen);
    }

    /// A plain gradient among the scenery.
    pub fn wash(&mut self, rect: Rect, top: Color, bottom: Color) {
        let corners = [(rect.left(), rect.top(), top), (rect.right(), rect.top(), top)];
        let [top_left, top_right] = corners.map(|(x, y, color)| Vertex {
            position: vec2(x, y),
            uv: gallery::WHITE_TEXEL,
            color: self.ink(color),
            ..Vertex::default()
        });
        let lowered = |vertex: Vertex| Vertex {
            position: vertex.position.with_y(rect.bottom()),
            color: self.ink(bottom),
            ..vertex
        };
        self.push_scenery([top_left, top_right, lowered(top_right), lowered(top_left)]);
    }

    fn want(&mut self, layer: Layer, landscape: Landscape, framing: Framing, area: Rect) -> Showing {
        self.gallery.want(Plate::of(layer, landscape, framing, area, self.pixel_ratio()))
    }

    fn stand_in(&mut self, landscape: Landscape, framing: Framing, area: Rect) {
        let Backdrop { top, bottom } = landscape.backdrop();
        let glow = mix(top, landscape.haze(), 0.6);
        let horizon = framing.origin.y.max(area.top()).min(area.bottom());
        let dusk = (horizon + 0.5 * framing.unit).min(area.bottom());
        self.wash(Rect { h: horizon - area.y, ..area }, top, glow);
        self.wash(Rect { y: horizon, h: dusk - horizon, ..area }, glow, top);
        self.wash(Rect { y: dusk, h: area.bottom() - dusk, ..area }, top, bottom);
    }

    fn hang(&mut self, showing: Showing, area: Rect) {
        let paintings = [(showing.understudy, 1.0), (showing.own, showing.opacity)];
        for (painting, opacity) in paintings {
            let Some(painting) = painting else { continue };
            let color = self.ink(WHITE.with_alpha(opacity));
            for index in 0..painting.plate.page_count() {
                let texels = painting.plate.page(index);
                let scale = area.size() / painting.plate.texels;
                self.push_scenery(CORNERS.map(|corner| Vertex {
                    position: area.point() + (texels.point() + corner * texels.size()) * scale,
                    uv: painting.uv(index, corner),
                    color,
                    ..Vertex::default()
                }));
            }
        }
    }
}

const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
