//! Numbers, dates, lists and sentences, as the language writes them.

use std::fmt::{self, Display};

use super::{Message, language};
use crate::catalog::Date;

/// A number with its thousands set apart.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let customs = language().customs();
        if self.0 < customs.least_grouped {
            write!(f, "{}", self.0)
        } else {
            write_groups(f, self.0, customs.between_thousands)
        }
    }
}

fn write_groups(f: &mut fmt::Formatter, number: u64, between: &str) -> fmt::Result {
    if number < 1_000 {
        return write!(f, "{number}");
    }
    write_groups(f, number / 1_000, between)?;
    write!(f, "{between}{:03}", number % 1_000)
}

pub fn score_or_dash(score: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match score {
        Some(score) => Grouped(score).fmt(f),
        None => f.write_str("–"),
    })
}

/// What a step pays, with any multiplier already in it.
pub fn points(points: u64) -> impl Display {
    fmt::from_fn(move |f| write!(f, "+{}", Grouped(points)))
}

pub fn percent(share: u32) -> impl Display {
    fmt::from_fn(move |f| phrase!("{share}%", share).fmt(f))
}

/// A day and its month. It has plural forms for the languages that write the first of a month differently.
pub fn day(date: Date) -> String {
    say!("date": ["{count} {month}", "{count} {month}"], count = date.day, month = month_names(date).1)
}

/// Over a calendar.
pub fn month(date: Date) -> String {
    say!("{month} {year}", month = month_names(date).0, year = date.year)
}

/// As a heading, and after a day.
fn month_names(date: Date) -> (Message, Message) {
    const MONTHS: [(Message, Message); 12] = [
        (message!("January"), message!("date": "January")),
        (message!("February"), message!("date": "February")),
        (message!("March"), message!("date": "March")),
        (message!("April"), message!("date": "April")),
        (message!("May"), message!("date": "May")),
        (message!("June"), message!("date": "June")),
        (message!("July"), message!("date": "July")),
        (message!("August"), message!("date": "August")),
        (message!("September"), message!("date": "September")),
        (message!("October"), message!("date": "October")),
        (message!("November"), message!("date": "November")),
        (message!("December"), message!("date": "December")),
    ];
    MONTHS[usize::from(date.month.clamp(1, 12)) - 1]
}

/// Two things on one line.
pub fn joined(first: impl Display, second: impl Display) -> String {
    format!("{first} · {second}")
}

/// `a, b, c`.
pub fn in_a_row(items: &[String]) -> String {
    let items = items.iter().filter(|item| !item.is_empty()).cloned();
    items.reduce(|first, second| say!("list": "{first}, {second}", first, second)).unwrap_or_default()
}

/// `a`, `a and b`, `a, b and c`.
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            say!("list": "{others} and {last}", others = in_a_row(others), last)
        }
        _ => in_a_row(items),
    }
}

/// Drops the soft hyphens and the spaces of no width, which only say where a line may break.
pub fn without_break_marks(text: &str) -> String {
    text.replace(['\u{ad}', '\u{200b}'], "")
}

/// Adds `text` as a sentence of its own.
pub fn append_sentence(speech: &mut String, text: &str) {
    const ENDINGS: [char; 9] = ['.', '!', '?', ':', '…', '。', '！', '？', '：'];
    if text.is_empty() {
        return;
    }
    let customs = language().customs();
    if !speech.is_empty() {
        speech.push_str(customs.between_sentences);
    }
    speech.push_str(text);
    if !text.ends_with(ENDINGS) {
        speech.push_str(customs.full_stop);
    }
}

/// Those that are not empty, each as a sentence.
pub fn sentences(texts: &[&str]) -> String {
    let mut said = String::new();
    texts.iter().for_each(|text| append_sentence(&mut said, text));
    said
}
