//! The rows and widgets that several scenes and cards are made of.

use super::action::{Action, Card, Destination};
use super::par::DailyDeal;
use crate::board::{Color, Game, Level, Piece};
use crate::catalog::Campaign;
use crate::paint::{Art, Icon};
use crate::save::{Origin, Place, Record, Records, Reviewing};
use crate::session::Session;
use crate::view::page::{Look, Row, Widget};
use crate::words::{self, Grouped, Message};

/// A card's head and body.
pub type Rows = (Vec<Row<Action>>, Vec<Row<Action>>);

pub const fn gem(color: Color) -> Art {
    Art::Piece(Piece::Gem(color, None))
}

pub fn primary(label: impl Into<String>, action: Action) -> Row<Action> {
    Row::Widgets(vec![Widget::new(Look::Primary, label, action)])
}

pub fn quiet(label: impl Into<String>, action: Action) -> Widget<Action> {
    Widget::new(Look::Quiet, label, action)
}

pub fn quiet_row(label: impl Into<String>, action: Action) -> Row<Action> {
    Row::Widgets(vec![quiet(label, action)])
}

pub fn icon(icon: Icon, label: impl Into<String>, action: Action) -> Widget<Action> {
    Widget::new(Look::Icon(icon), label, action)
}

/// For a game that has moves, and is of a kind that ends. Leaving the review goes back to `origin`.
pub fn review_button(look: Look, session: &Session, origin: Origin) -> Option<Widget<Action>> {
    let turn = session.log().moves.len();
    let place = Reviewing { session: session.clone(), turn, origin };
    let is_offered = turn > 0 && session.mode().has_review && (session.has_ended() || !session.is_endless());
    is_offered
        .then(|| Widget::new(look, words::review::REVIEW, Action::Go(Destination::Review(place.into()))))
}

/// A finished Daily has a summary that spoils nothing. Any other game is shared as its replay.
pub fn share_action(session: &Session) -> Action {
    if session.has_ended() && DailyDeal::of(session).is_some_and(DailyDeal::is_everyones) {
        Action::Open(Card::Summary(session.clone().into()))
    } else {
        Action::Share(session.clone().into())
    }
}

/// For a game on a custom level: the way to that level's card.
pub fn level_button(session: &Session) -> Option<Widget<Action>> {
    let card = Destination::Workshop(Place::Received(session.game().level().clone()));
    session.name.is_none().then(|| icon(Icon::Pencil, words::workshop::OPEN_LEVEL, Action::Go(card)))
}

/// The level's tip, for anyone who wants to read it again.
pub fn tip_row(tip: &str) -> Option<Row<Action>> {
    (!tip.is_empty()).then(|| Row::Note(tip.into()))
}

/// The score of the star after this many. Any win earns the first.
pub fn next_star_row(level: &Level, stars: u8) -> Option<Row<Action>> {
    let next = stars.max(1) + 1;
    let &score = level.star_scores()?.get(usize::from(next) - 1)?;
    Some(Row::Note(words::next_star(next, score)))
}

/// The pictures of what is still to be collected or cleared.
pub fn open_goals(game: &Game) -> Vec<Row<Action>> {
    const MOST_A_ROW: usize = 4;
    let amounts =
        game.level().goals.targets().map(|target| (target, game.state().remaining(game.level(), target)));
    let open: Vec<_> = amounts.filter(|&(_, left)| left > 0).collect();
    open.chunks(MOST_A_ROW).map(|goals| Row::Goals(goals.to_vec())).collect()
}

/// What a puzzle has in place of a score.
pub fn moves_and_par(session: &Session) -> Row<Action> {
    let mut stats = vec![(words::MOVES, session.game().state().moves_made.to_string())];
    stats.extend(session.par().map(|par| (words::PAR, par.to_string())));
    Row::Stats(stats)
}

/// `None` if there is no best, or if it is the score that the card already shows.
pub fn best_stat(record: Record, shown_score: u64) -> Option<(Message, String)> {
    let caption = if record.is_best_hinted() { words::HINTED_BEST } else { words::BEST };
    (record.best > 0 && record.best != shown_score).then(|| (caption, Grouped(record.best).to_string()))
}

/// For a campaign's level that has held the player up.
pub fn skip_row(place: Option<(Campaign, u32)>, records: &Records) -> Option<Row<Action>> {
    let (campaign, level) = place.filter(|&(campaign, level)| records.may_skip(campaign, level))?;
    Some(quiet_row(words::SKIP_LEVEL, Action::Go(Destination::Skip(campaign, level))))
}
