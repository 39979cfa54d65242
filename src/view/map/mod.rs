//! The map's world: a stack of chapters, each a land with a road under its landmark.
//!
//! A campaign climbs each road to its landmark, from the bottom of the page, or else sets out from each landmark downward.

mod draw;
mod planting;

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use super::layout::{centered, page_scale, within};
use crate::paint::Framing;
pub use draw::{WorldView, draw_fireworks, draw_waking};
use planting::Planted;

// In pixels at a scale of 1.
const CLIMB_A_LEVEL: f32 = 88.0;
/// From the start of a chapter's road to its first level.
const PASSAGE: f32 = 150.0;
const NODE: f32 = 60.0;
const ROAD_WIDTH: f32 = 38.0;
/// The road is laid in pieces of about this length.
const ROAD_PIECE: f32 = 9.5;
/// How far the road swings from the middle. Past the first, names need room outside its bends.
const NARROW_SWAY: f32 = 150.0;
const WIDE_SWAY: f32 = 330.0;
const BESIDE_WIDE_ROAD: f32 = 225.0;
const NAME: Vec2 = vec2(104.0, 40.0);
/// On the way down, the road goes on this much further past a chapter's last level.
const RUN_OUT: f32 = 100.0;
/// Room for the buttons at either end of the page.
const MARGIN: f32 = 64.0;

// In a land's units, from its landmark's foot.
const SKY: f32 = 1.85;
const SHORE: f32 = 0.9;
const ROAD_END: f32 = 0.26;

/// One chapter's part of the page.
pub struct Region {
    pub area: Rect,
    pub framing: Framing,
    /// The road's middle from the bottom up, at even steps.
    road: Vec<Vec2>,
    /// How many of those steps lead to each level.
    stops: Vec<usize>,
    planted: Vec<Planted>,
}

impl Region {
    /// What the landscape fills.
    fn band(&self) -> Rect {
        Rect { h: self.framing.origin.y + SHORE * self.framing.unit - self.area.y, ..self.area }
    }
}

/// Places are on the page, which is as wide as the window.
#[derive(Default)]
pub struct World {
    pub scale: f32,
    pub height: f32,
    /// In the order of their chapters.
    pub regions: Vec<Region>,
    leads_down: bool,
    middle: f32,
    sway: f32,
}

impl World {
    /// `chapters` gives how many levels each has.
    pub fn new(window: Vec2, safe: Rect, chapters: &[usize], leads_down: bool) -> Self {
        let scale = page_scale(safe);
        let unit = (0.52 * safe.w).min(0.4 * safe.h).clamp(150.0 * scale, 270.0 * scale);
        let sway = (0.27 * safe.w)
            .min((safe.w / 2.0 - BESIDE_WIDE_ROAD * scale).clamp(NARROW_SWAY * scale, WIDE_SWAY * scale));
        let mut world = Self { scale, middle: safe.center().x, sway, leads_down, ..Self::default() };
        for from_top in 0..chapters.len() {
            let index = if leads_down { from_top } else { chapters.len() - 1 - from_top };
            let levels = chapters[index];
            let above = if from_top == 0 { safe.y + MARGIN * scale } else { 0.0 };
            let is_lowest = from_top + 1 == chapters.len();
            let below = if is_lowest { window.y - safe.bottom() + MARGIN * scale } else { 0.0 };
            let origin = vec2(world.middle, world.height + above + SKY * unit);
            let run_out = if leads_down { RUN_OUT } else { 0.0 };
            let climb = (PASSAGE + run_out + levels as f32 * CLIMB_A_LEVEL) * scale;
            let foot = origin.y + ROAD_END * unit + climb;
            let area = Rect::new(0.0, world.height, window.x, foot + below - world.height);
            // A road that leads down stops short of the page's foot.
            let beyond = if leads_down && is_lowest { -0.55 * PASSAGE * scale } else { below };
            let road = world.lay_road(foot, climb, beyond, index % 2 == 0);
            let stops = world.stops_on(&road, foot, levels);
            let mut region =
                Region { area, framing: Framing { origin, unit }, road, stops, planted: Vec::new() };
            region.planted = planting::plant(&world, &region, index);
            world.height = area.bottom();
            world.regions.insert(if leads_down { from_top } else { 0 }, region);
        }
        world
    }

    /// Three round bends, from the middle of the page and back to it.
    fn lay_road(&self, foot: f32, climb: f32, below: f32, turns_left: bool) -> Vec<Vec2> {
        const SAMPLES: usize = 1000;
        let straight = 0.55 * PASSAGE * self.scale;
        let sway = if turns_left { -self.sway } else { self.sway };
        // A wide road climbs mostly in its bends, or they would be hairpins.
        let rounding = 0.55 * (self.sway / (WIDE_SWAY * self.scale)).powi(2);
        let curve = (0..=SAMPLES).map(|sample| {
            let share = sample as f32 / SAMPLES as f32;
            let angle = 1.5 * TAU * share;
            let straightened = super::tween::ease_in_out((9.0 * share.min(1.0 - share)).min(1.0));
            let risen = share - rounding * straightened * (2.0 * angle).sin() / (3.0 * TAU);
            vec2(
                self.middle + sway * straightened * angle.sin(),
                foot - straight - risen * (climb - straight),
            )
        });
        let piece = ROAD_PIECE * self.scale;
        let mut last = vec2(self.middle, foot + below);
        let mut road = vec![last];
        for point in curve {
            while last.distance(point) >= piece {
                last = last.move_towards(point, piece);
                road.push(last);
            }
        }
        road
    }

