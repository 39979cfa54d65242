//! Lays out the title: the logo over an open vista, and a menu that holds every mode without scrolling.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Ornament, Page, Widget};
use crate::board::{Color, Piece};
use crate::view::layout::{TOUCH_TARGET, centered, cut_top, inset, within};
use crate::words;

// In pixels at a scale of 1.
const MARGIN: f32 = 16.0;
const WIDTH: f32 = 372.0;
const GAP: f32 = 10.0;
const LEAD_HEIGHT: f32 = 78.0;
const BANNER_HEIGHT: f32 = 56.0;
const TILE_HEIGHT: f32 = 82.0;
const TOOL_HEIGHT: f32 = 46.0;

const LEAST_GAP: f32 = 6.0;
const LEAST_LOGO_HEIGHT: f32 = 66.0;
/// In a lower window, the banners share a row.
const LEAST_HEIGHT_FOR_TWO_BANNERS: f32 = 600.0;
/// Any more would leave no room for a long name.
const TILES_IN_A_ROW: usize = 3;
/// The logo's width over its height.
const LOGO_ASPECT: f32 = 2.45;
/// The share of the logo's height that lies above its letters, and has only gems, in the middle.
const ABOVE_LETTERS: f32 = 0.37;
/// In portrait, the menu leaves this share of the height to the logo and the vista, while its buttons can shrink.
const SKY_SHARE: f32 = 0.44;

/// The title's buttons, from the one that matters most.
pub struct Menu<A> {
    pub lead: Widget<A>,
    /// Wide, for a long note.
    pub banners: [Widget<A>; 2],
    /// The way back to something that was left.
    pub reminder: Option<Widget<A>>,
    /// A grid, which gains rows as it fills.
    pub tiles: Vec<Widget<A>>,
    /// One low row.
    pub tools: Vec<Widget<A>>,
    /// Icons that stand apart, in the sky's left and right corners.
    pub corners: [Widget<A>; 2],
}

impl<A> Menu<A> {
    /// The page, and the vista: the rectangle that it leaves open for a landmark.
    pub fn lay_out(self, safe: Rect) -> (Page<A>, Rect) {
        let is_wide = safe.w > 1.2 * safe.h;
        let natural = if is_wide { vec2(960.0, 620.0) } else { vec2(390.0, 800.0) };
        let scale = (safe.size() / natural).min_element().max(1.0);
        let room = inset(safe, (MARGIN * scale).min(safe.size().min_element() * 0.03));
        let width = (WIDTH * scale).min(if is_wide { room.w * 0.58 } else { room.w });
        let (rows, corners) = self.into_rows(safe.h);
        let most_height = if is_wide { room.h } else { room.h * (1.0 - SKY_SHARE) };
        let spacing = Spacing::fitted(&rows, scale, most_height);
        let height = spacing.total(&rows);

        let mut menu = centered(room.center(), vec2(width, height));
        let mut sky = room;
        let mut corner = Rect { w: TOUCH_TARGET * scale, h: TOUCH_TARGET * scale, ..room };
        let mut next_corner = Vec2::X * (room.w - corner.w);
        if is_wide {
            menu.x = room.right() - width - (room.w - 2.0 * width).max(0.0) * 0.16;
            sky.w = menu.x - spacing.gap() - room.x;
            // The logo may need the sky's whole width, so they stand side by side on the ground.
            corner.y = room.bottom() - corner.h;
            next_corner.x = corner.w + spacing.gap();
            sky.h -= corner.h + spacing.gap();
        } else {
            // Spare height lifts the menu off the edge, where a thumb reaches badly.
            menu.y = room.bottom() - height - ((most_height - height) * 0.15).max(0.0);
            sky.h = menu.y - spacing.gap() - room.y;
        }

        let mut page = Page::default();
        let logo_height = (sky.w * 0.9 / LOGO_ASPECT)
            .min(sky.h * if is_wide { 0.36 } else { 0.5 })
            .max(sky.h.min(LEAST_LOGO_HEIGHT))
            .min(sky.w / LOGO_ASPECT);
        let is_between_corners = is_wide || LOGO_ASPECT * logo_height < sky.w - 2.0 * corner.w;
        let under_corners =
            if is_between_corners { 0.0 } else { corner.h - ABOVE_LETTERS * logo_height + 1.0 };
        let above = under_corners.max((sky.h - logo_height) * 0.07);
        cut_top(&mut sky, above, 0.0);
        let logo = cut_top(&mut sky, logo_height, 0.0);
        page.add_logo(centered(logo.center(), vec2(LOGO_ASPECT, 1.0) * logo_height));
        for row in rows {
            let rect = cut_top(&mut menu, spacing.height(&row), spacing.gap());
            page.add_widgets(row.widgets, rect, spacing.gap());
        }
        let row = if is_wide { page.widgets.len() as i32 } else { -1 };
        for (widget, rect) in corners.into_iter().zip([corner, corner.offset(next_corner)]) {
            page.widgets.push(Widget { row, ..widget.at(rect) });
        }
        (page, sky)
    }

