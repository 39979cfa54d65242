//! Reads JSON as people save it, on nanoserde's cursor. Its tokenizer is not called: it has the weak spots noted
//! below, and would add a float parser to the web download.

use std::str::Chars;

use nanoserde::DeJsonState;

use super::{Json, Value};
use crate::formats::spelling::quoted;

const MAX_DEPTH: u32 = 16;
const NO_CHARACTER: &str = "this `\\u` escape names no character";
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a text is not JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxFault {
    pub line: u32,
    pub cause: String,
}

impl Json {
    /// Reads UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SyntaxFault> {
        match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::parse(&from_utf16(bytes, u16::from_le_bytes)?),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::parse(&from_utf16(bytes, u16::from_be_bytes)?),
            _ => Self::parse(str::from_utf8(bytes).map_err(|error| {
                let cause = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";
                fault_after(&bytes[..error.valid_up_to()], cause)
            })?),
        }
    }

    /// Also takes comments, trailing commas and any kind of line end.
    pub fn parse(text: &str) -> Result<Self, SyntaxFault> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n");
        // The tokenizer would take a zero for the end, and ignore the rest.
        if let Some(at) = text.find('\0') {
            return Err(fault_after(&text.as_bytes()[..at], "a zero byte shows that this is not text"));
        }
        let mut parser = Parser { state: DeJsonState::default(), rest: text.chars() };
        parser.advance();
        if parser.peek()? == END {
            return Err(parser.fault("it is empty".into()));
        }
        let json = parser.value(0)?;
        if parser.peek()? == END { Ok(json) } else { Err(parser.expected("the end of the text")) }
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, SyntaxFault> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut letters = char::decode_utf16(pairs.iter().copied().map(unit)).peekable();
    let text: String = std::iter::from_fn(|| letters.next_if(Result::is_ok)?.ok()).collect();
    if letters.peek().is_some() || !odd_byte.is_empty() {
        return Err(fault_after(text.as_bytes(), "this UTF-16 text is damaged; save the file as UTF-8"));
    }
    Ok(text)
}

fn fault_after(before: &[u8], cause: &str) -> SyntaxFault {
    SyntaxFault { line: 1 + before.iter().filter(|&&byte| byte == b'\n').count() as u32, cause: cause.into() }
}

/// What the tokenizer shows once the text is used up.
const END: char = '\0';

struct Parser<'a> {
    state: DeJsonState,
    /// What follows `state.cur`.
    rest: Chars<'a>,
}