    fn stops_on(&self, road: &[Vec2], foot: f32, levels: usize) -> Vec<usize> {
        let over_foot = if self.leads_down { PASSAGE } else { PASSAGE + 15.0 };
        let under_end = if self.leads_down { 1.15 * PASSAGE } else { 1.3 * NODE };
        let lowest = road.partition_point(|point| point.y > foot - over_foot * self.scale);
        let highest = road.partition_point(|point| point.y > road[road.len() - 1].y + under_end * self.scale);
        let stop = |level| {
            let from_top = if self.leads_down { level } else { levels - 1 - level };
            highest - (highest - lowest) * from_top / (levels - 1).max(1)
        };
        (0..levels).map(stop).collect()
    }

    /// The chapter of a level, and how far along its road that is. Both count from 0.
    fn stop(&self, mut level: usize) -> (&Region, usize) {
        for region in &self.regions {
            match region.stops.get(level) {
                Some(&stop) => return (region, stop),
                None => level -= region.stops.len(),
            }
        }
        let last = &self.regions[self.regions.len() - 1];
        (last, last.road.len() - 1)
    }

    /// Levels count from 0.
    pub fn level(&self, level: usize) -> Vec2 {
        let (region, stop) = self.stop(level);
        region.road[stop]
    }

    /// The point `share` of the way from the level before this one. Between chapters the way is through the sky.
    pub fn on_the_way_to(&self, level: usize, share: f32) -> Vec2 {
        let (before, from) = self.stop(level.saturating_sub(1));
        let (region, to) = self.stop(level);
        if before.area != region.area {
            return before.road[from].lerp(region.road[to], share);
        }
        let steps = from as f32 + (to as f32 - from as f32) * share;
        region.road[steps as usize].lerp(region.road[(steps as usize + 1).min(to.max(from))], steps.fract())
    }

    pub fn node(&self, level: usize, size: f32) -> Rect {
        centered(self.level(level), Vec2::splat(NODE * self.scale * size))
    }

    /// Where a level's name goes: under it where the road runs across the page, or else on the side with more room.
    pub fn name_beside(&self, node: Vec2) -> Rect {
        let is_wide = self.sway > NARROW_SWAY * self.scale;
        let inward = (self.middle - node.x).signum();
        let aside = vec2(0.8 * NODE + NAME.x / 2.0, 0.0);
        let offset = match (is_wide, (node.x - self.middle).abs() > 0.8 * self.sway) {
            (true, true) => -inward * aside,
            // Under its stars there is room for only one line, but for a long one.
            (true, false) => {
                return centered(
                    node + Vec2::Y * 1.05 * NODE * self.scale,
                    NAME * vec2(1.7, 0.5) * self.scale,
                );
            }
            (false, _) => inward * aside,
        };
        // On the way down, the next level's marker stands just under the name.
        let lift = if self.leads_down { 0.27 * NODE } else { 0.0 };
        centered(node + (offset - Vec2::Y * lift) * self.scale, NAME * self.scale)
    }

    /// Where a chapter's name stands, over the start of its road.
    pub fn sign(&self, region: &Region) -> Rect {
        let first = region.road[region.stops[0]];
        // Above a level it must also clear the marker.
        let offset = if self.leads_down { -0.88 } else { 0.72 } * PASSAGE * self.scale;
        centered(vec2(self.middle, first.y + offset), vec2(220.0, 62.0) * self.scale)
    }

    /// The place past the last level.
    pub fn end(&self) -> Vec2 {
        let last = &self.regions[self.regions.len() - 1];
        if self.leads_down {
            vec2(self.middle, last.road[last.stops[last.stops.len() - 1]].y + 1.75 * NODE * self.scale)
        } else {
            within(last.framing.landmark(), 0.5, 1.0)
        }
    }

    /// Whether the campaign comes to the height `y` of the page before it comes to `other`.
    fn is_before(&self, y: f32, other: f32) -> bool {
        if self.leads_down { y < other } else { y > other }
    }

    /// The height at which the campaign leaves this region.
    fn exit(&self, region: &Region) -> f32 {
        if self.leads_down { region.area.bottom() } else { region.area.y }
    }

    /// The chapter at this height of the page, from 0.
    pub fn chapter_at(&self, y: f32) -> usize {
        self.regions
            .partition_point(|region| self.is_before(self.exit(region), y))
            .min(self.regions.len() - 1)
    }
}
