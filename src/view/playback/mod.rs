//! Shows a turn's events over time, one act after another: a swap, a step, a fall, and so on.
//!
//! Only the current act blocks play. Shrinking gems and bounces run on after it as decoration.

mod actors;
mod cue;
mod early;
mod falls;
mod moving;
mod perform;
mod step;
#[cfg(test)]
mod tests;
mod timeline;

use std::rc::Rc;

use macroquad::math::Vec2;

use super::feel;
use super::layout::spot;
use super::mechanics::{self, Timing};
use super::pose::{Ghost, Reaction};
use super::tween::Time;
use crate::board::{CELL_SLOTS, Cell, Event, Game, Level, Mask, Move, State};
use actors::{Actor, Travel};
pub use cue::{Cue, Flight};
use early::EarlySwap;
pub use early::touched_by;
use falls::Falls;
use timeline::Timeline;

pub struct Playback {
    level: Rc<Level>,
    /// The game as far as it has been shown.
    shown: State,
    /// Each is kept under the cell where its travel ends.
    actors: [Actor; CELL_SLOTS],
    ghosts: Vec<Ghost>,
    early: Vec<EarlySwap>,
    /// Cells whose piece has left or arrived since [`Playback::take_disturbed`].
    disturbed: Mask,
    events: Vec<Event>,
    next_event: usize,
    timeline: Timeline,
    falls: Falls,
    now: Time,
    act_start: Time,
    /// `None` while the board is at rest.
    act_length: Option<f32>,
    is_in_finale: bool,
    bonuses_spent: u32,
}