impl Parser<'_> {
    fn advance(&mut self) {
        self.state.next(&mut self.rest);
    }

    fn line(&self) -> u32 {
        self.state.line as u32 + 1
    }

    fn fault(&self, cause: String) -> SyntaxFault {
        SyntaxFault { line: self.line(), cause }
    }

    fn expected(&self, wanted: &str) -> SyntaxFault {
        let first = self.state.cur;
        let word = self.rest.clone().take_while(|c| first.is_alphanumeric() && c.is_alphanumeric());
        let found = quoted(&std::iter::once(first).chain(word).collect::<String>());
        self.fault(match first {
            END => format!("expected {wanted}, but the text ends here"),
            '\'' | '‘' | '’' | '“' | '”' => {
                format!("expected {wanted}, but found {found}; use straight double quotes (\")")
            }
            _ => format!("expected {wanted}, but found {found}"),
        })
    }

    /// The next token's first character. Comments are skipped here, as the tokenizer recurses on each one.
    fn peek(&mut self) -> Result<char, SyntaxFault> {
        loop {
            match (self.state.cur, self.rest.clone().next()) {
                ('/', Some('/')) | ('#', _) => {
                    while !matches!(self.state.cur, '\n' | END) {
                        self.advance();
                    }
                }
                ('/', Some('*')) => {
                    let Some((comment, _)) = self.rest.as_str()[1..].split_once("*/") else {
                        return Err(self.fault("this comment has no closing `*/`".into()));
                    };
                    (0..comment.chars().count() + "/**/".len()).for_each(|_| self.advance());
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

    fn value(&mut self, depth: u32) -> Result<Json, SyntaxFault> {
        let (first, line) = (self.peek()?, self.line());
        let value = match first {
            '[' | '{' if depth == MAX_DEPTH => {
                return Err(self.fault(format!("lists and objects are nested more than {MAX_DEPTH} deep")));
            }
            '[' => Value::List(self.items(']', |parser| parser.value(depth + 1))?),
            '{' => Value::Object(self.items('}', |parser| parser.field(depth + 1))?),
            '"' => Value::Text(self.text()?),
            '-' | '+' | '0'..='9' => Value::Number(self.number()?),
            _ => self.keyword()?,
        };
        Ok(Json { value, line })
    }

    fn items<T>(
        &mut self,
        close: char,
        item: impl Fn(&mut Self) -> Result<T, SyntaxFault>,
    ) -> Result<Vec<T>, SyntaxFault> {
        let (open, opened_on) = (self.state.cur, self.line());
        self.advance();
        let mut items = Vec::new();
        while !self.take(close)? {
            if self.state.cur == END {
                let cause = format!("the text ends before this `{open}` is closed by `{close}`");
                return Err(SyntaxFault { line: opened_on, cause });
            }
            items.push(item(self)?);
            if !self.take(',')? && self.state.cur != close && self.state.cur != END {
                return Err(self.expected(&format!("`,` or `{close}` after the value before this")));
            }
        }
        Ok(items)
    }

    fn field(&mut self, depth: u32) -> Result<(String, Json), SyntaxFault> {
        if self.state.cur != '"' {
            return Err(self.expected("a field's name in double quotes"));
        }
        let (line, key) = (self.line(), self.text()?);
        if !self.take(':')? {
            return Err(self.expected(&format!("`:` after {}", quoted(&key))));
        }
        Ok((key, Json { line, ..self.value(depth)? }))
    }

    /// Read here, as the tokenizer runs on over line ends, and drops the backslash of an unknown escape.
    fn text(&mut self) -> Result<String, SyntaxFault> {
        // UTF-16, because a pair of `\u` escapes can make one character.
        let mut units = Vec::new();
        loop {
            match self.rest.next() {
                Some('"') => break,
                Some('\\') => units.push(self.escape()?),
                None | Some('\n') => return Err(self.fault("this text has no closing `\"`".into())),
                Some(letter) => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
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
            letter => letter
                .and_then(|letter| "\"\\/bfnrt".find(letter))
                .map(|index| b"\"\\/\x08\x0c\n\r\t"[index].into())
                .ok_or_else(|| self.fault("a backslash in a text must be written `\\\\`".into())),
        }
    }

    /// Read here, as the tokenizer refuses `1e+3` and rounds long fractions to whole numbers.
    fn number(&mut self) -> Result<String, SyntaxFault> {
        let (line, mut text) = (self.line(), String::new());
        while self.state.cur.is_ascii_alphanumeric() || "+-.".contains(self.state.cur) {
            text.push(self.state.cur);
            self.advance();
        }
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_signed = |part: &str| is_digits(part.strip_prefix(['+', '-']).unwrap_or(part));
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        if is_signed(whole) && is_digits(fraction) && is_signed(exponent) {
            Ok(text)
        } else {
            Err(SyntaxFault { line, cause: format!("{} is not a number", quoted(&text)) })
        }
    }

    fn keyword(&mut self) -> Result<Value, SyntaxFault> {
        if !self.state.cur.is_ascii_alphabetic() {
            return Err(self.expected("a value"));
        }
        let (line, mut word) = (self.line(), String::new());
        while self.state.cur.is_ascii_alphanumeric() || self.state.cur == '_' {
            word.push(self.state.cur);
            self.advance();
        }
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
