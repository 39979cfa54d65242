//! Two windows on one save, and storage that fails.

use super::*;
use crate::catalog::GameName;
use crate::sound::Volumes;
use crate::words;

fn two_windows(labels: &[&str], moves: u32) -> (Player, Player) {
    let mut first = Player::on_title();
    first.press_all(labels);
    first.make_moves(moves);
    let second = first.second_window(&Request::default());
    (first, second)
}

#[test]
fn a_stale_window_catches_up_when_it_is_touched_or_shown_and_says_so() {
    let ways: [fn(&mut Player); 4] = [
        |stale| stale.swipe_move(stale.game().legal_moves().iter().next().unwrap()),
        |stale| stale.key(Key::Confirm),
        |stale| stale.send(Input::Shown),
        |stale| stale.send(Input::Back),
    ];
    for way in ways {
        let (mut stale, mut other) = two_windows(&["Zen"], 2);
        other.make_moves(40);
        way(&mut stale);
        assert_eq!((stale.game(), stale.toast()), (other.game(), words::CAUGHT_UP.text()));
        assert_eq!(stale.stored().games.counted(GameName::Zen), Some(other.session()));
    }
}

#[test]
fn a_swipe_that_waits_is_not_played_over_another_window_s_move() {
    let mut first = Player::in_file(TWO_MATCHES);
    first.swipe("b1b2");
    first.swipe("e4e5");
    let mut second = first.second_window(&Request::default());
    second.make_moves(2);
    first.settle();
    assert_eq!([first.session(), first.stored().games.last_played().unwrap()], [second.session(); 2]);
}

#[test]
fn leaving_an_untouched_board_keeps_what_another_window_played_on_it() {
    let (mut stale, mut other) = two_windows(&["Cascade"], 0);
    other.make_moves(12);
    stale.press_all(&["Pause", "Menu", "Cascade"]);
    assert_eq!(stale.game(), other.game());
}

#[test]
fn a_stale_window_does_not_take_a_ladder_run_back_down() {
    for is_at_result in [false, true] {
        let mut stale = Player::on_title();
        stale.press("Ladder");
        stale.play_out(Skill::Expert);
        if !is_at_result {
            stale.press("Next rung");
        }
        let mut other = stale.second_window(&Request::default());
        if is_at_result {
            other.press("Ladder");
        }
        other.play_out(Skill::Expert);
        other.press("Next rung");
        other.play_out(Skill::Expert);
        stale.send(Input::Shown);
        stale.press(if is_at_result { "Next rung" } else { "Ladder" });
        assert_eq!((stale.name(), stale.stored().ladder_rung()), ("ladder:4".into(), 4));
    }
}

#[test]
fn a_question_is_not_answered_for_a_game_that_has_moved_on() {
    let (mut stale, mut other) = two_windows(&["Classic"], 1);
    stale.press_all(&["Pause", "Restart"]);
    other.make_moves(3);
    stale.press("Restart");
    assert_eq!((stale.screen(), stale.game()), ("pause", other.game()));
}

#[test]
fn playing_again_asks_before_it_replaces_another_window_s_game() {
    let mut first = Player::on_title();
    first.press("Cascade");
    first.play_out(Skill::Random);
    let mut second = first.second_window(&Request::default());
    second.press("Cascade");
    second.make_moves(3);
    first.press_all(&["Play again", "Continue"]);
    assert_eq!(first.game(), second.game());
}

#[test]
fn the_map_the_export_the_settings_and_the_volume_follow_another_window() {
    let mut stale = Player::on_title();
    stale.press("Settings");
    let mut other = stale.second_window(&Request::default());
    other.app.context.save.records.skip(Journey, 1);
    other.press("Settings");
    [Key::Down, Key::Left].into_iter().for_each(|key| other.key(key));
    stale.press("Export");
    assert_eq!(stale.last_copied(), other.stored().export());
    assert_eq!(stale.app.context.save.settings.music, 4);
    assert!(stale.effects.contains(&Effect::Volumes(Volumes { effects: 0.8, music: 0.4 })));
    stale.press_all(&["Close", "Journey", "Level 2"]);
    assert_eq!(stale.screen(), "intro");
}

#[test]
fn two_links_in_two_windows_leave_each_other_alone() {
    let mut zen = Player::in_game("zen", "1");
    zen.make_moves(2);
    let mut classic = zen.second_window(&request("classic", "1"));
    classic.make_moves(3);
    zen.make_moves(1);
    assert_eq!((zen.name(), zen.moves(), zen.toast()), ("zen".into(), 3, ""));
    assert_eq!(zen.relaunch(&request("classic", "1")).game(), classic.game());
}

#[test]
fn a_sign_lasts_while_nothing_is_saved_and_an_import_does_not_claim_to_be() {
    let mut progress = Save::default();
    progress.records.skip(Journey, 1);
    let mut player = Player::on_title();
    player.storage.0.borrow_mut().writes_left = Some(0);
    player.send(Input::Paste(progress.export()));
    assert_eq!(player.toast(), words::IMPORTED_BUT_NOT_SAVED.text());
    player.wait(30.0);
    player.press("Settings");
    assert!(player.call("observe", "[]")["saving"] == false && player.page_text().contains("cannot save"));

    player.storage.0.borrow_mut().writes_left = None;
    player.press("Shapes");
    assert_eq!(
        (player.call("observe", "[]")["saving"].as_bool(), player.toast()),
        (Some(true), words::SAVING_AGAIN.text())
    );
    assert_eq!(player.stored().records, progress.records);
}

#[test]
fn a_day_that_the_calendar_lacks_is_saved_as_the_nearest() {
    let mut player = Player::on_title();
    player.send(Input::Today(Date { year: 9999, month: 2, day: 29 }));
    player.press_all(&["Daily", "Play"]);
    player.play_out(Skill::Random);
    let (_, save, trouble) = player.storage.open();
    assert_eq!(
        (save.records.get(GameName::parse("daily:9999-02-28").unwrap()).best, trouble),
        (player.session().score(), None)
    );
}
