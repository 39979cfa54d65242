//! What stays put over the map: Back, the stars, a tab for each chapter, and the plaque of the one in sight.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::app::action::{Action, Command, Destination};
use crate::app::landscapes::{self, most_stars, stage_stars};
use crate::app::rows::icon;
use crate::catalog::{Campaign, Chapter};
use crate::paint::{Backdrop, Canvas, Icon, Panel};
use crate::save::Records;
use crate::view::layout::{centered, cut_left, inset, within};
use crate::view::page::{Look, Page, Tally, Widget};
use crate::view::theme;
use crate::words;

// In pixels at a scale of 1.
const BUTTON: f32 = 48.0;
const TAB: f32 = 45.0;
const PLAQUE: Vec2 = vec2(300.0, 62.0);
const LOW_WINDOW: f32 = 480.0;

/// How far a chapter's landmark has woken.
struct Plaque {
    chapter: &'static Chapter,
    stars: u32,
    next_stage: String,
    tab: Rect,
}

#[derive(Default)]
pub struct Plaques {
    rect: Rect,
    by_chapter: Vec<Plaque>,
}

pub fn add(
    page: &mut Page<Action>,
    campaign: Campaign,
    scale: f32,
    safe: Rect,
    records: &Records,
) -> Plaques {
    let bar = inset(safe, 8.0 * scale);
    let back =
        Rect { y: bar.y + (PLAQUE.y - BUTTON) / 2.0 * scale, w: BUTTON * scale, h: BUTTON * scale, ..bar };
    page.widgets.push(icon(Icon::Back, words::BACK, Action::Go(Destination::Title)).at(back));

    let stars = records.stars(campaign);
    let tally = Tally { stars, most: 3 * campaign.level_count(), chapter: None };
    let total = Widget::new(Look::Tally(tally), words::MISSING_STARS, Action::Do(Command::SeekStars));
    let rect = Rect::new(bar.right() - 1.2 * back.w, back.y, 1.2 * back.w, back.h);
    page.widgets.push(total.noted(words::stars_of(stars, tally.most)).at(rect));

    let mut by_chapter = Vec::new();
    for (index, chapter) in campaign.chapters().iter().enumerate() {
        let stars = records.stars_in(chapter);
        let missing =
            stage_stars(chapter).into_iter().find(|&needed| needed > stars).map(|needed| needed - stars);
        let landscape = landscapes::of_chapter(chapter, records);
        let next_stage = words::next_stage(missing, landscape.stage());
        let plaque = Plaque { chapter, stars, next_stage, tab: tab(campaign, index, scale, bar) };
        let tally =
            Tally { stars, most: most_stars(chapter), chapter: Some((chapter.number, landscape.backdrop())) };
        let visit = Action::Do(Command::Visit(*chapter.levels.start()));
        let widget =
            Widget::new(Look::Tally(tally), words::built_in(chapter.name), visit).noted(plaque.standing());
        page.widgets.push(Widget { row: 1, ..widget.at(plaque.tab) });
        by_chapter.push(plaque);
    }
    let left = back.right() + 8.0 * scale;
    let room = Rect::new(left, bar.y, rect.x - 8.0 * scale - left, PLAQUE.y * scale);
    let middle = centered(room.center(), room.size().min(PLAQUE * scale));
    // A low window has no sky above the landmark for the plaque to hang in.
    Plaques { rect: if safe.h < LOW_WINDOW { Rect { x: left, ..middle } } else { middle }, by_chapter }
}

/// On the right side of a wide window, in the order of the road, and otherwise along its foot.
fn tab(campaign: Campaign, index: usize, scale: f32, bar: Rect) -> Rect {
    let count = campaign.chapters().len() as f32;
    let pitch = (TAB + 6.0) * scale;
    let from_middle = (index as f32 - (count - 1.0) / 2.0) * pitch;
    let under_header = bar.h - (PLAQUE.y + 4.0) * scale;
    let center = if bar.w > bar.h && under_header >= count * pitch {
        let down = if campaign.leads_down() { from_middle } else { -from_middle };
        vec2(bar.right() - 0.6 * BUTTON * scale, bar.bottom() - under_header / 2.0 + down)
    } else {
        vec2(bar.center().x + from_middle, bar.bottom() - (TAB / 2.0 + 3.0) * scale)
    };
    centered(center, Vec2::splat(TAB * scale))
}

impl Plaque {
    fn standing(&self) -> String {
        words::say_standing_in_chapter(self.stars, most_stars(self.chapter), &self.next_stage)
    }
}

impl Plaques {
    pub fn speech(&self, chapter: usize) -> String {
        let plaque = &self.by_chapter[chapter];
        words::say_setting(words::built_in(plaque.chapter.name), plaque.standing())
    }

    /// Chapters count from 0. `width` is the window's.
    pub fn draw(&self, canvas: &mut Canvas, chapter: usize, backdrop: Backdrop, width: f32) {
        let Plaque { chapter, stars, next_stage, tab } = &self.by_chapter[chapter];
        let unit = self.rect.h / PLAQUE.y;
        let dock = self.by_chapter.iter().fold(*tab, |dock, plaque| dock.combine_with(plaque.tab));
        let dock = inset(Rect { h: dock.h + 3.0, ..dock }, -6.0 * unit);
        canvas.panel(dock, 0.3 * tab.h + 6.0 * unit, Panel::flat(backdrop.bottom).shadow(10.0 * unit));
        let lit = Panel::flat(theme::GOLD).glow(8.0 * unit, theme::GOLD.with_alpha(0.5));
        canvas.panel(inset(Rect { h: tab.h + 3.0, ..*tab }, -2.5 * unit), 0.3 * tab.h + 2.5 * unit, lit);

        // Levels and their names fade as they pass under the header.
        let shade = Panel::gradient(backdrop.bottom, backdrop.bottom.with_alpha(0.0));
        canvas.panel(Rect::new(-1.0, -1.0, width + 2.0, self.rect.bottom() + 26.0 * unit), 0.0, shade);
        canvas.panel(self.rect, 18.0 * unit, theme::glass(backdrop));
        let room = self.rect.w - 24.0 * unit;
        let name = words::built_in(chapter.name);
        canvas.text(name, within(self.rect, 0.5, 0.25), theme::gold(18.0 * unit).fit(name, room));
        canvas.text(
            next_stage,
            within(self.rect, 0.5, 0.79),
            theme::muted(12.5 * unit).fit(next_stage, room),
        );

        let track = centered(within(self.rect, 0.5, 0.54), vec2(room - 10.0 * unit, 5.0 * unit));
        let share = |stars: u32| stars as f32 / most_stars(chapter) as f32;
        canvas.panel(track, track.h, theme::well());
        canvas.panel(
            cut_left(&mut { track }, track.w * share(*stars), 0.0),
            track.h,
            Panel::flat(theme::GOLD),
        );
        for needed in stage_stars(chapter) {
            let pip = if *stars >= needed {
                Panel::gradient(WHITE, theme::GOLD)
            } else {
                Panel::flat(theme::NIGHT).border(1.5 * unit, theme::MUTED)
            };
            canvas.circle(within(track, share(needed), 0.5), 4.5 * unit, pip);
        }
    }
}
