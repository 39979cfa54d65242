//! The rules of a level with no refills, as pictures.

use std::rc::Rc;

use super::testing::{drawn_puzzle, swap};
use super::*;

fn after(level: Level, played: &str) -> Game {
    let mut game = Game::new(Rc::new(level), 1);
    game.play(swap(played), &mut ()).unwrap();
    assert_eq!(game.state().chance, Chance(1), "nothing is drawn");
    game
}

#[test]
fn pictures() {
    use Outcome::{Lost, Playing, Won};
    let cases = [
        ("an empty board wins", "___/RBR/BRB", "b2b3", "___/___/___", Won),
        ("columns do not crumble", "G___/Y___/G___/YRBR/GGRB", "c4c5", "G___/Y___/G___/Y___/GGBB", Lost),
        ("a gap under a crate is slid into", "_P_/X2B_/RGR/YRY", "b3b4", "___/X__/PB_/YGY", Lost),
        ("a forged special is still to be cleared", "____/_R__/RBRR", "b2b3", "____/_B__/_R-__", Lost),
        ("play goes on while there is a move", "___/GYG/RBR/BRB/YGY", "b3b4", "___/___/___/GYG/YGY", Playing),
    ];
    for (name, picture, played, expected, outcome) in cases {
        let game = after(drawn_puzzle(picture), played);
        assert_eq!(
            (game.grid().to_rows().join("/").as_str(), game.state().outcome),
            (expected, outcome),
            "{name}"
        );
    }
}

#[test]
fn any_goal_wins_at_once_and_with_no_finale() {
    let by_score = Goals { score: Some(60), ..Goals::default() };
    let by_color = Goals { collect: [3, 0, 0, 0, 0, 0], ..Goals::default() };
    for goals in [by_score, by_color] {
        let game = after(Level { goals, moves: Some(9), ..drawn_puzzle("GYG/RBR/BRB/YGY") }, "b2b3");
        assert_eq!((game.state().outcome, game.state().cleared), (Outcome::Won, 6));
    }
}

#[test]
fn a_board_with_no_move_is_left_as_it_is() {
    let level = Rc::new(drawn_puzzle("RRG/GBB/RYG"));
    let game = Game::new(Rc::clone(&level), 1);
    assert!(game.state().is_stuck && *game.grid() == level.layout.grid);
}
