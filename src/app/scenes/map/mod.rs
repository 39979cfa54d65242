//! A campaign's map: a road that climbs or descends through every chapter's land.

mod arrival;
mod chrome;
mod levels;

use macroquad::math::{Rect, Vec2};

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::io::{Effect, Key};
use crate::app::landscapes;
use crate::app::scene::{Scene, Surroundings};
use crate::catalog::{Campaign, Chapter};
use crate::paint::{Canvas, Landscape, Tier};
use crate::save::Bookmark;
use crate::view::map::{World, WorldView};
use crate::view::page::{Controls, Page};
use crate::words;
use arrival::Arrival;
use chrome::Plaques;

pub struct Map {
    campaign: Campaign,
    /// The level that it opens at.
    level: u32,
    /// What it shows a player who comes from a game, until that is over.
    arrival: Option<Arrival>,
    world: World,
    /// One for each chapter.
    landscapes: Vec<Landscape>,
    plaques: Plaques,
    /// The share of the page that lies above the window's middle, once it has opened.
    place: Option<f32>,
    focus: usize,
    /// A height of the page that it is about to scroll to.
    glide: Option<f32>,
}

impl Map {
    /// At this level, which may just have been played, or else where a reload left it, or at the furthest.
    pub fn at(campaign: Campaign, level: Option<u32>, context: &mut Context) -> Self {
        let arrival = level.and_then(|level| Arrival::back_from(campaign, level, &context.save.records));
        let left_at = context.map_place.filter(|place| place.0 == campaign).map(|(_, level)| level);
        let level = level.or(left_at).unwrap_or(context.save.records.next_level(campaign));
        Self::new(campaign, level, arrival, context)
    }

    /// The marker travels to a level that has just been opened, and its card follows.
    pub fn on_the_way_to(campaign: Campaign, level: u32, context: &mut Context) -> Self {
        Self::new(campaign, level, Some(Arrival::on_to(campaign, level, context)), context)
    }

    fn new(campaign: Campaign, level: u32, arrival: Option<Arrival>, context: &mut Context) -> Self {
        // Stars from an import or another window make no fuss.
        let waking = arrival.as_ref().and_then(Arrival::sleeper);
        for chapter in campaign.chapters().iter().filter(|&chapter| Some(chapter) != waking) {
            note_stage_seen(chapter, context);
        }
        let level = level.clamp(1, campaign.level_count());
        context.map_place = None;
        context.bookmark(Some(Bookmark::Map(campaign, level)));
        Self {
            campaign,
            level,
            arrival,
            world: World::default(),
            landscapes: Vec::new(),
            plaques: Plaques::default(),
            place: None,
            glide: None,
            focus: level as usize - 1,
        }
    }

    /// The height of the page that is in the middle of the window.
    fn middle(&self) -> f32 {
        self.place.map_or(self.world.level(self.level as usize - 1).y, |place| place * self.world.height)
    }

    fn chapter_in_sight(&self) -> usize {
        self.world.chapter_at(self.middle())
    }

    fn nearest_level(&self) -> u32 {
        let distance = |&level: &u32| (self.world.level(level as usize - 1).y - self.middle()).abs() as u32;
        self.campaign.chapters()[self.chapter_in_sight()].levels.clone().min_by_key(distance).unwrap_or(1)
    }

    /// To the furthest level if that is in it, or else to its topmost level and the landmark above.
    fn jump_to(&mut self, chapter: &Chapter, context: &Context) -> Action {
        let next = context.save.records.next_level(self.campaign);
        let top = *if self.campaign.leads_down() { chapter.levels.start() } else { chapter.levels.end() };
        let level = if chapter.levels.contains(&next) { next } else { top };
        let height = context.host.viewport.safe.h;
        let top_level = self.world.level(top as usize - 1).y;
        let landmark = self.world.regions[self.world.chapter_at(top_level)].framing.landmark();
        let under_landmark = landmark.y + 0.5 * height;
        let middle = if self.campaign.leads_down() {
            // The chapter's sign stands between them, so a low window has room only for the landmark.
            under_landmark - 55.0 * self.world.scale
        } else {
            under_landmark.max(top_level - 0.48 * height)
        };
        self.glide = (level == top).then_some(middle.min(top_level - 0.2 * height));
        Action::Focus(level as usize - 1)
    }

    /// The next open level without all its stars, going round from the one in sight.
    fn seek_stars(&self, context: &Context) -> Action {
        let records = &context.save.records;
        let open = records.next_level(self.campaign);
        let from = self.nearest_level().min(open);
        let lacks_stars = |&level: &u32| records.get(self.campaign.game(level)).stars < 3;
        match (from + 1..=open).chain(1..=from).find(lacks_stars) {
            Some(level) => Action::Focus(level as usize - 1),
            None => Action::Tell(words::EVERY_STAR.into()),
        }
    }
}

fn note_stage_seen(chapter: &Chapter, context: &mut Context) {
    let stage = landscapes::of_chapter(chapter, &context.save.records).stage();
    let records = &context.save.records;
    if records.stars_in(chapter) > 0 && Some(stage) > records.stage_seen(chapter) {
        context.save.records.note_stage_seen(chapter, stage);
        context.request(Effect::Save);
    }
}

