//! The end of a campaign: every land passes by, as awake as the player has left it, under fireworks.

use macroquad::math::{Rect, vec2};

use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::app::io::{Effect, Haptic};
use crate::app::landscapes::{self, most_stars};
use crate::app::rows::{primary, quiet_row};
use crate::app::scene::{Scene, Surroundings};
use crate::catalog::{Campaign, Chapter};
use crate::paint::{Canvas, Landscape};
use crate::sound::Sound;
use crate::view::feel::{self, Motion};
use crate::view::layout::{cut_left, cut_top, within};
use crate::view::map::draw_fireworks;
use crate::view::page::{Page, Row, Sheet};
use crate::view::theme;
use crate::view::tween::{overshoot, progress};
use crate::words;

pub struct Ending {
    campaign: Campaign,
    age: f32,
    heading: Rect,
    vista: Rect,
    /// One for each chapter.
    captions: Vec<String>,
}

impl Ending {
    pub fn new(campaign: Campaign, context: &mut Context) -> Self {
        context.save.records.note_ending_seen(campaign);
        context.request(Effect::Save);
        context.sound(Sound::Win);
        context.haptic(Haptic::Blast);
        Self { campaign, age: 0.0, heading: Rect::default(), vista: Rect::default(), captions: Vec::new() }
    }

    /// The tour runs from the first chapter, and stays at the last. Under reduced motion it starts there.
    fn chapter(&self, context: &Context) -> &'static Chapter {
        let chapters = self.campaign.chapters();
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
            words::joined(
                words::built_in(chapter.name),
                words::stars_of(records.stars_in(chapter), most_stars(chapter)),
            )
        };
        self.captions = self.campaign.chapters().iter().map(caption).collect();

        let levels = self.campaign.level_count();
        let stars = records.stars(self.campaign);
        let crowns = (1..=levels).filter(|&level| records.get(self.campaign.game(level)).has_crown).count();
        let stats = vec![
            (words::STARS_WON, words::stars_out_of(stars, 3 * levels)),
            (words::CROWNS_WON, words::stars_out_of(crowns as u32, levels)),
        ];
        let head = vec![Row::Text(words::farewell(3 * levels - stars)), Row::Stats(stats)];
        let body =
            vec![primary(words::MAP, self.back()), quiet_row(words::MENU, Action::Go(Destination::Title))];
        let glass = theme::glass(self.landscape(context).backdrop());
        let mut page = Sheet { head, body, card: Some(glass), close: None }.lay_out(rest);
        page.speech = words::sentences(&[words::campaign_won(self.campaign), &page.speech]);
        page
    }

    fn landscape(&self, context: &Context) -> Landscape {
        landscapes::of_chapter(self.chapter(context), &context.save.records)
    }

    fn vista(&self, _: &Context) -> Option<Rect> {
        Some(self.vista)
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Map(self.campaign, None))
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
        let title = words::campaign_won(self.campaign);
        let style = theme::shout(0.6 * self.heading.h).fit(title, 0.88 * self.heading.w);
        canvas.text(title, place, style);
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
