//! Cargo's build script: turns levels/ into the tables that `catalog` includes, and packs assets/languages for `words`.

#[path = "../../src/formats"]
#[allow(dead_code, unused_imports, reason = "the game uses more of its JSON reader than this script does")]
mod formats {
    pub mod json;
    pub mod spelling;
}
#[path = "../../src/words"]
#[allow(dead_code, reason = "this script needs only the tags and the plurals")]
mod words {
    mod language;
    pub use language::{Language, Plurals};
}
mod languages;
mod levels;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    for read in ["levels", "assets/languages", "assets/web/messages.json", "src/words"] {
        println!("cargo::rerun-if-changed={read}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo runs this script"));
    if let Err(faults) = build(&out) {
        faults.lines().for_each(|fault| println!("cargo::error={fault}"));
    }
}

fn build(out: &Path) -> Result<(), String> {
    let mut files = vec![("levels.rs".into(), levels::index(Path::new("levels"))?)];
    files.extend(languages::pack_all(Path::new("."))?);
    for (name, contents) in files {
        let path = out.join(name);
        let written =
            fs::create_dir_all(path.parent().unwrap_or(out)).and_then(|()| fs::write(&path, contents));
        written.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}
