//! The editor. Every change is saved, checked and rated as it is made.

mod cards;
mod desk;
mod orders;
mod page;
mod painting;

use std::rc::Rc;

use macroquad::math::Vec2;

use crate::app::action::{Action, Card, Command};
use crate::app::context::Context;
use crate::app::io::{Effect, Key};
use crate::app::order::Order;
use crate::app::rows::Rows;
use crate::app::scene::{News, Scene, Surroundings};
use crate::app::workshop::{self, Judge};
use crate::board::{CELL_SLOTS, Cell, Grid, Level};
use crate::formats::json::Json;
use crate::paint::{Canvas, Landscape, Tier, rgb};
use crate::save::{Kept, Place, Travel};
use crate::view::layout::{BoardFrame, EditorLayout, inset, within};
use crate::view::mechanics::Stage;
use crate::view::page::Page;
use crate::view::tween::{elastic, lerp, progress};
use crate::view::workshop::{draw_doubt, draw_heat, draw_level, draw_ring};
use crate::view::{feel, pointers, theme};
use crate::words::{self, Message, workshop as said};
use crate::workshop::{Brush, Tuning, blank, settled};
use desk::Desk;
use painting::Drag;

/// What the message line says of the tool that was last picked, until the next change.
#[derive(Clone, Copy)]
enum Hint {
    Brush,
    Switch(Message),
}

pub struct Editor {
    desk: Desk,
    layout: EditorLayout,
    judge: Judge,
    tuning: Option<Tuning>,
    /// The tuning has no more to think about.
    is_tuned: bool,
    drag: Option<Drag>,
    /// The first cell of a portal or a conveyor, until the other is chosen.
    anchor: Option<Cell>,
    hint: Option<Hint>,
    /// Seconds since each cell was painted.
    ages: [f32; CELL_SLOTS],
    /// The heat map as it is shown, on its way to what the bots have found.
    heat: [f32; CELL_SLOTS],
    /// The page must be built again.
    is_stale: bool,
}

impl Editor {
    pub fn new(kept: &Kept, context: &Context) -> Self {
        let desk = Desk::of(kept);
        Self {
            layout: EditorLayout::new(context.host.viewport.safe, &desk.level.layout.grid, false),
            judge: Judge::new(&desk.level),
            tuning: None,
            is_tuned: false,
            drag: None,
            anchor: None,
            hint: Some(Hint::Brush),
            ages: [feel::POP; CELL_SLOTS],
            heat: [0.0; CELL_SLOTS],
            is_stale: false,
            desk,
        }
    }

    /// Makes an edit that one undo takes back. True if it changed anything.
    fn edit(&mut self, context: &mut Context, edit: &mut dyn FnMut(&mut Level)) -> bool {
        let mut edited = Level::clone(&self.desk.level);
        edit(&mut edited);
        let changed = self.changed(edited, &self.desk.level, context);
        changed.map(|level| self.commit(level, context)).is_some()
    }

    /// What an edit of `before` comes to, unless that is the level as it stands. One that no level file could hold is
    /// refused with its cause.
    fn changed(&self, edited: Level, before: &Level, context: &mut Context) -> Option<Rc<Level>> {
        let level = settled(edited, before).map_err(|cause| context.tell(cause)).ok()?;
        (level != *self.desk.level).then(|| level.into())
    }

    /// Saves this level as one step of the history.
    fn commit(&mut self, level: Rc<Level>, context: &mut Context) {
        context.save.shelf.rewrite(self.desk.id, Rc::clone(&level));
        context.request(Effect::Save);
        self.show(level);
        self.keep_tools(context);
    }

    fn keep_tools(&self, context: &mut Context) {
        if context.save.shelf.set_tools(self.desk.id, self.desk.tools()) {
            context.request(Effect::Save);
        }
    }

    /// As My levels has it, unless it has been deleted.
    fn saved_level(&self, context: &Context) -> Option<Rc<Level>> {
        context.save.shelf.get(self.desk.id).map(|kept| Rc::clone(&kept.level))
    }

    fn show(&mut self, level: Rc<Level>) {
        let old = std::mem::replace(&mut self.desk.level, Rc::clone(&level));
        for cell in level.layout.grid.cells() {
            if level.layout.differs_in(cell, &old.layout) {
                self.ages[cell.index()] = 0.0;
            }
        }
        self.desk.put_cursor(self.desk.cursor.row(), self.desk.cursor.column());
        self.judge.retry(&level);
        self.tuning = None;
        self.anchor = None;
        self.hint = None;
        self.is_stale = true;
    }

    fn say_cursor(&self, context: &mut Context) {
        context.say(said::say_place(&self.desk.level, self.desk.cursor));
    }

    fn say_fault(&self, context: &mut Context) {
        context.say(self.judge.doubts.lines.first().map_or("", String::as_str));
    }

