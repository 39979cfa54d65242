//! What is said of a whole game: its name, its purpose, its task and how it ended.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::{Grouped, Message, blitz, built_in, day, goal_line, joined, puzzles, sentences, stars};
use crate::board::{Game, Level, Outcome, RuleSet};
use crate::catalog::{Campaign, Date, GameName};
use crate::formats::level_file::Faults;
use crate::save::Record;
use crate::session::{Purpose, Session};

/// The modes' names. The Daily is one board a day, and the Ladder has ever higher rungs.
pub const DAILY: Message = message!("Daily");
pub const CASCADE: Message = message!("Cascade");
pub const CLASSIC: Message = message!("Classic");
pub const LADDER: Message = message!("Ladder");
pub const ZEN: Message = message!("Zen");

pub const NEW_BEST: Message = message!("New best!");
pub const BEST_PASSED: Message = message!("Past your best!");
pub const RIVAL_PASSED: Message = message!("You take the lead!");
pub const RIVAL_BEATEN: Message = message!("You beat the replay!");
pub const RIVAL_TIED: Message = message!("A tie!");
pub const RIVAL_WINS: Message = message!("The replay wins");
pub const CHALLENGE_COUNTS: Message = message!("This is today's Daily, so your game will count.");
pub const CHALLENGE_IS_NOT_RECORDED: Message = message!("Can you score more on the same board?");
pub const CONTINUE_CHALLENGE: Message = message!("Continue challenge");
pub const CROWN_EARNED: Message = message!("Won without a hint");
pub const CROWN_TO_EARN: Message = message!("Win without a hint for a crown");
pub const HINTED: Message = message!("Played with hints.");
pub const HINTED_BEST: Message = message!("HINTED BEST");
pub const SAME_BOARD: Message = message!("Same board");
/// Small lines under Retry and Same board.
pub const RETRY_MEANS: Message = message!("with new gems");
pub const SAME_BOARD_MEANS: Message = message!("as practice");
pub const UNFINISHED: Message = message!("Unfinished game");
pub const RECENT: Message = message!("Recent games");
pub const NO_RECENT: Message = message!("Your last 30 games will be here, to review, watch or share.");
pub const WATCH: Message = message!("Watch");

pub fn campaign_name(campaign: Campaign) -> &'static str {
    match campaign {
        Campaign::Journey => text!("Journey"),
        Campaign::Depths => text!("Depths"),
    }
}

pub fn campaign_won(campaign: Campaign) -> &'static str {
    match campaign {
        Campaign::Journey => text!("Journey complete!"),
        Campaign::Depths => text!("Depths conquered!"),
    }
}

pub fn level(number: u32) -> String {
    say!("Level {number}", number)
}

/// A level of the Ladder.
pub fn rung(number: u32) -> String {
    say!("Rung {number}", number)
}

pub fn best_rung(number: u32) -> String {
    say!("Best rung {number}", number)
}

/// Of Dailies played.
pub fn streak(days: u32) -> String {
    say!(["{count}-day streak", "{count}-day streak"], count = days)
}

/// A button that goes back to an unfinished game, such as Level 7.
pub fn finish(game: &str) -> String {
    say!("Finish {game}", game)
}

pub fn replay_position(played: usize, moves: usize) -> impl Display {
    fmt::from_fn(move |f| phrase!("Replay: move {played} of {moves}", played, moves).fmt(f))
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
        return puzzles::title(number, built_in(&session.game().level().name));
    }
    let own_name = || Some(session.game().level().name.clone()).filter(|name| !name.is_empty());
    session.name.map(game_name).or_else(own_name).unwrap_or_else(|| super::workshop::UNTITLED.into())
}

pub fn title_and_purpose(session: &Session) -> String {
    match session.purpose {
        Purpose::Counted | Purpose::Linked => title(session),
        Purpose::Challenge => joined(text!("Challenge"), title(session)),
        Purpose::Practice => joined(text!("Practice"), title(session)),
    }
}

/// A level of the player's own has no records to set.
pub fn not_recorded(session: &Session) -> Option<&'static str> {
    match session.purpose {
        Purpose::Counted => None,
        Purpose::Linked => session.name.map(|_| text!("A linked game sets no records.")),
        Purpose::Challenge => Some(text!("A challenge sets no records.")),
        Purpose::Practice => Some(text!("Practice sets no records.")),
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
            say!(
                ["Beat {score} in {count} move.", "Beat {score} in {count} moves."],
                count = moves,
                score = Grouped(rival.score)
            )
        }
        (Some(rival), None) => sentences(&[
            &goal_of(session),
            &say!("The score to beat is {score}.", score = Grouped(rival.score)),
        ]),
        (None, _) => goal_of(session),
    }
}

/// A built-in level's is translated, and a player's is left as it was written.
pub fn tip(session: &Session) -> &str {
    let tip = &session.game().level().tip;
    if session.name.is_some() { built_in(tip) } else { tip }
}

/// A built-in level for the player to make their own, in their language.
pub fn translated_copy(level: Level) -> Level {
    // A level file has no place for the marks that say where a line may break, or may not.
    let plain = |text| super::without_break_marks(built_in(text)).replace(['\u{a0}', '\u{202f}'], " ");
    Level { name: plain(&level.name), tip: plain(&level.tip), ..level }
}

