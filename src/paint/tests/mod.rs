//! What a canvas holds after drawing, checked without a GPU.

mod canvas;
mod glsl;
mod glyphs;
mod kept;
mod pieces;
mod shapes;
mod text;

use super::batch::Quad;
use super::canvas::Pass;
use super::*;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

const WINDOW: Vec2 = vec2(1000.0, 1000.0);

fn blank() -> Canvas {
    let mut canvas = Canvas::new();
    canvas.begin(WINDOW, 1.0);
    canvas
}

fn quads(canvas: &Canvas, pass: Pass) -> &[Quad] {
    &canvas.batches[Tier::Scene as usize][pass as usize].quads
}

/// The least and greatest corners of everything in a batch.
fn extent(quads: &[Quad]) -> (Vec2, Vec2) {
    let corners = quads.as_flattened().iter().map(|vertex| vertex.position);
    corners.fold((Vec2::MAX, Vec2::MIN), |(low, high), corner| (low.min(corner), high.max(corner)))
}

fn area(quads: &[Quad]) -> f32 {
    quads
        .iter()
        .map(|[a, b, c, d]| (c.position - a.position).perp_dot(d.position - b.position).abs() / 2.0)
        .sum()
}

/// The `uv` that the GPU would give a point, if the point is within the quad.
fn uv_at(quad: &Quad, point: Vec2) -> Option<Vec2> {
    [[0, 1, 2], [0, 2, 3]].into_iter().find_map(|triangle| {
        let [a, b, c] = triangle.map(|corner| quad[corner]);
        let to_b = b.position - a.position;
        let to_c = c.position - a.position;
        let to_point = point - a.position;
        let weights = vec2(to_point.perp_dot(to_c), to_b.perp_dot(to_point)) / to_b.perp_dot(to_c);
        (weights.x >= 0.0 && weights.y >= 0.0 && weights.x + weights.y <= 1.0)
            .then(|| a.uv + (b.uv - a.uv) * weights.x + (c.uv - a.uv) * weights.y)
    })
}

/// The opacity that `shape.glsl` leaves at a point, with the nearest texel of the glyph atlas.
fn opacity_at(canvas: &Canvas, point: Vec2) -> f32 {
    quads(canvas, Pass::Shapes).iter().fold(0.0, |beneath, quad| {
        let Some(uv) = uv_at(quad, point) else { return beneath };
        let measure = if quad[0].accent[0] == 0 {
            uv.max(Vec2::ZERO).length()
        } else {
            let texel = uv * glyph_atlas::SIDE as f32;
            let first = 4 * (texel.y as usize * glyph_atlas::SIDE + texel.x as usize);
            f32::from(canvas.glyphs.texels[first + usize::from(quad[0].accent[0] - 1)]) / 255.0
        };
        let [outer_slope, outer, inner_slope, inner] = quad[0].params;
        let cover =
            (measure * outer_slope + outer).clamp(0.0, 1.0) * (measure * inner_slope + inner).clamp(0.0, 1.0);
        let alpha = f32::from(quad[0].color[3]) / 255.0 * cover * cover * (3.0 - 2.0 * cover);
        beneath + alpha * (1.0 - beneath)
    })
}
