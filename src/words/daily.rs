//! What is said of the Daily: its medals, its par and its calendar.

use std::cmp::Ordering;

use super::{Grouped, Message, in_a_row, sentences};
use crate::bot::{Marks, Medal};
use crate::save::{Record, Timing};

pub const CALENDAR: Message = message!("Calendar");
pub const EARLIER_MONTH: Message = message!("Earlier month");
pub const LATER_MONTH: Message = message!("Later month");
pub const WEEKDAYS: [Message; 7] = [
    message!("MON"),
    message!("TUE"),
    message!("WED"),
    message!("THU"),
    message!("FRI"),
    message!("SAT"),
    message!("SUN"),
];
pub const FIRST_TRY: Message = message!("FIRST TRY");
pub const PRACTISE: Message = message!("Practise");
pub const WATCH_PAR: Message = message!("Watch par");
pub const WATCH_PAR_QUESTION: Message = message!("Watch par's game?");
pub const WATCHING_PAR_COSTS: Message = message!(
    "You could then copy it, so later tries of this day will be practice. What you have earned stays."
);
pub const NOT_YET: Message = message!("Not yet");
pub const PARS_GAME: Message = message!("Par's game");
pub const THIS_SET_PAR: Message = message!("The expert bot set par with this game.");
pub const PAR_WAS_SEEN: Message = message!("You have seen par's game, so this day is now practice.");
pub const DOES_NOT_COUNT: Message =
    message!("This game does not count. For a medal, play the Daily from the menu.");
pub const MENDS_NO_STREAK: Message = message!("A past day earns its medal, but does not mend a streak.");

pub fn medal_name(medal: Medal) -> &'static str {
    [text!("No medal"), text!("Bronze"), text!("Silver"), text!("Gold")][medal as usize]
}

pub fn medal_caption(medal: Medal) -> &'static str {
    ["", text!("BRONZE"), text!("SILVER"), text!("GOLD")][medal as usize]
}

/// As the score passes its mark.
pub fn medal_reached(medal: Medal) -> &'static str {
    ["", text!("Bronze!"), text!("Silver!"), text!("Gold!")][medal as usize]
}

/// A game that does not count has only the score for one.
pub fn heading(medal: Medal, is_counted: bool) -> &'static str {
    if is_counted {
        [text!("No medal this time"), text!("Bronze medal!"), text!("Silver medal!"), text!("Gold medal!")]
            [medal as usize]
    } else {
        [text!("Short of bronze"), text!("A bronze score!"), text!("A silver score!"), text!("A gold score!")]
            [medal as usize]
    }
}

/// How the player's score compares with a friend's.
pub fn against_friend(order: Ordering) -> &'static str {
    match order {
        Ordering::Greater => text!("You beat their score!"),
        Ordering::Equal => super::RIVAL_TIED.text(),
        Ordering::Less => text!("Their score stands"),
    }
}

/// `None` after gold.
pub fn next_medal(marks: Marks, score: u64) -> Option<String> {
    let (medal, mark) = marks.next(score)?;
    let count = mark - score;
    Some(match medal {
        Medal::Unearned | Medal::Bronze => {
            say!(["Bronze was {count} point away", "Bronze was {count} points away"], count)
        }
        Medal::Silver => say!(["Silver was {count} point away", "Silver was {count} points away"], count),
        Medal::Gold => say!(["Gold was {count} point away", "Gold was {count} points away"], count),
    })
}

pub fn say_marks(marks: Marks) -> String {
    let [bronze, silver, gold] = marks.0.map(Grouped);
    say!("Bronze at {bronze}, silver at {silver}, gold at {gold}", bronze, silver, gold)
}

pub fn say_standards(marks: Marks, par: u64) -> String {
    sentences(&[&say_marks(marks), &say!("Par {par}", par = Grouped(par))])
}

/// What a day of the calendar shows.
pub fn say_day(record: Record, is_today: bool) -> String {
    let mut parts = Vec::from_iter(is_today.then(|| text!("today").into()));
    if record.best == 0 {
        parts.push(text!("not played").into());
    } else {
        parts.push(medal_name(record.day.medal).into());
        parts.push(say!("best {score}", score = Grouped(record.best)));
        parts.extend((record.day.timing == Timing::Late).then(|| text!("played late").into()));
    }
    in_a_row(&parts)
}

pub fn say_medals(medal: Medal, count: usize) -> String {
    super::say_count(medal_name(medal), count)
}
