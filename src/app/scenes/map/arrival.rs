//! What the map shows a player who comes from a game: a landmark waking, then the marker's way to a new level.

use macroquad::math::vec2;

use super::note_stage_seen;
use crate::app::action::{Action, Card};
use crate::app::context::Context;
use crate::app::io::Haptic;
use crate::app::landscapes;
use crate::catalog::{Campaign, Chapter};
use crate::paint::{Canvas, Landscape, Tier};
use crate::save::Records;
use crate::sound::Sound;
use crate::view::feel::{self, Motion};
use crate::view::map::{World, draw_waking};
use crate::view::theme;
use crate::view::tween::{ease_in_out, overshoot, progress};
use crate::words;

/// In their order. Those that have nothing to show are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Beat {
    Opening,
    /// The view climbs to the landmark, and the stars gather.
    Gathering,
    Waking,
    /// The view goes back to the level, while the marker travels.
    Travelling,
    /// The new level opens.
    Landing,
    Over,
}

pub struct Arrival {
    campaign: Campaign,
    /// The chapter whose landmark has a stage to show.
    chapter: Option<&'static Chapter>,
    level: u32,
    is_level_new: bool,
    opens_card: bool,
    beat: Beat,
    /// Seconds into the beat.
    age: f32,
    /// The player has touched the map, and waits for no landmark.
    pub is_hurried: bool,
}

impl Arrival {
    /// `None` if this level's landmark has nothing new to show.
    pub fn back_from(campaign: Campaign, level: u32, records: &Records) -> Option<Self> {
        Some(Self::new(campaign, Some(unseen(campaign, level, records)?), level))
    }

    pub fn on_to(campaign: Campaign, level: u32, context: &Context) -> Self {
        let records = &context.save.records;
        let is_level_new =
            level == records.next_level(campaign) && records.get(campaign.game(level)).stars == 0;
        Self {
            is_level_new,
            opens_card: true,
            ..Self::new(campaign, unseen(campaign, level - 1, records), level)
        }
    }

    fn new(campaign: Campaign, chapter: Option<&'static Chapter>, level: u32) -> Self {
        Self {
            campaign,
            chapter,
            level,
            is_level_new: false,
            opens_card: false,
            beat: Beat::Opening,
            age: 0.0,
            is_hurried: false,
        }
    }

    /// The chapter that is still shown as the player last saw it.
    pub fn sleeper(&self) -> Option<&'static Chapter> {
        self.chapter.filter(|_| self.beat < Beat::Waking)
    }

    pub fn has_way_to_go(&self) -> bool {
        self.is_level_new && self.beat < Beat::Landing
    }

    /// How far the marker has come, from 0 to 1.
    pub fn way_gone(&self) -> f32 {
        match self.beat {
            _ if !self.has_way_to_go() => 1.0,
            Beat::Travelling => ease_in_out(progress(self.age, feel::MARKER_TRAVEL)),
            _ => 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.beat == Beat::Over
    }

    fn length(&self, motion: Motion) -> f32 {
        let has_landmark = self.chapter.is_some();
        match self.beat {
            Beat::Gathering if has_landmark && !self.is_hurried => feel::STARS_GATHER,
            Beat::Waking if has_landmark && !self.is_hurried => feel::LANDMARK_WAKES,
            Beat::Travelling if has_landmark || self.is_level_new => feel::MARKER_TRAVEL * motion.amount(),
            Beat::Landing if self.is_level_new => feel::POP,
            _ => 0.0,
        }
    }

    pub fn advance(&mut self, dt: f32, world: &World, context: &mut Context) -> Action {
        self.age += dt.min(feel::LONGEST_FRAME);
        while self.age >= self.length(context.motion()) && !self.is_over() {
            self.age = 0.0;
            let action = self.next_beat(world, context);
            if action != Action::Stay {
                return action;
            }
        }
        Action::Stay
    }

    fn next_beat(&mut self, world: &World, context: &mut Context) -> Action {
        self.beat = match self.beat {
            Beat::Opening => Beat::Gathering,
            Beat::Gathering => Beat::Waking,
            Beat::Waking => Beat::Travelling,
            Beat::Travelling => Beat::Landing,
            Beat::Landing | Beat::Over => Beat::Over,
        };
        match (self.beat, self.chapter) {
            (Beat::Gathering, Some(chapter)) => {
                Action::Glide(world.regions[chapter.number as usize - 1].framing.landmark().center().y)
            }
            (Beat::Waking, Some(chapter)) => {
                note_stage_seen(chapter, context);
                context.sound(Sound::Win);
                context.haptic(Haptic::Blast);
                let stage = landscapes::of_chapter(chapter, &context.save.records).stage();
                context.say(words::waking(chapter.scene, stage));
                Action::Refresh
            }
            (Beat::Travelling, Some(_)) => Action::Glide(world.level(self.level as usize - 1).y),
            (Beat::Landing, _) if self.is_level_new => {
                context.sound(Sound::Key);
                Action::Refresh
            }
            (Beat::Over, _) if self.opens_card => Action::Open(Card::Intro(self.campaign.game(self.level))),
            _ => Action::Stay,
        }
    }

    /// Ends it at once, with all that it had to show in place.
    pub fn abandon(&mut self, context: &mut Context) -> Action {
        self.chapter.into_iter().for_each(|chapter| note_stage_seen(chapter, context));
        self.beat = Beat::Over;
        Action::Refresh
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, landscapes: &[Landscape], motion: Motion) {
        if self.beat == Beat::Landing && motion == Motion::Full {
            let node = world.node(self.level as usize - 1, 1.0);
            draw_waking(canvas, node.center(), node.w, self.age / feel::POP + f32::EPSILON, theme::GOLD);
        }
        let Some(chapter) = self.chapter else { return };
        let landscape = landscapes[chapter.number as usize - 1];
        let landmark = world.regions[chapter.number as usize - 1].framing.landmark();
        let age = match self.beat {
            Beat::Gathering => self.age / feel::STARS_GATHER - 1.0,
            Beat::Waking => self.age / feel::LANDMARK_WAKES,
            _ => return,
        };
        if motion == Motion::Full {
            draw_waking(canvas, landmark.center(), landmark.h / 2.0, age.max(1.6 * age), landscape.haze());
        }
        if self.beat == Beat::Waking {
            let text = words::waking(chapter.scene, landscape.stage());
            let place = vec2(landmark.center().x, landmark.bottom() + 6.0 * world.scale);
            canvas.tier(Tier::Overlay);
            canvas.scale_about(
                place,
                1.0 - (1.0 - overshoot(progress(self.age, feel::BUMP))) * motion.amount(),
            );
            canvas.text(text, place, theme::shout(30.0 * world.scale).fit(text, 0.95 * landmark.w));
        }
    }
}

/// This level's chapter, if its landmark has a stage that the player has not been shown.
fn unseen(campaign: Campaign, level: u32, records: &Records) -> Option<&'static Chapter> {
    let chapter = campaign.chapter_of(level);
    (landscapes::of_chapter(chapter, records) != landscapes::as_last_seen(chapter, records))
        .then_some(chapter)
}
