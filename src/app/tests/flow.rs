//! From screen to screen, and what is kept on the way.

use super::*;
use crate::app::par::DailyDeal;
use crate::board::Outcome;

#[test]
fn a_first_launch_leads_through_the_first_levels() {
    let mut player = Player::on_title();
    player.press("Journey");
    for number in 1..=3 {
        assert_eq!(player.name(), format!("journey:{number}"));
        player.play_out(Skill::Expert);
        assert!(player.stored().records.get(Journey.game(number)).stars >= 1);
        player.press("Next");
        assert_eq!(player.screen(), "map");
        player.wait_until(|player| player.screen() == "intro");
        player.press("Play");
    }
}

#[test]
fn journey_goes_back_to_an_unfinished_first_level() {
    let mut player = Player::on_title();
    player.press("Journey");
    player.make_moves(1);
    player.press_all(&["Pause", "Map", "Back"]);
    player.press("Journey");
    assert_eq!(player.name(), "journey:1");
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_locked_level_says_what_opens_it() {
    let mut player = Player::on_map();
    player.press("Level 3");
    assert_eq!((player.screen(), player.last_said()), ("map", "Win level 2 to open this one."));
}

#[test]
fn back_goes_up_one_screen_and_never_discards_a_game() {
    let mut player = Player::on_title();
    player.press("Classic");
    player.settle();
    player.swipe_move(player.game().legal_moves().iter().next().unwrap());
    let game = player.game().clone();
    player.send(Input::Back);
    player.press("Settings");
    let screens = [(); 2].map(|()| {
        player.send(Input::Back);
        player.screen()
    });
    assert_eq!(screens, ["pause", "title"]);
    assert!(!player.effects.contains(&Effect::Leave));
    player.send(Input::Back);
    assert!(player.effects.contains(&Effect::Leave));
    player.press("Classic");
    assert_eq!(player.game(), &game);
}

#[test]
fn restart_asks_first_and_deals_a_fresh_seed() {
    let mut player = Player::in_game("cascade", "1");
    for label in ["Pause", "Restart", "Keep playing", "Restart"] {
        player.press(label);
        assert_eq!(player.session().seed, 1);
    }
    player.press("Restart");
    assert_eq!((player.screen(), player.name()), ("game", "cascade".into()));
    assert_ne!(player.session().seed, 1);
}

#[test]
fn a_ladder_run_climbs_until_a_loss_and_records_its_best_rung() {
    let mut player = Player::on_title();
    player.press("Ladder");
    let mut rung = 1;
    loop {
        assert_eq!(player.name(), format!("ladder:{rung}"));
        player.play_out(if rung == 1 { Skill::Expert } else { Skill::Random });
        if player.game().state().outcome == Outcome::Lost {
            break;
        }
        player.press("Next rung");
        let dealt = player.game().clone();
        ["Pause", "Menu", "Ladder"].into_iter().for_each(|label| player.press(label));
        assert_eq!(player.game(), &dealt, "leaving must not redeal a rung");
        rung += 1;
    }
    assert!(rung > 1 && player.last_said().contains("points short"), "{}", player.last_said());
    assert_eq!(player.stored().records.best_rung(), rung);
    player.press("New run");
    assert_eq!(player.name(), "ladder:1");
}

#[test]
fn five_losses_offer_a_skip() {
    let hard = (11..60).rfind(|&level| Journey.game(level).level().is_hard).unwrap();
    let mut save = Save::default();
    (1..hard).for_each(|level| save.records.skip(Journey, level));
    let mut player = Player::launch(&Request::default(), save);
    for label in ["Journey", &format!("Level {hard}"), "Play"] {
        player.press(label);
    }
    for losses in 1..=5 {
        player.play_out(Skill::Random);
        assert_eq!(player.game().state().outcome, Outcome::Lost);
        assert_eq!(player.labels().contains(&"Skip this level"), losses == 5);
        player.press(if losses < 5 { "Retry" } else { "Skip this level" });
    }
    assert_eq!(player.stored().records.next_level(Journey), hard + 1);
}

#[test]
fn a_linked_game_unlocks_nothing_and_replaces_no_other_game() {
    let mut player = Player::on_title();
    player.press("Journey");
    player.settle();
    player.swipe_move(player.game().level().hand[0]);
    let mut linked = player.relaunch(&request("journey:1", "9"));
    linked.play_out(Skill::Expert);
    assert_eq!(linked.game().state().outcome, Outcome::Won);
    assert_eq!(linked.stored().records, Save::default().records);
    assert_eq!(linked.stored().games.counted(Journey.game(1)), Some(player.session()));
}

#[test]
fn the_daily_is_one_board_with_a_par_and_a_streak() {
    let mut player = Player::on_title();
    player.press("Daily");
    player.wait_until(|player| player.app.context.par.on(Some(DailyDeal::of_day(TODAY))).par.is_some());
    player.press("Play");
    let dealt = player.game().clone();
    assert_eq!(Player::in_game("daily:2026-12-25", "").game(), &dealt);
    assert_eq!(
        player.app.context.par.of(player.session()).par,
        crate::bot::Par::new(dealt.clone()).advance(u32::MAX)
    );
    player.play_out(Skill::Casual);
    assert!(player.last_said().contains("streak 1."), "{}", player.last_said());
    player.press("Play again");
    assert_eq!(player.game(), &dealt);
}

#[test]
fn a_shared_line_replays_the_game_and_offers_its_board() {
    let mut player = Player::in_game("classic", "3");
    let dealt = player.game().clone();
    player.play_out(Skill::Casual);
    player.press("Share");
    assert!(player.last_copied().contains("https://example.org/gemfall/?replay="));

    let mut friend = Player::on_title();
    friend.send(Input::Paste(player.last_copied()));
    friend.press("Pause");
    friend.wait(5.0);
    assert_eq!((friend.screen(), friend.moves()), ("replay", 0));
    friend.press("Step");
    friend.wait(5.0);
    assert_eq!(friend.moves(), 1);
    friend.press("Play");
    friend.wait_until(|friend| friend.screen() == "result");
    let mut stored = friend.stored();
    assert!(stored.bookmark.take().is_some(), "it keeps its place, and nothing else");
    assert_eq!((friend.game(), &stored), (player.game(), &Save::default()));
    friend.wait(0.8);
    friend.press("Play this board");
    assert_eq!((friend.screen(), friend.game()), ("game", &dealt));
    ["Pause", "Restart", "Restart"].into_iter().for_each(|label| friend.press(label));
    assert_eq!(
        (friend.game(), friend.session().rival.map(|rival| rival.score)),
        (&dealt, Some(player.game().state().score))
    );
}

#[test]
fn progress_moves_to_another_device() {
    let mut save = Save::default();
    save.records.skip(Journey, 1);
    let (mut here, mut there) = (Player::launch(&Request::default(), save), Player::on_title());
    ["Settings", "Export"].into_iter().for_each(|label| here.press(label));
    there.send(Input::Paste(here.last_copied()));
    assert_eq!(there.stored().records.next_level(Journey), 2);
}

#[test]
fn a_faulty_link_or_paste_gets_a_message() {
    for (request, cause) in [(request("zem", ""), "zem"), (request("zen", "-4"), "4294967295")] {
        let player = Player::launch(&request, Save::default());
        assert!(player.screen() == "notice" && player.last_said().contains(cause), "{}", player.last_said());
    }
    let mut player = Player::on_title();
    ["", "hello", "hello again"].into_iter().for_each(|text| player.send(Input::Paste(text.into())));
    player.press("OK");
    assert_eq!(player.screen(), "title");
}

#[test]
fn a_faulty_save_of_a_level_file_keeps_the_last_good_level() {
    let mut player = Player::in_file(TWO_MATCHES);
    let game = player.game().clone();
    player.send(Input::LevelFileChanged(Ok(r#"{"movs": 3}"#.into())));
    assert!(player.last_said().contains("mine.json") && player.game() == &game, "{}", player.last_said());
    player.send(Input::LevelFileChanged(Ok(r#"{"moves": 3}"#.into())));
    assert_eq!((player.screen(), player.game().moves_left()), ("game", Some(3)));
}

#[test]
fn the_map_scrolls_by_drag_wheel_and_keys() {
    let ways: [fn(&mut Player); 3] = [
        |player| {
            [(Phase::Down, 200.0), (Phase::Move, 700.0), (Phase::Up, 700.0)]
                .into_iter()
                .for_each(|(phase, y)| player.touch(phase, vec2(195.0, y)))
        },
        |player| player.send(Input::Wheel(-500.0)),
        |player| (0..9).for_each(|_| player.key(Key::Up)),
    ];
    for way in ways {
        let mut player = Player::on_map();
        let start = player.app.screens.top().controls.scroll();
        way(&mut player);
        player.wait(2.0);
        assert!(player.screen() == "map" && player.app.screens.top().controls.scroll() < start - 400.0);
    }
}

#[test]
fn an_unfinished_daily_is_not_lost_by_one_tap_or_by_midnight() {
    let mut player = Player::on_title();
    ["Daily", "Play"].into_iter().for_each(|label| player.press(label));
    player.settle();
    player.swipe_move(player.game().legal_moves().iter().next().unwrap());
    assert_eq!(player.game().level().star_scores(), None);
    let game = player.game().clone();
    ["Pause", "Menu", "Daily", "Start over", "Keep playing"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.press("Close");
    player.send(Input::Today(Date { year: 2026, month: 12, day: 26 }));
    ["Daily", "Finish Daily · 25 December"].into_iter().for_each(|label| player.press(label));
    assert_eq!(player.game(), &game);
}

#[test]
fn a_reload_during_the_last_turn_still_shows_the_result_once() {
    let mut player = Player::on_title();
    player.press("Cascade");
    while !player.game().is_over() {
        player.settle();
        player.swipe_move(player.game().legal_moves().iter().next().unwrap());
    }
    let mut reloaded = player.relaunch(&Request::default());
    reloaded.wait_until(|player| player.screen() == "result");
    assert_eq!((reloaded.game(), &reloaded.stored().records), (player.game(), &player.stored().records));
    assert!(reloaded.labels().contains(&"Share"));
    assert_eq!(reloaded.relaunch(&Request::default()).screen(), "title");
}

#[test]
fn a_level_file_stays_watched_after_a_restart() {
    let mut player = Player::in_file(TWO_MATCHES);
    ["Pause", "Restart", "Restart"].into_iter().for_each(|label| player.press(label));
    assert!(player.screen() == "game" && !player.effects.contains(&Effect::ForgetLaunch));
}

#[test]
fn an_empty_parameter_is_no_fault() {
    for (level, seed) in [(None, ""), (Some(""), "1"), (Some("zen"), "")] {
        let request =
            Request { level: level.map(String::from), seed: Some(seed.into()), ..Request::default() };
        assert_eq!(Player::launch(&request, Save::default()).name(), "zen");
    }
}
