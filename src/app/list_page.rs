//! A page that scrolls under a bar with its title.

use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::io::Viewport;
use super::rows::icon;
use crate::paint::{Icon, Panel};
use crate::view::layout::{centered, cut_top, page_scale};
use crate::view::page::{Ornament, Page, Widget};
use crate::view::theme;
use crate::words::{self, Message};

// In pixels at a scale of 1.
const BAR: f32 = 72.0;
const BAR_BUTTON: f32 = 48.0;
const GAP: f32 = 12.0;

pub struct ListPage {
    pub page: Page<Action>,
    pub scale: f32,
    pub gap: f32,
    /// What is left below the lines so far.
    pub column: Rect,
    bar: Rect,
    bottom: f32,
}

impl ListPage {
    /// `widest` is in pixels at a scale of 1.
    pub fn new(title: Message, widest: f32, Viewport { size, safe, .. }: Viewport) -> Self {
        let scale = page_scale(safe);
        let gap = GAP * scale;
        let mut column = centered(safe.center(), vec2((safe.w - 2.0 * gap).min(widest * scale), safe.h));
        let bar = cut_top(&mut column, BAR * scale, gap);
        let mut page = Page { speech: title.into(), ..Page::default() };
        let ground = Rect::new(-8.0, -8.0, size.x + 16.0, bar.bottom() + 8.0);
        page.place(Ornament::Panel(Panel::flat(theme::NIGHT).shadow(12.0 * scale), 0.0), ground);
        let between_buttons = centered(bar.center(), vec2(bar.w - 2.0 * (BAR_BUTTON * scale + gap), bar.h));
        page.place(Ornament::Text(title.into(), theme::gold(27.0 * scale)), between_buttons);
        Self { page, scale, gap, column, bar, bottom: safe.bottom() }
    }

    /// Room for the next line. `height` is in pixels at a scale of 1.
    pub fn line(&mut self, height: f32) -> Rect {
        cut_top(&mut self.column, height * self.scale, self.gap)
    }

    /// All the widgets so far scroll. The bar gets the way back on its left, and `other` on its right.
    pub fn finish(self, back: Action, other: Option<Widget<Action>>) -> Page<Action> {
        let Self { mut page, scale, bar, .. } = self;
        page.widgets.iter_mut().for_each(|widget| widget.scrolls = true);
        page.overflow = (self.column.y - self.bottom).max(0.0);
        let side = BAR_BUTTON * scale;
        let buttons = [icon(Icon::Back, words::BACK, back)].into_iter().chain(other);
        for (button, x) in buttons.zip([bar.x, bar.right() - side]) {
            page.widgets
                .push(Widget { row: -1, ..button.at(Rect::new(x, bar.center().y - side / 2.0, side, side)) });
        }
        page
    }
}
