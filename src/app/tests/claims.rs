//! The game says only what is so, and leaves no dead end.

use super::*;
use crate::board::Outcome;
use crate::catalog::GameName;
use crate::session::Purpose;
use crate::session::testing::{name, play_on, played};
use crate::view::feel::Motion;
use crate::words;

fn with_levels_skipped(count: u32) -> Save {
    let mut save = Save::default();
    (1..=count).for_each(|level| save.records.skip(Journey, level));
    save
}

/// The expert's first win on this level.
fn won(number: u32) -> Session {
    let attempts = (1..).map(|seed| {
        let mut session = Session::named(Journey.game(number), seed).played_as(Purpose::Counted);
        while let Some(swap) = Bot::new(Skill::Expert, 1).choose(session.game()) {
            session.play(swap, &mut ()).unwrap();
        }
        session
    });
    attempts.take(50).find(Session::is_won).unwrap()
}

/// Opens on this game's result.
fn at_result(session: &Session, mut save: Save) -> Player {
    save.finish(session, Date { year: 2026, month: 12, day: 25 });
    let mut player = Player::launch(&Request::default(), save);
    player.wait_until(|player| player.screen() == "result");
    player.wait(0.8);
    player
}

#[test]
fn a_new_best_is_claimed_only_once_it_is_stored() {
    for (game, purpose, expected) in [
        ("zen", Purpose::Counted, Some(words::NEW_BEST.text())),
        ("cascade", Purpose::Counted, Some(words::BEST_PASSED.text())),
        ("ladder:1", Purpose::Counted, None),
        ("zen", Purpose::Linked, None),
        ("cascade", Purpose::Practice, None),
    ] {
        let mut save = Save::default();
        let goals = crate::board::Goals { score: Some(1), ..Default::default() };
        let short = crate::board::Level { moves: Some(1), goals, ..name(game).level() };
        let first = play_on(Session::new(Some(name(game)), short, 1).played_as(Purpose::Counted), 1);
        let mut earlier = Save::default();
        earlier.finish(&first, Date { year: 2026, month: 12, day: 1 });
        save.records = earlier.records;
        save.put(&played(game, 0).played_as(purpose));
        let mut player = Player::launch(&Request::default(), save);
        let mut banners = Vec::new();
        while player.session().score() <= first.score() || player.is_busy() {
            if !player.is_busy() {
                player.swipe_move(player.game().legal_moves().iter().next().unwrap());
            }
            player.wait(FRAME);
            banners.push(player.view().hud.banner().to_owned());
        }
        assert_eq!(
            banners.iter().map(String::as_str).find(|banner| banner.contains("best")),
            expected,
            "{game}"
        );
    }
}

#[test]
fn the_journey_is_complete_only_when_every_level_is_won() {
    let last = won(Journey.level_count());
    let text = at_result(&last, with_levels_skipped(Journey.level_count() - 1)).page_text().to_owned();
    assert!(text.starts_with("Level complete!") && text.contains("59 levels"), "{text}");
    let mut save = Save::default();
    (1..Journey.level_count())
        .for_each(|level| save.finish(&won(level), Date { year: 2026, month: 12, day: 1 }));
    assert!(at_result(&last, save).page_text().starts_with("Journey complete!"));
}

#[test]
fn the_cards_give_the_next_star_s_score() {
    let session = (2..).map(won).find(|session| session.game().stars() == 2).unwrap();
    let level = session.name.and_then(GameName::number).unwrap();
    let sentence = format!(
        "Three stars at {} points.",
        words::Grouped(session.game().level().star_scores().unwrap()[2])
    );
    let mut player = at_result(&session, with_levels_skipped(level - 1));
    assert!(player.page_text().contains(&sentence), "{}", player.page_text());
    player.press_all(&["Map", &format!("Level {level}")]);
    assert!(player.page_text().contains(&sentence), "{}", player.page_text());
}

#[test]
fn a_wrong_paste_is_answered_for_what_was_asked() {
    let code = played("zen", 3).code().unwrap();
    for text in ["hello", &code] {
        let mut player = Player::on_title();
        player.press_all(&["Settings", "Import"]);
        player.send(Input::Paste(text.into()));
        assert!(player.page_text().contains("That is not exported progress"), "{}", player.page_text());
    }
    let mut player = Player::in_game("zen", "1");
    for text in ["", "Milk, eggs", "The G7 summit", "https://example.org/0123456789abcdef0123456789"] {
        player.send(Input::Paste(text.into()));
        assert_eq!((player.screen(), player.toast()), ("game", ""), "{text}");
    }
    player.send(Input::Paste(code[..code.len() - 1].into()));
    assert!(player.page_text().contains("damaged"));
}

#[test]
fn a_faulty_link_is_taken_out_of_the_address() {
    let player =
        Player::launch(&Request { replay: Some("G1X".into()), ..Request::default() }, Save::default());
    assert!(player.screen() == "notice" && player.effects.contains(&Effect::ForgetLaunch));
}

#[test]
fn the_map_returns_to_the_level_just_played() {
    let mut player = at_result(&won(2), with_levels_skipped(Journey.level_count() - 1));
    player.press("Map");
    for (width, height) in [(390.0, 844.0), (844.0, 390.0), (390.0, 844.0)] {
        player.send(Input::Resized(Viewport::plain(width, height)));
        player.wait(2.0);
        assert!(player.app.context.host.viewport.safe.contains(player.button("Level 2")), "{width}");
    }
}

