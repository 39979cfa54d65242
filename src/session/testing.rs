//! Games for tests.

use super::{Purpose, Session};
use crate::board::Chance;
use crate::board::testing::random_move;
use crate::catalog::GameName;

pub fn name(text: &str) -> GameName {
    GameName::parse(text).unwrap()
}

/// Up to `count` more moves, picked at random from the game's seed.
pub fn play_on(mut session: Session, count: usize) -> Session {
    let mut chance = Chance(session.seed);
    for _ in 0..count {
        let Some(swap) = random_move(session.game(), &mut chance) else { break };
        session.play(swap, &mut ()).unwrap();
    }
    session
}

/// A counted game on seed 1.
pub fn played(game: &str, count: usize) -> Session {
    play_on(Session::named(name(game), 1).played_as(Purpose::Counted), count)
}
