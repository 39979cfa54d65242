//! One step of a turn: match, fire, strike, clear, forge, score, fall.

use super::cell::{Cell, Move};
use super::events::{Event, EventSink, StepScore};
use super::forge::{Forgings, forged_by};
use super::goals::Tally;
use super::hits::Hits;
use super::level::Level;
use super::mask::Mask;
use super::mechanics;
use super::state::State;

const MAX_STEPS: u32 = 100;

/// What starts a turn.
#[derive(Clone, Copy)]
pub(super) enum Trigger {
    Swap(Move),
    /// The finale's line in this cell.
    Bonus(Cell),
    /// Every special that a win has left.
    LastBlast,
    /// Only the matches that the conveyors have made.
    Belts,
}

impl State {
    /// Runs steps until one has nothing to hit. False if the step limit left runs on the board.
    pub(super) fn cascade(&mut self, level: &Level, trigger: Trigger, events: &mut impl EventSink) -> bool {
        let mut runs = self.grid.matches(level.rules);
        for depth in 0..MAX_STEPS {
            self.step(level, trigger, depth, runs, events);
            self.settle(level, events);
            runs = self.grid.matches(level.rules);
            if runs.is_empty() {
                return true;
            }
        }
        false
    }

    /// A step up to its score. Nothing has fallen yet.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        level: &Level,
        trigger: Trigger,
        depth: u32,
        runs: Mask,
        events: &mut impl EventSink,
    ) {
        events.emit(Event::StepBegan { depth, runs });
        let mut hits = Hits::of_runs(runs);
        let mut swapped = Mask::EMPTY;
        let mut bonus = 0;
        match trigger {
            _ if depth > 0 => {}
            Trigger::Belts => {}
            Trigger::LastBlast => hits.hit |= self.grid.specials() - self.grid.chains(),
            Trigger::Bonus(cell) => {
                hits.hit.insert(cell);
                bonus = self.points_a_bonus(level);
            }
            Trigger::Swap(swap) => {
                swapped = swap.cells();
                hits.add_swap(&mut self.grid, level, swap, events);
            }
        }
        let mut fired = 0;
        if !self.grid.specials().is_empty() {
            hits.spread(&self.grid, level, events);
            hits.fly(self, level, events);
            for cell in hits.fired {
                fired += 1;
                self.tally(level, Tally::of(self.grid.piece(cell)), cell, events);
            }
        }
        let cleared = self.clear_and_forge(level, &hits, runs, swapped, events);
        let points = level.rules.points(cleared, fired, depth) + bonus;
        self.score = self.score.saturating_add(points);
        self.cleared = self.cleared.saturating_add(u64::from(cleared));
        events.emit(Event::Scored(StepScore { cleared, fired, points }));
    }

    /// Returns how many gems and rainbows count as cleared.
    fn clear_and_forge(
        &mut self,
        level: &Level,
        hits: &Hits,
        runs: Mask,
        swapped: Mask,
        events: &mut impl EventSink,
    ) -> u32 {
        let forged = forged_by(&self.grid, runs, level.rules, swapped);
        let forged = || forged.iter().flat_map(Forgings::iter);
        let uncounted: Mask =
            forged().filter(|_| !level.rules.counts_forged_cell).map(|special| special.cell).collect();

        let exposed = hits.hit - self.grid.fixed();
        mechanics::strike(self, level, hits, exposed, events);
        let taken = exposed - self.grid.unbreakable() - self.grid.empty();
        let mut cleared = 0;
        for cell in taken {
            let piece = self.grid.piece(cell);
            let counted = !uncounted.contains(cell);
            if let Some(color) = piece.color().filter(|_| counted) {
                self.collected[color as usize] = self.collected[color as usize].saturating_add(1);
            }
            cleared += u32::from(counted);
            self.grid.enact(Event::Cleared { cell, piece, counted }, events);
        }
        for special in forged() {
            self.grid.enact(
                Event::Forged { cell: special.cell, piece: special.piece, group: special.group },
                events,
            );
        }
        cleared
    }
}
