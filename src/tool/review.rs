//! The `review` command.

use std::io::{self, Write};

use clap::Args;
use indicatif::ProgressBar;

use super::{Failure, play};
use crate::bot::review::{Findings, Grade};
use crate::session::report;
use crate::words::review as words;

/// About a tenth of a second, so that the progress bar moves.
const WORK_A_TICK: u32 = 1_000_000;

#[derive(Args)]
pub struct Review {
    /// A replay code, or a link or a line that holds one. The game may be unfinished
    #[arg(required = true)]
    code: Vec<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (label, recorded) = play::decode(&self.code)?;
        let bar = ProgressBar::new(recorded.log().moves.len() as u64);
        let analysis = recorded.review();
        while !analysis.is_done() {
            analysis.advance(WORK_A_TICK);
            bar.set_position(analysis.findings().verdicts.len() as u64);
        }
        bar.finish_and_clear();
        let findings = analysis.findings();
        if self.json {
            return Ok(writeln!(out, "{}", report::review(&findings))?);
        }
        writeln!(out, "{label}, seed {}\n", recorded.seed)?;
        Ok(print_table(&findings, out)?)
    }
}

fn print_table(findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    let mut row = |[turn, played, grade, measure, value, best, best_value, reason]: [&str; 8]| {
        let line = format!(
            "{turn:>4}  {played:6}  {grade:10}  {measure:8}  {value:>7}  {best:6}  {best_value:>7}  {reason}"
        );
        writeln!(out, "{}", line.trim_end())
    };
    row(["turn", "move", "grade", "measure", "value", "best", "value", "why"])?;
    for (turn, verdict) in (1_u32..).zip(&findings.verdicts) {
        let if_bettered = |text: String| if verdict.grade == Grade::Best { String::new() } else { text };
        row([
            &turn.to_string(),
            &verdict.played.to_string(),
            if verdict.is_forced { "forced" } else { report::grade_name(verdict.grade) },
            report::measure_name(verdict.measure),
            &words::value(verdict.measure, verdict.value),
            &if_bettered(verdict.best.to_string()),
            &if_bettered(words::value(verdict.measure, verdict.best_value)),
            &verdict.reason.map(words::reason).unwrap_or_default(),
        ])?;
    }
    let Some(summary) = findings.summary else { return Ok(()) };
    writeln!(out, "\n{}", words::say_accuracy(summary.accuracy))?;
    writeln!(out, "{}", words::luck(findings.measure, summary.luck))
}
