//! Settings, reduced motion, speech, and screens that fit and work by keys.

use super::*;
use crate::app::action::{Action, Card, Command};
use crate::app::io::Pace;
use crate::catalog::GameName;
use crate::sound::Volumes;
use crate::view::layout::TOUCH_TARGET;
use crate::view::page::Look;

#[test]
fn reduced_motion_has_no_shake_and_no_particles() {
    for is_reduced in [false, true] {
        let mut player = Player::in_file(&two_rainbows());
        player.send(Input::PrefersReducedMotion(is_reduced));
        let ambient = player.app.ambient;
        player.swipe("f6g6");
        let mut shook = false;
        let mut sparked = false;
        while player.is_busy() {
            player.wait(FRAME);
            shook |= player.view().effects.shake() != Vec2::ZERO;
            sparked |= player.view().effects.has_particles();
        }
        assert_eq!([shook, sparked, player.app.ambient != ambient], [!is_reduced; 3]);
    }
}

#[test]
fn the_players_choice_of_motion_outranks_the_systems() {
    let mut player = Player::on_title();
    player.send(Input::PrefersReducedMotion(true));
    ["Settings", "Reduced motion"].into_iter().for_each(|label| player.press(label));
    assert_eq!(player.stored().settings.reduced_motion, Some(false));
    assert_eq!(player.app.context.motion(), crate::view::feel::Motion::Full);
}

#[test]
fn frames_slow_down_at_rest_and_stop_under_reduced_motion() {
    let mut player = Player::in_game("zen", "1");
    assert_eq!(player.app.pace(), Pace::Full);
    player.wait(9.9);
    assert_eq!(player.app.pace(), Pace::Idle);

    player.send(Input::PrefersReducedMotion(true));
    player.swipe("b1b2");
    player.settle();
    player.wait(2.0);
    let Pace::Still(Some(until_hint)) = player.app.pace() else { panic!("{:?}", player.app.pace()) };
    player.update(&[], until_hint + 0.01);
    assert!(player.play().hint().is_some());
    assert_eq!(player.app.pace(), Pace::Still(None));
}

#[test]
fn settings_work_by_keys_and_apply_at_once() {
    let mut player = Player::on_title();
    player.press("Settings");
    (0..12).for_each(|_| player.key(Key::Left));
    assert_eq!(player.last_said(), "Effects, 0 of 10.");
    assert!(
        player.effects.iter().any(|effect| matches!(effect, Effect::Volumes(Volumes { effects: 0.0, .. })))
    );
    [Key::Down, Key::Down, Key::Confirm].into_iter().for_each(|key| player.key(key));
    assert_eq!((player.last_said(), player.stored().settings.haptics), ("Haptics, off.", false));

    let mut player = player.relaunch(&request("zen", "1"));
    player.settle();
    player.swipe("b1b2");
    player.settle();
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Haptic(_))));
}

#[test]
fn the_cursor_and_each_turn_are_spoken() {
    let mut player = Player::in_file(&TWO_MATCHES.replace("B G Y B Y G", "B G@~ Y B Y G"));
    [Key::Down, Key::Down, Key::Right].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.last_said(), "b3, green, bomb, on ice.");
    player.swipe("b1b2");
    player.settle();
    assert_eq!(
        player.last_said(),
        "Cleared 3 gems for 30 points. Goals: 1,470 points to go. Score 30. 19 moves left."
    );
}

