//! Badges, earned by play and announced once; the statistics; and the choice of scene.

use super::*;
use crate::app::action::{Action, Destination};
use crate::app::{herald, landscapes};
use crate::bot::Medal;
use crate::catalog::{Campaign, GameName};
use crate::paint::Canvas;
use crate::save::{Badge, Origin, Reviewing, Total};
use crate::words::collection as said;

impl Player {
    fn go(&mut self, destination: Destination) {
        self.app.screens.perform(Action::Go(destination), &mut self.app.context);
    }

    fn swap_now(&mut self, swap: Move) {
        let play = self.app.screens.play_mut().unwrap();
        play.think_until(1_000, &mut self.app.context);
        assert!(play.swap_now(swap, &mut self.app.context).is_ok() || play.session().has_ended());
    }

    /// A counted game with nothing shown. Its first move is at random, so that no two are alike.
    pub(super) fn rush(&mut self, name: GameName, skill: Skill, whim: u32) {
        self.go(Destination::Deal(name));
        let mut next = Bot::new(Skill::Random, whim).choose(self.game());
        let mut bot = Bot::new(skill, whim);
        while let Some(swap) = next.filter(|_| !self.session().has_ended()) {
            self.swap_now(swap);
            next = bot.choose(self.game());
        }
        self.update(&[], 0.0);
    }

    fn rush_tomorrows_daily(&mut self, whim: u32) {
        self.send(Input::Today(self.app.context.today().next().unwrap()));
        self.rush(self.app.context.todays_daily(), Skill::Expert, whim);
        self.wait_until(|player| !player.app.context.par.is_being_found());
    }

    fn rush_next_level(&mut self, campaign: Campaign, whim: u32) {
        let records = &self.app.context.save.records;
        let level = campaign.numbers().find(|&level| records.get(campaign.game(level)).stars == 0);
        self.rush(campaign.game(level.unwrap_or(1)), Skill::Expert, whim);
    }

