//! The rules as pictures, and their properties over random games.

use std::rc::Rc;

use super::testing::{colors, drawn_level, random_game, random_move, swap};
use super::*;

/// Plays one last move, so that no reshuffle follows, with these refills.
fn after(rules: &'static RuleSet, picture: &str, played: &str, refill: &str) -> (Game, Vec<Event>) {
    let level = Level { moves: Some(1), refill: colors(refill), ..drawn_level(rules, picture) };
    let mut game = Game::new(Rc::new(level), 1);
    let mut events = Vec::new();
    game.play(swap(played), &mut events).unwrap();
    (game, events)
}

#[test]
fn pictures() {
    let journey = &RuleSet::JOURNEY;
    let ladder = &RuleSet::LADDER;
    let cascade = &RuleSet::CASCADE;
    let cases = [
        ("four across land on the swapped cell", journey, "GRPY/RBRR/YPGB", "b1b2", "OYO", "OBYO/GR-PY/YPGB"),
        ("ladder forges in the middle", ladder, "GRPY/RBRR/YPGB", "b1b2", "OYO", "OYPO/GBR-Y/YPGB"),
        ("cascade makes a cross", cascade, "GRPY/RBRR/YPGB", "b1b2", "OYO", "OBYO/GR+PY/YPGB"),
        ("a chain moves the forge along", ladder, "GRPY/RBR!R/YPGB", "b1b2", "OY", "GOPY/R-BRY/YPGB"),
        ("a row and a column clear together", journey, "RGP/RYB/GRR/RPY", "a4a3", "OYOB", "YOB/OGP/R@YB/GPY"),
        ("gems fall through a hole", journey, "GYP/#B#/RBR/YRG", "b4b3", "OPO", "OPO/#Y#/GBP/YBG"),
        ("a walled-in cell stays empty", journey, "#X3X3G/#_#R/GRRY", "d2d3", "OPO", "#X3X3P/#_#O/G_GY"),
        ("a key on the floor is collected", journey, "GYP/KRB/RBR", "b2b3", "OPOY", "YPO/OYP/GBB"),
    ];
    for (name, rules, picture, played, refill, expected) in cases {
        let (game, _) = after(rules, picture, played, refill);
        assert_eq!(game.grid().to_rows().join("/"), expected, "{name}");
    }
}

#[test]
fn a_strike_names_its_cause() {
    // The run is a2 to c2. Its line reaches d2 and e2, and passes under e1.
    let (_, events) = after(&RuleSet::JOURNEY, "X2RPYX/RBR-XM/YPMBG", "b1b2", "OYOPB");
    let first_step = events.into_iter().take_while(|event| !matches!(event, Event::Scored(_)));
    let strikes: Vec<_> = first_step
        .filter_map(|event| if let Event::Mechanic(event) = event { Some(event) } else { None })
        .collect();
    let beside = |row, column| Cause::Neighbours(Mask::of(Cell::new(row, column)));
    let expected = [
        MechanicEvent::CrateStruck { cell: Cell::new(0, 0), hits_left: 1, by: beside(1, 0) },
        MechanicEvent::CrateStruck { cell: Cell::new(1, 3), hits_left: 0, by: Cause::Blast },
        MechanicEvent::MossCleared { cell: Cell::new(1, 4), by: Cause::Blast },
        MechanicEvent::MossCleared { cell: Cell::new(2, 2), by: beside(1, 2) },
    ];
    assert_eq!(strikes, expected);
}

#[test]
fn refusals_have_names() {
    let mut game = Game::new(Rc::new(drawn_level(&RuleSet::JOURNEY, "GRP*K/RBRX#/YP!GBY")), 1);
    let refused = [
        ("e2e3", Refusal::OffBoard),
        ("e3f3", Refusal::OffBoard),
        ("a1b2", Refusal::NotSideBySide),
        ("a1a1", Refusal::NotSideBySide),
        ("c2d2", Refusal::CannotMove),
        ("a3b3", Refusal::CannotMove),
        ("d1e1", Refusal::NoMatch),
        ("a2a3", Refusal::NoMatch),
    ];
    for (text, refusal) in refused {
        assert_eq!(game.play(swap(text), &mut ()), Err(refusal), "{text}");
    }
}

