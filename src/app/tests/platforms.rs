//! What the app asks of the machine under it, and what it makes of the answers.

use super::*;
use crate::app::io::Pace;
use crate::formats::envelope::Envelope;
use crate::save::{StorageRisk, Trouble};
use crate::words;

impl Player {
    fn times_asked(&self, effect: &Effect) -> usize {
        self.effects.iter().filter(|asked| *asked == effect).count()
    }
}

#[test]
fn copied_is_said_only_once_the_clipboard_has_taken_the_text() {
    let mut player = Player::on_title();
    player.press_all(&["Settings", "Export"]);
    assert_eq!(player.toast(), "");
    player.send(Input::Copied(false));
    assert_eq!(player.toast(), words::NOT_COPIED.text());
    player.press("Export");
    player.send(Input::Copied(true));
    assert_eq!(player.toast(), words::EXPORTED.text());
}

#[test]
fn a_game_goes_to_the_share_sheet_and_is_called_copied_only_where_there_is_none() {
    let mut player = Player::in_game("journey:1", "1");
    player.play_out(Skill::Casual);
    player.press("Share");
    assert_eq!(player.times_asked(&Effect::Share(player.last_copied())), 1);
    assert_eq!(player.toast(), "");
    player.send(Input::Copied(true));
    assert_eq!(player.toast(), words::SHARED.text());

    let mut friend = Player::in_game("zen", "1");
    friend.send(Input::Received("Look at this!".into()));
    assert_eq!(friend.screen(), "notice");
    friend.send(Input::Received(format!("Look at this! {}", player.last_copied())));
    assert_eq!(friend.screen(), "replay");
}

#[test]
fn after_a_minute_it_slows_to_a_stop_and_any_input_wakes_it() {
    for mut player in [Player::on_title(), Player::in_game("zen", "1")] {
        let mut speeds = Vec::new();
        while player.app.pace() != Pace::Still(None) {
            let before = player.app.ambient;
            player.update(&[], 0.1);
            speeds.push(player.app.ambient.since(before) / 0.1);
            assert!(speeds.len() < 620, "it never rests");
        }
        assert!(speeds.len() > 580 && speeds[500] > 0.999 && speeds[speeds.len() - 1] < 0.05, "{speeds:?}");
        assert!(speeds.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.05), "{speeds:?}");
        player.touch(Phase::Move, vec2(1.0, 1.0));
        assert_eq!(player.app.pace(), Pace::Full);
    }
}

#[test]
fn storage_is_protected_once_there_is_progress_and_a_risk_is_told_once_between_games() {
    let mut player = Player::on_title();
    player.press("Zen");
    player.make_moves(49);
    assert_eq!(player.times_asked(&Effect::ProtectStorage), 0);
    player.make_moves(2);
    assert_eq!(player.times_asked(&Effect::ProtectStorage), 1);

    player.send(Input::StorageAtRisk(StorageRisk::AfterAWeekAway));
    assert_eq!(player.screen(), "game");
    player.press_all(&["Pause", "Menu"]);
    assert!(player.page_text().contains("a week"), "{}", player.page_text());
    player.press("Export");
    assert_eq!(player.last_copied(), player.stored().export());
    player.press("OK");

    let mut later = Player::open(&request("zne", ""), player.storage.clone());
    later.press("OK");
    later.send(Input::StorageAtRisk(StorageRisk::InAnotherSite));
    assert_eq!(later.times_asked(&Effect::ProtectStorage), 1);
    assert_eq!(later.screen(), "title");
}

#[test]
fn a_newer_release_is_sought_for_what_this_one_cannot_open() {
    let reload = Effect::SeekNewerRelease(String::new());
    assert_eq!(Player::launch(&request("from-the-future", ""), Save::default()).times_asked(&reload), 1);

    let mut player = Player::on_title();
    player.send(Input::Paste("no code at all".into()));
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::SeekNewerRelease(_))));
    player.send(Input::SaveTrouble(Trouble::FromNewerVersion));
    assert_eq!(player.times_asked(&reload), 1);
    let [code, export] = ["G", "GEMSAVE"].map(|label| Envelope { label, version: b'9' }.wrap("0123456789"));
    for text in [code, export, "https://example.org/?level=from-the-future".into()] {
        player.send(Input::Paste(text.clone()));
        assert_eq!(player.times_asked(&Effect::SeekNewerRelease(text)), 1);
    }
}
