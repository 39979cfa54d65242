//! All that the Workshop says.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::{
    CASCADE, CLASSIC, GAME, Grouped, LADDER, ZEN, campaign_name, color_name, counted, goal_line, joined,
    say_cell,
};
use crate::board::{Cell, Color, Game, Level, Piece, Special, State, Target};
use crate::catalog::Campaign;
use crate::save::{Kept, MOST_LEVELS};
use crate::workshop::{Aim, Brush, Dial, GIFTS, Goal, Reading, Verdict};

pub const WORKSHOP: &str = "Workshop";
pub const IDEA: &str = "Make levels";
pub const MY_LEVELS: &str = "My levels";
pub const NO_LEVELS: &str = "Paint a level of your own, see how hard it is, and send it to a friend.";
pub const NEW_LEVEL: &str = "New level";
pub const COPY_A_LEVEL: &str = "Copy a level";
pub const PASTE: &str = "Paste a level";
pub const ASK_FOR_LEVEL: &str = "Paste a level code, a link or a level file";
pub const NOT_A_LEVEL: &str =
    "That is not a level. Copy a level code, which starts with GW1, or a level file.";
pub const UNTITLED: &str = "Untitled level";
pub const BRING_BACK: &str = "Undo delete";
pub const FROM: &str = "From";
pub const OTHER_MODES: &str = "Other modes";
pub const NUMBER: &str = "Number";
pub const LEVELS_DAMAGED: &str =
    "Your levels were damaged and have been set aside. All that is sound is in use.";

pub const KEEP: &str = "Keep";
pub const KEPT: &str = "Kept in My levels.";
pub const EDIT: &str = "Edit";
pub const EDIT_A_COPY: &str = "Edit a copy";
pub const DELETE: &str = "Delete";
pub const OPEN_LEVEL: &str = "Open this level";
pub const LEAVING_ENDS_TEST: &str = "Going back to the editor ends this test.";
pub const TO_EDITOR: &str = "Editor";

pub const SHARE_LINK: &str = "Share link";
pub const COPY_CODE: &str = "Copy code";
pub const COPY_FILE: &str = "Copy file";
pub const SCAN_IT: &str = "Scan it with a phone's camera to play.";
pub const SCAN_FOR_CODE: &str = "Scan it with a phone's camera, and paste the code into Gemfall.";
pub const MEND_TO_SHARE: &str = "Mend its faults to share this level. You can still copy it as a file.";
pub const LINK_COPIED: &str = "Copied. Paste it anywhere to share this level.";
pub const FILE_COPIED: &str = "Level file copied.";

pub const EDITOR: &str = "Level editor";
pub const HOW_KEYS_WORK: &str = "Arrows move, and Space paints. Tab goes to the brushes and buttons. \
    U undoes, P tests the level, G says its goals and difficulty, and H shows the heat map";
pub const TIP: &str = "Tip";
pub const NO_TIP: &str = "None";
pub const ASK_FOR_NAME: &str = "Name your level";
pub const ASK_FOR_TIP: &str = "Write a tip for its players";
pub const ASK_FOR_NUMBER: &str = "Type a number";
pub const NOT_A_NUMBER: &str = "That is not a whole number.";
pub const CANCEL: &str = "Cancel";
pub const BOARD_AND_RULES: &str = "Board and rules";
pub const PUZZLE: &str = "Puzzle: no new gems";
pub const GOALS: &str = "Goals and moves";
pub const ADD_GOAL: &str = "Add a goal";
pub const DIFFICULTY: &str = "Difficulty";
pub const HEAT_MAP: &str = "Heat map";
pub const HEAT_MEANS: &str = "The redder a cell, the longer the bots take to clear it.";
pub const MIRROR: &str = "Mirror";
pub const MIRROR_MEANS: &str = "What you paint is mirrored on the other side.";
pub const MORE_BRUSHES: &str = "More brushes";
pub const REDO: &str = "Redo";
pub const TEST: &str = "Test";
pub const UNDONE: &str = "Undone";
pub const REDONE: &str = "Redone";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";
pub const FAULTS: &str = "To mend";
pub const WARNINGS: &str = "Is this meant?";
pub const NOW_THE_EXIT: &str = "Now tap the cell where gems come out.";
pub const NOW_THE_END: &str = "Now tap the cell where the belt ends.";
pub const SET_FOR: &str = "Set the moves and stars for:";
pub const TUNING: &str = "The bots are finding the moves…";
pub const CANNOT_TUNE: &str = "The bots do not win that often, even with 99 moves. Make the goals easier.";
pub const CASUAL_WINS: &str = "CASUAL BOT WINS";
pub const EXPERT_WINS: &str = "EXPERT BOT WINS";

