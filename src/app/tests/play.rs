//! Fingers and keys on the board.

use super::*;
use crate::app::io::Haptic;
use crate::sound::Sound;

#[test]
fn swipe_tap_tap_and_keys_all_play_the_same_move() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.swipe("b1b2"),
        |player| {
            [Cell::new(0, 1), Cell::new(1, 1)].into_iter().for_each(|cell| player.tap(player.center(cell)))
        },
        |player| [Key::Right, Key::Confirm, Key::Down].into_iter().for_each(|key| player.key(key)),
    ];
    for way in ways {
        let mut player = Player::in_game("zen", "1");
        way(&mut player);
        assert_eq!(player.game().state().score, 160);
        player.settle();
        for effect in
            [Effect::Sound(Sound::Match(0)), Effect::Sound(Sound::Match(1)), Effect::Haptic(Haptic::Match)]
        {
            assert!(player.effects.contains(&effect), "{effect:?}");
        }
    }
}

#[test]
fn a_move_is_stored_before_it_is_shown() {
    let mut player = Player::in_game("zen", "1");
    player.swipe("b1b2");
    assert_eq!(player.view().playback.shown().score, 0);
    for request in [request("zen", "1"), request("zen", ""), request("", "")] {
        assert_eq!(player.relaunch(&request).game(), player.game());
    }
    assert_eq!(player.relaunch(&request("zen", "2")).moves(), 0);
}

#[test]
fn a_refused_swap_is_shown_and_costs_nothing() {
    let mut player = Player::in_file(TWO_MATCHES);
    let before = player.game().clone();
    player.swipe("a5b5");
    assert!(player.is_busy());
    player.settle();
    assert_eq!(player.game(), &before);
    assert!(player.effects.contains(&Effect::Sound(Sound::Refuse)));
}

#[test]
fn a_swipe_on_resting_gems_during_a_turn_is_kept() {
    let mut player = Player::in_file(TWO_MATCHES);
    player.swipe("b1b2");
    player.swipe("a5b5");
    player.swipe("e4e5");
    assert_eq!(player.moves(), 1);
    player.settle();
    assert_eq!(player.moves(), 2);
}

#[test]
fn a_kept_swipe_is_dropped_when_either_gem_has_moved() {
    let mut player = Player::in_file(TWO_MATCHES);
    player.swipe("e4e5");
    // These two lie above the match, so they are at rest now but are about to fall.
    player.swipe("d1e1");
    player.settle();
    assert_eq!(player.moves(), 1);
    assert!(!player.effects.contains(&Effect::Sound(Sound::Refuse)), "it was tried on other gems");
}

#[test]
fn a_selection_does_not_pass_to_the_gem_that_falls_in() {
    let mut player = Player::in_file(TWO_MATCHES);
    player.swipe("e4e5");
    player.tap(player.center(Cell::new(0, 3)));
    assert!(player.play().selected().is_some());
    player.settle();
    assert_eq!(player.play().selected(), None);
}

#[test]
fn a_second_finger_and_a_cancelled_touch_do_nothing() {
    let mut player = Player::in_file(TWO_MATCHES);
    let from = player.center(Cell::new(0, 1));
    let to = player.center(Cell::new(1, 1));
    player.touch(Phase::Down, from);
    for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        player.send(Input::Pointer(Pointer { id: PointerId::Finger(2), phase, at }));
    }
    player.touch(Phase::Cancel, from);
    player.touch(Phase::Up, to);
    assert_eq!((player.moves(), player.play().selected()), (0, None));
}

#[test]
fn escape_lets_go_before_it_pauses() {
    let mut player = Player::in_game("zen", "1");
    player.key(Key::Confirm);
    let seen = [Key::Escape; 3].map(|key| {
        player.key(key);
        (player.screen(), player.play().selected())
    });
    assert_eq!(seen, [("game", None), ("pause", None), ("game", None)]);
}

#[test]
fn hints_are_legal_and_leave_the_game_alone() {
    let mut player = Player::in_game("ladder:3", "5");
    let before = player.game().clone();
    player.wait(5.0);
    assert_eq!(player.play().hint(), None);
    player.wait(1.5);
    assert_eq!(player.play().hint().map(|hint| hint.swap), crate::bot::simplest(&before));
    player.press("Hint");
    player.wait_until(|player| player.play().hint().is_some_and(|hint| hint.has_hand));
    assert_eq!(
        player.play().hint().map(|hint| hint.swap),
        crate::bot::Search::new(&before).advance(u32::MAX)
    );
    assert_eq!(player.game(), &before);
}

#[test]
fn the_hand_teaches_until_the_player_goes_their_own_way() {
    for follows in [true, false] {
        let mut player = Player::in_game("journey:1", "1");
        let lesson = player.game().level().hand.clone();
        assert_eq!(player.play().hint().map(|hint| hint.swap), Some(lesson[0]));
        let other = player
            .game()
            .legal_moves()
            .iter()
            .find(|&swap| swap != lesson[0] && swap != lesson[0].reversed());
        player.swipe_move(if follows { lesson[0].reversed() } else { other.unwrap() });
        player.settle();
        assert_eq!(player.play().hint().map(|hint| hint.swap), follows.then(|| lesson[1]));
    }
}

