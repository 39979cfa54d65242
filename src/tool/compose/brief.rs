//! What a puzzle must be, and what makes one finer than another. Both are costs, in units of about a fifth of a gem
//! left on the board.

use std::rc::Rc;

use clap::{Args, ValueEnum, value_parser};

use super::census::{Census, Try};
use super::sketch::mirrored;
use crate::board::{Cell, Color, Game, Level, Outcome};
use crate::bot::{Bot, Skill};

const MOST_KEYS: usize = 2;
/// The casual bot may win this many times as often as random play.
const HASTE_ALLOWANCE: f64 = 2.5;
const CASUAL_GAMES: u32 = 200;

#[derive(Args)]
pub struct Brief {
    /// The fewest moves that solve it
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=20))]
    pub par: u32,
    /// The most that random play may win, in percent
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=100))]
    pub luck: u32,
    /// What its solution must show
    #[arg(long = "point", value_name = "POINT,...", value_enum, value_delimiter = ',')]
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Point {
    /// Nothing matches by falling
    Order,
    /// A run of four or five
    LongRun,
    /// Two cascades for every three moves
    Cascades,
    /// The last move sets off two cascades or more
    Avalanche,
    /// A special is made
    Forge,
    /// A special could be fired at once, but that loses
    Patience,
    /// Two specials are swapped
    Combo,
    /// A firefly flies
    Flight,
    /// Three pieces or more go through a portal
    Portal,
}

impl Point {
    /// How many things are missing.
    fn missing(self, census: &Census) -> u32 {
        let deeds = census.best.deeds;
        let fires = |opening: &Try| opening.deeds.fired > 0;
        match self {
            Self::Order => deeds.cascades,
            Self::LongRun => u32::from(deeds.long_runs == 0),
            Self::Cascades => ((2 * census.best.moves + 1) / 3).saturating_sub(deeds.cascades),
            Self::Avalanche => 2_u32.saturating_sub(deeds.last_cascades),
            Self::Forge => u32::from(deeds.forged == 0),
            Self::Patience => u32::from(!census.traps().any(fires)) + u32::from(census.keys().any(fires)),
            Self::Combo => u32::from(deeds.combos == 0),
            Self::Flight => u32::from(deeds.flights == 0),
            Self::Portal => 3_u32.saturating_sub(deeds.ported),
        }
    }
}

impl Brief {
    /// 0 for a puzzle that meets it.
    pub fn shortfall(&self, census: &Census) -> f64 {
        let best = census.best;
        let times_too_likely = |odds: f64, most: f64| (odds / most).ln().max(0.0);
        let points: u32 = self.points.iter().map(|point| point.missing(census)).sum();
        5.0 * f64::from(best.left + best.left.min(1))
            + 7.0 * f64::from(self.par.abs_diff(best.moves + best.left / 3))
            + 5.0 * times_too_likely(best.by_luck, self.most_luck())
            + 4.0 * times_too_likely(best.by_haste, self.most_luck() * HASTE_ALLOWANCE)
            + 3.0 * census.keys().count().saturating_sub(MOST_KEYS) as f64
            + 6.0 * f64::from(points)
    }

    fn most_luck(&self) -> f64 {
        f64::from(self.luck) / 100.0
    }

    /// The census only imitates that bot.
    pub fn foils_the_casual_bot(&self, puzzle: &Level) -> bool {
        let start = Game::new(Rc::new(puzzle.clone()), 0);
        let wins = |&seed: &u32| {
            let mut bot = Bot::new(Skill::Casual, seed);
            let mut game = start.clone();
            while bot.choose(&game).is_some_and(|swap| game.play(swap, &mut ()).is_ok()) {}
            game.state().outcome == Outcome::Won
        };
        let allowed = f64::from(CASUAL_GAMES) * self.most_luck() * HASTE_ALLOWANCE;
        (1..=CASUAL_GAMES).filter(wins).count() as f64 <= allowed
    }
}

/// Lower for a small, nearly symmetrical puzzle with a choice from the start, whose boldest opening loses, that has a
/// trap which nearly works and a slower way to win, and whose every colour makes a run.
pub fn dullness(puzzle: &Level, census: &Census) -> f64 {
    let glance = |opening: &Try| opening.deeds.at_a_glance;
    let is_stray = |&color: &Color| matches!(puzzle.layout.grid.colored(color).len(), 1 | 2);
    let lacks = [
        (census.openings.len() < 3, 4.0),
        (census.traps().map(glance).max() <= census.keys().map(glance).max(), 2.0),
        (!census.traps().any(|trap| trap.then.left <= census.best.left + 3), 2.0),
        (census.best.most_moves == census.best.moves, 1.0),
    ];
    let grid = &puzzle.layout.grid;
    let is_lopsided = |&cell: &Cell| grid.piece(cell).color() != grid.piece(mirrored(cell, grid)).color();
    1.5 * (census.positions as f64).ln()
        + 0.4 * grid.gems().into_iter().filter(is_lopsided).count() as f64
        + 3.0 * Color::ALL.iter().copied().filter(is_stray).count() as f64
        + lacks.into_iter().filter(|&(is_lacking, _)| is_lacking).map(|(_, cost)| cost).sum::<f64>()
}
