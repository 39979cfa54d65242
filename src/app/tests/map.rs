//! The map, the waking of its landmarks, the ending, and which landscape stands behind a game.

use super::*;
use crate::app::action::{Action, Destination};
use crate::app::landscapes::{self, ZEN_POINTS_A_LAND};
use crate::board::{Goals, Level};
use crate::catalog::Campaign::Depths;
use crate::catalog::{Campaign, GameName};
use crate::paint::{Canvas, Framing, Landscape};
use crate::session::Purpose;
use crate::view::page::Look;
use crate::words;

const SIZES: [(f32, f32); 5] =
    [(320.0, 480.0), (480.0, 320.0), (390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)];
const DAY: Date = Date { year: 2026, month: 12, day: 1 };

/// This level won in one move, with this many stars.
fn won(number: u32, stars: u8) -> Session {
    won_in_one_move(Journey.game(number), stars)
}

pub(super) fn won_in_one_move(name: crate::catalog::GameName, stars: u8) -> Session {
    let out_of_reach = |star: u8| if stars >= star { u64::from(star) } else { 1_000_000 + u64::from(star) };
    let goals = Goals { score: Some(1), ..Goals::default() };
    let level =
        Level { moves: Some(1), goals, stars: Some([1, 2, 3].map(out_of_reach)), ..Journey.game(1).level() };
    let mut session = Session::new(Some(name), level, 1).played_as(Purpose::Counted);
    session.play(session.game().legal_moves().iter().next().unwrap(), &mut ()).unwrap();
    assert_eq!(session.game().stars(), stars);
    session
}

/// The first levels are won with these stars, and no game is open.
fn with_stars(stars: &[u8]) -> Save {
    let mut played = Save::default();
    (1..).zip(stars).for_each(|(number, &stars)| played.finish(&won(number, stars), DAY));
    let mut save = Save::default();
    save.records = played.records;
    save
}

fn on_map(save: Save) -> Player {
    let mut player = Player::launch(&Request::default(), save);
    player.press("Journey");
    assert_eq!(player.screen(), "map");
    player.wait(0.5);
    player
}

/// A player who has seen the map, and then wins this level.
fn after_winning(save: Save, number: u32, stars: u8) -> Player {
    let mut player = on_map(save);
    let session = won(number, stars);
    player.app.context.save.finish(&session, DAY);
    player.app.screens.perform(Action::play(session), &mut player.app.context);
    player.wait_until(|player| player.screen() == "result");
    player.wait(0.8);
    player.effects.clear();
    player
}

impl Player {
    fn sees(&self, label: &str) -> bool {
        self.app.context.host.viewport.safe.contains(self.button(label))
    }

    fn times_said(&self, text: &str) -> usize {
        self.effects
            .iter()
            .filter(|effect| matches!(effect, Effect::Speak(said) if said.contains(text)))
            .count()
    }

    fn landscape(&self) -> Landscape {
        self.app.screens.scene.landscape(&self.app.context)
    }

    fn shows_as_locked(&self, level: usize) -> bool {
        matches!(self.app.screens.top().page.widgets[level - 1].look, Look::Node(node) if node.is_locked)
    }
}

#[test]
fn every_chapter_has_a_land_of_its_own_with_words_for_each_stage() {
    let mut lands = Vec::new();
    for chapter in Campaign::ALL.into_iter().flat_map(Campaign::chapters) {
        let land = Landscape::named(chapter.scene).unwrap();
        assert!(!lands.contains(&land));
        lands.push(land);
        let lines = [0, 1, 2, 3, 4].map(|stage| words::waking(chapter.scene, stage));
        assert!((1..5).all(|stage| !lines[..stage].contains(&lines[stage])), "{}", chapter.name);
    }
}

#[test]
fn a_landmark_wakes_at_8_15_22_and_30_stars_and_the_map_says_how_far_off_that_is() {
    for (total, stage, said) in [
        (7, 0, "Wakes in 1 star"),
        (8, 1, "Wakes further in 7 stars"),
        (14, 1, "Wakes further in 1 star"),
        (15, 2, "Wakes further in 7 stars"),
        (21, 2, "Wakes further in 1 star"),
        (22, 3, "A last flourish in 8 stars"),
        (29, 3, "A last flourish in 1 star"),
        (30, 4, "Every star is yours"),
    ] {
        let stars: Vec<u8> = (0..total).step_by(3).map(|had: u8| (total - had).min(3)).collect();
        let mut player = on_map(with_stars(&stars));
        player.press("Amethyst Gate");
        player.wait(2.0);
        assert_eq!(player.landscape().stage(), stage, "{total}");
        assert!(
            player.app.screens.top().page.widgets.iter().any(|widget| widget.speech().contains(said)),
            "{total}"
        );
    }
}

