//! Draws the map's world under its levels, the marker, and a landmark's waking.

use std::f32::consts::TAU;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::{NODE, ROAD_PIECE, ROAD_WIDTH, Region, World};
use crate::board::Color::{Blue, Green, Orange, Red, Yellow};
use crate::board::{self, Piece};
use crate::paint::{Canvas, Landscape, Panel, Prop, Props, Sprite, gem_color, mix};
use crate::view::layout::{centered, inset, within};
use crate::view::theme;
use crate::view::tween::{Time, ease_out, fade_out, hump, lerp, progress};

/// How much faster than the ground each bank of clouds passes, its size, and how light it is.
const CLOUD_BANKS: [(f32, f32, f32); 3] = [(0.0, 170.0, 0.0), (0.07, 200.0, 0.45), (0.22, 240.0, 0.9)];
const FIREFLY_EVERY: usize = 4;

pub struct WorldView<'a> {
    pub world: &'a World,
    /// One for each chapter.
    pub landscapes: &'a [Landscape],
    /// The part of the page that is in the window.
    pub sight: Rect,
    /// The road is marked in gold as far as this height of the page.
    pub reached: f32,
    /// 1, or 0 under reduced motion.
    pub parallax: f32,
    pub ambient: Time,
}

impl WorldView<'_> {
    /// The pen must be moved by the page's scroll.
    pub fn draw(&self, canvas: &mut Canvas) {
        let regions = &self.world.regions;
        let middle = self.sight.center().y;
        // The gallery holds two landmarks, so the next one is painted before it comes into sight.
        let passed = regions.partition_point(|region| self.world.is_before(region.framing.origin.y, middle));
        let second = passed.clamp(1, regions.len().max(2) - 1);
        for from_top in 0..regions.len() {
            let index = if self.world.leads_down { from_top } else { regions.len() - 1 - from_top };
            let region = &regions[index];
            if region.area.overlaps(&self.sight) {
                self.draw_region(
                    canvas,
                    region,
                    self.landscapes[index],
                    index + 1 == second || index == second,
                );
            }
        }
        for index in (second - 1..=second).filter(|&index| index < regions.len()) {
            if !regions[index].area.overlaps(&self.sight) {
                self.draw_vista(canvas, &regions[index], self.landscapes[index]);
            }
        }
        for (pair, region) in self.landscapes.windows(2).zip(regions) {
            let seam = self.world.exit(region);
            match ((seam - middle).abs() < self.sight.h, self.world.leads_down) {
                (true, true) => self.draw_brink(canvas, seam, pair[0], pair[1]),
                (true, false) => self.draw_passage(canvas, seam, pair[0], pair[1]),
                (false, _) => {}
            }
        }
    }

    /// The player's pin, over the level at `place`. It hops while `travelled` goes from 0 to 1.
    pub fn draw_marker(&self, canvas: &mut Canvas, place: Vec2, travelled: f32) {
        let scale = self.world.scale;
        let hop = 14.0 * hump((3.0 * travelled).fract()) + 2.5 * self.ambient.wave(1.6, 0.0);
        let point = place - Vec2::Y * (0.6 * NODE + hop) * scale;
        let head = point - Vec2::Y * 27.0 * scale;
        canvas.circle(head, 18.0 * scale, Panel::flat(WHITE).shadow(8.0 * scale));
        for side in [-1.0, 0.0, 1.0] {
            canvas.line(
                head + vec2(9.0 * side, 11.0) * scale,
                point - Vec2::Y * 3.0 * scale,
                7.0 * scale,
                WHITE,
            );
        }
        canvas.circle(head, 15.0 * scale, Panel::flat(theme::NIGHT));
        canvas.piece(Sprite::new(Piece::Rainbow, head, 30.0 * scale));
    }

    fn draw_vista(&self, canvas: &mut Canvas, region: &Region, landscape: Landscape) {
        let slide = (self.sight.center().y - region.framing.landmark().center().y) / (0.6 * self.sight.h);
        canvas.vista(landscape, region.band(), region.framing, slide * self.parallax);
    }

    fn draw_region(&self, canvas: &mut Canvas, region: &Region, landscape: Landscape, has_vista: bool) {
        let turf = landscape.turf();
        let band = region.band();
        if has_vista {
            self.draw_vista(canvas, region, landscape);
        } else {
            canvas.wash(band, landscape.backdrop().top, turf);
        }
        let blend = 0.35 * region.framing.unit;
        canvas.wash(Rect { y: band.bottom() - blend, h: blend, ..band }, turf.with_alpha(0.0), turf);
        canvas.wash(Rect { y: band.bottom(), h: region.area.bottom() - band.bottom(), ..band }, turf, turf);

        let props = canvas.props(landscape);
        let knolls = region.planted.partition_point(|planted| planted.prop == Prop::Knoll);
        for (index, planted) in region.planted.iter().enumerate() {
            if index == knolls {
                self.draw_road(canvas, region, &props);
            }
            if planted.rect.overlaps(&self.sight) {
                canvas.prop(&props, planted.prop, planted.rect, mix(turf, WHITE, planted.brightness));
            }
        }
        for (index, planted) in region.planted[knolls..].iter().step_by(FIREFLY_EVERY).enumerate() {
            let phase = index as f32 * 0.37;
            let wander = vec2(self.ambient.wave(9.0, phase), self.ambient.wave(6.5, 2.0 * phase));
            let place = planted.rect.point() + 20.0 * self.world.scale * wander;
            let light = landscape.haze().with_alpha(0.6 + 0.4 * self.ambient.wave(3.0, phase));
            canvas.prop(&props, Prop::Glow, centered(place, Vec2::splat(14.0 * self.world.scale)), light);
        }
    }

    fn draw_road(&self, canvas: &mut Canvas, region: &Region, props: &Props) {
        const PIECES_A_PATTERN: usize = (ROAD_WIDTH / ROAD_PIECE) as usize;
        const FADING_PIECES: f32 = 6.0;
        let road = &region.road;
        let scale = self.world.scale;
        let across = |step: usize| {
            let way = road[(step + 1).min(road.len() - 1)] - road[step.saturating_sub(1)];
            let reach = way.normalize_or_zero().perp() * ROAD_WIDTH / 2.0 * scale;
            [road[step] - reach, road[step] + reach]
        };
        let sight = inset(self.sight, -ROAD_WIDTH * scale);
        for step in (0..road.len() - 1).filter(|&step| sight.contains(road[step])) {
            let along = [0, 1].map(|end| (step % PIECES_A_PATTERN + end) as f32 / PIECES_A_PATTERN as f32);
            let opacity = progress((road.len() - 1 - step) as f32, FADING_PIECES);
            canvas.road(props, across(step), across(step + 1), along, WHITE.with_alpha(opacity));
            let is_travelled = self.world.is_before(road[region.stops[0]].y, road[step].y)
                && self.world.is_before(road[step].y, self.reached);
            if step % 2 == 0 && is_travelled {
                canvas.circle(road[step], 3.6 * scale, Panel::flat(theme::GOLD.with_alpha(opacity)));
            }
        }
    }

    /// Banks of cloud, where one land's sky meets the ground of the next.
    fn draw_passage(&self, canvas: &mut Canvas, seam: f32, below: Landscape, above: Landscape) {
        let scale = self.world.scale;
        let tint = mix(below.haze(), below.backdrop().top, 0.35);
        let veil = Rect::new(0.0, seam - 70.0 * scale, self.sight.w, 70.0 * scale);
        canvas.wash(veil, tint.with_alpha(0.0), tint);
        canvas.wash(veil.offset(Vec2::Y * veil.h), tint, tint.with_alpha(0.0));
        let props = canvas.props(above);
        for (bank, (speed, size, light)) in CLOUD_BANKS.into_iter().enumerate() {
            let y =
                seam + (seam - self.sight.center().y) * speed * self.parallax + bank as f32 * 14.0 * scale;
            let color = mix(tint, mix(below.haze(), WHITE, 0.4), light);
            for (phase, rect) in self.bank(bank, y, size) {
                let drift = Vec2::X * 0.06 * rect.w * self.ambient.wave(24.0, phase);
                canvas.prop(&props, Prop::Cloud, rect.offset(drift), color);
            }
        }
    }

    /// Shelves of rock, where one cavern's floor ends over the roof of the next.
    fn draw_brink(&self, canvas: &mut Canvas, seam: f32, above: Landscape, below: Landscape) {
        let scale = self.world.scale;
        let dark = below.backdrop().bottom;
        let veil = Rect::new(0.0, seam - 50.0 * scale, self.sight.w, 50.0 * scale);
        canvas.wash(veil, dark.with_alpha(0.0), dark);
        canvas.wash(Rect { y: seam, h: 2.0 * veil.h, ..veil }, dark, dark.with_alpha(0.0));
        let props = canvas.props(above);
        for (bank, (speed, size, light)) in CLOUD_BANKS.into_iter().enumerate() {
            let slide = (seam - self.sight.center().y) * 0.15 * speed * self.parallax;
            let y = seam + slide + (30.0 - bank as f32 * 26.0) * scale;
            let color = mix(below.backdrop().top, mix(above.turf(), above.haze(), 0.2), light);
            for (_, rect) in self.bank(0, y, size) {
                canvas.prop(&props, Prop::Cloud, rect, color);
            }
        }
    }

    /// An uneven row of rectangles across the window, each with a phase. Higher banks are sparser.
    fn bank(&self, bank: usize, y: f32, size: f32) -> impl Iterator<Item = (f32, Rect)> {
        let size = vec2(1.35, 0.7) * size * self.world.scale;
        let gap = size.x * (0.38 + 0.17 * bank as f32);
        (0..(self.sight.w / gap) as usize + 2).map(move |index| {
            let phase = index as f32 * 0.618 + bank as f32 * 0.27;
            let center =
                vec2(gap * (index as f32 - 0.3 * bank as f32), y + size.y * 0.2 * (phase.fract() - 0.5));
            (phase, centered(center, size * lerp(0.8, 1.2, (3.0 * phase).fract())))
        })
    }
}

