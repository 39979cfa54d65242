//! What moves in a landscape: weather, smoke, wheels and flags, all as sprites over the painted picture.

use super::gallery::Showing;
use super::{CORNERS, Framing, Prop, Props};
use crate::paint::Canvas;
use crate::paint::batch::rotation;
use crate::paint::effects::scatter;
use crate::paint::palette::rgb;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// A few like sprites. Lengths are in the land's units, with y up. Rates count whole cycles in a turn of the
/// clock (about two minutes), so that its wrap leaves no seam.
#[derive(Clone, Copy)]
pub struct Life {
    prop: Prop,
    /// The stage at which it appears.
    from: u8,
    /// The last at which it is there.
    until: u8,
    count: u32,
    radius: f32,
    color: u32,
    /// The middle of where they start, or none for all over the picture.
    home: Option<Vec2>,
    spread: Vec2,
    /// Each fades in, travels this far and fades out, `trips` times. With no trips it stays.
    way: Vec2,
    trips: u8,
    sway: f32,
    tilt: f32,
    spins: i8,
    /// How much of its width it loses as it flutters, and how often.
    flutter: f32,
    flutters: u16,
}

impl Life {
    pub const fn new(from: u8, count: u32, prop: Prop, radius: f32) -> Self {
        Self {
            prop,
            from,
            until: u8::MAX,
            count,
            radius,
            color: 0xffffff,
            home: None,
            spread: Vec2::ZERO,
            way: Vec2::ZERO,
            trips: 0,
            sway: 0.0,
            tilt: 0.0,
            spins: 0,
            flutter: 0.0,
            flutters: 0,
        }
    }

    pub const fn glows(from: u8, count: u32, radius: f32, color: u32) -> Self {
        Self { color, ..Self::new(from, count, Prop::Glow, radius) }
    }

    pub const fn at(self, x: f32, y: f32) -> Self {
        Self { home: Some(vec2(x, y)), ..self }
    }

    pub const fn until(self, until: u8) -> Self {
        Self { until, ..self }
    }

    pub const fn spread(self, x: f32, y: f32) -> Self {
        Self { spread: vec2(x, y), ..self }
    }

    pub const fn travel(self, x: f32, y: f32, trips: u8) -> Self {
        Self { way: vec2(x, y), trips, ..self }
    }

    pub const fn pulse(self, trips: u8) -> Self {
        Self { trips, ..self }
    }

    pub const fn sway(self, sway: f32) -> Self {
        Self { sway, ..self }
    }

    pub const fn tilt(self, tilt: f32) -> Self {
        Self { tilt, ..self }
    }

    pub const fn spin(self, spins: i8) -> Self {
        Self { spins, ..self }
    }

    pub const fn flutter(self, flutter: f32, flutters: u16) -> Self {
        Self { flutter, flutters, ..self }
    }
}

impl Canvas {
    /// It comes and goes with the painting that it belongs to.
    pub(super) fn life(&mut self, props: &Props, showing: Showing, framing: Framing, area: Rect) {
        let landscape = props.landscape;
        let before = showing.understudy.map(|painting| painting.plate.landscape);
        for (seed, life) in (0..)
            .zip(landscape.land().life)
            .filter(|(_, life)| (life.from..=life.until).contains(&landscape.stage))
        {
            let was_there =
                before.is_some_and(|before| before.land == landscape.land && life.from <= before.stage);
            let opacity = if was_there { 1.0 } else { showing.opacity };
            for index in 0..life.count {
                self.creature(props, life, 100 * seed + index, opacity, framing, area);
            }
        }
    }

    fn creature(
        &mut self,
        props: &Props,
        life: &Life,
        seed: u32,
        opacity: f32,
        framing: Framing,
        area: Rect,
    ) {
        let phase = PI * scatter(seed, 0);
        // They set out evenly spaced in time, and from a new place on each trip.
        let journey = f32::from(life.trips) * self.turn / TAU + (seed as f32 + 0.5) / life.count as f32;
        let trip = journey as u32 % u32::from(life.trips.max(1));
        let chance = vec2(scatter(seed, 3 * trip + 1), scatter(seed, 3 * trip + 2));
        let share = journey.fract();
        let start = match life.home {
            Some(home) => home + life.spread * chance,
            None => framing.trace_back(area.center() + area.size() * chance / 2.0) - life.way / 2.0,
        };
        let swing = |rate: f32, phase: f32| (rate * self.turn + phase).sin();
        let wander = if life.sway == 0.0 {
            Vec2::ZERO
        } else {
            vec2(swing(23.0, phase), 0.6 * swing(31.0, 2.0 * phase))
        };
        let center = framing.place(start + life.way * share + life.sway * wander);

        let presence = if life.trips == 0 { 1.0 } else { (1.4 * (PI * share).sin()).min(1.0) };
        let variety = if life.count == 1 { 1.0 } else { 1.0 + 0.4 * scatter(seed, 3) };
        let narrowing = if life.flutter == 0.0 {
            0.0
        } else {
            life.flutter * (0.5 + 0.5 * swing(life.flutters.into(), phase))
        };
        let size = vec2(1.0 - narrowing, 1.0) * 2.0 * life.radius * variety * framing.unit;
        let spun = if life.spins == 0 { 0.0 } else { f32::from(life.spins) * self.turn + phase };
        let turn = rotation(life.tilt + spun);
        let corners = CORNERS.map(|corner| center + turn.rotate((corner - 0.5) * size));
        self.sprite(props, life.prop, corners, [0.0, 1.0], rgb(life.color).with_alpha(presence * opacity));
    }
}
