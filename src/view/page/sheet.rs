//! Lays rows out as a card or a menu that fits any window: in one column if it can, else in two.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Look, Ornament, Page, Row, Widget};
use crate::paint::{Icon, Panel};
use crate::view::layout::{TOUCH_TARGET, centered, cut_left, cut_top, inset, share};
use crate::view::theme;
use crate::words;

/// Lengths are in pixels at a scale of 1.
const WIDTH: f32 = 318.0;
const PADDING: f32 = 20.0;
const GAP: f32 = 14.0;

pub struct Sheet<A> {
    /// The left column, when there are two.
    pub head: Vec<Row<A>>,
    pub body: Vec<Row<A>>,
    /// A card has a panel, and dims what is behind it.
    pub card: Option<Panel>,
    /// What the cross in the corner does.
    pub close: Option<A>,
}

/// One way of fitting a sheet into a window.
#[derive(Clone, Copy)]
struct Fit {
    scale: f32,
    columns: usize,
    column_width: f32,
}

impl Fit {
    /// Gaps give way first, as buttons cannot shrink below a fingertip.
    fn gap(self) -> f32 {
        GAP * self.scale * self.scale.min(1.0).powi(3)
    }

    fn height<A>(self, rows: &[Row<A>]) -> f32 {
        rows.iter().map(|row| row.height(self.scale, self.column_width) + self.gap()).sum()
    }
}

impl<A> Sheet<A> {
    pub fn lay_out(self, safe: Rect) -> Page<A> {
        let (fit, size) = self.best_fit(inset(safe, 6.0).size());
        let frame = centered(safe.center(), size);
        let mut page = Page { is_card: self.card.is_some(), ..Page::default() };
        if let Some(panel) = self.card {
            page.place(Ornament::Panel(panel.shadow(34.0 * fit.scale), 28.0 * fit.scale), frame);
        }
        let inner = inset(frame, PADDING * fit.scale);
        let mut rest = inner;
        for (index, rows) in [self.head, self.body].into_iter().enumerate() {
            if fit.columns == 2 {
                let column = share(inner, index, 2, PADDING * fit.scale);
                rest = centered(column.center(), vec2(column.w, fit.height(&rows) - fit.gap()));
            }
            for row in rows {
                let rect = cut_top(&mut rest, row.height(fit.scale, fit.column_width), fit.gap());
                page.add_row(row, rect, fit.scale, fit.gap());
            }
        }
        if let Some(action) = self.close {
            let side = TOUCH_TARGET * fit.scale.max(1.0);
            // In two columns the heading, which leaves its corner free, is on the left.
            let x = if fit.columns == 2 { frame.x - side * 0.2 } else { frame.right() - side * 0.8 };
            let corner = vec2(x, frame.y - side * 0.2)
                .min(safe.point() + safe.size() - side - 3.0)
                .max(safe.point() + 3.0);
            let close = Widget::new(Look::Icon(Icon::Close), words::CLOSE, action);
            page.widgets.push(Widget { row: -1, ..close.at(Rect::new(corner.x, corner.y, side, side)) });
        }
        page
    }

    fn best_fit(&self, room: Vec2) -> (Fit, Vec2) {
        const SMALLEST: f32 = 0.5;
        let mut scale = (room.x / 378.0).min(room.y / 660.0).max(1.0);
        loop {
            let padding = PADDING * scale;
            let attempt = |columns: usize| {
                let column_width =
                    ((room.x - padding) / columns as f32 - padding).min(WIDTH * scale.max(0.95));
                let fit = Fit { scale, columns, column_width };
                let head = fit.height(&self.head);
                let body = fit.height(&self.body);
                let height = if columns == 1 { head + body } else { head.max(body) } - fit.gap();
                (fit, vec2((column_width + padding) * columns as f32 + padding, height + 2.0 * padding))
            };
            let one = attempt(1);
            let two = attempt(2);
            if one.1.y <= room.y || scale < SMALLEST {
                return one;
            }
            if room.x > room.y * 1.2 && scale <= 1.0 && two.1.y <= room.y {
                return two;
            }
            scale *= 0.97;
        }
    }
}

impl<A> Page<A> {
    /// Icons keep their size, and the rest share what is left: evenly, unless a plain button needs more than that.
    pub fn add_widgets(&mut self, widgets: Vec<Widget<A>>, rect: Rect, gap: f32) {
        let is_icon = |widget: &Widget<A>| matches!(widget.look, Look::Icon(_));
        let count = widgets.len() as f32;
        let icons = widgets.iter().filter(|widget| is_icon(widget)).count() as f32;
        // Gaps give way before a button shrinks below a fingertip.
        let gap = gap.min((rect.w - count * TOUCH_TARGET) / (count - 1.0).max(1.0)).max(1.0);
        let spare = rect.w - icons * rect.h - (count - 1.0) * gap;
        let gap = if icons == count { gap * 2.0 } else { gap };
        let row = self.widgets.last().map_or(0, |last| last.row + 1);
        let mut rest = if icons == count {
            centered(rect.center(), vec2(count * (rect.h + gap) - gap, rect.h))
        } else {
            rect
        };
        let even = spare / (count - icons);
        let need = |widget: &Widget<A>| match widget.look {
            Look::Icon(_) => 0.0,
            Look::Primary | Look::Quiet => {
                (theme::plain(rect.h * 0.34).width(&widget.label) + rect.h * 0.5).max(TOUCH_TARGET)
            }
            _ => even,
        };
        let lacking: f32 = widgets.iter().map(|widget| (need(widget) - even).max(0.0)).sum();
        let others = widgets.iter().filter(|widget| !is_icon(widget));
        let to_spare: f32 = others.map(|widget| (even - need(widget)).max(0.0)).sum();
        let lent = lacking.min(to_spare);
        for widget in widgets {
            let excess = need(&widget) - even;
            let change = excess * lent / if excess > 0.0 { lacking } else { to_spare.max(f32::EPSILON) };
            let width = if is_icon(&widget) { rect.h } else { even + change };
            self.widgets.push(Widget { row, ..widget.at(cut_left(&mut rest, width, gap)) });
        }
    }
}
