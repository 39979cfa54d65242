//! The review of a game: its graph, and each turn with the move played and the better one.
//!
//! It opens on the last position, which has the game's figures in place of a move.

mod comment;

use macroquad::math::{Rect, Vec2};

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::analysis::Analysis;
use crate::app::context::Context;
use crate::app::game_view::{Captions, GameView};
use crate::app::io::Key;
use crate::app::reel::Reel;
use crate::app::rows::{icon, quiet};
use crate::app::scene::{News, Scene, Surroundings};
use crate::board::Move;
use crate::bot::review::{Grade, Verdict};
use crate::formats::json::Json;
use crate::paint::{Canvas, Icon, Tier};
use crate::save::{Bookmark, Origin, Reviewing};
use crate::session::{Session, report};
use crate::sound::Sound;
use crate::view::hud::Aim;
use crate::view::layout::{GameLayout, ReviewLayout};
use crate::view::mechanics::shape_of;
use crate::view::page::{Look, Page, Widget};
use crate::view::review::{self as look, Graph};
use crate::view::tween::progress;
use crate::view::{feel, theme};
use crate::words::{self, review as said};

/// Seconds for which the board rests after a move has been shown, before it goes back.
const LINGER: f32 = 1.1;
/// In pixels. Where labels would be smaller, the next mistake has an icon.
const SMALLEST_LABEL: f32 = 15.0;
const MOVES_FADE_IN: f32 = 0.15;
/// How quickly the graph's marker arrives: the share of its way left after a second is e to the minus this.
const GLIDE: f32 = 22.0;

pub struct Review {
    reel: Reel,
    origin: Origin,
    analysis: Analysis,
    layout: ReviewLayout,
    title: String,
    comment: String,
    /// The turn that the page was built for, and how many had been judged.
    built_for: (usize, usize),
    marker: f32,
    /// Seconds for which the moves have been marked on the board.
    moves_age: f32,
    is_scrubbing: bool,
}

impl Review {
    pub fn new(Reviewing { session, turn, origin }: Reviewing, context: &mut Context) -> Self {
        let reel = Reel::new(session, turn, context);
        let mut review = Self {
            origin,
            analysis: Analysis::of(reel.recorded(), &mut context.analysis),
            layout: ReviewLayout::new(context.host.viewport.safe, shape_of(reel.session().game().level())),
            title: String::new(),
            comment: String::new(),
            built_for: (0, 0),
            marker: reel.turn() as f32,
            moves_age: 0.0,
            is_scrubbing: false,
            reel,
        };
        review.reel.view.playback.skip();
        review.bookmark(context);
        review
    }

    fn bookmark(&self, context: &mut Context) {
        context.bookmark(Some(Bookmark::Review(self.reel.place(self.origin))));
    }

    fn verdict(&self) -> Option<Verdict> {
        self.analysis.findings().verdicts.get(self.reel.turn()).copied()
    }

    /// The move played, and then the better one if there is one. Until it is judged, the first looks like a good one.
    fn moves(&self) -> [Option<(Move, Grade)>; 2] {
        let verdict = self.verdict();
        let grade = verdict.filter(|verdict| !verdict.is_forced).map_or(Grade::Good, |verdict| verdict.grade);
        let better = verdict.filter(|verdict| verdict.grade != Grade::Best);
        [self.reel.next_move().map(|swap| (swap, grade)), better.map(|verdict| (verdict.best, Grade::Best))]
    }

    fn is_marking_moves(&self) -> bool {
        !self.reel.view.is_busy() && !self.reel.is_sidetracked()
    }

    fn say_turn(&self, context: &mut Context) {
        context.say(comment::spoken(&self.reel, &self.analysis.findings()));
    }

    fn wind_to(&mut self, turn: usize, context: &mut Context) -> Action {
        self.reel.wind_to(turn, context);
        self.arrive(context)
    }

    /// It stands at another turn.
    fn arrive(&mut self, context: &mut Context) -> Action {
        self.bookmark(context);
        self.say_turn(context);
        Action::Refresh
    }

    fn step(&mut self, context: &mut Context) -> Action {
        self.reel.step(context);
        // What is said of the new turn must not be cut off by the account of the last.
        self.reel.view.hush();
        self.arrive(context)
    }

    /// Goes round from the last to the first. In a game without mistakes it stops at the inaccuracies.
    fn jump_to_mistake(&mut self, is_forward: bool, context: &mut Context) -> Action {
        let stops = self.reel.moves() + 1;
        let turns =
            (1..=stops).map(|by| (self.reel.turn() + if is_forward { by } else { stops - by }) % stops);
        let findings = self.analysis.findings();
        let is_at_least =
            |turn: usize, grade| findings.verdicts.get(turn).is_some_and(|verdict| verdict.grade >= grade);
        let nearest = |grade| turns.clone().find(|&turn| is_at_least(turn, grade));
        let found = nearest(Grade::Mistake).or_else(|| nearest(Grade::Inaccuracy));
        let none = if findings.summary.is_some() { said::NO_MISTAKES } else { said::NO_MISTAKES_YET };
        drop(findings);
        match found {
            Some(turn) => self.wind_to(turn, context),
            None => Action::Tell(none.into()),
        }
    }

