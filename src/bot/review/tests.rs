use std::mem::discriminant;

use super::sample::Lead;
use super::validation::played;
use super::*;
use crate::board::testing::{colors, drawn_level, random_game, swap};
use crate::board::{
    Blocker, Chance, Color, Event, Fate, Goals, Layout, Level, Outcome, Piece, RuleSet, State, Tally, Target,
};
use crate::bot::{Bot, PATIENCE_MOVES, Skill};

const POINT: i64 = WHOLE / 100;
/// Has a five at `c1c2`, and threes at `c1d1` and `d4d5`.
const FIVE_AND_THREES: &str = "RRBRR/GYRPO/PBOYG/OGGPB/YPBGO";

pub(super) fn reviewed(start: &Game, moves: &[Move]) -> Findings {
    in_slices(start, moves, u32::MAX)
}

fn in_slices(start: &Game, moves: &[Move], work: u32) -> Findings {
    let review = Review::new(start.clone(), moves.to_vec());
    while !review.is_done() {
        review.advance(work);
    }
    review.findings().clone()
}

fn drawn(picture: &str, goals: Goals, moves: u32) -> Game {
    Game::new(Rc::new(Level { goals, moves: Some(moves), ..drawn_level(&RuleSet::JOURNEY, picture) }), 1)
}

fn clear(blocker: Blocker) -> Goals {
    Goals { clear: Blocker::ALL.map(|each| each == blocker), ..Goals::default() }
}

fn collect_red(count: u32) -> Goals {
    Goals { collect: [count, 0, 0, 0, 0, 0], ..Goals::default() }
}

fn verdict(game: &Game, played: &str) -> Verdict {
    reviewed(game, &[swap(played)]).verdicts[0]
}

/// The moves of `skill`, and the game after them.
fn play_on(start: &Game, skill: Skill, most_moves: usize) -> (Vec<Move>, Game) {
    let mut game = start.clone();
    let mut bot = Bot::new(skill, 5);
    let next = || bot.choose(&game).filter(|&swap| game.play(swap, &mut ()).is_ok());
    (std::iter::from_fn(next).take(most_moves).collect(), game)
}

fn finish<T>(task: impl AsyncFnOnce(&Pace) -> T) -> T {
    let pace = Pace::default();
    pace.allow(u32::MAX);
    match std::pin::pin!(task(&pace)).poll(&mut Context::from_waker(Waker::noop())) {
        std::task::Poll::Ready(result) => result,
        std::task::Poll::Pending => panic!("it needs more work than there is"),
    }
}

fn advantage(game: &Game, best: Move, played: Move) -> Reason {
    finish(async |pace| reason::advantage(game, best, played, pace).await)
}

#[test]
fn missing_a_sure_win_on_the_last_move_is_a_blunder() {
    let game = drawn("RRBRY/GYRPO/PBOYG/OG~G~PB/YPBGO", clear(Blocker::Ice), 1);
    let missed = verdict(&game, "c1d1");
    assert_eq!((missed.grade, missed.measure, missed.best_value), (Grade::Blunder, Measure::Win, WHOLE));
    assert_eq!((missed.best.cells(), missed.reason), (swap("d4d5").cells(), Some(Reason::Wins)));
    let found = verdict(&game, "d5d4");
    assert_eq!((found.grade, found.best, found.reason), (Grade::Best, swap("d5d4"), Some(Reason::Wins)));
}

#[test]
fn a_combo_turned_the_wrong_way_is_another_move() {
    let wrong = verdict(&drawn("RB-G|Y/GYRP/PB~OY/OGPB", clear(Blocker::Ice), 1), "b1c1");
    assert_eq!((wrong.grade, wrong.best), (Grade::Blunder, swap("c1b1")));
}

#[test]
fn the_measure_follows_what_is_at_stake() {
    let measure = |goals, moves| verdict(&drawn(FIVE_AND_THREES, goals, moves), "d4d5").measure;
    assert_eq!(measure(collect_red(9), 4), Measure::Win);
    assert_eq!(measure(collect_red(1), 30), Measure::Score, "all but sure");
    assert_eq!(measure(collect_red(90), 3), Measure::Progress, "nearly hopeless");
    assert_eq!(measure(Goals::default(), 3), Measure::Score, "played for score");
}

#[test]
fn a_loss_is_named_by_its_size_and_only_as_far_as_the_sample_supports() {
    let grade = |mean, error| Grade::of(Lead { mean: mean * POINT, error: error * POINT });
    assert_eq!([-3, 0, 1].map(|loss| grade(loss, 0)), [Grade::Best, Grade::Best, Grade::Good]);
    assert_eq!([4, 5, 9].map(|loss| grade(loss, 0)), [Grade::Good, Grade::Inaccuracy, Grade::Inaccuracy]);
    assert_eq!([10, 19, 20].map(|loss| grade(loss, 0)), [Grade::Mistake, Grade::Mistake, Grade::Blunder]);
    assert_eq!([6, 7, 12].map(|error| grade(12, error)), [Grade::Mistake, Grade::Good, Grade::Best]);
}

