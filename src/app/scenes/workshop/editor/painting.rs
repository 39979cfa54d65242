//! Turns a finger, the mouse or the cursor into strokes.

use std::cmp::Ordering;
use std::rc::Rc;

use macroquad::math::{Vec2, vec2};

use super::Editor;
use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::board::{Cell, Direction, Level, Piece};
use crate::save::Travel;
use crate::sound::Sound;
use crate::view::layout::{cell_at, spot};
use crate::view::mechanics;
use crate::words::workshop as said;
use crate::workshop::{Brush, Stroke};

/// A stroke keeps to its cell until the pointer is this many cells from its centre, so that it does not graze others.
const STICKINESS: f32 = 0.62;
/// Enough to scribble over the largest board several times.
const LONGEST_STROKE: usize = 1_000;

/// A stroke that is under way. All of it is painted afresh on the level as it was, whenever it grows.
pub struct Drag {
    before: Rc<Level>,
    cells: Vec<Cell>,
    /// It is in the history, as one step.
    is_remembered: bool,
}

impl Editor {
    /// A pointer that has left the board paints along its edge.
    pub(super) fn cell_under(&self, at: Vec2) -> Cell {
        let grid = &self.desk.level.layout.grid;
        let last = vec2(grid.columns().into(), grid.rows().into()) - 1.0;
        let place = self.layout.board.to_board(at).clamp(Vec2::ZERO, last);
        let held = self.drag.as_ref().and_then(|drag| drag.cells.last().copied());
        let held = held.filter(|&cell| (spot(cell) - place).abs().max_element() < STICKINESS);
        held.or(cell_at(place)).unwrap_or(self.desk.cursor)
    }

    /// Begins a stroke, or takes it on to this cell through those between.
    pub(super) fn paint_to(&mut self, cell: Cell, context: &mut Context) {
        let anchor = self.anchor;
        let mut drag = self.drag.take().unwrap_or_else(|| Drag {
            before: Rc::clone(&self.desk.level),
            cells: Vec::new(),
            is_remembered: false,
        });
        let length = drag.cells.len();
        if length == 0 {
            drag.cells.push(anchor.unwrap_or(cell));
        }
        while let Some(next) = drag.cells.last().and_then(|&last| toward(last, cell)) {
            drag.cells.push(next);
        }
        self.desk.cursor = cell;
        if (length + 1..LONGEST_STROKE).contains(&drag.cells.len()) {
            let desk = &self.desk;
            let stroke = Stroke {
                brush: desk.brush,
                kit: desk.kit,
                cells: &drag.cells,
                is_mirrored: desk.is_mirrored,
            };
            if let Some(level) = self.changed(stroke.painted_on(&drag.before), &drag.before, context) {
                // The longer stroke takes the place of the shorter.
                if std::mem::replace(&mut drag.is_remembered, true) {
                    context.save.shelf.travel(self.desk.id, Travel::Undo);
                }
                self.commit(level, context);
                context.sound(sound_of(self.desk.brush));
                context.haptic(Haptic::Swap);
            }
        }
        self.drag = Some(drag);
    }

    pub(super) fn end_stroke(&mut self, context: &mut Context) {
        let Some(drag) = self.drag.take() else { return };
        let is_a_beginning = self.desk.brush.joins_cells() && !drag.is_remembered && drag.cells.len() == 1;
        let was_anchored = self.anchor.take().is_some();
        let is_on_board = self.desk.level.layout.grid.cells().contains(self.desk.cursor);
        self.say_cursor(context);
        if is_a_beginning && is_on_board && !was_anchored {
            self.anchor = Some(self.desk.cursor);
            context.sound(Sound::Select);
            context.say(self.anchor_hint());
        }
        self.say_fault(context);
        self.is_stale = true;
    }

    pub(super) fn anchor_hint(&self) -> &'static str {
        if self.desk.brush == Brush::Portal { said::NOW_THE_EXIT.text() } else { said::NOW_THE_END.text() }
    }

    pub(super) fn steer(&mut self, direction: Direction, context: &mut Context) {
        if let Some(next) = self.desk.cursor.step(direction) {
            self.desk.put_cursor(next.row(), next.column());
        }
        self.say_cursor(context);
    }

    /// A conveyor goes on from corner to corner, until its last cell is chosen again.
    pub(super) fn paint_at_cursor(&mut self, context: &mut Context) {
        let length = |editor: &Self| editor.drag.as_ref().map_or(0, |drag| drag.cells.len());
        let before = length(self);
        self.paint_to(self.desk.cursor, context);
        if self.desk.brush == Brush::Conveyor && length(self) > before.max(1) {
            self.say_cursor(context);
        } else {
            self.end_stroke(context);
        }
    }
}

/// The neighbour of `from` that is nearer to `to`, along the axis on which that is further off.
fn toward(from: Cell, to: Cell) -> Option<Cell> {
    let is_across = from.column().abs_diff(to.column()) > from.row().abs_diff(to.row());
    from.step(match (is_across, to.column().cmp(&from.column()), to.row().cmp(&from.row())) {
        (true, Ordering::Less, _) => Direction::Left,
        (true, ..) => Direction::Right,
        (false, _, Ordering::Less) => Direction::Up,
        (false, _, Ordering::Greater) => Direction::Down,
        (false, _, Ordering::Equal) => return None,
    })
}

fn sound_of(brush: Brush) -> Sound {
    brush.blocker().map_or(
        match brush {
            Brush::Eraser | Brush::Piece(Piece::Hole | Piece::Empty) => Sound::Swap,
            Brush::Special(_) | Brush::Portal | Brush::Well => Sound::Forge,
            _ => Sound::Select,
        },
        mechanics::sound_of,
    )
}
