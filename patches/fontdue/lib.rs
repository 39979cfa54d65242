//! Takes the place of the `fontdue` crate, with just the calls that macroquad makes. Every glyph is blank.
//!
//! Gemfall draws its text itself, but macroquad parses its built-in pixel font at every start, and has no switch
//! for that. With the real crate the parser and the font would be a tenth of the web download.

pub struct Font;

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

impl Font {
    pub fn from_bytes(_bytes: &[u8], _settings: FontSettings) -> Result<Self, &'static str> {
        Ok(Self)
    }

    pub fn rasterize(&self, _character: char, _size: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }
}
