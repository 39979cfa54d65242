//! Lays out the title: the logo over an open vista, and a menu that holds any number of modes without scrolling.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Ornament, Page, Widget};
use crate::board::{Color, Piece};
use crate::view::layout::{TOUCH_TARGET, centered, cut_top, inset, within};
use crate::words;

// In pixels at a scale of 1.
const MARGIN: f32 = 16.0;
const WIDTH: f32 = 372.0;
const GAP: f32 = 11.0;
const LEAD_HEIGHT: f32 = 76.0;
const BANNER_HEIGHT: f32 = 58.0;
const TILE_HEIGHT: f32 = 98.0;
const TOOL_HEIGHT: f32 = 46.0;

const LEAST_GAP: f32 = 6.0;
const LEAST_LOGO_HEIGHT: f32 = 66.0;
/// Unless the window is too low for the rows that this would take.
const MOST_TILES_IN_A_ROW: usize = 4;
/// The logo's width over its height.
const LOGO_ASPECT: f32 = 2.45;
/// In portrait, the menu leaves this share of the height to the logo and the vista, while its buttons can shrink.
const SKY_SHARE: f32 = 0.42;

/// The title's buttons, from the top down.
pub struct Menu<A> {
    /// The largest button.
    pub lead: Widget<A>,
    /// Each as wide as the menu, for a long label or note.
    pub banners: Vec<Widget<A>>,
    /// A grid, which gains rows as it fills.
    pub tiles: Vec<Widget<A>>,
    /// One low row of icons and quiet buttons.
    pub tools: Vec<Widget<A>>,
}

impl<A> Menu<A> {
    /// The page, and the vista: the rectangle that it leaves open for a landmark.
    pub fn lay_out(self, safe: Rect) -> (Page<A>, Rect) {
        let is_wide = safe.w > 1.2 * safe.h;
        let scale = (safe.size() / if is_wide { vec2(960.0, 620.0) } else { vec2(390.0, 800.0) })
            .min_element()
            .max(1.0);
        let room = inset(safe, (MARGIN * scale).min(safe.size().min_element() * 0.03));
        let width = (WIDTH * scale).min(if is_wide { room.w * 0.58 } else { room.w });
        let rows = self.into_rows(((room.h + LEAST_GAP) / (TOUCH_TARGET + LEAST_GAP)) as usize);
        let most_height = if is_wide { room.h } else { room.h * (1.0 - SKY_SHARE) };
        let spacing = Spacing::fitted(&rows, scale, most_height);
        let height = spacing.total(&rows);

        let mut menu = centered(room.center(), vec2(width, height));
        let mut sky = room;
        if is_wide {
            menu.x = room.right() - width - (room.w - 2.0 * width).max(0.0) * 0.16;
            sky.w = menu.x - spacing.gap() - room.x;
        } else {
            // Spare height lifts the menu off the edge, where a thumb reaches badly.
            menu.y = room.bottom() - height - ((most_height - height) * 0.15).max(0.0);
            sky.h = menu.y - spacing.gap() - room.y;
        }

        let mut page = Page::default();
        let logo_height = (sky.w * 0.9 / LOGO_ASPECT)
            .min(sky.h * if is_wide { 0.32 } else { 0.5 })
            .max(sky.h.min(LEAST_LOGO_HEIGHT));
        let logo_height = logo_height.min(sky.w / LOGO_ASPECT);
        let above = (sky.h - logo_height) * 0.07;
        cut_top(&mut sky, above, 0.0);
        let logo = cut_top(&mut sky, logo_height, 0.0);
        page.add_logo(centered(logo.center(), vec2(LOGO_ASPECT, 1.0) * logo_height));
        for row in rows {
            let rect = cut_top(&mut menu, spacing.height(&row), spacing.gap());
            page.add_widgets(row.widgets, rect, spacing.gap());
        }
        (page, sky)
    }

    fn into_rows(mut self, most_rows: usize) -> Vec<MenuRow<A>> {
        let mut rows = vec![MenuRow { widgets: vec![self.lead], height: LEAD_HEIGHT }];
        for banner in self.banners {
            let height = if banner.note.is_empty() { TOOL_HEIGHT } else { BANNER_HEIGHT };
            rows.push(MenuRow { widgets: vec![banner], height });
        }
        let spare_rows = most_rows.saturating_sub(rows.len() + 1).max(1);
        // Rows share the tiles evenly, so that none is left with a single one.
        for rows_left in (1..=self.tiles.len().div_ceil(MOST_TILES_IN_A_ROW).min(spare_rows)).rev() {
            let widgets = self.tiles.drain(..self.tiles.len() / rows_left).collect();
            rows.push(MenuRow { widgets, height: TILE_HEIGHT });
        }
        rows.push(MenuRow { widgets: self.tools, height: TOOL_HEIGHT });
        rows
    }
}