#[test]
fn moves_are_read_or_refused() {
    assert_eq!(Move::parse(" B10b11 ").map(|swap| swap.to_string()), Ok("b10b11".into()));
    for text in ["", "a1", "a1b", "1a2b", "a1b2c3", "é1a2", "a-1a2", "a1 a2"] {
        assert_eq!(Move::parse(text), Err(MoveFault::Malformed), "{text}");
    }
    for text in ["a0a1", "m1l1", "a12a13", "a99999999999999999999a1"] {
        assert_eq!(Move::parse(text), Err(MoveFault::OffBoard), "{text}");
    }
}

#[test]
fn a_dead_board_is_reshuffled_around_its_specials_and_blockers() {
    let picture = "GYPBG/PBR-YP/GYPBX/PBG!YP";
    let game = Game::new(Rc::new(drawn_level(&RuleSet::JOURNEY, picture)), 1);
    assert!(!game.legal_moves().is_empty());
    let kept = [Cell::new(1, 2), Cell::new(2, 4), Cell::new(3, 2)].map(|cell| game.grid().cell_text(cell));
    assert_eq!(kept, ["R-", "X", "G!"]);
}

#[test]
fn a_board_whose_only_move_is_a_special_is_not_reshuffled() {
    for (rules, picture) in [(&RuleSet::JOURNEY, "G-Y@P/PBG/GYP"), (&RuleSet::CASCADE, "G+YP/PBG/GYP")] {
        let game = Game::new(Rc::new(drawn_level(rules, picture)), 1);
        assert_eq!(game.grid().to_rows().join("/"), picture);
    }
}

#[test]
fn a_board_that_no_deal_can_save_ends_the_game() {
    let level = drawn_level(&RuleSet::JOURNEY, "..#/..#/##.");
    assert!(!level.can_be_dealt(1));
    let game = Game::new(Rc::new(level), 1);
    assert_eq!((game.state().outcome, game.state().is_stuck), (Outcome::Lost, true));
}

#[test]
fn goals_that_nothing_can_reach_are_named() {
    let lost = |rules, picture| {
        let level =
            Level { goals: Goals { clear: [true; 5], ..Goals::default() }, ..drawn_level(rules, picture) };
        level.out_of_reach(&level.layout.grid).map(|(blocker, cell)| format!("{} {cell}", blocker.name()))
    };
    assert_eq!(lost(&RuleSet::CLASSIC, "...#.~/...##/...##"), Some("ice e1".into()));
    assert_eq!(lost(&RuleSet::CLASSIC, "...#X/...##/...##"), Some("crates e1".into()));
    assert_eq!(lost(&RuleSet::CLASSIC, "...#K/...#./...##"), Some("keys e1".into()));
    assert_eq!(lost(&RuleSet::CLASSIC, "...-#.~/...##/...##"), None, "the given line can reach it");
    assert_eq!(lost(&RuleSet::JOURNEY, "...#.~/...##/...##"), None, "a forged special can reach it");
    assert_eq!(lost(&RuleSet::CLASSIC, "..K#X/..~.../...##"), None);
    assert_eq!(lost(&RuleSet::CLASSIC, "K#.../_#.../##..."), None, "it falls with the first move");
    assert_eq!(
        lost(&RuleSet::JOURNEY, "K#####/.#####/######/####../####../####../####.."),
        Some("keys a1".into())
    );
}

#[test]
fn what_is_called_out_of_reach_is_never_cleared() {
    let mut named = 0;
    for seed in 0..6_000 {
        let mut chance = Chance(seed);
        let mut cell = || match chance.below(40) {
            0..18 => "#",
            18 => chance.pick(&[".~", ".!", "X", "K", ".-", ".@"]),
            _ => ".",
        };
        let picture: Vec<String> = (0..8).map(|_| (0..8).map(|_| cell()).collect()).collect();
        let goals = Goals { clear: [true; 5], ..Goals::default() };
        let level = Rc::new(Level {
            goals,
            moves: Some(30),
            colors: colors("RGBY"),
            ..drawn_level(chance.pick(&RuleSet::ALL), &picture.join("/"))
        });
        let mut game = Game::new(Rc::clone(&level), seed);
        let Some((blocker, cell)) = level.out_of_reach(game.grid()) else { continue };
        while let Some(swap) = random_move(&game, &mut chance) {
            game.play_before_finale(swap, &mut ()).unwrap();
        }
        let place = if blocker == Blocker::Keys { Mask::column(cell.column()) } else { Mask::of(cell) };
        assert!(blocker.cells(game.grid()).overlaps(place), "seed {seed}: {blocker:?} in {cell}");
        named += 1;
    }
    assert!(named > 200, "{named}");
}

