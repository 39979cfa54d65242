//! All that the Workshop says.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::mechanics::{piece_label, target_label};
use super::{
    CASCADE, CLASSIC, Grouped, LADDER, Message, ZEN, campaign_name, goal_line, say_cell, say_cell_holding,
    sentences,
};
use crate::board::{Cell, Color, Game, Level, Piece, State};
use crate::catalog::Campaign;
use crate::save::{Kept, MOST_LEVELS};
use crate::workshop::{Aim, Brush, Dial, GIFTS, Goal, Reading, Verdict};

pub const WORKSHOP: Message = message!("Workshop");
pub const IDEA: Message = message!("Make levels");
pub const MY_LEVELS: Message = message!("My levels");
pub const NO_LEVELS: Message =
    message!("Paint a level of your own, see how hard it is, and send it to a friend.");
pub const NEW_LEVEL: Message = message!("New level");
pub const COPY_A_LEVEL: Message = message!("Copy a level");
pub const PASTE: Message = message!("Paste a level");
pub const ASK_FOR_LEVEL: Message = message!("Paste a level code, a link or a level file");
pub const NOT_A_LEVEL: Message =
    message!("That is not a level. Copy a level code, which starts with GW1, or a level file.");
pub const UNTITLED: Message = message!("Untitled level");
pub const BRING_BACK: Message = message!("Undo delete");
/// Which campaign or mode a level is copied from, and below it which level.
pub const FROM: Message = message!("From");
pub const OTHER_MODES: Message = message!("Other modes");
pub const NUMBER: Message = message!("Number");
pub const LEVELS_DAMAGED: Message =
    message!("Your levels were damaged and have been set aside. All that is sound is in use.");

pub const KEEP: Message = message!("Keep");
pub const KEPT: Message = message!("Kept in My levels.");
pub const EDIT: Message = message!("Edit");
pub const EDIT_A_COPY: Message = message!("Edit a copy");
pub const DELETE: Message = message!("Delete");
pub const OPEN_LEVEL: Message = message!("Open this level");
pub const LEAVING_ENDS_TEST: Message = message!("Going back to the editor ends this test.");
pub const TO_EDITOR: Message = message!("Editor");

pub const SHARE_LINK: Message = message!("Share link");
pub const COPY_CODE: Message = message!("Copy code");
pub const COPY_FILE: Message = message!("Copy file");
pub const SCAN_IT: Message = message!("Scan it with a phone's camera to play.");
pub const SCAN_FOR_CODE: Message =
    message!("Scan it with a phone's camera, and paste the code into Gemfall.");
pub const MEND_TO_SHARE: Message =
    message!("Mend its faults to share this level. You can still copy it as a file.");
pub const TOO_LARGE: Message = message!("That level is too large for a level code.");
pub const LINK_COPIED: Message = message!("Copied. Paste it anywhere to share this level.");
pub const FILE_COPIED: Message = message!("Level file copied.");

pub const EDITOR: Message = message!("Level editor");
pub const HOW_KEYS_WORK: Message = message!(
    "Arrows move, and Space paints. Tab goes to the brushes and buttons. \
    U undoes, P tests the level, G says its goals and difficulty, and H shows the heat map"
);
pub const TIP: Message = message!("Tip");
pub const NO_TIP: Message = message!("tip": "None");
pub const ASK_FOR_NAME: Message = message!("Name your level");
pub const ASK_FOR_TIP: Message = message!("Write a tip for its players");
pub const ASK_FOR_NUMBER: Message = message!("Type a number");
pub const NOT_A_NUMBER: Message = message!("That is not a whole number.");
pub const CANCEL: Message = message!("Cancel");
pub const BOARD_AND_RULES: Message = message!("Board and rules");
pub const PUZZLE: Message = message!("Puzzle: no new gems");
pub const GOALS: Message = message!("Goals and moves");
pub const ADD_GOAL: Message = message!("Add a goal");
pub const DIFFICULTY: Message = message!("Difficulty");
pub const HEAT_MAP: Message = message!("Heat map");
pub const HEAT_MEANS: Message = message!("The redder a cell, the longer the bots take to clear it.");
pub const MIRROR: Message = message!("Mirror");
pub const MIRROR_MEANS: Message = message!("What you paint is mirrored on the other side.");
pub const MORE_BRUSHES: Message = message!("More brushes");
pub const REDO: Message = message!("Redo");
pub const TEST: Message = message!("Test");
pub const UNDONE: Message = message!("Undone");
pub const REDONE: Message = message!("Redone");
pub const NOTHING_TO_UNDO: Message = message!("There is nothing to undo.");
pub const NOTHING_TO_REDO: Message = message!("There is nothing to redo.");
pub const FAULTS: Message = message!("To mend");
pub const WARNINGS: Message = message!("Is this meant?");
pub const NOW_THE_EXIT: Message = message!("Now tap the cell where gems come out.");
pub const NOW_THE_END: Message = message!("Now tap the cell where the belt ends.");
pub const SET_FOR: Message = message!("Set the moves and stars for:");
pub const TUNING: Message = message!("The bots are finding the moves…");
pub const CANNOT_TUNE: Message =
    message!("The bots do not win that often, even with 99 moves. Make the goals easier.");
