//! What a frame and a move cost. Times are game time, counted in frames, so they do not depend on the machine.

use super::*;
use crate::paint::Canvas;

/// The most allocations in any frame that has no move in it, over the busiest turn, a drag and the idle hint.
fn most_allocations_in_a_frame() -> u64 {
    let mut canvas = Canvas::new();
    let mut effects = Vec::with_capacity(64);
    let mut frame = |player: &mut Player, inputs: &[Input]| {
        let counted = allocation_counter::measure(|| {
            player.app.update(inputs, FRAME);
            player.app.take_effects(&mut effects);
            effects.clear();
            canvas.begin(vec2(390.0, 844.0), 3.0);
            player.app.draw(&mut canvas);
        });
        counted.count_total
    };
    let mut title = Player::on_title();
    let mut map = Player::on_map();
    let mut busy = Player::in_file(&two_rainbows());
    map.send(Input::Wheel(-3_000.0));
    busy.swipe("f6g6");
    let mut most = 0;
    for player in [&mut title, &mut map, &mut Player::in_grid(), &mut Player::in_puzzle(3), &mut busy] {
        most = (0..20 * 60).map(|_| frame(player, &[])).fold(most, u64::max);
    }
    assert!(busy.play().hint().is_some());
    let at = busy.center(Cell::new(3, 3));
    let drag = [(Phase::Down, at), (Phase::Move, at + 3.0), (Phase::Cancel, at)];
    drag.into_iter()
        .map(|(phase, at)| frame(&mut busy, &[Input::Pointer(Pointer { id: FINGER, phase, at })]))
        .fold(most, u64::max)
}

/// From the swap of a plain three until the next move can start. Three in a column take longest to refill.
fn seconds_to_next_move(is_swipe_waiting: bool) -> f32 {
    let level = r#"{"rules": "classic", "refill": "OPO", "board": [
        "G Y B Y G B", "R B G B Y G", "B R Y G B Y", "R G B Y R B", "Y B Y R G R"]}"#;
    let mut player = Player::in_file(level);
    player.swipe("b3a3");
    assert_eq!(player.game().state().cleared, 3);
    if is_swipe_waiting {
        player.swipe("e4e5");
    }
    player.wait_until(|player| player.moves() == 2 || !player.is_busy())
}

#[test]
fn a_frame_without_a_move_allocates_nothing() {
    assert_eq!(most_allocations_in_a_frame(), 0);
}

#[test]
fn a_plain_three_is_soon_over_and_sooner_when_a_swipe_waits() {
    let alone = seconds_to_next_move(false);
    let hurried = seconds_to_next_move(true);
    assert!(alone <= 0.6 && hurried <= 0.35, "{alone} s and {hurried} s");
}

#[test]
fn memory_does_not_grow_with_the_moves_played() {
    let mut player = Player::in_game("zen", "1");
    // The stored text gains a digit now and then, as the score does.
    player.storage.0.borrow_mut().is_blocked = true;
    player.effects.reserve(1_000);
    let mut play = |moves: u32| {
        let counted = allocation_counter::measure(|| {
            for _ in 0..moves {
                player.swipe_move(player.game().legal_moves().iter().last().unwrap());
                while player.is_busy() {
                    player.update(&[], 0.25);
                }
                player.effects.clear();
            }
        });
        counted.bytes_current
    };
    play(2_000);
    // The log fills and empties again every 101 moves.
    let grown = play(178 * 101);
    assert!(grown <= 0, "{grown} bytes");
}

#[test]
#[ignore = "prints figures for the benchmark"]
fn figures() {
    println!("figure: allocations_per_idle_frame = {}", most_allocations_in_a_frame());
    println!("figure: swap_to_next_move_seconds = {}", seconds_to_next_move(false));
    println!("figure: swap_to_next_move_waiting_seconds = {}", seconds_to_next_move(true));
}
