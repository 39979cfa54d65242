use std::rc::Rc;

use super::*;
use crate::board::{Blocker, Cell, Color, Level, Piece, Special, Target};
use crate::bot::Skill;
use crate::bot::rating::Playout;
use crate::formats::level_file;

fn read(text: &str) -> Level {
    level_file::restore_file(text.as_bytes()).unwrap()
}

fn small() -> Level {
    read(r#"{"format": 2, "rules": "depths", "board": ["....", "....", "...."]}"#)
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
}

fn painted(level: &Level, strokes: &[(Brush, &str)], is_mirrored: bool) -> Level {
    strokes.iter().fold(level.clone(), |level, &(brush, names)| {
        let stroke = Stroke { brush, kit: Kit::default(), cells: &cells(names), is_mirrored };
        settled(stroke.painted_on(&level), &level).unwrap()
    })
}

fn picture(strokes: &[(Brush, &str)]) -> String {
    painted(&small(), strokes, false).layout.to_rows().join("/")
}

fn fixtures(level: &Level) -> String {
    let json = level_file::write(level);
    ["portals", "conveyors", "wells"].map(|key| json.get(key).to_string()).join(" ").replace('"', "")
}

fn appraised(level: &Level) -> Appraisal {
    let mut appraisal = Appraisal::new(&Rc::new(level.clone()), false);
    while appraisal.think() {}
    appraisal
}

const CRATE: Brush = Brush::Piece(Piece::Crate(1));
const HOLE: Brush = Brush::Piece(Piece::Hole);

#[test]
fn a_strokes_first_cell_decides_whether_it_adds_thickens_or_takes_away() {
    assert_eq!(picture(&[(Brush::Ice, "a1 b1"), (Brush::Ice, "b1 c1")]), ".~.~~.~~./..../....");
    assert_eq!(picture(&[(Brush::Ice, "a1"), (Brush::Ice, "a1 b1"), (Brush::Ice, "b1")]), ".~~.../..../....");
    assert_eq!(
        picture(&[(CRATE, "a1 b1 c1 d1"), (CRATE, "b1 c1 d1"), (CRATE, "c1 d1"), (CRATE, "d1")]),
        "XX2X3./..../...."
    );
    assert_eq!(picture(&[(HOLE, "a1 b1"), (CRATE, "c1"), (HOLE, "b1 c1")]), "#.X./..../....");
}

#[test]
fn layers_and_marks_keep_what_they_are_painted_on() {
    let bomb = Brush::Special(Special::Bomb);
    let strokes =
        [(Brush::Color(Color::Blue), "a1 c1"), (bomb, "a1 b1"), (Brush::Fuse, "c1 d1"), (Brush::Chain, "a1")];
    assert_eq!(picture(&strokes), "B@!.@B10.10/..../....");
    assert_eq!(
        picture(&[(bomb, "a1 b1"), (Brush::Color(Color::Green), "a1"), (bomb, "b1")]),
        "G@.../..../...."
    );
    // A hole takes no ice, and a crate no chain.
    let strokes =
        [(Brush::Ice, "a1 b1"), (Brush::Chain, "a1 b1"), (HOLE, "a1"), (CRATE, "b1"), (Brush::Ice, "a1")];
    assert_eq!(picture(&strokes), "#X~../..../....");
}

#[test]
fn every_brush_changes_an_open_board_and_the_eraser_takes_it_all_away() {
    for &brush in palette().concat().iter().filter(|&&brush| brush != Brush::Eraser) {
        let level = painted(&small(), &[(brush, "a1 b1")], true);
        assert_ne!(level, small(), "{brush:?}");
        assert_eq!(painted(&level, &[(Brush::Eraser, "a1 b1")], true), small(), "{brush:?}");
    }
}

#[test]
fn fixtures_follow_the_stroke_and_its_mirror() {
    let laid =
        painted(&small(), &[(Brush::Portal, "a3 a2 b2 b1"), (Brush::Conveyor, "a2 b2 b3 a3 b3")], true);
    assert_eq!(fixtures(&laid), "[a3 b1,d3 c1] [a2 b2 b3,d2 c2 c3] null");
    let lifted =
        painted(&laid, &[(Brush::Portal, "b1"), (Brush::Conveyor, "c2"), (Brush::Well, "a2")], false);
    assert_eq!(fixtures(&lifted), "[d3 c1] [a2 b2 b3] [{column:a,gives:K,every:3,count:4}]");
    assert_eq!(fixtures(&painted(&lifted, &[(HOLE, "b2 c1"), (Brush::Well, "a1")], false)), "null null null");
    // A belt that would cross its own mirror image ends where they meet.
    assert_eq!(fixtures(&painted(&small(), &[(Brush::Conveyor, "a1 b1 c1")], true)), "null [a1 c1] null");
}

#[test]
fn an_edit_takes_with_it_what_it_makes_meaningless() {
    let mut before = painted(&small(), &[(Brush::Ice, "d3"), (Brush::Portal, "d3 a1")], false);
    Goal::Target(Target::Clear(Blocker::Ice)).add_to(&mut before);
    before.refill = vec![Color::Red];
    assert_eq!(before.goals.score, None);

    let mut narrower = before.clone();
    Dial::Columns.set(0, &mut narrower, &mut Kit::default());
    let narrower = settled(narrower, &before).unwrap();
    assert_eq!(narrower, read(r#"{"format": 2, "rules": "depths", "board": ["...", "...", "..."]}"#));

    let mut two_colors = Level { colors: vec![Color::Red, Color::Blue, Color::Green], ..small() };
    toggle_color(&mut two_colors, Color::Red);
    assert_eq!(settled(two_colors, &small()), Err("colors: a level has 3 to 6 colours, not 2".into()));
}

#[test]
fn faults_name_their_cells() {
    let doubts = Doubts::of(&painted(&small(), &[(Brush::Color(Color::Red), "b2 c2 d2")], false));
    assert!(doubts.is_faulty);
    assert_eq!(Vec::from_iter(doubts.cells), cells("b2 c2 d2"));
    assert!(doubts.lines[0].starts_with("board, cell b2: the given 'R' gems already form a run"));
}

#[test]
fn the_gauge_shows_what_the_tool_would_rate() {
    let level = read(
        r#"{"moves": 4, "goals": {"collect": {"R": 9, "B": 1}}, "board": [".....", ".....", ".....", "....."]}"#,
    );
    let reading = appraised(&level).reading();
    let shared = Rc::new(level);
    let rate = |skill, games: u32| {
        let wins =
            (1..=games).filter_map(|seed| Playout::new(&shared, skill, seed).finish().ok()).count() as u32;
        Some((100 * wins + games / 2) / games)
    };
    assert_eq!([reading.casual, reading.expert], [rate(Skill::Casual, 400), rate(Skill::Expert, 60)]);
    assert!((5..95).contains(&reading.casual.unwrap()) && reading.is_final, "{reading:?}");
    assert_eq!(reading.hurdle, Some(Goal::Target(Target::Collect(Color::Red))));
}

#[test]
fn thick_ice_in_a_corner_is_hotter_than_thin_ice_in_the_middle() {
    let level = read(
        r#"{"moves": 6, "goals": {"clear": ["ice"]}, "board": [".....", ".....", "...~..", ".....", ".~~...."]}"#,
    );
    let mut appraisal = Appraisal::new(&Rc::new(level), false);
    while appraisal.reading().casual.is_none() {
        appraisal.think();
    }
    let heat = appraisal.heat();
    let [corner, middle, bare] = ["a5", "c3", "e1"].map(|name| heat[Cell::parse(name).unwrap().index()]);
    assert!(corner == 1.0 && middle > 0.0 && middle < 0.5 && bare == 0.0, "{corner} {middle} {bare}");
}

#[test]
fn tuning_brings_a_level_into_the_band_that_it_aims_at() {
    let level = read(r#"{"goals": {"collect": {"R": 14}}, "board": [".....", ".....", ".....", "....."]}"#);
    let tuned = |level: &Level, aim| {
        let mut tuning = Tuning::new(level, aim);
        while tuning.think() {}
        tuning.tuned()
    };
    for (aim, verdict) in Aim::ALL.into_iter().zip([Verdict::Easy, Verdict::Normal, Verdict::Hard]) {
        let tuned = tuned(&level, aim).unwrap();
        assert!(
            tuned.stars.is_some() && tuned.is_hard == (aim == Aim::Hard) && !Doubts::of(&tuned).is_faulty
        );
        let mut appraisal = Appraisal::of_games(Rc::new(tuned), 400, 0);
        while appraisal.think() {}
        assert_eq!(appraisal.reading().verdict, verdict);
    }
    let hopeless = read(r#"{"goals": {"collect": {"R": 9000}}, "board": ["...", "...", "..."]}"#);
    assert_eq!(tuned(&hopeless, Aim::Hard), None);
}

#[test]
fn a_puzzle_gets_its_par_or_is_shown_to_have_no_solution() {
    let verdict = |rows: &str| {
        let level = read(&format!(
            r#"{{"format": 2, "refill": "none", "goals": {{"clear": ["gems"]}}, "board": [{rows}]}}"#
        ));
        appraised(&level).reading().verdict
    };
    assert_eq!(verdict(r#""___", "RRB", "BBR""#), Verdict::Par(1));
    assert_eq!(verdict(r#""__G", "RRB", "BBR""#), Verdict::Unsolvable);

    let mut dealt = small();
    set_puzzle(&mut dealt, true);
    let dealt = settled(dealt, &small()).unwrap();
    assert!(dealt.goals.clear_gems && !Doubts::of(&dealt).is_faulty, "{dealt:?}");
}