/// What is said before the first move.
pub fn opening_line(session: &Session) -> String {
    let level = session.game().level();
    match tip(session) {
        _ if session.rival.is_some() => task_line(session),
        _ if session.blitz().is_some() => blitz::TIP.into(),
        "" if level.rules == &RuleSet::CASCADE => {
            sentences(&[&goal_line(level), text!("Any swap fires a special.")])
        }
        "" => goal_line(level),
        tip => tip.into(),
    }
}

pub fn margin(score: u64, rival: u64) -> String {
    let count = score.abs_diff(rival);
    match score.cmp(&rival) {
        Ordering::Greater => say!(["You win by {count} point", "You win by {count} points"], count),
        Ordering::Equal => text!("You both scored the same").into(),
        Ordering::Less => say!(["You lose by {count} point", "You lose by {count} points"], count),
    }
}

/// `star` is 2 or 3.
pub fn next_star(star: u8, score: u64) -> String {
    if star == 2 {
        say!(["Two stars at {count} point.", "Two stars at {count} points."], count = score)
    } else {
        say!(["Three stars at {count} point.", "Three stars at {count} points."], count = score)
    }
}

pub fn levels_still_to_win(campaign: Campaign, count: usize) -> String {
    match campaign {
        Campaign::Journey => say!(
            [
                "Win the {count} level that you skipped to complete the Journey.",
                "Win the {count} levels that you skipped to complete the Journey."
            ],
            count
        ),
        Campaign::Depths => say!(
            [
                "Win the {count} level that you skipped to conquer the Depths.",
                "Win the {count} levels that you skipped to conquer the Depths."
            ],
            count
        ),
    }
}

pub fn best_of(record: Record) -> String {
    let score = Grouped(record.best);
    if record.is_best_hinted() { say!("Best {score}, hinted", score) } else { say!("Best {score}", score) }
}

/// Its place `points` is such as "120 points".
pub fn starting_over_loses(session: &Session) -> String {
    let count = session.game().state().moves_made;
    let points = super::point_count(session.score());
    say!(
        [
            "You have made {count} move and {points}. Starting over loses them.",
            "You have made {count} moves and {points}. Starting over loses them."
        ],
        count,
        points
    )
}

/// How someone else's game ended.
pub fn replay_ending(game: &Game) -> &'static str {
    match game.state().outcome {
        Outcome::Won => text!("The player won this game."),
        Outcome::Lost => text!("The player lost this game."),
        Outcome::Finished => text!("The player used every move."),
        Outcome::Playing => text!("The player stopped here."),
    }
}

/// How one's own game ended.
pub fn ending(session: &Session) -> String {
    let game = session.game();
    match (session.rival, game.state().outcome) {
        (Some(rival), _) => match session.score().cmp(&rival.score) {
            Ordering::Greater => text!("how it ended": "Beat their score").into(),
            Ordering::Equal => text!("how it ended": "Tied").into(),
            Ordering::Less => text!("how it ended": "Their score stood").into(),
        },
        (None, Outcome::Won) if session.is_puzzle() => puzzles::solved_in(game.state().moves_made),
        (None, Outcome::Won) if game.stars() > 0 => stars(game.stars().into()),
        (None, Outcome::Won) => text!("how it ended": "Won").into(),
        (None, Outcome::Lost) => text!("how it ended": "Lost").into(),
        (None, Outcome::Finished | Outcome::Playing) => text!("how it ended": "Finished").into(),
    }
}

pub fn recent_day(date: Date, today: Date) -> String {
    match today.day_number().checked_sub(date.day_number()) {
        Some(0) => text!("Today").into(),
        Some(1) => text!("Yesterday").into(),
        _ => day(date),
    }
}

pub fn finished_line(session: &Session, date: Date, today: Date) -> String {
    if session.is_puzzle() {
        return joined(ending(session), recent_day(date, today));
    }
    let score = Grouped(session.score());
    let score = if session.is_hinted { say!("{score}, hinted", score) } else { score.to_string() };
    joined(joined(ending(session), score), recent_day(date, today))
}

pub fn unfinished_line(session: &Session) -> String {
    say!("Continue from move {number}", number = Grouped(session.game().state().moves_made.into()))
}

/// What the player sends to a friend.
pub fn shared_line(session: &Session, link: &str) -> String {
    let score = Grouped(session.score());
    let game = title_and_purpose(session);
    if session.is_hinted {
        say!(
            "I scored {score} in Gemfall ({game}, with hints). Watch it, then beat it: {link}",
            score,
            game,
            link
        )
    } else {
        say!("I scored {score} in Gemfall ({game}). Watch it, then beat it: {link}", score, game, link)
    }
}

/// As many of a level file's warnings as a passing message can hold.
pub fn level_warnings(warnings: &Faults) -> String {
    const MOST_SHOWN: usize = 2;
    let shown = warnings.lines().take(MOST_SHOWN).collect::<Vec<_>>().join("\n");
    match warnings.lines().len() {
        ..=MOST_SHOWN => shown,
        count => say!(
            [
                "{shown}\nRun gemfall-tool check to see all {count} warning.",
                "{shown}\nRun gemfall-tool check to see all {count} warnings."
            ],
            count,
            shown
        ),
    }
}
