//! Shares the HUD's room between moves, goals and score, and the goals' box between the goals.

use macroquad::math::{Rect, Vec2, vec2};

use crate::view::layout::{centered, cut_left, cut_top, inset, share, within};

/// The height for which a box's lengths are given.
const HEIGHT: f32 = 64.0;
const GAP: f32 = 5.0;

pub struct Boxes {
    pub moves: Rect,
    pub goals: Rect,
    pub score: Rect,
    goal_count: usize,
}

/// Where one goal goes.
pub struct GoalPlace {
    pub picture: Rect,
    /// As high as its digits' em.
    pub count: Rect,
}

impl Boxes {
    pub fn new(mut room: Rect, goal_count: usize) -> Self {
        let width = room.w;
        if width < 3.0 * room.h {
            let gap = GAP * room.h / 2.0 / HEIGHT;
            let height = (room.h - gap) / 2.0;
            let mut score = cut_top(&mut room, height, gap);
            let moves = cut_left(&mut score, width * 0.32, gap);
            return Self { moves, goals: room, score, goal_count };
        }
        let gap = GAP * room.h / HEIGHT;
        let goals_share = match goal_count {
            0 | 1 => 0.39,
            2 | 3 | 5..=8 => 0.45,
            _ => 0.52,
        };
        let moves = cut_left(&mut room, width * 0.195, gap);
        let goals = cut_left(&mut room, width * goals_share, gap);
        Self { moves, goals, score: room, goal_count }
    }

    /// Scales the lengths within a box.
    pub fn unit(&self) -> f32 {
        self.moves.h / HEIGHT
    }

    /// More than a few goals need the whole of their box.
    pub fn has_goals_caption(&self) -> bool {
        self.goal_count <= 2
    }

    pub fn goal(&self, index: usize) -> GoalPlace {
        let room =
            if self.has_goals_caption() { body_of(self.goals) } else { inset(self.goals, 3.0 * self.unit()) };
        let rows = if self.goal_count > 4 { 2 } else { 1 };
        let across = self.goal_count.div_ceil(rows);
        let height = room.h / rows as f32;
        let row = Rect { y: room.y + (index / across) as f32 * height, h: height, ..room };
        let mut slot = share(row, index % across, across, 0.0);
        // A shorter second row is centred under the first.
        slot.x += (index / across * (rows * across - self.goal_count)) as f32 * slot.w / 2.0;

        if slot.w >= slot.h * 1.5 {
            // The gap between two goals says which picture a count belongs to.
            let side = slot.h.min(slot.w * if rows == 1 { 0.42 } else { 0.48 });
            let beside = |way: f32| slot.center() + Vec2::X * side * way;
            let count = centered(beside(0.51), vec2(side, side * 0.72));
            return GoalPlace { picture: centered(beside(-0.51), Vec2::splat(side)), count };
        }
        // The count stands under the picture, or over its foot where the slot is low.
        let digits = (slot.h * 0.3).max(13.0).min(slot.h * 0.52);
        let side = (slot.h - digits * if rows == 1 { 1.05 } else { 0.5 }).min(slot.w * 0.92);
        let both = centered(slot.center(), vec2(slot.w * 0.94, (side + digits * 1.05).min(slot.h)));
        GoalPlace {
            picture: centered(within(both, 0.5, 0.0) + Vec2::Y * side / 2.0, Vec2::splat(side)),
            count: Rect { y: both.bottom() - digits, h: digits, ..both },
        }
    }
}

/// What a box has left under its caption.
pub fn body_of(panel: Rect) -> Rect {
    Rect::new(panel.x + panel.w * 0.04, panel.y + panel.h * 0.33, panel.w * 0.92, panel.h * 0.59)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Grid;
    use crate::view::layout::GameLayout;
    use crate::view::theme;

    #[test]
    fn up_to_eleven_goals_are_legible_and_apart() {
        for (width, height) in
            [(320.0, 480.0), (480.0, 320.0), (390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)]
        {
            let hud = GameLayout::new(
                Rect::new(0.0, 0.0, width, height),
                crate::view::layout::BoardShape::new(&Grid::new(9, 9), 0.0),
            )
            .hud;
            for goal_count in 1..=11 {
                let boxes = Boxes::new(hud, goal_count);
                let mut taken = vec![boxes.moves, boxes.score];
                for GoalPlace { picture, count } in (0..goal_count).map(|index| boxes.goal(index)) {
                    let case = format!("{goal_count} goals at {width}x{height}: {picture:?} {count:?}");
                    assert!(
                        picture.w >= 18.0 && theme::plain(count.h).fit("100", count.w).size >= 11.0,
                        "{case}"
                    );
                    let whole = inset(picture.combine_with(count), 0.01);
                    assert_eq!(
                        boxes.goals.combine_with(whole).size().round(),
                        boxes.goals.size().round(),
                        "{case}"
                    );
                    assert!(taken.iter().all(|other| !other.overlaps(&whole)), "{case}");
                    taken.push(whole);
                }
            }
        }
    }
}
