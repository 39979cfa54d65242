//! Draws what Blitz adds to the board, where the player's eyes are: its light, its bar of time and its time gem.

use std::f32::consts::TAU;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::{COUNTDOWN_SECONDS, Gauges};
use crate::board::Blitz;
use crate::paint::{Art, Canvas, ModePicture, Panel, Sprite, TextStyle, mix, rgb};
use crate::view::feel::{self, Motion};
use crate::view::layout::{BoardFrame, centered, inset, within};
use crate::view::line::Line;
use crate::view::playback::Playback;
use crate::view::theme;
use crate::view::tween::{ease_in, hump, lerp, overshoot, progress, scattered};
use crate::words;

const TIME_COLOR: Color = rgb(0x7df3ff);
const ALARM: Color = rgb(0xff3c50);
const MOST_EMBERS: f32 = 64.0;
const FLAMES: usize = 16;
/// In pixels.
const BEYOND_THE_WINDOW: f32 = 8_000.0;
/// Seconds for which each number of the countdown lies over the board.
const COUNTDOWN_LIFE: f32 = 0.45;

impl Gauges {
    /// The heat's light, behind the tray. The land darkens, so that it shows against any.
    pub fn draw_aura(&self, canvas: &mut Canvas, frame: BoardFrame, motion: Motion) {
        let tray = frame.tray();
        let color = self.color();
        let surge = (1.0 - progress(self.heat().1, feel::POP)) * motion.amount();
        canvas.fill(inset(tray, -BEYOND_THE_WINDOW), theme::NIGHT.with_alpha(0.4 * self.glow));
        let turn = self.now.cycle(24.0) * TAU * motion.amount();
        canvas.rays(tray.center(), tray.w * 1.6, turn, color.with_alpha((0.6 + 0.2 * surge) * self.blaze()));
        let mut halo = |color: Color, reach: f32, strength: f32| {
            let rim = Panel::outline(frame.cell * 0.07, mix(color, WHITE, 0.4).with_alpha(strength));
            let rim = rim.glow(frame.cell * reach, color.with_alpha(strength));
            canvas.panel(inset(tray, -frame.cell * 0.05), frame.cell * 0.3, rim);
        };
        halo(color, 0.35 + 0.75 * self.glow + 0.25 * surge, self.glow.sqrt());
        // A slow heartbeat, as the clock may stand still for a turn.
        let beat = 0.65 + 0.35 * self.now.wave(1.0, 0.0) * motion.amount();
        if self.is_low() && self.has_time_left() {
            halo(ALARM, 0.8, beat);
        }
    }

    /// From 0 to 1, over the upper multipliers.
    fn blaze(&self) -> f32 {
        progress(self.glow - 0.26, 0.74)
    }

    /// The bar of time along the tray's top, and the fire that heat lights round it.
    pub fn draw_rim(&self, canvas: &mut Canvas, frame: BoardFrame, motion: Motion) {
        let tray = frame.tray();
        let share = (self.reading().left_ms as f32 / Blitz::START.left_ms as f32).min(1.0);
        let track = centered(within(tray, 0.5, 0.0), vec2(tray.w - frame.cell * 0.6, frame.cell * 0.15));
        let color = if self.is_low() { ALARM } else { TIME_COLOR };
        canvas.panel(inset(track, -1.5), track.h, Panel::flat(theme::NIGHT));
        if share > 0.0 {
            let bar = Rect { w: (track.w * share).max(track.h), ..track };
            canvas.panel(bar, track.h, Panel::gradient(WHITE, color).glow(track.h, color.with_alpha(0.6)));
            canvas.spark(
                within(bar, 1.0, 0.5),
                frame.cell * 0.34,
                self.now.0 as f32 * 3.0 * motion.amount(),
                color,
            );
        }
        if motion == Motion::Full {
            self.draw_fire(canvas, frame);
        }
    }

