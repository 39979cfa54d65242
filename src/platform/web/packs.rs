//! What the page fetches on demand: a language's messages with its glyphs, or the rarer letters.

use super::page;
use crate::app::io::{Input, Languages, Messages};
use crate::paint::GlyphPack;
use crate::words::Language;

/// With the one that the page has fetched beside the wasm, if any.
pub fn languages() -> Languages {
    let messages = Language::ALL.map(|language| match language {
        Language::English => Messages::Here(&[]),
        _ => take(language.tag()).map_or(Messages::Unasked, Messages::Here),
    });
    Languages { system: system_language(), asked: None, messages }
}

pub fn system_language() -> Language {
    Languages::first_known(page::languages().split(','))
}

/// What to tell the app of a pack that has arrived, or failed to.
pub fn settle(name: &str) -> Input {
    let messages = take(name);
    match Language::ALL.into_iter().find(|language| language.tag() == name) {
        Some(language) => Input::LanguageFetched(language, messages),
        None => Input::GlyphsFetched,
    }
}

/// Installs its glyphs, and returns its messages. A pack is the messages' length, the messages and the glyphs.
fn take(name: &str) -> Option<&'static [u8]> {
    let (length, rest) = page::pack(name)?.leak().split_first_chunk()?;
    let (messages, glyphs) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    let pack = GlyphPack::ALL.into_iter().find(|pack| pack.name() == name);
    pack.is_none_or(|pack| pack.install(glyphs)).then_some(messages)
}
