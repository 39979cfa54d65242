//! A calendar day.

use std::fmt;

use crate::formats::spelling::quoted;

const LAST_YEAR: u16 = 9999;

/// A day of the Gregorian calendar. One that a broken clock made up acts as the nearest real day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let date = Self::from_parts(text.trim())
            .ok_or_else(|| format!("{} is not a date; write it as YYYY-MM-DD", quoted(text)))?;
        if date.is_valid() { Ok(date) } else { Err(format!("the calendar has no day {date}")) }
    }

    fn from_parts(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let date = Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        (year.len() == 4 && !text.contains('+')).then_some(date)
    }

    /// Reads the number that [`Date::as_number`] gives.
    pub fn from_number(number: u32) -> Option<Self> {
        let year = (number / 10_000).try_into().ok()?;
        Some(Self { year, month: (number / 100 % 100) as u8, day: (number % 100) as u8 })
            .filter(|date| date.is_valid())
    }

    /// YYYYMMDD.
    pub fn as_number(self) -> u32 {
        let Self { year, month, day } = self.nearest_real();
        u32::from(year) * 10_000 + u32::from(month) * 100 + u32::from(day)
    }

    pub fn is_valid(self) -> bool {
        self == self.nearest_real()
    }

    pub fn nearest_real(self) -> Self {
        let year = self.year.clamp(1, LAST_YEAR);
        let month = self.month.clamp(1, 12);
        Self { year, month, day: self.day.clamp(1, days_in_month(year, month)) }
    }

    /// `None` after the last day of the calendar.
    pub fn next(self) -> Option<Self> {
        let Self { year, month, day } = self.nearest_real();
        let tries = [(year, month, day + 1), (year, month + 1, 1), (year + 1, 1, 1)];
        tries.into_iter().map(|(year, month, day)| Self { year, month, day }).find(|date| date.is_valid())
    }

    /// Days since 0001-01-01, which was a Monday.
    pub fn day_number(self) -> u32 {
        let Self { year, month, day } = self.nearest_real();
        let years = u32::from(year) - 1;
        let in_past_months: u32 = (1..month).map(|month| u32::from(days_in_month(year, month))).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + in_past_months + u32::from(day) - 1
    }
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap_year),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use chrono::{Datelike, NaiveDate};

    use super::*;

    #[test]
    fn days_agree_with_chrono() {
        for real in NaiveDate::from_ymd_opt(1899, 1, 1).unwrap().iter_days().take(75_000) {
            let date = Date::parse(&real.to_string()).unwrap();
            assert_eq!(date.to_string(), real.to_string());
            assert_eq!(date.day_number() as i32, real.num_days_from_ce() - 1);
            assert_eq!(Date::from_number(date.as_number()), Some(date));
            assert_eq!(date.next().unwrap().to_string(), real.succ_opt().unwrap().to_string());
        }
    }

    #[test]
    fn days_that_do_not_exist_are_refused() {
        for text in ["2025-02-29", "2100-02-29", "2026-13-01", "2026-04-31", "0000-01-01"] {
            assert_eq!(Date::parse(text), Err(format!("the calendar has no day {text}")));
        }
        for text in ["", "today", "26-12-25", "25-12-2026", "2026/12/25", "2026-+1-01", "2026-01-01-01"] {
            assert!(Date::parse(text).unwrap_err().contains("YYYY-MM-DD"), "{text}");
        }
    }

    #[test]
    fn a_broken_clock_gives_the_nearest_real_day() {
        assert_eq!(Date { year: 0, month: 0, day: 0 }.day_number(), 0);
        assert_eq!(Date { year: u16::MAX, month: 99, day: 99 }.as_number(), 99_991_231);
        assert_eq!(crate::words::day(Date { year: 2026, month: 13, day: 1 }), "1 December");
    }
}
