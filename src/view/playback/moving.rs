//! The acts in which many pieces move at once: a fall, a step of the belts, and the pour of a deal.

use super::actors::Travel;
use super::{Cue, Playback, falls};
use crate::board::{Cell, Event, Mask};
use crate::view::feel;
use crate::view::mechanics::{is_loop, ways_through};
use crate::view::pose::Gateway;

impl Playback {
    pub(super) fn fall(&mut self) -> f32 {
        self.falls.clear();
        let mut is_gift = false;
        while let Some(&event) = self.events.get(self.next_event) {
            let (to, path) = match event {
                Event::Fell { from, to } => {
                    let so_far = self.leave(from);
                    (to, self.falls.extend(so_far, from, to))
                }
                Event::Ported { from, to } => {
                    let so_far = self.leave(from);
                    let path = self.falls.port(so_far, from, to);
                    if self.timeline.has_room_to_spare() {
                        self.timeline.add(self.falls.last_start(path), Cue::Ported { from, to });
                    }
                    (to, path)
                }
                Event::Spawned { cell, .. } => {
                    let ceiling = self.shown.grid.ceiling(cell.column()).unwrap_or(cell);
                    let entrance = self.falls.spawn(ceiling);
                    if std::mem::take(&mut is_gift) {
                        self.timeline.add(self.falls.last_start(entrance), Cue::WellGave(ceiling));
                    }
                    (cell, self.falls.extend(Some(entrance), ceiling, cell))
                }
                Event::WellGave { .. } => {
                    is_gift = true;
                    self.next_event += 1;
                    continue;
                }
                // Any other event begins another act.
                _ => break,
            };
            self.shown.grid.apply(event);
            self.enter(to).travel = Travel::Fall(path);
            self.next_event += 1;
        }
        for cell in self.shown.grid.cells() {
            if let Some(path) = self.actors[cell.index()].travel.path() {
                self.timeline.add(self.falls.landing_time(path), Cue::Landed(cell));
            }
        }
        self.timeline.end()
    }

    /// The path by which the piece came to this cell, if it has moved in this fall.
    fn leave(&mut self, cell: Cell) -> Option<falls::Path> {
        let so_far = self.actors[cell.index()].travel.path();
        self.enter(cell);
        so_far
    }

    pub(super) fn convey(&mut self) -> f32 {
        while let Some(&event) = self.events.get(self.next_event) {
            // A turn has one step of the belts, so these all belong to it.
            let (Event::BeltsStarted { .. } | Event::Conveyed { .. }) = event else { break };
            self.shown.grid.apply(event);
            self.next_event += 1;
        }
        let level = self.level.clone();
        for conveyor in &level.conveyors {
            let count = conveyor.cells.len();
            for (index, step) in conveyor.steps().enumerate() {
                let [before, way_out] = ways_through(conveyor, index);
                let [way, after] = ways_through(conveyor, (index + 1) % count);
                let wraps = index + 1 == count && !is_loop(conveyor);
                let gateway = wraps.then_some(Gateway { from: step.from, way_out, to: step.to, way_in: way });
                self.enter(step.to).travel =
                    Travel::Ride { way, gateway, turns: before != way_out || way != after };
            }
        }
        self.timeline.add(0.0, Cue::BeltsStarted);
        feel::BELT_STEP
    }

    /// Each unbroken stretch of a column pours in from its own top, lowest gem first, so none crosses another.
    pub(super) fn pour(&mut self, cells: Mask) -> f32 {
        let rows = self.shown.grid.rows();
        for cell in cells {
            let is_poured = |row: &u8| cells.contains(Cell::new(*row, cell.column()));
            let top = (0..=cell.row()).rev().take_while(is_poured).last().unwrap_or(0);
            let height = (top..rows).take_while(is_poured).count() as f32;
            let delay = feel::POUR_A_CELL * f32::from(rows - 1 - cell.row() + cell.column());
            self.enter(cell).travel = Travel::Pour { delay, height, top };
            self.timeline.add(delay + falls::time_to_fall(height), Cue::Landed(cell));
        }
        self.timeline.end()
    }
}
