//! What scrolls with the map: its levels, their names, each chapter's sign, and the way to the ending.

use macroquad::math::{Rect, vec2};

use crate::app::action::{Action, Card, Destination};
use crate::app::landscapes;
use crate::catalog::{Campaign, Chapter};
use crate::save::Records;
use crate::view::layout::{centered, within};
use crate::view::map::World;
use crate::view::page::{Look, Node, Ornament, Page, Placed, Widget};
use crate::view::theme;
use crate::words;

/// The levels come first, so a level's widget is the one before its number. `reached` is where the marker is.
pub fn add(page: &mut Page<Action>, campaign: Campaign, world: &World, reached: u32, records: &Records) {
    for number in campaign.numbers() {
        add_level(page, campaign, world, number, reached, records);
    }
    for chapter in campaign.chapters() {
        add_sign(page, world, chapter, records);
    }
    if records.levels_not_won(campaign) == 0 {
        let rect = centered(world.end(), vec2(150.0, 48.0) * world.scale);
        let ending = Widget::new(Look::Primary, words::ENDING, Action::Go(Destination::Ending(campaign)));
        page.widgets.push(Widget {
            row: row(campaign, campaign.level_count() + 1),
            scrolls: true,
            ..ending.at(rect)
        });
    }
}

/// For the Up and Down keys. All are below 0, which is the row of the map's header.
fn row(campaign: Campaign, number: u32) -> i32 {
    if campaign.leads_down() { number as i32 - campaign.level_count() as i32 - 2 } else { -(number as i32) }
}

fn add_level(
    page: &mut Page<Action>,
    campaign: Campaign,
    world: &World,
    number: u32,
    reached: u32,
    records: &Records,
) {
    let name = campaign.game(number);
    let record = records.get(name);
    let signpost = campaign.signpost(number);
    let node = Node {
        number,
        stars: record.stars,
        has_crown: record.has_crown,
        is_locked: number > reached,
        is_current: number == reached && record.stars == 0,
        is_hard: signpost.is_hard,
        backdrop: landscapes::of_chapter(campaign.chapter_of(number), records).backdrop(),
        is_last: number == campaign.level_count(),
    };
    let size = match node {
        Node { is_last: true, .. } => 1.3,
        Node { is_current: true, .. } => 1.15,
        _ => 1.0,
    };
    let rect = world.node(number as usize - 1, size);
    let is_open = records.is_unlocked(campaign, number);
    let action = if is_open { Action::Open(Card::Intro(name)) } else { Action::Tell(words::locked(number)) };
    let note = words::say_level(node.stars, !is_open, node.is_hard, node.has_crown);
    let widget = Widget::new(Look::Node(node), words::level(number), action).noted(note);
    page.widgets.push(Widget { row: row(campaign, number), scrolls: true, ..widget.at(rect) });

    let place = world.name_beside(rect.center());
    let style =
        if node.is_locked { theme::muted(14.0 * world.scale) } else { theme::plain(15.0 * world.scale) };
    let style = match place.center().x - rect.center().x {
        ..-1.0 => style.right(),
        1.0.. => style.left(),
        _ => style,
    };
    lay(
        page,
        Ornament::Text(words::built_in(signpost.name).into(), style.outline(2.5 * world.scale, theme::NIGHT)),
        place,
    );
}

fn add_sign(page: &mut Page<Action>, world: &World, chapter: &Chapter, records: &Records) {
    let sign = world.sign(&world.regions[chapter.number as usize - 1]);
    let line = |y| centered(within(sign, 0.5, y), sign.size());
    let glass = theme::glass(landscapes::of_chapter(chapter, records).backdrop());
    let caption = words::chapter(chapter.number as usize);
    lay(page, Ornament::Panel(glass, 20.0 * world.scale), sign);
    lay(page, Ornament::Text(caption, theme::caption(11.0 * world.scale)), line(0.27));
    let name = words::built_in(chapter.name);
    let style = theme::gold(24.0 * world.scale).fit(name, sign.w * 0.9);
    lay(page, Ornament::Text(name.into(), style), line(0.63));
}

fn lay(page: &mut Page<Action>, ornament: Ornament, rect: Rect) {
    page.ornaments.push(Placed { ornament, rect, scrolls: true });
}
