//! The points that rise from each step.

use macroquad::math::{Rect, Vec2, vec2};

use crate::board::StepScore;
use crate::paint::{Canvas, TextStyle};
use crate::view::layout::{BoardFrame, centered};
use crate::view::line::Line;
use crate::view::tween::{Time, ease_out, fade_out, overshoot, progress};
use crate::view::{feel, theme};
use crate::words;

const MOST: usize = 8;
/// The room that a pop-up needs for its outline and its spring, as a share of its text's.
const HALO: f32 = 1.15;

struct Popup {
    text: Line,
    at: Vec2,
    /// How much larger than a plain three's it is, in steps.
    weight: u32,
    born: Time,
}

impl Popup {
    fn style(&self, frame: BoardFrame) -> TextStyle {
        let size = frame.cell.max(54.0) * (0.58 + 0.06 * self.weight as f32);
        theme::shout(size).fit(&self.text, frame.rect.w)
    }

    /// Its box once it has made this share of its rise.
    fn place(&self, frame: BoardFrame, risen: f32) -> Rect {
        let style = self.style(frame);
        let size = vec2(style.width(&self.text), style.size);
        let rise = feel::POINTS_RISE * frame.cell;
        let mut at = frame.to_window(self.at);
        // It stays on the board, clear of the banner and the HUD.
        at.y = at.y.max(frame.rect.top() + rise + size.y * HALO / 2.0) - rise * risen;
        at.x = at.x.min(frame.rect.right() - size.x / 2.0).max(frame.rect.left() + size.x / 2.0);
        centered(at, size * HALO)
    }

    /// All that it covers in its life.
    fn path(&self, frame: BoardFrame) -> Rect {
        self.place(frame, 0.0).combine_with(self.place(frame, 1.0))
    }
}

pub struct Popups {
    /// Oldest first.
    live: Vec<Popup>,
}

impl Popups {
    pub fn new() -> Self {
        Self { live: Vec::with_capacity(MOST) }
    }

    pub fn add(&mut self, step: StepScore, depth: u32, at: Vec2, now: Time) {
        if self.live.len() == MOST {
            self.live.remove(0);
        }
        let weight = (depth + step.cleared / 8).min(6);
        self.live.push(Popup { text: Line::of(words::points(step.points)), at, weight, born: now });
    }

    pub fn expire(&mut self, now: Time) {
        self.live.retain(|popup| now.since(popup.born) < feel::POINTS_LIFE);
    }

    /// Two in one place could not be read, so one gives way to any newer one in its path.
    fn shown(&self, frame: BoardFrame) -> impl Iterator<Item = &Popup> {
        self.live.iter().enumerate().filter_map(move |(index, popup)| {
            let path = popup.path(frame);
            self.live[index + 1..].iter().all(|newer| !newer.path(frame).overlaps(&path)).then_some(popup)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: BoardFrame, now: Time) {
        for popup in self.shown(frame) {
            let t = progress(now.since(popup.born), feel::POINTS_LIFE);
            let at = popup.place(frame, ease_out(t)).center();
            let pen = canvas.save();
            canvas.scale_about(at, 0.4 + 0.6 * overshoot(progress(t, 0.22)));
            canvas.fade(fade_out(t, 0.3));
            canvas.text(&popup.text, at, popup.style(frame));
            canvas.restore(pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Chance;

    fn paying(points: u64) -> StepScore {
        StepScore { cleared: 3, fired: 0, points }
    }

    #[test]
    fn a_cascade_shows_what_it_pays_and_no_multiplier_on_top() {
        let mut popups = Popups::new();
        popups.add(paying(60), 1, Vec2::ZERO, Time::default());
        assert_eq!(&*popups.live[0].text, "+60");
    }

    #[test]
    fn popups_never_overlap_and_the_newest_always_shows() {
        let mut chance = Chance(1);
        let mut most_at_once = 0;
        for cell in [22.0, 46.0, 90.0] {
            let frame = BoardFrame { rect: Rect::new(0.0, 0.0, 12.0 * cell, 12.0 * cell), cell };
            let mut popups = Popups::new();
            for tick in 0..2_000 {
                let now = Time(f64::from(tick) * 0.06);
                let at = vec2(chance.below(12) as f32, chance.below(12) as f32);
                popups.expire(now);
                popups.add(paying(3 * 10_u64.pow(1 + chance.below(4) as u32)), tick % 7, at, now);
                let risen = |popup: &Popup| ease_out(progress(now.since(popup.born), feel::POINTS_LIFE));
                let boxes: Vec<_> =
                    popups.shown(frame).map(|popup| popup.place(frame, risen(popup))).collect();
                for (index, place) in boxes.iter().enumerate() {
                    assert!(place.top() >= frame.rect.top() - 0.01, "{place:?}");
                    assert!(boxes[..index].iter().all(|other| !other.overlaps(place)), "{boxes:?}");
                }
                assert_eq!(popups.shown(frame).last().map(|popup| popup.born), Some(now));
                most_at_once = most_at_once.max(boxes.len());
            }
        }
        assert!(most_at_once >= 4);
    }
}
