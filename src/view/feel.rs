//! The numbers that make the game feel as it does. Times are in seconds and lengths in cells.

/// The one switch for everything that a player may find too lively.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    /// No shake, bounce, breathing, sparks or pop-ups on the board: things fade instead.
    Reduced,
}

impl Motion {
    /// Scales a movement that is only decoration.
    pub fn amount(self) -> f32 {
        if self == Self::Full { 1.0 } else { 0.0 }
    }
}

/// One pixel of the 96-pixel cell in which the lengths below were designed.
const PIXEL: f32 = 1.0 / 96.0;

/// A longer frame is a stall, and is not caught up. A tighter cap would slow the game on a slow renderer.
pub const LONGEST_FRAME: f32 = 0.25;
/// A plain match that comes sooner than this after the last flash does not flash.
pub const FLASH_GAP: f32 = 0.34;

pub const SWIPE_DISTANCE: f32 = 0.4;
/// How much of the finger's travel the gem follows before the swipe counts.
pub const LEAN: f32 = 0.6;
/// How much faster the board plays while a swipe waits.
pub const HURRY: f32 = 2.0;
/// Blitz's one speed, whatever the setting.
pub const BLITZ_SPEED: f32 = 2.0;
/// A finger that has lain still for this long gives way to another.
pub const GRIP_EXPIRES: f32 = 4.0;
pub const IDLE_BEFORE_HINT: f32 = 6.0;
pub const RESULT_IGNORES_TAPS: f32 = 0.7;
/// A press this soon after a tap that opened something, and within this many logical pixels, is a double tap's second.
pub const DOUBLE_TAP: f32 = 0.45;
pub const DOUBLE_TAP_REACH: f32 = 48.0;
/// A finger may wait for a falling piece that is this near to its cell.
pub const LANDING_REACH: f32 = 0.4;

/// A turn of this many steps speeds up, and a tap skips it, once it has lasted this long.
pub const LONG_TURN_STEPS: usize = 9;
pub const LONG_TURN: f32 = 2.0;
/// A finale keeps its own pace for this long.
pub const LONG_FINALE: f32 = 12.0;

pub fn long_turn_speed(age: f32) -> f32 {
    (1.0 + 3.0 * (age - LONG_TURN)).min(20.0)
}

pub const BREATH: f32 = 0.5;
pub const BREATH_SCALE: [f32; 2] = [1.06, 1.2];
pub const BREATH_GLOW: [f32; 2] = [1.0, 0.55];
pub const LET_GO: f32 = 0.18;

pub const SWAP: f32 = 0.18;
pub const SWAP_BACK: f32 = 0.15;
pub const WOBBLE: f32 = 0.3;

pub const FLASH: f32 = 0.1;
pub const FLASH_SCALE: f32 = 1.4;
pub const SHRINK: f32 = 0.18;
pub const MERGE: f32 = 0.13;
pub const POP: f32 = 0.5;
/// The pause between a landing and the match that it makes, so that the eye can follow.
pub const BETWEEN_STEPS: f32 = 0.1;

/// A long fall takes this, plus [`FALL_A_CELL`] for each cell.
pub const FALL_START: f32 = 0.16;
pub const FALL_A_CELL: f32 = 0.035;
pub const NEW_GEM_GAP: f32 = 0.02;
/// Slides would be a blur at the speed of a straight fall.
pub const SLIDE_SLOWDOWN: f32 = 1.5;
pub const BOUNCE: f32 = 0.22;
pub const BOUNCE_HEIGHT: f32 = 7.0 * PIXEL;
pub const POUR_A_CELL: f32 = 0.03;

/// From a special being hit to its going off.
pub const IGNITION: f32 = 0.07;
pub const COMBO_WIND_UP: f32 = 0.38;
/// Cells a second.
pub const BEAM_SPEED: f32 = 30.0;
pub const SHOCK_SPEED: f32 = 13.0;
pub const ARC: f32 = 0.14;
pub const ARC_A_CELL: f32 = 0.035;
/// Specials made by a rainbow go off one after another, this far apart for each cell of distance.
pub const SALVO_A_CELL: f32 = 0.085;

