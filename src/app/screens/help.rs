//! "How to play", in the game's own art.

use super::{Action, Card, Rows, gem, quiet};
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::{Piece, Special};
use crate::paint::Art;
use crate::view::page::{Look, Row, Widget};
use crate::words::{self, help};

const ROW: Art = Art::Piece(Piece::Gem(Red, Some(Special::Row)));
const COLUMN: Art = Art::Piece(Piece::Gem(Blue, Some(Special::Column)));
const BOMB: Art = Art::Piece(Piece::Gem(Purple, Some(Special::Bomb)));
const GREEN_BOMB: Art = Art::Piece(Piece::Gem(Green, Some(Special::Bomb)));
const RAINBOW: Art = Art::Piece(Piece::Rainbow);

type Legend = (&'static [&'static [Art]], help::Entry);

const PAGES: [(&str, Option<&str>, &[Legend]); 4] = [
    (
        help::BASICS,
        None,
        &[
            (&[&[gem(Red)], &[gem(Red)], &[gem(Red)]], help::MATCH),
            (&[&[Art::Hand]], help::TOUCH),
            (&[&[Art::Star]], help::CASCADES),
            (&[&[gem(Blue)], &[gem(Yellow)]], help::KEYS),
        ],
    ),
    (
        help::SPECIALS,
        None,
        &[
            (&[&[ROW], &[COLUMN]], help::LINE),
            (&[&[BOMB]], help::BOMB),
            (&[&[RAINBOW]], help::RAINBOW),
            (&[&[Art::Piece(Piece::Gem(Green, Some(Special::Cross)))]], help::CROSS),
            (&[&[Art::Piece(Piece::Gem(Orange, Some(Special::Burst)))]], help::BURST),
        ],
    ),
    (
        help::COMBOS,
        Some(help::COMBOS_INTRO),
        &[
            (&[&[ROW], &[COLUMN]], help::LINE_LINE),
            (&[&[ROW], &[BOMB]], help::LINE_BOMB),
            (&[&[GREEN_BOMB], &[BOMB]], help::BOMB_BOMB),
            (&[&[RAINBOW], &[COLUMN]], help::RAINBOW_SPECIAL),
            (&[&[RAINBOW], &[RAINBOW]], help::RAINBOW_RAINBOW),
        ],
    ),
    (
        help::BLOCKERS,
        None,
        &[
            (&[&[Art::Ice(1), gem(Red)], &[Art::Ice(2), gem(Red)]], help::ICE),
            (&[&[Art::Piece(Piece::Crate(1))], &[Art::Piece(Piece::Crate(3))]], help::CRATE),
            (&[&[gem(Green), Art::Chain]], help::CHAIN),
            (&[&[Art::Piece(Piece::Moss)]], help::MOSS),
            (&[&[Art::Piece(Piece::Key)]], help::KEY),
        ],
    ),
];

pub fn rows(page: usize) -> Rows {
    let (heading, intro, legends) = PAGES[page];
    let mut head = vec![Row::Heading(heading.into())];
    head.extend(intro.map(|intro| Row::Note(intro.into())));
    head.extend(legends.iter().map(|&(pictures, entry)| Row::Legend(pictures, entry)));
    let mut body = head.split_off(head.len() - 2);
    let back =
        quiet(words::BACK, page.checked_sub(1).map_or(Action::Close, |page| Action::Turn(Card::Help(page))));
    let (label, onward) = if page + 1 < PAGES.len() {
        (words::NEXT, Action::Turn(Card::Help(page + 1)))
    } else {
        (words::DONE, Action::Close)
    };
    body.push(Row::Widgets(vec![back, Widget::new(Look::Primary, label, onward)]));
    (head, body)
}
