//! A game's board and HUD on the screen, whoever makes the moves. It shows what the rules have already decided.

mod blitz;
mod draw;
mod early;
mod feedback;

use macroquad::math::{Rect, Vec2};

use super::context::Context;
use super::io::Haptic;
use crate::board::{Event, Game, Heat, Level, Move, Refusal};
use crate::session::Session;
use crate::sound::Sound;
use crate::view::blitz::Gauges;
use crate::view::board_effects::BoardEffects;
use crate::view::ending::{Beat, Ending, Mood, Verdict};
use crate::view::feel;
use crate::view::hud::Hud;
use crate::view::layout::GameLayout;
use crate::view::mechanics::shape_of;
use crate::view::playback::Playback;
use crate::view::tween::Time;
use crate::words;
pub use draw::Captions;

/// The turn that is being shown, or was last.
#[derive(Default)]
struct Turn {
    events: Vec<Event>,
    began: Time,
    is_long: bool,
    is_refused: bool,
    /// Its outcome, said when the board has settled.
    speech: String,
}

pub struct GameView {
    pub layout: GameLayout,
    pub playback: Playback,
    pub effects: BoardEffects,
    pub hud: Hud,
    /// Only Blitz has them.
    pub gauges: Option<Gauges>,
    pub ending: Ending,
    has_undo: bool,
    turn: Turn,
    /// When the board last came to rest.
    settled_at: Time,
    now: Time,
}

fn lay_out(safe: Rect, level: &Level, has_undo: bool) -> GameLayout {
    let layout = GameLayout::new(safe, shape_of(level));
    if has_undo { layout.with_undo() } else { layout }
}

impl GameView {
    /// Starts by pouring the pieces in.
    pub fn new(session: &Session, context: &mut Context) -> Self {
        let game = session.game();
        Self {
            layout: lay_out(context.host.viewport.safe, game.level(), session.has_undo()),
            playback: Playback::new(game),
            effects: BoardEffects::new(game.grid(), session.seed),
            hud: Hud::new(game.level(), game.state(), game.level().moves.or(session.rival_move_limit())),
            gauges: session.blitz().map(|&blitz| Gauges::new(blitz, session.thought_ms())),
            ending: Ending::new(session.seed),
            has_undo: session.has_undo(),
            turn: Turn::default(),
            settled_at: Time::default(),
            now: Time::default(),
        }
    }

    /// Shows the game at once, as after an undo or a jump along its moves.
    pub fn at_rest(session: &Session, context: &mut Context) -> Self {
        let mut view = Self::new(session, context);
        view.playback.skip();
        view.settled_at = Time::LONG_AGO;
        view
    }

    pub fn resize(&mut self, safe: Rect) {
        self.layout = lay_out(safe, self.playback.level(), self.has_undo);
    }

