//! Portals: a dark ring leads in and a bright one leads out. The two of a pair bear one letter.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::{Legend, Stage};
use crate::board::{self, Cell, Direction, Piece, Portal};
use crate::paint::{Art, Canvas, Panel, Sprite, TextStyle, rgb};
use crate::view::layout::spot;
use crate::view::line::Line;
use crate::view::pointers::{along_arc, draw_dotted_arc};
use crate::view::theme::NIGHT;
use crate::view::tween::{ease_in_out, hump, progress};

const GEM: Art = Art::Piece(Piece::Gem(board::Color::Purple, None));
pub const PORTAL: Legend = &[&[GEM, Art::PortalEntry], &[GEM, Art::PortalExit]];
pub const PORTAL_LIGHT: Color = rgb(0x8ce8ff);

const TAGS: [Color; 6] =
    [rgb(0xffffff), rgb(0xffe45c), rgb(0xffa8dc), rgb(0x9cf5a0), rgb(0xc8b4ff), rgb(0xffb480)];
/// From a cell's middle to its ring, in cells.
const RING: f32 = 0.43;
/// Seconds in which one pair shows its way.
const TURN: f32 = 2.2;

impl Stage<'_> {
    pub(super) fn draw_portals(&self, canvas: &mut Canvas) {
        for portal in &self.level.portals {
            for (art, cell) in [(Art::PortalEntry, portal.entry), (Art::PortalExit, portal.exit)] {
                canvas.piece(Sprite::new(art, self.frame.to_window(spot(cell)), self.frame.cell));
            }
        }
    }

    pub(super) fn draw_portal_tags(&self, canvas: &mut Canvas) {
        let portals = &self.level.portals;
        let radius = 0.17 * self.frame.cell.max(36.0);
        let turns = self.clock.cycle(TURN * portals.len() as f32) * portals.len() as f32;
        for (index, &portal) in portals.iter().enumerate() {
            let color = TAGS[index % TAGS.len()];
            let ends = self.ends(portal);
            if self.focus.is_some_and(|cell| cell == portal.entry || cell == portal.exit) {
                draw_dotted_arc(canvas, self.frame, ends, color, self.clock);
            } else if index == turns as usize {
                self.draw_wisp(canvas, ends, turns.fract(), color);
            }
            let letter = Line::of(char::from(b'A' + index as u8 % 26));
            for end in ends.map(|end| self.frame.to_window(end)) {
                canvas.circle(end, radius, Panel::flat(color).border(0.16 * radius, NIGHT));
                canvas.text(&letter, end, TextStyle::new(1.5 * radius, NIGHT));
            }
        }
    }

    /// Where its two tags are. They step aside where one portal's entry lies on another's exit.
    fn ends(&self, portal: Portal) -> [Vec2; 2] {
        let aside = |entry: Option<Cell>, exit: Option<Cell>| {
            let portals = &self.level.portals;
            let is_shared = portals.iter().any(|other| Some(other.entry) == entry)
                && portals.iter().any(|other| Some(other.exit) == exit);
            if is_shared { 0.2 } else { 0.0 }
        };
        [
            spot(portal.entry)
                + Vec2::new(-aside(Some(portal.entry), portal.entry.step(Direction::Down)), RING),
            spot(portal.exit) + Vec2::new(aside(portal.exit.step(Direction::Up), Some(portal.exit)), -RING),
        ]
    }

    /// A few motes that go from the entry to the exit.
    fn draw_wisp(&self, canvas: &mut Canvas, ends: [Vec2; 2], share: f32, color: Color) {
        for lag in [0.0, 0.03, 0.06, 0.09] {
            let flown = progress(share - lag, 0.7);
            let at = self.frame.to_window(along_arc(ends, ease_in_out(flown)));
            let light = color.with_alpha(0.85 * hump(flown).sqrt());
            let size = (0.07 - 0.4 * lag) * self.frame.cell;
            canvas.circle(at, size, Panel::flat(light).glow(size, light));
        }
    }
}