#[test]
fn a_skip_once_earned_is_offered_before_and_during_the_level_too() {
    let losses =
        (1..).map(|seed| play_on(Session::named(Journey.game(20), seed).played_as(Purpose::Counted), 99));
    let mut save = with_levels_skipped(19);
    for lost in losses.filter(|session| session.game().state().outcome == Outcome::Lost).take(5) {
        save.finish(&lost, Date { year: 2026, month: 12, day: 1 });
        save.games.empty_slot_of(&lost);
    }
    for way in [&["Journey", "Level 20"][..], &["Journey", "Level 20", "Play", "Pause"]] {
        let mut player = Player::launch(&Request::default(), save.clone());
        player.press_all(way);
        player.press("Skip this level");
        assert_eq!(player.stored().records.next_level(Journey), 21);
    }
}

#[test]
fn a_lesson_goes_on_after_a_reload() {
    let mut player = Player::in_game("journey:1", "1");
    let lesson = player.game().level().hand.clone();
    player.swipe_move(lesson[0]);
    let mut reloaded = player.relaunch(&Request::default());
    reloaded.settle();
    assert_eq!(reloaded.play().hint().map(|hint| hint.swap), Some(lesson[1]));
}

#[test]
fn a_daily_card_left_open_overnight_deals_the_new_day() {
    let mut player = Player::on_title();
    player.press("Daily");
    player.send(Input::Today(Date { year: 2026, month: 12, day: 26 }));
    player.press("Play");
    assert_eq!((player.name(), player.session().seed), ("daily:2026-12-26".into(), 20_261_226));
}

#[test]
fn reduced_motion_can_go_back_to_following_the_system() {
    let mut player = Player::on_title();
    player.press("Settings");
    let choices = [(); 3].map(|()| {
        player.press("Reduced motion");
        player.stored().settings.reduced_motion
    });
    assert_eq!(choices, [Some(true), Some(false), None]);
    player.send(Input::PrefersReducedMotion(true));
    assert_eq!(player.app.context.motion(), Motion::Reduced);
}

#[test]
fn tab_goes_through_the_board_and_every_button() {
    let mut player = Player::in_game("zen", "1");
    let said = [Key::Next, Key::Next, Key::Next, Key::Next, Key::Previous].map(|key| {
        player.key(key);
        (player.last_said().to_owned(), player.app.is_at_last_stop(true))
    });
    let stops = [
        ("Pause, button.", false),
        ("Undo, button.", false),
        ("Hint, button.", true),
        ("Board.", false),
        ("Hint, button.", true),
    ];
    assert_eq!(said, stops.map(|(said, is_last)| (said.to_owned(), is_last)));
    [Key::Previous, Key::Previous, Key::Confirm, Key::Next].into_iter().for_each(|key| player.key(key));
    assert_eq!((player.screen(), player.last_said()), ("pause", "Restart, button."));
}

#[test]
fn help_tells_only_what_is_true_of_the_game_being_played() {
    let topics = ["score more", "Line", "Cross.", "A line and a bomb clear", "Ice", "Moss"];
    for (game, expected) in [
        ("zen", [false; 6]),
        ("classic", [true, false, false, false, false, false]),
        ("cascade", [true, false, true, false, false, false]),
        ("ladder:1", [true, true, false, false, false, false]),
        ("journey:12", [true, true, false, true, true, false]),
        ("", [true; 6]),
    ] {
        let mut player = Player::launch(&request(game, ""), Save::default());
        player.press_all(if game.is_empty() { &["How to play"] } else { &["Pause", "How to play"] });
        let mut text = player.page_text().to_owned();
        while player.labels().contains(&"Next") {
            player.press("Next");
            text += player.page_text();
        }
        assert_eq!(topics.map(|topic| text.contains(topic)), expected, "{game}: {text}");
    }
}

#[test]
fn a_pasted_level_link_opens_that_game_and_wipes_no_other() {
    let mut player = Player::on_title();
    player.send(Input::Paste("https://example.org/?level=journey:99".into()));
    assert!(player.page_text().contains("a level from 1 to 60"), "{}", player.page_text());

    let link = "Try https://example.org/?to=%3Flevel%3Djourney%253A7%26seed%3D42!";
    player.send(Input::Paste(link.into()));
    assert_eq!((player.screen(), player.session().purpose), ("game", Purpose::Linked));
    assert_eq!(player.game(), Player::in_game("journey:7", "42").game());
    player.settle();
    player.make_moves(1);
    for text in [link, "https://example.org/shop?level=2"] {
        player.send(Input::Paste(text.into()));
        assert_eq!((player.screen(), player.moves()), ("game", 1), "{text}");
    }

    player.send(Input::Paste("https://example.org/?level=classic".into()));
    assert_eq!((player.screen(), player.name().as_str()), ("game", "classic"));
    player.send(Input::Paste(link.into()));
    assert_eq!((player.name().as_str(), player.moves()), ("journey:7", 1));
}

#[test]
fn a_level_file_s_warnings_show_when_it_opens_and_when_it_reloads() {
    let mut player = Player::in_file(r#"{"goals": {"score": 2.000}}"#);
    assert!(player.toast().contains("read as 2; if 2000 is meant"), "{}", player.toast());

    let doubtful = r#"{"name": "Ωμέγα", "tip": "💎", "moves": 1, "goals": {"collect": {"R": 900}}}"#;
    player.send(Input::LevelFileChanged(Ok(doubtful.into())));
    assert!(
        player.toast().starts_with("line 1: name: warning") && player.toast().ends_with("all 3 warnings.")
    );
    assert_eq!((player.screen(), player.game().moves_left()), ("game", Some(1)));

    player.send(Input::LevelFileChanged(Ok("{}".into())));
    assert_eq!(player.toast(), words::LEVEL_RELOADED.text());
}
