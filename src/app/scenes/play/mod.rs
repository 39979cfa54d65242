//! The player's own game: it hands their moves to the rules, saves them, and has them shown.

mod clock;
mod daily_result;
mod hand;
mod hints;
mod pause;
mod puzzle;
mod result;
mod target;
mod verdict;

use macroquad::math::Vec2;

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::daily;
use crate::app::game_view::{Captions, GameView};
use crate::app::io::{Effect, Key};
use crate::app::rows::Rows;
use crate::app::scene::{News, Scene, Surroundings};
use crate::board::{Cell, Move, Refusal};
use crate::formats::level_file;
use crate::paint::Canvas;
use crate::save::Place;
use crate::session::{Purpose, Series, Session};
use crate::sound::Sound;
use crate::view::gems::Marks;
use crate::view::page::Page;
use crate::words;
use hand::{Hand, Swipe};
use hints::Hints;
use target::Target;

pub struct Play {
    session: Session,
    view: GameView,
    hand: Hand,
    hints: Hints,
    target: Target,
    title: String,
    /// Shown before the first move, and while the hand teaches.
    tip: String,
    /// Replaces the tip for good once a goal cannot be met.
    warning: Option<String>,
    /// The buttons were laid out for a puzzle's dead end.
    offers_undo: bool,
}

impl Play {
    /// Puts the game in its slot.
    pub fn new(session: Session, context: &mut Context) -> Self {
        let session = daily::admit(session, context);
        context.save.put(&session);
        context.request(Effect::Save);
        Self::showing(session, context)
    }

    /// Comes back to a game that has ended, with no fanfare: its result opens at once.
    pub fn ended(session: Session, context: &mut Context) -> Self {
        let mut view = GameView::at_rest(&session, context);
        view.ending.give_way();
        Self { view, ..Self::showing(session, context) }
    }

