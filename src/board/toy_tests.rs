//! The `depths` rules and their toys as pictures: each alone, and each pair that meets.

use std::rc::Rc;

use super::testing::swap;
use super::*;
use crate::formats::json::Json;
use crate::formats::level_file;

/// `fields` are those of a level file. Unless they say otherwise, nothing falls in and no goal is near.
fn start(picture: &str, fields: &str) -> Game {
    let rows = picture.replace('/', "', '");
    let unless = |name, field| if fields.contains(name) { "" } else { field };
    let refill = unless("refill", "refill: 'none',");
    let goals = unless("goals", "goals: {score: 999999},");
    let text = format!("{{rules: 'depths', colors: 'RBGYPO', board: ['{rows}'], {refill} {goals} {fields}}}");
    let game = Game::new(Rc::new(level_file::restore(&Json::parse(&text).unwrap()).unwrap()), 1);
    assert!(game.grid().matches(&RuleSet::DEPTHS).is_empty(), "{picture}");
    game
}

fn after(picture: &str, fields: &str, played: &str) -> (Game, Vec<Event>) {
    let mut game = start(picture, fields);
    let mut events = Vec::new();
    game.play(swap(played), &mut events).unwrap();
    (game, events)
}

/// One turn on three rows from column e on. Its move is made on a small board to their left.
fn after_a_move_elsewhere(picture: &str, fields: &str) -> (Game, String) {
    let rows = ["GRP#", "RBR#", "YPG#"].into_iter().zip(picture.split('/'));
    let rows: Vec<_> = rows.map(|(left, right)| format!("{left}{right}")).collect();
    let (game, _) = after(&rows.join("/"), fields, "b1b2");
    let rows = game.grid().to_rows();
    let right: Vec<_> = rows.iter().map(|row| row.split_once('#').unwrap().1).collect();
    (game, right.join("/"))
}

fn picture(game: &Game) -> String {
    game.grid().to_rows().join("/")
}

fn flights(events: &[Event]) -> Vec<String> {
    let flight = |event: &Event| match *event {
        Event::Flew { from, to, cargo, .. } => {
            Some(format!("{from}{to}{}", cargo.map(Special::mark).map(String::from).unwrap_or_default()))
        }
        _ => None,
    };
    events.iter().filter_map(flight).collect()
}

#[test]
fn squares_specials_and_boulders() {
    let cases = [
        ("a square forges a firefly", "RRG/RBR/GYB", "c2b2", "__G/_R^B/GYB"),
        ("so does one with a run of three", "RRG/RBR/YRB", "b3b2", "___/_R^G/YBB"),
        ("a run of four earns more", "RRGY/RBRR/YRBG", "b3b2", "____/_R-GY/YBBG"),
        ("a cascade's square forges at its corner", "BB_/GGR/BBG", "c3c2", "___/___/B^_R"),
        ("a swapped special fires where it lands", "GYP/R-BG/YPB", "a2a3", "___/GYP/YBG"),
        ("a rainbow and a boulder take the commonest colour", "GYG/*SB/YGP", "a2b2", "___/S_B/YYP"),
        ("a firefly hits its neighbours, then flies", "GYPB/R^BGY/YPBG/PGYB", "a2b2", "____/G_PB/Y_BY/PGYG"),
        ("a firefly breaks two boulders", "GSPS/R^BGY/YPBG/PGYB", "a2b2", "____/G_PY/Y_BG/PGYB"),
        ("a firefly carries a line", "GYPB/R^B-GY/YPBG/PGYB", "a2b2", "____/___B/G_PY/Y_BG"),
        ("a run leaves a boulder whole", "GRS/RBR/SPG", "b1b2", "___/GBS/SPG"),
        ("a boulder is swapped into a run", "GRP/RSR/YPG", "b2b1", "___/GSP/YPG"),
        ("a beam breaks a boulder, and ends", "____/R-___/GBSY", "a2a3", "____/____/G__Y"),
        ("a boulder shields a fuse", "____/R-___/GS~Y8B", "a2a3", "____/____/G_Y7B"),
        ("a chained boulder stops a beam too", "____/R-___/GS!YB", "a2a3", "____/____/GSYB"),
        ("a bomb reaches past a boulder", "GYPB/R@B@SY/YPBG", "a2b2", "____/____/____"),
        ("each of three beams ends alone", "GYPSB/R@B-GYP/YPBGY", "a2b2", "_____/_____/____B"),
        ("a fuse matches, and a rainbow takes one", "G5YG/*G9B/YR9P", "a2b2", "___/_YB/YR8P"),
    ];
    for (name, before, played, expected) in cases {
        assert_eq!(picture(&after(before, "", played).0), expected, "{name}");
    }
}