#[test]
fn a_stage_wakes_once_on_the_way_to_the_next_level_even_over_a_reload() {
    for is_reduced in [false, true] {
        let mut player = after_winning(with_stars(&[3, 3]), 3, 2);
        player.send(Input::PrefersReducedMotion(is_reduced));
        assert_eq!(player.landscape().stage(), 0, "the game keeps it for the map");
        player.press("Next");
        player.wait(0.8);
        assert!(player.landscape().stage() == 0 && player.sees("Level 10") && player.shows_as_locked(4));
        player.wait_until(|player| player.times_said("The crystals glow!") == 1);
        assert_eq!(player.landscape().stage(), 1);

        let mut reloaded = player.relaunch(&Request::default());
        let back = Destination::Level(Journey, 4);
        reloaded.app.screens.perform(Action::Go(back), &mut reloaded.app.context);
        reloaded.wait_until(|player| player.screen() == "intro");
        assert_eq!(reloaded.times_said("The crystals glow!"), 0);

        player.wait_until(|player| player.screen() == "intro");
        player.press("Close");
        assert!(player.sees("Level 4") && !player.shows_as_locked(4));
        assert_eq!(player.times_said("The crystals glow!"), 1);
    }
}

#[test]
fn a_touch_cuts_a_waking_short_and_loses_nothing() {
    let mut player = after_winning(with_stars(&[3, 3]), 3, 2);
    player.press("Next");
    player.wait(0.6);
    player.tap(vec2(5.0, 400.0));
    assert!(player.wait_until(|player| player.screen() == "intro") < feel::LANDMARK_WAKES);
    assert_eq!(player.stored().records.stage_seen(Journey.chapter_of(1)), Some(1));
}

#[test]
fn a_tab_jumps_to_its_chapter_at_every_size_and_so_do_left_and_right() {
    let mut player = on_map(with_stars(&[3; 12]));
    for (width, height) in SIZES {
        player.send(Input::Resized(Viewport::plain(width, height)));
        for (tab, level) in
            [("Star Vault", "Level 60"), ("Amethyst Gate", "Level 10"), ("Frost Hollow", "Level 13")]
        {
            player.press(tab);
            player.wait(1.5);
            assert!(player.sees(level) && player.last_said().starts_with(level), "{tab} at {width}");
        }
    }
    let said = [Key::Right, Key::Left, Key::Left].map(|key| {
        player.key(key);
        player.last_said().split(',').next().unwrap().to_owned()
    });
    assert_eq!(said, ["Level 30", "Level 13", "Level 10"]);
}

#[test]
fn missing_stars_goes_round_the_levels_that_lack_them() {
    let mut player = on_map(with_stars(&[3, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1, 3]));
    for said in
        ["Level 2, 2 of 3 stars, crowned", "Level 12, 1 of 3 stars", "Level 14, 0 of 3 stars", "Level 2,"]
    {
        player.press("Missing stars");
        player.wait(1.5);
        assert!(player.last_said().starts_with(said), "{}", player.last_said());
        assert!(player.sees(said.split(',').next().unwrap()));
    }
}

#[test]
fn the_map_keeps_its_place_when_turned_and_reloaded_but_not_once_it_is_left() {
    let mut player = on_map(with_stars(&[3; 12]));
    player.press("Iron Keep");
    player.wait(2.0);
    for (width, height) in SIZES {
        player.send(Input::Resized(Viewport::plain(width, height)));
        player.wait(0.1);
        assert!(player.sees("Level 40"), "{width}");
    }
    let mut reloaded = player.relaunch(&Request::default());
    reloaded.press("Journey");
    assert!(reloaded.sees("Level 40"));
    reloaded.press_all(&["Back", "Journey"]);
    assert!(reloaded.sees("Level 13"));
}

#[test]
fn the_ending_waits_for_the_last_skipped_level_and_then_tours_every_land() {
    let mut save = with_stars(&[2; 58]);
    save.records.skip(Journey, 59);
    let mut player = after_winning(save, 60, 3);
    assert!(!player.labels().contains(&words::ENDING.text()));
    player.press("Map");
    assert!(!player.labels().contains(&words::ENDING.text()));

    let mut save = Save::default();
    save.records = player.stored().records;
    let mut player = after_winning(save, 59, 1);
    player.press(words::ENDING.text());
    assert_eq!(player.screen(), "ending");
    assert!(player.times_said("Journey complete!") == 1 && player.page_text().contains("120 / 180"));
    for chapter in Journey.chapters() {
        player.wait(0.1);
        assert_eq!(player.landscape(), Landscape::named(chapter.scene).unwrap().at_stage(2));
        player.wait(feel::TOUR_A_LAND - 0.1);
    }
    for (width, height) in SIZES {
        player.send(Input::Resized(Viewport::plain(width, height)));
        assert!(player.sees("Map") && player.sees("Menu"), "{width}");
    }
    player.key(Key::Confirm);
    player.press(words::ENDING.text());
    assert!(player.screen() == "ending" && player.stored().records.is_ending_seen(Journey));
}

