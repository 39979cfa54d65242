//! What is said of a whole game: its name, its purpose, its task and how it ended.

use std::cmp::Ordering;

use super::{GAME, Grouped, blitz, counted, day, goal_line, joined, level, puzzles, rung, stars};
use crate::board::{Game, Outcome, RuleSet};
use crate::catalog::{Campaign, Date, GameName};
use crate::formats::level_file::Faults;
use crate::save::Record;
use crate::session::{Purpose, Session};

pub const DAILY: &str = "Daily";
pub const CASCADE: &str = "Cascade";
pub const CLASSIC: &str = "Classic";
pub const LADDER: &str = "Ladder";
pub const ZEN: &str = "Zen";

pub const NEW_BEST: &str = "New best!";
pub const BEST_PASSED: &str = "Past your best!";
pub const RIVAL_PASSED: &str = "You take the lead!";
pub const RIVAL_BEATEN: &str = "You beat the replay!";
pub const RIVAL_TIED: &str = "A tie!";
pub const RIVAL_WINS: &str = "The replay wins";
pub const CHALLENGE_COUNTS: &str = "This is today's Daily, so your game will count.";
pub const CHALLENGE_IS_NOT_RECORDED: &str = "Can you score more on the same board?";
pub const CONTINUE_CHALLENGE: &str = "Continue challenge";
pub const CROWN_EARNED: &str = "Won without a hint";
pub const CROWN_TO_EARN: &str = "Win without a hint for a crown";
pub const HINTED: &str = "Played with hints.";
pub const HINTED_BEST: &str = "HINTED BEST";
pub const SAME_BOARD: &str = "Same board";
pub const UNFINISHED: &str = "Unfinished game";
pub const RECENT: &str = "Recent games";
pub const NO_RECENT: &str = "Your last 30 games will be here, to review, watch or share.";
pub const WATCH: &str = "Watch";

pub fn campaign_name(campaign: Campaign) -> &'static str {
    match campaign {
        Campaign::Journey => "Journey",
        Campaign::Depths => "Depths",
    }
}

pub fn campaign_won(campaign: Campaign) -> &'static str {
    match campaign {
        Campaign::Journey => "Journey complete!",
        Campaign::Depths => "Depths conquered!",
    }
}

pub fn game_name(name: GameName) -> String {
    match name {
        GameName::Zen => ZEN.into(),
        GameName::Classic => CLASSIC.into(),
        GameName::Cascade => CASCADE.into(),
        GameName::Blitz => blitz::NAME.into(),
        GameName::Ladder(number) => joined(LADDER, rung(number)),
        GameName::Level(Campaign::Journey, number) => level(number),
        GameName::Level(campaign, number) => joined(campaign_name(campaign), level(number)),
        GameName::Puzzle(number) => puzzles::puzzle(number),
        GameName::Daily(date) => joined(DAILY, day(date)),
    }
}

pub fn title(session: &Session) -> String {
    if let Some(number) = session.name.and_then(GameName::puzzle) {
        return puzzles::title(number, &session.game().level().name);
    }
    let own_name = || Some(session.game().level().name.clone()).filter(|name| !name.is_empty());
    session.name.map(game_name).or_else(own_name).unwrap_or_else(|| "Your level".into())
}

pub fn title_and_purpose(session: &Session) -> String {
    match session.purpose {
        Purpose::Counted | Purpose::Linked => title(session),
        Purpose::Challenge => joined("Challenge", title(session)),
        Purpose::Practice => joined("Practice", title(session)),
    }
}

/// A level of the player's own has no records to set.
pub fn not_recorded(session: &Session) -> Option<&'static str> {
    match session.purpose {
        Purpose::Counted => None,
        Purpose::Linked => session.name.map(|_| "A linked game sets no records."),
        Purpose::Challenge => Some("A challenge sets no records."),
        Purpose::Practice => Some("Practice sets no records."),
    }
}

/// What this game asks for, whoever plays it.
pub fn goal_of(session: &Session) -> String {
    if session.blitz().is_some() { blitz::TASK.into() } else { goal_line(session.game().level()) }
}

/// The clock, the multiplier and the time gem of a game of Blitz that is still going on.
pub fn say_clock(session: &Session) -> String {
    let Some(now) = session.blitz().filter(|_| !session.has_ended()) else { return String::new() };
    let now = now.after_thinking(session.thought_ms());
    let mut said = blitz::say_gauges(now.left_ms, now.heat.multiplier());
    super::append_sentence(&mut said, &now.time_gem.map(blitz::say_time_gem).unwrap_or_default());
    said
}

