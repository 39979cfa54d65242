//! The large words that say how a game has ended.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::{Mood, Verdict};
use crate::paint::{Canvas, Panel, TextStyle, rgb};
use crate::view::feel::{self, Motion};
use crate::view::layout::{GameLayout, centered, inset};
use crate::view::theme::{self, GOLD, NIGHT};
use crate::view::tween::{ease_out, elastic, hump, lerp, progress, ring_out};

pub const EMBER: Color = rgb(0xff7a45);
/// In ems.
const LINE_HEIGHT: f32 = 1.02;
const DETAIL_SIZE: f32 = 0.36;
/// A vista lower than this many units cannot hold the title.
const LEAST_DOCK: f32 = 76.0;

pub struct Title<'a> {
    pub verdict: &'a Verdict,
    /// Seconds since it was first shown.
    pub age: f32,
    /// Negative while a win's peak is still to come.
    pub since_peak: Option<f32>,
    /// From 0 in the middle of the window to 1 in the vista.
    pub docking: f32,
    pub motion: Motion,
}

/// The colours of the letters: the top of their face, its foot, and their side.
fn inks(mood: Mood) -> [Color; 3] {
    match mood {
        Mood::Triumph => [0xfffbd0, 0xffb81f, 0xc2560a],
        Mood::NearMiss => [0xfff0e0, 0xff9466, 0xb02c48],
        Mood::Rout => [0xeef0ff, 0xa9b0d8, 0x4a4e7c],
    }
    .map(rgb)
}

/// A title broken into one or two lines, at the largest size that a box allows.
struct Setting<'a> {
    lines: [&'a str; 2],
    size: f32,
}

impl<'a> Setting<'a> {
    fn new(text: &'a str, room: Vec2, largest: f32) -> Self {
        let set = |lines: [&'a str; 2]| {
            let widest = lines.map(|line| theme::plain(1.0).width(line)).into_iter().fold(0.1, f32::max);
            let size = (room.x / widest).min(room.y / Self { lines, size: 1.0 }.height()).min(largest);
            Self { lines, size }
        };
        // A break must earn its keep.
        let worth = |setting: &Self| setting.size * if setting.lines[1].is_empty() { 1.2 } else { 1.0 };
        let broken = text.match_indices(' ').map(|(space, _)| set([&text[..space], &text[space + 1..]]));
        broken.fold(set([text, ""]), |best, other| if worth(&other) > worth(&best) { other } else { best })
    }

    fn height(&self) -> f32 {
        self.size * LINE_HEIGHT * if self.lines[1].is_empty() { 1.0 } else { 2.0 }
    }
}

