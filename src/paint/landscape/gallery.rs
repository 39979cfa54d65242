//! The gallery: which plates are in the pages of one texture, and which pages to paint next.
//!
//! Each frame says afresh what it wants. Plates that are no longer wanted stay until their pages are needed.

use super::plate::{GUTTER, Layer, MOST_PAGES, PAGE, Plate};
use crate::paint::batch::Quad;
use macroquad::math::{Vec2, vec2};

const COLUMNS: u8 = 16;
/// In texels: 128 pages.
pub const GALLERY_SIZE: Vec2 = vec2(COLUMNS as f32 * PAGE, 8.0 * PAGE);
/// The last page is never painted, and stays white.
pub const WHITE_TEXEL: Vec2 = vec2(0.99, 0.99);
const ALL_PAGES: u128 = u128::MAX >> 1;

/// A frame paints pages until it has passed its share of texels: one full page, or more while frames are quick.
const LEAST_SHARE: f32 = 60_000.0;
pub const GREATEST_SHARE: f32 = 3.0 * LEAST_SHARE;
const QUICK_FRAME_SECONDS: f32 = 0.02;
const MOST_EXHIBITS: usize = 24;
const FADE_SECONDS: f32 = 0.35;
/// A plate that is only a new size waits this long, so that dragging a window's edge paints nothing.
const SETTLE_SECONDS: f32 = 0.2;

/// A plate, and the pages that it was given.
#[derive(Clone, Copy, Debug)]
pub struct Painting {
    pub plate: Plate,
    pages: [u8; MOST_PAGES],
}

impl Painting {
    /// The point of the gallery that is `share` of the way across and down one of the plate's pages.
    pub fn uv(&self, index: usize, share: Vec2) -> Vec2 {
        (self.place(index) + GUTTER + share * self.plate.page(index).size()) / GALLERY_SIZE
    }

    fn place(&self, index: usize) -> Vec2 {
        let page = self.pages[index];
        vec2(f32::from(page % COLUMNS), f32::from(page / COLUMNS)) * PAGE
    }
}

/// What to draw for a wanted plate: the understudy if there is one, then its own painting at `opacity`.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub understudy: Option<Painting>,
    pub own: Option<Painting>,
    pub opacity: f32,
}

impl Showing {
    pub fn is_solid(&self) -> bool {
        self.understudy.is_some() || self.opacity == 1.0
    }
}

struct Exhibit {
    painting: Painting,
    /// A bit for each page that it holds.
    held: u128,
    painted: usize,
    opacity: f32,
    /// Seconds until painting may start.
    delay: f32,
    /// The numbers of the last request for it, and of the last that it was shown for.
    wanted_at: u64,
    shown_at: u64,
}

impl Exhibit {
    fn is_painted(&self) -> bool {
        self.painted == self.painting.plate.page_count()
    }
}

pub struct Gallery {
    exhibits: Vec<Exhibit>,
    /// How many requests there have been: by now, before this frame, and before the last.
    requests: u64,
    before_frame: u64,
    before_last_frame: u64,
    /// A bit for each land whose shader the driver refused.
    refused: u64,
    /// Then it holds and paints nothing.
    is_closed: bool,
    share: f32,
}

impl Gallery {
    pub fn new() -> Self {
        let exhibits = Vec::with_capacity(MOST_EXHIBITS);
        Self {
            exhibits,
            requests: 0,
            before_frame: 0,
            before_last_frame: 0,
            refused: 0,
            is_closed: false,
            share: LEAST_SHARE,
        }
    }

    pub fn begin_frame(&mut self) {
        self.before_last_frame = self.before_frame;
        self.before_frame = self.requests;
        self.exhibits.retain(|exhibit| exhibit.held != 0 || exhibit.wanted_at > self.before_last_frame);
    }

    pub fn set_closed(&mut self, is_closed: bool) {
        self.is_closed = is_closed;
        if is_closed {
            self.exhibits.clear();
        }
    }

    /// Sprites apart, plates are painted in the order in which a frame wants them.
    pub fn want(&mut self, plate: Plate) -> Showing {
        self.requests += 1;
        let plate = if self.needs_sketch(&plate) { plate.sketch() } else { plate };
        let index = self.find_or_add(plate);
        let understudy = self.understudy_for(&plate);
        let exhibit = &self.exhibits[index];
        let is_new = exhibit.wanted_at <= self.before_last_frame;
        if let Some(other) = understudy.filter(|_| is_new && exhibit.shown_at <= self.before_last_frame) {
            let is_resize = plate.is_resized_from(&self.exhibits[other].painting.plate);
            self.exhibits[index].opacity = 0.0;
            self.exhibits[index].delay = if is_resize { SETTLE_SECONDS } else { 0.0 };
        }
        let exhibit = &mut self.exhibits[index];
        exhibit.wanted_at = self.requests;
        let opacity = exhibit.opacity;
        let own = exhibit.is_painted().then_some(index);
        let understudy = understudy.filter(|_| opacity < 1.0);
        let [understudy, own] = [understudy, own].map(|index| {
            let exhibit = &mut self.exhibits[index?];
            exhibit.shown_at = self.requests;
            Some(exhibit.painting)
        });
        Showing { understudy, own, opacity }
    }

