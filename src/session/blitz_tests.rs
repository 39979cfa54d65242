//! Blitz's rules, through the session that keeps its clock.

use super::{Session, replay};
use crate::board::{Blitz, Cell, Event, Game, Heat, Move, Outcome, Refusal};
use crate::bot::{Bot, Skill};
use crate::catalog::GameName;

fn any_move(session: &Session) -> Move {
    session.game().legal_moves().iter().last().unwrap()
}

fn play_after(session: &mut Session, thought_ms: u32) -> Vec<Event> {
    let mut events = Vec::new();
    session.think(thought_ms, &mut events);
    session.play(any_move(session), &mut events).unwrap();
    events
}

fn points(events: &[Event]) -> u64 {
    events.iter().map(|event| if let Event::Scored(step) = event { step.points } else { 0 }).sum()
}

/// A whole game by a bot that thinks for this long about every move.
fn played_out(skill: Skill, thought_ms: u32, seed: u32) -> Session {
    let mut session = Session::named(GameName::Blitz, seed);
    let mut bot = Bot::new(skill, seed);
    loop {
        session.think(thought_ms, &mut ());
        let Some(swap) = bot.choose(session.game()) else { return session };
        session.play(swap, &mut ()).unwrap();
    }
}

#[test]
fn a_move_costs_its_thought_but_at_least_four_tenths_of_a_second() {
    for (thought_ms, left_ms) in [(0, 59_600), (399, 59_600), (701, 59_299)] {
        let mut session = Session::named(GameName::Blitz, 1);
        play_after(&mut session, thought_ms);
        assert_eq!(session.time_left_ms(), Some(left_ms));
    }
}

#[test]
fn quick_moves_raise_the_multiplier_and_each_window_that_passes_costs_one() {
    let mut session = Session::named(GameName::Blitz, 1);
    let mut plain = Game::new(Blitz::level().into(), 1);
    let thoughts = [[500; 17].as_slice(), &[1_400, 1_401, 1_800, 4_001, 20_000]].concat();
    let multipliers = thoughts.into_iter().map(|thought_ms| {
        let mut unmultiplied = Vec::new();
        plain.play(any_move(&session), &mut unmultiplied).unwrap();
        let before = session.score();
        let paid = points(&play_after(&mut session, thought_ms));
        assert_eq!((session.score() - before, session.game().grid()), (paid, plain.grid()));
        paid / points(&unmultiplied)
    });
    let wanted = [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 4, 4, 2, 1];
    assert_eq!(multipliers.collect::<Vec<_>>(), wanted);
    assert_eq!(session.blitz().map(|blitz| (blitz.heat, blitz.peak)), Some((Heat(0), Heat::FULL)));
}

#[test]
fn a_time_gem_stays_on_its_piece_and_each_gives_no_more_than_the_last() {
    let mut gifts = Vec::new();
    let mut session = Session::named(GameName::Blitz, 3);
    while !session.has_ended() {
        let mut grid = *session.game().grid();
        let mut blitz = session.blitz().unwrap().after_paying(0);
        for event in play_after(&mut session, 0) {
            let color =
                |grid: &crate::board::Grid, cell: Option<Cell>| cell.map(|cell| grid.piece(cell).color());
            let before = (color(&grid, blitz.time_gem), blitz.left_ms);
            grid.apply(event);
            blitz.follow(event);
            if let (Some(was), Some(is), Event::Swapped(_) | Event::Fell { .. }) =
                (before.0, color(&grid, blitz.time_gem), event)
            {
                assert!(was == is && is.is_some(), "{event:?}");
            }
            gifts.extend(blitz.left_ms.checked_sub(before.1).filter(|&gift| gift > 0));
        }
    }
    assert_eq!(gifts, [5, 4, 4, 3, 3, 2, 2, 1, 1].map(|seconds| 1_000 * seconds));
    assert_eq!(session.log().moves.len(), (60_000 + 25_000) / 400);
}

#[test]
fn a_move_that_outlasts_the_clock_is_not_played_and_the_specials_go_off() {
    let mut session = Session::named(GameName::Blitz, 1);
    while session.game().grid().specials().is_empty() {
        play_after(&mut session, 500);
    }
    let before = session.clone();
    let left_ms = before.time_left_ms().unwrap();
    let mut events = Vec::new();
    session.think(left_ms + 1, &mut events);
    assert_eq!(session.play(any_move(&before), &mut ()), Err(Refusal::GameOver));
    assert_eq!(events[0], Event::LastBlast { specials: before.game().grid().specials() });
    assert_eq!(session.score(), before.score() + points(&events));
    assert!(session.game().grid().specials().is_empty() && session.log() == before.log());
    assert_eq!((session.game().state().outcome, session.time_left_ms()), (Outcome::Finished, Some(0)));

    let mut just_in_time = before.clone();
    play_after(&mut just_in_time, left_ms);
    assert_eq!(just_in_time.log().moves.len(), before.log().moves.len() + 1);
}

#[test]
fn a_code_gives_back_every_move_and_every_thought() {
    for (seed, thought_ms) in (1..).zip([0, 700, 703, 10_220, 10_230, 59_999, 70_000]) {
        let session = played_out(Skill::Casual, thought_ms, seed);
        assert_eq!(replay::decode(&session.code().unwrap()).as_ref(), Ok(&session), "{thought_ms}");
        let unfinished = session.rewound(session.log().moves.len() / 2).unwrap();
        assert_eq!(replay::decode(&unfinished.code().unwrap()), Ok(unfinished));
    }
}

#[test]
fn both_speed_and_skill_pay() {
    let total =
        |skill, thought_ms| (1..=12).map(|seed| played_out(skill, thought_ms, seed).score()).sum::<u64>();
    let [random, casual] = [Skill::Random, Skill::Casual]
        .map(|skill| [500, 1_000, 2_000].map(|thought_ms| total(skill, thought_ms)));
    for scores in [random, casual] {
        assert!(scores.windows(2).all(|pair| 2 * pair[0] > 3 * pair[1]), "{scores:?}");
    }
    assert!(
        random.iter().zip(casual).all(|(random, casual)| 4 * casual > 5 * random),
        "{random:?} {casual:?}"
    );
}
