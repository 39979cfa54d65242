//! Blitz in the app: its chess clock, its cover, its table and its replays.

use super::*;
use crate::app::io::Haptic;
use crate::board::Blitz;
use crate::catalog::GameName;
use crate::paint::Canvas;
use crate::save::Speed;
use crate::sound::Sound;

impl Player {
    fn in_blitz() -> Self {
        let mut player = Self::on_title();
        player.press_all(&["Blitz", "Play"]);
        player.settle();
        player
    }

    fn time_left_ms(&mut self) -> u64 {
        self.call("observe", "[]")["time_left_ms"].as_u64().unwrap()
    }

    /// Thinks for `tenths` of a second before each move, in frames of `dt`, until the game ends. `interrupt` comes in
    /// the middle of each thought. Returns the seconds that passed.
    fn race(&mut self, skill: Skill, tenths: u32, dt: f32, interrupt: impl Fn(&mut Self)) -> f32 {
        let mut bot = Bot::new(skill, 1);
        let frames = (tenths as f32 / 10.0 / dt).round() as u32;
        let mut seconds = 0.0;
        loop {
            while self.is_busy() {
                self.update(&[], dt);
                seconds += dt;
            }
            if self.session().has_ended() {
                return seconds;
            }
            for frame in 0..frames {
                if frame == frames / 2 && !self.session().has_ended() {
                    interrupt(self);
                }
                self.update(&[], dt);
                seconds += dt;
            }
            bot.choose(self.game()).into_iter().for_each(|swap| self.swipe_move(swap));
        }
    }
}

#[test]
fn the_clock_stops_only_while_an_accepted_move_is_shown() {
    let mut player = Player::in_game("blitz", "1");
    assert_eq!(player.time_left_ms(), 60_000);
    player.tap(player.center(Cell::new(7, 7)));
    player.wait(1.0);
    let legal = player.game().legal_moves();
    let refused = ["a1b1", "b1c1", "c1d1"].map(swap).into_iter().find(|&swap| !legal.contains(swap));
    player.swipe_move(refused.unwrap());
    assert!(player.is_busy());
    player.wait(1.0);
    assert_eq!(player.time_left_ms(), 58_000);
    player.make_moves(1);
    assert_eq!((player.time_left_ms(), &*player.session().log().thoughts_ms), (58_000, &[2_000][..]));
    player.make_moves(1);
    assert_eq!(player.time_left_ms(), 57_600);
}

#[test]
fn frame_rate_speed_setting_pausing_hiding_and_reloading_change_no_result() {
    let code = |dt: f32, speed, interrupt: fn(&mut Player)| {
        let mut save = Save::default();
        save.settings.speed = speed;
        let mut player = Player::launch(&request("blitz", "5"), save);
        let seconds = player.race(Skill::Casual, 24, dt, interrupt);
        assert!(player.moves() > 24);
        (player.session().code().unwrap(), seconds)
    };
    let pause: fn(&mut Player) = |player| {
        player.send(Input::Back);
        player.update(&[], 30.0);
        player.key(Key::Escape);
    };
    let reload: fn(&mut Player) = |player| {
        player.send(Input::Hidden);
        *player = player.relaunch(&request("blitz", "5"));
        assert_eq!(player.screen(), "pause");
        player.update(&[], 30.0);
        player.key(Key::Escape);
    };
    let wanted = code(0.05, Speed::Normal, |_| {});
    assert_eq!(code(0.05, Speed::Relaxed, |_| {}), wanted);
    for (dt, interrupt) in
        [(0.2, (|_| {}) as fn(&mut Player)), (1.0 / 120.0, |_| {}), (0.05, pause), (0.05, reload)]
    {
        assert_eq!(code(dt, Speed::Normal, interrupt).0, wanted.0);
    }
}

