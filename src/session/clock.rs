//! A game's thinking time. Only Blitz has a clock; any other game ignores it.

use super::Session;
use crate::board::{Blitz, EventSink};

impl Session {
    /// As the last move left it.
    pub fn blitz(&self) -> Option<&Blitz> {
        self.blitz.as_ref()
    }

    /// The time that has gone on the next move.
    pub fn thought_ms(&self) -> u32 {
        self.thought_ms
    }

    pub fn time_left_ms(&self) -> Option<u32> {
        self.blitz.map(|blitz| blitz.left_ms.saturating_sub(self.thought_ms))
    }

    /// Sets the time that has gone on the next move, which that move will pay. More than the clock has ends the game.
    pub fn think(&mut self, thought_ms: u32, events: &mut dyn EventSink) {
        let Some(blitz) = self.blitz.as_mut().filter(|_| !self.game.is_over()) else { return };
        // How far it outlasted the clock makes no difference, so one game has one code.
        self.thought_ms = thought_ms.min(blitz.left_ms + 1);
        if thought_ms > blitz.left_ms {
            blitz.run_out(&mut self.game, events);
        }
    }

    /// The thought before the move that follows `turn` others. After the last move, it is the one that ran the
    /// clock out, if any did.
    pub fn thought_before(&self, turn: usize) -> u32 {
        let last = if self.has_ended() { self.thought_ms } else { 0 };
        self.log.thoughts_ms.get(turn).copied().unwrap_or(last)
    }

    /// [`Session::rewound`], for a game that its moves alone do not give back.
    pub(super) fn rewound_on_the_clock(&self, count: usize) -> Option<Self> {
        let mut session = Self { is_hinted: self.is_hinted, ..self.dealt_again() };
        for (turn, &swap) in self.log.moves.get(..count)?.iter().enumerate() {
            session.think(self.thought_before(turn), &mut ());
            session.play(swap, &mut ()).ok()?;
        }
        Some(session)
    }
}
