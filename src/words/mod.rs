//! All that the game says to a player: on the screen here and in `help` and `pasted`, and to a screen reader in `speech`.

pub mod blitz;
pub mod collection;
pub mod daily;
mod games;
mod goals;
pub mod help;
mod lands;
mod mechanics;
pub mod pasted;
pub mod puzzles;
pub mod review;
pub mod safekeeping;
mod speech;
pub mod summary;
mod toys;
pub mod workshop;

use std::fmt::{self, Display};

use crate::board::{Blast, Blocker, Color, Refusal};
use crate::catalog::Date;
pub use games::*;
pub use goals::*;
pub use lands::*;
pub use mechanics::{amount_of, blocker_help};
pub use speech::*;
pub use toys::times;

pub const GAME: &str = "Gemfall";

pub const CASCADE_IDEA: &str = "Big blasts";
pub const CLASSIC_IDEA: &str = "Just gems";
pub const LADDER_IDEA: &str = "Climb high";
pub const ZEN_IDEA: &str = "Never ends";
pub const DAILY_IDEA: &str = "One board a day, the same for everyone";

pub const PLAY: &str = "Play";
pub const CONTINUE: &str = "Continue";
pub const START_OVER: &str = "Start over";
pub const PAUSE: &str = "Pause";
pub const PAUSED: &str = "Paused";
pub const PLAYING: &str = "Playing";
pub const UNDO: &str = "Undo";
pub const NOTHING_TO_UNDO: &str = "There is no move to take back.";
pub const HINT: &str = "Hint";
pub const RESUME: &str = "Resume";
pub const RESTART: &str = "Restart";
pub const KEEP_PLAYING: &str = "Keep playing";
pub const MENU: &str = "Menu";
pub const MAP: &str = "Map";
pub const BACK: &str = "Back";
pub const CLOSE: &str = "Close";
pub const OK: &str = "OK";
pub const NEXT: &str = "Next";
pub const DONE: &str = "Done";
pub const RETRY: &str = "Retry";
pub const PLAY_AGAIN: &str = "Play again";
pub const NEXT_RUNG: &str = "Next rung";
pub const NEW_RUN: &str = "New run";
pub const SKIP_LEVEL: &str = "Skip this level";
pub const SHARE: &str = "Share";
pub const STEP: &str = "Step";
pub const PLAY_THIS_BOARD: &str = "Play this board";
pub const WATCH_AGAIN: &str = "Watch again";
pub const OPEN_REPLAY: &str = "Watch a replay";
pub const REPLAY: &str = "Replay";
pub const TODAYS_DAILY: &str = "Play today's Daily";
pub const HOW_TO_PLAY: &str = "How to play";

pub const SETTINGS: &str = "Settings";
pub const EFFECTS: &str = "Effects";
pub const MUSIC: &str = "Music";
pub const HAPTICS: &str = "Haptics";
pub const IDLE_HINTS: &str = "Idle hints";
pub const SCENERY: &str = "Scenery";
pub const SHAPES: &str = "Shapes";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const SPEED: &str = "Animation speed";
pub const SPEEDS: [&str; 3] = ["Relaxed", "Normal", "Fast"];
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const YOUR_PROGRESS: &str = "your progress";

pub const MOVES: &str = "MOVES";
pub const MOVES_MADE: &str = "PLAYED";
pub const GOAL: &str = "GOAL";
pub const GOALS: &str = "GOALS";
pub const GOAL_IS_MET: &str = "GOAL MET";
pub const BEST: &str = "BEST";

pub const BEST_RUNG: &str = "BEST RUNG";
pub const OLD_BEST: &str = "OLD BEST";
pub const TO_BEAT: &str = "TO BEAT";
pub const AIM_FOR: &str = "AIM FOR";
pub const REPLAY_CAPTION: &str = "REPLAY";
pub const PAR: &str = "PAR";
pub const STREAK: &str = "STREAK";
pub const MOVES_TO_SPARE: &str = "MOVES TO SPARE";
pub const POINTS_SHORT: &str = "POINTS SHORT";
pub const GEMS_CLEARED: &str = "GEMS CLEARED";

pub const SHUFFLING: &str = "No moves: shuffling";
pub const FINALE: &str = "Gemfall!";
pub const TAP_TO_SKIP: &str = "Tap to skip.";
pub const TAP_TO_SKIP_FINALE: &str = "Spare moves become points. Tap to skip.";
pub const RUN_OVER: &str = "Run over";
pub const RUNG_WON: &str = "Rung cleared!";
pub const WON: &str = "You win!";
pub const LEVEL_WON: &str = "Level complete!";
pub const FINISHED: &str = "Well played!";
pub const PAR_BEATEN: &str = "You beat par!";
pub const OUT_OF_MOVES: &str = "Out of moves";
pub const FUSE_BLEW: &str = "A fuse blew";
pub const STUCK: &str = "No moves left";
pub const STUCK_BECAUSE: &str = "No shuffle could give this board a move.";
pub const STILL_TO_GO: &str = "Still to go:";
pub const REPLAY_OVER: &str = "End of replay";
pub const HARD_LEVEL: &str = "A hard one!";
pub const PAR_MEANS: &str = "Par is the expert bot's score on this board.";
pub const REPLACES_UNFINISHED: &str = "Playing this replaces your unfinished game.";
pub const RESTART_QUESTION: &str = "Restart?";
pub const RESTART_LOSES: &str = "You will lose this game's score and moves.";
pub const RESTART_ENDS_RUN: &str = "This ends your run. The next starts on rung 1.";