#[test]
fn a_forced_move_does_not_count_toward_accuracy() {
    let game = drawn("RRB/GYR/PBO", collect_red(9), 5);
    let findings = reviewed(&game, &[swap("c1c2")]);
    assert!(findings.verdicts[0].is_forced);
    assert_eq!(findings.summary.unwrap().accuracy, None);
    let chosen = Verdict {
        is_forced: false,
        value: 0,
        best_value: WHOLE / 5,
        measure: Measure::Win,
        ..findings.verdicts[0]
    };
    assert_eq!(accuracy(&[findings.verdicts[0], chosen]), accuracy(&[chosen]));
    assert!(accuracy(&[chosen]) < Some(WHOLE / 2));
}

#[test]
fn luck_is_what_the_refills_gave_less_what_the_move_could_expect() {
    let luck = |refill: &str| {
        let level = Level::clone(drawn("RRB/GYR/PBO", collect_red(6), 1).level());
        let game = Game::new(Rc::new(Level { refill: colors(refill), ..level }), 1);
        let findings = reviewed(&game, &[swap("c1c2")]);
        (findings.verdicts[0].expected, findings.summary.unwrap().luck)
    };
    let (expected, lucky) = luck("RRRGYP");
    assert!(expected < 3 * POINT && lucky == WHOLE - expected, "{expected} {lucky}");
    assert_eq!(luck("GYP"), (expected, -expected));
}

#[test]
fn luck_evens_out_over_an_endless_game() {
    let start = Game::new(Rc::new(Level::standard(&RuleSet::ZEN, 1)), 2);
    let (_, late) = play_on(&start, Skill::Random, usize::MAX);
    assert_eq!(late.state().moves_made, PATIENCE_MOVES);
    let (moves, _) = play_on(&start, Skill::Casual, 40);
    let findings = reviewed(&start, &moves);
    assert!(findings.summary.unwrap().luck.abs() < 20 * POINT, "{:?}", findings.summary);

    // The horizon is as long at the end of a long game as at its start.
    let verdict = reviewed(&late, &[late.legal_moves().iter().next().unwrap()]).verdicts[0];
    assert!((30 * i64::from(HORIZON_MOVES)..1_500).contains(&verdict.value), "{verdict:?}");
}

#[test]
fn a_review_is_the_same_however_it_is_sliced() {
    let (positions, moves) = played("journey:24", Skill::Random, 3);
    let start = &positions[9];
    let moves = &moves[9..];
    for work in [37, 20_000] {
        assert_eq!(in_slices(start, moves, work), reviewed(start, moves));
    }
}

#[test]
fn a_verdict_does_not_see_the_real_refills() {
    for seed in 0..6 {
        let game = random_game(seed);
        let level = Rc::new(Level { refill: colors(&"RRB".repeat(20)), ..Level::clone(game.level()) });
        let twin = Game::resume(level, State { chance: Chance(!seed), ..*game.state() }).unwrap();
        let (moves, _) = play_on(&game, Skill::Random, 1);
        assert_eq!(reviewed(&game, &moves).verdicts, reviewed(&twin, &moves).verdicts, "{seed}");
    }
}

#[test]
fn any_game_finished_or_not_gets_verdicts_that_hold_together() {
    for seed in 0..16 {
        let start = random_game(seed);
        let (moves, _) = play_on(&start, Skill::Random, seed as usize % 4);
        let findings = reviewed(&start, &moves);
        assert_eq!((findings.verdicts.len(), findings.fortunes.len()), (moves.len(), moves.len()));
        assert!(findings.summary.unwrap().accuracy.is_none_or(|accuracy| (0..=WHOLE).contains(&accuracy)));
        let mut game = start;
        for verdict in findings.verdicts {
            assert!(game.legal_moves().contains(verdict.best), "{seed} {verdict:?}");
            assert_eq!(verdict.best == verdict.played, verdict.grade == Grade::Best, "{seed} {verdict:?}");
            assert!(verdict.loss() >= verdict.grade.loss(), "{seed} {verdict:?}");
            game.play(verdict.played, &mut ()).unwrap();
        }
    }
}

#[test]
fn a_slice_is_short_even_where_cascades_never_end() {
    let level = Level {
        layout: Layout::open(12, 12),
        colors: Color::ALL[..3].to_vec(),
        goals: collect_red(1),
        ..Level::standard(&RuleSet::JOURNEY, 1)
    };
    let start = Game::new(Rc::new(level), 1);
    let review = Review::new(start.clone(), play_on(&start, Skill::Random, 1).0);
    // A turn stops after 100 steps, and a slice runs over by two turns at most: never by a whole finale.
    let overrun = 2 * 100 * 12 * 12;
    for _ in 0..2_000 {
        let before = review.pace.spent();
        review.advance(1_000);
        assert!(review.pace.spent() - before <= 1_000 + overrun, "{}", review.pace.spent() - before);
    }
    assert!(review.pace.spent() > 1_500_000);
}