/// Bursts all over `sky`, a few at a time. Each swells and fades slowly, so none is a flash.
pub fn draw_fireworks(canvas: &mut Canvas, sky: Rect, ambient: Time) {
    const SPARKS: usize = 18;
    const COLORS: [board::Color; 5] = [Yellow, Blue, Red, Green, Orange];
    for (index, color) in COLORS.into_iter().enumerate() {
        let clock = ambient.after(0.7 * index as f32);
        let period = 3.1 + 0.3 * index as f32;
        let age = clock.cycle(period);
        let launch = (clock.cycle(7.0 * period) * 7.0).floor() + 2.4 * index as f32;
        let heart = within(sky, 0.08 + 0.84 * (launch * 0.618).fract(), 0.35 * (launch * 0.37).fract());
        let radius = 0.3 * sky.size().min_element();
        let light = mix(gem_color(color), WHITE, 0.15).with_alpha(fade_out(age, 0.45));
        canvas.glow(heart, 1.3 * radius, light.with_alpha(0.3 * hump(age.sqrt())));
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(spark as f32 * TAU / SPARKS as f32) * (1.0 - 0.3 * (spark % 2) as f32);
            let at = |age: f32| {
                heart + radius * (way * ease_out((1.6 * age).clamp(0.0, 1.0)) + Vec2::Y * 0.2 * age * age)
            };
            canvas.line(at(0.3 * age), at(age), 0.025 * radius, light.with_alpha(0.6 * light.a));
            canvas.spark(at(age), 0.12 * radius, age, light);
        }
    }
}

