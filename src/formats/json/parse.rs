//! Reads JSON as people save it, and gives each fault its line and its cause.

use std::str::Chars;

use nanoserde::DeJsonState;

use super::number::{is_number, read_as_grouped, separator_fault, separator_name};
use super::quotes::{is_quote, quoted_length};
use super::{Json, Key, Value, decode};
use crate::formats::spelling::{is_invisible, plain, quoted};

const MAX_DEPTH: u32 = 16;
const NO_CHARACTER: &str = "this `\\u` escape names no character";

/// Why a text is not JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxFault {
    pub line: u32,
    pub cause: String,
}

impl SyntaxFault {
    /// A fault on the line where `before` ends.
    pub fn after(before: &[u8], cause: &str) -> Self {
        Self { line: 1 + before.iter().filter(|&&byte| byte == b'\n').count() as u32, cause: cause.into() }
    }
}

impl Json {
    /// Reads any encoding that [`decode`] does.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SyntaxFault> {
        Self::parse(&decode(bytes)?)
    }

    /// Also takes comments, trailing commas, other quotes, bare keys, invisible marks and any kind of line end.
    pub fn parse(text: &str) -> Result<Self, SyntaxFault> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // A zero would pass for `END`, and hide the rest.
        if let Some(at) = text.find('\0') {
            return Err(SyntaxFault::after(
                &text.as_bytes()[..at],
                "a zero byte shows that this is not text",
            ));
        }
        let mut parser = Parser { cursor: DeJsonState::default(), rest: text.chars() };
        parser.advance();
        if parser.peek()? == END {
            return Err(parser.fault("it is empty".into()));
        }
        let json = parser.value(0, Within::List)?;
        if parser.peek()? == END { Ok(json) } else { Err(parser.expected("the end of the text")) }
    }
}

/// What the cursor shows once the text is used up.
const END: char = '\0';

/// What holds a value. Only in a list can a number be followed by another.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    List,
    Object,
}

struct Parser<'a> {
    cursor: DeJsonState,
    /// What follows `cursor.cur`.
    rest: Chars<'a>,
}

