//! Puts the game's picture together.

use super::GameView;
use crate::board::Level;
use crate::paint::{Backdrop, Canvas, Tier};
use crate::view::feel::Motion;
use crate::view::gems::{BoardView, Marks};
use crate::view::hud::HudView;
use crate::view::theme;

/// The words round the board.
pub struct Captions<'a> {
    pub title: &'a str,
    pub message: &'a str,
    /// The score to beat, under its caption.
    pub rival: (&'static str, Option<u64>),
    pub is_replay: bool,
}

impl GameView {
    /// `marks` is `None` under a card, where nothing is drawn that would show through it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        level: &Level,
        marks: Option<Marks>,
        captions: Captions,
        backdrop: Backdrop,
        motion: Motion,
    ) {
        let frame = self.layout.board;
        let is_covered = marks.is_none();
        let pen = canvas.save();
        let board = BoardView {
            playback: &self.playback,
            marks: marks.unwrap_or_default(),
            frame,
            motion,
            brightness: self.effects.brightness(),
        };
        canvas.translate(self.effects.shake() * frame.cell);
        board.draw(canvas);
        self.effects.draw(canvas, frame);
        canvas.restore(pen);

        let hud = HudView {
            hud: &self.hud,
            level,
            layout: &self.layout,
            title: captions.title,
            tip: captions.message,
            // A replay's buttons fill their row.
            has_message: !captions.is_replay || !self.layout.has_message_between_buttons(),
            is_replay: captions.is_replay,
            rival: captions.rival,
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
}
