//! Journey's map: a path that climbs through the six chapters.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::app::io::Viewport;
use crate::app::rows::{gem, icon};
use crate::app::scene::Scene;
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::Piece;
use crate::catalog::{GameName, JOURNEY, JOURNEY_LEVELS};
use crate::paint::{Art, Backdrop, Icon, Panel, mix};
use crate::sound::Sound;
use crate::view::feel;
use crate::view::layout::{centered, cut_left, inset, within};
use crate::view::page::{Look, Node, Ornament, Page, Placed, Widget};
use crate::view::theme::{self, BACKDROPS};
use crate::view::tween::{ease_in_out, progress};
use crate::words;

const LEVELS_A_CHAPTER: u32 = 10;

/// Lengths are in pixels at a scale of 1.
const STEP: f32 = 88.0;
const SIGN: f32 = 130.0;
const CHAPTER: f32 = STEP * LEVELS_A_CHAPTER as f32 + SIGN;
const SKY: f32 = 110.0;
const NODE: f32 = 62.0;
const ROAD: f32 = 26.0;
const STROKES_A_LEVEL: u32 = 7;

/// What stands beside the path in each chapter.
const SCENERY: [[Art; 3]; 6] = [
    [gem(Purple), gem(Red), gem(Blue)],
    [Art::Ice(2), gem(Blue), Art::Ice(1)],
    [Art::Piece(Piece::Crate(2)), gem(Orange), Art::Piece(Piece::Crate(1))],
    [Art::Piece(Piece::Key), Art::Piece(Piece::Crate(3)), gem(Yellow)],
    [Art::Piece(Piece::Moss), gem(Green), Art::Piece(Piece::Moss)],
    [Art::Piece(Piece::Rainbow), Art::Star, gem(Purple)],
];

struct Trail {
    safe: Rect,
    scale: f32,
}

impl Trail {
    fn new(viewport: Viewport) -> Self {
        Self { safe: viewport.safe, scale: (viewport.safe.w / 390.0).min(viewport.safe.h / 700.0).max(1.0) }
    }

    /// The page's y at the very start of the path.
    fn foot(&self) -> f32 {
        self.safe.y + (SKY + CHAPTER * BACKDROPS.len() as f32) * self.scale
    }

    fn sway(&self) -> f32 {
        (self.safe.w * 0.27).min(190.0 * self.scale)
    }

    /// A point of the path. Whole numbers are levels, from 0.
    fn at(&self, along: f32) -> Vec2 {
        let chapters = LEVELS_A_CHAPTER as f32;
        let signs_passed =
            1.0 + (along / chapters).floor() + progress(along % chapters - (chapters - 1.0), 1.0);
        let climbed = along * STEP + signs_passed * SIGN + STEP / 4.0;
        vec2(
            self.safe.center().x + self.sway() * (along * 0.94 - 0.5).sin(),
            self.foot() - climbed * self.scale,
        )
    }

    fn square(&self, center: Vec2, side: f32) -> Rect {
        centered(center, Vec2::splat(side * self.scale))
    }
}

pub struct Map {
    /// The level that it opens at, if not the furthest.
    level: Option<u32>,
    /// Seconds until that level's card opens by itself.
    arrival: Option<f32>,
}

impl Map {
    pub fn at(level: Option<u32>) -> Self {
        Self { level, arrival: None }
    }

    /// A level that has just been opened is shown doing so before its card follows.
    pub fn on_the_way_to(level: u32, context: &mut Context) -> Self {
        let is_new = level == context.save.records.next_level();
        if is_new {
            context.sound(Sound::Key);
        }
        Self { level: Some(level), arrival: Some(if is_new { feel::ARRIVAL } else { 0.0 }) }
    }
}

impl Scene for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let level = self.level.unwrap_or(context.save.records.next_level());
        Page { first_focus: Some(level as usize - 1), ..page(context) }
    }

    fn backdrop(&self, context: &Context, scroll: f32) -> Backdrop {
        map_backdrop(context.host.viewport, scroll)
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn advance(&mut self, dt: f32, cards: &[Card], _: &mut Context) -> Action {
        self.arrival =
            self.arrival.filter(|_| cards.is_empty()).map(|left| left - dt.min(feel::LONGEST_FRAME));
        let arrived = self.arrival.take_if(|left| *left <= 0.0).and(self.level);
        arrived.map_or(Action::Stay, |level| Action::Open(Card::Intro(GameName::Journey(level))))
    }
}