/// Stars fly in to `heart` while `age` climbs from −1 to 0. Then light bursts from it, until `age` is 1.
pub fn draw_waking(canvas: &mut Canvas, heart: Vec2, radius: f32, age: f32, color: Color) {
    const SPARKS: usize = 22;
    let burst = progress(age, 1.0);
    for index in 0..SPARKS {
        let way = Vec2::from_angle(index as f32 * TAU * 0.382) * radius;
        let lag = (index as f32 * 0.618).fract();
        let (distance, size) = if age < 0.0 {
            let flown = progress(age + 1.0 - 0.4 * lag, 0.6);
            (1.5 * (1.0 - flown * flown), hump(flown))
        } else {
            (lerp(0.6, 1.4, lag) * ease_out(burst), 1.0 - burst)
        };
        canvas.spark(heart + way * distance, 0.11 * radius * size, 3.0 * age + lag, theme::GOLD);
    }
    if age > 0.0 {
        let strength = fade_out(burst, 0.9);
        canvas.rays(heart, 1.6 * radius, 0.4 * burst, color.with_alpha(0.35 * hump(burst.sqrt())));
        canvas.glow(heart, 1.2 * radius, color.with_alpha(0.3 * strength));
        canvas.ring(heart, 1.5 * radius * ease_out(burst), 0.25 * radius, color.with_alpha(0.7 * strength));
    }
}
