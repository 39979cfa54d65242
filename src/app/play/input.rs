//! The player's hand on the board.

use macroquad::math::Vec2;

use super::Play;
use crate::app::context::Context;
use crate::board::{Cell, Direction, Move};
use crate::sound::Sound;
use crate::view::gesture::{Intent, cell_under};
use crate::words;

impl Play {
    fn takes_moves(&self) -> bool {
        self.slot().is_some() && !self.session.game().is_over()
    }

    /// Whether there was a finale to skip.
    pub fn skip_finale(&mut self, context: &mut Context) -> bool {
        let is_in_finale = self.playback.is_in_finale();
        if is_in_finale {
            self.skip(context);
        }
        is_in_finale
    }

    /// Whether the board takes this press.
    pub fn press(&mut self, at: Vec2, context: &mut Context) -> bool {
        if self.skip_finale(context) || !self.takes_moves() {
            return false;
        }
        self.hints.stir();
        let (spot, grid) = (self.layout.board.to_board(at), &self.playback.shown().grid);
        let Some(cell) = cell_under(spot, grid) else {
            self.let_go(context);
            return false;
        };
        let is_landing = self.playback.is_falling(cell);
        if is_landing || self.playback.is_at_rest(cell) {
            self.gesture.press(cell, spot, is_landing);
        }
        true
    }

    pub fn drag(&mut self, at: Vec2, context: &mut Context) {
        self.act(context, |play| play.gesture.drag(play.layout.board.to_board(at)));
    }

    pub fn release(&mut self, at: Vec2, context: &mut Context) {
        self.act(context, |play| {
            play.gesture.release(play.layout.board.to_board(at), &play.playback.shown().grid)
        });
    }

    pub fn cancel_drag(&mut self) {
        self.gesture.cancel_drag();
    }

    /// Whether there was a selection to let go of.
    pub fn let_go(&mut self, context: &mut Context) -> bool {
        let selected = self.gesture.selected();
        selected.inspect(|&cell| self.tap(cell, context)).is_some()
    }

    /// Moves the cursor, or swaps the selected gem that way.
    pub fn steer(&mut self, direction: Direction, context: &mut Context) {
        self.hints.stir();
        let (from, grid) = (self.gesture.selected().unwrap_or(self.cursor), &self.playback.shown().grid);
        let is_inside = |cell: &Cell| cell.row() < grid.rows() && cell.column() < grid.columns();
        self.cursor = from.step(direction).filter(is_inside).unwrap_or(from);
        if self.gesture.selected().is_some() {
            self.act(context, |play| Some(play.gesture.push(from, direction)));
        } else {
            context.say(&words::say_cell(grid, self.cursor));
        }
    }

    pub fn confirm(&mut self, context: &mut Context) {
        if self.skip_finale(context) || !self.takes_moves() {
            return;
        }
        self.hints.stir();
        if self.playback.is_at_rest(self.cursor) {
            self.tap(self.cursor, context);
        } else {
            context.say(words::STILL_MOVING);
        }
    }

    fn tap(&mut self, cell: Cell, context: &mut Context) {
        self.act(context, |play| play.gesture.tap(cell, &play.playback.shown().grid));
    }

    /// Lets the gesture take a step, and does what it then asks for.
    fn act(&mut self, context: &mut Context, step: impl FnOnce(&mut Self) -> Option<Intent>) {
        let (was_selected, held) = (self.gesture.selected(), self.held());
        let intent = step(self);
        if let Some(cell) = was_selected.filter(|&cell| self.gesture.selected() != Some(cell)) {
            self.let_go = Some((cell, self.now));
            if intent.is_none() {
                context.say(words::LET_GO);
            }
        }
        match intent {
            Some(Intent::Select(cell)) => {
                (self.cursor, self.selected_at) = (cell, self.now);
                context.sound(Sound::Select);
                context.say(words::SELECTED);
                context.say(&words::say_cell(&self.playback.shown().grid, cell));
            }
            Some(Intent::Swap(swap)) => {
                let lean = held.filter(|&(cell, _)| cell == swap.from).map_or(Vec2::ZERO, |(_, lean)| lean);
                self.offer(swap, lean, context);
            }
            Some(Intent::Poke(cell)) => {
                self.playback.wobble(cell);
                context.sound(Sound::Refuse);
                context.say(words::refusal(crate::board::Refusal::CannotMove));
            }
            None => {}
        }
    }

    /// The piece under the finger and its lean, if it is one that can move.
    pub(super) fn held(&self) -> Option<(Cell, Vec2)> {
        self.gesture.held().filter(|&(cell, _)| self.playback.shown().grid.movable().contains(cell))
    }

    /// Plays the swap, or keeps it for when the board has settled.
    fn offer(&mut self, swap: Move, lean: Vec2, context: &mut Context) {
        let can_swap =
            |cell| self.playback.is_at_rest(cell) && self.playback.shown().grid.movable().contains(cell);
        if !self.playback.is_busy() {
            // A refusal is shown and said where it happens.
            let _ = self.swap(swap, lean, context);
        } else if can_swap(swap.from) && can_swap(swap.to) {
            self.kept = Some(swap);
            context.sound(Sound::Select);
        }
        self.forget_disturbed();
    }
}
