//! A screen as one list of widgets, which drives drawing, taps, key focus and speech alike.

mod awards;
mod controls;
mod draw;
mod map;
mod menu;
mod menu_art;
mod puzzle;
mod row;
mod sheet;

use macroquad::math::{Rect, Vec2};

use super::calendar::DayTile;
use super::collection::BadgeNews;
use crate::bot::review::Grade;
use crate::paint::{Art, Backdrop, Icon, ModePicture, Panel, TextStyle};
use crate::save::Standing;
use crate::view::workshop::{Face, Figure};
use crate::words;
pub use controls::{Adjust, Controls};
pub use draw::PageView;
pub use menu::Menu;
pub use puzzle::PuzzleTile;
pub use row::Row;
pub use sheet::Sheet;

/// The steps of a slider above zero.
pub const SLIDER_STEPS: u8 = 10;

/// A level on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub number: u32,
    pub stars: u8,
    pub is_locked: bool,
    pub is_current: bool,
    pub is_hard: bool,
    pub has_crown: bool,
    /// The campaign ends at it.
    pub is_last: bool,
    /// Of its own chapter.
    pub backdrop: Backdrop,
}

/// A count of stars on the map, or of puzzles solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub stars: u32,
    pub most: u32,
    /// The number and tint of the chapter that they are in, if they are not the whole campaign's.
    pub chapter: Option<(u32, Backdrop)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    /// The one thing that a player most likely wants.
    Primary,
    Quiet,
    /// Round, with no label shown.
    Icon(Icon),
    /// A quiet button with a picture before its label.
    Pictured(Art),
    /// A quiet button with a grade's badge before its label.
    Graded(Grade),
    /// A mode's own picture and colour.
    Mode(ModePicture),
    Toggle(bool),
    /// The toggle for Shapes, between gems of the two styles.
    GemStyle(bool),
    Slider(u8),
    /// Steps through values; this is the present one.
    Choice(&'static str),
    Node(Node),
    Puzzle(PuzzleTile),
    Tally(Tally),
    Day(DayTile),
    Workshop(Face),
    /// Its note is what the next tier asks.
    Badge(Standing),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget<A> {
    pub label: String,
    /// A second, smaller line.
    pub note: String,
    pub look: Look,
    pub action: A,
    pub rect: Rect,
    /// Up and Down move the focus between rows.
    pub row: i32,
    /// It moves with the page's scroll, beneath all that does not.
    pub scrolls: bool,
}

impl<A> Widget<A> {
    pub fn new(look: Look, label: impl Into<String>, action: A) -> Self {
        Self {
            label: label.into(),
            note: String::new(),
            look,
            action,
            rect: Rect::default(),
            row: 0,
            scrolls: false,
        }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }

    pub fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub fn speech(&self) -> String {
        match self.look {
            Look::Toggle(is_on) | Look::GemStyle(is_on) => {
                words::say_setting(&self.label, words::on_or_off(is_on))
            }
            Look::Slider(value) => {
                words::say_setting(&self.label, words::out_of(value.into(), SLIDER_STEPS.into()))
            }
            Look::Choice(value) => words::say_setting(&self.label, value),
            Look::Badge(standing) => words::collection::say_badge(standing, &self.note),
            _ => words::say_button(&self.label, &self.note),
        }
    }

    fn track(&self) -> Rect {
        let Rect { x, y, w, h } = self.rect;
        Rect::new(x + w * 0.42, y + h * 0.42, w * 0.58 - h * 0.55, h * 0.16)
    }
}

/// What is only looked at.
#[derive(Clone, Debug, PartialEq)]
pub enum Ornament {
    Text(String, TextStyle),
    Panel(Panel, f32),
    Picture(Art),
    /// A picture that bobs. Its place sets its phase.
    Floating(Art),
    /// An earned star or medal, which lands this many seconds after the page opens.
    Landing(Art, f32),
    Rays,
    Badge(Standing),
    News(BadgeNews),
    /// The game's name.
    Wordmark,
    Figure(Figure),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub ornament: Ornament,
    pub rect: Rect,
    pub scrolls: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page<A> {
    pub ornaments: Vec<Placed>,
    pub widgets: Vec<Widget<A>>,
    /// What a screen reader says when the page opens.
    pub speech: String,
    /// A card dims what is behind it.
    pub is_card: bool,
    /// How far it can scroll.
    pub overflow: f32,
    /// The widget that it opens on, if not its main button.
    pub first_focus: Option<usize>,
    /// Where it scrolls to when laid out again, if not to the same share of its overflow.
    pub scroll: Option<f32>,
}

impl<A> Default for Page<A> {
    fn default() -> Self {
        Self {
            ornaments: Vec::new(),
            widgets: Vec::new(),
            speech: String::new(),
            is_card: false,
            overflow: 0.0,
            first_focus: None,
            scroll: None,
        }
    }
}

impl<A> Page<A> {
    pub fn place(&mut self, ornament: Ornament, rect: Rect) {
        self.ornaments.push(Placed { ornament, rect, scrolls: false });
    }

    /// When each of its stars lands, in seconds after it opens.
    pub fn star_landings(&self) -> impl Iterator<Item = f32> {
        let landing = |placed: &Placed| {
            if let Ornament::Landing(_, lands) = placed.ornament { Some(lands) } else { None }
        };
        self.ornaments.iter().filter_map(landing)
    }

    /// Where the focus starts.
    fn first_choice(&self) -> usize {
        let main = || self.widgets.iter().position(|widget| widget.look == Look::Primary);
        self.first_focus.or_else(main).unwrap_or(0)
    }
}

/// Where something is in the window when the page has scrolled by `scroll`.
fn scrolled(rect: Rect, scrolls: bool, scroll: f32) -> Rect {
    if scrolls { rect.offset(Vec2::NEG_Y * scroll) } else { rect }
}
