//! How a game answers the app: its page, its picture, the passing of time and each input.

use macroquad::math::Vec2;

use super::hand::Swipe;
use super::{Play, pause, puzzle, result};
use crate::app::action::{Action, Card, Command};
use crate::app::context::Context;
use crate::app::game_view::{Captions, GameView};
use crate::app::io::Key;
use crate::app::rows::Rows;
use crate::app::scene::{News, Scene, Surroundings};
use crate::paint::Canvas;
use crate::session::{Series, Session};
use crate::sound::Sound;
use crate::view::page::Page;
use crate::words;

impl Scene for Play {
    fn name(&self) -> &'static str {
        "game"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        self.view.resize(context.host.viewport.safe);
        self.offers_undo = self.shows_dead_end();
        self.write_captions();
        if self.session.mode().undoes_to_the_start() {
            self.puzzle_buttons()
        } else {
            pause::game_buttons(&self.session, &self.view.layout)
        }
    }

    fn back(&self) -> Action {
        Action::Do(Command::Pause)
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let aim = self.chase.shown(&self.session, self.view.playback.shown().score, around.context);
        let captions = Captions { title: &self.title, message: self.message(), aim, is_replay: false };
        let highlights = (!around.is_covered).then(|| self.highlights(around.shows_cursor));
        self.view.draw(
            canvas,
            self.session.game().level(),
            highlights,
            captions,
            around.backdrop,
            around.context.motion(),
        );
    }

    fn advance(&mut self, dt: f32, cards: &[Card], context: &mut Context) -> Action {
        // A card stops the game's clock, except that confetti goes on falling behind the result.
        if !matches!(cards.first(), None | Some(Card::Result)) {
            self.store_clock(context);
            return Action::Stay;
        }
        self.run_clock(dt, context);
        let score_before = self.view.playback.shown().score;
        let has_settled = self.view.advance(dt, self.has_kept_swipe(), &self.session, context);
        self.hand.follow_board(&mut self.view);
        let scores = score_before..self.view.playback.shown().score;
        if let Some(cheer) = self.chase.cheer(&self.session, scores, context) {
            self.view.hud.announce(cheer);
            context.sound(Sound::GoalMet);
        }
        if has_settled {
            self.settle(context);
        }
        if self.session.has_ended() {
            self.view.ending.is_aside = cards.last() == Some(&Card::Board);
            if cards.is_empty() && self.view.ending.is_over() {
                return self.show_result(context);
            }
        } else if !self.view.is_busy() {
            let kept = self.view.playback.waiting_swaps().next();
            match kept {
                Some(swap) => _ = self.swap(Swipe { swap, lean: Vec2::ZERO }, context),
                None => self.hints.advance(dt, &self.session, self.wants_nudges(context), context),
            }
            if let Some(advice) = self.hints.take_advice() {
                self.follow_advice(advice, context);
            }
        }
        if self.offers_undo == self.shows_dead_end() { Action::Stay } else { Action::Refresh }
    }

    fn think(&mut self) -> bool {
        self.hints.think()
    }

    fn is_active(&self) -> bool {
        self.view.is_busy()
            || self.has_kept_swipe()
            || self.session.has_ended()
            || self.hints.is_thinking()
            || self.is_on_the_clock()
    }

    fn next_change(&self, context: &Context) -> Option<f32> {
        self.hints.next_nudge().filter(|_| self.wants_nudges(context))
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        self.store_clock(context);
        match command {
            // A game that is decided has nothing left to pause.
            Command::Pause if self.session.has_ended() => return self.show_result(context),
            Command::Pause => return Action::Open(Card::Pause),
            Command::Restart => return self.restart(context),
            Command::Leave => return self.leave(context),
            Command::Practise => return context.start(self.session.practice()),
            Command::PlayOn => {
                self.session.rival = None;
                return Action::play(self.session.clone());
            }
            Command::Hint => self.ask_for_hint(context),
            Command::UndoAll if self.can_undo_all() => self.undo_all(context),
            Command::Undo if self.session.has_undo() && !self.session.has_ended() => self.undo(context),
            _ => {}
        }
        Action::Stay
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        match card {
            Card::Pause => Some(pause::rows(&self.session, context)),
            Card::Result if self.session.mode().has_score => {
                Some(result::rows(&self.session, self.chase.best_before(), context))
            }
            Card::Result => Some(puzzle::result_rows(&self.session, context)),
            _ => None,
        }
    }

    fn introduce(&self, context: &mut Context) {
        let game = self.session.game();
        for sentence in
            [&self.title, &self.tip, &words::say_standing(game), &words::say_board_size(game.grid())]
        {
            context.say(sentence);
        }
        context.say(context.par.of(&self.session).marks.map(words::daily::say_marks).unwrap_or_default());
        context.say(self.session.par().map(words::puzzles::par).unwrap_or_default());
        context.say(self.warning.unwrap_or_default());
        context.say(if context.is_saving { "" } else { words::NOT_SAVING.text() });
        context.say(words::say_clock(&self.session));
        context.say(if self.is_on_the_clock() { words::blitz::HOW_KEYS_WORK } else { words::HOW_KEYS_WORK });
        context.say(if self.session.has_undo() { words::HOW_UNDO_WORKS.text() } else { "" });
        context.say(if self.can_undo_all() { words::puzzles::HOW_KEYS_WORK.text() } else { "" });
        context.say(words::say_cell(game.level(), game.state(), self.hand.cursor()));
    }

    fn catch_up(&mut self, context: &mut Context) -> News {
        let held = context.save.games.in_slot_of(&self.session).cloned();
        let has_nothing_to_lose = !self.session.is_begun() && !self.session.is_part_of(Series::Run);
        match held {
            _ if self.session.has_ended() => News::None,
            Some(held) if held == self.session => News::None,
            Some(held) => {
                *self = Self::showing(held, context);
                News::GameChanged
            }
            None if has_nothing_to_lose => News::None,
            None => News::GameGone(self.way_out(context)),
        }
    }

    fn game(&self) -> Option<(&Session, &GameView)> {
        Some((&self.session, &self.view))
    }

    fn has_cursor(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Option<Action> {
        let swipe = match key {
            Key::Confirm if self.is_ending() => {
                self.skip_to_result(context);
                None
            }
            Key::Confirm if self.view.is_dragging_on() => {
                self.skip(context);
                None
            }
            Key::Confirm if self.session.has_ended() => None,
            Key::Confirm => self.hand.confirm(&mut self.view, context),
            Key::Up | Key::Down | Key::Left | Key::Right => {
                self.hand.steer(key.direction()?, &mut self.view, context)
            }
            Key::Escape if self.hand.let_go(&mut self.view, context) => None,
            Key::Escape | Key::Pause => return Some(Action::Do(Command::Pause)),
            Key::Hint => return Some(Action::Do(Command::Hint)),
            Key::Undo => return Some(Action::Do(Command::Undo)),
            Key::Restart => return Some(Action::Do(Command::UndoAll)),
            Key::Goals => {
                self.store_clock(context);
                context.say(words::say_clock(&self.session));
                return None;
            }
            Key::Redo | Key::Next | Key::Previous => return None,
        };
        self.hints.stir();
        self.offer(swipe, context);
        Some(Action::Stay)
    }

    fn press(&mut self, at: Vec2, context: &mut Context) -> bool {
        if self.is_ending() {
            self.skip_to_result(context);
        } else if self.session.has_ended() && self.view.is_dragging_on() {
            self.skip(context);
        }
        if self.session.has_ended() {
            return false;
        }
        self.hints.stir();
        self.hand.press(at, &mut self.view, context) || self.view.is_dragging_on()
    }

    fn drag(&mut self, at: Vec2, context: &mut Context) -> bool {
        let swipe = self.hand.drag(at, &mut self.view, context);
        self.offer(swipe, context);
        self.hand.is_dragging() || (swipe.is_none() && self.view.is_dragging_on())
    }

    fn release(&mut self, at: Vec2, context: &mut Context) -> Action {
        // A swipe on resting gems is kept as in any turn, so only a tap skips.
        let swipe = self.hand.drag(at, &mut self.view, context);
        if swipe.is_none() && self.view.is_dragging_on() && self.selected().is_none() {
            self.hand.cancel_drag();
            self.skip(context);
        }
        let swipe = swipe.or_else(|| self.hand.release(at, &mut self.view, context));
        self.offer(swipe, context);
        Action::Stay
    }

    fn cancel_drag(&mut self) {
        self.hand.cancel_drag();
    }
}
