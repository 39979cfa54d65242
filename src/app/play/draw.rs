//! Puts the game's picture together.

use super::{Driver, Play};
use crate::app::context::Context;
use crate::catalog::GameName;
use crate::paint::{Backdrop, Canvas, Tier};
use crate::view::gems::{BoardView, Marks};
use crate::view::hud::HudView;
use crate::view::line::Line;
use crate::view::theme;
use crate::words;

impl Play {
    /// Under a card, nothing is drawn that would show through it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        backdrop: Backdrop,
        shows_cursor: bool,
        is_covered: bool,
    ) {
        let (frame, motion, pen) = (self.layout.board, context.motion(), canvas.save());
        let marks = if is_covered { Marks::default() } else { self.marks(shows_cursor) };
        let board = BoardView {
            playback: &self.playback,
            marks,
            frame,
            motion,
            brightness: self.effects.brightness(),
        };
        canvas.translate(self.effects.shake() * frame.cell);
        board.draw(canvas);
        self.effects.draw(canvas, frame);
        canvas.restore(pen);

        let position = match &self.driver {
            Driver::Replay { moves, .. } => {
                Some(Line::of(words::replay_position(self.playback.shown().moves_made as usize, moves.len())))
            }
            Driver::Player(_) => None,
        };
        let hud = HudView {
            hud: &self.hud,
            level: self.session.game().level(),
            layout: &self.layout,
            title: &self.title,
            tip: position.as_deref().unwrap_or(self.message()),
            // A replay's buttons fill their row.
            has_message: position.is_none() || !self.layout.has_message_between_buttons(),
            is_replay: position.is_some(),
            rival: self.rival(context),
            glass: theme::glass(backdrop),
            motion,
        };
        hud.draw(canvas);
        if !is_covered {
            hud.draw_flyers(canvas);
            canvas.tier(Tier::Overlay);
            self.effects.draw_points(canvas, frame);
            board.draw_pointers(canvas);
            canvas.restore(pen);
        }
    }

    fn marks(&self, shows_cursor: bool) -> Marks {
        Marks {
            selected: self.gesture.selected().map(|cell| (cell, self.now.since(self.selected_at))),
            let_go: self.let_go.map(|(cell, at)| (cell, self.now.since(at))),
            held: self.held(),
            kept: self.kept,
            hint: self.hints.shown().filter(|_| !self.playback.is_busy() && self.slot().is_some()),
            cursor: (shows_cursor && self.slot().is_some() && !self.has_ended()).then_some(self.cursor),
        }
    }

    fn message(&self) -> &str {
        match &self.warning {
            Some(warning) => warning,
            None if self.playback.is_in_finale() => words::TAP_TO_SKIP,
            None if self.hints.is_teaching() || self.session.game().state().moves_made == 0 => &self.tip,
            None => "",
        }
    }

    /// The score to beat, in a game with no goal.
    fn rival(&self, context: &Context) -> (&'static str, Option<u64>) {
        let score = self.playback.shown().score;
        match (self.to_beat, self.session.name) {
            (Some(_), _) => (words::TO_BEAT, self.to_beat),
            (None, Some(GameName::Daily(_))) => (words::PAR, context.par()),
            _ if score < self.best_before => (words::BEST, Some(self.best_before)),
            _ => (words::AIM_FOR, Some(next_milestone(score))),
        }
    }
}

/// The next of 1,000, 2,500, 5,000, 10,000 and so on.
fn next_milestone(score: u64) -> u64 {
    let decades = std::iter::successors(Some(1_000_u64), |decade| decade.checked_mul(10));
    let mut milestones =
        decades.flat_map(|decade| [2, 5, 10].map(|halves| (decade / 2).saturating_mul(halves)));
    milestones.find(|&milestone| milestone > score).unwrap_or(u64::MAX)
}
