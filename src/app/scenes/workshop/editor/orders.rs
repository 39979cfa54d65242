//! What the editor's buttons do.

use std::rc::Rc;

use super::{Editor, Hint};
use crate::app::action::{Action, Card};
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::order::{Field, Order, WorkshopCard};
use crate::app::workshop::{self, share, typing};
use crate::save::{Place, Travel};
use crate::session::Session;
use crate::sound::Sound;
use crate::words::{self, Message, workshop as said};
use crate::workshop::{Brush, Dial, GROUPS, Tuning, palette, set_puzzle, toggle_color};

impl Editor {
    pub(super) fn carry_out(&mut self, order: Order, context: &mut Context) -> Action {
        let level = Rc::clone(&self.desk.level);
        match order {
            Order::Play if self.judge.doubts.is_faulty => return self.list_doubts(),
            Order::Play => {
                let session = Session::new(None, level, context.seed_for(None));
                return workshop::play(session, Place::Editor(self.desk.id), context);
            }
            Order::ShareLink | Order::CopyCode | Order::CopyFile => {
                return share::send(order, &level, context);
            }
            Order::Choose(brush) => return self.choose(brush, context),
            Order::MoreBrushes => {
                self.desk.group = (self.first_group() + self.layout.groups) % GROUPS;
                context.say(said::brush(palette()[self.desk.group][0]).0);
            }
            Order::Travel(travel) => self.travel(travel, context),
            Order::Mirror => {
                self.desk.is_mirrored ^= true;
                self.switch(said::MIRROR, self.desk.is_mirrored, said::MIRROR_MEANS, context);
            }
            Order::Heat => {
                self.desk.shows_heat ^= true;
                self.switch(said::HEAT_MAP, self.desk.shows_heat, said::HEAT_MEANS, context);
            }
            Order::Step(dial, is_up) => self.turn(dial, dial.stepped(is_up, &level, self.desk.kit), context),
            Order::Type(field) => {
                let text = match field {
                    Field::Name => level.name.clone(),
                    Field::Tip | Field::Number => level.tip.clone(),
                    Field::Dial(dial) => dial.value(&level, self.desk.kit).to_string(),
                };
                return typing::ask(field, text, context);
            }
            Order::Typed => {
                self.take_typing(context);
                return typing::finish(context);
            }
            Order::ToggleColor(color) => {
                if self.edit(context, &mut |level| toggle_color(level, color)) {
                    let is_on = self.desk.level.colors.contains(&color);
                    context.say(words::say_setting(words::color_name(color), words::on_or_off(is_on)));
                }
            }
            Order::TogglePuzzle => {
                self.edit(context, &mut |edited| set_puzzle(edited, !level.is_puzzle));
                context.say(words::say_setting(said::PUZZLE, words::on_or_off(self.desk.level.is_puzzle)));
            }
            Order::AddGoal(goal) => {
                self.edit(context, &mut |level| goal.add_to(level));
                context.sound(Sound::GoalMet);
                context.say(words::goal_line(&self.desk.level));
                // This closes the list of goals, if that is where it was chosen.
                return Action::Close;
            }
            Order::Tune(aim) => {
                self.tuning = Some(Tuning::new(&level, aim));
                self.is_tuned = false;
                context.say(said::TUNING);
            }
            Order::New
            | Order::BringBack
            | Order::StepBuiltIn(_)
            | Order::StepSeries(_)
            | Order::EditCopy
            | Order::Keep
            | Order::Delete => {}
        }
        Action::Refresh
    }

    pub(super) fn list_doubts(&self) -> Action {
        let doubts = &self.judge.doubts;
        let heading = if doubts.is_faulty { said::FAULTS } else { said::WARNINGS };
        Action::Open(Card::Notice(heading, doubts.lines.join("\n")))
    }

    fn travel(&mut self, travel: Travel, context: &mut Context) {
        let has_moved = context.save.shelf.travel(self.desk.id, travel);
        let is_undo = travel == Travel::Undo;
        match self.saved_level(context).filter(|_| has_moved) {
            Some(level) => {
                self.show(level);
                context.request(Effect::Save);
                context.say(if is_undo { said::UNDONE } else { said::REDONE });
            }
            None => context.tell(if is_undo { said::NOTHING_TO_UNDO } else { said::NOTHING_TO_REDO }),
        }
    }

    fn choose(&mut self, brush: Brush, context: &mut Context) -> Action {
        let was_chosen = std::mem::replace(&mut self.desk.brush, brush) == brush;
        self.anchor = None;
        if was_chosen && matches!(brush, Brush::Fuse | Brush::Well) {
            return workshop::open(WorkshopCard::Brush);
        }
        self.hint = Some(Hint::Brush);
        context.say(said::brush_hint(brush));
        Action::Steer
    }

    fn switch(&mut self, name: Message, is_on: bool, meaning: Message, context: &mut Context) {
        context.say(words::say_setting(name, words::on_or_off(is_on)));
        self.hint = is_on.then_some(Hint::Switch(meaning));
    }

    fn turn(&mut self, dial: Dial, value: u64, context: &mut Context) {
        let mut kit = self.desk.kit;
        self.edit(context, &mut |level| dial.set(value, level, &mut kit));
        self.desk.kit = kit;
        context.say(words::say_setting(
            said::dial(dial),
            said::dial_value(dial, dial.value(&self.desk.level, kit)),
        ));
    }

    fn take_typing(&mut self, context: &mut Context) {
        let text = context.typing.text.clone();
        match context.typing.field {
            Field::Name => _ = self.edit(context, &mut |level| level.name.clone_from(&text)),
            Field::Tip => _ = self.edit(context, &mut |level| level.tip.clone_from(&text)),
            Field::Dial(dial) => {
                typing::number(context).into_iter().for_each(|value| self.turn(dial, value, context))
            }
            Field::Number => {}
        }
    }
}