#[test]
fn a_tap_skips_the_finale_and_the_result_card_ignores_early_taps() {
    let mut player = Player::in_file(&TWO_MATCHES.replacen('{', r#"{"goals": {"collect": {"R": 3}},"#, 1));
    player.swipe("b1b2");
    player.wait(1.0);
    assert!(player.is_busy());
    player.tap(vec2(5.0, 5.0));
    assert!(!player.is_busy());
    assert_eq!(player.view().playback.shown().grid, *player.game().grid());

    player.wait_until(|player| player.screen() == "result");
    player.wait(0.6);
    player.key(Key::Confirm);
    player.press("Play again");
    assert_eq!(player.screen(), "result");
    player.wait(0.15);
    player.press("Play again");
    assert_eq!((player.screen(), player.moves()), ("game", 0));
}

#[test]
fn the_game_says_when_a_goal_can_no_longer_be_met() {
    // Only the line could have reached the ice, and this match fires it along the wrong row.
    let level = r#"{"rules": "classic", "goals": {"clear": ["ice"]}, "board": ["G R B Y # B~", "R Y R- G # #", "B G Y B # #"]}"#;
    let mut player = Player::in_file(level);
    player.swipe("b1b2");
    player.settle();
    assert!(player.last_said().contains("The ice can no longer be reached"), "{}", player.last_said());
}

#[test]
fn script_calls_take_effect_at_once_and_name_their_faults() {
    let mut player = Player::on_title();
    assert_eq!(player.call("observe", "[]")["screen"], "title");
    player.call("setState", r#"[{"level": "zen", "seed": 1}]"#);
    assert_eq!(player.call("act", r#"[{"action": "swap", "from": [0, 1], "to": [1, 1]}]"#)["legal"], true);
    assert_eq!(player.call("act", r#"[{"action": "swap", "from": [0, 0], "to": [-1, 0]}]"#)["legal"], false);
    let seen = player.call("observe", "[]");
    assert_eq!((&seen["score"], &seen["busy"], &seen["moves"]), (&160.into(), &true.into(), &1.into()));
    player.call("setState", r#"[{"level": {"board": ["...", "...", "...", "..."]}}]"#);
    player.call("setState", r#"[{"seed": 4294967295}]"#);
    assert_eq!((player.game().grid().rows(), player.session().seed), (4, u32::MAX));
    assert_eq!(
        (player.call("hasMove", "[]"), player.call("findMatches", "[]")),
        (true.into(), serde_json::json!([]))
    );

    let faults = [
        ("setState", r#"[{"level": "zem"}]"#, "zem"),
        ("setState", r#"[{"seed": -1}]"#, "4294967295"),
        ("setState", r#"[{"level": {"movs": 3}}]"#, "moves"),
        ("setState", "[3]", "{level, seed}"),
        ("act", r#"[{"action": "swap", "from": [0], "to": [1, 1]}]"#, "`from`"),
        ("act", "[]", "swap"),
        ("cellCenter", "[9, 0]", "4 rows"),
    ];
    for (call, arguments, cause) in faults {
        let message = player.app.script(call, arguments).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_finger_may_wait_for_a_gem_to_land_but_not_swipe_it_in_flight() {
    for waits in [true, false] {
        let mut player = Player::in_file(TWO_MATCHES);
        let from = player.center(Cell::new(0, 1));
        let to = player.center(Cell::new(0, 2));
        player.swipe("b1b2");
        player.wait_until(|player| {
            let playback = &player.view().playback;
            let cell = Cell::new(0, 1);
            playback.is_falling(cell) && playback.pose(cell, feel::Motion::Full).at.distance(spot(cell)) < 0.4
        });
        player.touch(Phase::Down, from);
        if waits {
            player.settle();
        }
        player.touch(Phase::Move, to);
        player.settle();
        player.touch(Phase::Up, to);
        // The swap makes no match, so its refusal shows that it was tried.
        assert_eq!(player.effects.contains(&Effect::Sound(Sound::Refuse)), waits);
    }
}

#[test]
fn pausing_a_decided_game_shows_its_result() {
    let mut player = Player::in_file(&TWO_MATCHES.replacen('{', r#"{"moves": 1,"#, 1));
    player.swipe("b1b2");
    player.press("Pause");
    assert_eq!((player.screen(), player.view().playback.shown().score), ("result", 30));
}

#[test]
fn a_games_title_and_tip_follow_a_change_of_language() {
    use crate::words::{self, Language};
    let mut player = Player::in_game("journey:2", "1");
    let english = words::opening_line(player.session());
    player.key(Key::Pause);
    assert!(words::speak(Language::Russian, Language::Russian.packed()));
    player.key(Key::Pause);
    let tip = words::opening_line(player.session());
    let said = player.last_said();
    assert!(
        tip != english && said.contains(&tip) && said.contains(&words::title(player.session())),
        "{said}"
    );
}
