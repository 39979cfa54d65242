//! The calendar's layout, and the look of one of its days.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::{TOUCH_TARGET, centered, cut_left, cut_top, inset, share, within};
use super::line::Line;
use super::theme;
use crate::bot::Medal;
use crate::paint::{Art, Backdrop, Canvas, Panel, Sprite, mix};

pub const WEEK: usize = 7;
const MOST_WEEKS: usize = 6;

// In pixels at a scale of 1.
const LARGEST_DAY: Vec2 = vec2(56.0, 52.0);
const STRIP: f32 = 46.0;
const WEEKDAYS: f32 = 20.0;
const GAP: f32 = 8.0;
const MOST_PADDING: f32 = 14.0;
const LEAST_SIDEBAR: f32 = 140.0;
const WIDEST_SIDEBAR: f32 = 280.0;
/// Seven days and the hairs between them fill the narrowest window.
const LEAST_WEEK: f32 = WEEK as f32 * (TOUCH_TARGET + HAIR);
const HAIR: f32 = 0.5;

pub struct CalendarLayout {
    pub scale: f32,
    pub frame: Rect,
    pub back: Rect,
    pub heading: Rect,
    /// The button to the earlier month, its name, and the button to the later one.
    pub month: [Rect; 3],
    pub weekdays: Rect,
    days: Rect,
    pub tally: Rect,
}

impl CalendarLayout {
    /// One column, or in a wide window the days with a sidebar.
    pub fn new(safe: Rect) -> Self {
        let is_wide = safe.w > 1.2 * safe.h;
        let reference = if is_wide { vec2(860.0, 560.0) } else { vec2(420.0, 700.0) };
        let scale = (safe.size() / reference).min_element().max(1.0);
        let strip = STRIP * scale;
        let gap = GAP * scale;
        let least_width = if is_wide { LEAST_WEEK + LEAST_SIDEBAR + gap } else { LEAST_WEEK };
        let padding = ((safe.w - least_width) / 6.0).clamp(1.0, MOST_PADDING * scale);
        let largest = LARGEST_DAY * vec2(WEEK as f32, MOST_WEEKS as f32) * scale + Vec2::Y * WEEKDAYS * scale;
        let beside = if is_wide { vec2(WIDEST_SIDEBAR * scale, 0.0) } else { vec2(0.0, 3.0 * (strip + gap)) };
        let margins = vec2(4.0 * padding, 2.0 * (padding + gap));
        let mut room = centered(safe.center(), (largest + beside).min(safe.size() - margins).max(Vec2::ONE));
        let frame = centered(room.center(), room.size() + 2.0 * vec2(padding, padding.max(gap)));

        let mut sidebar = room;
        if is_wide {
            let width = (room.w - largest.x).max(LEAST_SIDEBAR * scale);
            sidebar = cut_left(&mut room, width, gap.max(padding));
        }
        let mut heading = cut_top(&mut sidebar, strip, gap);
        let tally = Rect { y: sidebar.bottom() - strip, h: strip, ..sidebar };
        let mut month = cut_top(&mut sidebar, strip, gap);
        if is_wide {
            month.y = room.center().y - strip / 2.0;
        } else {
            room = Rect { h: sidebar.h - strip - gap, ..sidebar };
        }
        let back = cut_left(&mut heading, strip, 0.0);
        heading.w -= if is_wide { 0.0 } else { strip };
        let earlier = cut_left(&mut month, strip, 0.0);
        let name_width = month.w - strip;
        let name = cut_left(&mut month, name_width, 0.0);
        let weekdays = cut_top(&mut room, WEEKDAYS * scale, 0.0);
        Self { scale, frame, back, heading, month: [earlier, name, month], weekdays, days: room, tally }
    }

    /// `place` counts from the first week's Monday, and the month's last day has the last of `places`.
    pub fn day(&self, place: usize, places: usize) -> Rect {
        let height = self.days.h / places.div_ceil(WEEK) as f32;
        let week = Rect { y: self.days.y + (place / WEEK) as f32 * height, h: height - HAIR, ..self.days };
        share(week, place % WEEK, WEEK, HAIR)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayTile {
    pub number: u8,
    /// `None` until a game of it has been finished.
    pub medal: Option<Medal>,
    /// Such days make up streaks, and are lit.
    pub is_on_time: bool,
    pub is_today: bool,
}

#[inline(never)] // Late code
pub fn draw_day(canvas: &mut Canvas, day: DayTile, rect: Rect, backdrop: Backdrop) {
    let side = rect.size().min_element();
    let mut panel = if day.is_on_time {
        Panel::gradient(mix(backdrop.top, WHITE, 0.24), mix(backdrop.top, WHITE, 0.1)).rim(0.5)
    } else {
        theme::well()
    };
    if day.is_today {
        panel = panel.border(side * 0.05, theme::GOLD).glow(side * 0.14, theme::DEEP_GOLD.with_alpha(0.5));
    }
    canvas.panel(inset(rect, side * 0.04), side * 0.22, panel);
    let number = Line::of(day.number);
    match day.medal {
        Some(medal) => {
            canvas.text(&number, within(rect, 0.27, 0.25), theme::plain((side * 0.25).max(12.0)));
            canvas.piece(Sprite::new(Art::Medal(medal as u8), within(rect, 0.63, 0.59), side * 0.62));
        }
        None => canvas.text(&number, rect.center(), theme::plain(side * 0.38)),
    }
}
