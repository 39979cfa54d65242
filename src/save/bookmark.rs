//! The screen that a reload goes back to, when that is neither a game nor the title.

use super::Place;
use super::session_json::{read_past, write_past};
use crate::catalog::{Campaign, Date, GameName};
use crate::formats::json::Json;
use crate::session::Session;

#[derive(Clone, Debug, PartialEq)]
pub enum Bookmark {
    /// The level in sight. A launch does not open the map, which only keeps its place.
    Map(Campaign, u32),
    /// The grid, at this puzzle.
    Puzzles(u32),
    Recent,
    /// A day of the month in sight.
    Calendar(Date),
    Collection(Tab),
    Review(Box<Reviewing>),
    /// A replay, unless a link opened it.
    Watching(Box<Reviewing>),
    /// A practice game that was begun from this review, and leads back to it.
    Trying(Box<Reviewing>),
    Workshop(Place),
    /// A game that was begun from this place in the Workshop, and leads back to it.
    Errand(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Badges,
    Statistics,
    Scenes,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Badges, Self::Statistics, Self::Scenes];
}

/// A place in a game's review or replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    pub session: Session,
    /// How many of its moves lead to the position that is shown.
    pub turn: usize,
    pub origin: Origin,
}

impl Reviewing {
    pub fn start(session: Session, origin: Origin) -> Self {
        Self { session, turn: 0, origin }
    }
}

/// The screen that a review was opened from, or whose game a replay is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Result,
    /// A code or a link.
    Replay,
    Recent,
    /// The bot's game, which set a Daily's par.
    Par,
}

impl Origin {
    const ALL: [Self; 4] = [Self::Result, Self::Replay, Self::Recent, Self::Par];

    fn key(self) -> &'static str {
        ["result", "replay", "recent", "par"][self as usize]
    }
}

impl Bookmark {
    pub(super) fn to_json(&self) -> Json {
        let (screen, place) = match self {
            Self::Map(campaign, level) => {
                return Json::object().with("screen", "map").with("level", campaign.game(*level).to_string());
            }
            Self::Puzzles(number) => return Json::object().with("screen", "puzzles").with("level", *number),
            Self::Recent => return Json::object().with("screen", "recent"),
            Self::Calendar(date) => {
                return Json::object().with("screen", "calendar").with("day", date.as_number());
            }
            Self::Workshop(place) => return place.to_json().with("screen", "workshop"),
            Self::Errand(place) => return place.to_json().with("screen", "errand"),
            Self::Collection(tab) => {
                return Json::object().with("screen", "collection").with("tab", *tab as u8);
            }
            Self::Review(place) => ("review", place),
            Self::Watching(place) => ("watching", place),
            Self::Trying(place) => ("trying", place),
        };
        Json::object()
            .with("screen", screen)
            .with("game", write_past(&place.session))
            .with("turn", place.turn as u64)
            .with("from", place.origin.key())
    }

    /// One that makes no sense is no loss.
    pub(super) fn from_json(json: &Json) -> Option<Self> {
        let place = || {
            let session = read_past(json.get("game"))?;
            let turn = json.get("turn").as_whole().filter(|&turn| turn <= session.log().moves.len())?;
            let origin =
                Origin::ALL.into_iter().find(|origin| json.get("from").as_str() == Some(origin.key()))?;
            Some(Box::new(Reviewing { session, turn, origin }))
        };
        match json.get("screen").as_str()? {
            "map" => {
                let (campaign, level) = GameName::parse(json.get("level").as_str()?).ok()?.place()?;
                Some(Self::Map(campaign, level))
            }
            "puzzles" => json.get("level").as_whole().map(Self::Puzzles),
            "recent" => Some(Self::Recent),
            "calendar" => Date::from_number(json.get("day").as_whole()?).map(Self::Calendar),
            "collection" => Tab::ALL.get(json.get("tab").as_whole::<usize>()?).copied().map(Self::Collection),
            "review" => place().map(Self::Review),
            "watching" => place().map(Self::Watching),
            "trying" => place().map(Self::Trying),
            "workshop" => Some(Self::Workshop(Place::from_json(json))),
            "errand" => Some(Self::Errand(Place::from_json(json))),
            _ => None,
        }
    }
}
