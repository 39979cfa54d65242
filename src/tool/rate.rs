//! The `rate` command.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::{Failure, load_all};

#[derive(Args)]
pub struct Rate {
    /// Games' names or level files
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
}

impl Rate {
    pub(super) fn run(self, _out: &mut impl Write) -> Result<(), Failure> {
        load_all(&self.levels)?;
        Err(Failure::BadInput("rate is not built yet".into()))
    }
}
