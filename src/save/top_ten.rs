//! Blitz's ten best games. Two tables merge into the best of both, and no game is listed twice.

use crate::catalog::{Date, GameName};
use crate::formats::json::Json;
use crate::session::Session;

const PLACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub score: u64,
    pub day: Date,
    /// It tells apart two games of one score and day.
    pub seed: u32,
}

/// The best comes first, and of equal scores the earlier.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TopTen(Vec<Placing>);

impl TopTen {
    pub fn placings(&self) -> &[Placing] {
        &self.0
    }

    /// Where this game stands, from 1.
    pub fn place_of(&self, session: &Session) -> Option<usize> {
        let is_entered = session.counted_name() == Some(GameName::Blitz) && session.has_ended();
        let is_it = |game: &Placing| is_entered && game.seed == session.seed && game.score == session.score();
        self.0.iter().position(is_it).map(|index| index + 1)
    }

    pub(super) fn enter(&mut self, game: Placing) {
        let merit = |placing: &Placing| (u64::MAX - placing.score, placing.day, placing.seed);
        if game.score > 0 && !self.0.contains(&game) {
            let place = self.0.iter().take_while(|held| merit(held) < merit(&game)).count();
            self.0.insert(place, game);
            self.0.truncate(PLACES);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&game| self.enter(game));
    }

    /// `[score, day, seed]` for each game, or `None` while there is none.
    pub(super) fn to_json(&self) -> Option<Json> {
        let row =
            |game: &Placing| Json::from_iter([game.score, game.day.as_number().into(), game.seed.into()]);
        (!self.0.is_empty()).then(|| self.0.iter().map(row).collect())
    }

    /// Adds the games that make sense, and says whether every one did.
    pub(super) fn add_json(&mut self, json: &Json) -> bool {
        let read = |row: &Json| {
            let [score, day, seed] = row.as_list()? else { return None };
            let day = Date::from_number(day.as_whole()?)?;
            Some(Placing { score: score.as_whole()?, day, seed: seed.as_whole()? })
        };
        let rows = json.as_list().unwrap_or_default();
        rows.iter().filter_map(read).map(|game| self.enter(game)).count() == rows.len()
    }
}
