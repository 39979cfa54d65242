//! The Workshop's screens, as a reload or the end of a game goes back to them.

use std::rc::Rc;

use crate::board::Level;
use crate::formats::json::Json;
use crate::formats::level_file;

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Shelf,
    /// The card of the level with this id.
    Kept(u32),
    Editor(u32),
    /// The card of a level that came from elsewhere.
    Received(Rc<Level>),
}

impl Place {
    pub(in crate::save) fn to_json(&self) -> Json {
        match self {
            Self::Shelf => Json::object(),
            &Self::Kept(id) => Json::object().with("kept", id),
            &Self::Editor(id) => Json::object().with("editor", id),
            Self::Received(level) => Json::object().with("received", level_file::write(level)),
        }
    }

    pub(in crate::save) fn from_json(json: &Json) -> Self {
        let received = || level_file::restore(json.get("received")).map(|level| Self::Received(level.into()));
        let by_id =
            json.get("kept").as_whole().map(Self::Kept).or(json.get("editor").as_whole().map(Self::Editor));
        by_id.or_else(received).unwrap_or(Self::Shelf)
    }
}
