//! How each mechanic looks, sounds and keeps time, one file each.
//!
//! Playback, effects, sound and the HUD know a mechanic only by what this file offers.

mod boulders;
mod chains;
mod conveyors;
mod crates;
mod fuses;
mod ice;
mod keys;
mod moss;
mod portals;
mod stage;
mod wells;

use macroquad::color::Color;

use super::layout::BoardShape;
use super::particles::Spray;
use super::pose::{Exit, Reaction};
use crate::board::{Blocker, Cause, Level, MechanicEvent, Piece, Tally, Target};
use crate::paint::Art;
use crate::sound::Sound;
pub use conveyors::CONVEYOR;
pub(super) use conveyors::{SCALE_ON_BELT, is_loop, ways_through};
pub(super) use ice::SCALE_ON_ICE;
pub use portals::PORTAL;
pub(super) use portals::PORTAL_LIGHT;
pub use stage::Stage;
pub(super) use wells::WELL_HEIGHT;
pub use wells::{WELL, headroom};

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
    /// A heavy one is also seen as a blast.
    pub impact: Option<Impact>,
}

/// How hard something is felt in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Light,
    Heavy,
}

#[derive(Clone, Copy)]
pub(super) enum Timing {
    /// Within a step, as the hit reaches its cell.
    WhenHit,
    /// Within a step, as its cause reaches it.
    WhenStruck(Cause),
    /// In an act of its own, which holds the board for this many seconds after it.
    Alone(f32),
    /// Between acts, holding nothing up.
    AtOnce,
}

pub(super) fn staging(event: MechanicEvent) -> Staging {
    match event {
        MechanicEvent::IceCracked { .. } => ice::CRACKED,
        MechanicEvent::CrateStruck { hits_left, by, .. } => crates::struck(hits_left, by),
        MechanicEvent::Unchained { .. } => chains::SNAPPED,
        MechanicEvent::MossCleared { by, .. } => moss::cleared(by),
        MechanicEvent::MossGrew { .. } => moss::GREW,
        MechanicEvent::KeyCollected { .. } => keys::COLLECTED,
        MechanicEvent::BoulderBroken { .. } => boulders::BROKEN,
        MechanicEvent::FuseDefused { .. } => fuses::DEFUSED,
        MechanicEvent::FuseTicked { count, .. } => fuses::ticked(count),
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
        Blocker::Boulders => boulders::PICTURES,
        Blocker::Fuses => fuses::PICTURES,
    }
}

/// What is heard as the editor paints it.
pub fn sound_of(blocker: Blocker) -> Sound {
    match blocker {
        Blocker::Ice => ice::CRACKED.sound,
        Blocker::Crates | Blocker::Boulders => Sound::Crate,
        Blocker::Chains => chains::SNAPPED.sound,
        Blocker::Moss => moss::GREW.sound,
        Blocker::Keys | Blocker::Fuses => Sound::Select,
    }
}

/// The picture of a goal.
pub fn art_of(target: Target) -> Art {
    match target {
        Target::Collect(color) => Piece::Gem(color, None).into(),
        Target::Gems => Art::Gems,
        Target::Tally(Tally::Fuses) => fuses::PICTURES.goal,
        // Any colour counts. A line's arrows alone would read as a sign between two numbers.
        Target::Tally(tally) => tally
            .piece()
            .special()
            .filter(|special| !special.is_line())
            .map_or(tally.piece().into(), Art::Emblem),
        Target::Clear(blocker) => pictures(blocker).goal,
    }
}

pub fn shape_of(level: &Level) -> BoardShape {
    BoardShape::new(&level.layout.grid, headroom(level))
}
