//! The paths of falling pieces.
//!
//! Paths are laid in ticks, one for each cell travelled. A piece may start into a cell on the tick when the piece
//! before it starts out, and one curve turns time into ticks for all of them, so no piece ever catches another.

use macroquad::math::Vec2;

use crate::board::{CELL_SLOTS, Cell, Direction, MAX_SIDE};
use crate::view::feel::{FALL_A_CELL, FALL_START, NEW_GEM_GAP, SLIDE_SLOWDOWN};
use crate::view::layout::spot;
use crate::view::pose::{Gateway, Pose};

/// Pieces gather speed evenly for this long, and this many cells.
const SPEEDING: f32 = 2.0 * FALL_START;
const SPEEDING_CELLS: f32 = FALL_START / FALL_A_CELL;
/// New gems enter at about two thirds of full speed.
const NEW_GEM_TICKS: f32 = NEW_GEM_GAP / FALL_A_CELL * 2.0 / 3.0;

pub fn time_to_fall(cells: f32) -> f32 {
    if cells < SPEEDING_CELLS {
        SPEEDING * (cells / SPEEDING_CELLS).sqrt()
    } else {
        FALL_START + FALL_A_CELL * cells
    }
}

pub fn cells_fallen(seconds: f32) -> f32 {
    if seconds < SPEEDING {
        SPEEDING_CELLS * (seconds.max(0.0) / SPEEDING).powi(2)
    } else {
        (seconds - FALL_START) / FALL_A_CELL
    }
}

/// One tick of travel.
struct Leg {
    from: Vec2,
    to: Cell,
    start: f32,
    previous: Option<usize>,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Board,
    Sky,
    /// With its entry.
    Portal(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Path {
    last_leg: usize,
}

pub(super) struct Falls {
    legs: Vec<Leg>,
    /// The tick from which each cell may be entered.
    free_from: [f32; CELL_SLOTS],
    /// The tick until which a slide or a portal uses each cell's lower edge.
    crossed_until: [f32; CELL_SLOTS],
    has_spawned: [bool; MAX_SIDE as usize],
    slowdown: f32,
}

impl Falls {
    pub fn new(portals: usize) -> Self {
        let longest_path = (2 + portals) * usize::from(MAX_SIDE);
        Self {
            legs: Vec::with_capacity(CELL_SLOTS * longest_path.min(CELL_SLOTS) / 2),
            free_from: [0.0; CELL_SLOTS],
            crossed_until: [0.0; CELL_SLOTS],
            has_spawned: Default::default(),
            slowdown: 1.0,
        }
    }

    pub fn clear(&mut self) {
        self.legs.clear();
        self.free_from = [0.0; CELL_SLOTS];
        self.crossed_until = [0.0; CELL_SLOTS];
        self.has_spawned = Default::default();
        self.slowdown = 1.0;
    }

    /// Continues a piece's path, or starts it, from one cell to a lower one.
    pub fn extend(&mut self, so_far: Option<Path>, from: Cell, to: Cell) -> Path {
        if from.column() != to.column() {
            self.slowdown = SLIDE_SLOWDOWN;
        }
        let mut previous = so_far.map(|path| path.last_leg);
        let mut here = from;
        for row in from.row() + 1..=to.row() {
            let next = Cell::new(row, to.column());
            let arrived = previous.map_or(0.0, |leg| self.legs[leg].start + 1.0);
            let mut start = arrived.max(self.free_from[next.index()]);
            if here.column() != next.column() {
                start = self.cross(here, next, start);
            }
            self.free_from[here.index()] = start;
            self.legs.push(Leg { from: spot(here), to: next, start, previous, source: Source::Board });
            previous = Some(self.legs.len() - 1);
            here = next;
        }
        Path { last_leg: previous.unwrap_or_default() }
    }

    /// Continues a piece's path, or starts it, through a portal.
    pub fn port(&mut self, so_far: Option<Path>, entry: Cell, exit: Cell) -> Path {
        let previous = so_far.map(|path| path.last_leg);
        let arrived = previous.map_or(0.0, |leg| self.legs[leg].start + 1.0);
        let start = arrived.max(self.free_from[exit.index()]);
        let start = self.cross(entry, exit, start);
        self.free_from[entry.index()] = start;
        // The eye needs longer to follow it.
        self.slowdown = SLIDE_SLOWDOWN;
        self.drop_into(exit, start, previous, Source::Portal(entry))
    }

    /// The path of a new gem as far as `ceiling`.
    pub fn spawn(&mut self, ceiling: Cell) -> Path {
        let follows = std::mem::replace(&mut self.has_spawned[usize::from(ceiling.column())], true);
        let start = self.free_from[ceiling.index()] + if follows { NEW_GEM_TICKS } else { 0.0 };
        self.drop_into(ceiling, start, None, Source::Sky)
    }

    /// Takes the edges under `from` and over `to` for the first tick from `ready` at which both are free.
    fn cross(&mut self, from: Cell, to: Cell, ready: f32) -> f32 {
        let edges = [from, to.step(Direction::Up).unwrap_or(from)].map(Cell::index);
        let start = edges.iter().fold(ready, |start, &edge| start.max(self.crossed_until[edge]));
        edges.iter().for_each(|&edge| self.crossed_until[edge] = start + 1.0);
        start
    }

    fn drop_into(&mut self, to: Cell, start: f32, previous: Option<usize>, source: Source) -> Path {
        self.legs.push(Leg { from: spot(to) - Vec2::Y, to, start, previous, source });
        Path { last_leg: self.legs.len() - 1 }
    }

    /// When the path's last leg begins. It is a little early if the fall is slowed after this is asked.
    pub fn last_start(&self, path: Path) -> f32 {
        time_to_fall(self.legs[path.last_leg].start) * self.slowdown
    }

    pub fn landing_time(&self, path: Path) -> f32 {
        time_to_fall(self.legs[path.last_leg].start + 1.0) * self.slowdown
    }

    pub fn place(&self, pose: &mut Pose, path: Path, elapsed: f32) {
        let tick = cells_fallen(elapsed / self.slowdown);
        let mut leg = &self.legs[path.last_leg];
        while let Some(previous) = leg.previous.filter(|_| tick < leg.start) {
            leg = &self.legs[previous];
        }
        pose.at = leg.from.lerp(spot(leg.to), (tick - leg.start).clamp(0.0, 1.0));
        match leg.source {
            Source::Board => {}
            Source::Sky => pose.hidden_above = Some(leg.to.row()),
            Source::Portal(from) => {
                pose.gateway = Some(Gateway { from, way_out: Vec2::Y, to: leg.to, way_in: Vec2::Y })
            }
        }
    }
}
