//! My levels, under the three ways to begin another.

use std::rc::Rc;

use macroquad::math::{Rect, vec2};

use super::built_in::Picker;
use crate::app::action::{Action, Card, Command, Destination, Question};
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::list_page::ListPage;
use crate::app::order::{Order, WorkshopCard};
use crate::app::rows::{Rows, icon, quiet};
use crate::app::scene::{Scene, Surroundings};
use crate::app::workshop;
use crate::app::workshop::rows::faced;
use crate::paint::{Canvas, Icon, Landscape};
use crate::save::{Bookmark, Kept, Place};
use crate::view::layout::{centered, inset, share};
use crate::view::page::{Look, Ornament, Page, Placed, Widget};
use crate::view::theme;
use crate::view::workshop::Face;
use crate::words::{self, workshop as said};
use crate::workshop::blank;

// In pixels at a scale of 1.
const WIDEST: f32 = 860.0;
const WIDEST_BUTTONS: f32 = 420.0;
const NEW_BUTTON: f32 = 58.0;
const OTHER_BUTTONS: f32 = 48.0;
const INVITATION: f32 = 84.0;
const NARROWEST_TILE: f32 = 140.0;

pub struct Shelf {
    picker: Picker,
    /// The level whose card was just closed. The list opens at it.
    seen: Option<Place>,
}

impl Shelf {
    pub fn after(left: Option<Bookmark>) -> Self {
        let seen = if let Some(Bookmark::Workshop(place)) = left { Some(place) } else { None };
        Self { picker: Picker::default(), seen }
    }
}

fn is_empty(context: &Context) -> bool {
    context.save.shelf.iter().next().is_none()
}

fn narrow_line(list: &mut ListPage, height: f32) -> Rect {
    let line = list.line(height);
    centered(line.center(), vec2(line.w.min(WIDEST_BUTTONS * list.scale), line.h))
}

/// It and the buttons stand below the landmark, as far as the window allows.
fn add_invitation(list: &mut ListPage, safe: Rect) {
    let height = (INVITATION + NEW_BUTTON + OTHER_BUTTONS) * list.scale + 3.0 * list.gap;
    list.column.y = list.column.y.max(safe.center().y.min(safe.bottom() - height));
    let line = narrow_line(list, INVITATION);
    let page = &mut list.page;
    page.place(Ornament::Panel(theme::glass(super::landscape().backdrop()), 20.0 * list.scale), line);
    page.place(
        Ornament::Text(said::NO_LEVELS.into(), theme::plain(19.0 * list.scale)),
        inset(line, list.gap),
    );
    words::append_sentence(&mut page.speech, said::NO_LEVELS.text());
}

fn add_levels(list: &mut ListPage, levels: Vec<&Kept>) {
    let ListPage { scale, gap, column, .. } = *list;
    let caption =
        Ornament::Text(said::MY_LEVELS.into(), theme::plain(20.0 * scale).outline(2.5 * scale, theme::NIGHT));
    let rect = list.line(26.0);
    list.page.ornaments.push(Placed { ornament: caption, rect, scrolls: true });
    words::append_sentence(&mut list.page.speech, said::MY_LEVELS.text());

    let most_across = ((column.w + gap) / (NARROWEST_TILE * scale + gap)).max(1.0) as usize;
    let width = share(column, 0, most_across, gap).w;
    let across = most_across.min(levels.len());
    for (row, levels) in (2..).zip(levels.chunks(across)) {
        let line = list.line(1.16 * width / scale);
        let line = centered(line.center(), vec2(across as f32 * (width + gap) - gap, line.h));
        for (index, kept) in levels.iter().enumerate() {
            let face = Face::Thumbnail(Rc::clone(&kept.level), kept.best().map_or(0, |best| best.stars));
            let tile = faced(face, said::name_of(&kept.level), workshop::go(Place::Kept(kept.id)));
            list.page
                .widgets
                .push(Widget { row, ..tile.noted(said::standing(kept)).at(share(line, index, across, gap)) });
        }
    }
}

impl Scene for Shelf {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let shelf = &context.save.shelf;
        let mut list = ListPage::new(said::WORKSHOP, WIDEST, context.host.viewport);
        if is_empty(context) {
            add_invitation(&mut list, context.host.viewport.safe);
        }
        let new = vec![Widget::new(Look::Primary, said::NEW_LEVEL, Order::New.into())];
        let others = vec![
            quiet(said::COPY_A_LEVEL, workshop::open(WorkshopCard::BuiltIn)),
            quiet(said::PASTE, Action::Ask(Question::Level)),
        ];
        for (widgets, height) in [(new, NEW_BUTTON), (others, OTHER_BUTTONS)] {
            let line = narrow_line(&mut list, height);
            list.page.add_widgets(widgets, line, list.gap);
        }
        if !is_empty(context) {
            add_levels(&mut list, shelf.iter().collect());
        }
        let seen = self.seen.clone().map(workshop::go);
        list.page.first_focus = list.page.widgets.iter().position(|tile| Some(&tile.action) == seen.as_ref());
        let undo = shelf.deleted().next().map(|deleted| {
            icon(Icon::Undo, said::BRING_BACK, Order::BringBack.into())
                .noted(said::name_of(&deleted.level).into())
        });
        list.finish(self.back(), undo)
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn landscape(&self, _: &Context) -> Landscape {
        super::landscape()
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        if !is_empty(around.context) {
            around.dim_landscape(canvas);
        }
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
        (*card == Card::Workshop(WorkshopCard::BuiltIn)).then(|| self.picker.rows(context))
    }
}
