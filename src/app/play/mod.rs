//! A game on the screen: it hands moves to the rules, saves them, and then shows what happened.

mod draw;
mod feedback;
mod hints;
mod input;

use macroquad::math::{Rect, Vec2};

use super::context::Context;
use super::io::{Effect, Haptic};
use super::screens::title_of;
use crate::board::{Cell, Event, Move, Outcome, Refusal};
use crate::catalog::GameName;
use crate::save::Slot;
use crate::session::Session;
use crate::sound::Sound;
use crate::view::board_effects::BoardEffects;
use crate::view::feel::{self, Motion};
use crate::view::gesture::Gesture;
use crate::view::hud::Hud;
use crate::view::layout::GameLayout;
use crate::view::playback::Playback;
use crate::view::tween::Time;
use crate::words;
use hints::Hints;

/// Who makes the moves.
pub enum Driver {
    /// The game is saved in this slot.
    Player(Slot),
    Replay {
        moves: Vec<Move>,
        is_paused: bool,
    },
}

pub struct Play {
    pub session: Session,
    pub driver: Driver,
    pub layout: GameLayout,
    pub is_new_best: bool,
    /// The record, and the score, when this game came on the screen.
    pub best_before: u64,
    score_at_start: u64,
    /// The score of the replay whose board this is.
    pub to_beat: Option<u64>,
    title: String,
    /// Shown before the first move, and while the hand teaches.
    tip: String,
    /// Replaces the tip for good once a goal cannot be met.
    warning: Option<String>,
    playback: Playback,
    effects: BoardEffects,
    hud: Hud,
    hints: Hints,
    gesture: Gesture,
    /// A swipe made during a cascade.
    kept: Option<Move>,
    cursor: Cell,
    selected_at: Time,
    let_go: Option<(Cell, Time)>,
    events: Vec<Event>,
    /// The turn's outcome, said when the board has settled.
    outcome_speech: String,
    /// When the board last came to rest.
    settled_at: Time,
    now: Time,
}

impl Play {
    pub fn new(session: Session, driver: Driver, context: &mut Context) -> Self {
        if let Some(name @ GameName::Daily(_)) = session.name {
            context.find_par(name, session.seed);
        }
        let (game, level) = (session.game(), session.game().level());
        let title = if matches!(driver, Driver::Player(_)) {
            title_of(&session)
        } else {
            words::joined(words::REPLAY, title_of(&session))
        };
        let mut play = Self {
            driver,
            layout: GameLayout::new(context.host.viewport.safe, game.grid()),
            is_new_best: false,
            best_before: session.name.map_or(0, |name| context.save.records.get(name).best),
            score_at_start: game.state().score,
            to_beat: None,
            title,
            tip: words::opening_line(level),
            warning: None,
            playback: Playback::new(game.state()),
            effects: BoardEffects::new(game.grid(), level.rules, session.seed),
            hud: Hud::new(level, game.state()),
            hints: Hints::new(game),
            gesture: Gesture::default(),
            kept: None,
            cursor: game.grid().cells().first().unwrap_or(Cell::new(0, 0)),
            selected_at: Time::default(),
            let_go: None,
            events: Vec::new(),
            outcome_speech: String::new(),
            settled_at: Time::default(),
            now: Time::default(),
            session,
        };
        play.check_goals_can_be_met();
        play
    }

    pub fn introduce(&self, context: &mut Context) {
        let game = self.session.game();
        for sentence in
            [&self.title, &self.tip, &words::say_standing(game), &words::say_board_size(game.grid())]
        {
            context.say(sentence);
        }
        if self.slot().is_some() {
            context.say(words::HOW_KEYS_WORK);
            context.say(&words::say_cell(game.grid(), self.cursor));
        }
    }

    /// `None` in a replay.
    pub fn slot(&self) -> Option<Slot> {
        if let Driver::Player(slot) = self.driver { Some(slot) } else { None }
    }

    pub fn selected(&self) -> Option<Cell> {
        self.gesture.selected()
    }

