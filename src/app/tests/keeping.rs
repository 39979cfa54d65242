//! What a game leaves behind: recent games, practice, crowns, and Zen's undo.

use super::*;
use crate::catalog::GameName;
use crate::words;

#[test]
fn a_finished_game_can_be_watched_and_shared_later() {
    let mut player = Player::on_title();
    player.press("Cascade");
    player.play_out(Skill::Random);
    let session = player.session().clone();
    player.press_all(&["Menu", "Recent games"]);
    let mut later = player.relaunch(&Request::default());
    later.press_all(&["Cascade", "Share"]);
    assert!(later.last_copied().ends_with(&session.code().unwrap()));
    later.press_all(&["Watch", "Step", "Step"]);
    later.wait(0.1);
    let mut later = later.relaunch(&Request::default());
    assert_eq!((later.screen(), later.session().log().moves.len()), ("replay", 2));
    later.press("Play");
    later.wait_until(|later| later.screen() == "result");
    assert_eq!((later.game(), later.stored().finished().len()), (session.game(), 1));
    later.wait(1.0);
    later.press("Back");
    assert_eq!(later.screen(), "recent");
}

#[test]
fn the_same_board_is_practice_and_playing_again_is_not() {
    let mut player = Player::on_title();
    player.press("Cascade");
    let dealt = player.game().clone();
    player.play_out(Skill::Random);
    let records = player.stored().records;
    let mut again = player.relaunch(&Request::default());
    player.press("Same board");
    assert_eq!(player.game(), &dealt);
    player.play_out(Skill::Expert);
    assert!(
        player.session().score() > records.get(GameName::Cascade).best && player.stored().records == records
    );
    assert!(
        player.page_text().contains("Practice sets no records") && !player.page_text().contains("New best")
    );
    again.press_all(&["Recent games", "Cascade", "Same board"]);
    assert_eq!(again.game(), &dealt);
}

#[test]
fn an_uncounted_game_that_was_left_waits_in_the_recent_games() {
    let mut player = Player::in_game("classic", "4");
    player.make_moves(2);
    let session = player.session().clone();
    player.press_all(&["Pause", "Menu", "Recent games", "Classic"]);
    assert_eq!(player.session(), &session);
}

#[test]
fn only_the_hint_button_forfeits_the_crown_and_a_reload_does_not_win_it_back() {
    for uses_hint in [false, true] {
        let mut save = Save::default();
        save.put(&crate::session::testing::played("journey:1", 0));
        let mut player = Player::launch(&Request::default(), save);
        // The hand teaches, and then the idle nudge comes.
        player.make_moves(1);
        player.wait(7.0);
        assert!(player.play().hint().is_some());
        if uses_hint {
            player.press("Hint");
        }
        let mut player = player.relaunch(&Request::default());
        player.play_out(Skill::Expert);
        let record = player.stored().records.get(Journey.game(1));
        assert_eq!(
            (record.stars > 0, record.has_crown, record.is_best_hinted()),
            (true, !uses_hint, uses_hint)
        );
        let text = player.page_text();
        assert_eq!(
            [words::CROWN_EARNED.text(), words::HINTED.text()].map(|mark| text.contains(mark)),
            [!uses_hint, uses_hint]
        );
        player.press("Share");
        assert_eq!(player.last_copied().contains("with hints"), uses_hint);
    }
}

#[test]
fn zen_takes_moves_back_by_button_and_key_in_mid_turn_and_after_a_reload() {
    let mut player = Player::on_title();
    player.press("Zen");
    let mut positions = Vec::new();
    for _ in 0..60 {
        player.settle();
        positions.push(player.game().clone());
        player.swipe_move(player.game().legal_moves().iter().last().unwrap());
    }
    for (index, position) in positions.iter().enumerate().rev() {
        if index % 2 == 0 {
            player.press("Undo")
        } else {
            player.key(Key::Undo)
        }
        assert_eq!((player.game(), &player.view().playback.shown().grid), (position, position.grid()));
        if index % 7 == 0 {
            player = player.relaunch(&Request::default());
        }
    }
    player.press("Undo");
    assert_eq!((player.moves(), player.toast()), (0, words::NOTHING_TO_UNDO.text()));

    let mut classic = Player::in_game("classic", "1");
    classic.make_moves(1);
    classic.key(Key::Undo);
    assert!(classic.moves() == 1 && !classic.labels().contains(&"Undo"));
}
