//! Moves, goals, score and messages, as far as the board has shown them.

mod blitz;
mod boxes;
mod draw;
mod messages;

use macroquad::math::Vec2;

use super::feel::{self, Motion};
use super::layout::spot;
use super::line::Line;
pub use super::mechanics::art_of;
use super::playback::{Cue, Playback};
use super::tween::{Time, ease_out, progress};
use crate::board::{Cell, Change, Fate, Level, State, Target};
use crate::bot::Marks;
use crate::words;
pub use draw::{Aim, HudView};

const MOST_FLYERS: usize = 40;
/// Seconds between pieces that set off together.
const FLYER_GAP: f32 = 0.035;

/// What the HUD has to say, for the sound and the speech.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Collected,
    GoalMet,
    /// The score passed the first, second or third star, from 0.
    Star(u8),
}

struct Goal {
    target: Target,
    /// It counts a piece until that has flown here.
    remaining: u32,
    changed: Time,
}

struct Flyer {
    goal: usize,
    from: Vec2,
    leaves: Time,
}

pub struct Hud {
    goals: Vec<Goal>,
    flyers: Vec<Flyer>,
    /// The score counts up from the first of these to the second.
    count: (u64, u64),
    score_changed: Time,
    /// The moves left under this limit, or with none the moves made.
    moves: u32,
    move_limit: Option<u32>,
    moves_changed: Time,
    is_playing_for_stars: bool,
    /// Every goal is met, and no star is waiting on the moves that are left.
    is_won: bool,
    /// A Daily's medals take the stars' place.
    medals: Option<Marks>,
    stars_reached: [Option<Time>; 3],
    score_goal_met: Option<Time>,
    banner: (Line, Time),
    now: Time,
}

fn counted_moves(limit: Option<u32>, made: u32) -> u32 {
    limit.map_or(made, |limit| limit.saturating_sub(made))
}

impl Hud {
    /// `move_limit` is the level's, unless a challenge sets its own.
    pub fn new(level: &Level, state: &State, move_limit: Option<u32>) -> Self {
        let goal =
            |target| Goal { target, remaining: state.remaining(level, target), changed: Time::LONG_AGO };
        let passed = |score: Option<u64>| score.filter(|&score| state.score >= score).map(|_| Time::LONG_AGO);
        Self {
            goals: level.goals.targets().map(goal).collect(),
            flyers: Vec::with_capacity(MOST_FLYERS),
            count: (state.score, state.score),
            score_changed: Time::LONG_AGO,
            moves: counted_moves(move_limit, state.moves_made),
            move_limit,
            moves_changed: Time::LONG_AGO,
            is_won: false,
            medals: None,
            is_playing_for_stars: state.is_playing_for_stars(level),
            stars_reached: [0, 1, 2].map(|star| passed(level.star_scores().map(|scores| scores[star]))),
            score_goal_met: passed(level.goals.score),
            banner: (Line::of(""), Time::LONG_AGO),
            now: Time::default(),
        }
    }

    /// The bots may find them when the game is under way. Those already passed appear without ado.
    pub fn show_medals(&mut self, marks: Option<Marks>) {
        if let (None, Some(Marks(marks))) = (self.medals, marks) {
            self.stars_reached = marks.map(|mark| (self.count.1 >= mark).then_some(Time::LONG_AGO));
        }
        self.medals = self.medals.or(marks);
    }

    /// The three scores that the bar marks, if it marks any.
    fn marks(&self, level: &Level) -> Option<[u64; 3]> {
        self.medals.map(|marks| marks.0).or(level.star_scores())
    }

    pub fn announce(&mut self, text: impl std::fmt::Display) {
        self.banner = (Line::of(text), self.now);
    }