fn page(context: &Context) -> Page<Action> {
    let (records, trail) = (&context.save.records, Trail::new(context.host.viewport));
    let mut page = Page {
        overflow: (trail.foot() - trail.safe.bottom()).max(0.0),
        speech: words::JOURNEY.into(),
        ..Page::default()
    };
    let mut lay = |ornament, rect| page.ornaments.push(Placed { ornament, rect, scrolls: true });
    lay_road(&trail, records.next_level(), &mut lay);
    for chapter in 0..BACKDROPS.len() {
        lay_sign(&trail, chapter, &mut lay);
    }
    for number in 1..=JOURNEY_LEVELS {
        let level = JOURNEY.signpost(number);
        let node = Node {
            number,
            stars: records.get(GameName::Journey(number)).stars,
            is_locked: !records.is_unlocked(number),
            is_current: number == records.next_level(),
            is_hard: level.is_hard,
        };
        lay_scenery(&trail, number, &mut lay);
        lay_name(&trail, node, level.name.into(), &mut lay);
        page.widgets.push(level_widget(&trail, node));
    }
    add_header(&mut page, &trail, records.journey_stars());
    page
}

fn chapter_of(along: f32) -> usize {
    (along + 0.5) as usize / LEVELS_A_CHAPTER as usize
}

/// A dark road with a lit kerb, and dots that are gold as far as the player has come.
fn lay_road(trail: &Trail, reached: u32, lay: &mut impl FnMut(Ornament, Rect)) {
    let steps = || {
        (0..(JOURNEY_LEVELS - 1) * STROKES_A_LEVEL)
            .map(|step| [step, step + 1].map(|end| end as f32 / STROKES_A_LEVEL as f32))
    };
    for (width, light) in [(ROAD + 4.0, 0.22), (ROAD, 0.0)] {
        for [from, to] in steps() {
            let backdrop = BACKDROPS[chapter_of(from)];
            let color = mix(mix(backdrop.bottom, backdrop.top, 0.25 + 3.0 * light), WHITE, light);
            lay(Ornament::Stroke(trail.at(to) - trail.at(from), color), trail.square(trail.at(from), width));
        }
    }
    for [from, _] in steps() {
        let (color, side) = if from < (reached - 1) as f32 {
            (theme::GOLD, 8.0)
        } else {
            (theme::MUTED.with_alpha(0.3), 6.0)
        };
        lay(Ornament::Stroke(Vec2::ZERO, color), trail.square(trail.at(from), side));
    }
}

/// A heap of the chapter's pieces stands across from each bend, and more where a wide window has room.
fn lay_scenery(trail: &Trail, number: u32, lay: &mut impl FnMut(Ornament, Rect)) {
    let (along, middle) = ((number - 1) as f32, trail.safe.center().x);
    let (node, arts) = (trail.at(along), SCENERY[chapter_of(along)]);
    let mut heap = |center: Vec2, side: f32| {
        lay(
            Ornament::Glow(mix(BACKDROPS[chapter_of(along)].top, WHITE, 0.5).with_alpha(0.3)),
            trail.square(center, side * 3.2),
        );
        for (index, (x, y, size)) in
            [(-0.62, 0.3, 0.6), (0.64, 0.22, 0.68), (0.0, 0.0, 1.0)].into_iter().enumerate()
        {
            let place = trail.square(center + vec2(x, y) * side * trail.scale, side * size);
            lay(Ornament::Floating(arts[(number as usize + index) % arts.len()]), place);
        }
    };
    let bend = |along: f32| (trail.at(along).x - middle) / trail.sway();
    let is_apex = bend(along).abs() > bend(along - 1.0).abs().max(bend(along + 1.0).abs());
    if is_apex {
        heap(vec2(middle - bend(along).signum() * trail.sway() * 1.2, node.y), 46.0);
    }
    let margin = trail.safe.w / 2.0 - trail.sway() - 280.0 * trail.scale;
    if margin > 0.0 && number.is_multiple_of(2) && !is_apex {
        let (scatter, side) = ((along * 0.618).fract(), if number.is_multiple_of(4) { 1.0 } else { -1.0 });
        heap(
            vec2(middle + side * (trail.sway() + 190.0 * trail.scale + margin * scatter), node.y),
            34.0 + 24.0 * (scatter * 7.0).fract(),
        );
    }
}

