//! Reads plain values for a level's fields, noting each fault and carrying on.

use std::ops::RangeInclusive;

use super::Fault;
use super::doubts::is_drawable;
use crate::formats::json::{Json, Value, read_as_grouped, separator_fault};
use crate::formats::spelling::{advice, folded, is_invisible, is_joiner, is_unprintable, plain, quoted};

/// A value, and the path to it.
#[derive(Clone)]
pub(super) struct Field<'a> {
    pub place: String,
    pub json: &'a Json,
}

#[derive(Default)]
pub(super) struct Reader {
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    /// The one that the file names, if it does.
    pub format: Option<u64>,
    /// The line of each field met so far, for faults that show only once the level is whole.
    pub lines: Vec<(String, u32)>,
}

impl Reader {
    pub fn refuse<T>(&mut self, field: &Field, cause: String) -> Option<T> {
        self.faults.push(Fault { line: field.json.line, place: field.place.clone(), cause });
        None
    }

    pub fn expected<T>(&mut self, field: &Field, wanted: &str) -> Option<T> {
        let found = match &field.json.value {
            Value::List(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
            _ => quoted(&field.json.to_string()),
        };
        self.refuse(field, format!("expected {wanted}, but found {found}"))
    }

    pub fn line_of(&self, place: &str) -> u32 {
        self.lines.iter().find(|(known, _)| known == place).map_or(0, |&(_, line)| line)
    }

    pub fn fault_in(&self, place: &str, cause: String) -> Fault {
        Fault { line: self.line_of(place), place: place.into(), cause }
    }

    /// An object's fields, in the order of `names`. `unknown` words the fault for any other key.
    pub fn fields<'a>(
        &mut self,
        object: &Field<'a>,
        names: &[&str],
        unknown: fn(&str, &[&str]) -> String,
    ) -> Vec<Option<Field<'a>>> {
        let mut found: Vec<Option<Field>> = vec![None; names.len()];
        let fields = object.json.as_object().or_else(|| self.expected(object, "fields in `{ }`"));
        for (key, json) in fields.unwrap_or_default() {
            let name = folded(key).replace("colours", "colors");
            let Some(index) = names.iter().position(|known| known.eq_ignore_ascii_case(&name)) else {
                self.refuse::<()>(&Field { place: object.place.clone(), json }, unknown(key, names));
                continue;
            };
            let dot = if object.place.is_empty() { "" } else { "." };
            let field = Field { place: format!("{}{dot}{}", object.place, names[index]), json };
            if let Some(first) = &found[index] {
                self.refuse::<()>(
                    &field,
                    format!("it is repeated; the first is on line {}", first.json.line),
                );
            } else {
                self.lines.push((field.place.clone(), json.line));
                found[index] = Some(field);
            }
        }
        found
    }

    pub fn list<'a>(&mut self, field: &Field<'a>, wanted: &str) -> Option<Vec<Field<'a>>> {
        let items = field.json.as_list().or_else(|| self.expected(field, wanted))?;
        Some(items.iter().map(|json| Field { place: field.place.clone(), json }).collect())
    }

    /// A text in the file's own notation, where an invisible mark means nothing.
    pub fn text(&mut self, field: &Field) -> Option<String> {
        self.text_as_written(field).map(plain)
    }

    fn text_as_written<'a>(&mut self, field: &Field<'a>) -> Option<&'a str> {
        field.json.as_str().or_else(|| self.expected(field, "a text in double quotes"))
    }

    /// A text for the player to read, with its spacing tidied.
    pub fn prose(&mut self, field: &Field, max_chars: usize) -> Option<String> {
        let text = without_stray_marks(self.text_as_written(field)?);
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let length = text.chars().count();
        if let Some(letter) = text.chars().find(|&letter| is_unprintable(letter)) {
            self.refuse(field, format!("it holds the control character `{letter}`"))
        } else if length > max_chars {
            self.refuse(field, format!("it has {length} characters, but at most {max_chars} fit"))
        } else {
            Some(text)
        }
    }

    /// Which of `names` the field holds.
    pub fn choice(&mut self, field: &Field, kind: &str, names: &[&str]) -> Option<usize> {
        let text = self.text(field)?;
        let word = folded(&text);
        let index = names.iter().position(|&name| name == word);
        index.or_else(|| {
            self.refuse(field, format!("{} is not {kind}; {}", quoted(&text), advice(&text, names)))
        })
    }

    pub fn whole(&mut self, field: &Field, range: RangeInclusive<u64>) -> Option<u64> {
        let numeral = field.json.as_numeral().unwrap_or_default();
        let grouped = read_as_grouped(&numeral).filter(|grouped| range.contains(grouped));
        let Some(number) = field.json.as_whole().filter(|number| range.contains(number)) else {
            return match grouped.and(separator_fault(&numeral)) {
                Some(cause) => self.refuse(field, cause),
                None => {
                    self.expected(field, &format!("a whole number from {} to {}", range.start(), range.end()))
                }
            };
        };
        if let Some(meant) = grouped {
            let cause =
                format!("{} is read as {number}; if {meant} is meant, leave out the point", quoted(&numeral));
            self.warnings.push(Fault { line: field.json.line, place: field.place.clone(), cause });
        }
        Some(number)
    }

    pub fn flag(&mut self, field: &Field) -> Option<bool> {
        let in_quotes = || folded(field.json.as_str()?).parse().ok();
        field.json.as_bool().or_else(in_quotes).or_else(|| self.expected(field, "true or false"))
    }
}

/// Drops the invisible marks, except a joiner that belongs to an emoji or a script beyond the game's own.
fn without_stray_marks(text: &str) -> String {
    let mut kept = String::new();
    for letter in text.chars() {
        if !is_invisible(letter) || (is_joiner(letter) && kept.ends_with(|last| !is_drawable(last))) {
            kept.push(letter);
        }
    }
    kept
}
