//! Reads the folders of levels, and writes their tables as Rust source.
//!
//! Each folder has a `campaign.json`, a `rotation.json` or a `packs.json` that lists its level files. A fault in a list, or a level
//! that is not JSON, fails the build. Whether a level can be played is for `catalog`'s tests to say.

use std::fs;
use std::path::{Path, PathBuf};

use crate::formats::json::Json;

const CAMPAIGN: &str = "campaign.json";
const ROTATION: &str = "rotation.json";
const PACKS: &str = "packs.json";

/// Rust source for every folder under `root`.
pub fn index(root: &Path) -> Result<String, String> {
    let mut code = String::new();
    for path in entries(root)?.into_iter().filter(|path| path.is_dir()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase().replace('-', "_");
        let mut folder = Folder { path, opened: Vec::new() };
        code += &if folder.path.join(ROTATION).exists() {
            folder.rotation(&name)?
        } else if folder.path.join(PACKS).exists() {
            folder.packs(&name)?
        } else {
            folder.campaign(&name)?
        };
        folder.check_nothing_is_left_out()?;
    }
    Ok(code)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

struct Folder {
    path: PathBuf,
    opened: Vec<PathBuf>,
}

impl Folder {
    fn campaign(&mut self, name: &str) -> Result<String, String> {
        let manifest = self.open(CAMPAIGN)?;
        let mut chapters = String::new();
        let mut levels = String::new();
        let mut count = 0;
        let case: String =
            name.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase()).collect();
        for (number, chapter) in (1..).zip(manifest.list(&manifest.json, "chapters")?) {
            let first = count + 1;
            for level in self.levels(&manifest, chapter)? {
                count += 1;
                levels += &level.as_built_in(count)?;
            }
            let name = manifest.text(chapter, "name")?;
            let scene = manifest.text(chapter, "scene")?;
            chapters += &format!(
                "Chapter {{ campaign: Campaign::{case}, \
                 number: {number}, name: {name:?}, scene: {scene:?}, levels: {first}..={count} }},\n"
            );
        }
        Ok(format!(
            "static {name}: Contents = Contents {{ chapters: &[\n{chapters}], levels: &[\n{levels}] }};\n"
        ))
    }

    fn rotation(&mut self, name: &str) -> Result<String, String> {
        let manifest = self.open(ROTATION)?;
        let files: Vec<_> = self.levels(&manifest, &manifest.json)?.iter().map(File::minified).collect();
        Ok(format!("static {name}_ROTATION: [&str; {}] = {files:#?};\n", files.len()))
    }

    fn packs(&mut self, name: &str) -> Result<String, String> {
        let manifest = self.open(PACKS)?;
        let mut packs = Vec::new();
        let mut puzzles = Vec::new();
        for (number, pack) in (1..).zip(manifest.list(&manifest.json, "packs")?) {
            let first = puzzles.len() + 1;
            let files = self.levels(&manifest, pack)?;
            let pars: Vec<u8> = manifest.list(pack, "pars")?.iter().map_while(Json::as_whole).collect();
            if pars.len() != files.len() {
                return Err(manifest.fault(pack, "`pars` must have a number of moves for each of `levels`"));
            }
            for (file, par) in files.iter().zip(pars) {
                puzzles.push(format!("puzzles::Puzzle {{ par: {par}, file: {:?} }},\n", file.minified()));
            }
            let [name, idea, scene] = ["name", "idea", "scene"].map(|key| manifest.text(pack, key));
            packs.push(format!(
                "puzzles::Pack {{ number: {number}, name: {:?}, idea: {:?}, scene: {:?}, puzzles: {first}..={} }},\n",
                name?, idea?, scene?, puzzles.len()
            ));
        }
        let table = |name: &str, kind: &str, rows: Vec<String>| {
            format!("static {name}: [puzzles::{kind}; {}] = [\n{}];\n", rows.len(), rows.concat())
        };
        Ok(table(&format!("{name}_PACKS"), "Pack", packs) + &table(name, "Puzzle", puzzles))
    }

    /// The files that `owner` lists under `levels`.
    fn levels(&mut self, manifest: &File, owner: &Json) -> Result<Vec<File>, String> {
        let stems = manifest.list(owner, "levels")?.iter();
        let files = stems.map(|stem| match stem.as_str() {
            Some(stem) => self.open(&format!("{stem}.json")),
            None => Err(manifest.fault(stem, "a level is named by a text, such as \"01\" for 01.json")),
        });
        files.collect()
    }

    fn open(&mut self, name: &str) -> Result<File, String> {
        let path = self.path.join(name);
        let shown = path.display();
        if self.opened.contains(&path) {
            return Err(format!("{shown}: it is listed twice"));
        }
        let bytes = fs::read(&path).map_err(|error| format!("{shown}: {error}"))?;
        let json = Json::from_bytes(&bytes)
            .map_err(|fault| format!("{shown}: line {}: {}", fault.line, fault.cause))?;
        self.opened.push(path.clone());
        Ok(File { path, json })
    }

    fn check_nothing_is_left_out(&self) -> Result<(), String> {
        let is_left_out =
            |path: &PathBuf| path.extension() == Some("json".as_ref()) && !self.opened.contains(path);
        match entries(&self.path)?.into_iter().find(is_left_out) {
            Some(path) => Err(format!("{}: {} does not list it", path.display(), self.opened[0].display())),
            None => Ok(()),
        }
    }
}

struct File {
    path: PathBuf,
    json: Json,
}

impl File {
    fn as_built_in(&self, number: u32) -> Result<String, String> {
        if self.json.get("number").as_whole() != Some(number) {
            return Err(
                self.fault(&self.json, &format!("`number` must be {number}, its place in the campaign"))
            );
        }
        let name = self.text(&self.json, "name")?;
        let is_hard = self.json.get("hard").as_bool().unwrap_or(false);
        let file = self.minified();
        Ok(format!(
            "BuiltIn {{ signpost: Signpost {{ name: {name:?}, is_hard: {is_hard} }}, file: {file:?} }},\n"
        ))
    }

    fn minified(&self) -> String {
        self.json.to_string()
    }

    fn text<'a>(&self, owner: &'a Json, key: &str) -> Result<&'a str, String> {
        let text = owner.get(key).as_str().filter(|text| !text.is_empty());
        text.ok_or_else(|| self.fault(owner, &format!("`{key}` must be a text that is not empty")))
    }

    fn list<'a>(&self, owner: &'a Json, key: &str) -> Result<&'a [Json], String> {
        let list = owner.get(key).as_list().filter(|list| !list.is_empty());
        list.ok_or_else(|| self.fault(owner, &format!("`{key}` must be a list that is not empty")))
    }

    fn fault(&self, at: &Json, cause: &str) -> String {
        format!("{}: line {}: {cause}", self.path.display(), at.line)
    }
}
