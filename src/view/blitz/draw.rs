//! Draws what Blitz adds to the board, where the player's eyes are: its light, its fuse and its time gem.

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
use crate::view::tween::{ease_in, ease_out, hump, lerp, overshoot, progress};
use crate::words;

const TIME_COLOR: Color = rgb(0x7df3ff);
const ALARM: Color = rgb(0xff3c50);
const MOST_EMBERS: f32 = 64.0;
const TONGUES: usize = 22;
/// Seconds for which each number of the countdown lies over the board.
const COUNTDOWN_LIFE: f32 = 0.55;

impl Gauges {
    /// The heat's light, behind the tray.
    pub fn draw_aura(&self, canvas: &mut Canvas, frame: BoardFrame, motion: Motion) {
        let tray = frame.tray();
        let color = self.color();
        let (_, heated) = self.heat();
        let surge = (1.0 - progress(heated, feel::POP)) * motion.amount();
        let reach = frame.cell * (0.35 + 0.75 * self.glow + 0.25 * surge);
        let strength = self.glow.sqrt();
        let rim = Panel::outline(frame.cell * 0.07, mix(color, WHITE, 0.4).with_alpha(strength));
        canvas.panel(
            inset(tray, -frame.cell * 0.05),
            frame.cell * 0.3,
            rim.glow(reach, color.with_alpha(strength)),
        );
    }

    /// The fuse along the tray's top, and the fire that heat lights round it.
    pub fn draw_rim(&self, canvas: &mut Canvas, frame: BoardFrame, motion: Motion) {
        let tray = frame.tray();
        let share = (self.reading().left_ms as f32 / Blitz::START.left_ms as f32).min(1.0);
        let track = centered(within(tray, 0.5, 0.0), vec2(tray.w - frame.cell * 0.6, frame.cell * 0.15));
        let color = if self.is_low() { ALARM } else { TIME_COLOR };
        canvas.panel(inset(track, -1.5), track.h, Panel::flat(theme::NIGHT));
        if share > 0.0 {
            let fuse = Rect { w: (track.w * share).max(track.h), ..track };
            canvas.panel(fuse, track.h, Panel::gradient(WHITE, color).glow(track.h, color.with_alpha(0.6)));
            canvas.spark(
                within(fuse, 1.0, 0.5),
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
        // Multiples of irrational numbers scatter evenly without a generator.
        let scattered =
            |index: usize| [0.618_034, 0.414_214, 0.732_051].map(|step| (index as f32 * step).fract());
        for index in 0..(MOST_EMBERS * self.glow) as usize {
            let [along, size, start] = scattered(index);
            let risen = (self.now.cycle(lerp(1.5, 0.8, size)) + start).fract();
            // Half leave the top, and a quarter each side.
            let home = if index % 2 == 0 { vec2(along, 0.0) } else { vec2((index / 2 % 2) as f32, along) };
            let drift = vec2(0.25 * self.now.wave(1.1, start), -lerp(1.2, 3.0, size) * risen);
            let at = within(tray, home.x, home.y) + drift * frame.cell;
            canvas.spark(at, frame.cell * lerp(0.1, 0.24, size) * hump(risen.sqrt()), 4.0 * risen, color);
        }
        let blaze = progress(self.glow - 0.3, 0.7);
        for index in (0..TONGUES).filter(|_| blaze > 0.0) {
            let [_, size, start] = scattered(index);
            let risen = (self.now.cycle(lerp(0.75, 0.5, size)) + start).fract();
            let foot =
                within(tray, (index as f32 + 1.0) / (TONGUES as f32 + 1.0), 0.0) - Vec2::Y * frame.cell * 0.2;
            let reach = vec2(0.15 * self.now.wave(0.9, start), -lerp(0.5, 1.3, size) * blaze) * frame.cell;
            let light = mix(theme::DEEP_GOLD, color, risen).with_alpha(0.7 * blaze * hump(risen));
            canvas.beam(
                foot + reach * risen * risen,
                foot + reach * risen.sqrt(),
                frame.cell * lerp(0.75, 0.2, risen),
                light,
            );
        }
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
            let size = frame.cell * lerp(2.6, 4.2, overshoot(t));
            let style = TextStyle::new(size, WHITE.with_alpha(0.75 * (1.0 - ease_out(t * t))));
            canvas.text(&Line::of(seconds), frame.rect.center(), style);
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
