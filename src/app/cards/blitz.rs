//! The card before a game of Blitz, and its table of ten.

use super::intro;
use crate::app::action::{Action, Card};
use crate::app::context::Context;
use crate::app::rows::{Rows, gem, primary, quiet_row};
use crate::board::Color;
use crate::catalog::GameName;
use crate::paint::{Art, ModePicture};
use crate::session::Session;
use crate::view::mechanics::Legend;
use crate::view::page::Row;
use crate::words::{self, Grouped, blitz, help};

pub const TOPICS: [(Legend, help::Entry); 3] = [
    (&[&[Art::Mode(ModePicture::Blitz)]], blitz::CLOCK_HELP),
    (&[&[Art::Flame]], blitz::HEAT_HELP),
    (&[&[gem(Color::Green), Art::Dial]], blitz::TIME_GEM_HELP),
];

pub fn intro_rows(context: &Context) -> Rows {
    let record = context.save.records.get(GameName::Blitz);
    let mut head = vec![Row::Heading(blitz::NAME.into())];
    head.extend(TOPICS.map(|(pictures, entry)| Row::Legend(pictures, entry)));
    let mut body = Vec::from_iter((record.best > 0).then(|| Row::Subtitle(words::best_of(record))));
    body.extend(intro::buttons(GameName::Blitz, context));
    let has_placings = !context.save.top_ten.placings().is_empty();
    body.extend(has_placings.then(|| quiet_row(blitz::TOP_TEN, Action::Open(Card::TopTen))));
    (head, body)
}

/// `shown` is the game on the screen, whose place is lit.
pub fn top_ten_rows(shown: Option<&Session>, context: &Context) -> Rows {
    const IN_FIRST_COLUMN: usize = 6;
    let top_ten = &context.save.top_ten;
    let lit = shown.and_then(|session| top_ten.place_of(session));
    let mut head = vec![Row::Heading(blitz::TOP_TEN.into())];
    let mut body = Vec::new();
    for (place, game) in (1..).zip(top_ten.placings()) {
        let texts = [
            place.to_string(),
            Grouped(game.score).to_string(),
            words::recent_day(game.day, context.today()),
        ];
        let column = if place <= IN_FIRST_COLUMN { &mut head } else { &mut body };
        column.push(Row::Placing { texts, is_lit: lit == Some(place) });
    }
    body.push(primary(words::DONE, Action::Close));
    (head, body)
}
