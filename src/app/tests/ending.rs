//! The end of a game: the win, the near miss and the rout.

use super::*;
use crate::sound::Sound;
use crate::view::ending::Mood;

/// `b1b2` makes three reds over the ice in a2. The line in f5 is left over.
fn level(moves: u32, goals: &str) -> String {
    format!(
        r#"{{"moves": {moves}, "goals": {goals}, "refill": "OPOYOYOPOPYP", "board": [
        "G R B Y G B", "R~ Y R G B Y", "B G Y B Y G", "Y B G Y R B", "G~ Y B R G R-"]}}"#
    )
}

fn after_one_move(moves: u32, goals: &str, is_reduced: bool) -> Player {
    let mut player = Player::in_file(&level(moves, goals));
    player.send(Input::PrefersReducedMotion(is_reduced));
    player.settle();
    player.swipe("b1b2");
    player.wait_until(|player| player.view().ending.has_begun());
    player
}

const THREE_REDS: &str = r#"{"collect": {"R": 3}}"#;

#[test]
fn a_win_shows_its_title_then_spends_its_moves_then_peaks_and_then_gives_stars() {
    let mut player = after_one_move(12, THREE_REDS, false);
    assert_eq!(&*player.view().ending.shown().unwrap().title, "You win!");
    assert_eq!(player.view().playback.bonuses_spent(), 0);
    player.wait_until(|player| player.view().ending.has_fireworks());
    assert_eq!(player.view().playback.bonuses_spent(), 1);
    player.settle();
    player.effects.clear();
    player.wait_until(|player| player.screen() == "result");
    assert!(player.effects.contains(&Effect::Sound(Sound::Rainbow)), "the peak");
    assert!(player.page_text().contains("of 3 stars"));
}

#[test]
fn leftover_specials_go_up_without_changing_the_game() {
    let mut player = after_one_move(1, THREE_REDS, false);
    let won = player.game().clone();
    player.wait_until(|player| player.screen() == "result");
    assert!(!won.grid().specials().is_empty());
    assert_eq!(player.view().ending.launched(), won.grid().specials());
    let shown = player.view().playback.shown();
    assert_eq!((player.game(), &shown.grid, shown.score), (&won, won.grid(), won.state().score));
}

#[test]
fn a_tap_or_a_key_skips_any_part_of_a_win() {
    for moves in [1, 12] {
        for uses_key in [false, true] {
            let mut player = after_one_move(moves, THREE_REDS, false);
            let middle = player.center(Cell::new(2, 2));
            if uses_key {
                player.send(Input::Key(Key::Confirm))
            } else {
                player.tap(middle)
            }
            player.wait(2.0 * FRAME);
            assert_eq!(player.screen(), "result");
            assert_eq!(player.view().playback.shown().score, player.game().state().score);
        }
    }
}

#[test]
fn a_win_flashes_at_most_three_times_a_second_and_reduced_motion_lets_nothing_fly() {
    for is_reduced in [false, true] {
        let mut player = after_one_move(21, THREE_REDS, is_reduced);
        let mut flashes = Vec::new();
        let mut has_flown = false;
        while player.screen() != "result" {
            player.wait(FRAME);
            flashes.push(player.view().effects.last_flash());
            has_flown |= player.view().ending.has_fireworks();
        }
        flashes.dedup();
        assert!(
            flashes.len() > 6 && flashes.windows(4).all(|four| four[3].since(four[0]) > 1.0),
            "{flashes:?}"
        );
        assert_eq!(has_flown, !is_reduced);
    }
}

#[test]
fn a_near_miss_is_told_apart_from_a_rout() {
    let cases = [
        (r#"{"collect": {"R": 4}}"#, Mood::NearMiss, "So close!", "Only 1 red to go", "75% done"),
        (r#"{"collect": {"R": 30}}"#, Mood::Rout, "Out of moves", "", "10% done"),
    ];
    for (goals, mood, title, detail, done) in cases {
        let mut player = after_one_move(1, goals, false);
        let shown = player.view().ending.shown().unwrap();
        assert_eq!((shown.mood, &*shown.title, &*shown.detail), (mood, title, detail));
        player.wait_until(|player| player.screen() == "result");
        let card = player.page_text();
        assert!(card.starts_with(title) && card.contains("Out of moves") && card.contains(done), "{card}");
    }
}

#[test]
fn the_loss_card_moves_aside_and_comes_back() {
    let mut player = after_one_move(1, r#"{"clear": ["ice"]}"#, false);
    player.wait_until(|player| player.screen() == "result");
    let ways_back: [fn(&mut Player); 4] = [
        |player| player.press("Back to the result"),
        |player| player.send(Input::Key(Key::Confirm)),
        |player| player.send(Input::Key(Key::Escape)),
        |player| player.send(Input::Back),
    ];
    for way_back in ways_back {
        player.wait(1.0);
        player.press("See the board");
        player.wait(0.5);
        assert!(player.view().ending.is_aside && player.page_text().contains("1 ice on a5"));
        let tray = player.view().layout.board.tray();
        let page = &player.app.screens.top().page;
        assert!(page.ornaments.is_empty() && page.widgets.iter().all(|widget| !widget.rect.overlaps(&tray)));
        way_back(&mut player);
        assert_eq!(player.screen(), "result");
    }
}
