//! What a level asks for, and how the player stands against it.

use std::fmt::{self, Display};

use super::mechanics::{Task, task};
use super::{Grouped, amount_of, counted, listed};
use crate::board::{Game, Level, State, Tally, Target};

pub const PLAY_ON: &str = "Play on for stars";
pub const SO_CLOSE: &str = "So close!";
pub const SEE_BOARD: &str = "See the board";
pub const BACK_TO_RESULT: &str = "Back to the result";

/// What the level asks for, in a sentence or two.
pub fn goal_line(level: &Level) -> String {
    let tasks = tasks(level);
    let moves = level.moves.map(|moves| counted(moves.into(), "move"));
    // After `and` or a comma within a task, another `and` would read as part of it.
    let is_tangled = tasks.len() > 1 && tasks.iter().any(|task| task.contains(" and "));
    let mut line = match (&tasks[..], moves) {
        ([], None) => return "No move limit. Match for as long as you like.".into(),
        ([], Some(moves)) => format!("score all you can in {moves}."),
        ([others @ .., last], moves) if is_tangled => {
            let limit = moves.map(|moves| format!(" You have {moves}.")).unwrap_or_default();
            format!("{}, and {last}.{limit}", others.join(", "))
        }
        (_, Some(moves)) => format!("{} in {moves}.", listed(&tasks)),
        (_, None) => listed(&tasks) + ".",
    };
    line[..1].make_ascii_uppercase();
    line
}

fn tasks(level: &Level) -> Vec<String> {
    let mut to_clear = Vec::new();
    let mut to_collect = Vec::new();
    let mut to_fire = Vec::new();
    let mut tasks = Vec::new();
    let mut gems = 0;
    for target in level.goals.targets() {
        match target {
            Target::Collect(color) => {
                gems = level.goals.collect[color as usize];
                to_collect.push(amount_of(target, gems));
            }
            Target::Tally(tally) => {
                let amount = amount_of(target, level.goals.tallies[tally as usize]);
                match tally {
                    Tally::Keys => tasks.push(format!("bring {amount} down")),
                    Tally::Boulders => tasks.push(format!("break {amount}")),
                    Tally::Fuses => tasks.push(format!("put out {amount}")),
                    Tally::Fireflies | Tally::Lines | Tally::Bombs | Tally::Rainbows => to_fire.push(amount),
                }
            }
            Target::Gems => to_clear.insert(0, "gems".into()),
            Target::Clear(blocker) => match task(blocker, blocker.cells(&level.layout.grid).len()) {
                Task::Clear(noun) => to_clear.push(noun.to_owned()),
                Task::Own(phrase) => tasks.push(phrase.to_owned()),
            },
        }
    }
    if !to_clear.is_empty() {
        tasks.insert(0, format!("clear the {}", listed(&to_clear)));
    }
    if !to_fire.is_empty() {
        tasks.push(format!("set off {}", listed(&to_fire)));
    }
    if !to_collect.is_empty() {
        tasks.push(format!("collect {} {}", listed(&to_collect), if gems == 1 { "gem" } else { "gems" }));
    }
    tasks.extend(level.goals.score.map(|score| format!("score {}", counted(score, "point"))));
    tasks
}

/// The banner as the score passes its goal.
pub fn score_goal_met(level: &Level, state: &State) -> &'static str {
    if state.is_playing_for_stars(level) {
        "Goal met! Play on for stars"
    } else if level.goals.has_targets() {
        "Score reached!"
    } else {
        "Goal met!"
    }
}

/// What the goals still ask for: `3 crates`, `120 points`.
pub(super) fn open_amounts(game: &Game) -> Vec<String> {
    let level = game.level();
    let state = game.state();
    let targets = level.goals.targets().map(|target| (target, state.remaining(level, target)));
    let short = level.goals.score.filter(|&goal| goal > state.score);
    let targets = targets.filter(|&(_, left)| left > 0).map(|(target, left)| amount_of(target, left));
    targets.chain(short.map(|goal| counted(goal - state.score, "point").to_string())).collect()
}

/// Under the title of a near miss.
pub fn only_to_go(game: &Game) -> String {
    match &open_amounts(game)[..] {
        open @ ([_] | [_, _]) => format!("Only {} to go", listed(open)),
        _ => "Only a few to go".into(),
    }
}

/// For a goal that was not met, so it never rounds up to 100.
pub fn share_done(share: f32) -> String {
    format!("{}% done", ((share * 100.0).round() as u32).min(99))
}

/// What a sighted player learns by looking at the last board.
pub fn say_what_was_left(game: &Game) -> String {
    const MOST_CELLS: usize = 12;
    let mut said = super::say_standing(game);
    for target in game.level().goals.targets() {
        let Target::Clear(blocker) = target else { continue };
        let left = blocker.cells(game.grid());
        let mut cells: Vec<_> = left.into_iter().take(MOST_CELLS).map(|cell| cell.to_string()).collect();
        cells.extend((left.len() as usize > MOST_CELLS).then(|| "others".into()));
        if !left.is_empty() {
            super::append_sentence(
                &mut said,
                &format!("{} on {}", amount_of(target, left.len()), listed(&cells)),
            );
        }
    }
    said
}

pub fn to_beat_caption(score: u64) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} {}", super::TO_BEAT, Grouped(score)))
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
        assert_eq!(line(&[Ice, Keys], 0, 0), "Clear the ice and bring the key down in 20 moves.");
        assert_eq!(
            line(&[Ice, Crates, Keys], 5, 6),
            "Clear the ice and crates, bring the key down, and collect 5 red and 6 blue gems. You have 20 moves."
        );
    }

    #[test]
    fn a_met_goal_says_to_play_on_only_while_a_star_can_be_earned() {
        let said = |rules, score, moves_made| {
            let level = Rc::new(Level { moves: Some(9), ..Level::standard(rules, 1) });
            let state = State { score, moves_made, ..*Game::new(Rc::clone(&level), 1).state() };
            let banner = score_goal_met(&level, &state);
            [banner, &say_standing(&Game::resume(level, state).unwrap())].map(|text| text.contains(PLAY_ON))
        };
        assert_eq!(said(&RuleSet::JOURNEY, 1_500, 3), [true; 2]);
        assert_eq!(said(&RuleSet::JOURNEY, 1_490, 3), [false; 2], "not met");
        assert_eq!(said(&RuleSet::JOURNEY, 1_500, 9), [false; 2], "no move left");
        assert_eq!(said(&RuleSet::JOURNEY, 4_500, 3), [false; 2], "no star left");
        assert_eq!(said(&RuleSet::CLASSIC, 1_500, 3), [false; 2], "won at once");
    }
}