    /// Whether a deal, a turn, a refusal or a kept swipe is still being shown.
    pub fn is_busy(&self) -> bool {
        self.playback.is_busy() || self.kept.is_some()
    }

    /// Whether something will happen soon without any input.
    pub fn is_active(&self) -> bool {
        let is_replaying = matches!(self.driver, Driver::Replay { is_paused: false, .. });
        self.is_busy() || self.has_ended() || is_replaying || self.hints.is_thinking()
    }

    /// Seconds until an idle hint appears, if one is due.
    pub fn next_nudge(&self, context: &Context) -> Option<f32> {
        self.hints.next_nudge().filter(|_| self.wants_nudges(context))
    }

    fn wants_nudges(&self, context: &Context) -> bool {
        context.save.settings.idle_hints && self.slot().is_some()
    }

    fn has_ended(&self) -> bool {
        let game = self.session.game();
        game.is_over()
            || matches!(&self.driver, Driver::Replay { moves, .. } if game.state().moves_made as usize >= moves.len())
    }

    /// Whether the end has been shown, and the result card may follow.
    pub fn is_finished(&self) -> bool {
        let pause = if self.is_celebrated() { feel::WIN_PAUSE } else { feel::LOSS_PAUSE };
        self.has_ended() && !self.is_busy() && self.now.since(self.settled_at) >= pause
    }

    fn is_celebrated(&self) -> bool {
        matches!(self.session.game().state().outcome, Outcome::Won | Outcome::Finished)
    }

    pub fn resize(&mut self, safe: Rect) {
        self.layout = GameLayout::new(safe, self.session.game().grid());
        // The cell under the finger is another one now.
        self.gesture.cancel_drag();
    }

    /// Cuts short whatever is being shown.
    pub fn skip(&mut self, context: &mut Context) {
        if self.playback.is_busy() {
            self.playback.skip();
            self.settle(context);
        }
    }

    /// Plays the swap at once, whatever is being shown.
    pub fn swap_now(&mut self, swap: Move, context: &mut Context) -> Result<(), Refusal> {
        self.skip(context);
        (self.kept, self.gesture) = (None, Gesture::default());
        self.swap(swap, Vec2::ZERO, context)
    }

    /// Every move takes this one way in: finger, keys, replay and script. The board must be at rest.
    fn swap(&mut self, swap: Move, lean: Vec2, context: &mut Context) -> Result<(), Refusal> {
        self.events.clear();
        let played = self.session.play(swap, &mut self.events);
        match played {
            Ok(()) => {
                self.store(context);
                self.playback.show_turn(&self.events, lean);
                self.hints.follow(swap);
                self.outcome_speech = words::say_turn(&self.events, self.session.game());
                self.check_goals_can_be_met();
                context.sound(Sound::Swap);
                context.haptic(Haptic::Swap);
            }
            Err(Refusal::NoMatch) => {
                self.playback.show_refusal(swap, lean);
                context.sound(Sound::Swap);
            }
            Err(Refusal::GameOver) => {}
            Err(_) => {
                [swap.from, swap.to].into_iter().for_each(|cell| self.playback.wobble(cell));
                context.sound(Sound::Refuse);
            }
        }
        played.inspect_err(|&refusal| context.say(words::refusal(refusal)))
    }

    fn store(&mut self, context: &mut Context) {
        let Some(slot) = self.slot() else { return };
        if self.session.game().is_over() {
            self.is_new_best = context.save.finish(slot, &self.session);
        } else {
            context.save.put(slot, &self.session);
        }
        context.request(Effect::Save);
    }

    fn check_goals_can_be_met(&mut self) {
        let game = self.session.game();
        let lost = game.level().out_of_reach(game.grid()).filter(|_| !game.is_over());
        self.warning = lost.map(|(blocker, _)| words::out_of_reach(blocker));
        words::append_sentence(&mut self.outcome_speech, self.warning.as_deref().unwrap_or_default());
    }

