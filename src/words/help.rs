//! The "How to play" pages: a heading, and a name and a line for each picture. The lines are whole without the pictures.

pub type Entry = (&'static str, &'static str);

pub const BASICS: &str = "How to play";
pub const MATCH: Entry = ("Match three", "Swap two neighbours to line up three of a kind.");
pub const MATCH_OR_SQUARE: Entry =
    ("Match three", "Swap two neighbours to line up three of a kind, or make a square.");
pub const TOUCH: Entry = ("Swipe or tap", "Swipe a gem, or tap it and then its neighbour.");
pub const KEYS: Entry = ("Keyboard", "Arrows move, Space picks up, an arrow swaps. H hints, Esc pauses.");
pub const RISING_CASCADES: Entry = ("Cascades", "Gems that fall into a match score more with every step.");
pub const FLAT_CASCADES: Entry =
    ("Cascades", "Gems that fall into a match clear too. Every gem is 10 points.");
pub const ANY_CASCADES: Entry =
    ("Cascades", "Gems that fall into a match score more each step, except in Zen.");

pub const SPECIALS: &str = "Specials";
pub const SPECIALS_INTRO: &str = "Zen and Classic have none.";
pub const SWAP_TO_FIRE: &str = "Here, any swap also fires a special.";
pub const LINE: Entry = ("Line", "Made by four. Match it to clear its row or column.");
pub const BOMB: Entry = ("Bomb", "Made by a T or an L. Match it to clear all round it.");
pub const RAINBOW: Entry = ("Rainbow", "Made by five. Swap it to take a whole colour.");
pub const CROSS: Entry = ("Cross", "Four, in Cascade. Swap it to clear a row and a column.");
pub const BURST: Entry = ("Burst", "Five, in Cascade. Swap it to take all of its colour.");

pub const COMBOS: &str = "Combos";
pub const COMBOS_INTRO: &str = "In Journey, Depths and the Daily, swap two specials.";
pub const COMBOS_HERE: &str = "Swap two specials with each other.";
pub const LINE_LINE: Entry = ("Crossfire", "Two lines clear a row and a column.");
pub const LINE_BOMB: Entry = ("Broadside", "A line and a bomb clear three rows and three columns.");
pub const BOMB_BOMB: Entry = ("Earthquake", "Two bombs make a blast five cells wide.");
pub const RAINBOW_SPECIAL: Entry =
    ("Prism storm", "A rainbow and a line or bomb turn a whole colour into them.");
pub const RAINBOW_RAINBOW: Entry = ("Clean sweep", "Two rainbows clear the whole board.");

pub const BLOCKERS: &str = "Blockers";

pub const FIREFLIES: &str = "Fireflies";
pub const FIREFLIES_INTRO: &str = "In Depths, squares match and any swap fires a special.";
pub const FIREFLY: Entry = ("Firefly", "Made by a square. It hits its neighbours, then flies to a goal.");
pub const GIVEN_FIREFLY: Entry = ("Firefly", "Match it. It hits its neighbours, then flies to a goal.");
pub const FIREFLY_AIM: &str = "Select one to see its target.";
pub const FIREFLY_FIREFLY: Entry = ("Swarm", "Two fireflies make three.");
pub const FIREFLY_CARGO: Entry = ("Airlift", "A firefly carries a line or bomb to its target.");
pub const RAINBOW_FIREFLY: Entry = ("Prism storm", "A rainbow and a firefly turn a whole colour into them.");

pub const TOYS: &str = "Toys";
pub const PORTAL: Entry = ("Portal", "Pieces fall in at one ring, and out at its twin.");
pub const CONVEYOR: Entry = ("Conveyor", "Carries its pieces one step after each move.");
pub const WELL: Entry = ("Well", "Drops its gift, then rests one move for each dot.");
