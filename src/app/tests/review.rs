//! A game's review, and stepping through a replay.

use super::*;
use crate::app::io::Pace;
use crate::bot::review::Grade;
use crate::paint::Canvas;
use crate::view::layout::{ReviewLayout, replay_layout};
use crate::view::mechanics::shape_of;
use crate::view::page::Look;
use crate::view::review::Timeline;

/// Three moves, of which the first could have won at once.
const MISSED_WIN: &str = r#"{"moves": 3, "colors": "RGBYPO", "refill": "YPYPRYGOYYOG", "goals": {"clear": ["ice"]},
    "board": ["R R B R Y", "G Y R P O", "P B O Y G", "O G~ G~ P B", "Y P B G O"]}"#;

impl Player {
    /// Loses a short level by never touching its ice, and opens the review.
    pub(super) fn in_review() -> Self {
        let mut player = Self::in_file(MISSED_WIN);
        for swap in ["c1d1", "b1b2", "a2b2"] {
            player.swipe(swap);
            player.settle();
        }
        player.play_out(Skill::Random);
        player.press("Review");
        player
    }

    pub(super) fn reviewed(mut self) -> Self {
        while self.app.think() {}
        self.update(&[], FRAME);
        self
    }

    fn review(&mut self) -> serde_json::Value {
        self.call("observe", "[]")["review"].take()
    }

    fn turn(&mut self) -> u64 {
        self.review()["turn"].as_u64().unwrap()
    }

    fn on_graph(&self, turn: f32) -> Vec2 {
        let rect =
            ReviewLayout::new(self.app.context.host.viewport.safe, shape_of(self.game().level())).graph;
        vec2(Timeline { rect, moves: 3 }.x_of(turn), rect.center().y)
    }

    pub(super) fn in_replay() -> Self {
        let mut player = Self::in_game("journey:24", "1");
        player.play_out(Skill::Random);
        let mut friend =
            Self::launch(&Request { replay: player.session().code(), ..Request::default() }, Save::default());
        friend.settle();
        friend
    }
}

#[test]
fn a_review_opens_at_once_and_fills_in_as_it_is_given_time() {
    let mut player = Player::in_review();
    assert_eq!((player.screen(), player.turn(), player.is_busy()), ("review", 3, false));
    assert!(player.last_said().contains("Reviewing move 1 of 3"), "{}", player.last_said());
    player.press("Next mistake");
    assert_eq!(player.toast(), "No mistakes have been found so far.");

    player.wait(10.0);
    assert_eq!(player.app.pace(), Pace::Full, "it needs frames to think in");
    let mut judged = vec![0];
    while player.app.think() {
        judged.push(player.review()["turns"].as_array().unwrap().len());
    }
    judged.dedup();
    assert_eq!(judged[..3], [0, 1, 2]);
    player.update(&[], FRAME);
    assert!(player.last_said().starts_with("Accuracy ") && player.last_said().contains("the new gems"));
    player.send(Input::PrefersReducedMotion(true));
    player.wait(2.0);
    assert_eq!(player.app.pace(), Pace::Still(None));
}

