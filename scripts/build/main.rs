//! Cargo's build script: turns levels/ into the tables that `catalog` includes, assembles the shaders, and packs the
//! languages and their glyphs.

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
#[path = "../../src/paint/tiles.rs"]
#[allow(dead_code, reason = "this script needs only the list")]
mod tiles;

mod languages;
mod levels;
mod shaders;

use std::path::{Path, PathBuf};
use std::{env, fs};

const GLYPH_PACKS: &str = "assets/font/packs";

fn main() {
    for read in
        ["levels", "shaders", "assets/languages", GLYPH_PACKS, "assets/web/messages.json", "src/words"]
    {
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
    let tiles = Vec::from_iter(tiles::ALL.iter().map(|tile| format!("{tile:?}")));
    files.extend(shaders::assemble_all(Path::new("shaders"), &tiles)?);
    for (name, contents) in files {
        write(&out.join(&name), contents.as_bytes())?;
        if name.ends_with(".messages") {
            write_deflated(out, &name, contents.as_bytes())?;
        }
    }
    for entry in fs::read_dir(GLYPH_PACKS).map_err(|error| format!("{GLYPH_PACKS}: {error}"))?.flatten() {
        let glyphs =
            fs::read(entry.path()).map_err(|error| format!("{}: {error}", entry.path().display()))?;
        write_deflated(out, &entry.file_name().to_string_lossy(), &glyphs)?;
    }
    Ok(())
}

/// The copy that the desktop and Android embed. An APK stores its library as it is, and would be over its limit.
fn write_deflated(out: &Path, name: &str, contents: &[u8]) -> Result<(), String> {
    write(&out.join(format!("{name}.deflated")), &miniz_oxide::deflate::compress_to_vec(contents, 6))
}

fn write(path: &Path, contents: &[u8]) -> Result<(), String> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.map_err(|error| format!("{}: {error}", path.display()))
}