pub const CASUAL_WINS: Message = message!("CASUAL BOT WINS");
pub const EXPERT_WINS: Message = message!("EXPERT BOT WINS");

pub fn name_of(level: &Level) -> &str {
    if level.name.is_empty() { UNTITLED.text() } else { &level.name }
}

pub fn shelf_is_full() -> String {
    say!("My levels is full, with {most}. Delete one to make room.", most = MOST_LEVELS)
}

pub fn deleted(level: &Level) -> String {
    say!("Deleted {name}. Undo delete brings it back.", name = name_of(level))
}

pub fn brought_back(level: &Level) -> String {
    say!("Brought back {name}.", name = name_of(level))
}

/// Under its name in My levels.
pub fn standing(kept: &Kept) -> String {
    match kept.best() {
        Some(best) => say!("Best {score}", score = Grouped(best.score)),
        None if kept.is_received => text!("Received").into(),
        None => text!("Made here").into(),
    }
}

/// What the player sends to a friend. `task` is whole sentences.
pub fn invitation(level: &Level, link: &str) -> String {
    say!(
        "Can you win {name}? {task} Play it in Gemfall: {link}",
        name = name_of(level),
        task = goal_line(level),
        link
    )
}

/// Its name, and how it is used.
pub fn brush(brush: Brush) -> (&'static str, &'static str) {
    match brush {
        Brush::Eraser => (text!("Eraser"), text!("Leaves a cell as it was at first.")),
        Brush::Color(color) => (
            piece_label(Piece::Gem(color, None)),
            text!("It starts in this very cell. The faint gems are dealt at random."),
        ),
        Brush::Special(special) => {
            (piece_label(Piece::Gem(Color::Red, Some(special))), text!("Paint it on any gem."))
        }
        Brush::Piece(Piece::Hole) => (text!("Hole"), text!("Drag over the board to cut it into a shape.")),
        Brush::Piece(Piece::Crate(_)) => (text!("Crate"), text!("Paint it again to make it sturdier.")),
        Brush::Piece(Piece::Empty) => (text!("Gap"), text!("A cell that starts with nothing in it.")),
        Brush::Piece(other) => (piece_label(other), text!("Paint it again to take it away.")),
        Brush::Ice => (text!("Ice"), text!("Drag over the board. Paint it again for thick ice.")),
        Brush::Chain => (text!("Chain"), text!("Paint it on any gem, and again to take it off.")),
        Brush::Fuse => (text!("Fuse"), text!("Paint it on any gem. Tap this brush again to set its count.")),
        Brush::Portal => {
            (text!("Portal"), text!("Tap the cell where gems go in, and then where they come out."))
        }
        Brush::Conveyor => {
            (text!("Conveyor"), text!("Drag the way that it runs. Tap a belt to take it away."))
        }
        Brush::Well => (text!("Well"), text!("Tap a column. Tap this brush again to choose what it gives.")),
    }
}

pub fn brush_hint(chosen: Brush) -> String {
    let (name, how) = brush(chosen);
    say!("{name}: {how}", name, how)
}

pub fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::Score => text!("goal": "Score"),
        Goal::Target(target) => target_label(target),
    }
}

pub fn offer(offered: Goal) -> String {
    say!("Add the goal: {goal}", goal = goal(offered))
}

pub fn drop_goal(dropped: Goal) -> String {
    say!("Remove the goal: {goal}", goal = goal(dropped))
}

