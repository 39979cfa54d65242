//! Gathers the English messages from src/words, the built-in levels and the web page, as a gettext template.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use polib::catalog::Catalog;
use polib::message::{Message, MessageFlags, MessageView};
use polib::metadata::CatalogMetadata;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::formats::json::{Json, Value};

/// The contexts of what is not in the source.
pub const PAGE: &str = "page";
const LEVELS: &str = "levels";

const MACROS: [&str; 4] = ["message", "text", "say", "phrase"];
const PAGE_MESSAGES: &str = "assets/web/messages.json";

/// One use of a message.
#[derive(Default)]
struct Found {
    context: String,
    english: String,
    plural: Option<String>,
    /// For its translators.
    note: String,
}

pub fn template(root: &Path) -> Result<Catalog, String> {
    let mut template = empty_template();
    for path in files(&root.join("src/words"), "rs")? {
        if !path.to_string_lossy().ends_with("tests.rs") {
            add_source(&mut template, &read(&path)?)
                .map_err(|fault| format!("{}: {fault}", path.display()))?;
        }
    }
    for (key, english) in page_messages(root)? {
        add(&mut template, Found { context: PAGE.into(), english, note: key, ..Found::default() })?;
    }
    for path in files(&root.join("levels"), "json")? {
        let file = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        add_level_texts(&mut template, &read_json(&path)?, &file)?;
    }
    Ok(template)
}

pub fn empty_template() -> Catalog {
    Catalog::new(CatalogMetadata {
        project_id_version: "Gemfall".into(),
        mime_version: "1.0".into(),
        content_type: "text/plain; charset=UTF-8".into(),
        content_transfer_encoding: "8bit".into(),
        ..CatalogMetadata::new()
    })
}

/// Each with its key.
pub fn page_messages(root: &Path) -> Result<Vec<(String, String)>, String> {
    let Value::Object(fields) = read_json(&root.join(PAGE_MESSAGES))?.value else {
        return Err(format!("{PAGE_MESSAGES}: it must be an object"));
    };
    let texts = fields.iter().map(|(key, text)| Some((key.to_string(), text.as_str()?.to_owned())));
    texts.collect::<Option<_>>().ok_or(format!("{PAGE_MESSAGES}: each value must be a text"))
}

/// The names between braces.
pub fn places(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|opened| opened.split_once('}').map_or(opened, |(name, _)| name)).collect()
}

pub fn add_source(template: &mut Catalog, source: &str) -> Result<(), String> {
    let tokens: TokenStream = source.parse().map_err(|_| "it is not Rust")?;
    let tokens = Vec::from_iter(tokens);
    // A message's note is the name of the item that it is in, and the item's doc comment.
    let mut name = String::new();
    let mut doc = String::new();
    let mut next_doc = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if let Some(line) = doc_line(token) {
            next_doc += &line;
        } else if matches!(token.to_string().as_str(), "fn" | "const" | "impl" | "struct" | "enum") {
            name = tokens.get(index + 1).map(ToString::to_string).unwrap_or_default();
            doc = std::mem::take(&mut next_doc);
        } else if index > 0 && tokens[index - 1].to_string() == "use" {
            // That was the file's own comment.
            next_doc.clear();
        }
        let note = if doc.is_empty() { name.clone() } else { format!("{name}:{doc}") };
        add_uses(template, &tokens[..=index], &note)?;
    }
    Ok(())
}

fn doc_line(token: &TokenTree) -> Option<String> {
    let TokenTree::Group(attribute) = token else { return None };
    match &Vec::from_iter(attribute.stream())[..] {
        [TokenTree::Ident(word), _, line] if word == "doc" => string(line),
        _ => None,
    }
}

