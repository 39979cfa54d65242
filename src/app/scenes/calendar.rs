//! A month of Dailies with their medals. Any day up to today opens its card.

use macroquad::math::{Rect, vec2};

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::daily::Backlog;
use crate::app::rows::icon;
use crate::app::scene::Scene;
use crate::bot::Medal;
use crate::catalog::{Date, GameName};
use crate::paint::{Art, Icon};
use crate::save::{Bookmark, Timing};
use crate::view::calendar::{CalendarLayout, DayTile, WEEK};
use crate::view::layout::{centered, cut_left, share};
use crate::view::page::{Look, Ornament, Page, Widget};
use crate::view::theme;
use crate::words::{self, daily as said};

pub struct Calendar {
    /// The day that has the focus when it opens. Its month is the one shown.
    date: Date,
    backlog: Backlog,
}

impl Calendar {
    pub fn new(date: Date, context: &mut Context) -> Self {
        let date = date.min(context.today());
        context.bookmark(Some(Bookmark::Calendar(date)));
        Self { date, backlog: Backlog::default() }
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        (1..=31).map(|day| Date { day, ..self.date }).filter(|date| date.is_valid())
    }

    fn earlier(&self) -> Option<Date> {
        let Date { year, month, .. } = self.date;
        let months = [Date { year, month: month - 1, day: 1 }, Date { year: year - 1, month: 12, day: 1 }];
        months.into_iter().find(|date| date.is_valid())
    }

    fn later(&self, context: &Context) -> Option<Date> {
        self.days().last()?.next().filter(|&first| first <= context.today())
    }

    fn add_month(&self, page: &mut Page<Action>, layout: &CalendarLayout, context: &Context) {
        let [earlier, name, later] = layout.month;
        page.place(Ornament::Text(words::month(self.date), theme::gold(24.0 * layout.scale)), name);
        let buttons = [
            (self.earlier(), Icon::StepBack, said::EARLIER_MONTH, Command::StepBack, earlier),
            (self.later(context), Icon::Step, said::LATER_MONTH, Command::Step, later),
        ];
        for (month, picture, label, command, place) in buttons {
            let button = Widget { row: 1, ..icon(picture, label, Action::Do(command)).at(place) };
            page.widgets.extend(month.map(|_| button));
        }
    }

    fn add_days(&self, page: &mut Page<Action>, layout: &CalendarLayout, context: &Context) {
        for (index, name) in said::WEEKDAYS.into_iter().enumerate() {
            let style = theme::muted((12.0 * layout.scale).max(11.0));
            page.place(Ornament::Text(name.into(), style), share(layout.weekdays, index, WEEK, 0.0));
        }
        let first_place = Date { day: 1, ..self.date }.day_number() as usize % WEEK;
        for (place, date) in (first_place..).zip(self.days()) {
            let rect = layout.day(place, first_place + self.days().count());
            let name = GameName::Daily(date);
            let record = context.save.records.get(name);
            if date > context.today() {
                let mut faint = theme::muted(rect.size().min_element() * 0.34);
                faint.color.a = 0.45;
                page.place(Ornament::Text(date.day.to_string(), faint), rect);
                continue;
            }
            let tile = DayTile {
                number: date.day,
                medal: (record.best > 0).then_some(record.day.medal),
                is_on_time: record.day.timing == Timing::OnTime,
                is_today: date == context.today(),
            };
            if date == self.date {
                page.first_focus = Some(page.widgets.len());
            }
            let widget = Widget::new(Look::Day(tile), words::day(date), Action::Open(Card::Intro(name)));
            let widget = widget.noted(said::say_day(record, tile.is_today)).at(rect);
            page.widgets.push(Widget { row: 2 + (place / WEEK) as i32, ..widget });
        }
    }

    fn add_tally(&self, page: &mut Page<Action>, room: Rect, context: &Context) {
        page.place(Ornament::Panel(theme::well(), room.h * 0.3), room);
        for (index, medal) in Medal::METALS.into_iter().enumerate() {
            let count = self.days().filter(|&date| context.save.records.day(date).medal == medal).count();
            let slot = share(room, index, Medal::METALS.len(), 0.0);
            let side = (slot.h * 0.8).min(slot.w * 0.48);
            let mut pair = centered(slot.center(), vec2(2.0 * side, side));
            page.place(Ornament::Picture(Art::Medal(medal as u8)), cut_left(&mut pair, side, 0.0));
            page.place(Ornament::Text(count.to_string(), theme::plain(side * 0.62)), pair);
            words::append_sentence(&mut page.speech, &said::say_medals(medal, count));
        }
    }
}

impl Scene for Calendar {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let layout = CalendarLayout::new(context.host.viewport.safe);
        let mut page = Page::default();
        let streak = context.save.records.streak(context.today());
        let heading = if streak > 0 { words::streak(streak) } else { said::CALENDAR.into() };
        words::append_sentence(&mut page.speech, &heading);
        words::append_sentence(&mut page.speech, &words::month(self.date));
        let glass = theme::glass(self.landscape(context).backdrop());
        page.place(Ornament::Panel(glass, 22.0 * layout.scale), layout.frame);
        page.place(Ornament::Text(heading, theme::plain(22.0 * layout.scale)), layout.heading);
        page.widgets.push(icon(Icon::Back, words::BACK, self.back()).at(layout.back));
        self.add_month(&mut page, &layout, context);
        self.add_days(&mut page, &layout, context);
        self.add_tally(&mut page, layout.tally, context);
        page
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn advance(&mut self, _: f32, _: &[Card], context: &mut Context) -> Action {
        if self.backlog.advance(context) { Action::Refresh } else { Action::Stay }
    }

    fn think(&mut self) -> bool {
        self.backlog.think()
    }

    fn is_active(&self) -> bool {
        self.backlog.is_busy()
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        let month = match command {
            Command::StepBack => self.earlier(),
            Command::Step => self.later(context),
            _ => None,
        };
        self.date = month.unwrap_or(self.date);
        context.bookmark(Some(Bookmark::Calendar(self.date)));
        context.say(words::month(self.date));
        Action::Refresh
    }
}