    pub fn on_cue(&mut self, cue: Cue, motion: Motion) {
        match cue {
            Cue::Shuffling => self.announce(words::SHUFFLING),
            Cue::Finale => self.announce(words::FINALE),
            Cue::WindUp { blast, .. } => self.announce(words::combo(blast)),
            // With no pop-ups on the board, the points are told here.
            Cue::Scored { step, .. } if motion == Motion::Reduced => {
                self.announce(words::points(step.points))
            }
            Cue::Scored { depth, .. } => {
                words::praise(depth).into_iter().for_each(|praise| self.announce(praise))
            }
            Cue::Cleared { cell, piece, counted, .. } => {
                if let Some(color) = piece.color().filter(|_| counted) {
                    self.launch(Target::Collect(color), cell, motion);
                }
            }
            Cue::Mechanic(event) => match event.change() {
                Change { blocker, cell, fate: Fate::Removed } => {
                    self.launch(Target::Clear(blocker), cell, motion)
                }
                Change { fate: Fate::Weakened | Fate::Added | Fate::Worsened, .. } => {}
            },
            Cue::Tallied { cell, tally } => self.launch(Target::Tally(tally), cell, motion),
            Cue::StepBegan { .. }
            | Cue::Flew(_)
            | Cue::Alighted(_)
            | Cue::Ported { .. }
            | Cue::BeltsStarted
            | Cue::WellGave(_)
            | Cue::WellTicked { .. }
            | Cue::LastBlast(_)
            | Cue::Zap { .. }
            | Cue::Converted { .. }
            | Cue::Fired { .. }
            | Cue::Forged { .. }
            | Cue::Landed(_)
            | Cue::Refused
            | Cue::Lifted(_)
            | Cue::BonusLeaves { .. }
            | Cue::Bonus { .. } => {}
        }
    }

    fn launch(&mut self, target: Target, from: Cell, motion: Motion) {
        let Some(goal) = self.goals.iter().position(|goal| goal.target == target) else { return };
        if motion == Motion::Full
            && self.in_flight(goal) < self.goals[goal].remaining
            && self.flyers.len() < MOST_FLYERS
        {
            let queued = self.flyers.last().map_or(0.0, |last| last.leaves.since(self.now) + FLYER_GAP);
            self.flyers.push(Flyer {
                goal,
                from: spot(from),
                leaves: self.now.after(queued.clamp(feel::FLASH, feel::FLIGHT / 2.0)),
            });
        }
    }

    fn in_flight(&self, goal: usize) -> u32 {
        self.flyers.iter().filter(|flyer| flyer.goal == goal).count() as u32
    }

    /// Catches up with the playback, so a skipped animation needs no special care.
    pub fn advance(
        &mut self,
        dt: f32,
        level: &Level,
        playback: &Playback,
        on_progress: &mut dyn FnMut(Progress),
    ) {
        self.now = self.now.after(dt);
        let shown = playback.shown();
        self.is_playing_for_stars = shown.is_playing_for_stars(level);
        self.is_won = level.goals.exist() && shown.meets_goals(level) && !self.is_playing_for_stars;
        self.flyers.retain(|flyer| self.now.since(flyer.leaves) < feel::FLIGHT);
        for index in 0..self.goals.len() {
            let remaining = shown.remaining(level, self.goals[index].target) + self.in_flight(index);
            let goal = &mut self.goals[index];
            if remaining < goal.remaining {
                on_progress(if remaining == 0 { Progress::GoalMet } else { Progress::Collected });
            }
            if remaining != goal.remaining {
                goal.remaining = remaining;
                goal.changed = self.now;
            }
        }
        let moves = counted_moves(self.move_limit, shown.moves_made).saturating_sub(playback.bonuses_spent());
        if moves != self.moves {
            self.moves = moves;
            self.moves_changed = self.now;
        }
        if shown.score != self.count.1 {
            self.count = (self.score(), shown.score);
            self.score_changed = self.now;
        }
        let score = self.score();
        for (star, needed) in self.marks(level).into_iter().flatten().enumerate() {
            if score >= needed && self.stars_reached[star].is_none() {
                self.stars_reached[star] = Some(self.now);
                on_progress(Progress::Star(star as u8));
            }
        }
        if self.score_goal_met.is_none() && level.goals.score.is_some_and(|goal| score >= goal) {
            self.score_goal_met = Some(self.now);
            self.announce(words::score_goal_met(level, shown));
            on_progress(Progress::GoalMet);
        }
    }

    /// The score as the counter shows it now.
    fn score(&self) -> u64 {
        let still_to_count = 1.0 - ease_out(progress(self.now.since(self.score_changed), feel::COUNT_UP));
        let (from, to) = self.count;
        to.saturating_sub((to.saturating_sub(from) as f32 * still_to_count) as u64)
    }

    #[cfg(test)]
    pub fn moves(&self) -> u32 {
        self.moves
    }

    #[cfg(test)]
    pub fn banner(&self) -> &str {
        &self.banner.0
    }

    fn has_banner(&self) -> bool {
        self.now.since(self.banner.1) < feel::BANNER
    }
}
