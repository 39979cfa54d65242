//! Which language the game speaks: the one chosen, or else the system's, once its messages are at hand.

use super::context::Context;
use super::io::{Effect, LanguageChoice, Messages};
use crate::paint::GlyphPack;
use crate::save::LanguageTag;
use crate::words::{self, Language};

/// A saved tag that only a newer release knows counts as the system's, and stays in the save.
pub fn choice(context: &Context) -> LanguageChoice {
    let saved = context.save.settings.language.and_then(|tag| Language::matching(tag.as_str()));
    saved.map_or(LanguageChoice::System, LanguageChoice::Named)
}

fn wanted(context: &Context) -> Language {
    match choice(context) {
        LanguageChoice::System => context.host.languages.system,
        LanguageChoice::Named(language) => language,
    }
}

/// Saves the choice. [`follow`] then acts on it.
pub fn choose(choice: LanguageChoice, context: &mut Context) {
    context.save.settings.language = match choice {
        LanguageChoice::System => None,
        LanguageChoice::Named(language) => LanguageTag::new(language.tag()),
    };
    context.request(Effect::Save);
    let language = wanted(context);
    if !context.host.languages.messages[language as usize].are_at_hand() {
        fetch(language, true, context);
    }
}

fn fetch(language: Language, was_just_chosen: bool, context: &mut Context) {
    context.host.languages.messages[language as usize] = Messages::Coming { was_just_chosen };
    context.request(Effect::FetchLanguage(language));
}

/// Takes the answer to [`Effect::FetchLanguage`]. Returns whether the player is to be told of a failure.
pub fn receive(language: Language, fetched: Option<&'static [u8]>, context: &mut Context) -> bool {
    let is_wanted = language == wanted(context);
    let messages = &mut context.host.languages.messages[language as usize];
    let was_awaited = is_wanted && matches!(messages, Messages::Coming { was_just_chosen: true });
    if !messages.are_at_hand() {
        *messages = fetched.map_or(Messages::Missing, Messages::Here);
    }
    was_awaited && fetched.is_none()
}

/// Speaks the language that is wanted, or English if that cannot be had. Returns whether that is a change.
pub fn follow(context: &mut Context) -> bool {
    let wanted = wanted(context);
    let (language, packed) = match context.host.languages.messages[wanted as usize] {
        Messages::Here(packed) => (wanted, packed),
        #[cfg(not(target_arch = "wasm32"))]
        Messages::Embedded => (wanted, wanted.packed()),
        Messages::Missing => (Language::English, &[][..]),
        Messages::Coming { .. } => return false,
        Messages::Unasked => {
            fetch(wanted, false, context);
            return false;
        }
    };
    let last = context.language.replace(language);
    if last != Some(language) {
        if !words::speak(language, packed) {
            words::speak(Language::English, &[]);
        }
        GlyphPack::choose(GlyphPack::for_language(words::language().tag()));
    }
    last.unwrap_or(Language::English) != language
}
