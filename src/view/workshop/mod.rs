//! The Workshop's pictures: the faces of its buttons, and the figures on its cards.

mod board;
mod gauge;
mod qr;

use std::rc::Rc;

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::{centered, cut_left, inset, share, within};
use super::line::Line;
use super::mechanics::art_of;
use super::{paragraph, theme};
use crate::board::{Color, Fuse, Level, Piece};
use crate::paint::{Art, Canvas, Icon, Panel, Sprite, TextStyle, rgb};
use crate::words;
use crate::workshop::{Brush, Goal};
pub use board::{draw_doubt, draw_heat, draw_level, draw_ring};
pub use gauge::{Gauge, SharedGauge};
pub use qr::Qr;

/// What is on a button.
#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    /// With whether it is chosen.
    Swatch(Brush, bool),
    Switch(Icon, bool),
    Heat(bool),
    /// An icon whose button has nothing to do.
    Spent(Icon),
    /// The label, with a pencil to show that it can be changed.
    Name,
    /// The label, and the note as its value.
    Value(Option<Art>),
    /// Invites the player to add this goal.
    Offer(Goal),
    /// A picture over a small label.
    Captioned(Art),
    /// The label as a paragraph, with whether it tells of a fault.
    Message(bool),
    /// A level's moves and goals.
    Task(Rc<Level>),
    Gauge(SharedGauge),
    /// A level in My levels, with its stars.
    Thumbnail(Rc<Level>, u8),
}

/// A row of a card.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Board(Rc<Level>),
    Gauge(SharedGauge),
    Qr(Qr),
    /// What is being typed, with its caret, and whether the next letter replaces it.
    Field(String, bool),
}

pub fn art_of_goal(goal: Goal) -> Art {
    match goal {
        Goal::Score => Art::Star,
        Goal::Target(target) => art_of(target),
    }
}

impl Figure {
    /// At a scale of 1.
    pub fn height(&self) -> f32 {
        match self {
            Self::Board(_) => 190.0,
            Self::Gauge(gauge) => gauge::height(gauge.get()),
            Self::Qr(_) => 300.0,
            Self::Field(..) => 96.0,
        }
    }

    /// The scene says a gauge's reading once it is final.
    pub fn speech(&self) -> &str {
        if let Self::Field(text, _) = self { text } else { "" }
    }

    #[inline(never)] // Late code
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        match self {
            Self::Board(level) => board::draw_thumbnail(canvas, level, rect),
            Self::Gauge(gauge) => gauge::draw_large(canvas, gauge.get(), rect),
            Self::Qr(qr) => qr.draw(canvas, rect),
            Self::Field(text, is_selected) => {
                canvas.panel(rect, rect.h * 0.16, theme::well().border(2.0, theme::GOLD));
                let style =
                    TextStyle::new(rect.h * 0.22, if *is_selected { theme::GOLD } else { theme::INK });
                paragraph::draw(canvas, text, inset(rect, rect.h * 0.1), style);
            }
        }
    }
}

impl Face {
    /// Given that of a quiet button.
    pub fn panel(&self, quiet: Panel) -> Panel {
        match self {
            Self::Swatch(_, true) | Self::Switch(_, true) | Self::Heat(true) | Self::Offer(_) => {
                quiet.border(3.0, theme::GOLD).glow(8.0, theme::GOLD.with_alpha(0.55))
            }
            Self::Swatch(_, false) | Self::Value(_) | Self::Message(false) | Self::Spent(_) => sunken(),
            Self::Message(true) => Panel::flat(rgb(0x4a0c24)).border(1.5, theme::WARNING),
            Self::Switch(_, false)
            | Self::Heat(false)
            | Self::Name
            | Self::Captioned(_)
            | Self::Task(_)
            | Self::Gauge(_)
            | Self::Thumbnail(..) => quiet,
        }
    }

    pub fn radius(&self, rect: Rect) -> f32 {
        rect.h
            * match self {
                Self::Switch(..) | Self::Heat(_) | Self::Spent(_) | Self::Name => 0.5,
                Self::Thumbnail(..) => 0.11,
                Self::Captioned(_) => 0.17,
                _ => 0.28,
            }
    }

