//! Puts the game's picture together.

use super::GameView;
use crate::board::Level;
use crate::paint::{Backdrop, Canvas, Tier};
use crate::view::blitz::Gauges;
use crate::view::feel::Motion;
use crate::view::gems::{BoardView, Highlights};
use crate::view::hud::{Aim, HudView};
use crate::view::theme;

/// The words round the board.
pub struct Captions<'a> {
    pub title: &'a str,
    pub message: &'a str,
    pub aim: Aim,
    pub is_replay: bool,
}

impl GameView {
    /// `highlights` is `None` under a card, where nothing is drawn that would show through it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        level: &Level,
        highlights: Option<Highlights>,
        captions: Captions,
        backdrop: Backdrop,
        motion: Motion,
    ) {
        let frame = self.layout.board;
        let is_covered = highlights.is_none();
        let pen = canvas.save();
        let board = BoardView {
            playback: &self.playback,
            highlights: highlights.unwrap_or_default(),
            frame,
            motion,
            brightness: self.effects.brightness(),
            launched: self.ending.launched(),
            slump: self.ending.slump(),
        };
        canvas.translate(self.effects.shake() * frame.cell);
        match &self.gauges {
            Some(gauges) if is_covered && gauges.has_time_left() => {
                Gauges::draw_cover(canvas, frame, theme::glass(backdrop))
            }
            gauges => {
                gauges.iter().for_each(|gauges| gauges.draw_aura(canvas, frame, motion));
                board.draw(canvas);
                gauges.iter().for_each(|gauges| gauges.draw_rim(canvas, frame, motion));
                self.effects.draw(canvas, frame);
            }
        }
        canvas.restore(pen);

        let hud = HudView {
            hud: &self.hud,
            gauges: self.gauges.as_ref(),
            level,
            layout: &self.layout,
            title: captions.title,
            tip: captions.message,
            // The buttons of a replay or a puzzle fill their row.
            has_message: !(captions.is_replay || level.is_puzzle)
                || !self.layout.has_message_between_buttons(),
            has_banners: !self.ending.has_begun(),
            is_replay: captions.is_replay,
            aim: captions.aim,
            glass: theme::glass(backdrop),
            motion,
        };
        hud.draw(canvas);
        let is_in_sight = !is_covered || self.ending.is_aside;
        if is_in_sight {
            hud.draw_flyers(canvas);
            canvas.tier(Tier::Overlay);
            if let Some(gauges) = &self.gauges {
                gauges.draw_marks(canvas, &self.playback, frame, hud.counter(), motion);
            }
            if level.counts_points() && !self.ending.covers_board() {
                self.effects.draw_points(canvas, frame);
            }
            board.draw_pointers(canvas);
            self.effects.draw_flights(canvas, frame, motion);
        }
        self.ending.draw_particles(canvas);
        canvas.tier(Tier::Overlay);
        self.ending.draw_shade(canvas);
        if is_in_sight {
            self.ending.draw(canvas, &self.layout, hud.counter(), motion);
        }
        canvas.restore(pen);
    }
}