    /// What happened in the turn that is being shown, or was last.
    pub fn events(&self) -> &[Event] {
        &self.turn.events
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// Whether a deal, a turn or a refusal is still being shown.
    pub fn is_busy(&self) -> bool {
        self.playback.is_busy()
    }

    pub fn has_rested_for(&self, seconds: f32) -> bool {
        !self.is_busy() && self.now.since(self.settled_at) >= seconds
    }

    /// Whether a turn of many steps has gone on for long enough that a tap should end it.
    pub fn is_dragging_on(&self) -> bool {
        self.is_busy() && self.turn.is_long && self.now.since(self.turn.began) >= feel::LONG_TURN
    }

    /// Plays the swap and begins to show it, or its refusal. The board must be at rest.
    /// `lean` is where the finger had already pulled the gem.
    pub fn play(
        &mut self,
        session: &mut Session,
        swap: Move,
        lean: Vec2,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let turn = &mut self.turn;
        turn.events.clear();
        let paid = session.blitz().map(|blitz| blitz.after_paying(session.thought_ms()));
        let played = session.play(swap, &mut turn.events);
        let steps = turn.events.iter().filter(|event| matches!(event, Event::Scored(_))).count();
        turn.is_long = steps >= feel::LONG_TURN_STEPS && paid.is_none();
        turn.is_refused = played.is_err();
        turn.began = self.now;
        match played {
            Ok(()) => {
                if !self.playback.is_waiting(swap.from) {
                    context.sound(Sound::Swap);
                    context.haptic(Haptic::Swap);
                }
                self.playback.show_turn(&turn.events, lean);
                turn.speech = words::say_turn(&turn.events, session.game());
                paid.into_iter().for_each(|paid| self.show_on_gauges(paid, session));
            }
            Err(Refusal::NoMatch) => {
                self.playback.show_refusal(swap, lean);
                context.sound(Sound::Swap);
            }
            Err(Refusal::GameOver) => {}
            Err(Refusal::OffBoard | Refusal::NotSideBySide | Refusal::CannotMove) => {
                self.shake_heads(swap, context)
            }
        }
        self.playback.drop_early(swap.cells());
        played.inspect_err(|&refusal| context.say(words::refusal(refusal)))
    }

    /// Refuses a swap without holding anything up.
    fn shake_heads(&mut self, swap: Move, context: &mut Context) {
        [swap.from, swap.to].into_iter().for_each(|cell| self.playback.wobble(cell));
        context.sound(Sound::Refuse);
    }

    /// Adds to what is said when the board has settled.
    pub fn say_when_settled(&mut self, sentence: &str) {
        words::append_sentence(&mut self.turn.speech, sentence);
    }

    /// Says nothing of this turn when the board has settled.
    pub fn hush(&mut self) {
        self.turn.speech.clear();
    }

    /// Lets `dt` real seconds pass. True if the board has just come to rest.
    pub fn advance(&mut self, dt: f32, is_hurried: bool, session: &Session, context: &mut Context) -> bool {
        let dt = dt.min(feel::LONGEST_FRAME);
        let motion = context.motion();
        self.now = self.now.after(dt);
        let speed = match self.gauges {
            Some(_) if self.turn.events.is_empty() && !self.turn.is_refused => 1.0,
            Some(_) => feel::BLITZ_SPEED,
            None => context.animation_speed() * self.hurry(is_hurried),
        };
        let board_dt = dt * speed;
        let heat = self.gauges.as_ref().map_or(Heat(0), |gauges| gauges.reading().heat);
        let was_busy = self.is_busy();
        self.effects.advance(dt, board_dt);
        self.ending.resize(context.host.viewport.size);
        self.ending.advance(dt, board_dt, motion, &mut |beat| {
            if beat == Beat::Peak {
                self.effects.peak();
            }
            feedback::on_beat(beat, context);
        });
        self.playback.advance(board_dt, &mut |cue| {
            self.effects.on_cue(cue, motion);
            self.hud.on_cue(cue, motion);
            self.ending.on_cue(cue, motion);
            feedback::on_cue(cue, heat, context);
        });
        let has_settled = was_busy && !self.is_busy();
        if has_settled {
            self.settle(context);
        }
        self.advance_gauges(dt, context);
        let level = session.game().level();
        self.hud.show_medals(context.par.of(session).marks);
        self.hud.advance(dt, level, &self.playback, &mut |progress| feedback::on_progress(progress, context));
        has_settled
    }

    fn hurry(&self, is_hurried: bool) -> f32 {
        let long_turn =
            if self.is_dragging_on() { feel::long_turn_speed(self.now.since(self.turn.began)) } else { 1.0 };
        if self.playback.is_in_finale() {
            let finale = feel::finale_speed(self.playback.bonuses_spent());
            // A finale is long by design, and has its own pace until it has plainly outstayed it.
            if self.now.since(self.turn.began) < feel::LONG_FINALE { finale } else { finale.max(long_turn) }
        } else {
            long_turn.max(if is_hurried { feel::HURRY } else { 1.0 })
        }
    }

    /// Cuts short whatever is being shown. True if anything was.
    pub fn skip(&mut self, context: &mut Context) -> bool {
        let was_busy = self.is_busy();
        if was_busy {
            self.playback.skip();
            self.settle(context);
        }
        was_busy
    }

    fn settle(&mut self, context: &mut Context) {
        self.settled_at = self.now;
        if !self.turn.speech.is_empty() {
            context.say_prepared(std::mem::take(&mut self.turn.speech));
        }
    }

    /// The player's own game has ended, and its last turn has been shown.
    pub fn conclude(&mut self, verdict: Verdict, game: &Game, context: &mut Context) {
        self.ending.expect(verdict);
        self.ending.conclude(game, context.motion());
        context.sound(if verdict.mood == Mood::Triumph { Sound::Win } else { Sound::Lose });
    }
}