    fn take_tuning(&mut self, context: &mut Context) {
        let Some(tuning) = self.tuning.take_if(|_| self.is_tuned) else { return };
        self.is_stale = true;
        match tuning.tuned() {
            Some(tuned) => {
                self.edit(context, &mut |level| level.clone_from(&tuned));
                context.tell(said::tuned(&tuned));
            }
            None => context.tell(said::CANNOT_TUNE),
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, around: Surroundings) {
        let frame = self.layout.board;
        let cells = self.desk.level.layout.grid.cells();
        for cell in cells {
            draw_heat(canvas, frame, cell, self.heat[cell.index()]);
        }
        if self.desk.is_mirrored {
            let [top, bottom] = [0.0, 1.0].map(|y| within(frame.tray(), 0.5, y));
            canvas.line(top, bottom, frame.cell * 0.05, theme::GOLD.with_alpha(0.6));
        }
        let color = if self.judge.doubts.is_faulty { rgb(0xff3c5a) } else { theme::DEEP_GOLD };
        for cell in self.judge.doubts.cells & cells {
            draw_doubt(canvas, frame, cell, color, around.ambient);
        }
        self.anchor.into_iter().for_each(|cell| draw_ring(canvas, frame, cell, theme::GREEN));
        if around.shows_cursor {
            pointers::draw_cursor(canvas, frame, self.desk.cursor);
        }
    }
}

impl Scene for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let level = &self.desk.level;
        let has_wells = !level.wells.is_empty() || self.desk.brush == Brush::Well;
        self.layout = EditorLayout::new(context.host.viewport.safe, &level.layout.grid, has_wells);
        self.is_stale = false;
        self.page(context)
    }

    fn back(&self) -> Action {
        Action::Do(Command::Leave)
    }

    fn landscape(&self, _: &Context) -> Landscape {
        super::landscape()
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        around.dim_landscape(canvas);
        let amount = around.context.motion().amount();
        let pop =
            |cell: Cell| 1.0 + 0.4 * amount * (1.0 - elastic(progress(self.ages[cell.index()], feel::POP)));
        let at_rest = Stage::at_rest(&self.desk.level, self.layout.board);
        let stage = Stage { clock: around.ambient, focus: Some(self.desk.cursor), ..at_rest };
        draw_level(canvas, &stage, &pop);
        if !around.is_covered {
            let pen = canvas.save();
            canvas.tier(Tier::Overlay);
            stage.draw_signs(canvas);
            self.draw_marks(canvas, around);
            canvas.restore(pen);
        }
    }

    fn advance(&mut self, dt: f32, _: &[Card], context: &mut Context) -> Action {
        self.take_tuning(context);
        self.is_stale |= self.judge.advance(dt, context);
        let approach = Judge::approach(dt, context);
        let reading = self.judge.appraisal.reading();
        let heat = match self.desk.shows_heat {
            true if reading.casual.is_some() || reading.is_final => self.judge.appraisal.heat(),
            true => self.heat,
            false => [0.0; CELL_SLOTS],
        };
        for index in self.desk.level.layout.grid.cells().into_iter().map(Cell::index) {
            self.ages[index] += dt;
            self.heat[index] = lerp(self.heat[index], heat[index], approach);
        }
        if self.is_stale { Action::Refresh } else { Action::Stay }
    }

    fn think(&mut self) -> bool {
        match &mut self.tuning {
            Some(tuning) => {
                self.is_tuned = !tuning.think();
                !self.is_tuned
            }
            None => self.judge.appraisal.think(),
        }
    }

    fn is_active(&self) -> bool {
        !self.judge.reading().is_final || self.tuning.is_some()
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        self.cancel_drag();
        match command {
            Command::Workshop(order) => {
                let next = self.carry_out(order, context);
                self.keep_tools(context);
                next
            }
            Command::Leave => {
                // A board that was only looked at is no draft.
                if *self.desk.level == blank() {
                    context.save.shelf.discard(self.desk.id);
                    context.request(Effect::Save);
                }
                workshop::go(Place::Shelf)
            }
            _ => Action::Stay,
        }
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        if let &Card::Workshop(card) = card { self.rows(card, context) } else { None }
    }

    fn introduce(&self, context: &mut Context) {
        context.say(words::say_board_size(&self.desk.level.layout.grid));
        self.say_fault(context);
        context.say(said::HOW_KEYS_WORK);
        self.say_cursor(context);
    }

    fn catch_up(&mut self, context: &mut Context) -> News {
        match self.saved_level(context) {
            None => News::GameGone(workshop::go(Place::Shelf)),
            Some(level) if level == self.desk.level => News::None,
            Some(level) => {
                self.show(level);
                News::GameChanged
            }
        }
    }

    fn board(&self) -> Option<(&Grid, BoardFrame)> {
        Some((&self.desk.level.layout.grid, self.layout.board))
    }

    fn workshop(&self) -> Option<Json> {
        Some(self.judge.report(&self.desk.level))
    }

    fn has_cursor(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Option<Action> {
        match key {
            Key::Up | Key::Down | Key::Left | Key::Right => self.steer(key.direction()?, context),
            Key::Confirm => self.paint_at_cursor(context),
            Key::Escape if self.anchor.take().is_some() | self.drag.take().is_some() => self.is_stale = true,
            Key::Undo => return Some(Order::Travel(Travel::Undo).into()),
            Key::Redo => return Some(Order::Travel(Travel::Redo).into()),
            Key::Pause => return Some(Order::Play.into()),
            Key::Hint => return Some(Order::Heat.into()),
            Key::Goals => {
                context.say(words::goal_line(&self.desk.level));
                context.say(said::say_reading(self.judge.reading()));
                self.say_fault(context);
            }
            Key::Escape | Key::Restart | Key::Next | Key::Previous => return None,
        }
        Some(Action::Stay)
    }

    fn press(&mut self, at: Vec2, context: &mut Context) -> bool {
        let reach = inset(self.layout.board.rect, -0.8 * self.layout.board.cell);
        let tray = self.layout.board.tray();
        // A well stands above the board.
        let is_on_board = tray.contains(at) || (self.desk.brush == Brush::Well && reach.contains(at));
        is_on_board && self.drag(at, context)
    }

    fn drag(&mut self, at: Vec2, context: &mut Context) -> bool {
        self.paint_to(self.cell_under(at), context);
        true
    }

    fn release(&mut self, _: Vec2, context: &mut Context) -> Action {
        self.end_stroke(context);
        Action::Refresh
    }

    fn cancel_drag(&mut self) {
        self.drag = None;
    }
}