struct MenuRow<A> {
    widgets: Vec<Widget<A>>,
    /// At a scale of 1.
    height: f32,
}

/// How far the menu's heights are scaled.
#[derive(Clone, Copy)]
struct Spacing(f32);

impl Spacing {
    /// The scale at which the tallest row is down to a little more than a fingertip.
    const LEAST: f32 = 0.46;

    fn fitted<A>(rows: &[MenuRow<A>], scale: f32, most_height: f32) -> Self {
        let mut spacing = Self(scale);
        while spacing.total(rows) > most_height && spacing.0 > Self::LEAST {
            spacing.0 *= 0.98;
        }
        spacing
    }

    fn gap(self) -> f32 {
        (GAP * self.0).max(LEAST_GAP)
    }

    fn height<A>(self, row: &MenuRow<A>) -> f32 {
        (row.height * self.0).max(TOUCH_TARGET)
    }

    fn total<A>(self, rows: &[MenuRow<A>]) -> f32 {
        rows.iter().map(|row| self.height(row) + self.gap()).sum::<f32>() - self.gap()
    }
}

impl<A> Page<A> {
    /// An arc of gems over the game's name.
    fn add_logo(&mut self, rect: Rect) {
        use Color::{Blue, Green, Purple, Red, Yellow};
        let side = rect.h * 0.32;
        words::append_sentence(&mut self.speech, words::GAME);
        self.place(Ornament::Wordmark, centered(within(rect, 0.5, 0.68), vec2(rect.w, rect.h * 0.62)));
        for (step, color) in
            [-2.0_f32, -1.0, 0.0, 1.0, 2.0].into_iter().zip([Blue, Green, Red, Yellow, Purple])
        {
            let center =
                within(rect, 0.47, 0.2) + vec2(step * (1.12 - 0.06 * step.abs()), step * step * 0.04) * side;
            let gem = Ornament::Floating(Piece::Gem(color, None).into());
            self.place(gem, centered(center, Vec2::splat(side * (1.15 - 0.19 * step.abs()))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{Icon, ModePicture};
    use crate::view::page::Look;

    fn menu(modes: usize) -> Menu<()> {
        let widget = |look| Widget::new(look, "Collection", ());
        let mode = || widget(Look::Mode(ModePicture::Zen));
        let tools =
            [Look::Icon(Icon::Question), Look::Quiet, Look::Icon(Icon::History), Look::Icon(Icon::Gear)];
        Menu {
            lead: mode(),
            banners: vec![mode(), widget(Look::Quiet)],
            tiles: (2..modes).map(|_| mode()).collect(),
            tools: tools.map(widget).into(),
        }
    }

    fn windows() -> impl Iterator<Item = Rect> {
        let sides = [320.0, 360.0, 390.0, 480.0, 568.0, 600.0, 667.0, 800.0, 844.0, 1280.0, 2160.0, 3840.0];
        let all =
            sides.into_iter().flat_map(move |width| sides.map(|height| Rect::new(7.0, 20.0, width, height)));
        all.filter(|window| window.size().max_element() >= 480.0)
    }

    #[test]
    fn up_to_eleven_modes_are_one_tap_away_in_any_window() {
        for safe in windows() {
            for modes in 6..=11 {
                let (page, vista) = menu(modes).lay_out(safe);
                assert_eq!(page.widgets.len(), modes + 5);
                let mut taken = vec![page.ornaments[0].rect];
                for rect in page.widgets.iter().map(|widget| widget.rect) {
                    let case = format!("{rect:?} of {modes} in {safe:?}");
                    assert!(rect.size().min_element() >= TOUCH_TARGET, "{case}");
                    assert!(
                        safe.contains(rect.point()) && safe.contains(rect.point() + rect.size()),
                        "{case}"
                    );
                    assert!(
                        !rect.overlaps(&vista) && !taken.iter().any(|other| other.overlaps(&rect)),
                        "{case}"
                    );
                    taken.push(rect);
                }
                assert!(page.ornaments[0].rect.w >= 160.0, "the logo of {modes} in {safe:?}");
                // On the smallest phone, the vista gives way to a full menu.
                let least_vista = if modes == 6 { 60.0 } else { 30.0 };
                assert!(vista.size().min_element() >= least_vista, "{vista:?} of {modes} in {safe:?}");
            }
        }
    }
}
