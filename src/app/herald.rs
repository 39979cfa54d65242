//! Announces each new badge once: on the player's result card, or else in passing on a screen without a board.

use macroquad::math::{Rect, vec2};

use super::action::Card;
use super::context::Context;
use super::io::Effect;
use super::screens::Screens;
use crate::paint::Canvas;
use crate::sound::Sound;
use crate::view::collection::BadgeNews;
use crate::view::feel::{self, Motion};
use crate::view::layout::centered;
use crate::view::tween::progress;
use crate::words::collection as said;

/// In seconds.
const BANNER_LIFE: f32 = 4.5;
const BANNER_FADE: f32 = 0.2;

#[derive(Default)]
pub struct Herald {
    /// Nothing has been saved since the badges were last looked at.
    pub is_up_to_date: bool,
    /// With its age in seconds.
    banner: Option<(BadgeNews, f32)>,
}

impl Herald {
    // On the web this waits for the late code, so it must stay a function of its own.
    #[inline(never)]
    pub fn advance(&mut self, dt: f32, screens: &mut Screens, context: &mut Context) {
        note_review(context);
        let has_board = screens.scene.board().is_some();
        let older = self.banner.take().map(|(news, age)| (news, age + dt));
        self.banner = older.filter(|&(_, age)| age < BANNER_LIFE && !has_board);

        // Once a card takes taps, its buttons must stay where they are.
        let is_on_new_result = screens.play().is_some()
            && screens.top_card() == Some(&Card::Result)
            && screens.top().controls.age < feel::RESULT_IGNORES_TAPS
            && context.result_news.is_none();
        let has_room = !has_board && self.banner.is_none() && context.toast.is_none();
        if self.is_up_to_date || !(is_on_new_result || has_room) {
            return;
        }
        self.is_up_to_date = true;
        let risen = context.save.take_new_badges();
        if risen.is_empty() {
            return;
        }
        let news = BadgeNews { lines: said::news(&risen), risen };
        news.lines.iter().for_each(|line| context.say(line));
        context.sound(Sound::GoalMet);
        context.request(Effect::Save);
        if is_on_new_result {
            context.result_news = Some(news);
        } else {
            self.banner = Some((news, 0.0));
        }
        screens.lay_out(context);
    }

    pub fn banner(&self) -> Option<&BadgeNews> {
        self.banner.as_ref().map(|(news, _)| news)
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, safe: Rect, motion: Motion) {
        let Some((news, age)) = &self.banner else { return };
        let unit = (safe.h / 800.0).min(safe.w / 390.0).max(1.0);
        let size = vec2((safe.w - 20.0).min(350.0 * unit), 66.0 * unit);
        let pen = canvas.save();
        canvas.fade(progress(*age, BANNER_FADE).min(progress(BANNER_LIFE - age, BANNER_FADE)));
        let rect = centered(vec2(safe.center().x, safe.bottom() - size.y * 0.65), size);
        news.draw(canvas, rect, *age, motion);
        canvas.restore(pen);
    }
}

/// Keeps the accuracy of a review that has just been completed, if it is of one of the player's own games.
fn note_review(context: &mut Context) {
    let Some(analysis) = context.analysis.clone() else { return };
    if let Some(accuracy) = analysis.take_accuracy()
        && context.save.note_review(analysis.session(), accuracy)
    {
        context.request(Effect::Save);
    }
}