    fn show(&mut self, chosen: Option<(Move, Grade)>, context: &mut Context) -> Action {
        match chosen {
            Some((swap, _)) => self.reel.show(swap, context),
            None => self.say_turn(context),
        }
        Action::Stay
    }

    fn scrub(&mut self, at: Vec2, context: &mut Context) {
        let turn = self.reel.timeline().turn_at(at.x);
        if turn != self.reel.turn() {
            self.reel.wind_to(turn, context);
            context.sound(Sound::Button);
        }
    }

    fn move_buttons(&self) -> Vec<Widget<Action>> {
        let verdict = self.verdict();
        let note =
            |value: fn(Verdict) -> i64| verdict.map(|verdict| said::worth(verdict.measure, value(verdict)));
        let buttons = [
            (said::PLAYED, Command::ShowPlayed, note(|verdict| verdict.value)),
            (said::BETTER, Command::ShowBetter, note(|verdict| verdict.best_value)),
        ];
        let button = |(chosen, (label, command, note)): (Option<(Move, Grade)>, (_, _, Option<String>))| {
            let look =
                if verdict.is_some() { Look::Graded(chosen?.1) } else { chosen.map(|_| Look::Quiet)? };
            Some(Widget::new(look, label, Action::Do(command)).noted(note.unwrap_or_default()))
        };
        self.moves().into_iter().zip(buttons).filter_map(button).collect()
    }

    fn page_state(&self) -> (usize, usize) {
        (self.reel.turn(), self.analysis.judged())
    }
}

/// Whether two buttons with labels fit beside the two that step.
fn has_room_for_words(GameLayout { buttons, .. }: GameLayout) -> bool {
    let room = buttons.w / 2.0 - 1.6 * buttons.h;
    let labels = [said::NEXT_MISTAKE, said::TRY_FROM_HERE, words::SAME_BOARD];
    labels.iter().all(|label| theme::plain(SMALLEST_LABEL).width(label.text()) <= room)
}

impl Scene for Review {
    fn name(&self) -> &'static str {
        "review"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        self.layout =
            ReviewLayout::new(context.host.viewport.safe, shape_of(self.reel.session().game().level()));
        self.reel.view.layout = self.layout.game;
        self.reel.track = self.layout.graph;
        self.title = words::joined(said::REVIEW, words::title(self.reel.recorded()));
        self.comment = comment::shown(&self.reel, &self.analysis.findings());
        self.built_for = self.page_state();

