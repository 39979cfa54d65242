//! How a pointer, the wheel and the keys work a page.

use macroquad::math::{Rect, Vec2};

use super::{Look, Page, SLIDER_STEPS, Widget, scrolled};
use crate::board::Direction;
use crate::view::feel::Motion;
use crate::view::layout::inset;

/// Pixels that a finger may wander before a press becomes a scroll.
const SLOP: f32 = 10.0;
/// How quickly a flung page slows, and an eased one arrives: the share left after a second is e to the minus this.
const FRICTION: f32 = 3.5;
const EASE: f32 = 14.0;

/// What was done to a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjust {
    Press,
    /// Left on a choice.
    Back,
    /// A slider's new value.
    To(u8),
}

#[derive(Clone, Copy)]
struct Hold {
    widget: Option<usize>,
    origin: Vec2,
    last: Vec2,
    is_scrolling: bool,
}

/// Where the scroll is heading.
#[derive(Clone, Copy, Default)]
struct Glide {
    goal: f32,
    /// [`FRICTION`] or the like.
    rate: f32,
}

impl Glide {
    fn within<A>(page: &Page<A>, goal: f32, rate: f32) -> Self {
        Self { goal: goal.clamp(0.0, page.overflow), rate }
    }
}

/// What the player is doing to a page. It outlives the page being laid out again.
#[derive(Default)]
pub struct Controls {
    pub focus: usize,
    pub(super) hovered: Option<usize>,
    hold: Option<Hold>,
    pub(super) scroll: f32,
    glide: Glide,
    overflow: f32,
    scroll_a_frame_ago: f32,
    /// Pixels a second while a finger drags.
    velocity: f32,
    /// Seconds since the page opened.
    pub age: f32,
    /// The player has pressed, scrolled or steered it.
    pub is_touched: bool,
}

impl Controls {
    pub fn open<A>(page: &Page<A>, window: Rect) -> Self {
        let mut controls = Self { focus: page.first_choice(), ..Self::default() };
        controls.reveal_focus(page, window);
        controls.scroll = controls.glide.goal;
        controls.overflow = page.overflow;
        controls
    }

    /// Follows a new layout of the same page.
    pub fn fit<A>(&mut self, page: &Page<A>) {
        self.focus = self.focus.min(page.widgets.len().saturating_sub(1));
        let same_share = self.scroll * page.overflow / self.overflow.max(1.0);
        self.scroll = page.scroll.map_or(same_share, |scroll| scroll.clamp(0.0, page.overflow));
        self.glide.goal = self.scroll;
        self.overflow = page.overflow;
    }

    pub fn scroll(&self) -> f32 {
        self.scroll
    }

    pub fn is_scrolling(&self) -> bool {
        (self.scroll - self.glide.goal).abs() > 0.5
    }

    pub fn is_at_rest(&self) -> bool {
        self.hold.is_none() && !self.is_scrolling()
    }

    pub fn rect_of<A>(&self, widget: &Widget<A>) -> Rect {
        scrolled(widget.rect, widget.scrolls, self.scroll)
    }

    pub(super) fn pressed(&self) -> Option<usize> {
        self.hold.and_then(|hold| hold.widget).filter(|&widget| self.hovered == Some(widget))
    }

    fn widget_at<A>(&self, page: &Page<A>, at: Vec2) -> Option<usize> {
        let is_hit = |widget: &Widget<A>, scrolls| {
            widget.scrolls == scrolls && inset(self.rect_of(widget), -2.0).contains(at)
        };
        [false, true]
            .into_iter()
            .find_map(|scrolls| page.widgets.iter().position(|widget| is_hit(widget, scrolls)))
    }

    /// Whether the page takes this press.
    pub fn press<A>(&mut self, page: &Page<A>, at: Vec2) -> bool {
        self.is_touched = true;
        // A touch that stops a fast fling picks nothing.
        let is_catching = (self.scroll - self.glide.goal).abs() > 8.0 * SLOP;
        self.hovered =
            self.widget_at(page, at).filter(|&index| !(is_catching && page.widgets[index].scrolls));
        let is_taken = self.hovered.is_some() || page.overflow > 0.0;
        self.hold =
            is_taken.then_some(Hold { widget: self.hovered, origin: at, last: at, is_scrolling: false });
        self.glide.goal = self.scroll;
        self.velocity = 0.0;
        is_taken
    }

    /// Follows the pointer, held or not. Only a slider acts before it is let go.
    pub fn point<A>(&mut self, page: &Page<A>, at: Vec2) -> Option<(usize, Adjust)> {
        self.hovered = self.widget_at(page, at);
        let hold = self.hold.as_mut()?;
        hold.is_scrolling |= page.overflow > 0.0 && hold.origin.distance(at) > SLOP;
        if hold.is_scrolling {
            self.scroll = (self.scroll + hold.last.y - at.y).clamp(0.0, page.overflow);
            self.glide.goal = self.scroll;
            hold.widget = None;
            hold.last = at;
        }
        let (index, widget) = hold.widget.and_then(|index| Some((index, page.widgets.get(index)?)))?;
        let Look::Slider(value) = &widget.look else { return None };
        let track = widget.track();
        let wanted = (((at.x - track.x) / track.w).clamp(0.0, 1.0) * f32::from(SLIDER_STEPS)).round() as u8;
        (hold.origin.x > track.x - widget.rect.h / 2.0 && wanted != *value)
            .then_some((index, Adjust::To(wanted)))
    }