#[test]
fn a_game_that_is_cut_off_without_warning_gets_no_time_back() {
    let mut player = Player::in_blitz();
    player.make_moves(1);
    player.wait(0.4);
    for _ in 0..12 {
        player.wait(0.35);
        let left_ms = player.time_left_ms();
        let kept_ms = player.relaunch(&Request::default()).time_left_ms();
        assert!((left_ms - 1_000..=left_ms).contains(&kept_ms), "{kept_ms} of {left_ms}");
    }
}

#[test]
fn a_stopped_clock_covers_the_board() {
    let picture = |seed, input: Option<Input>| {
        let mut player = Player::in_game("blitz", seed);
        input.into_iter().for_each(|input| player.send(input));
        let mut canvas = Canvas::new();
        canvas.begin(vec2(390.0, 844.0), 1.0);
        player.app.draw(&mut canvas);
        canvas.pieces_drawn()
    };
    assert!(picture("1", None) >= 64);
    for input in [Input::Hidden, Input::Back, Input::Key(Key::Pause)] {
        assert_eq!(picture("1", Some(input)), 1);
    }
}

#[test]
fn a_finger_that_is_still_swiping_does_not_skip_the_end_but_a_later_tap_does() {
    let mut player = Player::in_game("blitz", "1");
    while player.game().grid().specials().is_empty() {
        player.make_moves(1);
    }
    player.wait_until(|player| player.session().has_ended());
    let screens = [0.5, 1.1].map(|seconds| {
        player.wait(seconds);
        player.tap(player.center(Cell::new(3, 3)));
        player.wait(FRAME);
        player.screen()
    });
    assert_eq!(screens, ["game", "result"]);
}

