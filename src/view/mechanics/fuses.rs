//! Fuses: a count on a dial, which turns dark and beats when time is short.

use macroquad::color::WHITE;

use super::{Impact, Pictures, Stage, Staging, Timing};
use crate::board::{Color, Fuse, Piece};
use crate::paint::{Art, Canvas, FUSE_DIAL, Panel, Sprite, TextStyle, Tier, rgb};
use crate::sound::Sound;
use crate::view::feel;
use crate::view::line::Line;
use crate::view::particles::Spray;
use crate::view::pose::Reaction;
use crate::view::theme::{NIGHT, WARNING};

/// Orange, which few levels deal, so that it is not taken for a goal of gems beside it.
const FUSE: Art = Art::Piece(Piece::Fuse(Fuse::new(Color::Orange, Fuse::FAIR_MOVES)));
pub const PICTURES: Pictures = Pictures { goal: FUSE, help: &[&[FUSE]] };

pub const DEFUSED: Staging = Staging {
    timing: Timing::WhenHit,
    exit: None,
    reaction: None,
    spray: Spray { count: 7, speed: [0.2, 0.7], lift: 1.4, gravity: 0.0, ..Spray::SPARKS },
    color: rgb(0xb8d8ff),
    ring: None,
    sound: Sound::Defuse,
    impact: None,
};

pub fn ticked(count: u8) -> Staging {
    let sparks = Spray { count: 4, ..Spray::SPARKS };
    let tick = Staging {
        timing: Timing::AtOnce,
        spray: sparks,
        color: rgb(0xff8a30),
        sound: Sound::Tick,
        ..DEFUSED
    };
    match count {
        0 => Staging {
            timing: Timing::Alone(feel::FUSE_BLOWS),
            reaction: Some(Reaction::Pop),
            spray: Spray { count: 60, speed: [2.0, 8.0], ..Spray::FIREWORK },
            sound: Sound::Bomb,
            impact: Some(Impact::Heavy),
            ..tick
        },
        1..=Fuse::URGENT => Staging {
            reaction: Some(Reaction::Wobble),
            ring: Some(0.7),
            sound: Sound::Alarm,
            impact: Some(Impact::Light),
            ..tick
        },
        _ => tick,
    }
}

impl Stage<'_> {
    /// Text lies under the pieces of its tier, so this goes a tier up.
    pub(super) fn draw_count(&self, canvas: &mut Canvas, sprite: Sprite, count: u8, is_lit: bool) {
        let is_urgent = is_lit && count <= Fuse::URGENT;
        let beat = if is_urgent { 1.14 + 0.08 * self.clock.wave(0.8, 0.0) } else { 1.0 };
        let center = sprite.center + FUSE_DIAL.0 * sprite.scale * sprite.size;
        let radius = FUSE_DIAL.1 * sprite.scale.x.max(0.9) * sprite.size * beat;
        let (dial, ink) = if is_urgent {
            let dark = Panel::gradient(rgb(0xc00c1c), rgb(0x6a0010));
            (dark.border(0.14 * radius, WHITE).glow(0.5 * radius, WARNING), WHITE)
        } else {
            let face = if is_lit { rgb(0xfff6dc) } else { rgb(0xb4bcd0) };
            (Panel::flat(face).border(0.14 * radius, NIGHT), NIGHT)
        };
        let pen = canvas.save();
        canvas.tier(Tier::Overlay);
        canvas.fade(sprite.alpha);
        canvas.circle(center, radius, dial);
        let text = Line::of(count);
        canvas.text(&text, center, TextStyle::new(1.55 * radius, ink).fit(&text, 1.45 * radius));
        canvas.restore(pen);
    }
}
