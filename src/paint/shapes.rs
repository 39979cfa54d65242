//! Panels, fills and lines.

use super::Canvas;
use super::batch::Vertex;
use super::canvas::Pass;
use super::kept::Stroke;
use super::palette::{mix, rgb};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

const CLEAR: Color = Color::new(0.0, 0.0, 0.0, 0.0);
pub(super) const SHADOW: Color = Color::new(0.02, 0.0, 0.08, 0.5);
/// How far a shadow falls, as a share of its spread.
const SHADOW_DROP: f32 = 0.35;
/// In pixels.
const RIM_WIDTH: f32 = 1.5;
/// A distance beyond any that a shader meets, yet within a phone's `mediump`.
const FAR: f32 = 10_000.0;

/// How a rounded rectangle is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub top: Color,
    pub bottom: Color,
    /// A line just inside the edge: its width and colour.
    pub border: (f32, Color),
    /// The strength, 0 to 1, of the light that catches the upper edge.
    pub rim: f32,
    /// How far the drop shadow spreads.
    pub shadow: f32,
    /// Light all round the outside: its reach and colour.
    pub glow: (f32, Color),
    /// The strength, 0 to 1, of a candy's shine on the upper half.
    pub gloss: f32,
    /// A darker edge below the rectangle, which makes a button look raised: its height and colour.
    pub lip: (f32, Color),
}

impl Panel {
    /// The violet glass of HUD boxes, cards and quiet buttons.
    pub const GLASS: Self =
        Self::gradient(rgb(0x41307f), rgb(0x261b58)).border(1.0, rgb(0x54439a)).rim(0.3).shadow(14.0);

    pub const fn flat(color: Color) -> Self {
        Self::gradient(color, color)
    }

    pub const fn gradient(top: Color, bottom: Color) -> Self {
        let none = (0.0, CLEAR);
        Self { top, bottom, border: none, rim: 0.0, shadow: 0.0, glow: none, gloss: 0.0, lip: none }
    }

    /// A glossy, raised button.
    pub const fn candy(top: Color, bottom: Color) -> Self {
        let lip =
            Color::new(bottom.r * bottom.r * 0.7, bottom.g * bottom.g * 0.7, bottom.b * bottom.b * 0.7, 1.0);
        Self::gradient(top, bottom).rim(0.7).gloss(1.0).shadow(12.0).lip(4.0, lip)
    }

    /// A border round nothing, for focus rings and the cursor.
    pub const fn outline(width: f32, color: Color) -> Self {
        Self::flat(CLEAR).border(width, color)
    }

    pub const fn border(self, width: f32, color: Color) -> Self {
        Self { border: (width, color), ..self }
    }

    pub const fn rim(self, rim: f32) -> Self {
        Self { rim, ..self }
    }

    pub const fn shadow(self, shadow: f32) -> Self {
        Self { shadow, ..self }
    }

    pub const fn glow(self, reach: f32, color: Color) -> Self {
        Self { glow: (reach, color), ..self }
    }

    pub const fn gloss(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub const fn lip(self, height: f32, color: Color) -> Self {
        Self { lip: (height, color), ..self }
    }
}

/// Which distances from an outline are painted: negative ones lie inside it.
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// Paint fades out across `outer_softness`, centred on this distance.
    outer: f32,
    outer_softness: f32,
    /// Paint fades in across `inner_softness`, centred on this distance.
    inner: f32,
    inner_softness: f32,
}

impl Band {
    /// Everything up to `outer`.
    pub fn within(outer: f32, softness: f32) -> Self {
        Self { outer, outer_softness: softness, inner: -FAR, inner_softness: 1.0 }
    }

    pub fn beyond(self, inner: f32, softness: f32) -> Self {
        Self { inner, inner_softness: softness, ..self }
    }

    pub fn reach(self) -> f32 {
        self.outer + self.outer_softness / 2.0
    }

    /// The two ramps of `shape.glsl`, for a measure `m` that lies at the distance `start + m * span`.
    pub fn ramps(self, start: f32, span: f32) -> [f32; 4] {
        [
            -span / self.outer_softness,
            (self.outer - start) / self.outer_softness + 0.5,
            span / self.inner_softness,
            (start - self.inner) / self.inner_softness + 0.5,
        ]
    }
}

/// A vertical gradient, which holds its end colours beyond its ends.
#[derive(Clone, Copy)]
pub(super) struct Wash {
    pub top: (f32, Color),
    pub bottom: (f32, Color),
}

impl Wash {
    pub fn flat(color: Color) -> Self {
        Self { top: (0.0, color), bottom: (1.0, color) }
    }

    fn down(rect: Rect, top: Color, bottom: Color) -> Self {
        Self { top: (rect.y, top), bottom: (rect.bottom(), bottom) }
    }

