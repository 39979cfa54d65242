//! The card on which a built-in level is picked, to start from a copy of it.

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::order::{Field, Order};
use crate::app::rows::{Rows, primary};
use crate::app::workshop::rows::{stepper, value};
use crate::app::workshop::{self, typing};
use crate::catalog::{Campaign, Date, GameName, puzzles};
use crate::view::page::Row;
use crate::view::workshop::Figure;
use crate::words::{self, workshop as said};

const DAILY_BOARDS: usize = 14;

#[derive(Default)]
pub struct Picker {
    series: usize,
    index: usize,
}

fn all_series(context: &Context) -> Vec<(&'static str, Vec<GameName>)> {
    let levels = |campaign: Campaign| campaign.numbers().map(|number| campaign.game(number)).collect();
    let mut all = Vec::from(Campaign::ALL.map(|campaign| (words::campaign_name(campaign), levels(campaign))));
    all.push((words::puzzles::PUZZLES.text(), (1..=puzzles::COUNT).map(GameName::Puzzle).collect()));
    let days = std::iter::successors(Some(context.today()), |&day| Date::next(day));
    all.push((words::DAILY.text(), days.take(DAILY_BOARDS).map(GameName::Daily).collect()));
    all.push((
        said::OTHER_MODES.text(),
        vec![GameName::Zen, GameName::Classic, GameName::Cascade, GameName::Ladder(1)],
    ));
    all
}

impl Picker {
    fn picked(&self, context: &Context) -> (&'static str, GameName) {
        let (series, names) = &all_series(context)[self.series];
        (series, names[self.index.min(names.len() - 1)])
    }

    pub fn rows(&self, context: &Context) -> Rows {
        let (series, name) = self.picked(context);
        let level = words::translated_copy(name.level());
        let title = if level.name.is_empty() { words::game_name(name) } else { level.name.clone() };
        let from = value(None, said::FROM, series.into(), Order::StepSeries(true));
        let number = value(None, said::NUMBER, (self.index + 1).to_string(), Order::Type(Field::Number));
        let body = vec![
            stepper(from, true, [false, true].map(Order::StepSeries)),
            stepper(number, false, [false, true].map(Order::StepBuiltIn)),
            primary(said::EDIT_A_COPY, Order::EditCopy.into()),
        ];
        (vec![Row::Heading(title), Row::Figure(Figure::Board(level.into()))], body)
    }

    pub fn perform(&mut self, order: Order, context: &mut Context) -> Action {
        let all = all_series(context);
        let count = all[self.series].1.len();
        let stepped =
            |place: usize, is_up: bool, count: usize| (place + if is_up { 1 } else { count - 1 }) % count;
        match order {
            Order::StepSeries(is_up) => {
                *self = Self { series: stepped(self.series, is_up, all.len()), index: 0 }
            }
            Order::StepBuiltIn(is_up) => self.index = stepped(self.index, is_up, count),
            Order::Type(field) => return typing::ask(field, (self.index + 1).to_string(), context),
            Order::Typed => {
                self.index = typing::number(context)
                    .map_or(self.index, |number| number.clamp(1, count as u64) as usize - 1);
                return typing::finish(context);
            }
            Order::EditCopy => {
                let level = words::translated_copy(self.picked(context).1.level());
                return workshop::edit_copy(level.into(), context);
            }
            _ => return Action::Stay,
        }
        let (series, name) = self.picked(context);
        context.say(words::joined(series, words::game_name(name)));
        Action::Refresh
    }
}
