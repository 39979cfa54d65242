//! Lays rows out as a card or a menu that fits any window: in one column if it can, else in two.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Look, Ornament, Page, Widget};
use crate::board::Target;
use crate::bot::review::Grade;
use crate::bot::{Marks, Medal};
use crate::paint::{Art, Icon, Panel, TextStyle};
use crate::save::Standing;
use crate::view::collection::BadgeNews;
use crate::view::hud::art_of;
use crate::view::layout::{TOUCH_TARGET, centered, cut_left, cut_top, inset, share, within};
use crate::view::workshop::{Face, Figure};
use crate::view::{paragraph, theme};
use crate::words::{self, Message, help};

/// Lengths are in pixels at a scale of 1.
const WIDTH: f32 = 318.0;
const PADDING: f32 = 20.0;
const GAP: f32 = 14.0;
const LEGEND_PICTURES: f32 = 88.0;

pub enum Row<A> {
    Heading(String),
    Subtitle(String),
    Text(String),
    Note(String),
    /// A small picture before one line.
    Badge(Art, &'static str),
    /// A score, large and gold.
    Number(String),
    /// When each earned star lands, in seconds after the card opens.
    Stars(Vec<f32>),
    /// The same for a puzzle, which has only one.
    Star(Option<f32>),
    /// A Daily's marks, once they are known. On a result, the earned medal `lands` after this many seconds.
    Medals {
        marks: Option<Marks>,
        earned: Medal,
        lands: Option<f32>,
    },
    /// Of each move, once it is known.
    Grades(Vec<Option<Grade>>),
    /// One of the Collection's badges, large.
    Award(Standing),
    News(BadgeNews),
    /// A bar that shows how much of the goals was done, from 0 to 1.
    Meter {
        share: f32,
        is_lit: bool,
    },
    /// Pictures with counts.
    Goals(Vec<(Target, u32)>),
    /// A line of a table: a place, a score and a day.
    Placing {
        texts: [String; 3],
        is_lit: bool,
    },
    /// Captions with values.
    Stats(Vec<(Message, String)>),
    /// Pictures, each a stack of art, beside a name and what it does.
    Legend(&'static [&'static [Art]], help::Entry),
    Figure(Figure),
    Widgets(Vec<Widget<A>>),
}

pub struct Sheet<A> {
    /// The left column, when there are two.
    pub head: Vec<Row<A>>,
    pub body: Vec<Row<A>>,
    /// A card has a panel, and dims what is behind it.
    pub card: Option<Panel>,
    /// What the cross in the corner does.
    pub close: Option<A>,
}

impl<A> Row<A> {
    fn height(&self, scale: f32, width: f32) -> f32 {
        let natural = match self {
            Self::Heading(_) => 38.0,
            Self::Subtitle(_) => 22.0,
            Self::Text(text) => return paragraph::height(text, text_style(scale), width),
            Self::Note(text) => return paragraph::height(text, note_style(scale), width),
            Self::Badge(..) | Self::Placing { .. } => 26.0,
            Self::Figure(figure) => return (figure.height() * scale).min(width),
            Self::Number(_) => 54.0,
            Self::Meter { .. } => 20.0,
            Self::Stars(_) | Self::Star(_) | Self::Medals { .. } => 92.0,
            Self::Grades(_) | Self::News(_) => 60.0,
            Self::Award(_) => 132.0,
            Self::Goals(..) | Self::Stats(_) => 70.0,
            Self::Legend(_, (_, text)) => {
                let lines =
                    paragraph::height(text.text(), note_style(scale), width - LEGEND_PICTURES * scale);
                return (lines + 21.0 * scale).max(48.0 * scale);
            }
            Self::Widgets(widgets) => {
                return (widgets.iter().map(height_of).fold(0.0, f32::max) * scale).max(TOUCH_TARGET);
            }
        };
        natural * scale
    }
}

fn height_of<A>(widget: &Widget<A>) -> f32 {
    match widget.look {
        Look::Primary if !widget.note.is_empty() => 78.0,
        Look::Primary => 58.0,
        Look::Pictured(_) | Look::Workshop(Face::Captioned(_)) => 64.0,
        Look::Toggle(_) | Look::GemStyle(_) | Look::Slider(_) | Look::Choice(_) => 46.0,
        _ => 50.0,
    }
}

fn text_style(scale: f32) -> TextStyle {
    theme::plain((18.0 * scale).max(14.0))
}

