//! Turns the font's outlines into one texture of distance fields, so that text is sharp at any size.

use super::font::{ATLAS_WIDTH, Font, OUTER_REACH, Outline, TEXELS_PER_EM};
use macroquad::math::{Vec2, vec2};

/// How far the field reaches inside an outline, in texels.
const INNER_REACH: f32 = 4.0;
/// A texel of value `v` (0 to 1) lies `FIELD_START + v * FIELD_SPAN` ems outside the outline.
pub const FIELD_START: f32 = -INNER_REACH / TEXELS_PER_EM;
pub const FIELD_SPAN: f32 = (INNER_REACH + OUTER_REACH) / TEXELS_PER_EM;

/// One grey RGBA texel for each place in the atlas: no one-channel format is common to all platforms.
pub fn paint(font: &Font) -> Vec<[u8; 4]> {
    let mut atlas = vec![[u8::MAX; 4]; ATLAS_WIDTH * font.atlas_height];
    for outline in &font.outlines {
        let field = Field::of(outline);
        let corner = outline.texels.y as usize * ATLAS_WIDTH + outline.texels.x as usize;
        let rows = field.squared_distances.chunks(field.width).zip(field.crossings.chunks(field.width));
        for (row, (squares, crossings)) in rows.enumerate() {
            let mut inside = false;
            let texels = &mut atlas[corner + row * ATLAS_WIDTH..];
            for ((texel, squared), crossed) in texels.iter_mut().zip(squares).zip(crossings) {
                inside ^= crossed;
                let distance = if inside { -squared.sqrt() } else { squared.sqrt() };
                *texel = [((distance + INNER_REACH) * (255.0 / (INNER_REACH + OUTER_REACH)) + 0.5) as u8; 4];
            }
        }
    }
    atlas
}

struct Field {
    width: usize,
    squared_distances: Vec<f32>,
    /// Whether the outline passes an odd number of times between a texel and its left neighbour.
    crossings: Vec<bool>,
}

impl Field {
    fn of(outline: &Outline) -> Self {
        let width = outline.texels.w as usize;
        let height = outline.texels.h as usize;
        let mut field = Self {
            width,
            squared_distances: vec![OUTER_REACH * OUTER_REACH; width * height],
            crossings: vec![false; width * height],
        };
        for edge in &outline.edges {
            // In these units the centres of texels are whole numbers.
            let [from, to] = edge.map(|point| (point - outline.bounds.point()) * TEXELS_PER_EM - 0.5);
            field.measure(from, to, height);
            field.cross(from, to);
        }
        field
    }

    /// Visits only the texels within reach of the edge, which is what keeps start-up short.
    fn measure(&mut self, from: Vec2, to: Vec2, height: usize) {
        let low = from.min(to) - (OUTER_REACH - 1.0);
        let high = from.max(to) + (OUTER_REACH + 1.0);
        let along = to - from;
        let projection = along / along.length_squared().max(f32::EPSILON);
        let left = low.x as usize;
        let right = self.width.min(high.x as usize);
        for row in low.y as usize..height.min(high.y as usize) {
            let mut offset = vec2(left as f32, row as f32) - from;
            for nearest in &mut self.squared_distances[row * self.width..][left..right] {
                let squared = (offset - along * offset.dot(projection).clamp(0.0, 1.0)).length_squared();
                *nearest = if squared < *nearest { squared } else { *nearest };
                offset.x += 1.0;
            }
        }
    }

    fn cross(&mut self, from: Vec2, to: Vec2) {
        for row in from.y.min(to.y).ceil() as usize..from.y.max(to.y).ceil() as usize {
            let x = from.x + (to.x - from.x) * (row as f32 - from.y) / (to.y - from.y);
            self.crossings[row * self.width + x.ceil() as usize] ^= true;
        }
    }
}
