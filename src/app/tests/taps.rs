//! Careless fingers: double taps, touches on a moving board, and a second thumb.

use super::*;
use crate::sound::Sound;

#[test]
fn the_second_tap_of_a_double_tap_never_acts_on_what_the_first_opened() {
    let mut save = Save::default();
    save.records.skip(Journey, 1);
    let screens: [&[&str]; 9] = [
        &[],
        &["How to play"],
        &["Settings"],
        &["Settings", "Language"],
        &["Journey"],
        &["Journey", "Level 2"],
        &["Ladder"],
        &["Ladder", "Pause"],
        &["Ladder", "Pause", "Restart"],
    ];
    let mut tried = 0;
    for (path, size) in screens
        .into_iter()
        .flat_map(|path| [(320.0, 480.0), (390.0, 844.0), (844.0, 390.0)].map(|size| (path, size)))
    {
        let open = || {
            let mut player = Player::launch(&Request::default(), save.clone());
            player.send(Input::Resized(Viewport::plain(size.0, size.1)));
            player.press_all(path);
            player.wait(1.0);
            player
        };
        let safe = open().app.context.host.viewport.safe;
        for at in
            open().labels().into_iter().map(|label| open().button(label)).filter(|&at| safe.contains(at))
        {
            let mut player = open();
            let shown = |player: &Player| player.app.screens.pages_shown();
            let before = shown(&player);
            player.tap(at);
            player.wait(0.15);
            if shown(&player) == before {
                continue;
            }
            let after_one = (shown(&player), player.stored(), player.effects.len());
            player.tap(at + 6.0);
            assert_eq!((shown(&player), player.stored(), player.effects.len()), after_one, "{path:?} {at}");
            tried += 1;
        }
    }
    assert!(tried > 60, "{tried}");
}

#[test]
fn a_deliberate_second_tap_counts() {
    for (seconds, label, screen) in [(0.15, "Keep playing", "pause"), (0.5, "Restart", "game")] {
        let mut player = Player::in_game("zen", "1");
        player.press_all(&["Pause", "Restart"]);
        player.wait(seconds);
        player.tap(player.button(label) + vec2(100.0, -20.0));
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn a_swipe_never_moves_a_gem_that_was_not_under_the_finger() {
    let mut played = 0;
    for frames in 0..45 {
        for swipe_frames in [0, 20] {
            let mut player = Player::in_game("journey:1", "1");
            player.swipe("c4c3");
            player.wait(frames as f32 * FRAME);
            let touched = Cell::new(1, 3);
            let pose = |player: &Player| player.view().playback.pose(touched, feel::Motion::Full);
            // The piece that ends the turn in this cell is the only one that a swipe from it may move.
            let is_under_finger = pose(&player).at.distance(spot(touched)) < 0.5
                && player.view().playback.shown().grid.piece(touched) == player.game().grid().piece(touched);
            let from = player.center(touched);
            let to = player.center(Cell::new(0, 3));
            player.touch(Phase::Down, from);
            player.wait(swipe_frames as f32 * FRAME);
            player.touch(Phase::Move, to);
            player.touch(Phase::Up, to);
            player.settle();
            let was_tried = player.moves() == 2 || player.effects.contains(&Effect::Sound(Sound::Refuse));
            assert!(is_under_finger || !was_tried, "after {frames} frames");
            played += u32::from(was_tried);
        }
    }
    assert!((10..80).contains(&played), "{played}");
}

#[test]
fn a_legal_kept_swipe_outlasts_a_later_one_that_is_illegal_or_falls_away() {
    for (first, legal, later) in [("b1b2", "e4e5", "a5b5"), ("e4e5", "b1b2", "d1e1")] {
        let mut player = Player::in_file(TWO_MATCHES);
        [first, legal, later].into_iter().for_each(|swipe| player.swipe(swipe));
        player.settle();
        assert_eq!(player.session().log().moves, [swap(first), swap(legal)]);
    }
}

#[test]
fn a_thumb_that_rests_after_its_swipe_does_not_hold_up_the_other() {
    let mut player = Player::in_file(TWO_MATCHES);
    for (id, text) in [(FINGER, "b1b2"), (PointerId::Finger(2), "e4e5")] {
        for (phase, cell) in [(Phase::Down, swap(text).from), (Phase::Move, swap(text).to)] {
            player.send(Input::Pointer(Pointer { id, phase, at: player.center(cell) }));
        }
    }
    player.settle();
    assert_eq!(player.moves(), 2);
}

#[test]
fn a_hint_that_is_asked_for_while_a_swipe_waits_comes_after_it() {
    let mut player = Player::in_file(TWO_MATCHES);
    player.swipe("b1b2");
    player.swipe("e4e5");
    player.press("Hint");
    player.settle();
    player.wait(1.0);
    assert_eq!(player.moves(), 2);
    assert_eq!(
        player.play().hint().map(|hint| hint.swap),
        crate::bot::Search::new(player.game()).advance(u32::MAX)
    );
}

#[test]
fn a_long_turn_speeds_up_and_a_tap_or_a_key_skips_it() {
    let level = format!(
        r#"{{"colors": "RBG", "moves": 20, "board": {:?}}}"#,
        [".".repeat(12); 1].map(|row| vec![row; 12])[0]
    );
    let skips: [fn(&mut Player); 4] = [
        |_| {},
        |player| player.tap(player.center(Cell::new(11, 0))),
        |player| player.tap(vec2(5.0, 300.0)),
        |player| player.key(Key::Confirm),
    ];
    for (index, skip) in skips.into_iter().enumerate() {
        let mut player = Player::in_file(&level);
        player.swipe("d10e10");
        player.wait(2.5);
        assert!(player.is_busy());
        skip(&mut player);
        let seconds = 2.5 + player.settle();
        assert!(if index == 0 { seconds < 8.0 } else { seconds == 2.5 }, "{seconds} s");
        assert_eq!((player.moves(), player.view().playback.shown().grid), (1, *player.game().grid()));
    }
}

#[test]
fn taps_in_one_place_leaf_through_all_of_help() {
    for (width, height) in [(320.0, 480.0), (390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)] {
        let mut player = Player::on_title();
        player.send(Input::Resized(Viewport::plain(width, height)));
        player.press("How to play");
        let next = player.button("Next");
        for _ in 0..7 {
            assert_eq!(player.screen(), "help");
            player.wait(0.5);
            player.tap(next);
        }
        assert_eq!(player.screen(), "title", "{width}x{height}");
    }
}
