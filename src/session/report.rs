//! A game as JSON, the same for `gemfall-tool play` and the page's `observe()`.

use crate::board::Outcome;
use crate::formats::json::Json;
use crate::session::Session;

pub fn summary(session: &Session) -> Json {
    let game = session.game();
    let state = game.state();
    Json::object()
        .with("board", Json::from_iter(game.grid().to_rows()))
        .with("score", state.score)
        .with("cleared", state.cleared)
        .with("moves", state.moves_made)
        .with("moves_left", game.moves_left())
        .with("stars", game.stars())
        .with("state", outcome_name(state.outcome))
        .with("legal", Json::from_iter(game.legal_moves().iter().map(|swap| swap.to_string())))
        .with("seed", session.seed)
        .with("code", session.code())
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "playing",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Finished => "finished",
    }
}
