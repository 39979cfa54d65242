//! One custom level's card: its name, board and goals, how hard the bots find it here, and what can be done with it.

use std::rc::Rc;

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::order::{Order, WorkshopCard};
use crate::app::rows::{Rows, icon, primary, quiet};
use crate::app::scene::{News, Scene};
use crate::app::workshop::{self, Judge, share};
use crate::board::Level;
use crate::formats::json::Json;
use crate::paint::{Icon, Landscape};
use crate::save::{Kept, Place};
use crate::session::{Purpose, Session};
use crate::view::page::{Page, Row, Sheet};
use crate::view::theme;
use crate::view::workshop::Figure;
use crate::words::{self, workshop as said};

pub struct Showcase {
    place: Place,
    level: Rc<Level>,
    judge: Judge,
}

impl Showcase {
    pub fn new(place: Place, level: &Rc<Level>) -> Self {
        Self { place, judge: Judge::new(level), level: Rc::clone(level) }
    }

    fn kept<'a>(&self, context: &'a Context) -> Option<&'a Kept> {
        if let Place::Kept(id) = self.place { context.save.shelf.get(id) } else { None }
    }

    fn unfinished<'a>(&self, context: &'a Context) -> Option<&'a Session> {
        let mut games = context.save.games.uncounted();
        games.find(|game| {
            game.purpose == Purpose::Linked && game.name.is_none() && *game.game().level() == self.level
        })
    }

    fn buttons(&self, context: &Context) -> Vec<Row<Action>> {
        let kept = self.kept(context);
        let (label, edit) = match kept {
            Some(own) if !own.is_received => (said::EDIT, workshop::go(Place::Editor(own.id))),
            _ => (said::EDIT_A_COPY, Order::EditCopy.into()),
        };
        let mut others = Vec::new();
        let first = if self.judge.doubts.is_faulty {
            primary(label, edit)
        } else {
            others.extend(kept.is_none().then(|| quiet(said::KEEP, Order::Keep.into())));
            others.push(quiet(label, edit));
            primary(
                if self.unfinished(context).is_some() { words::CONTINUE } else { words::PLAY },
                Order::Play.into(),
            )
        };
        others.push(icon(Icon::Share, words::SHARE, workshop::open(WorkshopCard::Share)));
        others.extend(kept.map(|_| icon(Icon::Bin, said::DELETE, Order::Delete.into())));
        vec![first, Row::Widgets(others)]
    }

    fn keep(&mut self, context: &mut Context) -> Action {
        let Some(id) = workshop::keep(Rc::clone(&self.level), true, context) else { return Action::Stay };
        context.save.note_past_bests();
        context.tell(said::KEPT);
        workshop::go(Place::Kept(id))
    }
}

impl Scene for Showcase {
    fn name(&self) -> &'static str {
        "level"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let head = vec![
            Row::Heading(said::name_of(&self.level).into()),
            Row::Figure(Figure::Board(Rc::clone(&self.level))),
            Row::Text(words::goal_line(&self.level)),
        ];
        let mut body = vec![match self.judge.doubts.lines.first().filter(|_| self.judge.doubts.is_faulty) {
            Some(fault) => Row::Note(fault.clone()),
            None => Row::Figure(Figure::Gauge(Rc::clone(&self.judge.gauge))),
        }];
        let played = self.kept(context).filter(|kept| kept.best().is_some());
        body.extend(played.map(|kept| Row::Note(said::standing(kept))));
        body.extend(self.buttons(context));
        let card = Some(theme::glass(super::landscape().backdrop()));
        Sheet { head, body, card, close: Some(self.back()) }.lay_out(context.host.viewport.safe)
    }

    fn back(&self) -> Action {
        if let Place::Received(_) = self.place {
            Action::Go(Destination::Title)
        } else {
            workshop::go(Place::Shelf)
        }
    }

    fn landscape(&self, _: &Context) -> Landscape {
        super::landscape()
    }

    fn advance(&mut self, dt: f32, _: &[Card], context: &mut Context) -> Action {
        self.judge.advance(dt, context);
        Action::Stay
    }

    fn think(&mut self) -> bool {
        self.judge.appraisal.think()
    }

    fn is_active(&self) -> bool {
        !self.judge.reading().is_final
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        let Command::Workshop(order) = command else { return Action::Stay };
        let level = Rc::clone(&self.level);
        match (order, &self.place) {
            (Order::Play, _) => {
                let unfinished = self.unfinished(context).cloned();
                let session = unfinished.unwrap_or_else(|| Session::new(None, level, context.seed_for(None)));
                workshop::play(session, self.place.clone(), context)
            }
            (Order::Keep, _) => self.keep(context),
            (Order::EditCopy, _) => workshop::edit_copy(level, context),
            (Order::Delete, &Place::Kept(id)) => {
                context.save.shelf.set_deleted(id, true);
                context.request(Effect::Save);
                context.tell(said::deleted(&level));
                self.back()
            }
            (Order::ShareLink | Order::CopyCode | Order::CopyFile, _) => share::send(order, &level, context),
            _ => Action::Stay,
        }
    }

    fn card_rows(&self, _: &Card, context: &Context) -> Option<Rows> {
        Some(share::rows(&self.level, self.judge.doubts.is_faulty, context))
    }

    fn catch_up(&mut self, context: &mut Context) -> News {
        let is_current = match self.place {
            Place::Received(_) => context.save.shelf.holding(&self.level).is_none(),
            _ => self.kept(context).is_some_and(|kept| kept.level == self.level),
        };
        if is_current { News::None } else { News::GameGone(workshop::go(self.place.clone())) }
    }

    fn workshop(&self) -> Option<Json> {
        Some(self.judge.report(&self.level))
    }
}
