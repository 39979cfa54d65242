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
            Level { goals: Goals { clear: [true; _], ..Goals::default() }, ..drawn_level(rules, picture) };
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
        let goals = Goals { clear: [true; _], ..Goals::default() };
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
    assert!(
        events.iter().any(|event| matches!(event, Event::Reshuffled { .. }))
            && !has_match(game.grid(), &RuleSet::CLASSIC)
    );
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
    let goals = Goals { clear: Blocker::ALL.map(|blocker| blocker == Blocker::Chains), ..Goals::default() };
    let game = Game::new(Rc::new(Level { goals, ..drawn_level(&RuleSet::CLASSIC, "..#/..#/##.!") }), 1);
    assert_eq!(game.state().outcome, Outcome::Lost);
}

#[test]
fn every_deal_has_no_match_and_a_move() {
    for rules in RuleSet::ALL {
        let level = Rc::new(Level::standard(rules, 1));
        for seed in 0..1_000 {
            let game = Game::new(Rc::clone(&level), seed);
            assert!(
                !has_match(game.grid(), rules) && !game.legal_moves().is_empty(),
                "{} {seed}",
                rules.name
            );
        }
    }
}

/// Looks cell by cell, so that it shares nothing with the masks that it checks.
fn has_match(grid: &Grid, rules: &RuleSet) -> bool {
    let shapes: [&[(i64, i64)]; 3] = [&[(0, 1), (0, 2)], &[(1, 0), (2, 0)], &[(0, 1), (1, 0), (1, 1)]];
    grid.cells().into_iter().any(|cell| {
        let color_at = |&(down, right): &(i64, i64)| {
            grid.piece(Cell::checked(i64::from(cell.row()) + down, i64::from(cell.column()) + right)?).color()
        };
        let color = grid.piece(cell).color();
        let mut shapes = shapes.iter().take(if rules.name == "depths" { 3 } else { 2 });
        color.is_some() && shapes.any(|shape| shape.iter().all(|place| color_at(place) == color))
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
    let is_gem_or_rainbow = |piece: &Piece| piece.color().is_some() || *piece == Piece::Rainbow;
    has_match(&grid, game.level().rules)
        || (pair.contains(&Piece::Rainbow) && pair.iter().all(is_gem_or_rainbow))
        || (game.level().rules.name == "depths" && (specials > 0 || pair.contains(&Piece::Rainbow)))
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

/// Whether a portal keeps pieces from falling into this place from above.
fn has_lid(level: &Level, row: u8, column: u8) -> bool {
    let is_at = |cell: Cell, row| (cell.row(), cell.column()) == (row, column);
    level.portals.iter().any(|portal| is_at(portal.exit, row) || is_at(portal.entry, row.wrapping_sub(1)))
}

#[test]
fn events_rebuild_the_board_and_never_lose_or_double_a_piece() {
    each_random_turn(4_000, |before, after, events| {
        let mut grid = *before.grid();
        let level = before.level();
        let mut points = 0;
        let mut tallies = before.state().tallies;
        // The board as the conveyors found it, less the pieces that they have moved so far.
        let mut riding = grid;
        let mut riders = Mask::EMPTY;
        for &event in events {
            assert!(riders.is_empty() || matches!(event, Event::Conveyed { .. }), "{riders:?} were lost");
            let holds = |cell, piece| assert_eq!(grid.piece(cell), piece, "{event:?} {grid:?}");
            match event {
                Event::Fell { from, to } => {
                    holds(to, Piece::Empty);
                    assert!(grid.movable().contains(from) && to.row() > from.row());
                    let passed =
                        (from.row() + 1..to.row()).map(|row| grid.piece(Cell::new(row, to.column())));
                    assert!(passed.into_iter().all(|piece| matches!(piece, Piece::Empty | Piece::Hole)));
                    let is_straight = from.column() == to.column();
                    let mut rows = from.row() + 1..=to.row();
                    assert!(!is_straight || !rows.any(|row| has_lid(level, row, to.column())), "{event:?}");
                }
                Event::Ported { from, to } => {
                    holds(to, Piece::Empty);
                    assert!(
                        grid.movable().contains(from)
                            && level.portals.contains(&Portal { entry: from, exit: to })
                    );
                }
                Event::BeltsStarted { cells } => {
                    assert!(!cells.overlaps(grid.fixed()));
                    riding = grid;
                    riders = cells - grid.empty();
                }
                Event::Conveyed { from, to, piece } => {
                    holds(to, Piece::Empty);
                    assert!(riders.contains(from) && riding.piece(from) == piece);
                    riders.remove(from);
                }
                Event::Tallied { tally, .. } => tallies[tally as usize] += 1,
                Event::Mechanic(MechanicEvent::FuseDefused { cell }) => assert!(grid.fuses().contains(cell)),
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
                    assert!((lifted - grid.matches(level.rules) - grid.empty()).into_iter().all(|cell| {
                        matches!(grid.piece(cell), Piece::Gem(_, None)) && !grid.chains().contains(cell)
                    }));
                }
                Event::Scored(step) => points += step.points,
                _ => {}
            }
            grid.apply(event);
        }
        assert_eq!((&grid, riders), (after.grid(), Mask::EMPTY));
        assert_eq!(tallies, after.state().tallies);
        assert_eq!(before.state().score + points, after.state().score);
    });
}

#[test]
fn a_turn_leaves_no_match_no_reachable_gap_and_a_move() {
    each_random_turn(4_000, |_, game, _| {
        let grid = game.grid();
        let level = game.level();
        assert!(!has_match(grid, level.rules) || game.state().is_stuck, "{grid:?}");
        assert!(game.is_over() || !game.legal_moves().is_empty(), "{grid:?}");
        for gap in grid.empty() {
            let is_covered = (0..=gap.row()).rev().find_map(|row| {
                let cell = Cell::new(row, gap.column());
                let is_open = matches!(grid.piece(cell), Piece::Empty | Piece::Hole);
                if is_open {
                    has_lid(level, row, gap.column()).then_some(true)
                } else {
                    Some(grid.fixed().contains(cell))
                }
            });
            assert_eq!(is_covered, Some(true), "{gap} {grid:?}");
            let portal =
                level.portals.iter().find(|&&portal| portal.exit == gap && level.leads_onward(portal));
            let slopes = [Direction::Left, Direction::Right].map(|way| gap.step(Direction::Up)?.step(way));
            let slopes = slopes
                .into_iter()
                .flatten()
                .filter(|&cell| level.portals_behind(cell) <= level.portals_behind(gap));
            let mut sources = slopes.chain(portal.map(|portal| portal.entry));
            assert!(sources.all(|cell| !grid.movable().contains(cell)), "{gap} {grid:?}");
        }
    });
}

#[test]
fn wells_and_fuses_keep_their_counts() {
    let mut seen = [0; 3];
    each_random_turn(2_000, |before, after, events| {
        for well in &before.level().wells {
            let gave =
                |pair: &&[Event]| matches!(pair[0], Event::WellGave { column, .. } if column == well.column);
            let gifts: Vec<_> = events.windows(2).filter(gave).map(|pair| pair[1]).collect();
            assert!(gifts.len() <= usize::from(well.is_ready(before.state())));
            assert_eq!(
                usize::from(well.gifts_left(before.state()) - well.gifts_left(after.state())),
                gifts.len()
            );
            for gift in gifts {
                let Event::Spawned { cell, piece } = gift else { panic!("{gift:?}") };
                assert_eq!(
                    (cell.column(), piece.text(well.is_random)),
                    (well.column, well.piece.text(well.is_random))
                );
                seen[0] += 1;
            }
        }
        let ticks =
            events.iter().filter(|event| matches!(event, Event::Mechanic(MechanicEvent::FuseTicked { .. })));
        let is_blown = after.state().blown_fuse().is_some();
        let burns = is_blown || !after.is_over();
        if !after.state().is_stuck {
            assert_eq!(ticks.count(), if burns { after.grid().lit_fuses().count() } else { 0 });
        }
        assert!(!is_blown || after.state().outcome == Outcome::Lost);
        seen[1] += usize::from(is_blown);
        seen[2] += usize::from(burns && !after.grid().fuses().is_empty());
    });
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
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
