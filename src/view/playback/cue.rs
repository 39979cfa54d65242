//! What playback tells the effects, the sound and the HUD.

use macroquad::math::Vec2;

use crate::board::{Blast, Cell, Color, Mask, MechanicEvent, Piece, Special, StepScore, Tally};

/// A firefly's way to its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from: Cell,
    pub to: Cell,
    pub color: Color,
    pub cargo: Option<Special>,
    pub seconds: f32,
}

/// Something that has just come into view. Most are an [`Event`](crate::board::Event) at its moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    StepBegan {
        depth: u32,
        has_runs: bool,
    },
    /// A combo gathers itself in this cell.
    WindUp {
        cell: Cell,
        blast: Blast,
    },
    /// Lightning leaves a rainbow or a burst.
    Zap {
        from: Cell,
        to: Cell,
        color: Option<Color>,
    },
    Converted {
        cell: Cell,
        piece: Piece,
    },
    /// `color` is that of its light.
    Fired {
        cell: Cell,
        blast: Blast,
        color: Option<Color>,
        area: Mask,
    },
    Flew(Flight),
    /// A firefly strikes this cell.
    Alighted(Cell),
    Mechanic(MechanicEvent),
    Tallied {
        cell: Cell,
        tally: Tally,
    },
    Ported {
        from: Cell,
        to: Cell,
    },
    BeltsStarted,
    /// The gift comes in at this cell.
    WellGave(Cell),
    WellTicked {
        column: u8,
        wait: u8,
    },
    /// `into` is where a forge draws the gem.
    Cleared {
        cell: Cell,
        piece: Piece,
        counted: bool,
        into: Option<Cell>,
    },
    Forged {
        cell: Cell,
        piece: Piece,
    },
    /// `center` is the middle of what the step cleared.
    Scored {
        step: StepScore,
        depth: u32,
        center: Vec2,
    },
    Landed(Cell),
    Refused,
    /// The notice of a reshuffle.
    Shuffling,
    /// A reshuffle takes these pieces away.
    Lifted(Mask),
    Finale,
    /// A win is about to set off these specials.
    LastBlast(Mask),
    /// A spare move leaves its counter for this gem, after `earlier` others.
    BonusLeaves {
        cell: Cell,
        earlier: u32,
    },
    /// A spare move turns this gem into a line.
    Bonus {
        cell: Cell,
        piece: Piece,
    },
}
