//! "How to play", in the game's own art. In a game it tells only what is true of that game.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::action::{Action, Card};
use crate::app::rows::{Rows, gem, quiet};
use crate::board::Color::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::{Blocker, Forging, Level, Piece, Special, Tally};
use crate::catalog::GameName;
use crate::paint::{Art, Panel};
use crate::view::layout::{centered, share};
use crate::view::mechanics::{self, Legend};
use crate::view::page::{Look, Ornament, Page, Row, Widget};
use crate::view::theme;
use crate::words::{self, Message, help};

const ROW: Art = Art::Piece(Piece::Gem(Red, Some(Special::Row)));
const COLUMN: Art = Art::Piece(Piece::Gem(Blue, Some(Special::Column)));
const BOMB: Art = Art::Piece(Piece::Gem(Purple, Some(Special::Bomb)));
const GREEN_BOMB: Art = Art::Piece(Piece::Gem(Green, Some(Special::Bomb)));
const RAINBOW: Art = Art::Piece(Piece::Rainbow);

const FIREFLY: Art = Art::Piece(Piece::Gem(Green, Some(Special::Firefly)));

type Topic = (Legend, help::Entry);

const MATCH: Topic = (&[&[gem(Red)], &[gem(Red)], &[gem(Red)]], help::MATCH);
const KEYS: Topic = (&[&[gem(Blue)], &[gem(Yellow)]], help::KEYS);
const GROUP_SPECIALS: [Topic; 3] =
    [(&[&[ROW], &[COLUMN]], help::LINE), (&[&[BOMB]], help::BOMB), (&[&[RAINBOW]], help::RAINBOW)];
const RUN_SPECIALS: [Topic; 2] = [
    (&[&[Art::Piece(Piece::Gem(Green, Some(Special::Cross)))]], help::CROSS),
    (&[&[Art::Piece(Piece::Gem(Orange, Some(Special::Burst)))]], help::BURST),
];
const COMBOS: [Topic; 5] = [
    (&[&[ROW], &[COLUMN]], help::LINE_LINE),
    (&[&[ROW], &[BOMB]], help::LINE_BOMB),
    (&[&[GREEN_BOMB], &[BOMB]], help::BOMB_BOMB),
    (&[&[RAINBOW], &[COLUMN]], help::RAINBOW_SPECIAL),
    (&[&[RAINBOW], &[RAINBOW]], help::RAINBOW_RAINBOW),
];

const FIREFLY_COMBOS: [Topic; 3] = [
    (&[&[FIREFLY], &[FIREFLY]], help::FIREFLY_FIREFLY),
    (&[&[FIREFLY], &[BOMB]], help::FIREFLY_CARGO),
    (&[&[RAINBOW], &[FIREFLY]], help::RAINBOW_FIREFLY),
];

struct HelpPage {
    heading: Message,
    intro: Option<Message>,
    topics: Vec<Topic>,
}

/// `level` is the one being played. With none, the pages cover every mode.
fn pages(level: Option<&Level>) -> Vec<HelpPage> {
    let rules = level.map(|level| level.rules);
    let cascades = match rules {
        Some(rules) if rules.multiplier_halves(1) > rules.multiplier_halves(0) => help::RISING_CASCADES,
        Some(_) => help::FLAT_CASCADES,
        None => help::ANY_CASCADES,
    };
    let specials = match rules.map(|rules| rules.forging) {
        Some(Forging::Nothing) => Vec::new(),
        Some(Forging::ByRun) => RUN_SPECIALS.to_vec(),
        Some(Forging::ByGroup) => GROUP_SPECIALS.to_vec(),
        None => [&GROUP_SPECIALS[..], &RUN_SPECIALS].concat(),
    };
    let combos = if rules.is_none_or(|rules| rules.has_combos()) { COMBOS.to_vec() } else { Vec::new() };
    let has_squares = rules.is_some_and(|rules| rules.matches_squares);
    let matching = (MATCH.0, if has_squares { help::MATCH_OR_SQUARE } else { MATCH.1 });
    let specials_intro = match rules {
        None => Some(help::SPECIALS_INTRO),
        Some(rules) => (rules.fires_on_swap() && rules.has_combos()).then_some(help::SWAP_TO_FIRE),
    };
    let fireflies_intro = if level.is_some() { help::FIREFLY_AIM } else { help::FIREFLIES_INTRO };
    let (blockers, loose_toys) = Blocker::ALL.split_at(Blocker::Boulders as usize);
    let toys = [blockers_in(level, loose_toys), fixtures_in(level)].concat();
    let basics = vec![matching, (&[&[Art::Hand]], help::TOUCH), (&[&[Art::Star]], cascades), KEYS];
    let combos_intro = if level.is_some() { help::COMBOS_HERE } else { help::COMBOS_INTRO };
    let mut pages = vec![
        HelpPage { heading: help::BASICS, intro: None, topics: basics },
        HelpPage { heading: help::SPECIALS, intro: specials_intro, topics: specials },
        HelpPage { heading: help::COMBOS, intro: Some(combos_intro), topics: combos },
        HelpPage { heading: help::FIREFLIES, intro: Some(fireflies_intro), topics: fireflies_in(level) },
        HelpPage { heading: help::BLOCKERS, intro: None, topics: blockers_in(level, blockers) },
        HelpPage { heading: help::TOYS, intro: None, topics: toys },
    ];
    if level.is_none_or(|level| *level == GameName::Blitz.level()) {
        pages.push(HelpPage {
            heading: words::blitz::NAME,
            intro: None,
            topics: super::blitz::TOPICS.to_vec(),
        });
    }
    pages.retain(|page| !page.topics.is_empty());
    pages
}

