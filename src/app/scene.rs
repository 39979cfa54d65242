//! What the app needs of the one scene that is on the screen. Each has a module in `scenes`, and owns its state.

use std::any::Any;

use macroquad::math::{Rect, Vec2};

use super::action::{Action, Card, Command};
use super::context::Context;
use super::game_view::GameView;
use super::io::Key;
use super::landscapes;
use super::rows::Rows;
use crate::board::Grid;
use crate::formats::json::Json;
use crate::paint::{Backdrop, Canvas, Landscape};
use crate::session::Session;
use crate::view::layout::BoardFrame;
use crate::view::page::{Controls, Page};
use crate::view::theme;
use crate::view::tween::Time;

/// What a scene's picture depends on, besides its own state.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub context: &'a Context,
    pub backdrop: Backdrop,
    /// The clock of all that moves at rest.
    pub ambient: Time,
    /// How far its page has scrolled.
    pub scroll: f32,
    /// The player is using the keys, and they are the scene's rather than its buttons'.
    pub shows_cursor: bool,
    /// Under a card, nothing is drawn that would show through it.
    pub is_covered: bool,
}

impl Surroundings<'_> {
    /// So that it does not compete with small pictures and text.
    pub fn dim_landscape(self, canvas: &mut Canvas) {
        let size = self.context.host.viewport.size;
        canvas.fill(Rect::new(0.0, 0.0, size.x, size.y), theme::NIGHT.with_alpha(0.5));
    }
}

/// What another window's save meant for a scene.
pub enum News {
    /// Nothing that it shows has changed.
    None,
    /// It shows the save, and has only to be laid out again.
    ToShow,
    /// It now shows another position, or another game.
    GameChanged,
    /// Its game is gone, and this is the way out.
    GameGone(Action),
}

pub trait Scene: Any {
    /// As `observe()` reports it.
    fn name(&self) -> &'static str;
    /// Fits the scene to the window, and lists its widgets.
    fn lay_out(&mut self, context: &Context) -> Page<Action>;
    /// What Back and Escape do.
    fn back(&self) -> Action;

    /// What lies behind it.
    fn landscape(&self, context: &Context) -> Landscape {
        self.game().map_or_else(
            || landscapes::of_menus(&context.save),
            |(session, _)| landscapes::of_game(session, &context.save),
        )
    }
    /// The part of the window that is free for the landmark, or `None` if it draws its own scenery.
    fn vista(&self, context: &Context) -> Option<Rect> {
        let safe = context.host.viewport.safe;
        Some(self.game().map_or(Rect { h: 0.45 * safe.h, ..safe }, |(_, view)| view.layout.vista))
    }
    /// Sees what the player is doing to its page.
    fn follow(&mut self, _controls: &Controls, _context: &mut Context) {}

    /// Draws what lies under its page.
    fn draw(&self, _canvas: &mut Canvas, _surroundings: Surroundings) {}
    /// Lets `dt` real seconds pass beneath these cards.
    fn advance(&mut self, _dt: f32, _cards: &[Card], _context: &mut Context) -> Action {
        Action::Stay
    }
    /// See [`App::think`](super::App::think).
    fn think(&mut self) -> bool {
        false
    }
    /// Whether something will happen soon without any input.
    fn is_active(&self) -> bool {
        false
    }
    /// Seconds until it next changes by itself, when it is not active.
    fn next_change(&self, _context: &Context) -> Option<f32> {
        None
    }

    fn perform(&mut self, _command: Command, _context: &mut Context) -> Action {
        Action::Stay
    }
    /// The rows of a card that is about this scene, such as a game's pause or result.
    fn card_rows(&self, _card: &Card, _context: &Context) -> Option<Rows> {
        None
    }
    /// Tells a screen reader what its page does not.
    fn introduce(&self, _context: &mut Context) {}
    fn catch_up(&mut self, _context: &mut Context) -> News {
        News::ToShow
    }
    /// The game that it shows.
    fn game(&self) -> Option<(&Session, &GameView)> {
        None
    }
    /// The board that it shows, and where.
    fn board(&self) -> Option<(&Grid, BoardFrame)> {
        self.game().map(|(session, view)| (session.game().grid(), view.layout.board))
    }
    /// A custom level and its rating, as `observe()` reports them.
    fn workshop(&self) -> Option<Json> {
        None
    }
    /// As `observe()` reports it.
    fn review(&self) -> Option<Json> {
        None
    }

    /// Whether the keys go to it until Tab moves them to its buttons.
    fn has_cursor(&self) -> bool {
        false
    }
    /// `None` leaves the key to the page.
    fn key(&mut self, _key: Key, _context: &mut Context) -> Option<Action> {
        None
    }
    /// Whether it takes a press that fell on no widget. If so, it gets the drags and the release.
    fn press(&mut self, _at: Vec2, _context: &mut Context) -> bool {
        false
    }
    /// Whether it still holds the pointer.
    fn drag(&mut self, _at: Vec2, _context: &mut Context) -> bool {
        true
    }
    fn release(&mut self, _at: Vec2, _context: &mut Context) -> Action {
        Action::Stay
    }
    fn cancel_drag(&mut self) {}
}
