//! What is said of the Daily: its medals, its par and its calendar.

use std::cmp::Ordering;

use super::{Grouped, counted, month_name};
use crate::bot::{Marks, Medal};
use crate::catalog::Date;
use crate::save::{Record, Timing};

pub const CALENDAR: &str = "Calendar";
pub const EARLIER_MONTH: &str = "Earlier month";
pub const LATER_MONTH: &str = "Later month";
pub const WEEKDAYS: [&str; 7] = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"];
pub const FIRST_TRY: &str = "FIRST TRY";
pub const PRACTISE: &str = "Practise";
pub const WATCH_PAR: &str = "Watch par";
pub const WATCH_PAR_QUESTION: &str = "Watch par's game?";
pub const WATCHING_PAR_COSTS: &str =
    "You could then copy it, so later tries of this day will be practice. What you have earned stays.";
pub const NOT_YET: &str = "Not yet";
pub const PARS_GAME: &str = "Par's game";
pub const THIS_SET_PAR: &str = "The expert bot set par with this game.";
pub const PAR_WAS_SEEN: &str = "You have seen par's game, so this day is now practice.";
pub const DOES_NOT_COUNT: &str = "This game does not count. For a medal, play the Daily from the menu.";
pub const MENDS_NO_STREAK: &str = "A past day earns its medal, but does not mend a streak.";

pub fn medal_name(medal: Medal) -> &'static str {
    ["No medal", "Bronze", "Silver", "Gold"][medal as usize]
}

pub fn medal_caption(medal: Medal) -> &'static str {
    ["", "BRONZE", "SILVER", "GOLD"][medal as usize]
}

/// As the score passes its mark.
pub fn medal_reached(medal: Medal) -> &'static str {
    ["", "Bronze!", "Silver!", "Gold!"][medal as usize]
}

/// A game that does not count has only the score for one.
pub fn heading(medal: Medal, is_counted: bool) -> &'static str {
    if is_counted {
        ["No medal this time", "Bronze medal!", "Silver medal!", "Gold medal!"][medal as usize]
    } else {
        ["Short of bronze", "A bronze score!", "A silver score!", "A gold score!"][medal as usize]
    }
}

/// How the player's score compares with a friend's.
pub fn against_friend(order: Ordering) -> &'static str {
    match order {
        Ordering::Greater => "You beat their score!",
        Ordering::Equal => super::RIVAL_TIED,
        Ordering::Less => "Their score stands",
    }
}

/// `None` after gold.
pub fn next_medal(marks: Marks, score: u64) -> Option<String> {
    let (medal, mark) = marks.next(score)?;
    Some(format!("{} was {} away", medal_name(medal), counted(mark - score, "point")))
}

pub fn say_marks(Marks([bronze, silver, gold]): Marks) -> String {
    format!("Bronze at {}, silver at {}, gold at {}", Grouped(bronze), Grouped(silver), Grouped(gold))
}

pub fn say_standards(marks: Marks, par: u64) -> String {
    format!("{}. Par {}", say_marks(marks), Grouped(par))
}

pub fn month(date: Date) -> String {
    format!("{} {}", month_name(date), date.year)
}

/// What a day of the calendar shows.
pub fn say_day(record: Record, is_today: bool) -> String {
    let today = if is_today { "today, " } else { "" };
    let late = if record.day.timing == Timing::Late { ", played late" } else { "" };
    match record.best {
        0 => format!("{today}not played"),
        best => format!("{today}{}, best {}{late}", medal_name(record.day.medal), Grouped(best)),
    }
}

pub fn say_medals(medal: Medal, count: usize) -> String {
    format!("{}: {count}", medal_name(medal))
}
