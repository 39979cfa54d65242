//! Draws Blitz's two boxes: the clock in place of the moves, and the heat in place of the goals.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::HudView;
use super::boxes::body_of;
use super::draw::value;
use crate::board::Heat;
use crate::paint::{Art, Canvas, Panel, Sprite, TextStyle, mix};
use crate::view::blitz::Gauges;
use crate::view::layout::{centered, cut_left, inset, share, within};
use crate::view::theme;
use crate::words;

impl HudView<'_> {
    pub(super) fn draw_clock(&self, canvas: &mut Canvas, gauges: &Gauges) {
        let rect = self.boxes().moves;
        let (seconds, age) = gauges.seconds();
        let is_low = gauges.is_low();
        let rim = if is_low { theme::WARNING } else { theme::GOLD };
        let bump = if is_low { self.bump(self.hud.now.after(-age)) } else { 1.0 };
        let panel = self.glass.border(1.5 * self.boxes().unit(), rim.with_alpha(0.85));
        self.draw_panel(
            canvas,
            rect,
            panel.glow(rect.h * 0.2, rim.with_alpha(if is_low { 0.6 } else { 0.0 })),
        );
        let caption = self.first_caption(words::blitz::TIME);
        self.draw_caption(canvas, rect, caption.text(), theme::MUTED);
        let body = body_of(rect);
        let color = if is_low { theme::WARNING } else { theme::INK };
        value(canvas, seconds, body, TextStyle { color, ..theme::plain(body.h * 0.92) }, bump * bump);
    }

    /// The multiplier, a notch for each quick move toward the next, and under them the time that one still has.
    pub(super) fn draw_heat(&self, canvas: &mut Canvas, gauges: &Gauges) {
        let rect = self.boxes().goals;
        let (heat, age) = gauges.heat();
        let color = gauges.color();
        let glow = gauges.glow();
        let bump = self.bump(self.hud.now.after(-age));
        let panel = self.glass.border(1.0 + glow, mix(self.glass.top, color, 0.3 + 0.7 * glow));
        self.draw_panel(canvas, rect, panel.glow(rect.h * 0.25, color.with_alpha(0.8 * glow)));

        let mut meter = inset(rect, rect.h * 0.1);
        let figure = cut_left(&mut meter, (rect.w * 0.38).min(rect.h), rect.h * 0.04);
        let style = TextStyle::new(figure.h * 0.78, WHITE).gradient(color).shadow();
        value(canvas, words::blitz::multiplier(heat.multiplier()), figure, style, bump * bump);
        self.draw_caption(
            canvas,
            Rect { y: rect.y, h: rect.h, ..meter },
            words::blitz::HEAT.text(),
            theme::MUTED,
        );

        let notches = centered(within(meter, 0.5, 0.54), vec2(meter.w, meter.h * 0.36));
        for notch in 0..Heat::STEP {
            let place = share(notches, notch.into(), Heat::STEP.into(), 2.0);
            if heat == Heat::FULL || notch < heat.0 % Heat::STEP {
                let flicker = 0.08 * self.hud.now.wave(0.5, f32::from(notch) * 0.3) * self.motion.amount();
                let flame = Sprite::new(Art::Flame, place.center(), (place.h * 1.25).min(place.w * 1.2));
                canvas.piece(Sprite { scale: vec2(1.0 - flicker, 1.0 + flicker) * bump, ..flame });
            } else {
                canvas.panel(centered(place.center(), Vec2::splat(place.h * 0.6)), place.h, theme::well());
            }
        }
        let track = centered(within(meter, 0.5, 0.9), vec2(meter.w * 0.94, meter.h * 0.12));
        canvas.panel(inset(track, -1.0), track.h, theme::well());
        let width = track.w * gauges.window_left();
        if width >= track.h {
            canvas.panel(Rect { w: width, ..track }, track.h, Panel::gradient(mix(color, WHITE, 0.5), color));
        }
    }
}
