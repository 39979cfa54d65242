//! The quads of one draw call, and cutting them to a rectangle.

use macroquad::math::Vec2;
use std::ops::{Deref, Range};

/// All materials share this layout; each shader says what it keeps in `uv`, `accent` and `params`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec2,
    pub uv: Vec2,
    pub color: [u8; 4],
    pub accent: [u8; 4],
    pub params: [f32; 4],
}

impl Vertex {
    /// `accent` and `params` are the same all over a quad.
    fn toward(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            let from = f32::from(self.color[index]);
            let to = f32::from(other.color[index]);
            (from + (to - from) * share + 0.5) as u8
        };
        Self {
            position: self.position.lerp(other.position, share),
            uv: self.uv.lerp(other.uv, share),
            color: [0, 1, 2, 3].map(channel),
            ..self
        }
    }
}

/// Four corners in order round the edge.
pub type Quad = [Vertex; 4];

/// [`Vec2::from_angle`], without its sine and cosine for the many sprites that stand upright.
pub fn rotation(angle: f32) -> Vec2 {
    if angle == 0.0 { Vec2::X } else { Vec2::from_angle(angle) }
}

/// A rectangle by its least and greatest corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub low: Vec2,
    pub high: Vec2,
}

impl Bounds {
    #[inline(always)]
    fn holds(&self, point: Vec2) -> bool {
        point.x >= self.low.x && point.y >= self.low.y && point.x <= self.high.x && point.y <= self.high.y
    }
}

/// A quad gains at most one corner from each side of the clip, or two if it is not convex.
const MAX_CORNERS: usize = 12;

/// A list whose quads outlast [`Self::clear`] until they are written over, so that a frame can take the last one's back.
pub struct Quads {
    stored: Vec<Quad>,
    count: usize,
}

impl Quads {
    pub fn clear(&mut self) {
        self.count = 0;
    }

    fn push(&mut self, quad: Quad) {
        match self.stored.get_mut(self.count) {
            Some(place) => *place = quad,
            None => self.stored.push(quad),
        }
        self.count += 1;
    }

    /// Adds the quads that lay in this range before the last `clear`. False if some have been written over.
    pub fn take_back(&mut self, old: Range<usize>) -> bool {
        if old.start < self.count {
            return false;
        }
        if old.start > self.count {
            self.stored.copy_within(old.clone(), self.count);
        }
        self.count += old.len();
        true
    }
}

impl Deref for Quads {
    type Target = [Quad];

    fn deref(&self) -> &[Quad] {
        &self.stored[..self.count]
    }
}

pub struct Batch {
    pub quads: Quads,
}

impl Batch {
    pub fn with_room(quads: usize) -> Self {
        Self { quads: Quads { stored: Vec::with_capacity(quads), count: 0 } }
    }

    /// Adds the part of `quad` within `clip`. Clipping here, not with the scissor, keeps the batch whole.
    pub fn push(&mut self, quad: &Quad, clip: Bounds) {
        let [a, b, c, d] = [quad[0].position, quad[1].position, quad[2].position, quad[3].position];
        // Nearly every quad lies wholly inside. Four comparisons are cheaper than finding its bounds.
        if clip.holds(a) && clip.holds(b) && clip.holds(c) && clip.holds(d) {
            if (c - a).perp_dot(d - b) != 0.0 {
                self.quads.push(*quad);
            }
            return;
        }
        let low = a.min(b).min(c.min(d));
        let high = a.max(b).max(c.max(d));
        if low.max(clip.low).cmplt(high.min(clip.high)).all() && (a + b + c + d).is_finite() {
            self.push_cut(*quad, clip);
        }
    }

    /// Sutherland and Hodgman's method, then a fan of quads.
    #[inline(never)]
    fn push_cut(&mut self, quad: Quad, clip: Bounds) {
        let mut corners = [quad[0]; MAX_CORNERS];
        corners[..4].copy_from_slice(&quad);
        let mut count = 4;
        let sides =
            [(0, 1.0, clip.low.x), (1, 1.0, clip.low.y), (0, -1.0, clip.high.x), (1, -1.0, clip.high.y)];
        for (axis, inward, edge) in sides {
            if corners[..count].iter().all(|vertex| (vertex.position[axis] - edge) * inward >= 0.0) {
                continue;
            }
            let before = corners;
            let before_count = count;
            count = 0;
            let mut keep = |vertex| {
                if count < MAX_CORNERS {
                    corners[count] = vertex;
                    count += 1;
                }
            };
            for index in 0..before_count {
                let from = before[index];
                let to = before[(index + 1) % before_count];
                let [from_depth, to_depth] = [from, to].map(|vertex| (vertex.position[axis] - edge) * inward);
                if from_depth >= 0.0 {
                    keep(from);
                }
                if from_depth * to_depth < 0.0 {
                    let mut crossing = from.toward(to, from_depth / (from_depth - to_depth));
                    crossing.position[axis] = edge;
                    keep(crossing);
                }
            }
        }
        for index in (1..count.saturating_sub(1)).step_by(2) {
            self.quads.push([
                corners[0],
                corners[index],
                corners[index + 1],
                corners[(index + 2).min(count - 1)],
            ]);
        }
    }
}
