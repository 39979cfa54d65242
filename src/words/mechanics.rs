//! All that is said of each colour, piece and mechanic, by its name.

use crate::board::{Blocker, Cell, Color, Piece, Special, Tally, Target};

/// Of a gem.
pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::Red => text!("red"),
        Color::Blue => text!("blue"),
        Color::Green => text!("green"),
        Color::Yellow => text!("yellow"),
        Color::Purple => text!("purple"),
        Color::Orange => text!("orange"),
    }
}

/// What is said to be in a cell. A crate's hits are those that it still takes.
pub(super) fn piece_name(piece: Piece) -> &'static str {
    match piece {
        Piece::Gem(color, _) => color_name(color),
        Piece::Rainbow => text!("rainbow"),
        Piece::Key => text!("key"),
        Piece::Crate(3..) => text!("crate, 3 hits"),
        Piece::Crate(2) => text!("crate, 2 hits"),
        Piece::Crate(_) => text!("crate"),
        Piece::Moss => text!("moss"),
        Piece::Boulder => text!("boulder"),
        Piece::Fuse(fuse) => color_name(fuse.color()),
        Piece::Empty => text!("empty"),
        Piece::Hole => text!("hole"),
    }
}

/// The kind of a special gem. A row or a column is a line gem that clears one.
pub(super) fn special_name(special: Special) -> &'static str {
    match special {
        Special::Row => text!("special": "row"),
        Special::Column => text!("special": "column"),
        Special::Cross => text!("special": "cross"),
        Special::Bomb => text!("special": "bomb"),
        Special::Burst => text!("special": "burst"),
        Special::Firefly => text!("special": "firefly"),
    }
}

/// The name of its brush.
pub(super) fn piece_label(piece: Piece) -> &'static str {
    match piece {
        Piece::Gem(Color::Red, None) => text!("Red gem"),
        Piece::Gem(Color::Blue, None) => text!("Blue gem"),
        Piece::Gem(Color::Green, None) => text!("Green gem"),
        Piece::Gem(Color::Yellow, None) => text!("Yellow gem"),
        Piece::Gem(Color::Purple, None) => text!("Purple gem"),
        Piece::Gem(Color::Orange, None) => text!("Orange gem"),
        Piece::Gem(_, Some(Special::Row)) => text!("Row blast"),
        Piece::Gem(_, Some(Special::Column)) => text!("Column blast"),
        Piece::Gem(_, Some(Special::Cross)) => text!("Cross"),
        Piece::Gem(_, Some(Special::Bomb)) => text!("Bomb"),
        Piece::Gem(_, Some(Special::Burst)) => text!("Burst"),
        Piece::Gem(_, Some(Special::Firefly)) => text!("Firefly"),
        Piece::Rainbow => text!("Rainbow"),
        Piece::Key => text!("Key"),
        Piece::Crate(_) => text!("Crate"),
        Piece::Moss => text!("Moss"),
        Piece::Boulder => text!("Boulder"),
        Piece::Fuse(_) => text!("Fuse"),
        Piece::Empty => text!("Gap"),
        Piece::Hole => text!("Hole"),
    }
}

/// The name of a goal in the editor.
pub(super) fn target_label(target: Target) -> &'static str {
    match target {
        Target::Collect(Color::Red) => text!("goal": "Red"),
        Target::Collect(Color::Blue) => text!("goal": "Blue"),
        Target::Collect(Color::Green) => text!("goal": "Green"),
        Target::Collect(Color::Yellow) => text!("goal": "Yellow"),
        Target::Collect(Color::Purple) => text!("goal": "Purple"),
        Target::Collect(Color::Orange) => text!("goal": "Orange"),
        Target::Gems => text!("goal": "All gems"),
        Target::Clear(Blocker::Ice) => text!("goal": "All ice"),
        Target::Clear(Blocker::Crates) => text!("goal": "All crates"),
        Target::Clear(Blocker::Chains) => text!("goal": "All chains"),
        Target::Clear(Blocker::Moss) => text!("goal": "All moss"),
        Target::Clear(Blocker::Keys) => text!("goal": "All keys"),
        Target::Clear(Blocker::Boulders) => text!("goal": "All boulders"),
        Target::Clear(Blocker::Fuses) => text!("goal": "All fuses"),
        Target::Tally(Tally::Keys) => text!("goal": "Keys"),
        Target::Tally(Tally::Boulders) => text!("goal": "Boulders"),
        Target::Tally(Tally::Fuses) => text!("goal": "Fuses"),
        Target::Tally(Tally::Fireflies) => text!("goal": "Fireflies"),
        Target::Tally(Tally::Lines) => text!("goal": "Lines"),
        Target::Tally(Tally::Bombs) => text!("goal": "Bombs"),
        Target::Tally(Tally::Rainbows) => text!("goal": "Rainbows"),
    }
}