impl Title<'_> {
    #[inline(never)] // Late code
    pub fn draw(&self, canvas: &mut Canvas, layout: &GameLayout, window: Rect) {
        let dock = Some(layout.vista).filter(|vista| vista.h >= LEAST_DOCK * layout.unit);
        let shorter_side = window.size().min_element();
        let entry = ease_out(progress(self.age, feel::TITLE_MOVE));
        let pen = canvas.save();
        if self.verdict.mood == Mood::Triumph {
            let setting =
                Setting::new(&self.verdict.title, window.size() * vec2(0.84, 0.46), shorter_side * 0.23);
            canvas.fade(entry);
            self.move_toward(canvas, dock, window, &setting);
            self.draw_sunburst(canvas, window.center(), shorter_side);
            self.draw_ribbon(canvas, window, &setting, entry);
            self.draw_words(canvas, &setting, window.center());
        } else {
            // A loss leaves the board in sight if it can: that is where the story is.
            let room = dock.unwrap_or(centered(window.center(), vec2(window.w, shorter_side * 0.34)));
            let largest = shorter_side * if self.verdict.mood == Mood::NearMiss { 0.18 } else { 0.12 };
            let setting = Setting::new(&self.verdict.title, room.size() * vec2(0.84, 0.5), largest);
            canvas.fade(entry);
            self.draw_plate(canvas, room, &setting);
        }
        canvas.restore(pen);
    }

    /// Takes the pen from the middle of the window to the dock. With no dock, or reduced motion, it fades instead.
    fn move_toward(&self, canvas: &mut Canvas, dock: Option<Rect>, window: Rect, setting: &Setting) {
        let Some(dock) = dock.filter(|_| self.motion == Motion::Full) else {
            return canvas.fade(1.0 - self.docking);
        };
        let scale = (0.8 * dock.h / setting.height()).min(0.9 * dock.w / window.w).min(0.62);
        canvas.translate((dock.center() - window.center()) * self.docking);
        canvas.scale_about(window.center(), lerp(1.0, scale, self.docking));
    }

    fn draw_sunburst(&self, canvas: &mut Canvas, center: Vec2, shorter_side: f32) {
        let swell =
            self.since_peak.map_or(0.0, |since| ease_out(progress(since, 0.4))) * self.motion.amount();
        let radius = shorter_side * lerp(0.85, 1.15, swell);
        let turn = self.age * 0.35 * self.motion.amount();
        canvas.rays(center, radius, turn, GOLD.with_alpha(lerp(0.42, 0.2, self.docking)));
        canvas.rays(center, radius * 0.7, -turn * 0.6, WHITE.with_alpha(0.16 * (1.0 - self.docking)));
    }

    /// A band across the window, which lifts the words off the board. It closes as they leave.
    fn draw_ribbon(&self, canvas: &mut Canvas, window: Rect, setting: &Setting, entry: f32) {
        let open = entry * (1.0 - progress(self.docking, 0.5));
        let height = (setting.height() + setting.size * 0.6) * lerp(1.0, open, self.motion.amount());
        let band = centered(window.center(), vec2(window.w * 2.0, height));
        let silk = Panel::gradient(rgb(0x8a2bd0), rgb(0x3c1080))
            .border(setting.size * 0.05, GOLD)
            .shadow(setting.size * 0.4);
        let pen = canvas.save();
        canvas.fade(open);
        canvas.panel(band, 0.0, silk);
        canvas.panel(inset(band, setting.size * 0.12), 0.0, Panel::outline(1.0, GOLD.with_alpha(0.45)));
        canvas.restore(pen);
    }

    /// A loss's words on a dark plate, with what was missing under them.
    fn draw_plate(&self, canvas: &mut Canvas, room: Rect, setting: &Setting) {
        let detail = &self.verdict.detail;
        let small = theme::plain((setting.size * DETAIL_SIZE).max(15.0)).fit(detail, room.w * 0.84);
        let below = if detail.is_empty() { 0.0 } else { small.size * 1.5 };
        let widest = setting.lines.map(|line| theme::plain(setting.size).width(line));
        let size = vec2(widest.into_iter().fold(small.width(detail), f32::max), setting.height() + below);
        let block = centered(room.center(), size);
        let mut plate = Panel::flat(NIGHT.with_alpha(0.8));
        if self.verdict.mood == Mood::NearMiss {
            plate = plate.border(2.0, EMBER).glow(setting.size * 0.4, EMBER.with_alpha(0.5));
        }
        canvas.panel(inset(block, -setting.size * 0.26), setting.size * 0.45, plate);
        self.draw_words(canvas, setting, block.center() - Vec2::Y * below / 2.0);
        canvas.text(detail, vec2(block.center().x, block.bottom() - small.size / 2.0), small);
    }

    fn draw_words(&self, canvas: &mut Canvas, setting: &Setting, center: Vec2) {
        let [top, foot, side] = inks(self.verdict.mood);
        let size = setting.size;
        let first = center - Vec2::Y * (setting.height() - size * LINE_HEIGHT) / 2.0;
        for (index, line) in setting.lines.into_iter().enumerate() {
            let at = first + Vec2::Y * size * LINE_HEIGHT * index as f32;
            let pen = canvas.save();
            self.animate(canvas, at, size, self.age - 0.1 * index as f32);
            let depth = Vec2::Y * size * 0.07;
            let edge = TextStyle::new(size, side).outline(size * 0.13, rgb(0x2a1050));
            canvas.text(line, at + depth, edge.shadow());
            canvas.text(line, at, edge);
            canvas.text(line, at + depth, TextStyle::new(size, side).outline(size * 0.025, side));
            canvas.text(line, at, TextStyle::new(size, top).gradient(foot).outline(size * 0.025, side));
            canvas.restore(pen);
        }
    }

    /// A win springs up and swells again at its peak, a near miss shakes its head, and a rout sinks.
    fn animate(&self, canvas: &mut Canvas, at: Vec2, size: f32, age: f32) {
        if self.motion == Motion::Reduced {
            return;
        }
        match self.verdict.mood {
            Mood::Triumph => {
                let swell = self.since_peak.map_or(0.0, |since| hump(progress(since, 0.3)));
                canvas.scale_about(at, elastic(progress(age, 0.8)) * (1.0 + 0.12 * swell));
            }
            Mood::NearMiss => canvas.translate(Vec2::X * size * 0.2 * ring_out(progress(age, 0.7), 4.0)),
            Mood::Rout => canvas.translate(Vec2::NEG_Y * size * 0.25 * (1.0 - ease_out(progress(age, 0.7)))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wins_title_is_large_and_fits_any_window() {
        for window in [vec2(320.0, 480.0), vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1280.0, 800.0)] {
            for text in ["Level complete!", "You win!", "You beat the replay!"] {
                let setting = Setting::new(text, window * vec2(0.84, 0.46), window.min_element() * 0.23);
                assert!(setting.size >= window.min_element() * 0.15, "{text} in {window}: {}", setting.size);
                assert!(
                    setting.lines.iter().all(|line| theme::plain(setting.size).width(line) < window.x * 0.85)
                );
                assert_eq!(setting.lines.join(" ").trim(), text);
            }
        }
    }
}
