//! The language that the game is speaking, and its messages.
//!
//! It belongs to the thread, as gettext's belongs to the process, so that no widget has to carry it.

use std::cell::Cell;

use super::Language;

/// What the build script packs is UTF-8: for each message its context, its English and its forms.
const MESSAGE_END: char = '\u{1e}';
const FIELD_END: char = '\u{1f}';

#[derive(Clone, Copy)]
struct Translation {
    language: Language,
    /// In order of their keys.
    entries: &'static [Entry],
}

struct Entry {
    /// Its context, and its English.
    key: (&'static str, &'static str),
    /// One, or one for each plural form.
    forms: &'static str,
}

const ENGLISH: Translation = Translation { language: Language::English, entries: &[] };

thread_local! {
    static SPOKEN: Cell<Translation> = const { Cell::new(ENGLISH) };
    /// Each language is read once, and then kept for good.
    static READ: [Cell<&'static [Entry]>; Language::ALL.len()] =
        const { [const { Cell::new(&[]) }; Language::ALL.len()] };
}

pub fn language() -> Language {
    SPOKEN.get().language
}

/// Changes the language, unless `packed` is not a file of messages. English needs none.
pub fn speak(language: Language, packed: &'static [u8]) -> bool {
    let mut entries = READ.with(|read| read[language as usize].get());
    if entries.is_empty() && language != Language::English {
        let Some(unpacked) = unpack(packed) else { return false };
        entries = unpacked.leak();
        READ.with(|read| read[language as usize].set(entries));
    }
    SPOKEN.set(Translation { language, entries });
    true
}

/// For what programs read.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let spoken = SPOKEN.replace(ENGLISH);
    let result = work();
    SPOKEN.set(spoken);
    result
}

fn unpack(packed: &'static [u8]) -> Option<Vec<Entry>> {
    let messages = str::from_utf8(packed).ok()?.strip_suffix(MESSAGE_END)?;
    let mut entries = Vec::new();
    for message in messages.split(MESSAGE_END) {
        let (context, rest) = message.split_once(FIELD_END)?;
        let (english, forms) = rest.split_once(FIELD_END)?;
        entries.push(Entry { key: (context, english), forms });
    }
    Some(entries)
}

pub(super) fn translated(context: &str, english: &str, count: Option<u64>) -> Option<&'static str> {
    let Translation { language, entries } = SPOKEN.get();
    let index = entries.binary_search_by(|entry| entry.key.cmp(&(context, english))).ok()?;
    let form = count.map_or(0, |count| language.customs().plurals.form_for(count));
    entries[index].forms.split(FIELD_END).nth(form)
}

/// The name or tip of a built-in level, chapter or pack. A player's own text must not be passed here.
pub fn built_in(english: &str) -> &str {
    translated("levels", english, None).unwrap_or(english)
}

#[cfg(not(target_arch = "wasm32"))]
impl Language {
    /// What [`speak`] takes. A browser fetches it.
    pub fn packed(self) -> &'static [u8] {
        const DEFLATED: [&[u8]; Language::ALL.len()] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
        static PACKED: [std::sync::OnceLock<Vec<u8>>; Language::ALL.len()] =
            [const { std::sync::OnceLock::new() }; _];
        let inflate = || miniz_oxide::inflate::decompress_to_vec(DEFLATED[self as usize]).unwrap_or_default();
        PACKED[self as usize].get_or_init(inflate)
    }
}
