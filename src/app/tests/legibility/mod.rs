//! Every screen in every language, at 320×480 and 844×390: no text is clipped, overlapped, too small or a box.

mod inspector;
mod proofreader;

use super::*;
use crate::app::action::{Action, Card, Command, Destination};
use crate::app::order::Order;
use crate::catalog::{Campaign, GameName, puzzles};
use crate::save::{Badge, Standing, StorageRisk, Tab, Trouble};
use crate::view::collection::BadgeNews;
use crate::words;
use inspector::Inspector;

/// Goes there, and looks at all that it finds.
fn visit(inspector: &mut Inspector, player: &mut Player, destination: Destination) {
    player.perform(Action::Go(destination));
    inspector.explore(player);
}

fn visit_menus(inspector: &mut Inspector, player: &mut Player) {
    let scenes =
        [Destination::Title, Destination::Recent, Destination::Calendar(TODAY), Destination::Puzzles(None)];
    let maps = Campaign::ALL.map(|campaign| Destination::Map(campaign, None));
    for destination in scenes.into_iter().chain(maps).chain(Tab::ALL.map(Destination::Collection)) {
        visit(inspector, player, destination);
    }
}

/// A counted game, played to its result card with nothing shown.
fn finish(player: &mut Player, name: GameName, skill: Skill) {
    player.rush(name, skill, 1);
    player.think_it_over();
    player.wait_until(|player| player.screen() == "result");
}

#[test]
fn menus_and_their_cards() {
    let mut inspector = Inspector::default();
    let mut player = Player::on_title();
    visit_menus(&mut inspector, &mut player);
    player.perform(Action::Go(Destination::Title));
    let risks = [StorageRisk::AfterAWeekAway, StorageRisk::InAnotherSite].map(Card::StorageAdvice);
    for card in risks.into_iter().chain([Card::TopTen, Card::WatchPar(TODAY)]) {
        inspector.open(&mut player, card);
    }
    for month in 1..=12 {
        player.perform(Action::Go(Destination::Calendar(Date { month, ..TODAY })));
        inspector.look(&mut player);
    }
    player.perform(Action::Go(Destination::Title));
    for pasted in ["?", "GEMSAVE2", "GEM1"] {
        inspector.watch("a bad paste", 0.6, &mut player, |player| player.send(Input::Paste(pasted.into())));
    }
    player.perform(Action::Go(Destination::Title));
    inspector.watch("a toast", 0.6, &mut player, |player| {
        player.send(Input::SaveTrouble(Trouble::FromNewerVersion))
    });
    inspector.conclude(&["Gemfall", "Settings", "Reduced motion", "Combos", "Alchemist", "September 2026"]);
}

#[test]
fn each_levels_card_and_tip() {
    let mut inspector = Inspector::default();
    let mut player = Player::on_title();
    let levels = Campaign::ALL
        .into_iter()
        .flat_map(|campaign| campaign.numbers().map(move |number| campaign.game(number)));
    for name in levels.chain(puzzles::NUMBERS.map(GameName::Puzzle)) {
        if name.place().is_some() {
            player.perform(Action::Go(Destination::Title));
            player.perform(Action::Open(Card::Intro(name)));
            inspector.look(&mut player);
        }
        player.perform(Action::Go(Destination::Link(name)));
        inspector.look(&mut player);
    }
    inspector.conclude(&["Level 60", "MOVES"]);
}