    pub fn at(self, y: f32) -> Color {
        let share = (y - self.top.0) / (self.bottom.0 - self.top.0).max(f32::EPSILON);
        mix(self.top.1, self.bottom.1, share.clamp(0.0, 1.0))
    }
}

/// The ramps that paint all of a quad.
pub(super) const SOLID: [f32; 4] = [0.0, 1.0, 0.0, 1.0];

/// The `accent` that makes `shape.glsl` treat its colour mostly as light, which brightens what is beneath.
pub(super) const LUMINOUS: [u8; 4] = [0, 140, 0, 0];

/// One side of an upright quad: a position along an axis, and the `uv` there.
pub(super) type Stop = (f32, f32);

impl Canvas {
    /// A rounded rectangle. The radius stops at half the shorter side, so a large one makes a pill.
    pub fn panel(&mut self, rect: Rect, radius: f32, style: Panel) {
        if rect.w <= 0.0 || rect.h <= 0.0 {
            return;
        }
        let radius = radius.clamp(0.0, rect.w.min(rect.h) / 2.0);
        #[cfg(test)]
        self.mark(rect, style.top.a, |scale| super::MarkKind::Panel { radius: radius * scale });
        self.stroke(&Stroke::Panel { rect, radius, style }, &|canvas| {
            canvas.paint_panel(rect, radius, &style)
        });
    }

    fn paint_panel(&mut self, rect: Rect, radius: f32, style: &Panel) {
        let pixel = self.pixel();
        let edge = Band::within(0.0, pixel);
        let (lip, lip_color) = style.lip;
        let footprint = Rect { h: rect.h + lip, ..rect };

        if style.shadow > 0.0 {
            let drop = style.shadow * SHADOW_DROP;
            let band = Band::within(0.0, style.shadow * 1.6).beyond(-drop - 2.0 * pixel, pixel);
            let color = SHADOW.with_alpha(SHADOW.a * style.bottom.a);
            self.rounded(footprint.offset(vec2(0.0, drop)), radius, band, Wash::flat(color));
        }
        if let (reach @ f32::EPSILON.., color) = style.glow {
            let band = Band::within(reach * 0.15, reach * 1.7).beyond(-pixel, pixel);
            self.rounded(footprint, radius, band, Wash::flat(color));
        }
        if lip > 0.0 {
            self.rounded(
                rect.offset(vec2(0.0, lip)),
                radius,
                edge.beyond(-lip - pixel, pixel),
                Wash::flat(lip_color),
            );
        }
        self.rounded(rect, radius, edge, Wash::down(rect, style.top, style.bottom));
        if style.gloss > 0.0 {
            self.shine(rect, radius, style.gloss);
        }
        if let (width @ f32::EPSILON.., color) = style.border {
            self.rounded(rect, radius, edge.beyond(-width, pixel), Wash::flat(color));
        }
        if style.rim > 0.0 {
            let lit = Rect { h: radius.max(RIM_WIDTH), ..rect };
            let light = Wash::down(lit, WHITE.with_alpha(style.rim), WHITE.with_alpha(0.0));
            self.rounded(rect, radius, edge.beyond(-RIM_WIDTH, RIM_WIDTH + pixel), light);
        }
    }

    /// A round panel.
    pub fn circle(&mut self, center: Vec2, radius: f32, style: Panel) {
        self.panel(
            Rect::new(center.x - radius, center.y - radius, 2.0 * radius, 2.0 * radius),
            radius,
            style,
        );
    }

