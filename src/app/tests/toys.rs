//! The toys of the Depths as a player meets them: what is marked, said, heard and explained.

use super::*;
use crate::board::Fuse;
use crate::paint::Canvas;
use crate::sound::Sound;
use crate::words;

/// `b2b3` fires the firefly.
const EVERY_TOY: &str = r##"{"format": 2, "rules": "depths", "moves": 20,
    "goals": {"collect": {"keys": 2, "boulders": 1}, "fire": {"fireflies": 9, "lines": 1}},
    "portals": ["a3 f5"], "conveyors": ["a6 f6"],
    "wells": [{"column": "b", "gives": "K", "every": 3, "count": 2}],
    "board": ["G Y B Y G B", "R P^ G B Y9 G", "B R Y G S Y", "# # # # # #", "Y B G R G G", "G Y B G R B"]}"##;

impl Player {
    fn has_heard(&self, sound: Sound) -> bool {
        self.effects.contains(&Effect::Sound(sound))
    }

    fn said_of(&self, cell: &str) -> String {
        words::say_cell(self.game().level(), self.game().state(), Cell::parse(cell).unwrap())
    }

    fn help_text(&mut self) -> String {
        self.press_all(&["Pause", "How to play"]);
        let mut text = self.page_text().to_owned();
        while self.labels().contains(&"Next") {
            self.press("Next");
            text += self.page_text();
        }
        text
    }
}

#[test]
fn each_toy_is_spoken_before_any_move() {
    let player = Player::in_file(EVERY_TOY);
    assert_eq!(
        words::goal_line(player.game().level()),
        "Bring 2 keys down. Break 1 boulder. Set off 9 fireflies. Set off 1 line. You have 20 moves."
    );
    for said in [
        "b1, yellow, under a well with 2 keys, ready",
        "b2, purple, firefly, aimed at e3",
        "e2, yellow, fuse of 9",
        "e3, boulder",
        "a3, blue, portal to f5",
        "f5, green, portal from a3",
        "f6, blue, belt to a6",
    ] {
        assert_eq!(player.said_of(&said[..2]), said);
    }
}

#[test]
fn a_selected_firefly_marks_the_cell_that_it_then_strikes() {
    let mut player = Player::in_file(EVERY_TOY);
    player.tap(player.center(swap("b2b3").from));
    assert_eq!(player.play().highlights(false).aim.map(|aim| aim.to.to_string()).as_deref(), Some("e3"));
    player.tap(player.center(swap("b2b3").to));
    assert_eq!(player.play().highlights(false).aim, None);
    player.settle();
    for news in ["A well dropped 1 key to b", "The belts moved", "A firefly struck e3", "1 boulder"] {
        assert!(player.last_said().contains(news), "{news}: {}", player.last_said());
    }
    for sound in [Sound::Firefly, Sound::Sting, Sound::Boulder, Sound::Well, Sound::Belt] {
        assert!(player.has_heard(sound), "{sound:?}");
    }
    assert!(player.said_of("b1").contains("under a well with 1 key, ready in 2 moves"));
}

#[test]
fn a_fuse_warns_and_then_ends_the_level_in_its_own_words() {
    let level = r#"{"format": 2, "rules": "classic", "moves": 20, "goals": {"score": 99999}, "colors": "RBGY",
        "board": [". . . . . .", ". . . . . .", ". . . . . .", ". . . . . .", ". . . . . P9"]}"#;
    let mut player = Player::in_file(level);
    player.make_moves(8 - u32::from(Fuse::URGENT));
    assert!(player.has_heard(Sound::Tick) && !player.has_heard(Sound::Alarm));
    player.make_moves(1);
    assert!(player.has_heard(Sound::Alarm) && player.last_said().ends_with("has 3 moves."));
    player.make_moves(3);
    player.wait_until(|player| player.screen() == "result");
    assert!(player.has_heard(Sound::Bomb) && player.page_text().starts_with("A fuse blew"));
}

#[test]
fn help_tells_of_the_toys_that_the_level_has_and_no_others() {
    let topics = [
        "make a square",
        "any swap also",
        "Airlift",
        "Boulder",
        "Fuse",
        "Portal",
        "Conveyor",
        "Well.",
        "Key.",
    ];
    let found = |mut player: Player| {
        let text = player.help_text();
        topics.map(|topic| text.contains(topic))
    };
    assert_eq!(found(Player::in_file(EVERY_TOY)), [true; 9]);
    assert_eq!(found(Player::in_game("journey:12", "1")), [false; 9]);
    let plain = found(Player::in_file(r#"{"format": 2, "rules": "depths"}"#));
    assert_eq!(plain, [true, true, true, false, false, false, false, false, false]);
}

#[test]
fn no_frame_of_the_toys_allocates_and_the_wells_stay_clear_of_the_hud() {
    let mut player = Player::in_file(EVERY_TOY);
    let mut canvas = Canvas::new();
    let mut effects = Vec::with_capacity(64);
    player.swipe("b2b3");
    for _ in 0..4 {
        while player.is_busy() {
            let allocations = allocation_counter::measure(|| {
                player.app.update(&[], FRAME);
                player.app.take_effects(&mut effects);
                effects.clear();
                canvas.begin(vec2(390.0, 844.0), 1.0);
                player.app.draw(&mut canvas);
            });
            assert_eq!(allocations.count_total, 0);
        }
        player.swipe_move(player.game().legal_moves().iter().last().unwrap());
    }
    for (width, height) in [(320.0, 480.0), (480.0, 320.0), (844.0, 390.0), (1280.0, 800.0)] {
        player.send(Input::Resized(Viewport::plain(width, height)));
        let layout = player.view().layout;
        let well = layout.board.square(vec2(1.0, -0.96));
        assert!(well.top() >= 0.0 && !well.overlaps(&layout.hud), "{width}");
    }
}
