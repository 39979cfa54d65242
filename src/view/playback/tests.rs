use super::*;
use crate::board::testing::{drawn_level, random_game, random_move, swap};
use crate::board::{Chance, Game, Level, RuleSet};
use crate::view::feel::Motion;

/// Plays random games, and calls `on_frame` for each frame of each turn.
fn watch(seeds: std::ops::Range<u32>, frames_a_second: f32, mut on_frame: impl FnMut(&Playback)) {
    for seed in seeds {
        let (mut game, mut chance) = (random_game(seed), Chance(seed));
        let mut playback = Playback::new(game.state());
        loop {
            while playback.is_busy() {
                playback.advance(1.0 / frames_a_second, &mut |_| {});
                on_frame(&playback);
            }
            let (shown, state) = (playback.shown(), game.state());
            assert_eq!((shown.grid, shown.score, shown.collected), (state.grid, state.score, state.collected), "seed {seed}");
            assert!(state.grid.cells().into_iter().all(|cell| playback.resting(cell).is_some()));
            let Some(swap) = random_move(&game, &mut chance) else { break };
            let mut events = Vec::new();
            game.play(swap, &mut events).unwrap();
            playback.show_turn(&events, Vec2::ZERO);
        }
    }
}

#[test]
fn playback_ends_on_the_rules_board_at_any_frame_rate() {
    for (frames_a_second, games) in [(5.0, 1_000), (60.0, 300), (240.0, 100)] {
        watch(0..games, frames_a_second, |_| {});
    }
}

#[test]
fn falling_pieces_never_run_into_each_other() {
    let mut slides_seen = 0;
    watch(0..120, 45.0, |playback| {
        let grid = &playback.shown.grid;
        let travel = |cell: Cell| playback.actors[cell.index()].travel;
        let position = |cell| if travel(cell) == Travel::Rest { spot(cell) } else { playback.pose(cell, Motion::Full).at };
        let is_waiting_outside = |cell| {
            let pose = playback.pose(cell, Motion::Full);
            pose.hidden_above.is_some_and(|row| pose.at.y <= f32::from(row) - 1.0)
        };
        let pieces: Vec<_> = (grid.cells() - grid.empty()).into_iter().filter(|&cell| !is_waiting_outside(cell)).map(|cell| (cell, position(cell))).collect();
        for &(cell, at) in pieces.iter().filter(|(cell, _)| travel(*cell).path().is_some()) {
            slides_seen += usize::from(at.x.fract() != 0.0);
            for &(other, other_at) in pieces.iter().filter(|(other, _)| *other != cell) {
                // A slide cuts the corner between two neighbours, which is why it squeezes.
                let room = if at.x.fract() == 0.0 && other_at.x.fract() == 0.0 { 0.999 } else { 0.499 };
                assert!((at - other_at).abs().max_element() >= room, "{cell} at {at}, {other} at {other_at} {grid:?}");
            }
        }
    });
    assert!(slides_seen > 100);
}

/// Seconds from the swap until the board is at rest.
fn time_of(picture: &str, played: &str) -> f32 {
    let level = Level { moves: Some(1), refill: crate::board::testing::colors("OPO"), ..drawn_level(&RuleSet::CLASSIC, picture) };
    let (mut game, mut events) = (Game::new(level.into(), 1), Vec::new());
    let mut playback = Playback::new(game.state());
    playback.skip();
    game.play(swap(played), &mut events).unwrap();
    playback.show_turn(&events, Vec2::ZERO);
    let frames = std::iter::repeat_with(|| {
        playback.advance(0.001, &mut |_| {});
        playback.is_busy()
    });
    frames.take_while(|&busy| busy).count() as f32 / 1_000.0
}

#[test]
fn a_plain_three_is_over_within_six_tenths_of_a_second_of_game_time() {
    let (across, down) = (time_of("GYB/YRG/RBR", "b2b3"), time_of("GYB/RBG/BRY/RGB", "a3b3"));
    println!("figure: plain three across {across} s, down {down} s");
    assert!(across > feel::SWAP + feel::FLASH && across < down && down <= 0.6, "{across} {down}");
}
