//! The log gives back what was.

use super::log::MOVES_KEPT;
use super::replay::MAX_MOVES;
use super::testing::{play_on, played};
use super::*;
use crate::board::testing::random_game;

#[test]
fn every_earlier_position_can_be_rebuilt() {
    let mut rebuilt = 0;
    for seed in 0..200 {
        let mut positions = vec![Session::new(None, Rc::clone(random_game(seed).level()), seed)];
        while let Some(last) = positions.last().filter(|last| !last.game().is_over() && positions.len() < 12)
        {
            positions.push(play_on(last.clone(), 1));
        }
        let last = positions.last().unwrap();
        for (count, position) in positions.iter().enumerate() {
            assert_eq!(last.rewound(count).as_ref(), Some(position), "seed {seed}");
            rebuilt += 1;
        }
        assert_eq!(last.rewound(positions.len()), None);
    }
    assert!(rebuilt > 1_000, "{rebuilt}");
}

#[test]
fn zen_takes_back_a_hundred_moves_however_long_it_has_run() {
    for length in [MOVES_KEPT, MAX_MOVES, MAX_MOVES + 1, MAX_MOVES + MOVES_KEPT + 2, 5_000] {
        let mut session = played("zen", length);
        assert!(session.log().moves.len() <= MAX_MOVES);
        (0..MOVES_KEPT).for_each(|_| assert!(session.undo().is_some()));
        assert_eq!(session.game(), played("zen", length - MOVES_KEPT).game(), "{length}");
    }
    assert_eq!(played("zen", 0).undo(), None);
}

#[test]
fn no_other_mode_has_undo() {
    for game in ["classic", "cascade", "ladder:1", "journey:9", "daily:2026-12-25"] {
        assert_eq!(played(game, 2).undo(), None, "{game}");
    }
}

#[test]
fn a_log_that_does_not_lead_to_its_game_is_dropped() {
    let session = played("zen", 5);
    let mut resumed =
        Session::resumed(session.name, 1, session.game().clone(), played("zen", 3).log().clone());
    assert_eq!((resumed.undo(), resumed.code()), (None, None));
    let mut played_on = play_on(resumed, 1);
    assert!(played_on.undo().is_some());
    assert_eq!(played_on.game(), session.game());
}