/// Whether the level starts with such a piece, or has a well of them.
fn supplies(level: &Level, tally: Tally) -> bool {
    !tally.cells(&level.layout.grid).is_empty() || level.wells_of(tally).next().is_some()
}

fn fireflies_in(level: Option<&Level>) -> Vec<Topic> {
    let entry = match level {
        Some(level) if !level.rules.matches_squares && !supplies(level, Tally::Fireflies) => {
            return Vec::new();
        }
        Some(level) if !level.rules.matches_squares => help::GIVEN_FIREFLY,
        _ => help::FIREFLY,
    };
    let mut topics: Vec<Topic> = vec![(&[&[FIREFLY]], entry)];
    if level.is_none_or(|level| level.rules.has_combos()) {
        topics.extend(FIREFLY_COMBOS);
    }
    topics
}

fn blockers_in(level: Option<&Level>, blockers: &[Blocker]) -> Vec<Topic> {
    let is_met = |blocker: &Blocker| {
        level.is_none_or(|level| {
            !blocker.cells(&level.layout.grid).is_empty()
                || blocker.tally().is_some_and(|tally| supplies(level, tally))
        })
    };
    let topic = |blocker| (mechanics::pictures(blocker).help, words::blocker_help(blocker));
    blockers.iter().copied().filter(is_met).map(topic).collect()
}

fn fixtures_in(level: Option<&Level>) -> Vec<Topic> {
    let topics = [
        (mechanics::PORTAL, help::PORTAL),
        (mechanics::CONVEYOR, help::CONVEYOR),
        (mechanics::WELL, help::WELL),
    ];
    let counts =
        level.map_or([1; 3], |level| [level.portals.len(), level.conveyors.len(), level.wells.len()]);
    topics.into_iter().zip(counts).filter(|&(_, count)| count > 0).map(|(topic, _)| topic).collect()
}

/// The pages differ in height, so each is lowered until its buttons lie where the tallest has them, for taps in a row.
pub fn page(
    index: usize,
    level: Option<&Level>,
    safe: Rect,
    lay_out: &dyn Fn(Rows) -> Page<Action>,
) -> Page<Action> {
    let pages = pages(level);
    // Another window may have changed the game under the card.
    let index = index.min(pages.len() - 1);
    let foot =
        |page: &Page<Action>| page.widgets.iter().map(|widget| widget.rect.bottom()).fold(0.0, f32::max);
    let lowest = (0..pages.len()).map(|index| foot(&lay_out(rows(&pages, index)))).fold(0.0, f32::max);
    let mut page = lay_out(rows(&pages, index));
    let card = page.ornaments[0].rect;
    add_dots(&mut page, card, index, pages.len());
    let drop = Vec2::Y * (lowest - foot(&page)).min((safe.bottom() - card.bottom() - 6.0).max(0.0));
    page.ornaments.iter_mut().for_each(|placed| placed.rect = placed.rect.offset(drop));
    page.widgets.iter_mut().for_each(|widget| widget.rect = widget.rect.offset(drop));
    page
}

/// One for each page, along the card's top edge.
fn add_dots(page: &mut Page<Action>, card: Rect, lit: usize, count: usize) {
    let side = card.size().min_element() / 56.0;
    let row = centered(vec2(card.center().x, card.y + 2.0 * side), vec2((2 * count - 1) as f32, 1.0) * side);
    for index in 0..count {
        let color = if index == lit { theme::GOLD } else { theme::MUTED.with_alpha(0.3) };
        page.place(Ornament::Panel(Panel::flat(color), side), share(row, index, count, side));
    }
}

fn rows(pages: &[HelpPage], index: usize) -> Rows {
    let HelpPage { heading, intro, topics } = &pages[index];
    let mut head = vec![Row::Heading((*heading).into())];
    head.extend(intro.map(|intro| Row::Note(intro.into())));
    head.extend(topics.iter().map(|&(pictures, entry)| Row::Legend(pictures, entry)));
    let mut body = head.split_off(head.len() - topics.len() / 2);
    let back = index.checked_sub(1).map_or(Action::Close, |before| Action::Turn(Card::Help(before)));
    let onward = if index + 1 < pages.len() {
        Widget::new(Look::Primary, words::NEXT, Action::Turn(Card::Help(index + 1)))
    } else {
        Widget::new(Look::Primary, words::DONE, Action::Close)
    };
    body.push(Row::Widgets(vec![quiet(words::BACK, back), onward]));
    (head, body)
}
