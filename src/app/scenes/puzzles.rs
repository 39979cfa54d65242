//! The puzzles of one pack as a grid, with a tab for each pack.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::action::{Action, Command, Destination};
use crate::app::context::Context;
use crate::app::landscapes;
use crate::app::rows::icon;
use crate::app::scene::Scene;
use crate::catalog::GameName;
use crate::catalog::puzzles::{self, Pack};
use crate::paint::{Art, Icon, Landscape};
use crate::save::{Bookmark, Records};
use crate::session::Mode;
use crate::view::layout::{centered, cut_left, cut_top, inset, share, within};
use crate::view::page::{Look, Ornament, Page, PuzzleTile, Tally, Widget};
use crate::view::theme;
use crate::words::{self, puzzles as said};

// In pixels at a scale of 1.
const BAR: f32 = 52.0;
const GAP: f32 = 7.0;
const LARGEST_TILE: Vec2 = vec2(104.0, 112.0);

pub struct Puzzles {
    /// The puzzle that the keys start on. Its pack is the one shown.
    place: u32,
    /// What the page leaves of the window, for the landmark.
    vista: Rect,
}

impl Puzzles {
    /// At this puzzle, or else at the one under way, or the next to solve.
    pub fn at(place: Option<u32>, context: &mut Context) -> Self {
        let held = context.save.games.of_mode(&Mode::PUZZLE).filter(|held| !held.has_ended());
        let held = held.and_then(|held| held.name?.puzzle());
        let place = place.or(held).or(context.save.records.open_puzzles().next()).unwrap_or(1);
        context.bookmark(Some(Bookmark::Puzzles(place)));
        Self { place, vista: Rect::default() }
    }

    fn pack(&self) -> &'static Pack {
        puzzles::pack_of(self.place)
    }

    fn add_heading(&self, page: &mut Page<Action>, mut bar: Rect, context: &Context) {
        let pack = self.pack();
        let scale = bar.h / BAR;
        let back = cut_left(&mut bar, BAR * scale, GAP * scale);
        page.widgets.push(icon(Icon::Back, words::BACK, self.back()).at(inset(back, 2.0 * scale)));
        page.place(Ornament::Panel(theme::glass(self.landscape(context).backdrop()), 16.0 * scale), bar);

        let stars = context.save.records.puzzle_stars(pack.puzzles.clone());
        let width = bar.w - 58.0 * scale;
        let names = cut_left(&mut bar, width, 0.0);
        page.place(Ornament::Picture(Art::Star), centered(within(bar, 0.5, 0.35), Vec2::splat(26.0 * scale)));
        let count = words::stars_out_of(stars, size_of_pack(pack));
        let [name, idea] = [pack.name, pack.idea].map(words::built_in);
        let lines = [
            (name, theme::gold(22.0 * scale), names, 0.34),
            (idea, theme::muted(13.0 * scale), names, 0.76),
            (&count, theme::muted(13.0 * scale), bar, 0.76),
        ];
        for (text, style, room, y) in lines {
            let ornament = Ornament::Text(text.into(), style.fit(text, room.w - 10.0));
            page.place(ornament, centered(within(room, 0.5, y), room.size()));
        }
        page.speech = words::sentences(&[said::PUZZLES.text(), name, idea, &words::stars(stars)]);
    }

    fn add_tabs(&self, page: &mut Page<Action>, bar: Rect, records: &Records) {
        for (index, pack) in puzzles::packs().iter().enumerate() {
            let rect = share(bar, index, puzzles::packs().len(), GAP * bar.h / BAR);
            if pack == self.pack() {
                let lit = inset(Rect { h: rect.h + 3.0, ..rect }, -2.5);
                page.place(Ornament::Panel(theme::GOLD_PANEL.lip(0.0, theme::GOLD), rect.h * 0.3 + 2.5), lit);
            }
            let solved = records.puzzles_solved(pack.puzzles.clone());
            let chapter = Some((pack.number, landscapes::of_pack(pack).backdrop()));
            let tally = Tally { stars: solved, most: size_of_pack(pack), chapter };
            let tab = Widget::new(
                Look::Tally(tally),
                words::built_in(pack.name),
                Action::Do(Command::Visit(*pack.puzzles.start())),
            );
            page.widgets.push(Widget {
                row: i32::MAX / 2,
                ..tab.noted(said::solved_of(solved, tally.most)).at(rect)
            });
        }
    }
}

