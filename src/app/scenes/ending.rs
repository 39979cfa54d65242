//! The end of the Journey: every land passes by, as awake as the player has left it, under fireworks.

use macroquad::math::{Rect, vec2};

use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::app::io::{Effect, Haptic};
use crate::app::landscapes::{self, most_stars};
use crate::app::rows::{primary, quiet_row};
use crate::app::scene::{Scene, Surroundings};
use crate::catalog::{Chapter, GameName, JOURNEY};
use crate::paint::{Canvas, Landscape};
use crate::sound::Sound;
use crate::view::feel::{self, Motion};
use crate::view::layout::{cut_left, cut_top, within};
use crate::view::map::draw_fireworks;
use crate::view::page::{Page, Row, Sheet};
use crate::view::theme;
use crate::view::tween::{overshoot, progress};
use crate::words;

#[derive(Default)]
pub struct Ending {
    age: f32,
    heading: Rect,
    vista: Rect,
    /// One for each chapter.
    captions: Vec<String>,
}

impl Ending {
    pub fn new(context: &mut Context) -> Self {
        context.save.records.note_ending_seen();
        context.request(Effect::Save);
        context.sound(Sound::Win);
        context.haptic(Haptic::Blast);
        Self::default()
    }

    /// The tour runs from the first chapter, and stays at the last. Under reduced motion it starts there.
    fn chapter(&self, context: &Context) -> &'static Chapter {
        let chapters = JOURNEY.chapters();
        let passed = if context.motion() == Motion::Full {
            (self.age / feel::TOUR_A_LAND) as usize
        } else {
            usize::MAX
        };
        &chapters[passed.min(chapters.len() - 1)]
    }
}

impl Scene for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let records = &context.save.records;
        let mut rest = context.host.viewport.safe;
        let Rect { w, h, .. } = rest;
        self.vista = if w > h {
            cut_left(&mut rest, 0.55 * w, 0.0)
        } else {
            cut_top(&mut rest, (h - 310.0).clamp(0.42 * h, 0.58 * h), 0.0)
        };
        let heading_height = (0.2 * self.vista.w).min(0.25 * self.vista.h);
        self.heading = cut_top(&mut self.vista, heading_height, 0.0);
        self.vista.h -= 0.3 * heading_height;
        let caption = |chapter: &Chapter| {
            words::joined(chapter.name, words::stars_of(records.stars_in(chapter), most_stars(chapter)))
        };
        self.captions = JOURNEY.chapters().iter().map(caption).collect();

        let levels = JOURNEY.level_count();
        let stars = records.journey_stars();
        let crowns = (1..=levels).filter(|&level| records.get(GameName::Journey(level)).has_crown).count();
        let stats = vec![
            (words::STARS_WON, words::stars_out_of(stars, 3 * levels)),
            (words::CROWNS_WON, words::stars_out_of(crowns as u32, levels)),
        ];
        let head = vec![Row::Text(words::farewell(3 * levels - stars)), Row::Stats(stats)];
        let body =
            vec![primary(words::MAP, self.back()), quiet_row(words::MENU, Action::Go(Destination::Title))];
        let glass = theme::glass(self.landscape(context).backdrop());
        let mut page = Sheet { head, body, card: Some(glass), close: None }.lay_out(rest);
        page.speech = format!("{} {}", words::JOURNEY_WON, page.speech);
        page
    }

    fn landscape(&self, context: &Context) -> Landscape {
        landscapes::of_chapter(self.chapter(context), &context.save.records)
    }

    fn vista(&self, _: &Context) -> Option<Rect> {
        Some(self.vista)
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Map(None))
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let motion = around.context.motion();
        if motion == Motion::Full {
            draw_fireworks(canvas, self.vista, around.ambient);
        }
        let caption = &self.captions[self.chapter(around.context).number as usize - 1];
        let size = 0.24 * self.heading.h.max(64.0);
        let style = theme::plain(size).outline(0.16 * size, theme::NIGHT).fit(caption, 0.9 * self.vista.w);
        canvas.text(caption, within(self.vista, 0.5, 1.0) + vec2(0.0, 0.3 * size), style);

        let place = within(self.heading, 0.5, 0.6);
        canvas.scale_about(place, 1.0 - (1.0 - overshoot(progress(self.age, feel::POP))) * motion.amount());
        let style = theme::shout(0.6 * self.heading.h).fit(words::JOURNEY_WON, 0.88 * self.heading.w);
        canvas.text(words::JOURNEY_WON, place, style);
    }

    fn advance(&mut self, dt: f32, _: &[Card], context: &mut Context) -> Action {
        let before = self.chapter(context);
        self.age += dt.min(feel::LONGEST_FRAME);
        if self.chapter(context) == before {
            return Action::Stay;
        }
        context.sound(Sound::Match(before.number as u8));
        Action::Refresh
    }
}
