//! How each mechanic looks, sounds and keeps time, one file each.
//!
//! Playback, effects, sound and the HUD know a mechanic only by what this file offers.

mod chains;
mod crates;
mod ice;
mod keys;
mod moss;

use macroquad::color::Color;

use super::layout::BoardFrame;
use super::particles::Spray;
use super::pose::{Exit, Reaction};
use crate::board::{Blocker, Cause, Cell, Grid, MechanicEvent, Piece, Target};
use crate::paint::{Art, Canvas, ModePicture};
use crate::sound::Sound;
pub(super) use ice::SCALE_ON_ICE;

/// How one event is shown.
pub(super) struct Staging {
    pub timing: Timing,
    /// How the piece that was in the cell leaves, if it does.
    pub exit: Option<Exit>,
    /// What the piece that is there afterwards does.
    pub reaction: Option<Reaction>,
    pub spray: Spray,
    pub color: Color,
    /// The radius of a ring of light, in cells.
    pub ring: Option<f32>,
    pub sound: Sound,
}

#[derive(Clone, Copy)]
pub(super) enum Timing {
    /// Within a step, as the hit reaches its cell.
    WhenHit,
    /// Within a step, as its cause reaches it.
    WhenStruck(Cause),
    /// In an act of its own, which holds the board for this many seconds after it.
    Alone(f32),
}

pub(super) fn staging(event: MechanicEvent) -> Staging {
    match event {
        MechanicEvent::IceCracked { .. } => ice::CRACKED,
        MechanicEvent::CrateStruck { hits_left, by, .. } => crates::struck(hits_left, by),
        MechanicEvent::Unchained { .. } => chains::SNAPPED,
        MechanicEvent::MossCleared { by, .. } => moss::cleared(by),
        MechanicEvent::MossGrew { .. } => moss::GREW,
        MechanicEvent::KeyCollected { .. } => keys::COLLECTED,
        MechanicEvent::BoulderBroken { .. } => crates::struck(0, Cause::Blast),
        MechanicEvent::FuseDefused { .. } | MechanicEvent::FuseTicked { .. } => chains::SNAPPED,
    }
}

/// Pictures side by side, each a stack of art from the bottom up.
pub type Legend = &'static [&'static [Art]];

/// A mechanic's pictures.
pub struct Pictures {
    pub goal: Art,
    pub help: Legend,
}

pub const fn pictures(blocker: Blocker) -> Pictures {
    match blocker {
        Blocker::Ice => ice::PICTURES,
        Blocker::Crates => crates::PICTURES,
        Blocker::Chains => chains::PICTURES,
        Blocker::Moss => moss::PICTURES,
        Blocker::Keys => keys::PICTURES,
        Blocker::Boulders | Blocker::Fuses => crates::PICTURES,
    }
}

/// The picture of a goal.
pub fn art_of(target: Target) -> Art {
    match target {
        Target::Collect(color) => Piece::Gem(color, None).into(),
        Target::Gems => Art::Mode(ModePicture::Classic),
        Target::Tally(tally) => tally.piece().into(),
        Target::Clear(blocker) => pictures(blocker).goal,
    }
}

/// What lies on the tray, under the pieces.
pub(super) fn draw_floor(canvas: &mut Canvas, grid: &Grid, frame: BoardFrame) {
    ice::draw(canvas, grid, frame, Art::Ice);
}

/// What stays in its cell in front of the pieces, which move behind it.
pub(super) fn draw_front(canvas: &mut Canvas, grid: &Grid, frame: BoardFrame) {
    ice::draw(canvas, grid, frame, Art::Glaze);
}

/// The cell's piece with what it wears, and so moves with.
pub(super) fn dressed_piece(grid: &Grid, cell: Cell) -> Art {
    chains::dress(grid, cell)
}

/// Signs that lie above all the pieces and effects.
pub(super) fn draw_signs(canvas: &mut Canvas, grid: &Grid, frame: BoardFrame) {
    keys::draw_exits(canvas, grid, frame);
}
