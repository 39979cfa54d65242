//! What is drawn over every screen: a passing message, and the lasting sign that nothing is being saved.

use macroquad::math::{Rect, vec2};

use crate::paint::{Canvas, Panel, TextStyle};
use crate::view::layout::{centered, inset, page_scale};
use crate::view::tween::progress;
use crate::view::{feel, paragraph, theme};
use crate::words;

pub struct Toast {
    pub text: String,
    age: f32,
}

impl Toast {
    pub fn new(text: String) -> Self {
        Self { text, age: 0.0 }
    }

    /// `None` once it has been read.
    pub fn older(self, dt: f32) -> Option<Self> {
        Some(Self { age: self.age + dt, ..self }).filter(|toast| toast.age < toast.life())
    }

    /// Long enough to read it slowly.
    fn life(&self) -> f32 {
        feel::TOAST + self.text.chars().count() as f32 * feel::TOAST_A_LETTER
    }

    pub fn draw(&self, canvas: &mut Canvas, safe: Rect, is_at_top: bool) {
        const FADE: f32 = 0.2;
        let unit = page_scale(safe);
        let style = theme::plain(16.0 * unit);
        let padding = 12.0 * unit;
        let width = (style.width(&self.text) + 1.0).min(safe.w - 4.0 * padding).min(460.0 * unit);
        let height = paragraph::height(&self.text, style, width);
        let from_edge = 1.6 * padding + height / 2.0;
        let y = if is_at_top { safe.top() + from_edge } else { safe.bottom() - from_edge };
        let text = centered(vec2(safe.center().x, y), vec2(width + 0.1, height));
        let pen = canvas.save();
        canvas.fade(progress(self.age + FADE / 2.0, FADE).min(progress(self.life() - self.age, FADE)));
        let panel = Panel::flat(theme::NIGHT).border(1.5, theme::GOLD).shadow(16.0);
        canvas.panel(inset(text, -padding), 1.6 * padding, panel);
        paragraph::draw(canvas, &self.text, text, style);
        canvas.restore(pen);
    }
}

/// A tab on the bottom edge, low enough to hide no button's label.
pub fn draw_not_saving(canvas: &mut Canvas, safe: Rect) {
    let unit = page_scale(safe);
    let style = TextStyle::new(12.0 * unit, theme::BROWN);
    let size = vec2(style.width(words::NOT_SAVING.text()) + 18.0 * unit, 17.0 * unit);
    let tab = centered(vec2(safe.center().x, safe.bottom() - size.y / 2.0), size);
    canvas.panel(tab, size.y, Panel::flat(theme::WARNING).shadow(6.0));
    paragraph::draw(canvas, words::NOT_SAVING.text(), tab, style);
}
