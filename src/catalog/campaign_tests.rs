//! Each campaign's design: its limits, its lessons and a three-star game of every level. `tests/campaign/measure.py`
//! checks the win rates.

use std::rc::Rc;

use super::Campaign::{self, Depths, Journey};
use crate::board::testing::swap;
use crate::board::{
    Blast, Blocker, Event, Fate, Game, Level, Outcome, Piece, RuleSet, Special, Tally, Target,
};

fn levels(campaign: Campaign) -> Vec<Rc<Level>> {
    (1..=campaign.level_count()).map(|number| Rc::new(campaign.level(number))).collect()
}

fn all_levels() -> Vec<Rc<Level>> {
    Campaign::ALL.map(levels).concat()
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
    CopyFirefly,
    Fly,
    Hit(Blocker),
    Port,
    Convey,
    Draw,
}

type Lessons = &'static [(u32, &'static [Lesson])];

const JOURNEY_LESSONS: Lessons = {
    use Lesson::*;
    &[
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

const DEPTHS_LESSONS: Lessons = {
    use Lesson::*;
    &[
        (1, &[Make(Special::Firefly), Fly]),
        (2, &[Fire(Blast::Row)]),
        (4, &[Fire(Blast::FireflyAndFirefly)]),
        (6, &[Fire(Blast::FireflyAndCargo)]),
        (8, &[CopyFirefly]),
        (11, &[Hit(Blocker::Boulders)]),
        (21, &[Port]),
        (31, &[Convey]),
        (41, &[Draw]),
        (51, &[Hit(Blocker::Fuses)]),
    ]
};

impl Lesson {
    /// Whether the swap's own step and its fall show it, or for a belt the step that follows its move.
    fn is_shown_in(self, events: &[Event]) -> bool {
        let mut own_step =
            events.iter().take_while(|event| !matches!(event, Event::StepBegan { depth: 1, .. }));
        let from_belts = events.iter().skip_while(|event| !matches!(event, Event::BeltsStarted { .. }));
        match self {
            Self::Convey => from_belts.into_iter().any(|&event| Self::Match.is_shown_by(event)),
            _ => own_step.any(|&event| self.is_shown_by(event)),
        }
    }

    fn is_shown_by(self, event: Event) -> bool {
        match (self, event) {
            (Self::Make(special), Event::Forged { piece, .. }) => piece.special() == Some(special),
            (Self::Fire(wanted), Event::Fired { blast, .. }) => blast == wanted,
            (Self::CopyLine, Event::Converted { piece, .. }) => piece.special().is_some_and(Special::is_line),
            (Self::CopyBomb, Event::Converted { piece, .. }) => piece.special() == Some(Special::Bomb),
            (Self::CopyFirefly, Event::Converted { piece, .. }) => piece.special() == Some(Special::Firefly),
            (Self::Match, Event::Cleared { .. })
            | (Self::Fly, Event::Flew { .. })
            | (Self::Port, Event::Ported { .. })
            | (Self::Draw, Event::WellGave { .. })
            | (Self::MakeRainbow, Event::Forged { piece: Piece::Rainbow, .. })
            | (Self::FireRainbow, Event::Fired { blast: Blast::Rainbow(_), .. }) => true,
            (Self::Hit(blocker), Event::Mechanic(event)) => {
                event.change().blocker == blocker
                    && matches!(event.change().fate, Fate::Weakened | Fate::Removed)
            }
            _ => false,
        }
    }
}

#[test]
fn every_hand_shows_its_lesson_on_any_seed() {
    for (campaign, all_lessons) in [(Journey, JOURNEY_LESSONS), (Depths, DEPTHS_LESSONS)] {
        let teaching: Vec<_> = levels(campaign).into_iter().filter(|level| !level.hand.is_empty()).collect();
        assert_eq!(teaching.len(), all_lessons.len());
        for (level, &(number, lessons)) in teaching.iter().zip(all_lessons) {
            let name = &level.name;
            assert!(
                level.number == number && level.hand.len() == lessons.len() && !level.tip.is_empty(),
                "{name}"
            );
            for seed in 0..500 {
                let mut game = Game::new(Rc::clone(level), seed);
                for (&shown, lesson) in level.hand.iter().zip(lessons) {
                    // A player may swipe the pair either way.
                    let swap = if seed % 2 == 0 { shown } else { shown.reversed() };
                    let mut events = Vec::new();
                    assert_eq!(game.play(swap, &mut events), Ok(()), "{name}, seed {seed}, {swap}");
                    assert!(lesson.is_shown_in(&events), "{name}, seed {seed}: {lesson:?}");
                }
            }
        }
    }
}

#[test]
fn no_blocker_appears_before_its_lesson() {
    for blocker in [Blocker::Ice, Blocker::Crates, Blocker::Chains, Blocker::Moss, Blocker::Keys] {
        let first = levels(Journey).into_iter().find(|level| !blocker.cells(&level.layout.grid).is_empty());
        let lesson = JOURNEY_LESSONS
            .iter()
            .find(|(_, lessons)| matches!(lessons, [Lesson::Hit(hit)] if *hit == blocker));
        assert_eq!(first.unwrap().number, lesson.unwrap().0, "{blocker:?}");
    }
}

#[test]
fn each_later_chapter_of_the_depths_opens_with_a_new_toy_and_uses_it_throughout() {
    fn has(level: &Level, tally: Tally) -> bool {
        !tally.cells(&level.layout.grid).is_empty() || level.wells_of(tally).next().is_some()
    }
    let toys: [fn(&Level) -> bool; 5] = [
        |level| has(level, Tally::Boulders),
        |level| !level.portals.is_empty(),
        |level| !level.conveyors.is_empty(),
        |level| !level.wells.is_empty(),
        |level| has(level, Tally::Fuses),
    ];
    let levels = levels(Depths);
    for (chapter, has_toy) in Depths.chapters()[1..].iter().zip(toys) {
        for level in levels.iter().take_while(|level| level.number <= *chapter.levels.end()) {
            assert_eq!(has_toy(level), chapter.levels.contains(&level.number), "{}", level.name);
        }
    }
    let is_plain =
        |level: &&Rc<Level>| level.goals.targets().all(|target| matches!(target, Target::Collect(_)));
    assert!(levels.len() == 60 && levels.iter().filter(is_plain).count() <= 5);
}

#[test]
fn every_level_fits_a_phone_and_its_card() {
    for (campaign, rules) in [(Journey, &RuleSet::JOURNEY), (Depths, &RuleSet::DEPTHS)] {
        for (number, level) in (1..).zip(levels(campaign)) {
            let name = &level.name;
            let grid = level.layout.grid;
            let stars = level.stars.unwrap();
            assert_eq!((level.number, level.rules), (number, rules));
            assert!(grid.columns() <= 9 && grid.rows() + u8::from(!level.wells.is_empty()) <= 10, "{name}");
            assert!((1..=20).contains(&name.len()) && level.tip.len() <= 60, "{name}");
            assert!((12..=30).contains(&level.moves.unwrap()), "{name}");
            assert!(level.goals.targets().count() <= 3, "{name}");
            assert!(stars.is_sorted_by(|a, b| a < b), "{name}");
            assert!(level.goals.score.is_none_or(|goal| goal == stars[0]), "{name}");
        }
    }
}

#[test]
fn no_two_levels_share_a_name_or_a_layout() {
    let levels = all_levels();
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
fn no_two_levels_of_the_depths_share_a_shape() {
    let levels = levels(Depths);
    for (index, level) in levels.iter().enumerate() {
        let twin =
            levels[..index].iter().find(|earlier| earlier.layout.grid.cells() == level.layout.grid.cells());
        assert_eq!(twin.map(|twin| &twin.name), None, "{}", level.name);
    }
}

#[test]
fn each_chapter_ends_on_a_hard_level_and_none_follows_another() {
    for campaign in Campaign::ALL {
        let levels = levels(campaign);
        assert!(levels.windows(2).all(|pair| !(pair[0].is_hard && pair[1].is_hard)));
        assert!(levels.iter().all(|level| !level.is_hard || level.hand.is_empty()));
        for chapter in campaign.chapters() {
            let hard: Vec<_> =
                chapter.levels.clone().filter(|&number| levels[number as usize - 1].is_hard).collect();
            assert!(hard.len() <= 3 && hard.last() == Some(chapter.levels.end()), "{}", chapter.name);
        }
    }
}

#[test]
fn every_level_has_a_stored_three_star_game() {
    let journey = include_str!("../../tests/campaign/journey-three-stars.txt");
    let depths = include_str!("../../tests/campaign/depths-three-stars.txt");
    for (campaign, stored) in [(Journey, journey), (Depths, depths)] {
        let games: Vec<_> = stored.lines().filter(|line| !line.starts_with('#')).collect();
        assert_eq!(games.len() as u32, campaign.level_count());
        for (level, line) in levels(campaign).into_iter().zip(games) {
            let name = &level.name;
            let words: Vec<_> = line.split(' ').collect();
            assert_eq!(words[0], level.number.to_string());
            let mut game = Game::new(Rc::clone(&level), words[1].parse().unwrap());
            for word in &words[2..] {
                assert_eq!(game.play(swap(word), &mut ()), Ok(()), "{name}, {word}");
            }
            assert_eq!((game.state().outcome, game.stars()), (Outcome::Won, 3), "{name}");
        }
    }
}
