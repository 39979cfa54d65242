//! The `solve` command.

use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, load};
use crate::board::{Game, Move};
use crate::bot::solver::{Answer, Solver};
use crate::formats::json::Json;
use crate::words::Grouped;

/// A position of the largest board takes under 500 bytes, so this many stay under 1 GB.
const MOST_POSITIONS: u32 = 1_500_000;
/// About a twentieth of a second, so that the progress bar moves.
const MOVES_A_TICK: u32 = 50_000;

#[derive(Args)]
pub struct Solve {
    /// A puzzle's name, or a level file with "refill": "none"
    level: PathBuf,
    /// Give up, with status 1, after this many positions
    #[arg(long, value_name = "N", default_value_t = MOST_POSITIONS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MOST_POSITIONS)))]
    limit: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let loaded = load(&self.level).map_err(Failure::BadInput)?;
        let refusal = |cause: &str| Err(Failure::BadInput(format!("{}: {cause}", loaded.label)));
        if !loaded.level.is_puzzle {
            return refusal(
                "its refills are left to chance; only a level with `\"refill\": \"none\"` can be solved",
            );
        }
        let (answer, positions) = self.search(&Game::new(Rc::new(loaded.level), 0));
        let solution = match answer {
            Answer::Solved(solution) => Some(solution),
            Answer::Unsolvable => None,
            Answer::Unknown { beyond } => {
                let limit = Grouped(self.limit.into());
                return refusal(&format!(
                    "the search reached its limit of {limit} positions; whether there is a solution is not known, \
                     but any has more moves than {beyond}"
                ));
            }
        };
        let shortest = solution.as_ref().map(|solution| solution.moves.len() as u64);
        let (moves, first_moves) = solution.map(|found| (found.moves, found.first_moves)).unwrap_or_default();
        let texts = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
        if self.json {
            let report = Json::object()
                .with("shortest", shortest)
                .with("moves", Json::from_iter(texts(&moves)))
                .with("first_moves", Json::from_iter(texts(&first_moves)))
                .with("positions", positions);
            return Ok(writeln!(out, "{report}")?);
        }
        writeln!(out, "{}\n", loaded.label)?;
        match shortest {
            Some(shortest) => {
                writeln!(out, "shortest     {shortest}")?;
                writeln!(out, "moves        {}", texts(&moves).join(" "))?;
                writeln!(out, "first moves  {}", texts(&first_moves).join(" "))?;
            }
            None => writeln!(out, "shortest     none: it has no solution")?,
        }
        Ok(writeln!(out, "positions    {positions}")?)
    }

    fn search(&self, start: &Game) -> (Answer, u64) {
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(self.limit.into());
        if let Ok(style) =
            ProgressStyle::with_template("{wide_bar} {human_pos} of at most {human_len} positions")
        {
            bar.set_style(style);
        }
        let mut solver = Solver::new(start, self.limit as usize);
        loop {
            if let Some(answer) = solver.advance(MOVES_A_TICK).cloned() {
                bar.finish_and_clear();
                return (answer, solver.positions() as u64);
            }
            bar.set_position(solver.positions() as u64);
        }
    }
}