#[test]
fn zen_travels_on_as_its_score_grows() {
    let mut session = Session::named(GameName::Zen, 1);
    let mut seen = Vec::new();
    while session.score() < 7 * ZEN_POINTS_A_LAND {
        seen.push(landscapes::of_game(&session, &Save::default()));
        session.play(session.game().legal_moves().iter().next().unwrap(), &mut ()).unwrap();
    }
    seen.dedup();
    assert!(seen.len() == 7 && (1..7).all(|index| !seen[..index].contains(&seen[index])), "{seen:?}");
}

#[test]
fn the_board_never_hides_the_landmark() {
    for level in ["journey:1", "journey:23", "journey:60", "zen"] {
        let mut player = Player::in_game(level, "1");
        for (width, height) in [(360.0, 740.0), (390.0, 844.0), (844.0, 390.0), (1280.0, 800.0)] {
            player.send(Input::Resized(Viewport::plain(width, height)));
            let landmark =
                Framing::within(player.app.screens.scene.vista(&player.app.context).unwrap()).landmark();
            let hidden = landmark.intersect(player.view().layout.board.tray());
            assert!(hidden.is_none_or(|part| part.size().min_element() < 0.1), "{level} at {width}");
        }
    }
}

#[test]
fn drawing_any_part_of_the_map_or_a_waking_allocates_nothing() {
    let mut player = after_winning(with_stars(&[3, 3]), 3, 2);
    player.press("Next");
    let mut canvas = Canvas::new();
    for (width, height) in [(390.0, 844.0), (3440.0, 1440.0)] {
        player.send(Input::Resized(Viewport::plain(width, height)));
        for _ in 0..40 {
            player.wait(0.15);
            let allocations = allocation_counter::measure(|| {
                canvas.begin(vec2(width, height), 1.0);
                player.app.draw(&mut canvas);
            });
            assert_eq!(allocations.count_total, 0);
            player.update(&Vec::from_iter((width > 400.0).then_some(Input::Wheel(-450.0))), 0.0);
        }
        if player.screen() == "intro" {
            player.press("Close");
        }
    }
}

#[test]
fn depths_is_one_tap_from_a_first_launch_and_keeps_its_own_game_and_records() {
    let mut player = Player::on_title();
    player.press("Journey");
    player.make_moves(1);
    player.press_all(&["Pause", "Map", "Back", "Depths"]);
    assert_eq!(player.name(), "depths:1");
    player.play_out(Skill::Expert);
    let stored = player.stored();
    assert_eq!([Journey, Depths].map(|campaign| stored.records.next_level(campaign)), [1, 2]);
    assert!(stored.games.counted(Journey.game(1)).is_some_and(Session::is_under_way));
    player.press("Next");
    player.wait_until(|player| player.screen() == "intro");
    assert!(player.page_text().starts_with("Depths · Level 2"));
    player.press_all(&["Close", "Back"]);
    assert_eq!(player.landscape().at_stage(0), Landscape::named("glowworm-grotto").unwrap());
}

#[test]
fn the_map_of_the_depths_leads_down_to_an_ending_of_its_own() {
    let mut save = Save::default();
    for number in Depths.numbers() {
        let mut session = won(number, 1);
        session.name = Some(Depths.game(number));
        save.finish(&session, DAY);
        save.games.empty_slot_of(&session);
    }
    save.take_new_badges();
    let mut player = Player::launch(&Request::default(), save);
    player.press("Depths");
    for (width, height) in SIZES {
        player.send(Input::Resized(Viewport::plain(width, height)));
        let labels = Depths.numbers().map(words::level).chain([words::ENDING.into()]);
        assert!(labels.map(|label| player.button(&label).y).is_sorted_by(|one, next| one < next), "{width}");
        for chapter in Depths.chapters().iter().take(5) {
            player.press(chapter.name);
            player.wait(1.5);
            let first = words::level(*chapter.levels.start());
            assert!(player.last_said().starts_with(&first), "{} at {width}", player.last_said());
            assert!(height < 800.0 || player.sees(&first), "{} at {width}", chapter.name);
            assert_eq!(player.landscape().at_stage(0), Landscape::named(chapter.scene).unwrap());
        }
    }
    player.key(Key::Down);
    assert!(player.last_said().starts_with("Level 42"), "{}", player.last_said());
    player.press("Dragon's Hoard");
    player.wait(2.0);
    player.press(words::ENDING.text());
    assert!(player.screen() == "ending" && player.times_said("Depths conquered!") == 1);
    assert!(!player.stored().records.is_ending_seen(Journey));
}
