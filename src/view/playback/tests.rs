use super::*;
use crate::board::Chance;
use crate::board::testing::{random_game, random_move};
use crate::view::feel::Motion;
use crate::view::pose::{Gateway, Pose};

/// Plays random games, and calls `on_frame` for each frame of each turn.
fn watch(seeds: impl Iterator<Item = u32>, frames_a_second: f32, mut on_frame: impl FnMut(&Playback)) {
    for seed in seeds {
        let mut game = random_game(seed);
        let mut chance = Chance(seed);
        let mut playback = Playback::new(&game);
        loop {
            while playback.is_busy() {
                playback.advance(1.0 / frames_a_second, &mut |_| {});
                on_frame(&playback);
            }
            let shown = playback.shown();
            let state = game.state();
            assert_eq!(
                (shown.grid, shown.score, shown.collected, shown.tallies, shown.wells),
                (state.grid, state.score, state.collected, state.tallies, state.wells),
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

/// The pose of each piece that can be seen, and whether it is falling or riding. One in a gateway is in two places.
fn pieces_in_sight(playback: &Playback) -> Vec<(Cell, Pose, bool)> {
    let grid = &playback.shown.grid;
    let mut pieces = Vec::new();
    for cell in grid.cells() - grid.empty() {
        let travel = playback.actors[cell.index()].travel;
        let pose =
            if travel == Travel::Rest { Pose::resting(cell) } else { playback.pose(cell, Motion::Full) };
        let is_moving = matches!(travel, Travel::Fall(_) | Travel::Ride { .. });
        if let Some(gateway) = pose.gateway {
            pieces.push((
                cell,
                Pose {
                    at: gateway.behind(pose.at),
                    gateway: Some(Gateway { to: gateway.from, ..gateway }),
                    ..pose
                },
                is_moving,
            ));
        }
        pieces.push((cell, pose, is_moving));
    }
    pieces
}

/// The part of a piece's square that is not cut off, as its least and greatest corners.
fn seen(pose: Pose, side: f32) -> (Vec2, Vec2) {
    let mut low = pose.at - side / 2.0;
    let mut high = pose.at + side / 2.0;
    if let Some(gateway) = pose.gateway {
        low = low.max(spot(gateway.to) - 0.5);
        high = high.min(spot(gateway.to) + 0.5);
    }
    low.y = low.y.max(pose.hidden_above.map_or(f32::MIN, |row| f32::from(row) - 0.5));
    (low, high)
}

#[test]
fn falling_and_riding_pieces_never_run_into_each_other() {
    let mut slides = 0;
    let mut portals = 0;
    let mut bends = 0;
    let mut wraps = 0;
    watch(0..160, 45.0, |playback| {
        let pieces = pieces_in_sight(playback);
        for &(cell, pose, _) in pieces.iter().filter(|(.., is_moving)| *is_moving) {
            let is_riding = playback.belts_moving() > 0.0;
            slides += usize::from(!is_riding && pose.at.x.fract() != 0.0);
            bends += usize::from(is_riding && pose.scale != Vec2::ONE);
            *(if is_riding { &mut wraps } else { &mut portals }) += usize::from(pose.gateway.is_some());
            for &(other, other_pose, _) in pieces.iter().filter(|(other, ..)| *other != cell) {
                // A slide or a bend cuts the corner between two neighbours, which is why it squeezes.
                let side =
                    if pose.scale == Vec2::ONE && other_pose.scale == Vec2::ONE { 0.999 } else { 0.499 };
                let [one, another] = [pose, other_pose].map(|pose| seen(pose, side));
                let shared = one.1.min(another.1) - one.0.max(another.0);
                assert!(
                    shared.min_element() <= 0.0,
                    "{cell} {pose:?}, {other} {other_pose:?} {:?}",
                    playback.shown.grid
                );
            }
        }
    });
    assert!(
        [slides, portals, bends, wraps].iter().all(|&seen| seen > 100),
        "{slides} {portals} {bends} {wraps}"
    );
}

#[test]
fn a_firefly_strikes_only_after_its_flight_and_a_win_swells_the_specials_before_it_fires_them() {
    let mut flights = 0;
    let mut last_blasts = 0;
    for seed in (1..600).step_by(2) {
        let mut game = random_game(seed);
        let mut chance = Chance(seed);
        let mut playback = Playback::new(&game);
        playback.skip();
        while let Some(swap) = random_move(&game, &mut chance) {
            let mut events = Vec::new();
            game.play(swap, &mut events).unwrap();
            playback.show_turn(&events, Vec2::ZERO);
            let mut in_the_air = Vec::new();
            let mut swollen = Mask::EMPTY;
            while playback.is_busy() {
                playback.advance(1.0, &mut |cue| match cue {
                    Cue::Flew(flight) => in_the_air.push(flight.to),
                    Cue::Alighted(cell) => {
                        in_the_air.remove(in_the_air.iter().position(|&to| to == cell).unwrap());
                        flights += 1;
                    }
                    Cue::StepBegan { .. } | Cue::Landed(_) => assert_eq!(in_the_air, [], "seed {seed}"),
                    Cue::LastBlast(specials) => {
                        swollen = specials;
                        last_blasts += 1;
                    }
                    Cue::Fired { cell, .. } => swollen.remove(cell),
                    _ => {}
                });
            }
            assert!(in_the_air.is_empty() && swollen.is_empty(), "seed {seed}");
        }
    }
    assert!(flights > 100 && last_blasts > 0, "{flights} {last_blasts}");
}
