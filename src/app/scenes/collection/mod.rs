//! The Collection: three tabs, for badges, statistics and scenes.

mod badges;
mod scenery;
mod statistics;

use macroquad::math::{Rect, vec2};

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::daily::Backlog;
use crate::app::landscapes;
use crate::app::rows::{Rows, icon};
use crate::app::scene::{Scene, Surroundings};
use crate::paint::{Canvas, Icon, Landscape, Panel};
use crate::save::{Bookmark, Tab};
use crate::view::layout::{centered, cut_top, inset, page_scale};
use crate::view::page::{Look, Ornament, Page, Widget};
use crate::view::theme;
use crate::words::{self, collection as said};
use scenery::Scenery;
use statistics::Statistics;

/// Lengths are in pixels at a scale of 1.
const HEADER: f32 = 64.0;
const BUTTON: f32 = 44.0;
const MARGIN: f32 = 10.0;
const WIDEST_HEADER: f32 = 460.0;

pub struct Collection {
    tab: Tab,
    backlog: Backlog,
    statistics: Statistics,
    scenery: Scenery,
}

/// What a tab has to itself.
#[derive(Clone, Copy)]
struct Room {
    rect: Rect,
    scale: f32,
    glass: Panel,
}

impl Collection {
    pub fn new(tab: Tab, context: &mut Context) -> Self {
        context.bookmark(Some(Bookmark::Collection(tab)));
        Self {
            tab,
            backlog: Backlog::default(),
            statistics: Statistics::default(),
            scenery: Scenery::new(context),
        }
    }

    fn add_header(&self, page: &mut Page<Action>, header: Rect, scale: f32, context: &Context) {
        let bar = Rect::new(-8.0, -8.0, context.host.viewport.size.x + 16.0, header.bottom() + 8.0);
        page.place(Ornament::Panel(Panel::flat(theme::NIGHT).shadow(12.0 * scale), 0.0), bar);
        let mut widgets = vec![icon(Icon::Back, words::BACK, self.back())];
        for (tab, label) in Tab::ALL.into_iter().zip(said::TABS) {
            let look = if tab == self.tab { Look::Primary } else { Look::Quiet };
            widgets.push(Widget::new(look, label, Action::Go(Destination::Collection(tab))));
        }
        let width = (header.w - 2.0 * MARGIN).min(WIDEST_HEADER * scale);
        page.add_widgets(widgets, centered(header.center(), vec2(width, BUTTON * scale)), 6.0 * scale);
    }
}

impl Scene for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let mut rect = context.host.viewport.safe;
        let scale = page_scale(rect);
        let header = cut_top(&mut rect, HEADER * scale, 0.0);
        let mut page = Page::default();
        words::append_sentence(&mut page.speech, said::COLLECTION.text());
        self.add_header(&mut page, header, scale, context);
        let glass = theme::glass(self.landscape(context).backdrop());
        let room = Room { rect: inset(rect, MARGIN * scale), scale, glass };
        match self.tab {
            Tab::Badges => badges::lay_out(&mut page, room, context),
            Tab::Statistics => self.statistics.lay_out(&mut page, room, context),
            Tab::Scenes => self.scenery.lay_out(&mut page, room, context),
        }
        page
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn landscape(&self, context: &Context) -> Landscape {
        match self.tab {
            Tab::Scenes => self.scenery.landscape(context),
            Tab::Badges | Tab::Statistics => landscapes::of_menus(&context.save),
        }
    }

    fn vista(&self, context: &Context) -> Option<Rect> {
        let safe = context.host.viewport.safe;
        Some(if self.tab == Tab::Scenes { self.scenery.vista } else { Rect { h: 0.45 * safe.h, ..safe } })
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        if self.tab != Tab::Scenes {
            let size = around.context.host.viewport.size;
            canvas.fill(Rect::new(0.0, 0.0, size.x, size.y), theme::NIGHT.with_alpha(0.45));
        }
        if self.tab == Tab::Statistics {
            self.statistics.draw(canvas, around.context);
        }
    }

    fn advance(&mut self, _: f32, _: &[Card], context: &mut Context) -> Action {
        let has_medal = self.backlog.advance(context);
        let has_review = self.tab == Tab::Statistics && self.statistics.advance(context);
        if has_medal || has_review { Action::Refresh } else { Action::Stay }
    }

    fn think(&mut self) -> bool {
        self.backlog.think() || self.statistics.think()
    }

    fn is_active(&self) -> bool {
        self.backlog.is_busy() || self.statistics.is_reviewing()
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        self.scenery.perform(command, context)
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        if let &Card::Badge(badge) = card { Some(badges::card_rows(badge, context)) } else { None }
    }
}