    /// The corners are in no row.
    fn into_rows(mut self, window_height: f32) -> (Vec<MenuRow<A>>, [Widget<A>; 2]) {
        let mut rows = Vec::new();
        let mut add = |widgets, height| rows.push(MenuRow { widgets, height });
        add(vec![self.lead], LEAD_HEIGHT);
        if window_height < LEAST_HEIGHT_FOR_TWO_BANNERS {
            add(self.banners.into(), BANNER_HEIGHT);
        } else {
            self.banners.into_iter().for_each(|banner| add(vec![banner], BANNER_HEIGHT));
        }
        self.reminder.into_iter().for_each(|reminder| add(vec![reminder], TOOL_HEIGHT));
        // Rows share the tiles evenly, so that none is left with a single one.
        for rows_left in (1..=self.tiles.len().div_ceil(TILES_IN_A_ROW)).rev() {
            add(self.tiles.drain(..self.tiles.len() / rows_left).collect(), TILE_HEIGHT);
        }
        add(self.tools, TOOL_HEIGHT);
        (rows, self.corners)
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
        let mut letters = rect;
        cut_top(&mut letters, ABOVE_LETTERS * rect.h, 0.0);
        self.place(Ornament::Wordmark, letters);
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

    fn menu(has_reminder: bool) -> Menu<()> {
        let widget = |look| Widget::new(look, "Collection", ());
        let mode = || widget(Look::Mode(ModePicture::Zen));
        let icon = || widget(Look::Icon(Icon::Gear));
        Menu {
            lead: mode(),
            banners: [mode(), mode()],
            reminder: has_reminder.then(|| widget(Look::Quiet)),
            tiles: (0..6).map(|_| mode()).collect(),
            tools: vec![icon(), mode(), mode(), icon()],
            corners: [icon(), icon()],
        }
    }

    fn windows() -> impl Iterator<Item = Rect> {
        let sides = [320.0, 360.0, 390.0, 480.0, 568.0, 600.0, 667.0, 800.0, 844.0, 1280.0, 2160.0, 3840.0];
        let all =
            sides.into_iter().flat_map(move |width| sides.map(|height| Rect::new(7.0, 20.0, width, height)));
        all.filter(|window| window.size().max_element() >= 480.0)
    }

    #[test]
    fn every_mode_is_one_tap_away_in_any_window() {
        for safe in windows() {
            for has_reminder in [false, true] {
                let (page, vista) = menu(has_reminder).lay_out(safe);
                assert_eq!(page.widgets.len(), 15 + usize::from(has_reminder));
                let mut taken = Vec::from_iter(page.ornaments.iter().map(|ornament| ornament.rect));
                for rect in page.widgets.iter().map(|widget| widget.rect) {
                    let case = format!("{rect:?} in {safe:?}");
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
                assert!(page.ornaments[0].rect.w >= 160.0, "the logo in {safe:?}");
                assert!(vista.size().min_element() >= 60.0, "{vista:?} in {safe:?}");
            }
        }
    }
}
