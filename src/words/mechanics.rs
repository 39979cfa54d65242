//! What each piece and mechanic is called.

use super::{color_name, counted};
use crate::board::{Blocker, Cell, Piece, Target};

pub fn piece_name(piece: Piece) -> &'static str {
    match piece {
        Piece::Gem(color, _) => color_name(color),
        Piece::Rainbow => "rainbow",
        Piece::Key => "key",
        Piece::Crate(3..) => "crate, 3 hits",
        Piece::Crate(2) => "crate, 2 hits",
        Piece::Crate(_) => "crate",
        Piece::Moss => "moss",
        Piece::Boulder => "boulder",
        Piece::Fuse(fuse) => color_name(fuse.color()),
        Piece::Empty => "empty",
        Piece::Hole => "hole",
    }
}

pub fn amount_of(target: Target, count: u32) -> String {
    match target {
        Target::Collect(color) => format!("{count} {}", color_name(color)),
        Target::Gems => counted(count.into(), "gem").to_string(),
        Target::Clear(Blocker::Ice) => format!("{count} ice"),
        Target::Clear(Blocker::Moss) => format!("{count} moss"),
        Target::Clear(Blocker::Crates) => counted(count.into(), "crate").to_string(),
        Target::Clear(Blocker::Chains) => counted(count.into(), "chain").to_string(),
        Target::Clear(Blocker::Keys) => counted(count.into(), "key").to_string(),
        Target::Clear(Blocker::Boulders) => counted(count.into(), "boulder").to_string(),
        Target::Clear(Blocker::Fuses) => counted(count.into(), "fuse").to_string(),
        Target::Tally(tally) if count == 1 => {
            format!("1 {}", ["key", "boulder", "fuse", "firefly", "line", "bomb", "rainbow"][tally as usize])
        }
        Target::Tally(tally) => format!("{count} {}", tally.name()),
    }
}

/// How a goal line asks for a blocker.
pub enum Task {
    /// `clear the …`, in one list with the others.
    Clear(&'static str),
    Own(&'static str),
}

/// `count` is how many the board starts with.
pub fn task(blocker: Blocker, count: u32) -> Task {
    let one_or_more = |one, more| if count == 1 { one } else { more };
    match blocker {
        Blocker::Ice => Task::Clear("ice"),
        Blocker::Crates => Task::Clear(one_or_more("crate", "crates")),
        Blocker::Chains => Task::Clear(one_or_more("chain", "chains")),
        Blocker::Moss => Task::Clear("moss"),
        Blocker::Boulders => Task::Own(one_or_more("break the boulder", "break the boulders")),
        Blocker::Fuses => Task::Own(one_or_more("put out the fuse", "put out the fuses")),
        Blocker::Keys => Task::Own(one_or_more("bring the key down", "bring the keys down")),
    }
}

pub fn blocker_help(blocker: Blocker) -> super::help::Entry {
    match blocker {
        Blocker::Ice => ("Ice", "Match on top of it, once for each layer."),
        Blocker::Crates => ("Crate", "Match beside it. Sturdy ones take more hits."),
        Blocker::Chains => ("Chain", "Holds its gem still. Match the gem to free it."),
        Blocker::Moss => ("Moss", "Match beside it, or it spreads every turn."),
        Blocker::Keys => ("Key", "Bring it down to the bottom of the board."),
        Blocker::Boulders => {
            ("Boulder", "It falls and swaps. Only a special breaks it, and it stops a line.")
        }
        Blocker::Fuses => ("Fuse", "Its count drops each move. Clear it before 0, or the level is lost."),
    }
}

/// One more has come onto the board.
pub fn say_arrival(blocker: Blocker, cell: Cell) -> String {
    match blocker {
        Blocker::Moss => format!("Moss grew on {cell}"),
        Blocker::Ice
        | Blocker::Crates
        | Blocker::Chains
        | Blocker::Keys
        | Blocker::Boulders
        | Blocker::Fuses => {
            format!("New {} on {cell}", blocker.name())
        }
    }
}
