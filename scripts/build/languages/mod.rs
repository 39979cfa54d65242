//! Finds all that the game says, checks each language's PO file against it, and packs the translations.
//!
//! A translation that could say something false fails the build. One that is missing is only listed, for a test, so
//! that a language can be tried while it is being written.

pub mod extract;
pub mod pack;

use std::io::BufWriter;
use std::path::Path;

use polib::catalog::Catalog;
use polib::po_file;

use crate::formats::json::Json;
use crate::words::Language;
use extract::{PAGE, page_messages, template};
use pack::pack;

/// The names and contents of the files to write. `root` is the project's.
pub fn pack_all(root: &Path) -> Result<Vec<(String, String)>, String> {
    let template = template(root)?;
    let mut files = vec![("languages/gemfall.pot".into(), written(&template)?)];
    let mut embedded = String::from("[&[],\n");
    let mut page = Json::object();
    let mut gaps = String::new();
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        let tag = language.tag();
        let path = format!("assets/languages/{tag}.po");
        let in_file =
            |faults: String| String::from_iter(faults.lines().map(|fault| format!("{path}: {fault}\n")));
        let po = read_po(&extract::read(&root.join(&path))?).map_err(in_file)?;
        let packed = pack(&template, &po, language).map_err(in_file)?;
        gaps += &in_file(packed.gaps);
        files.push((format!("languages/{tag}.messages"), packed.messages));
        embedded +=
            &format!("include_bytes!(concat!(env!(\"OUT_DIR\"), \"/languages/{tag}.messages.deflated\")),\n");
        page = page.with(tag, translated_page(root, &po)?);
    }
    files.push(("languages.rs".into(), embedded + "]"));
    files.push(("languages/page.json".into(), page.to_string()));
    files.push(("languages/gaps.txt".into(), gaps));
    Ok(files)
}

/// polib panics on an empty comment, which translators' tools write, and on a text that lacks a quote.
pub fn read_po(text: &str) -> Result<Catalog, String> {
    let mut plain = String::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        let is_flags = line.starts_with("#, ");
        if line.starts_with('#') && !is_flags {
            continue;
        }
        let quoted = if line.starts_with("msg") { line.split_once(' ').unwrap_or_default().1 } else { line };
        let is_text = quoted.len() > 1 && quoted.starts_with('"') && quoted.ends_with('"');
        let is_stray = line.starts_with('"') && !plain.ends_with("\"\n");
        if !(line.is_empty() || is_flags || is_text) || is_stray {
            return Err(format!(
                "line {number}: it must be a keyword and a text in quotes, or go on from one"
            ));
        }
        plain += line;
        plain.push('\n');
    }
    po_file::parse_from_reader(plain.as_bytes()).map_err(|error| error.to_string())
}

/// What the web page says before the game runs, by its keys.
fn translated_page(root: &Path, po: &Catalog) -> Result<Json, String> {
    let mut page = Json::object();
    for (key, english) in page_messages(root)? {
        let found = po.find_message(Some(PAGE), &english, None).filter(|found| pack::is_usable(*found));
        page = page.with(key, found.and_then(|found| found.msgstr().ok()).unwrap_or(&english));
    }
    Ok(page)
}

fn written(template: &Catalog) -> Result<String, String> {
    let mut writer = BufWriter::new(Vec::new());
    po_file::write(template, &mut writer).map_err(|error| error.to_string())?;
    let bytes = writer.into_inner().map_err(|error| error.to_string())?;
    String::from_utf8(bytes).map_err(|error| error.to_string())
}
