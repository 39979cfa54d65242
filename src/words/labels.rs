//! The buttons, captions and banners that most screens share.
//!
//! A caption in capitals stands over a number in a small box.

use super::Message;
use crate::board::{Blast, Refusal};

pub const CASCADE_IDEA: Message = message!("Big blasts");
pub const CLASSIC_IDEA: Message = message!("Just gems");
pub const LADDER_IDEA: Message = message!("Climb high");
pub const ZEN_IDEA: Message = message!("Never ends");
pub const DEPTHS_IDEA: Message = message!("Harder, with new toys");
pub const DAILY_IDEA: Message = message!("One board a day, the same for everyone");

pub const PLAY: Message = message!("Play");
pub const CONTINUE: Message = message!("Continue");
pub const START_OVER: Message = message!("Start over");
pub const PAUSE: Message = message!("Pause");
pub const PAUSED: Message = message!("Paused");
/// A replay is no longer paused.
pub const PLAYING: Message = message!("Playing");
pub const UNDO: Message = message!("Undo");
pub const NOTHING_TO_UNDO: Message = message!("There is no move to take back.");
pub const HINT: Message = message!("Hint");
pub const RESUME: Message = message!("Resume");
pub const RESTART: Message = message!("Restart");
pub const KEEP_PLAYING: Message = message!("Keep playing");
pub const MENU: Message = message!("Menu");
pub const MAP: Message = message!("Map");
pub const BACK: Message = message!("Back");
pub const CLOSE: Message = message!("Close");
pub const OK: Message = message!("OK");
/// The next level, or the next page.
pub const NEXT: Message = message!("Next");
pub const DONE: Message = message!("Done");
pub const RETRY: Message = message!("Retry");
pub const PLAY_AGAIN: Message = message!("Play again");
pub const NEXT_RUNG: Message = message!("Next rung");
pub const NEW_RUN: Message = message!("New run");
pub const SKIP_LEVEL: Message = message!("Skip this level");
pub const SHARE: Message = message!("Share");
/// One move forward in a replay.
pub const STEP: Message = message!("Step");
pub const PLAY_THIS_BOARD: Message = message!("Play this board");
pub const WATCH_AGAIN: Message = message!("Watch again");
pub const OPEN_REPLAY: Message = message!("Watch a replay");
pub const REPLAY: Message = message!("Replay");
pub const TODAYS_DAILY: Message = message!("Play today's Daily");
pub const HOW_TO_PLAY: Message = message!("How to play");

pub const SETTINGS: Message = message!("Settings");
/// Sound effects.
pub const EFFECTS: Message = message!("Effects");
pub const MUSIC: Message = message!("Music");
pub const HAPTICS: Message = message!("Haptics");
/// A move is shown after a wait.
pub const IDLE_HINTS: Message = message!("Idle hints");
pub const SCENERY: Message = message!("Scenery");
/// Each colour of gem has a shape of its own.
pub const SHAPES: Message = message!("Shapes");
pub const REDUCED_MOTION: Message = message!("Reduced motion");
pub const SPEED: Message = message!("Animation speed");
pub const SPEEDS: [Message; 3] =
    [message!("speed": "Relaxed"), message!("speed": "Normal"), message!("speed": "Fast")];
pub const EXPORT: Message = message!("Export");
pub const IMPORT: Message = message!("Import");
/// Under Export, and under Import.
pub const YOUR_PROGRESS: Message = message!("your progress");

/// Those that are left, those that were made, or those that a level gives.
pub const MOVES: Message = message!("MOVES");
/// Over the number of moves made so far.
pub const MOVES_MADE: Message = message!("PLAYED");
pub const GOAL: Message = message!("GOAL");
pub const GOALS: Message = message!("GOALS");
pub const GOAL_IS_MET: Message = message!("GOAL MET");
/// Over the best score.
pub const BEST: Message = message!("BEST");