pub const CANNOT_OPEN: &str = "Cannot open that";
pub const LEVEL_IS_FAULTY: &str = "Level not loaded";
pub const LEVEL_RELOADED: &str = "Level reloaded";
pub const ASK_FOR_REPLAY: &str = "Paste a replay code or link";
pub const ASK_FOR_PROGRESS: &str = "Paste your exported progress";
pub const SHARED: &str = "Copied. Paste it anywhere to share this game.";
pub const NOT_COPIED: &str = "The clipboard would not take it. Try again.";
pub const EXPORTED: &str = "Progress copied. Import it on your other device.";
pub const IMPORTED: &str = "Progress imported.";
pub const IMPORTED_BUT_NOT_SAVED: &str =
    "That progress cannot be saved here. It will last only until you close the game.";
pub const CAUGHT_UP: &str = "Caught up with your other window.";
pub const NOT_SAVING: &str = "Not saving";
pub const NOT_SAVING_ADVICE: &str = "The game cannot save. Export keeps your progress.";
pub const SAVING_AGAIN: &str = "The game is saving again.";
pub const SAVE_UNREADABLE: &str = "Your save could not be read, so its second copy is in use.";
pub const SAVE_RECOVERED: &str = "Your save was damaged. It was set aside, and all that is sound is in use.";
pub const SAVE_LOST: &str = "Your save was damaged and has been set aside. The game starts afresh.";
pub const SAVE_IS_NEWER: &str =
    "Your save is from a newer Gemfall. It is left untouched, and nothing will be saved.";

pub fn on_off_or_system(choice: Option<bool>) -> &'static str {
    choice.map_or("System", |is_on| if is_on { "On" } else { "Off" })
}

pub fn cannot_save(cause: &str) -> String {
    format!("The game cannot save ({cause}). You can play on.")
}

/// A number with commas between its thousands.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..1_000 => write!(f, "{}", self.0),
            _ => write!(f, "{},{:03}", Self(self.0 / 1_000), self.0 % 1_000),
        }
    }
}

/// `1 move`, `2 moves`.
fn counted(count: u64, noun: &'static str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} {noun}{}", Grouped(count), if count == 1 { "" } else { "s" }))
}

pub fn score_or_dash(score: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match score {
        Some(score) => Grouped(score).fmt(f),
        None => f.write_str("–"),
    })
}

pub fn score_caption(goal: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match goal {
        Some(goal) => write!(f, "SCORE OF {}", Grouped(goal)),
        None => f.write_str("SCORE"),
    })
}

/// What a step pays, with any multiplier already in it.
pub fn points(points: u64) -> impl Display {
    fmt::from_fn(move |f| write!(f, "+{}", Grouped(points)))
}

/// For a cascade's step at this depth, from 0.
pub fn praise(depth: u32) -> Option<&'static str> {
    const PRAISE: [&str; 5] = ["Shiny!", "Brilliant!", "Dazzling!", "Radiant!", "Flawless!"];
    Some(PRAISE[(depth.checked_sub(2)? as usize).min(PRAISE.len() - 1)])
}

pub fn combo(blast: Blast) -> &'static str {
    match blast {
        Blast::LineAndLine => "Crossfire!",
        Blast::LineAndBomb => "Broadside!",
        Blast::BombAndBomb => "Earthquake!",
        Blast::RainbowAndRainbow => "Clean sweep!",
        Blast::FireflyAndFirefly => "Swarm!",
        Blast::FireflyAndCargo => "Airlift!",
        _ => "Prism storm!",
    }
}

pub fn color_name(color: Color) -> &'static str {
    ["red", "blue", "green", "yellow", "purple", "orange"][color as usize]
}

/// `a`, `a and b`, `a, b and c`.
fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

pub fn out_of_reach(blocker: Blocker) -> String {
    format!("The {} can no longer be reached. Restart from Pause.", blocker.name())
}

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::GameOver => "The game is over.",
        Refusal::OffBoard => "That is off the board.",
        Refusal::NotSideBySide => "Those cells are not side by side.",
        Refusal::CannotMove => "That cannot move.",
        Refusal::NoMatch => "No match.",
    }
}

pub fn level(number: u32) -> String {
    format!("Level {number}")
}

pub fn rung(number: u32) -> String {
    format!("Rung {number}")
}

pub fn chapter(number: usize) -> String {
    format!("CHAPTER {number}")
}

pub fn day(date: Date) -> String {
    format!("{} {}", date.day, month_name(date))
}

fn month_name(date: Date) -> &'static str {
    const MONTHS: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    MONTHS[usize::from(date.month.clamp(1, 12)) - 1]
}

/// Two things on one line.
pub fn joined(first: impl Display, second: impl Display) -> String {
    format!("{first} · {second}")
}

pub fn stars(count: u32) -> String {
    counted(count.into(), "star").to_string()
}

pub fn stars_out_of(count: u32, most: u32) -> String {
    format!("{count} / {most}")
}

pub fn best_rung(rung: u32) -> String {
    format!("Best rung {rung}")
}

pub fn streak(days: u32) -> String {
    format!("{days}-day streak")
}

pub fn locked(level: u32) -> String {
    format!("Win level {} to open this one.", level - 1)
}

pub fn finish(title: &str) -> String {
    format!("Finish {title}")
}

pub fn replay_position(played: usize, moves: usize) -> impl Display {
    fmt::from_fn(move |f| write!(f, "Replay: move {played} of {moves}"))
}

pub fn more_faults(count: usize) -> String {
    format!("…and {count} more.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_naturally() {
        assert_eq!(Grouped(1_002_030).to_string(), "1,002,030");
        assert_eq!(points(1_045).to_string(), "+1,045");
    }
}
