//! Assembles each program under shaders/ into one text, with its includes and without its comments.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use miniz_oxide::deflate::compress_to_vec;
use nanoserde::SerJson;

/// The web fetches these after its first frame.
const SCENES: &str = "scenes/";
/// Deeper than this, files must be including each other.
const DEEPEST_INCLUDE: usize = 8;

/// The files to write: a table for the desktop and Android, and the same programs in two downloads for the web.
/// `tiles` are the names that `#include <tiles>` numbers.
pub fn assemble_all(folder: &Path, tiles: &[String]) -> Result<Vec<(String, String)>, String> {
    let mut programs = BTreeMap::new();
    for prefix in ["", SCENES] {
        let place = folder.join(prefix);
        for entry in fs::read_dir(&place).map_err(|error| format!("{}: {error}", place.display()))?.flatten()
        {
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if name.ends_with(".glsl") && read(folder, &name)?.starts_with("#version") {
                let mut code = String::new();
                expand(folder, &name, tiles, 0, &mut code)?;
                programs.insert(name, code);
            }
        }
    }
    // Every landscape's holds all that they share, and an APK stores its library as it is.
    let deflated = programs.iter().map(|(name, code)| (name, compress_to_vec(code.as_bytes(), 9)));
    let rows = String::from_iter(deflated.map(|(name, bytes)| format!("({name:?}, &{bytes:?}),\n")));
    let (scenes, others): (BTreeMap<_, _>, _) =
        programs.into_iter().partition(|(name, _)| name.starts_with(SCENES));
    Ok(vec![
        ("shaders.rs".into(), format!("&[{rows}]")),
        ("shaders.json".into(), others.serialize_json()),
        ("late-scenes.json".into(), scenes.serialize_json()),
    ])
}

fn read(folder: &Path, name: &str) -> Result<String, String> {
    let path = folder.join(name);
    fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
}

fn expand(
    folder: &Path,
    name: &str,
    tiles: &[String],
    depth: usize,
    code: &mut String,
) -> Result<(), String> {
    if depth > DEEPEST_INCLUDE {
        return Err(format!("{name} includes itself"));
    }
    for line in read(folder, name)?.lines() {
        let line = line.split_once("//").map_or(line, |(before, _)| before).trim();
        match line.strip_prefix("#include ") {
            Some("<tiles>") => {
                for (number, tile) in tiles.iter().enumerate() {
                    _ = writeln!(code, "const float Tile_{tile} = {number}.0;");
                }
            }
            Some(file) => expand(folder, file.trim_matches('"'), tiles, depth + 1, code)?,
            None if line.is_empty() => {}
            None => _ = writeln!(code, "{line}"),
        }
    }
    Ok(())
}
