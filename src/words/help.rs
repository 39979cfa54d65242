//! The "How to play" pages: a heading, and a name and a line for each picture.

pub type Entry = (&'static str, &'static str);

pub const BASICS: &str = "How to play";
pub const MATCH: Entry = ("Match three", "Swap two neighbours to line up three of a kind.");
pub const TOUCH: Entry = ("Swipe or tap", "Swipe a gem, or tap it and then its neighbour.");
pub const KEYS: Entry = ("Keyboard", "Arrows move, Space picks up, an arrow swaps. H hints, Esc pauses.");
pub const CASCADES: Entry = ("Cascades", "Gems that fall into a match score more with every step.");

pub const SPECIALS: &str = "Specials";
pub const LINE: Entry = ("Line", "Made by four. Match it to clear its row or column.");
pub const BOMB: Entry = ("Bomb", "Made by a T or an L. Match it to clear all round it.");
pub const RAINBOW: Entry = ("Rainbow", "Made by five. Swap it to take a whole colour.");
pub const CROSS: Entry = ("Cross", "Four, in Cascade. Swap it to clear a row and a column.");
pub const BURST: Entry = ("Burst", "Five, in Cascade. Swap it to take all of its colour.");

pub const COMBOS: &str = "Combos";
pub const COMBOS_INTRO: &str = "In Journey and the Daily, swap two specials.";
pub const LINE_LINE: Entry = ("Crossfire", "A row and a column.");
pub const LINE_BOMB: Entry = ("Broadside", "Three rows and three columns.");
pub const BOMB_BOMB: Entry = ("Earthquake", "A blast five cells wide.");
pub const RAINBOW_SPECIAL: Entry = ("Prism storm", "A whole colour becomes lines or bombs.");
pub const RAINBOW_RAINBOW: Entry = ("Clean sweep", "The whole board.");

pub const BLOCKERS: &str = "Blockers";
pub const ICE: Entry = ("Ice", "Match on top of it, once for each layer.");
pub const CRATE: Entry = ("Crate", "Match beside it. Sturdy ones take more hits.");
pub const CHAIN: Entry = ("Chain", "Holds its gem still. Match the gem to free it.");
pub const MOSS: Entry = ("Moss", "Match beside it, or it spreads every turn.");
pub const KEY: Entry = ("Key", "Bring it down to the bottom of the board.");
