//! Lays one step of a turn on the timeline, so that each cell goes as its blast reaches it.

use macroquad::math::Vec2;

use super::timeline::Timeline;
use super::{Cue, Flight};
use crate::board::{Blast, CELL_SLOTS, Cause, Cell, Event, Grid, Mask, MechanicEvent};
use crate::view::feel;
use crate::view::layout::spot;
use crate::view::mechanics::{self, Timing};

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

    fn of_mechanic(&self, event: MechanicEvent) -> Option<f32> {
        match mechanics::staging(event).timing {
            Timing::WhenHit | Timing::WhenStruck(Cause::Blast) | Timing::Alone(_) | Timing::AtOnce => {
                self.of(event.change().cell)
            }
            Timing::WhenStruck(Cause::Neighbours(cells)) => {
                cells.into_iter().filter_map(|cell| self.of(cell)).reduce(f32::min)
            }
        }
    }
}

fn distance(from: Cell, to: Cell) -> f32 {
    spot(from).distance(spot(to))
}

impl Timeline {
    /// Lays out the events from `StepBegan` to `Scored`, and returns their length.
    pub fn add_step(&mut self, events: &[Event], grid: &Grid) -> f32 {
        let Some(&Event::StepBegan { depth, runs }) = events.first() else { return 0.0 };
        let start = if depth == 0 { 0.0 } else { feel::BETWEEN_STEPS };
        let mut reach = Reach { times: [f32::INFINITY; CELL_SLOTS], fired: Mask::EMPTY };
        runs.into_iter().for_each(|cell| reach.hit(cell, start));
        self.add(start, Cue::StepBegan { depth, has_runs: !runs.is_empty() });
        self.add_blasts(events, grid, start, &mut reach);

        let mut last_hit = start;
        let mut sum = Vec2::ZERO;
        let mut cleared = 0.0;
        for &event in events {
            match event {
                Event::Cleared { cell, piece, counted } => {
                    let at = reach.of(cell).unwrap_or(start);
                    self.add(at, Cue::Cleared { cell, piece, counted, into: forge_of(cell, events) });
                    last_hit = last_hit.max(at);
                    sum += spot(cell);
                    cleared += 1.0;
                }
                Event::Mechanic(event) => {
                    self.add(reach.of_mechanic(event).unwrap_or(start), Cue::Mechanic(event))
                }
                Event::Tallied { cell, tally } => {
                    self.add(reach.of(cell).unwrap_or(start), Cue::Tallied { cell, tally })
                }
                Event::Flew { to, .. } => last_hit = last_hit.max(reach.of(to).unwrap_or(start)),
                Event::Forged { cell, piece, group } => {
                    let gathered = group.into_iter().filter_map(|cell| reach.of(cell)).fold(start, f32::max);
                    self.add(gathered + feel::MERGE, Cue::Forged { cell, piece });
                }
                Event::Scored(step) if cleared > 0.0 => {
                    self.add(last_hit, Cue::Scored { step, depth, center: sum / cleared })
                }
                // Laid out above, or with nothing to show.
                Event::StepBegan { .. }
                | Event::Converted { .. }
                | Event::Fired { .. }
                | Event::Scored(_) => {}
                // Never within a step.
                Event::Swapped(_)
                | Event::Bonus { .. }
                | Event::Fell { .. }
                | Event::Spawned { .. }
                | Event::Reshuffled { .. }
                | Event::LastBlast { .. }
                | Event::Ported { .. }
                | Event::WellGave { .. }
                | Event::WellTicked { .. }
                | Event::BeltsStarted { .. }
                | Event::Conveyed { .. }
                | Event::Dealt { .. } => {}
            }
        }
        self.end() + feel::FLASH
    }

    fn add_blasts(&mut self, events: &[Event], grid: &Grid, start: f32, reach: &mut Reach) {
        let mut converted_by = None;
        let mut ready = start;
        let mut last_flight: Option<(Flight, f32)> = None;
        for &event in events {
            if let Event::Converted { cell, piece, by } = event {
                let at = start + feel::SALVO_A_CELL * distance(by, cell);
                self.add(at, Cue::Zap { from: by, to: cell, color: piece.color() });
                self.add(at + feel::ARC, Cue::Converted { cell, piece });
                // No gem may go before it has been converted, not even in a run.
                reach.times[cell.index()] = f32::INFINITY;
                converted_by = Some(by);
                ready = ready.max(at + feel::COMBO_WIND_UP);
            } else if let Event::Flew { from, to, color, cargo } = event {
                let seconds = feel::WING + feel::WING_A_CELL * distance(from, to);
                let at = match last_flight {
                    Some((earlier, left)) if earlier.from == from => left + feel::FLOCK_GAP,
                    _ => reach.of(from).unwrap_or(start),
                };
                let flight = Flight { from, to, color, cargo, seconds };
                last_flight = Some((flight, at));
                self.add(at, Cue::Flew(flight));
                self.add(at + seconds, Cue::Alighted(to));
                reach.hit(to, at + seconds);
            } else if let Event::Fired { cell, blast, area } = event {
                let is_salvo = converted_by == Some(cell);
                let is_combo = is_salvo || blast.is_combo();
                let lit = reach.of(cell).unwrap_or(start);
                let at = ready.max(lit + if is_combo { feel::COMBO_WIND_UP } else { feel::IGNITION });
                if is_combo {
                    self.add(start, Cue::WindUp { cell, blast });
                }
                reach.fire(cell, at);
                let carrier = last_flight.filter(|(flight, _)| flight.to == cell && flight.cargo.is_some());
                let color = carrier.map(|(flight, _)| flight.color).or(grid.piece(cell).color());
                self.add(at, Cue::Fired { cell, blast, color, area });
                for target in area - Mask::of(cell) {
                    let delay = self.travel(blast, is_salvo, (cell, target), grid, at);
                    reach.hit(target, at + delay);
                }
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
            Blast::Bomb
            | Blast::BombAndBomb
            | Blast::RainbowAndRainbow
            | Blast::Firefly
            | Blast::FireflyAndFirefly
            | Blast::FireflyAndCargo => cells / feel::SHOCK_SPEED,
            Blast::Burst | Blast::Rainbow(_) => {
                // Several bursts of one colour would draw the same lightning over and over.
                if self.has_room_to_spare() {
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