    /// Plays one game of the kind that a player who wants this badge would.
    fn aim_at(&mut self, badge: Badge, round: u32) {
        match badge {
            Badge::Avalanche
            | Badge::Jackpot
            | Badge::Fireworks
            | Badge::Alchemist
            | Badge::Prism
            | Badge::Hoarder
            | Badge::GoldRush
            | Badge::GiantKiller
            | Badge::OnARoll => self.rush_tomorrows_daily(round),
            Badge::SharpEye => {
                self.rush(GameName::Classic, Skill::Expert, round);
                let place = Reviewing { session: self.session().clone(), turn: 0, origin: Origin::Recent };
                self.go(Destination::Review(place.into()));
                self.think_it_over();
            }
            Badge::Swift | Badge::Wayfarer | Badge::Stargazer | Badge::Royalty => {
                self.rush_next_level(Journey, round)
            }
            Badge::Spelunker => self.rush_next_level(Campaign::Depths, round),
            Badge::PhotoFinish => self.rush(Journey.game(24), Skill::Casual, round),
            Badge::Comeback => {
                self.rush(Journey.game(14), if round < 5 { Skill::Random } else { Skill::Expert }, round)
            }
            Badge::Purist => self.rush(GameName::Classic, Skill::Expert, round),
            Badge::HighRoller => self.rush(GameName::Cascade, Skill::Expert, round),
            Badge::Climber => self.rush(self.app.context.save.ladder_game(), Skill::Expert, round),
            Badge::Serenity => self.rush(GameName::Zen, Skill::Casual, round),
            Badge::Riddler => {
                self.go(Destination::Deal(GameName::Puzzle(round + 1)));
                self.solve();
            }
            Badge::Architect => {
                self.go(Destination::Title);
                self.send(Input::Paste(r#"{"moves": 9, "goals": {"collect": {"R": 3}}}"#.into()));
                self.press_all(&["Edit a copy", "Test"]);
                self.play_out(Skill::Expert);
            }
            Badge::Quicksilver => self.rush(GameName::Blitz, Skill::Casual, round),
        }
    }

    fn medal(&self, badge: Badge) -> Medal {
        self.app.context.save.standing(badge).medal()
    }

    fn announced(&self) -> Vec<Badge> {
        let news = self.app.herald.banner().or(self.app.context.result_news.as_ref());
        news.iter().flat_map(|news| &news.risen).map(|standing| standing.badge).collect()
    }
}

#[test]
fn each_badge_is_earned_by_play_and_then_announced() {
    let mut player = Player::on_title();
    assert!(Badge::ALL.iter().all(|&badge| player.medal(badge) == Medal::Unearned));
    let mut announced = Vec::new();
    for &badge in Badge::ALL {
        for round in 0..60 {
            if player.medal(badge) == Medal::Unearned {
                player.aim_at(badge, round);
                announced.extend(player.announced());
                player.go(Destination::Title);
                player.app.context.toast = None;
                (0..2).for_each(|_| player.update(&[], 0.0));
                announced.extend(player.announced());
            }
        }
        assert!(announced.contains(&badge), "{:?}", player.app.context.save.standing(badge));
    }
    assert_eq!(player.stored().collection.badges_held(), Badge::ALL.len());
}

#[test]
#[ignore = "prints how far the expert gets, to set the marks by"]
fn badge_marks() {
    let mut player = Player::on_title();
    for badge in [Badge::Jackpot, Badge::Wayfarer, Badge::Quicksilver, Badge::HighRoller, Badge::Climber] {
        (0..40).for_each(|round| player.aim_at(badge, round));
        for &badge in Badge::ALL {
            print!("{badge:?} {}, ", player.app.context.save.standing(badge).reached);
        }
        println!("after {badge:?}");
    }
}

#[test]
fn a_badge_waits_for_the_result_card_and_is_announced_once() {
    let mut player = Player::on_title();
    player.press("Classic");
    let mut expert = Bot::new(Skill::Expert, 1);
    while let Some(swap) = expert.choose(player.game()) {
        player.settle();
        assert_eq!(player.announced(), []);
        player.swipe_move(swap);
    }
    let mut reloaded = player.relaunch(&Request::default());
    for player in [&mut player, &mut reloaded] {
        player.wait_until(|player| player.screen() == "result");
        assert!(player.announced().contains(&Badge::Purist) && player.page_text().contains("Purist"));
        player.wait(0.8);
        player.press("Menu");
        player.wait(0.5);
        assert_eq!([player.announced(), player.relaunch(&Request::default()).announced()], [[], []]);
    }
}

#[test]
fn a_banner_waits_for_the_late_code_and_leaves_before_a_board() {
    let mut player = Player::on_title();
    player.app.has_all_code = false;
    player.rush(GameName::Zen, Skill::Casual, 1);
    player.press_all(&["Pause", "Menu"]);
    assert_eq!(player.announced(), []);
    player.app.has_all_code = true;
    player.wait(FRAME);
    assert!(player.announced().contains(&Badge::Serenity) && player.last_said().contains("badge"));
    player.press("Zen");
    assert_eq!(player.announced(), []);
}

#[test]
fn only_counted_games_are_counted() {
    let mut player = Player::in_game("classic", "1");
    player.play_out(Skill::Expert);
    assert_eq!(player.stored().collection, Save::default().collection);
}

#[test]
fn the_statistics_review_recent_games_and_then_allocate_nothing() {
    let mut player = Player::on_title();
    let mut gems = 0;
    for whim in 0..2 {
        player.rush(Journey.game(1), Skill::Expert, whim);
        gems += player.game().state().cleared;
    }
    player.go(Destination::Title);
    player.press_all(&["Collection", "Stats"]);
    player.wait_until(|player| player.app.screens.scene.is_active());
    while player.app.screens.scene.is_active() {
        player.think_it_over();
    }
    let mut player = player.relaunch(&Request::default());
    let text = player.page_text();
    assert!(
        text.contains(&format!("games 2. wins 2. gems cleared {gems}.")) && text.contains("over 2 games"),
        "{text}"
    );
    assert_eq!(player.stored().collection.total(Total::Gems), gems);

    let mut canvas = Canvas::new();
    for way in [&["Stats"][..], &["Badges"], &["Scenes"], &["Back", "Daily", "Calendar"]] {
        player.press_all(way);
        player.wait(6.0);
        let counted = allocation_counter::measure(|| {
            player.app.update(&[], FRAME);
            canvas.begin(vec2(390.0, 844.0), 3.0);
            player.app.draw(&mut canvas);
        });
        assert_eq!(counted.count_total, 0, "{way:?}");
    }
}

#[test]
fn only_a_woken_scene_can_be_chosen_for_zen() {
    let mut player = Player::on_title();
    player.press_all(&["Collection", "Scenes", "Next scene"]);
    assert!(
        player.labels().contains(&said::ASLEEP.text()) && player.last_said().contains("Wakes in 8 stars")
    );
    while player.app.context.save.records.stars(Journey) < 8 {
        player.rush_next_level(Journey, 1);
    }
    player.go(Destination::Title);
    player.press_all(&["Collection", "Scenes", "Next scene", said::CHOOSE.text(), "Back", "Zen"]);
    let player = player.relaunch(&Request::default());
    let woken = landscapes::of_chapter(&Journey.chapters()[0], &player.stored().records);
    assert_eq!(player.app.screens.scene.landscape(&player.app.context), woken);
    assert_ne!(woken, landscapes::of_zen(0));
}

#[test]
fn a_badges_banner_hides_no_button_of_the_title_or_the_map() {
    for (width, height) in [(320.0, 480.0), (390.0, 844.0), (480.0, 320.0), (844.0, 390.0), (1280.0, 800.0)] {
        let mut player = Player::on_map();
        player.send(Input::Resized(Viewport::plain(width, height)));
        for screen in ["map", "title"] {
            let place = herald::banner_place(&player.app.screens, &player.app.context);
            let buttons = player.app.screens.top().page.widgets.iter().filter(|widget| !widget.scrolls);
            let hidden = Vec::from_iter(
                buttons.filter(|button| button.rect.overlaps(&place)).map(|button| &button.label),
            );
            assert!(
                player.screen() == screen && hidden.is_empty(),
                "{hidden:?} on {screen} at {width}x{height}"
            );
            player.go(Destination::Title);
        }
    }
}
