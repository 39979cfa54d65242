//! The Journey's design: its limits, its lessons and a three-star game of every level. `tests/campaign/measure.py`
//! checks the win rates.

use std::rc::Rc;

use crate::board::testing::swap;
use crate::board::{Blast, Blocker, Event, Fate, Game, Level, Outcome, Piece, RuleSet, Special};
use crate::catalog::Campaign::Journey;

const THREE_STAR_GAMES: &str = include_str!("../../tests/campaign/three-stars.txt");

fn level(number: u32) -> Rc<Level> {
    Rc::new(Journey.level(number))
}

fn levels() -> Vec<Rc<Level>> {
    (1..=Journey.level_count()).map(level).collect()
}

/// What a teaching level's hand must show.
#[derive(Clone, Copy, Debug)]
enum Lesson {
    Match,
    Make(Special),
    MakeRainbow,
    Fire(Blast),
    FireRainbow,
    CopyLine,
    CopyBomb,
    Hit(Blocker),
}

const LESSONS: [(u32, &[Lesson]); 18] = {
    use Lesson::*;
    [
        (1, &[Match, Match]),
        (2, &[Make(Special::Row), Fire(Blast::Row)]),
        (3, &[Make(Special::Bomb), Fire(Blast::Bomb)]),
        (5, &[MakeRainbow, FireRainbow]),
        (7, &[Fire(Blast::LineAndLine)]),
        (11, &[Hit(Blocker::Ice)]),
        (14, &[Make(Special::Column), Fire(Blast::Column)]),
        (17, &[Fire(Blast::LineAndBomb)]),
        (21, &[Hit(Blocker::Crates)]),
        (24, &[Fire(Blast::BombAndBomb)]),
        (27, &[CopyLine]),
        (31, &[Hit(Blocker::Chains)]),
        (34, &[Hit(Blocker::Keys)]),
        (41, &[Hit(Blocker::Moss)]),
        (46, &[CopyBomb]),
        (51, &[Fire(Blast::RainbowAndRainbow)]),
        (54, &[Fire(Blast::Cross)]),
        (58, &[Fire(Blast::Burst)]),
    ]
};

impl Lesson {
    fn is_shown_by(self, event: Event) -> bool {
        match (self, event) {
            (Self::Make(special), Event::Forged { piece, .. }) => piece.special() == Some(special),
            (Self::Fire(wanted), Event::Fired { blast, .. }) => blast == wanted,
            (Self::CopyLine, Event::Converted { piece, .. }) => piece.special().is_some_and(Special::is_line),
            (Self::CopyBomb, Event::Converted { piece, .. }) => piece.special() == Some(Special::Bomb),
            (Self::Match, Event::Cleared { .. })
            | (Self::MakeRainbow, Event::Forged { piece: Piece::Rainbow, .. })
            | (Self::FireRainbow, Event::Fired { blast: Blast::Rainbow(_), .. }) => true,
            (Self::Hit(blocker), Event::Mechanic(event)) => {
                event.change().blocker == blocker && event.change().fate != Fate::Added
            }
            _ => false,
        }
    }
}

#[test]
fn every_hand_shows_its_lesson_in_the_swaps_own_step_on_any_seed() {
    let teaching: Vec<u32> =
        (1..=Journey.level_count()).filter(|&number| !level(number).hand.is_empty()).collect();
    assert_eq!(teaching, LESSONS.map(|(number, _)| number));
    for (number, lessons) in LESSONS {
        let level = level(number);
        assert!(level.hand.len() == lessons.len() && !level.tip.is_empty(), "level {number}");
        for seed in 0..500 {
            let mut game = Game::new(Rc::clone(&level), seed);
            for (&shown, lesson) in level.hand.iter().zip(lessons) {
                // A player may swipe the pair either way.
                let swap = if seed % 2 == 0 { shown } else { shown.reversed() };
                let mut events = Vec::new();
                assert_eq!(game.play(swap, &mut events), Ok(()), "level {number}, seed {seed}, {swap}");
                let mut first_step = events
                    .into_iter()
                    .take_while(|event| !matches!(event, Event::StepBegan { depth: 1, .. }));
                assert!(
                    first_step.any(|event| lesson.is_shown_by(event)),
                    "{number}, seed {seed}: {lesson:?}"
                );
            }
        }
    }
}

#[test]
fn no_blocker_appears_before_its_lesson() {
    for blocker in [Blocker::Ice, Blocker::Crates, Blocker::Chains, Blocker::Moss, Blocker::Keys] {
        let first = levels().into_iter().find(|level| !blocker.cells(&level.layout.grid).is_empty());
        let lesson =
            LESSONS.iter().find(|(_, lessons)| matches!(lessons, [Lesson::Hit(hit)] if *hit == blocker));
        assert_eq!(first.unwrap().number, lesson.unwrap().0, "{blocker:?}");
    }
}

#[test]
fn every_level_fits_a_phone_and_its_card() {
    for (number, level) in (1..).zip(levels()) {
        let grid = level.layout.grid;
        let stars = level.stars.unwrap();
        assert_eq!((level.number, level.rules), (number, &RuleSet::JOURNEY));
        assert!(grid.columns() <= 9 && grid.rows() <= 10, "level {number}");
        assert!((1..=20).contains(&level.name.len()) && level.tip.len() <= 60, "level {number}");
        assert!((12..=30).contains(&level.moves.unwrap()), "level {number}");
        assert!(level.goals.targets().count() <= 3, "level {number}");
        assert!(stars.is_sorted_by(|a, b| a < b), "level {number}");
        assert!(level.goals.score.is_none_or(|goal| goal == stars[0]), "level {number}");
    }
}

#[test]
fn no_two_levels_share_a_name_or_a_layout() {
    let levels = levels();
    for (index, level) in levels.iter().enumerate() {
        for earlier in &levels[..index] {
            let outline = |level: &Level| {
                let grid = level.layout.grid;
                (grid.cells(), grid.fixed(), grid.ice())
            };
            assert_ne!(level.name, earlier.name);
            assert_ne!(outline(level), outline(earlier), "{} and {}", level.name, earlier.name);
        }
    }
}

#[test]
fn each_chapter_ends_on_a_hard_level_and_none_follows_another() {
    let levels = levels();
    assert!(levels.windows(2).all(|pair| !(pair[0].is_hard && pair[1].is_hard)));
    assert!(levels.iter().all(|level| !level.is_hard || level.hand.is_empty()));
    for chapter in Journey.chapters() {
        let hard: Vec<_> = chapter.levels.clone().filter(|&number| level(number).is_hard).collect();
        assert!(hard.len() <= 3 && hard.last() == Some(chapter.levels.end()), "{}", chapter.name);
    }
}

#[test]
fn every_level_has_a_stored_three_star_game() {
    let games: Vec<_> = THREE_STAR_GAMES.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(games.len() as u32, Journey.level_count());
    for (number, line) in (1..).zip(games) {
        let words: Vec<_> = line.split(' ').collect();
        assert_eq!(words[0], number.to_string());
        let mut game = Game::new(level(number), words[1].parse().unwrap());
        for word in &words[2..] {
            assert_eq!(game.play(swap(word), &mut ()), Ok(()), "level {number}, {word}");
        }
        assert_eq!((game.state().outcome, game.stars()), (Outcome::Won, 3), "level {number}");
    }
}
