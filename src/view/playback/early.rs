//! Swaps that are shown at once while a turn goes on elsewhere, since the rest of it leaves both pieces alone.
//!
//! Only their poses change. The board that is shown takes a swap when its own turn begins.

use macroquad::math::Vec2;

use super::Playback;
use super::actors::Travel;
use crate::board::{Cell, Change, Event, Fate, Mask, Move};
use crate::view::feel;
use crate::view::layout::spot;
use crate::view::tween::Time;

#[derive(Clone, Copy)]
pub(super) struct EarlySwap {
    swap: Move,
    lean: Vec2,
    since: Time,
    /// It waits for its turn. Any other goes out and comes back.
    is_legal: bool,
}

impl Playback {
    /// The cells whose pieces the turn has yet to move, change or take.
    pub fn still_to_touch(&self) -> Mask {
        // An act moves pieces to their cells as it begins, and does all else at a cue that may be still to come.
        let first = self.events_begun().iter().rposition(is_movement).map_or(0, |last| last + 1);
        touched_by(&self.events[first..])
    }

    /// `lean` is where the finger had already pulled the gem.
    pub fn show_early(&mut self, swap: Move, lean: Vec2, is_legal: bool) {
        self.drop_early(swap.cells());
        self.early.push(EarlySwap { swap, lean, since: self.now, is_legal });
    }

    /// The swaps that have been shown and have yet to be played, in order.
    pub fn waiting_swaps(&self) -> impl Iterator<Item = Move> {
        self.early.iter().filter(|early| early.is_legal).map(|early| early.swap)
    }

    pub fn is_waiting(&self, cell: Cell) -> bool {
        self.waiting_swaps().any(|swap| swap.cells().contains(cell))
    }

    /// Puts back the pieces of any early swap on these cells.
    pub fn drop_early(&mut self, cells: Mask) {
        self.early.retain(|early| (early.swap.cells() & cells).is_empty());
    }

    /// Lets a turn whose swap is already being shown go on from there. Returns the lean that the swap began with.
    pub(super) fn take_up_early(&mut self) -> Option<Vec2> {
        let &Event::Swapped(swap) = self.events.first()? else { return None };
        let early = *self.early.iter().find(|early| early.is_legal && early.swap == swap)?;
        self.drop_early(swap.cells());
        self.act_start = self.now.after(-self.now.since(early.since).min(feel::SWAP));
        Some(early.lean)
    }

    /// How this cell's piece travels in an early swap, and for how long it has.
    pub(super) fn early_travel(&self, cell: Cell) -> Option<(Travel, f32)> {
        let early = self.early.iter().find(|early| early.swap.cells().contains(cell))?;
        let leads = cell == early.swap.from;
        let sign = if leads { 1.0 } else { -1.0 };
        let way = sign * (spot(early.swap.to) - spot(early.swap.from));
        let age = self.now.since(early.since);
        // A legal swap is a refused one that stops short of coming back.
        let age = if early.is_legal { age.min(feel::SWAP) } else { age };
        (age < feel::SWAP + feel::SWAP_BACK)
            .then_some((Travel::Refused { way, lean: sign * early.lean, leads }, age))
    }
}

fn is_movement(event: &Event) -> bool {
    matches!(
        event,
        Event::Swapped(_)
            | Event::Fell { .. }
            | Event::Spawned { .. }
            | Event::Ported { .. }
            | Event::Dealt { .. }
    )
}

/// The cells whose pieces these events move, change or take.
pub fn touched_by(events: &[Event]) -> Mask {
    let touched = |event: &Event| match *event {
        Event::Swapped(swap) => swap.cells(),
        Event::Fell { from, to } | Event::Ported { from, to } | Event::Conveyed { from, to, .. } => {
            Mask::of(from) | Mask::of(to)
        }
        Event::Bonus { cell, .. }
        | Event::Converted { cell, .. }
        | Event::Cleared { cell, .. }
        | Event::Forged { cell, .. }
        | Event::Spawned { cell, .. }
        | Event::Dealt { cell, .. } => Mask::of(cell),
        Event::BeltsStarted { cells } | Event::Reshuffled { lifted: cells } => cells,
        Event::Mechanic(event) => match event.change() {
            // Such as a fuse that burns down, which is still the same gem.
            Change { fate: Fate::Worsened, .. } => Mask::EMPTY,
            Change { fate: Fate::Weakened | Fate::Removed | Fate::Added, cell, .. } => Mask::of(cell),
        },
        Event::LastBlast { .. }
        | Event::StepBegan { .. }
        | Event::Fired { .. }
        | Event::Flew { .. }
        | Event::Tallied { .. }
        | Event::Scored(_)
        | Event::WellGave { .. }
        | Event::WellTicked { .. } => Mask::EMPTY,
    };
    events.iter().map(touched).fold(Mask::EMPTY, |all, cells| all | cells)
}
