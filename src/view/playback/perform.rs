//! What each cue does to the board that is shown.

use super::actors::Travel;
use super::{Cue, Playback};
use crate::board::{Cell, Event, Piece, Special, WellState};
use crate::view::mechanics;
use crate::view::pose::{Exit, Ghost, Reaction};
use crate::view::tween::Time;

impl Playback {
    pub(super) fn perform(&mut self, cue: Cue, at: Time) {
        match cue {
            Cue::Cleared { cell, piece, counted, into } => {
                if let Some(color) = piece.color().filter(|_| counted) {
                    let collected = &mut self.shown.collected[color as usize];
                    *collected = collected.saturating_add(1);
                }
                self.remove(cell, into.map_or(Exit::Burst, Exit::Merge), at);
            }
            Cue::Scored { step, .. } => self.shown.score = self.shown.score.saturating_add(step.points),
            Cue::Landed(cell) => {
                self.actors[cell.index()].travel = Travel::Rest;
                self.react(cell, Reaction::Bounce, at);
            }
            Cue::WindUp { cell, .. } => self.react(cell, Reaction::Swell, at),
            Cue::Forged { cell, piece } | Cue::Converted { cell, piece } | Cue::Bonus { cell, piece } => {
                self.shown.grid.put(cell, piece);
                self.react(cell, Reaction::Pop, at);
            }
            Cue::Mechanic(event) => {
                let cell = event.change().cell;
                let staging = mechanics::staging(event);
                if let Some(exit) = staging.exit {
                    self.remove(cell, exit, at);
                }
                self.shown.grid.apply(Event::Mechanic(event));
                if let Some(reaction) = staging.reaction {
                    self.react(cell, reaction, at);
                }
            }
            Cue::Lifted(lifted) => {
                lifted.into_iter().for_each(|cell| self.remove(cell, Exit::Dissolve, at));
                self.shown.grid.apply(Event::Reshuffled { lifted });
            }
            Cue::Tallied { tally, .. } => {
                let count = &mut self.shown.tallies[tally as usize];
                *count = count.saturating_add(1);
            }
            Cue::WellGave(cell) => {
                let well = self.level.wells.iter().find(|well| well.column == cell.column());
                let shown = &mut self.shown.wells[usize::from(cell.column())];
                *shown = WellState { given: shown.given + 1, wait: well.map_or(0, |well| well.every) };
            }
            Cue::WellTicked { column, wait } => self.shown.wells[usize::from(column)].wait = wait,
            Cue::LastBlast(specials) => {
                specials.into_iter().for_each(|cell| self.react(cell, Reaction::Swell, at))
            }
            Cue::StepBegan { .. }
            | Cue::Flew(_)
            | Cue::Alighted(_)
            | Cue::Ported { .. }
            | Cue::BeltsStarted
            | Cue::Fired { .. }
            | Cue::Zap { .. }
            | Cue::Refused
            | Cue::Shuffling
            | Cue::Finale
            | Cue::BonusLeaves { .. } => {}
        }
    }

    fn react(&mut self, cell: Cell, reaction: Reaction, at: Time) {
        self.actors[cell.index()].reaction = (reaction, at);
    }

    fn remove(&mut self, cell: Cell, exit: Exit, at: Time) {
        let piece = match self.shown.grid.piece(cell) {
            // It has flown, and leaves its gem behind.
            Piece::Gem(color, Some(Special::Firefly)) => Piece::Gem(color, None),
            piece => piece,
        };
        let ghost = Ghost { cell, piece, exit, since: at };
        if ghost.is_visible(self.now) {
            self.ghosts.push(ghost);
        }
        self.shown.grid.put(cell, Piece::Empty);
        self.enter(cell);
    }
}