        let ReviewLayout { game, back, moves, .. } = self.layout;
        let mut page = Page::default();
        page.widgets.push(icon(Icon::Back, words::BACK, self.back()).at(back));
        // They keep their places from turn to turn, so that one can be tapped again and again.
        let (practise, command) = if self.reel.position().game().is_over() {
            (words::SAME_BOARD, Command::Practise)
        } else {
            (said::TRY_FROM_HERE, Command::TryFromHere)
        };
        let mut buttons = Vec::from(Reel::step_buttons());
        let onward = if has_room_for_words(game) { Look::Primary } else { Look::Icon(Icon::NextMistake) };
        buttons.push(Widget::new(onward, said::NEXT_MISTAKE, Action::Do(Command::NextMistake)));
        buttons.push(quiet(practise, Action::Do(command)));
        page.add_widgets(buttons, game.buttons, 6.0 * game.unit);
        // These come and go, so they are last: the focus stays on the button that is being pressed.
        page.add_widgets(self.move_buttons(), moves, 6.0 * game.unit);
        page
    }

    fn back(&self) -> Action {
        let recorded = || self.reel.recorded().clone();
        match self.origin {
            Origin::Result => Action::Go(Destination::Result(recorded().into())),
            Origin::Replay | Origin::Par => Action::watch(recorded(), self.origin),
            Origin::Recent => Action::Go(Destination::Recent),
        }
    }

    /// The board and the graph leave the landmark no room, so it lies behind them as in the menus.
    fn vista(&self, context: &Context) -> Option<Rect> {
        let safe = context.host.viewport.safe;
        Some(Rect { h: 0.45 * safe.h, ..safe })
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let game = self.reel.session().game();
        let motion = around.context.motion();
        let recorded = self.reel.recorded();
        let best = recorded.name.map_or(0, |name| around.context.save.records.get(name).best);
        let aim = Aim::Best(best.max(recorded.score()));
        let captions = Captions { title: &self.title, message: &self.comment, aim, is_replay: false };
        around.dim_landscape(canvas);
        self.reel.draw(canvas, captions, around);

        let findings = self.analysis.findings();
        let glass = look::glass_of(around.backdrop, around.shows_cursor);
        let GameLayout { board, unit, .. } = self.layout.game;
        let timeline = self.reel.timeline();
        Graph { timeline, findings: &findings, marker: self.marker, unit, glass }.draw(canvas);
        let pen = canvas.save();
        canvas.tier(Tier::Overlay);
        canvas.fade(progress(self.moves_age, MOVES_FADE_IN));
        let sway = around.ambient.wave(1.3, 0.0) * motion.amount();
        match self.moves() {
            _ if around.is_covered || !self.is_marking_moves() => {}
            [Some(played), Some(better)] => {
                look::draw_moves(canvas, board, game.grid().cells(), &[played, better], sway)
            }
            [Some(played), None] => look::draw_moves(canvas, board, game.grid().cells(), &[played], sway),
            [None, _] => {}
        }
        canvas.restore(pen);
        if self.reel.next_move().is_none() {
            look::draw_figures(canvas, self.layout.moves, &findings, theme::glass(around.backdrop));
        }
    }

    fn advance(&mut self, dt: f32, cards: &[Card], context: &mut Context) -> Action {
        if !cards.is_empty() {
            return Action::Stay;
        }
        self.reel.advance(dt, context);
        if self.reel.is_sidetracked() && self.reel.view.has_rested_for(LINGER) {
            self.reel.wind_to(self.reel.turn(), context);
        }
        self.moves_age =
            if self.is_marking_moves() { (self.moves_age + dt).min(feel::LONGEST_FRAME) } else { 0.0 };
        let goal = self.reel.turn() as f32;
        let way = (self.marker - goal) * (-GLIDE * dt).exp() * context.motion().amount();
        self.marker = goal + if way.abs() < 0.01 { 0.0 } else { way };

        let (turn, judged) = self.page_state();
        if (self.built_for.1..judged).contains(&turn) && !self.is_scrubbing {
            self.say_turn(context);
        }
        if self.built_for == (turn, judged) { Action::Stay } else { Action::Refresh }
    }

    fn think(&mut self) -> bool {
        self.analysis.think()
    }

    fn is_active(&self) -> bool {
        !self.is_marking_moves() || self.built_for.1 <= self.reel.moves()
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        match command {
            Command::Step => self.step(context),
            Command::StepBack => self.wind_to(self.reel.turn().saturating_sub(1), context),
            Command::NextMistake => self.jump_to_mistake(true, context),
            Command::ShowPlayed => self.show(self.moves()[0], context),
            Command::ShowBetter => self.show(self.moves()[1], context),
            Command::Practise => {
                self.wind_to(0, context);
                Action::Do(Command::TryFromHere)
            }
            Command::TryFromHere => context.start(self.reel.position().practice_from_here()),
            _ => Action::Stay,
        }
    }

    fn introduce(&self, context: &mut Context) {
        context.say(&self.title);
        self.say_turn(context);
        context.say(said::HOW_KEYS_WORK);
    }

    fn catch_up(&mut self, _: &mut Context) -> News {
        News::None
    }

    fn game(&self) -> Option<(&Session, &GameView)> {
        Some((self.reel.session(), &self.reel.view))
    }

    fn review(&self) -> Option<Json> {
        Some(report::review(&self.analysis.findings()).with("turn", self.reel.turn() as u64))
    }

    fn has_cursor(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Option<Action> {
        match key {
            Key::Down => Some(Action::Do(Command::NextMistake)),
            Key::Up => Some(self.jump_to_mistake(false, context)),
            Key::Confirm => Some(Action::Do(Command::ShowPlayed)),
            Key::Hint => Some(Action::Do(Command::ShowBetter)),
            _ => Reel::step_for(key),
        }
    }

    fn press(&mut self, at: Vec2, context: &mut Context) -> bool {
        self.is_scrubbing = self.layout.graph.contains(at);
        if self.is_scrubbing {
            self.scrub(at, context);
        } else if self.reel.is_sidetracked() {
            self.reel.wind_to(self.reel.turn(), context);
        } else if !self.reel.cut_short(context) && self.is_marking_moves() {
            let is_touched =
                |&(swap, _): &(Move, Grade)| look::rect_of(self.layout.game.board, swap).contains(at);
            if let Some((swap, _)) = self.moves().into_iter().flatten().rfind(is_touched) {
                self.reel.show(swap, context);
            }
        }
        self.is_scrubbing
    }

    fn drag(&mut self, at: Vec2, context: &mut Context) -> bool {
        self.scrub(at, context);
        true
    }

    fn release(&mut self, at: Vec2, context: &mut Context) -> Action {
        self.is_scrubbing = false;
        self.scrub(at, context);
        self.arrive(context)
    }

    fn cancel_drag(&mut self) {
        self.is_scrubbing = false;
    }
}
