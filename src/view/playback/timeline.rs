//! The cues of one act in order of time, and when each cell of a step is reached.

use macroquad::math::Vec2;

use super::Cue;
use crate::board::{Blast, CELL_SLOTS, Cell, Direction, Event, Grid, Mask};
use crate::view::feel;
use crate::view::layout::spot;

struct Beat {
    at: f32,
    /// Keeps cues of one moment in the rules' order without a sort that allocates.
    order: usize,
    cue: Cue,
}

pub(super) struct Timeline {
    /// Latest first, once sorted.
    beats: Vec<Beat>,
}

/// When each cell of a step is hit.
struct Reach {
    times: [f32; CELL_SLOTS],
    /// Specials whose moment is settled: a later blast cannot hurry them.
    fired: Mask,
}

impl Reach {
    fn of(&self, cell: Cell) -> Option<f32> {
        Some(self.times[cell.index()]).filter(|time| time.is_finite())
    }

    fn hit(&mut self, cell: Cell, at: f32) {
        if !self.fired.contains(cell) {
            self.times[cell.index()] = self.times[cell.index()].min(at);
        }
    }

    fn fire(&mut self, cell: Cell, at: f32) {
        self.times[cell.index()] = at;
        self.fired.insert(cell);
    }

    /// A crate that no blast reaches is struck when its first neighbour goes.
    fn of_blocker(&self, cell: Cell) -> Option<f32> {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| self.of(cell.step(way)?));
        self.of(cell).or(neighbours.reduce(f32::min))
    }
}

fn distance(from: Cell, to: Cell) -> f32 {
    spot(from).distance(spot(to))
}

impl Timeline {
    pub fn new() -> Self {
        // Room for a step in which every cell is converted, fired, zapped and cleared.
        Self { beats: Vec::with_capacity(8 * CELL_SLOTS) }
    }

    pub fn add(&mut self, at: f32, cue: Cue) {
        self.beats.push(Beat { at, order: self.beats.len(), cue });
    }

    pub fn sort(&mut self) {
        self.beats.sort_unstable_by(|a, b| b.at.total_cmp(&a.at).then(b.order.cmp(&a.order)));
    }

    pub fn end(&self) -> f32 {
        self.beats.iter().fold(0.0, |end, beat| end.max(beat.at))
    }

    pub fn next_due(&mut self, elapsed: f32) -> Option<(f32, Cue)> {
        self.beats.pop_if(|beat| beat.at <= elapsed).map(|beat| (beat.at, beat.cue))
    }

    /// Lays out the events from `StepBegan` to `Scored`, so that gems go as a blast reaches them. Returns the length.
    pub fn add_step(&mut self, events: &[Event], grid: &Grid) -> f32 {
        let Some(&Event::StepBegan { depth, runs }) = events.first() else { return 0.0 };
        let start = if depth == 0 { 0.0 } else { feel::BETWEEN_STEPS };
        let mut reach = Reach { times: [f32::INFINITY; CELL_SLOTS], fired: Mask::EMPTY };
        runs.into_iter().for_each(|cell| reach.hit(cell, start));
        self.add(start, Cue::Event(events[0]));
        self.add_blasts(events, grid, start, &mut reach);

        let (mut last_hit, mut sum, mut cleared) = (start, Vec2::ZERO, 0.0);
        for &event in events {
            match event {
                Event::Cleared { cell, piece, counted } => {
                    let at = reach.of(cell).unwrap_or(start);
                    self.add(at, Cue::Cleared { cell, piece, counted, into: forge_of(cell, events) });
                    (last_hit, sum, cleared) = (last_hit.max(at), sum + spot(cell), cleared + 1.0);
                }
                Event::IceCracked { cell, .. } | Event::Unchained { cell } | Event::Struck { cell, .. } => {
                    self.add(reach.of_blocker(cell).unwrap_or(start), Cue::Event(event));
                }
                Event::Forged { group, .. } => {
                    let gathered = group.into_iter().filter_map(|cell| reach.of(cell)).fold(start, f32::max);
                    self.add(gathered + feel::MERGE, Cue::Event(event));
                }
                Event::Scored(step) if cleared > 0.0 => {
                    self.add(last_hit, Cue::Scored { step, depth, center: sum / cleared })
                }
                _ => {}
            }
        }
        self.end() + feel::FLASH
    }

    fn add_blasts(&mut self, events: &[Event], grid: &Grid, start: f32, reach: &mut Reach) {
        let mut converted_by = None;
        let mut ready = start;
        for &event in events {
            match event {
                Event::Converted { cell, piece, by } => {
                    let at = start + feel::SALVO_A_CELL * distance(by, cell);
                    self.add(at, Cue::Zap { from: by, to: cell, color: piece.color() });
                    self.add(at + feel::ARC, Cue::Event(event));
                    // No gem may go before it has been converted, not even in a run.
                    reach.times[cell.index()] = f32::INFINITY;
                    (converted_by, ready) = (Some(by), ready.max(at + feel::COMBO_WIND_UP));
                }
                Event::Fired { cell, blast, area } => {
                    let is_salvo = converted_by == Some(cell);
                    let is_combo = is_salvo || blast.is_combo();
                    let lit = reach.of(cell).unwrap_or(start);
                    let at = ready.max(lit + if is_combo { feel::COMBO_WIND_UP } else { feel::FUSE });
                    if is_combo {
                        self.add(start, Cue::WindUp { cell, blast });
                    }
                    reach.fire(cell, at);
                    self.add(at, Cue::Fired { cell, blast, color: grid.piece(cell).color() });
                    for target in area - Mask::of(cell) {
                        let delay = self.travel(blast, is_salvo, (cell, target), grid, at);
                        reach.hit(target, at + delay);
                    }
                }
                _ => {}
            }
        }
    }

    /// How long a blast that goes off `at` takes to its target. Lightning gets its cue here.
    fn travel(
        &mut self,
        blast: Blast,
        is_salvo: bool,
        (from, to): (Cell, Cell),
        grid: &Grid,
        at: f32,
    ) -> f32 {
        let cells = distance(from, to);
        match blast {
            _ if is_salvo => feel::SALVO_A_CELL * cells,
            Blast::Row | Blast::Column | Blast::Cross | Blast::LineAndLine | Blast::LineAndBomb => {
                cells / feel::BEAM_SPEED
            }
            Blast::Bomb | Blast::BombAndBomb | Blast::RainbowAndRainbow => cells / feel::SHOCK_SPEED,
            Blast::Burst | Blast::Rainbow(_) => {
                // Several bursts of one colour would draw the same lightning over and over.
                if self.beats.len() < self.beats.capacity() / 4 {
                    self.add(
                        at + feel::ARC_A_CELL * cells,
                        Cue::Zap { from, to, color: grid.piece(to).color() },
                    );
                }
                feel::ARC_A_CELL * cells + feel::ARC
            }
        }
    }
}

/// The cell into which this gem is drawn, if its run makes a special.
fn forge_of(gem: Cell, events: &[Event]) -> Option<Cell> {
    let last_first = events.iter().rev().take_while(|event| !matches!(event, Event::Cleared { .. }));
    last_first.into_iter().find_map(|event| match *event {
        Event::Forged { cell, group, .. } if group.contains(gem) => Some(cell),
        _ => None,
    })
}
