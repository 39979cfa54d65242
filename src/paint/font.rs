//! Reads one file of glyphs: the base font with its icons, or a pack.
//!
//! `assets/font/bake.py` writes the files and describes their format. Lengths here are ems, with y down.

use macroquad::math::{Rect, Vec2, vec2};

pub const CAP_HEIGHT: f32 = 0.7;
pub const FIRST_ICON: u32 = 0xE000;
/// In one file.
pub const MOST_OUTLINES: usize = 2048;
/// The greatest width or height of an outline.
pub const LARGEST_OUTLINE: f32 = 2.0;
/// In one outline.
const MOST_POINTS: usize = 512;

const EMS_PER_STEP: f32 = 1.0 / 500.0;
/// How far a flattened curve may stray from the true one.
const FLATNESS: f32 = 0.0007;

#[derive(Default)]
pub struct Font {
    /// 0 for the base font, and from 1 for the packs.
    pub number: usize,
    pub outlines: Vec<Outline>,
    /// In order of code point.
    glyphs: Vec<Glyph>,
    parts: Vec<Part>,
    kerning: Vec<f32>,
    kerning_columns: usize,
}

pub struct Outline {
    pub bounds: Rect,
    /// The file from its first contour on.
    contours: Reader,
}

pub struct Glyph {
    code: usize,
    pub advance: f32,
    kerning_row: usize,
    kerning_column: usize,
    parts: std::ops::Range<usize>,
}

/// An outline's index, and its offset in a glyph. An accented letter has two.
pub type Part = (usize, Vec2);

impl Font {
    /// `None` unless the file is whole, and all that it refers to is in it.
    pub fn read(bytes: &'static [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let mut font = Self { number: reader.count()?, ..Self::default() };
        for _ in 0..reader.count_to(MOST_OUTLINES)? {
            font.outlines.push(reader.outline()?);
        }
        let mut code = 0;
        for _ in 0..reader.count()? {
            code += reader.count_to(char::MAX as usize - code)?;
            let advance = reader.length()?;
            let kerning_row = reader.count_to(MOST_OUTLINES)?;
            let kerning_column = reader.count_to(MOST_OUTLINES)?;
            let first_part = font.parts.len();
            for _ in 0..reader.count_to(8)? {
                let outline = reader.count().filter(|&outline| outline < font.outlines.len())?;
                font.parts.push((outline, vec2(reader.length()?, -reader.length()?)));
            }
            let parts = first_part..font.parts.len();
            font.glyphs.push(Glyph { code, advance, kerning_row, kerning_column, parts });
        }
        font.kerning_columns = reader.count_to(MOST_OUTLINES)?;
        for _ in 0..reader.count()? {
            font.kerning.push(reader.length()?);
        }
        reader.0.is_empty().then_some(font)
    }

    pub fn glyph(&self, code: u32) -> Option<&Glyph> {
        let code = code as usize;
        // The base font opens with ASCII, which has no gaps, so most letters need no search.
        let direct = self.glyphs.get(code.wrapping_sub(' ' as usize)).filter(|glyph| glyph.code == code);
        direct.or_else(|| self.glyphs.get(self.glyphs.binary_search_by_key(&code, |glyph| glyph.code).ok()?))
    }

    pub fn parts(&self, glyph: &Glyph) -> &[Part] {
        &self.parts[glyph.parts.clone()]
    }

    pub fn kerning(&self, left: &Glyph, right: &Glyph) -> f32 {
        *self.kerning.get(left.kerning_row * self.kerning_columns + right.kerning_column).unwrap_or(&0.0)
    }
}

/// A point of a TrueType contour, and whether it lies on the curve or controls it.
type Point = (Vec2, bool);

impl Outline {
    /// Cuts it into straight edges, which all lie within its bounds.
    pub fn for_each_edge(&self, visit: &mut dyn FnMut(Vec2, Vec2)) {
        self.contours.clone().contours(&mut |contour| flatten(contour, visit));
    }
}

/// What is left of a file.
#[derive(Clone)]
struct Reader(&'static [u8]);

impl Reader {
    fn number(&mut self) -> Option<i32> {
        let mut zigzag = 0;
        for shift in [0, 7, 14] {
            let byte = self.0.split_off_first()?;
            zigzag |= i32::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                return Some((zigzag >> 1) ^ -(zigzag & 1));
            }
        }
        None
    }

    fn count(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    fn count_to(&mut self, most: usize) -> Option<usize> {
        self.count().filter(|&count| count <= most)
    }

    fn length(&mut self) -> Option<f32> {
        Some(self.number()? as f32 * EMS_PER_STEP)
    }

    fn outline(&mut self) -> Option<Outline> {
        let contours = self.clone();
        let mut low = Vec2::MAX;
        let mut high = Vec2::MIN;
        self.contours(&mut |contour| {
            for &(point, _) in contour {
                low = low.min(point);
                high = high.max(point);
            }
        })?;
        let size = high - low;
        let is_sound = size.min_element() >= 0.0
            && size.max_element() <= LARGEST_OUTLINE
            && low.abs().max_element() <= LARGEST_OUTLINE;
        is_sound.then_some(Outline { bounds: Rect::new(low.x, low.y, size.x, size.y), contours })
    }

    fn contours(&mut self, visit: &mut dyn FnMut(&[Point])) -> Option<()> {
        let mut points = [(Vec2::ZERO, false); MOST_POINTS];
        let mut unused = &mut points[..];
        let mut steps = Vec2::ZERO;
        for _ in 0..self.count()? {
            let contour = unused.split_off_mut(..self.count()?)?;
            for point in &mut *contour {
                let x_and_flag = self.number()?;
                steps += vec2((x_and_flag >> 1) as f32, -self.number()? as f32);
                *point = (steps * EMS_PER_STEP, x_and_flag & 1 == 1);
            }
            visit(contour);
        }
        Some(())
    }
}

fn flatten(contour: &[Point], visit: &mut dyn FnMut(Vec2, Vec2)) {
    for (index, &(point, is_on_curve)) in contour.iter().enumerate() {
        let before = contour[(index + contour.len() - 1) % contour.len()];
        let after = contour[(index + 1) % contour.len()];
        if is_on_curve {
            if after.1 {
                visit(point, after.0);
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
            visit(from, to);
            from = to;
        }
        visit(from, end);
    }
}
