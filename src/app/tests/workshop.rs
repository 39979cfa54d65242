//! Making, keeping, sharing and receiving levels.

use super::*;
use crate::app::io::Keystroke;
use crate::board::{Chance, Level};
use crate::catalog::{Campaign, GameName, puzzles};
use crate::formats::level_code;
use crate::formats::level_file;
use crate::formats::level_file::tidy_file;
use crate::paint::Canvas;

const QUICK: &str = r#"{"name": "Quick <b>one</b>", "moves": 9, "goals": {"collect": {"R": 3}}, "colors": "RGBY",
    "board": [".....", ".....", ".....", "....."]}"#;

fn quick_code() -> String {
    level_code::code(&level_file::check("", QUICK.as_bytes()).unwrap().level).unwrap()
}

impl Player {
    pub(super) fn in_editor() -> Self {
        let mut player = Self::on_title();
        player.press_all(&["Workshop", "New level"]);
        player
    }

    /// On each of the Workshop's pages, with as much on it as it can hold.
    pub(super) fn all_over_the_workshop() -> Vec<Self> {
        let full = r#"{"format": 2, "rules": "depths", "colors": "RBGYPO", "tip": "A tip", "goals": {"collect": {"R": 5}},
            "board": [".~X.!MKS.9", ".......", ".......", "......."]}"#;
        let five_goals =
            ["Add a goal", "Blue", "Add a goal", "Score", "Add a goal", "Bombs", "Add a goal", "All ice"];
        let ways: [&[&str]; 10] = [
            &[],
            &["Board and rules"],
            &["Goals and moves", "Add a goal"],
            &[&["Goals and moves"], &five_goals[..]].concat(),
            &["Difficulty"],
            &["Well", "Well", "Gives: up", "Gives: up"],
            &["Share"],
            &["Back"],
            &["Back", "Copy a level"],
            &["Back", "Untitled level"],
        ];
        let editing = |way: &&[&str]| {
            let mut player = Self::on_title();
            player.send(Input::Paste(full.into()));
            player.press("Edit a copy");
            player.press_all(way);
            player
        };
        let mut typing = Self::in_editor();
        typing.app.context.host.has_text_box = false;
        typing.press("Untitled level");
        ways.iter()
            .map(editing)
            .chain([typing, Self::launch(&request(&quick_code(), ""), Save::default())])
            .collect()
    }

    fn paint(&mut self, cells: &str) {
        (0..2).for_each(|_| self.app.router.advance(feel::DOUBLE_TAP));
        let frame = self.app.screens.scene.board().unwrap().1;
        let places: Vec<_> =
            cells.split(' ').map(|name| frame.to_window(spot(Cell::parse(name).unwrap()))).collect();
        self.touch(Phase::Down, places[0]);
        places.iter().for_each(|&place| self.touch(Phase::Move, place));
        self.touch(Phase::Up, places[places.len() - 1]);
    }

    /// The level that was last changed, as storage holds it.
    fn draft(&self) -> Level {
        Level::clone(&self.stored().shelf.iter().next().unwrap().level)
    }

    fn draft_row(&self, row: usize) -> String {
        self.draft().layout.to_rows().remove(row)
    }

    fn let_bots_finish(&mut self) {
        while self.app.think() {}
        self.update(&[], FRAME);
    }

    fn report(&mut self) -> serde_json::Value {
        self.call("observe", "[]")["workshop"].take()
    }
}