    #[inline(never)] // Late code
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, label: &str, note: &str) {
        let side = rect.size().min_element();
        let mut write = |text: &str, y: f32, style: TextStyle| {
            canvas.text(text, within(rect, 0.5, y), style.fit(text, rect.w * 0.9));
        };
        match self {
            &Self::Swatch(brush, is_chosen) => {
                draw_brush(canvas, brush, rect.center(), side * if is_chosen { 0.76 } else { 0.68 })
            }
            &Self::Switch(icon, is_on) => {
                canvas.icon(icon, rect.center(), side * 0.5, if is_on { theme::GOLD } else { theme::INK })
            }
            Self::Heat(_) => canvas.piece(Sprite::new(Art::Flame, rect.center(), side * 0.62)),
            &Self::Spent(icon) => canvas.icon(icon, rect.center(), side * 0.5, theme::MUTED.with_alpha(0.4)),
            Self::Name => {
                let pencil = side * 0.36;
                let room = rect.w - side * 0.5 - 1.4 * pencil;
                let name = shortened(label, room);
                let style = theme::plain(side * 0.37).left().fit(&name, room);
                let pair = centered(rect.center(), vec2(style.width(&name) + 1.4 * pencil, pencil));
                canvas.text(&name, within(pair, 0.0, 0.5), style);
                canvas.icon(
                    Icon::Pencil,
                    within(pair, 1.0, 0.5) - Vec2::X * pencil / 2.0,
                    pencil,
                    theme::GOLD,
                );
            }
            &Self::Value(art) => draw_value(canvas, rect, art, label, note),
            &Self::Offer(goal) => {
                let mut room = rect;
                let beside = cut_left(&mut room, rect.w - side, 0.0);
                draw_value(canvas, beside, Some(art_of_goal(goal)), label, "");
                canvas.circle(room.center(), side * 0.32, Panel::gradient(theme::GOLD, theme::DEEP_GOLD));
                canvas.icon(Icon::Plus, room.center(), side * 0.36, theme::BROWN);
            }
            &Self::Captioned(art) => {
                let caption = centered(within(rect, 0.5, 0.77), vec2(rect.w - 5.0, rect.h * 0.36));
                paragraph::draw_label(canvas, label, caption, theme::plain((side * 0.22).max(11.0)));
                canvas.piece(Sprite::new(art, within(rect, 0.5, 0.33), side * 0.54));
            }
            Self::Message(_) => {
                paragraph::draw(canvas, label, inset(rect, 4.0), TextStyle::new(side * 0.3, theme::INK))
            }
            Self::Task(level) => draw_task(canvas, level, rect),
            Self::Gauge(gauge) => gauge::draw_small(canvas, gauge.get(), rect),
            Self::Thumbnail(level, stars) => {
                write(&shortened(label, rect.w * 0.9), 0.8, theme::plain(rect.h * 0.1));
                write(note, 0.915, theme::muted((rect.h * 0.075).max(11.0)));
                board::draw_thumbnail(canvas, level, inset(Rect { h: rect.h * 0.75, ..rect }, side * 0.07));
                for star in 0..*stars {
                    let place = within(rect, 0.88 - 0.13 * f32::from(star), 0.08);
                    canvas.piece(Sprite::new(Art::Star, place, side * 0.19));
                }
            }
        }
    }
}

/// The ground of what is not a raised button.
pub fn sunken() -> Panel {
    Panel::flat(theme::NIGHT.with_alpha(0.72)).border(1.0, theme::MUTED.with_alpha(0.16))
}

/// As much of a name as stays legible in this width.
fn shortened(name: &str, width: f32) -> Line {
    const MOST_LETTERS: usize = 24;
    let smallest = theme::plain(12.0);
    if name.chars().count() <= MOST_LETTERS && smallest.width(name) <= width {
        return Line::of(name);
    }
    let room = width - smallest.width("…");
    let starts = name.char_indices().take(MOST_LETTERS).map(|(end, _)| name[..end].trim_end());
    let start = starts.take_while(|start| smallest.width(start) <= room).last().unwrap_or_default();
    Line::of(format_args!("{start}…"))
}