impl Scene for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let records = &context.save.records;
        let viewport = context.host.viewport;
        let sizes: Vec<_> =
            self.campaign.chapters().iter().map(|chapter| chapter.levels.clone().count()).collect();
        self.world = World::new(viewport.size, viewport.safe, &sizes, self.campaign.leads_down());
        let sleeper = self.arrival.as_ref().and_then(Arrival::sleeper);
        let shown = |chapter| {
            if Some(chapter) == sleeper {
                landscapes::as_last_seen(chapter, records)
            } else {
                landscapes::of_chapter(chapter, records)
            }
        };
        self.landscapes = self.campaign.chapters().iter().map(shown).collect();

        let mut page = Page {
            overflow: (self.world.height - viewport.size.y).max(0.0),
            speech: words::campaign_name(self.campaign).into(),
            first_focus: Some(self.level as usize - 1),
            scroll: self.place.map(|_| self.middle() - viewport.safe.center().y),
            ..Page::default()
        };
        let reached = records.next_level(self.campaign)
            - u32::from(self.arrival.as_ref().is_some_and(Arrival::has_way_to_go));
        levels::add(&mut page, self.campaign, &self.world, reached, records);
        self.plaques = chrome::add(&mut page, self.campaign, self.world.scale, viewport.safe, records);
        page
    }

    fn landscape(&self, _: &Context) -> Landscape {
        self.landscapes[self.chapter_in_sight()]
    }

    fn vista(&self, _: &Context) -> Option<Rect> {
        None
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let context = around.context;
        let size = context.host.viewport.size;
        let next = context.save.records.next_level(self.campaign) as usize - 1;
        let progress = self.arrival.as_ref().map_or(1.0, Arrival::way_gone);
        let marker = self.world.on_the_way_to(next, progress);
        let pen = canvas.save();
        canvas.translate(Vec2::NEG_Y * around.scroll);
        let view = WorldView {
            world: &self.world,
            landscapes: &self.landscapes,
            sight: Rect::new(0.0, around.scroll, size.x, size.y),
            reached: marker.y,
            parallax: context.motion().amount(),
            ambient: around.ambient,
        };
        view.draw(canvas);
        view.draw_marker(canvas, marker, progress);
        if let Some(arrival) = &self.arrival {
            arrival.draw(canvas, &self.world, &self.landscapes, context.motion());
        }
        canvas.restore(pen);
        if !around.is_covered {
            canvas.tier(Tier::Overlay);
            self.plaques.draw(canvas, self.chapter_in_sight(), around.backdrop, size.x);
            canvas.restore(pen);
        }
    }

    fn follow(&mut self, controls: &Controls, context: &mut Context) {
        let middle = controls.scroll() + context.host.viewport.safe.center().y;
        let has_moved = self.place.is_some() && (middle - self.middle()).abs() > 1.0;
        self.focus = controls.focus;
        // At either end the page cannot put its place in the middle, but must not forget it for that.
        let is_at_end = controls.scroll() < 0.5
            || controls.scroll() > self.world.height - context.host.viewport.size.y - 0.5;
        if self.place.is_none() || (has_moved && (!is_at_end || controls.is_touched)) {
            self.place = Some(middle / self.world.height);
        }
        if let Some(arrival) = &mut self.arrival {
            arrival.is_hurried = controls.is_touched;
        } else if controls.is_touched && controls.is_at_rest() {
            context.bookmark(Some(Bookmark::Map(self.campaign, self.nearest_level())));
        }
    }

    fn advance(&mut self, dt: f32, cards: &[Card], context: &mut Context) -> Action {
        let Some(arrival) = &mut self.arrival else {
            return self.glide.take().map_or(Action::Stay, Action::Glide);
        };
        // A player who opens a card has taken over.
        let next = if cards.is_empty() {
            arrival.advance(dt, &self.world, context)
        } else {
            arrival.abandon(context)
        };
        self.arrival.take_if(|arrival| arrival.is_over());
        next
    }

    fn is_active(&self) -> bool {
        self.arrival.is_some()
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        match command {
            Command::Visit(number) => self.jump_to(self.campaign.chapter_of(number), context),
            Command::SeekStars => self.seek_stars(context),
            _ => Action::Stay,
        }
    }

    fn introduce(&self, context: &mut Context) {
        context.say(self.plaques.speech(self.chapter_in_sight()));
    }

    /// On a level, Left and Right go a chapter back and on.
    fn key(&mut self, key: Key, context: &mut Context) -> Option<Action> {
        let level = Some(self.focus as u32 + 1).filter(|&level| level <= self.campaign.level_count())?;
        let levels = &self.campaign.chapter_of(level).levels;
        let other = match key {
            Key::Left => self.campaign.chapter_of(levels.start() - 1),
            Key::Right => self.campaign.chapter_of(levels.end() + 1),
            _ => return None,
        };
        (other.levels != *levels).then(|| self.jump_to(other, context))
    }
}