#[test]
fn portals_conveyors_and_fuses() {
    let portal = "portals: ['e3 f1']";
    let belt = "conveyors: ['e3 g3']";
    let cases = [
        ("a column falls through a portal", "R_/B_/G_", portal, "_R/_B/_G"),
        ("as far as there is room", "R_/BY/GP", portal, "_G/RY/BP"),
        ("nothing falls past an entry", "R_/__/G_", "portals: ['e1 f1']", "__/__/GR"),
        ("or into an exit from above", "_Y/__/R_", "portals: ['e3 f2']", "_Y/__/_R"),
        ("one portal feeds another", "R__/___/___", "portals: ['f3 g1', 'e3 f1']", "___/___/__R"),
        ("an entry is no floor for a key", "__/K_/_G", portal, "__/_K/_G"),
        ("a key is collected beyond it", "__/K_/__", portal, "__/__/__"),
        ("boulders and fuses go through", "S_/R8_/__", portal, "__/_S/_R7"),
        ("a crate shuts an exit, but not a slide", "R_/_X/B_", "portals: ['e3 f2']", "__/_X/BR"),
        ("nothing slides back before a portal", "XR/_B/_G", portal, "XR/_B/_G"),
        ("a belt wraps round", "___/___/RBG", belt, "___/___/GRB"),
        ("a loop turns", "__/RB/GY", "conveyors: ['e2 f2 f3 e3 e2']", "__/GR/YB"),
        ("a belt's run clears", "__B/RRG/GYR", "conveyors: ['g3 g1']", "___/__G/GYB"),
        ("a belt's square forges", "___/RRY/RBR", "conveyors: ['g3 f3']", "___/__Y/R^_B"),
        ("boulders and fuses ride, and ice stays", "___/___/S~R8G", belt, "___/___/G~SR7"),
        ("a belt takes a key to the floor", "__/K_/RB", "conveyors: ['e2 e3']", "__/__/RB"),
        ("a belt feeds a portal", "___/___/R__", "conveyors: ['e3 f3'], portals: ['f3 g1']", "___/___/__R"),
        ("a belt's run saves a fuse in time", "__B/R1RG/GYR", "conveyors: ['g3 g1']", "___/__G/GYB"),
        ("moss takes no hold on a belt", "___/M__/RBG", belt, "___/M__/GRB"),
        ("a chained fuse does not burn", "__/__/R8!B8", "", "__/__/R8!B7"),
    ];
    for (name, before, fields, expected) in cases {
        assert_eq!(after_a_move_elsewhere(before, fields).1, expected, "{name}");
    }
}

#[test]
fn a_fuse_at_zero_loses_unless_that_turn_wins() {
    let (lost, _) = after_a_move_elsewhere("_/_/B1", "");
    assert_eq!((lost.state().outcome, lost.state().blown_fuse()), (Outcome::Lost, Cell::parse("e3")));
    let (won, rest) = after_a_move_elsewhere("_/_/B1", "goals: {collect: {R: 3}}");
    assert_eq!((won.state().outcome, rest.as_str()), (Outcome::Won, "_/_/B1"));
}

#[test]
fn the_belts_move_after_the_last_move_but_not_after_a_win() {
    let fields = |goal| format!("conveyors: ['g3 g1'], moves: 1, goals: {{collect: {{R: {goal}}}}}");
    for (goal, expected) in [(6, "___/__G/GYB"), (3, "__B/RRG/GYR")] {
        let (game, rest) = after_a_move_elsewhere("__B/RRG/GYR", &fields(goal));
        assert_eq!((game.state().outcome, rest.as_str()), (Outcome::Won, expected));
    }
}

