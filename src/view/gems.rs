//! Draws the board: its tray and pieces, with the highlights that show what the player is doing.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::feel::{self, Motion};
use super::layout::{BoardFrame, cell_at, spot};
use super::mechanics::{SCALE_ON_BELT, SCALE_ON_ICE, Stage};
use super::playback::Playback;
use super::pointers;
use super::pose::Pose;
use super::tween::{Time, ease_in_out, hump, lerp, overshoot, progress};
use crate::board::{Cell, Mask, Move, Piece};
use crate::paint::{Canvas, Sprite};

/// A gem that falls across a hole is faint, as if behind the board.
const OVER_HOLE: f32 = 0.3;
/// Seconds for one nudge or one stroke of the hand, with the rest after it.
const HINT_PERIOD: f32 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub swap: Move,
    pub age: f32,
    /// A hand draws the swipe. Without it the two gems only nudge each other.
    pub has_hand: bool,
}

/// Ages are in seconds.
#[derive(Clone, Copy, Default)]
pub struct Highlights {
    pub selected: Option<(Cell, f32)>,
    pub let_go: Option<(Cell, f32)>,
    /// The gem under the finger, and its lean.
    pub held: Option<(Cell, Vec2)>,
    pub hint: Option<Hint>,
    pub cursor: Option<Cell>,
    /// From the firefly that is picked up, to where it would fly.
    pub aim: Option<Move>,
}

pub struct BoardView<'a> {
    pub playback: &'a Playback,
    pub highlights: Highlights,
    pub frame: BoardFrame,
    pub motion: Motion,
    /// Scales the flash of clearing gems.
    pub brightness: f32,
    /// Cells whose pieces the ending has taken away.
    pub launched: Mask,
    /// How far the pieces have slumped after a rout, from 0 to 1.
    pub slump: f32,
}

impl Highlights {
    /// The piece that is selected, or under the finger.
    pub fn picked(&self) -> Option<Cell> {
        self.held.map(|(cell, _)| cell).or(self.selected.map(|(cell, _)| cell))
    }
}