pub fn name_of(level: &Level) -> &str {
    if level.name.is_empty() { UNTITLED } else { &level.name }
}

pub fn shelf_is_full() -> String {
    format!("My levels is full, with {MOST_LEVELS}. Delete one to make room.")
}

pub fn deleted(level: &Level) -> String {
    format!("Deleted {}. The Undo button brings it back.", name_of(level))
}

pub fn brought_back(level: &Level) -> String {
    format!("Brought back {}.", name_of(level))
}

/// Under its name in My levels.
pub fn standing(kept: &Kept) -> String {
    match kept.best() {
        Some(best) => format!("Best {}", Grouped(best.score)),
        None if kept.is_received => "Received".into(),
        None => "Made here".into(),
    }
}

pub fn invitation(level: &Level, link: &str) -> String {
    format!(
        "Can you win {}? Play it in {GAME}: {link}",
        joined(name_of(level), goal_line(level).trim_end_matches('.'))
    )
}

/// Its name, and how it is used.
pub fn brush(brush: Brush) -> (&'static str, &'static str) {
    match brush {
        Brush::Eraser => ("Eraser", "Leaves a cell as it was at first."),
        Brush::Color(color) => {
            (gem_name(color), "It starts in this very cell. The faint gems are dealt at random.")
        }
        Brush::Special(special) => (piece(Piece::Gem(Color::Red, Some(special))), "Paint it on any gem."),
        Brush::Piece(Piece::Hole) => ("Hole", "Drag over the board to cut it into a shape."),
        Brush::Piece(Piece::Crate(_)) => ("Crate", "Paint it again to make it sturdier."),
        Brush::Piece(Piece::Empty) => ("Gap", "A cell that starts with nothing in it."),
        Brush::Piece(other) => (piece(other), "Paint it again to take it away."),
        Brush::Ice => ("Ice", "Drag over the board. Paint it again for thick ice."),
        Brush::Chain => ("Chain", "Paint it on any gem, and again to take it off."),
        Brush::Fuse => ("Fuse", "Paint it on any gem. Tap this brush again to set its count."),
        Brush::Portal => ("Portal", "Tap the cell where gems go in, and then where they come out."),
        Brush::Conveyor => ("Conveyor", "Drag the way that it runs. Tap a belt to take it away."),
        Brush::Well => ("Well", "Tap a column. Tap this brush again to choose what it gives."),
    }
}

pub fn brush_hint(chosen: Brush) -> String {
    let (name, how) = brush(chosen);
    format!("{name}: {how}")
}

fn gem_name(color: Color) -> &'static str {
    ["Red gem", "Blue gem", "Green gem", "Yellow gem", "Purple gem", "Orange gem"][color as usize]
}

fn piece(piece: Piece) -> &'static str {
    match piece {
        Piece::Gem(color, None) => gem_name(color),
        Piece::Gem(_, Some(Special::Row)) => "Row blast",
        Piece::Gem(_, Some(Special::Column)) => "Column blast",
        Piece::Gem(_, Some(Special::Cross)) => "Cross",
        Piece::Gem(_, Some(Special::Bomb)) => "Bomb",
        Piece::Gem(_, Some(Special::Burst)) => "Burst",
        Piece::Gem(_, Some(Special::Firefly)) => "Firefly",
        Piece::Rainbow => "Rainbow",
        Piece::Key => "Key",
        Piece::Crate(_) => "Crate",
        Piece::Moss => "Moss",
        Piece::Boulder => "Boulder",
        Piece::Fuse(_) => "Fuse",
        Piece::Empty => "Gap",
        Piece::Hole => "Hole",
    }
}

pub fn goal(goal: Goal) -> &'static str {
    const CLEAR: [&str; 7] =
        ["All ice", "All crates", "All chains", "All moss", "All keys", "All boulders", "All fuses"];
    const TALLY: [&str; 7] = ["Keys", "Boulders", "Fuses", "Fireflies", "Lines", "Bombs", "Rainbows"];
    match goal {
        Goal::Score => "Score",
        Goal::Target(Target::Collect(color)) => {
            ["Red", "Blue", "Green", "Yellow", "Purple", "Orange"][color as usize]
        }
        Goal::Target(Target::Clear(blocker)) => CLEAR[blocker as usize],
        Goal::Target(Target::Tally(tally)) => TALLY[tally as usize],
        Goal::Target(Target::Gems) => "All gems",
    }
}

