//! Someone's recorded game, played back.

use macroquad::math::{Rect, Vec2};

use crate::app::action::{Action, Card, Command, Destination};
use crate::app::context::Context;
use crate::app::game_view::{Captions, GameView};
use crate::app::io::Key;
use crate::app::reel::Reel;
use crate::app::rows::{Rows, icon, level_button, moves_and_par, primary, quiet, review_button};
use crate::app::scene::{News, Scene, Surroundings};
use crate::paint::{Canvas, Icon};
use crate::save::{Bookmark, Origin, Reviewing};
use crate::session::{Purpose, Rival, Session};
use crate::view::feel;
use crate::view::hud::Aim;
use crate::view::layout::{centered, replay_layout};
use crate::view::line::Line;
use crate::view::mechanics::shape_of;
use crate::view::page::{Look, Page, Row, Widget};
use crate::view::review::glass_of;
use crate::words::{self, Grouped, Message};

pub struct Replay {
    reel: Reel,
    origin: Origin,
    /// Whether a reload comes back to it.
    keeps_place: bool,
    title: String,
    is_paused: bool,
    /// It was wound to where it stands, so that even at its end no card covers it.
    is_wound: bool,
}

impl Replay {
    /// Anywhere but at the start, it waits.
    pub fn new(place: Reviewing, context: &mut Context) -> Self {
        let replay = Self { keeps_place: true, ..Self::unmarked(place, context) };
        replay.bookmark(context);
        replay
    }

    /// The link leads back to it, and the next launch belongs to the player's own game.
    pub fn linked(session: Session, context: &mut Context) -> Self {
        Self::unmarked(Reviewing::start(session, Origin::Replay), context)
    }

    fn unmarked(Reviewing { session, turn, origin }: Reviewing, context: &mut Context) -> Self {
        let reel = Reel::new(session, turn, context);
        Self {
            reel,
            origin,
            keeps_place: false,
            title: String::new(),
            is_paused: turn > 0,
            is_wound: turn > 0,
        }
    }

    fn bookmark(&self, context: &mut Context) {
        let is_marked = matches!(&context.save.bookmark, Some(Bookmark::Watching(place)) if place.turn == self.reel.turn());
        if self.keeps_place && !is_marked {
            context.bookmark(Some(Bookmark::Watching(self.reel.place(self.origin))));
        }
    }

    fn review_button(&self, look: Look) -> Option<Widget<Action>> {
        review_button(look, self.reel.recorded(), self.origin)
    }

    fn way_out(&self) -> (Icon, Message) {
        if self.origin == Origin::Recent { (Icon::History, words::BACK) } else { (Icon::Home, words::MENU) }
    }

    fn is_closing(&self) -> bool {
        self.reel.next_move().is_none() && !self.reel.is_running_out() && !self.is_wound
    }

    fn wind_to(&mut self, turn: usize, context: &mut Context) {
        if turn != self.reel.turn() || !self.is_wound {
            self.reel.wind_to(turn, context);
        }
        self.is_paused = true;
        self.is_wound = true;
    }

    fn say_position(&self, context: &mut Context) -> Action {
        context.say(words::replay_position(self.reel.turn(), self.reel.moves()).to_string());
        context.say(words::say_standing(self.reel.session().game()));
        Action::Refresh
    }

    /// It is about the recorded game alone, so that nobody takes it for their own result.
    fn end_rows(&self, context: &Context) -> Rows {
        let game = self.reel.recorded().game();
        let account = if self.origin == Origin::Par {
            words::daily::THIS_SET_PAR.text()
        } else {
            words::replay_ending(game)
        };
        let mut head = vec![
            Row::Heading(words::REPLAY_OVER.into()),
            Row::Subtitle(words::title(self.reel.recorded())),
            Row::Text(account.into()),
        ];
        let moves = Grouped(game.state().moves_made.into()).to_string();
        let stats = vec![(words::TO_BEAT, Grouped(game.state().score).to_string()), (words::MOVES, moves)];
        let is_puzzle = game.level().is_puzzle;
        head.push(if is_puzzle { moves_and_par(self.reel.recorded()) } else { Row::Stats(stats) });
        let counts = challenge(self.reel.recorded(), context).purpose == Purpose::Counted;
        let mut again = vec![quiet(words::WATCH_AGAIN, Action::Do(Command::WatchAgain))];
        again.extend(self.review_button(Look::Quiet));
        let mut leave = vec![quiet(self.way_out().1, Action::Do(Command::Leave))];
        leave.extend(level_button(self.reel.recorded()));
        let note = match (is_puzzle, counts) {
            (true, _) => words::puzzles::TRY_IT,
            (false, true) => words::CHALLENGE_COUNTS,
            (false, false) => words::CHALLENGE_IS_NOT_RECORDED,
        };
        let body = vec![
            Row::Note(note.into()),
            primary(words::PLAY_THIS_BOARD, Action::Do(Command::PlayThisBoard)),
            Row::Widgets(again),
            Row::Widgets(leave),
        ];
        (head, body)
    }
}