impl Parser<'_> {
    fn advance(&mut self) {
        self.cursor.next(&mut self.rest);
        while is_invisible(self.cursor.cur) {
            self.cursor.next(&mut self.rest);
        }
    }

    fn line(&self) -> u32 {
        self.cursor.line as u32 + 1
    }

    fn fault(&self, cause: String) -> SyntaxFault {
        SyntaxFault { line: self.line(), cause }
    }

    fn expected(&self, wanted: &str) -> SyntaxFault {
        let first = self.cursor.cur;
        let word = self.rest.clone().take_while(|c| first.is_alphanumeric() && c.is_alphanumeric());
        let found = quoted(&std::iter::once(first).chain(word).collect::<String>());
        self.fault(match first {
            END => format!("expected {wanted}, but the text ends here"),
            _ => format!("expected {wanted}, but found {found}"),
        })
    }

    /// The next token's first character, beyond any spaces and comments.
    fn peek(&mut self) -> Result<char, SyntaxFault> {
        loop {
            match (self.cursor.cur, self.rest.clone().next()) {
                ('/', Some('/')) | ('#', _) => {
                    while !matches!(self.cursor.cur, '\n' | END) {
                        self.advance();
                    }
                }
                ('/', Some('*')) => {
                    let Some((comment, _)) = self.rest.as_str()[1..].split_once("*/") else {
                        return Err(self.fault("this comment has no closing `*/`".into()));
                    };
                    (0..plain(comment).chars().count() + "/**/".len()).for_each(|_| self.advance());
                }
                (space, _) if space.is_whitespace() => self.advance(),
                (first, _) => return Ok(first),
            }
        }
    }

    fn take(&mut self, mark: char) -> Result<bool, SyntaxFault> {
        let is_there = self.peek()? == mark;
        if is_there {
            self.advance();
        }
        Ok(is_there)
    }

    fn value(&mut self, depth: u32, within: Within) -> Result<Json, SyntaxFault> {
        let first = self.peek()?;
        let line = self.line();
        let value = match first {
            '[' | '{' if depth == MAX_DEPTH => {
                return Err(self.fault(format!("lists and objects are nested more than {MAX_DEPTH} deep")));
            }
            '[' => Value::List(self.items(']', |parser| parser.value(depth + 1, Within::List))?),
            '{' => Value::Object(self.items('}', |parser| parser.field(depth + 1))?),
            _ if is_quote(first) => Value::Text(self.text()?),
            '-' | '+' | '0'..='9' => Value::Number(self.number(within)?),
            _ => self.keyword()?,
        };
        Ok(Json { value, line })
    }

    fn items<T>(
        &mut self,
        close: char,
        item: impl Fn(&mut Self) -> Result<T, SyntaxFault>,
    ) -> Result<Vec<T>, SyntaxFault> {
        let open = self.cursor.cur;
        let opened_on = self.line();
        self.advance();
        let mut items = Vec::new();
        while !self.take(close)? {
            if self.cursor.cur == END {
                let cause = format!("the text ends before this `{open}` is closed by `{close}`");
                return Err(SyntaxFault { line: opened_on, cause });
            }
            items.push(item(self)?);
            if !self.take(',')? && self.cursor.cur != close && self.cursor.cur != END {
                return Err(self.expected(&format!("`,` or `{close}` after the value before this")));
            }
        }
        Ok(items)
    }

    fn field(&mut self, depth: u32) -> Result<(Key, Json), SyntaxFault> {
        let line = self.line();
        let key = match self.cursor.cur {
            first if is_quote(first) => self.text()?,
            first if first.is_ascii_alphabetic() => self.word(),
            _ => return Err(self.expected("a field's name")),
        };
        if !self.take(':')? {
            return Err(self.expected(&format!("`:` after {}", quoted(&key))));
        }
        Ok((key.into(), Json { line, ..self.value(depth, Within::Object)? }))
    }

    fn text(&mut self) -> Result<String, SyntaxFault> {
        let open = self.cursor.cur;
        let Some(length) = quoted_length(open, self.rest.as_str()) else {
            return Err(self.fault(format!("this text has no closing `{open}`")));
        };
        let bytes_beyond = self.rest.as_str().len() - length;
        // UTF-16, because a pair of `\u` escapes can make one character.
        let mut units = Vec::new();
        while let Some(letter) = self.rest.next().filter(|_| self.rest.as_str().len() >= bytes_beyond) {
            match letter {
                '\\' => units.push(self.escape()?),
                _ => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
        let text = String::from_utf16(&units).map_err(|_| self.fault(NO_CHARACTER.into()))?;
        self.advance();
        Ok(text)
    }

    fn escape(&mut self) -> Result<u16, SyntaxFault> {
        match self.rest.next() {
            Some('u') => (0..4)
                .try_fold(0, |unit, _| Some(unit << 4 | self.rest.next()?.to_digit(16)? as u16))
                .ok_or_else(|| self.fault(NO_CHARACTER.into())),
            Some(quote) if is_quote(quote) => Ok(quote as u16),
            letter => letter
                .and_then(|letter| "\\/bfnrt".find(letter))
                .map(|index| b"\\/\x08\x0c\n\r\t"[index].into())
                .ok_or_else(|| self.fault("a backslash in a text must be written `\\\\`".into())),
        }
    }

    fn number(&mut self, within: Within) -> Result<String, SyntaxFault> {
        let line = self.line();
        let mut text = String::new();
        while self.cursor.cur.is_ascii_alphanumeric()
            || "+-.".contains(self.cursor.cur)
            || self.is_at_separator(&text, within)
        {
            text.push(self.cursor.cur);
            self.advance();
        }
        if is_number(&text) {
            return Ok(text);
        }
        let cause = separator_fault(&text).unwrap_or_else(|| format!("{} is not a number", quoted(&text)));
        Err(SyntaxFault { line, cause })
    }

    /// Whether the number that began with `digits` goes on beyond a mark such as the comma of `2,000`.
    fn is_at_separator(&self, digits: &str, within: Within) -> bool {
        let mark = self.cursor.cur;
        let next_digits: String = self.rest.clone().take_while(char::is_ascii_digit).collect();
        match (mark, within) {
            _ if separator_name(mark).is_none() || next_digits.is_empty() => false,
            (',', Within::List) => false,
            // `100 200` is more likely two numbers that lack their comma.
            (' ', Within::List) => {
                digits.len() != next_digits.len()
                    && read_as_grouped(&format!("{digits} {next_digits}")).is_some()
            }
            _ => true,
        }
    }

    fn word(&mut self) -> String {
        let mut word = String::new();
        while self.cursor.cur.is_ascii_alphanumeric() || self.cursor.cur == '_' {
            word.push(self.cursor.cur);
            self.advance();
        }
        word
    }

    fn keyword(&mut self) -> Result<Value, SyntaxFault> {
        if !self.cursor.cur.is_ascii_alphabetic() {
            return Err(self.expected("a value"));
        }
        let line = self.line();
        let word = self.word();
        match word.to_ascii_lowercase().as_str() {
            "true" => Ok(Value::Bool(true)),
            "false" => Ok(Value::Bool(false)),
            "null" => Ok(Value::Null),
            _ => {
                let word = quoted(&word);
                let cause = format!("{word} is not a number, true or false; a text needs double quotes");
                Err(SyntaxFault { line, cause })
            }
        }
    }
}