fn size_of_pack(pack: &Pack) -> u32 {
    pack.puzzles.end() + 1 - pack.puzzles.start()
}

fn tile(number: u32, records: &Records) -> Widget<Action> {
    let name = GameName::Puzzle(number);
    let level = name.level();
    let record = records.get(name);
    let is_solved = records.is_solved(number);
    let is_open = is_solved || records.open_puzzles().any(|open| open == number);
    let has_star = record.stars > 0;
    let has_crown = record.has_crown;
    let note = said::say_progress(words::built_in(&level.name), is_open, is_solved, has_star, has_crown);
    let tile = PuzzleTile { number, grid: level.layout.grid.into(), is_open, is_solved, has_star, has_crown };
    let action =
        if is_open { Action::Go(Destination::Resume(name)) } else { Action::Tell(said::LOCKED.into()) };
    Widget::new(Look::Puzzle(tile), said::puzzle(number), action).noted(note)
}

/// How many columns give `count` tiles the most room, and the size of a tile with its gap.
fn best_grid(count: u32, room: Vec2, scale: f32) -> (u32, Vec2) {
    let pitch = |columns: u32| {
        let pitch = room / vec2(columns as f32, count.div_ceil(columns) as f32);
        // Neither much wider than tall nor the reverse.
        pitch.min(vec2(pitch.y * 1.15, pitch.x * 1.2)).min(LARGEST_TILE * scale)
    };
    let columns =
        [4, 7, 5].into_iter().max_by_key(|&columns| pitch(columns).min_element() as u32).unwrap_or(1);
    (columns, pitch(columns))
}

impl Scene for Puzzles {
    fn name(&self) -> &'static str {
        "puzzles"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let safe = context.host.viewport.safe;
        let is_wide = safe.w > 1.3 * safe.h;
        let scale = (safe.size() / if is_wide { vec2(1000.0, 620.0) } else { vec2(390.0, 760.0) })
            .min_element()
            .max(1.0);
        let gap = GAP * scale;
        let bar = BAR * scale + gap;
        let room = inset(safe, 8.0 * scale);
        // A low window has its tabs beside the heading.
        let has_one_bar = room.h < 420.0 && room.w > 600.0;
        let bars = if has_one_bar { bar } else { 2.0 * bar };
        let count = size_of_pack(self.pack());
        let (columns, pitch) = best_grid(count, vec2(room.w, room.h - bars) + gap, scale);
        let tiles = pitch * vec2(columns as f32, count.div_ceil(columns) as f32) - gap;

        let least_width = room.w.min(if has_one_bar { 600.0 } else { 374.0 * scale });
        let mut column = centered(room.center(), vec2(tiles.x.max(least_width), tiles.y + bars));
        if is_wide {
            column.x += (room.right() - column.right()) * 0.8;
            self.vista = Rect { w: column.x - safe.x, ..safe };
        } else {
            column.y = room.bottom() - column.h - 3.0;
            self.vista = Rect { h: column.y - safe.y, ..safe };
        }
        let mut tabs = cut_top(&mut column, bar - gap, gap);
        let heading_width = tabs.w - if has_one_bar { 5.0 * bar } else { 0.0 };
        let heading = cut_left(&mut tabs, heading_width, gap);
        let tiles = centered(cut_top(&mut column, tiles.y, gap).center(), tiles);

        let records = &context.save.records;
        let mut page = Page::default();
        for (index, number) in (0..).zip(self.pack().puzzles.clone()) {
            let row = index / columns;
            let corner = tiles.point() + pitch * vec2((index % columns) as f32, row as f32);
            let rect = Rect::new(corner.x, corner.y, pitch.x - gap, pitch.y - gap);
            page.first_focus = page.first_focus.or((number == self.place).then_some(index as usize));
            page.widgets.push(Widget { row: row as i32 + 1, ..tile(number, records).at(rect) });
        }
        self.add_tabs(&mut page, if has_one_bar { tabs } else { Rect { h: bar - gap, ..column } }, records);
        self.add_heading(&mut page, heading, context);
        page
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn landscape(&self, _: &Context) -> Landscape {
        landscapes::of_pack(self.pack())
    }

    fn vista(&self, _: &Context) -> Option<Rect> {
        Some(self.vista)
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        let Command::Visit(place) = command else { return Action::Stay };
        *self = Self::at(Some(place), context);
        context.say(words::built_in(self.pack().name));
        context.say(words::built_in(self.pack().idea));
        Action::Refresh
    }
}