    fn showing(session: Session, context: &mut Context) -> Self {
        // Pieces that poured in again would be free time to think.
        let is_timed = session.blitz().is_some();
        let is_resumed = is_timed && (session.is_begun() || session.thought_ms() > 0);
        let mut view =
            if is_resumed { GameView::at_rest(&session, context) } else { GameView::new(&session, context) };
        if is_timed && !is_resumed {
            view.hud.announce(words::blitz::READY);
        }
        let mut play = Self {
            view,
            hand: Hand::new(session.game().grid()),
            hints: Hints::new(&session),
            target: Target::new(&session, &context.save.records),
            title: words::title_and_purpose(&session),
            tip: words::opening_line(&session),
            warning: None,
            offers_undo: false,
            session,
        };
        play.check_goals_can_be_met();
        if play.session.is_puzzle() && !play.session.is_begun() {
            play.show_if_crowded_out(&play.session.game().level().tip, context);
        }
        play
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn selected(&self) -> Option<Cell> {
        self.hand.selected()
    }

    pub fn has_kept_swipe(&self) -> bool {
        self.view.playback.waiting_swaps().next().is_some()
    }

    /// Plays the swap at once, whatever is being shown.
    pub fn swap_now(&mut self, swap: Move, context: &mut Context) -> Result<(), Refusal> {
        self.skip(context);
        self.hand.drop_everything(&mut self.view);
        self.swap(Swipe { swap, lean: Vec2::ZERO }, context)
    }

    /// The board must be at rest.
    fn swap(&mut self, Swipe { swap, lean }: Swipe, context: &mut Context) -> Result<(), Refusal> {
        let score_before = self.session.score();
        let stored_ms = self.session.thought_ms();
        self.session.think(self.thought_ms(), &mut ());
        let played = self.view.play(&mut self.session, swap, lean, context);
        played.inspect_err(|_| self.session.think(stored_ms, &mut ()))?;
        let medal = target::medal_reached(&self.session, score_before..self.session.score(), context);
        self.view.say_when_settled(medal.unwrap_or_default());
        self.hand.follow_board(&mut self.view);
        self.hints.follow(swap);
        self.check_goals_can_be_met();
        self.keep_turn(context);
        Ok(())
    }

    /// Stores the game as a turn has left it, or records it if that was the last.
    fn keep_turn(&mut self, context: &mut Context) {
        context.count_turn(&self.session, self.view.events());
        if self.session.has_ended() {
            context.save.finish(&self.session, context.today());
            context.request(Effect::Save);
            self.view.ending.expect(verdict::of(&self.session, context));
        } else {
            self.store(context);
        }
    }

    fn offer(&mut self, swipe: Option<Swipe>, context: &mut Context) {
        let Some(swipe) = swipe else { return };
        if self.view.is_busy() || self.has_kept_swipe() {
            self.view.answer_early(self.session.game(), swipe.swap, swipe.lean, context);
        } else {
            // A refusal is shown and said where it happens.
            let _ = self.swap(swipe, context);
        }
    }

    fn store(&self, context: &mut Context) {
        context.save.put(&self.session);
        context.request(Effect::Save);
    }

    /// Leaves alone any other game that another window has put there.
    fn empty_slot(&self, context: &mut Context) {
        if context.save.games.in_slot_of(&self.session) == Some(&self.session) {
            context.save.games.empty_slot_of(&self.session);
            context.request(Effect::Save);
        }
    }

    fn check_goals_can_be_met(&mut self) {
        let game = self.session.game();
        self.warning = if self.session.is_puzzle() {
            (game.is_over() && !self.session.is_won()).then(|| words::puzzles::dead_end(game.state()).into())
        } else {
            let lost = game.level().out_of_reach(game.grid()).filter(|_| !game.is_over());
            lost.map(|(blocker, _)| words::out_of_reach(blocker))
        };
        self.view.say_when_settled(self.warning.as_deref().unwrap_or_default());
    }

    /// Cuts short whatever is being shown.
    fn skip(&mut self, context: &mut Context) {
        if self.view.skip(context) {
            self.settle(context);
        }
    }

    /// Whether the finale or the ending is being shown, which a tap cuts short.
    fn is_ending(&self) -> bool {
        !self.has_just_run_out() && (self.view.playback.is_in_finale() || self.view.ending.has_begun())
    }

    fn skip_to_result(&mut self, context: &mut Context) {
        self.skip(context);
        self.view.ending.give_way();
    }

    /// The board has just come to rest.
    fn settle(&mut self, context: &mut Context) {
        self.hand.follow_board(&mut self.view);
        if self.session.has_ended() {
            self.hand.drop_everything(&mut self.view);
            self.view.conclude(verdict::of(&self.session, context), self.session.game(), context);
        } else if self.shows_dead_end() {
            self.announce_dead_end(context);
        }
    }

    /// Once the result has been seen, a reload need not bring the game back.
    fn show_result(&mut self, context: &mut Context) -> Action {
        self.skip_to_result(context);
        self.empty_slot(context);
        Action::Open(Card::Result)
    }

    fn ask_for_hint(&mut self, context: &mut Context) {
        if self.session.has_ended() {
            return;
        }
        if self.is_on_the_clock() {
            return context.say(words::blitz::NO_HINTS);
        }
        if self.session.is_puzzle() {
            // A kept swipe would lead away from the position that is being searched.
            self.hand.drop_everything(&mut self.view);
        }
        self.hints.ask(&self.session);
        if !std::mem::replace(&mut self.session.is_hinted, true) {
            self.store(context);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(swap) = self.session.undo() else {
            context.sound(Sound::Refuse);
            return context.tell(words::NOTHING_TO_UNDO);
        };
        self.show_earlier_position(context);
        [swap.from, swap.to].into_iter().for_each(|cell| self.view.playback.wobble(cell));
        context.say(&words::say_undone(swap));
        context.say(&words::say_standing(self.session.game()));
    }

    /// Moves have been taken back.
    fn show_earlier_position(&mut self, context: &mut Context) {
        self.store(context);
        self.view = GameView::at_rest(&self.session, context);
        self.hand.drop_everything(&mut self.view);
        self.hints = Hints::new(&self.session);
        self.check_goals_can_be_met();
        context.sound(Sound::Swap);
    }

    /// The same level: on the same board for a challenge, for practice and for the Daily, and otherwise on a new one.
    fn restart(&mut self, context: &mut Context) -> Action {
        if self.session.is_puzzle() && !self.session.has_ended() {
            self.restart_puzzle(context);
            return Action::Close;
        }
        self.empty_slot(context);
        if self.session.is_part_of(Series::Run) {
            context.save.end_ladder_run();
            return Action::Go(Destination::Deal(context.save.ladder_game()));
        }
        if let Some(tried) =
            context.review_behind(&self.session).and_then(|review| review.session.rewound(review.turn))
        {
            return context.start(tried.practice_from_here());
        }
        context.start(match self.session.purpose {
            Purpose::Challenge | Purpose::Practice => self.session.dealt_again(),
            Purpose::Counted | Purpose::Linked => {
                self.session.dealt_with(context.seed_for(self.session.name))
            }
        })
    }

    fn leave(&mut self, context: &mut Context) -> Action {
        if let Some(review) = context.review_behind(&self.session).cloned() {
            self.empty_slot(context);
            return Action::Go(Destination::Review(review.into()));
        }
        // A board that was only looked at is no unfinished game, except in a run, where it must not be redealt.
        let is_in_run = self.session.is_part_of(Series::Run) && context.save.ladder_rung() > 1;
        let is_a_test = matches!(context.workshop.place_behind(&self.session), Some(Place::Editor(_)));
        let holds_a_hint = self.session.is_puzzle() && self.session.is_hinted;
        if is_a_test || (!self.session.is_begun() && !is_in_run && !holds_a_hint) {
            self.empty_slot(context);
        }
        self.way_out(context)
    }

    fn way_out(&self, context: &Context) -> Action {
        if let Some(place) = context.workshop.place_behind(&self.session) {
            return Action::Go(Destination::Workshop(place.clone()));
        }
        Action::Go(match self.session.place() {
            Some((campaign, level)) => Destination::Map(campaign, Some(level)),
            None if self.session.is_part_of(Series::Packs) => {
                Destination::Puzzles(self.session.name.and_then(|name| name.puzzle()))
            }
            None => Destination::Title,
        })
    }

    /// The level file at `path` was saved again. A faulty one leaves the last good level in play.
    pub fn reload_level(
        &mut self,
        path: &str,
        bytes: &Result<Vec<u8>, String>,
        context: &mut Context,
    ) -> Action {
        if self.session.name.is_some() {
            return Action::Stay;
        }
        let read = |bytes: &Vec<u8>| level_file::check(path, bytes).map_err(|faults| faults.to_string());
        match bytes.as_ref().map_err(String::clone).and_then(read) {
            Ok(level_file::Checked { level, warnings }) => {
                self.empty_slot(context);
                context.tell(warnings.as_ref().map_or(words::LEVEL_RELOADED.into(), words::level_warnings));
                Action::play(Session::new(None, level, self.session.seed))
            }
            Err(message) => Action::Open(Card::Notice(words::LEVEL_IS_FAULTY, message)),
        }
    }

    fn wants_nudges(&self, context: &Context) -> bool {
        // The simplest move of a puzzle is most often its trap.
        let is_free = !self.is_on_the_clock() && !self.session.is_puzzle();
        context.save.settings.idle_hints && !self.session.has_ended() && is_free
    }

    pub fn marks(&self, shows_cursor: bool) -> Marks {
        let hint = self.hints.shown().filter(|_| !self.view.is_busy());
        let marks = self.hand.marks(&self.view, shows_cursor && !self.session.has_ended());
        let picked = marks.picked().filter(|_| !self.view.is_busy());
        let aim = picked.and_then(|from| Some(Move { from, to: self.session.game().firefly_target(from)? }));
        Marks { hint, aim, ..marks }
    }

    fn message(&self) -> &str {
        match &self.warning {
            Some(_) if self.session.is_puzzle() && !self.offers_undo => "",
            Some(warning) => warning,
            None if self.view.playback.is_in_finale() && self.session.blitz().is_none() => {
                words::TAP_TO_SKIP_FINALE
            }
            None if self.view.is_dragging_on() => words::TAP_TO_SKIP,
            None if self.hints.is_teaching() || !self.session.is_begun() => &self.tip,
            None => "",
        }
    }
}

impl Scene for Play {
    fn name(&self) -> &'static str {
        "game"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        self.view.resize(context.host.viewport.safe);
        self.offers_undo = self.shows_dead_end();
        if self.session.is_puzzle() {
            self.puzzle_buttons()
        } else {
            pause::game_buttons(&self.session, &self.view.layout)
        }
    }

    fn back(&self) -> Action {
        Action::Do(Command::Pause)
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let aim = self.target.shown(&self.session, self.view.playback.shown().score, around.context);
        let captions = Captions { title: &self.title, message: self.message(), aim, is_replay: false };
        let marks = (!around.is_covered).then(|| self.marks(around.shows_cursor));
        self.view.draw(
            canvas,
            self.session.game().level(),
            marks,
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
        if let Some(cheer) = self.target.cheer(&self.session, scores, context) {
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
            Command::UndoAll if self.session.is_puzzle() && !self.session.has_ended() => {
                self.restart_puzzle(context)
            }
            Command::Undo if self.session.has_undo() && !self.session.has_ended() => self.undo(context),
            _ => {}
        }
        Action::Stay
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        match card {
            Card::Pause => Some(pause::rows(&self.session, context)),
            Card::Result if self.session.is_puzzle() => Some(puzzle::result_rows(&self.session, context)),
            Card::Result => Some(result::rows(&self.session, self.target.best_before(), context)),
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
        context.say(&context.par.of(&self.session).marks.map(words::daily::say_marks).unwrap_or_default());
        context.say(&self.session.par().map(words::puzzles::par).unwrap_or_default());
        context.say(self.warning.as_deref().unwrap_or_default());
        context.say(if context.is_saving { "" } else { words::NOT_SAVING });
        context.say(&words::say_clock(&self.session));
        context.say(if self.is_on_the_clock() { words::blitz::HOW_KEYS_WORK } else { words::HOW_KEYS_WORK });
        context.say(if self.session.has_undo() { words::HOW_UNDO_WORKS } else { "" });
        context.say(if self.session.is_puzzle() { words::puzzles::HOW_KEYS_WORK } else { "" });
        context.say(&words::say_cell(game.level(), game.state(), self.hand.cursor()));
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
                context.say(&words::say_clock(&self.session));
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

#[cfg(test)]
impl Play {
    pub fn hint(&self) -> Option<crate::view::gems::Hint> {
        self.hints.shown()
    }
}
