//! `gemfall-tool`: the rules on the command line.

mod bench;
mod compose;
mod play;
mod rate;
mod review;
mod solve;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::board::Level;
use crate::catalog::GameName;
use crate::catalog::on_disk::{is_level_file, read_level_file};
use crate::formats::level_code;
use crate::formats::level_file::{self, Checked, Faults};
use crate::formats::spelling::printable;
use crate::words;

const AFTER_HELP: &str = "\
A LEVEL is zen, classic, cascade, blitz, ladder:N, journey:N, depths:N, puzzle:N, daily:YYYY-MM-DD, a level code
or the path of a level file.
The exit status is 0, 1 for a bad level or code, and 2 for a wrong call.";

/// Plays, checks and rates Gemfall levels, with no display and no sound.
#[derive(Parser)]
#[command(name = "gemfall-tool", version, after_help = AFTER_HELP)]
struct Call {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play moves on a level, and print the board and a summary
    #[command(after_help = AFTER_HELP)]
    Play(play::Play),
    /// Report every fault of each level, and warn of likely mistakes
    #[command(after_help = AFTER_HELP)]
    Check {
        /// Games' names or level files
        #[arg(value_name = "LEVEL", required = true)]
        levels: Vec<PathBuf>,
    },
    /// Let bots play each level, and print how often they win
    #[command(after_help = AFTER_HELP)]
    Rate(rate::Rate),
    /// Play a replay code, and print what `play` prints for its moves
    Replay(play::Replay),
    /// Grade each move of a replay code, and tell skill from luck
    Review(review::Review),
    /// Find a puzzle's shortest solution, or prove that it has none
    #[command(after_help = AFTER_HELP)]
    Solve(solve::Solve),
    /// Print a level's code, which holds all of it and works wherever a level's name does
    #[command(after_help = AFTER_HELP)]
    Share {
        /// A level file, or a game's name
        level: PathBuf,
    },
    /// Search for the colours that make a puzzle of a sketch
    Compose(compose::Compose),
    /// Measure how fast the rules run on one thread
    Bench(bench::Bench),
}

/// Why a command stopped.
enum Failure {
    /// A bad level or code, with the message to print.
    BadInput(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn run_tool() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Call::parse().command {
        Command::Play(play) => play.run(out),
        Command::Check { levels } => check(&levels, out),
        Command::Rate(rate) => rate.run(out),
        Command::Replay(replay) => replay.run(out),
        Command::Review(review) => review.run(out),
        Command::Solve(solve) => solve.run(out),
        Command::Share { level } => share(&level, out),
        Command::Compose(compose) => compose.run(out),
        Command::Bench(bench) => bench.run(out),
    };
    let message = match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        // A reader such as `head` has seen all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => format!("cannot write the result: {error}"),
        Err(Failure::BadInput(message)) => message,
    };
    // If standard error is closed too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

fn check(arguments: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let (levels, faults) = load_each(arguments);
    for warnings in levels.iter().filter_map(|loaded| loaded.warnings.as_ref()) {
        // A warning that nobody can read changes nothing.
        let _ = writeln!(io::stderr(), "{warnings}");
    }
    let printed = levels.iter().try_for_each(|loaded| writeln!(out, "{}: ok", loaded.label));
    // A fault sets the status even when nobody reads the output.
    faults?;
    Ok(printed?)
}

fn share(argument: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let loaded = load(argument).map_err(Failure::BadInput)?;
    let too_large = || Failure::BadInput(format!("{}: {}", loaded.label, words::workshop::TOO_LARGE));
    Ok(writeln!(out, "{}", level_code::code(&loaded.level).ok_or_else(too_large)?)?)
}

/// A LEVEL argument, read.
struct Loaded {
    /// The built-in game's name, the file's path, or what a code calls its level.
    label: String,
    name: Option<GameName>,
    level: Level,
    warnings: Option<Faults>,
}

/// Fails with the faults of all the levels together.
fn load_all(arguments: &[PathBuf]) -> Result<Vec<Loaded>, Failure> {
    let (levels, faults) = load_each(arguments);
    faults.map(|()| levels)
}

fn load_each(arguments: &[PathBuf]) -> (Vec<Loaded>, Result<(), Failure>) {
    let mut levels = Vec::new();
    let mut faults = Vec::new();
    for argument in arguments {
        match load(argument) {
            Ok(loaded) => levels.push(loaded),
            Err(message) => faults.push(message),
        }
    }
    (levels, if faults.is_empty() { Ok(()) } else { Err(Failure::BadInput(faults.join("\n"))) })
}

fn load(argument: &Path) -> Result<Loaded, String> {
    let text = argument.to_string_lossy();
    let (label, bytes) = if is_level_file(argument) {
        (printable(&text), read_level_file(argument)?)
    } else if let Some(level) =
        level_code::find(&text).transpose().map_err(words::pasted::level_code_fault)?
    {
        (label_of(&level), level_file::write(&level).to_string().into_bytes())
    } else {
        let name = GameName::parse(&text)?;
        return Ok(Loaded { label: name.to_string(), name: Some(name), level: name.level(), warnings: None });
    };
    let Checked { level, warnings } =
        level_file::check(&label, &bytes).map_err(|faults| faults.to_string())?;
    Ok(Loaded { label, name: None, level, warnings })
}

/// For a level that came in a code.
fn label_of(level: &Level) -> String {
    if level.name.is_empty() { level_code::SOURCE.into() } else { level.name.clone() }
}
