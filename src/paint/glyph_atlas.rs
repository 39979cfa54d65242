//! The texture that text is drawn from: a distance field for each outline, painted a few at a time.
//!
//! Each of its four channels is a page of its own, since no one-channel format is common to all platforms. The base
//! font is painted at the start. Of a pack, what a frame draws comes first, and then the rest.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};

use super::GlyphPack;
use super::distance_field::DistanceField;
use super::font::{Font, LARGEST_OUTLINE, MOST_OUTLINES};
use super::glyph_packs::{FONT_COUNT, base_font, chosen_font};

/// In texels.
pub const SIDE: usize = 1024;
/// How far a field reaches outside an outline, and inside it, in ems.
pub const OUTER_REACH: f32 = 0.18;
const INNER_REACH: f32 = 0.07;
/// A texel of value `v` (0 to 1) lies `OUTER_REACH + v * FIELD_SPAN` ems outside, so an unpainted one draws nothing.
pub const FIELD_SPAN: f32 = -(OUTER_REACH + INNER_REACH);

const TEXELS_PER_EM: f32 = 56.0;
/// At this, the atlas holds about 1,200 ideographs.
const TEXELS_PER_IDEOGRAPH: f32 = 42.0;
const LARGEST_FIELD: usize = ((LARGEST_OUTLINE + 2.0 * OUTER_REACH) * TEXELS_PER_EM) as usize + 1;
/// Fields whose heights round up to the same multiple of this share a shelf.
const SHELF_GRAIN: usize = 4;
/// About a dozen glyphs.
const TEXELS_A_FRAME: usize = 40_000;
/// Enough for all the text of a screen, when the atlas starts again.
const TEXELS_WHEN_EMPTY: usize = 180_000;

/// A texel of one channel.
#[derive(Clone, Copy, Default)]
struct Spot {
    channel: u8,
    x: u16,
    y: u16,
}

/// An outline's field.
#[derive(Clone, Copy)]
pub struct Field {
    pub channel: u8,
    /// Its place in the atlas, in whole texels.
    pub texels: Rect,
    /// Where its corner lies from the glyph's origin, in ems.
    pub corner: Vec2,
    pub texels_per_em: f32,
}

pub struct GlyphAtlas {
    pub(super) texels: Vec<u8>,
    /// By font and outline.
    spots: Vec<Option<Spot>>,
    /// The next free place on the open shelf of each height.
    shelves: [Option<Spot>; LARGEST_FIELD / SHELF_GRAIN + 2],
    /// The first row of each channel that no shelf has taken.
    free_rows: [u16; 4],
    /// Outlines in the order in which they were given a place. Those from `painted` on are waiting.
    placed: Vec<(&'static Font, usize)>,
    painted: usize,
    /// How many outlines of each font have been looked at ahead of need.
    foreseen: [usize; FONT_COUNT],
    /// A frame wanted an outline for which there was no room.
    has_overflowed: bool,
    /// How often every field has lost its place.
    pub(super) restarts: u32,
    /// The rows that the GPU has yet to get.
    changed: Option<Range<usize>>,
    field: DistanceField,
}

impl GlyphAtlas {
    pub fn new() -> Self {
        Self {
            texels: vec![0; 4 * SIDE * SIDE],
            spots: vec![None; FONT_COUNT * MOST_OUTLINES],
            shelves: [None; _],
            free_rows: [0; 4],
            placed: Vec::with_capacity(FONT_COUNT * MOST_OUTLINES),
            painted: 0,
            foreseen: [0; FONT_COUNT],
            has_overflowed: false,
            restarts: 0,
            changed: None,
            field: DistanceField::with_room(LARGEST_FIELD * LARGEST_FIELD),
        }
    }

    /// After a change from Japanese to Chinese, say, the atlas may have to start again.
    pub fn begin_frame(&mut self) {
        if self.has_overflowed {
            *self = Self { changed: Some(0..SIDE), restarts: self.restarts + 1, ..Self::new() };
        }
    }

    /// The field of an outline that is being drawn. A new one is blank until [`Self::paint`] comes to it.
    pub fn want(&mut self, font: &'static Font, outline: usize) -> Option<Field> {
        let field = self.place(font, outline);
        self.has_overflowed |= field.is_none();
        field
    }

    /// For the first frame, since play may begin in the next and must upload nothing.
    pub fn paint_base_font(&mut self) {
        for outline in 0..base_font().outlines.len() {
            self.place(base_font(), outline);
        }
        while self.painted < self.placed.len() {
            self.paint_next();
        }
    }

