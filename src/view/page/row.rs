//! The kinds of row that a card is made of: how tall each is, and what it puts on the page.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Look, Ornament, Page, Widget};
use crate::board::Target;
use crate::bot::review::Grade;
use crate::bot::{Marks, Medal};
use crate::paint::{Art, Panel, TextStyle};
use crate::save::Standing;
use crate::view::collection::BadgeNews;
use crate::view::hud::art_of;
use crate::view::layout::{TOUCH_TARGET, centered, cut_left, cut_top, inset, share, within};
use crate::view::workshop::{Face, Figure};
use crate::view::{paragraph, theme};
use crate::words::{self, Message, help};

/// The width of a legend's pictures. Like all lengths here, it is in pixels at a scale of 1.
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

impl<A> Row<A> {
    pub(super) fn height(&self, scale: f32, width: f32) -> f32 {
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

impl<A> Page<A> {
    pub(super) fn add_row(&mut self, row: Row<A>, rect: Rect, scale: f32, gap: f32) {
        match row {
            Row::Heading(text) => {
                // The cross in the card's corner never shrinks below a fingertip.
                let corners = (50.0 * scale).max(88.0 - 40.0 * scale);
                self.write(&text, rect, theme::plain(31.0 * scale).fit(&text, rect.w - corners))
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
            Row::Placing { texts, is_lit } => self.add_placing(&texts, is_lit, rect, scale, gap),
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

    fn add_placing(
        &mut self,
        [place, score, day]: &[String; 3],
        is_lit: bool,
        rect: Rect,
        scale: f32,
        gap: f32,
    ) {
        let strip = inset(rect, -0.35 * gap);
        let panel = if is_lit { theme::well().border(2.0, theme::GOLD) } else { theme::well() };
        self.place(Ornament::Panel(panel, strip.h * 0.35), strip);
        let mut rest = Rect { w: rect.w - rect.h * 0.3, ..rect };
        let number = theme::gold((21.0 * scale).max(14.0));
        self.write(place, cut_left(&mut rest, rect.h * 1.3, rect.h * 0.2), note_style(scale * 1.15));
        self.write(score, rest, if is_lit { number } else { theme::plain(number.size) }.left());
        self.write(day, rest, note_style(scale).right());
    }

    pub(super) fn say(&mut self, text: &str) {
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
