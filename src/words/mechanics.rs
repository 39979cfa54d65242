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
        Piece::Empty => "empty",
        Piece::Hole => "hole",
    }
}

pub fn amount_of(target: Target, count: u32) -> String {
    match target {
        Target::Collect(color) => format!("{count} {}", color_name(color)),
        Target::Clear(Blocker::Ice) => format!("{count} ice"),
        Target::Clear(Blocker::Moss) => format!("{count} moss"),
        Target::Clear(Blocker::Crates) => counted(count.into(), "crate").to_string(),
        Target::Clear(Blocker::Chains) => counted(count.into(), "chain").to_string(),
        Target::Clear(Blocker::Keys) => counted(count.into(), "key").to_string(),
    }
}

/// One more has come onto the board.
pub fn say_arrival(blocker: Blocker, cell: Cell) -> String {
    match blocker {
        Blocker::Moss => format!("Moss grew on {cell}"),
        Blocker::Ice | Blocker::Crates | Blocker::Chains | Blocker::Keys => {
            format!("New {} on {cell}", blocker.name())
        }
    }
}