fn draw_value(canvas: &mut Canvas, rect: Rect, art: Option<Art>, label: &str, value: &str) {
    let mut room = centered(rect.center(), rect.size() - Vec2::X * rect.h * 0.44);
    if let Some(art) = art {
        let picture = cut_left(&mut room, rect.h * 0.6, rect.h * 0.12);
        canvas.piece(Sprite::new(art, picture.center(), picture.w));
    }
    let value = shortened(value, room.w);
    let style = theme::plain(rect.h * 0.34).left();
    let gold = TextStyle::new(rect.h * 0.4, theme::GOLD).right();
    let label_width = room.w - gold.width(&value) - rect.h * 0.1;
    if value.contains(char::is_alphabetic) && label_width < 0.8 * style.width(label) {
        // A value in words goes under its label, when the two have no room side by side.
        for (text, y, style) in [
            (label, 0.29, theme::muted(rect.h * 0.26)),
            (&value, 0.66, TextStyle::new(rect.h * 0.34, theme::GOLD)),
        ] {
            canvas.text(text, within(room, 0.5, y), style.fit(text, room.w));
        }
    } else {
        canvas.text(&value, within(room, 1.0, 0.5), gold);
        paragraph::draw_label(canvas, label, Rect { w: label_width, ..room }, style);
    }
}

fn draw_task(canvas: &mut Canvas, level: &Level, rect: Rect) {
    let goals = Goal::all_of(level.goals).take(4);
    let count = 1 + goals.clone().count();
    let room = centered(rect.center(), vec2((rect.w - 8.0).min(count as f32 * rect.h * 1.1), rect.h));
    let write = |canvas: &mut Canvas, text: &str, slot: Rect, y: f32, style: TextStyle| {
        canvas.text(text, within(slot, 0.5, y), style.fit(text, slot.w * 0.94));
    };
    let first = share(room, 0, count, 0.0);
    let moves = Line::of(words::score_or_dash(level.moves.map(u64::from)));
    write(canvas, &moves, first, 0.38, theme::gold(rect.h * 0.46));
    write(canvas, words::MOVES.text(), first, 0.78, theme::muted(rect.h * 0.24));
    for (index, goal) in (1..).zip(goals) {
        let slot = share(room, index, count, 0.0);
        canvas.piece(Sprite::new(
            art_of_goal(goal),
            within(slot, 0.5, 0.36),
            (rect.h * 0.52).min(slot.w * 0.9),
        ));
        let amount = Line::of(words::Grouped(goal.at_start(level)));
        write(canvas, &amount, slot, 0.78, theme::plain(rect.h * 0.27));
    }
}

fn draw_brush(canvas: &mut Canvas, brush: Brush, center: Vec2, side: f32) {
    let square = centered(center, Vec2::splat(side * 0.84));
    let art = match brush {
        Brush::Color(color) => Piece::Gem(color, None).into(),
        Brush::Special(special) => Piece::Gem(Color::ALL[special as usize % 6], Some(special)).into(),
        Brush::Fuse => Piece::Fuse(Fuse::new(Color::Red, Fuse::FAIR_MOVES)).into(),
        Brush::Ice => Art::Ice(1),
        Brush::Chain => Art::Chain,
        Brush::Piece(Piece::Hole) => {
            return canvas.panel(
                square,
                side * 0.2,
                Panel::flat(rgb(0x05020e)).border(side * 0.09, rgb(0x9c8ce0)),
            );
        }
        Brush::Piece(Piece::Empty) => {
            for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
                let arms = [Vec2::X, Vec2::Y].map(|axis| -corner * axis * side * 0.2);
                super::pointers::draw_corner(
                    canvas,
                    center + corner * side * 0.36,
                    arms,
                    side * 0.07,
                    theme::MUTED,
                );
            }
            return;
        }
        Brush::Piece(piece) => piece.into(),
        Brush::Eraser => {
            let rubber = centered(center, vec2(1.0, 0.6) * side * 0.94);
            canvas.panel(
                rubber,
                side * 0.14,
                Panel::candy(rgb(0xffa8c8), rgb(0xf0508c)).lip(side * 0.1, rgb(0xa02458)),
            );
            let sleeve = Rect { x: center.x - side * 0.06, w: rubber.w / 2.0 + side * 0.06, ..rubber };
            return canvas.panel(
                sleeve,
                side * 0.06,
                Panel::gradient(WHITE, rgb(0xb8c8f0)).lip(side * 0.1, rgb(0x6070b0)),
            );
        }
        Brush::Portal => {
            for (art, lift) in [(Art::PortalExit, -0.18), (Art::PortalEntry, 0.18)] {
                canvas.piece(Sprite::new(art, center - Vec2::Y * side * lift, side));
            }
            return;
        }
        Brush::Conveyor => Art::Belt,
        Brush::Well => Art::Well,
    };
    canvas.piece(Sprite::new(art, center, side));
}
