//! The editor's cards: the board and rules, the goals, the difficulty and a brush's settings.

use std::rc::Rc;

use super::Editor;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::order::{Field, Order, WorkshopCard};
use crate::app::rows::{Rows, icon, quiet, quiet_row};
use crate::app::workshop::rows::{faced, stepper, value};
use crate::app::workshop::{open, share};
use crate::board::Color;
use crate::paint::{Art, Icon};
use crate::view::page::{Look, Row, Widget};
use crate::view::workshop::{Face, Figure, art_of_goal};
use crate::words::{self, workshop as said};
use crate::workshop::{Aim, Brush, Dial, Goal};

/// As many as the smallest window has rows for. A level with more shows the rest as these are removed.
const MOST_GOALS: usize = 5;
const MOST_GOALS_A_ROW: usize = 4;

impl Editor {
    pub(super) fn rows(&self, card: WorkshopCard, context: &Context) -> Option<Rows> {
        let level = &self.desk.level;
        let (heading, mut rows) = match card {
            WorkshopCard::Board => (said::BOARD_AND_RULES.text(), self.board_rows()),
            WorkshopCard::Goals => (said::GOALS.text(), self.goal_rows()),
            WorkshopCard::AddGoal => (said::ADD_GOAL.text(), self.offer_rows()),
            WorkshopCard::Difficulty => (said::DIFFICULTY.text(), self.difficulty_rows()),
            WorkshopCard::Brush => (said::brush(self.desk.brush).0, self.brush_rows()),
            WorkshopCard::Share => return Some(share::rows(level, self.judge.doubts.is_faulty, context)),
            WorkshopCard::BuiltIn | WorkshopCard::Typing => return None,
        };
        rows.insert(0, Row::Heading(heading.into()));
        let body = rows.split_off(rows.len().div_ceil(2));
        Some((rows, body))
    }

    fn dial_row(&self, dial: Dial, art: Option<Art>) -> Row<Action> {
        let shown = said::dial_value(dial, dial.value(&self.desk.level, self.desk.kit));
        let order = if dial.is_choice() { Order::Step(dial, true) } else { Order::Type(Field::Dial(dial)) };
        let steps = [false, true].map(|is_up| Order::Step(dial, is_up));
        stepper(value(art, said::dial(dial), shown, order), dial.is_choice(), steps)
    }

    fn board_rows(&self) -> Vec<Row<Action>> {
        let level = &self.desk.level;
        let mut rows =
            Vec::from([Dial::Columns, Dial::Rows, Dial::Rules].map(|dial| self.dial_row(dial, None)));
        let swatch = |&color: &Color| {
            let is_on = level.colors.contains(&color);
            faced(
                Face::Swatch(Brush::Color(color), is_on),
                words::color_name(color),
                Order::ToggleColor(color),
            )
            .noted(words::on_or_off(is_on).into())
        };
        rows.extend(Color::ALL.chunks(3).map(|colors| Row::Widgets(colors.iter().map(swatch).collect())));
        let tip = if level.tip.is_empty() { said::NO_TIP.into() } else { level.tip.clone() };
        let puzzle = Widget::new(Look::Toggle(level.is_puzzle), said::PUZZLE, Order::TogglePuzzle.into());
        rows.extend(
            [puzzle, value(None, said::TIP, tip, Order::Type(Field::Tip))]
                .map(|widget| Row::Widgets(vec![widget])),
        );
        rows
    }

    fn goal_rows(&self) -> Vec<Row<Action>> {
        let level = &self.desk.level;
        let mut rows = vec![self.dial_row(Dial::Moves, None)];
        for goal in Goal::all_of(level.goals).take(MOST_GOALS) {
            let art = Some(art_of_goal(goal));
            let remove = Order::Step(Dial::Goal(goal), false);
            rows.push(match goal.step() {
                Some(_) => self.dial_row(Dial::Goal(goal), art),
                None => Row::Widgets(vec![
                    value(art, said::goal(goal), goal.at_start(level).to_string(), Action::Stay),
                    icon(Icon::Bin, said::drop_goal(goal), remove.into()),
                ]),
            });
        }
        rows.extend(
            (rows.len() <= MOST_GOALS).then(|| quiet_row(said::ADD_GOAL, open(WorkshopCard::AddGoal))),
        );
        rows
    }

    fn offer_rows(&self) -> Vec<Row<Action>> {
        let offer =
            |&goal: &Goal| faced(Face::Captioned(art_of_goal(goal)), said::goal(goal), Order::AddGoal(goal));
        let goals = Goal::on_offer(&self.desk.level);
        // As even as they can be, so that no goal stands alone in the last row.
        let rows = goals.len().div_ceil(MOST_GOALS_A_ROW).max(1);
        let starts = |row: usize| (row * goals.len()).div_ceil(rows);
        (0..rows)
            .map(|row| &goals[starts(row)..starts(row + 1)])
            .filter(|goals| !goals.is_empty())
            .map(|goals| Row::Widgets(goals.iter().map(offer).collect()))
            .collect()
    }

    fn difficulty_rows(&self) -> Vec<Row<Action>> {
        let level = &self.desk.level;
        let mut rows = vec![Row::Figure(Figure::Gauge(Rc::clone(&self.judge.gauge)))];
        if level.goals.exist() && !level.is_puzzle && !self.judge.doubts.is_faulty {
            rows.push(Row::Note(if self.tuning.is_some() { said::TUNING } else { said::SET_FOR }.into()));
            rows.push(Row::Widgets(
                Aim::ALL.map(|aim| quiet(said::aim(aim), Order::Tune(aim).into())).into(),
            ));
        }
        rows.push(self.dial_row(Dial::Moves, None));
        rows
    }

    fn brush_rows(&self) -> Vec<Row<Action>> {
        let gift = self.desk.kit.well(0).piece;
        let mut rows = Vec::new();
        if self.desk.brush == Brush::Well {
            rows.push(self.dial_row(Dial::Gift, Some(gift.into())));
            rows.extend([Dial::GiftEvery, Dial::GiftCount].map(|dial| self.dial_row(dial, None)));
        }
        if self.desk.brush == Brush::Fuse || gift.fuse().is_some() {
            rows.push(self.dial_row(Dial::FuseCount, None));
        }
        rows
    }
}