#[test]
fn a_level_is_painted_saved_tested_and_found_again_as_it_was() {
    let mut player = Player::in_editor();
    player.paint("b4 g4");
    player.press_all(&["Add the goal: All ice", "Mirror", "Hole"]);
    player.paint("a1 b1");
    player.press("Portal");
    player.paint("a8");
    player.paint("c1");
    let draft = player.draft();
    assert_eq!([player.draft_row(0), player.draft_row(3)], ["##....##", "..~.~.~.~.~.~."]);
    assert_eq!(level_file::write(&draft).get("portals").to_string(), r#"["a8 c1","h8 f1"]"#);
    assert_eq!(crate::words::goal_line(&draft), "Clear the ice in 20 moves.");
    assert_eq!(player.relaunch(&Request::default()).screen(), "editor");

    player.press("Test");
    player.make_moves(1);
    assert_eq!(**player.game().level(), draft);
    let mut reloaded = player.relaunch(&Request::default());
    for player in [&mut reloaded, &mut player] {
        player.press_all(&["Pause", "Editor"]);
        assert_eq!((player.screen(), player.stored().games.iter().count()), ("editor", 0));
    }
    // Its history, its brush and its mirror are still there, also after a reload.
    for mut player in [reloaded, player] {
        player.press_all(&["Undo", "Undo"]);
        assert_eq!(player.draft_row(0), "........");
        let mut player = player.relaunch(&Request::default());
        player.key(Key::Redo);
        player.paint("a8 c1");
        assert_eq!(player.draft(), draft);
    }
}

#[test]
fn a_brush_and_its_settings_outlive_a_reload_before_any_stroke() {
    let mut player = Player::in_editor();
    player.press_all(&["Well", "Well", "Gives: up", "How many: down", "Close"]);
    let mut reloaded = player.relaunch(&Request::default());
    for player in [&mut player, &mut reloaded] {
        player.paint("c1");
    }
    assert_eq!(reloaded.draft().wells[0].count, 3);
    assert_eq!(reloaded.draft(), player.draft());
}

#[test]
fn every_built_in_level_survives_a_code_and_the_editor() {
    let days = std::iter::successors(Some(Date { year: 2026, month: 1, day: 1 }), |day| day.next());
    let levels = Campaign::ALL
        .into_iter()
        .flat_map(|campaign| campaign.numbers().map(move |number| campaign.game(number)));
    let modes = [GameName::Zen, GameName::Classic, GameName::Cascade, GameName::Ladder(9)];
    for level in levels
        .chain(days.take(14).map(GameName::Daily))
        .chain(modes)
        .chain((1..=puzzles::COUNT).map(GameName::Puzzle))
        .map(GameName::level)
    {
        let mut player = Player::launch(&request(&level_code::code(&level).unwrap(), ""), Save::default());
        player.press("Edit a copy");
        // There and back by an edit, and not only by its undo.
        for name in ["Another", &level.name] {
            player.send(Input::Typed(name.into()));
        }
        player.press("Chain");
        let grid = &level.layout.grid;
        player.paint(&(grid.gems() & grid.movable()).first().unwrap().to_string());
        assert_ne!(player.draft(), level);
        player.press_all(&["Undo", "Share", "Copy file"]);
        assert_eq!(player.draft(), level);
        assert_eq!(level_file::check("", player.last_copied().as_bytes()).unwrap().level, level);
    }
}

#[test]
fn a_built_in_level_is_picked_by_its_number_and_copied_out_tidily() {
    let mut player = Player::on_title();
    player.press_all(&["Workshop", "Copy a level", "Number"]);
    player.send(Input::Typed("46".into()));
    player.press_all(&["Number: up", "Edit a copy"]);
    assert_eq!(player.draft(), Campaign::Journey.level(47));
    let file = tidy_file(&player.draft());
    assert!(
        file.contains("  \"goals\": { \"clear\": [\"ice\"] },\n  \"stars\": [750, 2400, 3600],\n"),
        "{file}"
    );
    assert!(file.contains("\n    \"#  .  .  .  .  .  M~ M~ .\",\n"), "{file}");
}

#[test]
fn a_fault_shows_at_once_and_its_draft_is_kept_but_neither_tested_nor_shared() {
    let mut player = Player::in_editor();
    player.press("Red gem");
    player.paint("b2 d2");
    let fault = "board, cell b2: the given 'R' gems already form a run: b2 c2 d2";
    assert!(player.labels().contains(&fault) && player.last_said().contains(fault), "{:?}", player.labels());
    assert_eq!(player.relaunch(&Request::default()).report()["faults"][0], fault);
    player.press("Test");
    assert!(player.screen() == "notice" && player.page_text().contains(fault));
    player.press_all(&["OK", "Share"]);
    assert_eq!(player.labels(), ["Copy file", "Close"]);
}

#[test]
fn a_board_that_was_only_looked_at_is_not_kept() {
    let mut player = Player::in_editor();
    player.send(Input::Back);
    assert_eq!((player.screen(), player.stored().shelf.iter().count()), ("workshop", 0));
}

#[test]
fn one_button_sets_the_moves_and_stars_and_one_undo_takes_them_back() {
    let mut player = Player::on_title();
    player.send(Input::Paste(QUICK.replace("3}", "12}")));
    player.press_all(&["Edit a copy", "Difficulty", "Hard"]);
    (0..2).for_each(|_| player.let_bots_finish());
    let tuned = player.draft();
    assert!(tuned.moves < Some(9) && tuned.stars.is_some() && tuned.is_hard, "{tuned:?}");
    assert!(player.last_said().starts_with("Hard. The casual bot wins"), "{}", player.last_said());
    player.press_all(&["Close", "Undo"]);
    assert_eq!((player.draft().moves, player.draft().stars), (Some(9), None));
}

#[test]
fn a_received_level_is_rated_won_kept_and_its_game_shared_without_touching_the_records() {
    let mut player = Player::launch(&request(&quick_code(), ""), Save::default());
    assert!(player.page_text().starts_with("Quick <b>one</b>. Collect 3 red gems in 9 moves."));
    player.let_bots_finish();
    assert_eq!((player.screen(), &player.report()["verdict"]), ("level", &"Easy".into()));

    player.press("Play");
    assert!(player.effects.contains(&Effect::ForgetLaunch));
    player.play_out(Skill::Expert);
    let won = player.session().clone();
    assert!(won.is_won());
    player.press("Share");
    let mut friend = Player::on_title();
    friend.send(Input::Paste(player.last_copied()));
    friend.wait_until(|friend| friend.screen() == "result");
    assert_eq!(friend.session().game(), won.game());
    friend.wait(1.0);
    friend.press("Review");
    assert_eq!(friend.screen(), "review");

    player.press_all(&["Back", "Keep"]);
    let stored = player.stored();
    assert_eq!(stored.shelf.iter().next().unwrap().best().unwrap().score, won.score());
    assert_eq!(stored.records.count(), 0);
    assert!(!player.labels().contains(&"Keep") && player.labels().contains(&"Edit a copy"));
}

#[test]
fn a_code_with_a_seed_opens_on_its_board() {
    let mut player = Player::in_game(&quick_code(), "7");
    assert_eq!((player.screen(), player.session().seed), ("game", 7));
    let dealt = player.game().clone();
    player.call("setState", &format!(r#"[{{"level": "{}", "seed": 7}}]"#, quick_code()));
    assert_eq!(*player.game(), dealt);
}

#[test]
fn a_pasted_or_dropped_text_opens_a_level_or_says_why_not() {
    let outcome = |input: Input| {
        let mut player = Player::on_title();
        player.press_all(&["Workshop", "Paste a level"]);
        player.send(input);
        format!("{}: {}", player.screen(), player.page_text())
    };
    let code = quick_code();
    let utf_16 = QUICK.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, start) in [
        (
            Input::Paste(format!("Look! https://example.org/?level={}\n{}", &code[..50], &code[50..])),
            "level: Quick",
        ),
        (Input::Paste(format!("Mine:\n```json\n{QUICK}\n```")), "level: Quick"),
        (Input::Dropped(utf_16), "level: Quick"),
        (Input::Paste(r#"{"board": ["RRR", "...", "..."]}"#.into()), "editor"),
        (Input::Paste(r#"{"movs": 3}"#.into()), "notice: Level not loaded. line 1: unknown field"),
        (Input::Paste(code[..60].into()), "notice: Cannot open that. That level code is damaged"),
        (Input::Dropped(b"hello".into()), "notice: Cannot open that. That is not a level."),
        (Input::Dropped(vec![0x89, 0x90, 0x81]), "notice: Cannot open that. this is not UTF-8"),
    ] {
        let outcome = outcome(input);
        assert!(outcome.starts_with(start), "{outcome}");
    }
    let mut playing = Player::in_game("zen", "1");
    playing.send(Input::Paste("fn main() { }".into()));
    assert_eq!(playing.screen(), "game");
}

#[test]
fn a_deletion_can_be_undone_even_after_a_reload() {
    let mut player = Player::launch(&request(&quick_code(), ""), Save::default());
    player.press_all(&["Keep", "Delete"]);
    let mut player = player.relaunch(&Request::default());
    assert!(player.screen() == "workshop" && !player.labels().contains(&"Quick <b>one</b>"));
    player.press_all(&["Undo delete", "Quick <b>one</b>"]);
    assert_eq!(player.screen(), "level");
}

#[test]
fn closing_a_levels_card_comes_back_to_its_place_in_a_long_list() {
    let mut save = Save::default();
    (1..=30).for_each(|number| _ = save.shelf.add(Campaign::Journey.level(number).into(), false));
    save.bookmark = Some(crate::save::Bookmark::Workshop(crate::save::Place::Kept(1)));
    let mut player = Player::launch(&Request::default(), save);
    player.press("Close");
    let top = player.app.screens.top();
    let tile = &top.page.widgets[top.controls.focus];
    assert_eq!(tile.label, "First Spark");
    assert!(top.controls.scroll() > 0.0 && tile.rect.bottom() - top.controls.scroll() <= 844.0);
}

#[test]
fn two_editors_on_one_level_take_turns() {
    let mut left = Player::in_editor();
    let mut right = left.second_window(&Request::default());
    left.paint("a1");
    right.send(Input::Shown);
    right.paint("b1");
    left.send(Input::Shown);
    left.paint("c1");
    assert_eq!((left.draft_row(0).as_str(), left.stored().shelf.iter().count()), (".~.~.~.....", 1));
    left.press_all(&["Back", "Untitled level", "Delete"]);
    right.send(Input::Shown);
    assert_eq!(right.screen(), "workshop");
}

#[test]
fn a_name_is_typed_in_the_systems_box_or_else_on_a_card() {
    let mut phone = Player::in_editor();
    phone.press("Untitled level");
    assert!(
        phone
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::AskForLine(line) if line.most_letters == 60))
    );
    phone.send(Input::Typed(format!(" Ice\n\u{1b}  age {}", "é".repeat(99))));
    assert_eq!(phone.draft().name, format!("Ice age {}", "é".repeat(49)));

    let mut desktop = Player::in_editor();
    desktop.app.context.host.has_text_box = false;
    desktop.press_all(&["Goals and moves", "Moves"]);
    assert!(desktop.app.is_typing());
    let keystrokes = [Keystroke::Letter('7'), Keystroke::Letter('é'), Keystroke::Backspace, Keystroke::Home];
    keystrokes.into_iter().for_each(|keystroke| desktop.send(Input::Keystroke(keystroke)));
    desktop.send(Input::Paste("3".into()));
    desktop.key(Key::Confirm);
    assert_eq!((desktop.screen(), desktop.draft().moves), ("options", Some(37)));
}

#[test]
fn the_keys_alone_pick_a_brush_and_lay_a_belt_round_a_corner() {
    use Key::{Confirm, Down, Next, Right};
    let mut player = Player::in_editor();
    [Next, Down, Right, Right, Right, Confirm].into_iter().for_each(|key| player.key(key));
    assert!(player.last_said().starts_with("Conveyor: "), "{}", player.last_said());
    [Confirm, Right, Right, Confirm, Down, Confirm, Confirm].into_iter().for_each(|key| player.key(key));
    assert_eq!(level_file::write(&player.draft()).get("conveyors").to_string(), r#"["a1 c1 c2"]"#);
    assert!(player.last_said().starts_with("c2, any gem"), "{}", player.last_said());
}

#[test]
fn no_frame_in_the_workshop_allocates_without_a_command() {
    let mut canvas = Canvas::new();
    for mut player in Player::all_over_the_workshop() {
        (0..40).for_each(|_| _ = player.app.think());
        player.wait(0.5);
        let counted = allocation_counter::measure(|| {
            player.app.update(&[], FRAME);
            canvas.begin(vec2(390.0, 844.0), 3.0);
            player.app.draw(&mut canvas);
        });
        assert_eq!(counted.count_total, 0, "on {}", player.page_text());
    }
}

#[test]
fn a_monkey_in_the_editor_leaves_only_drafts_that_load() {
    let mut chance = Chance(3);
    let mut player = Player::in_editor();
    let mut canvas = Canvas::new();
    let mut drafts = std::collections::BTreeSet::new();
    for event in 0..3_000 {
        if !matches!(player.screen(), "editor" | "options" | "workshop") {
            player.send(Input::Back);
        }
        if player.screen() == "workshop" {
            let id = player.app.context.save.shelf.iter().next().map(|kept| kept.id);
            let back_in = id.map_or(crate::app::order::Order::New.into(), |id| {
                crate::app::workshop::go(crate::save::Place::Editor(id))
            });
            player.app.screens.perform(back_in, &mut player.app.context);
        }
        let top = player.app.screens.top();
        let button = top.page.widgets[chance.below(top.page.widgets.len())].rect.center();
        let mut somewhere = || vec2(chance.below(390) as f32, 110.0 + chance.below(400) as f32);
        let stroke = [(Phase::Down, somewhere()), (Phase::Move, somewhere()), (Phase::Up, somewhere())];
        match chance.below(10) {
            0..4 => player.tap(button),
            4..6 => player.tap(stroke[0].1),
            6..8 => stroke.into_iter().for_each(|(phase, at)| player.touch(phase, at)),
            8 => player.key(chance.pick(&[
                Key::Confirm,
                Key::Down,
                Key::Right,
                Key::Undo,
                Key::Redo,
                Key::Next,
            ])),
            _ => player
                .send(Input::Typed(chance.pick(&["", "0", "7", "12", "999999999999", "-1", "x"]).into())),
        }
        player.app.think();
        player.update(&[], 0.25);
        player.effects.clear();
        if event % 10 == 0 {
            canvas.begin(vec2(390.0, 844.0), 1.0);
            player.app.draw(&mut canvas);
            let (_, stored, trouble) = player.storage.open();
            assert_eq!((&stored.shelf, trouble), (&player.app.context.save.shelf, None), "event {event}");
            drafts.extend(stored.shelf.iter().map(|kept| tidy_file(&kept.level)));
        }
    }
    assert!(drafts.len() > 100, "{}", drafts.len());
}
