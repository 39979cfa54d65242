//! Where each tile lies in the atlas, and which places have been painted.
//!
//! Every tile has a fixed place at each of four sizes. The GPU paints a place from distance fields when a
//! picture first reads it, so nothing is uploaded and start-up stays short.

use super::batch::{Quad, Vertex};
use super::tiles::{self, Tile};
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

/// The atlas is square, and this many texels wide.
pub const ATLAS_SIDE: u32 = side_for(TILE_COUNT as u32);
/// How far a tile spans from its centre, in half-cells.
pub const TILE_REACH: f32 = 1.1;
/// A tile's side in texels, at each level of detail.
const SIDES: [u32; 4] = [32, 72, 144, 288];
const TILE_COUNT: usize = tiles::ALL.len();
/// The widest texture that old phones can be trusted with.
const LARGEST_SIDE: u32 = 4096;
const _: () = assert!(ATLAS_SIDE <= LARGEST_SIDE, "the atlas has no room for so many tiles");

/// The first row of each level of detail.
const TOPS: [u32; SIDES.len()] = {
    let mut tops = [0; SIDES.len()];
    let mut level = 0;
    while level < tops.len() {
        tops[level] = height_of(TILE_COUNT as u32, level, ATLAS_SIDE);
        level += 1;
    }
    tops
};

/// The height that `tiles` take up at the first `levels` levels. Each level fills whole rows.
const fn height_of(tiles: u32, levels: usize, width: u32) -> u32 {
    if levels == 0 {
        return 0;
    }
    let side = SIDES[levels - 1];
    height_of(tiles, levels - 1, width) + tiles.div_ceil(width / side) * side
}

/// The side of the smallest square that holds this many tiles at every level.
const fn side_for(tiles: u32) -> u32 {
    let mut side = SIDES[SIDES.len() - 1];
    while height_of(tiles, SIDES.len(), side) > side {
        side += 8;
    }
    side
}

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

    /// Its centre in texture coordinates, and the length of a half-cell there.
    pub fn mapping(self) -> (Vec2, f32) {
        let center = self.corner() + self.side() / 2.0;
        (center / ATLAS_SIDE as f32, self.texels_per_half_cell() / ATLAS_SIDE as f32)
    }

    /// In texels.
    fn side(self) -> f32 {
        SIDES[self.level] as f32
    }

    /// The top left one, in texels.
    fn corner(self) -> Vec2 {
        let top = TOPS[self.level];
        let per_row = ATLAS_SIDE / SIDES[self.level];
        let index = self.tile as u32;
        vec2((index % per_row) as f32, (index / per_row) as f32) * self.side() + Vec2::Y * top as f32
    }

    /// The reach ends on the centre of the last texel, so that filtering never reads a neighbour.
    fn texels_per_half_cell(self) -> f32 {
        (self.side() - 1.0) / (2.0 * TILE_REACH)
    }

    /// The quad that paints it.
    fn stencil(self) -> Quad {
        let texel = 1.0 / self.texels_per_half_cell();
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| Vertex {
            position: self.corner() + share * self.side(),
            uv: (share - 0.5) * self.side() * texel,
            params: [texel, f32::from(self.tile as u8), 0.0, 0.0],
            ..Vertex::default()
        })
    }
}

/// A set of places in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSet([[bool; TILE_COUNT]; SIDES.len()]);

impl Default for TileSet {
    fn default() -> Self {
        Self([[false; TILE_COUNT]; SIDES.len()])
    }
}

impl TileSet {
    pub const CAPACITY: usize = SIDES.len() * TILE_COUNT;

    pub fn want(&mut self, place: AtlasPlace) {
        self.0[place.level][place.tile as usize] = true;
    }

    /// Takes in the places of one sheet that are `wanted`, and adds a quad to `stencils` for each that is new.
    pub fn admit(&mut self, wanted: &Self, sheet: Range<usize>, stencils: &mut Vec<Quad>) {
        for (level, (held, wanted)) in self.0.iter_mut().zip(&wanted.0).enumerate() {
            for index in sheet.clone() {
                let tile = tiles::ALL[index];
                if !held[index] && wanted[tile.companions()].contains(&true) {
                    held[index] = true;
                    stencils.push(AtlasPlace { tile, level }.stencil());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atlas_grows_with_its_list_and_is_mostly_full() {
        let texels_per_tile: u32 = SIDES.iter().map(|side| side * side).sum();
        assert!(side_for(32) <= 2048);
        for count in 32..=140 {
            let side = side_for(count);
            assert!(side <= LARGEST_SIDE, "{count} tiles");
            assert!(10 * count * texels_per_tile >= 7 * side * side, "{count} tiles in {side}");
        }
    }
}