/// The recorded game's board, with its score to beat. Today's Daily is the same board however one came by it.
fn challenge(recorded: &Session, context: &Context) -> Session {
    // A puzzle has no score to beat.
    if recorded.is_puzzle() {
        return recorded.practice();
    }
    let todays = context.deal(context.todays_daily());
    let counts = recorded.has_same_board(&todays) && todays.purpose == Purpose::Counted;
    let mut session = recorded.dealt_again();
    session.purpose = if counts { Purpose::Counted } else { Purpose::Challenge };
    session.rival = Some(Rival { score: recorded.score(), moves: recorded.game().state().moves_made });
    session
}

impl Scene for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let kind = if self.origin == Origin::Par { words::daily::PARS_GAME } else { words::REPLAY };
        self.title = words::joined(kind, words::title(self.reel.recorded()));
        let (layout, steps) =
            replay_layout(context.host.viewport.safe, shape_of(self.reel.session().game().level()));
        self.reel.view.layout = layout;
        let gap = 4.0 * layout.unit;
        let end = Rect { w: steps.h, ..steps };
        self.reel.track = centered(steps.center(), steps.size() - Vec2::X * 2.0 * (end.w + gap));

        let (picture, label) =
            if self.is_paused { (Icon::Play, words::PLAY) } else { (Icon::Pause, words::PAUSE) };
        let mut widgets = vec![
            icon(picture, label, Action::Do(Command::PauseOrPlay)),
            quiet(words::PLAY_THIS_BOARD, Action::Do(Command::PlayThisBoard)),
        ];
        widgets.extend(self.review_button(Look::Icon(Icon::Review)));
        let (picture, label) = self.way_out();
        widgets.push(icon(picture, label, Action::Do(Command::Leave)));
        let mut page = Page::default();
        let [back, on] = Reel::step_buttons();
        page.widgets.extend([back.at(end), on.at(Rect { x: steps.right() - end.w, ..end })]);
        page.add_widgets(widgets, layout.buttons, gap);
        page
    }

    fn back(&self) -> Action {
        Action::Go(if self.origin == Origin::Recent { Destination::Recent } else { Destination::Title })
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        let recorded = self.reel.recorded();
        let aim = recorded.par().map_or(Aim::ToBeat(recorded.score()), Aim::FewestMoves);
        let captions = Captions { title: &self.title, message: "", aim, is_replay: true };
        self.reel.draw(canvas, captions, around);
        let position = Line::of(words::replay_position(self.reel.turn(), self.reel.moves()));
        let glass = glass_of(around.backdrop, around.shows_cursor);
        self.reel.timeline().draw_scrubber(canvas, self.reel.turn(), &position, glass);
    }

    fn advance(&mut self, dt: f32, cards: &[Card], context: &mut Context) -> Action {
        if !cards.is_empty() {
            return Action::Stay;
        }
        self.reel.advance(dt, context);
        if self.is_closing() && self.reel.view.has_rested_for(feel::LOSS_PAUSE) {
            return Action::Open(Card::Result);
        }
        match self.reel.session().blitz() {
            _ if self.is_paused => {}
            Some(_) => self.reel.keep_pace(dt, context),
            None if self.reel.view.has_rested_for(feel::REPLAY_PAUSE) => self.reel.step(context),
            None => {}
        }
        self.bookmark(context);
        Action::Stay
    }

    fn is_active(&self) -> bool {
        self.reel.view.is_busy() || self.is_closing() || !self.is_paused
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Action {
        match command {
            Command::PauseOrPlay => {
                self.is_paused ^= true;
                self.is_wound = false;
                context.say(if self.is_paused { words::PAUSED } else { words::PLAYING });
                Action::Refresh
            }
            Command::Step => {
                self.is_paused = true;
                self.is_wound = false;
                self.reel.step(context);
                Action::Refresh
            }
            Command::StepBack => {
                self.wind_to(self.reel.turn().saturating_sub(1), context);
                self.say_position(context)
            }
            Command::WatchAgain => {
                self.reel.wind_to(0, context);
                self.is_paused = false;
                self.is_wound = false;
                Action::Close
            }
            Command::PlayThisBoard => context.start(challenge(self.reel.recorded(), context)),
            Command::Leave => self.back(),
            _ => Action::Stay,
        }
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        (*card == Card::Result).then(|| self.end_rows(context))
    }

    fn introduce(&self, context: &mut Context) {
        let game = self.reel.session().game();
        context.say(&self.title);
        context.say(words::goal_of(self.reel.session()));
        context.say(words::say_board_size(game.grid()));
        context.say(words::review::HOW_REPLAY_KEYS_WORK);
    }

    fn catch_up(&mut self, _: &mut Context) -> News {
        News::None
    }

    fn game(&self) -> Option<(&Session, &GameView)> {
        Some((self.reel.session(), &self.reel.view))
    }

    fn has_cursor(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, _: &mut Context) -> Option<Action> {
        match key {
            Key::Confirm | Key::Pause => Some(Action::Do(Command::PauseOrPlay)),
            _ => Reel::step_for(key),
        }
    }

    fn press(&mut self, at: Vec2, context: &mut Context) -> bool {
        if self.reel.track.contains(at) {
            return self.drag(at, context);
        }
        self.reel.cut_short(context);
        false
    }

    fn drag(&mut self, at: Vec2, context: &mut Context) -> bool {
        self.wind_to(self.reel.timeline().turn_at(at.x), context);
        true
    }

    fn release(&mut self, at: Vec2, context: &mut Context) -> Action {
        self.drag(at, context);
        self.say_position(context)
    }
}
