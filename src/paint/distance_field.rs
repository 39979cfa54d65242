//! Measures how far each texel lies from a glyph's outline, so that one picture serves every size of text.
//!
//! The texels next to an edge are measured exactly. Each of the rest takes the nearest of the points that its
//! neighbours have found, in one sweep down and one up.

use macroquad::math::{Vec2, vec2};

/// Texels this near an edge are measured exactly.
const EXACT_REACH: f32 = 1.5;

#[derive(Clone, Copy)]
struct Texel {
    /// The nearest point of the outline that is known.
    nearest: Vec2,
    squared_distance: f32,
    /// Whether the outline passes an odd number of times between it and its left neighbour.
    is_crossed: bool,
}

/// Lengths are texels, whose centres are whole numbers.
pub struct DistanceField {
    width: usize,
    texels: Vec<Texel>,
}

impl DistanceField {
    pub fn with_room(texels: usize) -> Self {
        Self { width: 0, texels: Vec::with_capacity(texels) }
    }

    pub fn begin(&mut self, width: usize, height: usize) {
        let far = Texel { nearest: Vec2::splat(1e4), squared_distance: 1e8, is_crossed: false };
        self.width = width;
        self.texels.clear();
        self.texels.resize(width * height, far);
    }

    /// The edge must keep three texels from the field's border.
    pub fn add_edge(&mut self, from: Vec2, to: Vec2) {
        let low = from.min(to);
        let high = from.max(to);
        let along = to - from;
        let projection = along / along.length_squared().max(f32::EPSILON);
        let left = (low.x + 1.0 - EXACT_REACH) as usize;
        let right = (high.x + EXACT_REACH) as usize + 1;
        for y in (low.y + 1.0 - EXACT_REACH) as usize..(high.y + EXACT_REACH) as usize + 1 {
            let row = &mut self.texels[y * self.width..];
            let mut place = vec2(left as f32, y as f32);
            if low.y <= place.y && place.y < high.y {
                row[(from.x + along.x * (place.y - from.y) / along.y) as usize + 1].is_crossed ^= true;
            }
            for texel in &mut row[left..right] {
                texel.offer(place, from + along * (place - from).dot(projection).clamp(0.0, 1.0));
                place.x += 1.0;
            }
        }
    }

    /// Calls `visit` with each texel's column, row and distance, which is negative inside. It leaves out the border.
    pub fn finish(&mut self, mut visit: impl FnMut(usize, usize, f32)) {
        let width = self.width;
        let height = self.texels.len() / width;
        for y in 1..height - 1 {
            let (above, row) = self.texels[(y - 1) * width..][..2 * width].split_at_mut(width);
            sweep(row, above, y as f32);
        }
        for y in (1..height - 1).rev() {
            let (row, below) = self.texels[y * width..][..2 * width].split_at_mut(width);
            sweep(row, below, y as f32);
            let mut is_inside = false;
            for (x, texel) in (1..).zip(&row[1..width - 1]) {
                is_inside ^= texel.is_crossed;
                let distance = texel.squared_distance.sqrt();
                visit(x, y, if is_inside { -distance } else { distance });
            }
        }
    }
}

/// Offers each texel of a row what was found in the row that was swept before, and on either side.
fn sweep(row: &mut [Texel], before: &[Texel], y: f32) {
    let mut place = vec2(0.0, y);
    for x in 1..row.len() - 1 {
        place.x += 1.0;
        let to_left = row[x - 1].nearest;
        let texel = &mut row[x];
        if texel.squared_distance > EXACT_REACH * EXACT_REACH {
            texel.offer(place, to_left);
            texel.offer(place, before[x - 1].nearest);
            texel.offer(place, before[x].nearest);
            texel.offer(place, before[x + 1].nearest);
        }
    }
    let mut to_right = row[row.len() - 1].nearest;
    let inner = 1..row.len() - 1;
    for texel in row[inner].iter_mut().rev() {
        texel.offer(place, to_right);
        to_right = texel.nearest;
        place.x -= 1.0;
    }
}

impl Texel {
    // The web is built for size, which would leave this a call in the innermost loops.
    #[inline(always)]
    fn offer(&mut self, place: Vec2, point: Vec2) {
        let across = point.x - place.x;
        let down = point.y - place.y;
        let squared_distance = across * across + down * down;
        if squared_distance < self.squared_distance {
            self.squared_distance = squared_distance;
            self.nearest = point;
        }
    }
}
