//! The rows of a card that show what was earned: stars, a Daily's medals, and a review's grades.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Ornament, Page};
use crate::bot::review::Grade;
use crate::bot::{Marks, Medal};
use crate::paint::{Art, Panel};
use crate::view::layout::{centered, inset, share, within};
use crate::view::{review, theme};
use crate::words::{self, daily};

const GRADES_A_LINE: usize = 10;

impl<A> Page<A> {
    pub(super) fn add_stars(&mut self, landings: &[f32], rect: Rect) {
        self.say(&words::say_stars(landings.len() as u8));
        if landings.len() == 3 {
            self.place(Ornament::Rays, centered(rect.center(), Vec2::splat(rect.h * 3.2)));
        }
        for (index, step) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
            let center = rect.center() + vec2(step * 0.92, step.abs() * 0.12 - 0.03) * rect.h;
            let place = centered(center, Vec2::splat(rect.h * (1.05 - 0.25 * step.abs())));
            self.place(Ornament::Picture(Art::EmptyStar), place);
            if let Some(&lands) = landings.get(index) {
                self.place(Ornament::Landing(Art::Star, lands), place);
            }
        }
    }

    pub(super) fn add_only_star(&mut self, landing: Option<f32>, rect: Rect) {
        self.say(if landing.is_some() {
            words::puzzles::STAR_EARNED.text()
        } else {
            words::puzzles::NO_STAR.text()
        });
        let place = centered(rect.center(), Vec2::splat(rect.h * 1.05));
        self.place(Ornament::Picture(Art::EmptyStar), place);
        if let Some(lands) = landing {
            self.place(Ornament::Rays, inset(place, -rect.h));
            self.place(Ornament::Landing(Art::Star, lands), place);
        }
    }

    /// The three medals over their marks. The one that was earned is large, and may land after a while.
    pub(super) fn add_medals(&mut self, marks: Option<Marks>, earned: Medal, lands: Option<f32>, rect: Rect) {
        let held = (earned > Medal::Unearned).then(|| daily::medal_name(earned));
        self.say(held.unwrap_or_default());
        self.say(&marks.map(daily::say_marks).unwrap_or_default());
        let row = centered(rect.center(), vec2(rect.w.min(3.2 * rect.h), rect.h));
        for (index, medal) in Medal::METALS.into_iter().enumerate() {
            let slot = share(row, index, Medal::METALS.len(), 0.0);
            let size = match earned {
                Medal::Unearned => 0.74,
                _ if medal == earned => 0.86,
                _ => 0.58,
            };
            let place = centered(within(slot, 0.5, 0.77 - size / 2.0), Vec2::splat(size * slot.h));
            let art = Art::Medal(medal as u8);
            if medal == earned {
                self.place(Ornament::Rays, inset(place, -0.55 * place.h));
            }
            let picture = match lands {
                Some(lands) if medal == earned => Ornament::Landing(art, lands),
                Some(_) if medal > earned => Ornament::Picture(Art::Medal(Medal::Unearned as u8)),
                Some(_) | None => Ornament::Picture(art),
            };
            self.place(picture, place);
            let text = words::score_or_dash(marks.map(|marks| marks.0[index])).to_string();
            let size = (slot.h * 0.18).max(12.0);
            let style = if medal == earned { theme::gold(size) } else { theme::muted(size) };
            self.place(Ornament::Text(text, style), centered(within(slot, 0.5, 0.92), vec2(slot.w, size)));
        }
    }

    /// One square a move, sunken until it has its grade.
    pub(super) fn add_grades(&mut self, grades: &[Option<Grade>], rect: Rect) {
        let lines = grades.len().div_ceil(GRADES_A_LINE) as f32;
        let side = (rect.w / GRADES_A_LINE as f32).min(rect.h / lines);
        let block = centered(rect.center(), vec2(GRADES_A_LINE as f32, lines) * side);
        for (index, grade) in grades.iter().enumerate() {
            let corner =
                block.point() + vec2((index % GRADES_A_LINE) as f32, (index / GRADES_A_LINE) as f32) * side;
            let panel = grade.map_or(theme::well(), |grade| Panel::flat(review::color_of(grade)).rim(0.6));
            let square = inset(Rect::new(corner.x, corner.y, side, side), side * 0.07);
            self.place(Ornament::Panel(panel, side * 0.2), square);
        }
    }
}