#[test]
fn games_their_results_and_what_they_leave_in_the_menus() {
    use GameName::{Blitz, Cascade, Classic, Daily, Ladder, Puzzle, Zen};
    let mut inspector = Inspector::default();
    let mut player = Player::on_title();
    let depths = Campaign::Depths.game(1);
    for name in [Zen, Classic, Cascade, Blitz, Ladder(1), Daily(TODAY), Journey.game(1), depths, Puzzle(9)] {
        player.perform(Action::Go(Destination::Deal(name)));
        player.make_moves(1);
        inspector.look(&mut player);
        player.perform(Action::Do(Command::Pause));
        inspector.explore(&mut player);
        inspector.open(&mut player, Card::ConfirmRestart(Action::Do(Command::Restart).into()));
        let unfinished = Card::Unfinished(player.session().clone().into());
        inspector.open(&mut player, unfinished);
        visit(&mut inspector, &mut player, Destination::Title);
    }
    (1..40).for_each(|level| player.app.context.save.records.skip(Journey, level));
    let lost = [Journey.game(40); 5].into_iter().chain([Ladder(1), Daily(TODAY)]);
    let won = [Journey.game(1), Journey.game(2), depths, Ladder(1), Cascade, Blitz, Daily(TODAY)];
    for (name, skill) in lost.map(|name| (name, Skill::Random)).chain(won.map(|name| (name, Skill::Casual))) {
        finish(&mut player, name, skill);
        inspector.explore(&mut player);
    }
    visit_menus(&mut inspector, &mut player);

    for score in ["5", "90000"] {
        let mut dared = Player::launch(&daily::dare("daily:2026-12-25", score), Save::default());
        inspector.explore(&mut dared);
        finish(&mut dared, Daily(TODAY), Skill::Casual);
        inspector.explore(&mut dared);
    }

    let mut solved = Player::in_puzzle(1);
    solved.solve();
    inspector.explore(&mut solved);
    for campaign in Campaign::ALL {
        visit(&mut inspector, &mut player, Destination::Ending(campaign));
        player.wait(10.0);
        inspector.explore(&mut player);
    }
    for &badge in Badge::ALL {
        let risen = vec![Standing { badge, reached: badge.marks().0[2] }];
        solved.app.context.result_news = Some(BadgeNews { lines: words::collection::news(&risen), risen });
        solved.perform(Action::Refresh);
        inspector.look(&mut solved);
        player.perform(Action::Go(Destination::Collection(Tab::Badges)));
        inspector.open(&mut player, Card::Badge(badge));
    }
    inspector.conclude(&["Paused", "Out of moves", "Skip this level"]);
}

#[test]
fn the_map_and_the_scenes_as_the_stars_mount_up() {
    let mut inspector = Inspector::default();
    let mut player = Player::on_title();
    let award = |player: &mut Player, name| {
        player.app.context.save.finish(&map::won_in_one_move(name, 3), TODAY);
        player.app.context.save.take_new_badges();
    };
    for level in 1..=10 {
        award(&mut player, Journey.game(level));
        if [3, 5, 8, 10].contains(&level) {
            let records = player.app.context.save.records.clone();
            inspector.watch("a landmark waking", 3.0, &mut player, |player| {
                player.app.context.save.records = records.clone();
                player.perform(Action::Go(Destination::Level(Journey, level + 1)));
            });
            player.perform(Action::Go(Destination::Map(Journey, Some(level))));
            inspector.look(&mut player);
        }
    }
    player.perform(Action::Go(Destination::Collection(Tab::Scenes)));
    for _ in Campaign::all_chapters() {
        player.perform(Action::Do(Command::Step));
        inspector.look(&mut player);
    }
    for campaign in Campaign::ALL {
        campaign.numbers().for_each(|level| award(&mut player, campaign.game(level)));
        player.perform(Action::Go(Destination::Map(campaign, None)));
        inspector.look(&mut player);
    }
    visit(&mut inspector, &mut player, Destination::Title);
    inspector.conclude(&["Still asleep", "Every star is yours", "The gate opens!"]);
}

