//! Keys: arrows show where they leave, and each leaves in a golden burst.

use macroquad::math::{Vec2, vec2};

use super::{Pictures, Stage, Staging, Timing};
use crate::board::{Piece, Tally};
use crate::paint::{Art, Canvas};
use crate::sound::Sound;
use crate::view::layout::spot;
use crate::view::particles::Spray;
use crate::view::pointers::draw_corner;
use crate::view::pose::Exit;
use crate::view::theme::GOLD;

const KEY: Art = Art::Piece(Piece::Key);
pub const PICTURES: Pictures = Pictures { goal: KEY, help: &[&[KEY]] };

pub const COLLECTED: Staging = Staging {
    timing: Timing::Alone(0.25),
    exit: Some(Exit::Break),
    reaction: None,
    spray: Spray::FIREWORK,
    color: GOLD,
    ring: Some(1.0),
    sound: Sound::Key,
    impact: None,
};

/// While a key is on the board or in a well, an arrow marks each cell from which one leaves.
pub fn draw_exits(canvas: &mut Canvas, stage: &Stage) {
    let Stage { level, frame, .. } = *stage;
    let mut wells = level.wells_of(Tally::Keys);
    if stage.grid.keys().is_empty()
        && wells.all(|well| stage.wells[usize::from(well.column)].given >= well.count)
    {
        return;
    }
    let arms = [vec2(-0.13, -0.11), vec2(0.13, -0.11)].map(|arm| arm * frame.cell);
    for floor in level.key_floors() {
        draw_corner(canvas, frame.to_window(spot(floor) + Vec2::Y * 0.6), arms, frame.cell * 0.07, GOLD);
    }
}
