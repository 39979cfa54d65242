//! JSON values that remember their line. Levels, saves, reports and the page's bridge all use this one type.

mod derived;
mod encoding;
mod number;
mod parse;
mod quotes;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;

use nanoserde::SerJson;

use crate::formats::spelling::plain;
pub use encoding::decode;
use number::whole_number;
pub use number::{read_as_grouped, separator_fault};
pub use parse::SyntaxFault;

#[derive(Clone, Debug)]
pub struct Json {
    pub value: Value,
    /// Counted from 1; a field has its key's line. 0 for a value that was not read from text.
    pub line: u32,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    /// As written, so that no digit is lost to a float.
    Number(String),
    Text(String),
    List(Vec<Json>),
    /// In order, with repeated keys kept.
    Object(Vec<(Key, Json)>),
}

/// The game's own are constants, so that a save does not allocate for each.
pub type Key = Cow<'static, str>;

impl Json {
    pub const NULL: Self = Self { value: Value::Null, line: 0 };

    pub fn object() -> Self {
        Value::Object(Vec::new()).into()
    }

    /// This object with one more field.
    pub fn with(mut self, key: impl Into<Key>, value: impl Into<Self>) -> Self {
        self.push_field(key.into(), value.into());
        self
    }

    /// Like [`Json::with`], but `None` adds no field.
    pub fn with_some(self, key: &'static str, value: Option<impl Into<Self>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    fn push_field(&mut self, key: Key, value: Self) {
        if let Value::Object(fields) = &mut self.value {
            fields.push((key, value));
        }
    }

    /// Rounds to at most `places` decimals, and keeps the code that prints floats out of the web download.
    pub fn decimal(value: f64, places: u32) -> Self {
        let unit = 10_u64.pow(places);
        let units = (value.abs() * unit as f64).round() as u64;
        let sign = if value < 0.0 && units > 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:02$}", units / unit, units % unit, places as usize);
        Value::Number(text.trim_end_matches('0').trim_end_matches('.').into()).into()
    }

    /// The field with this key. A missing one reads as null, so that look-ups chain.
    pub fn get(&self, key: &str) -> &Self {
        static MISSING: Json = Json::NULL;
        let found = self.as_object().and_then(|fields| fields.iter().find(|(name, _)| name == key));
        found.map_or(&MISSING, |(_, value)| value)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(flag) = self.value { Some(flag) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub fn as_object(&self) -> Option<&[(Key, Self)]> {
        if let Value::Object(fields) = &self.value { Some(fields) } else { None }
    }

    /// A whole number that fits `T`, however it is written: `20`, `20.0`, `2e1` or `"20"`.
    pub fn as_whole<T: TryFrom<i64>>(&self) -> Option<T> {
        whole_number(&self.as_numeral()?)?.try_into().ok()
    }

    /// A number as it was written, or a text that may hold one.
    pub fn as_numeral(&self) -> Option<String> {
        let (Value::Number(text) | Value::Text(text)) = &self.value else { return None };
        Some(plain(text).trim().into())
    }
}

/// Nearly all of a save needs no escapes, and nanoserde would copy it a letter at a time.
fn write_quoted(text: &str, f: &mut fmt::Formatter) -> fmt::Result {
    for &byte in text.as_bytes() {
        if !matches!(byte, b' '..=b'~') || byte == b'"' || byte == b'\\' {
            return f.write_str(&text.serialize_json());
        }
    }
    f.write_str("\"")?;
    f.write_str(text)?;
    f.write_str("\"")
}

/// On one line, with no spaces.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match &self.value {
            Value::Null => f.write_str("null"),
            Value::Bool(flag) => write!(f, "{flag}"),
            Value::Number(digits) => f.write_str(digits),
            Value::Text(text) => write_quoted(text, f),
            Value::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(comma(index))?;
                    item.fmt(f)?;
                }
                f.write_str("]")
            }
            Value::Object(fields) => {
                f.write_str("{")?;
                for (index, (key, value)) in fields.iter().enumerate() {
                    f.write_str(comma(index))?;
                    write_quoted(key, f)?;
                    f.write_str(":")?;
                    value.fmt(f)?;
                }
                f.write_str("}")
            }
        }
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        Self { value, line: 0 }
    }
}

impl From<bool> for Json {
    fn from(flag: bool) -> Self {
        Value::Bool(flag).into()
    }
}

impl From<u64> for Json {
    fn from(number: u64) -> Self {
        Value::Number(number.to_string()).into()
    }
}

impl From<u32> for Json {
    fn from(number: u32) -> Self {
        u64::from(number).into()
    }
}

impl From<u8> for Json {
    fn from(number: u8) -> Self {
        u64::from(number).into()
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        Value::Text(text).into()
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::NULL, Into::into)
    }
}

/// Collects into a list.
impl<T: Into<Self>> FromIterator<T> for Json {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Value::List(items.into_iter().map(Into::into).collect()).into()
    }
}
