//! Someone's recorded game, played back.

use macroquad::math::Vec2;

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::game_view::{Captions, GameView, backdrop_of};
use crate::app::rows::{Rows, icon, primary, quiet};
use crate::app::scene::{News, Scene, Surroundings};
use crate::paint::{Backdrop, Canvas, Icon};
use crate::session::{Purpose, Rival, Session};
use crate::view::feel;
use crate::view::gems::Marks;
use crate::view::hud::Aim;
use crate::view::line::Line;
use crate::view::page::{Page, Row};
use crate::words::{self, Grouped};

pub struct Replay {
    recorded: Session,
    /// The game as far as it has been played back.
    session: Session,
    view: GameView,
    title: String,
    is_paused: bool,
}

impl Replay {
    pub fn new(recorded: Session, context: &mut Context) -> Self {
        let session = recorded.rewound(0).unwrap_or_else(|| recorded.clone());
        Self {
            view: GameView::new(&session, context),
            title: words::joined(words::REPLAY, words::title(&session)),
            is_paused: false,
            recorded,
            session,
        }
    }

    fn moves_shown(&self) -> usize {
        self.session.log().moves.len()
    }

    fn has_ended(&self) -> bool {
        self.moves_shown() >= self.recorded.log().moves.len()
    }

    fn step(&mut self, context: &mut Context) {
        if let Some(&swap) = self.recorded.log().moves.get(self.moves_shown()) {
            self.view.skip(context);
            // The recorded game has already played every move.
            let _ = self.view.play(&mut self.session, swap, Vec2::ZERO, context);
        }
    }

    /// It is about the recorded game alone, so that nobody takes it for their own result.
    fn end_rows(&self, context: &Context) -> Rows {
        let game = self.recorded.game();
        let mut head = vec![
            Row::Heading(words::REPLAY_OVER.into()),
            Row::Subtitle(words::title(&self.recorded)),
            Row::Text(words::replay_ending(game).into()),
        ];
        let moves = Grouped(game.state().moves_made.into()).to_string();
        head.push(Row::Stats(vec![
            (words::TO_BEAT, Grouped(game.state().score).to_string()),
            (words::MOVES, moves),
        ]));
        let counts = challenge(&self.recorded, context).purpose == Purpose::Counted;
        let body = vec![
            Row::Note(if counts { words::CHALLENGE_COUNTS } else { words::CHALLENGE_IS_NOT_RECORDED }.into()),
            primary(words::PLAY_THIS_BOARD, Action::Do(Command::PlayThisBoard)),
            Row::Widgets(vec![
                quiet(words::WATCH_AGAIN, Action::Do(Command::WatchAgain)),
                quiet(words::MENU, Action::Do(Command::Leave)),
            ]),
        ];
        (head, body)
    }
}

/// The recorded game's board, with its score to beat. Today's Daily is the same board however one came by it.
fn challenge(recorded: &Session, context: &Context) -> Session {
    let is_todays_daily = recorded.has_same_board(&context.deal(context.todays_daily()));
    let mut session = recorded.dealt_again();
    session.purpose = if is_todays_daily { Purpose::Counted } else { Purpose::Challenge };
    session.rival = Some(Rival { score: recorded.score(), moves: recorded.game().state().moves_made });
    session
}

impl Scene for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        self.view.resize(context.host.viewport.safe);
        let (picture, label) =
            if self.is_paused { (Icon::Play, words::PLAY) } else { (Icon::Pause, words::PAUSE) };
        let widgets = vec![
            icon(picture, label, Action::Do(Command::PauseOrPlay)),
            icon(Icon::Step, words::STEP, Action::Do(Command::Step)),
            quiet(words::PLAY_THIS_BOARD, Action::Do(Command::PlayThisBoard)),
            icon(Icon::Home, words::MENU, Action::Do(Command::Leave)),
        ];
        let mut page = Page::default();
        page.add_widgets(widgets, self.view.layout.buttons, 4.0 * self.view.layout.unit);
        page
    }

    fn backdrop(&self, _: &Context, _: f32) -> Backdrop {
        backdrop_of(&self.session)
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let shown = self.view.playback.shown().moves_made as usize;
        let position =
            Line::of(words::replay_position(shown, self.recorded.game().state().moves_made as usize));
        let aim = Aim::ToBeat(self.recorded.score());
        let captions = Captions { title: &self.title, message: &position, aim, is_replay: true };
        let marks = (!around.is_covered).then(Marks::default);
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
        if !cards.is_empty() {
            return Action::Stay;
        }
        self.view.advance(dt, false, &self.session, context);
        if self.has_ended() && self.view.has_rested_for(feel::LOSS_PAUSE) {
            return Action::Open(Card::Result);
        }
        if !self.is_paused && self.view.has_rested_for(feel::REPLAY_PAUSE) {
            self.step(context);
        }
        Action::Stay
    }

    fn is_active(&self) -> bool {
        self.view.is_busy() || self.has_ended() || !self.is_paused
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        match command {
            Command::PauseOrPlay => {
                self.is_paused ^= true;
                context.say(if self.is_paused { words::PAUSED } else { words::PLAYING });
                Action::Refresh
            }
            Command::Step => {
                self.is_paused = true;
                self.step(context);
                Action::Refresh
            }
            Command::WatchAgain => Action::Go(Destination::Replay(self.recorded.clone().into())),
            Command::PlayThisBoard => context.start(challenge(&self.recorded, context)),
            Command::Leave => self.back(),
            _ => Action::Stay,
        }
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        (*card == Card::Result).then(|| self.end_rows(context))
    }

    fn introduce(&self, context: &mut Context) {
        let game = self.session.game();
        context.say(&self.title);
        context.say(&words::goal_line(game.level()));
        context.say(&words::say_board_size(game.grid()));
    }

    fn catch_up(&mut self, _: &mut Context) -> News {
        News::None
    }

    fn game(&self) -> Option<(&Session, &GameView)> {
        Some((&self.session, &self.view))
    }

    fn press(&mut self, _: Vec2, context: &mut Context) -> bool {
        if self.view.playback.is_in_finale() || self.view.is_dragging_on() {
            self.view.skip(context);
        }
        false
    }
}
