//! Checks one language against the template, and packs it as `words::speak` reads it.

use polib::catalog::Catalog;
use polib::message::MessageView;

use super::extract::{PAGE, places};
use crate::words::{Language, Plurals};

const MESSAGE_END: &str = "\u{1e}";
const FIELD_END: &str = "\u{1f}";

pub struct Packed {
    pub messages: String,
    /// A line for each message that is not translated, or no longer used.
    pub gaps: String,
}

/// The error has a line for each fault.
pub fn pack(template: &Catalog, po: &Catalog, language: Language) -> Result<Packed, String> {
    let (form_count, rule) = gettext_rule(language.customs().plurals);
    let stated = &po.metadata.plural_rules;
    if stated.nplurals != form_count || stated.expr.replace(' ', "") != rule.replace(' ', "") {
        return Err(format!("its header must say `Plural-Forms: nplurals={form_count}; plural={rule};`"));
    }
    let mut entries = Vec::new();
    let mut gaps = String::new();
    let mut faults = String::new();
    for wanted in template.messages() {
        let Some(found) = counterpart(wanted, po).filter(|found| is_usable(*found)) else {
            gaps += &format!("{:?} is not translated\n", wanted.msgid());
            continue;
        };
        let forms = forms_of(found);
        if let Some(fault) = fault_in(wanted, &forms, form_count) {
            faults += &format!("{:?}: {fault}\n", wanted.msgid());
        }
        let context = wanted.msgctxt().unwrap_or_default();
        if context != PAGE {
            entries.push([vec![context, wanted.msgid()], forms].concat());
        }
    }
    let is_unused =
        |message: &&dyn MessageView| is_usable(*message) && counterpart(*message, template).is_none();
    for unused in po.messages().filter(is_unused) {
        gaps += &format!("{:?} is no longer used\n", unused.msgid());
    }
    entries.sort();
    let messages = entries.iter().map(|fields| fields.join(FIELD_END) + MESSAGE_END).collect();
    if faults.is_empty() { Ok(Packed { messages, gaps }) } else { Err(faults) }
}

/// Gettext marks a guess as fuzzy, and does not show it.
pub fn is_usable(message: &dyn MessageView) -> bool {
    !message.is_fuzzy() && forms_of(message).iter().any(|form| !form.is_empty())
}

fn counterpart<'a>(message: &dyn MessageView, catalog: &'a Catalog) -> Option<&'a dyn MessageView> {
    catalog.find_message(message.msgctxt(), message.msgid(), message.msgid_plural().ok())
}

fn forms_of(message: &dyn MessageView) -> Vec<&str> {
    match message.msgstr_plural() {
        Ok(forms) => forms.iter().map(String::as_str).collect(),
        Err(_) => message.msgstr().into_iter().collect(),
    }
}

fn fault_in(wanted: &dyn MessageView, forms: &[&str], form_count: usize) -> Option<String> {
    let form_count = if wanted.is_plural() { form_count } else { 1 };
    if forms.len() != form_count || forms.contains(&"") {
        return Some(format!("it needs {form_count} forms"));
    }
    if forms.iter().any(|form| form.chars().any(|letter| letter.is_control() && letter != '\n')) {
        return Some("it holds a control character".into());
    }
    let wanted = places(wanted.msgid_plural().unwrap_or(wanted.msgid()));
    let mismatched = forms
        .iter()
        .find(|form| places(form) != wanted || form.matches('{').count() != form.matches('}').count())?;
    Some(format!("{mismatched:?} must have just the places {wanted:?}, each in braces"))
}

/// How many forms there are, and the header's expression that chooses as the game does.
fn gettext_rule(plurals: Plurals) -> (usize, &'static str) {
    match plurals {
        Plurals::None => (1, "0"),
        Plurals::OneAndOther => (2, "(n != 1)"),
        Plurals::UpToOneAndOther => (2, "(n > 1)"),
        Plurals::EastSlavic => {
            (3, "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)")
        }
    }
}