/// A firefly's flight takes this, plus [`WING_A_CELL`] for each cell. Those of a flock leave this far apart.
pub const WING: f32 = 0.42;
pub const WING_A_CELL: f32 = 0.03;
pub const FLOCK_GAP: f32 = 0.09;
pub const BELT_STEP: f32 = 0.34;
/// How long the board is held after a fuse blows.
pub const FUSE_BLOWS: f32 = 0.7;
/// The leftover specials swell for this long before a win sets them off.
pub const LAST_BLAST: f32 = 0.9;

/// A spare move's flight from its counter, and the pause before the line that it makes goes off.
pub const BONUS_FLIGHT: f32 = 0.8;
pub const BONUS: f32 = 0.1;
pub const FINALE_PAUSE: f32 = 2.2;

/// The finale gathers speed, so that a long one takes little more time than a short one.
pub fn finale_speed(bonuses_spent: u32) -> f32 {
    (HURRY + 0.7 * bonuses_spent as f32).min(9.0)
}

pub const GROWTH: f32 = 0.35;
pub const SHUFFLE_NOTICE: f32 = 0.7;
pub const DISSOLVE: f32 = 0.3;
pub const TITLE_MOVE: f32 = 0.28;
/// A leftover special's flight, the time between two, and the most that all of them may take to leave.
pub const ROCKET: f32 = 0.6;
pub const ROCKET_GAP: f32 = 0.16;
pub const SALVO: f32 = 0.7;
/// Before a win's peak, when no special is left to launch.
pub const BEFORE_PEAK: f32 = 0.5;
pub const SLUMP: f32 = 0.8;
/// From a win's peak, or a loss, to the result card.
pub const WIN_PAUSE: f32 = 1.2;
pub const LOSS_PAUSE: f32 = 1.5;
pub const REPLAY_PAUSE: f32 = 0.7;

pub const SPARKS_A_GEM: usize = 18;
/// Cells a second, and cells a second squared.
pub const SPARK_SPEED: [f32; 2] = [120.0 * PIXEL, 320.0 * PIXEL];
pub const SPARK_GRAVITY: f32 = 320.0 * PIXEL;
pub const SPARK_LIFE: f32 = 0.6;

pub const JOLTS: f32 = 6.0;
pub const JOLT: f32 = 0.03;
pub const BLAST_SHAKE: f32 = 5.0 * PIXEL;
pub const COMBO_SHAKE: f32 = 11.0 * PIXEL;

/// `depth` is 0 for the swap's own step, which does not shake.
pub fn cascade_shake(depth: u32) -> f32 {
    if depth == 0 { 0.0 } else { (3 + depth).min(8) as f32 * PIXEL }
}

pub const POINTS_RISE: f32 = 70.0 * PIXEL;
pub const POINTS_LIFE: f32 = 0.7;
pub const BUMP: f32 = 0.35;
pub const BUMP_SCALE: f32 = 1.2;
pub const COUNT_UP: f32 = 0.4;
pub const FLIGHT: f32 = 0.6;
pub const BANNER: f32 = 1.5;
pub const LOW_MOVES: u32 = 5;
pub const CARD_IN: f32 = 0.24;
/// On the map: stars gather at a landmark, it wakes, and the marker goes on to the new level.
pub const STARS_GATHER: f32 = 1.1;
pub const LANDMARK_WAKES: f32 = 2.2;
pub const MARKER_TRAVEL: f32 = 0.9;
/// How long the ending stays in each land.
pub const TOUR_A_LAND: f32 = 3.0;
pub const SCENE_IN: f32 = 0.25;
/// The time in which the background goes two thirds of the way to a new scene's colours.
pub const COLOR_CHANGE: f32 = 0.15;
pub const TOAST: f32 = 1.8;
pub const TOAST_A_LETTER: f32 = 0.05;
