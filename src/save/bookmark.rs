//! The screen that a reload goes back to, when that is neither a game nor the title.

use crate::formats::json::Json;

#[derive(Clone, Debug, PartialEq)]
pub enum Bookmark {
    Recent,
}

impl Bookmark {
    pub(super) fn to_json(&self) -> Json {
        match self {
            Self::Recent => Json::object().with("screen", "recent"),
        }
    }

    /// One that makes no sense is no loss.
    pub(super) fn from_json(json: &Json) -> Option<Self> {
        match json.get("screen").as_str()? {
            "recent" => Some(Self::Recent),
            _ => None,
        }
    }
}
