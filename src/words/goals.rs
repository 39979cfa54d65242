//! What a level asks for, and how the player stands against it.

use std::fmt::{self, Display};

use super::mechanics::{blocker_task, color_amount, tally_task};
use super::{Grouped, Message, amount_of, append_sentence, listed};
use crate::board::{Game, Level, State, Target};

pub const PLAY_ON: Message = message!("Play on for stars");
pub const SO_CLOSE: Message = message!("So close!");
pub const SEE_BOARD: Message = message!("See the board");
pub const BACK_TO_RESULT: Message = message!("Back to the result");

/// What the level asks for. Its place `task` is a sentence with no full stop, such as "Clear the ice".
pub fn goal_line(level: &Level) -> String {
    match (&tasks(level)[..], level.moves) {
        ([], None) => text!("No move limit. Match for as long as you like.").into(),
        ([], Some(count)) => {
            say!(["Score all you can in {count} move.", "Score all you can in {count} moves."], count)
        }
        ([task], Some(count)) => say!(["{task} in {count} move.", "{task} in {count} moves."], count, task),
        (tasks, moves) => {
            let mut line = String::new();
            let limit = moves.map(|count| say!(["You have {count} move.", "You have {count} moves."], count));
            tasks.iter().chain(&limit).for_each(|sentence| append_sentence(&mut line, sentence));
            line
        }
    }
}

/// Each is a task. `colors` is such as "5 red and 6 blue", and `count` is the last of its numbers.
fn tasks(level: &Level) -> Vec<String> {
    let mut tasks = Vec::new();
    let mut colors = Vec::new();
    let mut count = 0;
    for target in level.goals.targets() {
        match target {
            Target::Collect(color) => {
                count = level.goals.collect[color as usize];
                colors.push(color_amount(color, count));
            }
            Target::Tally(tally) => tasks.push(tally_task(tally, level.goals.tallies[tally as usize])),
            Target::Gems => tasks.insert(0, text!("task": "Clear the gems").into()),
            Target::Clear(blocker) => {
                tasks.push(blocker_task(blocker, blocker.cells(&level.layout.grid).len() == 1).into())
            }
        }
    }
    if !colors.is_empty() {
        tasks.push(
            say!("task": ["Collect {colors} gem", "Collect {colors} gems"], count, colors = listed(&colors)),
        );
    }
    tasks.extend(
        level.goals.score.map(|count| say!("task": ["Score {count} point", "Score {count} points"], count)),
    );
    tasks
}

/// The banner as the score passes its goal.
pub fn score_goal_met(level: &Level, state: &State) -> &'static str {
    if state.is_playing_for_stars(level) {
        text!("Goal met! Play on for stars")
    } else if level.goals.has_targets() {
        text!("Score reached!")
    } else {
        text!("Goal met!")
    }
}

/// What the goals still ask for: `3 crates`, `120 points`.
pub(super) fn open_amounts(game: &Game) -> Vec<String> {
    let level = game.level();
    let state = game.state();
    let targets = level.goals.targets().map(|target| (target, state.remaining(level, target)));
    let short = level.goals.score.filter(|&goal| goal > state.score);
    let targets = targets.filter(|&(_, left)| left > 0).map(|(target, left)| amount_of(target, left));
    targets.chain(short.map(|goal| point_count(goal - state.score))).collect()
}

/// Under the title of a near miss. Its amounts are such as "3 crates and 120 points".
pub fn only_to_go(game: &Game) -> String {
    match &open_amounts(game)[..] {
        open @ ([_] | [_, _]) => say!("Only {amounts} to go", amounts = listed(open)),
        _ => text!("Only a few to go").into(),
    }
}

/// For a goal that was not met, so it never rounds up to 100.
pub fn share_done(share: f32) -> String {
    say!("{share}% done", share = ((share * 100.0).round() as u32).min(99))
}

