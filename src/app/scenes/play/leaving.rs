//! The ways in which a game gives way to another, or to another scene.

use super::Play;
use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::formats::level_file;
use crate::save::Place;
use crate::session::{Hinting, Purpose, Series, Session};
use crate::words;

impl Play {
    /// The same level: on the same board for a challenge, for practice and for the Daily, and otherwise on a new one.
    pub(super) fn restart(&mut self, context: &mut Context) -> Action {
        if self.can_undo_all() {
            self.undo_all(context);
            return Action::Close;
        }
        self.empty_slot(context);
        if self.session.is_part_of(Series::Run) {
            context.save.end_ladder_run();
            return Action::Go(Destination::Deal(context.save.ladder_game()));
        }
        if let Some(tried) =
            context.review_behind(&self.session).and_then(|review| review.session.rewound(review.turn))
        {
            return context.start(tried.practice_from_here());
        }
        context.start(match self.session.purpose {
            Purpose::Challenge | Purpose::Practice => self.session.dealt_again(),
            Purpose::Counted | Purpose::Linked => {
                self.session.dealt_with(context.seed_for(self.session.name))
            }
        })
    }

    pub(super) fn leave(&mut self, context: &mut Context) -> Action {
        if let Some(review) = context.review_behind(&self.session).cloned() {
            self.empty_slot(context);
            return Action::Go(Destination::Review(review.into()));
        }
        // A board that was only looked at is no unfinished game, except in a run, where it must not be redealt.
        let is_in_run = self.session.is_part_of(Series::Run) && context.save.ladder_rung() > 1;
        let is_a_test = matches!(context.place_behind(&self.session), Some(Place::Editor(_)));
        // A solution that was shown would still be true of the next deal.
        let holds_a_hint = self.session.mode().hinting == Hinting::Solution && self.session.is_hinted;
        if is_a_test || (!self.session.is_begun() && !is_in_run && !holds_a_hint) {
            self.empty_slot(context);
        }
        self.way_out(context)
    }

    pub(super) fn way_out(&self, context: &Context) -> Action {
        if let Some(place) = context.place_behind(&self.session) {
            return Action::Go(Destination::Workshop(place.clone()));
        }
        Action::Go(match self.session.place() {
            Some((campaign, level)) => Destination::Map(campaign, Some(level)),
            None if self.session.is_part_of(Series::Packs) => {
                Destination::Puzzles(self.session.name.and_then(|name| name.puzzle()))
            }
            None => Destination::Title,
        })
    }

    /// The level file at `path` was saved again. A faulty one leaves the last good level in play.
    pub fn reload_level(
        &mut self,
        path: &str,
        bytes: &Result<Vec<u8>, String>,
        context: &mut Context,
    ) -> Action {
        if self.session.name.is_some() {
            return Action::Stay;
        }
        let read = |bytes: &Vec<u8>| level_file::check(path, bytes).map_err(|faults| faults.to_string());
        match bytes.as_ref().map_err(String::clone).and_then(read) {
            Ok(level_file::Checked { level, warnings }) => {
                self.empty_slot(context);
                context.tell(warnings.as_ref().map_or(words::LEVEL_RELOADED.into(), words::level_warnings));
                Action::play(Session::new(None, level, self.session.seed))
            }
            Err(message) => Action::Open(Card::Notice(words::LEVEL_IS_FAULTY, message)),
        }
    }
}