    /// Does one frame's share of the painting. Returns whether there may be more.
    pub fn paint(&mut self) -> bool {
        let is_empty = self.painted == 0;
        let mut allowance = if is_empty { TEXELS_WHEN_EMPTY } else { TEXELS_A_FRAME };
        while allowance > 0 {
            // The larger allowance is only for what is shown.
            if self.painted == self.placed.len() && (is_empty || !self.foresee()) {
                return is_empty || self.has_overflowed;
            }
            allowance = allowance.saturating_sub(self.paint_next().unwrap_or(0));
        }
        true
    }

    /// The first of the rows that have changed since the last call, and their texels.
    pub fn take_changes(&mut self) -> Option<(usize, &[u8])> {
        let rows = self.changed.take()?;
        Some((rows.start, &self.texels[4 * SIDE * rows.start..4 * SIDE * rows.end]))
    }

    /// Gives a place to one more outline of the language, if there is one, and room for it.
    fn foresee(&mut self) -> bool {
        for font in [Some(base_font()), chosen_font()].into_iter().flatten() {
            while self.foreseen[font.number] < font.outlines.len() {
                self.place(font, self.foreseen[font.number]);
                self.foreseen[font.number] += 1;
                if self.painted < self.placed.len() {
                    return true;
                }
            }
        }
        false
    }

    fn place(&mut self, font: &'static Font, outline: usize) -> Option<Field> {
        let is_ideographic =
            font.number == GlyphPack::Japanese as usize || font.number == GlyphPack::Chinese as usize;
        let texels_per_em = if is_ideographic { TEXELS_PER_IDEOGRAPH } else { TEXELS_PER_EM };
        let bounds = font.outlines[outline].bounds;
        let size = ((bounds.size() + 2.0 * OUTER_REACH) * texels_per_em).ceil();
        let index = font.number * MOST_OUTLINES + outline;
        if self.spots[index].is_none() {
            self.spots[index] = Some(self.find_room(size.x as u16, size.y as usize)?);
            self.placed.push((font, outline));
        }
        let Spot { channel, x, y } = self.spots[index]?;
        let texels = Rect::new(x.into(), y.into(), size.x, size.y);
        Some(Field { channel, texels, corner: bounds.point() - OUTER_REACH, texels_per_em })
    }

    fn find_room(&mut self, width: u16, height: usize) -> Option<Spot> {
        let grains = height.div_ceil(SHELF_GRAIN);
        let open = self.shelves[grains].filter(|spot| usize::from(spot.x + width) <= SIDE);
        let spot = open.or_else(|| {
            // The emptiest channel, which keeps a frame's new fields within a few rows.
            let channel = (0..4).min_by_key(|&channel| self.free_rows[channel])?;
            let y = self.free_rows[channel];
            let bottom = Some(usize::from(y) + grains * SHELF_GRAIN).filter(|&bottom| bottom <= SIDE)?;
            self.free_rows[channel] = bottom as u16;
            Some(Spot { channel: channel as u8, x: 0, y })
        })?;
        self.shelves[grains] = Some(Spot { x: spot.x + width, ..spot });
        Some(spot)
    }

    /// Paints the outline that has waited longest, and returns how many texels that took.
    fn paint_next(&mut self) -> Option<usize> {
        let (font, outline) = self.placed[self.painted];
        self.painted += 1;
        let Field { channel, texels, corner, texels_per_em } = self.place(font, outline)?;
        let [left, top, width, height] =
            [texels.x, texels.y, texels.w, texels.h].map(|texels| texels as usize);
        let to_texels = |point: Vec2| (point - corner) * texels_per_em - vec2(0.5, 0.5);
        self.field.begin(width, height);
        font.outlines[outline]
            .for_each_edge(&mut |from, to| self.field.add_edge(to_texels(from), to_texels(to)));

        let first = 4 * (top * SIDE + left) + usize::from(channel);
        let at_outline = 255.0 * OUTER_REACH / -FIELD_SPAN + 0.5;
        let slope = 255.0 / (FIELD_SPAN * texels_per_em);
        let texels = &mut self.texels[first..];
        self.field.finish(|x, y, distance| {
            texels[4 * (y * SIDE + x)] = (at_outline + slope * distance) as u8;
        });
        let rows = self.changed.take().unwrap_or(top..top);
        self.changed = Some(rows.start.min(top)..rows.end.max(top + height));
        Some(width * height)
    }
}