    /// A flat rectangle with hard edges, for dimming.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        #[cfg(test)]
        self.mark(rect, f32::from(rect.size() == self.size) * color.a, |_| super::MarkKind::Veil);
        let xs = [(rect.x, 0.0), (rect.right(), 0.0)];
        let ys = [(rect.y, 0.0), (rect.bottom(), 0.0)];
        self.patch(xs, ys, SOLID, Wash::flat(color));
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.stroke(&Stroke::Line { from, to, width, color }, &|canvas| {
            let band = Band::within(width / 2.0, canvas.pixel());
            let vertex = Vertex {
                color: canvas.ink(color),
                params: band.ramps(0.0, band.reach()),
                ..Vertex::default()
            };
            canvas.capsule(Pass::Shapes, from, to, band.reach(), vertex);
        });
    }

    /// Six quads round a segment, in which the length of `uv` is the distance from it as a share of `reach`.
    pub(super) fn capsule(&mut self, pass: Pass, from: Vec2, to: Vec2, reach: f32, vertex: Vertex) {
        let along = (to - from).normalize_or(Vec2::X) * reach;
        let stops = [(from - along, 1.0), (from, 0.0), (to, 0.0), (to + along, 1.0)];
        for pair in stops.windows(2) {
            for side in [along.perp(), -along.perp()] {
                let corners = [(pair[0], 0.0), (pair[1], 0.0), (pair[1], 1.0), (pair[0], 1.0)];
                let quad = corners.map(|((point, u), v)| Vertex {
                    position: point + side * v,
                    uv: vec2(u, v),
                    ..vertex
                });
                self.push(pass, quad);
            }
        }
    }

    /// A candy's highlights: a window of light above, and its echo along the bottom.
    fn shine(&mut self, rect: Rect, radius: f32, strength: f32) {
        let pixel = self.pixel();
        let white = |alpha: f32| WHITE.with_alpha(alpha * strength);
        let inset = (rect.h * 0.07).min(4.0);
        let height = (rect.h * 0.42).min(32.0);
        let side = inset + (radius - inset - height / 2.0).max(0.0) * 0.75;
        let window = Rect::new(rect.x + side, rect.y + inset, rect.w - 2.0 * side, height);
        let light = Wash::down(window, white(0.42), white(0.05));
        self.rounded(window, radius - inset, Band::within(0.0, pixel), light);
        let base = Rect { y: rect.bottom() - radius, h: radius, ..rect };
        let echo = Band::within(0.0, pixel).beyond(-inset, 2.0 * inset);
        self.rounded(rect, radius, echo, Wash::down(base, white(0.0), white(0.22)));
    }

    /// Paints a band of a rounded rectangle in nine slices. `uv` is the offset from the rectangle between the
    /// corners' centres, so the shader needs only its length, and a hollow band skips the middle.
    pub(super) fn rounded(&mut self, rect: Rect, radius: f32, band: Band, wash: Wash) {
        let is_hollow = band.inner > -FAR;
        let inner_depth = if is_hollow { band.inner_softness / 2.0 - band.inner } else { 0.0 };
        // Distances deeper than the radius are not known.
        let radius = radius.max(inner_depth + self.pixel() / 2.0).min(rect.w.min(rect.h) / 2.0);
        let reach = radius + band.reach();
        let stops = |low: f32, high: f32| {
            let low = low + radius;
            let high = (high - radius).max(low);
            [(low - reach, 1.0), (low, 0.0), (high, 0.0), (high + reach, 1.0)]
        };
        let xs = stops(rect.x, rect.right());
        let ys = stops(rect.y, rect.bottom());
        let ramps = band.ramps(-radius, reach);
        // The straight sides of a hollow band need not reach the corners' centres.
        let unpainted = if is_hollow { (radius - inner_depth).max(0.0) } else { 0.0 };
        let slice = |stops: [Stop; 4], index: usize, skip: f32| match index {
            0 => [stops[0], (stops[1].0 - skip, skip / reach)],
            1 => [stops[1], stops[2]],
            _ => [(stops[2].0 + skip, skip / reach), stops[3]],
        };
        let vertex = Vertex { params: ramps, ..Vertex::default() };
        for row in 0..3 {
            let skip = if row == 1 { unpainted } else { 0.0 };
            let outer = slice(ys, row, 0.0);
            let outer_inks = self.inks(wash, outer);
            self.inked(slice(xs, 0, skip), outer, &vertex, outer_inks);
            if unpainted == 0.0 {
                self.inked(slice(xs, 1, 0.0), outer, &vertex, outer_inks);
            } else if row != 1 {
                let middle = slice(ys, row, unpainted);
                self.inked(slice(xs, 1, 0.0), middle, &vertex, self.inks(wash, middle));
            }
            self.inked(slice(xs, 2, skip), outer, &vertex, outer_inks);
        }
    }

    /// An upright quad of the shape material.
    pub(super) fn patch(&mut self, xs: [Stop; 2], ys: [Stop; 2], params: [f32; 4], wash: Wash) {
        self.upright(xs, ys, Vertex { params, ..Vertex::default() }, wash);
    }

    /// Like [`Self::patch`], with the rest of each corner taken from `vertex`.
    pub(super) fn upright(&mut self, xs: [Stop; 2], ys: [Stop; 2], vertex: Vertex, wash: Wash) {
        self.inked(xs, ys, &vertex, self.inks(wash, ys));
    }

    /// The wash's colours at a quad's top and bottom.
    fn inks(&self, wash: Wash, [top, bottom]: [Stop; 2]) -> [[u8; 4]; 2] {
        if wash.top.1 == wash.bottom.1 {
            [self.ink(wash.top.1); 2]
        } else {
            [self.ink(wash.at(top.0)), self.ink(wash.at(bottom.0))]
        }
    }

    fn inked(&mut self, xs: [Stop; 2], ys: [Stop; 2], vertex: &Vertex, [above, below]: [[u8; 4]; 2]) {
        let corner = |(x, u): Stop, (y, v): Stop, color| Vertex {
            position: vec2(x, y),
            uv: vec2(u, v),
            color,
            ..*vertex
        };
        let [left, right] = xs;
        let [top, bottom] = ys;
        self.push(
            Pass::Shapes,
            [
                corner(left, top, above),
                corner(right, top, above),
                corner(right, bottom, below),
                corner(left, bottom, below),
            ],
        );
    }
}