impl Playback {
    /// Starts by pouring the pieces in.
    pub fn new(game: &Game) -> Self {
        let state = game.state();
        let mut playback = Self {
            level: Rc::clone(game.level()),
            shown: *state,
            actors: [Actor::STILL; CELL_SLOTS],
            ghosts: Vec::with_capacity(3 * CELL_SLOTS),
            early: Vec::new(),
            disturbed: Mask::EMPTY,
            events: Vec::new(),
            next_event: 0,
            timeline: Timeline::new(),
            falls: Falls::new(game.level().portals.len()),
            now: Time::default(),
            act_start: Time::default(),
            act_length: None,
            is_in_finale: false,
            bonuses_spent: 0,
        };
        playback.act_length = Some(playback.pour(state.grid.cells() - state.grid.empty()));
        playback.timeline.sort();
        playback
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn shown(&self) -> &State {
        &self.shown
    }

    /// The turn's events, up to the last of the act that is being shown.
    pub fn events_begun(&self) -> &[Event] {
        &self.events[..self.next_event]
    }

    pub fn is_busy(&self) -> bool {
        self.act_length.is_some()
    }

    pub fn is_in_finale(&self) -> bool {
        self.is_in_finale && self.is_busy()
    }

    /// The spare moves that the finale has used so far.
    pub fn bonuses_spent(&self) -> u32 {
        self.bonuses_spent
    }

    /// Whether the cell's piece lies still. One that is coming back from a refused swap has not left its cell.
    pub fn is_at_rest(&self, cell: Cell) -> bool {
        matches!(self.actors[cell.index()].travel, Travel::Rest | Travel::Refused { .. })
            && !self.is_waiting(cell)
    }

    /// Whether a piece is on its way down to this cell.
    pub fn is_falling(&self, cell: Cell) -> bool {
        matches!(self.actors[cell.index()].travel, Travel::Fall(_) | Travel::Pour { .. })
    }

    /// The cells that no longer hold the piece that they held at the last call.
    pub fn take_disturbed(&mut self) -> Mask {
        self.drop_early(self.disturbed);
        std::mem::take(&mut self.disturbed)
    }

    /// Shows an accepted turn. `lean` is where the finger had already pulled the gem.
    pub fn show_turn(&mut self, events: &[Event], lean: Vec2) {
        self.events.clear();
        self.events.extend_from_slice(events);
        self.next_event = 0;
        self.act_start = self.now;
        let lean = self.take_up_early().unwrap_or(lean);
        // A clock that runs out ends a game with no swap.
        let has_swap = matches!(events.first(), Some(Event::Swapped(_)));
        self.shown.moves_made = self.shown.moves_made.saturating_add(has_swap.into());
        self.act_length = self.begin_act(lean);
    }

    /// The two pieces try the swap and come back.
    pub fn show_refusal(&mut self, swap: Move, lean: Vec2) {
        let way = spot(swap.to) - spot(swap.from);
        self.actors[swap.from.index()].travel = Travel::Refused { way, lean, leads: true };
        self.actors[swap.to.index()].travel = Travel::Refused { way: -way, lean: -lean, leads: false };
        self.timeline.add(feel::SWAP * 0.7, Cue::Refused);
        self.act_start = self.now;
        self.act_length = Some(feel::SWAP + feel::SWAP_BACK);
    }

    /// The piece shakes its head, and blocks nothing.
    pub fn wobble(&mut self, cell: Cell) {
        self.actors[cell.index()].reaction = (Reaction::Wobble, self.now);
    }

    pub fn advance(&mut self, dt: f32, on_cue: &mut dyn FnMut(Cue)) {
        self.now = self.now.after(dt);
        while let Some(length) = self.act_length {
            let elapsed = self.now.since(self.act_start);
            while let Some((at, cue)) = self.timeline.next_due(elapsed) {
                self.perform(cue, self.act_start.after(at));
                on_cue(cue);
            }
            if elapsed < length {
                break;
            }
            self.actors.iter_mut().for_each(|actor| actor.travel = Travel::Rest);
            self.act_start = self.act_start.after(length);
            self.act_length = self.begin_act(Vec2::ZERO);
        }
        self.ghosts.retain(|ghost| ghost.is_visible(self.now));
    }

    /// Jumps to the picture on which the turn ends.
    pub fn skip(&mut self) {
        const LEAP: f32 = 60.0;
        while self.is_busy() {
            self.advance(LEAP, &mut |_| {});
        }
    }

    /// Takes the next act's events, and returns how long it lasts.
    fn begin_act(&mut self, lean: Vec2) -> Option<f32> {
        let &event = self.events.get(self.next_event)?;
        let length = match event {
            Event::Swapped(swap) => self.swap(swap, lean),
            Event::StepBegan { .. } => {
                let rest = &self.events[self.next_event..];
                let count = rest
                    .iter()
                    .position(|event| matches!(event, Event::Scored(_)))
                    .map_or(rest.len(), |at| at + 1);
                self.next_event += count;
                self.timeline.add_step(&rest[..count], &self.shown.grid)
            }
            Event::Fell { .. } | Event::Ported { .. } | Event::Spawned { .. } | Event::WellGave { .. } => {
                self.fall()
            }
            Event::BeltsStarted { .. } | Event::Conveyed { .. } => self.convey(),
            Event::WellTicked { column, wait } => self.single(Cue::WellTicked { column, wait }, 0.0),
            Event::Dealt { .. } => {
                let mut dealt = Mask::EMPTY;
                while let Some(&event @ Event::Dealt { cell, .. }) = self.events.get(self.next_event) {
                    self.shown.grid.apply(event);
                    dealt.insert(cell);
                    self.next_event += 1;
                }
                self.pour(dealt)
            }
            Event::Bonus { .. } | Event::LastBlast { .. } if !self.is_in_finale => {
                self.is_in_finale = true;
                self.timeline.add(0.0, Cue::Finale);
                feel::FINALE_PAUSE
            }
            Event::Reshuffled { lifted } => {
                self.timeline.add(0.0, Cue::Shuffling);
                self.single(Cue::Lifted(lifted), feel::SHUFFLE_NOTICE) + feel::DISSOLVE
            }
            Event::Bonus { cell, piece } => {
                self.timeline.add(0.0, Cue::BonusLeaves { cell, earlier: self.bonuses_spent });
                self.bonuses_spent += 1;
                self.single(Cue::Bonus { cell, piece }, feel::BONUS_FLIGHT) + feel::BONUS
            }
            Event::LastBlast { specials } => self.single(Cue::LastBlast(specials), 0.0) + feel::LAST_BLAST,
            Event::Mechanic(event) => {
                let (at, hold) = match mechanics::staging(event).timing {
                    Timing::Alone(hold) => (feel::BETWEEN_STEPS, hold),
                    Timing::AtOnce | Timing::WhenHit | Timing::WhenStruck(_) => (0.0, 0.0),
                };
                self.single(Cue::Mechanic(event), at);
                if let Some(&Event::Tallied { cell, tally }) = self.events.get(self.next_event) {
                    self.single(Cue::Tallied { cell, tally }, at);
                }
                at + hold
            }
            // These come only within a step or after a mechanic's event, which has taken them.
            Event::Tallied { .. }
            | Event::Flew { .. }
            | Event::Converted { .. }
            | Event::Fired { .. }
            | Event::Cleared { .. }
            | Event::Forged { .. }
            | Event::Scored(_) => {
                self.next_event += 1;
                0.0
            }
        };
        self.timeline.sort();
        Some(length)
    }

    /// An act of one event, whose cue comes `at`.
    fn single(&mut self, cue: Cue, at: f32) -> f32 {
        self.next_event += 1;
        self.timeline.add(at, cue);
        at
    }

    fn swap(&mut self, swap: Move, lean: Vec2) -> f32 {
        let way = spot(swap.to) - spot(swap.from);
        self.shown.grid.swap(swap.from, swap.to);
        self.enter(swap.to).travel = Travel::Swap { offset: lean - way, leads: true };
        self.enter(swap.from).travel = Travel::Swap { offset: way - lean, leads: false };
        self.next_event += 1;
        feel::SWAP
    }

    /// Gives the cell a new actor: whatever was there has gone.
    fn enter(&mut self, cell: Cell) -> &mut Actor {
        self.disturbed.insert(cell);
        self.actors[cell.index()] = Actor::STILL;
        &mut self.actors[cell.index()]
    }
}