pub const BEST_RUNG: Message = message!("BEST RUNG");
pub const OLD_BEST: Message = message!("OLD BEST");
pub const TO_BEAT: Message = message!("TO BEAT");
/// Over a score to reach.
pub const AIM_FOR: Message = message!("AIM FOR");
pub const REPLAY_CAPTION: Message = message!("REPLAY");
pub const PAR: Message = message!("PAR");
pub const STREAK: Message = message!("STREAK");
pub const MOVES_TO_SPARE: Message = message!("MOVES TO SPARE");
/// Over how many points were missing.
pub const POINTS_SHORT: Message = message!("POINTS SHORT");
pub const GEMS_CLEARED: Message = message!("GEMS CLEARED");

pub const SHUFFLING: Message = message!("No moves: shuffling");
/// As spare moves turn into points.
pub const FINALE: Message = message!("Gemfall!");
pub const TAP_TO_SKIP: Message = message!("Tap to skip.");
pub const TAP_TO_SKIP_FINALE: Message = message!("Spare moves become points. Tap to skip.");
pub const RUN_OVER: Message = message!("Run over");
pub const RUNG_WON: Message = message!("Rung cleared!");
pub const WON: Message = message!("You win!");
pub const LEVEL_WON: Message = message!("Level complete!");
pub const FINISHED: Message = message!("Well played!");
pub const PAR_BEATEN: Message = message!("You beat par!");
pub const OUT_OF_MOVES: Message = message!("Out of moves");
pub const FUSE_BLEW: Message = message!("A fuse blew");
pub const STUCK: Message = message!("No moves left");
pub const STUCK_BECAUSE: Message = message!("No shuffle could give this board a move.");
pub const STILL_TO_GO: Message = message!("Still to go:");
pub const REPLAY_OVER: Message = message!("End of replay");
pub const HARD_LEVEL: Message = message!("A hard one!");
pub const PAR_MEANS: Message = message!("Par is the expert bot's score on this board.");
pub const REPLACES_UNFINISHED: Message = message!("Playing this replaces your unfinished game.");
pub const RESTART_QUESTION: Message = message!("Restart?");
pub const RESTART_LOSES: Message = message!("You will lose this game's score and moves.");
pub const RESTART_ENDS_RUN: Message = message!("This ends your run. The next starts on rung 1.");

pub const LANGUAGE: Message = message!("Language");
/// The choice that follows the device's own language. It stands on a button, over that language's name.
pub const SYSTEM_LANGUAGE: Message = message!("language": "System");

pub fn on_off_or_system(choice: Option<bool>) -> &'static str {
    match choice {
        None => text!("System"),
        Some(true) => text!("On"),
        Some(false) => text!("Off"),
    }
}

/// A cheer for a cascade's step at this depth, from 0.
pub fn praise(depth: u32) -> Option<&'static str> {
    match depth {
        0 | 1 => None,
        2 => Some(text!("Shiny!")),
        3 => Some(text!("Brilliant!")),
        4 => Some(text!("Dazzling!")),
        5 => Some(text!("Radiant!")),
        6.. => Some(text!("Flawless!")),
    }
}

pub fn combo(blast: Blast) -> &'static str {
    match blast {
        Blast::LineAndLine => text!("Crossfire!"),
        Blast::LineAndBomb => text!("Broadside!"),
        Blast::BombAndBomb => text!("Earthquake!"),
        Blast::RainbowAndRainbow => text!("Clean sweep!"),
        Blast::FireflyAndFirefly => text!("Swarm!"),
        Blast::FireflyAndCargo => text!("Airlift!"),
        _ => text!("Prism storm!"),
    }
}

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::GameOver => text!("The game is over."),
        Refusal::OffBoard => text!("That is off the board."),
        Refusal::NotSideBySide => text!("Those cells are not side by side."),
        Refusal::CannotMove => text!("That cannot move."),
        Refusal::NoMatch => text!("No match."),
    }
}