/// What a sighted player learns by looking at the last board.
pub fn say_what_was_left(game: &Game) -> String {
    const MOST_CELLS: usize = 12;
    let mut said = super::say_standing(game);
    for target in game.level().goals.targets() {
        let Target::Clear(blocker) = target else { continue };
        let left = blocker.cells(game.grid());
        let mut cells: Vec<_> = left.into_iter().take(MOST_CELLS).map(|cell| cell.to_string()).collect();
        cells.extend((left.len() as usize > MOST_CELLS).then(|| text!("cells": "others").into()));
        if !left.is_empty() {
            let amount = amount_of(target, left.len());
            append_sentence(&mut said, &say!("{amount} on {cells}", amount, cells = listed(&cells)));
        }
    }
    said
}

pub fn to_beat_caption(score: u64) -> impl Display {
    fmt::from_fn(move |f| phrase!("TO BEAT {score}", score = Grouped(score)).fmt(f))
}

/// Over the score so far.
pub fn score_caption(goal: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match goal {
        Some(goal) => phrase!("SCORE OF {goal}", goal = Grouped(goal)).fmt(f),
        None => f.write_str(text!("SCORE")),
    })
}

/// It stands alone, or in a list of amounts.
pub(super) fn point_count(count: u64) -> String {
    say!(["{count} point", "{count} points"], count)
}

/// `1,200`, or `1,200/2,500`.
pub fn score_out_of(score: u64, goal: Option<u64>) -> impl Display {
    fmt::from_fn(move |f| match goal {
        Some(goal) => write!(f, "{}/{}", Grouped(score), Grouped(goal)),
        None => Grouped(score).fmt(f),
    })
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::board::testing::drawn_level;
    use crate::board::{Blocker, Game, Goals, RuleSet};
    use crate::words::say_standing;

    fn line(clear: &[Blocker], red: u32, blue: u32) -> String {
        let clear = Blocker::ALL.map(|blocker| clear.contains(&blocker));
        let goals = Goals { collect: [red, blue, 0, 0, 0, 0], clear, ..Goals::default() };
        goal_line(&Level { goals, ..drawn_level(&RuleSet::CLASSIC, "K.../.~.XX/....") })
    }

    #[test]
    fn goals_read_as_a_person_would_write_them() {
        use Blocker::{Crates, Ice, Keys};
        assert_eq!(goal_line(&Level::standard(&RuleSet::CLASSIC, 1)), "Score 1,500 points in 20 moves.");
        assert_eq!(goal_line(&Level::standard(&RuleSet::CASCADE, 1)), "Score all you can in 30 moves.");
        assert_eq!(line(&[], 1, 0), "Collect 1 red gem in 20 moves.");
        assert_eq!(line(&[], 5, 6), "Collect 5 red and 6 blue gems in 20 moves.");
        assert_eq!(line(&[Ice, Keys], 0, 0), "Clear the ice. Bring the key down. You have 20 moves.");
        assert_eq!(
            line(&[Ice, Crates, Keys], 5, 6),
            "Clear the ice. Clear the crates. Bring the key down. Collect 5 red and 6 blue gems. You have 20 moves."
        );
    }

    #[test]
    fn a_met_goal_says_to_play_on_only_while_a_star_can_be_earned() {
        let said = |rules, score, moves_made| {
            let level = Rc::new(Level { moves: Some(9), ..Level::standard(rules, 1) });
            let state = State { score, moves_made, ..*Game::new(Rc::clone(&level), 1).state() };
            let banner = score_goal_met(&level, &state);
            [banner, &say_standing(&Game::resume(level, state).unwrap())]
                .map(|text| text.contains(PLAY_ON.text()))
        };
        assert_eq!(said(&RuleSet::JOURNEY, 1_500, 3), [true; 2]);
        assert_eq!(said(&RuleSet::JOURNEY, 1_490, 3), [false; 2], "not met");
        assert_eq!(said(&RuleSet::JOURNEY, 1_500, 9), [false; 2], "no move left");
        assert_eq!(said(&RuleSet::JOURNEY, 4_500, 3), [false; 2], "no star left");
        assert_eq!(said(&RuleSet::CLASSIC, 1_500, 3), [false; 2], "won at once");
    }
}
