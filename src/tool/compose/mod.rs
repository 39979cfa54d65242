//! The `compose` command: colours the random gems of a sketch so that it becomes a puzzle worth solving.
//!
//! It is simulated annealing. `sketch` makes small changes to a colouring, `census` plays out every line of each,
//! and `brief` says how far that is from what was asked for.

mod brief;
mod census;
mod sketch;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;

use super::Failure;
use crate::board::{Chance, Level};
use crate::catalog::on_disk::read_level_file;
use crate::catalog::parse_seed;
use crate::formats::json::Json;
use crate::formats::level_file;
use crate::formats::spelling::printable;
use brief::Brief;
use census::Census;
use sketch::{Sketch, Symmetry};

/// A change that adds this much to the cost is kept about one time in three.
const TEMPERATURE: f64 = 4.0;
/// After this many changes with no lower cost, it starts afresh.
const PATIENCE: u32 = 2_000;
/// After its first find, it looks for a finer one with this share of its effort.
const POLISH: f64 = 0.15;
/// What a colouring costs to try, besides its moves, in moves.
const OVERHEAD: u64 = 2;

#[derive(Args)]
pub struct Compose {
    /// A level file with "refill": "none", whose random gems are to be given its colours
    sketch: PathBuf,
    #[command(flatten)]
    brief: Brief,
    /// How the right half follows from the left
    #[arg(long, value_enum, default_value_t = Symmetry::Mirror)]
    symmetry: Symmetry,
    /// How many thousands of moves it may simulate
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    effort: u32,
    /// The same seed finds the same puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    seed: u32,
}

impl Compose {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let label = printable(&self.sketch.to_string_lossy());
        let refusal = |cause: &str| Failure::BadInput(format!("{label}: {cause}"));
        let bytes = read_level_file(&self.sketch).map_err(Failure::BadInput)?;
        let check =
            |bytes| level_file::check(&label, bytes).map_err(|faults| Failure::BadInput(faults.to_string()));
        // `check` would refuse the random gems.
        let level = match Json::from_bytes(&bytes).ok().as_ref().and_then(level_file::restore) {
            Some(level) => level,
            None => check(&bytes)?.level,
        };
        let sketch = Sketch::new(level, self.symmetry).map_err(refusal)?;
        let effort = u64::from(self.effort) * 1_000;
        let bar = ProgressBar::new(effort);
        let found = anneal(&sketch, &self.brief, effort, self.seed, |spent| bar.set_position(spent));
        bar.finish_and_clear();
        let (puzzle, census) = found.ok_or_else(|| {
            refusal("no such puzzle was found; try more effort, another seed, or another par or symmetry")
        })?;
        let file = level_file::write(&puzzle).to_string();
        check(file.as_bytes())?;
        // The figures only help to choose among finds.
        let _ = writeln!(io::stderr(), "{census}");
        Ok(writeln!(out, "{file}")?)
    }
}

/// The finest puzzle that meets the brief, of those met within `effort` simulated moves.
fn anneal(
    sketch: &Sketch,
    brief: &Brief,
    effort: u64,
    seed: u32,
    on_progress: impl Fn(u64),
) -> Option<(Level, Census)> {
    let mut chance = Chance(seed);
    let mut finest: Option<(f64, Level, Census)> = None;
    let mut spent = 0;
    let mut allowed = effort;
    while spent < allowed {
        let mut current = sketch.scattered(&mut chance);
        let mut cost = f64::INFINITY;
        let mut lowest = cost;
        let mut stale = 0;
        while stale < PATIENCE && spent < allowed {
            stale += 1;
            spent += OVERHEAD;
            let changed = sketch.changed(&current, &mut chance);
            let Some(puzzle) = sketch.colored(&changed) else {
                // Until there is a board with no run, any change will do.
                if cost.is_infinite() {
                    current = sketch.scattered(&mut chance);
                }
                continue;
            };
            let Some(census) = Census::of(&puzzle, &mut spent) else { continue };
            let shortfall = brief.shortfall(&census);
            let changed_cost = shortfall + brief::dullness(&puzzle, &census);
            let is_finer = finest.as_ref().is_none_or(|(best, ..)| changed_cost < *best);
            if shortfall == 0.0 && is_finer && brief.foils_the_casual_bot(&puzzle) {
                allowed = allowed.min(spent + (effort as f64 * POLISH) as u64);
                finest = Some((changed_cost, puzzle, census));
            }
            let luck = f64::from(chance.draw()) / f64::from(u32::MAX);
            if changed_cost < cost - TEMPERATURE * luck.ln() {
                current = changed;
                cost = changed_cost;
            }
            if cost < lowest {
                lowest = cost;
                stale = 0;
            }
        }
        on_progress(spent);
    }
    finest.map(|(_, puzzle, census)| (puzzle, census))
}
