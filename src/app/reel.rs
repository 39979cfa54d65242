//! A recorded game on the screen, which can be stepped through and wound to any position.
//!
//! It is all that a replay and a review have in common.

use macroquad::math::{Rect, Vec2};

use super::action::{Action, Command};
use super::context::Context;
use super::game_view::{Captions, GameView};
use super::io::Key;
use super::rows::icon;
use super::scene::Surroundings;
use crate::board::{Direction, Move};
use crate::paint::{Canvas, Icon};
use crate::save::{Origin, Reviewing};
use crate::session::Session;
use crate::view::gems::Highlights;
use crate::view::page::Widget;
use crate::view::review::Timeline;
use crate::words;

pub struct Reel {
    recorded: Session,
    /// How many of its moves lead to the position that is shown.
    turn: usize,
    /// That position, or what a move that is being shown made of it.
    session: Session,
    pub view: GameView,
    /// Where a drag winds it: the scrubber or the graph.
    pub track: Rect,
}

impl Reel {
    pub fn new(recorded: Session, turn: usize, context: &mut Context) -> Self {
        let session = position(&recorded, turn);
        let view = GameView::new(&session, context);
        Self { turn: session.log().moves.len(), view, track: Rect::default(), session, recorded }
    }

    /// Back, and then on.
    pub fn step_buttons() -> [Widget<Action>; 2] {
        [
            icon(Icon::StepBack, words::review::STEP_BACK, Action::Do(Command::StepBack)),
            icon(Icon::Step, words::STEP, Action::Do(Command::Step)),
        ]
    }

    /// What the keys do where the scene has no other use for them.
    pub fn step_for(key: Key) -> Option<Action> {
        let is_back = matches!(key.direction()?, Direction::Left | Direction::Up);
        Some(Action::Do(if is_back { Command::StepBack } else { Command::Step }))
    }

    /// As a bookmark names it.
    pub fn place(&self, origin: Origin) -> Box<Reviewing> {
        Reviewing { session: self.recorded.clone(), turn: self.turn, origin }.into()
    }

    pub fn timeline(&self) -> Timeline {
        Timeline { rect: self.track, moves: self.moves() }
    }

    pub fn draw(&self, canvas: &mut Canvas, captions: Captions, around: Surroundings) {
        let highlights = (!around.is_covered).then(Highlights::default);
        let level = self.recorded.game().level();
        self.view.draw(canvas, level, highlights, captions, around.backdrop, around.context.motion());
    }

    pub fn recorded(&self) -> &Session {
        &self.recorded
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn moves(&self) -> usize {
        self.recorded.log().moves.len()
    }

    /// The move that was played from this position. The last has none.
    pub fn next_move(&self) -> Option<Move> {
        self.recorded.log().moves.get(self.turn).copied()
    }

    /// The position that it stands at, whatever is being shown.
    pub fn position(&self) -> Session {
        if self.is_sidetracked() { position(&self.recorded, self.turn) } else { self.session.clone() }
    }

    /// Whether a move has been shown without stepping on.
    pub fn is_sidetracked(&self) -> bool {
        self.session.log().moves.len() != self.turn
    }

    /// Shows the position after this many moves at once.
    pub fn wind_to(&mut self, turn: usize, context: &mut Context) {
        let layout = self.view.layout;
        self.session = position(&self.recorded, turn);
        self.turn = self.session.log().moves.len();
        self.view = GameView::at_rest(&self.session, context);
        self.view.layout = layout;
    }

    /// Shows the next move being played.
    pub fn step(&mut self, context: &mut Context) {
        if let Some(swap) = self.next_move() {
            self.show(swap, context);
            self.turn += 1;
        } else if self.is_running_out() {
            self.view.run_out(&mut self.session, context);
        }
    }

    /// Shows a legal move being played from this position, and stays at its turn.
    pub fn show(&mut self, swap: Move, context: &mut Context) {
        if self.is_sidetracked() {
            self.wind_to(self.turn, context);
        }
        self.view.skip(context);
        // A thought after the last move is one that ran the clock out.
        let thought_ms = self.next_move().map_or(0, |_| self.recorded.thought_before(self.turn));
        self.session.think(thought_ms, &mut ());
        // A refusal would be shown and said where it happens.
        let _ = self.view.play(&mut self.session, swap, Vec2::ZERO, context);
    }

    /// Whether the recorded game's clock ran out after its last move, and that has yet to be shown.
    pub fn is_running_out(&self) -> bool {
        self.next_move().is_none() && self.recorded.has_ended() && self.session.time_left_ms() > Some(0)
    }

    /// Runs a Blitz game's clock for `dt` seconds, and plays on once it has run for as long as the player thought.
    pub fn keep_pace(&mut self, dt: f32, context: &mut Context) {
        let is_running = self.view.is_players_time() && (self.next_move().is_some() || self.is_running_out());
        let Some(gauges) = self.view.gauges.as_mut().filter(|_| is_running) else { return };
        gauges.think(dt);
        if gauges.thought_ms() >= self.recorded.thought_before(self.turn) {
            self.step(context);
        }
    }

    /// Lets `dt` real seconds pass. True if the board has just come to rest.
    pub fn advance(&mut self, dt: f32, context: &mut Context) -> bool {
        self.view.advance(dt, false, &self.session, context)
    }

    /// Ends a finale or a long cascade, as a tap on it does. True if there was one.
    pub fn cut_short(&mut self, context: &mut Context) -> bool {
        (self.view.playback.is_in_finale() || self.view.is_dragging_on()) && self.view.skip(context)
    }
}

fn position(recorded: &Session, turn: usize) -> Session {
    let earlier = (turn < recorded.log().moves.len()).then(|| recorded.rewound(turn));
    earlier.flatten().unwrap_or_else(|| recorded.clone())
}
