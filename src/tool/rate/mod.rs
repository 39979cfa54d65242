//! The `rate` command: bots play each level, and their wins are reported as a table or as JSON.

mod advice;
mod games;
mod rating;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use self::games::{Seeds, wins};
use self::rating::Rating;
use super::{Failure, Loaded, load_all};
use crate::bot::Skill;
use crate::catalog::parse_seed;
use crate::formats::json::Json;

const MAX_GAMES: i64 = 100_000;

#[derive(Args)]
pub struct Rate {
    /// Games' names or level files; a file also gets suggested moves and stars
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// How many games each bot plays on each level
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// The first game's seed; the others follow it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed, allow_negative_numbers = true)]
    seed: u32,
    /// Play with only these bots, and suggest nothing
    #[arg(long, value_name = "BOT,...", value_delimiter = ',', value_parser = skill_parser())]
    bots: Vec<Skill>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::name))
        .try_map(|name| Skill::ALL.into_iter().find(|skill| skill.name() == name).ok_or("no such bot"))
}

impl Rate {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let levels = load_all(&self.levels)?;
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(levels.iter().map(|loaded| self.games_for(loaded)).sum());
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {percent:>3}% {msg}") {
            bar.set_style(style);
        }
        let ratings: Vec<Rating> = levels.into_iter().map(|loaded| self.rate(loaded, &bar)).collect();
        bar.finish_and_clear();
        if self.json {
            writeln!(out, "{}", ratings.iter().map(Rating::to_json).collect::<Json>())?;
        } else {
            rating::write_table(&ratings, out)?;
        }
        Ok(())
    }

    fn skills(&self) -> impl Iterator<Item = Skill> {
        Skill::ALL.into_iter().filter(|skill| self.bots.is_empty() || self.bots.contains(skill))
    }

    fn advises_on(&self, loaded: &Loaded) -> bool {
        loaded.name.is_none() && self.bots.is_empty() && loaded.level.goals.exist()
    }

    /// The most that it can take; a level with no goal takes none.
    fn games_for(&self, loaded: &Loaded) -> u64 {
        let passes = self.skills().count() as u64 + advice::PASSES * u64::from(self.advises_on(loaded));
        passes * u64::from(self.games)
    }

    fn rate(&self, loaded: Loaded, bar: &ProgressBar) -> Rating {
        bar.set_message(loaded.label.clone());
        let end = bar.position() + self.games_for(&loaded);
        let (seeds, on_game) = (Seeds { first: self.seed, count: self.games }, || bar.inc(1));
        let wins = self.skills().map(|skill| (skill, wins(&loaded.level, skill, seeds, &on_game))).collect();
        let advice = self.advises_on(&loaded).then(|| advice::advise(&loaded.level, seeds, &on_game));
        bar.set_position(end);
        Rating { label: loaded.label, level: loaded.level, games: self.games, wins, advice }
    }
}
