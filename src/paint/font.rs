//! The typeface and the icons: their outlines, metrics and places in the glyph atlas.
//!
//! `assets/font/bake.py` writes the data and describes its format. Lengths here are ems, with y down.

use macroquad::math::{Rect, Vec2, vec2};
use std::sync::LazyLock;

pub const CAP_HEIGHT: f32 = 0.7;
pub const TEXELS_PER_EM: f32 = 56.0;
pub const ATLAS_WIDTH: usize = 1024;
/// How far the distance field reaches outside an outline, in texels.
pub const OUTER_REACH: f32 = 10.0;
pub const FIRST_ICON: u32 = 0xE000;

const EMS_PER_STEP: f32 = 1.0 / 500.0;
/// How far a flattened curve may stray from the true one.
const FLATNESS: f32 = 0.0007;

pub static FONT: LazyLock<Font> =
    LazyLock::new(|| Font::read(include_bytes!("../../assets/font/glyphs.bin")));

pub struct Font {
    pub outlines: Vec<Outline>,
    pub atlas_height: usize,
    /// In order of code point. The last stands for every character that is missing.
    glyphs: Vec<Glyph>,
    kerning: Vec<f32>,
    kerning_columns: usize,
}

pub struct Outline {
    pub edges: Vec<[Vec2; 2]>,
    /// The part of the plane that its distance field covers.
    pub bounds: Rect,
    /// Where that field lies in the atlas, in whole texels.
    pub texels: Rect,
}

pub struct Glyph {
    code: u32,
    pub advance: f32,
    kerning_row: usize,
    kerning_column: usize,
    /// Outlines and their offsets: an accented letter has two.
    pub parts: Vec<(usize, Vec2)>,
}

impl Font {
    pub fn glyph(&self, code: u32) -> &Glyph {
        // ASCII comes first and has no gaps, so nearly every letter needs no search.
        let direct = self.glyphs.get(code.wrapping_sub(' '.into()) as usize);
        if let Some(glyph) = direct.filter(|glyph| glyph.code == code) {
            return glyph;
        }
        let found = self.glyphs.binary_search_by_key(&code, |glyph| glyph.code);
        &self.glyphs[found.unwrap_or(self.glyphs.len() - 1)]
    }

    pub fn kerning(&self, left: &Glyph, right: &Glyph) -> f32 {
        self.kerning[left.kerning_row * self.kerning_columns + right.kerning_column]
    }

    fn read(bytes: &[u8]) -> Self {
        let mut reader = Reader(bytes.iter());
        let mut shelves = Shelves::default();
        let outlines = reader.list(|reader| shelves.place(reader.edges()));
        let mut code = 0;
        let glyphs = reader.list(|reader| {
            code += reader.count() as u32;
            Glyph {
                code,
                advance: reader.length(),
                kerning_row: reader.count(),
                kerning_column: reader.count(),
                parts: reader.list(|reader| (reader.count(), vec2(reader.length(), -reader.length()))),
            }
        });
        let kerning_columns = reader.count();
        let kerning = reader.list(Reader::length);
        Self { outlines, atlas_height: shelves.bottom as usize, glyphs, kerning, kerning_columns }
    }
}

/// Fills the atlas row by row.
#[derive(Default)]
struct Shelves {
    next: Vec2,
    bottom: f32,
}

impl Shelves {
    fn place(&mut self, edges: Vec<[Vec2; 2]>) -> Outline {
        let (low, high) = edges
            .iter()
            .fold((Vec2::MAX, Vec2::MIN), |(low, high), edge| (low.min(edge[0]), high.max(edge[0])));
        let size = ((high - low) * TEXELS_PER_EM + 2.0 * OUTER_REACH).ceil();
        if self.next.x + size.x > ATLAS_WIDTH as f32 {
            self.next = vec2(0.0, self.bottom);
        }
        let texels = Rect::new(self.next.x, self.next.y, size.x, size.y);
        self.next.x += size.x;
        self.bottom = self.bottom.max(texels.bottom());
        let corner = low - OUTER_REACH / TEXELS_PER_EM;
        let extent = size / TEXELS_PER_EM;
        Outline { edges, bounds: Rect::new(corner.x, corner.y, extent.x, extent.y), texels }
    }
}

struct Reader<'a>(std::slice::Iter<'a, u8>);

impl Reader<'_> {
    fn number(&mut self) -> i32 {
        let mut zigzag = 0;
        for (index, byte) in self.0.by_ref().enumerate() {
            zigzag |= i32::from(byte & 0x7f) << (7 * index);
            if byte & 0x80 == 0 {
                break;
            }
        }
        (zigzag >> 1) ^ -(zigzag & 1)
    }

    fn count(&mut self) -> usize {
        self.number() as usize
    }

    fn length(&mut self) -> f32 {
        self.number() as f32 * EMS_PER_STEP
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.count()).map(|_| item(self)).collect()
    }

    fn edges(&mut self) -> Vec<[Vec2; 2]> {
        let mut edges = Vec::new();
        let mut steps = Vec2::ZERO;
        for _ in 0..self.count() {
            let contour = self.list(|reader| {
                let x_and_flag = reader.number();
                steps += vec2((x_and_flag >> 1) as f32, -reader.number() as f32);
                (steps * EMS_PER_STEP, x_and_flag & 1 == 1)
            });
            flatten(&contour, &mut edges);
        }
        edges
    }
}

/// Cuts a TrueType contour, whose points are on the curve or control it, into straight edges.
fn flatten(contour: &[(Vec2, bool)], edges: &mut Vec<[Vec2; 2]>) {
    for (index, &(point, is_on_curve)) in contour.iter().enumerate() {
        let before = contour[(index + contour.len() - 1) % contour.len()];
        let after = contour[(index + 1) % contour.len()];
        if is_on_curve {
            if after.1 {
                edges.push([point, after.0]);
            }
            continue;
        }
        // Between two control points lies an unwritten point on the curve.
        let [start, end] = [before, after].map(|(other, on)| if on { other } else { (other + point) / 2.0 });
        let pieces = ((start + end - 2.0 * point).length() / (4.0 * FLATNESS)).sqrt().ceil().max(1.0) as u32;
        let mut from = start;
        for piece in 1..pieces {
            let along = piece as f32 / pieces as f32;
            let to = start.lerp(point, along).lerp(point.lerp(end, along), along);
            edges.push([from, to]);
            from = to;
        }
        edges.push([from, end]);
    }
}
