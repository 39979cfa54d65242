//! What a canvas was asked to draw, and where in the window, for tests of layout.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, Sprite, TextStyle, Tier};

#[derive(Clone, Debug)]
pub struct Mark {
    pub kind: MarkKind,
    pub rect: Rect,
    pub clip: Rect,
    pub tier: Tier,
}

#[derive(Clone, Debug)]
pub enum MarkKind {
    /// Its em in pixels, and where it lay in memory, which tells the lines of one text.
    Text {
        text: String,
        size: f32,
        address: usize,
    },
    Panel {
        radius: f32,
    },
    Piece,
    /// The dimming behind a card.
    Veil,
}

impl Canvas {
    /// All that `draw` puts in a window of this size, in order, less what is nearly clear.
    pub fn marks_of(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Vec<Mark> {
        self.begin(size, 1.0);
        self.marks = Some(Vec::new());
        draw(self);
        self.marks.take().unwrap()
    }

    /// `kind` is given the pen's scale.
    pub(super) fn mark(&mut self, rect: Rect, opacity: f32, kind: impl FnOnce(f32) -> MarkKind) {
        let pen = self.save();
        if let Some(marks) = self.marks.as_mut().filter(|_| opacity * pen.opacity > 0.2) {
            let between = |low: Vec2, high: Vec2| Rect::new(low.x, low.y, high.x - low.x, high.y - low.y);
            let rect = between(pen.place(rect.point()), pen.place(rect.point() + rect.size()));
            marks.push(Mark {
                kind: kind(pen.scale),
                rect,
                clip: between(pen.clip.low, pen.clip.high),
                tier: pen.tier,
            });
        }
    }

    pub(super) fn mark_piece(&mut self, sprite: Sprite) {
        // A picture does not fill its cell.
        let side = 0.8 * sprite.size * sprite.scale.x;
        let corner = sprite.center - side / 2.0;
        self.mark(Rect::new(corner.x, corner.y, side, side), sprite.alpha, |_| MarkKind::Piece);
    }

    pub(super) fn mark_text(&mut self, text: &str, left: Vec2, style: TextStyle) {
        if self.marks.is_some() && !text.trim().is_empty() {
            // Ideographs are taller than capitals.
            let height =
                style.size * if text.chars().any(|letter| letter > '\u{3000}') { 0.88 } else { 0.76 };
            let corner = left - vec2(0.0, height / 2.0);
            self.mark(Rect::new(corner.x, corner.y, style.width(text), height), style.color.a, |scale| {
                MarkKind::Text { text: text.into(), size: style.size * scale, address: text.as_ptr().addr() }
            });
        }
    }
}
