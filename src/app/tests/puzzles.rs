//! The puzzles: the grid, taking moves back, the hint, and what a solution earns.

use super::*;
use crate::app::action::{Action, Destination};
use crate::bot::solver::{Answer, POSITIONS_IN_GAME, Solver};
use crate::catalog::{GameName, puzzles};
use crate::view::page::Look;

fn shortest_way_on(game: &Game) -> Option<Vec<Move>> {
    match Solver::new(game, POSITIONS_IN_GAME).advance(u32::MAX) {
        Some(Answer::Solved(solution)) => Some(solution.moves.clone()),
        _ => None,
    }
}

fn after(game: &Game, swap: Move) -> Game {
    let mut next = game.clone();
    next.play(swap, &mut ()).unwrap();
    next
}

impl Player {
    pub(super) fn in_grid() -> Self {
        let mut player = Self::on_title();
        player.press("Puzzles");
        assert_eq!(player.screen(), "puzzles");
        player
    }

    /// As a counted game, open or not.
    pub(super) fn in_puzzle(number: u32) -> Self {
        let mut player = Self::on_title();
        let way_in = Action::Go(Destination::Resume(GameName::Puzzle(number)));
        player.app.screens.perform(way_in, &mut player.app.context);
        player.settle();
        player
    }

    /// Plays the shortest way on, until the result card takes taps.
    pub(super) fn solve(&mut self) {
        self.settle();
        for swap in shortest_way_on(self.game()).unwrap() {
            self.swipe_move(swap);
            self.settle();
        }
        self.wait_until(|player| player.screen() == "result");
        self.wait(0.8);
    }

    /// Plays only moves after which there is no solution, until none is left.
    fn go_astray(&mut self) {
        while let Some(swap) = self
            .game()
            .legal_moves()
            .iter()
            .find(|&swap| shortest_way_on(&after(self.game(), swap)).is_none())
        {
            self.swipe_move(swap);
            self.settle();
        }
    }

    fn ask_for_hint(&mut self) {
        self.press("Hint");
        while self.app.think() {}
        self.wait(FRAME);
    }

    fn undo_look(&self) -> &Look {
        &self.app.screens.top().page.widgets.iter().find(|widget| widget.label == "Undo").unwrap().look
    }

    fn earned(&self, number: u32) -> (bool, u8, bool) {
        let records = self.stored().records;
        let record = records.get(GameName::Puzzle(number));
        (records.is_solved(number), record.stars, record.has_crown)
    }
}

#[test]
fn three_unsolved_puzzles_are_always_open() {
    let mut player = Player::in_grid();
    player.press("Puzzle 4");
    assert_eq!((player.screen(), player.toast()), ("puzzles", crate::words::puzzles::LOCKED.text()));
    player.press("Puzzle 3");
    for next in ["puzzle:4", "puzzle:5"] {
        player.solve();
        player.press("Next puzzle");
        assert_eq!(player.name(), next);
    }
    assert_eq!(Vec::from_iter(player.stored().records.open_puzzles()), [1, 2, 5]);
    player.press_all(&["Pause", "Puzzles"]);
    assert!(player.last_said().ends_with("Puzzle 5, Cup, not solved yet, button."), "{}", player.last_said());
    player.press("Puzzle 3");
    assert_eq!((player.name().as_str(), player.moves()), ("puzzle:3", 0));
}

#[test]
fn the_grid_keeps_its_pack_through_a_reload() {
    let mut player = Player::in_grid();
    player.press("Fireworks");
    assert_eq!(player.relaunch(&Request::default()).labels()[0], "Puzzle 41");
}

#[test]
fn a_dead_end_offers_undo_and_outlasts_a_reload() {
    let mut player = Player::in_puzzle(20);
    assert_eq!(player.undo_look(), &Look::Quiet);
    player.go_astray();
    assert!(
        player.last_said().ends_with("No moves left. Undo, or ask for a hint."),
        "{}",
        player.last_said()
    );
    let moves = player.moves();
    let mut reloaded = player.relaunch(&Request::default());
    for player in [&mut player, &mut reloaded] {
        player.wait(10.0);
        assert_eq!((player.screen(), player.undo_look()), ("game", &Look::Primary));
        player.press("Undo");
        assert_eq!((player.moves(), player.is_busy(), player.undo_look()), (moves - 1, false, &Look::Quiet));
        assert_eq!(player.stored().finished().len(), 0);
    }
}

