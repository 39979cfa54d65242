//! The list of badges, and the card of one.

use macroquad::math::vec2;

use super::Room;
use crate::app::action::{Action, Card};
use crate::app::context::Context;
use crate::app::rows::{Rows, primary};
use crate::bot::Medal;
use crate::save::Badge;
use crate::view::layout::{centered, cut_top, share};
use crate::view::page::{Look, Ornament, Page, Placed, Row, Widget};
use crate::view::theme;
use crate::words::{self, collection as said};

/// Lengths are in pixels at a scale of 1.
const ROW: f32 = 92.0;
const GAP: f32 = 10.0;
const NARROWEST: f32 = 320.0;
const WIDEST: f32 = 400.0;
const MOST_COLUMNS: usize = 3;

pub fn lay_out(page: &mut Page<Action>, Room { rect, scale, .. }: Room, context: &Context) {
    let gap = GAP * scale;
    let columns = ((rect.w / (NARROWEST * scale)) as usize).clamp(1, MOST_COLUMNS);
    let mut list = centered(rect.center(), vec2(rect.w.min(WIDEST * scale * columns as f32), rect.h));
    let standings = Vec::from_iter(Badge::ALL.iter().map(|&badge| context.save.standing(badge)));

    let heading =
        said::earned(standings.iter().filter(|standing| standing.medal() > Medal::Unearned).count());
    words::append_sentence(&mut page.speech, &heading);
    let ornament = Ornament::Text(heading, theme::shout(20.0 * scale));
    page.ornaments.push(Placed { ornament, rect: cut_top(&mut list, 30.0 * scale, gap), scrolls: true });

    for (row, standings) in (1..).zip(standings.chunks(columns)) {
        let strip = cut_top(&mut list, ROW * scale, gap);
        for (column, &standing) in standings.iter().enumerate() {
            let badge = standing.badge;
            let widget =
                Widget::new(Look::Badge(standing), said::name(badge), Action::Open(Card::Badge(badge)));
            let widget =
                widget.noted(said::task(badge, standing.mark())).at(share(strip, column, columns, gap));
            page.widgets.push(Widget { row, scrolls: true, ..widget });
        }
    }
    page.overflow = (list.y - rect.bottom()).max(0.0);
}

pub fn card_rows(badge: Badge, context: &Context) -> Rows {
    let standing = context.save.standing(badge);
    let head = vec![
        Row::Heading(said::name(badge).into()),
        Row::Award(standing),
        Row::Text(said::task(badge, standing.mark())),
    ];
    let mut body = Vec::new();
    if badge.has_tiers() {
        body.push(Row::Medals { marks: Some(badge.marks()), earned: standing.medal(), lands: None });
        body.push(Row::Note(said::so_far(standing)));
    }
    if badge == Badge::Alchemist {
        body.extend(said::combos_to_make(context.save.collection.combos_made()).map(Row::Note));
    }
    body.push(primary(words::OK, Action::Close));
    (head, body)
}