/// The name of a number or choice. A well gives pieces, some turns apart.
pub fn dial(dial: Dial) -> &'static str {
    match dial {
        Dial::Columns => text!("Columns"),
        Dial::Rows => text!("Rows"),
        Dial::Rules => text!("Rules"),
        Dial::Moves => text!("Moves"),
        Dial::Goal(wanted) => goal(wanted),
        Dial::FuseCount => text!("Fuse's count"),
        Dial::Gift => text!("Gives"),
        Dial::GiftEvery => text!("Turns apart"),
        Dial::GiftCount => text!("How many"),
    }
}

pub fn dial_value(dial: Dial, value: u64) -> String {
    let [journey, depths] = Campaign::ALL.map(campaign_name);
    match dial {
        Dial::Rules => [ZEN.text(), CLASSIC.text(), CASCADE.text(), LADDER.text(), journey, depths]
            [value as usize]
            .into(),
        Dial::Gift => piece_label(GIFTS[value as usize]).into(),
        Dial::Moves if value == 0 => text!("moves": "Any").into(),
        _ => Grouped(value).to_string(),
    }
}

/// The buttons on either side of a value.
pub fn step(name: &str, is_up: bool) -> String {
    if is_up { say!("{name}: up", name) } else { say!("{name}: down", name) }
}

pub fn aim(aim: Aim) -> &'static str {
    [text!("Easy"), text!("Normal"), text!("Hard")][aim as usize]
}

pub fn tuned(level: &Level) -> String {
    say!(["It now has {count} move.", "It now has {count} moves."], count = level.moves.unwrap_or(0))
}

/// How hard a level is. Of a puzzle, "None in 5 moves" says that it has no solution so short.
pub fn verdict(verdict: Verdict) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(match verdict {
            Verdict::Pending => text!("Rating…"),
            Verdict::Faulty => text!("Not playable yet"),
            Verdict::NoGoal => text!("No goal to win"),
            Verdict::Easy => aim(Aim::Easy),
            Verdict::Normal => aim(Aim::Normal),
            Verdict::Hard => aim(Aim::Hard),
            Verdict::VeryHard => text!("Very hard"),
            Verdict::Unbeaten => text!("No bot wins"),
            Verdict::Unsolvable => text!("No solution"),
            Verdict::Par(par) => return phrase!("moves": "Par {par}", par).fmt(f),
            Verdict::ParAbove(least) => {
                return phrase!(["None in {count} move", "None in {count} moves"], count = least).fmt(f);
            }
        })
    })
}

pub fn percent(share: Option<u32>) -> impl Display {
    fmt::from_fn(move |f| match share {
        Some(share) => super::percent(share).fmt(f),
        None => f.write_str("–"),
    })
}

/// What lies behind a verdict.
pub fn finding(reading: Reading) -> impl Display {
    fmt::from_fn(move |f| match (reading.verdict, reading.hurdle) {
        (Verdict::Par(_), _) => f.write_str(text!("The solver has proved that no way is shorter.")),
        (Verdict::Unsolvable, _) => f.write_str(text!("The solver has tried every line of play.")),
        (Verdict::ParAbove(_), _) => f.write_str(text!("It is too large to search any deeper.")),
        (_, Some(hurdle)) => phrase!("The goal that holds players up: {goal}.", goal = goal(hurdle)).fmt(f),
        (Verdict::Easy, None) => f.write_str(text!("No goal has held the casual bot up.")),
        (_, None) => Ok(()),
    })
}

/// The bots' figures are such as "60%".
pub fn say_reading(reading: Reading) -> String {
    let [casual, expert] = [reading.casual, reading.expert].map(percent);
    let wins = reading
        .casual
        .map(|_| say!("The casual bot wins {casual}, and the expert {expert}.", casual, expert));
    sentences(&[
        &verdict(reading.verdict).to_string(),
        &wins.unwrap_or_default(),
        &finding(reading).to_string(),
    ])
}

/// `c4, any gem, on ice`.
pub fn say_place(level: &Rc<Level>, cell: Cell) -> String {
    let undealt = State { grid: level.layout.grid, ..*Game::new(Rc::clone(level), 1).state() };
    if level.layout.random.contains(cell) {
        say_cell_holding(text!("any gem"), level, &undealt, cell)
    } else {
        say_cell(level, &undealt, cell)
    }
}