#[test]
fn a_frame_of_a_hot_game_allocates_nothing() {
    let mut player = Player::in_game("blitz", "1");
    player.make_moves(16);
    player.swipe_move(player.game().legal_moves().iter().next().unwrap());
    let mut canvas = Canvas::new();
    let mut effects = Vec::with_capacity(64);
    let counted = allocation_counter::measure(|| {
        // Up to where a longer thought is first stored.
        while player.play().thought_ms() < 350 {
            player.app.update(&[], FRAME);
            player.app.take_effects(&mut effects);
            effects.clear();
            canvas.begin(vec2(390.0, 844.0), 3.0);
            player.app.draw(&mut canvas);
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn there_are_no_hints() {
    let mut player = Player::in_blitz();
    player.key(Key::Hint);
    player.wait(10.0);
    assert_eq!(
        (player.labels(), player.play().hint(), player.session().is_hinted),
        (vec!["Pause"], None, false)
    );
}

#[test]
fn music_chime_and_haptics_follow_the_heat() {
    let mut player = Player::in_blitz();
    player.make_moves(17);
    player.wait(12.0);
    player.press("Pause");
    let heats = player
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Heat(heat) = effect { Some(*heat) } else { None });
    assert_eq!(heats.collect::<Vec<_>>(), [1, 2, 3, 4, 5, 4, 3, 2, 1, 0]);
    for effect in [Effect::Sound(Sound::Match(8)), Effect::Haptic(Haptic::Blast)] {
        assert!(player.effects.contains(&effect), "{effect:?}");
    }
}

#[test]
fn the_table_keeps_the_ten_best_through_windows_and_imports() {
    let mut player = Player::in_blitz();
    let mut scores = Vec::new();
    for game in 1..=12 {
        player.make_moves(game % 5 + 1);
        player.update(&[], 100.0);
        player.wait_until(|player| player.screen() == "result");
        scores.push(player.session().score());
        player.wait(0.8);
        player.press("Play again");
    }
    scores.sort_by(|a, b| b.cmp(a));
    let mut save = player.stored();
    let table = save.top_ten.clone();
    assert!(table.placings().iter().map(|game| game.score).eq(scores[..10].iter().copied()));
    assert_eq!(save.records.get(GameName::Blitz).best, scores[0]);
    let export = save.export();
    let mut other = Save::default();
    for save in [&mut save, &mut other] {
        (0..2).for_each(|_| save.import(&export).unwrap());
        assert_eq!(save.top_ten, table);
    }
    player.press_all(&["Pause", "Menu", "Blitz", "Top ten"]);
    assert!(
        player.page_text().starts_with(&format!("Top ten. 1. {}. Today.", crate::words::Grouped(scores[0])))
    );
}

#[test]
fn a_second_window_takes_the_game_up_paused_and_gives_no_time_back() {
    let mut first = Player::in_blitz();
    first.make_moves(2);
    let mut second = first.second_window(&Request::default());
    first.wait(5.0);
    first.send(Input::Hidden);
    second.send(Input::Shown);
    assert_eq!((second.screen(), second.time_left_ms()), ("pause", first.time_left_ms()));
}

#[test]
fn a_replay_takes_as_long_as_the_game_did_and_its_challenge_has_the_whole_clock() {
    let mut player = Player::in_game("blitz", "2");
    let seconds = player.race(Skill::Casual, 23, FRAME, |_| {});
    let replay = Request { replay: player.session().code(), ..Request::default() };
    let mut watcher = Player::launch(&replay, Save::default());
    watcher.settle();
    let watched = watcher.wait_until(|watcher| watcher.session().has_ended() && !watcher.is_busy());
    assert_eq!(watcher.game(), player.game());
    assert!((watched - seconds).abs() < 1.0, "{watched} s for {seconds} s");

    watcher.wait_until(|watcher| watcher.screen() == "result");
    watcher.wait(0.8);
    watcher.press("Play this board");
    watcher.make_moves(player.moves() + 1);
    assert!(!watcher.session().has_ended());
}

#[test]
fn a_script_may_say_how_long_it_thought() {
    let mut player = Player::in_game("blitz", "1");
    let mut act = |ms: &str| {
        let Move { from, to } = player.game().legal_moves().iter().next().unwrap();
        let [from, to] = [from, to].map(|cell| [cell.row(), cell.column()]);
        let legal =
            player.call("act", &format!(r#"[{{"action": "swap", "from": {from:?}, "to": {to:?}{ms}}}]"#));
        (legal["legal"] == true, player.time_left_ms())
    };
    assert_eq!(
        [r#", "ms": 700"#, "", r#", "ms": 4294967295"#].map(&mut act),
        [(true, 59_300), (true, 58_900), (false, 0)]
    );
    assert_eq!(player.session().blitz().map(Blitz::seconds_won), Some(0));
}

/// The mean score and moves, and the shortest and longest game in seconds, animation included.
fn measure(skill: Skill, tenths: u32, games: u32) -> (u64, u32, [f32; 2]) {
    let mut totals = (0, 0, [f32::MAX, 0.0]);
    for seed in 1..=games {
        let mut player = Player::in_game("blitz", &seed.to_string());
        player.storage.0.borrow_mut().is_blocked = true;
        let seconds = player.race(skill, tenths, 0.02, |_| {});
        let (score, moves, [shortest, longest]) = totals;
        totals = (
            score + player.session().score(),
            moves + player.moves(),
            [shortest.min(seconds), longest.max(seconds)],
        );
    }
    (totals.0 / u64::from(games), totals.1 / games, totals.2)
}

#[test]
fn a_game_lasts_one_to_four_minutes() {
    let (.., [shortest, _]) = measure(Skill::Random, 20, 2);
    let (.., [_, longest]) = measure(Skill::Casual, 5, 2);
    assert!(shortest >= 60.0 && longest <= 240.0, "{shortest} to {longest} s");
}

#[test]
#[ignore = "prints the table in docs/campaign.md"]
fn tuning() {
    for skill in Skill::ALL {
        for tenths in [5, 10, 20] {
            let (score, moves, [shortest, longest]) = measure(skill, tenths, 20);
            println!(
                "| {} | {} | {score} | {moves} | {shortest:.0} to {longest:.0} |",
                skill.name(),
                tenths as f32 / 10.0
            );
        }
    }
}