#[test]
fn an_endless_cascade_stops_after_a_hundred_steps_and_its_runs_are_lifted() {
    let (game, events) = after(&RuleSet::CLASSIC, "GRP/RBR/YPG", "b1b2", &"R".repeat(400));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Scored(_))).count(), 100);
    assert!(events.iter().any(|event| matches!(event, Event::Reshuffled { .. })) && !has_run(game.grid()));
}

#[test]
fn a_blasted_rainbow_takes_the_commonest_colour_even_if_it_is_never_drawn() {
    let level = Level { colors: colors("RGB"), ..drawn_level(&RuleSet::JOURNEY, "OOYOO/OGBOO/R-RG*Y/YBRGB") };
    let mut game = Game::new(Rc::new(level), 1);
    let mut events = Vec::new();
    game.play(swap("c4c3"), &mut events).unwrap();
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Fired { blast: Blast::Rainbow(Some(Color::Orange)), .. }))
    );
}

#[test]
fn a_seed_that_cannot_be_dealt_never_wins_by_losing_its_chains() {
    let goals = Goals { clear: [false, false, true, false, false], ..Goals::default() };
    let game = Game::new(Rc::new(Level { goals, ..drawn_level(&RuleSet::CLASSIC, "..#/..#/##.!") }), 1);
    assert_eq!(game.state().outcome, Outcome::Lost);
}

#[test]
fn every_deal_has_no_run_and_a_move() {
    for rules in RuleSet::ALL {
        let level = Rc::new(Level::standard(rules, 1));
        for seed in 0..1_000 {
            let game = Game::new(Rc::clone(&level), seed);
            assert!(!has_run(game.grid()) && !game.legal_moves().is_empty(), "{} {seed}", rules.name);
        }
    }
}

/// Looks cell by cell, so that it shares nothing with the masks that it checks.
fn has_run(grid: &Grid) -> bool {
    grid.cells().into_iter().any(|cell| {
        [Direction::Right, Direction::Down].into_iter().any(|way| {
            let line = [Some(cell), cell.step(way), cell.step(way).and_then(|next| next.step(way))];
            let colors = line.map(|cell| cell.and_then(|cell| grid.piece(cell).color()));
            colors[0].is_some() && colors == [colors[0]; 3]
        })
    })
}

/// The manual's definition of a legal move, word for word.
fn is_legal_by_the_book(game: &Game, swap: Move) -> bool {
    let mut grid = *game.grid();
    let pair = [swap.from, swap.to].map(|cell| grid.piece(cell));
    let can_move = |cell| grid.piece(cell).is_loose() && !grid.chains().contains(cell);
    if game.is_over() || !can_move(swap.from) || !can_move(swap.to) {
        return false;
    }
    grid.swap(swap.from, swap.to);
    let specials = pair.iter().filter(|piece| piece.special().is_some()).count();
    has_run(&grid)
        || (pair.contains(&Piece::Rainbow) && !pair.contains(&Piece::Key))
        || (game.level().rules.name == "cascade" && specials > 0)
        || (game.level().rules.name == "journey" && specials == 2)
}

/// Calls `check` with the game before and after each turn of many random games, and the turn's events.
fn each_random_turn(games: u32, mut check: impl FnMut(&Game, &Game, &[Event])) {
    let mut turns = 0;
    for seed in 0..games {
        let mut game = random_game(seed);
        let mut chance = Chance(!seed);
        while let Some(swap) = random_move(&game, &mut chance) {
            let before = game.clone();
            let mut events = Vec::new();
            game.play(swap, &mut events).unwrap();
            check(&before, &game, &events);
            turns += 1;
        }
    }
    assert!(turns > 2 * games, "only {turns} turns were played");
}