fn note_style(scale: f32) -> TextStyle {
    theme::muted((15.0 * scale).max(12.0))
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
                page.add(row, rect, fit);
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
    fn add(&mut self, row: Row<A>, rect: Rect, fit: Fit) {
        let scale = fit.scale;
        match row {
            Row::Heading(text) => {
                self.write(&text, rect, theme::plain(31.0 * scale).fit(&text, rect.w - 50.0 * scale))
            }
            Row::Subtitle(text) => self.write(
                &text,
                rect.offset(Vec2::NEG_Y * 6.0 * scale),
                theme::gold(22.0 * scale).fit(&text, rect.w),
            ),
            Row::Text(text) => self.write(&text, rect, text_style(scale)),
            Row::Note(text) => self.write(&text, rect, note_style(scale)),
            Row::Number(text) => {
                self.write(&text, inset(rect, -8.0 * scale), theme::gold(54.0 * scale).fit(&text, rect.w))
            }
            Row::Badge(art, text) => {
                let side = rect.h * 1.15;
                let style = TextStyle { color: theme::GOLD, ..note_style(scale * 1.1) }
                    .fit(text, rect.w - side * 1.4);
                let mut pair = centered(rect.center(), vec2(side * 1.25 + style.width(text) + 1.0, side));
                self.place(Ornament::Picture(art), cut_left(&mut pair, side, side * 0.25));
                self.write(text, pair, style);
            }
            Row::Placing { texts, is_lit } => self.add_placing(&texts, is_lit, rect, fit),
            Row::Stars(landings) => self.add_stars(&landings, rect),
            Row::Star(landing) => self.add_only_star(landing, rect),
            Row::Medals { marks, earned, lands } => self.add_medals(marks, earned, lands, rect),
            Row::Grades(grades) => self.add_grades(&grades, rect),
            Row::Award(standing) => self.place(Ornament::Badge(standing), rect),
            Row::News(news) => {
                news.lines.iter().for_each(|line| self.say(line));
                self.place(Ornament::News(news), rect);
            }
            Row::Meter { share, is_lit } => self.add_meter(share, is_lit, rect),
            Row::Goals(goals) => self.add_goals(goals, rect, scale),
            Row::Stats(stats) => {
                let count = stats.len();
                for (index, (caption, value)) in stats.into_iter().enumerate() {
                    let caption = caption.text();
                    let cell = share(rect, index, count, 8.0 * scale);
                    let line = |y| centered(within(cell, 0.5, y), cell.size());
                    self.place(Ornament::Panel(theme::well(), 16.0 * scale), cell);
                    self.say(&words::say_stat(caption, &value));
                    self.show(
                        caption,
                        line(0.27),
                        theme::caption((12.0 * scale).max(11.0)).fit(caption, cell.w * 0.9),
                    );
                    self.show(&value, line(0.65), theme::plain(26.0 * scale).fit(&value, cell.w * 0.88));
                }
            }
            Row::Legend(pictures, (name, text)) => {
                let mut beside = rect;
                self.add_pictures(
                    pictures,
                    cut_left(&mut beside, (LEGEND_PICTURES - 8.0) * scale, 8.0 * scale),
                );
                let name_style = TextStyle { color: theme::GOLD, ..text_style(scale * 0.94) };
                self.write(name.text(), cut_top(&mut beside, 23.0 * scale, -2.0 * scale), name_style.left());
                self.write(text.text(), beside, note_style(scale).left());
            }
            Row::Figure(figure) => {
                self.say(figure.speech());
                self.place(Ornament::Figure(figure), rect)
            }
            Row::Widgets(widgets) => self.add_widgets(widgets, rect, 10.0 * scale),
        }
    }

    fn add_placing(&mut self, [place, score, day]: &[String; 3], is_lit: bool, rect: Rect, fit: Fit) {
        let strip = inset(rect, -0.35 * fit.gap());
        let panel = if is_lit { theme::well().border(2.0, theme::GOLD) } else { theme::well() };
        self.place(Ornament::Panel(panel, strip.h * 0.35), strip);
        let mut rest = Rect { w: rect.w - rect.h * 0.3, ..rect };
        let number = theme::gold((21.0 * fit.scale).max(14.0));
        self.write(place, cut_left(&mut rest, rect.h * 1.3, rect.h * 0.2), note_style(fit.scale * 1.15));
        self.write(score, rest, if is_lit { number } else { theme::plain(number.size) }.left());
        self.write(day, rest, note_style(fit.scale).right());
    }

    fn say(&mut self, text: &str) {
        words::append_sentence(&mut self.speech, text);
    }

    fn write(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.say(text);
        self.show(text, rect, style);
    }

    fn show(&mut self, text: &str, rect: Rect, style: TextStyle) {
        // A hair wider, so that text fitted to its box does not wrap on a rounding error.
        self.place(Ornament::Text(text.into(), style), inset(rect, -0.01));
    }

    /// Icons keep their size, and the rest share what is left.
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
        for widget in widgets {
            let width = if is_icon(&widget) { rect.h } else { spare / (count - icons) };
            self.widgets.push(Widget { row, ..widget.at(cut_left(&mut rest, width, gap)) });
        }
    }

    fn add_stars(&mut self, landings: &[f32], rect: Rect) {
        self.say(&words::say_stars(landings.len() as u8));
        if landings.len() == 3 {
            self.place(Ornament::Rays, centered(rect.center(), Vec2::splat(rect.h * 3.2)));
        }
        for (index, step) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
            let center = rect.center() + vec2(step * 0.92, step.abs() * 0.12 - 0.03) * rect.h;
            let place = centered(center, Vec2::splat(rect.h * (1.05 - 0.25 * step.abs())));
            self.place(Ornament::Picture(Art::EmptyStar), place);
            if let Some(&lands) = landings.get(index) {
                self.place(Ornament::Landing(Art::Star, lands), place);
            }
        }
    }

    fn add_only_star(&mut self, landing: Option<f32>, rect: Rect) {
        self.say(if landing.is_some() {
            words::puzzles::STAR_EARNED.text()
        } else {
            words::puzzles::NO_STAR.text()
        });
        let place = centered(rect.center(), Vec2::splat(rect.h * 1.05));
        self.place(Ornament::Picture(Art::EmptyStar), place);
        if let Some(lands) = landing {
            self.place(Ornament::Rays, inset(place, -rect.h));
            self.place(Ornament::Landing(Art::Star, lands), place);
        }
    }

    fn add_meter(&mut self, share: f32, is_lit: bool, mut rect: Rect) {
        let figure = words::share_done(share);
        let style = if is_lit { theme::gold(rect.h * 0.8) } else { theme::muted(rect.h * 0.8) };
        let width = rect.w - style.width(&figure) - rect.h / 2.0 - 1.0;
        let track = cut_left(&mut rect, width, style.size * 0.6);
        let fill = inset(track, track.h * 0.14);
        let panel = if is_lit {
            Panel::gradient(theme::GOLD, theme::DEEP_GOLD)
                .gloss(0.8)
                .glow(track.h / 2.0, theme::DEEP_GOLD.with_alpha(0.5))
        } else {
            Panel::flat(theme::MUTED.with_alpha(0.5))
        };
        self.place(Ornament::Panel(theme::well(), track.h), track);
        self.place(Ornament::Panel(panel, track.h), Rect { w: fill.w * share, ..fill });
        self.write(&figure, rect, style);
    }

    fn add_goals(&mut self, goals: Vec<(Target, u32)>, rect: Rect, scale: f32) {
        self.place(Ornament::Panel(theme::well(), 18.0 * scale), rect);
        let count = goals.len();
        let inner = inset(rect, 8.0 * scale);
        for (index, (target, left)) in goals.into_iter().enumerate() {
            self.say(&words::amount_of(target, left));
            let art = art_of(target);
            let amount = left.to_string();
            let slot = share(inner, index, count, 0.0);
            let side = (slot.h * 0.9).min(slot.w * 0.46);
            let style = theme::plain(side * 0.64).fit(&amount, slot.w * 0.86 - side);
            let mut pair = centered(slot.center(), vec2(side * 1.12 + style.width(&amount) + 1.0, side));
            self.place(Ornament::Picture(art), cut_left(&mut pair, side, side * 0.12));
            self.place(Ornament::Text(amount, style), pair);
        }
    }

    fn add_pictures(&mut self, pictures: &[&[Art]], room: Rect) {
        let side = (room.w / pictures.len() as f32).min(room.w * 0.6);
        for (index, stack) in pictures.iter().enumerate() {
            let cell = centered(share(room, index, pictures.len(), 0.0).center(), Vec2::splat(side));
            if let [Art::Ice(layers), gem] = **stack {
                self.place(Ornament::Picture(Art::Ice(layers)), cell);
                self.place(Ornament::Picture(gem), inset(cell, side * 0.07));
                self.place(Ornament::Picture(Art::Glaze(layers)), cell);
            } else {
                stack.iter().for_each(|&art| self.place(Ornament::Picture(art), cell));
            }
        }
    }
}
