//! The end of a game, from its title to the moment when the result card may follow. All of it is decoration.
//!
//! A win shows its title, sends the spare moves flying, launches the leftover specials, and peaks.

mod fireworks;
mod nearness;
#[cfg(test)]
mod tests;
mod title;

use macroquad::math::{Rect, Vec2};

use super::feel::{self, Motion};
use super::layout::{GameLayout, centered, spot};
use super::line::Line;
use super::playback::Cue;
use super::theme;
use super::tween::{Time, ease_in, ease_in_out, ease_out, lerp, progress};
use crate::board::{Cell, Game, Mask, Target};
use crate::paint::{Canvas, Panel};
use fireworks::Fireworks;
pub use nearness::Nearness;
use title::Title;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Triumph,
    NearMiss,
    Rout,
}

/// How a game has ended.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub mood: Mood,
    pub title: Line,
    /// A smaller line under the title; it may be empty.
    pub detail: Line,
}

/// What the ending has to say, for the sound and the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    RocketBurst,
    Peak,
}

pub struct Ending {
    verdict: Option<Verdict>,
    title_shown: Option<Time>,
    /// When the title made way for the finale.
    title_docked: Option<Time>,
    /// When the board came to rest for good.
    concluded: Option<Time>,
    /// When a win peaks.
    peak: Option<Time>,
    fireworks: Fireworks,
    /// The blockers that the goals still asked for.
    missed: Mask,
    blown_fuse: Option<Cell>,
    /// The player has moved the result card aside, to look at the board.
    pub is_aside: bool,
    /// When the result card was let in.
    gave_way: Option<Time>,
    window: Rect,
    now: Time,
}

impl Ending {
    pub fn new(seed: u32) -> Self {
        Self {
            verdict: None,
            title_shown: None,
            title_docked: None,
            concluded: None,
            peak: None,
            fireworks: Fireworks::new(seed),
            missed: Mask::EMPTY,
            blown_fuse: None,
            is_aside: false,
            gave_way: None,
            window: Rect::default(),
            now: Time::default(),
        }
    }

    pub fn resize(&mut self, window: Vec2) {
        self.window = Rect::new(0.0, 0.0, window.x, window.y);
        self.fireworks.resize(window);
    }

    /// The turn that is about to be shown ends the game.
    pub fn expect(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
    }

    fn mood(&self) -> Option<Mood> {
        self.verdict.map(|verdict| verdict.mood)
    }

    pub fn on_cue(&mut self, cue: Cue, motion: Motion) {
        if cue == Cue::Finale && self.mood() == Some(Mood::Triumph) {
            self.title_shown = Some(self.now);
        } else if let Cue::BonusLeaves { .. } | Cue::LastBlast(_) = cue {
            self.title_docked = self.title_docked.or(self.title_shown.map(|_| self.now));
        }
        if let (Cue::BonusLeaves { cell, earlier }, Motion::Full) = (cue, motion) {
            self.fireworks.throw_comet(cell, earlier);
        }
    }

    /// The last turn has been shown.
    pub fn conclude(&mut self, game: &Game, motion: Motion) {
        self.concluded = Some(self.now);
        self.title_shown.get_or_insert(self.now);
        if self.mood() != Some(Mood::Triumph) {
            self.blown_fuse = game.state().blown_fuse();
            for target in game.level().goals.targets() {
                if let Target::Clear(blocker) = target {
                    self.missed |= blocker.cells(game.grid());
                }
            }
        } else if motion == Motion::Full {
            self.peak = Some(self.now.after(self.fireworks.launch_specials(game.grid(), self.now)));
        } else {
            self.peak = Some(self.now);
        }
    }

    /// Comets keep the board's pace, `board_dt`; the rest keeps the clock's.
    pub fn advance(&mut self, dt: f32, board_dt: f32, motion: Motion, on_beat: &mut dyn FnMut(Beat)) {
        let before = self.now;
        self.now = self.now.after(dt);
        if self.fireworks.advance(dt, board_dt, self.now) {
            on_beat(Beat::RocketBurst);
        }
        if motion == Motion::Full && self.peak.is_some_and(|peak| before < peak && peak <= self.now) {
            self.fireworks.peak();
            on_beat(Beat::Peak);
        }
    }

    /// Whether the title is up, so that a tap may skip the rest and nothing else should be shouted.
    pub fn has_begun(&self) -> bool {
        self.title_shown.is_some()
    }

    /// Lets the result card follow at once. What is already in the air carries on behind it.
    pub fn give_way(&mut self) {
        self.gave_way.get_or_insert(self.now);
    }

