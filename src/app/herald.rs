//! Announces each new badge once: on the player's result card, or else in passing on a screen without a board or a card.

use macroquad::math::{Rect, vec2};

use super::action::Card;
use super::context::Context;
use super::io::Effect;
use super::screens::Screens;
use crate::paint::Canvas;
use crate::sound::Sound;
use crate::view::collection::BadgeNews;
use crate::view::feel;
use crate::view::layout::{centered, page_scale};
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
        let is_free = screens.scene.board().is_none() && screens.top_card().is_none();
        let older = self.banner.take().map(|(news, age)| (news, age + dt));
        self.banner = older.filter(|&(_, age)| age < BANNER_LIFE && is_free);

        // Once a card takes taps, its buttons must stay where they are.
        let is_on_new_result = screens.play().is_some()
            && screens.top_card() == Some(&Card::Result)
            && screens.top().controls.age < feel::RESULT_IGNORES_TAPS
            && context.result_news.is_none();
        let has_room = is_free && self.banner.is_none() && context.toast.is_none();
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
    pub fn draw(&self, canvas: &mut Canvas, screens: &Screens, context: &Context) {
        let Some((news, age)) = &self.banner else { return };
        let pen = canvas.save();
        canvas.fade(progress(*age, BANNER_FADE).min(progress(BANNER_LIFE - age, BANNER_FADE)));
        news.draw(canvas, banner_place(screens, context), *age, context.motion());
        canvas.restore(pen);
    }
}

/// As low in front of the vista as it can be without hiding a button, or else at the window's foot.
pub fn banner_place(screens: &Screens, context: &Context) -> Rect {
    let safe = context.host.viewport.safe;
    let scale = page_scale(safe);
    let gap = 8.0 * scale;
    let vista = screens.scene.vista(context).unwrap_or(safe);
    let size = vec2((vista.w - gap).min(350.0 * scale), 62.0 * scale);
    let lowest = centered(vec2(vista.center().x, safe.bottom() - gap - size.y / 2.0), size);
    let buttons = screens.top().page.widgets.iter().filter(|widget| !widget.scrolls);
    let above_one = |&place: &Rect| {
        let hidden = buttons.clone().find(|button| button.rect.overlaps(&place))?;
        Some(Rect { y: hidden.rect.y - gap - size.y, ..place })
    };
    std::iter::successors(Some(lowest), above_one).last().filter(|place| place.y >= safe.y).unwrap_or(lowest)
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
