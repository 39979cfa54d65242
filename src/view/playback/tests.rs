use super::*;
use crate::board::Chance;
use crate::board::testing::{random_game, random_move};
use crate::view::feel::Motion;

/// Plays random games, and calls `on_frame` for each frame of each turn.
fn watch(seeds: impl Iterator<Item = u32>, frames_a_second: f32, mut on_frame: impl FnMut(&Playback)) {
    for seed in seeds {
        let mut game = random_game(seed);
        let mut chance = Chance(seed);
        let mut playback = Playback::new(game.state());
        loop {
            while playback.is_busy() {
                playback.advance(1.0 / frames_a_second, &mut |_| {});
                on_frame(&playback);
            }
            let shown = playback.shown();
            let state = game.state();
            assert_eq!(
                (shown.grid, shown.score, shown.collected),
                (state.grid, state.score, state.collected),
                "seed {seed}"
            );
            assert!(state.grid.cells().into_iter().all(|cell| playback.is_at_rest(cell)));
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
    watch((0..240).step_by(2), 45.0, |playback| {
        let grid = &playback.shown.grid;
        let travel = |cell: Cell| playback.actors[cell.index()].travel;
        let position = |cell| {
            if travel(cell) == Travel::Rest { spot(cell) } else { playback.pose(cell, Motion::Full).at }
        };
        let is_waiting_outside = |cell| {
            let pose = playback.pose(cell, Motion::Full);
            pose.hidden_above.is_some_and(|row| pose.at.y <= f32::from(row) - 1.0)
        };
        let pieces: Vec<_> = (grid.cells() - grid.empty())
            .into_iter()
            .filter(|&cell| !is_waiting_outside(cell))
            .map(|cell| (cell, position(cell)))
            .collect();
        for &(cell, at) in pieces.iter().filter(|(cell, _)| travel(*cell).path().is_some()) {
            slides_seen += usize::from(at.x.fract() != 0.0);
            for &(other, other_at) in pieces.iter().filter(|(other, _)| *other != cell) {
                // A slide cuts the corner between two neighbours, which is why it squeezes.
                let room = if at.x.fract() == 0.0 && other_at.x.fract() == 0.0 { 0.999 } else { 0.499 };
                assert!(
                    (at - other_at).abs().max_element() >= room,
                    "{cell} at {at}, {other} at {other_at} {grid:?}"
                );
            }
        }
    });
    assert!(slides_seen > 100);
}