impl BoardView<'_> {
    fn stage(&self) -> Stage<'_> {
        let shown = self.playback.shown();
        Stage {
            grid: &shown.grid,
            wells: shown.wells,
            clock: if self.motion == Motion::Full { self.playback.now() } else { Time::default() },
            belts_moving: self.playback.belts_moving(),
            focus: self.highlights.picked().or(self.highlights.cursor),
            ..Stage::at_rest(self.playback.level(), self.frame)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let grid = &self.playback.shown().grid;
        let frame = self.frame;
        let is_cell = |column: usize, row: usize| grid.cells().contains(Cell::new(row as u8, column as u8));
        canvas.tray(frame.rect.point(), frame.cell, grid.columns().into(), grid.rows().into(), is_cell);
        let stage = self.stage();
        let belts = stage.level.belts();
        stage.draw_floor(canvas);
        let mut in_front = Mask::EMPTY;
        for cell in grid.cells() - grid.empty() - self.launched {
            match self.highlighted_pose(cell) {
                (pose, glow) if pose.is_in_front || glow > 0.0 => in_front.insert(cell),
                (pose, glow) => self.draw_cell(canvas, &stage, belts, cell, pose, glow),
            }
        }
        for (piece, pose) in self.playback.ghosts(self.motion) {
            canvas.piece(self.sprite(piece, pose, belts));
        }
        for cell in in_front {
            let (pose, glow) = self.highlighted_pose(cell);
            self.draw_cell(canvas, &stage, belts, cell, pose, glow);
        }
        stage.draw_front(canvas);
    }

    /// The mechanics' signs, the cursor and the hand, which lie above everything on the board.
    pub fn draw_pointers(&self, canvas: &mut Canvas) {
        let stage = self.stage();
        stage.draw_signs(canvas);
        if let Some(Move { from, to }) = self.highlights.aim {
            pointers::draw_dotted_arc(canvas, self.frame, [from, to].map(spot), WHITE, stage.clock);
            pointers::draw_target(canvas, self.frame, to, 1.0 + 0.06 * stage.clock.wave(1.0, 0.0));
        }
        if let Some(cell) = self.highlights.cursor {
            pointers::draw_cursor(canvas, self.frame, cell);
        }
        if let Some(hint) = self.highlights.hint.filter(|hint| hint.has_hand) {
            let stroke = if self.motion == Motion::Full { (hint.age / HINT_PERIOD).fract() } else { 0.4 };
            pointers::draw_hand(canvas, self.frame, hint.swap, stroke);
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, stage: &Stage, belts: Mask, cell: Cell, pose: Pose, glow: f32) {
        let mut draw = |pose: Pose, window: Option<Rect>| {
            let pen = canvas.save();
            window.into_iter().for_each(|window| canvas.clip(window));
            stage.draw_piece(canvas, cell, self.sprite(stage.grid.piece(cell), pose, belts).glow(glow));
            canvas.restore(pen);
        };
        if let Some(gateway) = pose.gateway {
            draw(Pose { at: gateway.behind(pose.at), ..pose }, Some(self.frame.square(spot(gateway.from))));
            draw(pose, Some(self.frame.square(spot(gateway.to))));
        } else {
            let below = |row| {
                let edge = self.frame.to_window(vec2(pose.at.x, f32::from(row) - 0.5));
                let reach = self.frame.rect.size();
                Rect::new(edge.x - reach.x, edge.y, 2.0 * reach.x, 2.0 * reach.y)
            };
            draw(pose, pose.hidden_above.map(below));
        }
    }

    fn sprite(&self, piece: Piece, pose: Pose, belts: Mask) -> Sprite {
        let grid = &self.playback.shown().grid;
        let is_clipped = pose.hidden_above.is_some() || pose.gateway.is_some();
        let is_hole = |cell| !is_clipped && !grid.cells().contains(cell) && cell.row() < grid.rows();
        let on_ice = coverage_of(grid.ice(), pose.at);
        let on_belt = match pose.gateway {
            Some(gateway) => f32::from(belts.contains(gateway.from) && belts.contains(gateway.to)),
            None => coverage_of(belts, pose.at),
        };
        let size = lerp(1.0, SCALE_ON_ICE, on_ice).min(lerp(1.0, SCALE_ON_BELT, on_belt));
        let over_hole = coverage(vec2(pose.at.x.round(), pose.at.y), is_hole);
        let sprite = Sprite::new(piece, self.frame.to_window(pose.at), self.frame.cell);
        Sprite { scale: pose.scale * size, ..sprite }
            .angle(pose.angle)
            .alpha(pose.alpha * lerp(1.0, OVER_HOLE, progress(over_hole - 0.2, 0.6)))
            .flash(pose.flash * self.brightness)
            .phase(0.6 * (pose.at.x - pose.at.y))
    }

    /// The piece's pose and glow, with selection, lean and hint laid over its playback.
    fn highlighted_pose(&self, cell: Cell) -> (Pose, f32) {
        let highlights = &self.highlights;
        let amount = self.motion.amount();
        let mut pose = self.playback.pose(cell, self.motion);
        let mut glow = 0.0_f32;
        pose.slump(cell, self.slump, self.motion);
        let age_of =
            |mark: Option<(Cell, f32)>| mark.filter(|&(marked, _)| marked == cell).map(|(_, age)| age);
        let [small, large] = feel::BREATH_SCALE;
        if let Some(age) = age_of(highlights.selected) {
            let breath = ease_in_out(1.0 - ((age / feel::BREATH) % 2.0 - 1.0).abs()) * amount;
            pose.scale *= lerp(small, large, breath);
            glow = lerp(feel::BREATH_GLOW[0], feel::BREATH_GLOW[1], breath);
        } else if let Some(age) = age_of(highlights.let_go).filter(|&age| age < feel::LET_GO) {
            pose.scale *= lerp(lerp(small, large, 0.5 * amount), 1.0, overshoot(age / feel::LET_GO));
            glow = 1.0 - age / feel::LET_GO;
        }
        match highlights.held {
            Some((held, lean)) if held == cell => {
                pose.at += lean;
                pose.scale = pose.scale.max(Vec2::splat(small));
                glow = glow.max(0.7);
            }
            // The neighbour gives way.
            Some((held, lean)) if cell_at(spot(held) + lean.normalize_or_zero()) == Some(cell) => {
                pose.scale *= 1.0 - 0.4 * lean.length();
            }
            _ => {}
        }
        if self.playback.is_waiting(cell) {
            glow = glow.max(0.7);
        }
        if let Some((hint, way)) = highlights.hint.and_then(|hint| Some((hint, way_of(cell, hint.swap)?))) {
            let t = (hint.age / HINT_PERIOD).fract();
            pose.at += way * 0.09 * amount * (hump(progress(t - 0.1, 0.22)) + hump(progress(t - 0.32, 0.22)));
            glow =
                glow.max(if hint.has_hand { 0.8 } else { lerp(0.6, 0.6 * hump(progress(t, 0.7)), amount) });
        }
        (pose, glow)
    }
}

/// The way that the piece in `cell` goes in this swap.
fn way_of(cell: Cell, swap: Move) -> Option<Vec2> {
    [swap, swap.reversed()].into_iter().find(|swap| swap.from == cell).map(|swap| spot(swap.to) - spot(cell))
}

fn coverage_of(cells: Mask, at: Vec2) -> f32 {
    if cells.is_empty() { 0.0 } else { coverage(at, |cell| cells.contains(cell)) }
}

/// How much of a piece at this point lies over cells of some sort, from 0 to 1.
fn coverage(at: Vec2, is_of_sort: impl Fn(Cell) -> bool) -> f32 {
    if at == at.floor() {
        return f32::from(cell_at(at).is_some_and(is_of_sort));
    }
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| at.floor() + corner);
    let weights = corners.into_iter().map(|corner| (corner, Vec2::ONE - (corner - at).abs()));
    let touched = weights.filter(|(_, weight)| weight.min_element() > 0.0);
    touched
        .filter(|&(corner, _)| cell_at(corner).is_some_and(&is_of_sort))
        .map(|(_, weight)| weight.x * weight.y)
        .sum()
}