    pub fn release<A>(&mut self, page: &Page<A>, at: Vec2) -> Option<(usize, Adjust)> {
        let slid = self.point(page, at);
        let pressed = self.pressed();
        if self.hold.is_some_and(|hold| hold.is_scrolling) {
            self.glide = Glide::within(page, self.scroll + self.velocity / FRICTION, FRICTION);
        }
        self.cancel();
        self.focus = pressed.unwrap_or(self.focus);
        let is_button = |&index: &usize| !matches!(page.widgets[index].look, Look::Slider(_));
        slid.or(pressed.filter(is_button).map(|index| (index, Adjust::Press)))
    }

    pub fn cancel(&mut self) {
        self.hold = None;
        self.hovered = None;
    }

    pub fn wheel<A>(&mut self, page: &Page<A>, pixels: f32) {
        self.is_touched = true;
        self.glide = Glide::within(page, self.glide.goal + pixels, EASE);
    }

    /// Left and Right change a setting, or else go through all widgets in order. Up and Down go by rows.
    pub fn steer<A>(
        &mut self,
        page: &Page<A>,
        direction: Direction,
        window: Rect,
    ) -> Option<(usize, Adjust)> {
        self.is_touched = true;
        let focused = page.widgets.get(self.focus)?;
        let count = page.widgets.len();
        let is_alone = page.widgets.iter().filter(|widget| widget.row == focused.row).count() == 1;
        let adjust = match (&focused.look, direction) {
            (&Look::Slider(value), Direction::Left) => Adjust::To(value.saturating_sub(1)),
            (&Look::Slider(value), Direction::Right) => Adjust::To((value + 1).min(SLIDER_STEPS)),
            (Look::Choice(_), Direction::Left) => Adjust::Back,
            (Look::Choice(_), Direction::Right) => Adjust::Press,
            (Look::Toggle(_) | Look::GemStyle(_), Direction::Left | Direction::Right) if is_alone => {
                Adjust::Press
            }
            _ => {
                self.focus = match direction {
                    Direction::Left => (self.focus + count - 1) % count,
                    Direction::Right => (self.focus + 1) % count,
                    Direction::Up => next_row(page, focused, -1).unwrap_or(self.focus),
                    Direction::Down => next_row(page, focused, 1).unwrap_or(self.focus),
                };
                self.reveal_focus(page, window);
                return None;
            }
        };
        Some((self.focus, adjust))
    }

    pub fn move_focus<A>(&mut self, page: &Page<A>, widget: usize, window: Rect) {
        self.is_touched = true;
        self.focus = widget;
        self.reveal_focus(page, window);
    }

    /// Brings a height of the page to the middle of the window, slowly enough to follow by eye.
    pub fn glide_to<A>(&mut self, page: &Page<A>, y: f32, window: Rect) {
        self.glide = Glide::within(page, y - window.center().y, 2.0 * FRICTION);
    }

    fn reveal_focus<A>(&mut self, page: &Page<A>, window: Rect) {
        let focused = page.widgets.get(self.focus).filter(|widget| widget.scrolls);
        let wanted = focused.map_or(self.glide.goal, |widget| widget.rect.center().y - window.center().y);
        self.glide = Glide::within(page, wanted, EASE);
    }

    pub fn advance(&mut self, dt: f32, motion: Motion) {
        self.age = (self.age + dt).min(60.0);
        if self.hold.is_some() && dt > 0.0 {
            let speed = (self.scroll - self.scroll_a_frame_ago) / dt * motion.amount();
            self.velocity = speed + (self.velocity - speed) * (-EASE * 2.0 * dt).exp();
        }
        let Glide { goal, rate } = self.glide;
        self.scroll = goal + (self.scroll - goal) * (-rate * dt).exp() * motion.amount();
        if dt > 0.0 {
            self.scroll_a_frame_ago = self.scroll;
        }
    }
}

/// The nearest widget in the next row `down` (1) or up (−1). A page that does not scroll wraps round.
fn next_row<A>(page: &Page<A>, from: &Widget<A>, down: i32) -> Option<usize> {
    let others = page.widgets.iter().enumerate().filter(|(_, widget)| widget.row != from.row);
    let others = others.filter(|(_, widget)| page.overflow == 0.0 || (widget.row - from.row) * down > 0);
    let nearest = others.min_by_key(|(_, widget)| {
        let rows_on = (widget.row - from.row) * down;
        (rows_on < 0, rows_on, (widget.rect.center().x - from.rect.center().x).abs() as u32)
    });
    nearest.map(|(index, _)| index)
}