    fn draw_fire(&self, canvas: &mut Canvas, frame: BoardFrame) {
        let tray = frame.tray();
        let color = self.color();
        for index in 0..(MOST_EMBERS * self.glow) as usize {
            let [along, size, start] = scattered(index);
            let risen = (self.now.cycle(lerp(1.5, 0.8, size)) + start).fract();
            // Half leave the top, and a quarter each side.
            let home = if index % 2 == 0 { vec2(along, 0.0) } else { vec2((index / 2 % 2) as f32, along) };
            let drift = vec2(0.25 * self.now.wave(1.1, start), -lerp(1.2, 3.0, size) * risen);
            let at = within(tray, home.x, home.y) + drift * frame.cell;
            canvas.spark(at, frame.cell * lerp(0.1, 0.24, size) * hump(risen.sqrt()), 4.0 * risen, color);
        }
        // The flames rise from behind the bar, and never over a gem.
        let pen = canvas.save();
        canvas.clip(Rect { y: tray.y - tray.h - frame.cell * 0.1, ..tray });
        for index in (0..FLAMES).filter(|_| self.blaze() > 0.05) {
            let [_, size, start] = scattered(index);
            let lick = self.now.wave(lerp(0.38, 0.6, size), start);
            let scale =
                vec2(1.0 - 0.1 * lick, (1.0 + 0.2 * lick) * self.blaze().sqrt()) * lerp(0.75, 1.25, size);
            let foot = within(
                inset(tray, frame.cell * 0.45),
                (index * 5 % FLAMES) as f32 / (FLAMES - 1) as f32,
                0.0,
            );
            let center = vec2(foot.x, tray.y - frame.cell * 0.27 * scale.y);
            let flame = Sprite { scale, ..Sprite::new(Art::Flame, center, frame.cell) };
            canvas.piece(flame.angle(0.12 * self.now.wave(0.9, start)));
            canvas.glow(center, frame.cell * 0.9, theme::DEEP_GOLD.with_alpha(0.3 * self.blaze()));
        }
        canvas.restore(pen);
    }

    /// All that lies over the pieces. `clock` is the middle of the HUD's.
    pub fn draw_marks(
        &self,
        canvas: &mut Canvas,
        playback: &Playback,
        frame: BoardFrame,
        clock: Vec2,
        motion: Motion,
    ) {
        if let Some(cell) = self.shown.time_gem {
            let pose = playback.pose(cell, motion);
            let pen = canvas.save();
            // It comes into sight with its gem, from behind the tray's edge.
            canvas.fade(2.0 * pose.at.y + 1.0);
            let at = frame.to_window(pose.at);
            let side = frame.cell * (0.96 + 0.03 * self.now.wave(0.9, 0.0) * motion.amount());
            let ring = Panel::outline(side * 0.06, WHITE).glow(side * 0.28, TIME_COLOR);
            canvas.panel(centered(at, Vec2::splat(side)), side * 0.24, ring);
            draw_dial(canvas, at + frame.cell * 0.2, frame.cell * 0.3, self.shown.time_gem_seconds());
            canvas.restore(pen);
        }
        let flown = progress(self.now.since(self.prize.won), feel::FLIGHT);
        if flown < 1.0 && motion == Motion::Full {
            let at = frame.to_window(self.prize.from).lerp(clock, ease_in(flown));
            draw_dial(canvas, at, frame.cell * (0.3 + 0.4 * hump(flown.sqrt())), self.prize.seconds);
        }
        let (seconds, age) = self.seconds();
        let t = progress(age, COUNTDOWN_LIFE);
        if (1..=COUNTDOWN_SECONDS).contains(&seconds) && t < 1.0 && motion == Motion::Full {
            let size = frame.cell * lerp(2.2, 3.4, overshoot(t));
            let pen = canvas.save();
            canvas.fade(0.85 * (1.0 - ease_in(t)));
            canvas.text(
                &Line::of(seconds),
                frame.rect.center(),
                TextStyle::new(size, WHITE).outline(size * 0.05, ALARM),
            );
            canvas.restore(pen);
        }
    }

    /// In the board's place while the clock is stopped, so that a pause is no time to think.
    pub fn draw_cover(canvas: &mut Canvas, frame: BoardFrame, glass: Panel) {
        canvas.panel(frame.tray(), frame.cell * 0.3, glass);
        canvas.piece(
            Sprite::new(Art::Mode(ModePicture::Blitz), frame.rect.center(), frame.cell * 3.0).alpha(0.3),
        );
    }
}

/// A small clock face with the seconds that it gives.
fn draw_dial(canvas: &mut Canvas, center: Vec2, radius: f32, seconds: u32) {
    canvas.circle(center, radius, Panel::gradient(WHITE, TIME_COLOR).border(radius * 0.12, theme::NIGHT));
    canvas.text(
        &Line::of(words::points(seconds.into())),
        center,
        TextStyle::new(radius * 1.25, theme::NIGHT),
    );
}