#[test]
fn the_reason_is_what_a_player_would_see() {
    let reason =
        |picture, goals, best, played| advantage(&drawn(picture, goals, 9), swap(best), swap(played));
    assert_eq!(reason(FIVE_AND_THREES, collect_red(90), "c1c2", "d4d5"), Reason::Makes(Piece::Rainbow));
    assert_eq!(
        reason("RRBRY/GYRPO/PBOYG~/OG~G~PB/YPBGO", clear(Blocker::Ice), "d4d5", "c1d1"),
        Reason::Takes(Target::Clear(Blocker::Ice), 2)
    );
    assert_eq!(
        reason("RRBRY/GKRPO/PBOYG/OGGPB/YPBGO", clear(Blocker::Keys), "d4d5", "c1d1"),
        Reason::MakesWay(Blocker::Keys, 1)
    );
    assert_eq!(reason("RRBRY/GYRPO/PBOYG/OGGP-B|/YPBGO", collect_red(90), "d4e4", "c1d1"), Reason::Combines);
    assert_eq!(reason("RRBRY/GYRPO/PBOYG/OG2GPB/YPBGO", collect_red(90), "d4d5", "c1d1"), Reason::Defuses);
    let fuses =
        Goals { tallies: Tally::ALL.map(|tally| u32::from(tally == Tally::Fuses) * 2), ..Goals::default() };
    assert_eq!(
        reason("RRBRY/GYRPO/PBOYG/OG9GPB/YPBGO", fuses, "d4d5", "c1d1"),
        Reason::Takes(Target::Tally(Tally::Fuses), 1)
    );
}

/// The events of a real turn: those of the swap's own step, and the game after it all.
fn first_step(position: &Game, swap: Move, refills: u32) -> (Vec<Event>, Game) {
    let mut game = position.imagined(refills);
    let mut events = Vec::new();
    game.play(swap, &mut events).unwrap();
    let is_later = |event: &Event| {
        use Event::{BeltsStarted, Bonus, LastBlast, StepBegan};
        matches!(event, StepBegan { depth: 1, .. } | BeltsStarted { .. } | LastBlast { .. } | Bonus { .. })
    };
    events.truncate(events.iter().position(is_later).unwrap_or(events.len()));
    (events, game)
}

#[test]
fn a_reason_is_true_on_refills_that_it_never_tried() {
    let mut kinds = std::collections::HashSet::new();
    let mut chance = Chance(99);
    for seed in 0..500 {
        let (_, position) = play_on(&random_game(seed), Skill::Casual, seed as usize % 2);
        let legal = position.legal_moves();
        let (Some(best), Some(played)) = (legal.pick(&mut chance), legal.pick(&mut chance)) else { continue };
        let reason = advantage(&position, best, played);
        let (ours, after) = first_step(&position, best, chance.draw());
        let (theirs, _) = first_step(&position, played, chance.draw());
        let lead = |count: &dyn Fn(&Event) -> u64| {
            ours.iter().map(count).sum::<u64>().saturating_sub(theirs.iter().map(count).sum())
        };
        let clears = |events: &[Event], wanted| {
            events.iter().any(|event| matches!(event, Event::Cleared { piece, .. } if *piece == wanted))
        };
        let is_true = match reason {
            Reason::Wins => after.state().outcome == Outcome::Won,
            Reason::Combines => (best.cells() - position.grid().specials()).is_empty(),
            Reason::Makes(made) => {
                ours.iter().any(|event| matches!(event, Event::Forged { piece, .. } if *piece == made))
            }
            Reason::Fires(piece) => clears(&ours, piece),
            Reason::Keeps(piece) => clears(&theirs, piece) && !clears(&ours, piece),
            Reason::Scores(points) => {
                points == lead(&|event| if let Event::Scored(step) = event { step.points } else { 0 })
            }
            Reason::Takes(Target::Collect(color), count) => {
                let is_taken = |event: &Event| matches!(event, Event::Cleared { piece, counted: true, .. } if piece.color() == Some(color));
                (1..=lead(&|event| is_taken(event).into())).contains(&count.into())
            }
            Reason::Takes(Target::Clear(blocker), count) => {
                let is_hit = |event: &Event| matches!(event, Event::Mechanic(event) if event.change().blocker == blocker && matches!(event.change().fate, Fate::Weakened | Fate::Removed));
                u64::from(count) == lead(&|event| is_hit(event).into())
            }
            Reason::Takes(Target::Tally(tally), count) => {
                let is_counted =
                    |event: &Event| matches!(event, Event::Tallied { tally: of, .. } if *of == tally);
                (1..=lead(&|event| is_counted(event).into())).contains(&count.into())
            }
            Reason::Defuses => ours.iter().any(
                |event| matches!(event, Event::Cleared { piece: Piece::Fuse(fuse), .. } if fuse.count() <= 3),
            ),
            Reason::MakesWay(..)
            | Reason::Takes(Target::Gems, _)
            | Reason::SetsUpCombo
            | Reason::SetsUpSpecial
            | Reason::Cascades
            | Reason::IsLower
            | Reason::LeavesBetterBoard
            | Reason::HasBetterOdds => continue,
        };
        assert!(is_true, "seed {seed}: {best} against {played}: {reason:?}");
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 7);
}