/// Calls `check` on every page, at each of many window sizes.
fn on_every_page(check: impl Fn(&mut Player)) {
    let mut ended = Player::in_game("journey:14", "1");
    ended.play_out(Skill::Random);
    let mut title = Player::on_title();
    let mut map = Player::on_map();
    let mut game = Player::in_game("zen", "1");
    let [mut recent, mut finished] = [(); 2].map(|()| ended.relaunch(&Request::default()));
    recent.press("Recent games");
    finished.press_all(&["Recent games", "Level 14"]);
    let mut summary = Player::in_review();
    let mut mistake = Player::in_review().reviewed();
    mistake.press("Next mistake");
    let mut replay = Player::in_replay();
    let mut daily = Player::after_daily(Skill::Casual);
    let [mut day, mut calendar, mut long_month] = [(); 3].map(|()| daily.relaunch(&Request::default()));
    day.press("Daily");
    calendar.press_all(&["Daily", "Calendar"]);
    long_month.press_all(&["Daily", "Calendar", "Earlier month"]);
    let mut grid = Player::in_grid();
    let mut wide_puzzle = Player::in_game("puzzle:27", "");
    let mut solved = Player::in_puzzle(1);
    solved.solve();
    let mut workshop = Player::all_over_the_workshop();
    let [mut badges, mut badge, mut figures, mut scenes] =
        [(); 4].map(|()| daily.relaunch(&Request::default()));
    badges.press("Collection");
    badge.press_all(&["Collection", "Alchemist"]);
    figures.press_all(&["Collection", "Stats"]);
    scenes.press_all(&["Collection", "Scenes"]);
    let today = title.app.context.host.today;
    let cards = [
        Card::Pause,
        Card::ConfirmRestart(Action::Do(Command::Restart).into()),
        Card::Unfinished(game.session().clone().into()),
        Card::Settings,
        Card::WatchPar(today),
        Card::Summary(daily.session().clone().into()),
        Card::Intro(GameName::Blitz),
        Card::TopTen,
        Card::Intro(Journey.game(60)),
        Card::Intro(crate::catalog::Campaign::Depths.game(60)),
        Card::Intro(GameName::Daily(today)),
    ];
    for (width, height) in [
        (320.0, 480.0),
        (480.0, 320.0),
        (390.0, 844.0),
        (844.0, 390.0),
        (600.0, 600.0),
        (1280.0, 800.0),
        (3840.0, 2160.0),
    ] {
        let looking_back = [&mut recent, &mut finished, &mut summary, &mut mistake, &mut replay];
        let puzzles = [&mut grid, &mut wide_puzzle, &mut solved];
        let collection = [&mut badges, &mut badge, &mut figures, &mut scenes];
        let dailies = [&mut daily, &mut day, &mut calendar, &mut long_month];
        for player in [&mut title, &mut map, &mut ended, &mut game]
            .into_iter()
            .chain(looking_back)
            .chain(dailies)
            .chain(puzzles)
            .chain(&mut workshop)
            .chain(collection)
        {
            player.send(Input::Resized(Viewport::plain(width, height)));
            check(player);
        }
        for page in 0..6 {
            title.app.screens.perform(Action::Open(Card::Help(page)), &mut title.app.context);
            title.update(&[], 0.0);
            check(&mut title);
            title.app.screens.perform(Action::Close, &mut title.app.context);
            title.update(&[], 0.0);
        }
        for card in cards.iter().cloned().chain([Card::Help(0)]) {
            game.app.screens.perform(Action::Open(card), &mut game.app.context);
            game.update(&[], 0.0);
            check(&mut game);
            game.app.screens.perform(Action::Close, &mut game.app.context);
        }
    }
}

#[test]
fn every_button_is_large_enough_in_sight_and_apart() {
    on_every_page(|player| {
        let safe = player.app.context.host.viewport.safe;
        let widgets = &player.app.screens.top().page.widgets;
        for (index, widget) in widgets.iter().enumerate() {
            let rect = widget.rect;
            let place = format!("{} on {} in {safe:?}", widget.label, player.screen());
            assert!(rect.size().min_element() >= TOUCH_TARGET - 0.01, "{place} is {rect:?}");
            assert!(
                widget.scrolls || safe.combine_with(crate::view::layout::inset(rect, 0.01)) == safe,
                "{place} is at {rect:?}"
            );
            let meets = |other: &&crate::view::page::Widget<_>| {
                other.scrolls == widget.scrolls && other.rect.overlaps(&rect)
            };
            assert_eq!(widgets[..index].iter().find(meets).map(|other| &other.label), None, "{place}");
        }
    });
}

#[test]
fn keys_reach_every_button() {
    on_every_page(|player| {
        if player.app.screens.is_steering_cursor() {
            return;
        }
        let count = player.labels().len();
        let mut reached = vec![player.app.screens.top().controls.focus];
        let mut explored = 0;
        while let Some(&from) = reached.get(explored) {
            let widgets = &player.app.screens.top().page.widgets;
            let is_alone = widgets.iter().filter(|widget| widget.row == widgets[from].row).count() == 1;
            let is_setting = match &widgets[from].look {
                Look::Toggle(_) => is_alone,
                look => matches!(look, Look::Slider(_) | Look::Choice(_)),
            };
            for key in
                [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().take(if is_setting { 2 } else { 4 })
            {
                player.app.screens.top_mut().controls.focus = from;
                player.key(key);
                let focus = player.app.screens.top().controls.focus;
                assert!(player.last_said().starts_with(player.labels()[focus]));
                reached.extend(Some(focus).filter(|focus| !reached.contains(focus)));
            }
            explored += 1;
        }
        assert_eq!(reached.len(), count, "on {}", player.screen());
    });
}

#[test]
fn nothing_flashes_more_than_three_times_a_second_even_in_a_fast_finale() {
    for is_reduced in [false, true] {
        let mut player = Player::in_file(r#"{"colors": "RGBY", "goals": {"collect": {"R": 1}}}"#);
        player.app.context.save.settings.speed = crate::save::Speed::Fast;
        player.send(Input::PrefersReducedMotion(is_reduced));
        let mut flashes = Vec::new();
        while !player.game().is_over() || player.is_busy() {
            if let (false, Some(swap)) = (player.is_busy(), player.game().legal_moves().iter().next()) {
                player.swipe_move(swap);
            }
            player.wait(FRAME);
            flashes.push(player.view().effects.last_flash());
        }
        flashes.dedup();
        let blasts = player
            .effects
            .iter()
            .filter(|&effect| *effect == Effect::Sound(crate::sound::Sound::Line))
            .count();
        assert!(blasts > flashes.len() && flashes.len() > 6, "{blasts} blasts, {flashes:?}");
        assert!(flashes.windows(4).all(|four| four[3].since(four[0]) > 1.0), "{flashes:?}");
    }
}