#[test]
fn a_swap_is_accepted_exactly_when_listed_and_a_refusal_changes_nothing() {
    each_random_turn(250, |game, _, _| {
        let listed: Vec<Move> = game.legal_moves().iter().collect();
        for from in game.grid().cells() {
            for to in Direction::ALL.into_iter().filter_map(|way| from.step(way)) {
                let swap = Move { from, to };
                let mut tried = game.clone();
                let mut events = Vec::new();
                let accepted = tried.play(swap, &mut events).is_ok();
                assert_eq!(
                    accepted,
                    listed.contains(&swap) || listed.contains(&swap.reversed()),
                    "{swap} {game:?}"
                );
                assert_eq!(accepted, is_legal_by_the_book(game, swap), "{swap} {game:?}");
                assert!(accepted || (tried == *game && events.is_empty()));
            }
        }
    });
}

#[test]
fn events_rebuild_the_board_and_never_lose_or_double_a_piece() {
    each_random_turn(4_000, |before, after, events| {
        let mut grid = *before.grid();
        let mut points = 0;
        for &event in events {
            let holds = |cell, piece| assert_eq!(grid.piece(cell), piece, "{event:?} {grid:?}");
            match event {
                Event::Fell { from, to } => {
                    holds(to, Piece::Empty);
                    assert!(grid.movable().contains(from) && to.row() > from.row());
                    let passed =
                        (from.row() + 1..to.row()).map(|row| grid.piece(Cell::new(row, to.column())));
                    assert!(passed.into_iter().all(|piece| matches!(piece, Piece::Empty | Piece::Hole)));
                }
                Event::Spawned { cell, .. } | Event::Dealt { cell, .. } | Event::Forged { cell, .. } => {
                    holds(cell, Piece::Empty)
                }
                Event::Cleared { cell, piece, .. } => holds(cell, piece),
                Event::Mechanic(event) => {
                    let Change { blocker, cell, fate } = event.change();
                    let mut changed = grid;
                    changed.apply(Event::Mechanic(event));
                    assert_eq!(blocker.cells(&grid).contains(cell), fate != Fate::Added, "{event:?}");
                    assert_eq!(blocker.cells(&changed).contains(cell), fate != Fate::Removed, "{event:?}");
                    if let MechanicEvent::CrateStruck { hits_left, .. } = event {
                        holds(cell, Piece::Crate(hits_left + 1));
                    }
                }
                Event::Reshuffled { lifted } => {
                    assert!(
                        ((lifted - grid.runs()) & (grid.specials() | grid.fixed() | grid.keys())).is_empty()
                    );
                }
                Event::Scored(step) => points += step.points,
                _ => {}
            }
            grid.apply(event);
        }
        assert_eq!(&grid, after.grid());
        assert_eq!(before.state().score + points, after.state().score);
    });
}

#[test]
fn a_turn_leaves_no_run_no_reachable_gap_and_a_move() {
    each_random_turn(4_000, |_, game, _| {
        let grid = game.grid();
        assert!(!has_run(grid) || game.state().is_stuck, "{grid:?}");
        assert!(game.is_over() || !game.legal_moves().is_empty(), "{grid:?}");
        for gap in grid.empty() {
            let above = (0..gap.row()).rev().map(|row| Cell::new(row, gap.column()));
            let cover =
                above.into_iter().find(|&cell| !matches!(grid.piece(cell), Piece::Empty | Piece::Hole));
            assert!(cover.is_some_and(|cell| grid.fixed().contains(cell)), "{gap} {grid:?}");
            let slopes = [Direction::Left, Direction::Right].map(|way| gap.step(Direction::Up)?.step(way));
            assert!(
                slopes.into_iter().flatten().all(|cell| !grid.movable().contains(cell)),
                "{gap} {grid:?}"
            );
        }
    });
}

#[test]
fn boards_are_read_back_as_they_are_written() {
    for seed in 0..300 {
        let game = random_game(seed);
        let layout = game.level().layout;
        assert_eq!(Layout::parse(&layout.to_rows()), Ok(layout));
        assert_eq!(Layout::parse(&game.grid().to_rows()).map(|read| read.grid), Ok(*game.grid()));
    }
}