/// Beside the node, on the side with more room.
fn lay_name(trail: &Trail, node: Node, name: String, lay: &mut impl FnMut(Ornament, Rect)) {
    let (center, scale) = (trail.at((node.number - 1) as f32), trail.scale);
    let (inward, width) = ((trail.safe.center().x - center.x).signum(), 104.0 * scale);
    let style = if node.is_locked { theme::muted(14.0 * scale) } else { theme::plain(16.0 * scale) };
    let place =
        centered(center + Vec2::X * inward * (NODE * 0.8 * scale + width / 2.0), vec2(width, 44.0 * scale));
    lay(Ornament::Text(name, if inward > 0.0 { style.left() } else { style.right() }), place);
}

fn lay_sign(trail: &Trail, chapter: usize, lay: &mut impl FnMut(Ornament, Rect)) {
    let scale = trail.scale;
    let center = vec2(trail.safe.center().x, trail.foot() - (chapter as f32 * CHAPTER + SIGN * 0.4) * scale);
    let sign = centered(center, vec2(250.0, 72.0) * scale);
    let line = |y| centered(within(sign, 0.5, y), sign.size());
    lay(Ornament::Panel(theme::glass(BACKDROPS[chapter]), 22.0 * scale), sign);
    lay(Ornament::Text(words::chapter(chapter + 1), theme::caption(12.0 * scale)), line(0.27));
    lay(Ornament::Text(JOURNEY.chapters()[chapter].name.into(), theme::gold(27.0 * scale)), line(0.63));
}

fn level_widget(trail: &Trail, node: Node) -> Widget<Action> {
    let (number, name) = (node.number, GameName::Journey(node.number));
    let action =
        if node.is_locked { Action::Tell(words::locked(number)) } else { Action::Open(Card::Intro(name)) };
    let rect = trail.square(trail.at((number - 1) as f32), NODE * if node.is_current { 1.18 } else { 1.0 });
    let widget = Widget::new(Look::Node(node), words::level(number), action).noted(words::say_node(
        node.stars,
        node.is_locked,
        node.is_hard,
    ));
    Widget { row: -(number as i32), scrolls: true, ..widget.at(rect) }
}

fn add_header(page: &mut Page<Action>, trail: &Trail, stars: u32) {
    let (bar, side) = (inset(trail.safe, 12.0 * trail.scale), 48.0 * trail.scale);
    page.widgets.push(icon(Icon::Back, words::BACK, Action::Go(Destination::Title)).at(Rect {
        w: side,
        h: side,
        ..bar
    }));
    let pill = Rect::new(bar.right() - side * 2.9, bar.y, side * 2.9, side);
    let mut inside = inset(pill, side * 0.16);
    page.place(
        Ornament::Panel(Panel::flat(theme::NIGHT).border(1.0, theme::MUTED.with_alpha(0.3)), side),
        pill,
    );
    page.place(Ornament::Picture(Art::Star), cut_left(&mut inside, side * 0.68, 0.0));
    page.place(
        Ornament::Text(words::stars_out_of(stars, 3 * JOURNEY_LEVELS), theme::plain(side * 0.38)),
        inside,
    );
}

/// The colours of the chapter in the middle of the window, blending into the next near its sign.
fn map_backdrop(viewport: Viewport, scroll: f32) -> Backdrop {
    const BLEND_CHAPTERS: f32 = 0.3;
    let trail = Trail::new(viewport);
    let chapters = (trail.foot() - scroll - trail.safe.center().y) / (CHAPTER * trail.scale);
    let next = (chapters.round() as usize).clamp(1, BACKDROPS.len() - 1);
    BACKDROPS[next - 1].mix(
        BACKDROPS[next],
        ease_in_out(progress(chapters - next as f32 + BLEND_CHAPTERS / 2.0, BLEND_CHAPTERS)),
    )
}