/// What this game asks for, in a line.
pub fn task_line(session: &Session) -> String {
    match (session.rival, session.rival_move_limit()) {
        (Some(rival), Some(moves)) => {
            format!("Beat {} in {}.", Grouped(rival.score), counted(moves.into(), "move"))
        }
        (Some(rival), None) => format!("{} The score to beat is {}.", goal_of(session), Grouped(rival.score)),
        (None, _) => goal_of(session),
    }
}

/// What is said before the first move.
pub fn opening_line(session: &Session) -> String {
    let level = session.game().level();
    match level.tip.as_str() {
        _ if session.rival.is_some() => task_line(session),
        _ if session.blitz().is_some() => blitz::TIP.into(),
        "" if level.rules == &RuleSet::CASCADE => goal_line(level) + " Any swap fires a special.",
        "" => goal_line(level),
        tip => tip.into(),
    }
}

pub fn margin(score: u64, rival: u64) -> String {
    let points = counted(score.abs_diff(rival), "point");
    match score.cmp(&rival) {
        Ordering::Greater => format!("You win by {points}"),
        Ordering::Equal => "You both scored the same".into(),
        Ordering::Less => format!("You lose by {points}"),
    }
}

/// `star` is 2 or 3.
pub fn next_star(star: u8, score: u64) -> String {
    format!("{} stars at {}.", if star == 2 { "Two" } else { "Three" }, counted(score, "point"))
}

pub fn levels_still_to_win(campaign: Campaign, count: usize) -> String {
    let levels = counted(count as u64, "level");
    match campaign {
        Campaign::Journey => format!("Win the {levels} that you skipped to complete the Journey."),
        Campaign::Depths => format!("Win the {levels} that you skipped to conquer the Depths."),
    }
}

pub fn best_of(record: Record) -> String {
    format!("Best {}{}", Grouped(record.best), if record.is_best_hinted() { ", hinted" } else { "" })
}

pub fn starting_over_loses(session: &Session) -> String {
    let moves = counted(session.game().state().moves_made.into(), "move");
    format!("You have made {moves} and {}. Starting over loses them.", counted(session.score(), "point"))
}

/// How someone else's game ended.
pub fn replay_ending(game: &Game) -> &'static str {
    match game.state().outcome {
        Outcome::Won => "The player won this game.",
        Outcome::Lost => "The player lost this game.",
        Outcome::Finished => "The player used every move.",
        Outcome::Playing => "The player stopped here.",
    }
}

/// How one's own game ended.
pub fn ending(session: &Session) -> String {
    let game = session.game();
    match (session.rival, game.state().outcome) {
        (Some(rival), _) => match session.score().cmp(&rival.score) {
            Ordering::Greater => "Beat their score".into(),
            Ordering::Equal => "Tied".into(),
            Ordering::Less => "Their score stood".into(),
        },
        (None, Outcome::Won) if session.is_puzzle() => puzzles::solved_in(game.state().moves_made),
        (None, Outcome::Won) if game.stars() > 0 => stars(game.stars().into()),
        (None, Outcome::Won) => "Won".into(),
        (None, Outcome::Lost) => "Lost".into(),
        (None, Outcome::Finished | Outcome::Playing) => "Finished".into(),
    }
}

pub fn recent_day(date: Date, today: Date) -> String {
    match today.day_number().checked_sub(date.day_number()) {
        Some(0) => "Today".into(),
        Some(1) => "Yesterday".into(),
        _ => day(date),
    }
}

pub fn finished_line(session: &Session, date: Date, today: Date) -> String {
    if session.is_puzzle() {
        return joined(ending(session), recent_day(date, today));
    }
    let score = format!("{}{}", Grouped(session.score()), if session.is_hinted { ", hinted" } else { "" });
    joined(joined(ending(session), score), recent_day(date, today))
}

pub fn unfinished_line(session: &Session) -> String {
    format!("Continue from move {}", Grouped(session.game().state().moves_made.into()))
}

pub fn shared_line(session: &Session, link: &str) -> String {
    let score = Grouped(session.score());
    let help = if session.is_hinted { ", with hints" } else { "" };
    format!(
        "I scored {score} in {GAME} ({}{help}). Watch it, then beat it: {link}",
        title_and_purpose(session)
    )
}

/// As many of a level file's warnings as a passing message can hold.
pub fn level_warnings(warnings: &Faults) -> String {
    const MOST_SHOWN: usize = 2;
    let shown = warnings.lines().take(MOST_SHOWN).collect::<Vec<_>>().join("\n");
    match warnings.lines().len() {
        ..=MOST_SHOWN => shown,
        count => format!("{shown}\nRun gemfall-tool check to see all {count} warnings."),
    }
}
