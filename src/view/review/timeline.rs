//! A game's positions laid along a line, from the deal to the last.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::paint::{Canvas, Panel};
use crate::view::layout::{centered, within};
use crate::view::theme;

/// In pixels, at each end, so that a mark there stays inside.
const MARGIN: f32 = 14.0;

#[derive(Clone, Copy)]
pub struct Timeline {
    /// All of it can be tapped and dragged.
    pub rect: Rect,
    pub moves: usize,
}

impl Timeline {
    /// Where the position after this many moves lies.
    pub fn x_of(self, turn: f32) -> f32 {
        self.rect.x + MARGIN + turn * self.step()
    }

    pub fn turn_at(self, x: f32) -> usize {
        ((self.fractional_turn_at(x) + 0.5) as usize).min(self.moves)
    }

    pub(super) fn fractional_turn_at(self, x: f32) -> f32 {
        ((x - self.x_of(0.0)) / self.step()).max(0.0)
    }

    /// The width of one move.
    pub(super) fn step(self) -> f32 {
        (self.rect.w - 2.0 * MARGIN).max(1.0) / self.moves.max(1) as f32
    }

    /// A track with a knob, under a caption.
    pub fn draw_scrubber(self, canvas: &mut Canvas, turn: usize, caption: &str, glass: Panel) {
        let height = self.rect.h;
        canvas.panel(self.rect, height * 0.3, glass);
        let style = theme::muted((height * 0.27).max(12.0)).fit(caption, self.rect.w - MARGIN);
        canvas.text(caption, within(self.rect, 0.5, 0.26), style);
        let middle = within(self.rect, 0.5, 0.68);
        let track = centered(middle, vec2(self.rect.w - 2.0 * MARGIN, height * 0.14));
        let knob = Vec2 { x: self.x_of(turn as f32), ..middle };
        canvas.panel(track, height, theme::well());
        canvas.panel(
            Rect { w: knob.x - track.x, ..track },
            height,
            Panel::gradient(theme::GOLD, theme::DEEP_GOLD),
        );
        canvas.circle(knob, (height * 0.19).min(MARGIN), Panel::gradient(WHITE, theme::MUTED).shadow(5.0));
    }
}