#[test]
fn the_next_mistake_shows_both_moves_and_says_why() {
    let mut player = Player::in_review().reviewed();
    player.press("Next mistake");
    assert_eq!((player.turn(), player.moves()), (0, 0));
    let said = player.last_said();
    assert!(
        said.starts_with("Move 1 was a blunder.\nThe better move wins at once. Played: c1 with d1"),
        "{said}"
    );
    assert!(said.contains("Better: d5 with d4, about "), "{said}");
    let grades = player.app.screens.top().page.widgets.iter().filter_map(|widget| match widget.look {
        Look::Graded(grade) => Some((&*widget.label, grade)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(grades), [("Played", Grade::Blunder), ("Better", Grade::Best)]);
}

#[test]
fn either_move_can_be_played_and_the_board_then_goes_back() {
    let mut player = Player::in_review().reviewed();
    player.press("Next mistake");
    let before = player.game().clone();
    type Way = fn(&mut Player);
    let ways: [(Way, bool); 5] = [
        (|player| player.press("Better"), true),
        (|player| player.press("Played"), false),
        (|player| player.key(Key::Hint), true),
        (|player| player.key(Key::Confirm), false),
        (|player| player.tap(player.center(Cell::new(4, 3))), true),
    ];
    for (show, wins) in ways {
        show(&mut player);
        assert_eq!((player.is_busy(), player.moves(), player.session().is_won()), (true, 1, wins));
        player.wait_until(|player| player.moves() == 0);
        assert_eq!(
            (player.turn(), player.game(), &player.view().playback.shown().grid),
            (0, &before, before.grid())
        );
    }
}

#[test]
fn buttons_keys_and_the_graph_move_through_the_game() {
    let mut player = Player::in_review().reviewed();
    let recorded = player.session().clone();
    let mut expect = |act: &dyn Fn(&mut Player), turn: u64| {
        act(&mut player);
        assert_eq!((player.turn(), player.session()), (turn, &recorded.rewound(turn as usize).unwrap()));
    };
    expect(&|player| player.press("Step"), 3);
    expect(&|player| player.press("Step back"), 2);
    expect(&|player| player.key(Key::Left), 1);
    expect(&|player| player.key(Key::Up), 0);
    expect(&|player| player.key(Key::Left), 0);
    expect(&|player| player.press_all(&["Better", "Step"]), 1);
    expect(&|player| player.key(Key::Right), 2);
    expect(&|player| player.tap(player.on_graph(0.8)), 1);
    expect(&|player| player.touch(Phase::Down, player.on_graph(0.0)), 0);
    expect(&|player| player.touch(Phase::Move, player.on_graph(2.2) - vec2(0.0, 300.0)), 2);
    expect(&|player| player.touch(Phase::Up, player.on_graph(9.0)), 3);
}

#[test]
fn a_try_sets_no_records_starts_again_from_its_turn_and_leads_back() {
    let mut player = Player::on_title();
    player.press("Classic");
    player.play_out(Skill::Random);
    let records = player.stored().records;
    player.press_all(&["Review", "Step back", "Step back"]);
    player = player.reviewed();
    let position = player.game().clone();
    let review = player.review();

    player.press("Try from here");
    assert_eq!((player.screen(), player.game()), ("game", &position));
    player.make_moves(1);
    player.press_all(&["Pause", "Restart", "Restart"]);
    assert_eq!(player.game(), &position);
    player.play_out(Skill::Expert);
    player.press("Back to review");
    assert_eq!(player.review(), review, "the turn and the analysis were kept");
    assert_eq!(player.stored().records, records);
    assert_eq!(player.stored().games.uncounted().count(), 0);
}

#[test]
fn a_reload_keeps_the_game_the_turn_and_a_try() {
    let mut player = Player::in_review().reviewed();
    player.press_all(&["Step back", "Step back"]);
    let mut again = player.relaunch(&Request::default()).reviewed();
    assert_eq!((again.screen(), again.review()), ("review", player.review()));

    again.press("Try from here");
    again.make_moves(1);
    let mut trying = again.relaunch(&Request::default());
    assert_eq!((trying.screen(), trying.session()), ("game", again.session()));
    trying.press_all(&["Pause", "Back to review"]);
    assert_eq!((trying.screen(), trying.turn()), ("review", 1));
}

#[test]
fn back_returns_to_where_the_review_was_opened() {
    let mut player = Player::in_review();
    let finished = player.stored().finished().count();
    player.send(Input::Back);
    player.update(&[], FRAME);
    assert_eq!((player.screen(), player.stored().finished().count()), ("result", finished));

    let mut player = player.relaunch(&Request::default());
    player.press_all(&["Recent games", "Untitled level", "Review", "Back"]);
    assert_eq!(player.screen(), "recent");

    let mut friend = Player::in_replay();
    friend.press("Review");
    assert_eq!(friend.screen(), "review");
    friend.key(Key::Escape);
    assert_eq!(friend.screen(), "replay");
}

#[test]
fn a_review_at_rest_allocates_nothing() {
    let mut player = Player::in_review().reviewed();
    let mut canvas = Canvas::new();
    for label in ["Step", "Next mistake"] {
        player.press(label);
        let frames = allocation_counter::measure(|| {
            for _ in 0..30 {
                player.app.update(&[], FRAME);
                player.app.think();
                canvas.begin(vec2(390.0, 844.0), 3.0);
                player.app.draw(&mut canvas);
            }
        });
        assert_eq!(frames.count_total, 0);
    }
}

#[test]
fn a_replay_is_stepped_back_and_scrubbed_and_plays_on_from_there() {
    let mut friend = Player::in_replay();
    friend.press_all(&["Step", "Step", "Step back"]);
    assert_eq!((friend.moves(), friend.is_busy()), (1, false));
    assert!(friend.last_said().starts_with("Replay: move 1 of 12."), "{}", friend.last_said());
    [Key::Right, Key::Right, Key::Left].into_iter().for_each(|key| friend.key(key));
    assert_eq!(friend.moves(), 2);

    let (_, row) = replay_layout(friend.app.context.host.viewport.safe, shape_of(friend.game().level()));
    friend.touch(Phase::Down, row.center());
    assert_eq!(friend.moves(), 6);
    friend.touch(Phase::Up, row.center() + vec2(900.0, 0.0));
    friend.wait(5.0);
    assert_eq!((friend.screen(), friend.moves()), ("replay", 12), "no card covers the scrubber");
    friend.press_all(&["Step back", "Play"]);
    friend.wait_until(|friend| friend.screen() == "result");
    assert!(friend.labels().contains(&"Review"));
}
