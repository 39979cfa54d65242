//! A land's sprites: what stands on the map, its road, and the parts that move.

use super::gallery::Painting;
use super::plate::Plate;
use super::{CORNERS, Landscape};
use crate::paint::Canvas;
use crate::paint::batch::Vertex;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// In the order of `sprite` in `easel.glsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    /// A tree, or what grows in its place.
    Growth,
    Boulder,
    Curio,
    Waymark,
    FirstPart,
    SecondPart,
    Road,
    Knoll,
    /// White, to be tinted. Under the ground it is a shelf of rock.
    Cloud,
    /// White, and it only adds light.
    Glow,
}

impl Prop {
    pub(super) const ALL: [Self; 10] = [
        Self::Growth,
        Self::Boulder,
        Self::Curio,
        Self::Waymark,
        Self::FirstPart,
        Self::SecondPart,
        Self::Road,
        Self::Knoll,
        Self::Cloud,
        Self::Glow,
    ];
    /// The first four stand this far down their squares.
    pub const FOOT: f32 = 0.875;

    /// In pixels. It is painted at about the size that it is seen at, since the gallery has no mipmaps.
    pub(super) fn usual_size(self) -> f32 {
        match self {
            Self::Growth => 170.0,
            Self::Boulder | Self::Curio | Self::Waymark | Self::FirstPart => 110.0,
            Self::SecondPart | Self::Road => 64.0,
            Self::Knoll | Self::Cloud => 256.0,
            Self::Glow => 32.0,
        }
    }
}

/// A land's sprites, as far as this frame has them. Nothing is drawn of them until they are painted.
#[derive(Clone, Copy, Debug)]
pub struct Props {
    pub(super) landscape: Landscape,
    painting: Option<Painting>,
    opacity: f32,
}

impl Canvas {
    pub fn props(&mut self, landscape: Landscape) -> Props {
        let showing = self.gallery.want(Plate::sprites(landscape, self.pixel_ratio()));
        let opacity = if showing.is_solid() { 1.0 } else { showing.opacity };
        Props { landscape, painting: showing.own.or(showing.understudy), opacity }
    }

    pub fn prop(&mut self, props: &Props, prop: Prop, rect: Rect, tint: Color) {
        self.sprite(props, prop, CORNERS.map(|corner| rect.point() + corner * rect.size()), [0.0, 1.0], tint);
    }

    /// A piece of road between two cross-sections. `along` says what part of the pattern it shows, from 0 to 1.
    pub fn road(&mut self, props: &Props, from: [Vec2; 2], to: [Vec2; 2], along: [f32; 2], tint: Color) {
        self.sprite(props, Prop::Road, [from[0], from[1], to[1], to[0]], along, tint);
    }

    pub(super) fn sprite(
        &mut self,
        props: &Props,
        prop: Prop,
        corners: [Vec2; 4],
        rows: [f32; 2],
        tint: Color,
    ) {
        let Some(painting) = &props.painting else { return };
        let color = self.ink(tint.with_alpha(tint.a * props.opacity));
        let first = painting.uv(prop as usize, vec2(0.0, rows[0]));
        let last = painting.uv(prop as usize, vec2(1.0, rows[1]));
        self.push_scenery(std::array::from_fn(|index| Vertex {
            position: corners[index],
            uv: first + CORNERS[index] * (last - first),
            color,
            accent: [u8::from(prop == Prop::Glow), 0, 0, 0],
            ..Vertex::default()
        }));
    }
}
