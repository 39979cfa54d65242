//! What a widget, a key or a scene can ask for. Scenes and cards name each other only through these.

use super::io::LanguageChoice;
use super::order::{Order, WorkshopCard};
use crate::catalog::{Campaign, Date, GameName};
use crate::save::{Badge, Finished, Origin, Place, Reviewing, StorageRisk, Tab};
use crate::session::Session;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Stay,
    /// The state has changed, so the pages are built again.
    Refresh,
    Go(Destination),
    Open(Card),
    /// Puts another card in the place of the one on top.
    Turn(Card),
    Close,
    /// For the scene on the screen to carry out.
    Do(Command),
    /// Moves the focus to this widget, and brings it into sight.
    Focus(usize),
    /// [`Action::Refresh`], and the keys go back from the scene's buttons to its cursor.
    Steer,
    /// Scrolls this height of the scene's page to the middle of the window.
    Glide(f32),
    /// Goes to the replay of the game that set this day's par, as soon as the expert has played it.
    AwaitPar(Date),
    /// Back, on the title screen.
    Quit,
    Tell(String),
    Change(Setting),
    Share(Box<Session>),
    ShareText(String),
    Export,
    Ask(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Title,
    Recent,
    Collection(Tab),
    /// At this day's month.
    Calendar(Date),
    /// At this level, or else at the furthest one.
    Map(Campaign, Option<u32>),
    /// The map, on the way to this level's card.
    Level(Campaign, u32),
    /// The end of a campaign whose every level is won.
    Ending(Campaign),
    /// Gives this level up, and goes on to the next.
    Skip(Campaign, u32),
    /// The grid, at this puzzle or else at the next to solve.
    Puzzles(Option<u32>),
    /// The stored game of this name, or else a new one.
    Resume(GameName),
    /// A new counted game, whatever its slot holds.
    Deal(GameName),
    /// A new linked game.
    Link(GameName),
    /// This game, whatever its slot holds.
    Play(Box<Session>),
    /// The result card of this game, which has ended.
    Result(Box<Session>),
    /// The replay that the game was launched with.
    Replay(Box<Session>),
    /// Any other replay.
    Watch(Box<Reviewing>),
    Review(Box<Reviewing>),
    Workshop(Place),
}

/// What lies over a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Card {
    Intro(GameName),
    Pause,
    /// Asks before doing this to the game that is under way.
    ConfirmRestart(Box<Action>),
    /// This new game would take the slot of an unfinished one.
    Unfinished(Box<Session>),
    Result,
    /// The result, moved aside so that the board can be seen.
    Board,
    /// One of the recent games.
    Finished(Box<Finished>),
    /// Says what watching this day's par costs.
    WatchPar(Date),
    /// Shares this finished Daily.
    Summary(Box<Session>),
    /// Blitz's best games.
    TopTen,
    Badge(Badge),
    Settings,
    Language,
    Help(usize),
    StorageAdvice(StorageRisk),
    Workshop(WorkshopCard),
    /// A heading and a message.
    Notice(Message, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Hint,
    Undo,
    /// Restarts a puzzle in place.
    UndoAll,
    Restart,
    /// Deals the same board again, as practice.
    Practise,
    /// Goes on with an endless game after its challenge has been decided.
    PlayOn,
    /// On the map, goes to this level's chapter, and in the grid to this puzzle's pack.
    Visit(u32),
    /// On the map, goes to the next level that lacks stars.
    SeekStars,
    /// Up from a game to its menu.
    Leave,
    PauseOrPlay,
    Step,
    StepBack,
    NextMistake,
    ShowPlayed,
    ShowBetter,
    TryFromHere,
    WatchAgain,
    PlayThisBoard,
    Workshop(Order),
    /// In the Collection, takes the scene that is shown.
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Effects,
    Music,
    Haptics,
    IdleHints,
    Scenery,
    Shapes,
    ReducedMotion,
    Speed,
    Language(LanguageChoice),
}

/// What the player is asked to paste.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Replay,
    Progress,
    Level,
}

impl Action {
    pub fn watch(recorded: Session, origin: Origin) -> Self {
        Self::Go(Destination::Watch(Reviewing::start(recorded, origin).into()))
    }

    pub fn play(session: Session) -> Self {
        Self::Go(Destination::Play(session.into()))
    }
}

impl From<Order> for Action {
    fn from(order: Order) -> Self {
        Self::Do(Command::Workshop(order))
    }
}

impl Card {
    /// As `observe()` reports it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Intro(_) => "intro",
            Self::Pause => "pause",
            Self::ConfirmRestart(_) | Self::Unfinished(_) | Self::WatchPar(_) => "confirm",
            Self::Badge(_) => "badge",
            Self::Summary(_) => "summary",
            Self::Result => "result",
            Self::Board => "board",
            Self::Finished(_) => "finished",
            Self::TopTen => "scores",
            Self::Settings => "settings",
            Self::Language => "language",
            Self::Help(_) => "help",
            Self::Workshop(card) => card.name(),
            Self::Notice(..) | Self::StorageAdvice(_) => "notice",
        }
    }
}
