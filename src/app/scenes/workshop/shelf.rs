//! My levels, under the three ways to begin another.

use std::rc::Rc;

use macroquad::math::{Rect, vec2};

use super::built_in::Picker;
use crate::app::action::{Action, Card, Command, Destination, Question};
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::rows::{Rows, icon, quiet};
use crate::app::scene::{Scene, Surroundings};
use crate::app::workshop::rows::faced;
use crate::app::workshop::{self, Leaf, Order};
use crate::paint::{Canvas, Icon, Landscape, Panel};
use crate::save::Place;
use crate::view::layout::{centered, cut_top, inset, share};
use crate::view::page::{Look, Ornament, Page, Placed, Widget};
use crate::view::theme;
use crate::view::workshop::Face;
use crate::words::{self, workshop as said};
use crate::workshop::blank;

/// Lengths are in pixels at a scale of 1.
const HEADER: f32 = 72.0;
const GAP: f32 = 12.0;
const WIDEST: f32 = 860.0;
const WIDEST_BUTTONS: f32 = 420.0;
const NARROWEST_TILE: f32 = 140.0;

#[derive(Default)]
pub struct Shelf {
    picker: Picker,
}

impl Scene for Shelf {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let viewport = context.host.viewport;
        let safe = viewport.safe;
        let scale = (safe.w / 390.0).min(safe.h / 700.0).max(1.0);
        let gap = GAP * scale;
        let mut column = centered(safe.center(), vec2((safe.w - 2.0 * gap).min(WIDEST * scale), safe.h));
        let header = cut_top(&mut column, HEADER * scale, gap);
        let mut page = Page { speech: said::WORKSHOP.into(), ..Page::default() };
        let bar = Rect::new(-8.0, -8.0, viewport.size.x + 16.0, header.bottom() + 8.0);
        page.place(Ornament::Panel(Panel::flat(theme::NIGHT).shadow(12.0 * scale), 0.0), bar);
        page.place(Ornament::Text(said::WORKSHOP.into(), theme::gold(27.0 * scale)), header);

        let new = vec![Widget::new(Look::Primary, said::NEW_LEVEL, Order::New.into())];
        let others = vec![
            quiet(said::COPY_A_LEVEL, workshop::open(Leaf::BuiltIn)),
            quiet(said::PASTE, Action::Ask(Question::Level)),
        ];
        for (widgets, height) in [(new, 58.0), (others, 48.0)] {
            let strip = cut_top(&mut column, height * scale, gap);
            page.add_widgets(
                widgets,
                centered(strip.center(), strip.size().min(vec2(WIDEST_BUTTONS * scale, strip.h))),
                gap,
            );
        }

        let shelf = &context.save.shelf;
        let is_empty = shelf.iter().next().is_none();
        let caption = if is_empty { said::NO_LEVELS } else { said::MY_LEVELS };
        let style = theme::plain(20.0 * scale).outline(2.5 * scale, theme::NIGHT);
        let rect = inset(cut_top(&mut column, if is_empty { 96.0 } else { 32.0 } * scale, gap / 2.0), 4.0);
        page.ornaments.push(Placed { ornament: Ornament::Text(caption.into(), style), rect, scrolls: true });
        words::append_sentence(&mut page.speech, caption.text());

        let across = ((column.w + gap) / (NARROWEST_TILE * scale + gap)).max(1.0) as usize;
        let height = share(column, 0, across, gap).w * 1.16;
        let mut line = column;
        for (index, kept) in shelf.iter().enumerate() {
            if index % across == 0 {
                line = cut_top(&mut column, height, gap);
            }
            let face = Face::Thumbnail(Rc::clone(&kept.level), kept.best().map_or(0, |best| best.stars));
            let tile = faced(face, said::name_of(&kept.level), workshop::go(Place::Kept(kept.id)));
            let tile = tile.noted(said::standing(kept)).at(share(line, index % across, across, gap));
            page.widgets.push(Widget { row: 2 + (index / across) as i32, ..tile });
        }
        page.widgets.iter_mut().for_each(|widget| widget.scrolls = true);
        page.overflow = (column.y - safe.bottom()).max(0.0);

        let side = 48.0 * scale;
        let corner = |x| Rect::new(x, header.center().y - side / 2.0, side, side);
        page.widgets
            .push(Widget { row: -1, ..icon(Icon::Back, words::BACK, self.back()).at(corner(header.x)) });
        if let Some(deleted) = shelf.deleted().next() {
            let undo = icon(Icon::Undo, said::BRING_BACK, Order::BringBack.into());
            let undo = undo.noted(said::name_of(&deleted.level).into()).at(corner(header.right() - side));
            page.widgets.push(Widget { row: -1, ..undo });
        }
        page
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn landscape(&self, _: &Context) -> Landscape {
        super::landscape()
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        super::dim_landscape(canvas, around);
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        match command {
            Command::Workshop(Order::New) => workshop::edit_copy(blank().into(), context),
            Command::Workshop(Order::BringBack) => {
                let Some(deleted) = context.save.shelf.deleted().next().cloned() else { return Action::Stay };
                context.save.shelf.set_deleted(deleted.id, false);
                context.request(Effect::Save);
                context.tell(said::brought_back(&deleted.level));
                Action::Refresh
            }
            Command::Workshop(order) => self.picker.perform(order, context),
            _ => Action::Stay,
        }
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        (*card == Card::Workshop(Leaf::BuiltIn)).then(|| self.picker.rows(context))
    }
}