/// An amount, in its plainest case: it stands alone or in a list. A colour is of gems, and ice and moss are in cells.
pub fn amount_of(target: Target, count: u32) -> String {
    match target {
        Target::Collect(Color::Red) => say!(["{count} red", "{count} red"], count),
        Target::Collect(Color::Blue) => say!(["{count} blue", "{count} blue"], count),
        Target::Collect(Color::Green) => say!(["{count} green", "{count} green"], count),
        Target::Collect(Color::Yellow) => say!(["{count} yellow", "{count} yellow"], count),
        Target::Collect(Color::Purple) => say!(["{count} purple", "{count} purple"], count),
        Target::Collect(Color::Orange) => say!(["{count} orange", "{count} orange"], count),
        Target::Gems => say!(["{count} gem", "{count} gems"], count),
        Target::Clear(Blocker::Ice) => say!(["{count} ice", "{count} ice"], count),
        Target::Clear(Blocker::Moss) => say!(["{count} moss", "{count} moss"], count),
        Target::Clear(Blocker::Crates) => say!(["{count} crate", "{count} crates"], count),
        Target::Clear(Blocker::Chains) => say!(["{count} chain", "{count} chains"], count),
        Target::Clear(Blocker::Keys) | Target::Tally(Tally::Keys) => {
            say!(["{count} key", "{count} keys"], count)
        }
        Target::Clear(Blocker::Boulders) | Target::Tally(Tally::Boulders) => {
            say!(["{count} boulder", "{count} boulders"], count)
        }
        Target::Clear(Blocker::Fuses) | Target::Tally(Tally::Fuses) => {
            say!(["{count} fuse", "{count} fuses"], count)
        }
        Target::Tally(Tally::Fireflies) => say!(["{count} firefly", "{count} fireflies"], count),
        Target::Tally(Tally::Lines) => say!(["{count} line", "{count} lines"], count),
        Target::Tally(Tally::Bombs) => say!(["{count} bomb", "{count} bombs"], count),
        Target::Tally(Tally::Rainbows) => say!(["{count} rainbow", "{count} rainbows"], count),
    }
}

/// One of the colours in "Collect 5 red and 6 blue gems".
pub(super) fn color_amount(color: Color, count: u32) -> String {
    match color {
        Color::Red => say!("collect": ["{count} red", "{count} red"], count),
        Color::Blue => say!("collect": ["{count} blue", "{count} blue"], count),
        Color::Green => say!("collect": ["{count} green", "{count} green"], count),
        Color::Yellow => say!("collect": ["{count} yellow", "{count} yellow"], count),
        Color::Purple => say!("collect": ["{count} purple", "{count} purple"], count),
        Color::Orange => say!("collect": ["{count} orange", "{count} orange"], count),
    }
}

/// A task has no full stop.
pub(super) fn blocker_task(blocker: Blocker, is_only_one: bool) -> &'static str {
    match (blocker, is_only_one) {
        (Blocker::Ice, _) => text!("task": "Clear the ice"),
        (Blocker::Moss, _) => text!("task": "Clear the moss"),
        (Blocker::Crates, true) => text!("task": "Clear the crate"),
        (Blocker::Crates, false) => text!("task": "Clear the crates"),
        (Blocker::Chains, true) => text!("task": "Clear the chain"),
        (Blocker::Chains, false) => text!("task": "Clear the chains"),
        (Blocker::Boulders, true) => text!("task": "Break the boulder"),
        (Blocker::Boulders, false) => text!("task": "Break the boulders"),
        (Blocker::Fuses, true) => text!("task": "Put out the fuse"),
        (Blocker::Fuses, false) => text!("task": "Put out the fuses"),
        (Blocker::Keys, true) => text!("task": "Bring the key down"),
        (Blocker::Keys, false) => text!("task": "Bring the keys down"),
    }
}

pub(super) fn tally_task(tally: Tally, count: u32) -> String {
    match tally {
        Tally::Keys => say!("task": ["Bring {count} key down", "Bring {count} keys down"], count),
        Tally::Boulders => say!("task": ["Break {count} boulder", "Break {count} boulders"], count),
        Tally::Fuses => say!("task": ["Put out {count} fuse", "Put out {count} fuses"], count),
        Tally::Fireflies => say!("task": ["Set off {count} firefly", "Set off {count} fireflies"], count),
        Tally::Lines => say!("task": ["Set off {count} line", "Set off {count} lines"], count),
        Tally::Bombs => say!("task": ["Set off {count} bomb", "Set off {count} bombs"], count),
        Tally::Rainbows => say!("task": ["Set off {count} rainbow", "Set off {count} rainbows"], count),
    }
}