pub fn offer(offered: Goal) -> String {
    format!("Add the goal: {}", goal(offered))
}

pub fn drop_goal(dropped: Goal) -> String {
    format!("Remove the goal: {}", goal(dropped))
}

pub fn dial(dial: Dial) -> &'static str {
    match dial {
        Dial::Columns => "Columns",
        Dial::Rows => "Rows",
        Dial::Rules => "Rules",
        Dial::Moves => "Moves",
        Dial::Goal(wanted) => goal(wanted),
        Dial::FuseCount => "Fuse's count",
        Dial::Gift => "Gives",
        Dial::GiftEvery => "Turns apart",
        Dial::GiftCount => "How many",
    }
}

pub fn dial_value(dial: Dial, value: u64) -> String {
    let [journey, depths] = Campaign::ALL.map(campaign_name);
    match dial {
        Dial::Rules => [ZEN, CLASSIC, CASCADE, LADDER, journey, depths][value as usize].into(),
        Dial::Gift => piece(GIFTS[value as usize]).into(),
        Dial::Moves if value == 0 => "Any".into(),
        _ => Grouped(value).to_string(),
    }
}

/// The buttons on either side of a value.
pub fn step(name: &str, is_up: bool) -> String {
    if is_up { format!("{name}: up") } else { format!("{name}: down") }
}

pub fn aim(aim: Aim) -> &'static str {
    ["Easy", "Normal", "Hard"][aim as usize]
}

pub fn tuned(level: &Level) -> String {
    format!("It now has {}.", counted(level.moves.unwrap_or(0).into(), "move"))
}

pub fn verdict(verdict: Verdict) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(match verdict {
            Verdict::Pending => "Rating…",
            Verdict::Faulty => "Not playable yet",
            Verdict::NoGoal => "No goal to win",
            Verdict::Easy => aim(Aim::Easy),
            Verdict::Normal => aim(Aim::Normal),
            Verdict::Hard => aim(Aim::Hard),
            Verdict::VeryHard => "Very hard",
            Verdict::Unbeaten => "No bot wins",
            Verdict::Unsolvable => "No solution",
            Verdict::Par(par) => return write!(f, "Par {par}"),
            Verdict::ParAbove(least) => return write!(f, "None in {}", counted(least as u64, "move")),
        })
    })
}

pub fn percent(share: Option<u32>) -> impl Display {
    fmt::from_fn(move |f| match share {
        Some(share) => write!(f, "{share}%"),
        None => f.write_str("–"),
    })
}

/// What lies behind a verdict.
pub fn finding(reading: Reading) -> impl Display {
    fmt::from_fn(move |f| match (reading.verdict, reading.hurdle) {
        (Verdict::Par(_), _) => f.write_str("The solver has proved that no way is shorter."),
        (Verdict::Unsolvable, _) => f.write_str("The solver has tried every line of play."),
        (Verdict::ParAbove(_), _) => f.write_str("It is too large to search any deeper."),
        (_, Some(hurdle)) => write!(f, "The goal that holds players up: {}.", goal(hurdle)),
        (Verdict::Easy, None) => f.write_str("No goal has held the casual bot up."),
        (_, None) => Ok(()),
    })
}

pub fn say_reading(reading: Reading) -> String {
    let mut said = format!("{}.", verdict(reading.verdict));
    if reading.casual.is_some() {
        let [casual, expert] = [reading.casual, reading.expert].map(percent);
        said += &format!(" The casual bot wins {casual}, and the expert {expert}.");
    }
    super::append_sentence(&mut said, &finding(reading).to_string());
    said
}

/// `c4, any gem, on ice`.
pub fn say_place(level: &Rc<Level>, cell: Cell) -> String {
    let undealt = State { grid: level.layout.grid, ..*Game::new(Rc::clone(level), 1).state() };
    let said = say_cell(level, &undealt, cell);
    if level.layout.random.contains(cell) {
        said.replacen(color_name(Color::Red), "any gem", 1)
    } else {
        said
    }
}