    /// Whether the result card may follow.
    pub fn is_over(&self) -> bool {
        match self.peak {
            _ if self.gave_way.is_some() => true,
            Some(peak) => self.now.since(peak) >= feel::WIN_PAUSE,
            None => self.concluded.is_some_and(|concluded| self.now.since(concluded) >= feel::LOSS_PAUSE),
        }
    }

    /// The cells whose specials have left as rockets.
    pub fn launched(&self) -> Mask {
        self.fireworks.launched(self.now)
    }

    /// How far the pieces have slumped after a rout, from 0 to 1.
    pub fn slump(&self) -> f32 {
        let since = self.concluded.filter(|_| self.mood() == Some(Mood::Rout) && !self.is_aside);
        since.map_or(0.0, |since| progress(self.now.since(since), feel::SLUMP))
    }

    /// Whether the title is over the board, where pop-ups would run into it.
    pub fn covers_board(&self) -> bool {
        self.has_begun() && (self.concluded.is_some() || self.docking() < 1.0)
    }

    /// 0 while the title is in the middle of the window, and 1 once it has made way. It returns for the peak.
    fn docking(&self) -> f32 {
        let Some(docked) = self.title_docked else { return 0.0 };
        let back =
            self.peak.map_or(0.0, |peak| progress(self.now.since(peak) + feel::TITLE_MOVE, feel::TITLE_MOVE));
        ease_in_out(progress(self.now.since(docked), feel::TITLE_MOVE).min(1.0 - back))
    }

    /// Darkens the window behind a win's title. It lifts as the card's own shade falls, so that nothing flickers.
    pub fn draw_shade(&self, canvas: &mut Canvas) {
        let Some(shown) = self.title_shown.filter(|_| self.mood() == Some(Mood::Triumph)) else { return };
        let entry = ease_out(progress(self.now.since(shown), feel::TITLE_MOVE));
        let exit = self.gave_way.map_or(0.0, |time| ease_in(progress(self.now.since(time), feel::CARD_IN)));
        canvas
            .fill(self.window, theme::NIGHT.with_alpha(0.55 * entry * (1.0 - self.docking()) * (1.0 - exit)));
    }

    /// Draws all that a card would hide. `counter` is the middle of the HUD's moves.
    pub fn draw(&self, canvas: &mut Canvas, layout: &GameLayout, counter: Vec2, motion: Motion) {
        self.draw_missed(canvas, layout, motion);
        if let Some((verdict, shown)) = self.verdict.zip(self.title_shown).filter(|_| !self.is_aside) {
            let title = Title {
                verdict: &verdict,
                age: self.now.since(shown),
                since_peak: self.peak.map(|peak| self.now.since(peak)),
                docking: self.docking(),
                motion,
            };
            title.draw(canvas, layout, self.window);
        }
        self.fireworks.draw_flights(canvas, layout.board, self.window, counter, self.now);
    }

    /// Sparks and confetti, which go on falling behind a card.
    pub fn draw_particles(&self, canvas: &mut Canvas) {
        self.fireworks.draw_particles(canvas, self.window);
    }

    /// Rings what was left to clear, after a near miss or once the player asks to see the board. A fuse that
    /// has blown is ringed alone.
    fn draw_missed(&self, canvas: &mut Canvas, layout: &GameLayout, motion: Motion) {
        let Some(concluded) = self.concluded else { return };
        if self.mood() == Some(Mood::NearMiss) || self.is_aside || self.blown_fuse.is_some() {
            let cell = layout.board.cell;
            let closing = 1.0 - ease_out(progress(self.now.since(concluded), feel::POP));
            let side = cell * lerp(0.98, 2.0, closing * motion.amount());
            let color = theme::INK.with_alpha(1.0 - closing);
            let ring =
                Panel::outline(cell * 0.06, color).glow(cell * 0.2, title::EMBER.with_alpha(color.a * 0.8));
            for missed in self.blown_fuse.map_or(self.missed, Mask::of) {
                canvas.panel(
                    centered(layout.board.to_window(spot(missed)), Vec2::splat(side)),
                    cell * 0.22,
                    ring,
                );
            }
        }
    }

    /// The verdict, while its title is up.
    #[cfg(test)]
    pub fn shown(&self) -> Option<Verdict> {
        self.verdict.filter(|_| self.has_begun())
    }

    #[cfg(test)]
    pub fn has_fireworks(&self) -> bool {
        !self.fireworks.is_empty()
    }
}