/// A reason: how much more one move takes than another.
pub(super) fn takes_more(target: Target, count: u32) -> String {
    match target {
        Target::Collect(Color::Red) => {
            say!("reason": ["collects {count} more red", "collects {count} more red"], count)
        }
        Target::Collect(Color::Blue) => {
            say!("reason": ["collects {count} more blue", "collects {count} more blue"], count)
        }
        Target::Collect(Color::Green) => {
            say!("reason": ["collects {count} more green", "collects {count} more green"], count)
        }
        Target::Collect(Color::Yellow) => {
            say!("reason": ["collects {count} more yellow", "collects {count} more yellow"], count)
        }
        Target::Collect(Color::Purple) => {
            say!("reason": ["collects {count} more purple", "collects {count} more purple"], count)
        }
        Target::Collect(Color::Orange) => {
            say!("reason": ["collects {count} more orange", "collects {count} more orange"], count)
        }
        Target::Gems => say!("reason": ["clears {count} more gem", "clears {count} more gems"], count),
        Target::Clear(Blocker::Ice) => {
            say!("reason": ["breaks {count} more ice", "breaks {count} more ice"], count)
        }
        Target::Clear(Blocker::Crates) => {
            say!("reason": ["hits {count} more crate", "hits {count} more crates"], count)
        }
        Target::Clear(Blocker::Chains) => {
            say!("reason": ["breaks {count} more chain", "breaks {count} more chains"], count)
        }
        Target::Clear(Blocker::Moss) => {
            say!("reason": ["clears {count} more moss", "clears {count} more moss"], count)
        }
        Target::Clear(Blocker::Keys) | Target::Tally(Tally::Keys) => {
            say!("reason": ["brings {count} more key home", "brings {count} more keys home"], count)
        }
        Target::Clear(Blocker::Boulders) | Target::Tally(Tally::Boulders) => {
            say!("reason": ["breaks {count} more boulder", "breaks {count} more boulders"], count)
        }
        Target::Clear(Blocker::Fuses) | Target::Tally(Tally::Fuses) => {
            say!("reason": ["clears {count} more fuse", "clears {count} more fuses"], count)
        }
        Target::Tally(Tally::Fireflies) => {
            say!("reason": ["fires {count} more firefly", "fires {count} more fireflies"], count)
        }
        Target::Tally(Tally::Lines) => {
            say!("reason": ["fires {count} more line gem", "fires {count} more line gems"], count)
        }
        Target::Tally(Tally::Bombs) => {
            say!("reason": ["fires {count} more bomb", "fires {count} more bombs"], count)
        }
        Target::Tally(Tally::Rainbows) => {
            say!("reason": ["fires {count} more rainbow", "fires {count} more rainbows"], count)
        }
    }
}

pub fn blocker_help(blocker: Blocker) -> super::help::Entry {
    match blocker {
        Blocker::Ice => (message!("Ice"), message!("Match on top of it, once for each layer.")),
        Blocker::Crates => (message!("Crate"), message!("Match beside it. Sturdy ones take more hits.")),
        Blocker::Chains => (message!("Chain"), message!("Holds its gem still. Match the gem to free it.")),
        Blocker::Moss => (message!("Moss"), message!("Match beside it, or it spreads every turn.")),
        Blocker::Keys => (message!("Key"), message!("Bring it down to the bottom of the board.")),
        Blocker::Boulders => (
            message!("Boulder"),
            message!("It falls and swaps. Only a special breaks it, and it stops a line."),
        ),
        Blocker::Fuses => (
            message!("Fuse"),
            message!("Its count drops each move. Clear it before 0, or the level is lost."),
        ),
    }
}

/// A goal can no longer be met.
pub fn out_of_reach(blocker: Blocker) -> &'static str {
    match blocker {
        Blocker::Ice => text!("The ice can no longer be reached. Restart from Pause."),
        Blocker::Crates => text!("The crates can no longer be reached. Restart from Pause."),
        Blocker::Chains => text!("The chains can no longer be reached. Restart from Pause."),
        Blocker::Moss => text!("The moss can no longer be reached. Restart from Pause."),
        Blocker::Keys => text!("The keys can no longer be reached. Restart from Pause."),
        Blocker::Boulders | Blocker::Fuses => text!("A goal can no longer be reached. Restart from Pause."),
    }
}

/// One more has come onto the board. An amount is such as "1 key".
pub(super) fn say_arrival(blocker: Blocker, cell: Cell) -> String {
    match blocker {
        Blocker::Moss => say!("Moss grew on {cell}", cell),
        Blocker::Ice
        | Blocker::Crates
        | Blocker::Chains
        | Blocker::Keys
        | Blocker::Boulders
        | Blocker::Fuses => {
            say!("New on {cell}: {amount}", cell, amount = amount_of(Target::Clear(blocker), 1))
        }
    }
}
