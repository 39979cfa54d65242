//! The `rate` command: bots play each level, and their wins are reported as a table or as JSON.

mod blitz;
mod report;
#[cfg(test)]
mod tests;
mod threads;

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use self::report::Report;
use self::threads::play_on_all_cores;
use super::{Failure, Loaded, load_all};
use crate::bot::Skill;
use crate::bot::rating::{Seeds, Survey};
use crate::catalog::{GameName, parse_seed};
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
        let (timed, levels): (Vec<_>, Vec<_>) =
            load_all(&self.levels)?.into_iter().partition(|loaded| loaded.name == Some(GameName::Blitz));
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(levels.iter().map(|loaded| self.survey(loaded).most_games_left()).sum());
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {percent:>3}% {msg}") {
            bar.set_style(style);
        }
        let reports: Vec<Report> = levels.into_iter().map(|loaded| self.rate(loaded, &bar)).collect();
        bar.finish_and_clear();
        let paces = timed.first().map(|_| blitz::rate(&self.skills(), self.seeds()));
        if self.json {
            let all = reports.iter().map(Report::to_json).chain(paces.as_deref().map(blitz::to_json));
            return Ok(writeln!(out, "{}", all.collect::<Json>())?);
        }
        if !reports.is_empty() {
            report::write_table(&reports, out)?;
        }
        Ok(paces.map_or(Ok(()), |paces| blitz::write_table(&paces, out))?)
    }

    fn seeds(&self) -> Seeds {
        Seeds { first: self.seed, count: self.games }
    }

    fn skills(&self) -> Vec<Skill> {
        Skill::ALL.into_iter().filter(|skill| self.bots.is_empty() || self.bots.contains(skill)).collect()
    }

    fn survey(&self, loaded: &Loaded) -> Survey {
        let seeks_advice = loaded.name.is_none() && self.bots.is_empty();
        Survey::new(loaded.level.clone(), self.seeds(), self.skills(), seeks_advice)
    }

    fn rate(&self, loaded: Loaded, bar: &ProgressBar) -> Report {
        bar.set_message(loaded.label.clone());
        let mut survey = self.survey(&loaded);
        while let Some(batch) = survey.next_batch() {
            survey.record(play_on_all_cores(&batch, || bar.inc(1)));
        }
        bar.inc(survey.most_games_left());
        Report { label: loaded.label, level: loaded.level, rating: survey.rating() }
    }
}