#[test]
fn a_firefly_flies_by_its_list() {
    let board = "R^ G B Y| K/G B Y P G/B Y~ P G9 B/X S M B! O";
    let well = "wells: [{column: 'c', gives: 'B@', every: 1, count: 1}]";
    let cases = [
        ("clear: ['fuses', 'boulders']", "d3"),
        ("clear: ['moss'], collect: {boulders: 1}", "b4"),
        ("clear: ['crates', 'moss']", "c4"),
        ("clear: ['chains', 'crates']", "a4"),
        ("clear: ['ice', 'chains']", "d4"),
        ("clear: ['keys', 'ice']", "b3"),
        ("clear: ['keys'], fire: {lines: 1}", "e2"),
        ("fire: {lines: 1}, collect: {P: 5}", "d1"),
        ("fire: {bombs: 1}, collect: {P: 5}", "c1"),
        ("collect: {O: 1, P: 5}", "c3"),
        ("score: 900", "b4"),
    ];
    let target = |board: &str, fields: &str| start(board, fields).firefly_target(Cell::new(0, 0));
    for (goals, expected) in cases {
        assert_eq!(target(board, &format!("goals: {{{goals}}}, {well}")), Cell::parse(expected), "{goals}");
    }
    assert_eq!(
        target(&board.replace('9', "3"), "goals: {clear: ['ice']}"),
        Cell::parse("d3"),
        "a short fuse"
    );
    assert_eq!(
        target(board, "goals: {clear: ['keys']}, portals: ['e1 c2']"),
        Cell::parse("c2"),
        "a key's portal"
    );
    assert_eq!(start(board, "").firefly_target(Cell::new(0, 3)), None);
}

#[test]
fn fireflies_combine_and_never_share_a_target() {
    let flown = |second: &str| {
        let board = format!("R^{second}GYP/GYPBG/PBGYB~/YG~PB~R");
        flights(&after(&board, "goals: {clear: ['ice']}", "a1b1").1)
    };
    assert_eq!(flown("B"), ["b1d4"]);
    assert_eq!(flown("B^"), ["b1d4", "b1b4", "b1e3"]);
    assert_eq!(flown("B|"), ["b1d4|"]);
    assert_eq!(flown("B@"), ["b1d4@"]);
    // Both red gems are fireflies now, and the second one's take-off has cracked d4 and e3.
    assert_eq!(flown("*"), ["b1b4", "e4c4"]);
}

#[test]
fn a_well_gives_when_ready_up_to_its_count() {
    let turn = |gives: &str, more: &str| {
        let well = format!("wells: [{{column: 'b', gives: '{gives}', every: 2, count: 2}}]");
        after("GRPB|/RBRY/YPGO", &format!("refill: 'OYO', moves: 9, {well}, {more}"), "b1b2").0
    };
    for (gives, top) in [("K", "OKYB|"), ("S", "OSYB|"), ("R^", "OR^YB|"), ("*", "O*YB|"), ("R6", "OR5YB|")] {
        let game = turn(gives, "");
        assert_eq!(picture(&game), format!("{top}/GBPY/YPGO"));
        assert_eq!(game.state().wells[1], WellState { given: 1, wait: 1 });
    }
    // The gap is at the far end of a portal.
    let well = "wells: [{column: 'e', gives: 'S', every: 1, count: 1}]";
    let (_, rest) =
        after_a_move_elsewhere("__/#Y|/#B", &format!("refill: 'OYOG', portals: ['e1 f1'], {well}"));
    assert_eq!(rest, "GS/#Y|/#B");
    // A belt's run makes the gap.
    let (_, rest) =
        after_a_move_elsewhere("YPB|/RRG/GYR", &format!("refill: 'OYOBO', conveyors: ['g3 g1'], {well}"));
    assert_eq!(rest, "SBO/YPG/GYB|");
}

#[test]
fn goals_count_pieces_collected_and_specials_fired() {
    let goals = "goals: {collect: {keys: 9, boulders: 9, fuses: 9}, fire: {fireflies: 9, lines: 9, bombs: 9, rainbows: 9}}";
    let (game, _) = after("GYPKO/R-B@Y8*G^/SPBSY", goals, "a2b2");
    assert_eq!(game.state().tallies, [1, 2, 1, 1, 1, 1, 1]);
}

#[test]
fn the_finale_fires_what_is_left_and_pays_for_every_spare_move() {
    let win = |moves: u32| {
        after(
            "GRPB|/RBRY/YPGO@!",
            &format!("refill: 'OYO', moves: {moves}, goals: {{collect: {{R: 3}}}}"),
            "b1b2",
        )
    };
    let (game, events) = win(1);
    assert!(events.contains(&Event::LastBlast { specials: Mask::of(Cell::new(0, 3)) }));
    assert!(game.state().score >= 30 + 20 + 50);
    for moves in [2, 41] {
        let (game, events) = win(moves);
        let mut depth = 0;
        let mut for_gems = 0;
        for event in events {
            if let Event::StepBegan { depth: now, .. } = event {
                depth = now;
            } else if let Event::Scored(step) = event {
                for_gems += RuleSet::DEPTHS.points(step.cleared, step.fired, depth);
            }
        }
        assert_eq!(game.state().score - for_gems, u64::from(moves - 1) * RuleSet::DEPTHS.points_a_spare_move);
    }
}
