//! The buttons round the editor's board.

use std::rc::Rc;

use macroquad::math::Rect;

use super::{Editor, Hint};
use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::order::{Field, Order, WorkshopCard};
use crate::app::rows::icon;
use crate::app::workshop::open;
use crate::app::workshop::rows::faced;
use crate::paint::Icon;
use crate::save::Travel;
use crate::view::layout::{cut_left, inset};
use crate::view::page::{Look, Ornament, Page, Widget};
use crate::view::theme;
use crate::view::workshop::{Face, sunken};
use crate::words::{self, workshop as said};
use crate::workshop::{GROUPS, Goal, palette};

impl Editor {
    /// The palette comes first, so that Tab goes from the board straight to it.
    pub(super) fn page(&self, context: &Context) -> Page<Action> {
        let desk = &self.desk;
        let layout = &self.layout;
        let mut page =
            Page { speech: words::joined(said::EDITOR, said::name_of(&desk.level)), ..Page::default() };
        for (group, brushes) in palette()[self.first_group()..].iter().take(layout.groups).enumerate() {
            for (index, &brush) in brushes.iter().enumerate() {
                let (rect, line) = layout.swatch(group, index, brushes.len());
                let swatch = faced(
                    Face::Swatch(brush, brush == desk.brush),
                    said::brush(brush).0,
                    Order::Choose(brush),
                );
                page.widgets.push(Widget { row: line as i32, ..swatch.at(rect) });
            }
        }

        let switch = |face, label, order: Order, is_on| {
            faced(face, label, order).noted(words::on_or_off(is_on).into())
        };
        let editing = context.save.shelf.get(desk.id).and_then(|kept| kept.editing());
        let step = |picture, label, travel| {
            let is_possible = editing.is_some_and(|editing| editing.can(travel));
            let look = if is_possible { Look::Icon(picture) } else { Look::Workshop(Face::Spent(picture)) };
            Widget::new(look, label, Order::Travel(travel).into())
        };
        let more = icon(Icon::Down, said::MORE_BRUSHES, Order::MoreBrushes.into());
        let mut tools = Vec::from_iter((layout.groups < GROUPS).then_some(more));
        tools.extend([
            step(Icon::Undo, words::UNDO, Travel::Undo),
            step(Icon::Redo, said::REDO, Travel::Redo),
            switch(
                Face::Switch(Icon::Mirror, desk.is_mirrored),
                said::MIRROR,
                Order::Mirror,
                desk.is_mirrored,
            ),
            Widget::new(Look::Primary, said::TEST, Order::Play.into()),
        ]);
        self.fill(&mut page, layout.tools, 20, tools);

        let name = faced(Face::Name, said::name_of(&desk.level), Order::Type(Field::Name));
        let header = vec![
            icon(Icon::Back, words::BACK, Action::Do(Command::Leave)),
            name,
            icon(Icon::Gear, said::BOARD_AND_RULES, open(WorkshopCard::Board)),
            icon(Icon::Share, words::SHARE, open(WorkshopCard::Share)),
        ];
        self.fill(&mut page, layout.header, -3, header);

        let task = faced(Face::Task(Rc::clone(&desk.level)), said::GOALS, open(WorkshopCard::Goals));
        let gauge = faced(
            Face::Gauge(Rc::clone(&self.judge.gauge)),
            said::DIFFICULTY,
            open(WorkshopCard::Difficulty),
        );
        let mut status = vec![
            task.noted(words::goal_line(&desk.level)),
            gauge.noted(said::say_reading(self.judge.reading())),
        ];
        let heat = switch(Face::Heat(desk.shows_heat), said::HEAT_MAP, Order::Heat, desk.shows_heat);
        status.extend((!desk.level.is_puzzle).then_some(heat));
        self.fill(&mut page, layout.status, -2, status);

        self.add_message(&mut page);
        page.first_focus = Some(0);
        page
    }

    pub(super) fn first_group(&self) -> usize {
        self.desk.group / self.layout.groups * self.layout.groups
    }

    /// Round buttons keep their size, and the rest share what is left.
    fn fill(&self, page: &mut Page<Action>, mut rect: Rect, row: i32, widgets: Vec<Widget<Action>>) {
        let is_round = |widget: &Widget<Action>| {
            matches!(
                widget.look,
                Look::Icon(_) | Look::Workshop(Face::Switch(..) | Face::Heat(_) | Face::Spent(_))
            )
        };
        let count = widgets.len() as f32;
        let round = widgets.iter().filter(|widget| is_round(widget)).count() as f32;
        let width = (rect.w - round * rect.h - (count - 1.0) * self.layout.gap) / (count - round);
        for widget in widgets {
            let width = if is_round(&widget) { rect.h } else { width };
            page.widgets.push(Widget { row, ..widget.at(cut_left(&mut rect, width, self.layout.gap)) });
        }
    }

    /// The most pressing of: the next step, a fault, a goal for what was painted, and what the bots have found.
    fn add_message(&self, page: &mut Page<Action>) {
        let rect = self.layout.message;
        let doubts = &self.judge.doubts;
        let offer = self
            .desk
            .brush
            .goal(self.desk.kit)
            .filter(|goal| Goal::on_offer(&self.desk.level).contains(goal));
        let doubt = |line: &String| faced(Face::Message(doubts.is_faulty), line, self.list_doubts());
        let button = match (doubts.lines.first(), offer) {
            _ if self.anchor.is_some() => None,
            (Some(fault), _) if doubts.is_faulty => Some(doubt(fault)),
            _ if self.hint.is_some() => None,
            (_, Some(goal)) => Some(faced(Face::Offer(goal), said::offer(goal), Order::AddGoal(goal))),
            (warning, None) => warning.map(doubt),
        };
        if let Some(button) = button {
            return page.widgets.push(Widget { row: -1, ..button.at(rect) });
        }
        let reading = self.judge.reading();
        // That no goal is hard is less help than what the brush does.
        let has_finding = reading.is_final && (reading.hurdle.is_some() || self.desk.level.is_puzzle);
        let text = match self.hint {
            _ if self.anchor.is_some() => self.anchor_hint().into(),
            Some(Hint::Switch(meaning)) => meaning.into(),
            None if has_finding => said::finding(reading).to_string(),
            Some(Hint::Brush) | None => said::brush_hint(self.desk.brush),
        };
        page.place(Ornament::Panel(sunken(), rect.h * 0.28), rect);
        page.place(Ornament::Text(text, theme::plain(rect.h * 0.31)), inset(rect, 4.0));
    }
}
