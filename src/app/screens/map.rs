//! Journey's map: a path that climbs through the six chapters.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Action, Card, LEVELS_A_CHAPTER};
use crate::app::context::Context;
use crate::app::io::Viewport;
use crate::board::{Color, Piece, Special};
use crate::catalog::{GameName, JOURNEY_LEVELS};
use crate::paint::{Art, Backdrop, Icon, Panel};
use crate::view::layout::{centered, cut_left, inset, within};
use crate::view::page::{Look, Node, Ornament, Page, Placed, Widget};
use crate::view::theme::{self, BACKDROPS};
use crate::view::tween::{ease_in_out, progress};
use crate::words;

/// Lengths are in pixels at a scale of 1.
const STEP: f32 = 88.0;
const SIGN: f32 = 130.0;
const CHAPTER: f32 = STEP * LEVELS_A_CHAPTER as f32 + SIGN;
const SKY: f32 = 110.0;
const NODE: f32 = 62.0;
const DOT_SPACING: f32 = 17.0;

/// What stands beside the path in each chapter.
const SCENERY: [[Art; 2]; 6] = [
    [Art::Piece(Piece::Gem(Color::Purple, None)), Art::Piece(Piece::Gem(Color::Red, Some(Special::Row)))],
    [Art::Ice(2), Art::Piece(Piece::Gem(Color::Blue, None))],
    [Art::Piece(Piece::Crate(2)), Art::Piece(Piece::Gem(Color::Orange, Some(Special::Bomb)))],
    [Art::Piece(Piece::Key), Art::Chain],
    [Art::Piece(Piece::Moss), Art::Piece(Piece::Gem(Color::Green, None))],
    [Art::Piece(Piece::Rainbow), Art::Star],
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

pub fn map(context: &Context) -> Page<Action> {
    let (records, trail) = (&context.save.records, Trail::new(context.host.viewport));
    let mut page = Page {
        overflow: (trail.foot() - trail.safe.bottom()).max(0.0),
        speech: words::JOURNEY.into(),
        ..Page::default()
    };
    let mut lay = |ornament, rect| page.ornaments.push(Placed { ornament, rect, scrolls: true });
    for number in 1..=JOURNEY_LEVELS {
        let along = (number - 1) as f32;
        if number < JOURNEY_LEVELS {
            lay_dots(&trail, along, records.is_unlocked(number + 1), &mut lay);
        }
        lay_scenery(&trail, number, &mut lay);
    }
    for chapter in 0..BACKDROPS.len() {
        lay_sign(&trail, chapter, &mut lay);
    }
    page.widgets.extend((1..=JOURNEY_LEVELS).map(|number| level_node(context, &trail, number)));
    add_header(&mut page, &trail, records.journey_stars());
    page
}

fn lay_dots(trail: &Trail, along: f32, is_walked: bool, lay: &mut impl FnMut(Ornament, Rect)) {
    let count =
        (trail.at(along).distance(trail.at(along + 1.0)) / (DOT_SPACING * trail.scale)).round() as u32;
    let (color, side) = if is_walked { (theme::GOLD, 8.0) } else { (theme::MUTED.with_alpha(0.35), 6.0) };
    for dot in 1..count {
        let center = trail.at(along + dot as f32 / count as f32);
        lay(Ornament::Panel(Panel::flat(color), f32::from(u8::MAX)), trail.square(center, side));
    }
}

/// Something stands across from each bend of the path, and more where a wide window has room.
fn lay_scenery(trail: &Trail, number: u32, lay: &mut impl FnMut(Ornament, Rect)) {
    let (node, middle) = (trail.at((number - 1) as f32), trail.safe.center().x);
    let bend = (node.x - middle) / trail.sway();
    let art = |index: u32| {
        Ornament::Floating(SCENERY[((number - 1) / LEVELS_A_CHAPTER) as usize][index as usize % 2])
    };
    if bend.abs() > 0.88 {
        lay(art(number / 3), trail.square(vec2(middle - bend * trail.sway() * 0.95, node.y), 52.0));
    }
    let scatter = (number as f32 * 0.618).fract();
    let margin = trail.safe.w / 2.0 - trail.sway() - 150.0 * trail.scale;
    if margin > 40.0 {
        let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
        let x = middle + side * (trail.sway() + 110.0 * trail.scale + margin * scatter);
        lay(art(number / 2), trail.square(vec2(x, node.y), 26.0 + 20.0 * (scatter * 7.0).fract()));
    }
}

fn lay_sign(trail: &Trail, chapter: usize, lay: &mut impl FnMut(Ornament, Rect)) {
    let scale = trail.scale;
    let center = vec2(trail.safe.center().x, trail.foot() - (chapter as f32 * CHAPTER + SIGN * 0.4) * scale);
    let sign = centered(center, vec2(250.0, 72.0) * scale);
    let line = |y| centered(within(sign, 0.5, y), sign.size());
    lay(Ornament::Panel(theme::glass(BACKDROPS[chapter]), 22.0 * scale), sign);
    lay(Ornament::Text(words::chapter(chapter + 1), theme::caption(12.0 * scale)), line(0.27));
    lay(Ornament::Text(words::CHAPTERS[chapter].into(), theme::gold(27.0 * scale)), line(0.63));
}

fn level_node(context: &Context, trail: &Trail, number: u32) -> Widget<Action> {
    let (records, name) = (&context.save.records, GameName::Journey(number));
    let node = Node {
        number,
        stars: records.get(name).stars,
        is_locked: !records.is_unlocked(number),
        is_current: number == records.next_level(),
        is_hard: name.level().is_hard,
    };
    let action = if node.is_locked { Action::Locked(number) } else { Action::Open(Card::Intro(name)) };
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
    page.widgets.push(Widget::new(Look::Icon(Icon::Back), words::BACK, Action::Leave).at(Rect {
        w: side,
        h: side,
        ..bar
    }));
    let pill = Rect::new(bar.right() - side * 2.9, bar.y, side * 2.9, side);
    let mut inside = inset(pill, side * 0.16);
    page.place(
        Ornament::Panel(
            Panel::flat(theme::NIGHT.with_alpha(0.85)).border(1.0, theme::MUTED.with_alpha(0.3)),
            side,
        ),
        pill,
    );
    page.place(Ornament::Picture(Art::Star), cut_left(&mut inside, side * 0.68, 0.0));
    page.place(
        Ornament::Text(words::stars_out_of(stars, 3 * JOURNEY_LEVELS), theme::plain(side * 0.38)),
        inside,
    );
}

/// The colours of the chapter in the middle of the window, blending into the next near its sign.
pub fn map_backdrop(viewport: Viewport, scroll: f32) -> Backdrop {
    const BLEND_CHAPTERS: f32 = 0.3;
    let trail = Trail::new(viewport);
    let chapters = (trail.foot() - scroll - trail.safe.center().y) / (CHAPTER * trail.scale);
    let next = (chapters.round() as usize).clamp(1, BACKDROPS.len() - 1);
    BACKDROPS[next - 1].mix(
        BACKDROPS[next],
        ease_in_out(progress(chapters - next as f32 + BLEND_CHAPTERS / 2.0, BLEND_CHAPTERS)),
    )
}
