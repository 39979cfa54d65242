//! What the Workshop's buttons ask for, and its cards.

use crate::board::Color;
use crate::formats::level_file::{MAX_NAME_CHARS, MAX_TIP_CHARS};
use crate::save::Travel;
use crate::workshop::{Aim, Brush, Dial, Goal};

const MOST_DIGITS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    New,
    /// Brings back the level that was deleted last.
    BringBack,
    /// Up or down the list of built-in levels, or of their series.
    StepBuiltIn(bool),
    StepSeries(bool),
    EditCopy,
    Keep,
    Delete,
    Play,
    ShareLink,
    CopyCode,
    CopyFile,
    Choose(Brush),
    MoreBrushes,
    Travel(Travel),
    Mirror,
    Heat,
    Step(Dial, bool),
    Type(Field),
    /// The typing is done.
    Typed,
    ToggleColor(Color),
    TogglePuzzle,
    AddGoal(Goal),
    Tune(Aim),
}

/// What is being typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Field {
    #[default]
    Name,
    Tip,
    Dial(Dial),
    /// Of the built-in level to copy.
    Number,
}

impl Field {
    pub fn most_letters(self) -> usize {
        match self {
            Self::Name => MAX_NAME_CHARS,
            Self::Tip => MAX_TIP_CHARS,
            Self::Dial(_) | Self::Number => MOST_DIGITS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkshopCard {
    BuiltIn,
    Board,
    Goals,
    AddGoal,
    Difficulty,
    /// The settings of the chosen brush.
    Brush,
    Share,
    /// Stands in for the system's text box, where there is none.
    Typing,
}

impl WorkshopCard {
    /// As `observe()` reports it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Share => "share",
            Self::Typing => "typing",
            Self::BuiltIn | Self::Board | Self::Goals | Self::AddGoal | Self::Difficulty | Self::Brush => {
                "options"
            }
        }
    }
}
