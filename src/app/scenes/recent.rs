//! The list of the last finished games, under any unfinished ones that no mode's button leads back to.

use crate::app::action::{Action, Card, Destination};
use crate::app::context::Context;
use crate::app::list_page::ListPage;
use crate::app::rows::{Rows, gem, level_button, moves_and_par, quiet, review_button, share_action};
use crate::app::scene::{Scene, Surroundings};
use crate::board::{Color, Outcome};
use crate::paint::{Art, Canvas};
use crate::save::{Bookmark, Finished, Origin};
use crate::session::Session;
use crate::view::layout::inset;
use crate::view::page::{Look, Ornament, Page, Row, Widget};
use crate::view::theme;
use crate::words::{self, Grouped};

// In pixels at a scale of 1.
const ROW: f32 = 64.0;
const WIDEST: f32 = 440.0;

pub struct Recent {
    /// The game that was just watched or reviewed. The list opens at it.
    seen: Option<Session>,
}

impl Recent {
    /// `left` is the screen before this one.
    pub fn new(left: Option<Bookmark>, context: &mut Context) -> Self {
        context.bookmark(Some(Bookmark::Recent));
        match left {
            Some(Bookmark::Review(place) | Bookmark::Watching(place)) => Self { seen: Some(place.session) },
            _ => Self { seen: None },
        }
    }

    fn is_seen(&self, entry: &Widget<Action>) -> bool {
        matches!(&entry.action, Action::Open(Card::Finished(game)) if self.seen.as_ref() == Some(&game.session))
    }
}

fn entries(context: &Context) -> Vec<Widget<Action>> {
    let entry = |session: &Session, note, action| {
        Widget::new(Look::Pictured(picture(session)), words::title_and_purpose(session), action).noted(note)
    };
    let unfinished = context.save.games.uncounted();
    let unfinished = unfinished
        .map(|session| entry(session, words::unfinished_line(session), Action::play(session.clone())));
    let finished = context.save.finished().map(|game| {
        let note = words::finished_line(&game.session, game.day, context.today());
        entry(&game.session, note, Action::Open(Card::Finished(game.clone().into())))
    });
    unfinished.chain(finished).collect()
}

fn picture(session: &Session) -> Art {
    match session.game().state().outcome {
        Outcome::Won if session.earns_crown() => Art::Crown,
        _ if session.rival.is_some_and(|rival| session.score() > rival.score) => Art::Star,
        _ if session.rival.is_some() => Art::EmptyStar,
        Outcome::Won => Art::Star,
        Outcome::Lost => Art::EmptyStar,
        Outcome::Finished => gem(Color::Purple),
        Outcome::Playing => gem(Color::Green),
    }
}

fn finished_rows(Finished { session, day }: &Finished, context: &Context) -> Rows {
    let mut head = vec![
        Row::Heading(words::title(session)),
        Row::Subtitle(words::recent_day(*day, context.today())),
        if session.is_puzzle() {
            moves_and_par(session)
        } else {
            Row::Number(Grouped(session.score()).to_string())
        },
        Row::Text(words::ending(session)),
    ];
    head.extend(session.earns_crown().then_some(Row::Badge(Art::Crown, words::CROWN_EARNED.text())));
    head.extend(session.is_hinted.then(|| Row::Note(words::HINTED.into())));
    let mut others = vec![quiet(words::SAME_BOARD, context.start(session.practice()))];
    others.extend(session.code().map(|_| quiet(words::SHARE, share_action(session))));
    others.extend(level_button(session));
    let watch = Action::watch(session.clone(), Origin::Recent);
    let mut main = Vec::from_iter(review_button(Look::Primary, session, Origin::Recent));
    main.push(quiet(words::WATCH, watch));
    (head, vec![Row::Widgets(main), Row::Widgets(others)])
}

impl Scene for Recent {
    fn name(&self) -> &'static str {
        "recent"
    }

    fn lay_out(&mut self, context: &Context) -> Page<Action> {
        let mut list = ListPage::new(words::RECENT, WIDEST, context.host.viewport);
        let entries = entries(context);
        if entries.is_empty() {
            let notice = Ornament::Text(words::NO_RECENT.into(), theme::plain(18.0 * list.scale));
            list.page.place(notice, inset(list.column, 20.0));
            words::append_sentence(&mut list.page.speech, words::NO_RECENT.text());
        }
        list.page.first_focus = entries.iter().position(|entry| self.is_seen(entry));
        for (row, entry) in (1..).zip(entries) {
            let line = list.line(ROW);
            list.page.widgets.push(Widget { row, ..entry.at(line) });
        }
        list.finish(self.back(), None)
    }

    fn draw(&self, canvas: &mut Canvas, around: Surroundings) {
        around.dim_landscape(canvas);
    }

    fn back(&self) -> Action {
        Action::Go(Destination::Title)
    }

    fn card_rows(&self, card: &Card, context: &Context) -> Option<Rows> {
        if let Card::Finished(game) = card { Some(finished_rows(game, context)) } else { None }
    }
}
