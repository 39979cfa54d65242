//! Why a pasted text cannot be used.

use super::Message;
use crate::formats::envelope::Broken;
use crate::formats::level_code::LevelCodeFault;
use crate::session::replay::CodeFault;

pub const NOT_A_SCORE: Message =
    message!("The score to beat in that link is not a number. Ask for the link again.");
pub const NOTHING: Message = message!("Copy a replay code or your exported progress first, then try again.");

pub fn code_fault(fault: CodeFault) -> &'static str {
    match fault {
        CodeFault::Missing => text!("That is not a replay code. A code starts with G1."),
        CodeFault::Damaged => {
            text!("That replay code is damaged or cut short. Copy all of it and try again.")
        }
        CodeFault::FromNewerVersion => text!("That replay code needs a newer version of Gemfall."),
        CodeFault::LevelChanged => {
            text!("That replay cannot be shown: its level has changed since the code was made.")
        }
        CodeFault::PlaysOtherwise => {
            text!("That replay cannot be shown: its moves do not play out as they were recorded.")
        }
    }
}

pub fn level_code_fault(fault: LevelCodeFault) -> String {
    match fault {
        LevelCodeFault::Damaged => {
            text!("That level code is damaged or cut short. Copy all of it and try again.").into()
        }
        LevelCodeFault::FromNewerVersion => text!("That level code needs a newer version of Gemfall.").into(),
        LevelCodeFault::Level(faults) => faults.to_string(),
    }
}

pub fn export_fault(fault: Broken) -> &'static str {
    match fault {
        Broken::Missing => text!("That is not exported progress, which starts with GEMSAVE."),
        Broken::Damaged => text!("That export is damaged or cut short. Copy all of it and try again."),
        Broken::FromNewerVersion => text!("That export needs a newer version of Gemfall."),
    }
}
