//! Playing the board of someone's replay.

use super::*;
use crate::session::testing::{name, play_on};
use crate::words;

fn link_to(recorded: &Session) -> Request {
    Request { replay: recorded.code(), ..Request::default() }
}

fn challenging(recorded: &Session) -> Player {
    let mut player = Player::launch(&link_to(recorded), Save::default());
    player.press("Play this board");
    player
}

fn recorded(game: &str, seed: u32, moves: usize) -> Session {
    play_on(Session::named(name(game), seed), moves)
}

#[test]
fn a_pasted_replay_keeps_its_place_through_a_reload_and_a_linked_one_leaves_the_next_launch_alone() {
    let recorded = recorded("classic", 3, 9);
    let mut player = Player::on_title();
    player.send(Input::Paste(recorded.code().unwrap()));
    player.wait_until(|player| player.moves() == 2);
    let again = player.relaunch(&Request::default());
    assert_eq!((again.screen(), again.game()), ("replay", player.game()));

    let mut linked = Player::launch(&link_to(&recorded), Save::default());
    linked.wait_until(|player| player.moves() == 2);
    assert_eq!(linked.relaunch(&Request::default()).screen(), "title");
}

#[test]
fn a_challenge_outlives_a_reload_the_menu_and_its_link() {
    let recorded = recorded("classic", 3, 9);
    let mut player = challenging(&recorded);
    player.make_moves(2);
    let session = player.session().clone();
    assert_eq!(session.rival.map(|rival| rival.score), Some(recorded.score()));
    assert_eq!(player.relaunch(&Request::default()).session(), &session);
    player.press_all(&["Pause", "Menu", "Continue challenge"]);
    assert_eq!(player.session(), &session);
    for (answer, moves) in [("Continue", 2), ("Start over", 0)] {
        let mut again = player.relaunch(&link_to(&recorded));
        again.press_all(&["Play this board", answer]);
        assert_eq!((again.moves(), again.session().rival), (moves, session.rival));
    }
}

#[test]
fn the_result_says_who_won_and_by_how_much() {
    let mut headings = Vec::new();
    for (game, seed, moves) in
        [("classic", 3, 5), ("cascade", 3, 30), ("cascade", 4, 30), ("zen", 3, 6), ("zen", 4, 6)]
    {
        for copies in [false, true] {
            let recorded = recorded(game, seed, moves);
            let mut player = challenging(&recorded);
            player.settle();
            while !player.session().has_ended() {
                let copied = recorded.log().moves.get(player.moves() as usize).filter(|_| copies).copied();
                player.swipe_move(copied.or(player.game().legal_moves().iter().next()).unwrap());
                player.settle();
            }
            player.wait_until(|player| player.screen() == "result");
            let margin = words::Grouped(player.session().score().abs_diff(recorded.score()));
            let verdict = match player.session().score().cmp(&recorded.score()) {
                std::cmp::Ordering::Greater => format!("You beat the replay! You win by {margin} points."),
                std::cmp::Ordering::Equal => "A tie!".into(),
                std::cmp::Ordering::Less => format!("The replay wins. You lose by {margin} points."),
            };
            let text = player.page_text();
            assert!(
                text.starts_with(&verdict) && text.contains("to beat") && !text.contains("short"),
                "{text}"
            );
            assert_eq!(player.stored().records, Save::default().records);
            headings.push(verdict[..5].to_owned());
        }
    }
    headings.sort();
    headings.dedup();
    assert_eq!(headings, ["A tie", "The r", "You b"]);
}

#[test]
fn a_zen_challenge_has_the_replay_s_moves_and_can_be_played_on() {
    let mut player = challenging(&recorded("zen", 3, 4));
    assert!(!player.labels().contains(&"Undo"));
    player.make_moves(1);
    assert_eq!(player.view().hud.moves(), 3, "they count down");
    player.make_moves(3);
    player.wait_until(|player| player.screen() == "result");
    player.wait(0.8);
    player.press("Keep playing");
    player.wait(0.5);
    player.make_moves(2);
    assert_eq!((player.screen(), player.moves()), ("game", 6));
    assert_eq!(player.view().hud.moves(), 6, "with no limit they count up again");
}

#[test]
fn only_today_s_daily_on_its_own_seed_counts() {
    for (game, seed, counts) in [
        ("daily:2026-12-25", 20_261_225, true),
        ("daily:2026-12-25", 1, false),
        ("daily:2026-12-24", 20_261_224, false),
    ] {
        let mut player = challenging(&recorded(game, seed, 99));
        assert_eq!(player.toast().contains("does not count"), !counts);
        player.play_out(Skill::Random);
        assert_eq!(player.stored().records.get(name(game)).best > 0, counts, "{game} {seed}");
    }
    let mut linked = Player::launch(&request("daily:2026-12-25", ""), Save::default());
    assert!(linked.toast().contains("does not count"));
    linked.play_out(Skill::Random);
    assert_eq!(linked.stored().records, Save::default().records);
}

#[test]
fn today_s_unfinished_daily_is_not_wiped_by_a_friend_s() {
    let mut player = Player::on_title();
    player.press_all(&["Daily", "Play"]);
    player.make_moves(3);
    let recorded = recorded("daily:2026-12-25", 20_261_225, 99);
    let mut linked = player.relaunch(&link_to(&recorded));
    linked.press_all(&["Play this board", "Continue"]);
    assert_eq!(
        (linked.game(), linked.session().rival.map(|rival| rival.score)),
        (player.game(), Some(recorded.score()))
    );
}

#[test]
fn a_replay_s_last_card_is_not_the_viewer_s_result() {
    let mut winner = Player::in_game("journey:1", "1");
    winner.play_out(Skill::Expert);
    let mut save = Save::default();
    save.records.skip(Journey, 1);
    let mut viewer = Player::launch(&link_to(winner.session()), save.clone());
    viewer.wait_until(|viewer| viewer.screen() == "result");
    let text = viewer.page_text();
    assert!(
        text.starts_with("End of replay") && !text.contains("complete") && !text.contains("best"),
        "{text}"
    );
    assert_eq!(viewer.stored().records.get(Journey.game(1)).stars, 0);
}
