//! The "How to play" pages: a heading, and a name and a line for each picture. The lines are whole without the pictures.

use super::Message;

pub type Entry = (Message, Message);

pub const BASICS: Message = message!("How to play");
pub const MATCH: Entry =
    (message!("Match three"), message!("Swap two neighbours to line up three of a kind."));
pub const MATCH_OR_SQUARE: Entry =
    (message!("Match three"), message!("Swap two neighbours to line up three of a kind, or make a square."));
pub const TOUCH: Entry =
    (message!("Swipe or tap"), message!("Swipe a gem, or tap it and then its neighbour."));
pub const KEYS: Entry =
    (message!("Keyboard"), message!("Arrows move, Space picks up, an arrow swaps. H hints, Esc pauses."));
pub const RISING_CASCADES: Entry =
    (message!("Cascades"), message!("Gems that fall into a match score more with every step."));
pub const FLAT_CASCADES: Entry =
    (message!("Cascades"), message!("Gems that fall into a match clear too. Every gem is 10 points."));
pub const ANY_CASCADES: Entry =
    (message!("Cascades"), message!("Gems that fall into a match score more each step, except in Zen."));

pub const SPECIALS: Message = message!("Specials");
pub const SPECIALS_INTRO: Message = message!("Zen and Classic have none.");
pub const SWAP_TO_FIRE: Message = message!("Here, any swap also fires a special.");
pub const LINE: Entry = (message!("Line"), message!("Made by four. Match it to clear its row or column."));
pub const BOMB: Entry = (message!("Bomb"), message!("Made by a T or an L. Match it to clear all round it."));
pub const RAINBOW: Entry = (message!("Rainbow"), message!("Made by five. Swap it to take a whole colour."));
pub const CROSS: Entry =
    (message!("Cross"), message!("Four, in Cascade. Swap it to clear a row and a column."));
pub const BURST: Entry =
    (message!("Burst"), message!("Five, in Cascade. Swap it to take all of its colour."));

pub const COMBOS: Message = message!("Combos");
pub const COMBOS_INTRO: Message = message!("In Journey, Depths and the Daily, swap two specials.");
pub const COMBOS_HERE: Message = message!("Swap two specials with each other.");
pub const LINE_LINE: Entry = (message!("Crossfire"), message!("Two lines clear a row and a column."));
pub const LINE_BOMB: Entry =
    (message!("Broadside"), message!("A line and a bomb clear three rows and three columns."));
pub const BOMB_BOMB: Entry = (message!("Earthquake"), message!("Two bombs make a blast five cells wide."));
pub const RAINBOW_SPECIAL: Entry =
    (message!("Prism storm"), message!("A rainbow and a line or bomb turn a whole colour into them."));
pub const RAINBOW_RAINBOW: Entry = (message!("Clean sweep"), message!("Two rainbows clear the whole board."));

pub const BLOCKERS: Message = message!("Blockers");

pub const FIREFLIES: Message = message!("Fireflies");
pub const FIREFLIES_INTRO: Message = message!("In Depths, squares match and any swap fires a special.");
pub const FIREFLY: Entry =
    (message!("Firefly"), message!("Made by a square. It hits its neighbours, then flies to a goal."));
pub const GIVEN_FIREFLY: Entry =
    (message!("Firefly"), message!("Match it. It hits its neighbours, then flies to a goal."));
pub const FIREFLY_AIM: Message = message!("Select one to see its target.");
pub const FIREFLY_FIREFLY: Entry = (message!("Swarm"), message!("Two fireflies make three."));
pub const FIREFLY_CARGO: Entry =
    (message!("Airlift"), message!("A firefly carries a line or bomb to its target."));
pub const RAINBOW_FIREFLY: Entry =
    (message!("Prism storm"), message!("A rainbow and a firefly turn a whole colour into them."));

pub const TOYS: Message = message!("Toys");
pub const PORTAL: Entry = (message!("Portal"), message!("Pieces fall in at one ring, and out at its twin."));
pub const CONVEYOR: Entry = (message!("Conveyor"), message!("Carries its pieces one step after each move."));
pub const WELL: Entry = (message!("Well"), message!("Drops its gift, then rests one move for each dot."));