#[test]
fn banners_and_the_titles_of_an_ending() {
    let mut inspector = Inspector::default();
    let mut player = Player::on_title();
    let deal = |player: &mut Player, level: &str| {
        let file = Request { file: Some(level.into()), ..request("mine.json", "1") };
        let Ok(Start::File { level, .. }) = Start::parse(&file) else { panic!("{level}") };
        player.perform(Action::play(Session::new(None, *level, 1)));
        player.settle();
    };
    for pair in ["R- B|", "R- B@", "R@ B@", "* *", "* B-", "R^ B^", "R^ B@"] {
        let level = format!(
            r#"{{"format": 2, "rules": "depths", "goals": {{"score": 900000}}, "board": ["{pair} . .", "....", "....", "...."]}}"#
        );
        inspector.watch("a combo", 0.8, &mut player, |player| {
            deal(player, &level);
            player.swipe("a1b1");
        });
    }
    for goals in [
        r#"{"collect": {"R": 3}}"#,
        r#"{"collect": {"R": 4}}"#,
        r#"{"collect": {"R": 30}}"#,
        r#"{"score": 31}"#,
    ] {
        let level = TWO_MATCHES.replace(r#""rules": "classic""#, &format!(r#""moves": 1, "goals": {goals}"#));
        inspector.watch("an ending", 3.0, &mut player, |player| {
            deal(player, &level);
            player.swipe("b1b2");
        });
    }
    let met =
        TWO_MATCHES.replace(r#""rules": "classic""#, r#""goals": {"score": 10}, "stars": [10, 900, 9000]"#);
    let blown =
        TWO_MATCHES.replace(r#""rules": "classic""#, r#""format": 2"#).replace("B G Y B Y G", "B G Y B Y G1");
    for level in [met, blown] {
        inspector.watch("a goal met, or a fuse blown", 3.0, &mut player, |player| {
            deal(player, &level);
            player.swipe("b1b2");
        });
    }
    let mut zen = Player::in_game("zen", "1");
    let banners = || {
        let others = [
            words::SHUFFLING,
            words::FINALE,
            words::BEST_PASSED,
            words::RIVAL_PASSED,
            words::blitz::READY,
            words::blitz::GO,
        ]
        .map(String::from);
        let blitz = [
            words::blitz::heated(4).to_string(),
            words::blitz::seconds_won(5).to_string(),
            words::blitz::seconds_left(10).to_string(),
        ];
        Vec::from_iter((2..7).filter_map(words::praise).map(String::from).chain(others).chain(blitz))
    };
    for index in 0..banners().len() {
        inspector.watch("a banner", 0.6, &mut zen, |player| {
            player.app.screens.play_mut().unwrap().announce(&banners()[index]);
        });
    }
    inspector.conclude(&["Crossfire!", "Airlift!", "Flawless!", "You win!", "So close!"]);
}

#[test]
fn replays_reviews_and_the_workshop() {
    let mut inspector = Inspector::default();
    let mut review = Player::in_review();
    inspector.look(&mut review);
    let mut review = review.reviewed();
    for command in [
        Command::Step,
        Command::NextMistake,
        Command::ShowBetter,
        Command::Step,
        Command::Step,
        Command::TryFromHere,
        Command::Pause,
    ] {
        inspector.explore(&mut review);
        review.perform(Action::Do(command));
    }
    inspector.explore(&mut review);

    let mut replay = Player::in_replay();
    replay.perform(Action::Do(Command::PauseOrPlay));
    inspector.explore(&mut replay);
    replay.perform(Action::Do(Command::PlayThisBoard));
    inspector.explore(&mut replay);
    replay.play_out(Skill::Casual);
    inspector.explore(&mut replay);

    for mut player in Player::all_over_the_workshop() {
        inspector.explore(&mut player);
    }
    let mut editor = Player::all_over_the_workshop().swap_remove(0);
    for _ in 0..3 {
        let actions = editor.app.screens.top().page.widgets.iter().map(|widget| widget.action.clone());
        let brushes =
            actions.filter(|action| matches!(action, Action::Do(Command::Workshop(Order::Choose(_)))));
        for brush in Vec::from_iter(brushes) {
            editor.perform(brush);
            inspector.look(&mut editor);
            if editor.screen() != "editor" {
                editor.perform(Action::Close);
            }
        }
        editor.perform(Order::MoreBrushes.into());
    }
    inspector.conclude(&["Workshop", "Difficulty"]);
}
