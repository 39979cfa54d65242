//! Messages: how one is written in the source, looked up and filled in.
//!
//! The build finds every use of these four macros in this folder, so their texts must be literals.
//!
//! ```text
//! message!("Play")                  a constant, which is translated whenever it is used
//! text!("Play")                     the translation now
//! say!("Level {number}", number)    a `String`, with its places filled
//! phrase!("Par {par}", par = 3)     the same as something to display, which allocates nothing
//! ```
//!
//! A text may follow a context, to tell it from another that is the same in English: `text!("brush": "Cross")`.
//! For `say!` and `phrase!` it may be a pair, which is chosen by a first place named `count`:
//! `say!(["{count} move", "{count} moves"], count)`.

use std::fmt::{self, Display};

use super::translation::translated;

/// Ends a context, as in gettext.
const CONTEXT_END: char = '\u{4}';

/// An English text, after its context if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Message(pub(super) &'static str);

impl Message {
    pub fn text(self) -> &'static str {
        let (context, english) = self.parts();
        translated(context, english, None).unwrap_or(english)
    }

    /// This is the English for one, and `others` for any other count.
    pub(super) fn counting(self, count: u64, others: &'static str) -> &'static str {
        let (context, one) = self.parts();
        translated(context, one, Some(count)).unwrap_or(if count == 1 { one } else { others })
    }

    fn parts(self) -> (&'static str, &'static str) {
        self.0.split_once(CONTEXT_END).unwrap_or(("", self.0))
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl AsRef<str> for Message {
    fn as_ref(&self) -> &str {
        self.text()
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text().into()
    }
}

/// A text with what goes in its places. What is filled in is never read for places of its own.
pub(super) struct Phrase<'a> {
    pub text: &'static str,
    pub places: &'a [(&'static str, &'a dyn Display)],
}

impl Display for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.text;
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((name, after)) = opened.split_once('}')
        {
            f.write_str(before)?;
            if let Some((_, value)) = self.places.iter().find(|(place, _)| *place == name) {
                value.fmt(f)?;
            }
            rest = after;
        }
        f.write_str(rest)
    }
}

macro_rules! message {
    ($context:literal : $english:literal) => {
        $crate::words::Message(concat!($context, "\u{4}", $english))
    };
    ($english:literal) => {
        $crate::words::Message($english)
    };
}

macro_rules! text {
    ($($message:tt)+) => {
        message!($($message)+).text()
    };
}

macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (@counting $message:expr, $others:literal, $count:expr $(, $name:ident $(= $value:expr)?)*) => {
        $crate::words::message::Phrase {
            text: $message.counting($count as u64, $others),
            places: &[
                ("count", &$crate::words::Grouped($count as u64))
                $(, (stringify!($name), &phrase!(@value $name $($value)?)))*
            ],
        }
    };
    (@plain $message:expr $(, $name:ident $(= $value:expr)?)+) => {
        $crate::words::message::Phrase {
            text: $message.text(),
            places: &[$((stringify!($name), &phrase!(@value $name $($value)?))),+],
        }
    };
    ($($context:literal :)? [$one:literal, $others:literal], $count:ident $(= $value:expr)? $(, $name:ident $(= $other:expr)?)*) => {
        phrase!(@counting message!($($context :)? $one), $others, phrase!(@value $count $($value)?) $(, $name $(= $other)?)*)
    };
    ($first:literal $(: $second:literal)? $(, $name:ident $(= $value:expr)?)+) => {
        phrase!(@plain message!($first $(: $second)?) $(, $name $(= $value)?)+)
    };
}

macro_rules! say {
    ($($phrase:tt)+) => {
        phrase!($($phrase)+).to_string()
    };
}
