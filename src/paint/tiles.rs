//! The atlas of tiles: what each one shows, where it lies, and which shader paints it.
//!
//! Every tile has a fixed place at each of four sizes. The GPU paints a place from distance fields when a
//! picture first reads it, so nothing is uploaded and start-up stays short.

use super::batch::{Quad, Vertex};
use crate::board;
use macroquad::math::{Vec2, vec2};

/// The atlas is square, and this many texels wide.
pub const ATLAS_SIDE: u32 = 2048;
/// How far a tile spans from its centre, in half-cells.
pub const TILE_REACH: f32 = 1.1;
/// A tile's side in texels, at each level of detail.
const SIDES: [u32; 4] = [32, 72, 144, 288];
const TILE_COUNT: u32 = 32;

/// A picture in the atlas. The shaders number theirs in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u32);

impl Tile {
    /// A gem's box without its table, for specials.
    pub const SETTING: Self = Self(12);
    pub const ARROWS: Self = Self(13);
    pub const BOMB: Self = Self(14);
    pub const BURST: Self = Self(15);
    pub const RAINBOW: Self = Self(16);
    pub const GLASS: Self = Self(17);
    pub const TWINKLE: Self = Self(18);

    const FIRST_CRATE: Self = Self(19);
    const FIRST_ICE: Self = Self(22);
    pub const MOSS: Self = Self(24);
    pub const KEY: Self = Self(25);
    pub const CHAIN: Self = Self(26);

    pub const STAR: Self = Self(27);
    pub const EMPTY_STAR: Self = Self(28);
    pub const PADLOCK: Self = Self(29);
    pub const HAND: Self = Self(30);
    pub const FLAME: Self = Self(31);

    pub fn boxed_gem(kind: board::Color) -> Self {
        Self(kind as u32)
    }

    pub fn shaped_gem(kind: board::Color) -> Self {
        Self(6 + kind as u32)
    }

    pub fn crate_with(hits: u8) -> Self {
        Self(Self::FIRST_CRATE.0 + u32::from(hits.clamp(1, 3)) - 1)
    }

    pub fn ice_with(layers: u8) -> Self {
        Self(Self::FIRST_ICE.0 + u32::from(layers.clamp(1, 2)) - 1)
    }
}

/// The tiles of `jewels.glsl`, `blockers.glsl` and `badges.glsl`.
pub const SHEETS: [std::ops::Range<u32>; 3] =
    [0..Tile::FIRST_CRATE.0, Tile::FIRST_CRATE.0..Tile::STAR.0, Tile::STAR.0..TILE_COUNT];

/// One tile at one level of detail.
#[derive(Clone, Copy, Debug)]
pub struct AtlasPlace {
    tile: Tile,
    level: usize,
}

impl AtlasPlace {
    /// The smallest that gives a cell this many texels, or else the largest.
    pub fn new(tile: Tile, texels_per_cell: f32) -> Self {
        let level = SIDES.iter().position(|&side| side as f32 >= texels_per_cell * TILE_REACH);
        Self { tile, level: level.unwrap_or(SIDES.len() - 1) }
    }

    /// Its top left corner and its side, in texels. Each level fills whole rows.
    pub fn square(self) -> (Vec2, f32) {
        let top: u32 =
            SIDES[..self.level].iter().map(|side| TILE_COUNT.div_ceil(ATLAS_SIDE / side) * side).sum();
        let side = SIDES[self.level];
        let per_row = ATLAS_SIDE / side;
        (
            vec2((self.tile.0 % per_row * side) as f32, (top + self.tile.0 / per_row * side) as f32),
            side as f32,
        )
    }

    /// Its centre in texture coordinates, and the length of a half-cell there.
    pub fn mapping(self) -> (Vec2, f32) {
        let (corner, side) = self.square();
        ((corner + side / 2.0) / ATLAS_SIDE as f32, Self::texels_per_half_cell(side) / ATLAS_SIDE as f32)
    }

    /// The reach ends on the centre of the last texel, so that filtering never reads a neighbour.
    fn texels_per_half_cell(side: f32) -> f32 {
        (side - 1.0) / (2.0 * TILE_REACH)
    }

    /// The quad that paints it, for the shader whose first tile is `first`.
    fn stencil(self, first: u32) -> Quad {
        let (corner, side) = self.square();
        let texel = 1.0 / Self::texels_per_half_cell(side);
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| Vertex {
            position: corner + share * side,
            uv: (share - 0.5) * side * texel,
            params: [texel, (self.tile.0 - first) as f32, 0.0, 0.0],
            ..Vertex::default()
        })
    }
}

/// A set of slots: for each level, one bit a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileSet([u32; SIDES.len()]);

impl TileSet {
    pub const CAPACITY: usize = SIDES.len() * TILE_COUNT as usize;

    /// Adds a slot. Blockers and badges are few, so each brings its whole sheet: in mid-play, then, only the
    /// jewels' shader still has tiles to paint.
    pub fn want(&mut self, slot: AtlasPlace) {
        let sheet = SHEETS[1..].iter().find(|sheet| sheet.contains(&slot.tile.0));
        self.0[slot.level] |= sheet.map_or(1 << slot.tile.0, |sheet| ((1 << sheet.len()) - 1) << sheet.start);
    }

    fn contains(&self, slot: AtlasPlace) -> bool {
        self.0[slot.level] & (1 << slot.tile.0) != 0
    }

    /// Takes in the slots of one sheet that are `wanted`, and adds a quad to `stencils` for each that is new.
    pub fn admit(&mut self, wanted: &Self, sheet: std::ops::Range<u32>, stencils: &mut Vec<Quad>) {
        for level in 0..SIDES.len() {
            for slot in sheet.clone().map(|index| AtlasPlace { tile: Tile(index), level }) {
                if wanted.contains(slot) && !self.contains(slot) {
                    self.0[level] |= 1 << slot.tile.0;
                    stencils.push(slot.stencil(sheet.start));
                }
            }
        }
    }
}