    /// A land that is new to the window is first painted coarsely, so that even a slow GPU soon shows it.
    fn needs_sketch(&self, plate: &Plate) -> bool {
        !self.exhibits.iter().any(|exhibit| {
            let other = &exhibit.painting.plate;
            let is_in_sight = exhibit.shown_at > self.before_last_frame && exhibit.opacity == 1.0;
            let is_like = other.layer == plate.layer && other.landscape.land == plate.landscape.land;
            (other == plate && exhibit.is_painted()) || (is_in_sight && is_like)
        })
    }

    fn find_or_add(&mut self, plate: Plate) -> usize {
        if let Some(index) = self.exhibits.iter().position(|exhibit| exhibit.painting.plate == plate) {
            return index;
        }
        if self.exhibits.len() == MOST_EXHIBITS {
            let oldest = (0..MOST_EXHIBITS).min_by_key(|&index| self.exhibits[index].wanted_at);
            self.exhibits.swap_remove(oldest.unwrap_or(0));
        }
        let painting = Painting { plate, pages: [0; MOST_PAGES] };
        let exhibit =
            Exhibit { painting, held: 0, painted: 0, opacity: 0.0, delay: 0.0, wanted_at: 0, shown_at: 0 };
        self.exhibits.push(exhibit);
        self.exhibits.len() - 1
    }

    /// What the last frame mostly showed in that plate's place.
    fn understudy_for(&self, plate: &Plate) -> Option<usize> {
        let candidates = self.exhibits.iter().enumerate().filter(|(_, exhibit)| {
            let other = &exhibit.painting.plate;
            other != plate
                && other.stands_in_for(plate)
                && exhibit.shown_at > self.before_last_frame
                && exhibit.opacity > 0.5
        });
        candidates.max_by_key(|(_, exhibit)| exhibit.wanted_at).map(|(index, _)| index)
    }

    /// Whether this frame wants it, and it can be had.
    fn is_due(&self, exhibit: &Exhibit) -> bool {
        exhibit.wanted_at > self.before_frame
            && !self.is_closed
            && self.refused >> exhibit.painting.plate.landscape.land & 1 == 0
    }

    /// Moves the fades on, and returns whether this frame showed anything unfinished.
    pub fn end_frame(&mut self, seconds: f32) -> bool {
        let grown = (self.share + LEAST_SHARE / 2.0).min(GREATEST_SHARE);
        self.share = if seconds < QUICK_FRAME_SECONDS { grown } else { LEAST_SHARE };
        let is_busy = self.exhibits.iter().any(|exhibit| self.is_due(exhibit) && exhibit.opacity < 1.0);
        for exhibit in self.exhibits.iter_mut().filter(|exhibit| exhibit.wanted_at > self.before_frame) {
            // The first frame after a rest is long, but the plate has not waited through it.
            exhibit.delay -= seconds.min(SETTLE_SECONDS / 3.0);
            if exhibit.is_painted() {
                exhibit.opacity = (exhibit.opacity + seconds / FADE_SECONDS).min(1.0);
            }
        }
        is_busy
    }

    fn next_exhibit(&self) -> Option<&Exhibit> {
        let waiting = self.exhibits.iter().filter(|exhibit| self.is_due(exhibit));
        let ready = waiting.filter(|exhibit| !exhibit.is_painted() && exhibit.delay <= 0.0);
        // The map asks for its road and trees last, but is bare without them.
        ready.min_by_key(|exhibit| (exhibit.painting.plate.layer != Layer::Sprites, exhibit.wanted_at))
    }

    /// The land that [`Self::next_stencils`] would paint.
    pub fn next_land(&self) -> Option<usize> {
        Some(self.next_exhibit()?.painting.plate.landscape.land)
    }

    /// Adds the quads that paint this frame's share of pages, and returns the land whose shader they need.
    pub fn next_stencils(&mut self, stencils: &mut Vec<Quad>) -> Option<usize> {
        let first = self.next_exhibit()?;
        let plate = first.painting.plate;
        let free = if first.held == 0 { Some(self.make_room(plate.page_count())?) } else { None };
        let exhibit = self.exhibits.iter_mut().find(|exhibit| exhibit.painting.plate == plate)?;
        if let Some(free) = free {
            for page in &mut exhibit.painting.pages[..plate.page_count()] {
                *page = (free & !exhibit.held).trailing_zeros() as u8;
                exhibit.held |= 1 << *page;
            }
        }
        let mut texels = 0.0;
        while texels < self.share && !exhibit.is_painted() {
            stencils.push(plate.stencil(exhibit.painted, exhibit.painting.place(exhibit.painted)));
            texels += plate.page(exhibit.painted).size().element_product();
            exhibit.painted += 1;
        }
        Some(plate.landscape.land)
    }

    /// Drops what was seen longest ago until enough pages are free, and returns a bit for each.
    fn make_room(&mut self, pages: usize) -> Option<u128> {
        loop {
            let free = self.exhibits.iter().fold(ALL_PAGES, |free, exhibit| free & !exhibit.held);
            if free.count_ones() as usize >= pages {
                return Some(free);
            }
            let unwanted = self.exhibits.iter().enumerate().filter(|(_, exhibit)| !self.is_due(exhibit));
            let (oldest, _) = unwanted.min_by_key(|(_, exhibit)| exhibit.shown_at)?;
            self.exhibits.swap_remove(oldest);
        }
    }

    /// Gives up on a land, whose sky's colours then stand in for good.
    pub fn refuse(&mut self, land: usize) {
        self.refused |= 1 << land;
        self.exhibits.retain(|exhibit| exhibit.painting.plate.landscape.land != land);
    }
}