#[test]
fn a_window_with_no_room_for_messages_still_shows_the_tip_and_the_dead_end() {
    let mut player = Player::on_title();
    player.send(Input::Resized(Viewport::plain(320.0, 480.0)));
    player.call("setState", r#"[{"level": "puzzle:44"}]"#);
    player.settle();
    assert_eq!(player.toast(), player.game().level().tip);
    player.go_astray();
    assert!(player.toast().starts_with("No moves left"), "{}", player.toast());
}

#[test]
fn undo_and_restart_are_instant_and_cost_nothing() {
    let mut player = Player::in_puzzle(20);
    let start = player.game().clone();
    let ways_back: [fn(&mut Player); 4] = [
        |player| player.key(Key::Undo),
        |player| player.key(Key::Restart),
        |player| player.press("Restart"),
        |player| player.press_all(&["Pause", "Restart"]),
    ];
    for go_back in ways_back {
        player.wait(1.0);
        player.swipe_move(start.legal_moves().iter().next().unwrap());
        assert!(player.is_busy());
        go_back(&mut player);
        assert_eq!((player.screen(), player.game(), player.is_busy()), ("game", &start, false));
    }
    player.wait(20.0);
    assert_eq!(player.play().hint(), None, "an idle nudge would mislead");
    player.solve();
    assert_eq!(player.earned(20), (true, 1, true));
}

#[test]
fn a_longer_solution_completes_it_without_the_star() {
    let detour = |number| {
        let start = Session::named(GameName::Puzzle(number), 1).game().clone();
        let is_detour = |&swap: &Move| {
            shortest_way_on(&after(&start, swap))
                .is_some_and(|rest| rest.len() as u32 >= puzzles::par(number))
        };
        Some((number, start.legal_moves().iter().find(is_detour)?))
    };
    let (number, swap) = puzzles::NUMBERS.into_iter().find_map(detour).unwrap();
    let mut player = Player::in_puzzle(number);
    player.swipe_move(swap);
    player.solve();
    assert_eq!(player.earned(number), (true, 0, true));
    assert!(player.page_text().contains("for its star"), "{}", player.page_text());
    player.press("Retry");
    player.solve();
    assert_eq!(player.earned(number), (true, 1, true));
}

#[test]
fn a_hint_goes_back_to_what_can_be_solved_and_forfeits_the_crown() {
    let mut player = Player::in_puzzle(60);
    player.swipe_move(shortest_way_on(player.game()).unwrap()[0]);
    player.settle();
    let solvable = player.game().clone();
    player.go_astray();
    assert!(player.moves() > 1);
    player.ask_for_hint();
    assert_eq!(player.game(), &solvable);
    assert!(player.toast().contains("can still be solved") && player.last_said().contains("Hint: swap"));
    let rest = shortest_way_on(&after(&solvable, player.play().hint().unwrap().swap)).unwrap();
    assert_eq!(rest.len() as u32 + 2, puzzles::par(60));

    // Neither starting again nor leaving forgets the hint.
    player.press_all(&["Restart", "Pause", "Puzzles"]);
    let resume = Action::Go(Destination::Resume(GameName::Puzzle(60)));
    player.app.screens.perform(resume, &mut player.app.context);
    player.solve();
    assert_eq!(player.earned(60), (true, 1, false));
}

#[test]
fn a_level_file_gets_undo_and_an_honest_hint() {
    let mut player = Player::in_file(
        r#"{"refill": "none", "goals": {"clear": ["gems"]}, "board": ["Y__", "RBR", "BRB"]}"#,
    );
    player.swipe("b2b3");
    player.settle();
    player.press("Undo");
    assert_eq!(player.moves(), 0);
    player.ask_for_hint();
    assert_eq!((player.toast(), player.play().hint()), (crate::words::puzzles::HAS_NO_SOLUTION.text(), None));
}

#[test]
fn a_solution_is_exported_and_shared() {
    let mut player = Player::in_puzzle(2);
    player.solve();
    player.press("Share");
    let line = player.last_copied();
    assert!(line.starts_with("I solved this in 1 move") && line.contains("/?level=puzzle:2 "), "{line}");

    let mut friend = Player::on_title();
    friend.send(Input::Paste(line));
    friend.wait_until(|friend| friend.screen() == "result");
    assert!(friend.session().is_won() && !friend.labels().contains(&"Review"));
    friend.wait(0.8);
    friend.press("Play this board");
    friend.solve();
    assert_eq!(friend.earned(2), (false, 0, false), "a puzzle whose solution was shown is practice");

    friend.send(Input::Paste(player.stored().export()));
    assert_eq!(friend.earned(2), (true, 1, true));
}
