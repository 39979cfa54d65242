//! Turns a pointer and the keys into swaps. One record serves swipe and tap-tap.

use macroquad::math::{Vec2, vec2};

use super::feel;
use super::layout::cell_at;
use crate::board::{Cell, Direction, Grid, Mask, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Select(Cell),
    Swap(Move),
    /// A tap or a push that has nothing to swap.
    Poke(Cell),
}

#[derive(Clone, Copy)]
struct Drag {
    cell: Cell,
    origin: Vec2,
    travel: Vec2,
    /// The finger came down before the piece had landed. The drag counts from when it has.
    is_early: bool,
}

/// Positions are in board space.
#[derive(Default)]
pub struct Gesture {
    drag: Option<Drag>,
    selected: Option<Cell>,
}

impl Gesture {
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The gem under the finger, and how far it leans after it.
    pub fn held(&self) -> Option<(Cell, Vec2)> {
        self.drag.filter(|drag| !drag.is_early).map(|Drag { cell, travel, .. }| {
            let along =
                if travel.x.abs() >= travel.y.abs() { vec2(travel.x, 0.0) } else { vec2(0.0, travel.y) };
            (cell, along * feel::LEAN)
        })
    }

    pub fn press(&mut self, cell: Cell, at: Vec2, is_early: bool) {
        self.drag = Some(Drag { cell, origin: at, travel: Vec2::ZERO, is_early });
    }

    pub fn drag(&mut self, at: Vec2) -> Option<Intent> {
        let drag = self.drag.as_mut()?;
        let travel = at - drag.origin;
        if travel.abs().max_element() <= feel::SWIPE_DISTANCE {
            drag.travel = travel;
            return None;
        }
        let direction = match (travel.x.abs() >= travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let Drag { cell, is_early, .. } = self.drag.take()?;
        (!is_early).then(|| self.push(cell, direction))
    }

    pub fn release(&mut self, at: Vec2, grid: &Grid) -> Option<Intent> {
        self.drag(at).or_else(|| {
            let Drag { cell, .. } = self.drag.take().filter(|drag| !drag.is_early)?;
            self.tap(cell, grid)
        })
    }

    pub fn tap(&mut self, cell: Cell, grid: &Grid) -> Option<Intent> {
        match self.selected.take() {
            Some(selected) if selected == cell => None,
            Some(from) if from.is_beside(cell) => Some(Intent::Swap(Move { from, to: cell })),
            _ if grid.movable().contains(cell) => {
                self.selected = Some(cell);
                Some(Intent::Select(cell))
            }
            _ => Some(Intent::Poke(cell)),
        }
    }

    /// Sends the piece in `from` one cell on, and ends the gesture: one swap a drag.
    pub fn push(&mut self, from: Cell, direction: Direction) -> Intent {
        *self = Self::default();
        from.step(direction).map_or(Intent::Poke(from), |to| Intent::Swap(Move { from, to }))
    }

    /// A cancelled touch does nothing, so the selection stays.
    pub fn cancel_drag(&mut self) {
        self.drag = None;
    }

    /// Lets go of any cell whose piece has moved on, so that a gesture never acts on another gem.
    pub fn follow_board(&mut self, disturbed: Mask, has_landed: impl Fn(Cell) -> bool) {
        self.selected = self.selected.filter(|&cell| !disturbed.contains(cell));
        self.drag = self.drag.filter(|drag| !disturbed.contains(drag.cell));
        if let Some(drag) = self.drag.as_mut().filter(|drag| drag.is_early && has_landed(drag.cell)) {
            *drag = Drag { origin: drag.origin + drag.travel, travel: Vec2::ZERO, is_early: false, ..*drag };
        }
    }
}

/// The cell of `grid` under a point in board space.
pub fn cell_under(at: Vec2, grid: &Grid) -> Option<Cell> {
    cell_at(at).filter(|&cell| grid.cells().contains(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Layout;
    use crate::board::testing::swap;

    const B2: Cell = Cell::new(1, 1);

    #[test]
    fn a_swipe_counts_past_four_tenths_along_the_larger_axis_and_only_once() {
        let mut gesture = Gesture::default();
        let grid = Layout::open(5, 5).grid;
        gesture.press(B2, vec2(1.0, 1.0), false);
        assert_eq!(gesture.drag(vec2(1.2, 1.39)), None);
        assert!(gesture.held().is_some_and(|(_, lean)| lean.x == 0.0 && lean.y > 0.2));
        assert_eq!(gesture.drag(vec2(1.3, 1.41)), Some(Intent::Swap(swap("b2b3"))));
        assert_eq!(gesture.drag(vec2(3.0, 1.0)), None);
        assert_eq!(gesture.release(vec2(3.0, 1.0), &grid), None);
    }

    #[test]
    fn a_swipe_that_fits_between_two_frames_counts() {
        let mut gesture = Gesture::default();
        let grid = Layout::open(5, 5).grid;
        gesture.press(B2, vec2(1.0, 1.0), false);
        assert_eq!(gesture.release(vec2(0.0, 1.0), &grid), Some(Intent::Swap(swap("b2a2"))));
    }

    #[test]
    fn taps_select_let_go_move_on_and_swap() {
        let mut gesture = Gesture::default();
        let grid = Layout::open(5, 5).grid;
        let far = Cell::new(3, 3);
        let intents = [B2, B2, B2, far, Cell::new(3, 4)].map(|cell| gesture.tap(cell, &grid));
        let select = |cell| Some(Intent::Select(cell));
        assert_eq!(intents, [select(B2), None, select(B2), select(far), Some(Intent::Swap(swap("d4e4")))]);
        assert_eq!(gesture.selected(), None);
    }
}