/// Adds the messages in the last of these tokens. Those before it tell whether it belongs to a macro.
fn add_uses(template: &mut Catalog, tokens: &[TokenTree], note: &str) -> Result<(), String> {
    let Some(TokenTree::Group(group)) = tokens.last() else { return Ok(()) };
    let inner = Vec::from_iter(group.stream());
    if let [.., TokenTree::Ident(name), TokenTree::Punct(bang), _] = tokens
        && bang.as_char() == '!'
        && MACROS.iter().any(|known| name == known)
        && let Some(found) = message_in(&inner)?
    {
        add(template, Found { note: note.into(), ..found })?;
    }
    (0..inner.len()).try_for_each(|index| add_uses(template, &inner[..=index], note))
}

/// `None` inside the macros' own definitions, where there is no literal.
fn message_in(arguments: &[TokenTree]) -> Result<Option<Found>, String> {
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    let mut arguments = arguments.split(is_comma);
    let (context, texts) = match arguments.next().unwrap_or_default() {
        [context, _, texts] => (string(context), texts),
        [texts] => (Some(String::new()), texts),
        _ => return Ok(None),
    };
    let texts: Vec<_> = match texts {
        TokenTree::Group(pair) if pair.delimiter() == Delimiter::Bracket => {
            pair.stream().into_iter().filter_map(|token| string(&token)).collect()
        }
        single => string(single).into_iter().collect(),
    };
    let (Some(context), Some(english)) = (context, texts.first()) else { return Ok(None) };
    let given: Vec<_> = arguments.filter_map(|argument| argument.first()).map(ToString::to_string).collect();
    for text in &texts {
        if let Some(place) = places(text).into_iter().find(|&place| given.iter().all(|name| name != place)) {
            return Err(format!("{text:?} is given nothing for its place {{{place}}}"));
        }
    }
    Ok(Some(Found { context, english: english.clone(), plural: texts.get(1).cloned(), note: String::new() }))
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(litrs::StringLit::parse(literal.to_string()).ok()?.value().to_owned())
}

/// Names, tips and ideas, however deep: a level has its own, and a list those of its chapters or packs.
fn add_level_texts(template: &mut Catalog, json: &Json, file: &str) -> Result<(), String> {
    for key in ["name", "tip", "idea"] {
        if let Some(text) = json.get(key).as_str().filter(|text| !text.is_empty()) {
            let note = format!("{key} in {file}");
            add(template, Found { context: LEVELS.into(), english: text.into(), note, ..Found::default() })?;
        }
    }
    let mut parts = ["chapters", "packs"].into_iter().flat_map(|key| json.get(key).as_list()).flatten();
    parts.try_for_each(|part| add_level_texts(template, part, file))
}

fn add(template: &mut Catalog, Found { context, english, plural, mut note }: Found) -> Result<(), String> {
    let is_same = |earlier: &&dyn MessageView| {
        earlier.msgctxt().unwrap_or_default() == context && earlier.msgid() == english
    };
    if let Some(earlier) = template.messages().find(is_same) {
        if earlier.msgid_plural().ok() != plural.as_deref() {
            return Err(format!("{english:?} is used with two different plurals"));
        }
        let earlier = earlier.extracted_comments();
        note = if earlier.lines().any(|line| line == note) {
            earlier.into()
        } else {
            format!("{earlier}\n{note}")
        };
    }
    let mut flags = MessageFlags::new();
    if english.contains('{') {
        // Translators' tools check such places themselves.
        flags.add_flag("python-brace-format");
    }
    let mut message = if plural.is_some() { Message::build_plural() } else { Message::build_singular() };
    message.with_extracted_comments(note).with_flags(flags).with_msgid(english);
    if !context.is_empty() {
        message.with_msgctxt(context);
    }
    if let Some(plural) = plural {
        message.with_msgid_plural(plural).with_msgstr_plural(vec![String::new(); 2]);
    }
    template.append_or_update(message.done());
    Ok(())
}

/// Those under `folder` with this extension, in order.
fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?.flatten() {
        let path = entry.path();
        if path.is_dir() {
            found.extend(files(&path, extension)?);
        } else if path.extension() == Some(extension.as_ref()) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

pub fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

fn read_json(path: &Path) -> Result<Json, String> {
    Json::parse(&read(path)?)
        .map_err(|fault| format!("{}: line {}: {}", path.display(), fault.line, fault.cause))
}
