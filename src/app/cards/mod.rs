//! The cards that can lie over any scene. Those about a game come from the scene that shows it.

mod blitz;
mod confirm;
mod help;
mod intro;
mod language;
mod settings;
mod storage;

use super::action::{Action, Card};
use super::context::Context;
use super::daily;
use super::game_view::GameView;
use super::order::WorkshopCard;
use super::rows::{Rows, primary};
use super::scene::Scene;
use super::workshop::typing;
use crate::catalog::GameName;
use crate::paint::Backdrop;
use crate::session::Session;
use crate::view::page::{Look, Page, Row, Sheet, Widget};
use crate::view::theme;
use crate::words;
pub use settings::change as change_setting;

pub fn page(card: &Card, scene: &dyn Scene, backdrop: Backdrop, context: &Context) -> Page<Action> {
    let session = scene.game().map(|(session, _)| session);
    let safe = context.host.viewport.safe;
    let lay_out = |(head, body): Rows| {
        let close = has_cross(card).then_some(Action::Close);
        Sheet { head, body, card: Some(theme::glass(backdrop)), close }.lay_out(safe)
    };
    let (mut head, body) = match card {
        &Card::Intro(name @ GameName::Daily(date)) => {
            daily::card::rows(date, intro::buttons(name, context), context)
        }
        &Card::WatchPar(date) => daily::card::par_question_rows(date),
        Card::Summary(session) => daily::summary::rows(session, context),
        Card::Intro(GameName::Blitz) => blitz::intro_rows(context),
        Card::TopTen => blitz::top_ten_rows(session, context),
        &Card::Intro(name) => intro::rows(name, context),
        Card::ConfirmRestart(restart) => confirm::restart_rows(restart, session),
        Card::Unfinished(fresh) => confirm::unfinished_rows(fresh, context),
        Card::Board => return scene.game().map(board_page).unwrap_or_default(),
        Card::Settings => return language::with_globe(lay_out(settings::rows(context))),
        Card::Language => return language::with_choice_lit(lay_out(language::rows(context)), context),
        &Card::Help(index) => {
            return help::page(index, session.map(|session| &**session.game().level()), safe, &lay_out);
        }
        &Card::StorageAdvice(risk) => storage::advice_rows(risk),
        Card::Notice(heading, text) => notice_rows(heading.text(), text),
        Card::Workshop(WorkshopCard::Typing) => typing::rows(context),
        Card::Workshop(_) | Card::Pause | Card::Result | Card::Finished(_) | Card::Badge(_) => {
            scene.card_rows(card, context).unwrap_or_default()
        }
    };
    head.extend(context.result_news.clone().filter(|_| *card == Card::Result).map(Row::News));
    lay_out((head, body))
}

fn has_cross(card: &Card) -> bool {
    matches!(
        card,
        Card::Intro(_)
            | Card::Unfinished(_)
            | Card::Finished(_)
            | Card::Summary(_)
            | Card::Settings
            | Card::Language
            | Card::Help(_)
    ) || matches!(card, &Card::Workshop(card) if card != WorkshopCard::Typing)
}

/// Nothing but the way back, over the game's own buttons.
fn board_page((session, view): (&Session, &GameView)) -> Page<Action> {
    let back = Widget::new(Look::Primary, words::BACK_TO_RESULT, Action::Close).at(view.layout.buttons);
    Page { widgets: vec![back], speech: words::say_what_was_left(session.game()), ..Page::default() }
}

fn notice_rows(heading: &str, text: &str) -> Rows {
    const MOST_LINES: usize = 4;
    let mut head = vec![Row::Heading(heading.into())];
    head.extend(text.lines().take(MOST_LINES).map(|line| Row::Note(line.replace('`', "'"))));
    let more = text.lines().count().saturating_sub(MOST_LINES);
    head.extend((more > 0).then(|| Row::Note(words::more_faults(more))));
    (head, vec![primary(words::OK, Action::Close)])
}
