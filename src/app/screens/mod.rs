//! Each screen as a list of widgets, and what those widgets can ask for.

mod game;
mod help;
mod intro;
mod map;
mod result;
mod settings;
mod title;

use super::context::Context;
use super::play::Play;
use crate::board::{Color, Level, Piece};
use crate::catalog::GameName;
use crate::paint::{Art, Backdrop, Icon};
use crate::save::Slot;
use crate::session::Session;
use crate::view::page::{Look, Page, Row, Sheet, Widget};
use crate::view::theme::{self, BACKDROPS};
use crate::words;
pub use game::game_buttons;
pub use map::{map, map_backdrop};
pub use result::{STAR_LANDINGS, verdict};
pub use settings::Setting;
pub use title::{draw_falling_gems, title};

const LEVELS_A_CHAPTER: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Card),
    /// Puts another card in the place of the one on top.
    Turn(Card),
    Close,
    /// Up from the game to its menu, or from the map to the title.
    Leave,
    OpenMap,
    /// Takes up the unfinished game of this name, or else deals it.
    Resume(GameName),
    Deal(GameName, Slot),
    Restart,
    /// To the map, with this level's card open.
    GoToLevel(u32),
    SkipLevel(u32),
    Locked(u32),
    Hint,
    Share,
    Change(Setting),
    Export,
    AskForText(&'static str),
    Replay(ReplayControl),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    PauseOrPlay,
    Step,
    WatchAgain,
    PlayThisBoard,
}

/// What lies over a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Card {
    Intro(GameName),
    Pause,
    ConfirmRestart,
    ConfirmStartOver(GameName),
    Result,
    Settings,
    Help(usize),
    /// A heading and a message.
    Notice(&'static str, String),
}

impl Card {
    /// As `observe()` reports it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Intro(_) => "intro",
            Self::Pause => "pause",
            Self::ConfirmRestart | Self::ConfirmStartOver(_) => "confirm",
            Self::Result => "result",
            Self::Settings => "settings",
            Self::Help(_) => "help",
            Self::Notice(..) => "notice",
        }
    }

    pub fn page(&self, context: &Context, play: Option<&Play>, backdrop: Backdrop) -> Page<Action> {
        let (head, body) = match (self, play) {
            (&Self::Intro(name), _) => intro::rows(name, context),
            (Self::Pause, Some(play)) => game::pause_rows(play),
            (Self::ConfirmRestart, Some(play)) => game::restart_rows(play.slot(), Action::Restart),
            (&Self::ConfirmStartOver(name), _) => {
                game::restart_rows(None, Action::Deal(name, Slot::of(name)))
            }
            (Self::Result, Some(play)) => result::rows(play, context),
            (Self::Pause | Self::ConfirmRestart | Self::Result, None) => return Page::default(),
            (Self::Settings, _) => settings::rows(context),
            (&Self::Help(page), _) => help::rows(page),
            (Self::Notice(heading, text), _) => notice_rows(heading, text),
        };
        let close = matches!(self, Self::Intro(_) | Self::Settings | Self::Help(_)).then_some(Action::Close);
        Sheet { head, body, card: Some(theme::glass(backdrop)), close }.lay_out(context.host.viewport.safe)
    }
}

/// A card's head and body.
type Rows = (Vec<Row<Action>>, Vec<Row<Action>>);

const fn gem(color: Color) -> Art {
    Art::Piece(Piece::Gem(color, None))
}

fn primary(label: &str, action: Action) -> Row<Action> {
    Row::Widgets(vec![Widget::new(Look::Primary, label, action)])
}

fn quiet(label: &str, action: Action) -> Widget<Action> {
    Widget::new(Look::Quiet, label, action)
}

fn icon(icon: Icon, label: &str, action: Action) -> Widget<Action> {
    Widget::new(Look::Icon(icon), label, action)
}

fn notice_rows(heading: &str, text: &str) -> Rows {
    const MOST_LINES: usize = 4;
    let mut head = vec![Row::Heading(heading.into())];
    head.extend(text.lines().take(MOST_LINES).map(|line| Row::Note(line.replace('`', "'"))));
    head.extend(
        text.lines()
            .count()
            .checked_sub(MOST_LINES)
            .filter(|&more| more > 0)
            .map(|more| Row::Note(words::more_faults(more))),
    );
    (head, vec![primary(words::OK, Action::Close)])
}

fn name_of(name: GameName) -> String {
    match name {
        GameName::Zen => words::ZEN.into(),
        GameName::Classic => words::CLASSIC.into(),
        GameName::Cascade => words::CASCADE.into(),
        GameName::Ladder(rung) => words::joined(words::LADDER, words::rung(rung)),
        GameName::Journey(number) => words::level(number),
        GameName::Daily(date) => words::joined(words::DAILY, words::day(date)),
    }
}

pub fn title_of(session: &Session) -> String {
    let own_name = || Some(session.game().level().name.clone()).filter(|name| !name.is_empty());
    session.name.map(name_of).or_else(own_name).unwrap_or_else(|| words::OWN_LEVEL.into())
}

pub fn backdrop_of(name: Option<GameName>) -> Backdrop {
    let index = match name {
        Some(GameName::Journey(number)) => number.saturating_sub(1) / LEVELS_A_CHAPTER,
        Some(GameName::Daily(date)) => date.day_number(),
        Some(GameName::Classic) => 1,
        Some(GameName::Ladder(_)) => 2,
        Some(GameName::Cascade) => 5,
        Some(GameName::Zen) | None => 0,
    };
    BACKDROPS[index as usize % BACKDROPS.len()]
}

/// The level's tip, for anyone who wants to read it again.
fn tip_row(level: &Level) -> Option<Row<Action>> {
    (!level.tip.is_empty()).then(|| Row::Note(level.tip.clone()))
}

fn best_text(context: &Context, name: GameName) -> String {
    words::score_or_dash(Some(context.save.records.get(name).best).filter(|&best| best > 0)).to_string()
}

/// The game of this name that the player has begun and not finished.
fn unfinished(context: &Context, name: GameName) -> Option<&Session> {
    begun(context, Slot::of(name)).filter(|session| session.name == Some(name))
}

fn begun(context: &Context, slot: Slot) -> Option<&Session> {
    context
        .save
        .get(slot)
        .filter(|session| session.game().state().moves_made > 0 && !session.game().is_over())
}
