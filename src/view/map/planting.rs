//! Scatters a land's props over its ground: in clumps, and clear of the road, the levels and their names.

use macroquad::math::{Rect, Vec2, vec2};
use quad_rand::RandGenerator;

use super::{NODE, ROAD_WIDTH, Region, World};
use crate::paint::Prop;
use crate::view::layout::{centered, inset};

// In pixels at a scale of 1.
const PLOT: Vec2 = vec2(62.0, 50.0);
const KNOLL: Vec2 = vec2(430.0, 150.0);

pub struct Planted {
    pub prop: Prop,
    pub rect: Rect,
    pub brightness: f32,
}

/// From back to front, with the knolls first.
pub fn plant(world: &World, region: &Region, seed: usize) -> Vec<Planted> {
    let chance = RandGenerator::new();
    chance.srand(seed as u64 + 1);
    let top = region.framing.origin.y + 0.62 * region.framing.unit;
    let ground = Rect { y: top, h: region.area.bottom() - top, ..region.area };
    let mut planted = Vec::new();
    for center in plots(ground, KNOLL * vec2(0.8, 0.75) * world.scale, &chance) {
        let size = KNOLL * world.scale * chance.gen_range(0.7, 1.3);
        let rect = centered(center + Vec2::Y * size.y / 2.0, size);
        planted.push(Planted { prop: Prop::Knoll, rect, brightness: chance.gen_range(0.85, 1.0) });
    }
    let mut standing: Vec<_> = plots(ground, PLOT * world.scale, &chance)
        .into_iter()
        .filter_map(|foot| choose(world, region, foot, &chance))
        .collect();
    standing.sort_by_key(|planted| planted.rect.bottom() as i32);
    planted.extend(standing);
    planted
}

/// A point somewhere in each plot of a grid.
fn plots(ground: Rect, plot: Vec2, chance: &RandGenerator) -> Vec<Vec2> {
    let columns = (ground.w / plot.x) as usize + 1;
    let rows = (ground.h / plot.y) as usize;
    let somewhere = |index: usize| {
        let corner = vec2((index % columns) as f32, (index / columns) as f32);
        ground.point() + (corner + vec2(chance.gen_range(-0.3, 0.7), chance.gen_range(0.0, 1.0))) * plot
    };
    (0..columns * rows).map(somewhere).collect()
}

fn choose(world: &World, region: &Region, foot: Vec2, chance: &RandGenerator) -> Option<Planted> {
    let to_road = region.road.iter().map(|point| point.distance(foot)).fold(f32::MAX, f32::min) / world.scale;
    let place = foot / world.scale;
    let thicket =
        (place.x / 97.0 + 2.0 * (place.y / 210.0).sin()).sin() * (place.y / 83.0 + place.x / 300.0).sin();
    let roll = chance.gen_range(0.0, 1.0);
    let (prop, size) = if to_road < 80.0 && roll < 0.32 {
        (if roll < 0.16 { Prop::Waymark } else { Prop::Curio }, chance.gen_range(62.0, 78.0))
    } else if roll > 0.975 {
        (Prop::Curio, chance.gen_range(62.0, 90.0))
    } else if roll > 0.82 {
        (Prop::Boulder, chance.gen_range(40.0, 100.0))
    } else if roll > 0.6 - 1.0 * thicket - (to_road / 900.0).min(0.25) {
        (Prop::Growth, chance.gen_range(56.0, 100.0) + 50.0 * thicket.max(0.0))
    } else {
        return None;
    };
    let brightness = chance.gen_range(0.72, 1.0);
    // What has no room may still fit as a smaller one of its kind.
    let sizes = [size, 0.7 * size, 0.5 * size].into_iter().filter(|&size| size >= 36.0);
    let mut rects = sizes
        .map(|size| size * world.scale)
        .map(|side| Rect::new(foot.x - side / 2.0, foot.y - Prop::FOOT * side, side, side));
    rects.find(|&rect| is_clear(world, region, rect)).map(|rect| Planted { prop, rect, brightness })
}

fn is_clear(world: &World, region: &Region, rect: Rect) -> bool {
    let body = centered(rect.center(), rect.size() * vec2(0.5, 0.76));
    let is_on_road =
        region.road.iter().any(|&point| inset(body, -0.5 * ROAD_WIDTH * world.scale).contains(point));
    let is_on_level = region.stops.iter().any(|&stop| {
        let node = region.road[stop];
        body.overlaps(&centered(node, Vec2::splat(1.3 * NODE * world.scale)))
            || body.overlaps(&inset(world.name_beside(node), 8.0 * world.scale))
    });
    !is_on_road && !is_on_level
}
