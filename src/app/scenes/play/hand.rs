//! The player's hand on the board: the drag, the selection and the key cursor.

use macroquad::math::Vec2;

use crate::app::context::Context;
use crate::app::game_view::GameView;
use crate::board::{Cell, Direction, Grid, Move, Refusal};
use crate::sound::Sound;
use crate::view::feel::{self, Motion};
use crate::view::gems::Highlights;
use crate::view::gesture::{Gesture, Intent, cell_under};
use crate::view::layout::spot;
use crate::view::tween::Time;
use crate::words;

#[derive(Clone, Copy)]
pub struct Swipe {
    pub swap: Move,
    /// Where the finger had already pulled the gem.
    pub lean: Vec2,
}

pub struct Hand {
    gesture: Gesture,
    cursor: Cell,
    selected_at: Time,
    let_go: Option<(Cell, Time)>,
}

impl Hand {
    pub fn new(grid: &Grid) -> Self {
        Self {
            gesture: Gesture::default(),
            cursor: grid.cells().first().unwrap_or(Cell::new(0, 0)),
            selected_at: Time::default(),
            let_go: None,
        }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn selected(&self) -> Option<Cell> {
        self.gesture.selected()
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_dragging()
    }

    /// Whether the press is on a piece.
    pub fn press(&mut self, at: Vec2, view: &mut GameView, context: &mut Context) -> bool {
        let place = view.layout.board.to_board(at);
        let Some(cell) = cell_under(place, &view.playback.shown().grid) else {
            self.let_go(view, context);
            return false;
        };
        // While a column falls, the piece bound for this cell is the one under the finger only once it is nearly there.
        let still_to_fall = view.playback.pose(cell, Motion::Full).at.distance(spot(cell));
        let is_landing = view.playback.is_falling(cell) && still_to_fall <= feel::LANDING_REACH;
        if is_landing || view.playback.is_at_rest(cell) {
            self.gesture.press(cell, place, is_landing);
        }
        self.is_dragging()
    }

    pub fn drag(&mut self, at: Vec2, view: &mut GameView, context: &mut Context) -> Option<Swipe> {
        self.act(view, context, |gesture, view| gesture.drag(view.layout.board.to_board(at)))
    }

    pub fn release(&mut self, at: Vec2, view: &mut GameView, context: &mut Context) -> Option<Swipe> {
        self.act(view, context, |gesture, view| {
            gesture.release(view.layout.board.to_board(at), &view.playback.shown().grid)
        })
    }

    pub fn cancel_drag(&mut self) {
        self.gesture.cancel_drag();
    }

    pub fn drop_everything(&mut self, view: &mut GameView) {
        self.gesture = Gesture::default();
        self.let_go = None;
        view.playback.drop_early(view.playback.shown().grid.cells());
    }

    /// Whether there was a selection to let go of.
    pub fn let_go(&mut self, view: &mut GameView, context: &mut Context) -> bool {
        self.selected().inspect(|&cell| _ = self.tap(cell, view, context)).is_some()
    }

    /// Moves the cursor, or swaps the selected gem that way.
    pub fn steer(
        &mut self,
        direction: Direction,
        view: &mut GameView,
        context: &mut Context,
    ) -> Option<Swipe> {
        let from = self.selected().unwrap_or(self.cursor);
        let grid = &view.playback.shown().grid;
        let is_inside = |cell: &Cell| cell.row() < grid.rows() && cell.column() < grid.columns();
        self.cursor = from.step(direction).filter(is_inside).unwrap_or(from);
        if self.selected().is_none() {
            context.say(words::say_cell(view.playback.level(), view.playback.shown(), self.cursor));
            return None;
        }
        self.act(view, context, |gesture, _| Some(gesture.push(from, direction)))
    }

    pub fn confirm(&mut self, view: &mut GameView, context: &mut Context) -> Option<Swipe> {
        if !view.playback.is_at_rest(self.cursor) {
            context.say(words::STILL_MOVING);
            return None;
        }
        self.tap(self.cursor, view, context)
    }

    fn tap(&mut self, cell: Cell, view: &mut GameView, context: &mut Context) -> Option<Swipe> {
        self.act(view, context, |gesture, view| gesture.tap(cell, &view.playback.shown().grid))
    }

    /// Lets the gesture take a step, answers it, and returns any swipe that it makes.
    fn act(
        &mut self,
        view: &mut GameView,
        context: &mut Context,
        step: impl FnOnce(&mut Gesture, &GameView) -> Option<Intent>,
    ) -> Option<Swipe> {
        let was_selected = self.selected();
        let held = self.held(view);
        let intent = step(&mut self.gesture, view);
        if let Some(cell) = was_selected.filter(|&cell| self.selected() != Some(cell)) {
            self.let_go = Some((cell, view.now()));
            if intent.is_none() {
                context.say(words::LET_GO);
            }
        }
        match intent? {
            Intent::Swap(swap) => {
                let lean = held.filter(|&(cell, _)| cell == swap.from).map_or(Vec2::ZERO, |(_, lean)| lean);
                return Some(Swipe { swap, lean });
            }
            Intent::Select(cell) => {
                self.cursor = cell;
                self.selected_at = view.now();
                context.sound(Sound::Select);
                context.say(words::SELECTED);
                context.say(words::say_cell(view.playback.level(), view.playback.shown(), cell));
            }
            Intent::Poke(cell) => {
                view.playback.wobble(cell);
                context.sound(Sound::Refuse);
                context.say(words::refusal(Refusal::CannotMove));
            }
        }
        None
    }

    /// The piece under the finger and its lean, if it is one that can move.
    fn held(&self, view: &GameView) -> Option<(Cell, Vec2)> {
        self.gesture.held().filter(|&(cell, _)| view.playback.shown().grid.movable().contains(cell))
    }

    /// A selection or a drag must never pass to a gem that has taken another's place.
    pub fn follow_board(&mut self, view: &mut GameView) {
        let disturbed = view.playback.take_disturbed();
        self.gesture.follow_board(disturbed, |cell| view.playback.is_at_rest(cell));
    }

    pub fn highlights(&self, view: &GameView, shows_cursor: bool) -> Highlights {
        Highlights {
            selected: self.selected().map(|cell| (cell, view.now().since(self.selected_at))),
            let_go: self.let_go.map(|(cell, at)| (cell, view.now().since(at))),
            held: self.held(view),
            cursor: shows_cursor.then_some(self.cursor),
            ..Highlights::default()
        }
    }
}
