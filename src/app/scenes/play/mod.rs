//! The player's own game: it hands their moves to the rules, saves them, and has them shown.

mod chase;
mod clock;
mod daily_result;
mod hand;
mod hints;
mod leaving;
mod pause;
mod puzzle;
mod result;
mod scene;
mod verdict;

use macroquad::math::Vec2;

use crate::app::action::{Action, Card};
use crate::app::context::Context;
use crate::app::daily;
use crate::app::game_view::GameView;
use crate::app::io::Effect;
use crate::board::{Cell, Move, Refusal};
use crate::session::{Hinting, Session};
use crate::sound::Sound;
use crate::view::gems::Highlights;
use crate::words;
use chase::Chase;
use hand::{Hand, Swipe};
use hints::Hints;

pub struct Play {
    session: Session,
    view: GameView,
    hand: Hand,
    hints: Hints,
    chase: Chase,
    title: String,
    /// Shown before the first move, and while the hand teaches.
    tip: String,
    /// Replaces the tip for good once a goal cannot be met.
    warning: Option<&'static str>,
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
        let is_timed = session.mode().has_clock;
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
            chase: Chase::new(&session, &context.save.records),
            title: String::new(),
            tip: String::new(),
            warning: None,
            offers_undo: false,
            session,
        };
        play.check_goals_can_be_met();
        if !play.session.is_begun() {
            play.show_if_crowded_out(words::tip(&play.session), context);
        }
        play
    }

    #[cfg(test)]
    pub fn announce(&mut self, banner: &str) {
        self.view.hud.announce(banner);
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
        let medal = chase::medal_reached(&self.session, score_before..self.session.score(), context);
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

    /// In the language of the moment, which Settings can change under a game.
    fn write_captions(&mut self) {
        self.title = words::title_and_purpose(&self.session);
        self.tip = words::opening_line(&self.session);
        self.warning = self.warning.and_then(|_| warning_for(&self.session));
    }

    fn check_goals_can_be_met(&mut self) {
        self.warning = warning_for(&self.session);
        self.view.say_when_settled(self.warning.unwrap_or_default());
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
        match self.session.mode().hinting {
            Hinting::Never => return context.say(words::blitz::NO_HINTS),
            // A kept swipe would lead away from the position that is being searched.
            Hinting::Solution => self.hand.drop_everything(&mut self.view),
            Hinting::Expert | Hinting::Simplest => {}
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
        context.say(words::say_undone(swap));
        context.say(words::say_standing(self.session.game()));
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

    fn wants_nudges(&self, context: &Context) -> bool {
        context.save.settings.idle_hints && self.session.mode().has_nudges() && !self.session.has_ended()
    }

    pub fn highlights(&self, shows_cursor: bool) -> Highlights {
        let hint = self.hints.shown().filter(|_| !self.view.is_busy());
        let highlights = self.hand.highlights(&self.view, shows_cursor && !self.session.has_ended());
        let picked = highlights.picked().filter(|_| !self.view.is_busy());
        let aim = picked.and_then(|from| Some(Move { from, to: self.session.game().firefly_target(from)? }));
        Highlights { hint, aim, ..highlights }
    }

    fn message(&self) -> &str {
        match self.warning {
            // A dead end is told of once the board has shown it.
            Some(_) if self.session.game().is_over() && !self.offers_undo => "",
            Some(warning) => warning,
            None if self.view.playback.is_in_finale() && !self.session.mode().has_clock => {
                words::TAP_TO_SKIP_FINALE.text()
            }
            None if self.view.is_dragging_on() => words::TAP_TO_SKIP.text(),
            None if self.hints.is_teaching() || !self.session.is_begun() => &self.tip,
            None => "",
        }
    }
}

/// Why a game that has not ended can no longer be won.
fn warning_for(session: &Session) -> Option<&'static str> {
    let game = session.game();
    if game.is_over() {
        return (!session.has_ended()).then(|| words::puzzles::dead_end(game.state()));
    }
    // Seeing that a goal is lost is a part of a puzzle.
    if session.mode().undoes_to_the_start() {
        return None;
    }
    game.level().out_of_reach(game.grid()).map(|(blocker, _)| words::out_of_reach(blocker))
}

#[cfg(test)]
impl Play {
    pub fn hint(&self) -> Option<crate::view::gems::Hint> {
        self.hints.shown()
    }
}
