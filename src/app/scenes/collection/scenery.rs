//! Leafs through the chapters' lands, each filling the window, to choose a woken one for Zen and Blitz.

use macroquad::math::{Rect, vec2};

use super::Room;
use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::landscapes;
use crate::app::rows::icon;
use crate::catalog::Campaign;
use crate::paint::{Icon, Landscape};
use crate::view::layout::{centered, cut_top, inset};
use crate::view::page::{Look, Ornament, Page, Widget};
use crate::view::theme;
use crate::words::{self, collection as said};

pub struct Scenery {
    /// As [`Settings::scene`](crate::save::Settings::scene) counts them.
    shown: u8,
    pub vista: Rect,
}

impl Scenery {
    pub fn new(context: &Context) -> Self {
        Self { shown: in_use(context), vista: context.host.viewport.safe }
    }

    pub fn landscape(&self, context: &Context) -> Landscape {
        match landscapes::numbered_chapter(self.shown) {
            Some(chapter) => landscapes::of_chapter(chapter, &context.save.records),
            None => landscapes::of_zen(0),
        }
    }

    /// Its name, how it stands, and whether it may be chosen.
    fn describe(&self, context: &Context) -> (&'static str, String, bool) {
        let Some(chapter) = landscapes::numbered_chapter(self.shown) else {
            return (said::USUAL_SCENES.text(), said::USUAL_SCENES_MEAN.into(), true);
        };
        match landscapes::stage_stars(chapter)[0].saturating_sub(context.save.records.stars_in(chapter)) {
            0 => (words::built_in(chapter.name), said::SCENE_IS_AWAKE.into(), true),
            missing => {
                let place = words::joined(
                    words::campaign_name(chapter.campaign),
                    words::next_stage(Some(missing), 0),
                );
                (words::built_in(chapter.name), place, false)
            }
        }
    }

    pub fn lay_out(&mut self, page: &mut Page<Action>, Room { rect, scale, glass }: Room, context: &Context) {
        let size = vec2(rect.w.min(400.0 * scale), 124.0 * scale);
        let mut frame = centered(vec2(rect.center().x, rect.bottom() - size.y / 2.0), size);
        self.vista = Rect { h: rect.h - size.y, ..rect };
        if rect.w > 1.8 * size.x && rect.h < 3.0 * size.y {
            frame.x = rect.right() - size.x;
            self.vista = Rect { w: rect.w - size.x, ..rect };
        }
        page.place(Ornament::Panel(glass, 22.0 * scale), frame);

        let (name, standing, is_open) = self.describe(context);
        let mut inner = inset(frame, 10.0 * scale);
        for (text, style, height) in
            [(name, theme::gold(23.0 * scale), 30.0), (&standing, theme::muted(14.0 * scale), 26.0)]
        {
            words::append_sentence(&mut page.speech, text);
            page.place(Ornament::Text(text.into(), style), cut_top(&mut inner, height * scale, 0.0));
        }
        let middle = match is_open {
            true if self.shown == in_use(context) => Widget::new(Look::Quiet, said::CHOSEN, Action::Stay),
            true => Widget::new(Look::Primary, said::CHOOSE, Action::Do(Command::Choose)),
            false => Widget::new(Look::Quiet, said::ASLEEP, Action::Tell(standing)),
        };
        let buttons = vec![
            icon(Icon::StepBack, said::EARLIER_SCENE, Action::Do(Command::StepBack)),
            middle,
            icon(Icon::Step, said::LATER_SCENE, Action::Do(Command::Step)),
        ];
        page.add_widgets(buttons, Rect { h: 46.0 * scale, ..inner }, 8.0 * scale);
    }

    pub fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        let count = Campaign::all_chapters().count() as u8 + 1;
        if command == Command::Choose {
            context.save.settings.scene = self.shown;
            context.request(Effect::Save);
            context.say(said::CHOSEN);
        } else {
            self.shown = (self.shown + if command == Command::Step { 1 } else { count - 1 }) % count;
            let (name, standing, _) = self.describe(context);
            context.say(name);
            context.say(&standing);
        }
        Action::Refresh
    }
}

fn in_use(context: &Context) -> u8 {
    landscapes::chosen(&context.save).map_or(0, |_| context.save.settings.scene)
}