    pub fn advance(&mut self, real_dt: f32, context: &mut Context) {
        let (dt, motion) = (real_dt.min(feel::LONGEST_FRAME), context.motion());
        self.now = self.now.after(dt);
        let hurry = match self.playback.is_in_finale() {
            true => feel::finale_speed(self.playback.bonuses_spent()),
            false if self.kept.is_some() => feel::HURRY,
            false => 1.0,
        };
        let board_dt = dt * context.animation_speed() * hurry;
        let score_before = self.playback.shown().score;
        let was_busy = self.playback.is_busy();
        self.effects.advance(dt, board_dt);
        self.playback.advance(board_dt, &mut |cue| {
            self.effects.on_cue(cue, motion);
            self.hud.on_cue(cue, motion);
            feedback::on_cue(cue, context);
        });
        self.forget_disturbed();
        self.cheer_new_best(score_before, context);
        if was_busy && !self.playback.is_busy() {
            self.settle(context);
        }
        if !self.playback.is_busy() {
            self.rest(real_dt, context);
        }
        let level = self.session.game().level();
        self.hud.advance(dt, level, &self.playback, &mut |progress| feedback::on_progress(progress, context));
    }

    /// A game that was taken up at its record has no record to pass.
    fn cheer_new_best(&mut self, score_before: u64, context: &mut Context) {
        let has_passed = (score_before..self.playback.shown().score).contains(&self.best_before);
        if has_passed && self.best_before > self.score_at_start && self.slot().is_some() {
            self.hud.announce(words::BEST_PASSED);
            context.sound(Sound::GoalMet);
        }
    }

    /// A selection, a drag or a kept swipe must never pass to a gem that has taken another's place.
    fn forget_disturbed(&mut self) {
        let disturbed = self.playback.take_disturbed();
        self.gesture.follow_board(disturbed, |cell| self.playback.is_at_rest(cell));
        self.kept = self.kept.filter(|swap| !disturbed.contains(swap.from) && !disturbed.contains(swap.to));
    }

    /// The board has just come to rest.
    fn settle(&mut self, context: &mut Context) {
        self.settled_at = self.now;
        if !self.outcome_speech.is_empty() {
            context.say_prepared(std::mem::take(&mut self.outcome_speech));
        }
        let state = self.session.game().state();
        if state.outcome == Outcome::Playing {
            return;
        }
        (self.kept, self.gesture) = (None, Gesture::default());
        self.hud.announce(super::screens::verdict(&self.session));
        context.sound(if self.is_celebrated() { Sound::Win } else { Sound::Lose });
        if self.is_celebrated() && context.motion() == Motion::Full {
            self.effects.celebrate();
        }
    }

    fn rest(&mut self, dt: f32, context: &mut Context) {
        if let Some(swap) = self.kept.take() {
            // A refusal is shown like any other.
            let _ = self.swap(swap, Vec2::ZERO, context);
        } else if matches!(self.driver, Driver::Replay { is_paused: false, .. }) {
            if self.now.since(self.settled_at) >= feel::REPLAY_PAUSE {
                self.step_replay(context);
            }
        } else {
            let may_nudge = self.wants_nudges(context);
            self.hints.advance(dt, self.session.game(), may_nudge, context);
        }
    }

    pub fn step_replay(&mut self, context: &mut Context) {
        let Driver::Replay { moves, .. } = &self.driver else { return };
        if let Some(&swap) = moves.get(self.session.game().state().moves_made as usize) {
            // Decoding the replay has already played every move.
            let _ = self.swap_now(swap, context);
        }
    }

    pub fn challenge(&mut self, score: u64) {
        self.to_beat = Some(score);
        self.tip = words::challenge(score, self.session.game().level());
    }

    pub fn ask_for_hint(&mut self) {
        self.hints.ask(&self.session);
    }
}

#[cfg(test)]
impl Play {
    pub fn shown(&self) -> &crate::board::State {
        self.playback.shown()
    }

    pub fn hint(&self) -> Option<crate::view::gems::Hint> {
        self.hints.shown()
    }

    pub fn effects(&self) -> &BoardEffects {
        &self.effects
    }
}
