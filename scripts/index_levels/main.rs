//! Cargo's build script: turns levels/ into the tables that `catalog` includes.

#[path = "../../src/formats"]
#[allow(dead_code, unused_imports, reason = "the game uses more of its JSON reader than this script does")]
mod formats {
    pub mod json;
    pub mod spelling;
}
mod index;

use std::path::Path;
use std::{env, fs};

use index::index;

fn main() {
    println!("cargo::rerun-if-changed=levels");
    let target = Path::new(&env::var_os("OUT_DIR").expect("Cargo runs this script")).join("levels.rs");
    let written = index(Path::new("levels"))
        .and_then(|code| fs::write(&target, code).map_err(|error| format!("{}: {error}", target.display())));
    if let Err(fault) = written {
        println!("cargo::error={fault}");
    }
}
