//! The game's command line.

use std::path::Path;

use clap::Parser;

use super::native::show_failure;
use super::watch::Watch;
use crate::app::Start;
use crate::app::io::{LanguageChoice, Request};
use crate::catalog::on_disk::is_level_file;

/// A free, offline match-3. With no arguments it opens the title screen, or the game that was left unfinished.
#[derive(Parser)]
#[command(name = "gemfall", version, after_help = "GEMFALL_DATA_DIR names another folder for the save.")]
struct Arguments {
    /// zen, classic, cascade, ladder:N, journey:N, depths:N, puzzle:N, daily:YYYY-MM-DD, a level code, or a level file, which reloads when it is saved
    level: Option<String>,
    /// Deals this board, 0 to 4294967295, and not a fresh one
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Shows a shared game, from its code or its link
    #[arg(long, value_name = "CODE", allow_hyphen_values = true, conflicts_with_all = ["level", "seed"])]
    replay: Option<String>,
    /// Speaks this language from now on: en, de, es, fr, pt-BR, ru, ja, zh-Hans, or system
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
}

pub struct Launch {
    pub start: Start,
    pub level_file: Option<Watch>,
    pub language: Option<LanguageChoice>,
}

impl Launch {
    /// A wrong call, `--help` and `--version` end the process here.
    pub fn from_command_line() -> Result<Self, String> {
        let Arguments { level, seed, replay, lang } = Arguments::try_parse().unwrap_or_else(|error| {
            if error.use_stderr() {
                show_failure(&error.to_string());
            }
            error.exit()
        });
        let mut level_file = level
            .as_deref()
            .filter(|level| is_level_file(Path::new(level)))
            .map(|path| Watch::new(path.into()));
        let file = level_file.as_mut().map(Watch::read).transpose()?;
        Ok(Self {
            start: Start::parse(&Request { level, file, seed, replay, ..Request::default() })?,
            level_file,
            language: lang.as_deref().map(LanguageChoice::parse).transpose()?,
        })
    }
}
